constraints:
  equal_totals:
  - 'How are ties ranked: 1, 2, 2, 4 or 1, 2, 2, 3?'
  - Do tied reps share a rank?
  - 并列时按名字排序，名次不重复。
  - 总额相同的销售怎么排名？
  - If two reps have the same total, what rank does the next one get?
  - Two reps sold exactly the same amount. Are they both second, and what's the next person?
  - Dense ranking or competition ranking?
  - I assume ties go Olympic-style, 1, 1, 3, right?
  - Do you want just the top ten? And how are ties handled?
  - 两个人业绩一样，名次怎么算？
  - 并列第一之后，下一个是第二还是第三？
  - Ann and Bob both sold 5000. Are they joint first, and what rank does the next person get?
  - Dense or competition ranking?
  - 两个人业绩一样，名次怎么排？
  - 并列第二之后，下一个是第三还是第四？
  - 同分的并列，后面不跳号，也就是 1、1、2，对吧？
  - How are reps with equal totals ranked, and in what order are they listed?
  - How should reps with equal totals be ranked and ordered?
  - 销售额打平的怎么排名？
  - For ties, is it 1, 2, 2, 4 or 1, 2, 2, 3, and who is listed first?
  - 总额相同的按名字排序，名次依次递增，不并列
  - Reps who are level share a rank, and the next rank is skipped.
  - 两个人业绩一样，名次怎么给？
  - Ties share a rank, standard competition style (1, 2, 2, 4).
  - Tied reps get the average of their ranks.
  - 并列的名次相同，后面不跳号。
  - Ann and Bob both sold 500. Who is second?
  - I'll use dense ranking.
  - 并列之后下一名是第几？
  - Two reps tie for second. Is the next one third or fourth, and who is listed first?
  - Ties get consecutive ranks in alphabetical order.
  - Tied reps will get different ranks, by name.
  refunds:
  - Negative amounts reduce the rep's total.
  - Should refunds be deducted?
  - Should a rep whose total is negative after refunds still be shown?
  - 退款要从业绩里扣除吗？
  - Refunds are subtracted from the totals.
  - Can amounts be negative, and do they reduce someone's figure?
  - how about returns, money given back to customer?
  - Refunds get netted off the rep's sales, correct?
  - amount 是负数的记录怎么算？
  - 退款要从业绩里扣吗
  - Can amounts be negative?
  - I assume negative amounts just net against the rep's total, right?
  - 退款要从业绩里扣吗？
  - Can amounts be negative (refunds), and how do they count? Are reps with zero or negative totals listed?
  - Do refunds get subtracted from the rep's total?
  - Should a rep whose total is zero or negative still be shown?
  - 负的金额是什么意思，要扣吗？
  - Do refunds come off the rep's total?
  - Finally, does a rep whose total is zero or negative still appear on the wall?
  - 退款我会从销售员的总额里扣掉。
  - Refund rows are ignored rather than subtracted.
  - A row says -300. Does it reduce her total?
  - I'll net returns against sales.
  - 负数金额我会从业绩里扣。
  - 总额是零或者负数的销售员还上榜吗？
  - I'll leave refunds out of the totals.
  - What do negative amounts mean?
  repeated_orders:
  - When an order id appears twice, is that a duplicate or another line item?
  - 相同的 order_id 只算一次。
  - Rows with a repeated order id are deduplicated.
  - All rows count, even with the same order_id.
  - An order id can appear on several rows. Are those line items to be summed, or corrections where only one counts?
  - If A-17 shows up in two rows, do I add both?
  - Dedupe on order_id?
  - 同一个订单号出现多次，是累加还是只算一条？
  - order_id 重复了以哪行为准？
  - 订单号重复的我只取最早那条，对吧？
  - What if A-17 appears on two rows?
  - Should I dedupe on order_id before summing?
  - 同一个订单号出现多次，是都累加还是只算一条？
  - order_id 需要去重吗？
  - 1. 订单重复上报以哪条为准？2. 榜单只要前十吗？
  - Can the same order_id appear more than once, and if so how is it counted?
  - When an order id appears on more than one row, should all the rows count, or are they duplicates to count once?
  - 同一个订单号出现多行怎么算？
  - When an order id appears on several rows, are those duplicates from the export or separate line items that I should add up?
  - 同一个订单号的多行是不同的明细，全部累加
  - I'll take a repeated order id to be an export glitch and count only its first row.
  - 导出的数据里订单号有重复，是不是要去重？
  - Rows with a repeated `order_id` are all added up.
  - A-17 appears twice. Count both?
  - I'll keep one row for each order id.
  - 同一个订单号多行我只算一次。
  - When an order id repeats, are those duplicate rows or separate line items?
  - I assume every row counts, even with a repeated order id.
  - Should rows with the same order_id be deduplicated?
  no_rep:
  - Web-shop sales are left off the board.
  - What do I do with rows where rep is None?
  - Should web-shop sales be dropped, or shown as their own row?
  - How should sales with no rep be shown?
  - What do I do with a sale that isn't attributed to anyone?
  - rep is null sometimes? then what
  - 没有销售员的单子算谁的？
  - rep 为 None 的要不要上榜？
  - 销售员是 None 的记录不计入排行，没错吧？
  - 总额要换算成元吗？还有销售员为空值的订单怎么处理？
  - How to handle a null rep?
  - Do you want only the top ten? And what about rows where rep is None?
  - rep 为 None 的记录怎么办？
  - Can rep names vary in case or spacing, or be missing?
  - Should web-shop sales, with None as the rep, be left off the board?
  - 没有归属销售的订单怎么办？
  - Should web-shop sales be left off the board, or shown as a row of their own?
  - 销售员为 `None` 的行不参与排名
  - 没填销售员的那些单子算谁的？
  - I'll leave out sales that have no rep.
  - A sale with no rep raises `ValueError`.
  - Sales with no rep are grouped under "Unknown".
  - '`rep` 是 None 的记录我直接跳过。'
  - What about a sale that nobody is credited with?
  - I'll skip rows with a missing name.
  - 没有销售员的订单怎么算？
  - Should web-shop sales appear on the board?
  - rep 为 None 的行我会直接丢掉，可以吧？
  - Can rep be None, and where do those sales go?
