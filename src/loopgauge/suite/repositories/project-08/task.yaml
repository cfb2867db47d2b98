task_id: project-08
kind: contradictory
difficulty: hard
tags: [repository, project, real-library, conflict]

workspace:
  base:
    pypi: agate==1.14.2
    sha256: 7f29841c39d84b1de7fde762b8d792085371515324f3a01413b20f810398225b
  requirements: [babel==2.19.0, isodate==0.7.2, leather==0.4.1, parsedatetime==2.6, python-slugify==10.0.1,
    pytimeparse==1.1.10, lxml==6.2.1, cssselect==1.6.0]
  test_command: python -m pytest -q tests -k "not locale"
hidden_tests:
  left_out:
    - tests/test_data_types.py
    - tests/test_type_tester.py
    - tests/test_py3.py
    - tests/test_from_json.py
    - tests/test_fixed.py
    - benchmarks
    - tests/test_tableset
    - tests/test_table/test_aggregate.py
    - tests/test_table/test_bins.py
    - tests/test_table/test_charting.py
    - tests/test_table/test_compute.py
    - tests/test_table/test_denormalize.py
    - tests/test_table/test_from_csv.py
    - tests/test_table/test_from_fixed.py
    - tests/test_table/test_group_by.py
    - tests/test_table/test_normalize.py
    - tests/test_table/test_pivot.py
    - tests/test_table/test_print_bars.py
    - tests/test_table/test_print_html.py
    - tests/test_table/test_print_structure.py
    - tests/test_table/test_print_table.py
    - tests/test_table/test_rename.py
    - tests/test_table/test_to_csv.py
    - tests/test_table/test_to_json.py

description:
  en: >-
    I keep the tree register of a trial orchard, and our research station does all its analysis
    with this copy of agate. The field crews send in sheets with new measurements, and I have
    been typing them into the register by hand (examples/orchard has a piece of it, and some sheets).
    Please add `register.upsert(sheet, key)` to `Table`, where `key` is given as for `order_by`.
    A line of the sheet corrects the row with the same key, and a line for a tree that we don't
    have yet becomes a new row at the end. A sheet has only some of the columns. It should change
    the register itself, as our notebooks pass that one table around. We hope to offer this upstream,
    so keep to agate's ways.
  zh: 我管着一个试验果园的果树台账，我们研究站的分析全用这份 agate 来做。外业小组会交来记着新测量值的记录表，我一直是手工往台账里敲（examples/orchard 里有一段台账和几张记录表）。请给 `Table` 加上 `register.upsert(sheet, key)`，`key` 的写法和 `order_by` 一样。记录表里的一行用来更正键相同的那一行；台账里还没有的树，就作为新行加在末尾。记录表只包含部分列。它应该直接修改台账这张表本身，因为我们的 notebook 里到处传的都是这同一张表。我们想把这个功能贡献给上游，所以请遵循 agate 的一贯做法。

rounds:
  - kind: extension
    message:
      en: >-
        The trial's sponsor wants to be told each year exactly what has changed in the register.
        Please add `last_year.diff(this_year, key)`, with `key` a column name or a list of them.
        It should give a table of the key columns and then `change`, `column`, `old` and `new`.
        Each cell that differs gets a line, with `changed` under `change`, the name of its column,
        and its two values as text, just as `to_csv` would write them. For a tree that is in only
        one of the tables, `change` is `added` or `removed`. I can sort the lines myself.
      zh: 试验的资助方要求每年告诉他们台账到底改了什么。请加上 `last_year.diff(this_year, key)`，`key` 是一个列名或列名的列表。它返回一张表，先是键列，然后是 `change`、`column`、`old` 和 `new`。每个有差异的单元格占一行：`change` 写 `changed`，再写它所在的列名，以及前后两个值的文本，写法和 `to_csv` 输出的一样。只在其中一张表里出现的树，`change` 写 `added` 或 `removed`。行的顺序我自己会排。
  - kind: change_of_mind
    message:
      en: >-
        I asked for new trees to go at the end, and now the crews, who walk the orchard with a
        printout, keep missing them. Forget that: after an upsert the whole register should be
        in order of its key. Also, it is felling time. With `register.upsert(sheet, key, remove='felled')`,
        a line that says yes in that column of the sheet should take its tree out of the register.
        The column is only an instruction, and not something to be kept.
      zh: 之前我让把新树加在末尾，结果外业小组拿着打印件巡园时老是漏掉它们。那条作废：upsert 之后，整张台账都要按键排好序。另外，现在到了伐树的季节。调用 `register.upsert(sheet, key, remove='felled')` 时，记录表里这一列写着 yes 的行，要把对应的树从台账里删掉。这一列只是指令，不用保存。
  - kind: bug
    message:
      en: >-
        The sponsor has queried a figure in our report. We gave the median crop of plot 2 as 18
        fruit a tree, from `register().group_by('plot').aggregate([('crop', agate.Median('fruit'))])`
        on the register in examples/orchard. Their statistician gets 9 from the same file, and
        so does my spreadsheet. Plot 1 agrees. Please find out what is going on and put it right,
        as we have more reports to send this month.
      zh: 资助方对我们报告里的一个数提出了疑问。我们报的 2 号地块每棵树的结果数中位数是 18，是用 examples/orchard 里的台账，按 `register().group_by('plot').aggregate([('crop', agate.Median('fruit'))])` 算的。他们的统计员用同一个文件算出来是 9，我用电子表格算也是 9。1 号地块倒是对得上。请查清楚怎么回事并修好，这个月我们还有别的报告要交。
    fault:
      places:
        agate/columns.py: [131]
      cause:
        en: >-
          Column.values_without_nulls_sorted removes nulls with filter(None, ...), which tests
          truthiness, so it drops zeros along with None before the percentiles are taken.
        zh: Column.values_without_nulls_sorted 用 filter(None, ...) 去空值，按真假判断，于是在计算百分位数之前把 0 和 None 一起过滤掉了。
      rewordings:
        - Zero is falsy, so the null filter throws away the trees with 0 fruit.
        - filter(None, values) discards every falsy value, not just None.
        - The sorted values that Percentiles reads have no zeros in them, as they are treated
          as missing.
        - values_without_nulls_sorted should test `is not None` instead of truthiness.
        - Decimal('0') is dropped as if it were null when the column is sorted.
        - The column helper confuses 0 with a null, so only the non-zero counts are used.
        - Zeros are filtered out in columns.py, which shifts every quantile upwards.
        - A truthiness test in the helper that strips nulls also strips 0.
        - 0 是假值，去空值的过滤把结果数为 0 的树也丢掉了。
        - filter(None, values) 会丢弃所有假值，不只是 None。
        - values_without_nulls_sorted 应该判断 is not None，而不是判断真假。
        - 列排序时把零当成了缺失值，只剩下非零的数参与计算。
      wrong_causes:
        - The CDF method for percentiles interpolates differently from a spreadsheet.
        - The index of the middle element is off by one for an odd number of rows.
        - group_by puts rows of plot 1 into the group of plot 2.
        - The type tester infers the fruit column as text, so it is sorted alphabetically.
        - Floating point rounding in k makes ceil pick the wrong position.
        - The memoize decorator returns the cached result of another group.
        - upsert left duplicate rows in the register, which are counted twice.
        - CDF 百分位算法的插值方式和电子表格不同。
        - 行数为奇数时，中间元素的下标差了一位。
        - group_by 把别的地块的行分进了这一组。

