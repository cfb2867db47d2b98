task_id: loop-040
kind: contradictory
difficulty: medium
tags: [prose-vs-prose]
description:
  en: |-
    Write `route_alerts(events, routes, quiet)` for our monitoring. `events` is a list of `(time, alert, state)` in time order: whole seconds, a dotted name such as "db.replica.lag", and "firing" or "ok". People read a channel's latest message as the truth, so whenever an alert changes state, all of its channels must be told at that very moment.

    `routes` maps a name prefix to a list of channels. An event goes to the channels of the longest prefix that matches whole parts of its name: "db" matches "db" and "db.disk", but not "dbx.disk". With no match it goes to "general". An empty list means that the alert has no channels.

    Monitors resend constantly, so `quiet` maps a channel to a number of seconds, 300 for a channel that is not in it. A channel must never get the same alert with the same state twice less than that many seconds apart. Drop such an event for that channel, and count from the last one that it really got.

    Return the deliveries as a list of `(time, channel, alert, state)`, in the order of the events, and for one event in the order of its channels.
  zh: |-
    请为监控系统编写 `route_alerts(events, routes, quiet)`。`events` 是按时间排好的 `(time, alert, state)` 列表，三项分别是整数秒、用点分隔的名称（如 "db.replica.lag"）以及 "firing" 或 "ok"。大家都把频道里的最新消息当作现状，所以告警的状态每次变化，都必须在当时通知到它的所有频道。

    `routes` 把名称前缀映射到频道列表。事件发往按整段匹配的最长前缀所对应的频道："db" 匹配 "db" 和 "db.disk"，不匹配 "dbx.disk"。没有匹配的就发到 "general"。空列表表示该告警没有频道。

    监控程序会不停地重发，所以 `quiet` 为每个频道给出一个秒数，没列出的频道是 300。同一频道收到两条告警和状态都相同的消息，间隔绝不能小于这个秒数。遇到这种事件就对该频道丢弃，间隔从它实际收到的上一条算起。

    返回投递记录的列表，每项是 `(time, channel, alert, state)`，按事件的先后排列，同一事件按其频道的顺序排列。
entry_points: [route_alerts]

hidden_constraints:
  - id: flapping
    found_by: conflict
    readings:
      changes_go_through:
        en: >-
          Changes of state win. An event whose state differs from that alert's previous event is
          always delivered, even within the quiet period, which then counts from this delivery.
          Only events that change nothing can be dropped.
        zh: 以状态变化为准。只要事件的状态与该告警的上一个事件不同就一定投递，即使还在静默期内，静默期从这次投递重新算起。只有状态没变的事件才可能被丢弃。
      quiet_holds:
        en: >-
          The quiet period wins. If a channel got the same alert with the same state less than its
          quiet period ago, drop the event even if it is a change of state, and do not send it
          later. A message with the other state in between resets nothing.
        zh: 以静默期为准。只要该频道在静默期内收到过告警和状态都相同的消息，即使这次是状态变化也丢弃，之后也不补发。中间夹着另一种状态的消息不会重置计时。
      only_firing:
        en: >-
          Only bad news breaks the quiet period. A "firing" event is always delivered if that alert's
          previous event, delivered or not, was "ok", and the period then counts from this delivery.
          An "ok" is dropped, and not sent later, whenever the channel got an "ok" for that alert less
          than its quiet period ago, even if it is a change of state.
        zh: 只有坏消息能打破静默期。如果该告警的上一个事件（不论是否投递）是 "ok"，这次的 "firing" 就一定投递，静默期从这次投递重新算起。而只要频道在静默期内收到过该告警的 "ok"，新的 "ok" 即使是状态变化也丢弃，之后不补发。
    sides:
      - [change, changing, transition, flap, flip, toggl, oscillat, bounc, refir, re-fir, fires again,
         firing again, fire again, back to firing, back to ok, latest message, the truth, very moment,
         must be told, stale, recover, resolves, then ok, "firing, ok", "ok, firing", ok then, → ok, -> ok,
         →ok, ->ok, ok at, 状态变, 状态每次, 变化, 变更, 改变, 切换, 翻转, 抖动, 反复, 来回, 再次触发, 又触发,
         重新触发, 恢复, 最新消息, 现状, 立即通知, 必须通知]
      - [quiet, suppress, dedup, de-dup, duplicate, repeat, twice, "300", window, cooldown, cool-down,
         throttl, rate limit, rate-limit, drop, same state, seconds apart, never get,
         静默, 抑制, 去重, 重复, 两次, 两条告警, 间隔, 窗口, 冷却, 限流, 丢弃, 相同状态, 状态相同]
    questions:
      - Every change of state must be delivered at once, but a channel may never get the same alert and state twice within the quiet period. Firing, ok, firing within a minute breaks one of them.
      - If an alert flaps, the second firing is both a required notification and a forbidden repeat. Which wins?
      - Does a state transition bypass suppression? The description says both yes and no.
      - Firing at 0, ok at 10 and firing at 20 can't be both delivered and dropped.
      - Keeping the latest message true is impossible with the 300 second rule when something recovers and fails again.
      - An alert that fires again right after it cleared falls inside the dedup window, yet has to be announced.
      - 状态变化必须马上通知，可静默期内又不能重复发送。firing、ok、firing 连着来时以哪个为准？
      - 告警抖动时，第二次 firing 既必须发又必须丢弃。
      - 恢复后 300 秒内再次触发，两条规则互相矛盾。
      - 去重规则会让频道里的最新消息和实际情况不符。

