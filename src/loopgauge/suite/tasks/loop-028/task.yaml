task_id: loop-028
kind: ambiguous
difficulty: medium
description:
  en: |-
    Twice this month, two teams have turned up at the same door, so our office manager wants a morning report from the room calendar. Write a function `find_clashes(bookings)` that finds where a meeting room is double-booked. `bookings` is a list of dicts with `id`, `room` and `status` (each a `str`) and `start` and `end` (each a `datetime`). Every booking has all five fields and an id of its own. The times are naive and all in one time zone, and a booking may run past midnight or over several days.

    The list is the calendar's whole export, in no particular order: every booking that was ever entered, whatever became of it. People type the room's name and both times by hand, and the form checks none of them. The popular rooms are busy all day, with one meeting right after another.

    Return a list with one tuple of two ids for each pair of bookings that clash, so three bookings that all clash with each other give three pairs. The order of the pairs does not matter, nor does the order within a pair.
  zh: |-
    这个月已经有两次，两个团队同时到了同一间会议室门口，所以行政希望每天早上从会议室日历得到一份报告。请编写函数 `find_clashes(bookings)`，找出会议室被撞期预订的情况。`bookings` 是字典的列表，每个字典有 `id`、`room`、`status`（都是 `str`）以及 `start`、`end`（都是 `datetime`）。每条预订都有这五个字段，id 各不相同。时间都不带时区，且属于同一个时区；预订可能跨过午夜，也可能持续好几天。

    这个列表是日历的完整导出，没有特定顺序：凡是录入过的预订都在里面，不管后来怎么样了。会议室名称和起止时间都是大家手填的，表单一概不检查。热门的会议室整天都有人用，一场会紧接着一场。

    返回一个列表，每一对撞期的预订对应一个由两个 id 组成的元组，所以三条两两撞期的预订会得到三对。各对之间的顺序，以及一对之内的顺序，都无所谓。
entry_points: [find_clashes]

hidden_constraints:
  - id: back_to_back
    topic: boundaries
    readings:
      allowed:
        en: Back-to-back bookings do not clash, so one may start exactly when another ends, with no gap.
        zh: 首尾相接的预订不算撞期，一场可以正好在另一场结束时开始，不需要间隔。
      changeover:
        en: A room needs 10 minutes between bookings. Back-to-back bookings and any shorter gap clash, and a gap of exactly 10 minutes is fine.
        zh: 同一会议室的两场预订之间要留 10 分钟。首尾相接或间隔更短都算撞期，正好隔 10 分钟则不算。
      clash:
        en: End times are inclusive, so a booking that starts exactly when another ends clashes with it. Any gap at all is enough.
        zh: 结束时刻也算占用，一场正好在另一场结束时开始就算撞期。只要有间隔就不算。
    questions:
      - Do back-to-back bookings clash?
      - Is the end time inclusive or exclusive?
      - I assume no buffer or gap is needed between meetings, right?
      - One meeting ends at 10:00 and the next starts at 10:00, is that a problem?
      - Do bookings that only touch count as overlapping?
      - 首尾相接的两场预订算冲突吗？
      - 结束时间是闭区间还是开区间？
      - 我理解两场会议之间不需要留缓冲时间，对吗？
      - 一场 10:00 结束，下一场 10:00 开始，有问题吗？
      - 前一场的结束时间等于后一场的开始时间，算重叠吗？
    cues: [back-to-back, back to back, touch, adjacent, buffer, gap, changeover, exactly when,
           首尾相接, 紧挨, 紧接, 背靠背, 缓冲, 间隔]
  - id: statuses
    readings:
      all_but_cancelled:
        en: The status is "confirmed", "tentative" or "cancelled". Cancelled bookings are ignored, and tentative ones clash just as confirmed ones do.
        zh: status 是 "confirmed"、"tentative" 或 "cancelled"。已取消的预订忽略不计，暂定的和已确认的一样会撞期。
      confirmed_only:
        en: The status is "confirmed", "tentative" or "cancelled". Only confirmed bookings can clash, and the other two kinds are ignored.
        zh: status 是 "confirmed"、"tentative" 或 "cancelled"。只有已确认的预订才会撞期，另外两种都忽略不计。
    questions:
      - What values can status have?
      - Should cancelled bookings be ignored?
      - Does a tentative booking hold the room?
      - I assume only confirmed bookings count, right?
      - Does the status affect whether two bookings clash?
      - Which statuses should I filter out?
      - Do pending reservations block the room or not?
      - If a meeting was called off, can it still clash with another?
      - What is the status field for?
      - Are all bookings active, or might some be canceled?
      - Is an overlap between a confirmed and a provisional booking reported?
      - Do I consider every booking regardless of its state?
      - status 有哪些取值？
      - 已取消的预订要忽略吗？
      - 暂定的预订占用会议室吗？
      - 我理解只有已确认的预订才算，对吗？
      - 状态会影响两场预订是否冲突吗？
      - 哪些状态需要过滤掉？
      - 待审批的预订算占用还是不算？
      - 会议不开了，还会和别的预订撞期吗？
      - status 字段是做什么用的？
      - 所有预订都是有效的，还是有些已经作废？
      - confirmed 和 tentative 的预订重叠了要报告吗？
      - 不管什么状态的预订都要参与比较吗？
    cues: [status, cancel, tentative, pending, confirmed, provisional, 状态, 取消, 暂定, 待定, 已确认]
  - id: room_case
    topic: case
    readings:
      exact:
        en: Room names are case-sensitive, so "Atlas" and "atlas" are different rooms.
        zh: 会议室名称区分大小写，"Atlas" 和 "atlas" 是两间会议室。
      ignored:
        en: Room names are compared ignoring case, so "Atlas" and "atlas" are the same room.
        zh: 会议室名称不区分大小写，"Atlas" 和 "atlas" 是同一间会议室。
    questions:
      - "Would Boardroom and BOARDROOM refer to one place?"
      - Are room names case-sensitive?
      - Do I compare room names exactly or lowercase them first?
      - I assume capitalisation of the room doesn't matter, right?
      - Are "Room A" and "room a" the same room?
      - Do the room names need normalising?
      - 会议室名称区分大小写吗？
      - 房间名是原样比较，还是先转成小写？
      - 我理解 room 的大小写无所谓，对吗？
      - 写成 "Room A" 和 "room a" 的是同一间吗？
      - 会议室名称需要先规范化吗？
    cues: [capitali, room name, 会议室名, 房间名]
  - id: backwards_times
    topic: invalid_input
    readings:
      error:
        en: A booking whose end is not after its start is invalid, and raises ValueError.
        zh: 结束时间不晚于开始时间的预订是非法的，要抛出 ValueError。
      skipped:
        en: A booking whose end is not after its start is invalid, and is skipped without an error.
        zh: 结束时间不晚于开始时间的预订是非法的，直接跳过，不报错。
    questions:
      - "What if a booking runs from 3pm to 2pm the same day?"
      - Can a booking end before it starts?
      - Should an invalid booking raise an error or be skipped?
      - I assume end <= start never occurs, right?
      - What do I do with a meeting entered as 15:00 to 14:00 on the same day?
      - What about a zero-length booking whose start equals its end?
      - 预订的结束时间会早于开始时间吗？
      - 非法的预订是报错还是跳过？
      - 我理解 start 一定早于 end，对吗？
      - 有一场会填成了当天 15:00 到 14:00，怎么办？
      - 时长为零的预订怎么处理？
    cues: [end <, start >, end before, ends before, end is before, before its start, zero-length, zero length,
           zero duration, zero-duration, reversed, backwards, 早于开始, 晚于结束, 时长为, 颠倒, 写反]

