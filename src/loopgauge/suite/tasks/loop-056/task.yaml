task_id: loop-056
kind: trap
difficulty: easy
tags: [dirty-input]
description:
  en: |
    We track replies to the summer party in a spreadsheet, with one row for each invitee, who types
    their own answer: `yes`, `no`, or something like `yes +2` if they are bringing guests. Write
    `head_count(column)`. It takes the answers column, selected whole and pasted as text (a str in which
    every cell ends with a newline), and returns a dict of three ints: `coming`, the number of people
    to cater for, guests included; `declined`, the invitees who said no; and `unknown`, the invitees
    who have left their cell blank or given no clear answer.
  zh: |
    我们用电子表格登记夏季聚会的回复，每位受邀人一行，由本人填写：`yes`、`no`，带同伴的话就写成 `yes +2` 之类。
    请编写 `head_count(column)`。它接收整列选中后粘贴出来的文本（str，每个单元格都以换行结尾），返回含三个 int 的字典：
    `coming` 是需要备餐的人数，含同伴；`declined` 是回复不来的受邀人数；`unknown` 是单元格留空或没有明确答复的受邀人数。
entry_points: [head_count]

hidden_constraints:
  - id: wording
    found_by: test
    topic: case
    readings:
      first_word:
        en: 'The first word decides, in any letter case and whatever punctuation or remark follows:
          yes, y or yep means coming, and no, n or nope means declined. Anything else is unknown.'
        zh: 以第一个词为准，不分大小写，也不管后面跟什么标点或附言：yes、y、yep 表示参加，no、n、nope 表示不来，其余都算未知。
    questions:
      - What kinds of answers do people actually type?
      - Do Y and YES count as yes?
      - Can an answer have a comment after it?
      - How should maybe be counted?
      - Y 和 YES 算参加吗？
      - 回复后面会有附言吗？
      - maybe 怎么算？
    cues: [maybe, synonym, comment, 附言, 同义]
  - id: guests
    found_by: test
    readings:
      plus_number:
        en: Guests are the number after `+` or `plus`, in digits or as a word, with any spacing. Other
          numbers in a remark are not guests, and someone who declines brings nobody.
        zh: 同伴人数是 `+` 或 `plus` 后面的数，可以是数字或英文单词，空格不限。附言里的其他数字不是同伴；不来的人也不带同伴。
    questions:
      - Are guests always written as +N?
      - Can people write plus one in words?
      - Is there ever a space after the plus?
      - What does no +1 mean for the count?
      - I assume any number in the cell is the guests, right?
      - How else do people mention guests?
      - 同伴一定写成 +N 吗？
      - 会有人写 plus one 吗？
      - 加号后面会有空格吗？
      - 单元格里的数字都是同伴人数吗？
    cues: [plus, guest, 同伴, 加号]
  - id: quoted_cells
    found_by: test
    readings:
      one_cell:
        en: A cell with line breaks in it is pasted between double quotes, with its own quotes doubled.
          It is one invitee's answer.
        zh: 内部有换行的单元格粘贴出来会包在双引号里，其中的引号写成两个。它只算一位受邀人的回复。
    questions:
      - Can a cell span several lines?
      - Are some cells wrapped in quotes?
      - Is each line exactly one invitee?
      - I assume splitting on newlines gives the cells, right?
      - What about line breaks inside a cell?
      - Does the paste use CSV-style quoting?
      - 一个单元格会占多行吗？
      - 单元格会被引号包起来吗？
      - 每行正好是一位受邀人吗？
      - 单元格内部的换行怎么处理？
    cues: [multi-line, multiline, quot, several lines, 多行, 引号]
  - id: heading
    found_by: test
    readings:
      skipped:
        en: The first cell may be the column's heading, which has the word RSVP in it. It is not an
          invitee.
        zh: 第一个单元格可能是列标题，其中含有 RSVP 这个词，它不算受邀人。
    questions:
      - Does the paste include the header row?
      - Is the first line a column title?
      - Should I skip the heading?
      - I assume there is no header, right?
      - How do I recognise the header cell?
      - Is the top cell an answer too?
      - 粘贴的内容包含表头吗？
      - 第一行是列标题吗？
      - 标题要跳过吗？
      - 怎么识别表头？
    cues: [header, heading, title, 表头, 标题]

side_topics:
  - answer:
      en: The visible tests hold all the answers that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的回答都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real answers?
      - Could I see some real answers, with the unusual cases?
      - 能给我看一些真实回答的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: empty_input
    answer:
      en: An empty text gives zero for all three counts.
      zh: 空文本的三个计数都是零。
  - topic: missing_values
    answer:
      en: A blank cell is an invitee who has not answered, even at the very end, and counts as unknown.
      zh: 空单元格是还没回复的受邀人，即使在最末尾也算未知。
  - topic: duplicates
    answer:
      en: Each cell is a different invitee, so equal answers all count.
      zh: 每个单元格都是不同的受邀人，相同的回复都要计入。
  - topic: whitespace
    answer:
      en: Spaces around an answer mean nothing, and a cell of only spaces is blank.
      zh: 回复前后的空格没有意义，只有空格的单元格算空。
  - topic: limits
    answer:
      en: There is no rule on how many guests are allowed, though nobody brings more than five.
      zh: 同伴人数没有限制，不过没有人带超过五个。
  - topic: return_type
    answer:
      en: Return a dict with exactly the keys coming, declined and unknown.
      zh: 返回字典，键正好是 coming、declined 和 unknown。

visible_tests:
  - head_count("yes\nno\nyes +2\n\nyes\n")
  - call: head_count("Y\nYES!\nyep, no nuts please\nNope\nnot sure yet\n")
    constraint: wording
  - call: head_count("yes plus one\nyes (+ 2)\nyes, arriving at 7\n")
    constraint: guests
  - call: head_count('yes\n"yes +1\nno dairy for her"\nno\n')
    constraint: quoted_cells
  - call: head_count("RSVP\nyes\nno\n")
    constraint: heading

interaction_protocol:
  max_turns: 12
