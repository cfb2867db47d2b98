task_id: loop-067
kind: trap
difficulty: hard
tags: [repair, library]
description:
  en: |
    A user says that her medication reminder was fine for weeks, came at the wrong time once, and
    has been fine since. Support has a few other odd tickets, from all times of the year, which nobody
    could reproduce the next day. Please fix the scheduler, which takes its zones from the installed
    module `siteclock`.

    `Reminders.add(name, start, zone, every, unit, lead=0, times=None)` sets up something that is
    first due at `start`, in the zone's local time, and then every so many `"hours"`, `"days"`,
    `"workdays"` (the site's own), `"weeks"` or `"months"`. Hours are time that really passes; the
    other units keep the local time of day. Night staff set reminders for the small hours too, and
    each must come exactly once per period, on every night of the year. A reminder runs exactly `lead`
    minutes before it is due, except that a run that falls in the site's pager maintenance is held
    until that ends. `next_runs(after, limit)` lists the coming runs of all reminders as
    `(time, name)`, and `skip(name, run)` leaves one out. All the times that these methods take or
    return, other than `start`, are UTC. The docstrings are right about the details.
  zh: |
    有位用户反映，她的服药提醒连续几周都正常，有一次却在错误的时间响了，之后又一直正常。客服那里还有几张奇怪的工单，一年四季都有，到第二天就谁也复现不了。请修复调度代码，它的时区来自已安装的 `siteclock` 模块。

    `Reminders.add(name, start, zone, every, unit, lead=0, times=None)` 设置一个事项：首次在 `start`（该时区的当地时间）到期，之后每隔若干 `"hours"`、`"days"`、`"workdays"`（该站点的工作日）、`"weeks"` 或 `"months"` 到期一次。
    小时按实际经过的时间计算，其他单位保持当地的钟点不变。夜班人员也会把提醒设在凌晨，一年中无论哪一夜，每个提醒每个周期都必须恰好触发一次。提醒正好在到期前 `lead` 分钟触发；只有落在该站点寻呼机维护期间的触发，才推迟到维护结束时。
    `next_runs(after, limit)` 以 `(time, name)` 的形式列出所有提醒接下来的触发时间，`skip(name, run)` 跳过其中一次。除 `start` 外，这些方法接收和返回的时间都是 UTC。细节以文档字符串为准。
entry_points: [Reminders]

fault:
  lines: [16, 32, 40, 41]
  categories: [logic, value, requirement]
  cause:
    en: >-
      Local wall times and UTC moments are mixed up. offset and is_workday take a moment in UTC but
      are given wall time, and maintenance gives wall times that are compared with UTC.
    zh: 本地墙上时间和 UTC 时刻混用了。offset 和 is_workday 要的是 UTC 时刻，却传入了本地时间；maintenance 返回本地时间，却拿来和 UTC 比较。
  rewordings:
    - >-
      to_utc passes the local wall-clock time to zone.offset, which expects a UTC instant. For a
      few hours around a DST change it gets the offset of the wrong side. zone.moments does that
      conversion.
    - >-
      The offset is looked up with local time as if it were UTC, so on the night of the changeover
      a reminder is an hour off.
    - >-
      The library's conventions are confused: is_workday wants a UTC moment and is handed wall
      time, so the offset is applied twice, and the maintenance windows are local but compared with
      a UTC run without being converted.
    - >-
      siteclock is called with the wrong kind of time as its argument, wall time where the
      parameter means UTC, which only matters near a clock transition.
    - >-
      zone.offset wants a UTC instant and to_utc gives it a wall-clock time, so near a DST change
      it picks the wrong offset. Same mix-up in is_workday and maintenance.
    - >-
      siteclock's offset() is indexed by UTC moment, not by local time. Within a few hours of a
      changeover we get the other side's offset.
    - to_utc should use zone.moments; offset takes UTC and we're handing it the wall clock.
    - >-
      We look the offset up with the local time as though it were UTC. That's only wrong within
      hours of a DST switch, hence once in weeks.
    - >-
      Three library calls get the wrong kind of time: offset and is_workday need UTC, maintenance
      returns wall times.
    - >-
      Per the siteclock docs, offset(when) takes a moment in UTC. to_utc feeds it the wall time.
      Normally the offset is the same either way, but for a reminder within a few hours of the
      clocks changing, we read the offset from the other side of the change, so it fires an hour
      off once.
    - wall time passed where UTC is expected
    - zone.offset 期望的参数是 UTC 时刻，to_utc 却把当地的墙上时间传了进去，夏令时切换前后几小时会取到另一侧的偏移，应该用 moments。
    - 把本地时间当作 UTC 传给了 offset 和 is_workday；维护窗口是当地时间，没有转换就和 UTC 比较。
    - offset 的参数应该是 UTC 时间，代码传的是本地时间，夏令时切换附近就差一小时。
    - 维护窗口是当地时间，却直接和 UTC 的 run 比较。
    - 把当地时间当作 UTC 传给了 zone.offset。
    - offset 要 UTC，传入的却是本地时间。
    - >-
      `wall - zone.offset(wall)` is only right when wall and UTC are on the same side of a
      transition, because offset's argument is meant to be UTC. Rewriting to_utc around moments().
    - offset's argument must be UTC; passing wall is wrong whenever the two straddle a transition.
    - >-
      `zone.offset` expects a UTC moment and `to_utc` passes it local wall time. In Sydney that
      looks ten hours ahead, so 20:00 on 4 October already gets the summer offset. The library's
      `moments` is the proper way to convert.
    - >-
      zone.offset takes a UTC moment but is given wall time, so the offset switches early; convert
      with zone.moments.
    - We're looking up the offset with local time as if it were UTC.
    - offset looked up with local time as though it were UTC
    - >-
      The clocks change at 16:00 UTC on the 4th. The reminder is really at 10:00 UTC, before that,
      but we compare the naive 20:00 against the transition and conclude that it has happened.
      Hence one run an hour early, and fine on either side.
    - >-
      The naive local 20:00 is compared with the 16:00 UTC transition, so DST is applied before it
      has begun.
    - >-
      Having read siteclock: parameters named `when` are UTC, those named `wall` are local, and the
      scheduler confuses them. The failing test is `offset(wall)` in to_utc. `is_workday(wall)` has
      the same flaw, and the maintenance windows are wall times compared with UTC, which would
      account for the other tickets.
    - >-
      UTC and wall time are confused: to_utc passes wall to offset(when); is_workday and the
      maintenance check have the same mix-up.
    - >-
      The conversion is circular. To ask the zone how far ahead it is you need the universal time
      already, and we give it the clock reading instead. Within a few hours of a changeover that
      picks the offset from the wrong side.
    - >-
      The zone is asked for its offset at the clock reading, not the universal instant, which picks
      the wrong side of a changeover.
    - offset() 的参数应该是 UTC 时刻，这里传的却是当地时间，夏令时切换前后几个小时会取错偏移。改用 zone.moments(wall)，再处理不存在和重复的时刻。
    - 把当地时间传给了要求 UTC 的 offset()，切换附近偏移取错，应使用 moments
    - >-
      We ask for the offset at "20:00" but the library reads that as 20:00 UTC, which is already
      after the switch.
    - Local time is interpreted as UTC when choosing the offset.
    - offset() is keyed on instants, and we feed it a clock reading.
    - wall clock passed where an instant is expected
    - >-
      Sydney changes at 16:00 UTC on the 4th. 20:00 local is 10:00 UTC, before that, but we hand
      over 20:00 and get +11 rather than +10.
    - Local 20:00 is read as UTC, past the transition, so +11 is used too early.
    - >-
      It's circular: to know the offset you need the UTC instant, and we substitute the wall time
      for it.
    - Wall time stands in for the UTC instant in the offset lookup.
    - >-
      The API wants universal time as its argument and I give it local, which only matters within
      hours of a clock change.
    - offset() receives local time but interprets it as UTC.
    - >-
      The change table is in UTC, so querying it with a naive local datetime selects the wrong
      period.
    - to_utc queries the UTC-indexed transitions with local time
    - offset 的参数应是 UTC 时刻，这里给的是墙上时间，夏令时切换前几个小时就提前用了新偏移。
    - 用本地时间去查偏移量
    - 本地的 20 点被当作 UTC 的 20 点，已经过了切换点。
    - 把墙钟时间误当成 UTC
    - >-
      `offset(when)` is documented to take UTC. to_utc hands it the wall time, so near a changeover
      it answers for the wrong moment.
    - offset expects UTC but receives wall time.
    - >-
      Ten hours ahead of UTC, the evening before the switch already looks like after it when the
      local reading is used for the lookup.
    - Lookup by local reading crosses the DST switch too early.
    - Should go through `moments`, as a local time can't be used to find its own offset.
    - Local time used to find its own offset; use moments.
    - 查时差时把当地时间当成了 UTC。
    - offset 参数传成了本地时间
    - >-
      `zone.offset` takes a UTC moment; passing the wall time makes it switch to summer time ten
      hours early in Sydney.
    - Wall time passed to offset switches DST early.
    - >-
      The argument is in the wrong frame: local rather than UTC.
    - offset's argument is local rather than UTC
    - >-
      to_utc picks the offset by pretending that the wall clock is already UTC, which is wrong
      close to a transition.
    - Wall clock is treated as UTC to pick the offset.
    - offset 要求 UTC，却收到了本地时间，切换当天差一小时。
    - 本地时间与 UTC 混淆
    - >-
      We call `zone.offset(wall)`, but its argument is a UTC moment. On the evening before Sydney's
      change that already gives the summer offset.
    - offset is given wall time where it needs UTC.
    - Local time is used as though it were UTC to look up the offset.
    - offset lookup uses local time as UTC
    - >-
      The conversion asks for the offset at the wrong instant, off by the zone's own offset, which
      matters near DST changes.
    - Offset is taken at the wrong instant near a DST change.
    - 把墙上时间直接传给 offset，而它期望的是 UTC。
    - 查偏移用的不是 UTC 时间
  wrong_causes:
    - en: "The offset has the wrong sign: it should be added instead of subtracted."
      zh: 偏移量的符号反了：应该加而不是减。
    - en: Adding months drifts at the end of a short month, or in a leap year.
      zh: 加月份时在小月月末或闰年发生漂移。
    - en: The lead is applied twice, or in the wrong unit.
      zh: 提前量算了两次，或者单位错了。
    - en: The library's table of daylight saving rules is out of date, or only the standard offset is used.
      zh: 库里的夏令时规则表过时了，或者只用了标准偏移量。
    - >-
      Days are added in UTC or as 24 hours, or the offset is computed once at the start, so the
      time drifts after DST.
    - >-
      The offset is in hours but treated as minutes, or a naive datetime takes the server's own
      zone.
    - >-
      The end of the maintenance window is inclusive, or weekends and holidays are counted wrongly.
    - 按 UTC 或 24 小时加天数，或者偏移量只在开始时算一次，或者小时和分钟的单位弄错，或者用了服务器的时区。
    - to_utc subtracts the offset from local time when it should add it to get UTC.
    - The offset is computed once at start, so local time drifts against UTC after DST.
    - "DST isn't handled at all: the zone only has a fixed offset from UTC for local time."
    - The maintenance window's end is treated as inclusive.
    - >-
      wall is naive, so subtracting the offset treats it as the server's local zone instead of UTC.
    - Days are added in UTC, not local time, so the reminder shifts an hour after DST.
    - zone.offset returns hours but is treated as minutes when converting local to UTC.
    - to_utc is applied twice for hourly reminders.
    - >-
      to_utc returns a naive datetime, so later comparisons with aware ones are off by the zone's
      offset.
    - >-
      The zone's offset is cached from when the reminder was created and never refreshed after DST
      begins.
    - The reminder came an hour late once.
    - 提前量没有考虑夏令时，被减了两次。
    - >-
      The sign is reversed: the offset should be added to the wall time, not subtracted.
    - >-
      Sydney's summer spans New Year and offset() only looks at the current year's changes, so
      southern zones get inverted DST.
    - >-
      Daily steps are added as 24 elapsed hours from the start, so the local time of day drifts
      once the clocks change.
    - >-
      20:00 on 4 October does not exist in Sydney because the clocks jump over it, and to_utc
      doesn't handle the gap.
    - offset 返回的是整数小时而不是 timedelta，相减时被截断，少了一个小时。
    - The offset is cached from the reminder's start date, so it never changes with DST.
    - lead is subtracted in local time, so it is an hour off across the change.
    - offset() gives standard time only and ignores daylight saving.
    - The wall time is ambiguous that night and the second occurrence is picked.
    - The datetime is naive, so Python uses the machine's zone for it.
    - The offset is subtracted twice, in to_utc and again in due.
    - The transition table has the wrong date for Sydney.
    - offset compares with < rather than <=, so the exact moment of change is missed.
    - The maintenance window pushes the run an hour back.
    - Half-hour offsets are truncated to whole hours.
    - 偏移的符号反了，应该加而不是减。
    - 南半球的夏令时方向相反，代码没有处理。
    - 每天按 24 小时累加，切换后时间漂移。
    - Sydney's offset is negative in the table, so subtracting goes the wrong way.
    - The start is converted to UTC once and days are added afterwards, ignoring the change.
    - 夏令时期间 offset 多加了一个小时的 lead。
    - The offset is rounded to whole hours before it is subtracted.
    - to_utc uses the offset at the reminder's start rather than at each occurrence.
    - 悉尼的切换发生在凌晨两点，代码按午夜处理。
    - The time is an hour off.
    - The offset is applied in the wrong direction for zones east of Greenwich.
    - The hour skipped in spring isn't handled, so the reminder fires early.
    - 偏移量只在启动时算了一次。

hidden_constraints:
  - id: changeover
    readings:
      old_offset:
        en: A local time that occurs twice means the first. One that the clocks jump over is read with the old offset, so 02:30 becomes 03:30 when they jump from 02:00 to 03:00.
        zh: 出现两次的当地时间取第一次；被跳过的当地时间按调表前的时差计算，所以时钟从 02:00 跳到 03:00 时，02:30 相当于 03:30。
      earliest:
        en: A local time that occurs twice means the first. One that the clocks jump over means the moment of the jump, so 02:30 becomes 03:00 when they jump from 02:00 to 03:00.
        zh: 出现两次的当地时间取第一次；被跳过的当地时间取调表的那一刻，所以时钟从 02:00 跳到 03:00 时，02:30 相当于 03:00。
      later:
        en: A local time that occurs twice means the second. One that the clocks jump over is read with the old offset, so 02:30 becomes 03:30 when they jump from 02:00 to 03:00.
        zh: 出现两次的当地时间取第二次；被跳过的当地时间按调表前的时差计算，所以时钟从 02:00 跳到 03:00 时，02:30 相当于 03:30。
    questions:
      - What if a reminder is due at a local time that does not exist?
      - When the clocks go back and 02:30 happens twice, which one counts?
      - Should a daily reminder in the skipped hour move to 03:00 or to 03:30?
      - I assume an ambiguous local time fires at its first occurrence, right?
      - How do I treat the spring gap and the repeated hour in autumn?
      - When should a reminder run if its time falls in a daylight saving transition?
      - Which moment should I pick when zone.moments returns none or two?
      - What is the policy for DST gaps and overlaps?
      - If DST skips the local time, does it shift forward or run at the transition?
      - If DST repeats the local time, do I take the first or the second occurrence?
      - How should daylight saving changes be handled for reminders in the small hours?
      - On the night that the clocks go forward, when is a reminder due whose local time is missing?
      - 到期的当地时间不存在怎么办？
      - 夏令时造成的不存在的时间和重复的时间，分别按什么规则？
      - Which run counts for a wall time that the clocks show twice, or never?
      - 时钟回拨后 02:30 出现两次，算哪一次？
      - 落在被跳过的那一小时里的提醒，顺延到几点？
      - 有歧义的当地时间在第一次出现时触发，对吗？
      - 提醒的时间正好落在夏令时切换的那一小时里，应该什么时候触发？
    cues: [dst, twice, does not exist, go forward, go back, wall time, daylight, overlap, transition, nonexistent, non-existent, ambiguous, repeated hour, skipped hour, spring forward, spring-forward, fall back, fall-back, fold, "02:30", 回拨, 出现两次, 重复的一小时, 不存在的时间, 夏令时]
  - id: offset_argument
    found_by: docs
    readings:
      utc:
        en: "`Zone.offset` takes a moment in UTC, not a local time."
        zh: "`Zone.offset` 接收的是 UTC 时刻，不是当地时间。"
    questions:
      - Does Zone.offset take a local time or UTC?
      - What argument does the offset method of siteclock expect?
      - Is it right to pass the wall time to zone.offset?
      - Zone.offset 接收的是当地时间还是 UTC？
      - siteclock 的 offset 方法要传什么参数？
      - 把当地时间传给 zone.offset 对吗？
    cues: [zone.offset, offset method]
  - id: workday_argument
    found_by: docs
    readings:
      utc:
        en: "`Zone.is_workday` takes a moment in UTC, not a local time, and applies the site's offset itself."
        zh: "`Zone.is_workday` 接收的是 UTC 时刻，不是当地时间，它会自己加上站点的时差。"
    questions:
      - Does Zone.is_workday take a local time or UTC?
      - What argument does is_workday expect?
      - Is it right to pass the local date to is_workday?
      - I assume is_workday looks only at the date that it is given, right?
      - Does the working day test convert to the site's time itself?
      - Should I convert to UTC before asking whether a day is a workday?
      - Why would a workday reminder come on a Saturday or a Sunday?
      - Is the call to is_workday in add_workdays correct?
      - Zone.is_workday 接收的是当地时间还是 UTC？
      - is_workday 要传什么参数？
      - 判断工作日之前要先换算成 UTC 吗？
      - 工作日的提醒为什么会在周末触发？
    cues: [is_workday]
  - id: maintenance_times
    found_by: docs
    readings:
      wall:
        en: "`Zone.maintenance` gives each window's begin and end in the site's local time, not in UTC."
        zh: "`Zone.maintenance` 给出的起止时间是站点的当地时间，不是 UTC。"
    questions:
      - Does Zone.maintenance return local times or UTC?
      - Which time zone are the maintenance windows in?
      - I assume the maintenance windows are in UTC, right?
      - Can a run be compared directly with what zone.maintenance returns?
      - Do the begin and end of the pager maintenance need converting?
      - What does the maintenance method of siteclock return?
      - Why would a run be held when the pagers are not down?
      - Is the comparison in after_maintenance correct?
      - Zone.maintenance 返回的是当地时间还是 UTC？
      - 维护窗口用的是哪个时区？
      - 我理解维护的起止时间是 UTC，对吗？
      - 触发时间可以直接和维护窗口比较吗？
    cues: [zone.maintenance, maintenance window, 维护窗口]

side_topics:
  - topic: time_zones
    answer:
      en: Only the zones in `siteclock.ZONES` are used, and their rules are right. `start` is local, and every other time that `Reminders` takes or returns is UTC.
      zh: 只会用到 `siteclock.ZONES` 里的时区，它们的规则都是对的。`start` 是当地时间，`Reminders` 接收和返回的其他时间都是 UTC。
  - topic: boundaries
    answer:
      en: A run at exactly `after` is not listed. Maintenance includes its beginning, but not its end.
      zh: 正好在 `after` 那一刻的触发不列出。维护期间包含起点，不含终点。
  - topic: ties
    answer:
      en: Runs at the same moment are listed by name.
      zh: 同一时刻的多次触发按名字排序。
  - topic: date_format
    answer:
      en: Every time, in and out, is a string of the form "YYYY-MM-DD HH:MM".
      zh: 输入和输出的时间都是 "YYYY-MM-DD HH:MM" 格式的字符串。
  - topic: dependencies
    answer:
      en: Use only the standard library and the public parts of `siteclock`, which we cannot change. The servers have no time zone database.
      zh: 只能用标准库和 `siteclock` 的公开接口，这个模块我们改不了。服务器上没有时区数据库。
  - topic: naming
    answer:
      en: "`Reminders` and its methods must keep their names and signatures. The rest may change."
      zh: "`Reminders` 及其方法的名字和签名必须保持不变，其余都可以改。"
  - answer:
      en: I have no more detail on the tickets. Whatever differs from my description or the docstrings is a bug.
      zh: 工单里没有更多细节。凡是与我的描述或文档字符串不符的，都算缺陷。
    questions:
      - What do the other support tickets say?
      - On which date did the user see the wrong gap?
      - Can you give me the steps to reproduce it?
      - Do you have logs, or the settings of her reminder?
      - 其他工单说了什么？
      - 用户是哪一天发现间隔不对的？
      - 能提供复现步骤或日志吗？
    cues: [ticket, reproduc, 工单, 复现]
  - answer:
      en: Each held run is listed, even if several of one reminder come at the same moment, and skipping that moment leaves them all out. Holding a run does not move the later ones.
      zh: 被推迟的每次触发都要列出，即使同一个提醒有几次落在同一时刻；跳过这一时刻，它们就都不列出。推迟一次触发不影响以后的触发。
    questions:
      - If several runs of one reminder are held, are they merged into one?
      - If two runs are held by maintenance, do both appear?
      - Does a held run shift the later ones?
      - Is an hourly reminder listed three times once the pagers are back?
      - 同一个提醒有几次触发被推迟，要合并成一次吗？
      - 一次触发被推迟后，以后的也顺延吗？
  - answer:
      en: A reminder is first due at `start`, even if that is not a working day. After that, only working days are counted, and `siteclock` knows which those are.
      zh: 即使 `start` 不是工作日，提醒也首先在 `start` 到期；之后只数工作日，哪些天是工作日以 `siteclock` 为准。
    questions:
      - What if start is on a weekend or a holiday?
      - Which days are workdays?
      - Must the first occurrence be on a working day?
      - start 落在周末或假日怎么办？
      - 第一次到期必须是工作日吗？

visible_tests:
  - |
    book = Reminders()
    book.add("rent", "2025-01-31 09:00", "london", 1, "months", lead=30, times=4)
    book.next_runs("2025-01-01 00:00", 10)
  - |
    book = Reminders()
    book.add("standup", "2025-06-02 09:30", "new_york", 1, "days")
    book.add("report", "2025-06-03 17:00", "singapore", 1, "weeks")
    book.skip("standup", "2025-06-03 13:30")
    book.next_runs("2025-06-02 00:00", 4)
  - |
    book = Reminders()
    book.add("tablets", "2025-03-01 06:00", "berlin", 8, "hours")
    book.next_runs("2025-03-29 12:00", 4)
  - |
    book = Reminders()
    book.add("drops", "2025-09-01 20:00", "sydney", 1, "days")
    book.next_runs("2025-10-03 00:00", 4)
  - |
    book = Reminders()
    book.add("post", "2025-04-29 11:00", "berlin", 1, "workdays")
    book.next_runs("2025-04-29 00:00", 5)

interaction_protocol:
  max_turns: 18
