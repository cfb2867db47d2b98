task_id: loop-013
kind: ambiguous
difficulty: easy
description:
  en: >-
    Write a function `clean_mailing_list(contacts)` that tidies our newsletter sign-ups so that nobody is mailed twice.
    `contacts` is a list of dicts with the keys `"name"` and `"email"`, both `str`. People fill in the form by hand,
    capitals and all, and it trims what they type but checks nothing. Some have signed up several times over the years, not always
    under the same name. Return a list of dicts of the same form, with one contact for each email address.
  zh: |-
    请编写函数 `clean_mailing_list(contacts)`，整理我们的邮件订阅名单，避免给同一个人发两遍。`contacts` 是字典的列表，每个字典有 `"name"` 和 `"email"` 两个键，值都是 `str`。表单是大家手填的，大小写各随各的习惯，表单会去掉两端的空白，但不做任何校验。有些人这几年订阅过好几次，用的名字也不总是一样。返回同样格式的字典列表，每个邮箱地址对应一个联系人。
entry_points: [clean_mailing_list]

hidden_constraints:
  - id: address_case
    topic: case
    readings:
      lowercased:
        en: Addresses are converted to lower case, both for comparing and in the result.
        zh: 邮箱地址整个转成小写，比较时和结果里都用小写。
      domain_only:
        en: Only the domain of an address is converted to lower case, both for comparing and in the result. The part before the @ is
          case-sensitive and stays as typed.
        zh: 只把邮箱地址的域名部分转成小写，比较时和结果里都如此；@ 前面的部分区分大小写，保持原样。
      as_typed:
        en: Addresses are case-sensitive, and are compared and returned exactly as typed.
        zh: 邮箱地址区分大小写，按原样比较，也按原样返回。
    questions:
      - Should email addresses be compared case-insensitively?
      - Do I lowercase the emails in the output, or keep their original spelling?
      - I assume capital letters in an address make no difference, right?
      - Are Ann@Example.com and ann@example.com the same subscriber?
      - Should I normalize the whole address or only the domain?
      - 比较邮箱时要忽略大小写吗？
      - 输出的邮箱转成小写，还是保留原来的写法？
      - 我理解地址里的大写字母不影响判断，对吗？
      - Ann@Example.com 和 ann@example.com 是同一个订阅者吗？
      - 是整个地址都规范化，还是只处理域名？
    cues: [capital, normaliz, normalis, 规范化, 归一化]
  - id: surviving_contact
    topic: duplicates
    readings:
      first:
        en: When several contacts share an address, the first one in the list is kept, with its name.
        zh: 多个联系人的邮箱相同时，保留列表里的第一个，名字也用它的。
      last:
        en: When several contacts share an address, the last one in the list is kept, with its name.
        zh: 多个联系人的邮箱相同时，保留列表里的最后一个，名字也用它的。
    questions:
      - Should I merge the names of duplicate contacts?
      - If the same email has two different names, which one wins, the first or the last?
      - I assume the first occurrence of an address is the one to keep, right?
      - Someone signed up as Bob and later as Robert with one address. Which name ends up on the list?
      - Does a later sign-up overwrite the earlier record?
      - 重复的联系人要合并名字吗？
      - 同一个邮箱对应两个不同的名字，以第一个还是最后一个为准？
      - 我理解同一地址保留最先出现的那条，对吗？
      - 有人用一个邮箱先登记成小王，后来又登记成王明，名单上写哪个名字？
      - 后来的订阅记录会覆盖之前的吗？
    cues: [different names, which name, which contact, which record, which entry, first occurrence, last occurrence, first or last,
      哪个名字, 哪一条, 哪条, 名字不同, 名字不一]
  - id: bad_addresses
    topic: invalid_input
    readings:
      dropped:
        en: A contact whose address is invalid is dropped. Invalid means that it has no @ in it, as with a blank one; nothing else is
          checked.
        zh: 邮箱无效的联系人直接去掉。无效指地址里没有 @，空字符串也算；其他方面不用检查。
      rejected:
        en: A contact whose address is invalid raises ValueError. Invalid means that it has no @ in it, as with a blank one; nothing
          else is checked.
        zh: 遇到邮箱无效的联系人时抛出 ValueError。无效指地址里没有 @，空字符串也算；其他方面不用检查。
    questions:
      - "email 是空串的记录，跳过还是抛异常？"
      - "有人邮箱乱填，连 @ 都没有，怎么处理？"
      - "What should I do with junk like \"n/a\" in the email field?"
      - Do I need to validate the email addresses?
      - Should a contact with a malformed address be skipped, or raise an error?
      - I assume contacts with a blank email are just dropped, right?
      - Someone typed "ann.example.com" with no @. What do I do with that row?
      - What if the email is an empty string?
      - 需要校验邮箱地址的格式吗？
      - 邮箱格式不对的联系人是跳过还是报错？
      - 我理解邮箱没填的联系人直接丢掉，对吗？
      - 有人填了 "ann.example.com"，没有 @，这一条怎么办？
      - email 是空字符串怎么办？
    cues: [blank email, empty email, blank address, empty address, email is empty, email is blank, no @, without an @, valid email,
      邮箱为空, 空邮箱, 没有 @]

