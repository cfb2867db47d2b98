constraints:
  part_day:
  - Is proration by whole days or by the second?
  - The day of cancellation counts as used.
  - If someone cancels at noon, do they get that day back?
  - 按整天计算，取消当天算已使用。
  - 'What granularity should the pro rata use: seconds, or whole days (and if so, is the current day used or unused)?'
  - Is the refund prorated to the second or by day?
  - 'How is the unused part measured: whole days or exact time? If days, does the day of cancellation count as used?'
  - 'How is the unused part measured: by whole days or to the second? If by days, does the day of cancellation count as used?'
  - 按天折算还是按秒折算？
  - 用了不到一天的部分怎么算？
  - 当天中途退订，那天算用过了吗？
  - Is it by whole days or down to the second?
  - If by days, does the day of cancellation count as used?
  - 一个月按实际天数算，还是统一按 30 天？
  - I'll compute the unused fraction in exact seconds
  - 取消当天算已经用掉的一天吗？
  - 刚续费几个小时就取消的，能不能全额退？
  - 下午三点取消的话，这一天的钱退不退？
  - I'll prorate in whole days, counting the day they cancel as used.
  - I'll prorate on exact elapsed time rather than whole days.
  - Only whole unused months are refunded.
  - 我按整天算，取消当天不退。
  - They cancel at noon. Is that day used?
  - Do I prorate by days or by seconds?
  - Should I use the actual length of the period or 30-day months?
  - I'll count whole remaining days only.
  - 取消当天算用过了吗？
  - Is the pro rata by the second or by whole days, and does the day of cancellation count as used?
  - 按秒计算剩余比例
  - Should I use the real length of the month, or a flat 30 days?
  - The cancellation day will count as fully used.
  part_cents:
  - Fractions of a cent are rounded down.
  - Which way should I round the refund?
  - The refund is rounded to the nearest cent, half up.
  - 退款金额不是整数分时怎么取整？
  - 退款向下取整到分。
  - I'll truncate to whole cents.
  - 算出来有零头往哪边舍？
  - Which way should I round the cents?
  - round the refund down to a whole cent
  - 退款金额我四舍五入到分。
  - I'll use Python's `round`, so halves go to even.
  - 退款算出 33.5 分怎么办？
  - I'll round half up to the nearest cent at the very end.
  - The result is 333.5. What do we pay?
  - I'll use floor division.
  - 不足一分的我直接舍掉。
  - Which way do fractions of a cent go?
  - 退款金额向下取整
  - How should the refund be rounded?
  outside_period:
  - What if they cancel before the plan has begun?
  - 取消时间不在周期内就抛 ValueError。
  - What should happen when cancelled_at is after renews_at?
  - People cancel just after a renewal, so `cancelled_at` could be later than `renews_at`. Return 0 or raise?
  - Is a cancellation before `starts_at` a full refund?
  - What should happen if cancelled_at is before starts_at, or at or after renews_at?
  - What is refunded if cancelled_at is before starts_at?
  - What should happen if cancelled_at is at or after renews_at?
  - 还没生效就退订退多少？
  - 取消时间落在周期外面怎么办？
  - Does cancelling before the plan starts get everything back?
  - 如果 `cancelled_at` 已经晚于 `renews_at`，是返回 0 还是抛异常？
  - A cancellation at or after `renews_at` refunds nothing.
  - 续费日都过了才取消，退多少？
  - A cancellation outside the billing period will raise `ValueError`.
  - 周期开始之前取消就全额退款。
  - '`cancelled_at` 不在订阅期内怎么处理？'
  - They cancel before it has even begun. Everything back?
  - I'll raise if the date is past the renewal.
  - 取消时间不在周期内呢？
  - If they cancel before the period starts, I'll refund everything.
  - If cancelled_at is after renews_at, I'll return 0.
  - 取消时间晚于 renews_at 时应该返回什么？
  - What if cancelled_at is later than renews_at?
  - A cancellation outside the period will raise ValueError.
