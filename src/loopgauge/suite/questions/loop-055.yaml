constraints:
  speed:
  - What running time do you need for two million transactions?
  - 交易量有多大，对效率有要求吗？
  - Also, what running time is acceptable for the two million rows?
  - Is there a time limit for the run?
  - How fast does it have to be?
  - Is summing the window again for each purchase acceptable?
  - Would O(n²) per card be too slow for the fuel card?
  - I'll use a simple nested loop.
  - Is sorting and a sliding window, O(n log n), good enough?
  - How many seconds may a month take?
  - Do I need to optimise for the 300,000-transaction card?
  - 每笔消费都把窗口重新加一遍可以吗？
  - 跑完一个月的数据允许多长时间？
  - 那张三十万笔的卡需要特别优化吗？
  - 我打算用两层循环暴力求和。
  - O(n log n) 够不够？
  - Is there a time budget for a month's run?
  - 那张 30 万笔的加油卡，每笔都重新求一次和能接受吗？
  refunds:
  - Do refunds offset the spending in the window?
  - Refunds are netted against purchases.
  - 退款要从消费额里减掉吗？
  - How do negative amounts affect the window's total?
  - Refunds are ignored entirely.
  - Should a refund reduce the spending in the window it falls in, be matched to its purchase, or be left out?
  - 退款会抵消窗口内的消费。
  - Do refunds count?
  - Do refunds in the window reduce the card's spending, even when the purchase was outside the window?
  - Do refunds within the window reduce the spending?
  - 退款能冲抵窗口里的消费吗？
  - Do refunds reduce a card's spending in the window, or are they ignored?
  - If they do, can a refund whose purchase was before the window push the spending below zero?
  - 退款我直接按负数计入窗口内的总和。
  - I'll count purchases only, as netting off refunds would let a fraudster hide their spending.
  - 金额是负的那些交易怎么算？
  - Refunds will be subtracted from the spending in the window.
  - 退款我不参与计算，只累加正数的消费。
  - I'll ignore refunds entirely.
  - 'Buy for 100, get 100 back, buy for 100 again: is spending 100 or 200?'
  - Is spending gross or net?
  - 买了又退的钱还算消费吗？
  - Do refunds reduce the spending in a window?
  - I'll net refunds off against purchases in the same window.
silent:
- Is spending exactly equal to the limit flagged?
- Can an amount be zero?
- Should unflagged cards appear in the dict?
- Can I use numpy or pandas?
- Are all the amounts in one currency?
- Could two processors report the same transaction?
- 同一秒的多笔消费要一起算吗？
- 卡号区分大小写吗？
- Is the start of the window exclusive?
- Should the output be sorted by card?
- May I sort the input list in place?
- 没有交易时返回空字典吗？
- If a card crosses the limit several times, do you only want the first?
- Can timestamps be negative?
- Should flagged cards be limited to one month?
- 返回的卡号要排序吗？
- 不同币种怎么办？
- 能用 numpy 吗？
- Am I free to sort the input list in place?
stated:
  refunds:
    readings:
      netted:
      - Refunds are netted against purchases.
      - Negative amounts are subtracted from the sum.
      - 退款抵扣消费，按净额算。
      - 负数金额计入总和。
      - A refund lowers the window's total.
      - 退款要从窗口合计里减掉
      - Refunds count as negative amounts in the sum.
      - 退款按负数计入窗口总和
      ignored:
      - I skip refunds and count only purchases.
      - Negative amounts don't offset spending.
      - 退款忽略，只算消费。
      - 退款不抵扣。
      - Refunds play no part in the window's total.
      - 退款不算进窗口合计
      - Only purchases are summed, and refunds are not subtracted.
      - 只累加消费，退款不减
