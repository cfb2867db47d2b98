constraints:
  use_by:
  - Some lots pass their date during the week. Do they still cover the early days?
  - Stock that expires mid-period is only counted while it is good.
  - Should I simulate expiry day by day for what is on the shelf?
  - Yeast is dated the 13th. Is it usable stock for a list that runs to the 15th?
  - 周中到期的库存只在到期前计入。
  - 酵母 13 号到期，清单算到 15 号，它还算可用库存吗？
  - How far do you rely on a short-dated lot when planning ahead?
  - Do you plan on stock that is near its date?
  - 提前做计划时，临期的批次能指望多少？
  days_before:
  - You run this on Thursday, so should Friday's and Saturday's sheets be taken out of stock first?
  - Stock is first run down by the unbaked days ahead of the period.
  - Is today's stock all available on the first day, even if there is baking in between?
  - 你是周四算的，周五周六的工作单要先从库存里扣吗？
  - 先扣除期间开始前未烘焙日子的用量。
  - If the days before the period run short, should the list add the shortfall?
  - If they run short, should the list add the shortfall?
  - 期间之前那几天自己就不够用，缺口要加进清单吗？
  low_level:
  - Should I buy extra so that nothing ends up LOW?
  - The low level is not treated as a floor.
  - Just enough to get through, or back up to the low mark?
  - Do you want a safety margin?
  - 要多买一点，免得变成 LOW 吗？
  - 不把 low 当作必须保留的库存。
  on_order:
  - Open purchases are netted off the list.
  - Can I rely on a part-delivered purchase whose due day has passed?
  - Do incoming packs that you have already ordered reduce the list?
  - 已订未到的货会从清单里扣除。
  - 只到了一部分、已经过了到货日的采购还能指望吗？
  pencilled:
  - Only firm orders are counted.
  - Order 216 is only pencilled. Does it matter for what to buy?
  - Should orders that are not confirmed yet be shopped for?
  - 只计算已确认的订单。
  - 216 号订单只是暂定，要为它买料吗？
  no_van:
  - What happens when an ingredient runs out before the earliest delivery in the range?
  - Needs ahead of the first van go on the last van before the period.
  - How far back may I look for a van?
  - 原料在最早一次到货之前就用完了怎么办？
  - 赶不上任何一趟车的货，排到期间开始之前的那趟车。
  shut_day:
  - Vans on closed days are skipped.
  - What if the latest van falls on a day when you are not open?
  - Can goods be received on Easter Monday?
  - 歇业日的车次会跳过。
  - 最晚那趟车正好是不营业的日子怎么办？
  minimum:
  - Splitting by van can leave the mill under its minimum. Is that all right?
  - Supplier minimums are not enforced.
  - Should I consolidate deliveries to save carriage?
  - 按车次拆开后磨坊可能不够起送额，可以吗？
  - 不强制满足供应商的最低订货额。
silent:
- Should I update the README?
- Do you want tests for the new command?
- Should the list be emailed to the suppliers?
- Is there a longest period?
- Should prices include VAT?
- Could an ingredient have a second supplier?
- Do you want a CSV export?
- Should the list show the pack size?
- Are there bulk discounts?
- Should I allow for spillage in the kitchen?
- Can prices change during the week?
- Is there a weekly budget?
- May one flour be substituted for another?
- Should the list show the supplier's phone number?
- Which file should the new code go in?
- Do you need to buy bags and boxes too?
- Should the list say which products need each ingredient?
- How big is the cold room?
- Should the output have colours?
- 需要更新 README 吗？
- 要给新命令写测试吗？
- 清单要发邮件给供应商吗？
- 价格含税吗？
- 一种原料会有两个供应商吗？
- 要导出成表格吗？
- 买得多有折扣吗？
- 每周有预算上限吗？
- 冷藏室有多大？
- 包装袋也要采购吗？
