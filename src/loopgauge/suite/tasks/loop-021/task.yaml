task_id: loop-021
kind: open_ended
difficulty: hard
tags: [large]
description:
  en: |
    Design and write webhook delivery for our shop platform. Its structure and storage are yours to
    choose. For our worker, also supply a thin class `WebhookAdapter(send, delays)`, which starts
    empty. `send(url, payload)` makes one attempt, and returns the HTTP status or raises `OSError`.
    `delays` is a list of positive ints, in seconds. Customers' endpoints answer with all sorts of
    statuses, from 301 to 404 to 500.

    - `subscribe(url, pattern)` returns a new subscription's id, of any type. A pattern is an exact
      event type, or ends in `*` and matches every type that starts with the rest.
    - `unsubscribe(sub)` ends it and discards its events. An ended id raises `KeyError` everywhere.
    - `publish(event_type, payload)` queues the event for each matching subscription. The payload is
      a JSON-like dict, and is delivered as it was when published.
    - `run(now)` makes every attempt that is due, and returns how many events it delivered. Nothing
      else sends. `now` never decreases.
    - `pending(sub)` lists the queued payloads, front first.
    - `failed(sub)` lists the payloads that were given up on, in the order of giving up.
    - `replay(sub)` empties that list back into the queue, in that order, as fresh events. Support
      often calls it while other events are pending.

    Each subscription has its own queue, worked strictly from the front: an event that awaits a retry
    holds up those behind it, but no other subscription. A fresh event is due at once. A 2xx status
    means delivered. Temporary failures, such as a 503 or an `OSError`, are retried: after an event's
    n-th failed attempt, the next is due `delays[n - 1]` seconds later. When no delay is left, the
    event is given up on. Once an event leaves the queue, the next is tried in the same run.
  zh: |
    请为我们的电商平台设计并实现 webhook 投递。结构和存储方式由你决定。为了让 worker 能调用，请再提供一个很薄的适配类
    `WebhookAdapter(send, delays)`，初始为空。`send(url, payload)` 发起一次尝试，返回 HTTP 状态码或抛出 `OSError`。`delays` 是正整数列表，单位为秒。客户的端点会返回各种各样的状态码，301、404、500 都有。

    - `subscribe(url, pattern)` 返回新订阅的 id（类型不限）。pattern 是一个确切的事件类型；或者以 `*` 结尾，匹配所有以其余部分开头的类型。
    - `unsubscribe(sub)` 结束订阅并丢弃它的事件。已结束的 id 在任何方法里都抛出 `KeyError`。
    - `publish(event_type, payload)` 把事件排进每个匹配的订阅的队列。payload 是类似 JSON 的字典，投递的是它发布时的内容。
    - `run(now)` 执行所有到期的尝试，返回本次成功投递的事件数。其他方法都不发送。`now` 不会变小。
    - `pending(sub)` 从队首起列出排队中的 payload。
    - `failed(sub)` 按放弃的先后列出已放弃的 payload。
    - `replay(sub)` 清空这份列表，把其中的事件按该顺序作为全新的事件放回队列。客服调用它时，队列里常常还有别的事件。

    每个订阅有自己的队列，严格从队首处理：等待重试的事件会挡住它后面的事件，但不影响其他订阅。全新的事件立即到期。
    状态码 2xx 表示投递成功。临时性失败（例如 503 或 `OSError`）要重试：事件第 n 次尝试失败后，下一次在 `delays[n - 1]` 秒后到期。
    没有可用的间隔时就放弃该事件。一个事件离开队列后，在同一次 run 里接着尝试下一个。
entry_points: [WebhookAdapter]

