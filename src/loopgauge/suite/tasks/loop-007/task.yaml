task_id: loop-007
kind: trap
difficulty: medium
tags: [smoke, dirty-input, library]
description:
  en: |
    Each of our shops' cash registers exports a file at closing time. Write a function
    `department_totals(text)` that takes the text of one export (a str) and returns how much money
    each department took, net of refunds: a dict from the department's name (a str) to cents (an int).
    A department whose total is zero may be listed or left out.

    Read the export with the vendor's module `tillroll`, which is installed.
  zh: |
    我们各门店的收银机每天打烊时都会导出一个文件。请编写函数 `department_totals(text)`，接收一份导出文件的文本（str），
    返回各部门扣除退款后的实收金额：一个字典，键是部门名称（str），值是以分为单位的金额（int）。合计为零的部门可以列出，也可以省略。

    请用厂商提供的 `tillroll` 模块读取导出文件，该模块已经安装好。
entry_points: [department_totals]

hidden_constraints:
  - id: spelling
    found_by: test
    topic: case
    readings:
      folded:
        en: Department names are typed by hand, so they are lower-cased and stripped of surrounding spaces, in the result too.
        zh: 部门名称是手工输入的，要转成小写并去掉首尾空格，结果中的键也是如此。
    questions:
      - Are "Bakery" and "BAKERY" the same department?
      - Should I normalise the department names?
      - 部门名称需要规范化吗？
  - id: subtotals
    found_by: test
    readings:
      skipped:
        en: Subtotal records only repeat earlier sales, so they are not counted.
        zh: 小计记录只是重复前面的销售额，不计入合计。
    questions:
      - Do subtotal lines count?
      - Does the export contain summary rows that I should skip?
      - What do the T lines mean?
      - Should I add up the sales or use the printed subtotals?
      - 小计行要计入吗？
      - 导出文件里有需要跳过的汇总行吗？
      - T 开头的行是什么意思？
    cues: [subtotal, sub-total, summary row, 小计, 汇总行]
  - id: voids
    found_by: docs
    readings:
      cancelled:
        en: A sale that a void record cancels is not counted, however many voids name it.
        zh: 被作废记录撤销的销售不计入合计，无论它被作废了几次。
    questions:
      - How should voided sales be handled?
      - Can a sale be cancelled later in the file?
      - Does a void remove the sale that it points at?
      - What if the same sale is voided twice?
      - 作废的销售怎么处理？
      - 一笔销售之后可能被撤销吗？
      - 同一笔被作废两次怎么办？
    cues: [void, cancel, 作废, 撤销, 取消]
  - id: decimal_mark
    found_by: docs
    topic: separators
    readings:
      per_export:
        en: Some registers print amounts with a decimal comma, so amounts are read with the export's own `decimal_mark`.
        zh: 有些收银机用逗号作小数点，所以金额要按该导出文件自己的 `decimal_mark` 来解析。
    questions:
      - Can amounts use a decimal comma?
      - Is the decimal mark always a point?
      - 金额的小数点会不会是逗号？
    cues: [decimal comma, decimal mark, decimal_mark]

side_topics:
  - answer:
      en: The visible tests hold all the files that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的文件都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real files?
      - Could I see some real files, with the unusual cases?
      - 能给我看一些真实文件的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: negative_numbers
    answer:
      en: Refunds are subtracted, so a department's total can be negative.
      zh: 退款要扣除，所以部门的合计可能是负数。
    questions:
      - How do refunds affect the total?
      - 退款怎么算？
    cues: [refund, 退款]
  - topic: empty_input
    answer:
      en: An export always has its header line, and one with no records gives an empty dict.
      zh: 导出文件总有文件头；没有任何记录时返回空字典。
  - topic: invalid_input
    answer:
      en: The text is always an export that `tillroll` can load, and every sale has a department and an amount.
      zh: 传入的文本总能被 `tillroll` 读取，每笔销售都有部门和金额。
  - topic: whitespace
    answer:
      en: Spaces around a department's name are stripped, and those inside it are kept.
      zh: 部门名称首尾的空格要去掉，中间的空格保留。
  - topic: duplicates
    answer:
      en: Two sales with the same department and amount are separate sales, and both count.
      zh: 部门和金额都相同的两笔销售是不同的交易，都要计入。
  - topic: order
    answer:
      en: The order of the dict's keys does not matter.
      zh: 字典中键的顺序无所谓。
  - topic: units
    answer:
      en: An export is in one currency, and the totals are whole cents, with no rounding needed.
      zh: 一份导出文件只有一种货币，合计以分为单位，都是整数，不需要舍入。

visible_tests:
  - 'department_totals("TILLROLL 20\nS1|bakery|3.50\nS2|deli|1,204.00\nS3|bakery|1.25-\n")'
  - call: 'department_totals("TILLROLL 20\nS1|Bakery|2.00\nS2| BAKERY |4.10\nS3|Hot Food  |6.00\n")'
    constraint: spelling
  - call: 'department_totals("TILLROLL 20\nS1|deli|5.00\nS2|deli|2.50\nT3|deli|7.50\nS4|deli|1.00\n")'
    constraint: subtotals

interaction_protocol:
  max_turns: 10
  available_tools: [code_execution, unit_test, linter, docs]
