constraints:
  partial_refund:
  - How many points come off when 150 cents of a 1000 cent order is refunded?
  - For a partial refund, do I recompute the points from the remaining amount?
  - A partial refund takes back one point per 100 cents refunded.
  - 部分退款时积分怎么扣回？
  - 'How many points does a partial refund take back: whole 100 cents of the refund, or the difference from what the remaining order amount would earn?'
  - 'How many points does a partial refund take back: refunded cents // 100, or the difference from what the remaining amount would earn?'
  - 只退一部分钱时收回多少积分？
  - On a partial refund, do I take `cents // 100` points, or recompute from what's left of the order? The two differ when you refund 60 cents of a 250-cent order.
  - 订单只退了一半，积分扣多少？
  - 部分退款后，我按剩余实付金额重新算这个订单该得的积分。
  - 部分退款我不扣积分。
  - 'Spend 250, get 60 back: how many points go?'
  - I'll take back cents // 100 of the refunded amount.
  - 退一部分钱扣几分？
  - For a partial refund, how is the number of points to take back rounded?
  - For a partial refund I'll take back one point per whole 100 cents refunded.
  - 部分退款时积分怎么扣？
  spent_points:
  - Can the balance go negative if the refunded points were already spent?
  - 已经花掉的积分退款时从其他积分里扣。
  - What if the customer has already redeemed the points from the order being refunded?
  - The balance can go negative after a refund.
  - If they've spent the points and then return the order, do they end up owing points?
  - Points that were already spent are clawed back, leaving a debt.
  - If a refund has to take back points that were already spent and the customer does not have enough, can the balance go negative?
  - You said a refund starts with that order's own points. Is there any case in which it goes on to take points from other orders?
  - 'On a refund, if the points of the order have already been spent, what happens: are other points taken, can the balance go negative?'
  - 退款时那些积分已经兑换掉了怎么办？
  - 余额不够扣回时可以欠着吗？
  - A customer earns 50 points on an order, spends them all, and then returns the order. Do I take the 50 from their other points, let the balance go negative, or write it off?
  - 顾客把积分用完了才来退货，积分怎么扣？
  - 退款时积分不够扣，余额就变成负数。
  - If the points were already spent, the balance is allowed to go negative.
  - They used the points and then returned the goods. Do they owe us?
  - Can the balance go negative?
  - I'll take the shortfall from other orders' points.
  - 积分已经花掉了再退款怎么办？
  - I'll clamp the balance at zero on any refund.
  - 退款时余额我最多扣到 0。
  - A customer earns 50 points, spends them all, and then gets the order refunded. Does the balance go negative, or do we write it off?
  - I'll never let the balance drop below zero.
  - What if a refund takes back more points than the customer still has?
  expired_points:
  - If the order's points have already expired, does a refund still claw them back?
  - What happens on a refund when the points from that order expired unused?
  - If the order's points have already expired unused, does a refund still take them back from other points?
  - 'On a refund, what if the points of the order have expired unused: are they still taken back?'
  - 退款时订单的积分早就过期了还扣吗？
  - What if those points were never spent but simply expired before the refund came in? Are they still clawed back?
  - If the order's points have already expired, the refund takes nothing back.
  - 被退款的订单积分已经失效了，还需要扣回吗？
  - The order's points ran out unused before the refund. Do I still deduct?
  - I'll not claw back what has lapsed.
  - 订单的积分过期以后才退款，还扣吗？
  - I'll clamp the balance at zero on any refund.
  - 退款时余额我最多扣到 0。
  - If the order's points have already expired unused, does a refund take other points instead?
  - I'll never let the balance drop below zero.
  - 退款订单的积分已经过期的话还要收回吗？
  returned_points:
  - Cancelled rewards restore points with their original expiry, and expired ones are lost.
  - When a reward is cancelled, what expiry do the returned points get?
  - If a reward is cancelled after the points that paid for it would have expired, do they come back?
  - Do points returned by `cancel` get a fresh 365 days?
  - When a reward is cancelled, do the returned points keep their original expiry date, and what if that has passed?
  - When a reward is cancelled, do the points come back with their original expiry dates, and what if those have passed?
  - 撤销兑换退回来的积分什么时候到期？
  - When a reward is cancelled, do its points come back with their original expiry dates or with a fresh 365 days?
  - 取消兑换时，已经过了原有效期的那部分积分直接作废
  - Cancelled rewards return their points as a new batch, dated from the day of cancellation.
  - Points from a cancelled reward go back with their original expiry, so expired ones are lost.
  - 取消兑换后退回的积分，有效期是新的还是旧的？
  - A reward is cancelled after its points would have expired. Do they come back?
  - I'll give cancelled points a fresh year.
  - 撤销兑换退回的积分有效期怎么算？
  - When a reward is cancelled, do the points come back with their old expiry or a fresh one?
  - Points returned by a cancellation get a new 365 days.
  - 取消兑换时，原来那批积分已经过期了，还退吗？
  - When a redemption is undone, what expiry do the points get?
