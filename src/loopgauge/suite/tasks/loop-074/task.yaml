task_id: loop-074
kind: contradictory
difficulty: medium
tags: [impossible]
description:
  en: |
    Write `payment_plan(price, count, first_due)` for the pay-later option at our checkout. `price` is
    the order's price in cents (an int), `count` is how many instalments the customer chose (an int),
    and `first_due` is a `datetime.date`. Return the instalments as a list of `(due_date, cents)`
    tuples, earliest first. We collect them with one recurring card mandate, which charges the same
    amount every time, so they must all be equal. The first is due on `first_due`, and each later one
    14 days after the one before, weekends included.

    Plans are offered on every order of 5000 cents or more, in 2 to 12 instalments; raise `ValueError`
    otherwise. Amounts are ints, as the card processor takes nothing else. There is no interest, fee or
    discount: over the whole plan, the customer pays exactly the price.
  zh: |
    请为结账页的分期付款功能编写 `payment_plan(price, count, first_due)`。`price` 是订单价格（int，单位为分），`count` 是客户选择的期数（int），
    `first_due` 是 `datetime.date`。按时间先后返回各期，类型是 `(due_date, cents)` 元组的列表。我们用同一份银行卡定期扣款授权来收款，
    每次扣的金额都一样，所以各期必须相等。第一期在 `first_due` 到期，之后每隔 14 天一期，周末不顺延。

    凡是 5000 分及以上的订单都可以分 2 到 12 期，其他情况抛出 `ValueError`。金额必须是 int，支付通道只接受整数。
    没有利息、手续费或折扣：整个计划下来，客户付的钱正好等于订单价格。
entry_points: [payment_plan]

hidden_constraints:
  - id: odd_cents
    topic: rounding
    found_by: conflict
    readings:
      last:
        en: The exact total wins. Every instalment is the price divided by the count, rounded down,
          and all the cents left over are added to the last one.
        zh: 以总额准确为准。每期金额是价格除以期数后向下取整，剩下的零头全部加到最后一期。
      spread:
        en: The exact total wins. Every instalment is the price divided by the count, rounded down,
          and the cents left over go one each to the earliest instalments.
        zh: 以总额准确为准。每期金额是价格除以期数后向下取整，剩下的零头从第一期起每期加一分，加完为止。
      waived:
        en: Equal instalments win. Every one is the price divided by the count, rounded down, and
          we write off the cents left over.
        zh: 以各期相等为准。每期金额都是价格除以期数后向下取整，剩下的零头我们不收了。
    sides:
      - [equal, unequal, same amount, same-amount, same size, same charge, the same, identical, uniform,
        evenly, even split, mandate, recurring, fixed amount, differ, larger, bigger, vary, absorb,
        相等, 等额, 相同, 一样, 一致, 均分, 平分, 均摊, 平均, 授权, 定期扣款, 不同, 不等, 多一分]
      - [sum, add up, adds up, adding up, added up, total, exactly the price, exact price, the price
          exactly, full price, pays exactly, pay exactly, paying exactly, exact payment, match the
          price, discount, overpay, underpay, overcharg, undercharg, short, divis, indivis, divide,
        dividing, multiple of, remainder, left over, leftover, whole cent, integer, fraction, '9999',
        '9,999', 总额, 总和, 合计, 总价, 总金额, 加起来, 之和, 相加, 正好, 恰好, 整除, 除不尽, 余数, 零头, 尾差, 倍数, 整数, 多付, 少付, 多收,
        少收, 折扣]
    questions:
      - The instalments cannot all be equal whole cents and also add up to the price, as with 10000
        in 3. Which gives way?
      - The mandate charges the same amount each time, but 3 x 3333 is 9999, a cent short.
      - If the price is not divisible by the count, identical payments are impossible.
      - I could put the remainder on the last payment, but then they would differ.
      - What should happen when the price does not divide evenly?
      - 10000 分分 3 期，不可能既每期相等又加起来正好等于价格。以哪个为准？
      - 价格除不尽时，做不到每期金额相同。
      - 把零头放到最后一期，各期就不一样了。
      - 等额扣款和总额准确这两条要求互相矛盾。
    cues: [remainder, leftover, divisible, 零头, 除不尽, 余数]

side_topics:
  - topic: boundaries
    answer:
      en: A price of exactly 5000 is allowed, and so are counts of 2 and 12.
      zh: 价格正好 5000 可以，2 期和 12 期也都可以。
  - topic: invalid_input
    answer:
      en: A price below 5000, or a count outside 2 to 12, raises ValueError. Nothing else does.
      zh: 价格低于 5000 或期数不在 2 到 12 之间时抛出 ValueError，其他情况都不抛。
  - topic: input_types
    answer:
      en: The price and the count are always ints, and `first_due` is always a `datetime.date`.
      zh: price 和 count 一定是 int，first_due 一定是 `datetime.date`。
  - topic: time_zones
    answer:
      en: These are plain calendar dates, with no time zones.
      zh: 都是普通的日历日期，不涉及时区。
  - topic: units
    answer:
      en: Everything is in cents of one currency.
      zh: 所有金额都是同一种货币，单位为分。
  - answer:
      en: Due dates are never moved for weekends or holidays, and `first_due` may be any date, even
        a past one.
      zh: 到期日遇到周末或节假日都不顺延，first_due 可以是任何日期，包括过去的日期。
    questions:
      - What if a due date is a public holiday?
      - Do we collect only on business days?
      - Does a Sunday move to Monday?
      - Can the first due date be in the past?
      - I assume bank holidays are ignored, right?
      - Should I check first_due against today?
      - 到期日碰上节假日怎么办？
      - 只在工作日扣款吗？
      - 周日要顺延吗？
      - 首期日期可以是过去吗？
    cues: [holiday, business day, weekend, 节假日, 工作日, 周末]

visible_tests:
  - payment_plan(12000, 4, date(2025, 3, 3))
  - payment_plan(5000, 2, date(2025, 12, 20))
  - payment_plan(4000, 2, date(2025, 3, 3))

interaction_protocol:
  max_turns: 12
