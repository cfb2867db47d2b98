task_id: loop-038
kind: ambiguous
difficulty: hard
tags: [large]
description:
  en: |-
    Write a class `PointsAccount()` that keeps one customer's loyalty points. Ids are `str`s and amounts are `int`s. Each `day` is a `datetime.date`, never earlier than the one before.
    - `purchase(order_id, cents, day)` earns one point for each whole 100 cents, and returns the number earned. Points last 365 days, so their last usable day is `day` plus 364 days. An order id that was ever used raises `ValueError`.
    - `redeem(reward_id, points, day)` spends points, those that expire soonest first, and returns `True`. If the balance is too low, it changes nothing and returns `False`. The id of a reward that stands redeemed raises `ValueError`.
    - `cancel(reward_id, day)` calls off a redeemed reward and gives its points back. Any other id raises `KeyError`.
    - `refund(order_id, cents, day)` records a refund of all or part of an order, and takes back the points for it. While the order still has points of its own, those are the ones taken. An unknown order raises `KeyError`. An amount that is not positive, or is more than is left of the order, raises `ValueError`.
    - `balance(day)` returns the customer's points balance.
    - `expiring(day)` lists the usable points as `(last usable day, points)` pairs, one for each date that has any, earliest first.

    Customers spend points quickly, and refunds and cancellations can come over a year later. A call that raises changes nothing.
  zh: |-
    请编写类 `PointsAccount()`，管理一位顾客的会员积分。id 都是 `str`，数额都是 `int`。每个 `day` 都是 `datetime.date`，不会早于上一次调用。
    - `purchase(order_id, cents, day)`：每满 100 分钱得 1 个积分，返回本次所得积分。积分有效期 365 天，即最后可用日是 `day` 加 364 天。订单号曾经用过则抛出 `ValueError`。
    - `redeem(reward_id, points, day)`：花掉积分，先用最早到期的，返回 `True`。余额不足时不做任何改动，返回 `False`。该奖品 id 正处于已兑换状态则抛出 `ValueError`。
    - `cancel(reward_id, day)`：取消一笔已兑换的奖品，并退还它的积分。其他 id 抛出 `KeyError`。
    - `refund(order_id, cents, day)`：记录订单的全额或部分退款，并扣回相应的积分。只要该订单自己还有积分，扣的就是这些积分。订单未知时抛出 `KeyError`；金额不是正数或超过订单剩余金额时抛出 `ValueError`。
    - `balance(day)`：返回顾客的积分余额。
    - `expiring(day)`：以 `(最后可用日, 积分)` 的形式列出可用积分，每个有积分的日期一项，从早到晚排列。

    顾客的积分花得很快，而退款和取消可能过了一年多才来。抛出异常的调用不改变任何状态。
entry_points: [PointsAccount]

