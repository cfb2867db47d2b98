task_id: loop-031
kind: ambiguous
difficulty: medium
description:
  en: |-
    We are adding an activity chart to the admin dashboard, and the drawing code is already done. Write a function `events_per_day(timestamps)` that counts how many events happened on each day. `timestamps` is a list of `str` from our event log, in ISO 8601 with an offset, such as `"2024-03-05T09:30:00+01:00"`. They go to the second, and an offset of zero may be written as `Z`.

    The log is collected from servers in several countries, so the entries come in any order. Each server has a shipper that forwards its lines to us. The shippers retry when a send times out, and a line is occasionally cut short on the way. Traffic is very uneven: a launch can bring several events in one second, and over a holiday there may be nothing for days.

    Return a dict from the day, a `str` such as `"2024-03-05"`, to the `int` count. The chart sorts the keys itself, so their order does not matter, and an empty list gives an empty dict.
  zh: |-
    我们要给管理后台加一张活动图表，绘图代码已经写好了。请编写函数 `events_per_day(timestamps)`，统计每天发生了多少个事件。`timestamps` 是取自事件日志的 `str` 列表，格式为带偏移量的 ISO 8601，例如 `"2024-03-05T09:30:00+01:00"`。时间精确到秒，偏移量为零时可能写成 `Z`。

    日志是从好几个国家的服务器收集来的，所以记录的顺序是任意的。每台服务器上有一个转发程序，把日志行发给我们。发送超时的时候它会重试，偶尔也有某一行在途中被截断。流量很不均匀：新品发布时一秒内就可能有好几个事件，假期里则可能连着几天毫无动静。

    返回一个字典，键是日期（`str`，如 `"2024-03-05"`），值是事件数（`int`）。图表会自己给键排序，所以键的顺序无所谓；空列表返回空字典。
entry_points: [events_per_day]

