task_id: loop-055
kind: trap
difficulty: medium
tags: [too-slow]
description:
  en: |-
    Write `flag_cards(transactions, window, limit)` for our fraud team's monthly review.

    A transaction is `(card, at, cents)`: a `str`, an `int` time in seconds, and an `int` amount, positive for a purchase and negative for a refund. They come from several processors, in no particular order. `window` and `limit` are positive `int`s.

    At every second `at` in which a card made a purchase, look at its spending in the window that ends there: later than `at - window`, up to and including all of that second. The card is flagged if this is more than `limit`. Return a dict from each flagged card to `(at, spending)` for the first second at which it was.

    A month has about two million transactions, and the team tries windows from a minute to two weeks. Most cards are used a few times, but a haulier's fuel card can account for 300,000 of the transactions.
  zh: |-
    请为风控团队的月度复查编写 `flag_cards(transactions, window, limit)`。

    一笔交易是 `(card, at, cents)`：卡号（`str`）、以秒计的时间（`int`）和金额（`int`），消费为正，退款为负。交易来自多家收单机构，没有特定顺序。`window` 和 `limit` 都是正整数。

    对一张卡有消费的每一秒 `at`，看它在截至这一秒的窗口内的支出：晚于 `at - window`，直到并包含这一整秒。支出大于 `limit` 就标记这张卡。返回一个字典，键是被标记的卡，值是它第一次被标记的那一秒的 `(at, spending)`。

    一个月大约有 200 万笔交易，团队会尝试从一分钟到两周的各种窗口。大多数卡只用几次，但一家运输公司的一张加油卡就可能占 30 万笔。
entry_points: [flag_cards]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      busy_card:
        en: One card can have 300,000 transactions, half of them in one window, so adding up the window afresh for each purchase is too slow.
        zh: 一张卡可能有 30 万笔交易，其中一半落在同一个窗口里，每笔消费都重新累加窗口就太慢了。
    questions:
      - How many transactions can fall in one window?
      - Is it fast enough to sum the window again for each purchase?
      - What running time do you need for the busiest card?
      - 一个窗口里最多有多少笔交易？
      - 每笔消费都重新求和，速度够吗？
  - id: refunds
    topic: negative_numbers
    readings:
      netted:
        en: A refund reduces the spending of every window that contains the refund's own time, even below zero. It is not matched to a purchase.
        zh: 退款按它自己的时间计入，凡是包含这个时间的窗口，支出都要减去它，可以减成负数。退款不与具体某笔消费对应。
      ignored:
        en: 'Refunds are ignored altogether: a window''s spending is the sum of its purchases alone.'
        zh: 退款完全不计：窗口的支出只是其中各笔消费之和。
    questions:
      - Do refunds reduce a card's spending?
      - Is spending gross, or net of refunds?
      - I assume negative amounts are simply summed into the window, right?
      - Should a refund be ignored, or offset the purchases?
      - A card buys for 80, gets 50 back and buys for 40, with a limit of 100. Is it flagged?
      - Does money that was returned count towards the total?
      - 退款会抵减支出吗？
      - 支出按总额算，还是按扣除退款后的净额算？
      - 我理解负数金额直接加进窗口里，对吗？
      - 退款是忽略，还是冲抵消费？
    cues: [refund, net of, gross, 退款, 净额, 冲抵]

side_topics:
  - topic: boundaries
    answer:
      en: A transaction exactly `window` seconds old is outside the window. Spending equal to the limit is not flagged.
      zh: 恰好 `window` 秒之前的交易不在窗口内。支出正好等于限额时不标记。
  - topic: ties
    answer:
      en: All of a card's transactions in one second are taken together, before the limit is tested.
      zh: 一张卡在同一秒内的所有交易一起计入，然后再与限额比较。
    questions:
      - What if a card has several purchases in the same second?
      - 同一秒有多笔消费怎么办？
    cues: [same second, same timestamp, 同一秒]
  - topic: duplicates
    answer:
      en: Identical transactions are separate transactions, and none is a duplicate to remove.
      zh: 完全相同的交易是各自独立的交易，不需要去重。
  - topic: input_sorted
    answer:
      en: The transactions are not sorted, even within one card.
      zh: 交易没有排序，同一张卡的交易也是如此。
  - topic: empty_input
    answer:
      en: If there are no transactions, or no card is flagged, return an empty dict.
      zh: 没有交易或没有卡被标记时，返回空字典。
  - topic: units
    answer:
      en: Amounts and the limit are cents of one currency. Times and the window are seconds.
      zh: 金额和限额都以同一种货币的分为单位，时间和窗口以秒为单位。
  - topic: order
    answer:
      en: The order of the dict's keys does not matter.
      zh: 字典中键的顺序无所谓。

visible_tests:
  - flag_cards([("A", 50, 700), ("B", 20, 900), ("A", 10, 400), ("B", 200, 900)], 60, 1000)
  - flag_cards([("A", 5, 1200), ("A", 5, 30), ("A", 9, 10), ("B", 7, 1000)], 60, 1000)

interaction_protocol:
  max_turns: 12
