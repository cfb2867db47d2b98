constraints:
  speed:
  - 交易笔数有多少，查询频繁吗？
  - Can the queries scan all open lots?
  - Is O(log n) per query needed?
  - What is the time budget for the replay?
  - I'll loop over all past sales in gains.
  - Is a linear aged_shares acceptable with 100,000 lots?
  - Do I need prefix sums, or is a plain list fine?
  - How fast must 600,000 trades run?
  - 每次查询遍历所有批次可以吗？
  - 六十万笔交易要在多久内跑完？
  - gains 我每次都把历史卖出加一遍。
  - 查询需要对数复杂度吗？
  - 每次查询都遍历所有批次会不会太慢？
  - Are there performance requirements for the queries?
  - Is it too slow to iterate over the lots on each sale?
  - How efficient does aged_shares have to be?
  - 对查询性能有要求吗？
  - Would recomputing holdings from the lots on every call be too slow?
  - Do the three queries need to be better than linear?
  matching:
  - 'Which lots does a sale consume: FIFO, LIFO or highest cost?'
  - Lots are consumed FIFO.
  - Do I sell the oldest shares first?
  - Sales take from the newest lot first.
  - Which cost basis method do you use when choosing lots?
  - 卖出时按先进先出还是后进先出？
  - Which lot-matching order should `sell` use?
  - 'Which lots does a sale take shares from first: oldest, newest, highest cost, or something else?'
  - 'Which lots does a sale take shares from first: FIFO, LIFO, highest cost?'
  - 卖出时按什么顺序消耗持仓批次？
  - 先卖哪批股票？
  - 'Which lots does a sale consume first: oldest, newest, or highest cost?'
  - 卖出按先进先出。
  - 卖的时候先算哪一批？
  - I'll match sales to lots FIFO, as that's the usual default.
  - I'll sell the most recently bought shares first.
  - 我默认按先进先出匹配批次。
  - 'Bought at 10, then at 20, sell one: which cost applies?'
  - I'll sell the oldest lots first.
  - 先卖哪一批？
  - 我按先进先出配对。
  - '**Lot order**: FIFO, LIFO or highest cost first?'
  - Sales take the newest lots first, yes?
  - FIFO or LIFO?
  oversold:
  - What should selling more than we hold do?
  - 超卖时抛出 ValueError。
  - If the sale exceeds the holding, what cost basis do the extra shares have?
  - 卖出数量超过持仓时怎么处理？
  - If I'm asked to sell 100 but only 60 are held, is that an error?
  - 卖的比手里的多怎么办？
  - When a sale exceeds the holding, should I raise, or treat the missing shares as having zero cost?
  - 卖出股数超过持仓时抛 `ValueError`，账本不变。
  - Trying to sell more than is held will raise `ValueError`.
  - 卖出超过持仓时只卖掉持有的那部分，不报错。
  - 只有 10 股却要卖 15 股怎么办？
  - We hold 5 and sell 8. What happens?
  - I'll open a short position for the excess.
  - 卖的比持有的多，我会抛异常。
  - '**Overselling**: what should a sale of more than we hold do?'
  - I'll raise ValueError on an oversell
  netting:
  - Should a short-term loss offset a long-term gain?
  - Losses of one kind are netted against gains of the other.
  - For `gains`, do you want the raw short and long totals, or netted against each other as on a tax return?
  - 短期亏损可以抵扣长期收益吗？
  - 短期的亏损能和长期的盈利相抵吗？
  - In `gains`, do I offset a loss of one kind against a gain of the other?
  - '`gains` 把短期和长期分别求和，互不抵扣。'
  - Short-term and long-term gains are kept separate and never netted.
  - Short-term is -100 and long-term +300. What is reported?
  - I'll offset a loss of one kind against the other's gain.
  - 短期亏损能抵长期收益吗？
  - '**Netting**: does `gains` offset a short-term loss against a long-term gain?'
  - report the two kinds of gain separately, without offsetting
  holding_period:
  - Is a sale on the exact one-year anniversary long-term?
  - 'When exactly do shares become long-term: on the anniversary of the purchase, the day after it, or after 365 days? And for a purchase on 29 February?'
  - 'Exactly when do shares become long-term: on the anniversary or the day after, and what about a purchase on 29 February?'
  - 持有多久才算长期？
  - Is a sale on the exact one-year anniversary short-term or long-term?
  - How does that work for shares bought on 29 February?
  - 持有满 365 天就算长期。
  - Is a year 365 days or a calendar year?
  - Is a sale on the anniversary long-term?
  - What about shares bought on 29 February?
  - I'll treat 365 days or more as long-term.
  - 'Bought 1 March 2020, sold 1 March 2021: short or long?'
  - 正好满一年那天卖出算长期吗？
  - 一年按 365 天还是按日历？
  - 闰日买入的怎么算？
  - 持有满 365 天我就算长期。
  - '**One year**: is a sale on the anniversary itself long-term?'
  - When exactly do shares become long-term?
  - Is it more than a year, or at least a year?
  - How do leap years affect the holding period?
  - 长期和短期的分界到底是哪天？
  - Exactly one year after purchase, is it long-term yet?
  - Is the long-term threshold 365 days?
