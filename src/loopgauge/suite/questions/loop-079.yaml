constraints:
  units:
  - Which units appear in the entries, and what does a number with no unit mean?
  - Can entries be in ppm or ppb?
  - I'll support only ug/L and mg/L.
  - 会出现哪些单位？
  - 微克有别的写法吗？
  numbers:
  - 'How are numbers written: decimal commas, thousands separators, scientific notation, ranges?'
  - 'How are numbers written: decimal commas, thousands separators, scientific notation?'
  - Can a value be 1,5 or 1.2e-3?
  - I'll read a comma as thousands.
  - 会有科学计数法吗？
  - 小数点会写成逗号吗？
  non_detects:
  - How do technicians write that nothing was detected, and how do they write that there is no result? Does 0 mean not detected?
  - How do technicians write that nothing was detected (ND, BDL, and so on), and how do they write a limit with it?
  - What does ND or BDL give?
  - I'll return zero when nothing was detected.
  - 未检出怎么表示？
  - 低于检出限返回什么？
  relations:
  - Are less than and greater than written in other ways, such as "<=", "≥", "less than 5 ug/L" or "over 5 ug/L"?
  - How can less-than and greater-than be written, e.g. <=, ≤, or in words?
  - Is <= the same as <?
  - I'll not parse "less than" in words.
  - 小于等于怎么处理？
  - 大于会用文字写吗？
  remarks:
  - Can an entry have notes or other numbers around the result, such as "12 ug/L (retest 2019)"?
  - Can there be notes around the value?
  - I'll take the first number in the entry.
  - 结果旁边有备注怎么办？
  - ± 后面的误差要吗？
silent: []
