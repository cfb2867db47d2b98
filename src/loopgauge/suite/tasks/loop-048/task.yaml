task_id: loop-048
kind: ambiguous
difficulty: medium
description:
  en: |-
    The daily traffic report counts raw clicks, and marketing wants it to count visits. Write `group_visits(clicks, timeout)`. Each click is a dict such as `{"id": 17, "user": "mira", "device": "d-81f", "at": datetime(2025, 5, 6, 14, 3)}`. `user` is the account name, or `None` if nobody was signed in, `device` comes from a browser cookie, and `at` is a naive `datetime`. Clicks from several servers are mixed together, so the list is in no particular order. Every click has all four keys and an id of its own, and bots have already been filtered out. The site is busy around the clock, and many customers go back and forth between a phone and a laptop.
    A visit is a run of clicks by one visitor, and `timeout`, a `timedelta`, is the inactivity timeout between one click and the next. Return a list of visits in any order, each a list of click ids in time order. A visit may have a single click, and with no clicks the result is an empty list.
  zh: |-
    每日流量报表现在统计的是原始点击数，市场部希望改成统计访问次数。请编写 `group_visits(clicks, timeout)`。每次点击是一个字典，例如 `{"id": 17, "user": "mira", "device": "d-81f", "at": datetime(2025, 5, 6, 14, 3)}`。`user` 是账号名，未登录时为 `None`；`device` 来自浏览器 cookie；`at` 是不带时区的 `datetime`。多台服务器的点击混在一起，所以列表没有特定顺序。每次点击都有这四个键，id 各不相同，爬虫已经过滤掉了。网站昼夜都有人访问，不少顾客会在手机和笔记本之间来回切换。
    一次访问是同一位访客的一连串点击，`timeout`（`timedelta`）是相邻两次点击之间的不活动超时时间。返回访问的列表，顺序不限，每次访问是按时间先后排列的点击 id 列表。一次访问可以只有一次点击；没有点击时返回空列表。
entry_points: [group_visits]

hidden_constraints:
  - id: exact_timeout
    topic: boundaries
    readings:
      same_visit:
        en: >-
          A pause of exactly `timeout` stays in the same visit. Only a longer one starts a new
          visit.
        zh: 间隔恰好等于 `timeout` 时仍属于同一次访问，超过才开始新的访问。
      new_visit:
        en: A pause of exactly `timeout` already starts a new visit.
        zh: 间隔恰好等于 `timeout` 时就开始新的访问。
    questions:
      - Does a gap of exactly the timeout start a new visit?
      - Is the test gap > timeout or gap >= timeout?
      - I assume only a pause strictly longer than the timeout splits a visit, right?
      - With a 30 minute timeout, are clicks at 10:00 and 10:30 one visit?
      - Is the timeout inclusive?
      - 间隔正好等于 timeout 算新的访问吗？
      - 判断用大于还是大于等于 timeout？
      - 超时 30 分钟，10:00 和 10:30 的点击算一次访问吗？
      - 我理解严格超过超时时间才切分，对吗？
    cues: [exactly the timeout, exactly timeout, equal to the timeout, equals the timeout, 正好等于,
           恰好等于]
  - id: signed_out
    topic: missing_values
    readings:
      by_device:
        en: >-
          Clicks whose user is None are grouped by device, into visits of their own. They never join
          a signed-in user's visit, nor interrupt it.
        zh: user 为 None 的点击按设备分组，单独构成访问，既不并入已登录用户的访问，也不会打断它。
      dropped:
        en: Clicks whose user is None are left out altogether, as if they had not happened.
        zh: user 为 None 的点击全部丢弃，就当没发生过。
      alone:
        en: Each click whose user is None is a visit by itself, and has no effect on other visits.
        zh: user 为 None 的每次点击各自算一次访问，不影响其他访问。
    questions:
      - How are anonymous clicks grouped?
      - When user is None, do I fall back on the device or drop the click?
      - If someone signs in halfway through, do the earlier signed-out clicks join that visit?
      - I assume logged-out visitors are identified by their cookie, right?
      - Do clicks from people who are not signed in count at all?
      - Should anonymous clicks be stitched to the account that later logs in on that device?
      - 匿名点击怎么分组？
      - user 为 None 时是按设备算还是丢弃？
      - 中途登录的话，登录前的点击要并进来吗？
      - 我理解未登录的访客用 cookie 识别，对吗？
    cues: [anonymous, signed-out, signed out, logged-out, logged out, not signed, signs in,
           logs in, stitch, guest, 匿名, 未登录, 登录前, 游客]
  - id: devices
    readings:
      together:
        en: >-
          A signed-in user is one visitor on all their devices, so their clicks from different
          devices can share a visit. Different accounts never share one.
        zh: 已登录用户在所有设备上都是同一位访客，不同设备上的点击可以属于同一次访问；不同账号不会合并。
      apart:
        en: >-
          A signed-in user is a separate visitor on each device, so each pair of account and device
          has its own visits, which may overlap in time.
        zh: 已登录用户在每台设备上算不同的访客，每个“账号加设备”的组合各有自己的访问，时间上可以重叠。
    questions:
      - Is the same user on two devices one visitor or two?
      - Can a visit span several devices?
      - For signed-in clicks, is the key the user alone or the pair of user and device?
      - I assume an account's clicks belong together across devices, right?
      - Someone switches from phone to laptop within five minutes. Is that a new visit?
      - 'What identifies a visitor: the account or the device?'
      - Two accounts share one browser. Are they the same visitor?
      - 同一个用户在两台设备上算一位访客还是两位？
      - 一次访问可以跨设备吗？
      - 访客是按账号还是按设备识别？
      - 用户从手机换到电脑，算新的访问吗？
      - 我理解同一账号不同设备的点击要合在一起，对吗？
    cues: [two devices, different device, across devices, cross-device, multiple devices,
           several devices, phone, laptop, identifies a visitor, 跨设备, 不同设备, 两台设备, 多台设备, 手机]
  - id: midnight
    readings:
      continues:
        en: A visit carries on past midnight. A change of date does not end it.
        zh: 访问可以跨过零点，日期变化不会结束访问。
      splits:
        en: 'A visit never crosses midnight: a click on a new date always starts a new visit.'
        zh: 访问不跨零点：到了新的日期，点击一律开始新的访问。
    questions:
      - Can a visit cross midnight?
      - As the report is daily, should visits be cut at the end of the day?
      - I assume a change of date does not end a visit, right?
      - Are clicks at 23:55 and 00:05 one visit or two?
      - Do sessions split at the day boundary?
      - Can a visit span two calendar days?
      - 访问可以跨过零点吗？
      - 报表是按天的，跨天的访问要切开吗？
      - 23:55 和 00:05 的点击算一次还是两次访问？
      - 我理解日期变了也不结束访问，对吗？
    cues: [midnight, day boundar, calendar day, two days, end of the day, overnight, 零点, 午夜, 跨天,
           跨日]