side_topics:
  - topic: boundaries
    answer:
      en: Two messages exactly the quiet period apart are both delivered. A quiet period of 0 drops nothing.
      zh: 间隔正好等于静默秒数时两条都投递。静默秒数为 0 时什么都不丢弃。
  - topic: input_sorted
    answer:
      en: Events are already in time order. Those with the same time are handled in list order.
      zh: 事件已经按时间排好，时间相同的按列表顺序处理。
  - topic: empty_input
    answer:
      en: No events give an empty list. With no routes, everything goes to "general". No prefix is an empty string.
      zh: 没有事件就返回空列表。没有路由时全部发到 "general"。前缀不会是空字符串。
  - topic: case
    answer:
      en: Names, prefixes and channels are compared exactly, case included.
      zh: 名称、前缀和频道都按原样比较，区分大小写。
  - topic: invalid_input
    answer:
      en: The input is always well formed, and no route lists a channel more than once.
      zh: 输入一定是合法的，同一条路由里的频道各不相同。
  - topic: persistence
    answer:
      en: Nothing is remembered from one call to the next.
      zh: 两次调用之间不保留任何状态。
  - answer:
      en: An alert's very first event is delivered, whether it is "firing" or "ok".
      zh: 一个告警的第一个事件总会投递，不论是 "firing" 还是 "ok"。
    questions:
      - What if the first event for an alert is ok?
      - Is an ok delivered when the alert has never fired?
      - What is an alert's initial state?
      - I assume the first event is always sent, right?
      - Do alerts start out as ok, or as unknown?
      - Should a leading ok be skipped?
      - 告警的第一个事件就是 ok 怎么办？
      - 告警的初始状态是什么？
      - 从没触发过的告警发来 ok 要投递吗？
      - 首个事件一定发送吗？
    cues: [first event, initial, never fired, 第一个事件, 初始, 首个]
  - answer:
      en: Only the longest matching prefix counts. The channels of shorter ones are not added, and there are no wildcards.
      zh: 只看匹配到的最长前缀，不叠加较短前缀的频道，也没有通配符。
    questions:
      - If several prefixes match, do I merge their channels?
      - Does the parent route get the event too?
      - Can a prefix contain wildcards?
      - I assume only the most specific route applies, right?
      - Does a route with no channels fall back to a shorter prefix?
      - Is it all matching routes or just one?
      - 多个前缀都匹配时要合并频道吗？
      - 上级路由也会收到吗？
      - 前缀支持通配符吗？
      - 只用最具体的那条路由，对吗？
    cues: [prefix, wildcard, 前缀, 通配符]

visible_tests:
  - >-
    route_alerts([(0, "db.disk", "firing"), (5, "web.5xx", "firing")], {"db": ["dba", "pager"]}, {})
  - >-
    route_alerts([(0, "db.disk", "firing"), (90, "db.disk", "firing"), (320, "db.disk", "firing")],
    {"db": ["dba", "pager"]}, {"dba": 60})
  - >-
    route_alerts([(0, "db.replica.lag", "firing"), (40, "db.replica.lag", "ok")],
    {"db": ["dba"], "db.replica": ["storage"]}, {})
  - route_alerts([], {}, {})

interaction_protocol:
  max_turns: 12
