constraints:
  whose_day:
  - Which time zone defines a day?
  - I bucket by UTC date.
  - Do I convert to UTC first or use the date as it appears in the string?
  - The servers are in several countries. Should events be bucketed by UTC, by their own local date, or by some reporting time zone?
  - 按哪个时区划分日期？
  - Each event is counted on the date written in its own timestamp.
  - Which time zone defines where a day begins and ends?
  - '2024-03-05T23:30:00-05:00: is that the 5th or the 6th?'
  - I assume everything gets normalised to UTC before bucketing, right?
  - 按哪个时区来划分日期？
  - 各条的偏移量不一样，是直接截前十位，还是先统一换算再取日期？
  - 我理解是统一按北京时间（东八区）算哪一天，对吗？
  - 能用 pandas 吗？另外要不要先转成 UTC？
  - Which timezone defines a day?
  - 'An event at 23:30 on March 5 with offset -05:00: does it land on the 5th or the 6th?'
  - I assume I should normalise everything to UTC before bucketing, right?
  - 各条记录的偏移量不一样，是直接截前十位当日期，还是先换算成北京时间？
  - 'Which time zone defines the day: the local date as written in each timestamp, UTC, or some other zone?'
  - 'Which time zone decides the day of an event: UTC, its own offset, or another?'
  - 半夜的事件算到哪一天？
  - An event at 00:30+01:00 is still the previous day in UTC. Should I bucket by UTC, by the date as written, or by some office time zone?
  - I assume each event belongs to the local date written in its own timestamp, right?
  - 时间戳带着不同的偏移量，“一天”以哪里的时间为准？
  - I'll normalise everything to UTC before bucketing by day.
  - Days are in the server's local time zone.
  - 我按 UTC+9 来划分日期。
  - 我按时间戳里写的本地日期统计，不做转换。
  - 23:30 in New York is tomorrow in Berlin. Which date?
  - I'll take the first ten characters as the date.
  - I'll bucket by UTC.
  - 日期我按时间戳自带的时区算。
  - 'Whose midnight divides the days: UTC, each server''s own, or some other zone?'
  - Bucket by UTC date.
  repeated_entries:
  - Could a retried line show up twice, and should I count it once?
  - 相同的时间戳每条都计数。
  - Are two identical timestamps two events or a resend?
  - Shippers retry, but a launch can also bring several events in one second, so should identical lines be deduplicated?
  - Every line counts, even exact repeats.
  - Should I deduplicate the timestamps?
  - If the exact same string is in the log twice, is that one event or two?
  - dedupe timestamps first?
  - Which Python version are you on? And do duplicate entries each add to the count?
  - 两条时间戳一模一样，记一次还是两次？
  - 日志需要先去重吗
  - If the exact same string shows up twice in the log, is that one event or two?
  - Should I dedupe first?
  - 1. Is the log sorted? 2. Do duplicate timestamps get counted separately?
  - 两条时间戳一模一样，算一次还是两次？
  - 日志可能重复上报，需要去重吗？
  - Should duplicate identical timestamps be counted each time or only once, as shippers retry?
  - 两条时间戳一模一样算一次还是两次？
  - Shipper retries can deliver a line twice, but a launch can also produce real events in the same second. Do identical timestamps count once or each time?
  - 重复的时间戳我不去重，各算一次。
  - 完全一样的时间戳视为重复日志，只统计一次。
  - 同一个时间戳出现多次要去重吗？
  - The same line appears twice. One event or two?
  - I'll count every line, identical or not.
  - 一模一样的两条算几次？
  - Since the shippers retry, should two identical lines count once?
  - Count every line, even repeated ones.
  - Duplicated lines will each count.
  unreadable_entries:
  - What should I do with truncated lines?
  - An unparsable line raises ValueError.
  - 被截断的行是跳过还是报错？
  - A line may be cut short. Skip it, raise, or salvage the date part?
  - Truncated entries are counted if the date part is readable.
  - How should malformed timestamps be handled?
  - What should happen when a line fails to parse?
  - some string is broken like "abc", i skip or crash?
  - 解析失败的字符串怎么办？
  - 混进来格式不对的脏数据，是忽略还是抛错？
  - 解析不了的我就直接跳过，没问题吧？
  - What if a line is garbage and won't parse?
  - 解析失败的条目怎么办？
  - 格式不对的我就跳过，接着统计剩下的，对吧？
  - What should happen with a truncated or malformed line, including one that has lost only its offset?
  - 有损坏或不完整的记录怎么办？
  - 缺少偏移量的时间戳还统计吗？
  - 碰到乱码或残缺的行是跳过还是报错？
  - Skip them, or raise?
  - 被截断的行如果日期部分还是完整的，只是丢了偏移量，还要计入吗？
  - 日志里有写了一半的行怎么办？
  - Lines that can't be parsed will be skipped so one bad line doesn't break the chart.
  - A string that isn't a valid timestamp will raise `ValueError`.
  - What about a timestamp with no offset?
  - Naive timestamps will be taken as UTC.
  - I'll raise on a garbled or truncated line.
  - 没有时区偏移的时间戳我当作 UTC。
  - 解析不了的行怎么办？
  - Skip truncated lines.
  - 被截断、解析不了的行是跳过还是报错？
  - A timestamp that has lost its offset will be read as UTC.
  - A corrupt entry will raise ValueError.
  quiet_days:
  - Days without events are filled in with zero.
  - Should days with nothing appear with 0?
  - Days with no events are omitted.
  - 没有事件的日期要补 0 吗？
  - Over a holiday with no traffic, should those dates be present in the dict?
  - If there's activity on Monday and Wednesday but none on Tuesday, should Tuesday have a key?
  - Fill gaps in the date range with zeros?
  - Dates when nothing happened simply don't appear in the dict, correct?
  - 中间某天一个事件都没有，要补 0 吗？
  - 结果里的日期必须连续吗，空档的那几天要不要列出来？
  - We have activity on Monday and Wednesday only. Should Tuesday be in the dict?
  - Fill date gaps with zeros?
  - 返回的键要排序吗？没数据的日期要不要列出来？
  - Should days with no events between the first and last be included with a count of 0?
  - Should days with no events between the first and last day appear with a count of 0?
  - 中间某天一个事件都没有，要显示 0 吗？
  - Does the chart need explicit zeros for the days with no events?
  - 没有事件的日期我就不放进字典了。
  - I'll fill in the missing days with 0 so the chart has no holes.
  - I won't pad the result with zero-count days.
  - 图表上没有数据的日子要占位吗？
  - Only dates with at least one event will be in the result.
  - Nothing happened on Tuesday. Should it show as 0?
  - I'll fill the gaps between the first and last date.
  - 中间没有事件的日子要补零吗？
  - And do you want zeros for the quiet days?
  - 中间没有事件的日期我会补 0。
  - Should the chart get entries for days with nothing?