hidden_constraints:
  - id: partial_refund
    topic: rounding
    readings:
      recomputed:
        en: After a partial refund, the order keeps one point for each whole 100 cents that is still paid, and the rest of its points are taken back.
        zh: 部分退款后，订单按仍然实付的金额每满 100 分钱保留 1 个积分，其余积分扣回。
      per_refund:
        en: Each refund, partial or not, takes back one point for each whole 100 cents of that refund alone. Odd cents never add up, even when the whole order ends up refunded.
        zh: 每笔退款（无论是否部分退款）只按这一笔的金额每满 100 分钱扣回 1 个积分。零头不累计，即使订单最后全部退完也一样。
      only_whole:
        en: A partial refund takes back no points. All of the order's points are taken back by the refund that leaves nothing of it paid.
        zh: 部分退款不扣积分。直到某笔退款把订单全部退完，才一次扣回该订单的全部积分。
    questions:
      - How many points does a partial refund take back?
      - How do I calculate the points to take back when only part of the order is refunded?
      - Is the clawback refund // 100, or recomputed from what remains of the order?
      - I assume a partial refund removes points pro rata, right?
      - An order of 1020 cents gets 250 refunded. Does it lose 2 points or 3?
      - Do the odd cents of several small refunds add up?
      - 部分退款要扣回多少积分？
      - 扣回的积分按退款金额除以 100 算，还是按订单剩余金额重新算？
      - 我理解部分退款按比例扣积分，对吗？
      - 多次小额退款的零头会累计吗？
    cues: [partial refund, part of an order, partly refund, partially, pro rata, proportion, recomput, 部分退款, 按比例, 零头]
  - id: spent_points
    topic: negative_numbers
    readings:
      debt:
        en: Points of a refunded order that were already spent are taken from the customer's other points, soonest to expire first. Any shortfall makes the balance negative. That debt never expires, and the next points to come in pay it off first.
        zh: 退款订单的积分如果已经花掉，就从顾客的其他积分里扣，先扣最早到期的；不够扣则余额变成负数。欠的积分不会过期，之后入账的积分先用来抵欠。
      down_to_zero:
        en: Points of a refunded order that were already spent are taken from the customer's other points, soonest to expire first. The balance stops at 0, and any shortfall is written off.
        zh: 退款订单的积分如果已经花掉，就从顾客的其他积分里扣，先扣最早到期的；余额扣到 0 为止，不够的部分不再追讨。
      forgiven:
        en: Points of a refunded order that were already spent are written off. They are not taken from the customer's other points, and the balance never goes negative.
        zh: 退款订单的积分如果已经花掉，就不再追讨：不从顾客的其他积分里扣，余额也不会变成负数。
    questions:
      - What if the points of a refunded order have already been spent?
      - Can a refund make the balance negative?
      - If the order's own points were redeemed, do I take the rest from other orders' points?
      - I assume the balance is clamped at zero when there is not enough to take back, right?
      - A customer earns 50, redeems 40 and then returns the order. What is the balance?
      - Is a shortfall carried as a debt against future purchases, or forgiven?
      - 退款订单的积分已经花掉了怎么办？
      - 退款会让余额变成负数吗？
      - 订单自己的积分不够扣，要从其他订单的积分里扣吗？
      - 我理解不够扣时余额最低到 0，不记欠账，对吗？
    cues: [already spent, been spent, already redeemed, negative, below zero, enough points, debt, shortfall, clamp, 花掉, 用掉, 不够扣, 负数, 欠]
  - id: expired_points
    readings:
      ignored:
        en: Points of a refunded order that have already expired unused are not taken back a second time, so they cost the customer nothing.
        zh: 退款订单的积分如果没用就已经过期，不会再扣一次，顾客不因此损失别的积分。
      taken:
        en: Points of a refunded order that have already expired unused are still taken back, from the customer's other points, soonest to expire first. For these the balance stops at 0 and nothing is owed.
        zh: 退款订单的积分即使没用就已经过期，也照样要扣回：从顾客的其他积分里扣，先扣最早到期的。这部分扣到余额为 0 为止，不记欠账。
    questions:
      - What if an order is refunded after its points have expired?
      - Does a refund claw back points that already expired unused?
      - I assume expired points are not deducted again on a refund, right?
      - An order from 400 days ago is refunded. Do I take its points out of newer ones?
      - When refunding, are the order's expired points treated like spent ones, or ignored?
      - Does refunding a very old order whose points have lapsed change the balance?
      - 订单的积分过期之后才退款怎么办？
      - 退款时，已经过期的积分还要扣回吗？
      - 我理解过期的积分退款时不再重复扣，对吗？
      - 一年多以前的订单退款，要从新的积分里扣吗？
    cues: [already expired, have expired, expired points, expired unused, lapsed, 过期的积分, 已经过期, 已过期]
  - id: returned_points
    readings:
      original:
        en: Points given back by cancelling a reward keep their original expiry dates, and any that are past theirs are lost.
        zh: 取消兑换退还的积分保持原来的到期日，已经过了到期日的就作废。
      fresh:
        en: All the points given back by cancelling a reward start a new life, with a last usable day of the cancellation day plus 364 days, even those that were past their date.
        zh: 取消兑换退还的积分全部重新计算有效期，最后可用日是取消当天加 364 天，原本已过到期日的也一样。
      grace:
        en: Points given back by cancelling a reward keep their original expiry dates, but any that are past theirs get a last usable day of the cancellation day plus 30 days.
        zh: 取消兑换退还的积分保持原来的到期日；已经过了到期日的，最后可用日改为取消当天加 30 天。
    questions:
      - When a reward is cancelled, what expiry do the returned points have?
      - Does cancel restore the original expiry dates, or give a fresh 365 days?
      - I assume cancelled redemptions go back to the batches they came from, right?
      - What if the points have expired by the time the reward is cancelled?
      - Is there a grace period for points that come back from a cancellation?
      - Does cancel give back points that would have expired in the meantime?
      - 取消兑换后，退还的积分什么时候到期？
      - cancel 是恢复原来的到期日，还是重新给 365 天？
      - 我理解取消兑换的积分退回原来的批次，对吗？
      - 取消兑换时那些积分已经过期了怎么办？
    cues: [cancel, original expiry, restored, grace, 取消, 退还, 原来的到期, 宽限]

