task_id: loop-003
kind: trap
difficulty: medium
tags: [smoke, repair]
description:
  en: |
    Our payroll report crashes on some timesheets. Please fix the code.

    `weekly_report(lines)` takes a list of strings such as `"2024-03-05,ana,7:30"`: a date, a name,
    and the time worked in hours and minutes. It returns a list of tuples
    `(monday, name, regular, overtime)`, one for each person and each week in which they have an
    entry, sorted by `monday` and then by `name`. A week runs from Monday to Sunday, and `monday` is
    its first day as a `"YYYY-MM-DD"` string. `regular` and `overtime` are minutes, as ints: a
    person's first 40 hours in a week are regular, and the rest is overtime.
  zh: |
    我们的工资报表在处理某些工时记录时会崩溃，请修复代码。

    `weekly_report(lines)` 接收一个字符串列表，每项形如 `"2024-03-05,ana,7:30"`，依次是日期、姓名和工作时长（时:分）。
    它返回由元组 `(monday, name, regular, overtime)` 组成的列表：每个人在有记录的每一周各占一项，先按 `monday`、再按 `name` 排序。
    一周从周一到周日，`monday` 是该周的第一天，为 `"YYYY-MM-DD"` 格式的字符串。
    `regular` 和 `overtime` 是分钟数（int）：每人每周的前 40 小时是正常工时，其余是加班。
entry_points: [weekly_report]