side_topics:
  - topic: duplicates
    answer:
      en: Click ids are unique, and no click is delivered twice.
      zh: 点击 id 是唯一的，同一次点击不会重复上报。
    questions:
      - Can the same click id appear twice?
      - 同一个点击 id 会出现两次吗？
  - topic: ties
    answer:
      en: Clicks with the same timestamp may go in either order within their visit.
      zh: 时间戳相同的点击在访问里谁先谁后都可以。
    questions:
      - How do I order clicks with identical timestamps?
      - 时间戳相同的点击怎么排？
  - topic: time_zones
    answer:
      en: All times are naive and on the report's own clock, so nothing needs converting.
      zh: 所有时间都不带时区，用的就是报表的时间，不需要转换。
    questions:
      - Which time zone are the clicks in?
      - 点击时间是哪个时区的？
  - answer:
      en: >-
        The timeout is measured from the visitor's previous click, not from the start of the visit.
        There is no fixed maximum duration or number of clicks.
      zh: 超时从该访客的上一次点击算起，而不是从访问开始算起。访问的时长和点击数没有固定上限。
    questions:
      - Is the timeout measured from the previous click or from the first one?
      - Is there a maximum duration for a visit?
      - 超时是从上一次点击还是第一次点击算起？
      - 一次访问有最长时长吗？
    cues: [previous click, maximum duration, 上一次点击, 最长]
  - answer:
      en: A visit may have a single click, and bots have already been filtered out.
      zh: 只有一次点击也算一次访问，爬虫流量已经过滤掉了。
    questions:
      - Does a lone click count as a visit?
      - Should I filter out bots or bounces?
      - 只有一次点击算访问吗？
      - 要过滤爬虫吗？
    cues: [bots, bounce, 爬虫]
  - topic: empty_input
    answer:
      en: With no clicks, return an empty list.
      zh: 没有点击时返回空列表。
    questions:
      - What if the clicks list is empty?
      - 点击列表为空怎么办？
  - topic: invalid_input
    answer:
      en: Every click has all four keys, `device` is always a string, and `timeout` is positive.
      zh: 每次点击都有这四个键，`device` 一定是字符串，`timeout` 一定为正。
    questions:
      - Can a click be malformed, or have no device?
      - 点击记录会格式不对或者没有 device 吗？

visible_tests:
  - |-
    clicks = [
        {"id": 1, "user": "mira", "device": "a", "at": datetime(2025, 5, 6, 9, 10)},
        {"id": 2, "user": "mira", "device": "a", "at": datetime(2025, 5, 6, 14, 0)},
        {"id": 3, "user": "mira", "device": "a", "at": datetime(2025, 5, 6, 9, 0)},
        {"id": 4, "user": "tom", "device": "b", "at": datetime(2025, 5, 6, 9, 5)},
    ]
    group_visits(clicks, timedelta(minutes=30))
  - group_visits([], timedelta(minutes=30))

interaction_protocol:
  max_turns: 12