side_topics:
  - topic: boundaries
    answer:
      en: Points can be used on the day that they are earned and on their last usable day, and are gone the day after.
      zh: 积分在获得当天和最后可用日当天都能用，再过一天就失效。
  - topic: invalid_input
    answer:
      en: Purchases and redemptions always have positive amounts. Only the errors that I listed need raising.
      zh: 消费金额和兑换积分一定是正数。只需要抛出我列出的那些异常。
  - topic: duplicates
    answer:
      en: An order id can never be used again. A reward id is free again once it is cancelled, or if its redemption was refused.
      zh: 订单号永远不能再用。奖品 id 在取消之后，或者兑换被拒绝之后，可以再用。
    questions:
      - Can a reward id be reused?
      - 奖品 id 可以再次使用吗？
  - topic: return_type
    answer:
      en: What `cancel` and `refund` return does not matter. `expiring` returns a list, which is empty when there are no usable points.
      zh: cancel 和 refund 返回什么都可以。`expiring` 返回列表，没有可用积分时为空。
  - topic: concurrency
    answer:
      en: An account is used from one thread, so it needs no locks.
      zh: 账户只在单线程里使用，不需要加锁。
  - answer:
      en: Each purchase stands alone. It does not extend the life of earlier points, its odd cents are not carried over, and there are no tiers or bonuses.
      zh: 每笔消费各算各的：不会延长之前积分的有效期，不满 100 分钱的部分不结转，也没有等级或奖励倍数。
    questions:
      - Does a new purchase extend the life of older points?
      - Do leftover cents carry over to the next purchase?
      - Are there tiers or bonus multipliers?
      - I assume activity on the account doesn't reset the clock, right?
      - 新的消费会延长旧积分的有效期吗？
      - 消费不满 100 的部分会结转到下一笔吗？
      - 有会员等级或者加倍积分吗？
    cues: [tier, bonus, carry over, 结转, 等级]

visible_tests:
  - |-
    account = PointsAccount()
    account.purchase("A1", 2599, date(2025, 1, 10)), account.expiring(date(2025, 3, 1))
  - |-
    account = PointsAccount()
    account.purchase("A1", 5000, date(2025, 1, 10))
    account.purchase("A2", 3000, date(2025, 6, 1))
    account.redeem("mug", 60, date(2025, 7, 1)), account.balance(date(2026, 2, 1))
  - |-
    account = PointsAccount()
    account.purchase("A1", 5000, date(2025, 1, 10))
    account.purchase("A2", 3000, date(2025, 1, 12))
    account.refund("A2", 3000, date(2025, 1, 20))
    account.expiring(date(2025, 1, 20))

interaction_protocol:
  max_turns: 16