fault:
  lines: [14]
  categories: [logic, value]
  cause:
    en: >-
      The pay period pairs the calendar year with the ISO week number. Around New Year a day's ISO
      week belongs to another year, so the ISO year must be used.
    zh: 工资周期把日历年和 ISO 周数配在了一起。跨年前后，某一天的 ISO 周属于另一年，所以应该用 ISO 年。
  rewordings:
    - >-
      pay_period combines day.year with the ISO week. The first days of January can fall in week 52
      or 53 of the previous ISO year, and late December in week 1 of the next, so the pair is
      inconsistent.
    - >-
      The year should come from isocalendar() as well. Mixing the Gregorian year with an ISO week
      asks for week 53 of 2027 when the date belongs to 2026.
    - >-
      At the year boundary the week-numbering year differs from the calendar year, and the key uses
      the wrong one: isocalendar().year is needed instead of day.year.
    - >-
      A week that straddles New Year is filed under the date's own year rather than the year that
      the week belongs to, a mismatch between two calendars.
    - >-
      Jan 2 2027 is in week 53 of 2026, but pay_period labels it with 2027. It has to take both
      parts from isocalendar().
    - the calendar year is paired with the ISO week number
    - >-
      The key mixes two numbering systems: the year comes from the date itself while the week comes
      from the ISO calendar.
    - >-
      Root cause: around New Year the ISO week can belong to the neighbouring year. (2027, 53)
      doesn't exist; the date is really 2026-W53.
    - Grouping key should be (iso.year, iso.week).
    - >-
      The crash in report_row is just the symptom. pay_period builds its key from the date's normal
      year plus its ISO week, and for 2 Jan 2027 that's (2027, 53), a week that doesn't exist. I'll
      take the year from isocalendar() too.
    - >-
      Week 53 here is 2026's last week, but we attach 2027 to it. Use the year that goes with the
      week.
    - >-
      Looking at the traceback, fromisocalendar(2027, 53, 1) fails. That isn't report_row's fault
      though. Saturday 2 January 2027 is part of ISO week 53 of 2026, and pay_period takes the week
      from the ISO calendar but the year from day.year. I'll return the ISO year as well, which
      also fixes the last days of December.
    - "wrong year for the ISO week: should use isocalendar().year"
    - pay_period 用 day.year 搭配 ISO 周号，而一月初的日期可能属于上一年的第 52 或 53 周，应改用 isocalendar().year。
    - 公历年份（自然年）与 ISO 周所属的年份在年末年初不一致，两套历法混用，得到了不存在的 2027 年第 53 周。
    - pay_period 返回的年份是 day.year，而周数来自 isocalendar，年初年末两者对不上。
    - 1 月 2 日属于 2026 年的第 53 个 ISO 周，但代码取的是日期本身的年份。
    - 跨年那一周，ISO 周所在的年和日期的年份不是同一个，分组键因此错了。
    - 年份取错了：周号是 ISO 的，年份却是普通年份。
    - >-
      `pay_period` pairs the calendar year with the ISO week number. 2 January 2027 is in week 53
      of ISO year 2026, so we end up asking for week 53 of 2027, which doesn't exist. Both parts
      should come from `isocalendar()`.
    - >-
      Calendar year is paired with the ISO week; 2027-01-02 is 2026-W53 but becomes the nonexistent
      2027-W53. Take both from isocalendar().
    - >-
      Classic: day.year where it needs the ISO year.
    - day.year used instead of the ISO year
    - >-
      The traceback points at fromisocalendar, but that call is fine; it is being handed a bad key.
      Around New Year a date can belong to a week that is counted under the neighbouring year, and
      we label that week with the year printed on the date. Sometimes that crashes, and in other
      years it would quietly put the hours almost twelve months away.
    - >-
      Near New Year a date's week can belong to the neighbouring year, yet the key labels it with
      the date's own year, giving an invalid or far-off week.
    - >-
      Let me check Ben's entry by hand. Saturday 2027-01-02, Monday of that week is 2026-12-28,
      isocalendar gives (2026, 53, 6). We keep the 53 but throw away the 2026 and substitute 2027.
      That's the mismatch.
    - >-
      isocalendar gives (2026, 53) for Ben's date; the code keeps the 53 and substitutes 2027 for
      the year.
    - >-
      The period key mixes two calendars: Gregorian for the year, ISO for the week. I'll return
      `day.isocalendar()[:2]`.
    - Period key mixes a Gregorian year with an ISO week number.
    - >-
      I found the cause of the crash. Line 14 takes the year from `day.year`, while `report_row`
      interprets it as an ISO week-numbering year. The two differ for a few days in late December
      and early January.
    - >-
      pay_period returns day.year but report_row reads it as an ISO week-numbering year; they
      differ in late December and early January.
    - >-
      问题在 pay_period：年份取的是自然年，周数却是 ISO 周。2027-01-02 属于 2026 年第 53 周，拼成 (2027, 53) 就不合法了，年份也得从
      isocalendar() 取。
    - 自然年和 ISO 周数混用，跨年时得到不存在的 (2027, 53)，年份应取 isocalendar().year
    - >-
      So the tuple is half Gregorian, half ISO. For the first days of January those disagree about
      which year it is.
    - Year and week come from different calendars.
    - 1 January's week can be last year's, and we stamp it with this year.
    - week of the previous year is labelled with the current year
    - 分组键里的年取自日期，周取自 ISO 历，跨年时拼出了不存在的周。
    - 年和周口径不一致
    - >-
      Ben worked on 2 January 2027, which ISO counts as the tail of 2026. Our key says 2027, and
      that year has no 53rd week.
    - (2027, 53) is formed where the ISO pair is (2026, 53).
    - ISO weeks come with a year of their own, and it is not always day.year.
    - The week's own ISO year is ignored.
    - >-
      30 December 2024 would go wrong silently: week 1, tagged 2024 when it is really 2025's, so it
      lands twelve months early.
    - Dates at the turn of the year get the civil year with another year's week.
    - >-
      The two halves of the period disagree. Only the week is read from isocalendar(); the other is
      the plain date attribute.
    - pay_period takes only the week from isocalendar(), not the year.
    - 元旦前后几天的周号属于相邻的年度，键里却写着当天的公历年。
    - 用了公历年而非 ISO 周年
    - 2027-01-02 其实是 2026 年第 53 周，代码拼成了 2027 年第 53 周，反算周一时就报错。
    - 年份来源与周号来源不匹配
    - >-
      The traceback points at report_row, but the bad value is born in pay_period: it takes the
      ordinary year and the ISO week, and on 2 January those refer to different years.
    - Ordinary year combined with ISO week yields an invalid period at New Year.
    - Needs the ISO year, not `day.year`.
    - calendar year instead of ISO year
    - >-
      Weeks that span December and January belong to one year only, and for half their days it
      isn't the one on the calendar.
    - A year-spanning week is assigned to the wrong year for some of its days.
    - 年份和周数不是同一套历法，2027 年并没有第 53 周。
    - 日历年搭配 ISO 周
    - >-
      ISO week 53 on 2 January belongs to the old year. pay_period glues it to `day.year`, the new
      one, and fromisocalendar rightly refuses.
    - Old year's week 53 is combined with the new calendar year.
    - I should take both values from `isocalendar()`; right now only the week comes from there.
    - Year isn't taken from isocalendar().
    - The period's year is the date's year, which isn't the week-numbering year around 1 January.
    - period year isn't the week-numbering year
    - 一月初的日子属于去年的最后一周，年份却用了今年。
    - 周属于上一年而年份取了当年
    - >-
      For 2 January 2027 isocalendar says 2026-W53, but we return `day.year` with that week, and
      2027-W53 doesn't exist.
    - day.year is paired with an ISO week from the previous year.
    - Two calendars are mixed in one key. It needs the ISO year to go with the ISO week.
    - ISO week with non-ISO year
    - >-
      Around New Year, the year a week belongs to differs from the year of the date, and the code
      uses the latter.
    - Uses the date's year, not the week's year.
    - 周号取的是 ISO 的，年份却是自然年，跨年时就对不上。
    - 自然年与 ISO 周不匹配
  wrong_causes:
    - en: "Week numbers are off by one: they count from zero, or start on Sunday instead of Monday."
      zh: 周数差了一：它从零开始计数，或者一周从周日而不是周一开始。
    - en: Week 53 is never valid, so the week has to be clamped to 52 or the error caught.
      zh: 第 53 周永远不合法，所以要把周数限制在 52，或者捕获这个异常。
    - en: The date string or the duration is parsed wrongly, as with leap days or stray spaces.
      zh: 日期字符串或时长解析错了，比如闰日或多余的空格。
    - en: The tuple is in the wrong order, so the year and the week are swapped when it is unpacked.
      zh: 元组的顺序反了，解包时年份和周数互换了。
    - >-
      isocalendar() returns a plain tuple with no week attribute, or the wrong element is read as
      the weekday.
    - >-
      The period key is a string or leaves out the month, so different weeks collide or sort
      wrongly.
    - A time zone shift moves Sunday entries into the following week.
    - fromisocalendar 的星期参数不对，或者时区导致日期偏移，闰年多出一天。
    - isocalendar().week is 1-based whereas fromisocalendar expects a 0-based week.
    - 2027 has only 52 ISO weeks, so the week must be capped before calling fromisocalendar.
    - fromisocalendar is given weekday 1, which is Sunday in ISO numbering.
    - date.fromisocalendar doesn't support week 53 in this Python version.
    - The ISO week is computed in UTC while the dates are local, so days slip into the next week.
    - The year and week are returned in the wrong order for fromisocalendar.
    - >-
      report_row unpacks the period and passes day 1, but for the last week of a year Monday can be
      in December, which fromisocalendar refuses.
    - >-
      isocalendar().week returns 53 for dates in a leap year's last days and the code never
      normalises it to week 1.
    - "It raises ValueError: Invalid week: 53 for the third test."
    - 周数超出范围，需要对 52 取模。
    - >-
      isocalendar().week counts from 1 while fromisocalendar expects a zero-based week, so the last
      week of the year overflows to 53.
    - >-
      day.isocalendar() starts its weeks on Sunday, so a Saturday entry is pushed into an extra
      week that the Monday-based report doesn't have.
    - A year has only 52 pay periods; pay_period needs to wrap the week modulo 52.
    - 没有考虑闰年，闰年多出的一天让之后的周数整体加一，所以才出现第 53 周。
    - >-
      ValueError: Invalid week: 53 is raised for the third timesheet.
    - date.fromisocalendar is given the week before the year, so 53 is validated as a year.
    - Ben's entry falls on a Saturday, and weekend days have no ISO week.
    - isocalendar() is called on a string, since the date was never parsed.
    - The ISO week rolls over on Sunday, so Saturday hours spill into a week that hasn't begun.
    - 2027 is not a leap year, and the week count assumes 366 days.
    - >-
      day.year is the ISO year already; it is the week attribute that is a plain count of days
      since 1 January.
    - The period is sorted as text, so week 53 comes before week 6.
    - isocalendar().week returns the weekday for dates in January.
    - 周数从 1 开始而 fromisocalendar 从 0 开始，最后一周就溢出了。
    - 返回的元组把周放在了年的位置上，参数传反。
    - 周六被算进了下一周，一周的起始日不对。
    - The week should be computed from the Monday, since isocalendar rounds Saturdays up.
    - fromisocalendar only accepts weeks 1 to 52, so the last week needs a special case.
    - pay_period 应该返回月份而不是周数。
    - >-
      Invalid week: 53.
    - The week is taken from the entry's date, but the year from the first entry in the list.
    - isocalendar() puts 1 January in week 0, which fromisocalendar rejects.
    - 时区没有处理，1 月 2 日被算到了前一天。
    - There's a problem with the dates at the end of the year.
    - report_row asks for weekday 1, which lies in the previous year for this week.
    - The week number isn't reset to 1 when the year changes.
    - 第 53 周只在闰年存在，代码没有判断闰年。
    - The third test crashes with a ValueError.