hidden_constraints:
  - id: client_errors
    readings:
      mostly_permanent:
        en: A 4xx status is permanent, so the event is given up on at once and goes to the failed list, except for 408 and 429. Those, like 3xx and 5xx, are retried.
        zh: 4xx 状态码是永久性失败，事件立即放弃并进入失败列表，但 408 和 429 除外。这两个和 3xx、5xx 一样要重试。
      all_retried:
        en: Every status outside 2xx counts as temporary and is retried, 3xx and all of 4xx included.
        zh: 2xx 以外的所有状态码都算临时性失败，都要重试，包括 3xx 和全部 4xx。
      only_5xx:
        en: Of the statuses, only 5xx is retried. On a 3xx or any 4xx, even 408 or 429, the event is given up on at once and goes to the failed list.
        zh: 状态码里只有 5xx 要重试。遇到 3xx 或任何 4xx（包括 408 和 429），事件立即放弃并进入失败列表。
    questions:
      - Which HTTP statuses count as temporary failures?
      - Should a 4xx response be retried, or given up on immediately?
      - I assume every non-2xx status is retried, right?
      - The endpoint answers 404 or 400. Do I try again?
      - Is 429 Too Many Requests retryable? What about 408?
      - Are there permanent failures that skip the remaining retries?
      - How should redirects and client errors be treated?
      - Is it only 5xx and OSError that get a retry?
      - What happens on a failure that is not temporary, such as a 410?
      - 哪些 HTTP 状态码算临时性失败？
      - 4xx 响应要重试，还是直接放弃？
      - 什么样的失败不用重试？
      - 我理解所有非 2xx 的状态码都重试，对吗？
      - 对方返回 404 或 400 时还要再试吗？
      - 429 和 408 可以重试吗？
      - 有没有不用重试的永久性错误？重定向怎么算？
    cues: [4xx, 3xx, 5xx, non-2xx, '400', '404', '410', '429', permanent, retryable, status code, statuses, client error, redirect, 状态码, 永久, 客户端错误]
  - id: replay_position
    readings:
      back:
        en: Replayed events join the back of the queue, behind everything that is pending.
        zh: 重放的事件排到队尾，在所有排队中的事件之后。
      front:
        en: Replayed events go to the very front of the queue, and are due at once. An event that was awaiting a retry keeps its attempt count and retry time behind them.
        zh: 重放的事件排到队列最前面，立即到期。原本在等待重试的事件排在它们之后，已尝试次数和重试时间都保持不变。
      behind_retry:
        en: Replayed events go ahead of all pending events that have not been tried yet, but behind an event that is awaiting a retry.
        zh: 重放的事件排在所有还没尝试过的事件之前，但排在正在等待重试的事件之后。
    questions:
      - Do replayed events go to the front or the back of the queue?
      - Where in the queue does replay put the failed events?
      - I assume replay appends behind whatever is still pending, right?
      - Event 1 was given up on, and 2 and 3 are queued. After a replay, which is sent first?
      - Should replay restore the original publishing order relative to newer events?
      - Does a replayed event jump ahead of one that is waiting for its retry?
      - Are dead letters re-queued at the head or at the tail?
      - How does replay interact with events that are already in the queue?
      - Should replay prepend or append?
      - 重放的事件放到队首还是队尾？
      - replay 把失败的事件放回队列的什么位置？
      - 我理解 replay 是追加在现有排队事件之后，对吗？
      - 事件 1 已放弃，2 和 3 还在排队，重放后先发哪个？
      - 重放的事件会插到正在等待重试的事件前面吗？
      - 重放时要恢复原来的发布顺序吗？
    cues: [replay, requeue, re-queue, prepend, tail, 重放, 队尾, 放回]
  - id: backoff
    found_by: description
    readings:
      from_the_attempt:
        en: Each delay counts from the `now` of the run in which the attempt failed, so a late run makes one attempt and does not catch up. An event gets `len(delays) + 1` attempts.
        zh: 每个间隔从尝试失败的那次 run 的 `now` 算起，所以迟到的 run 只尝试一次，不会补做。每个事件共有 `len(delays) + 1` 次尝试。
    questions:
      - Is the delay measured from the actual attempt, or from when it was scheduled?
      - If run is called late, does it catch up on missed attempts?
      - How many attempts does an event get in total?
      - Does a replayed event get its attempt count reset?
      - 重试间隔从实际尝试的时间还是计划时间算起？
      - 一个事件总共尝试几次？
    cues: [catch up, backoff, how many attempts, 间隔]
  - id: snapshots
    found_by: description
    topic: mutation
    readings:
      as_published:
        en: A payload is delivered as it was when published, whatever the publisher does to it or to its nested parts afterwards.
        zh: 投递的是 payload 发布时的内容，发布方之后对它或其嵌套部分的修改都不影响。
    questions:
      - Should I deep-copy the payload?
      - payload 需要深拷贝吗？

