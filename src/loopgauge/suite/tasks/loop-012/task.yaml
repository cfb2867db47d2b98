task_id: loop-012
kind: ambiguous
difficulty: medium
description:
  en: |-
    Our public API is sold in plans that give each customer so many units per time window, and heavier endpoints cost more units. Write a class `ApiQuota` that the gateway consults before every request. Customers are `str`s, and all numbers are `int`s. `now` is a Unix time in seconds, and never decreases from one call to the next.
    - `ApiQuota(limits, default_limit, window)`: `limits` is a dict from customer to the units that they get per `window` seconds. Anyone who is not in it gets `default_limit` units of their own. A limit of 0 shuts a customer out.
    - `allow(customer, cost, now)` records a request that costs `cost` units (1 or more). It returns `True` if the request may go ahead, and `False` if the customer has run out of quota.
    - `used(customer, now)` returns the units that count against the customer at that moment, for the usage page. It is 0 for someone we have never seen.
    - `set_limit(customer, limit, now)` is called by billing when a customer moves to a bigger or smaller plan, which can be in the middle of a busy spell.

    One customer's traffic never affects another's.
  zh: |-
    我们的公开 API 按套餐出售：每位客户在每个时间窗口内有一定的额度，越重的接口消耗越多。请编写类 `ApiQuota`，网关在处理每个请求之前都会询问它。客户是 `str`，所有数字都是 `int`。`now` 是以秒计的 Unix 时间，前后两次调用之间不会变小。
    - `ApiQuota(limits, default_limit, window)`：`limits` 是字典，给出每位客户每 `window` 秒的额度。不在其中的客户各有 `default_limit` 的额度。额度为 0 表示禁止该客户访问。
    - `allow(customer, cost, now)` 记录一个消耗 `cost`（至少为 1）的请求。可以放行时返回 `True`，客户额度已用完时返回 `False`。
    - `used(customer, now)` 返回此刻计在该客户名下的用量，供用量页面显示。从没见过的客户是 0。
    - `set_limit(customer, limit, now)` 由计费系统在客户升级或降级套餐时调用，那时客户可能正在频繁发请求。

    各客户的流量互不影响。
entry_points: [ApiQuota]

hidden_constraints:
  - id: window_kind
    readings:
      sliding:
        en: The window slides. Each request counts for `window` seconds from its own time, and no longer counts at exactly that age.
        zh: 窗口是滑动的：每个请求从它自己的时刻起计入 `window` 秒，恰好满 `window` 秒时就不再计入。
      aligned:
        en: Windows are fixed and the same for everyone. Usage resets to 0 at each time that is an exact multiple of `window`.
        zh: 窗口是固定的，所有客户都一样：每到 `window` 的整数倍时刻，用量清零。
      from_first:
        en: Windows are fixed for each customer. One opens with the first counted request when none is open, and exactly `window` seconds later it is over and usage resets to 0. Calling `used` opens none.
        zh: 窗口是固定的，按客户各自计算：没有进行中的窗口时，第一个计入的请求开启一个窗口，恰好 `window` 秒后窗口结束，用量清零。调用 `used` 不会开启窗口。
    questions:
      - Is the window sliding or fixed?
      - Which kind of window do you want?
      - How is the window defined?
      - When does a customer's usage reset?
      - Are windows aligned to the clock, or do they start at the first request?
      - I assume a rolling window over the last window seconds, right?
      - Should this be a token bucket, a sliding log or a fixed window counter?
      - Does all the quota come back at once, or bit by bit as requests age?
      - 是滑动窗口还是固定窗口？
      - 客户的用量什么时候清零？
      - 窗口是按整点对齐，还是从第一个请求算起？
      - 我理解统计的是最近 window 秒，对吗？
      - 额度是一次性恢复，还是随时间逐步恢复？
    cues: [sliding, rolling, fixed window, aligned, bucket, tumbling, 滑动, 固定窗口, 对齐, 令牌桶]
  - id: refused_requests
    readings:
      free:
        en: A refused request uses up nothing, and does not show in `used`.
        zh: 被拒绝的请求不消耗额度，也不计入 `used`。
      counted:
        en: A refused request counts at its full cost, like an allowed one, so `used` can be above the limit.
        zh: 被拒绝的请求和放行的一样，按全部消耗计入，所以 `used` 可能超过额度。
    questions:
      - Do refused requests count against the quota?
      - If allow returns False, is the cost still recorded?
      - I assume denied calls consume nothing, right?
      - Does used include rejected requests, or only the allowed ones?
      - Does a customer who keeps retrying while blocked burn more units?
      - Should I record every attempt or just the successful ones?
      - 被拒绝的请求计入用量吗？
      - allow 返回 False 时还要记录消耗吗？
      - 我理解被拒的调用不扣额度，对吗？
      - used 包含被拦下的请求，还是只算放行的？
    cues: [refused request, rejected request, denied, blocked, returns false, 被拒, 返回 false]
  - id: overshoot
    readings:
      refused:
        en: A request that costs more than the customer has left is refused whole. One that uses exactly what is left is allowed.
        zh: 消耗超过剩余额度的请求整个拒绝。正好用完剩余额度的请求可以放行。
      let_through:
        en: As long as at least one unit is left, a request is allowed whatever it costs, and counts in full, even if that takes the customer over the limit.
        zh: 只要还剩至少 1 个额度，请求无论消耗多少都放行，并全额计入，即使因此超出额度。
    questions:
      - If a customer has some units left but fewer than the request costs, is it allowed?
      - With a limit of 10 and 8 used, a request costing 5 comes in.
      - What if a request costs more than the units that are left?
      - With 1 unit remaining, is a request of cost 5 allowed?
      - I assume a request is allowed only if used + cost <= limit, right?
      - Can the last request take a customer over the limit?
      - What about a single request whose cost exceeds the whole limit?
      - Does run out mean nothing is left, or not enough for this request?
      - 请求的消耗比剩余额度还多怎么办？
      - 只剩 1 个额度时，消耗 5 的请求放行吗？
      - 我理解只有 used + cost <= limit 才放行，对吗？
      - 最后一个请求可以透支、超出额度吗？
    cues: [overshoot, overdra, exceed, used + cost, costs more, not enough, 透支, 剩余额度, 不够]
  - id: plan_change
    readings:
      at_once:
        en: A new limit from `set_limit` applies at once, up or down, and the usage so far still counts against it.
        zh: 通过 `set_limit` 设置的新额度立即生效，升降都一样，已有的用量照常计入。
      fresh_start:
        en: A new limit from `set_limit` applies at once, up or down, and the customer's usage so far is wiped.
        zh: 通过 `set_limit` 设置的新额度立即生效，升降都一样，同时清空该客户已有的用量。
      cuts_wait:
        en: A higher limit from `set_limit` applies at once, but a lower one applies only from `now + window`, unless a later call replaces it. Either way, the usage so far still counts.
        zh: 通过 `set_limit` 调高额度立即生效；调低则从 `now + window` 起才生效，除非被之后的调用取代。两种情况下已有的用量都照常计入。
    questions:
      - When does a new limit take effect?
      - If the limit is changed in the middle of a window, does the usage so far carry over?
      - Does set_limit reset the customer's usage?
      - I assume a plan change applies immediately and keeps what was used, right?
      - What happens on a downgrade to less than the customer has already used?
      - Does an upgrade apply now, or from the next window?
      - Are moves to a bigger and a smaller plan treated alike?
      - 新额度什么时候生效？
      - set_limit 会清空客户的用量吗？
      - 我理解换套餐立即生效，已用的量保留，对吗？
      - 降级后的额度比已用的还少怎么办？
    cues: [set_limit, plan change, limit change, mid-window, downgrad, upgrad, new limit, take effect, 套餐, 降级, 升级, 新额度]

