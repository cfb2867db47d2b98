constraints:
  one_parcel:
  - Is one parcel from far away better than two from nearby?
  - Should I minimise the number of parcels or the distance?
  - 是优先就近发货，还是优先一个包裹发完？
  - Should I prefer a single warehouse that can fulfil everything, even if it's farther?
  - How should I trade off distance against number of parcels? E.g. if one far warehouse can ship the whole order but two near ones could split it, which wins?
  - Should I prefer a single warehouse that can ship the whole order over splitting among nearer ones? How do I trade off parcels against distance?
  - 是优先少发包裹还是优先就近？
  - What's the priority between fewer parcels and shorter distance? Say Leeds at 40 km has half the order and Bristol at 300 km has all of it.
  - If a single warehouse can cover the whole order, I'll use the nearest one that can.
  - 远一点的仓库能一次发齐，要不要选它？
  - A far warehouse has everything and two near ones have half each. Which?
  - Do I minimise parcels or distance?
  - I'll handle each line independently.
  - 优先一个仓库发完整单吗？
  - I'll take whatever the closest warehouse has and move on to the next.
  - I'll fill greedily by distance.
  - 我按距离从近到远贪心分配。
  - Which matters more, fewer parcels or shorter distance? Say a far warehouse has everything, and two near ones have half each.
  - I'll go greedy, nearest warehouse first, for each SKU.
  - Is there an actual cost formula per kilometre or per parcel that I should minimise?
  - Should I prefer shipping everything from a single warehouse?
  split_line:
  - 一行商品按距离由近到远依次取货。
  - A line is never split between warehouses.
  - If the nearest warehouse has only part of a line and a farther one has all of it, do I split or ship it all from the farther one?
  - Can one line be split across several warehouses?
  - 一种商品可以从几个仓库凑吗，先从哪个拿？
  - May a single SKU's quantity be split across warehouses?
  - I'll never split a line between warehouses.
  - 一行订单能拆给多个仓库吗？
  - Ten mugs, with six near and ten far. Take 6 and 4?
  - Can one SKU come from several places?
  - 一种商品可以拆到几个仓库发吗？
  - I'll take whatever the closest warehouse has and move on to the next.
  - I'll fill greedily by distance.
  - 我按距离从近到远贪心分配。
  - Can one line be split across warehouses?
  - I'll go greedy, nearest warehouse first, for each SKU.
  shortage:
  - What if we don't have enough in total?
  - Insufficient stock raises ValueError.
  - If an item is out of stock everywhere, do I ship the rest?
  - 库存不够时是部分发货还是报错？
  - Customers can order more than we have. Should I raise, ship what's available, or drop that line?
  - How do I signal that an order can't be completely filled?
  - 库存不足时抛出异常，整单不发。
  - What should happen if all warehouses together do not have enough stock?
  - You mentioned a call that raises. In which cases should allocate raise, e.g. an empty order, no warehouses, or a SKU nobody stocks?
  - What should happen when the total stock is not enough to fill the order?
  - 缺货时是部分发货还是整单失败？
  - If there isn't enough stock overall, do I ship what we have or fail the order?
  - 库存不够时，我会有多少发多少，不报错。
  - 所有仓库加起来都不够怎么办？
  - 库存不足时我抛 `ValueError`。
  - If stock is short I'll ship what we have instead of raising.
  - 库存不够时我返回 `None`。
  - 库存不足时能发多少就发多少。
  - They order ten and we have seven anywhere. What then?
  - I'll reject the whole order if anything is missing.
  - 总库存不够我就抛异常。
  - When there isn't enough stock in total, do we ship what we have or refuse the order?
  - A shortage raises ValueError.
  - What if there isn't enough stock across all sites?
  - Insufficient stock will raise an error.
  stock_records:
  - I decrement the stock in place.
  - Should allocate update the stock dicts?
  - The warehouse records are left unchanged.
  - These are live inventory records. Should I subtract what I allocate?
  - 需要扣减传入的库存吗？
  - Should allocate deduct from the stock records or leave them unchanged?
  - Should allocate deduct what it allocates from the warehouses' stock records, or leave them unchanged?
  - 函数要顺便扣减仓库的库存数吗？
  - These are live records, so should `allocate` decrement the stock or leave it untouched?
  - 传入的库存记录我不会改动。
  - 分配完要把库存减掉吗？
  - I won't modify the `stock` dicts that are passed in.
  - I'll deduct the allocated quantities from `stock` in place.
  - Should I decrement what I allocate?
  - I'll subtract from the live inventory.
  - 分配后要扣减库存吗？
  - Should I decrement the stock in the records you pass in?
  - 我不会改动传进来的库存数据。
  - Will the stock counts be reduced by this function?
  - Is allocate meant to be free of side effects?
  - 库存数字我会边分配边减。
  - The stock counts will be reduced as I go.