hidden_constraints:
  - id: whose_day
    topic: time_zones
    readings:
      utc:
        en: 'Days are UTC days: convert each timestamp to UTC and take that date.'
        zh: 按 UTC 划分日期：先把每个时间戳换算成 UTC，再取日期。
      as_written:
        en: 'Each event belongs to its own local day: take the date as written, with no time zone conversion.'
        zh: 每个事件算在它当地的那一天：直接取时间戳里写的日期，不做时区换算。
      head_office:
        en: 'Days are those of our head office, at UTC+08:00 all year: convert each timestamp to that zone and take that date.'
        zh: 按总部所在时区（全年都是 UTC+08:00）划分日期：先把每个时间戳换算到这个时区，再取日期。
    questions:
      - Should I convert the timestamps to one time zone before grouping?
      - Is a day the UTC date or the local date in the timestamp?
      - I assume I can ignore the offset and use the date as written, right?
      - Does an event at 23:30-05:00 on March 5 belong to the 5th or the 6th?
      - Whose midnight marks the boundary between two days?
      - 分组之前要把时间戳统一到一个时区吗？
      - 日期按 UTC 算，还是按时间戳里的当地日期算？
      - 我理解可以不管偏移量，直接取写着的日期，对吗？
      - 3 月 5 日 23:30-05:00 的事件算 5 号还是 6 号？
      - 一天的分界以哪里的零点为准？
    cues: [offset, midnight, local date, local day, 偏移, 零点, 午夜, 当地日期]
  - id: repeated_entries
    topic: duplicates
    readings:
      each_counts:
        en: Identical timestamps are separate events, and each one counts.
        zh: 完全相同的时间戳是不同的事件，每一条都计数。
      count_once:
        en: Identical timestamp strings are one event that was logged again, and count once.
        zh: 完全相同的时间戳字符串是同一个事件被重复记录，只计一次。
    questions:
      - Should duplicate timestamps be removed?
      - Do two identical entries count as one event or two?
      - I assume every entry is its own event even if it repeats, right?
      - The log has the same timestamp three times. Does that day get 3?
      - Can an event be logged twice, say after a retry?
      - 重复的时间戳要去掉吗？
      - 两条完全相同的记录算一个事件还是两个？
      - 我理解即使内容一样，每条记录也是独立的事件，对吗？
      - 日志里同一个时间戳有三条，那天算 3 吗？
      - 同一个事件会不会因为重试被记两遍？
    cues: [identical, same timestamp, logged twice, 完全相同, 相同的时间戳, 同一个时间戳]
  - id: unreadable_entries
    topic: invalid_input
    readings:
      rejected:
        en: An entry that cannot be read as a timestamp with an offset raises ValueError.
        zh: 某一条无法解析成带偏移量的时间戳时，抛出 ValueError。
      skipped:
        en: An entry that cannot be read as a timestamp with an offset is skipped, and the rest are counted.
        zh: 无法解析成带偏移量的时间戳的记录直接跳过，其余照常统计。
    questions:
      - "列表里混进空串或者乱码，是忽略还是直接抛错？"
      - "Some stamps might be missing their offset. Skip those or fail?"
      - Can the log contain malformed timestamps?
      - Should an entry that fails to parse be skipped, or raise an error?
      - I assume all the strings are valid timestamps, right?
      - What do I do with an entry like "n/a" or February 30?
      - If one line of the log was cut off, should the whole call fail?
      - 日志里会有格式错误的时间戳吗？
      - 解析失败的记录是跳过还是抛异常？
      - 我理解所有字符串都是合法的时间戳，对吗？
      - 遇到 "n/a" 或者 2 月 30 日这样的记录怎么办？
      - 日志里有一行残缺不全，整个调用要失败吗？
    cues: [unreadable, valid timestamp, well-formed, can't be parsed, 无法解析, 残缺]
  - id: quiet_days
    readings:
      left_out:
        en: Days with no events are left out of the result.
        zh: 没有事件的日期不出现在结果里。
      zero_filled:
        en: Days with no events appear with a count of 0, from the earliest day that has an event to the latest.
        zh: 没有事件的日期也要出现，计数为 0，范围从最早有事件的那天到最晚的那天。
    questions:
      - "只有 1 号和 3 号有记录，结果里要出现 2 号吗？"
      - Should days with no events appear in the result?
      - Do I fill the gaps between dates with zeros?
      - Do you want every calendar day, or only the days that have events?
      - I assume days without events are simply omitted, right?
      - With events on Monday and Wednesday only, is there a key for Tuesday?
      - Should the dates in the output be continuous?
      - Can a count in the dict be zero?
      - What about a quiet day on which nothing happened?
      - Should missing days be included with a count of 0?
      - Is the result sparse, or does it cover the full range of dates?
      - What range of days should the result span?
      - I plan to add a key only when a day has at least one event. Is that okay?
      - 没有事件的日期要出现在结果里吗？
      - 日期之间的空档要补零吗？
      - 是要每个自然日，还是只要有事件的日子？
      - 我理解没有事件的那天直接省略，对吗？
      - 只有周一和周三有事件，结果里有周二这个键吗？
      - 输出的日期需要连续吗？
      - 字典里的计数可以是 0 吗？
      - 某天什么都没发生怎么办？
      - 缺失的日期要以 0 补上吗？
      - 结果是稀疏的，还是覆盖完整的日期范围？
      - 结果应该从哪天到哪天？
      - 我打算只给至少有一个事件的日子建键，可以吗？
    cues: [days with no, days without, zero events, gap, missing day, missing date, empty day, zero-fill, zero count, 补零, 补 0, 补齐, 没有事件的,
      空档, 连续]

side_topics:
  - topic: order
    answer:
      en: The order of the keys in the result does not matter.
      zh: 结果里键的顺序无所谓。
    questions:
      - Should the days in the dict be in chronological order?
      - 字典里的日期要按先后排序吗？
  - topic: input_sorted
    answer:
      en: The timestamps can come in any order.
      zh: 时间戳的顺序是任意的。
    questions:
      - Is the log already in time order?
      - 日志是按时间排好序的吗？
  - topic: empty_input
    answer:
      en: An empty list gives an empty dict.
      zh: 空列表返回空字典。
    questions:
      - What if the list of timestamps is empty?
      - timestamps 是空列表时返回什么？
  - topic: date_format
    answer:
      en: The log's format is ISO 8601 to the second, ending in `Z` or an offset such as `+01:00`. The keys of the result are `YYYY-MM-DD`.
      zh: 日志的格式是精确到秒的 ISO 8601，以 `Z` 或 `+01:00` 这样的偏移量结尾。结果的键是 `YYYY-MM-DD`。
    questions:
      - Can a timestamp end in Z, or have fractional seconds?
      - 时间戳会以 Z 结尾，或者带小数秒吗？
  - topic: return_type
    answer:
      en: Return a dict from `YYYY-MM-DD` strings to `int` counts. A `Counter` is fine too.
      zh: 返回从 `YYYY-MM-DD` 字符串到 `int` 计数的字典，`Counter` 也可以。
    questions:
      - Is a Counter fine, or must it be a plain dict?
      - 可以返回 Counter 吗，还是必须是普通字典？
  - topic: input_types
    answer:
      en: Every entry of the list is a `str`.
      zh: 列表里的每一项都是 `str`。
    questions:
      - Could the list hold datetime objects as well as strings?
      - 列表里除了字符串还会有 datetime 对象吗？

visible_tests:
  - events_per_day(["2024-03-05T09:30:00+01:00", "2024-03-05T11:00:00+00:00", "2024-03-06T10:15:00+01:00"])
  - events_per_day(["2024-07-01T12:00:00+02:00", "2024-06-30T08:45:10-04:00"])

interaction_protocol:
  max_turns: 12
  available_tools: [code_execution, unit_test, linter]
