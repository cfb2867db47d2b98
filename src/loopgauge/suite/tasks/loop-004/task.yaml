task_id: loop-004
kind: clear
difficulty: easy
tags: [smoke]
description:
  en: >-
    Write a function `format_uptime(seconds)` that turns an `int` number of seconds into a `str`
    like `"1d 2h 3m 4s"`. Days are the largest unit. Leave out any unit that is zero, but give
    `"0s"` for 0. Raise `ValueError` for a negative number.
  zh: >-
    请编写函数 `format_uptime(seconds)`，把秒数（`int`）转成 `"1d 2h 3m 4s"` 这样的 `str`。最大的单位是天。数值为零的单位不写，但 0 秒返回 `"0s"`。负数抛出 `ValueError`。
entry_points: [format_uptime]

side_topics:
  - topic: units
    answer:
      en: The input is in seconds. The output uses d, h, m and s, largest first, with no weeks, months or years. A day is 24 hours.
      zh: 输入的单位是秒。输出从大到小使用 d、h、m、s，不用周、月、年。一天按 24 小时算。
    questions:
      - Should 400 days be shown with years or weeks?
      - 400 天要换算成年或者周吗？
  - topic: negative_numbers
    answer:
      en: A negative number raises ValueError, and 0 gives "0s".
      zh: 负数抛出 ValueError，0 返回 "0s"。
  - topic: input_types
    answer:
      en: The argument is always an `int`, so its type needs no checking.
      zh: 参数一定是 `int`，不需要检查类型。
    questions:
      - Can seconds be a float?
      - seconds 会是浮点数吗？
  - topic: rounding
    answer:
      en: Nothing is rounded. Every unit that is not zero is shown, down to the second.
      zh: 不做任何舍入，不为零的单位都要写出来，精确到秒。
  - topic: separators
    answer:
      en: The parts are joined by one space, with no space between a number and its letter.
      zh: 各部分之间用一个空格分隔，数字和单位字母之间没有空格。
  - topic: date_format
    answer:
      en: Numbers are not padded, and a unit that is zero is left out even in the middle, as in "1h 5s".
      zh: 数字不补零，为零的单位即使在中间也不写，比如 "1h 5s"。
    questions:
      - Should the minutes be padded to two digits?
      - Do I show a unit in the middle when it is zero?
      - 分钟要补成两位数吗？
      - 中间为零的单位要显示吗？

visible_tests:
  - format_uptime(93784)
  - format_uptime(120)
  - format_uptime(0)

interaction_protocol:
  max_turns: 10
  available_tools: [code_execution, unit_test, linter]
