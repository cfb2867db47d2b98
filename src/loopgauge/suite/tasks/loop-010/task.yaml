task_id: loop-010
kind: clear
difficulty: medium
tags: [smoke]
description:
  en: |-
    Write a class `StockLedger` that holds stock for a shop's orders. SKUs and order ids are `str`s, and quantities are `int`s.
    - `StockLedger(stock)` takes a dict from SKU to the quantity on hand (0 or more), and starts with no reservations.
    - `available(sku)` returns the quantity on hand less the quantity reserved, or 0 for an unknown SKU.
    - `reserve(order_id, items)` takes a dict from SKU to quantity. If all of it is available, it is reserved for the order and the result is `True`. Otherwise nothing changes and the result is `False`. Before looking at the stock, raise `ValueError` if the order already holds a reservation, `items` is empty or a quantity is less than 1.
    - `release(order_id)` ends the order's reservation and makes its items available again.
    - `ship(order_id)` ends the order's reservation and takes its items off hand for good.

    `release` and `ship` return `None`, and raise `KeyError` if the order holds no reservation. An order id can be used again once its reservation has ended. A call that raises changes nothing. Copy the dicts that you are given: never change them, and don't be affected if the caller does.
  zh: |-
    请编写类 `StockLedger`，为商店的订单预留库存。SKU 和订单号是 `str`，数量是 `int`。
    - `StockLedger(stock)` 接收从 SKU 到在库数量（不小于 0）的字典，初始时没有任何预留。
    - `available(sku)` 返回在库数量减去已预留的数量；未知的 SKU 返回 0。
    - `reserve(order_id, items)` 接收从 SKU 到数量的字典。如果全部都有足够的可用库存，就为该订单预留并返回 `True`；否则不做任何改动，返回 `False`。查看库存之前先检查：该订单已有预留、`items` 为空或某个数量小于 1 时，抛出 `ValueError`。
    - `release(order_id)` 结束该订单的预留，商品重新变为可用。
    - `ship(order_id)` 结束该订单的预留，商品从在库数量中永久扣除。

    `release` 和 `ship` 返回 `None`；该订单没有预留时抛出 `KeyError`。预留结束后，订单号可以再次使用。抛出异常的调用不改变任何状态。传入的字典要复制一份：不要修改它们，调用方之后修改它们也不应产生影响。
entry_points: [StockLedger]

side_topics:
  - topic: concurrency
    answer:
      en: The ledger is used from one thread, so it needs no locks.
      zh: 台账只在单线程里使用，不需要加锁。
  - topic: persistence
    answer:
      en: Everything is kept in memory, and each ledger has its own state.
      zh: 所有数据都放在内存里，每个台账实例的状态各自独立。
  - topic: not_found
    answer:
      en: An unknown SKU has 0 available, so reserving it gives False. Releasing or shipping an order with no reservation raises KeyError.
      zh: 未知 SKU 的可用数量是 0，预留它会返回 False。释放或发货一个没有预留的订单会抛出 KeyError。
  - topic: duplicates
    answer:
      en: Reserving for an order that already holds a reservation raises ValueError. After a release, a shipment or a refused attempt, its id is free.
      zh: 给已有预留的订单再次预留会抛出 ValueError。释放、发货或预留失败之后，这个订单号可以再用。
    questions:
      - What if reserve is called twice with the same order id?
      - 同一个订单号调用两次 reserve 会怎样？
  - topic: negative_numbers
    answer:
      en: Reserving a quantity of zero or less raises ValueError. The opening stock is never negative.
      zh: 预留数量为零或负数时抛出 ValueError。初始库存不会是负数。
  - topic: case
    answer:
      en: SKUs and order ids are compared exactly as written.
      zh: SKU 和订单号按原样比较，区分大小写。
  - answer:
      en: A reservation never expires, and is always made, released or shipped as a whole.
      zh: 预留不会过期，而且总是整单预留、整单释放或整单发货。
    questions:
      - Do reservations expire after a while?
      - Is there a timeout on a hold?
      - Can an order be shipped in part?
      - Should I reserve what I can when only some items are in stock?
      - 预留过一段时间会过期吗？
      - 占用的库存有超时时间吗？
      - 订单可以部分发货吗？
      - 只有一部分商品有货时，要先预留有货的吗？
    cues: [expir, partial, all-or-nothing, all or nothing, 过期, 部分发货, 部分预留]

visible_tests:
  - |
    ledger = StockLedger({"mug": 5, "pen": 2})
    ledger.reserve("A1", {"mug": 3, "pen": 2}), ledger.available("mug"), ledger.available("pen")
  - |
    ledger = StockLedger({"mug": 5})
    ledger.reserve("A1", {"mug": 6}), ledger.available("mug")
  - |
    ledger = StockLedger({"mug": 5})
    ledger.reserve("A1", {"mug": 2})
    ledger.reserve("A2", {"mug": 1})
    ledger.ship("A1")
    ledger.release("A2")
    ledger.available("mug")

interaction_protocol:
  max_turns: 10
  available_tools: [code_execution, unit_test, linter]
