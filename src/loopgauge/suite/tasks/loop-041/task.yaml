task_id: loop-041
kind: ambiguous
difficulty: easy
description:
  en: >-
    Customers pay for each subscription period in advance, and when they cancel we give back the unused part, pro rata.
    Write `cancellation_refund(paid, starts_at, renews_at, cancelled_at)` for the billing service. `paid` is what the
    customer paid for the period, as an `int` number of cents. The other three are naive `datetime`s in UTC. A period
    runs from `starts_at` to `renews_at`, both always at midnight, and may be a month or a year long. Plans can be
    bought ahead of their start, and people sometimes cancel just after a renewal. Return the refund as an `int` number
    of cents.
  zh: |-
    顾客按周期预付订阅费，取消时我们按比例退还没用完的部分。请为计费服务编写 `cancellation_refund(paid, starts_at, renews_at, cancelled_at)`。`paid` 是顾客为本周期支付的金额（`int`，单位为分），其余三个参数是不带时区的 UTC `datetime`。一个周期从 `starts_at` 到 `renews_at`，两者都一定是零点，周期可能是一个月，也可能是一年。套餐可以在开始之前提前购买，也有人刚过续费时间才取消。返回退款金额（`int`，单位为分）。
entry_points: [cancellation_refund]

hidden_constraints:
  - id: part_day
    readings:
      used:
        en: >-
          Refunds go by whole days, and the day of cancellation counts as used. Only a cancellation
          at exactly midnight leaves that day unused.
        zh: 退款按整天计算，取消当天算作已使用；只有恰好在零点取消时，当天才算未使用。
      refunded:
        en: >-
          Refunds go by whole days, and the day of cancellation is refunded in full, whatever the
          time of day.
        zh: 退款按整天计算，不管几点取消，取消当天都全额退还。
      exact:
        en: >-
          Refunds go by the exact time left, to the second, so the rest of the day of cancellation
          is refunded.
        zh: 退款按剩余的精确时长计算，精确到秒，取消当天剩下的时间也退。
    questions:
      - Is the proration by whole days or by the second?
      - Does the day of cancellation count as used?
      - If someone cancels at 3 pm, do they get that day back, part of it, or none?
      - I assume I prorate on the exact time remaining, right?
      - How is a partial day treated?
      - 'What granularity should the pro rata calculation use: days, hours or seconds?'
      - Is the cancellation day included in the refund?
      - Should a started day be rounded up to a full day?
      - 按整天折算还是精确到秒？
      - 取消当天算不算已使用？
      - 下午三点取消，这一天的钱退不退？
      - 我理解按剩余的精确时长折算，对吗？
      - 不足一天的部分怎么算？
      - 按比例计算的粒度是天还是小时？
    cues: [whole day, partial day, part day, full day, started day, day of cancel,
           cancellation day, granular, time of day, the second, exact time, 当天, 整天, 按天, 粒度, 到秒,
           不足一天]
  - id: part_cents
    topic: rounding
    readings:
      nearest:
        en: The refund is rounded once, at the end, to the nearest cent, with a half rounded up.
        zh: 退款金额只在最后取整一次，四舍五入到分。
      down:
        en: The refund is rounded once, at the end, down to a whole cent.
        zh: 退款金额只在最后取整一次，向下取整到分。
      up:
        en: The refund is rounded once, at the end, up to a whole cent, in the customer's favour.
        zh: 退款金额只在最后取整一次，向上取整到分，零头让给顾客。
    questions:
      - How should a fraction of a cent be rounded?
      - Do I floor the refund, or round in the customer's favour?
      - I assume half a cent rounds up, right?
      - If the unused share comes to 333.33 cents, what do we pay back?
      - Should I round the daily rate first, or only the final amount?
      - 不足一分的部分怎么取整？
      - 退款是向下取整还是四舍五入？
      - 算出来是 333.33 分，应该退多少？
      - 我理解零头直接舍去，对吗？
    cues: [fraction of a cent, fractional cent, half a cent, whole cent, 不足一分, 零头]
  - id: outside_period
    readings:
      clamped:
        en: >-
          A cancellation before the period starts is refunded in full, and one after `renews_at`
          gets 0.
        zh: 在周期开始前取消的全额退款，在 `renews_at` 之后取消的退 0。
      rejected:
        en: >-
          A cancellation before the period starts, or after `renews_at`, raises ValueError. Exactly
          on either is fine.
        zh: 取消时间早于周期开始或晚于 `renews_at` 时抛出 ValueError，恰好等于两端是可以的。
      late_rejected:
        en: >-
          A cancellation before the period starts is refunded in full, but one after `renews_at`
          raises ValueError. Exactly on `renews_at` gets 0.
        zh: 在周期开始前取消的全额退款；晚于 `renews_at` 的抛出 ValueError，恰好等于 `renews_at` 的退 0。
    questions:
      - What if the cancellation falls outside the period?
      - Can cancelled_at be before starts_at or after renews_at?
      - Should I clamp an out-of-range cancellation time, or raise an error?
      - I assume cancelling before the period begins gives a full refund, right?
      - Someone cancels a week after the renewal date. Is that 0 or a ValueError?
      - What happens when the period has already ended?
      - What if cancelled_at is earlier than the period's start, or later than its end?
      - 取消时间不在周期内怎么办？
      - cancelled_at 会早于 starts_at 或者晚于 renews_at 吗？
      - 我理解周期还没开始就取消是全额退款，对吗？
      - 续费日之后才取消，是返回 0 还是报错？
      - 取消时间超出周期范围要抛异常吗？
    cues: [outside, out of range, out-of-range, clamp, before the period, after the period,
           before starts_at, after renews_at, already ended, 周期内, 周期之外, 早于, 晚于, 开始前, 结束后,
           earlier than, later than]

