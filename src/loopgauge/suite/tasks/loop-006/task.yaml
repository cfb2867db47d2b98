task_id: loop-006
kind: ambiguous
difficulty: medium
tags: [smoke]
description:
  en: >-
    Write a function `split_expense(total, paid_by, people)` that splits a shared expense evenly.
    `total` is an `int` number of cents, `paid_by` is the name (a `str`) of whoever paid, and
    `people` is a list of names. Return a dict from each name other than the payer's to the `int`
    number of cents that this person owes the payer.
  zh: >-
    请编写函数 `split_expense(total, paid_by, people)`，平摊一笔共同开销。`total` 是以分为单位的金额（`int`），`paid_by` 是付款人的名字（`str`），`people` 是名字的列表。返回一个字典，键是除付款人以外的每个名字，值是此人应还给付款人多少分（`int`）。
entry_points: [split_expense]

hidden_constraints:
  - id: leftover_cents
    topic: rounding
    readings:
      first_people:
        en: Shares are rounded down, and the leftover cents go one each to the first people in the list, the payer included if among them.
        zh: 每份先向下取整，除不尽的零头由列表最前面的几个人各多出一分，付款人排在其中时也一样。
      payer_absorbs:
        en: Shares are rounded down, and the payer absorbs all the leftover cents.
        zh: 每份向下取整，除不尽的零头全部由付款人自己承担。
      round_up:
        en: Shares are rounded up to the next whole cent, so the payer may get a few cents too many back.
        zh: 每份向上取整到分，所以付款人可能会多收回几分钱。
    questions:
      - "Ten dollars between three people doesn't come out even. Who gets stuck with the extra penny?"
      - If 1000 cents is split among three people, who pays the extra cent?
      - What do I do when the total isn't divisible by the number of people?
      - Does the payer absorb the remainder, or is it spread over the others?
      - Must the shares add up to exactly the total?
      - 1000 分由三个人平摊，多出来的一分谁出？
      - 总额不能被人数整除时怎么办？
      - 余数由付款人承担，还是摊给其他人？
      - 各人的份额加起来必须正好等于总额吗？
    cues: [divisible, uneven, leftover, left over, odd cent, 整除, 余数, 分不匀, 分不均, 分不平]
  - id: repeated_names
    topic: duplicates
    readings:
      one_share:
        en: A name that is repeated in the list is one person with one share, and only its first appearance counts.
        zh: 列表里重复的名字是同一个人，只摊一份，以第一次出现为准。
      share_each:
        en: A name that is repeated in the list takes one share for each appearance, as when someone brings a guest, and those shares are added up.
        zh: 列表里重复的名字每出现一次就摊一份（比如带了朋友来），这几份加在一起。
    questions:
      - "名单里写了两个“小王”，按一个人算还是两个人算？"
      - Can the same name appear twice in people?
      - If someone is listed twice, do they owe two shares or one?
      - Should I deduplicate the names before splitting?
      - Are the names in the list unique?
      - people 里同一个名字会出现两次吗？
      - 有人被写了两遍，是摊两份还是一份？
      - 平摊之前要先给名字去重吗？
      - 名单里有重名怎么办？
    cues: [same name, repeated name, 重名, 同名]
  - id: negative_total
    topic: negative_numbers
    readings:
      rejected:
        en: A negative total raises ValueError. A total of zero is fine, and everyone then owes 0.
        zh: 总额为负数时抛出 ValueError。总额为零是可以的，这时每人应还 0。
      refund:
        en: A negative total is a refund. Split it like the positive amount, then make each result negative. With a total of zero, everyone owes 0.
        zh: 总额为负数表示退款，先按对应的正数平摊，再把每个结果取负。总额为零时每人应还 0。
    questions:
      - "如果是商家退钱，total 传了 -600，该返回什么？"
      - "If the total comes in as -900, say money back from the restaurant, do I divide that too or throw?"
      - Can the total be negative?
      - Is an expense of -900 a refund to share out, or an error?
      - Should I raise ValueError if the total is below zero?
      - Do I need to support refunds?
      - total 会是负数吗？
      - 金额是 -900 的话，算退款还是报错？
      - 总额小于零要抛 ValueError 吗？
      - 需要支持退款吗？
    cues: [refund, 退款]
  - id: unlisted_payer
    readings:
      no_share:
        en: The payer takes a share only if named in `people`. Otherwise the people in the list cover the expense between them.
        zh: 付款人只有在 `people` 里时才参与分摊，不在名单里就不摊，开销由名单里的人分担。
      always_shares:
        en: The payer always takes a share. A payer who is not named in `people` is counted as one more person, at the end of the list.
        zh: 付款人总是参与分摊。不在 `people` 里时也算一个人，视为排在名单最后。
    questions:
      - What if the payer isn't in the list of people?
      - Is paid_by always included in people?
      - Does the person who paid also take a share?
      - If paid_by is missing from people, do I divide by one more?
      - Should the payer be counted in the split?
      - I assume the payer only shares the cost when they are listed, right?
      - Do I divide by len(people) or len(people) + 1?
      - Can someone pay for a group that they are not part of?
      - Should I raise an error when paid_by is not found in people?
      - Is whoever paid automatically one of the participants?
      - Does people include the payer, or only the others?
      - If Ann pays and the list has only Bob and Cy, is it split two ways or three?
      - 付款人不在名单里怎么办？
      - paid_by 一定包含在 people 里吗？
      - 付钱的人自己也要摊一份吗？
      - people 里没有 paid_by 的话，人数要加一吗？
      - 平摊的时候把付款人算进去吗？
      - 我理解付款人只有在列表里才参与分摊，对吗？
      - 是除以 len(people) 还是 len(people) + 1？
      - 垫付的人可以不是参与者吗？
      - 在 people 里找不到付款人，要报错吗？
      - 买单的人是不是默认也算一个人头？
      - people 包括付款人，还是只有其他人？
      - 小王付钱，名单里只有小李和小张，是两个人分还是三个人分？
    cues: [payer is not, payer isn't, payer not, payer is missing, payer always, payer also,
           payer part, payer includ, payer count, payer in, payer's own, paid_by is not, paid_by isn't,
           paid_by not, paid_by is missing, paid_by always, paid_by in, include the payer,
           count the payer, own share, not in people, not listed,
           付款人不在, 付款人是否, 付款人也, 付款人一定, 付款人参与, 付款人算, 包括付款人, 包含付款人, 不在名单, 不在 people, 垫付]

