task_id: loop-039
kind: clear
difficulty: hard
tags: [large, library]
description:
  en: |-
    Write `render_table(rows, align, max_width, max_lines=99)`, returning a list of terminal lines. Cells and lines are markup strings of the installed module `inkspan`, which decides widths and where text can break. `rows` holds equally long lists of cells, header first. Cells hold zero or more single-spaced words.

    Join columns with `" | "`. Each starts as wide as its widest cell, and never goes below 1. While the table exceeds `max_width`, narrow by 1 the widest column (leftmost on ties) among those wider than their widest word; failing that, among those wider than their widest unbreakable piece; failing that, raise `ValueError`.

    Wrap cells greedily, dropping the space at each break. A word wider than its column starts a fresh line and is cut into the longest parts that fit; later words may join its last part. If a cell exceeds `max_lines` lines, keep that many and append `…` to the last, first dropping trailing pieces only until it fits.

    Pad cells' lines to the column's width by its letter in the string `align`: `l`, `r`, or `c` (odd space on the right). Shorter cells get blank lines below. Under the header row, put a line of `-` filling each column, joined by `"-+-"`.

    Text keeps its style, spaces included. Whatever you add is unstyled.
  zh: |-
    请编写 `render_table(rows, align, max_width, max_lines=99)`，返回终端里各行的列表。单元格和返回的行都是已安装模块 `inkspan` 的标记字符串，宽度以及文本可以在哪里断开都以它的规则为准。`rows` 是若干等长且非空的单元格列表，第一个是表头。单元格要么为空，要么是用单个空格分隔的单词。

    各列用 `" | "` 连接。每列的初始宽度等于其中最宽的单元格，且任何时候都不小于 1。只要表格宽度超过 `max_width`，就在比自己最宽的单词还宽的列中，把最宽的一列（并列取最左）缩窄 1。没有这样的列时，改在比自己最宽的不可拆片段还宽的列中继续；这样的列也没有时，抛出 `ValueError`。

    单元格按贪心方式折行，断行处的空格丢掉。比列还宽的单词另起一行，并切成放得下的最长的几段；后面的单词可以接在它的最后一段之后。单元格超过 `max_lines` 行时只保留这么多行，并在最后一行末尾加上 `…`；放不下就先从行尾逐个去掉片段，放得下即止。

    按字符串 `align` 里对应的字母，把单元格的每一行用空格补足列宽：`l`、`r` 或 `c`（多出的一个空格放右边）。较矮的单元格在下方补空行。表头下面加一行，每列是与列等宽的 `-`，用 `"-+-"` 连接。

    文本保持原有样式，空格也一样。你添加的内容都不带样式。
entry_points: [render_table]

hidden_constraints:
  - id: glyphs
    found_by: docs
    readings:
      whole:
        en: Icons such as :ok:, and letters with their accents, are never cut, and a no-break space does not part words.
        zh: 图标（如 `:ok:`）和带重音的字母不能切开，不换行空格也不分隔单词。
    questions:
      - Can an icon be cut in two?
      - 图标可以被切开吗？
    cues: [icon, no-break, nbsp, 图标, 不换行空格]
  - id: keys
    found_by: docs
    readings:
      unbroken:
        en: A key span is one unbreakable piece, even if it has spaces in it.
        zh: key 样式的片段不可拆开，即使里面有空格。
    questions:
      - Can a line break inside a key span?
      - key 样式的片段中间可以断行吗？
    cues: [keycap, key span, 按键]
  - id: links
    found_by: docs
    readings:
      arrow_per_line:
        en: A link takes one more column on each line that it is on, so a line is measured as a whole and not piece by piece.
        zh: 链接在它出现的每一行都多占一列，所以要整行测量宽度，不能逐段相加。
    questions:
      - How wide is a link that wraps?
      - 折行的链接宽度怎么算？
    cues: [link, arrow, 链接, 箭头]

side_topics:
  - topic: whitespace
    answer:
      en: Cells have no leading, trailing or doubled spaces, tabs or newlines. The last column is padded too, so keep trailing spaces in the lines.
      zh: 单元格里没有首尾空格、连续空格、制表符或换行。最后一列同样要补齐，所以行尾的空格要保留。
  - topic: empty_input
    answer:
      en: There is always a header with at least one column, and it gets its rule even with no other rows. A row of empty cells takes one line.
      zh: 一定有表头且至少一列；即使没有别的行，表头下面也要有分隔线。全是空单元格的行占一行。
  - topic: invalid_input
    answer:
      en: The markup is always well formed, `align` has one letter for each column, and `max_lines` is at least 1.
      zh: 标记的格式一定正确，`align` 里每列正好一个字母，`max_lines` 至少是 1。
  - topic: ties
    answer:
      en: Of equally wide columns that can be narrowed, the leftmost is narrowed first.
      zh: 可以缩窄的列一样宽时，先缩最左边的。
  - topic: return_type
    answer:
      en: Return a list of markup strings without newlines. Any markup that parses to the same styled text is fine.
      zh: 返回标记字符串的列表，不带换行符。只要解析出来的带样式文本相同，标记怎么写都可以。
  - topic: unicode
    answer:
      en: Cells can hold any script, and `inkspan` knows how wide it is.
      zh: 单元格里可能有任何文字，宽度以 `inkspan` 为准。
  - answer:
      en: A cut word gets no hyphen, and a column is not tightened or widened again after wrapping.
      zh: 切开的单词不加连字符；折行之后也不再收紧或放宽列宽。
    questions:
      - Should I add a hyphen when I cut a word?
      - Do I shrink a column to fit its wrapped lines afterwards?
      - 切开单词时要加连字符吗？
      - 折行之后要重新调整列宽吗？

visible_tests:
  - 'render_table([["Job", "Runs"], ["backup", "12"]], "lr", 40)'
  - 'render_table([["Job", "Note"], ["backup", "disk is <red:nearly full> again"]], "lc", 22)'
  - 'render_table([["Id", "Host"], ["7", "<bold:warehouse> two"]], "rl", 11)'
  - 'render_table([["Note"], ["ran out of disk space again"]], "l", 10, 2)'

interaction_protocol:
  max_turns: 16
