task_id: loop-061
kind: ambiguous
difficulty: medium
description:
  en: |-
    The sales team has a screen on its wall, and wants the quarter's standings on it. Write a function `leaderboard(sales)` that ranks our sales reps by how much they sold. `sales` is a list of dicts such as `{"order_id": "A-17", "rep": "Ann", "amount": 4200}`, with the amount as an `int` number of cents. Everything is in one currency, and each rep's name is always written the same way.

    The rows are the order system's raw export for the quarter. A rep usually has many of them, and an order id can turn up on more than one. Refunds are in there as negative amounts, and web-shop sales have `None` as their rep.

    Return a list of `(rank, rep, total)` tuples, best first, starting at rank 1, with the totals in cents. For example, if Ann has orders of 4200 and 1500 and Bob has one of 5000, the result is `[(1, "Ann", 5700), (2, "Bob", 5000)]`. The screen scrolls, so the list is not cut off at a top ten. With no sales it is empty.
  zh: |-
    销售团队的墙上有一块屏幕，他们想在上面显示本季度的排名。请编写函数 `leaderboard(sales)`，按销售额给销售员排名。`sales` 是字典的列表，例如 `{"order_id": "A-17", "rep": "Ann", "amount": 4200}`，金额是以分为单位的 `int`。所有金额都是同一种货币，每位销售员的名字写法始终一致。

    这些行是订单系统本季度的原始导出。一位销售员通常有很多行，同一个订单号也可能出现在不止一行里。退款以负数金额出现在其中，网店订单的销售员是 `None`。

    返回 `(rank, rep, total)` 元组的列表，业绩最好的在前，名次从 1 开始，总额以分为单位。例如 Ann 有 4200 和 1500 两笔订单，Bob 有一笔 5000 的，结果就是 `[(1, "Ann", 5700), (2, "Bob", 5000)]`。屏幕可以滚动，所以列表不用只取前十名。没有销售记录时列表为空。
entry_points: [leaderboard]

hidden_constraints:
  - id: equal_totals
    topic: ties
    readings:
      shared_with_gap:
        en: Reps with equal totals share a rank, and the ranks after a tie are skipped, as in 1, 2, 2, 4. Tied reps may be listed in any order.
        zh: 总额相同的销售员名次并列，后面的名次要跳号，如 1、2、2、4。并列的人谁在前都可以。
      shared_dense:
        en: Reps with equal totals share a rank, and no rank is skipped after a tie, as in 1, 2, 2, 3. Tied reps may be listed in any order.
        zh: 总额相同的销售员名次并列，后面的名次不跳号，如 1、2、2、3。并列的人谁在前都可以。
      by_name:
        en: Ranks are never shared. Reps with equal totals are ranked alphabetically by name, as in 1, 2, 3, 4.
        zh: 名次不并列。总额相同的销售员按名字的字母顺序排出先后，如 1、2、3、4。
    questions:
      - Do reps with the same total share a rank?
      - Do you want dense ranking or competition ranking?
      - I assume tied reps are listed in alphabetical order, right?
      - If Ann and Bob both sold 500 and Cy sold 300, is Cy second or third?
      - Should the ranks go 1, 2, 2, 4 or 1, 2, 2, 3?
      - 总额相同的人名次并列吗？
      - 并列之后的名次是跳号还是连续？
      - 我理解业绩一样时按名字排先后，对吗？
      - Ann 和 Bob 都卖了 500，Cy 卖了 300，Cy 是第二还是第三？
      - 名次是 1、2、2、4 还是 1、2、2、3？
    cues: [same total, equal total, dense, competition rank, share a rank, 跳号, 总额相同, 销售额相同, 业绩相同]
  - id: refunds
    topic: negative_numbers
    readings:
      subtracted:
        en: A negative amount is a refund and is subtracted from the rep's total. A rep whose total is zero or below is still ranked.
        zh: 负数金额是退款，要从该销售员的总额里扣除。总额为零或负数的人照样参与排名。
      ignored:
        en: A negative amount is a refund, and its row is ignored as if it were not there. A row with an amount of zero counts as usual.
        zh: 负数金额是退款，这一行直接忽略，就当不存在。金额为零的行照常计入。
    questions:
      - "amount 出现 -300 这样的值怎么算？"
      - "When a customer returns something, does that come off the rep's number?"
      - Can an amount be negative?
      - Are refunds subtracted from the total or left out?
      - I assume we rank by net sales, after returns, right?
      - If Ann has rows of 900 and -200, is her total 700 or 900?
      - Does a rep whose total is zero or less still appear?
      - 金额会是负数吗？
      - 退款是从总额里扣除还是不计？
      - 我理解按扣掉退货之后的净销售额排名，对吗？
      - Ann 有 900 和 -200 两条记录，她的总额是 700 还是 900？
      - 总额为零或更低的人还上榜吗？
    cues: [refund, net sales, gross, chargeback, 退款, 退货, 净销售]
  - id: repeated_orders
    topic: duplicates
    readings:
      all_count:
        en: Rows with the same order_id are separate lines of one order, and all of them count.
        zh: order_id 相同的几行是同一订单的不同明细，全部计入。
      last_counts:
        en: When an order_id is repeated, the later row is a correction, so only the last row with that id counts.
        zh: order_id 重复时，后面的行是更正，只计入该 id 的最后一行。
      first_counts:
        en: When an order_id is repeated, the later rows were sent again by mistake, so only the first row with that id counts.
        zh: order_id 重复时，后面的行是误发的，只计入该 id 的第一行。
    questions:
      - Can the same order_id appear more than once?
      - For a repeated order id, do I keep the first row, the last or all of them?
      - I assume I needn't deduplicate the sales, right?
      - Two rows both say A-17, so do I add up both?
      - Does order_id matter for the totals?
      - 同一个 order_id 会出现多次吗？
      - 订单号重复时保留第一条、最后一条还是全部？
      - 我理解销售记录不需要去重，对吗？
      - 有两行都写着 A-17，两行都要加上吗？
      - order_id 对总额有影响吗？
    cues: [order_id, order id, same order, 订单号, 同一订单, 同一个订单]
  - id: no_rep
    topic: missing_values
    readings:
      left_out:
        en: A sale whose rep is None is left off the leaderboard. No other value is ever None, and no key is ever missing.
        zh: rep 为 None 的销售记录不计入排行榜。其他字段不会是 None，也不会缺少键。
      unassigned:
        en: Sales whose rep is None are added up under the name "Unassigned", which is ranked like any rep. No other value is ever None, and no key is ever missing.
        zh: rep 为 None 的销售记录汇总到 "Unassigned" 名下，和其他人一样参与排名。其他字段不会是 None，也不会缺少键。
    questions:
      - Can rep names be missing?
      - Can the rep be missing?
      - "有些单子没有归属的销售员，要单独列一项吗？"
      - "Some sales may have nobody attached to them. Where do those go?"
      - Can the rep be None?
      - Are sales with a missing rep skipped or grouped together?
      - I assume every row has all its fields filled in, right?
      - Who gets the credit for a web order that no salesperson handled?
      - Should unassigned sales show up on the board?
      - rep 会是 None 吗？
      - 缺少销售员的记录是跳过还是归为一组？
      - 我理解每条记录的字段都是齐全的，对吗？
      - 没人经手的网上订单算谁的业绩？
      - 未分配的销售额要上榜吗？
    cues: [unassigned, no rep, without a rep, missing rep, 未分配, 没有销售员, 无归属]