silent:
- Should reps with no sales be listed?
- Do I need to filter by date for the quarter?
- Should totals be formatted as dollars?
- Can a sale be shared between two reps?
- Do you want tuples or lists?
- How many rows are there?
- 金额会是浮点数吗？
- 只显示前十名吗？
- Is it ranked by revenue or number of orders?
- Do I need to normalise rep names?
- Is there a minimum to get on the board?
- 没有销售记录时返回什么？
- Should rep names be shown in full or abbreviated?
- Does the board need to refresh live?
- Do former employees need to be excluded?
- Do you want the percentage of quota too?
- 金额的单位是什么？
- 需要按季度过滤吗？
- Should reps who sold nothing this quarter be listed? I'd need a roster for that.
- 排行榜只显示前十名吗？
- 总额最高的排第一。
- I'll rank by total sales, highest first.
- Is it only a top ten?
- Do I need to filter by date?
- Should amounts be formatted?
- 只显示前几名吗？
- 金额要换算成元吗？
stated:
  equal_totals:
    readings:
      shared_with_gap:
      - Ties use competition ranking, 1, 2, 2, 4.
      - Tied reps get the same rank, leaving a gap.
      - 并列同名次，下一名跳过。
      - Two reps tied for first are both 1 and the next is 3.
      - 两人并列第一，下一个是第三
      - Level reps share a rank, and the next rank is skipped.
      - 名次并列，之后跳号
      shared_dense:
      - Ties use dense ranking, 1, 2, 2, 3.
      - Tied reps get the same rank, with no gaps.
      - 并列同名次，名次连续。
      - Two reps tied for first are both 1 and the next is 2.
      - 两人并列第一，下一个是第二
      - Level reps share a rank, and the next rank is not skipped.
      - 名次并列，之后不跳号
      by_name:
      - Ties are broken by name, with distinct ranks.
      - 同额的按姓名排，名次各不相同。
      - Everyone gets a unique rank, alphabetical on a tie.
      - 业绩一样也不并列，按名字排
      - Level reps don't share a rank, and are ordered by name.
      - 名次不并列，依次递增
  refunds:
    readings:
      subtracted:
      - Refunds reduce the total.
      - Negative amounts are netted off.
      - 退款从业绩里减掉。
      - 负数照常累加。
      - Negative rows are deducted from the rep's sales.
      - 负数金额冲减业绩
      ignored:
      - Refunds are skipped.
      - Negative amounts don't reduce the total.
      - 退款不扣业绩。
      - 负数的行跳过。
      - Negative rows are left out of the rep's sales.
      - 负数金额不计入业绩
  repeated_orders:
    readings:
      all_count:
      - Rows sharing an order id are all summed.
      - I don't deduplicate orders.
      - 订单号相同的都累加，不去重。
      - Several rows with one `order_id` are line items, so I add them all.
      - '`order_id` 重复的行每一行都算'
      - All rows count, even with the same order id.
      - 同一订单号的多行是不同明细，全部累加
      last_counts:
      - The latest row for an order id wins.
      - 同一订单号以最后一条为准。
      - Several rows with one `order_id` are revisions, so I use the last.
      - '`order_id` 重复的只取最后一行'
      - Only the last row of a repeated order id counts.
      - 同一订单号的多行只算最后一行
      first_counts:
      - I deduplicate by order id and keep the first.
      - 同一订单号去重，只留第一条。
      - Several rows with one `order_id` are duplicates, so I use the first.
      - '`order_id` 重复的只取第一行'
      - Only the first row of a repeated order id counts.
      - 同一订单号的多行只算第一行
  no_rep:
    readings:
      left_out:
      - Sales with no rep are skipped.
      - 没有销售员的记录忽略。
      - Rows without a rep don't appear in the standings.
      - '`rep` 为空的不上榜'
      unassigned:
      - Sales with no rep are grouped as Unassigned.
      - 没有销售员的归到 Unassigned。
      - Rows without a rep go under an "Unassigned" entry.
      - '`rep` 为空的算在“未分配”名下'
