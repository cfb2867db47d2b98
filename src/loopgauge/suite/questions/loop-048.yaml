constraints:
  exact_timeout:
  - A gap equal to the timeout stays in the same visit.
  - 间隔正好等于 timeout 时算同一次访问吗？
  - Only a gap strictly greater than the timeout ends a visit.
  - Does a gap of exactly timeout continue the visit or start a new one?
  - 两次点击刚好隔了超时时间算几次访问？
  - does a gap of exactly `timeout` start a new visit?
  - 间隔正好等于 `timeout` 仍算同一次访问。
  - A gap of exactly `timeout` seconds starts a new visit.
  - A gap of exactly `timeout` does not start a new visit.
  - 间隔恰好 30 分钟算不算同一次？
  - 'Thirty minutes apart with a thirty-minute timeout: one or two?'
  - I'll split only when the gap is strictly greater.
  - 间隔刚好等于超时呢？
  - Does a gap of exactly `timeout` start a new visit?
  - 间隔正好等于 timeout 时，我算作同一次访问。
  - A gap equal to the timeout will stay in the same visit.
  signed_out:
  - How should anonymous clicks be grouped?
  - Signed-out clicks are grouped by device cookie.
  - If someone browses logged out and then signs in on the same device, is it one visit?
  - For clicks with `user=None`, should I fall back to the device as the visitor's identity?
  - 未登录用户的点击怎么归组？
  - 'How are anonymous clicks treated when someone signs in or out on the same device: do they join the visit of the signed-in user?'
  - 匿名访客的点击怎么分组？
  - 没登录时用什么识别访客？
  - If someone browses anonymously and then signs in on the same device, do the earlier clicks join the signed-in visit?
  - 没登录的人点的怎么归到访问里？
  - All signed-out clicks are lumped together as one anonymous visitor.
  - 未登录的点击每条单独算一次访问。
  - 没登录的点击我按设备来分组。
  - Somebody browses and then logs in. One visit?
  - I'll identify anonymous clicks by their cookie.
  - 没登录的点击我按设备归并。
  - What identifies a visitor, the user or the device?
  - I'll group by the cookie alone and ignore user.
  - 访客是按账号还是按设备识别？
  - 我只按设备分组。
  - 'What identifies a visitor: the account, the device, or both?'
  - For instance, someone browses anonymously and then signs in on the same laptop. Is that one visit?
  - I'm going to group by device only.
  - How should clicks with no user be grouped?
  devices:
  - Is the same account on a phone and a laptop one visitor?
  - 同一用户在不同设备上算不同的访问。
  - A signed-in user's clicks are merged across devices.
  - If one account clicks on two devices within the timeout, is that one visit or two?
  - Should visits be tracked per user or per device?
  - 'What identifies a visitor: the user or the device? Is one user on a phone and a laptop one visitor?'
  - 同一个人用手机和电脑算一次还是两次访问？
  - If Mira clicks on her phone and two minutes later on her laptop, signed in on both, is that one visit or two?
  - Two different accounts sign in on one shared laptop within a few minutes. Separate visits?
  - 同一个登录用户在不同设备上的点击算同一次访问。
  - 一个用户换了设备继续浏览，访问要不要断开？
  - Each device gets its own visits, even for the same user.
  - Mira moves from phone to laptop. Same visit?
  - Two people share one computer. Are they separate?
  - I'll key on the pair of user and device.
  - 同一个账号换了设备算一次吗？
  - What identifies a visitor, the user or the device?
  - I'll group by the cookie alone and ignore user.
  - 访客是按账号还是按设备识别？
  - 我只按设备分组。
  - 'What identifies a visitor: the account, the device, or both?'
  - I'm going to group by device only.
  - 同一个账号从手机换到电脑，算同一次访问吗？
  - Two different accounts use the same family tablet a minute apart. Are those separate visits?
  - 同一个用户在手机和电脑上的点击要合并吗？
  midnight:
  - Visits are split at midnight, as the report is daily.
  - Does a visit that crosses midnight get split?
  - Visits can span midnight.
  - As it's a daily report, should a visit end when the date changes?
  - Does anything else end a visit, such as midnight or a maximum length?
  - If a user clicks at 23:55 and again at 00:05 the next day with a 30 minute timeout, is that one visit or two?
  - Does a visit end at midnight, or have any maximum length?
  - 跨天的访问要拆成两次吗？
  - Should visits be cut at midnight, since it's a daily report?
  - 23:58 和 00:03 的两次点击算一次访问吗？
  - Visits aren't broken at midnight.
  - A visit can run past midnight without being split.
  - '23:55 and 00:05: the same visit?'
  - I'll cut visits when the date changes.
  - 跨天我会切开。
  - Should visits be cut at midnight?
  - 过了零点算新的访问吗？