silent:
- What does a purchase under 100 cents earn?
- Can a cancelled reward id be reused?
- What should `refund` return?
- Should redeeming 0 points be an error?
- Do leap years affect the 365 days?
- Should `expiring` merge lots with the same date?
- Is there a cap on the balance?
- 购买当天积分就能用吗？
- 同一天到期的积分先扣哪一笔？
- Does a later purchase extend older points?
- Can an order id and a reward id be the same string?
- Are there bonus or multiplier days?
- cents 为负数时要报错吗？
- Do the leftover cents of a purchase carry over to the next purchase?
- Can a reward be cancelled twice?
- Are points earned on the amount including tax?
- Can `day` be the same for several calls?
- 积分可以转给别人吗？
- 订单 id 会重复吗？
- 需要保存积分流水吗？
- 订单号和奖品 id 是各自独立的命名空间吗？
- '`redeem` 传 0 或负数的积分需要报错吗？'
- Can zero points be redeemed?
- Does a purchase under 100 cents earn 0?
- Do leftover cents carry over between orders?
- 可以兑换 0 分吗？
- 有会员等级吗？
- Is redeeming zero points allowed?
stated:
  partial_refund:
    readings:
      recomputed:
      - I recompute the points from the amount still paid.
      - Points are recalculated on the remaining net total.
      - 按退款后剩余的金额重新计算积分。
      - After a partial refund the order is worth `remaining // 100` points.
      - 部分退款后按剩下的实付金额重算应得积分
      per_refund:
      - Each refund removes refund // 100 points.
      - I deduct points on the refunded amount alone.
      - 按本次退款金额除以 100 扣积分。
      - Each partial refund takes back a point per 100 cents refunded.
      - 每退 100 分扣 1 个积分
      only_whole:
      - Points are only removed on a full refund.
      - 部分退款不动积分，全额退款才扣。
      - A partial refund leaves the points alone.
      - 只退一部分时积分不扣
  spent_points:
    readings:
      debt:
      - The balance can go negative.
      - The customer owes the points, and future earnings repay the debt.
      - 余额允许为负。
      - 不够扣就先欠着，以后补上。
      - If they've already redeemed those points, a refund leaves them with a negative balance.
      - 积分已经用掉的话，退款后余额记成负的
      - A refund can push the balance negative, and later purchases pay that off.
      - 余额可以扣成负数，用以后的积分抵
      down_to_zero:
      - I claw back from other points and clamp at zero.
      - 从其他积分里扣，最多扣到 0。
      - If they've already redeemed those points, I take what I can from the rest and stop at 0.
      - 积分已经用掉的话，用别的积分抵，扣完为止
      - Other points are taken instead, until the balance reaches zero.
      - 改扣其他积分，余额扣到 0 为止
      forgiven:
      - Points already spent are forgiven.
      - I don't claw back what was redeemed.
      - 已经花掉的积分就算了，不追回。
      - If they've already redeemed those points, we just swallow the loss.
      - 积分已经用掉的话，退款时就不扣了
      - Spent points are written off and the other points are left alone.
      - 花掉的积分不追讨，不动其他积分
  expired_points:
    readings:
      ignored:
      - Expired points are not deducted again on a refund.
      - 退款时已过期的积分不再扣。
      taken:
      - Expired points are clawed back anyway on a refund.
      - 退款时已过期的积分也要扣。
  returned_points:
    readings:
      original:
      - Returned points keep the old expiry, and lapsed ones are gone.
      - Points that expired meanwhile are not restored.
      - 退回的积分沿用原有效期，过期的不退。
      - Cancelling a reward puts the points back with the dates they had.
      - 取消兑换后积分按原到期日退回
      - Points past their original expiry are simply lost.
      - 过了原有效期的那部分积分作废
      fresh:
      - Returned points get a fresh year.
      - The expiry restarts from the cancellation.
      - 退回的积分重新算一年有效期。
      - Cancelling a reward gives points that are valid for a full year again.
      - 取消兑换后积分从当天起重新计有效期
      - The points come back as a new batch, dated from the cancellation.
      - 退还的积分当作新的一批
      grace:
      - Points that expired meanwhile get 30 days of grace.
      - 退回时已过期的给 30 天宽限。
      - Cancelling a reward revives expired points for 30 days.
      - 取消兑换后过期的积分还能再用 30 天
      - Points past their original expiry can be used for another 30 days.
      - 过了原有效期的延长 30 天
