task_id: loop-063
kind: ambiguous
difficulty: medium
tags: [library]
description:
  en: |-
    People complain that our push notifications wake them up. Write a function `delivery_time(user_id, priority, created, expires)` that tells the scheduler when to send one.
    - `user_id` is a `str`. Users' time zones and quiet hours are in our module `hushlist`, which is installed. Most people filled in their time zone when they signed up. An unknown user raises `KeyError`.
    - `priority` is `"normal"`, or `"urgent"` for things like a suspicious login.
    - `created` is when the notification was raised, and `expires`, which is later, is the last moment at which it is of any use. Both are aware `datetime`s in UTC.

    A notification that is raised outside the user's quiet hours goes out at `created`. One that is raised during them is ordinarily held until the first moment that is not quiet for that user. Return the time to send it, as an aware `datetime` in UTC, or `None` if it should not be sent at all. A user who has turned notifications off gets nothing, whatever the priority.
  zh: |-
    有用户抱怨我们的推送通知把他们吵醒了。请编写函数 `delivery_time(user_id, priority, created, expires)`，告诉调度器一条通知该在什么时候发。
    - `user_id` 是 `str`。用户的时区和免打扰时段在我们的 `hushlist` 模块里，该模块已经安装好。大多数人注册时填了时区。用户未知时抛出 `KeyError`。
    - `priority` 是 `"normal"`，或者用于可疑登录这类事情的 `"urgent"`。
    - `created` 是通知产生的时刻，`expires` 比它晚，是这条通知还有用的最后时刻。两者都是带 UTC 时区的 `datetime`。

    在用户免打扰时段之外产生的通知，在 `created` 发出。在时段之内产生的，一般要等到该用户第一个不处于免打扰的时刻。请返回发送时间（带 UTC 时区的 `datetime`）；根本不该发送时返回 `None`。关闭了通知的用户什么都不会收到，无论优先级如何。
entry_points: [delivery_time]

hidden_constraints:
  - id: urgent
    readings:
      at_once:
        en: An urgent notification ignores quiet hours, and goes out at `created`.
        zh: 紧急通知不受免打扰时段限制，在 `created` 发出。
      within_an_hour:
        en: An urgent notification is held for quiet hours too, but for 60 minutes at most, so it goes out when they end or an hour after `created`, whichever is sooner.
        zh: 紧急通知遇到免打扰时段也要等，但最多等 60 分钟：在时段结束和 `created` 之后一小时这两个时刻中较早的那个发出。
      own_hours_only:
        en: An urgent notification is held like a normal one by quiet hours that the user chose, but ignores those that only come from their team, and then goes out at `created`.
        zh: 用户自己设置的免打扰时段，紧急通知和普通通知一样要等；只是沿用团队的时段则不受限制，在 `created` 发出。
    questions:
      - Do urgent notifications bypass quiet hours?
      - What difference does the priority make?
      - I assume urgent ones are sent immediately, right?
      - Should a suspicious login alert at 3 am wake the user, or wait?
      - How is urgent treated differently from normal?
      - Is there a maximum delay for an urgent message?
      - 紧急通知可以无视免打扰时段吗？
      - priority 有什么影响？
      - 我理解 urgent 的通知立即发送，对吗？
      - 凌晨三点的可疑登录提醒要马上发还是等着？
    cues: [urgent, priority, bypass, 紧急, 优先级]
  - id: expires_first
    readings:
      dropped:
        en: A notification that would be held until after `expires` is dropped, and the result is None.
        zh: 如果要等到 `expires` 之后才能发，这条通知就丢弃，返回 None。
      at_once:
        en: A notification that would be held until after `expires` is not held at all, and goes out at `created`.
        zh: 如果要等到 `expires` 之后才能发，这条通知就不等了，在 `created` 发出。
      last_moment:
        en: A notification that would be held until after `expires` goes out at exactly `expires`, although that is in quiet hours.
        zh: 如果要等到 `expires` 之后才能发，这条通知就恰好在 `expires` 发出，哪怕那时还在免打扰时段。
    questions:
      - If it would expire while it is being held, is it dropped or sent earlier?
      - What if the notification expires before quiet hours end?
      - If holding it would go past expires, do I drop it or send it anyway?
      - I assume I return None when the delivery time is after expires, right?
      - It is raised at 23:00 and is useless after 01:00, but the user sleeps until 07:00. What then?
      - Does the expiry deadline override quiet hours?
      - What is expires used for?
      - 免打扰还没结束通知就过期了怎么办？
      - 等下去会超过 expires 时，是丢弃还是照样发？
      - 我理解发送时间晚于 expires 就返回 None，对吗？
      - 快要失效的通知可以在免打扰时段里发吗？
    cues: [expir, deadline, 过期, 失效]
  - id: no_zone
    topic: time_zones
    readings:
      utc:
        en: For a user with no time zone, quiet hours are read in UTC.
        zh: 没有时区的用户，免打扰时段按 UTC 计算。
      team:
        en: For a user with no time zone, quiet hours are read in the zone of their team's office.
        zh: 没有时区的用户，免打扰时段按其团队办公室的时区计算。
      never_quiet:
        en: For a user with no time zone, quiet hours do not apply, and notifications go out at `created`.
        zh: 没有时区的用户不适用免打扰时段，通知在 `created` 发出。
    questions:
      - What if a user has no time zone?
      - When the profile's zone is None, do I fall back to UTC or to the team's zone?
      - I assume UTC for people who did not fill in their time zone, right?
      - Which timezone should I use when the user's is missing?
      - What is the default time zone?
      - 用户没有时区怎么办？
      - zone 是 None 时，用 UTC 还是团队的时区？
      - 我理解没填时区的人按 UTC 算，对吗？
      - 默认时区是什么？
    cues: [no time zone, no timezone, no zone, fall back, fallback, default time zone, default timezone, without a time zone, zone is none, 没有时区, 没填时区, 未设置时区]
  - id: window_days
    found_by: docs
    readings:
      start_day:
        en: A window's `days` count from 0 for Sunday, and name the day on which it begins.
        zh: 时段的 `days` 以 0 表示星期日，指的是时段开始的那一天。
    questions:
      - Is day 0 Monday or Sunday?
      - days 里的 0 是星期一还是星期日？
    cues: [sunday, monday, weekday, 星期, 周日]
  - id: team_hours
    found_by: docs
    readings:
      inherited:
        en: A user whose `quiet` is None has their team's windows, and one whose `quiet` is empty has none.
        zh: 用户的 `quiet` 是 None 时沿用团队的时段，是空元组时则没有免打扰时段。
    questions:
      - Does a user who never chose quiet hours inherit the team's windows?
      - 从没设置过免打扰的用户沿用团队的时段吗？
    cues: [inherit, quiet is none, 沿用, 继承]
  - id: clock_changes
    found_by: docs
    readings:
      wall_clock:
        en: Quiet hours follow the wall clock, so on a night when the clocks change, they end by the new offset.
        zh: 免打扰时段以当地钟表为准，夏令时切换的那一夜按新的时差结束。
    questions:
      - Do I need to handle daylight saving changes during the night?
      - 夜里遇到夏令时切换要处理吗？
    cues: [daylight, dst, summer time, 夏令时]