side_topics:
  - topic: order
    answer:
      en: The order of the pairs does not matter, nor does the order of the two ids in a pair.
      zh: 各对之间的顺序无所谓，一对里两个 id 的顺序也无所谓。
    questions:
      - Which id comes first in a pair?
      - 元组里哪个 id 放在前面？
  - topic: return_type
    answer:
      en: The result lists each clashing pair once, so three bookings that all overlap give three pairs. With no clashes it is an empty list.
      zh: 结果里每一对撞期的预订只列一次，三场互相重叠就是三对。没有撞期时返回空列表。
    questions:
      - If three bookings overlap, do I report every pair or one group?
      - Should I return both (a, b) and (b, a)?
      - 三场预订互相重叠，是每两场列一对还是合成一组？
      - (a, b) 和 (b, a) 都要返回吗？
  - topic: time_zones
    answer:
      en: All times are naive datetimes in the same time zone. A booking may run past midnight or over several days.
      zh: 所有时间都是同一时区、不带时区信息的 datetime。预订可以跨过午夜或持续几天。
    questions:
      - Can a booking span midnight or several days?
      - 预订会跨天吗？
  - topic: input_sorted
    answer:
      en: The bookings come in no particular order.
      zh: 传入的预订没有特定的顺序。
    questions:
      - Are the bookings already sorted by start time?
      - 预订已经按开始时间排好序了吗？
  - topic: duplicates
    answer:
      en: Every booking has an id of its own. Two bookings of one room for identical times clash like any others.
      zh: 每条预订的 id 都不同。同一会议室、时间完全相同的两条预订照样算撞期。
    questions:
      - Are the booking ids unique?
      - 预订的 id 是唯一的吗？
  - topic: missing_values
    answer:
      en: Every booking has all five fields, and none of them is None.
      zh: 每条预订的五个字段都齐全，不会是 None。
    questions:
      - Can a booking have no end time?
      - 预订会缺少结束时间吗？
  - answer:
      en: Bookings of different rooms never clash with each other.
      zh: 不同会议室的预订之间不会撞期。
    questions:
      - Can bookings in different rooms clash?
      - Do I only compare bookings within one room?
      - 不同会议室的预订之间会冲突吗？
      - 只在同一个会议室内部比较吗？

visible_tests:
  - >-
    find_clashes([
    {"id": "b1", "room": "Atlas", "status": "confirmed", "start": datetime(2025, 3, 3, 9), "end": datetime(2025, 3, 3, 11)},
    {"id": "b2", "room": "Atlas", "status": "confirmed", "start": datetime(2025, 3, 3, 10), "end": datetime(2025, 3, 3, 12)}])
  - >-
    find_clashes([
    {"id": "b1", "room": "Atlas", "status": "confirmed", "start": datetime(2025, 3, 3, 9), "end": datetime(2025, 3, 3, 11)},
    {"id": "b2", "room": "Birch", "status": "confirmed", "start": datetime(2025, 3, 3, 9), "end": datetime(2025, 3, 3, 10)},
    {"id": "b3", "room": "Atlas", "status": "confirmed", "start": datetime(2025, 3, 3, 14), "end": datetime(2025, 3, 3, 15)}])

interaction_protocol:
  max_turns: 13
  available_tools: [code_execution, unit_test, linter]
