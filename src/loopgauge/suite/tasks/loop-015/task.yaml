task_id: loop-015
kind: contradictory
difficulty: medium
tags: [impossible]
description:
  en: |
    Customers collect parcels by typing a pickup code into a locker. Our order numbers are positive ints
    of up to eight digits. Write `encode(number)`, which returns an order's code (a str), and
    `decode(code)`, which returns the order number. Every order has a code of its own, and the lockers
    are offline, so `decode` works from the code alone.

    Codes use the alphabet `23456789ABCDEFGHJKMNPQRSTUVWXYZ`, in which a character's value is its index.
    A code is the order number written in that alphabet, most significant character first and padded
    on the left with `2`, followed by a check character. To get the check character's value, multiply
    each earlier character's value by its position, counting from 1 at the left, add these up, and take
    the sum modulo the alphabet's size. The locker's screen has six boxes, so the finished code is
    always six characters long.

    `decode` accepts lower case too, and raises `ValueError` for a wrong length, a character outside the
    alphabet or a wrong check character. `encode` raises `ValueError` for an int that is not an order
    number.
  zh: |
    客户在自提柜上输入取件码来取包裹。我们的订单号是最多八位的正整数。请编写 `encode(number)`，返回订单的取件码（str）；
    以及 `decode(code)`，返回订单号。每个订单都有自己独有的取件码，而且自提柜不联网，所以 `decode` 只能凭取件码本身还原。

    取件码使用字母表 `23456789ABCDEFGHJKMNPQRSTUVWXYZ`，字符的值就是它的下标。取件码是用这个字母表写出的订单号（高位在前，左侧用 `2` 补齐），
    后面再跟一个校验字符。校验字符的值这样算：把前面每个字符的值乘以它的位置（从左起，从 1 开始），求和后对字母表的大小取模。
    自提柜的屏幕上有六个格子，所以完整的取件码总是六个字符。

    `decode` 也接受小写；长度不对、含有字母表之外的字符或校验字符不对时抛出 `ValueError`。传给 `encode` 的整数不是订单号时抛出 `ValueError`。
entry_points: [encode, decode]

hidden_constraints:
  - id: high_numbers
    topic: limits
    found_by: conflict
    readings:
      longer:
        en: 'Every order needs its code, so the length gives way. Numbers up to 28,629,150 keep six
          characters. Higher ones get seven: six for the number, then the check character, computed
          in the same way over those six. `decode` accepts both lengths.'
        zh: 每个订单都必须有取件码，所以长度让步。28,629,150 及以下的订单号仍是六个字符；更大的用七个字符：六个表示订单号，再加一个按同样方法对这六个字符算出的校验字符。`decode`
          两种长度都接受。
      refused:
        en: Six characters win. `encode` raises `ValueError` for any number above 28,629,150, and
          those orders are handed over at the counter. `decode` accepts only six characters.
        zh: 以六个字符为准。订单号大于 28,629,150 时 `encode` 抛出 `ValueError`，这些订单改到柜台取件。`decode` 只接受六个字符。
      reused:
        en: Six characters win, and codes may come round again, since old orders are long collected.
          `encode` takes every order number, and encodes it modulo 28,629,151. `decode` accepts only
          six characters, and returns the number that the code spells.
        zh: 以六个字符为准，取件码可以循环使用，反正旧订单早就取走了。`encode` 接受所有订单号，先对 28,629,151 取模再编码。`decode` 只接受六个字符，返回取件码本身表示的那个数。
    sides:
      - [six, 6 char, 6-char, 6 box, 6 symbol, length 6, length of 6, five, 5 char, 5-char, 5 data,
        5 payload, 5 digit, 5 base, 5 symbol, 5 position, 5 place, 31^5, 31**5, 31 ** 5, 31⁵, '28,629',
        '28629', '28_629', '28.6', 28 million, 29 million, fixed length, fixed-length, code length,
        length limit, code space, capacity, boxes, seven, 7 char, 7-char, longer code, 六个, 六位, 6 个,
        6个, 6 位, 6位, 五个, 五位, 5 个, 5个, 5 位, 5位, 七个, 七位, 7 位, 7位, 7 个, 7个, 长度, 定长, 容量, 格子, '2862', '2863']
      - [eight, 8 digit, 8-digit, '99,999,999', '99999999', '99_999_999', 100 million, '100,000,000',
        10^8, 10**8, 1e8, hundred million, every order, each order, all order, all the order, full
          range, whole range, range of order, order number range, larger order, large order, higher
          order, high order, larger number, higher number, numbers above, numbers over, numbers beyond,
        orders above, uniqu, of its own, its own code, collid, collision, reversib, round-trip, round
          trip, one-to-one, pigeonhole, 八位, 8 位, 8位, 一亿, 1 亿, 1亿, 每个订单, 所有订单, 全部订单, 订单号范围, 订单号的范围,
        更大的订单, 较大的订单, 唯一, 独有, 重复, 碰撞, 可逆, 还原, 一一对应]
    questions:
      - Six characters with a check character leave five for the number, and 31^5 is 28,629,151, too
        few for eight-digit order numbers. Which gives way?
      - Order 99,999,999 would need a seven-character code.
      - The codes cannot be unique for every order at this fixed length.
      - What should encode do with numbers above 28,629,150?
      - 去掉校验位只剩五位，31^5 只有 28629151，容纳不了八位订单号。以哪个为准？
      - 订单号 99999999 需要七个字符才写得下。
      - 长度固定的话，没法保证每个订单的取件码唯一。
      - 六位取件码不够覆盖所有订单。
    cues: [too few, not enough, overflow, 不够, 溢出]

side_topics:
  - topic: case
    answer:
      en: '`encode` returns upper case, and `decode` accepts either case, or a mixture.'
      zh: '`encode` 返回大写；`decode` 接受大写、小写或混写。'
  - topic: negative_numbers
    answer:
      en: Zero and negative numbers are not order numbers, so `encode` raises ValueError. The code
        for zero is never passed to `decode`.
      zh: 零和负数不是订单号，`encode` 抛出 ValueError。零对应的取件码不会传给 `decode`。
  - topic: whitespace
    answer:
      en: Nothing is stripped. A space is a character outside the alphabet.
      zh: 不去除空白，空格属于字母表之外的字符。
  - topic: input_types
    answer:
      en: '`encode` always gets an int, and `decode` always gets a str.'
      zh: '`encode` 收到的一定是 int，`decode` 收到的一定是 str。'
  - topic: invalid_input
    answer:
      en: A mistyped code raises ValueError. Look-alikes such as 0, O, 1, I and L are not corrected.
      zh: 输错的取件码抛出 ValueError。0、O、1、I、L 这类形近字符不做纠正。
  - topic: persistence
    answer:
      en: Nothing is stored. Both functions work from their argument alone.
      zh: 不存储任何东西，两个函数都只依据传入的参数。

visible_tests:
  - encode(1)
  - encode(4821907)
  - decode(encode(730215).lower())
  - decode("22223A")

interaction_protocol:
  max_turns: 12