silent:
- Are there commissions or fees to add to the cost?
- Do I need to handle stock splits or dividends?
- Can shares be fractional?
- What should `buy` return?
- What does `gains` give for a period with no sales?
- Are symbols case-sensitive?
- Can I buy and sell on the same day?
- first 晚于 last 时怎么办？
- 需要支持多币种吗？
- Do wash-sale rules apply?
- Can the price be zero?
- What should aged_shares return for an unknown symbol?
- 交易会乱序录入吗？
- Should a fully sold symbol be removed from the book?
- Are `first` and `last` both inclusive?
- Should gains be adjusted for inflation?
- Do I need to support transfers between accounts?
- 要考虑手续费和分红吗？
- 只有一只股票吗？
- Are there commissions or fees to add to the cost basis?
- Could `first` be later than `last` in a `gains` query?
- 卖出价高于成本就是盈利。
- Are there fees or commissions?
- Do I handle stock splits?
- What if first is after last?
- 要考虑手续费吗？
- 有拆股吗？
- 股票代码区分大小写吗？
stated:
  matching:
    readings:
      fifo:
      - Lots are matched FIFO.
      - The earliest purchases are sold first.
      - 先买的先卖，FIFO。
      - Sales consume the oldest lots first.
      - 卖出时从最早买入的批次开始扣
      lifo:
      - Lots are matched LIFO.
      - The most recent purchases are sold first.
      - 后买的先卖，LIFO。
      - Sales consume the newest lots first.
      - 卖出按后进先出
      highest_cost:
      - The most expensive lots are sold first, HIFO.
      - 成本最高的先卖。
      - Sales consume the highest-priced lots first.
      - 卖出时优先扣买入价最高的
    mistaken:
    - I use average cost.
    - 按平均成本算。
  oversold:
    readings:
      refused:
      - Overselling throws an error.
      - 超卖就报错。
      - Selling more than we hold raises `ValueError`.
      - 持仓不够卖就抛异常
      - Selling more than is held is refused and the book is unchanged.
      - 卖出超过持仓时抛异常，账本不变
      capped:
      - An oversized sale is capped at the holding.
      - 超卖时有多少卖多少。
      - Selling more than we hold just sells everything we have.
      - 持仓不够卖就只卖现有的
      - Selling more than is held sells only what is held, without an error.
      - 卖出超过持仓时卖完为止，不报错
      zero_cost:
      - The excess shares get a zero cost basis.
      - 超卖的部分成本按 0 算。
      - Shares sold beyond the holding are pure gain, at no cost.
      - 持仓不够卖，多出的按零成本记收益
      - Selling more than is held treats the extra shares as free.
      - 卖出超过持仓时，超出部分视为零成本
    mistaken:
    - Overselling opens a short position.
    - 超卖算做空，持仓为负。
  netting:
    readings:
      separate:
      - Short and long are reported separately, with no netting.
      - 长短期分开统计，不互相抵消。
      - A short-term loss doesn't offset a long-term gain.
      - 短期和长期各算各的
      both_ways:
      - Losses offset gains in both directions.
      - 长短期盈亏互相抵消。
      - A loss in one category offsets a gain in the other.
      - 一类亏损可以冲抵另一类盈利
      short_losses:
      - Only short-term losses offset long-term gains.
      - 只有短期亏损能抵长期盈利。
      - Short-term losses reduce long-term gains, but not the other way round.
      - 短期亏损抵长期盈利，反过来不行
  holding_period:
    readings:
      after_anniversary:
      - Long-term means strictly more than a calendar year.
      - 持有超过一周年才算长期。
    mistaken:
    - Long-term means 365 days or more.
    - A sale on the anniversary is long-term.
    - 满 365 天就算长期。
    - 刚好满一年算长期。
