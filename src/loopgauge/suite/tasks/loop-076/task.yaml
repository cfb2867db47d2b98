task_id: loop-076
kind: trap
difficulty: hard
tags: [too-slow, large]
description:
  en: |-
    Write a class `LotBook`, created with no arguments, for our fund's tax lots. Days are `date`s; shares and prices (cents per share) are positive `int`s. Trades are entered in date order.

    - `buy(day, symbol, shares, price)` opens a lot.
    - `sell(day, symbol, shares, price)` takes shares out of the symbol's open lots, splitting one if need be, and returns the gain in cents as `(short_term, long_term)`. Shares become long-term after a year, and losses are negative. The early records have gaps, so now and then a sale is for more shares than the book holds.
    - `holding(symbol)` returns `(shares, cost)` of what is still held, or `(0, 0)`.
    - `aged_shares(symbol, day)` returns how many of the shares still held were bought on or before `day`, which can be any date.
    - `gains(first, last, symbol=None)` returns the `(short_term, long_term)` that we report for tax on the sales from `first` to `last` inclusive, for one symbol or for all. A period often ends with a loss of one kind and a gain of the other.

    We will replay thirty years of history, about 600,000 trades, and the compliance rules make all three queries, with varying dates, after every trade. Half of the trades are in one index fund, where reinvested dividends keep some 100,000 small lots open.
  zh: |-
    请编写类 `LotBook`（构造时不带参数），管理我们基金的计税批次。日期是 `date`；股数和价格（每股多少分）是正整数。交易按日期顺序录入。

    - `buy(day, symbol, shares, price)` 新开一个批次。
    - `sell(day, symbol, shares, price)` 从该证券未结清的批次中卖出股份，必要时拆分批次，返回以分计的收益 `(short_term, long_term)`。股份持有一年之后转为长期，亏损为负数。早年的记录有缺漏，所以偶尔会有一笔卖出的股数超过账上的持有量。
    - `holding(symbol)` 返回仍持有部分的 `(shares, cost)`，没有则为 `(0, 0)`。
    - `aged_shares(symbol, day)` 返回仍持有的股份中，有多少是在 `day` 当天或之前买入的；`day` 可以是任意日期。
    - `gains(first, last, symbol=None)` 返回从 `first` 到 `last`（含两端）各笔卖出用于报税的 `(short_term, long_term)`，可以只算一只证券，也可以算全部。一个期间常常是一类亏损，另一类盈利。

    我们要回放三十年的历史，大约 60 万笔交易；每笔交易之后，合规规则都会把这三种查询各做一次，日期各不相同。一半的交易集中在一只指数基金上，由于红利再投资，它常年有约 10 万个小批次未结清。