side_topics:
  - topic: boundaries
    answer:
      en: The start of a window is quiet and its end is not. Sending at exactly `expires` is still in time.
      zh: 时段的起点算免打扰，终点不算。恰好在 `expires` 发送仍然来得及。
  - topic: not_found
    answer:
      en: An unknown user raises KeyError.
      zh: 用户未知时抛出 KeyError。
  - topic: invalid_input
    answer:
      en: The arguments are always as described, so they need no checking.
      zh: 参数一定符合描述，不需要校验。
  - topic: rounding
    answer:
      en: Nothing is rounded. A notification that is not held keeps the seconds of `created`.
      zh: 不做任何取整。不用等待的通知保留 `created` 的秒数。
  - topic: return_type
    answer:
      en: Return an aware datetime in UTC, or None.
      zh: 返回带 UTC 时区的 datetime，或者 None。
  - answer:
      en: When one window runs into another, the quiet lasts until none of them applies. Nobody is quiet all week.
      zh: 一个时段连着另一个时，要等到所有时段都结束。没有人整周都是免打扰。
    questions:
      - What if the quiet hours cover the whole week?
      - What if two windows overlap or are back to back?
      - Can a user be quiet around the clock, forever?
      - 两个时段重叠或者首尾相连怎么办？
      - 会有人一直处于免打扰吗？

visible_tests:
  - |-
    noon = datetime(2025, 1, 7, 12, 5, tzinfo=timezone.utc)
    delivery_time("ana", "normal", noon, noon + timedelta(days=2))
  - |-
    night = datetime(2025, 1, 7, 23, 40, tzinfo=timezone.utc)
    delivery_time("ana", "normal", night, night + timedelta(days=2))
  - |-
    noon = datetime(2025, 1, 7, 12, 5, tzinfo=timezone.utc)
    delivery_time("uma", "urgent", noon, noon + timedelta(hours=1))

interaction_protocol:
  max_turns: 16