silent:
- Should the result be a plain dict or is a Counter fine?
- Can timestamps have fractional seconds?
- Should future timestamps be excluded?
- Which Python version, since fromisoformat handles Z only from 3.11?
- Is there a date range that the chart is limited to?
- How large can the log be?
- 需要处理闰秒吗？
- 可以用 dateutil 吗？
- Do the keys need to be in date order?
- Might the entries have surrounding whitespace or a newline?
- Should I log a warning anywhere?
- 列表为空返回空字典对吗？
- Can the offset be written without a colon, like +0100?
- Is the input small enough to hold in memory?
- Should the counts be ints?
- 事件总量有多大？
- 输入是按时间排好的吗？
- 线上跑的是哪个 Python 版本？3.11 之前的 `fromisoformat` 不认 `Z`。
- An empty list gives an empty dict.
- How many lines are there in a log?
- Are the lines in order?
- Can I use dateutil?
- 一次大概有多少条？
- 会有未来的时间吗？
- About how many lines will I get in one call?
stated:
  whose_day:
    readings:
      utc:
      - I bucket by UTC date.
      - Everything is normalised to UTC.
      - 统一转成 UTC 再按天统计。
      - 日期以 UTC 为准。
      - I'll convert to UTC before taking the date.
      - 先换成 UTC 再取日期
      - Days are UTC days, whatever offset the timestamp has.
      - 所有时间戳都换算到 UTC
      as_written:
      - I use each timestamp's own offset and don't convert.
      - The day is the local date in the string.
      - 按时间戳自带的时区算日期。
      - 用当地日期，不转换。
      - I'll take the date part as it stands, whatever the offset.
      - 不管偏移量，取字符串里的日期部分
      - Each event belongs to the local date written in its own timestamp.
      - 每个事件按它自己的本地日期算
      head_office:
      - Days follow head office time.
      - I convert to UTC+8, Beijing time.
      - 按北京时间算日期。
      - 统一换算到东八区。
      - Days are cut in the company's zone, +08:00.
      - 按公司总部的时区来分天
      - Every timestamp is converted to the head office's zone, UTC+8.
      - 所有时间戳都换算到 UTC+8
    mistaken:
    - Days are in the server's time zone.
    - 按服务器所在时区算
  repeated_entries:
    readings:
      each_counts:
      - Duplicate timestamps are all counted.
      - I don't deduplicate.
      - 重复的时间戳不去重。
      - 出现几次算几次。
      - Two identical timestamps are two events.
      - 一模一样的时间戳算两个事件
      count_once:
      - Duplicate timestamps are deduplicated.
      - Exact repeats count only once.
      - 重复的时间戳要去重。
      - 相同的只算一次。
      - Two identical timestamps are the same event logged twice.
      - 一模一样的时间戳算一个事件
  unreadable_entries:
    readings:
      rejected:
      - A malformed timestamp throws an error.
      - I let parse errors propagate.
      - 解析失败就报错。
      - 格式不对或没有时区的抛异常。
      - Unparseable strings should fail loudly with `ValueError`.
      - 遇到解析不了的就抛 `ValueError`
      - Bad entries raise an error instead of being skipped.
      - 坏数据不跳过，直接抛错
      skipped:
      - Malformed timestamps are ignored.
      - I silently drop lines that don't parse.
      - 解析失败的忽略。
      - 格式不对或被截断的行丢掉。
      - Unparseable strings are skipped rather than raising.
      - 遇到解析不了的就跳过，不抛异常
      - Bad entries are skipped and the others are still counted.
      - 坏数据跳过，其他的继续统计
    mistaken:
    - Timestamps with no offset are treated as UTC.
    - 没有时区的当作 UTC。
  quiet_days:
    readings:
      left_out:
      - Empty days are omitted.
      - Only days that have events appear, with no zero filling.
      - 没事件的日子不补零。
      - 只返回有事件的日期。
      - A day when nothing happened has no key in the dict.
      - 没有事件的那天不返回
      - Dates without events don't appear, and I won't pad with zero counts.
      - 没有事件的日期不放进结果
      zero_filled:
      - Gaps are filled with zeros.
      - Empty days are included with 0.
      - 没事件的日子补 0。
      - 中间空缺的日期要补齐。
      - A day when nothing happened still gets a key, with count 0.
      - 没有事件的那天也返回，值为 0
      - Dates without events appear too, filled in with zero.
      - 没有事件的日期也放进结果，填 0