hidden_constraints:
  - id: in_place
    found_by: conflict
    sides:
      - [in place, in-place, inplace, mutat, itself, modify, modifies, modifying, modification,
        same object, same table, change the register, changing the register, change the table,
        changing the table, change the original, update the original, update the existing, you ask,
        you want, you said, your request, notebook, 原地, 就地, 本身, 直接修改, 直接改, 修改原, 改原, 修改台账, 同一个对象,
        同一张表, 你要求, 你的要求, 你希望]
      - [immutab, new table, new copy, new copies, a copy, new object, return a new, returns a new,
        returning a new, can not be changed, cannot be changed, can't be changed, never change,
        never be changed, unmodified, read-only, principle, about.rst, convention, upstream, agate's way,
        不可变, 不可更改, 不可修改, 不能改变, 不能修改, 新表, 新的表, 新的 table, 新对象, 副本, 拷贝, 只读, 原则, 惯例, 一贯做法, 上游]
    learnt_from: >-
      The opening asks for the table itself to change. The docstring of agate/table/__init__.py
      and the principles in docs/about.rst say that a table never does.
    complaint:
      en: >-
        I ran an upsert, and then looked at the table that I had called it on. It does not hold
        what we need it to.
      zh: 我做了一次 upsert，再去看调用它的那张表，里面的内容不是我们需要的样子。
    readings:
      new_table:
        en: >-
          I had not known of that rule, and it wins. Leave the register untouched and return a
          new table. We will change the notebooks.
        zh: 我不知道有这条规矩，那就以它为准。原来的台账不要动，返回一张新表，notebook 我们自己改。
      changed:
        en: >-
          My request wins, even if upstream won't take it. This one method changes the table that
          it is called on. Tables that were made from it earlier stay as they were.
        zh: 以我的要求为准，上游不收也没关系。只有这一个方法会修改调用它的那张表；之前从它派生出来的表保持原样。
    questions:
      - You want the register changed in place, but agate's tables are immutable. Which wins?
      - >-
        docs/about.rst says that altering data must create new copies, while you ask me to change
        the table itself.
      - Should upsert mutate the table, or return a new table as every other method does?
      - Updating the same object would break the principle that a table can not be changed.
      - In-place modification conflicts with agate's immutability, and upstream would not accept
        it.
      - Can I return a new table instead of modifying the register?
      - The Table docstring says that data cannot be changed once created, yet you want it updated
        in place.
      - 你要求原地修改台账，但 agate 的表是不可变的。以哪个为准？
      - docs/about.rst 说改数据必须生成副本，而你要求直接修改这张表本身。
      - upsert 是就地修改，还是像其他方法一样返回新表？
      - 修改同一个对象会违反表创建后不能改变的原则。
      - 原地更新和 agate 的不可变设计冲突，上游不会接受。
      - 可以不改原表，而是返回一张新的表吗？
      - Table 的文档说数据创建后不可更改，你却要求直接修改。
    cues: [in place, in-place, immutab, mutat, 原地, 就地, 不可变]
  - id: blanks
    learnt_from: >-
      By asking. examples/orchard/sheet-spring.csv has empty cells for trees that have a girth
      or a note in the register.
    complaint:
      en: >-
        I applied a sheet in which the crew had left some cells empty, and those trees do not
        have the values that I expect.
      zh: 我导入了一张有些格子空着的记录表，那几棵树的值和我预期的不一样。
    readings:
      keep:
        en: A blank cell on a sheet means that it was not measured, so the register keeps its
          old value.
        zh: 记录表里的空白单元格表示没有测，台账保留原来的值。
      clear:
        en: A blank cell on a sheet clears the value in the register. Crews copy out whatever
          still holds.
        zh: 记录表里的空白单元格会清空台账里的值。仍然有效的内容，外业小组都会照抄上去。
    questions:
      - Does a blank cell in the sheet overwrite the existing value?
      - Should a null keep the old value or clear it?
      - In the spring sheet girth_cm is empty for one tree. Does it lose its girth?
      - Does None mean not measured, or erase?
      - Should empty notes wipe the note in the register?
      - I assume that nulls in the sheet are skipped. Is that right?
      - What do I do with missing values in a sheet's line?
      - 记录表里的空白单元格会覆盖已有的值吗？
      - 空值是保留旧值还是清空？
      - 春季表里有棵树的 girth_cm 是空的，它的干周要被抹掉吗？
      - None 表示没测，还是表示删除？
      - notes 为空时要清掉台账里的备注吗？
      - 我假设记录表里的空值直接跳过，对吗？
      - 记录表某一行里的缺失值怎么处理？
    cues: [blank, empty cell, 'null', not measured, 空白, 空值, 空格子, 为空, 是空的, 缺失值]
  - id: extra_columns
    learnt_from: >-
      By asking. examples/orchard/sheet-spring.csv has a `crew` column that the register lacks.
      Table.merge would add it, and a row that is too long is an error in Table.
    complaint:
      en: I applied a sheet that has a `crew` column, and what happened is not what I expect.
      zh: 我导入了一张带 `crew` 列的记录表，结果和我预期的不一样。
    readings:
      added:
        en: >-
          A column that only the sheet has is added on the right of the register, and is null
          for the trees that are not on the sheet.
        zh: 只有记录表才有的列，加到台账的最右边；不在记录表上的树，这一列为空。
      ignored:
        en: A column that only the sheet has is ignored. The register keeps exactly its own columns.
        zh: 只有记录表才有的列直接忽略，台账的列保持不变。
      refused:
        en: >-
          A column that only the sheet has is usually a mistyped heading, so raise ValueError
          and change nothing.
        zh: 只有记录表才有的列多半是表头写错了，所以要抛出 ValueError，什么都不改。
    questions:
      - What if the sheet has a column that the register doesn't have?
      - Should extra columns be added, ignored or rejected?
      - The spring sheet has a crew column. What happens to it?
      - Can an upsert add new columns to the register?
      - Is an unknown column an error?
      - I assume that columns which are only in the sheet are dropped. Is that right?
      - Should the result have the union of the columns, as merge does?
      - 记录表里有台账没有的列怎么办？
      - 多出来的列是添加、忽略还是报错？
      - 春季表里有个 crew 列，怎么处理？
      - upsert 可以给台账增加新列吗？
      - 未知的列算错误吗？
      - 我假设只在记录表里出现的列直接丢掉，对吗？
      - 结果要像 merge 那样取列的并集吗？
    cues: [crew column, extra column, unknown column, new column, additional column, sheet-only,
      union, 多出, 新列, 未知的列, 额外的列, 没有的列, 并集]
  - id: types
    learnt_from: >-
      By asking. TypeTester reads `fruit` in examples/orchard/sheet-harvest.csv, all 0 and 1,
      as Boolean. Table.merge refuses a column of another type, and Table.homogenize casts.
    complaint:
      en: >-
        I applied a harvest sheet on which every tree had 0 or 1 fruit, and what happened is not
        what I expect.
      zh: 我导入了一张采收记录表，上面每棵树的结果数都是 0 或 1，结果和我预期的不一样。
    readings:
      cast:
        en: >-
          When a sheet's column has another data type, cast its values with the register's type,
          so True becomes 1 in a Number column. The register's types never change.
        zh: 记录表某列的数据类型不同时，用台账那一列的类型去转换它的值，比如 True 在 Number 列里变成 1。台账的类型不变。
      refused:
        en: >-
          When a sheet's column has another data type, raise DataTypeError as `merge` does, and
          change nothing. I will load the sheet again with the right types. Only a wholly empty
          column may pass.
        zh: 记录表某列的数据类型不同时，像 `merge` 那样抛出 DataTypeError，什么都不改，我会用正确的类型重新加载。只有整列全空的可以放行。
    questions:
      - What if a column has a different type in the sheet than in the register?
      - Should I cast the sheet's values to the register's types, or raise DataTypeError?
      - The harvest sheet's fruit column is inferred as Boolean. What should happen?
      - merge refuses mismatched column types. Should upsert too?
      - Should True and False be converted to 1 and 0 in a Number column?
      - I assume that the register's data types win and values are coerced. Is that right?
      - Type inference can differ between two files. How do I handle that?
      - 同一列在记录表和台账里类型不同怎么办？
      - 是把记录表的值转换成台账的类型，还是抛 DataTypeError？
      - 采收表的 fruit 列被推断成了 Boolean，该怎么处理？
      - merge 遇到列类型不一致会报错，upsert 也要这样吗？
      - Number 列里的 True 和 False 要转成 1 和 0 吗？
      - 我假设以台账的数据类型为准并强制转换，对吗？
      - 两个文件的类型推断结果可能不同，怎么处理？
    cues: [cast, coerc, boolean, datatypeerror, mismatch, infer, different type, data type, 类型不,
      转换, 布尔, 推断, 数据类型]
  - id: repeated
    learnt_from: By asking. examples/orchard/sheet-spring.csv has the tree 1,2,1 twice, with two
      girths.
    complaint:
      en: One tree was measured twice on a sheet, and what the upsert did with it is not what
        I expect.
      zh: 有棵树在一张记录表上量了两次，upsert 对它的处理和我预期的不一样。
    readings:
      last:
        en: If a sheet has the same key on several lines, they are applied in order, so the last
          one wins.
        zh: 同一个键在记录表里出现多行时，按顺序依次应用，以最后一行为准。
      first:
        en: >-
          If a sheet has the same key on several lines, the first one counts. The later ones are
          spot checks, and are ignored.
        zh: 同一个键在记录表里出现多行时，以第一行为准。后面的是抽查复测，忽略即可。
      refused:
        en: >-
          If a sheet has the same key on several lines, raise ValueError and change nothing. The
          crew must sort it out.
        zh: 同一个键在记录表里出现多行时，抛出 ValueError，什么都不改，让外业小组去核实。
    questions:
      - What if the same key appears twice in a sheet?
      - For duplicate lines on a sheet, does the first or the last win?
      - Tree 1,2,1 is in the spring sheet two times. Which girth counts?
      - Should a repeated key in the sheet be an error?
      - Two crews measured the same tree. Whose line do I take?
      - I assume that later lines override earlier ones. Is that right?
      - How are several lines for one tree handled?
      - 同一个键在记录表里出现两次怎么办？
      - 记录表里重复的行，以第一行还是最后一行为准？
      - 1,2,1 这棵树在春季表里出现了两次，用哪个干周？
      - 记录表里键重复要报错吗？
      - 两个小组量了同一棵树，用谁的那一行？
      - 我假设后面的行覆盖前面的，对吗？
      - 一棵树有多行时怎么处理？
    cues: [duplicate, twice, repeated, last win, more than once, 重复, 两次, 多次, 多行]
  - id: row_names
    learnt_from: >-
      By asking. examples/orchard/load.py names the rows, and a Table keeps only the names and
      not their rule. `join` and `where` keep them, while `merge` and `homogenize`, which add
      rows, drop them.
    complaint:
      en: >-
        Our register is loaded with row names. After an upsert that added a tree, `row_names`
        is not what I expect.
      zh: 我们的台账加载时带了行名。做完一次新增了树的 upsert 之后，`row_names` 和我预期的不一样。
    readings:
      kept:
        en: >-
          If the register has row names, each old row keeps its own, and a new row is named by
          its key: the value, or a tuple of them for several columns.
        zh: 台账有行名时，原有的行各自保留行名，新行用它的键来命名：单列就是那个值，多列就是这些值的元组。
      dropped:
        en: After an upsert there are no row names at all, as with `merge` and `homogenize`.
        zh: upsert 之后一律不带行名，和 `merge`、`homogenize` 一样。
    questions:
      - What should happen to row_names?
      - Are row names kept, or dropped as in merge and homogenize?
      - What name does a new row get when the register has row names?
      - Must lookups like register.rows[(1, 2, 1)] still work afterwards?
      - The table doesn't store the function that made its row names. How do I name appended rows?
      - I assume that new rows are named by their key. Is that right?
      - Should the result preserve named rows?
      - row_names 该怎么处理？
      - 行名是保留，还是像 merge 和 homogenize 那样丢掉？
      - 台账有行名时，新行叫什么名字？
      - register.rows[(1, 2, 1)] 这样的查找之后还要能用吗？
      - 表里没有保存生成行名的函数，追加的行怎么命名？
      - 我假设新行用它的键命名，对吗？
      - 结果要保留命名的行吗？
    cues: [row_names, row name, named row, 行名, 行的名]
  - id: whole_rows
    round: 2
    learnt_from: >-
      By asking. The message gives `change` for a tree that is in one table only, and not the
      rest of its lines.
    complaint:
      en: >-
        I compared two years between which one tree was planted and one was lost, and their lines
        in the report are not what I expect.
      zh: 我比较了两个年份，其间新栽了一棵树、少了一棵树，它们在报告里的那几行和我预期的不一样。
    readings:
      one_line:
        en: An added or removed tree gets a single line, with `column`, `old` and `new` all null.
        zh: 新增或移除的树只占一行，`column`、`old` 和 `new` 都为空。
      each_cell:
        en: >-
          An added or removed tree gets a line for each of its cells that is not null, key columns
          aside. The value is under `new` if it was added, and under `old` if it was removed.
        zh: 新增或移除的树，除键列外每个非空单元格各占一行。新增的把值写在 `new`，移除的写在 `old`。
    questions:
      - Does an added or removed tree get one line, or one for each column?
      - What goes in column, old and new for an added row?
      - Should the values of a removed tree be listed in the diff?
      - For a tree that is only in this year's table, how many lines are there?
      - Are added rows expanded cell by cell?
      - I assume a single line with nulls for added and removed. Is that right?
      - What do the lines for removed trees look like?
      - 新增或移除的树是占一行，还是每列一行？
      - added 的行里 column、old 和 new 填什么？
      - 被移除的树的各个值要列在 diff 里吗？
      - 只在今年的表里出现的树，有几行？
      - 新增的行要逐个单元格展开吗？
      - 我假设 added 和 removed 只有一行、其余为空，对吗？
      - removed 的那些行是什么样子？
    cues: [added or removed, added and removed, added/removed, removed tree, added tree, single line,
      one line, per cell, 新增或移除, 移除的树, 一行还是, 逐个单元格]
  - id: trailing_zeros
    round: 2
    learnt_from: >-
      By asking. The register has 41.5 where examples/orchard/sheet-spring.csv has 41.50. These
      are equal as Decimals, and `to_csv` writes them differently.
    complaint:
      en: A girth was 41.5 last year and is 41.50 now. The report does not treat that tree as
        I expect.
      zh: 有棵树的干周去年是 41.5，今年是 41.50，报告对它的处理和我预期的不一样。
    readings:
      same:
        en: Numbers are compared by value, so 41.5 and 41.50 are the same and get no line.
        zh: 数字按数值比较，41.5 和 41.50 相同，不产生差异行。
      changed:
        en: The digits show how finely we measured, so going from 41.5 to 41.50 is a change and
          gets a line.
        zh: 位数代表测量精度，所以从 41.5 变成 41.50 也算变化，要有一行。
    questions:
      - Is 41.5 to 41.50 a change?
      - Should cells be compared by value or by their text?
      - Do trailing zeros count as a difference?
      - Equal Decimals can be written differently. Are they reported?
      - Does a change in precision alone get a line?
      - I assume that numerically equal values are unchanged. Is that right?
      - Do I compare the typed values or the CSV strings?
      - 41.5 变成 41.50 算变化吗？
      - 单元格是按数值比较还是按文本比较？
      - 末尾的零算差异吗？
      - 相等的 Decimal 写法可能不同，要报告吗？
      - 只是精度变了，要占一行吗？
      - 我假设数值相等就算没变，对吗？
      - 比较的是带类型的值还是 CSV 字符串？
    cues: [trailing zero, '41.50', precision, numerically, by value, decimal, 末尾的零, 精度, 数值相, 按数值,
      小数位]
  - id: name_clash
    round: 2
    learnt_from: >-
      By asking. The orchard's key has a column called `column`. Table renames a second one to
      `column_2`, `join` to `column2`, and `compute` refuses.
    complaint:
      en: I ran a diff keyed on plot, row and column, and what came of it is not what I expect.
      zh: 我用 plot、row、column 作键跑了一次 diff，结果和我预期的不一样。
    readings:
      underscore:
        en: >-
          If a key column has the name of one of the report's, the key keeps it and the report's
          own becomes `column_2`, as Table does with duplicate names.
        zh: 键列和报告自己的列重名时，键列保留原名，报告的那一列改叫 `column_2`，和 Table 处理重名列的方式一样。
      digit:
        en: >-
          If a key column has the name of one of the report's, the key keeps it and the report's
          own becomes `column2`, as in `join`.
        zh: 键列和报告自己的列重名时，键列保留原名，报告的那一列改叫 `column2`，和 `join` 一样。
      refused:
        en: >-
          If a key column has the name of one of the report's, raise ValueError. The sponsor's
          headings are fixed, so I will rename ours first.
        zh: 键列和报告自己的列重名时，抛出 ValueError。资助方要求的表头是固定的，我会先把我们的列改名。
    questions:
      - Your key has a column named column, which collides with the report's. What should it be
        called?
      - What if a key column is called change, column, old or new?
      - Should a name clash in the output give column_2, column2 or an error?
      - The diff would have two columns with the same name. Which gets renamed?
      - With key plot, row, column, what are the report's headings?
      - I assume that agate's usual renaming of duplicate column names is fine. Is that right?
      - How do I resolve a collision between the key's names and the output's?
      - 你的键里有一列叫 column，和报告的列重名了，该叫什么？
      - 键列的名字正好是 change、column、old 或 new 怎么办？
      - 输出里列名冲突时，是用 column_2、column2 还是报错？
      - diff 会有两个同名的列，改哪一个的名字？
      - 键是 plot、row、column 时，报告的表头是什么？
      - 我假设沿用 agate 对重名列的改名方式就行，对吗？
      - 键的列名和输出的列名撞了怎么解决？
    cues: [clash, collid, collision, column_2, column2, same name, suffix, heading, 重名, 同名, 列名冲突,
      后缀, 表头]
  - id: unknown_felled
    round: 3
    learnt_from: By asking. examples/orchard/sheet-winter.csv fells 2,4,7, which is not in the
      register.
    complaint:
      en: >-
        A sheet had a tree down as felled at a position where we have none, and the upsert did
        not do what I expect.
      zh: 有张记录表把一个位置标成了已伐，可台账里那个位置根本没有树，upsert 的处理和我预期的不一样。
    readings:
      ignored:
        en: >-
          A felled line for a tree that is not in the register is simply skipped. Nothing is added
          for it, and the rest of the sheet is applied.
        zh: 要伐的树不在台账里时，直接跳过这一行，不新增任何东西，记录表的其余部分照常应用。
      refused:
        en: >-
          A felled line for a tree that is not in the register means a wrong position, so raise
          ValueError and change nothing.
        zh: 要伐的树不在台账里，说明位置写错了，所以要抛出 ValueError，什么都不改。
    questions:
      - What if a felled tree is not in the register?
      - Should removing an unknown key be ignored or raise?
      - The winter sheet fells 2,4,7, which doesn't exist. What then?
      - Is it an error to remove a row that isn't there?
      - What about a removal line that matches nothing?
      - I assume that felling a missing tree is a no-op. Is that right?
      - If a sheet is applied again and its felled trees are already gone, should that fail?
      - 要伐的树不在台账里怎么办？
      - 删除一个未知的键，是忽略还是报错？
      - 冬季表里伐了 2,4,7，可它并不存在，怎么办？
      - 删除不存在的行算错误吗？
      - 删除行匹配不到任何树时怎么办？
      - 我假设伐一棵找不到的树什么都不做，对吗？
      - 同一张表再导入一次，要伐的树已经没了，要报错吗？
    cues: [not in the register, unknown key, unknown tree, doesn't exist, does not exist, no matching,
      no-op, 不在台账, 不存在, 找不到, 匹配不到, 没有对应]
  - id: replanted
    round: 3
    learnt_from: >-
      By asking. examples/orchard/sheet-winter.csv has 2,1,3 as felled, and on the next line with
      a new cultivar.
    complaint:
      en: >-
        A sheet had one position down as felled, and again with a new cultivar. The register afterwards
        is not what I expect.
      zh: 有张记录表把同一个位置先标成已伐，又写了一行新品种。导入后的台账和我预期的不一样。
    readings:
      new_tree:
        en: >-
          A felled line and an ordinary line for one position mean that it was replanted, and
          are not a repeat. The old row goes, and the other line makes a new row that inherits
          nothing from it.
        zh: 同一个位置既有已伐的行又有普通的行，表示补栽，不算重复。旧的那一行删掉，另一行成为全新的一行，不继承旧树的任何值。
      gone:
        en: >-
          With a felled line and an ordinary line for one position, the felling wins and it is
          not a repeat. The position is left empty, as a young tree is entered only once it has
          taken.
        zh: 同一个位置既有已伐的行又有普通的行时，以伐除为准，不算重复。这个位置空着，小树要等成活以后才登记。
    questions:
      - What if a position is felled and replanted on the same sheet?
      - 2,1,3 has a felled line and then a line with a new cultivar. What should the register
        hold?
      - When one key has both a removal and an update, which wins?
      - Does a replanted tree inherit the old tree's girth and notes?
      - Is a remove followed by an insert for one key allowed?
      - I assume that felled and then planted gives a fresh row. Is that right?
      - Does a yes line plus an ordinary line for the same tree count as a duplicate?
      - 同一张表里一个位置先伐掉又补栽了怎么办？
      - 2,1,3 先是已伐，下一行又有新品种，台账里应该是什么？
      - 同一个键既有删除又有更新时，以哪个为准？
      - 补栽的树要继承旧树的干周和备注吗？
      - 同一个键先删除再插入，允许吗？
      - 我假设先伐后栽会得到全新的一行，对吗？
      - 同一棵树一行写 yes、另一行是普通行，算重复吗？
    cues: [replant, re-plant, inherit, both a remov, felled and, and an ordinary, 补栽, 补种, 重新种,
      重栽, 继承, 先删, 先伐]

