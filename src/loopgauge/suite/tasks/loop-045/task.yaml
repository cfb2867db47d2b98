task_id: loop-045
kind: trap
difficulty: easy
tags: [too-slow]
description:
  en: |-
    We are renegotiating our software contracts and need to know how many floating licences we really use. Write `peak_licences(spells)`.

    A spell is `(product, user, start, end)`: two `str`s, then two `int` Unix times with `start < end`. The user holds a licence for that product from `start` up to, but not including, `end`. Someone who is signed in to one product on several machines at once holds just one licence for it. The spells come in no particular order.

    Return a dict from each product to `(peak, at)`: the most licences that were in use at once, and the earliest time at which that many were.

    We will run it on last year's log, about 700,000 spells. Most are for the CAD suite, which tens of thousands of people have open at the same time.
  zh: |-
    我们正在重新谈软件合同，需要知道实际用了多少个浮动许可证。请编写 `peak_licences(spells)`。

    一段登录记录是 `(product, user, start, end)`：前两项是 `str`，后两项是 `int` 类型的 Unix 时间，且 `start < end`。用户从 `start` 起占用该产品的一个许可证，到 `end` 为止（不含 `end`）。同一个人同时在多台机器上登录同一产品，只占一个许可证。记录没有特定顺序。

    返回一个字典，键是产品，值是 `(peak, at)`：同时在用的许可证的最大数量，以及最早达到这个数量的时间。

    我们要用它跑去年的日志，大约 70 万条记录。其中大部分属于 CAD 套件，同一时间有几万人开着它。
entry_points: [peak_licences]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      full_log:
        en: One product has hundreds of thousands of spells, tens of thousands of them open at once, so recounting the users at every sign-in is too slow.
        zh: 一个产品就有几十万条记录，其中几万条同时在线，每次登录都重新数一遍用户就太慢了。
    questions:
      - How many spells can one product have?
      - Is it fast enough to compare every spell with every other?
      - Does this need an n log n sweep?
      - 一个产品最多有多少条登录记录？
      - 把记录两两比较，速度够吗？

side_topics:
  - topic: boundaries
    answer:
      en: A spell that ends at the second when another starts does not overlap it.
      zh: 一段记录结束的那一秒另一段正好开始，两者不算重叠。
  - topic: ties
    answer:
      en: If the peak is reached more than once, give the earliest time.
      zh: 峰值出现多次时，给出最早的时间。
  - topic: duplicates
    answer:
      en: Overlapping or identical spells of one user and one product take a single licence.
      zh: 同一用户在同一产品上重叠或完全相同的记录只占一个许可证。
  - topic: empty_input
    answer:
      en: No spells give an empty dict.
      zh: 没有记录时返回空字典。
  - topic: missing_values
    answer:
      en: Every spell has all four fields. Sessions that were still open were closed when the log was exported.
      zh: 每条记录的四个字段都齐全，导出日志时还没结束的会话已经补上了结束时间。
  - topic: case
    answer:
      en: Products and users are compared exactly as written.
      zh: 产品名和用户名按原样比较。
  - topic: order
    answer:
      en: The order of the dict's keys does not matter.
      zh: 字典中键的顺序无所谓。

visible_tests:
  - peak_licences([("cad", "ana", 10, 50), ("cad", "bo", 30, 60), ("gis", "ana", 5, 8)])
  - peak_licences([("cad", "ana", 40, 70), ("cad", "ana", 10, 50), ("cad", "bo", 80, 90)])

interaction_protocol:
  max_turns: 12
