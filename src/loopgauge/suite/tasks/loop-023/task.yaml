task_id: loop-023
kind: trap
difficulty: hard
tags: [repair, large]
description:
  en: |
    In our budget sheets, a total sometimes keeps its old value after somebody edits a cell further
    up. Typing the total's formula in again puts it right, and so does reopening the sheet. Most
    edits come through as they should. Please fix it.

    `Sheet.set(name, content)` fills or empties a cell, and `get(name)` returns its value. That must
    always be what a new sheet with the same contents would give. Real sheets are big, so the cache
    has to stay: once a formula has given a value, it is worked out again only after an edit to it
    or to a cell that it depends on, directly or through others. The attribute `evaluations` counts
    how often formulas are worked out, and our monitoring reads it. The formula language is as the
    module's docstring says. The editor refuses circular references before they get here.
  zh: |
    在我们的预算表里，有人修改了上游的某个单元格之后，合计有时还是旧值。把合计的公式重新输入一遍就对了，重新打开表格也行。大多数修改都能正常生效。请修复这个问题。

    `Sheet.set(name, content)` 填写或清空单元格，`get(name)` 返回它的值，这个值必须始终与内容相同的新表格算出来的一致。
    实际的表格很大，所以缓存必须保留：公式一旦算出了值，只有它本身或它直接、间接依赖的单元格被修改后才重新计算。属性 `evaluations` 记录公式被计算的次数，我们的监控会读取它。
    公式语法以模块的文档字符串为准。循环引用在到达这里之前就会被编辑器拒绝。
entry_points: [Sheet]

fault:
  lines: [93, 95, 117]
  categories: [logic]

side_topics:
  - topic: missing_values
    answer:
      en: An empty cell's value is None. It is 0 in arithmetic, and SUM and COUNT pass over it.
      zh: 空单元格的值是 None，在算术运算中当作 0，SUM 和 COUNT 会跳过它。
  - topic: invalid_input
    answer:
      en: The editor lets through only formulas that parse, and cell names such as B2.
      zh: 编辑器只放行语法正确的公式，以及 B2 这种形式的单元格名。
  - topic: case
    answer:
      en: Cell names and function names are always in capitals.
      zh: 单元格名和函数名一定是大写的。
  - topic: size
    answer:
      en: A sheet has thousands of cells, but no chain of formulas is more than about 30 deep.
      zh: 一张表有几千个单元格，但公式链的深度不超过 30 层左右。
  - topic: naming
    answer:
      en: "`Sheet` must keep `set`, `get` and `evaluations`. The rest may change."
      zh: "`Sheet` 必须保留 `set`、`get` 和 `evaluations`，其余都可以改。"
  - answer:
      en: There are no circular references, since the editor refuses them.
      zh: 不会有循环引用，编辑器会拒绝它们。
    questions:
      - Do I need to detect cycles between formulas?
      - What if a cell refers to itself?
      - I assume circular references never happen, right?
      - Should a loop of references give an error?
      - 需要检测公式之间的循环吗？
      - 单元格引用了自己怎么办？
      - 循环引用要报错吗？
    cues: [circular, cycle, 循环引用]
  - answer:
      en: Keep working formulas out only when `get` needs them. Each time that one is worked out adds 1 to `evaluations`.
      zh: 仍然只在 `get` 需要时才计算公式。每计算一次公式，`evaluations` 加 1。
    questions:
      - Should recalculation be eager on set, or lazy on get?
      - What exactly does the evaluations counter count?
      - May I just clear the whole cache on every edit?
      - Do plain numbers count as evaluations?
      - 是在 set 时立即重算，还是在 get 时才算？
      - evaluations 具体统计什么？
      - 每次修改都清空整个缓存可以吗？
    cues: [eager, lazy, lazily, counter, 惰性, 计数]

visible_tests:
  - |
    sheet = Sheet()
    for name, content in {"A1": 1200, "A2": 300, "B1": "=SUM(A1:A3)", "C1": "=B1/12"}.items():
        sheet.set(name, content)
    before = sheet.get("C1")
    sheet.set("A3", 900)
    [before, sheet.get("C1")]
  - |
    sheet = Sheet()
    for name, content in {"A1": 5, "A2": 7, "B1": "=A1*2", "B2": "=A2*2", "C1": "=B1+B2"}.items():
        sheet.set(name, content)
    before = sheet.get("C1")
    sheet.set("A2", 8)
    [before, sheet.get("C1"), sheet.evaluations]
  - |
    sheet = Sheet()
    for name, content in {"A1": 600, "B1": "=A1/A2", "C1": "=IFERROR(B1, 0)", "D1": "=C1+50"}.items():
        sheet.set(name, content)
    before = sheet.get("D1")
    sheet.set("B1", "=A1/4")
    [before, sheet.get("D1")]

interaction_protocol:
  max_turns: 16