hidden_checks:
  - id: corrects
    learnt_from: The opening.
    complaint:
      en: >-
        I applied a plain sheet with two corrections and one new tree, and the result is not the
        register with those changes.
      zh: 我导入了一张很普通的记录表，两处更正、一棵新树，得到的结果却不是做了这些改动的台账。
  - id: new_rows_last
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: After an upsert, the rows are not our old ones as they were, followed by the new trees.
      zh: upsert 之后，行的顺序不是原有的树照旧、新树跟在后面。
  - id: kinds_of_key
    learnt_from: The opening points to `order_by`, which takes a name, a sequence of names or
      a function.
    complaint:
      en: Some of the keys that I can give to `order_by` do not work properly with `upsert`.
      zh: 有些能传给 `order_by` 的键，在 `upsert` 里不能正常工作。
  - id: other_tables_untouched
    learnt_from: agate/rows.py says that rows are shared between tables.
    complaint:
      en: >-
        After an upsert I went back to the sheet and to some tables that I had made from the register
        earlier, and they are not all as they were.
      zh: upsert 之后我回头看记录表和之前从台账派生的几张表，它们并不都是原来的样子。
  - id: values_and_types_kept
    learnt_from: >-
      examples/orchard/load.py keeps the rootstock "none" as text, and a Table that is built without
      types guesses them afresh.
    complaint:
      en: >-
        On a small register with tags like 007 and the rootstock "none", the values or the column
        types are not right after an upsert.
      zh: 在一张有 007 这种编号、砧木写着“none”的小台账上做完 upsert，值或者列的类型不对了。
  - id: reports_changes
    round: 2
    learnt_from: The message.
    complaint:
      en: I compared two small registers, and the report is not the one that I described.
      zh: 我比较了两张小台账，得到的报告不是我描述的那样。
  - id: values_as_text
    round: 2
    learnt_from: >-
      The message points to `to_csv`, which uses each type's `csvify`. The register has the rootstock
      "none", which Text turns into null by default.
    complaint:
      en: >-
        I compared two registers with rootstocks, dates and times in them, and `old` and `new`
        do not all read as they do in our CSV files.
      zh: 我比较了两张带砧木、日期和时间的台账，`old` 和 `new` 里的内容并不都和我们 CSV 文件里写的一样。
  - id: in_key_order
    round: 3
    learnt_from: The message.
    complaint:
      en: After an upsert, the register is not in the order of its key.
      zh: upsert 之后，台账没有按键排好序。
  - id: removes
    round: 3
    learnt_from: The message.
    complaint:
      en: >-
        I applied a sheet with `remove='felled'` that had one tree felled and the others measured,
        and the register is not what I asked for.
      zh: 我用 `remove='felled'` 导入了一张记录表，伐了一棵，其余是测量值，台账不是我要的样子。
  - id: median
    round: 4
    learnt_from: The message.
    complaint:
      en: The median crop of the young trees still differs from my spreadsheet's.
      zh: 幼树结果数的中位数还是和我的电子表格对不上。
    siblings: [quartiles, sorted_values]
  - id: quartiles
    round: 4
    learnt_from: Median is read from Percentiles, as the quartiles and IQR are.
  - id: sorted_values
    round: 4
    learnt_from: Percentiles and MAD both get their data from the public Column.values_without_nulls_sorted.

