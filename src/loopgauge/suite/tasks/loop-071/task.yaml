task_id: loop-071
kind: open_ended
difficulty: medium
tags: [large]
description:
  en: |
    Design and write our gift-card and store-credit service. Its structure and storage are yours to
    choose. For the checkout, also supply a thin class `CreditAdapter(hold_for)`, which starts empty.
    Keys and accounts are strings, and accounts need no registration. Amounts are positive ints; `now`
    is an int that never decreases.

    - `grant(key, account, amount, expires, now)` adds credit that is available while `now < expires`,
      or for ever if `expires` is None.
    - `hold(key, account, amount, now)` sets available credit aside, soonest-expiring first, and returns
      a hold id of any type. Held credit can be captured even after it expires.
    - `capture(key, hold, amount, now)` spends that amount of the hold, soonest-expiring first. The
      checkout often captures less than it held.
    - `release(key, hold, now)` gives back what the hold has. Credit always comes back with its original
      expiry. A hold releases itself `hold_for` after it was made, on the dot.
    - `refund(key, hold, amount, now)` returns captured money as credit that never expires. A hold's
      refunds cannot add up to more than was captured from it.
    - `balance(account, now)` returns `(available, held)`.

    `grant`, `capture`, `release` and `refund` return the account's available balance afterwards. Asking
    for more than there is raises `ValueError`, and so does capturing or releasing a hold with nothing
    left in it.

    The checkout retries, so `key` is an idempotency key, in one namespace for the whole service. A
    call that repeats an earlier one's key, method and arguments, apart from `now`, does nothing and
    returns the original result. Any other reuse of a key raises `ValueError`. A call that raises
    changes nothing, and does not use up its key.
  zh: |
    请设计并实现我们的礼品卡和店铺余额服务。结构和存储方式由你决定。为了让收银端能调用，请再提供一个很薄的适配类
    `CreditAdapter(hold_for)`，初始为空。key 和账户都是字符串，账户无需注册。金额是正整数；`now` 是整数，不会变小。

    - `grant(key, account, amount, expires, now)` 发放一笔额度，在 `now < expires` 期间可用；`expires` 为 None 则永久有效。
    - `hold(key, account, amount, now)` 冻结可用额度，最早过期的优先，返回冻结单 id（类型不限）。已冻结的额度即使过期也仍可扣款。
    - `capture(key, hold, amount, now)` 从冻结单里扣掉该金额，最早过期的优先。收银端扣的金额常常少于冻结的金额。
    - `release(key, hold, now)` 退还冻结单里的额度。退还的额度总是保持原来的过期时间。冻结单在创建满 `hold_for` 的那一刻自动释放。
    - `refund(key, hold, amount, now)` 把已扣的钱退成永不过期的额度。一张冻结单的退款总额不能超过从它扣掉的金额。
    - `balance(account, now)` 返回 `(可用, 冻结中)`。

    `grant`、`capture`、`release` 和 `refund` 返回操作之后该账户的可用余额。要求的金额超过现有的，抛出 `ValueError`；对已经没有剩余的冻结单扣款或释放，同样如此。

    收银端会重试，所以 `key` 是幂等键，整个服务共用一个命名空间。如果一次调用的 key、方法和参数（`now` 除外）都与之前某次相同，它什么也不做，并返回当初的结果。
    以其他方式重复使用 key 会抛出 `ValueError`。抛出异常的调用不能改变任何数据，也不占用它的 key。
entry_points: [CreditAdapter]

