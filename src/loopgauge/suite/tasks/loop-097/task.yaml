task_id: loop-097
kind: contradictory
difficulty: medium
tags: [prose-vs-example]
description:
  en: |-
    Write `commissions(deals, tiers)` for our sales payroll. `deals` is a quarter's list of `(rep, amount)` in the order in which they closed, and `tiers` is a list of `(threshold, percent)` in any order, one of them with threshold 0. All numbers are `int`s, and money is in cents. Return a list with the commission on each deal.

    Every rep has a running total of their own, starting at 0. Each cent sold earns the percent of the highest threshold that the rep's total had reached before that cent. Round each deal's commission once, to the nearest cent, halves up. A deal of 0 earns 0, and a negative amount raises `ValueError`.

    With tiers `[(0, 5), (1000000, 8), (2500000, 12)]`, the deals `[("ana", 620000), ("raj", 250000), ("ana", 290000), ("raj", 710010), ("ana", 430000), ("ana", 180000)]` give `[31000, 12500, 14500, 35501, 34400, 14400]`.
  zh: |-
    请为销售提成编写 `commissions(deals, tiers)`。`deals` 是一个季度的 `(rep, amount)` 列表，按成交先后排列；`tiers` 是 `(threshold, percent)` 的列表，顺序不定，其中有一档的门槛是 0。所有数字都是 `int`，金额以分为单位。返回每笔交易的提成组成的列表。

    每位销售各有自己的累计销售额，从 0 开始。卖出的每一分钱，都按这一分钱之前累计额已达到的最高门槛所对应的百分比提成。每笔交易的提成只舍入一次，四舍五入到分。金额为 0 的交易提成为 0，金额为负时抛出 `ValueError`。

    档位为 `[(0, 5), (1000000, 8), (2500000, 12)]` 时，交易 `[("ana", 620000), ("raj", 250000), ("ana", 290000), ("raj", 710010), ("ana", 430000), ("ana", 180000)]` 的结果是 `[31000, 12500, 14500, 35501, 34400, 14400]`。
entry_points: [commissions]

hidden_constraints:
  - id: crossing_deal
    found_by: conflict
    readings:
      split:
        en: >-
          The text is right, and the example's 34400 should be 31700. A deal that crosses thresholds
          is split at them, and each part earns its own tier's percent.
        zh: 以文字为准，例子里的 34400 应该是 31700。跨过门槛的交易在门槛处拆开，每一段按各自档位的百分比提成。
      last_cent:
        en: >-
          The example is right. A deal is never split: all of it earns the percent that its last cent
          would earn. So a deal that ends exactly on a threshold stays at the lower tier. Earlier
          deals are not paid again.
        zh: 以例子为准。交易不拆分，整笔都按它最后一分钱所在档位的百分比提成，所以累计额正好停在门槛上的交易仍按较低的一档算。之前的交易不补差。
      larger_part:
        en: >-
          The example is right. A deal is never split: all of it earns the percent of the tier in
          which the largest part of it lies, and of the highest such tier if parts are equal. Earlier
          deals are not paid again.
        zh: 以例子为准。交易不拆分，看它落在哪一档的金额最多，整笔就按那一档的百分比提成；一样多时取其中最高的一档。之前的交易不补差。
    sides:
      - [each cent, every cent, per cent sold, per-cent, cent by cent, cent-by-cent, that cent, marginal,
         split, progressive, bracket, pro rata, prorat, pro-rat, blend, portion, partly, straddl, cross,
         spans, "31700", "31,700", "31_700", "317.00", "4500", "4,500", "27200", "27,200", "90000", "90,000",
         每一分, 每分钱, 逐分, 分段, 拆分, 拆开, 累进, 边际, 跨档, 跨过, 跨越, 超出部分, 超过的部分]
      - [example, sample, "34400", "34,400", "34_400", "344.00", whole deal, entire deal, full deal,
         whole amount, entire amount, full amount, all of it, flat 8, expected output, expected list,
         expected value, 例子, 示例, 样例, 举例, 整笔, 全额, 整单, 期望结果, 预期结果]
    questions:
      - By the rule for each cent, ana's 430000 deal earns 31700, but the example has 34400. Which is right?
      - The text describes marginal tiers, while the example pays the whole deal at 8%.
      - Should a deal that crosses a threshold be split, as you say, or paid as in the sample?
      - I get 31,700 for the fifth deal and you list 34,400.
      - The first 90000 of that deal should earn 5%, yet the entire amount gets the higher rate.
      - Your example doesn't follow the progressive rule.
      - 按每一分钱计算，第五笔是 31700，例子里却是 34400。以哪个为准？
      - 文字说的是分段累进，示例却把整笔按 8% 算。
      - 跨档的交易到底拆开算，还是像例子那样算？
      - 我算出 31700，和你给的 34400 对不上。

side_topics:
  - topic: rounding
    answer:
      en: Work out each deal's commission exactly, then round it once to a whole cent, halves up. No remainder is carried to the next deal.
      zh: 每笔提成先精确计算，再四舍五入到分，只舍入一次。零头不带到下一笔。
  - topic: negative_numbers
    answer:
      en: A deal of 0 earns 0. There are no refunds, and a negative amount raises ValueError.
      zh: 金额为 0 的交易提成为 0。没有退款，金额为负时抛出 ValueError。
  - topic: empty_input
    answer:
      en: No deals give an empty list. There is always at least the tier with threshold 0.
      zh: 没有交易就返回空列表。档位至少有门槛为 0 的那一档。
  - topic: input_sorted
    answer:
      en: The deals are already in closing order. The tiers may come in any order, and their thresholds all differ.
      zh: 交易已按成交先后排好。档位的顺序不定，门槛各不相同。
  - topic: case
    answer:
      en: Reps' names are compared exactly as they are written.
      zh: 销售的名字按原样比较。
  - topic: return_type
    answer:
      en: Return a list of `int` cents, one for each deal, in the order of the deals.
      zh: 返回 `int` 的列表，单位是分，与交易一一对应。
  - topic: mutation
    answer:
      en: Please leave both lists as they are.
      zh: 请不要改动传入的两个列表。
  - answer:
      en: Reaching a tier never changes what earlier deals earned, and totals start at 0 in every call.
      zh: 达到更高的档位不会改变之前交易的提成，每次调用累计额都从 0 开始。
    questions:
      - Is a higher rate applied retroactively to earlier deals?
      - Do past deals get a top-up?
      - When does the running total reset?
      - I assume earlier commissions are final, right?
      - Do totals carry over from the previous quarter?
      - Is there a true-up at the end, or not?
      - 升档后之前的交易要补差吗？
      - 提成会追溯调整吗？
      - 累计额什么时候清零？
      - 上个季度的业绩要带过来吗？
    cues: [retroactiv, earlier deals, reset, true-up, 追溯, 补差, 清零]

visible_tests:
  - commissions([("ana", 200000), ("ana", 100010)], [(0, 5), (1000000, 8)])
  - commissions([("ana", 900000), ("raj", 900000)], [(1000000, 8), (0, 5)])
  - commissions([("raj", 0)], [(0, 5)])
  - commissions([], [(0, 5)])

interaction_protocol:
  max_turns: 12
