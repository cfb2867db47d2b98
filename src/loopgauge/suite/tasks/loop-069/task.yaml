task_id: loop-069
kind: ambiguous
difficulty: medium
description:
  en: |-
    We have opened more warehouses, so checkout now has to decide where each order ships from. Write `allocate(lines, warehouses)`.
    - `lines` is the order, such as `[{"sku": "MUG", "quantity": 3}]`. Each SKU appears once, with a positive quantity.
    - `warehouses` is a list, in no particular order, of our live inventory records, such as `{"name": "Leeds", "km": 40, "stock": {"MUG": 12, "PEN": 0}}`. `km` is the distance to this customer, and is different for each warehouse. A SKU that is missing from `stock` is out of stock there. There is always at least one warehouse, and their names are unique. The shop's pages show availability from the night before, so customers sometimes order more than we have left.
    Shipping costs us more the further it goes, and every warehouse that takes part sends its own parcel, so use near ones where that makes sense. Return a dict from warehouse name to what it ships, such as `{"Leeds": {"MUG": 3}}`, with no zero quantities and no warehouse that ships nothing.
  zh: |-
    我们新开了几个仓库，结账时需要决定每笔订单从哪里发货。请编写 `allocate(lines, warehouses)`。
    - `lines` 是订单，例如 `[{"sku": "MUG", "quantity": 3}]`。每个 SKU 只出现一次，数量为正。
    - `warehouses` 是我们实时库存记录的列表，没有特定顺序，每项形如 `{"name": "Leeds", "km": 40, "stock": {"MUG": 12, "PEN": 0}}`。`km` 是到这位顾客的距离，各仓库互不相同。`stock` 里没有的 SKU 表示该仓库无货。仓库至少有一个，名称互不相同。商品页面显示的是前一晚的库存情况，所以顾客下单的数量有时会超过我们剩下的货。
    距离越远运费越高，而且每个参与发货的仓库都要单独寄一个包裹，所以在合理的情况下用近的仓库。返回一个字典，键是仓库名，值是它发出的货，例如 `{"Leeds": {"MUG": 3}}`；不要包含为零的数量，也不要包含不发货的仓库。
entry_points: [allocate]