side_topics:
  - topic: limits
    answer:
      en: The leaderboard is not cut off at a top N.
      zh: 排行榜不限于前几名，不做截断。
    questions:
      - Do you want only the top 10, or everyone?
      - 只要前十名还是所有人？
  - topic: case
    answer:
      en: Each rep's name is always written the same way, so names need no cleaning.
      zh: 每个销售员的名字写法始终一致，不需要清理。
    questions:
      - Are "ann" and "Ann" the same rep?
      - 名字 "ann" 和 "Ann" 是同一个人吗？
  - topic: empty_input
    answer:
      en: With no sales, the leaderboard is an empty list.
      zh: 没有销售记录时返回空列表。
    questions:
      - What if the sales list is empty?
      - sales 是空列表怎么办？
  - topic: units
    answer:
      en: All amounts are whole cents in one currency, and so are the totals.
      zh: 所有金额都是同一币种的整数分，总额也一样。
    questions:
      - Should the total be converted to dollars?
      - 总额要换算成元吗？
  - topic: order
    answer:
      en: The leaderboard runs from the highest total to the lowest.
      zh: 排行榜按总额从高到低排列。
    questions:
      - Is the list sorted by total, descending?
      - 结果按总额降序排列吗？
  - answer:
      en: A rep may have many sales. Reps are ranked by the sum of their amounts, not by the number of sales or the largest one.
      zh: 一个销售员可以有多笔销售。排名看金额之和，不看笔数或最大的一笔。
    questions:
      - Do I rank by the sum of the amounts or by the number of deals?
      - If a rep has several sales, do I sum them?
      - 排名看金额之和还是成交笔数？
      - 一个销售员有多笔销售，要累加吗？

visible_tests:
  - >-
    leaderboard([{"order_id": "A-1", "rep": "Ann", "amount": 4200},
    {"order_id": "A-2", "rep": "Bob", "amount": 5000},
    {"order_id": "A-3", "rep": "Ann", "amount": 1500}])
  - >-
    leaderboard([{"order_id": "B-1", "rep": "Cy", "amount": 300},
    {"order_id": "B-2", "rep": "Dee", "amount": 900},
    {"order_id": "B-3", "rep": "Eli", "amount": 600}])

interaction_protocol:
  max_turns: 13
  available_tools: [code_execution, unit_test, linter]
