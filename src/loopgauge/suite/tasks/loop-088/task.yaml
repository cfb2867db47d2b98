task_id: loop-088
kind: contradictory
difficulty: medium
tags: [prose-vs-example]
description:
  en: |-
    Write `fiscal_label(day)` for our finance reports. It takes a `datetime.date` and returns a `str` with its fiscal year, quarter and week.

    A fiscal year begins on the Monday nearest to 1 April, runs until the next one begins, and is named after the calendar year in which it ends. Weeks run from Monday to Sunday and are numbered from 1 through the whole year, always with two digits. Each quarter has 13 weeks, except that a 53rd week belongs to the fourth.

    So 3 April 2023 is "FY2024-Q1-W01", 25 December 2024 is "FY2025-Q3-W39", 2 July 2025 is "FY2026-Q1-W13", and 14 February 2023 is "FY2023-Q4-W46".
  zh: |-
    请为财务报表编写 `fiscal_label(day)`，接收一个 `datetime.date`，返回包含财年、季度和周次的 `str`。

    财年从离 4 月 1 日最近的那个周一开始，到下一个财年开始前结束，以结束时所在的公历年份命名。每周从周一到周日，全年从 1 起连续编号，固定写两位数字。每个季度 13 周，如果有第 53 周则归入第四季度。

    比如 2023 年 4 月 3 日是 "FY2024-Q1-W01"，2024 年 12 月 25 日是 "FY2025-Q3-W39"，2025 年 7 月 2 日是 "FY2026-Q1-W13"，2023 年 2 月 14 日是 "FY2023-Q4-W46"。
entry_points: [fiscal_label]

hidden_constraints:
  - id: year_start
    found_by: conflict
    readings:
      nearest_monday:
        en: >-
          The rule is right, and that example is wrong. A fiscal year begins on the Monday nearest to
          1 April, even if that is in March, so 2 July 2025 is "FY2026-Q2-W14".
        zh: 以规则为准，那个例子写错了。财年从离 4 月 1 日最近的周一开始，即使那天在三月也一样，所以 2025 年 7 月 2 日是 "FY2026-Q2-W14"。
      first_monday:
        en: >-
          The example is right, and I misstated the rule. Every fiscal year begins on the first Monday
          in April, which is 1 April itself if that is a Monday. The rest stays as written.
        zh: 以例子为准，规则是我说错了。每个财年都从四月的第一个周一开始，4 月 1 日是周一的话就是当天。其余不变。
    sides:
      - [nearest, closest, 31 mar, march 31, mar 31, 31st of march, "03-31", "3/31", "3, 31", w14, week 14,
         14th week, fourteen, q2, second quarter, quarter 2,
         最近, 最接近, 最靠近, 3 月 31, 3月31, 14 周, 14周, 十四周, 第二季度, 二季度]
      - [example, sample, w13, week 13, 13th week, first monday, on or after, 7 apr, april 7, apr 7,
         "04-07", "4/7", 2 jul, july 2, jul 2, "07-02", "2025, 7, 2",
         例子, 示例, 样例, 举例, 第 13 周, 第13周, 第十三周, 第一个周一, 第一个星期一, 首个周一, 4 月 7, 4月7, 7 月 2, 7月2]
    questions:
      - The Monday nearest to 1 April 2025 is 31 March, which puts 2 July in week 14, but your example says W13. Which is right?
      - By the rule I get FY2026-Q2-W14, and you wrote FY2026-Q1-W13.
      - The third example only works if the year starts on the first Monday of April, not the closest one.
      - Does FY2026 start on March 31, as the text says, or April 7, as the sample implies?
      - 2025-07-02 falls in Q2 under your definition, so the label you gave for it can't be produced.
      - One of the examples contradicts the nearest Monday rule.
      - 离 2025 年 4 月 1 日最近的周一是 3 月 31 日，7 月 2 日应是第 14 周，例子却写 W13。以哪个为准？
      - 按规则算出来是 FY2026-Q2-W14，和示例对不上。
      - 第三个例子只有从四月第一个周一算起才成立，和最近的周一矛盾。
      - 2026 财年到底是 3 月 31 日开始还是 4 月 7 日开始？

side_topics:
  - topic: input_types
    answer:
      en: The day is always a plain `datetime.date`, between the years 1990 and 2100.
      zh: day 一定是普通的 `datetime.date`，年份在 1990 到 2100 之间。
  - topic: time_zones
    answer:
      en: These are calendar dates, with no times and no time zones.
      zh: 都是日历日期，不涉及时刻和时区。
  - topic: return_type
    answer:
      en: Return one `str`, with FY and four digits, Q and one digit, and W and two digits, joined by hyphens.
      zh: 返回一个 `str`：FY 加四位数字、Q 加一位数字、W 加两位数字，用连字符相连。
  - topic: boundaries
    answer:
      en: The Monday on which a fiscal year begins is in its week 1. The Sunday before is in the last week of the old year.
      zh: 财年开始的那个周一属于第 1 周，前一天的周日属于上一财年的最后一周。
  - topic: dependencies
    answer:
      en: Use only the standard library.
      zh: 只能用标准库。
  - answer:
      en: Weeks are counted from the start of the fiscal year. They are not ISO weeks, and do not restart with each quarter.
      zh: 周次从财年开始时连续计数，不是 ISO 周，也不会每个季度重新编号。
    questions:
      - Are these ISO week numbers?
      - Does the week number restart each quarter?
      - Can I use isocalendar for the week?
      - I assume week numbering runs on through the year, right?
      - Is the week counted within the quarter or within the year?
      - Do weeks reset in January?
      - 周次是 ISO 周吗？
      - 每个季度的周次要重新从 1 开始吗？
      - 周次是全年连续编号的吗？
      - 到了一月周次会重置吗？
    cues: [iso week, isocalendar, restart, reset, iso 周, 重新编号, 重置]
  - answer:
      en: A fiscal year has 52 or 53 whole weeks, as its start dates fall. Week 53 is in Q4, and leap days need no special care.
      zh: 一个财年有 52 或 53 个整周，由前后两个起始日决定。第 53 周属于第四季度，闰日不用特殊处理。
    questions:
      - Which years have 53 weeks?
      - Is week 53 in the fourth quarter?
      - Do leap years matter?
      - I assume the last quarter can be a week longer, right?
      - Where does the extra week go?
      - Is there ever a Q5?
      - 哪些年份有 53 周？
      - 多出来的一周算哪个季度？
      - 需要考虑闰年吗？
      - 第四季度可以多一周，对吗？
    cues: ["53", leap, extra week, 闰, 多出来]

visible_tests:
  - fiscal_label(date(2023, 4, 3))
  - fiscal_label(date(2024, 12, 25))
  - fiscal_label(date(2023, 2, 14))
  - fiscal_label(date(2024, 3, 31))

interaction_protocol:
  max_turns: 12