silent:
- Is there a minimum refund amount?
- Is there a cooling-off period with a full refund?
- What if `paid` is 0?
- Should leap years use the actual number of days?
- Do I need to handle tax or discounts?
- Can `starts_at` equal `renews_at`?
- 年付和月付的算法一样吗？
- 可以用浮点数计算吗？
- Do we keep an admin fee?
- Are months treated as 30 days?
- Could the datetimes be timezone-aware?
- paid 会是负数吗？
- Is the refund paid to the card or as account credit?
- Do annual plans lose their discount when cancelled early?
- Can I assume `renews_at` is always after `starts_at`?
- Is there a trial period?
- 退款原路退回吗？
- 需要记录取消原因吗？
- You mention people cancelling just after a renewal. Is there a cooling-off period with a full refund?
- 年付套餐中途取消，已用的部分要不要按月付原价重算？
- 返回值是整数分。
- Is there a cooling-off period?
- Is there a cancellation fee?
- Is there a minimum refund?
- 有七天无理由全额退吗？
- 要扣手续费吗？
- Is there a grace period with a full refund just after renewal?
stated:
  part_day:
    readings:
      used:
      - I prorate by whole days, and the current day is consumed.
      - The cancellation day is not refunded.
      - 按天折算，当天不退。
      - A started day counts as used, so only full remaining days are refunded.
      - 取消那天算用掉了，只退之后的整天
      - The day of cancellation counts as used.
      - 按整天算，取消当天视为已使用
      refunded:
      - I prorate by whole days, and the current day is unused.
      - 按天折算，当天整天都退。
      - The customer gets the whole of the cancellation day back.
      - 取消那天算没用，整天退回
      - The day of cancellation counts as unused and is refunded.
      - 按整天算，取消当天视为未使用
      exact:
      - I prorate by the second.
      - The unused fraction comes from the exact timestamps, not whole days.
      - 按秒折算。
      - 按实际剩余时间精确计算，不按整天。
      - The refund is `paid * remaining_seconds / total_seconds`.
      - 按剩余秒数占总秒数的比例退
      - I'll compute the unused part in exact seconds.
      - 精确到秒来算剩余比例
  part_cents:
    readings:
      nearest:
      - I round half up.
      - The refund goes to the nearest cent.
      - 退款四舍五入。
      - Fractional cents go to the closest cent.
      - 不是整分就四舍五入
      - I'll round the refund to the nearest cent.
      - 结果四舍五入到整数分
      down:
      - I floor the refund.
      - Fractions of a cent are truncated.
      - 不足一分的舍去。
      - I'll use integer division, so it rounds down.
      - 不是整分就向下取整
      - I'll round the refund down to a whole cent.
      - 结果向下取整到整数分
      up:
      - I take the ceiling of the refund.
      - Any fraction of a cent rounds up.
      - 不足一分的进一。
      - Fractional cents round up in the customer's favour.
      - 不是整分就向上取整
      - I'll round the refund up to a whole cent.
      - 结果向上取整到整数分
    mistaken:
    - I use banker's rounding, half to even.
    - 用银行家舍入。
  outside_period:
    readings:
      clamped:
      - I clamp the cancellation time to the period.
      - Cancelling after the renewal refunds nothing.
      - Cancelling before the start refunds everything.
      - 周期结束后取消不退钱。
      - 还没开始就取消的全退。
      - If `cancelled_at` is before `starts_at` they get everything back, and after `renews_at` it's 0.
      - 早于开始全额退，晚于续费日返回 0
      - A cancellation at or after `renews_at` returns 0, with no error.
      - 到了或过了 `renews_at` 退 0，不报错
      rejected:
      - A cancellation outside the period throws an error.
      - 取消时间不在周期内就报错。
      - If `cancelled_at` isn't between the two dates I raise `ValueError`.
      - 取消时间超出周期范围就抛异常
      - A cancellation before `starts_at` raises an error.
      - 早于 `starts_at` 取消要报错
      late_rejected:
      - Only a late cancellation throws an error.
      - Cancelling before the start refunds everything.
      - 还没开始就取消的全退，过了续费日才报错。
      - An early cancellation is a full refund, and one after `renews_at` is an error.
      - 提前取消全额退，周期结束后取消抛异常
      - Before `starts_at` is fine, but after `renews_at` raises an error.
      - 早于开始不报错，晚于 `renews_at` 才报错
