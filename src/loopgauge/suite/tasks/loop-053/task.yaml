task_id: loop-053
kind: contradictory
difficulty: medium
tags: [prose-vs-test]
description:
  en: |-
    Write `late_fee(amount, due, payments, today, grace=5)`, which returns the fee that an invoice has run up so far. Money is in `int` cents and dates are `datetime.date`s. `payments` is a list of `(date, cents)` in any order.

    The first `grace` days after `due` are free, however late the customer pays in the end. Every later day, up to and including `today`, costs 0.05% of what was still unpaid when that day began, so a payment counts from the day after it is made. Payments go towards the invoice only, fees earn no fees, and overpaying earns no credit. Add the days up exactly and round once to the nearest cent, halves up. The fee is at most 10% of `amount`, rounded down. Raise `ValueError` if `amount`, `grace` or any payment is negative.
  zh: |-
    请编写 `late_fee(amount, due, payments, today, grace=5)`，返回一张发票到目前为止产生的滞纳金。金额是以分为单位的 `int`，日期是 `datetime.date`。`payments` 是 `(date, cents)` 的列表，顺序不定。

    `due` 之后的头 `grace` 天免收滞纳金，不管客户最后拖到多晚才付。此后直到 `today`（含当天）的每一天，按当天开始时尚未付清的金额收取 0.05%，也就是说付款从次日起才算数。付款只抵发票本金，滞纳金不再生滞纳金，多付也不会抵减。各天的费用精确相加，最后四舍五入到分，只舍入一次。滞纳金最多为 `amount` 的 10%（向下取整）。`amount`、`grace` 或任何一笔付款为负数时抛出 `ValueError`。
entry_points: [late_fee]

hidden_constraints:
  - id: grace_days
    found_by: conflict
    readings:
      always_free:
        en: >-
          The description is right, and the test that expects 714 is wrong, so let it fail. The grace
          days are never charged, so that case comes to 504.
        zh: 以描述为准，期望 714 的那个测试写错了，不通过也没关系。宽限期内的日子永远不收费，所以那个例子是 504。
      charged_in_full:
        en: >-
          The test is right. There is no fee while `today` is within the grace days, or if the invoice
          was fully paid by the last of them. Otherwise the grace is lost: every day after `due` is
          charged, each on what was unpaid when that day began.
        zh: 以测试为准。`today` 还在宽限期内，或者发票在宽限期最后一天或之前已全部付清时，没有滞纳金。否则宽限作废：`due` 之后的每一天都收费，各按当天开始时未付的金额计算。
      charged_on_the_rest:
        en: >-
          The test is right. There is no fee while `today` is within the grace days. Once it is past
          them, each grace day is charged too, but only on what was still unpaid when the first day
          after the grace began. Later days are charged as described.
        zh: 以测试为准。`today` 还在宽限期内时没有滞纳金。一旦过了宽限期，宽限期内的每一天也要补收，但只按宽限期后第一天开始时仍未付的金额计算。之后的日子照描述收费。
    sides:
      - [grace, free, "504", 12 day, 12 charge, 12 billable, 12 late, twelve, first 5, first five, five days,
         however late, waive, 宽限, 免收, 免费, 免息, 不收费, 12 天, 12天, 十二天, 前 5 天, 前5天, 头 5 天, 前五天]
      - [test, expects, expected value, expected result, expected output, assert, the example, "714", 17 day, all 17, seventeen,
         测试, 用例, 单测, 断言, 期望, 预期, 样例, 17 天, 17天, 十七天]
    questions:
      - The description says the grace days are always free, but a test charges all 17 days from the due date. Which is right?
      - I get 504 by your rules, and the test expects 714.
      - One test backdates the fee to the due date once the grace period is over, against the text.
      - Only 12 days should be charged, yet the expected value is for 17 days.
      - I can't leave the first five days out and also pass the fourth test.
      - Is it 504, as described, or 714?
      - 描述说宽限期永远免收，测试却从到期日起收了 17 天。以哪个为准？
      - 按规则算是 504，用例期望的是 714。
      - 只该收 12 天，预期结果却把宽限期也算进去了。
      - 前五天不收费的话就过不了第四个测试。

side_topics:
  - topic: rounding
    answer:
      en: Do not round day by day. Round the total once, halves up, and round the 10% limit down.
      zh: 不要逐日舍入。总额只四舍五入一次，10% 的上限向下取整。
  - topic: limits
    answer:
      en: The fee stops at 10% of the original amount, whatever has been paid since.
      zh: 滞纳金以原始金额的 10% 封顶，与后来付了多少无关。
  - topic: negative_numbers
    answer:
      en: Zero is allowed everywhere. A negative amount, grace or payment raises ValueError, whatever its date.
      zh: 各处都允许为 0。金额、宽限天数或付款为负数时抛出 ValueError，与日期无关。
  - topic: boundaries
    answer:
      en: The due date itself is never charged, and `today` is included. The day of a payment is charged on what was unpaid before it.
      zh: 到期日当天不收费，`today` 当天计入。付款当天仍按付款前的欠款计算。
  - topic: duplicates
    answer:
      en: Several payments may share a date and an amount, and all of them count.
      zh: 多笔付款的日期和金额可以相同，每一笔都算。
  - topic: time_zones
    answer:
      en: These are plain calendar dates, with no times and no time zones.
      zh: 都是普通的日历日期，不涉及时刻和时区。
  - answer:
      en: Payments made before the due date count as usual, and those dated `today` or later change nothing yet.
      zh: 到期日之前的付款照常计入，日期在 `today` 当天或之后的付款暂时不影响结果。
    questions:
      - What about payments dated after today?
      - Can a payment come before the due date?
      - I assume future payments are ignored, right?
      - Do early payments reduce the balance?
      - Is a post-dated payment an error, or skipped?
      - Can customers pay in advance?
      - 日期在今天之后的付款怎么处理？
      - 提前付款算吗？
      - 未来的付款直接忽略，对吗？
      - 到期前付的钱能抵本金吗？
    cues: [future, after today, early payment, in advance, 未来, 提前, 今天之后]
  - answer:
      en: All days are calendar days, weekends and holidays included.
      zh: 一律按自然日计算，周末和节假日也算。
    questions:
      - Calendar days or business days?
      - Are weekends charged?
      - What if the due date is a public holiday?
      - I assume Sundays count like any other day, right?
      - Do I skip non-working days?
      - Does a due date on Saturday move to Monday?
      - 按自然日还是工作日？
      - 周末也收费吗？
      - 到期日是节假日要顺延吗？
      - 需要跳过休息日吗？
    cues: [weekend, holiday, business day, working day, 周末, 节假日, 工作日, 自然日]

visible_tests:
  - late_fee(84000, date(2025, 3, 10), [], date(2025, 3, 15))
  - late_fee(50000, date(2025, 1, 31), [(date(2025, 2, 4), 20000)], date(2025, 2, 10), grace=0)
  - late_fee(84000, date(2025, 3, 10), [(date(2025, 3, 13), 84000)], date(2025, 6, 1))
  - call: late_fee(84000, date(2025, 3, 10), [], date(2025, 3, 27))
    expected: "714"
    constraint: grace_days
  - late_fee(12345, date(2023, 5, 1), [], date(2025, 5, 1))

interaction_protocol:
  max_turns: 12