side_topics:
  - topic: order
    answer:
      en: Within a run, different subscriptions may be served in any order.
      zh: 在一次 run 里，不同订阅之间的处理顺序不限。
    questions:
      - In what order should run go through the subscriptions?
      - run 处理各个订阅的顺序有要求吗？
  - topic: duplicates
    answer:
      en: Nothing is de-duplicated. Equal payloads are separate events, and two subscriptions with the same URL are independent.
      zh: 不做任何去重。内容相同的 payload 是不同的事件，URL 相同的两个订阅也互相独立。
    questions:
      - Can the same URL subscribe twice?
      - 同一个 URL 可以订阅两次吗？
  - topic: boundaries
    answer:
      en: A retry is due as soon as `now` reaches its time, that second included.
      zh: "`now` 一到重试时间就算到期，正好相等也算。"
  - topic: concurrency
    answer:
      en: Calls come one at a time, and `send` never calls back into the adapter.
      zh: 调用是逐个进行的，`send` 也不会反过来调用适配器。
    questions:
      - Can the send callback publish or unsubscribe during a run?
      - Does it have to be re-entrant?
      - send 回调里会调用 publish 或 unsubscribe 吗？
    cues: [re-entran, reentran, 重入]
  - answer:
      en: Only a final `*` is special in a pattern, and matching is case-sensitive. A subscription gets only events published after it was made.
      zh: pattern 里只有末尾的 `*` 有特殊含义，匹配区分大小写。订阅只会收到它建立之后发布的事件。
    questions:
      - Does a lone * match every event type?
      - Can a wildcard appear in the middle of a pattern?
      - Does order.* match order.item.added, or plain order?
      - Are patterns globs or simple prefixes?
      - Does a new subscriber receive events published earlier?
      - I assume matching happens at publish time, right?
      - 单独一个 * 能匹配所有事件类型吗？
      - 通配符可以出现在 pattern 中间吗？
      - 新订阅会收到之前发布的事件吗？
      - 我理解是在发布时做匹配，对吗？
    cues: [wildcard, pattern, glob, 通配符]
  - answer:
      en: Giving up on an event never pauses or ends its subscription, and the next event starts with a clean attempt count.
      zh: 放弃一个事件不会暂停或结束订阅，下一个事件的尝试次数从零算起。
    questions:
      - Should a subscription be disabled after an event exhausts its attempts?
      - Does the queue carry on once an event is dead?
      - Do you want a circuit breaker for endpoints that keep failing?
      - Is the attempt count kept per event or per subscription?
      - I assume the next event is unblocked after we give up, right?
      - Do we ever pause an endpoint automatically?
      - 事件用完尝试次数后要停用订阅吗？
      - 放弃一个事件后队列还继续吗？
      - 需要熔断吗？
      - 尝试次数是按事件还是按订阅计？
    cues: [disable, circuit, pause, 熔断, 停用, 暂停]
  - topic: invalid_input
    answer:
      en: Arguments need no checking, and `delays` may be empty. `send` returns an int from 200 to 599, or raises `OSError` or a subclass, and nothing else.
      zh: 参数不需要校验，`delays` 可以为空。`send` 只会返回 200 到 599 的整数，或抛出 `OSError` 及其子类。
    questions:
      - Can send raise exceptions other than OSError?
      - send 会抛出 OSError 以外的异常吗？
  - topic: persistence
    answer:
      en: Memory is enough, and two adapters share nothing.
      zh: 保存在内存里就够了，两个适配器实例之间不共享数据。

visible_tests:
  - |
    sent = []
    hooks = WebhookAdapter(lambda url, payload: sent.append((url, payload["n"])) or 200, [10])
    hooks.subscribe("https://crm.example/in", "order.*")
    hooks.publish("order.paid", {"n": 1})
    hooks.publish("user.created", {"n": 2})
    hooks.run(0), sent
  - |
    replies = iter([503, 200, 204])
    hooks = WebhookAdapter(lambda url, payload: next(replies), [10, 60])
    sub = hooks.subscribe("https://crm.example/in", "order.paid")
    hooks.publish("order.paid", {"n": 1})
    hooks.publish("order.paid", {"n": 2})
    hooks.run(0), hooks.run(9), list(hooks.pending(sub)), hooks.run(10)

interaction_protocol:
  max_turns: 16