hidden_constraints:
  - id: one_parcel
    readings:
      line_by_line:
        en: >-
          Allocate each line by itself, preferring near warehouses, even when a farther one could
          send the entire order in one parcel.
        zh: 每一行单独分配，优先用近的仓库，即使较远的某个仓库能用一个包裹发出整单。
      whole_order:
        en: >-
          If any warehouse can fill the entire order alone, the nearest such one ships all of it.
          Otherwise allocate each line by itself, with no attempt to save parcels.
        zh: 如果有仓库能独自发出整单，就由其中最近的那个全部发货；否则每一行单独分配，不必设法减少包裹。
      within_200_km:
        en: >-
          If a warehouse at most 200 km away can fill the entire order alone, the nearest such one
          ships all of it. Otherwise allocate each line by itself, with no attempt to save parcels.
        zh: 如果 200 公里以内（含）有仓库能独自发出整单，就由其中最近的那个全部发货；否则每一行单独分配，不必设法减少包裹。
    questions:
      - Which matters more, fewer parcels or shorter distance?
      - If one farther warehouse can fill the entire order, should it beat two nearer ones?
      - Should I minimise the number of warehouses used?
      - I assume each line is allocated independently of the others, right?
      - Do you want the order consolidated into a single shipment where possible?
      - 'What is the objective: is there a cost formula that trades parcels against km?'
      - Do I prefer a single warehouse that can ship everything over several nearer ones?
      - 包裹少和距离近哪个更重要？
      - 较远的仓库能发整单时，要优先于两个近仓吗？
      - 需要尽量减少发货仓库的数量吗？
      - 我理解每一行独立分配，不考虑合单，对吗？
      - 优化目标是什么，有运费公式吗？
    cues: [parcels, entire order, consolidat, minimi, objective, trade, fewest, independent,
           single shipment, 包裹, 能发整单, 合单, 优化目标, 独立, ship everything, single warehouse,
           fill the whole order]
  - id: split_line
    readings:
      nearest_first:
        en: >-
          A line may be split: take all that the nearest warehouse has, then the next nearest, and
          so on, even if a farther one has the line's full quantity.
        zh: 一行可以拆开：先取最近仓库的全部存货，再取次近的，依此类推，即使较远的仓库有这一行的全部数量。
      last_resort:
        en: >-
          A line goes to the nearest warehouse that has its full quantity. Only if none has is it
          split, taking all that the nearest has, then the next nearest, and so on.
        zh: 一行交给有其全部数量的最近仓库；只有哪个仓库都不够时才拆开，先取最近仓库的全部存货，再取次近的，依此类推。
      largest_first:
        en: >-
          A line goes to the nearest warehouse that has its full quantity. Only if none has is it
          split, emptying the warehouses with most of that SKU first (the nearer, if equal) until it
          is filled.
        zh: 一行交给有其全部数量的最近仓库；只有哪个仓库都不够时才拆开，按该 SKU 的存货从多到少依次取（一样多时先取近的），直到取够。
    questions:
      - Can a single line be split across warehouses?
      - May one SKU's quantity come from several warehouses?
      - For 5 mugs, with 3 nearby and 10 far away, do I take 3 and 2, or all 5 from the far one?
      - I assume I drain the nearest warehouse and take the rest of the line from the next, right?
      - When a line has to be divided, which warehouses do I draw on first?
      - Should a line be kept together if possible?
      - 一行可以拆到多个仓库吗？
      - 同一个 SKU 的数量能由几个仓库分担吗？
      - 要 5 个杯子，近仓有 3 个、远仓有 10 个，是 3 加 2 还是全从远仓发？
      - 我理解先取光最近的仓库，剩下的从次近的取，对吗？
    cues: [line be split, split a line, splitting a line, split one line, single line, one sku,
           divided, drain, 拆到, 拆分, 拆开, 拆行, 分担]
  - id: shortage
    readings:
      rejected:
        en: >-
          If all the warehouses together have too little of a SKU, or none, raise ValueError and
          allocate nothing.
        zh: 某个 SKU 在所有仓库加起来都不够或完全没货时，抛出 ValueError，什么也不分配。
      partial:
        en: >-
          If all the warehouses together have too little of a SKU, ship as many as there are, with
          the other lines as usual. The shortfall is not reported.
        zh: 某个 SKU 在所有仓库加起来都不够时，有多少发多少，其他行照常分配，缺口不用体现在结果里。
      line_dropped:
        en: >-
          If all the warehouses together have too little of a SKU, leave that line out completely,
          and allocate the other lines as usual.
        zh: 某个 SKU 在所有仓库加起来都不够时，这一行完全不发，其他行照常分配。
    questions:
      - What if there is not enough stock in total?
      - When the order cannot be filled, do I ship what we have or raise an error?
      - Is partial fulfilment allowed?
      - I assume insufficient stock raises ValueError, right?
      - What happens to a SKU that no warehouse carries?
      - How do I report a shortfall or a backorder?
      - What if the total stock cannot cover what was ordered?
      - 总库存不够怎么办？
      - 订单满足不了时是有多少发多少，还是报错？
      - 允许部分发货吗？
      - 我理解库存不足就抛 ValueError，对吗？
      - 某个 SKU 哪个仓库都没有怎么办？
    cues: [not enough, enough stock, insufficient, shortfall, shortage, backorder, partial,
           cannot be f, can't be f, 不够, 不足, 缺货, 部分发货, total stock, cover]
  - id: stock_records
    topic: mutation
    readings:
      untouched:
        en: Leave the warehouses' `stock` dicts unchanged. Another step reserves the goods.
        zh: 不要改动各仓库的 `stock` 字典，库存由另一个环节预留。
      deducted:
        en: >-
          Subtract what is allocated from the warehouses' `stock` dicts, in place, keeping a key
          that reaches 0. A call that raises changes nothing.
        zh: 把分配出去的数量从各仓库的 `stock` 字典里原地扣掉，减到 0 的键也保留；抛出异常的调用不做任何改动。
    questions:
      - Should I deduct the allocated units from the stock?
      - May I mutate the warehouse records?
      - I assume the inputs are left unmodified, right?
      - Does allocating reserve the goods, so that the next order sees less?
      - Is this a pure function, or does it update the live inventory?
      - 分配后要扣减库存吗？
      - 可以修改传入的仓库记录吗？
      - 我理解不改动传入的数据，对吗？
      - 分配时要预留库存，让下一笔订单看到更少的货吗？
    cues: [deduct, decrement, reserve, subtract, update the stock, pure function, 扣减, 扣掉, 预留]

side_topics:
  - topic: ties
    answer:
      en: No two warehouses are the same distance away.
      zh: 不会有两个仓库距离相同。
    questions:
      - What if two warehouses are equally near?
      - 两个仓库一样近怎么办？
  - topic: duplicates
    answer:
      en: Each SKU is on one line only, and warehouse names are unique.
      zh: 每个 SKU 只出现在一行里，仓库名也不会重复。
    questions:
      - Can the same SKU be on two lines?
      - 同一个 SKU 会出现在两行里吗？
  - topic: empty_input
    answer:
      en: An order with no lines gives an empty dict. There is always at least one warehouse.
      zh: 订单没有任何行时返回空字典。仓库至少有一个。
    questions:
      - What if the order or the list of warehouses is empty?
      - 订单或仓库列表为空怎么办？
  - topic: negative_numbers
    answer:
      en: Quantities are positive whole numbers, and stock is never negative.
      zh: 订购数量是正整数，库存不会是负数。
    questions:
      - Can a quantity or a stock level be negative?
      - 数量或库存会是负数吗？
  - topic: order
    answer:
      en: The order of the keys in the result does not matter.
      zh: 结果里键的顺序无所谓。
    questions:
      - Must the result's keys be sorted?
      - 结果的键需要排序吗？
  - answer:
      en: >-
        A warehouse may ship its last unit. There is no safety stock, and weight and box size do not
        matter.
      zh: 仓库可以把最后一件也发出去。没有安全库存，也不用考虑重量和箱子大小。
    questions:
      - Must a warehouse hold back some safety stock?
      - Is there a weight limit on a box?
      - 仓库要留安全库存吗？
      - 有重量限制吗？
    cues: [safety, weight, 安全库存, 重量]
  - topic: case
    answer:
      en: SKUs are compared exactly as written.
      zh: SKU 按原样比较。
    questions:
      - Are SKUs case-sensitive?
      - SKU 区分大小写吗？

visible_tests:
  - |-
    warehouses = [
        {"name": "Bristol", "km": 300, "stock": {"MUG": 50}},
        {"name": "Leeds", "km": 40, "stock": {"MUG": 12}},
    ]
    allocate([{"sku": "MUG", "quantity": 3}], warehouses)
  - |-
    warehouses = [
        {"name": "Leeds", "km": 40, "stock": {"MUG": 12, "PEN": 0}},
        {"name": "Derby", "km": 110, "stock": {"PEN": 8}},
    ]
    allocate([{"sku": "MUG", "quantity": 3}, {"sku": "PEN", "quantity": 8}], warehouses)

interaction_protocol:
  max_turns: 12
