task_id: loop-058
kind: clear
difficulty: easy
description:
  en: |-
    Write `reaction_line(reactions, viewer_id)`, which returns the caption under a post. `reactions` lists `(user_id, name)` tuples, oldest first. Each user counts once, with the position and name of their latest entry. Show people newest first, except that the viewer, if they reacted, leads as `You`.

    The forms are `Ana reacted`, `Ana and Ben reacted`, `Ana, Ben and Cy reacted` and, for four people or more, two names and a count: `Ana, Ben and 3 others reacted`. Nobody gives `""`.
  zh: |-
    请编写 `reaction_line(reactions, viewer_id)`，返回帖子下方的那行提示文字。`reactions` 是 `(user_id, name)` 元组的列表，按时间从早到晚排列。每个用户只算一次，位置和名字都以他最后一条记录为准。显示时最新的排在前面；但如果当前查看者也在其中，就把他放在最前面，显示为 `You`。

    格式为 `Ana reacted`、`Ana and Ben reacted`、`Ana, Ben and Cy reacted`；四人及以上时显示两个名字加其余人数：`Ana, Ben and 3 others reacted`。没有人时返回 `""`。
entry_points: [reaction_line]

side_topics:
  - topic: duplicates
    answer:
      en: A user id that appears several times counts once, at its latest entry. Different users with the same name are different people.
      zh: 同一个用户 id 出现多次只算一次，以最后一条为准。同名的不同用户算不同的人。
  - topic: empty_input
    answer:
      en: With no reactions, return the empty string.
      zh: 没有任何回应时返回空字符串。
  - topic: order
    answer:
      en: The viewer comes first, and then the others, newest first.
      zh: 查看者排最前，其余的人按从新到旧排列。
  - topic: input_types
    answer:
      en: User ids are ints, and names are non-empty strs. `viewer_id` is an int, or None for a visitor who is not signed in.
      zh: 用户 id 是 int，名字是非空的 str。`viewer_id` 是 int，未登录的访客则为 None。
  - topic: punctuation
    answer:
      en: There is no comma before "and", and no full stop. Names are shown exactly as given.
      zh: “and” 前面不加逗号，句末不加句号。名字原样显示。
  - topic: not_found
    answer:
      en: If the viewer has not reacted, the line has no "You".
      zh: 查看者没有回应过时，这行文字里就没有 “You”。
  - answer:
      en: '"You" takes one of the places for a name, as in `You, Ana and 2 others reacted`. Three people are all named, so "1 other" never appears.'
      zh: “You” 占一个名字的位置，例如 `You, Ana and 2 others reacted`。三个人时全部列出，所以不会出现 “1 other”。
    questions:
      - Does You count as one of the two names?
      - Is the viewer included in the number of others?
      - Should it say 1 other or 1 others?
      - I assume You takes up a name slot, right?
      - With four people including the viewer, how many names are shown?
      - Do I need a singular form for others?
      - You 算两个名字中的一个吗？
      - others 的人数包含查看者吗？
      - 只剩一个人时要写 1 other 吗？
      - 包括查看者在内共四人时显示几个名字？
    cues: [1 other, singular, plural, name slot, two names, 单数, 复数, 两个名字]

visible_tests:
  - reaction_line([(1, "Ana")], 9)
  - reaction_line([(1, "Ana"), (2, "Ben"), (3, "Cy")], 2)
  - reaction_line([(1, "Eli"), (2, "Dee"), (3, "Cy"), (4, "Ben"), (5, "Ana")], 9)

interaction_protocol:
  max_turns: 12