side_topics:
  - topic: invalid_input
    answer:
      en: Every line is well formed, with a real date, so there is nothing to validate or skip.
      zh: 每一行的格式都正确，日期也都真实存在，不需要校验或跳过。
  - topic: duplicates
    answer:
      en: A person may have several entries for one day, even identical ones, and all of them count.
      zh: 同一个人同一天可以有多条记录，即使完全相同也都要计入。
  - topic: input_sorted
    answer:
      en: The lines can come in any order.
      zh: 各行可能以任意顺序出现。
  - topic: empty_input
    answer:
      en: An empty list of lines gives an empty report.
      zh: 输入空列表时返回空列表。
  - topic: boundaries
    answer:
      en: A week includes both its Monday and its Sunday, and exactly 40 hours has no overtime.
      zh: 一周包含周一和周日这两天；刚好 40 小时不算加班。
  - topic: naming
    answer:
      en: Only `weekly_report` must keep its name and signature. You may change any of the helpers.
      zh: 只有 `weekly_report` 的名字和签名必须保持不变，辅助函数都可以改。
    questions:
      - May I change the helper functions?
      - 辅助函数可以改吗？
  - answer:
      en: A week always runs from Monday to Sunday, even when a new month or year starts within it.
      zh: 一周总是从周一到周日，跨月或跨年时也不拆开。
    questions:
      - What happens to a week that spans two years?
      - Should a week be split at New Year?
      - Which week does the first of January belong to?
      - Do you use ISO week numbers?
      - Does overtime reset at the end of the month or year?
      - How should week 53 be handled?
      - 跨年的那一周怎么算？
      - 一周跨了两个月，要拆开吗？
      - 元旦属于哪一周？
      - 用的是 ISO 周吗？
      - 第 53 周怎么处理？
    cues: [new year, iso week, week 53, year boundary, 跨年, 跨月, 元旦]

visible_tests:
  - weekly_report(["2024-03-05,ben,7:30", "2024-03-10,ana,4:00", "2024-03-11,ana,8:15"])
  - weekly_report([f"2024-06-0{day},ana,9:00" for day in range(3, 8)])
  - weekly_report(["2026-12-22,ana,8:00", "2027-01-02,ben,6:30"])

interaction_protocol:
  max_turns: 10