side_topics:
  - topic: units
    answer:
      en: All amounts are whole cents in a single currency, with no tax or tip to add.
      zh: 所有金额都是同一种货币的整数分，不用另加税或小费。
    questions:
      - Is there any tip or tax to add to the total?
      - 总额之外还要加小费或者税吗？
  - topic: return_type
    answer:
      en: The result is a dict from name to `int` cents. The payer is never a key, and everyone else in the list is, even if they owe 0.
      zh: 返回从名字到金额（`int`，单位为分）的字典。付款人不作为键，列表里的其他人都要有，应还 0 的也不例外。
    questions:
      - Should the returned dict have an entry for the payer?
      - Does the payer appear in the output, owing 0?
      - Do I leave out the keys of those who owe nothing?
      - 返回的字典里要有付款人这个键吗？
      - 不用还钱的人还要出现在结果里吗？
  - topic: empty_input
    answer:
      en: The list of people always has at least one name.
      zh: 名单里至少有一个名字。
  - topic: case
    answer:
      en: Names are compared exactly as written, so "ann" and "Ann" are different people.
      zh: 名字按原样比较，"ann" 和 "Ann" 是两个人。
  - topic: order
    answer:
      en: The order of the keys in the result does not matter.
      zh: 结果里键的顺序无所谓。
  - topic: input_types
    answer:
      en: The total is always an `int` and the names are always strings, so types need no checking.
      zh: 总额一定是 `int`，名字一定是字符串，不需要检查类型。
  - topic: invalid_input
    answer:
      en: The arguments always have the types in the description. If a particular value worries you, ask me about that one.
      zh: 参数的类型一定和描述一致。如果担心某个具体的取值，请单独问我。

visible_tests:
  - split_expense(3000, "Ann", ["Ann", "Bob", "Cy"])
  - split_expense(1250, "Dee", ["Eli", "Dee"])

interaction_protocol:
  max_turns: 12
  available_tools: [code_execution, unit_test, linter]
