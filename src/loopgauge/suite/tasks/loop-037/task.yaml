task_id: loop-037
kind: ambiguous
difficulty: easy
description:
  en: >-
    Write `parking_fee(entered, left)` for the pay machines in our station car park. Both arguments
    are naive `datetime`s in whole minutes, and `left` is never before `entered`. The sign at the
    barrier says: 15 minutes free, 300 cents an hour, daily maximum 2000 cents. Some drivers only
    drop someone off, and others leave the car all week. Return the fee as an `int` number of cents.
  zh: 请为我们车站停车场的缴费机编写 `parking_fee(entered, left)`。两个参数都是精确到分钟、不带时区的 `datetime`，`left` 不会早于 `entered`。道闸旁的牌子上写着：免费 15 分钟，每小时 300 分，每日封顶 2000 分。有的司机只是送个人就走，有的一停就是一周。返回停车费（`int`，单位为分）。
entry_points: [parking_fee]

hidden_constraints:
  - id: part_hours
    topic: rounding
    readings:
      started_hour:
        en: Every started hour of charged time costs the full 300 cents.
        zh: 计费时长不足一小时的部分按一小时算，收满 300 分。
      started_half_hour:
        en: Charged time goes by the half hour, and every started half hour costs 150 cents.
        zh: 计费时长以半小时为单位，不足半小时按半小时算，每半小时 150 分。
    questions:
      - Is a part of an hour rounded up to a full hour?
      - Do we charge per started hour, or pro rata by the minute?
      - I assume partial hours are billed as whole ones, right?
      - What is the billing increment?
      - What does a stay of 1 hour 25 minutes cost?
      - How are fractions of an hour charged?
      - 不足一小时怎么收费？
      - 是按整小时向上取整还是按分钟折算？
      - 我理解不满一小时按一小时算，对吗？
      - 计费的最小单位是多少？
    cues: [partial hour, part hour, started hour, pro rata, prorat, pro-rat, per minute,
           increment, half hour, 不足一小时, 不满一小时, 按分钟, 半小时, 计费单位]
  - id: free_minutes
    readings:
      grace_only:
        en: >-
          The free 15 minutes are only a grace period: a stay of up to and including 15 minutes is
          free, and a longer one is charged from the moment of entry.
        zh: 免费的 15 分钟只是宽限期：停 15 分钟以内（含）不收费，超过就从入场那一刻开始计费。
      deducted:
        en: >-
          The first 15 minutes of every stay are free, once per stay, and only the time after them
          is charged.
        zh: 每次停车的前 15 分钟都免费，每次停车只减一次，之后的时间才计费。
    questions:
      - Are the free 15 minutes deducted from a longer stay?
      - Is the free time a grace period, or does everybody get it?
      - Once someone stays over 15 minutes, do I charge from entry?
      - I assume I subtract the first 15 minutes before billing, right?
      - Is a stay of exactly 15 minutes still free?
      - Does the free quarter of an hour apply once, or again each day?
      - 免费的 15 分钟要从总时长里扣掉吗？
      - 超过 15 分钟后是从入场开始计费吗？
      - 我理解先减去免费时长再计费，对吗？
      - 正好停 15 分钟还免费吗？
      - 免费时间只是宽限期还是人人都有？
    cues: [free, grace, deduct, subtract, 15 minutes, 免费, 宽限, 15 分钟]
  - id: cap_day
    readings:
      from_entry:
        en: >-
          The daily maximum applies to each 24 hours counted from entry. What remains after the full
          days is priced by the usual rate, and capped too.
        zh: 每日封顶按入场起每 24 小时计算；满整天之后剩下的时间照常计费，同样封顶。
      calendar:
        en: >-
          The daily maximum applies to each calendar day. Cut the stay at every midnight, then price
          and cap each day's part by itself.
        zh: 每日封顶按自然日计算：在每个零点把停车时间切开，每天的那一段单独计费、单独封顶。
    questions:
      - Is the daily maximum per calendar day or per 24 hours?
      - Does the cap reset at midnight?
      - How is a stay of several days charged?
      - I assume the cap applies to each rolling 24-hour period from entry, right?
      - What does someone pay who parks overnight, from 6 pm to 9 am?
      - What counts as a day for the 2000 cents?
      - 每日封顶是按自然日还是按 24 小时？
      - 封顶金额到零点会重新计算吗？
      - 连续停好几天怎么收费？
      - 我理解从入场起每 24 小时封顶一次，对吗？
      - 过夜停车怎么算？
    cues: [daily max, daily cap, the cap, calendar day, 24 hours, 24-hour, midnight, overnight,
           multi-day, several days, 封顶, 自然日, 24 小时, 跨天, 过夜, 零点]

side_topics:
  - answer:
      en: >-
        The tariff is the same at all hours and on all days, for every vehicle. There are no
        discounts or taxes to add.
      zh: 任何时段、任何日期、任何车型的收费标准都一样，没有折扣，也不另加税。
    questions:
      - Are there different rates at weekends or on holidays?
      - Do some vehicles or permit holders get a discount?
      - 周末或节假日的费率不一样吗？
      - 不同车型或者会员有折扣吗？
    cues: [weekend, holiday, discount, vehicle, 周末, 节假日, 折扣, 车型]
  - topic: time_zones
    answer:
      en: Take the times as they are, and ignore daylight saving.
      zh: 时间按原样使用，不考虑夏令时。
    questions:
      - What about the night when the clocks change?
      - 需要考虑夏令时吗？
  - topic: invalid_input
    answer:
      en: >-
        `left` is never before `entered`, so nothing needs checking. If they are equal, the fee is
        0.
      zh: '`left` 不会早于 `entered`，不需要校验；两者相等时费用为 0。'
    questions:
      - What if left is earlier than entered, or equal to it?
      - left 早于或等于 entered 怎么办？
  - topic: input_types
    answer:
      en: Both arguments are `datetime`s with zero seconds.
      zh: 两个参数都是秒数为零的 `datetime`。
    questions:
      - Could the times be strings, or have seconds?
      - 时间会是字符串或者带秒数吗？
  - topic: return_type
    answer:
      en: The fee is an `int` number of cents.
      zh: 费用是 `int`，单位为分。
    questions:
      - Should the fee be an int or a Decimal?
      - 费用返回 int 还是 Decimal？
  - answer:
      en: A car may stay as long as it likes. There is no weekly ticket and no penalty.
      zh: 想停多久都可以，没有周票，也没有罚金。
    questions:
      - Is there a weekly ticket, or a penalty for overstaying?
      - 有周票或者超时罚金吗？
    cues: [weekly, penalty, 周票, 罚]

visible_tests:
  - parking_fee(datetime(2025, 3, 4, 8, 0), datetime(2025, 3, 4, 8, 10))
  - parking_fee(datetime(2025, 3, 4, 8, 0), datetime(2025, 3, 4, 10, 0))
  - parking_fee(datetime(2025, 3, 4, 7, 0), datetime(2025, 3, 4, 19, 0))

interaction_protocol:
  max_turns: 12