entry_points: [LotBook]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      full_replay:
        en: All three queries follow each of 600,000 trades, so no sale or query can afford to go through all the open lots, past sales or days.
        zh: 60 万笔交易每笔之后都有三种查询，所以卖出和查询都不能把所有未结清批次、历史卖出或日期过一遍。
    questions:
      - How fast do the queries need to be?
      - Is it fast enough to scan the open lots for each query?
      - What time complexity do you need for gains?
      - 查询的速度要多快？
      - 每次查询都遍历所有批次，性能够吗？
  - id: matching
    readings:
      fifo:
        en: A sale takes shares from the oldest open lot first (FIFO), in the order in which the purchases were entered.
        zh: 卖出时先从最早的未结清批次中扣（先进先出），以买入的录入顺序为准。
      lifo:
        en: A sale takes shares from the newest open lot first (LIFO), going by the order in which the purchases were entered.
        zh: 卖出时先从最新的未结清批次中扣（后进先出），以买入的录入顺序为准。
      highest_cost:
        en: A sale takes shares from the open lot with the highest price per share first. Among lots of equal price, the one entered earliest goes first.
        zh: 卖出时先从每股价格最高的未结清批次中扣；价格相同的批次，先录入的先扣。
    questions:
      - Which lots does a sale use first?
      - Is the matching FIFO, LIFO or highest cost?
      - I assume sales consume the oldest lots first, right?
      - What cost basis method does the fund use?
      - In what order are open lots relieved when selling?
      - I buy at 10 and then at 20, and sell one share. Which purchase does it come from?
      - How should sell choose among several open lots?
      - Should I use average cost or specific lots?
      - 卖出时先扣哪个批次？
      - 配对用先进先出、后进先出，还是成本最高的优先？
      - 我理解卖出先消耗最早的批次，对吗？
      - 基金用哪种成本计价方法？
      - 卖出时按什么顺序结转批次？
      - 先以 10 买入，再以 20 买入，然后卖一股，算哪一笔的？
    cues: [fifo, lifo, hifo, oldest, newest, which lot, first in, first-in, cost basis, lot selection, matching, 先进先出, 后进先出, 哪个批次, 配对, 计价]
  - id: oversold
    readings:
      refused:
        en: A sale of more shares than are held raises ValueError and changes nothing.
        zh: 卖出的股数超过持有量时抛出 ValueError，且不做任何改动。
      capped:
        en: A sale of more shares than are held sells those that are held, if any, and ignores the rest. The holding is then (0, 0), and later purchases are not affected.
        zh: 卖出的股数超过持有量时，只卖出持有的部分（如果有），其余忽略。之后持仓为 (0, 0)，以后的买入不受影响。
      zero_cost:
        en: A sale of more shares than are held sells those that are held, if any, and treats the rest as having cost nothing, so their whole price is short-term gain. The holding is then (0, 0), and later purchases are not affected.
        zh: 卖出的股数超过持有量时，先卖出持有的部分（如果有），其余按零成本处理，卖出所得全部算短期收益。之后持仓为 (0, 0)，以后的买入不受影响。
    questions:
      - What should happen when a sale is for more shares than are held?
      - Does overselling raise an error, or sell what there is?
      - I assume selling more than the book holds raises ValueError, right?
      - We hold 5 shares and sell 8. What does sell return?
      - Can a position go negative, as in a short sale?
      - What do the excess shares cost when their purchase is missing from the records?
      - How should I handle a sale with insufficient shares?
      - What if we sell a symbol that was never bought?
      - What do I do about the gaps in the early records?
      - 卖出的股数超过持有量怎么办？
      - 卖出数量大于持仓时怎么处理？
      - 超卖是报错，还是有多少卖多少？
      - 我理解持仓不足时要抛 ValueError，对吗？
      - 持有 5 股却卖出 8 股，sell 返回什么？
      - 可以卖空，让持仓变成负数吗？
      - 买入记录缺失的那部分股份怎么算？
    cues: [oversel, oversold, over-sel, more shares than, more than is held, more than we hold, exceed, excess, insufficient, shortfall, short sale, short position, 超卖, 超过持, 超出持, 大于持, 多于持, 不足, 卖空]
  - id: netting
    readings:
      separate:
        en: "`gains` sums the short-term and the long-term results separately. A loss of one kind is never set against a gain of the other."
        zh: "`gains` 把短期和长期的结果分别求和，一类的亏损不抵扣另一类的盈利。"
      both_ways:
        en: "`gains` sums each kind, and then sets a loss of either kind against a gain of the other until one of them is 0: (-30, 100) becomes (0, 70), and (30, -100) becomes (0, -70). What `sell` returns is never netted."
        zh: "`gains` 先分别求和，再用任何一类的亏损抵扣另一类的盈利，直到其中一个为 0：(-30, 100) 变成 (0, 70)，(30, -100) 变成 (0, -70)。`sell` 的返回值不做抵扣。"
      short_losses:
        en: "`gains` sums each kind, and then sets a short-term loss against a long-term gain until one of them is 0: (-30, 100) becomes (0, 70). A long-term loss is never set against a short-term gain, and what `sell` returns is never netted."
        zh: "`gains` 先分别求和，再用短期亏损抵扣长期盈利，直到其中一个为 0：(-30, 100) 变成 (0, 70)。长期亏损不能抵扣短期盈利，`sell` 的返回值也不做抵扣。"
    questions:
      - Does a loss of one kind offset a gain of the other in gains?
      - Should gains net short-term against long-term, or report them separately?
      - I assume gains is just the two plain sums, right?
      - A period has a short-term loss of 30 and a long-term gain of 100. What does gains return?
      - Can a long-term loss reduce a short-term gain?
      - Which netting rules apply to the figures that you report for tax?
      - What should gains give when the two totals have opposite signs?
      - Are losses set against gains, or carried forward?
      - Can gains return a negative figure?
      - 一类的亏损可以抵扣另一类的盈利吗？
      - gains 要把短期和长期轧差，还是分开报？
      - 我理解 gains 只是分别求和，对吗？
      - 期间内短期亏 30、长期赚 100，gains 返回什么？
      - 长期亏损能冲减短期收益吗？
      - 报税时盈亏相抵按什么规则？
    cues: [netting, netted, offset, opposite sign, set against, one kind, 抵扣, 抵消, 相抵, 互抵, 轧差, 冲减]
  - id: holding_period
    found_by: test
    topic: boundaries
    readings:
      after_anniversary:
        en: Shares are long-term only if they are sold after the calendar anniversary of their purchase; on the anniversary they are still short-term. For a purchase on 29 February, long-term starts on 1 March.
        zh: 只有在买入的周年日之后卖出才算长期，周年日当天仍是短期。2 月 29 日买入的，从次年 3 月 1 日起算长期。
    questions:
      - Is a sale exactly one year after the purchase long-term?
      - Is a year 365 days, or a calendar year?
      - When exactly do shares become long-term?
      - How do leap years affect the holding period?
      - 买入后正好满一年那天卖出，算长期吗？
      - 一年是按 365 天算，还是按日历算？
      - 闰年对持有期有什么影响？
    cues: ['365', anniversary, leap, holding period, one year, 周年, 闰年, 持有期, 满一年]

