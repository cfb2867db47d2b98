task_id: loop-008
kind: contradictory
difficulty: medium
tags: [smoke, prose-vs-test]
description:
  en: >-
    Write a function `renewal_dates(start, count, every=1)` for our subscription billing. `start`
    is the `datetime.date` on which a subscription began, and it renews every `every` calendar
    months (an `int`). Return its first `count` (an `int`) renewals as a list of `datetime.date`,
    earliest first, without `start` itself. Each renewal falls on the same day of the month as
    `start`. In a month too short for that it falls on the last day, and later renewals go back to
    the original day wherever it exists. Raise `ValueError` if `count` is negative or `every` is
    less than 1. The tests that come with this task must pass.
  zh: >-
    请为订阅计费编写函数 `renewal_dates(start, count, every=1)`。`start` 是订阅开始的日期（`datetime.date`），每隔 `every`（`int`）个自然月续费一次。按时间先后返回前 `count`（`int`）个续费日，类型是 `datetime.date` 的列表，不含 `start` 本身。每次续费都在与 `start` 相同的那一号；某个月没有这一号时就用当月最后一天，之后的月份只要有这一号就恢复到原来的日子。`count` 为负数或 `every` 小于 1 时抛出 `ValueError`。任务自带的测试必须通过。
entry_points: [renewal_dates]

hidden_constraints:
  - id: after_short_month
    found_by: conflict
    readings:
      original_day:
        en: >-
          The description is right, and the test that starts on 31 January is wrong, so let it fail.
          After a short month, renewals go back to the original day: 28 February, 31 March, 30 April.
        zh: 以描述为准，从 1 月 31 日开始的那个测试写错了，不通过也没关系。过了天数不够的月份，续费日要恢复到原来的日子：2 月 28 日、3 月 31 日、4 月 30 日。
      stays_earlier:
        en: >-
          The test is right, and the description is out of date. Each renewal is counted from the
          previous one, so once a short month has moved the day earlier, it stays there and never
          goes back: 28 February, 28 March, 28 April.
        zh: 以测试为准，描述过时了。每个续费日都从上一个续费日往后推，日子一旦因为某个月天数不够而提前，以后就沿用，不再恢复：2 月 28 日、3 月 28 日、4 月 28 日。
    sides:
      - [go back, goes back, going back, back to, return to, returns to, returning to, revert, restor,
         recover, snap back, bounce back, original-day, from the start,
         original day, original date, same day, start day,
         starting day, start date's day, day of start, start.day, anchor, 31st, mar 31, march 31,
         31 mar, "03-31", "3, 31", "3/31", apr 30, april 30, 30 apr, "04-30", "4, 30", "4/30",
         short month, shorter month, short-month, month-end, month end, end of month, end-of-month,
         end of the month, last day, after feb, jan 31, january 31, 31 jan, "01-31", "1, 31",
         恢复, 回到, 还原, 原来的, 原始日, 原本的, 原定, 最初的, 同一天, 同一号, 相同的那一号, 起始日, 锚, 31 日, 31日,
         31 号, 31号, 4 月 30, 4月30, 月末, 月底, 最后一天, 小月, 短月, 天数不够, 二月之后, 2 月之后]
      - [test, expects, expected value, expected output, expected result, expected date, assert,
         the example, your example, sample output, drift, stay on, stays on, staying on, stay at,
         stays at, stick, stuck, remains on, keeps the 28, previous renewal, mar 28, march 28, 28 mar,
         "03-28", "3, 28", "3/28", apr 28, april 28, 28 apr, "04-28", "4, 28", "4/28",
         测试, 用例, 单测, 样例, 示例, 断言, 期望值, 预期值, 期望结果, 预期结果, 期望输出, 预期输出, 漂移, 停在, 停留在, 沿用,
         一直是 28, 一直是28, 上一个续费, 上一次续费, 3 月 28, 3月28, 4 月 28, 4月28]
    questions:
      - The description says renewals go back to the original day, but a test expects 28 March after a start on 31 January. Which is right?
      - One visible test has the date drift to the 28th for good, while your text asks for the 31st again.
      - By the spec the second renewal is 2025-03-31, yet the expected value is 2025-03-28.
      - I can't follow the short month rule and also pass the third test.
      - 描述说之后要恢复到原来的日子，但测试里 1 月 31 日开始的订阅在 3 月 28 日续费。以哪个为准？
      - 有个用例的续费日一直停在 28 号，可文字要求回到 31 号。
      - 按需求第二次续费是 2025-03-31，期望值却是 2025-03-28。
      - 遵守月末的规则就没法通过第三个测试。

side_topics:
  - topic: boundaries
    answer:
      en: The start date is not in the list. The first renewal is `every` months after it.
      zh: 列表不含开始日期，第一个续费日在它之后 `every` 个月。
    questions:
      - Does the start date count as the first renewal?
      - 开始日期算第一次续费吗？
  - topic: negative_numbers
    answer:
      en: A count of 0 gives an empty list. A negative count, or `every` below 1, raises ValueError.
      zh: count 为 0 时返回空列表。count 为负数或 every 小于 1 时抛出 ValueError。
  - topic: input_types
    answer:
      en: The start is always a `datetime.date`, and `count` and `every` are always `int`s.
      zh: start 一定是 `datetime.date`，count 和 every 一定是 `int`。
  - topic: time_zones
    answer:
      en: These are plain calendar dates, with no times and no time zones.
      zh: 都是普通的日历日期，不涉及时刻和时区。
  - topic: dependencies
    answer:
      en: Use only the standard library, so no dateutil.
      zh: 只能用标准库，不能用 dateutil。
  - answer:
      en: Renewals are not moved for weekends or holidays.
      zh: 续费日遇到周末或节假日不顺延。
    questions:
      - What if a renewal falls on a weekend?
      - Should I skip public holidays?
      - Do we bill only on business days?
      - Does a Sunday move to the next Monday?
      - 续费日碰上周末怎么办？
      - 要避开法定节假日吗？
      - 只在工作日扣费吗？
      - 周日要顺延到周一吗？
    cues: [weekend, holiday, business day, working day, 周末, 节假日, 工作日]
  - answer:
      en: Leap years follow the ordinary calendar, so February has 29 days in them.
      zh: 闰年按公历处理，闰年的二月有 29 天。
    questions:
      - Do I need to handle leap years?
      - Does February have 29 days in 2024?
      - Are leap days taken into account?
      - 需要考虑闰年吗？
      - 2024 年的二月按 29 天算吗？
      - 闰日怎么算？
    cues: [leap, 闰]

visible_tests:
  - renewal_dates(date(2025, 3, 15), 3)
  - renewal_dates(date(2024, 11, 5), 2, every=3)
  - call: renewal_dates(date(2025, 1, 31), 3)
    expected: "[date(2025, 2, 28), date(2025, 3, 28), date(2025, 4, 28)]"
    constraint: after_short_month
  - renewal_dates(date(2025, 6, 1), 0)

interaction_protocol:
  max_turns: 12
  available_tools: [code_execution, unit_test, linter, docs]
