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
  window_days: []
  team_hours: []
  clock_changes: []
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