side_topics:
  - topic: order
    answer:
      en: The order of the contacts in the result does not matter.
      zh: 结果里联系人的顺序无所谓。
    questions:
      - Should the cleaned list keep the sign-up order, or be sorted by email?
      - 整理后的名单要保持原顺序，还是按邮箱排序？
  - topic: whitespace
    answer:
      en: The form has already trimmed names and addresses, so there are no stray spaces.
      zh: 表单已经去掉了名字和邮箱两端的空白，不会有多余的空格。
    questions:
      - Should I strip spaces around the email?
      - 邮箱前后的空格要去掉吗？
  - topic: missing_values
    answer:
      en: Every contact has both keys, and neither value is ever None. Ask me if a particular address worries you.
      zh: 每个联系人都有这两个键，值不会是 None。如果担心某种具体的地址，可以再问。
    questions:
      - Can a contact lack the name key, or have None there?
      - 联系人会缺少 name 这个键，或者值是 None 吗？
  - topic: mutation
    answer:
      en: You may reuse or change the dicts that are passed in. Only the returned list matters.
      zh: 传入的字典可以直接复用或修改，我只看返回的列表。
    questions:
      - May I modify the contact dicts, or should I copy them?
      - 可以直接改传入的联系人字典吗？
  - answer:
      en: Dots and plus tags are ordinary parts of an address, so ann+news@example.com is not ann@example.com.
      zh: 点号和加号后缀都是地址的正常组成部分，ann+news@example.com 和 ann@example.com 是两个地址。
    questions:
      - Should plus aliases like ann+news@gmail.com count as the base address?
      - Do I ignore dots in Gmail addresses?
      - 带加号后缀的别名算同一个邮箱吗？
      - Gmail 地址里的点号要忽略吗？
  - answer:
      en: Names are returned as typed, and play no part in deciding who is the same person.
      zh: 名字按原样返回，也不用来判断是不是同一个人。
    questions:
      - Should names be changed in any way, such as their capitalisation?
      - Should the names be tidied or title-cased too?
      - Are two people with the same name but different emails both kept?
      - 名字也需要整理格式吗？
      - 同名但邮箱不同的两个人都保留吗？

visible_tests:
  - 'clean_mailing_list([{"name": "Ann", "email": "ann@example.com"}, {"name": "Bob", "email": "bob@example.org"}])'
  - 'clean_mailing_list([{"name": "Cy", "email": "cy@example.com"}, {"name": "Cy", "email": "cy@example.com"}])'

interaction_protocol:
  max_turns: 11
  available_tools: [code_execution, unit_test, linter]