side_topics:
  - topic: boundaries
    answer:
      en: A request that uses exactly what is left is allowed, and a span of `window` seconds includes its start but not its end.
      zh: 正好用完剩余额度的请求可以放行；`window` 秒的时间段包含起点，不含终点。
    questions:
      - Does a request made exactly window seconds ago still count?
      - 恰好 window 秒之前的请求还算吗？
  - topic: concurrency
    answer:
      en: The gateway calls it from one thread, so it needs no locks.
      zh: 网关只在单线程里调用它，不需要加锁。
  - topic: persistence
    answer:
      en: Keep everything in memory. Usage need not survive a restart.
      zh: 全部放在内存里即可，重启后用量不必保留。
  - topic: invalid_input
    answer:
      en: Costs and the window are always positive and limits are never negative, so nothing needs checking.
      zh: 消耗和窗口长度一定是正数，额度不会是负数，不需要校验。
  - topic: not_found
    answer:
      en: A customer who is not in `limits` has `default_limit`, and can be given another limit like anyone else.
      zh: 不在 `limits` 里的客户使用 `default_limit`，也可以像其他客户一样另设额度。
  - topic: case
    answer:
      en: Customer names are compared exactly as written.
      zh: 客户名按原样比较。
  - topic: size
    answer:
      en: A customer makes a few hundred requests in a window at most, so keeping each one is fine.
      zh: 每位客户在一个窗口里最多几百个请求，逐条保存也没问题。
  - topic: mutation
    answer:
      en: Nobody uses the `limits` dict afterwards, so you may keep it or copy it.
      zh: 传入的 `limits` 字典之后没人再用，直接保存或复制一份都可以。

visible_tests:
  - |-
    quota = ApiQuota({"acme": 5}, 2, 60)
    quota.allow("acme", 3, 0), quota.allow("acme", 2, 1), quota.used("acme", 2), quota.allow("acme", 1, 3)
  - |-
    quota = ApiQuota({"acme": 5}, 2, 60)
    quota.allow("newco", 2, 0), quota.allow("newco", 1, 1), quota.allow("newco", 1, 600)
  - |-
    quota = ApiQuota({}, 2, 60)
    quota.set_limit("acme", 50, 0)
    quota.allow("acme", 40, 1), quota.used("acme", 2), quota.used("newco", 2)

interaction_protocol:
  max_turns: 12
