task_id: loop-078
kind: trap
difficulty: hard
tags: [too-slow, library]
description:
  en: |-
    Write `reconcile(lines, shipments)` for the quarter-end check of what we sent against what was ordered.

    `lines` is a list of order lines, `(order, sku, quantity)`, in no particular order. An order reference is a `str` of up to 24 characters, usually like "WEB-2025-0048213". `shipments` is the warehouse's live table, a `Table` from the installed module `rowbank`, with the columns "order", "sku" and "quantity". For instance, `shipments.find("order", reference)` gives an order's rows, and `row["sku"]` reads a column. One SKU can be on several lines and several rows of an order, and returns are rows with a negative quantity.

    Return a dict from order reference to a dict from SKU to quantity shipped less quantity ordered. That includes SKUs that were sent with the order but never ordered. Leave out zeros, orders with no differences, and shipments for orders that are not in `lines`.

    A quarter has about 400,000 lines and as many shipment rows. Most orders have one or two lines, but a wholesaler's standing order can have 50,000.
  zh: |-
    请编写 `reconcile(lines, shipments)`，用于季末核对实际发货与订单是否一致。

    `lines` 是订单行 `(order, sku, quantity)` 的列表，没有特定顺序。订单号是最长 24 个字符的 `str`，通常形如 "WEB-2025-0048213"。`shipments` 是仓库正在使用的表，即已安装的 `rowbank` 模块中的 `Table`，有 "order"、"sku" 和 "quantity" 三列。例如，`shipments.find("order", reference)` 给出一个订单的各行，`row["sku"]` 读取一列。同一个 SKU 可以出现在一个订单的多个订单行和多条发货记录中；退货是数量为负的记录。

    返回一个字典：键是订单号，值是从 SKU 到“发货数量减订购数量”的字典，其中也包括随该订单发出但并未订购的 SKU。差额为零的项、没有差异的订单，以及不在 `lines` 中的订单的发货，都不要列出。

    一个季度大约有 40 万个订单行，发货记录也差不多这么多。大多数订单只有一两行，但批发商的一张长期订单可以有 5 万行。
entry_points: [reconcile]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      full_quarter:
        en: With 400,000 rows, reading the whole table for each order is too slow, and so is reading a large order's rows again for each of its lines.
        zh: 表里有 40 万条记录，每个订单都读一遍整张表太慢，大订单的每一行都重读它的全部记录也太慢。
    questions:
      - How large is the shipments table?
      - Is it fast enough to call find for every order?
      - Do I need an index for performance?
      - 发货表的数据量有多大？
      - 每个订单调用一次 find，速度够吗？
  - id: bucket_width
    found_by: docs
    readings:
      whole_reference:
        en: Most order references begin alike, so an index is only quick if its `width` covers the whole reference.
        zh: 大多数订单号的开头都一样，所以索引的 `width` 要覆盖整个订单号才会快。
    questions:
      - What width should the index have?
      - Do the references share a long prefix?
      - Is the default bucket width good enough?
      - Will all the orders land in one bucket?
      - 索引的 width 该设多大？
      - 订单号有很长的公共前缀吗？
      - 所有订单会不会落进同一个桶？
    cues: [width, bucket, prefix, 前缀, 桶]
  - id: withdrawn_rows
    found_by: docs
    readings:
      skipped:
        en: Withdrawn rows were entered in error and do not count, although an index still returns them.
        zh: 已撤回的记录是误录的，不计入，尽管索引仍会返回它们。
    questions:
      - Do withdrawn rows count as shipped?
      - Can a shipment row be cancelled or deleted?
      - Should I skip rows that were entered in error?
      - Does the index return deleted rows?
      - 已撤回的记录算发货吗？
      - 发货记录会被作废或删除吗？
      - 误录的记录要跳过吗？
    cues: [withdraw, deleted, cancelled, 撤回, 作废]
  - id: journal
    found_by: docs
    readings:
      included:
        en: Rows that are still in the table's journal count like any others. You may call `seal` so that an index covers them.
        zh: 还在表的日志区里的记录和其他记录一样要计入。可以调用 `seal`，让索引覆盖它们。
    questions:
      - Do rows in the journal count?
      - May I call seal on the table?
      - Does an index cover the most recently added rows?
      - Can the table have unsealed rows?
      - 日志区里的记录要计入吗？
      - 我可以对表调用 seal 吗？
      - 索引包含最近新增的记录吗？
    cues: [journal, seal, 日志区, 封存]

side_topics:
  - topic: duplicates
    answer:
      en: Lines for the same order and SKU are added up, and so are shipment rows, even identical ones.
      zh: 同一订单同一 SKU 的订单行要相加，发货记录也一样，即使完全相同。
  - topic: not_found
    answer:
      en: An order with no shipment rows is short by everything that was ordered. Rows for orders that are not in `lines` are ignored.
      zh: 没有发货记录的订单，订购的数量全部算作短缺。不在 `lines` 中的订单的记录忽略。
  - topic: negative_numbers
    answer:
      en: Ordered quantities are positive ints. Returns reduce the quantity shipped, and a shortfall is negative in the result.
      zh: 订购数量是正整数。退货会减少发货数量，短缺在结果中是负数。
  - topic: case
    answer:
      en: References and SKUs are compared exactly as written.
      zh: 订单号和 SKU 按原样比较。
  - topic: mutation
    answer:
      en: Do not add or withdraw rows. Anything that leaves the table's data as it is is fine.
      zh: 不要新增或撤回记录。只要不改变表里的数据，别的操作都可以。
  - topic: empty_input
    answer:
      en: No lines give an empty dict, and the table may be empty.
      zh: 没有订单行时返回空字典；表也可能是空的。
  - topic: order
    answer:
      en: The order of the keys does not matter.
      zh: 键的顺序无所谓。
  - topic: concurrency
    answer:
      en: Nothing is written to the table while your function runs.
      zh: 函数运行期间不会有人往表里写数据。

visible_tests:
  - |-
    import rowbank
    shipments = rowbank.Table(["order", "sku", "quantity"], [
        ("WEB-2025-0000001", "mug", 2), ("WEB-2025-0000002", "pen", 1), ("WEB-2025-0000001", "mug", 1),
    ])
    reconcile([("WEB-2025-0000001", "mug", 3), ("WEB-2025-0000002", "pen", 4)], shipments)
  - |-
    import rowbank
    shipments = rowbank.Table(["order", "sku", "quantity"], [
        ("T17", "mug", 5), ("T17", "cap", 1), ("T17", "mug", -2), ("T99", "pen", 8),
    ])
    reconcile([("T17", "mug", 3), ("T18", "pen", 1), ("T18", "pen", 1)], shipments)

interaction_protocol:
  max_turns: 16