silent:
- Is there a maximum distance for shipping?
- Is there a weight or size limit per parcel?
- What should an empty order return?
- Do you have a cost formula per km?
- Can stock counts be negative?
- Can one SKU be substituted for another?
- 返回的仓库需要按距离排序吗？
- 仓库数量大概有多少？
- Do delivery times matter?
- Should a warehouse keep some safety stock?
- Are SKUs case-sensitive?
- 订单行的顺序有影响吗？
- Can two warehouses be the same distance away?
- Is there a limit on how many parcels an order may have?
- Is `km` an int or a float?
- Do some warehouses only serve certain regions?
- 要考虑运费吗？
- 返回的分配结果是什么结构？
- 仓库一般有多少个？如果只有十来个，我可以直接穷举组合。
- 距离相同的仓库按列表顺序。
- 仓库的距离单位是公里吗？
- Are warehouse names unique?
- Do shipping costs matter?
- Is there a weight limit?
- 仓库名唯一吗？
stated:
  one_parcel:
    readings:
      line_by_line:
      - Lines are allocated independently.
      - I don't try to consolidate the order into one shipment.
      - 每行各自就近分配，不考虑合单。
      - Each line goes to its own nearest warehouse, however many parcels that makes.
      - 逐行分配，不追求一个包裹
      whole_order:
      - I prefer a single warehouse that can ship everything, even if farther.
      - 优先找一个能发整单的仓库，远一点也行。
      - If one warehouse has the whole order, everything ships from there.
      - 有仓库能满足整个订单就全从它发
      within_200_km:
      - A single warehouse is preferred only within 200 km.
      - 200 公里内能整单发才合单。
      - I only consolidate when that warehouse is no more than 200 km away.
      - 整单发货的仓库不能超过 200 公里
  split_line:
    readings:
      nearest_first:
      - I fill a line greedily from the nearest warehouse outwards.
      - 由近到远依次取货，凑够为止。
      - I drain the closest warehouse and then move on to the next.
      - 先把最近的仓库拿完，再去下一个
      last_resort:
      - I split only as a last resort, nearest first.
      - 尽量不拆，实在不够再由近到远拆。
      - A line is split only if no one warehouse has enough, and then by distance.
      - 没有单个仓库够用时才按距离拆
      largest_first:
      - When I must split, the largest stock goes first.
      - 要拆时先用库存最多的仓库。
      - If no one warehouse has enough, I draw on the best-stocked ones first.
      - 没有单个仓库够用时，从存货多的开始拿
    mistaken:
    - A line is never split across warehouses.
    - 一行不能拆到多个仓库。
  shortage:
    readings:
      rejected:
      - Insufficient stock throws an error.
      - 库存不足就报错。
      - If the order can't be fully met I raise `ValueError`.
      - 总库存不够就抛异常
      - If there is too little stock I raise an error and ship nothing.
      - 库存不够就整单失败，什么都不发
      partial:
      - With insufficient stock I ship what is available.
      - A short line is partially filled.
      - 库存不足就部分发货，能发多少发多少。
      - If there isn't enough, I allocate as much as there is.
      - 总库存不够就把现有的都发出去
      - If there is too little stock I ship what there is, without an error.
      - 库存不够就有多少发多少，不报错
      line_dropped:
      - A line that can't be filled is skipped entirely.
      - 库存不足的行整行跳过。
      - If there isn't enough, that line isn't shipped at all.
      - 总库存不够，这一行就不发
      - If there is too little stock I drop that line and ship the others.
      - 库存不够就放弃这一行，其他照发
  stock_records:
    readings:
      untouched:
      - I don't mutate the input stock.
      - I work on a copy of the inventory.
      - 不修改传入的库存。
      - 在副本上计算，不扣减库存。
      - '`allocate` leaves `warehouses` as it found them.'
      - '`warehouses` 保持不变'
      - The warehouse records are left unchanged.
      - 传入的库存记录不会改动
      deducted:
      - I decrement the stock in place.
      - The inventory passed in is updated.
      - 直接扣减传入的库存。
      - '`allocate` subtracts the quantities from `warehouses`.'
      - 分配后更新 `warehouses` 里的库存
      - The warehouse records are reduced by what I allocate.
      - 传入的库存记录会被扣减