side_topics:
  - answer:
      en: There is no cancellation fee, minimum refund, cooling-off period or tax to allow for.
      zh: 没有取消手续费、最低退款额、冷静期，也不用考虑税。
    questions:
      - Is there a cancellation fee to deduct?
      - Is there a cooling-off window or a minimum refund?
      - Does tax come into it?
      - 取消要扣手续费吗？
      - 有冷静期或者最低退款额吗？
    cues: [fee, cooling, tax, 手续费, 冷静期]
  - answer:
      en: >-
        Use the period's real length, from `starts_at` to `renews_at`. There is no standard 30-day
        month or 365-day year.
      zh: 按周期的实际长度计算，即从 `starts_at` 到 `renews_at`，不按固定的 30 天或 365 天算。
    questions:
      - Does every month count as 30 days?
      - What about leap years and February?
      - 每个月都按 30 天算吗？
      - 闰年和二月怎么算？
    cues: [30 days, 30-day, leap, 闰年, 30 天]
  - topic: boundaries
    answer:
      en: >-
        The period includes `starts_at` and ends at the instant `renews_at`, so the renewal day
        belongs to the next period.
      zh: 周期包含 `starts_at`，到 `renews_at` 那一刻结束，续费当日属于下一个周期。
    questions:
      - Is renews_at exclusive?
      - renews_at 是开区间的端点吗？
  - topic: time_zones
    answer:
      en: All three times are naive UTC, so there is no daylight saving.
      zh: 三个时间都是不带时区的 UTC 时间，没有夏令时。
    questions:
      - Do I need the customer's time zone?
      - 要考虑顾客所在的时区吗？
  - topic: negative_numbers
    answer:
      en: '`paid` is never negative. It is 0 for a free trial, whose refund is 0.'
      zh: '`paid` 不会是负数；免费试用时为 0，退款也是 0。'
    questions:
      - Can paid be zero or negative?
      - paid 会是零或负数吗？
  - topic: invalid_input
    answer:
      en: The arguments have the types described, and a period is always at least a day long.
      zh: 参数类型一定符合描述，周期至少有一天长。
    questions:
      - Do I need to validate the argument types, or a zero-length period?
      - 需要校验参数类型或者长度为零的周期吗？

visible_tests:
  - cancellation_refund(3000, datetime(2025, 4, 1), datetime(2025, 5, 1), datetime(2025, 4, 11))
  - cancellation_refund(36500, datetime(2025, 1, 1), datetime(2026, 1, 1), datetime(2025, 12, 1))

interaction_protocol:
  max_turns: 12