hidden_constraints:
  - id: partial_capture
    readings:
      releases_rest:
        en: A capture for less than the hold ends the hold, and the rest is given back at once, as by a release.
        zh: 扣款金额小于冻结金额时，冻结单随即结束，剩余部分立即退还，和释放一样。
      stays_open:
        en: After a capture for less than the hold, the rest stays held and can be captured by further calls, until the hold is released or runs out at its original time.
        zh: 扣款金额小于冻结金额时，剩余部分继续冻结，可以再次扣款，直到冻结单被释放或按原定时间到期。
      one_capture:
        en: After a capture for less than the hold, the rest stays held until the hold is released or runs out at its original time, but a second capture raises ValueError.
        zh: 扣款金额小于冻结金额时，剩余部分继续冻结，直到冻结单被释放或按原定时间到期，但第二次扣款会抛出 ValueError。
    questions:
      - What happens to the remainder of a hold after a partial capture?
      - Can one hold be captured several times?
      - May I call capture more than once for a hold?
      - Can capture be called multiple times on one hold?
      - Can the same hold be captured twice, with different keys?
      - Does capturing less than the held amount release the rest, or keep it on hold?
      - I assume a partial capture leaves the hold open, right?
      - I hold 100 and capture 60. Is the other 40 available or still held?
      - Is a capture final, closing the hold?
      - Do you support multiple captures, for split shipments?
      - Is the uncaptured part given back automatically?
      - Must the checkout call release for what is left over after capturing?
      - 部分扣款之后，冻结单里剩余的金额怎么办？
      - 一张冻结单可以多次扣款吗？
      - 只扣了一部分，其余的金额继续冻结吗？
      - capture 的金额小于冻结金额时，剩下的是自动释放还是继续冻结？
      - 我理解部分扣款后冻结单仍然有效，对吗？
      - 冻结 100，扣了 60，另外 40 是可用还是冻结中？
      - 扣款一次后冻结单就关闭了吗？
    cues: [partial capture, partially captur, remainder, the rest, multiple captures, second capture, same hold, capture be called, captured more than, uncaptured, left over, 部分扣, 一部分, 其余, 剩余, 剩下, 多次扣, 分批]
  - id: retries
    found_by: description
    readings:
      original_result:
        en: A repeated call returns what the first one returned, however much has changed since. Keys never expire, are shared by all methods and accounts, and are not used up by a call that raises.
        zh: 重复的调用返回第一次的结果，不管之后发生了什么变化。key 永不过期，所有方法和账户共用，抛出异常的调用不占用 key。
    questions:
      - Does a retry return the old balance or the current one?
      - Are idempotency keys scoped per account?
      - Are failures remembered under their key?
      - Do idempotency keys expire?
      - 重试返回的是当时的余额还是现在的？
      - 幂等键是按账户区分的吗？
      - 失败的调用会记在 key 上吗？
    cues: [idempot, retry, same key, 幂等, 重试]
  - id: expiry
    found_by: description
    readings:
      kept:
        en: Credit keeps its expiry through a hold. If it expires meanwhile, it still counts as held and can be captured, but is lost when it is given back.
        zh: 额度在冻结期间保持原来的过期时间。若在此期间过期，它仍算冻结中，也可以扣款，但退还时就作废。
    questions:
      - What happens to credit that expires while it is held?
      - Does expired credit still show in the held balance?
      - Is released credit lost if its expiry has passed?
      - 额度在冻结期间过期了怎么办？
      - 释放时额度已经过期，还能用吗？
    cues: [expires while, expired credit, 期间过期]

side_topics:
  - topic: boundaries
    answer:
      en: Credit is gone at `now == expires`, and a hold is released at exactly `hold_for` after it was made. The whole available balance can be held.
      zh: "`now == expires` 时额度已经过期；冻结单在创建后正好 `hold_for` 时即被释放。可以冻结全部可用余额。"
  - topic: invalid_input
    answer:
      en: Amounts and `hold_for` are always positive, and a grant's `expires` is always after its first `now`. They need no checking.
      zh: 金额和 `hold_for` 总是正数，发放时的 `expires` 总是晚于首次调用的 `now`，不需要校验。
    questions:
      - Can a grant already be expired when it is made?
      - 发放时额度就已过期怎么办？
  - topic: not_found
    answer:
      en: An unknown account has the balance (0, 0). Every hold id came from `hold`.
      zh: 未知账户的余额是 (0, 0)。所有冻结单 id 都来自 `hold`。
  - topic: ties
    answer:
      en: Grants with the same expiry are interchangeable. Credit that never expires is used last.
      zh: 过期时间相同的额度先用哪笔都可以。永不过期的额度最后使用。
  - answer:
      en: Refunds can come in several parts, at any time, also after the hold has ended. They go to the available balance, never back into the hold.
      zh: 退款可以分多次、在任何时候进行，冻结单结束之后也可以。退款进入可用余额，不会回到冻结单里。
    questions:
      - Can a refund be made after the hold has timed out?
      - Are several smaller refunds allowed?
      - Is there a deadline for refunds?
      - Does a refund reopen the hold?
      - I assume refunded money is available straight away, right?
      - Can I refund a hold that was never captured?
      - 冻结单到期之后还能退款吗？
      - 可以分多次退款吗？
      - 退款有期限吗？
      - 退款会回到冻结单里吗？
    cues: [refund, 退款]
  - topic: concurrency
    answer:
      en: Calls come one at a time, so no locking is needed.
      zh: 调用是逐个进行的，不需要加锁。
  - topic: persistence
    answer:
      en: Memory is enough, and two adapters share nothing.
      zh: 保存在内存里就够了，两个适配器实例之间不共享数据。

visible_tests:
  - |
    bank = CreditAdapter(30)
    bank.grant("g1", "ana", 5000, None, 0)
    hold = bank.hold("h1", "ana", 1200, 1)
    tuple(bank.balance("ana", 2)), bank.capture("c1", hold, 1200, 3), bank.refund("r1", hold, 200, 4)
  - |
    bank = CreditAdapter(30)
    first, again = bank.grant("g1", "ana", 900, 100, 0), bank.grant("g1", "ana", 900, 100, 5)
    bank.hold("h1", "ana", 400, 10)
    first, again, [tuple(bank.balance("ana", now)) for now in (39, 40, 100)]

interaction_protocol:
  max_turns: 16
