constraints:
  urgent:
  - Urgent ones are always sent immediately.
  - Should a suspicious login alert wake the user up?
  - You say notifications are "ordinarily" held. Is urgent the exception, and does it go out immediately?
  - 紧急通知不受免打扰限制，立即发送。
  - How do urgent notifications interact with quiet hours?
  - Do urgent notifications go out at once during quiet hours?
  - Should urgent notifications be sent during quiet hours?
  - 高优先级的消息可以打扰用户吗？
  - Do urgent notifications go out during quiet hours?
  - Urgent always goes out immediately unless notifications are off.
  - 半夜来了紧急通知要不要马上推？
  - Urgent notifications are held for at most 30 minutes.
  - Urgent notifications skip quiet hours altogether.
  - 'A suspicious login at 3 am: do we wake them?'
  - I'll send urgent ones straight away.
  - 半夜的可疑登录提醒要马上发吗？
  - 紧急通知我直接无视免打扰。
  - Do urgent notifications ignore quiet hours?
  - Urgent ones always go out immediately.
  - 紧急的消息也要等免打扰结束吗？
  expires_first:
  - What if it would expire while it is being held?
  - If quiet hours end after `expires`, do I drop it or send it early?
  - A notification that would expire while held is dropped.
  - 如果免打扰结束时已经过期了，是丢弃还是提前发？
  - What should I return when the hold would go past the expiry time?
  - What should happen if a notification would expire before the quiet hours end?
  - What should happen if the notification would expire before the quiet hours end?
  - 等到免打扰结束消息已经失效了怎么办？
  - If a normal one would expire before the quiet hours end, do we drop it, or send it anyway at the last moment?
  - 免打扰结束的那一刻正好等于 `expires`，这条通知还发不发？
  - If a notification would expire before quiet hours end, I'll return `None`.
  - 推迟之后通知就过期了，还发不发？
  - 如果等到免打扰结束就过期了，我返回 `None`。
  - It would be useless by morning. Send now or never?
  - I'll deliver at expires if the hold would run past it.
  - 等到免打扰结束已经过期了，还发吗？
  - 来不及的我会在过期前一刻发出。
  - If quiet hours end after `expires`, do I drop the notification or send it anyway?
  - 等到免打扰结束已经过期的通知，我就不发了。
  - 免打扰期间就过期的通知怎么办？
  no_zone:
  - Which zone applies to a user who never set one?
  - 没有时区的用户按 UTC 处理。
  - Users with no time zone default to UTC.
  - '"Most people" filled in a time zone. What''s the fallback for the rest?'
  - 用户没填时区怎么办？
  - Which time zone should I use for a user who has not given one?
  - What should I do for a user who has no time zone set?
  - 不知道用户在哪个时区怎么办？
  - Which time zone should I use for people who never filled one in?
  - For users with no time zone I'll fall back to UTC.
  - 没填时区的用户，是按公司所在地的时区算，还是干脆不管免打扰直接发？
  - 没有设置时区的用户我按 UTC 处理。
  - If the user has no zone I'll use their team's office zone.
  - 用户资料里没有时区时免打扰按哪个时区？
  - Some never filled in where they live. Whose clock do I use?
  - I'll fall back to UTC when the zone is missing.
  - 没填时区的人按哪里的时间？
  - 缺时区我就按 UTC。
  - What should I use for people with no time zone?
  - Users without a time zone will get their notifications right away.
  - What about users without a time zone?
  window_days:
  - How are the days of a quiet window numbered?
  - Is day 0 Monday or Sunday in hushlist?
  - For a window from 22:00 to 07:00, which day does it belong to?
  - How are overnight windows represented?
  - I'll compare days with Python's weekday().
  - Does a Friday window run on into Saturday morning?
  - Can quiet hours differ by day of the week?
  - Can a window wrap past midnight?
  - days 里 0 是周日还是周一？
  - 跨午夜的免打扰时段算哪一天的？
  - 星期我按 weekday() 来对应。
  - 免打扰时段跨天是怎么表示的？
  - How does it represent quiet hours that cross midnight?
  - What do the numbers in days mean?
  - Does the week start on Sunday in the quiet windows?
  - What if a window's end is earlier than its start?
  - Do days refer to the evening it starts or the morning it ends?
  - What format are the quiet hours in?
  - 免打扰的星期是怎么编号的？
  - 结束时间比开始时间早的时段怎么理解？
  - Which weekday is 0 in a window's days?
  - 晚上十点到早上七点这种时段，星期按开始那天算吗？
  - How should I read a window that spans midnight?
  team_hours:
  - What does it mean when a user's quiet is None?
  - Do users inherit their team's quiet hours?
  - Is an empty list of windows different from None?
  - A user with no quiet hours set gets everything immediately.
  - Is there a default window for people who never set one?
  - Do personal and team windows combine?
  - 用户没设置免打扰时段时用团队的吗？
  - quiet 是 None 和空列表有区别吗？
  - 没配免打扰的用户我直接发送。
  - 有默认的免打扰时间吗？
  - If a user has none of their own, do the team's quiet hours apply?
  - What if someone hasn't configured quiet hours?
  - Does an empty quiet list mean never quiet?
  - Do team settings override the user's?
  - Users without their own windows will never be held.
  - 个人没设置的话继承团队的设置吗？
  - If someone has no quiet hours of their own, does the team's setting apply?
  - What applies when a user's quiet field is None?
  clock_changes:
  - How should daylight saving be handled?
  - If the clocks change during the night, when do quiet hours end?
  - Are quiet hours in wall-clock time?
  - I'll use the UTC offset at created for the whole window.
  - What if the end of the window falls in the DST gap?
  - 夏令时切换那晚怎么算？
  - 免打扰是按当地钟表时间吗？
  - 我用创建时刻的时差算结束时间。
  - 调表当天结束时间用哪个偏移？
  - Do I need to account for summer time?
  - What happens on the night when the clocks go forward or back?
  - Is 07:00 still 07:00 local after a DST change?
  - Can I ignore DST transitions?
  - I'll use a fixed offset for each zone.
  - 需要考虑夏令时吗？
  - 冬令时回拨那晚免打扰会多一小时吗？
  - Do I have to worry about summer time starting overnight?
  - 遇到夏令时调整，免打扰结束时间怎么定？
