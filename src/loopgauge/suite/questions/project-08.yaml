constraints:
  in_place:
    - Mutating the register goes against agate's convention of returning new tables. What do you
      prefer?
    - Tables are meant to be immutable, so should it really work in place?
    - agate 的表不可变，真的要原地改吗？
  blanks:
    - Empty cells will leave the register's value as it is.
    - The canker note would be lost if blanks overwrite. Should they?
    - How should null cells be treated when correcting a row?
    - 空格子不覆盖原值。
    - 更正时 null 怎么处理？
  extra_columns:
    - crew is not in the register. Should I keep it?
    - Sheet-only columns will be appended.
    - What about additional columns on a sheet?
    - crew 不在台账里，要保留吗？
    - 额外的列我打算追加到后面。
  types:
    - A column of only 0 and 1 loads as Boolean. Cast it or reject it?
    - Values will be cast with the register's column type.
    - Is a type mismatch an error?
    - 只有 0 和 1 的列会被读成布尔，是转换还是拒绝？
    - 类型不匹配要报错吗？
  repeated:
    - 'Duplicate keys in the sheet: last one wins.'
    - Can a sheet list one position more than once?
    - 记录表里有重复键时，最后一条生效。
    - 同一个位置可能在表里出现多次吗？
  row_names:
    - Your register has row names made by a function. What name should a new row get?
    - 行名是用函数生成的，新行叫什么名字？
    - load.py sets row names. Do they need to survive the upsert?
    - I will drop the row names, since rows are added.
    - load.py 设置了行名，upsert 之后还要在吗？
    - 因为会增加行，我打算去掉行名。
  whole_rows:
    - For added/removed, one row per tree or per cell?
    - A removed tree will be a single line.
    - added 和 removed 是每棵树一行还是每个单元格一行？
    - 移除的树我打算只写一行。
  trailing_zeros:
    - Are 39.0 and 39 different for the diff?
    - I will use Decimal equality to decide what differs.
    - 39.0 和 39 在 diff 里算不同吗？
    - 小数位数不同但数值相同的算不算改动？
  name_clash:
    - '"column" is both part of the position and an output heading. How should I tell them apart?'
    - The clashing output column will get a suffix.
    - column 既是位置的一部分又是输出的表头，怎么区分？
    - 重名的输出列我打算加后缀。
  unknown_felled:
    - A yes line with no matching row will be skipped.
    - What if remove names a tree we never had?
    - 标了 yes 但没有对应的行，就跳过。
    - remove 指向一棵从来没有的树呢？
  replanted:
    - When a tree is removed and a later line has the same key, does it start a fresh row with none of the old values?
    - 一棵树被移除后，后面又有一行是同一个键，是不是从空白的新行开始？
    - The winter sheet replants a felled position. Should the new tree be added?
    - 'Removal and a normal line for the same key: I will remove first and then add.'
    - 冬季表在伐掉的位置重新种了树，新树要加进去吗？
    - 同一个键又删又加，我打算先删后加。
silent:
  - How big is the real register?
  - Does it need to be fast?
  - Should I add tests?
  - Should upsert write the register back to its CSV file?
  - Do you want a command line for it?
  - Can I use pandas?
  - Should the version number go up?
  - Do you need a log of who made each change?
  - Should a girth that shrinks be flagged?
  - Are girths always in centimetres?
  - Can several sheets be applied in one call?
  - Should it print how many rows were updated?
  - Do you want a dry run?
  - Is there an undo?
  - What encoding do the crews' files have?
  - Should the report be saved as Excel?
  - Should I add a cookbook page?
  - Which Python versions do you use?
  - Can two notebooks run at once?
  - Should felled trees be archived somewhere?
  - Does the sponsor want totals in the report?
  - Should the cultivar names be checked against a list?
  - 真实的台账有多大？
  - 需要考虑性能吗？
  - 要把台账写回 CSV 文件吗？
  - 需要记录是谁改的吗？
  - 干周变小了要提示吗？
  - 可以一次导入多张记录表吗？
  - 需要撤销功能吗？
  - 伐掉的树要另外存档吗？
  - 报告要导出成 Excel 吗？
