task_id: loop-083
kind: clear
difficulty: medium
description:
  en: |-
    Write `ticket_deadline(opened, minutes, shifts, holidays, pauses)` for our help desk. It returns the earliest `datetime` at which a ticket opened at `opened` has used up `minutes` (an `int`, at least 1) of business time. All times are naive, in whole minutes.

    - `shifts` is the weekly rota: a non-empty list of `(weekday, start, end)`, with Monday as 0 and two `time`s. If `end` is not after `start`, the shift ends on the next day. Shifts may overlap, and a minute counts only once.
    - `holidays` is a set of `date`s. A holiday cancels the whole of every shift that starts on that date, and nothing else.
    - `pauses` lists the spells in which we were waiting for the customer, as `(start, end)` datetimes. The clock stands still during them. They come in any order, may overlap, and may begin before `opened`. An `end` of `None` means that the ticket is still paused.

    Shifts and pauses include their start and exclude their end. If the time runs out just as a shift ends or a pause begins, that moment is the deadline. Return `None` if an unfinished pause keeps the time from ever running out.
  zh: |-
    请为我们的客服系统编写 `ticket_deadline(opened, minutes, shifts, holidays, pauses)`：工单在 `opened` 时创建，返回它用完 `minutes`（`int`，至少为 1）分钟工作时间的最早时刻（`datetime`）。所有时间都不带时区，且都是整分钟。

    - `shifts` 是每周的排班：由 `(weekday, start, end)` 组成的非空列表，周一为 0，后两项是 `time`。如果 `end` 不晚于 `start`，该班次在第二天结束。班次可能重叠，同一分钟只算一次。
    - `holidays` 是 `date` 的集合。节假日会整个取消在当天开始的所有班次，除此之外没有影响。
    - `pauses` 是等待客户回复的时段列表，每项是 `(start, end)` 两个 datetime，其间计时暂停。它们顺序任意，可能重叠，也可能早于 `opened` 开始。`end` 为 `None` 表示工单仍在暂停中。

    班次和暂停时段都包含起点、不包含终点。如果时间恰好在班次结束或暂停开始的那一刻用完，那一刻就是截止时间。如果因为某个尚未结束的暂停，时间永远用不完，则返回 `None`。
entry_points: [ticket_deadline]

side_topics:
  - topic: time_zones
    answer:
      en: All times are naive local times. Ignore daylight saving.
      zh: 所有时间都是不带时区的本地时间，不考虑夏令时。
  - topic: boundaries
    answer:
      en: Shifts and pauses include their start and exclude their end. Time that runs out at closing time is due then, not at the next opening.
      zh: 班次和暂停都含起点、不含终点。时间恰好在下班时用完，截止时间就是下班那一刻，而不是下次上班时。
  - topic: input_sorted
    answer:
      en: Neither the shifts nor the pauses are sorted.
      zh: 班次和暂停时段都没有排序。
  - topic: invalid_input
    answer:
      en: The arguments are always valid. A pause never ends before it starts, though it may have no length.
      zh: 参数总是合法的。暂停的结束不会早于开始，但长度可以为零。
  - topic: empty_input
    answer:
      en: There is always a shift, but there may be no holidays and no pauses.
      zh: 至少有一个班次，但可以没有节假日和暂停。
  - topic: size
    answer:
      en: A ticket has a few dozen pauses at most, and is due within a few years.
      zh: 一张工单最多有几十次暂停，截止时间在几年之内。
  - answer:
      en: A ticket can be opened at any time. Outside a shift, its clock starts with the next business minute.
      zh: 工单可以在任何时间创建。如果不在班次内，就从下一个工作分钟开始计时。
    questions:
      - What if the ticket is opened outside business hours?
      - When does the clock start for a ticket raised at the weekend?
      - Can a ticket be opened on a holiday?
      - I assume an after-hours ticket waits for the next shift, right?
      - Does the time before opening count?
      - Is opened always inside a shift?
      - 工单在非工作时间创建怎么办？
      - 周末提交的工单从什么时候开始计时？
      - 节假日可以创建工单吗？
      - opened 一定在班次内吗？
    cues: [outside business, after-hours, after hours, weekend, 非工作时间, 周末]
  - answer:
      en: A night shift belongs to the day on which it starts. It runs on into a holiday, and is cancelled whole if it starts on one. Equal start and end mean 24 hours.
      zh: 夜班属于它开始的那一天：跨入节假日的夜班照常进行，在节假日开始的夜班整个取消。起止时间相同表示 24 小时。
    questions:
      - What about a shift that crosses midnight into a holiday?
      - Which day does an overnight shift belong to?
      - Does a holiday cut off the previous night's shift?
      - I assume 00:00 to 00:00 is a full day, right?
      - Is a shift with equal start and end empty, or 24 hours long?
      - Do the hours after midnight count if the night shift began on a holiday?
      - 夜班跨到节假日怎么算？
      - 跨午夜的班次属于哪一天？
      - 起止时间相同是 24 小时吗？
      - 节假日开始的夜班，零点之后还算吗？
    cues: [overnight, midnight, night shift, 夜班, 午夜, 跨天]

visible_tests:
  - |
    shifts = [(day, time(9), time(17)) for day in range(5)]
    ticket_deadline(datetime(2025, 3, 7, 16), 120, shifts, set(), [])
  - |
    shifts = [(day, time(9), time(17)) for day in range(5)]
    pauses = [(datetime(2025, 3, 3, 12), datetime(2025, 3, 3, 15))]
    ticket_deadline(datetime(2025, 3, 3, 10), 480, shifts, {date(2025, 3, 4)}, pauses)
  - ticket_deadline(datetime(2025, 3, 3, 20), 300, [(0, time(22), time(6))], set(), [])

interaction_protocol:
  max_turns: 12
