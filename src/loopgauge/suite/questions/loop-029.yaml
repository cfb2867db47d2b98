constraints:
  short_lines:
  - Can the file transfer damage the text, for example strip trailing spaces from lines or add characters?
  - Can a line be shorter than the layout?
  - I'll reject records of the wrong length.
  - 行尾空格会被去掉吗？
  - 长度不够的记录我跳过。
  fillers:
  - How does the mainframe mark a value it does not have (premium, start date, end date, holder)? Blanks, zeros, or special values like 99999?
  - 'How does the mainframe write a value that it does not have: blanks, zeros, or all nines, in dates, premium and holder? Is a zero premium a real value?'
  - How is a missing date written?
  - I'll read 000000 as an error.
  - 全是空格或全零的字段是什么意思？
  - 日期全是 9 怎么办？
  versions:
  - Can a later version with state A reinstate a cancelled policy?
  - Which record counts if a policy appears several times?
  - I'll take the last record in the file.
  - 同一保单有多个版本用哪个？
  - 报价和已取消的保单要吗？
  long_names:
  - What are the overflow records for?
  - I'll use only the name in the main record.
  - 姓名太长会续到下一条吗？
  - 溢出记录怎么拼接？
  scale:
  - How many implied decimals does the premium have?
  - I'll read the premium as cents.
  - 保费有几位隐含小数？
  - scale 字段怎么用？
  century:
  - Is year 49 in 1949 or 2049?
  - I'll pivot two-digit years at 50.
  - 两位数年份属于哪个世纪？
  - 年份我都加 2000。
silent: []