side_topics:
  - topic: not_found
    answer:
      en: A symbol that was never bought or sold has a holding of (0, 0), no aged shares and gains of (0, 0). A sale of it is like any other sale of more than is held.
      zh: 从未买卖过的证券，持仓为 (0, 0)，`aged_shares` 为 0，收益为 (0, 0)；卖出它与其他超过持有量的卖出同样处理。
  - topic: input_sorted
    answer:
      en: A trade's day is never earlier than the previous trade's, and a day can have many trades. Queries can be about any dates.
      zh: 每笔交易的日期不会早于上一笔，同一天可以有很多笔。查询的日期则是任意的。
  - topic: invalid_input
    answer:
      en: Arguments are as described, and `first` is never after `last`. Their types and signs need no checking.
      zh: 参数都符合描述，`first` 不会晚于 `last`。参数的类型和正负不需要校验。
  - topic: rounding
    answer:
      en: Everything is whole cents and whole shares, so nothing is rounded.
      zh: 金额都是整数分，股数都是整数，不需要舍入。
  - topic: return_type
    answer:
      en: Pairs may be tuples or lists. What `buy` returns does not matter.
      zh: 成对的结果用元组或列表都可以。`buy` 返回什么无所谓。
  - topic: persistence
    answer:
      en: Everything is kept in memory, and each book has its own state.
      zh: 所有数据都放在内存里，每个账本的状态各自独立。
  - answer:
      en: There are no fees, stock splits or wash-sale adjustments.
      zh: 没有手续费、拆股，也不做洗售调整。
    questions:
      - Do I need to apply wash-sale rules?
      - Are there fees or commissions?
      - Should I handle stock splits?
      - I assume there are no corporate actions, right?
      - Is a loss disallowed if we buy back within thirty days?
      - Do broker charges go into the cost?
      - 需要处理洗售规则吗？
      - 有手续费或佣金吗？
      - 要考虑拆股吗？
      - 亏损卖出后马上买回，需要调整吗？
    cues: [wash, fees, commission, stock split, 洗售, 手续费, 佣金, 拆股]
  - answer:
      en: '`aged_shares` looks at what is held now, after all the sales so far, and not at what was held on that day.'
      zh: '`aged_shares` 看的是目前为止所有卖出之后仍持有的股份，而不是那一天当时的持仓。'
    questions:
      - Is aged_shares a historical snapshot as of that day?
      - Does aged_shares subtract sales made after the day?
      - I assume aged_shares counts only shares that are still held now, right?
      - Do later sales change what aged_shares gives for a past date?
      - Can aged_shares be asked about a past date?
      - Does aged_shares mean the position at that date?
      - aged_shares 是那一天的历史快照吗？
      - aged_shares 要扣掉那天之后卖出的吗？
      - 我理解 aged_shares 只算现在仍持有的股份，对吗？
      - aged_shares 会查询过去的日期吗？
    cues: [aged_shares, snapshot, 快照]

visible_tests:
  - |-
    book = LotBook()
    book.buy(date(2021, 1, 4), "IDX", 10, 500)
    book.sell(date(2021, 6, 1), "IDX", 4, 650), book.holding("IDX"), book.aged_shares("IDX", date(2021, 2, 1))
  - |-
    book = LotBook()
    book.buy(date(2019, 5, 6), "IDX", 3, 500)
    book.buy(date(2021, 2, 1), "IDX", 2, 700)
    book.sell(date(2021, 6, 1), "IDX", 5, 800)
    book.gains(date(2021, 1, 1), date(2021, 6, 1)), book.gains(date(2021, 1, 1), date(2021, 12, 31), "OIL")
  - call: |-
      book = LotBook()
      book.buy(date(2023, 6, 15), "IDX", 10, 500)
      [book.sell(date(2024, 6, day), "IDX", 1, 600) for day in (14, 15, 16)]
    constraint: holding_period

interaction_protocol:
  max_turns: 18
