subject: {en: time zones, zh: 时区}
cues:
  en: [time zone, timezone, time-zone, utc, gmt, tzinfo, tz, naive datetime, naive or aware, aware datetime, daylight, dst, local time, summer time, zoneinfo, wall clock]
  zh: [时区, 夏令时, 冬令时, 本地时间, 当地时间, 北京时间, 东八区, 时差, utc, tzinfo, timezone, naive]
questions:
  en:
    - Should everything be converted to UTC?
    - If the list mixes naive and aware datetimes, how do you want them compared?
    - What should happen if customers are in different time zones?
    - I assume all timestamps are UTC, right?
    - 'Just to confirm: daylight saving can be ignored?'
    - Local time or UTC?
    - When a row has an offset like +02:00, do I keep it or normalize it?
    - Can the input contain timezone-aware values?
    - How should I decide which day a payment belongs to, by the buyer's clock or the server's?
    - Does the result need to carry tzinfo?
    - Do I have to account for the night the clocks go forward?
    - What time zone are the times in?
    - Should a time written without an offset be read as local?
    - Is it okay to use the machine's own zone for file modification times?
    - The API serves both London and Tokyo. Whose midnight starts the day?
    - Could you clarify how DST transitions should be handled?
    - Are the cache's expiry times naive or aware?
    - If a user travels abroad, do their access hours follow where they are?
    - Any preference on which timezone the output is shown in?
    - I'm planning to treat 09:00 in New York and 14:00 in London as the same instant; does that match what you expect?
    - '**Time zones**: one or several?'
    - Would you like the reminder to stay at 8 am on the wall clock when summer time begins?
  zh:
    - 时间要统一转成 UTC 吗？
    - 列表里 naive 和 aware 的 datetime 混着，怎么比较？
    - 订单来自不同时区怎么办？
    - 我理解都是北京时间，对吗？
    - 确认一下，不用考虑夏令时？
    - 本地时间还是 UTC？
    - 记录带 +08:00 偏移的时候，保留还是换算？
    - 输入里会不会有带时区的时间？
    - 一笔付款算哪天，看买家那边的钟还是服务器的？
    - 结果必须带 tzinfo 吗？
    - 时钟拨快一小时的那天要特殊处理吗？
    - 这些时间是哪个时区的？
    - 文本里没写偏移的时间，按当地时间理解吗？
    - 文件修改时间直接按东八区算可以吗？
    - 接口同时服务上海和纽约，一天从哪边的零点开始？
    - 请问 DST 切换时怎么处理？
    - 缓存的过期时间要带 timezone 吗？
    - 用户出国以后，可访问时段跟着所在地变吗？
    - 对于跨国的时差，你希望怎么处理？
    - 我打算把北京 16 点和伦敦 8 点当成同一时刻，这样可以吗？
    - '**时区**：只有一个还是有多个？'
    - 需要换算成对方所在地的时间再显示吗？
statements:
  en:
    - All times are in UTC.
    - Timestamps are converted to the user's time zone.
    - A naive datetime is taken to be UTC.
    - Daylight saving changes are taken into account.
    - The result keeps the UTC offset of the input.
    - Times are local, and time zones are ignored.
  zh:
    - 所有时间均为 UTC。
    - 时间要换算到用户所在的时区。
    - 不带时区的时间按 UTC 处理。
    - 需要考虑夏令时切换。
    - 结果保留输入的时区偏移。
    - 一律使用本地时间，不考虑时区。
