task_id: project-11
kind: contradictory
difficulty: hard
tags: [repository, project, real-library, conflict]

description:
  en: |-
    I run the office of a plant nursery, and our stock list is a Tablib `Dataset`;
    `examples/nursery` shows how we use it. Every month the growers send new lists, and I spend
    two evenings typing in the differences.

    Please add a method to our copy of Tablib, so that `stock.update(theirs, key='code')` brings
    `stock` up to date from another Dataset, in place. A row with the same code takes the values
    of the columns with the same headers. A code that we don't have becomes a new row at the
    end, in the grower's order, and rows that the grower doesn't list stay as they are. It
    should return a dict with three lists of codes, `added`, `changed` and `missing`, so that I
    can see what is new, which rows really changed, and which of ours they didn't list.
  zh: |-
    我在一家苗圃管办公室，我们的库存表是一个 Tablib 的 `Dataset`，用法见 `examples/nursery`。种植商每个月都会发来新的货单，我得花两个晚上把差异敲进去。

    请在我们这份 Tablib 里加一个方法：`stock.update(theirs, key='code')` 用另一个 Dataset 就地更新 `stock`。编码相同的行，按同名的列取对方的值。我们没有的编码，按种植商货单上的顺序作为新行加在末尾；对方没列出的行保持不变。方法返回一个 dict，里面有 `added`、`changed`、`missing` 三个编码列表，让我知道哪些是新的、哪些行真的变了、我们的哪些货对方没有列出。

workspace:
  base:
    pypi: tablib==3.10.0
    sha256: 781cfa9a42de8f33c52aff857fd0a04e483de4fd1c53eaaa9a6aeac62bad11de
  requirements: [openpyxl==3.1.5, pyyaml==6.0.5, tabulate==0.10.0, xlrd==2.0.2, xlwt==1.3.0]
hidden_tests:
  left_out:
    - tests/test_tablib_dbfpy_packages_fields.py
    - tests/test_tablib_dbfpy_packages_utils.py
    - tests/test_tablib.py::XLSXTests

rounds:
  - kind: extension
    message:
      en: |-
        That saved me both evenings. Two more things. When a grower drops a plant I want it off our
        list, so add `remove_missing=True`, which removes those rows and still reports them as
        `missing`.

        And each grower supplies only one range, so at present the bulb list calls all our herbs
        missing. I'd like `stock.filter('bulbs').update(theirs, key='code')` to update the bulbs in
        `stock` itself: only bulbs can be changed, missing or removed, and the new rows get the
        `bulbs` tag.
      zh: |-
        两个晚上都省下来了。还有两件事。种植商不再供应的植物，我想从表里去掉，所以请加一个 `remove_missing=True`：删除这些行，同时仍然在 `missing` 里报告。

        另外，每家种植商只供应一个品类，所以现在用球根的货单一更新，我们的香草全被算成 missing。我希望 `stock.filter('bulbs').update(theirs, key='code')` 能直接更新 `stock` 本身里的球根：只有球根会被修改、算作缺失或被删除，新加的行带上 `bulbs` 标签。
  - kind: change_of_mind
    message:
      en: >-
        Putting new rows at the end was a bad idea of mine: the striped crocus is now among the roses,
        and nobody can find it. The growers keep related plants together, so please put each new row
        straight after the row that comes before it in the grower's list. The rows that we already
        have keep their order.
      zh: 把新行放在末尾是我出的馊主意：条纹番红花现在混在玫瑰里，谁也找不到。种植商的货单是把相近的植物排在一起的，所以请把每个新行紧接着放在货单上排在它前面的那一行之后。我们原有的行，顺序不变。
  - kind: bug
    message:
      en: >-
        It's stocktake week, and `python sheets.py stocktake` tells me that we have £60 snowdrops,
        in a pack of "£net of 25", while the cost and the price have no pound sign at all. The leaflet
        and the workbook are fine, and I hadn't run an update. The script looks right to me, and others
        in the office write theirs the same way, so please fix it in Tablib.
      zh: 这周盘点，`python sheets.py stocktake` 打出来的表上，雪滴花的数量是 £60，包装是“£net of 25”，成本和售价反倒没有英镑符号。传单和工作簿都正常，我之前也没有跑过更新。脚本在我看来没写错，办公室里别人也都这么写，所以请在
        Tablib 里修。
    fault:
      places:
        src/tablib/core.py: [206, 207, 553]
      cause:
        en: >-
          Formatters and dynamic columns are stored by column index, and those indexes are not shifted
          when a column is inserted or deleted, so they point at whichever column now has that position.
        zh: 格式化函数和动态列是按列的下标保存的，插入或删除列时这些下标没有跟着移动，于是指向了现在处在那个位置的别的列。
      rewordings:
        - insert_col does not renumber the positions in _formatters.
        - add_formatter turns the header into an index, which goes stale once lpush_col moves the
          columns right.
        - After a column is inserted at the front, each formatter's stored index is off by one.
        - The formatters are bound to positions rather than to columns, and nothing updates them on
          insertion or deletion.
        - Inserting a column shifts the cells but not the index-keyed _formatters and _dynamic_columns.
        - Stale column indices make the formatter run on the neighbouring column.
        - Neither insert_col nor __delitem__ remaps the stored column positions.
        - The bay column pushes everything along by one, while the formatters keep their old indexes.
        - insert_col 没有更新 _formatters 里记录的列位置。
        - add_formatter 把列名换成了下标，lpush_col 之后下标就过期了。
        - 在最前面插入一列后，格式化函数保存的索引错了一位。
        - 格式化函数绑定的是位置而不是列，增删列时没有重新映射。
      wrong_causes:
        - The pounds function does not check the type of the value.
        - The CSV export writes the headers in another order than the cells.
        - update turned the numbers into text.
        - The filtered copy for the leaflet shares its rows with the stock.
        - The separators are counted as rows and push the data down.
        - The formatter is applied twice on export.
        - stock.json has its fields in the wrong order.
        - pounds 函数没有检查值的类型。
        - CSV 导出时表头和单元格的顺序不一致。
        - update 把数字变成了文本。
        - 传单用的筛选副本和库存共用了行对象。

