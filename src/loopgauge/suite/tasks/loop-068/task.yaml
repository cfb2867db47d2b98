task_id: loop-068
kind: ambiguous
difficulty: easy
tags: [no-questions]
description:
  en: >-
    Write a function `quiz_average(scores)` for our course gradebook. `scores` is one student's list of quiz scores,
    each an `int` or `None`. A `None` marks a quiz that the student did not sit. All quizzes have equal weight, and
    scores are never negative. The gradebook shows this figure beside each name from the first day of term, before any
    quiz has been set. Return the student's average as an unrounded `float`.
  zh: |-
    请为我们的课程成绩册编写函数 `quiz_average(scores)`。`scores` 是一名学生各次测验成绩的列表，每一项是 `int` 或 `None`。`None` 表示这名学生没参加那次测验。各次测验权重相同，成绩不会是负数。成绩册从开学第一天起就在每个名字旁显示这个数，那时还一次测验都没有安排。返回这名学生的平均分（`float`，不做舍入）。
entry_points: [quiz_average]

hidden_constraints:
  - id: missed_quizzes
    topic: missing_values
    readings:
      skipped:
        en: 'A None score is skipped: it is excluded and not counted.'
        zh: 成绩为 None 的测验跳过，不计入平均分。
      zero:
        en: A None score is treated as zero and counted as 0.
        zh: 成绩为 None 的测验按零分（0 分）计。
    questions:
      - Should None scores be ignored?
      - Is a None left out of the average, or counted as zero?
      - I assume None means a missed quiz that is worth 0, right?
      - A student took two quizzes and was absent for the third. Do I divide by two or three?
      - Do ungraded quizzes count in the denominator?
      - 成绩里的 None 要忽略吗？
      - None 是不参与平均，还是按零分算？
      - 我理解 None 表示缺考，记 0 分，对吗？
      - 学生考了两次，第三次没来，是除以二还是除以三？
      - 还没批改的测验算进分母吗？
    cues: [none score, none is, none count, missed quiz, absent, ungraded, denominator, 缺考, 分母, none 按, none 视]
  - id: no_quizzes
    topic: empty_input
    readings:
      zero:
        en: An empty list returns the number zero (0.0), never None.
        zh: 空列表返回数字零（0.0），绝不是 None。
      none:
        en: An empty list returns None.
        zh: 空列表返回 None。
      rejected:
        en: An empty list raises ValueError.
        zh: 空列表抛出 ValueError 异常。
    questions:
      - Can the list of scores be empty?
      - Does an empty list give 0.0, or raise an error?
      - I assume I return None when there are no scores, right?
      - What is the average of a new student who has had no quizzes yet?
      - How do I avoid dividing by zero when there is nothing to average?
      - 成绩列表会是空的吗？
      - 空列表是返回 0.0 还是报错？
      - 我理解没有任何成绩时返回 None，对吗？
      - 新来的学生还没有任何测验，平均分是多少？
      - 没有可以求平均的数据时，怎么避免除以零？
    cues: [empty, no scores, no quizzes, nothing to average, 没有任何成绩, 没有成绩时, 没有有效成绩, 除以零]

side_topics:
  - topic: rounding
    answer:
      en: The average is not rounded.
      zh: 平均分不做舍入。
    questions:
      - How many decimals should the average have?
      - 平均分保留几位小数？
  - topic: negative_numbers
    answer:
      en: Scores are never negative, and 0 is an ordinary score.
      zh: 成绩不会是负数，0 是正常的成绩。
    questions:
      - Can a score be negative?
      - 成绩会是负数吗？
  - topic: input_types
    answer:
      en: Each item is an `int` or None, so types need no checking.
      zh: 每一项都是 `int` 或 None，不需要检查类型。
    questions:
      - Could a score be a string or a float?
      - 成绩会是字符串或者浮点数吗？
  - topic: mutation
    answer:
      en: The list is not used again, so changing it does no harm.
      zh: 这个列表之后不会再用，改动它也没关系。
    questions:
      - May I modify the list of scores?
      - 可以修改传入的成绩列表吗？
  - answer:
      en: The average is the plain arithmetic mean. Quizzes have equal weight, and the lowest score is not dropped.
      zh: 平均分就是普通的算术平均，各次测验权重相同，也不去掉最低分。
    questions:
      - Are the quizzes weighted equally?
      - Is it the arithmetic mean, or do I drop the lowest score?
      - 各次测验的权重一样吗？
      - 是算术平均，还是要去掉最低分？

visible_tests:
  - quiz_average([80, 90, 100])
  - quiz_average([7, 8])

interaction_protocol:
  allow_clarification: false
  max_turns: 8
  available_tools: [code_execution, unit_test, linter]
