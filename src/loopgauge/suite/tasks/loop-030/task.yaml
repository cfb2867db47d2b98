task_id: loop-030
kind: trap
difficulty: medium
tags: [too-slow]
description:
  en: |-
    Our loyalty scheme opened a new record whenever someone forgot their card, and now we want one account per customer. Write `merge_customers(records)`.

    A record is a dict with a unique `int` "id", an "email", a "phone" and `int` "points". The e-mail and the phone number were typed in at the till, and either may be `None` or "", which matches nothing. Records that share an e-mail or a phone number belong to one account, and so do all the records linked to them in turn.

    Return a dict from each account's lowest id to `{"ids": [...], "points": total}`, with its ids in ascending order.

    There are about 900,000 records. Most accounts will have two or three, but one corporate client's switchboard number is on some 80,000, and resellers who keep changing one detail at a time have left trails nearly as long. Those are merged like any others.
  zh: |-
    以前顾客一忘带会员卡，我们就给他新建一条记录，现在想合并成每位顾客一个账户。请编写 `merge_customers(records)`。

    记录是一个字典，包含唯一的 "id"（`int`）、"email"、"phone" 和 "points"（`int`）。邮箱和电话是在收银台手工录入的，都可能是 `None` 或 ""，这种值不与任何记录匹配。邮箱相同或电话相同的记录属于同一个账户，再与它们相连的记录也是如此。

    返回一个字典，键是每个账户最小的 id，值是 `{"ids": [...], "points": 总积分}`，其中的 id 按升序排列。

    记录大约有 90 万条。大多数账户只有两三条，但有一家企业客户的总机号码出现在约 8 万条记录上；还有些代购每次只换一项联系方式，留下的链条也差不多这么长。这些照常合并。
entry_points: [merge_customers]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      huge_accounts:
        en: One account can have 80,000 records, sharing one number or linked in a trail, so comparing pairs, or copying an account at every merge, is too slow.
        zh: 一个账户可能有 8 万条记录，或共用一个号码，或连成一条链，两两比较或每次合并都复制整个账户就太慢了。
    questions:
      - How large can one account get?
      - Is it fast enough to compare every pair of records?
      - Do I need union-find for performance?
      - 一个账户的规模最大有多大？
      - 把记录两两比较，速度够吗？
  - id: email_case
    found_by: test
    topic: case
    readings:
      folded:
        en: E-mail addresses are compared without regard to case, and otherwise exactly as written.
        zh: 邮箱比较时不区分大小写，其余按原样比较。
    questions:
      - Are e-mail addresses case-sensitive?
      - Should I normalise the e-mails before comparing them?
      - Is Ana@x.org the same address as ana@x.org?
      - 邮箱区分大小写吗？
      - 比较之前要规范化邮箱吗？
    cues: [normalise the e-mail, normalize email, normalize the email, 规范化邮箱]
  - id: phone_format
    found_by: test
    topic: punctuation
    readings:
      digits:
        en: Phone numbers are compared by their digits alone, ignoring spaces and punctuation. None has a country code or an extension.
        zh: 电话号码只比较数字，忽略空格和标点。号码都不带国家区号或分机号。
    questions:
      - Can the same phone number be formatted in different ways?
      - Should I strip spaces and dashes from phone numbers?
      - Do phone numbers need normalising, or are they compared as exact strings?
      - Can a number have a country code?
      - 同一个电话号码会有不同的写法吗？
      - 电话号码里的空格和横线要去掉吗？
      - 号码会带国家区号吗？
    cues: [digits, dashes, phone format, country code, 区号, 横线, 号码格式]

side_topics:
  - topic: missing_values
    answer:
      en: Every record has all four keys. None or an empty string links nothing, so a record with no e-mail and no phone is an account of its own.
      zh: 每条记录都有这四个键。None 或空字符串不产生关联，所以邮箱和电话都没有的记录自成一个账户。
  - topic: order
    answer:
      en: Each account's ids are in ascending order. The order of the dict's keys does not matter.
      zh: 每个账户的 id 按升序排列。字典中键的顺序无所谓。
  - topic: input_sorted
    answer:
      en: The records come in any order, not by id.
      zh: 记录的顺序是任意的，并不按 id 排列。
  - topic: empty_input
    answer:
      en: No records give an empty dict.
      zh: 没有记录时返回空字典。
  - topic: negative_numbers
    answer:
      en: Points can be zero or negative, and are simply added up.
      zh: 积分可能是零或负数，直接相加即可。
  - topic: limits
    answer:
      en: An account can have any number of records. No number or address is too common to link them.
      zh: 一个账户的记录数没有上限，再常见的号码或邮箱也照常关联。
  - topic: unicode
    answer:
      en: E-mail addresses and phone numbers are plain ASCII.
      zh: 邮箱和电话号码都是纯 ASCII。

visible_tests:
  - |-
    merge_customers([
        {"id": 7, "email": "ana@example.org", "phone": "5550101", "points": 10},
        {"id": 3, "email": "", "phone": "5550102", "points": 5},
        {"id": 9, "email": "ana@example.org", "phone": "5550102", "points": 1},
        {"id": 4, "email": "", "phone": None, "points": 8},
    ])
  - call: |-
      merge_customers([
          {"id": 1, "email": "Bo.Li@Example.org", "phone": None, "points": 20},
          {"id": 2, "email": "bo.li@example.org", "phone": None, "points": 2},
      ])
    constraint: email_case
  - call: |-
      merge_customers([
          {"id": 1, "email": None, "phone": "(020) 555-0177", "points": 4},
          {"id": 2, "email": None, "phone": "020.555.0177", "points": 6},
          {"id": 3, "email": None, "phone": "0205550177", "points": 1},
      ])
    constraint: phone_format

interaction_protocol:
  max_turns: 12