silent:
- Is there a maximum length for a visit?
- How should two clicks with the same timestamp be ordered?
- Can `timeout` be zero?
- Should rapid double clicks be collapsed?
- Are user names case-sensitive?
- May I sort the input in place?
- 点击量大概有多大？
- 返回的是 id 还是整个点击对象？
- Is the gap measured from the previous click or the start of the visit?
- Should visits be sorted by start time?
- Do I need to filter out bots?
- device 会是 None 吗？
- Should a visit with only one click be included?
- Are click ids ordered by time?
- Is the list too large to sort?
- Should I cap how many clicks a visit can have?
- 返回的访问里要包含哪些字段？
- 要过滤爬虫吗？
- 两次点击的时间完全相同时，id 怎么排？
- About how many clicks a day are we talking about?
- 点击数据是按时间排好序的吗？
- A gap longer than the timeout starts a new visit.
- '`timeout` 的单位是什么？'
- Should bots be filtered out?
- Are click ids unique?
- Can the timeout be zero?
- 点击的 id 唯一吗？
stated:
  exact_timeout:
    readings:
      same_visit:
      - A gap equal to the timeout continues the visit.
      - Only a strictly greater gap splits.
      - 正好等于超时不切分，算同一次。
      - 严格大于才算新访问。
      - Clicks exactly `timeout` apart belong to one visit.
      - 间隔刚好是 `timeout` 不算超时
      new_visit:
      - A gap equal to the timeout ends the visit.
      - I split when the gap is at least the timeout.
      - 正好等于超时就切分，算新的一次。
      - 大于等于就算新访问。
      - Clicks exactly `timeout` apart belong to separate visits.
      - 间隔刚好是 `timeout` 就算超时，另起一次
  signed_out:
    readings:
      by_device:
      - Anonymous clicks fall back to the device.
      - 未登录的点击按 device 归组。
      - When `user` is None I use `device` as the visitor.
      - 没有 user 的用设备号当访客
      - Signed-out clicks are grouped by their device.
      - 未登录时退回用 `device` 识别
      dropped:
      - Anonymous clicks are ignored.
      - 未登录的点击忽略不统计。
      - When `user` is None I drop the click.
      - 没有 user 的点击直接丢掉
      - Signed-out clicks are left out of the report.
      - 未登录的点击不计入
      alone:
      - Every anonymous click is its own single-click visit.
      - 未登录的每个点击单独算一次访问。
      - When `user` is None the click forms a visit on its own.
      - 没有 user 的点击各自成一次访问
      - Signed-out clicks are not grouped, and each is a visit.
      - 未登录的点击不分组，一次点击一次访问
  devices:
    readings:
      together:
      - I group by user regardless of device.
      - Switching device continues the same visit.
      - 同一用户跨设备算同一次访问。
      - 只按 user 分组，不看设备。
      - A user moving from phone to laptop is still in one visit.
      - 登录用户从手机换到电脑，访问不中断
      - A signed-in user's clicks are merged across devices.
      - 登录用户的点击跨设备合并
      apart:
      - The same user on two devices makes two visits.
      - I key on user and device together.
      - 同一用户换设备算不同的访问。
      - 按用户和设备分开统计。
      - A user's phone and laptop get separate visits.
      - 登录用户的手机和电脑各算各的
      - A signed-in user's clicks are split by device.
      - 登录用户的点击按设备拆开
  midnight:
    readings:
      continues:
      - Visits can span midnight.
      - I don't split at the day boundary.
      - 跨天不切分。
      - 过了午夜仍是同一次访问。
      - Midnight has no special meaning, and a visit runs straight through.
      - 访问跨过零点不会被拆开
      splits:
      - Visits are cut at midnight.
      - I split at the day boundary.
      - 跨天要切分。
      - 到午夜就断开。
      - A new calendar day begins a new visit.
      - 日期一变就算新的访问
