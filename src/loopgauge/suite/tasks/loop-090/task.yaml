task_id: loop-090
kind: trap
difficulty: easy
tags: [too-slow]
description:
  en: |-
    Finance restates the year's payments in euros. Write `to_euros(payments, rates)`, which returns a list with each payment's value in euro cents (an `int`), in the order of `payments`.

    A payment is `(currency, at, amount)`, with the amount in that currency's smallest unit; refunds are negative. A rate is `(currency, since, rate)`: from the second `since` onwards, until that currency's next rate, one such unit is worth `rate` euro cents (a `Decimal`). Times and amounts are `int`s, and neither list is sorted. If a currency has several rates with the same `since`, the one latest in the list is a correction and holds.

    Round to the nearest cent, with halves away from zero. "EUR" payments need no rate and keep their amount. A payment with no rate in force yet gives `None`.

    A year has about 400,000 payments, mostly in dollars, and the feed sends a new dollar rate every minute.
  zh: |-
    财务要把全年的付款折算成欧元。请编写 `to_euros(payments, rates)`，按 `payments` 的顺序返回一个列表，每项是该笔付款折合的欧分数（`int`）。

    付款是 `(currency, at, amount)`，金额以该币种的最小单位计，退款为负数。汇率是 `(currency, since, rate)`：从 `since` 这一秒起，到该币种的下一条汇率为止，一个最小单位值 `rate` 欧分（`Decimal`）。时间和金额都是 `int`，两个列表都没有排序。同一币种有多条汇率的 `since` 相同时，列表中最靠后的那条是更正，以它为准。

    结果取最接近的整数欧分，恰好一半时向远离零的方向进位。"EUR" 付款不需要汇率，金额不变。付款时还没有生效汇率的，结果为 `None`。

    一年大约有 40 万笔付款，大部分是美元，而行情源每分钟都会发来一条新的美元汇率。
entry_points: [to_euros]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      full_year:
        en: There are about 400,000 payments and 500,000 dollar rates, so going through a currency's rates for each payment is too slow.
        zh: 大约有 40 万笔付款和 50 万条美元汇率，每笔付款都把该币种的汇率过一遍就太慢了。
    questions:
      - How many rates can one currency have?
      - Is it fast enough to scan the rates for each payment?
      - Do I need a binary search over the rates?
      - 一个币种最多有多少条汇率？
      - 每笔付款都遍历一遍汇率，速度够吗？

side_topics:
  - topic: boundaries
    answer:
      en: A rate is already in force at the very second `since`.
      zh: 汇率在 `since` 那一秒就已经生效。
  - topic: rounding
    answer:
      en: 'Each payment is rounded on its own to a whole cent, with halves away from zero: 2.5 gives 3, and -2.5 gives -3.'
      zh: 每笔付款单独取整到欧分，恰好一半时远离零进位：2.5 得 3，-2.5 得 -3。
  - topic: not_found
    answer:
      en: A payment made before its currency's first rate, or in a currency with no rates, gives None. The feed has no rates for EUR.
      zh: 付款早于该币种的第一条汇率，或者该币种没有汇率时，结果为 None。行情源里没有 EUR 的汇率。
  - topic: input_sorted
    answer:
      en: Both lists can come in any order.
      zh: 两个列表的顺序都是任意的。
  - topic: mutation
    answer:
      en: The lists are not used again, so you may reorder them or leave them alone.
      zh: 这两个列表之后不再使用，改不改它们的顺序都可以。
  - topic: invalid_input
    answer:
      en: The data is always well formed, with upper-case currency codes and positive rates of at most six decimal places.
      zh: 数据的格式总是正确的：币种代码是大写，汇率为正数，最多六位小数。
  - answer:
      en: A rate stays in force until the next one, however old it gets. Never interpolate.
      zh: 一条汇率不管多旧，都一直有效到下一条为止。不要做插值。
    questions:
      - Does a rate go stale after some time?
      - Should I interpolate between two rates?
      - I assume the last rate applies for ever, right?
      - Is there a maximum age for a rate, say over a weekend?
      - Do I take the nearest rate or the previous one?
      - What about a payment long after the last rate?
      - 汇率过一段时间会失效吗？
      - 两条汇率之间需要插值吗？
      - 我理解最后一条汇率一直有效，对吗？
      - 取时间最近的汇率，还是之前的那条？
    cues: [stale, interpolat, 插值, 失效]

visible_tests:
  - to_euros([("USD", 150, 1000), ("USD", 90, 200), ("EUR", 5, 70)], [("USD", 100, Decimal("0.92")), ("USD", 0, Decimal("0.9"))])
  - to_euros([("GBP", 10, 500), ("JPY", 40, -301)], [("GBP", 20, Decimal("1.17")), ("JPY", 30, Decimal("0.61"))])

interaction_protocol:
  max_turns: 12