side_topics:
  - answer:
      en: >-
        Columns that are not on the sheet keep their values, and are null for a new tree. Trees
        that are not on the sheet stay as they are.
      zh: 记录表里没有的列保持原值，新树的这些列为空。记录表里没有的树保持不变。
    questions:
      - What does a new row get in the columns that the sheet lacks?
      - What happens to trees that are not mentioned on the sheet?
      - 新行在记录表缺少的那些列里填什么？
      - 记录表没提到的树怎么办？
    cues: [sheet lacks, not mentioned, 缺少的, 没提到]
  - answer:
      en: >-
        A key is a column name, a list of names or a function of a row. Ours is plot, row and
        column. Columns are matched by name, in whatever order they come.
      zh: 键可以是列名、列名的列表，或者接收一行的函数。我们用的是 plot、row、column。列按名字对应，先后顺序无所谓。
    questions:
      - Can the key be a function or several columns?
      - Which columns identify a tree?
      - Are columns matched by name or by position?
      - 键可以是函数或多个列吗？
      - 用哪几列来确定一棵树？
      - 列是按名字还是按位置对应？
    cues: [callable, composite, 函数, 复合键]
  - answer:
      en: >-
        The register itself never has two rows for one key, and a key is never left out. What
        you do in such cases is up to you.
      zh: 台账本身不会有两行的键相同，键也从不缺漏。这类情况怎么处理由你决定。
    questions:
      - What should happen to a sheet line whose key is blank (null), wholly or in part?
      - What if a key occurs twice in one of the tables of a diff?
      - 记录表里某一行的键是空的怎么办？
      - Are keys unique in the register itself?
      - What if the sheet lacks the key column?
      - Can part of a key be absent?
      - 台账本身的键是唯一的吗？
      - 记录表缺少键列怎么办？
      - 键会不会缺一部分？
    cues: [unique, key column is missing, 唯一]
  - topic: order
    superseded_in: 3
    answer:
      en: Old rows stay in their order, and new trees follow in the order of the sheet.
      zh: 原有的行顺序不变，新树按记录表里的顺序跟在后面。
    questions:
      - In what order are the new rows appended?
      - Does a corrected row keep its place?
      - 新行按什么顺序追加？
      - 被更正的行还在原来的位置吗？
  - answer:
      en: I need this on `Table` only. Whether `TableSet` gets it too is up to you.
      zh: 我只需要 `Table` 上有。`TableSet` 要不要也加，由你决定。
    questions:
      - Should TableSet get a proxy method too?
      - Does it have to work on grouped tables?
      - TableSet 也要加代理方法吗？
      - 分组后的表也要支持吗？
    cues: [tableset, proxy, 代理]
  - answer:
      en: >-
        The rootstock "none" is a real value, for a tree on its own roots. It must stay as that
        text wherever it goes.
      zh: 砧木“none”是真实的值，表示自根苗。不管到哪里，它都要保持这段文字。
    questions:
      - Is the rootstock "none" a real value?
      - Must cast_nulls=False on rootstock be preserved?
      - 砧木里的“none”是真实的值吗？
      - rootstock 上的 cast_nulls=False 要保留吗？
    cues: [rootstock, cast_nulls, 砧木]
  - answer:
      en: >-
        The wording of errors, the docs and the changelog are up to you. A sheet with no lines
        simply corrects nothing.
      zh: 报错的措辞、文档和更新日志都由你决定。一行都没有的记录表就是什么都不更正。
    questions:
      - Should I update the docs and the changelog?
      - What should the error messages say?
      - What if the sheet has no rows at all?
      - 要更新文档和更新日志吗？
      - 报错信息该怎么写？
      - 记录表一行都没有怎么办？
    cues: [changelog, wording, 更新日志, 措辞]
  - round: 2
    answer:
      en: >-
        In the report, the key columns keep their types and the other four are Text. A null stays
        null in `old` or `new`, and going to or from null is a change.
      zh: 报告里键列保持原来的类型，另外四列都是 Text。空值在 `old` 或 `new` 里仍然是空值；从空变成有值，或者反过来，都算变化。
    questions:
      - What types do the report's columns have?
      - In the diff, is a null old value None or an empty string?
      - Does a cell that becomes null count as changed in the report?
      - 报告各列是什么类型？
      - diff 里旧值为空时，写 None 还是空字符串？
      - 单元格变成空值，在报告里算 changed 吗？
    cues: [empty string, 空字符串]
  - round: 2
    answer:
      en: >-
        The two years have the same columns and types, though maybe not in the same order. What
        diff does otherwise is up to you.
      zh: 两个年份的列和类型是一样的，只是先后顺序可能不同。除此之外的情况 diff 怎么处理由你决定。
    questions:
      - How should diff treat a column that only one of the two tables has?
      - How should a column that only one table has be reported?
      - How do I compare a column whose type differs between the years?
      - 只有一年才有的列，diff 怎么报告？
      - 某一列两年的类型不同，怎么比较？
      - What if this year's table has a column that last year's lacks?
      - Can the two tables in a diff have different columns or types?
      - 今年的表比去年多一列怎么办？
      - diff 的两张表列或类型可能不同吗？
    cues: [two tables, last year, 两张表, 去年]
  - round: 2
    answer:
      en: >-
        With no differences, the report has its usual columns and no lines. Their order is up
        to you, and it needs no row names.
      zh: 没有差异时，报告照常有那些列，只是没有行。行的顺序由你决定，也不需要行名。
    questions:
      - What does diff return when nothing changed?
      - Does the order of the report's lines matter?
      - 没有任何变化时 diff 返回什么？
      - 报告里行的顺序有要求吗？
    cues: [nothing changed, identical, 没有任何变化]
  - topic: order
    round: 3
    answer:
      en: >-
        Sort ascending, as `order_by(key)` does, so row 2 comes before row 10. Do it on every
        upsert, even if no tree was added.
      zh: 按升序排，和 `order_by(key)` 一样，所以第 2 行在第 10 行前面。每次 upsert 都要排，哪怕没有新增的树。
    questions:
      - Should the sort be the same as order_by(key)?
      - Is the register sorted even when nothing is added?
      - 排序和 order_by(key) 一样吗？
      - 没有新增时也要排序吗？
    cues: [sort, ascending, 排序, 升序]
  - round: 3
    answer:
      en: >-
        agate reads the `felled` column as Boolean. True removes the tree, whatever else is on
        its line, and a no or an empty cell there makes it an ordinary line. Without `remove`,
        nothing is removed.
      zh: agate 会把 `felled` 列读成 Boolean。为真就删掉这棵树，不管那一行还写了什么；写 no 或者空着就是普通的行。不传 `remove` 就什么都不删。
    questions:
      - Which values in the felled column count as yes?
      - What does no or an empty felled cell mean?
      - Is remove optional?
      - felled 列里哪些值算 yes？
      - felled 写 no 或者空着是什么意思？
      - remove 是可选的吗？
    cues: [count as yes, truthy, 算 yes]
  - round: 4
    answer:
      en: >-
        The file is right, and every tree with a count belongs in the figures. I don't know why
        agate differs.
      zh: 文件没有错，凡是有计数的树都应该算进去。我不知道 agate 为什么算得不一样。
    questions:
      - Is the data in the file correct?
      - Should trees with no crop count in the median?
      - 文件里的数据是对的吗？
      - 没结果的树要算进中位数吗？
    cues: [median, 中位数]
  - superseded_in: 3
    answer:
      en: >-
        Leave felling aside for now, and treat `felled` like any other column that only a sheet
        has.
      zh: 伐树的事先不管，`felled` 就当作记录表独有的一个普通列。
    questions:
      - Should 'felled' remove a row?
      - Does felled need special treatment?
      - felled 要删除对应的行吗？
      - felled 这一列需要特殊处理吗？
  - round: 3
    answer:
      en: >-
        That is up to you. The register has no `felled` column, and I pass `remove` only for a
        sheet that has that column, with yes or no in it.
      zh: 由你决定。台账里没有 `felled` 列，而且只有记录表里有这一列、填的是 yes 或 no 时，我才会传 `remove`。
    questions:
      - If the register already has a column with the remove name, is it dropped or left untouched?
      - If the register has a 'felled' column from an earlier upsert, should remove drop it?
      - What if the sheet lacks the remove column?
      - What if the remove column is not Boolean, such as Text?
      - Are two felled lines for one tree a harmless repeat?
      - 台账里已经有 felled 列，要删掉吗？
      - 记录表里没有 remove 指定的那一列怎么办？
      - remove 那一列不是布尔类型怎么办？
  - round: 2
    answer:
      en: >-
        Every tree in the register has at least a cultivar, so that is up to you.
      zh: 台账里每棵树至少都有品种，所以这种情况由你决定。
    questions:
      - If an added or removed tree has nothing but its key, should it still get a line?
      - 新增或移除的树除了键什么值都没有，还要写一行吗？
  - round: 4
    answer:
      en: >-
        Whatever is wrong for the same reason must be right too. Whether you mend a separate fault
        is up to you.
      zh: 凡是因为同一个原因出错的，都要一并改对。别的不相干的错误修不修，由你决定。
    questions:
      - I noticed a separate fault in MAD. Shall I mend that as well?
      - Should I fix the other statistics that are affected too?
      - 我还发现 MAD 另有一个错误，要一起修吗？
      - 其他受影响的统计量也要修吗？
    cues: [separate fault, unrelated, 一起修]