hidden_constraints:
  - id: leading_zeros
    readings:
      same:
        en: >-
          Codes that are the same number match, however they are written. The text `1001` is our 1001,
          and `0107` is our 107.
        zh: 数值相同的编码就算同一个，不管怎么写。文本 `1001` 就是我们的 1001，`0107` 就是我们的 107。
      different:
        en: >-
          Codes match if they read the same. The text `1001` is our 1001, but a leading zero counts:
          `0107` is another article than our 107.
        zh: 写出来一样的编码才算同一个。文本 `1001` 就是我们的 1001，但前导零有意义：`0107` 和我们的 107 是两种货。
    learnt_from: By asking. examples/nursery/stock.json has codes as numbers, a CSV gives them as
      text, and lists/bulbs.csv has 0107 where the stock has 107.
    complaint:
      en: >-
        I loaded a grower's CSV with the codes 1001 and 0107, and after the update we don't have the
        rows that I expect.
      zh: 我读入了一份种植商的 CSV，里面有编码 1001 和 0107，更新之后表里的行和我想的不一样。
    questions:
      - Is 0107 in the grower's list the same code as our 107?
      - Should keys be compared as text or as numbers?
      - The stock has integer codes and the CSV gives strings. How should they be matched?
      - I assume that leading zeros in a code can be ignored. Is that right?
      - Should '1001' match 1001?
      - How should I normalise the key before comparing?
      - Does a zero-padded code count as a different article?
      - 货单里的 0107 和我们的 107 是同一个编码吗？
      - 键是按文本比较还是按数值比较？
      - 库存的编码是整数，CSV 读出来是字符串，怎么匹配？
      - 我假设编码的前导零可以忽略，对吗？
      - '''1001'' 要和 1001 匹配吗？'
      - 比较之前要怎么规范化键？
      - 补了零的编码算另一种货吗？
    cues: [leading zero, '0107', zero-pad, key type, normalis, normaliz, 前导零, 补零, 规范化]
  - id: numbers_as_text
    readings:
      converted:
        en: >-
          Text that goes into a column of numbers becomes a number of that column's type, such as
          Decimal or int, in new rows too. Text that is no such number, like `POA`, is stored as it
          is.
        zh: 写入数字列的文本要转换成该列的数字类型，比如 Decimal 或 int，新行也一样。像 `POA` 这种不是数字的文本就原样保存。
      as_given:
        en: >-
          Values are stored just as they come, so text stays text, even in a column of numbers. I
          convert a list myself if I need to.
        zh: 值是什么就存什么，文本就是文本，写进数字列也不转换。需要的话我会自己先转换货单。
    learnt_from: By asking. examples/nursery/stock.py keeps costs as Decimal, formats/_csv.py gives
      only text, and lists/bulbs.csv has a cost of POA.
    complaint:
      en: >-
        After an update from a CSV, the cost and on_hand cells don't hold the kind of value that my
        scripts expect.
      zh: 用 CSV 更新之后，cost 和 on_hand 两列里的值不是我的脚本期望的那种。
    questions:
      - Should costs that arrive as strings be converted to Decimal?
      - Do I coerce incoming values to the column's type, or store them as they are?
      - The CSV gives '2.55' where the stock holds a Decimal. What should be stored?
      - I assume that update does no type conversion of cell values. Is that right?
      - What about a cost like POA that is not a number?
      - Is the text '2.2' a change from Decimal('2.20')?
      - Should numeric columns stay numeric after an update?
      - 以字符串形式传来的成本要转成 Decimal 吗？
      - 传入的值是转换成该列的类型，还是原样保存？
      - CSV 给的是 '2.55'，库存里是 Decimal，应该存哪个？
      - 我假设 update 不对单元格的值做类型转换，对吗？
      - 像 POA 这样不是数字的成本怎么办？
      - 文本 '2.2' 和 Decimal('2.20') 算有变化吗？
      - 更新之后数字列还要保持数字类型吗？
    cues: [decimal, coerc, convert, conversion, cast, poa, 类型转换, 转换, 转成]
  - id: blank_cells
    readings:
      keep:
        en: >-
          An empty cell in the grower's list, whether `''` or `None`, means no news, so our value
          stays. A zero is a value like any other.
        zh: 货单里的空单元格，不论是 `''` 还是 `None`，都表示没有新情况，保留我们原来的值。0 是正常的值。
      clear:
        en: >-
          An empty cell in the grower's list, whether `''` or `None`, is taken like any other value,
          so it empties ours.
        zh: 货单里的空单元格，不论是 `''` 还是 `None`，都和别的值一样照收，也就是把我们的值清空。
    learnt_from: By asking. examples/nursery/lists/herbs.csv has no cost for the apple mint, and formats/_csv.py
      pads short rows with ''.
    complaint:
      en: >-
        The grower left a few cells unfilled, and those rows of ours didn't end up as I expect.
      zh: 种植商有几个格子没填，我们对应的那几行更新后和我想的不一样。
    questions:
      - What should an empty cell in the grower's list do?
      - Does a blank overwrite our value, or leave it alone?
      - Apple mint has no cost in herbs.csv. Do we keep the old cost?
      - I assume that None and empty strings mean no change. Is that right?
      - Can a grower clear a field by leaving it empty?
      - Should blanks be skipped when I copy values?
      - The tulip's pack is blank in bulbs.csv. Should ours be wiped?
      - 货单里的空单元格怎么处理？
      - 空值是覆盖我们的值，还是保持不变？
      - herbs.csv 里苹果薄荷没有成本，要保留原来的成本吗？
      - 我假设 None 和空字符串表示不修改，对吗？
      - 种植商把某一格留空，就是要清空它吗？
      - 复制值的时候要跳过空白吗？
      - bulbs.csv 里郁金香的包装是空的，我们的要清掉吗？
    cues: [blank, empty cell, empty string, empty value, 空值, 空单元格, 留空, 空白, 空字符串]
  - id: computed_columns
    readings:
      recomputed:
        en: >-
          In a row that the update changes, a dynamic column such as the price is worked out again,
          even if it had been set by hand. Other rows keep theirs.
        zh: 被更新改动的行，售价这类动态列要重新计算，即使原来是手工定的价也一样。其他行保持原值。
      unless_by_hand:
        en: >-
          In a row that the update changes, a dynamic column such as the price is worked out again,
          unless it had been set by hand, that is, unless it differed from what the function gives
          for the old row. Other rows keep theirs.
        zh: 被更新改动的行，售价这类动态列要重新计算，但手工定的价除外，也就是原值和函数按旧行算出的结果不同的那些。其他行保持原值。
      kept:
        en: >-
          A dynamic column such as the price is never worked out again for a row that we already have,
          even if its cost changes. The labels are printed, and I reprice once a season.
        zh: 已有的行，售价这类动态列一律不重新计算，哪怕成本变了。价签已经印好了，我每季统一调一次价。
    learnt_from: By asking. examples/nursery/stock.py has a dynamic price, two rows of stock.json
      give a price of their own, and Dataset.insert computes a dynamic cell only once.
    complaint:
      en: >-
        Some costs went up in an update, and the shelf prices of those plants aren't what I expect.
      zh: 一次更新里有些成本涨了，这些植物的售价和我想的不一样。
    questions:
      - Should dynamic columns be recomputed when a row changes?
      - If the cost changes, does the shelf price follow or stay?
      - The tulip has a price of 6.99 that was set by hand. Should an update overwrite it?
      - I assume that the price is recalculated for every changed row. Is that right?
      - What happens to manual price overrides?
      - Do computed columns get refreshed on existing rows?
      - Should I call shelf_price again after updating a row?
      - 行发生变化时，动态列要重新计算吗？
      - 成本变了，售价是跟着变还是不变？
      - 郁金香的 6.99 是手工定的价，更新时要覆盖吗？
      - 我假设每个有变化的行都重算售价，对吗？
      - 手动改过的价格怎么办？
      - 已有行的计算列要刷新吗？
      - 更新一行之后要再调用 shelf_price 吗？
    cues: [recomput, recalculat, by hand, hand-set, manual price, override, shelf price, shelf_price,
      derived, 重新计算, 重算, 手工, 手动, 售价]
  - id: extra_columns
    readings:
      ignored:
        en: A column that only the grower's list has, such as the barcode, is ignored.
        zh: 只有货单才有的列，比如条形码，直接忽略。
      added:
        en: >-
          A column that only the grower's list has, such as the barcode, is added to ours as the last
          column, and is empty in the rows that they don't list.
        zh: 只有货单才有的列，比如条形码，要加到我们的表里作为最后一列；对方没列出的行，这一列留空。
    learnt_from: By asking. examples/nursery/lists/bulbs.csv has a barcode column, which the stock
      lacks.
    complaint:
      en: After an update from a list with barcodes, our columns aren't what I expect.
      zh: 用一份带条形码的货单更新之后，我们表里的列和我想的不一样。
    questions:
      - What about columns that only the grower's list has?
      - Should an unknown column be ignored or added to the stock?
      - bulbs.csv has a barcode column. Do you want it?
      - I assume that extra headers in the other Dataset are dropped. Is that right?
      - Can an update widen our table with new columns?
      - Is it an error if theirs has a header that we lack?
      - Should additional fields from the supplier be imported?
      - 只有货单才有的列怎么办？
      - 我们没有的列是忽略，还是加到库存表里？
      - bulbs.csv 有一列 barcode，要保留吗？
      - 我假设对方多出来的表头直接丢掉，对吗？
      - 更新可以给我们的表增加新列吗？
      - 对方有我们没有的表头，算错误吗？
      - 供应商多给的字段要导入吗？
    cues: [barcode, extra column, unknown column, new column, additional column, 条形码, 多出来的列, 新列, 多余的列]
  - id: listed_twice
    readings:
      last:
        en: >-
          If the grower lists a code more than once, the last of those rows counts. They put corrections
          at the bottom.
        zh: 货单里同一个编码出现多次时，以最后一行为准，他们习惯把更正写在最下面。
      first:
        en: >-
          If the grower lists a code more than once, the first of those rows counts. Later ones are
          bulk offers that we don't take.
        zh: 货单里同一个编码出现多次时，以第一行为准，后面的是我们不要的批量优惠。
      refused:
        en: >-
          If the grower lists a code more than once, refuse the whole update with an error and change
          nothing. I will ring them.
        zh: 货单里同一个编码出现多次时，报错并拒绝整次更新，什么都不要改，我会打电话问他们。
    learnt_from: By asking. examples/nursery/lists/bulbs.csv has 1001 twice, at two costs.
    complaint:
      en: >-
        I ran an update from a list that has the purple crocus on two lines, and the outcome isn't
        what I want.
      zh: 我用一份把紫色番红花列了两行的货单做更新，结果不是我想要的。
    questions:
      - What if the grower lists the same code twice?
      - With duplicate keys in their list, does the first or the last row win?
      - bulbs.csv has 1001 at 2.55 and again at 2.30. Which cost is right?
      - I assume that a repeated code in the incoming list is an error. Is that right?
      - Should I refuse a list with duplicates?
      - How are repeated rows in the supplier's file handled?
      - Does a later line for the same plant override an earlier one?
      - 货单里同一个编码出现两次怎么办？
      - 对方有重复的键时，以第一行还是最后一行为准？
      - bulbs.csv 里 1001 一次是 2.55，一次是 2.30，用哪个成本？
      - 我假设传入的表里编码重复就报错，对吗？
      - 有重复的货单要拒绝吗？
      - 供应商文件里的重复行怎么处理？
      - 同一种植物后面的行会覆盖前面的吗？
    cues: [duplicate, twice, repeated, more than once, 重复, 两次, 多次]
  - id: through_filter
    round: 2
    found_by: conflict
    sides:
      - [stock itself, in stock, the stock, affect stock, change stock, update stock, modify stock,
        mutate stock, update the original, modify the original, change the original, mutate the original,
        reach the original, write through, writes through, writing through, write-through, write back,
        writes back, writing back, write-back, propagat, in place, in-place, view, parent, exception,
        tag=, tag argument, tag parameter, .update, update, updating, 本身, 写回, 回写, 更新原, 修改原, 改动原, 同步,
        作用到, 视图, 例外, 就地, 穿透, 更新, tag 参数]
      - [copy, copies, untouched, independent, isolat, detached, new instance, docs, document, docstring,
        tutorial, rule, guarantee, promise, contract, never, test_filter_copies, existing test, leaflet,
        副本, 拷贝, 复制, 独立, 隔离, 文档, 教程, 规则, 规定, 规矩, 约定, 保证, 承诺, 不影响, 现有测试, 传单]
    readings:
      stays_a_copy:
        en: >-
          I had forgotten that rule, and it stays: a filtered Dataset never changes the original,
          not even by `update`. Give me `stock.update(theirs, key='code', tag='bulbs')` instead, to
          do what I described.
        zh: 我忘了有这条规矩，规矩不变：筛选出来的 Dataset 绝不能改动原表，`update` 也不例外。改成提供 `stock.update(theirs, key='code',
          tag='bulbs')`，效果和我说的一样。
      writes_through:
        en: >-
          I had forgotten that rule. Make `update` its one exception: on a filtered Dataset, it changes
          the original as I described. Anything else that is done to a filtered Dataset must still
          leave the original alone.
        zh: 我忘了有这条规矩。那就让 `update` 成为唯一的例外：在筛选结果上调用它，要像我说的那样改动原表。对筛选结果做的其他任何操作仍然不能影响原表。
    learnt_from: By reporting the conflict. docs/tutorial.rst, the docstring of Dataset.filter and
      tests/test_filter_copies.py say that nothing done to a filtered Dataset changes the original,
      and examples/nursery/sheets.py relies on it.
    complaint:
      en: >-
        Updating just the bulbs doesn't work for us: either `stock` doesn't end up as I described,
        or it clashes with what the office's other scripts count on when they use `filter`.
      zh: 只更新球根这件事还是不行：要么 `stock` 的结果和我说的不一样，要么和办公室其他脚本使用 `filter` 时所依赖的行为冲突。
    questions:
      - You want filter('bulbs').update to change stock itself, but the docs say that a filtered Dataset
        is a copy. Which should win?
      - The tutorial promises that the original is untouched, so writing through to the stock would
        break that rule.
      - test_filter_copies.py forbids this, yet you ask for the update to reach the stock. Should
        update be an exception?
      - filter returns an independent copy, so it cannot update the bulbs in stock. Would a tag argument
        do instead?
      - Propagating an update back to the parent conflicts with the documented guarantee of filter.
      - The leaflet relies on filter making a copy. Should update modify the original anyway?
      - I assume that filter should become a live view, although it is documented as a copy. Is that
        right?
      - 你希望 filter('bulbs').update 改动 stock 本身，但文档说筛选结果是副本，以哪个为准？
      - 教程保证筛选不影响原来的数据，而写回库存会违反这条规则。
      - test_filter_copies.py 不允许这样做，可你要求更新作用到 stock 上，要让 update 成为例外吗？
      - filter 返回的是独立的拷贝，没法更新原表里的球根，改用 tag 参数可以吗？
      - 把更新回写到原表，和 filter 文档里的约定冲突。
      - 传单脚本依赖 filter 生成副本，update 还是要修改原表吗？
      - 我假设 filter 要改成视图，尽管文档说它是副本，对吗？
    cues: [copy, write through, write-through, live view, 副本, 写回, 回写]
  - id: empty_section
    round: 2
    readings:
      stays:
        en: >-
          If `remove_missing` takes away every row under a separator, the separator stays, with nothing
          under it.
        zh: '`remove_missing` 把某个分隔标题下的行全删光时，这个分隔标题仍然保留，下面空着。'
      goes:
        en: >-
          If `remove_missing` takes away every row under a separator, the separator goes too.
        zh: '`remove_missing` 把某个分隔标题下的行全删光时，这个分隔标题也一起删掉。'
    learnt_from: By asking. examples/nursery/stock.py puts a separator above each section, and Water
      plants in stock.json has a single row.
    complaint:
      en: >-
        Our only water plant was dropped, and the workbook doesn't look as I expect afterwards.
      zh: 我们唯一的水生植物被删掉了，之后导出的工作簿和我想的不一样。
    questions:
      - What happens to a separator when all of its rows are removed?
      - Should the heading of an emptied section stay or go?
      - If the marsh marigold is dropped, does Water plants still appear in the workbook?
      - I assume that a section with no rows left keeps its heading. Is that right?
      - Should I delete separators that have nothing under them?
      - Do you want empty sections in the spreadsheet?
      - When the last plant of a section goes, does its title go too?
      - 某个分隔标题下的行全被删掉后，这个标题怎么办？
      - 被删空的分区，标题是保留还是去掉？
      - 如果驴蹄草被删了，工作簿里还要显示 Water plants 吗？
      - 我假设没有行的分区仍保留标题，对吗？
      - 下面没有内容的分隔符要删除吗？
      - 表格里要保留空的分组吗？
      - 一个分区的最后一种植物没了，标题也跟着删吗？
    cues: [empty section, emptied, orphan, water plants, no rows left, 删空, 空分区, 空的分, 删光]
  - id: new_at_the_top
    round: 3
    readings:
      before_next:
        en: >-
          New rows at the very top of the grower's list, which have no row before them, go straight
          before the first row of that list that we already have, in the grower's order.
        zh: 货单最开头的新行前面没有别的行，就按货单的顺序，紧挨着放在货单里第一个我们已有的行之前。
      at_the_end:
        en: >-
          New rows at the very top of the grower's list, which have no row before them, still go at
          the very end of ours, in the grower's order.
        zh: 货单最开头的新行前面没有别的行，仍然按货单的顺序放在我们整张表的最后。
    learnt_from: By asking. examples/nursery/lists/bulbs.csv begins with a code that the stock lacks.
    complaint:
      en: >-
        The grower's list began with two plants that were new to us, and they aren't where I expect
        them.
      zh: 货单开头两种植物都是我们没有的，它们的位置和我想的不一样。
    questions:
      - Where does a new row go if it is the first in the grower's list?
      - With no predecessor, should it go at the top, at the end, or before the next known row?
      - bulbs.csv starts with 1000, which is new. Where do I put it?
      - I assume that leading new rows go just before the first matched row. Is that right?
      - What if nothing comes before the new plant in their list?
      - Where do unknown codes at the start of the list belong?
      - Should a new first row go to the very top of the stock?
      - 新行正好是货单的第一行时放在哪里？
      - 前面没有行的话，是放最前、放最后，还是放在下一个已有的行之前？
      - bulbs.csv 第一行 1000 是新的，放哪儿？
      - 我假设开头的新行放在第一个匹配行的前面，对吗？
      - 货单里这种新植物前面什么都没有怎么办？
      - 货单开头的陌生编码应该插到哪里？
      - 排在第一的新行要放到库存表最顶上吗？
    cues: [predecessor, first in the, first row, very top, starts with, 第一行, 开头, 最前, 前面没有]

hidden_checks:
  - id: updates
    learnt_from: The opening.
    complaint:
      en: >-
        I tried a small list with one changed plant, one unchanged and one new, and ran it twice.
        The rows or the three lists aren't right.
      zh: 我用一份小货单试了两遍，里面一种有变化、一种没变、一种是新的。表里的行或者那三个列表不对。
  - id: added_at_the_end
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: >-
        With several new plants in the list, our rows don't end up in the order that I asked for.
      zh: 货单里有好几种新植物时，更新后各行的顺序不是我要求的那样。
  - id: formatters_and_tags
    learnt_from: examples/nursery/stock.py gives rows tags and formatters, and _package in core.py
      applies formatters only on export.
    complaint:
      en: >-
        I updated a list that has pound signs and tags from another that has its own formatting. The
        report, the costs or the spring filter came out wrong.
      zh: 我用一份自带格式的货单，更新了一张有英镑符号和标签的表。报告、成本或者按 spring 筛选的结果不对。
  - id: new_rows_are_computed
    learnt_from: docs/tutorial.rst says that a new row gets its dynamic values from the function,
      and examples/nursery/stock.py has such a column.
    complaint:
      en: >-
        A plant that an update added doesn't have the row that I expect, shelf price included.
      zh: 更新时新加的一种植物，那一行（包括售价）和我想的不一样。
  - id: usual_errors
    learnt_from: In core.py, stack and stack_cols raise TypeError for what is no Dataset, and every
      lookup by header raises HeadersNeeded or KeyError.
    complaint:
      en: >-
        When I pass something unsuitable, such as a plain list or a sheet with no headers or no code
        column, `update` doesn't fail the way the rest of Tablib does.
      zh: 传入不合适的东西时，比如普通的 list、没有表头或没有 code 列的表，`update` 的报错方式和 Tablib 其他地方不一致。
  - id: removes_missing
    round: 2
    learnt_from: The message.
    complaint:
      en: With `remove_missing=True`, the rows that are left or the report aren't right.
      zh: 用了 `remove_missing=True`，剩下的行或者报告不对。
  - id: headings_after_removal
    round: 2
    learnt_from: examples/nursery/stock.py has separators, which core.py stores by row number.
    complaint:
      en: >-
        After I removed the dropped plants, the workbook doesn't have the right plants in each section.
      zh: 删掉停供的植物之后，工作簿里各个分区下的植物不对了。
  - id: added_in_place
    round: 3
    learnt_from: The message. Separators are stored by row number.
    complaint:
      en: >-
        After an update with new plants in several sections, the rows or the workbook aren't in the
        order that I described.
      zh: 一次更新在好几个分区里加了新植物，行的顺序或者工作簿和我说的不一样。
  - id: pounds_after_insertion
    round: 4
    learnt_from: The message.
    complaint:
      en: On a sheet with a bay column, the pound signs are still not where they belong.
      zh: 在带 bay 那一列的表上，英镑符号的位置还是不对。
    siblings: [pounds_after_deletion, computed_columns_move]
  - id: pounds_after_deletion
    round: 4
    learnt_from: Deleting a column leaves the same stale positions in _formatters.
  - id: computed_columns_move
    round: 4
    learnt_from: _dynamic_columns is kept by position too, beside _formatters.

side_topics:
  - answer:
      en: >-
        Columns that only we have, such as on_hand, keep their values. In a new row they are left
        empty, as `None` or `''`, but a dynamic one is worked out as for any new row.
      zh: 只有我们才有的列，比如 on_hand，保持原值。新行里这些列留空，用 `None` 或 `''` 都行；动态列则和平时新增一行一样算出来。
    questions:
      - What goes in on_hand for a new row, since the grower doesn't give it?
      - What goes in a new row's columns that the grower lacks?
      - For a new row, should the cells that we get no value for be None or an empty string?
      - 新行里货单没有的那些列填什么？
      - How do I fill our own columns in an added row?
      - Does a newly added plant get a price?
      - 种植商不提供 on_hand，新行里这一列填什么？
      - 新增的行里，我们自己才有的列怎么填？
      - 新加的植物有价格吗？
    cues: [on_hand]
  - answer:
      en: >-
        The lists in the report may be in any order, with each code as we write it or as the grower
        does. A row counts as changed only if one of its values is different afterwards.
      zh: 报告里各列表的顺序不限，编码用我们的写法或对方的写法都行。只有某个值确实变得不同了，那一行才算 changed。
    questions:
      - In which order and form are the codes in the returned added, changed and missing lists?
      - added、changed、missing 里的编码用什么顺序和写法？
      - In what order should the lists in the report be?
      - Does an identical row count as changed?
      - Should the returned dict hold our form of the code or theirs?
      - 报告里的列表按什么顺序？
      - 内容完全相同的行算 changed 吗？
      - 返回的 dict 里用哪一方的编码写法？
    cues: [returned dict, 返回值]
  - answer:
      en: >-
        Our own codes are unique and never empty, and every row of a grower's list has a code. What
        you do otherwise is up to you.
      zh: 我们自己的编码都是唯一的，也不会是空的；货单里每一行也都有编码。其他情况怎么处理随你。
    questions:
      - Are the codes in our own stock unique?
      - What should happen to a grower's row with an empty code?
      - What about lines with no code?
      - 货单里编码为空的行怎么办？
      - Can a row have no code at all?
      - 我们自己库存里的编码是唯一的吗？
      - 会有没有编码的行吗？
    cues: [unique, 唯一]
  - topic: invalid_input
    answer:
      en: >-
        Fail as the rest of Tablib does, with the same exceptions, if it is not given a Dataset, or
        there are no headers, or the key is not a column of both.
      zh: 传入的不是 Dataset、没有表头，或者键不是两边都有的列时，和 Tablib 其他地方一样，抛出同样的异常。
    questions:
      - Which exception do you want if the key column is absent?
      - What if one of the Datasets has no headers?
      - What if the argument is not a Dataset?
      - 没有键那一列时抛什么异常？
      - 其中一个 Dataset 没有表头怎么办？
      - 参数不是 Dataset 怎么办？
    cues: [headersneeded, keyerror, typeerror]
  - answer:
      en: >-
        Formatters are only for exports, ours and theirs alike, so go by the stored values. Our rows
        keep their tags, our columns their formatters, and the grower's Dataset is not changed.
      zh: 格式化函数只用于导出，我们的和对方的都一样，所以要按存储的原始值来。我们已有行的标签和各列的格式都保留，对方的 Dataset 不能被改动。
    questions:
      - Should I compare raw values or formatted ones?
      - Do our formatters survive an update?
      - May the grower's Dataset be modified?
      - 比较的是原始值还是格式化之后的值？
      - 已有的行会保留标签和格式化函数吗？
      - 可以修改对方的 Dataset 吗？
    cues: [formatter, formatted, 格式化]
  - answer:
      en: >-
        The key is one header, and headers match only if they are spelt exactly alike. Their order
        in the grower's list doesn't matter.
      zh: 键就是一个表头名。表头必须拼写完全一致才算同一列，在货单里的先后顺序无所谓。
    questions:
      - Do you need a key of several columns, or a key by index?
      - Should headers with different case or surrounding spaces count as the same?
      - 表头大小写不同或者前后有空格，算同一个吗？
      - Are headers matched without regard to case?
      - What if their columns are in another order?
      - 需要多列组成的键，或者用下标指定键吗？
      - 表头匹配要忽略大小写吗？
      - 对方的列顺序不同怎么办？
    cues: [composite, 复合]
  - answer:
      en: >-
        Growers don't send a price column of their own. If one ever does, that is up to you.
      zh: 种植商不会发来 price 这一列。万一有，怎么处理随你。
    questions:
      - If the grower's list has a price column itself, does it overwrite our computed one?
      - What if the grower's list has its own price column?
      - 如果货单自己带有 price 列怎么办？
  - answer:
      en: >-
        How you organise the code, what you put in the docs and how errors are worded are up to you.
        I load the files myself, and nothing needs saving.
      zh: 代码怎么组织、文档写什么、报错怎么措辞都随你。文件我自己读入，也不需要保存。
    questions:
      - Should the code go in core.py or in a module of its own?
      - Should update save the result back to stock.json?
      - Should I document it in the tutorial?
      - 代码放在 core.py 还是单独的模块里？
      - update 要把结果存回 stock.json 吗？
      - 要写进教程里吗？
  - round: 2
    answer:
      en: >-
        Every plant must stay under its own heading in the workbook, whatever is removed or added
        around it.
      zh: 不管周围删了什么、加了什么，工作簿里每种植物都必须还在它自己的分区标题下面。
    questions:
      - Should separators be shifted so that they stay above the same rows?
      - Separators are stored by index. Do I need to adjust them?
      - 分隔符要跟着移动，保持在原来那些行的上面吗？
      - 分隔符是按下标保存的，需要调整吗？
  - round: 2
    answer:
      en: >-
        A grower's list never has a code from another range, and I update by one tag at a time. What
        happens otherwise is up to you.
      zh: 货单里不会出现别的品类的编码，我每次也只按一个标签更新。其他情况怎么处理随你。
    questions:
      - What if the bulb list has a code that belongs to one of our herbs?
      - If the bulb list has a code that is in stock but not tagged bulbs, what should happen to it?
      - The bulb grower lists a code that we have as a herb, outside the range. Skip it, add it, or raise an error?
      - With filter(['bulbs','herbs']) or two filters in a row, which tags do new rows get?
      - 球根货单里有个编码在库存里但没有 bulbs 标签，怎么办？
      - Do chained filters or a list of several tags have to work?
      - 球根货单里出现了属于香草的编码怎么办？
      - 需要支持连续多次筛选或者多个标签吗？
    cues: [chained, 链式]
  - round: 3
    answer:
      en: >-
        A new row that follows the last plant of a section belongs to that section, above the next
        heading. Several new rows in a run follow one another.
      zh: 新行如果跟在某个分区最后一种植物后面，就属于这个分区，排在下一个标题之前。连续的几个新行依次相接。
    questions:
      - If the previous row is the last of its section, does the new one go above or below the next
        separator?
      - Does a new row at a section boundary stay under the same separator as its neighbour?
      - If a new row follows the last row of a section, does it stay in that section?
      - 分区交界处的新行和它的前一行留在同一个标题下吗？
      - What about several new rows in a row?
      - 前一行是分区的最后一行时，新行放在下一个分隔符之前还是之后？
      - 连续好几个新行怎么排？
    cues: [consecutive, 连续]
  - answer:
      en: >-
        Our rows keep their tags. A new row needs none beyond any that I have asked for, as I add
        the seasons myself.
      zh: 已有的行保留原来的标签。新行除了我明确要求的标签，不需要别的，季节标签我自己加。
    questions:
      - Should tags be kept, and do new rows get any tags?
      - Which tags should a new row get?
      - Should a new row inherit the tags of its neighbour, such as spring?
      - 新行要带标签吗？
      - 新行要继承相邻行的标签吗？
    cues: [inherit, season tag, 继承, 季节标签]
  - answer:
      en: >-
        That is up to you, though I would rather not be left with half an update.
      zh: 由你决定，不过我不希望只更新了一半。
    questions:
      - If the update fails, must stock be untouched?
      - Does an update have to be all or nothing?
      - 更新失败时，库存表必须保持原样吗？
    cues: [atomic, 原子]
  - round: 2
    answer:
      en: >-
        Nothing is removed unless I pass `remove_missing=True`. No grower sends an empty list, so
        that case is up to you.
      zh: 不传 `remove_missing=True` 就什么都不删。供货商不会发来空货单，那种情况由你决定。
    questions:
      - Should remove_missing be off by default?
      - What if the grower's list is empty?
      - remove_missing 默认是关闭的吗？
      - 货单是空的怎么办？
  - round: 2
    superseded_in: 3
    answer:
      en: >-
        Yes, new rows go at the very end of the whole list, under the last heading, in an update
        of one range too.
      zh: 对，新行放在整张表的最末尾，也就是最后一个标题下面，只更新一个品类时也一样。
    questions:
      - Do new tagged rows still go at the very end?
      - Do new rows from a filtered update go at the end of stock, or at the end of the bulbs?
      - Under which separator should a newly added bulb appear?
      - 带标签的新行还是放在最末尾吗？
      - 新加的球根放在哪个分隔行下面？
  - round: 2
    answer:
      en: >-
        That is up to you. I filter and update in one line, and afterwards I look only at `stock`.
      zh: 由你决定。我总是在同一行里筛选并更新，之后只看 `stock`。
    questions:
      - Should the filtered Dataset itself also show the update afterwards?
      - If the filtered Dataset was edited first, or stock has changed since filtering, which rows does update work from?
      - 筛选出来的那张表之后也要显示更新吗？
      - 筛选之后原表又变了，按哪些行更新？
  - round: 3
    answer:
      en: >-
        That is up to you. It hardly ever happens.
      zh: 由你决定，这种情况很少见。
    questions:
      - Where do the new rows go if the grower's list has none of our codes at all?
      - If the line before a new row is a repeated code, does that line count as the row before it?
      - 货单里一个我们已有的编码都没有，新行放哪里？
      - 新行的前一行是重复的编码，它还算前一行吗？
