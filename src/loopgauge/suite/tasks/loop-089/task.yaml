task_id: loop-089
kind: trap
difficulty: medium
tags: [too-slow]
description:
  en: |-
    Write `label_addresses(ranges, addresses)` to annotate our firewall logs.

    A range is `(first, last, label)`: two dotted IPv4 addresses, both included, and a `str`. Ranges need not line up with CIDR blocks. Two ranges never partly overlap: they are apart, or one lies within the other. The list is several teams' inventories joined end to end, so it is not sorted, and a range can be in more than one of them.

    Return a list with, for each dotted address in `addresses`, the label of the smallest range that contains it, or `None` if there is none.

    A day's log has about a million addresses, and there are 200,000 ranges. Most are small ones inside 10.0.0.0 to 10.255.255.255, with plenty of traffic from the gaps between them. The autoscaler also records every growth of a pool as a new range around the old one, which has left some nested 30,000 deep.
  zh: |-
    请编写 `label_addresses(ranges, addresses)`，用来给防火墙日志打标签。

    地址段是 `(first, last, label)`：两个点分形式的 IPv4 地址（两端都包含）和一个 `str`。地址段不一定与 CIDR 块对齐。两个地址段不会部分重叠：要么互不相交，要么一个在另一个之内。这个列表由几个团队的清单首尾拼接而成，所以没有排序，同一个地址段也可能出现在不止一份清单里。

    返回一个列表：对 `addresses` 中的每个点分地址，给出包含它的最小地址段的标签，没有则为 `None`。

    一天的日志大约有 100 万个地址，地址段有 20 万个。其中大多数是 10.0.0.0 到 10.255.255.255 之内的小段，而它们之间的空隙里也有大量流量。另外，地址池每扩容一次，自动伸缩服务就在旧段外面再记一个新段，有些已经嵌套了 3 万层。
entry_points: [label_addresses]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      full_log:
        en: With a million addresses and 200,000 ranges, some nested 30,000 deep, stepping through an address's neighbouring or enclosing ranges one by one is too slow.
        zh: 有 100 万个地址和 20 万个地址段，有的嵌套 3 万层，为每个地址逐个查看相邻或外层的地址段就太慢了。
    questions:
      - How many ranges and addresses will there be?
      - Is it fast enough to test every range for each address?
      - What time complexity does a look-up need?
      - 地址段和地址的数据量有多大？
      - 每个地址都遍历所有地址段，速度够吗？
  - id: repeated_ranges
    topic: duplicates
    readings:
      last:
        en: When the very same range is listed more than once, the label that comes last in the list is used.
        zh: 完全相同的地址段列出多次时，用列表中最靠后的那个标签。
      first:
        en: When the very same range is listed more than once, the label that comes first in the list is used.
        zh: 完全相同的地址段列出多次时，用列表中最靠前的那个标签。
    questions:
      - If the same range is listed twice with different labels, which one wins?
      - Can two teams give one range conflicting labels?
      - I assume a later entry overrides an earlier one for an identical range, right?
      - How do I break a tie between two ranges with the same first and last address?
      - Does the first or the last inventory take precedence?
      - Two equally small ranges contain the address. Which label do I return?
      - 同一个地址段列了两次而标签不同，以哪个为准？
      - 两个团队给同一个地址段的标签冲突了怎么办？
      - 我理解相同的地址段后面的覆盖前面的，对吗？
      - 两个一样小的地址段并列时，返回哪个标签？
    cues: [same range, identical range, different labels, conflicting, preceden, tie, 标签不同, 相同的地址段, 为准, 冲突]

side_topics:
  - topic: boundaries
    answer:
      en: Both ends belong to a range, and a range may be a single address. An inner range may share an end with the one around it.
      zh: 地址段包含两端，也可以只有一个地址。内层地址段可以和外层共用一个端点。
  - topic: not_found
    answer:
      en: An address that is in no range gets None.
      zh: 不在任何地址段内的地址，结果为 None。
  - topic: invalid_input
    answer:
      en: All addresses are valid IPv4 with no leading zeros, and `first` is never after `last`. There is no IPv6.
      zh: 所有地址都是合法的 IPv4，没有前导零，`first` 不会大于 `last`。没有 IPv6。
    questions:
      - Do I need to support IPv6?
      - 需要支持 IPv6 吗？
    cues: [ipv6]
  - topic: order
    answer:
      en: The result has one item for each item of `addresses`, in the same order, even if an address comes up again.
      zh: 结果与 `addresses` 一一对应、顺序相同，地址再次出现时也照样给出。
  - topic: empty_input
    answer:
      en: No addresses give an empty list. With no ranges, every address gets None.
      zh: 没有地址时返回空列表。没有地址段时，每个地址都是 None。
  - topic: dependencies
    answer:
      en: Use the standard library only. `ipaddress` is fine.
      zh: 只用标准库，可以用 `ipaddress`。
  - topic: input_sorted
    answer:
      en: Neither the ranges nor the addresses are sorted, and an inner range may come before the one around it.
      zh: 地址段和地址都没有排序，内层地址段可能排在外层前面。

visible_tests:
  - label_addresses([("10.0.2.5", "10.0.2.90", "printers"), ("10.0.0.0", "10.255.255.255", "office")], ["10.0.2.10", "10.0.10.1", "192.0.2.1"])
  - label_addresses([("10.1.0.0", "10.1.0.99", "pool"), ("10.1.0.0", "10.1.0.9", "core"), ("10.1.0.9", "10.1.0.9", "dns")], ["10.1.0.9", "10.1.0.0", "10.1.0.99", "10.1.0.100"])

interaction_protocol:
  max_turns: 12