silent:
- What should an unrecognised priority do?
- Should I add jitter so that held notifications don't all go at once?
- Should the KeyError for an unknown user propagate?
- Can quiet windows overlap or be adjacent?
- Is the start of the quiet hours inclusive?
- Should several held notifications be batched?
- 可以缓存 hushlist 的查询结果吗？
- 返回的时间需要去掉秒吗？
- What if the quiet hours span the whole day?
- Can `created` be in the future?
- Is there a daily cap on notifications per user?
- priority 区分大小写吗？
- Should an urgent notification go to a user who has turned notifications off?
- Is a send time exactly equal to `created` allowed?
- Do weekends have different quiet hours?
- Can `expires` be None?
- 通知内容需要合并吗？
- 发送失败要重试吗？
- Should I raise on a priority other than those two?
- Would you like some jitter added, so the held notifications don't all fire at 07:00 sharp?
- 同一位用户夜里积压了好几条通知，需要合并成一条吗？
- 函数返回的时间带时区吗？
- Can there be other priorities?
- Should notifications be batched or spread out?
- Is the return value rounded to the minute?
- May I cache user lookups?
- 还有别的优先级吗？
- 返回值要精确到秒吗？
- 关掉通知的用户返回 None 吗？
stated:
  urgent:
    readings:
      at_once:
      - Urgent ones bypass quiet hours and are sent immediately.
      - 紧急通知无视免打扰，立即发送。
      - Quiet hours don't apply to urgent notifications.
      - urgent 的不用等，马上发
      - Urgent always goes out immediately, even in quiet hours.
      - 紧急的在免打扰期间也立刻发
      within_an_hour:
      - Urgent ones are delayed by an hour at most.
      - 紧急通知最多推迟一小时。
      - Urgent notifications wait too, but no more than 60 minutes.
      - urgent 的也要等，不过不超过 60 分钟
      - Urgent is held in quiet hours for up to an hour.
      - 紧急的在免打扰期间最多延后 60 分钟
      own_hours_only:
      - Urgent ones respect personal quiet hours but bypass the team's.
      - 紧急通知只遵守个人设置的时段。
      - Urgent notifications wait only for quiet hours the user set themselves.
      - urgent 的只受用户自己设的免打扰限制
      - Urgent ignores only the team's quiet hours.
      - 紧急的只无视团队的免打扰
  expires_first:
    readings:
      dropped:
      - If it expires during quiet hours, it is never sent.
      - I return None when it would expire first.
      - 等不到时段结束就过期的不发了。
      - A notification that would be stale by morning is discarded.
      - 推迟后会过期的，返回 None
      at_once:
      - If it would expire first, I send it immediately.
      - 会过期的就立即发送。
      - A notification that would be stale by morning goes out right away.
      - 推迟后会过期的，就不推迟，马上发
      last_moment:
      - I send it at the last moment, just as it expires.
      - 赶在过期的那一刻发送。
      - A notification that would be stale by morning goes out at its expiry time.
      - 推迟后会过期的，在 `expires` 那一刻发
  no_zone:
    readings:
      utc:
      - A missing time zone defaults to UTC.
      - 没设时区就用 UTC。
      - Users who haven't set a zone are taken to be in UTC.
      - 用户时区为空按 UTC 算
      - With no time zone I'll fall back to UTC.
      - 缺时区时默认 UTC
      team:
      - A missing time zone falls back to the team's.
      - 没设时区就用团队的时区。
      - Users who haven't set a zone get their office's.
      - 用户时区为空按所在团队的算
      - With no time zone I'll fall back to the team's zone.
      - 缺时区时默认团队所在时区
      never_quiet:
      - With no time zone I send immediately.
      - 没设时区就立即发送。
      - Users who haven't set a zone have no quiet hours.
      - 用户时区为空就不做免打扰
      - With no time zone I'll skip quiet hours.
      - 缺时区时不考虑免打扰
