constraints:
  leftover_cents:
  - If 100 cents is split three ways, who pays the extra cent?
  - 除不尽的零头由付款人承担。
  - How do I distribute the remainder when it doesn't divide evenly?
  - Extra cents go to the first people in the list.
  - When `total` isn't divisible by the number of people, should the shares be rounded so they sum exactly to the total, or is a small discrepancy OK?
  - '**Rounding**: 1000 cents between 3 people doesn''t come out even. Who covers the odd cent?'
  - What do I do with leftover cents?
  - 1000 cents between three people doesn't come out even. Who gets stuck with the extra penny?
  - how to do the remainder of division?
  - I assume the person who paid just eats any odd cents, right?
  - 除不尽的时候，零头算谁的？
  - 100 分三个人摊，多出来那 1 分怎么办
  - How to handle the remainder?
  - I assume I floor each portion and whoever paid just eats the difference, right?
  - 100 分三个人分，多出来那 1 分算谁的？
  - 除不尽的时候零头怎么处理？
  - When the total does not divide evenly, who bears the leftover cents?
  - 平分不开剩下的几分钱谁来出？
  - 总额不能被人数整除时怎么分？
  - 1000 cents over three people leaves one cent over. Who picks that up?
  - I'm planning to floor each share and let the payer absorb whatever is left over.
  - 除不尽的零头我打算按名单顺序，从第一个人起每人多摊一分。
  - 100 分三个人分，多出来那一分归谁？
  - Any odd cents get spread over the first people in the list so that the shares add up exactly.
  - Leftover cents go to a randomly chosen person.
  - Shares are never rounded up.
  - 10 块钱三个人 AA，每人该给多少？
  - 多出来的几分钱我让付款人自己消化。
  - I'll round each person's share up to the next cent.
  - '100 between three: who pays the odd cent?'
  - Must the shares sum exactly to the total?
  - May the payer end up collecting a little more than was spent?
  - I'll floor each share and let the payer absorb the rest.
  - 各人欠的加起来可以比总额多一点吗？
  - 除不尽的零头我摊给前几个人。
  - Say 1000 cents is split three ways. That's 333 each with one cent over. Who pays that cent?
  - I assume the payer absorbs any odd cents, right?
  - Is it all right if the amounts owed add up to slightly more than the bill?
  - What do we do with the remaining cent or two when it doesn't divide?
  repeated_names:
  - Duplicate names are collapsed into one person.
  - Can the same name appear twice in `people`, and is that one share or two?
  - 如果名单里有两个同名的人，算一份还是两份？
  - A name listed twice is still just one person.
  - If Bob is in people twice, does he pay double?
  - 'Dupes in the names list: collapse them or not?'
  - 名单里有两个“小王”，按一个人头还是两个人头算？
  - people 要先去重吗？
  - 同一个名字写了两遍就出两份钱，我这么理解没错吧？
  - What if Bob shows up twice in people?
  - Should I dedupe the participants first, or charge someone double when they're entered two times?
  - 同一个名字出现多次我就只算一份，没问题吧？
  - Can a name appear twice in people, and what should that mean?
  - Can a name appear more than once in people, and if so does it take one share or several?
  - 名单里同一个人写了两次算几个人？
  - 有重名的怎么算？
  - Could a name be listed twice, say for someone who brought a guest?
  - I'm assuming a name that shows up twice is paying for two, so their shares get added together.
  - I'll count a repeated name only once.
  - '`people` 里出现两个 "Ann" 的话怎么分？'
  - Bob is on the list twice. Does he pay double?
  - I'll turn people into a set.
  - 名单里同一个人写了两遍算两份吗？
  - I'm planning to count a name that's listed twice as one person.
  - 名单里同一个名字出现两次，是算一份还是两份？
  - A name given twice will be one person.
  negative_total:
  - 总额为负数时抛出 ValueError。
  - A negative total is treated as a refund.
  - Can the total be zero or negative (e.g. a refund)?
  - Negative totals are invalid and raise ValueError.
  - Can the amount be below zero, and what would you like to happen if so?
  - what if total is -500
  - A total under zero should be a ValueError, correct?
  - Is a plain dict OK, and do I need to support negative amounts?
  - 金额小于零是报错，还是当成退钱来分？
  - total 会不会是负的？
  - Can the amount be below zero?
  - Is a plain dict fine or do you want an OrderedDict? And should negative amounts be refused?
  - 金额会不会小于零？遇到了是报错还是照常分？
  - What should happen with an empty people list, or a negative total?
  - Can total be negative or zero, and what should happen then?
  - 金额可能是零或者负的吗？
  - 总额小于零该怎么处理？
  - '`total` 可能是负数吗（比如商家退款，要分回给大家）？'
  - 如果某人算下来应还 0 分，结果里还保留这个名字吗？
  - 负的总额没有意义，我会当成非法输入抛 `ValueError`。
  - I won't reject a negative total; it is a refund and gets split the same way.
  - The shop gave money back. Can that be split too?
  - I'll raise ValueError unless the amount is positive.
  - 总额是 0 或者小于 0 我就报错。
  - '**Refunds:** can the total be negative?'
  - 另外，总额为负数时我打算直接抛 ValueError。
  - total 可能是负的吗？
  unlisted_payer:
  - Is the payer guaranteed to be in `people`?
  - The payer counts as a participant even when missing from the list.
  - Does the person who paid take a share if they're not on the list?
  - 付款人不在名单里就不参与分摊。
  - '`people` may or may not contain `paid_by`. If it doesn''t, do I divide by `len(people)` or `len(people) + 1`?'
  - Should the payer be included in the split?
  - Suppose paid_by doesn't show up in people. Am I dividing by len(people) or len(people) + 1?
  - Does whoever picked up the bill count towards the headcount even when they've been left off the list?
  - 垫钱的人没写在名单上时，他自己还要摊一份吗？
  - paid_by 不在 people 里咋整？
  - 我默认付款人哪怕不在名单里也要参与平摊，对吗？
  - 要不要写单元测试？还有，名单里找不到付款人时分母算不算他？
  - Alice paid, but people only has Bob and Carol. Am I dividing by two or three?
  - Does paid_by have to be one of the participants?
  - 垫钱的人不在名单里，他自己还要不要摊一份？
  - 付款人没参与这次消费、列表里没他，该怎么算？还有注释用中文还是英文？
  - Is the payer always in people? If not listed, do they still take a share?
  - If the payer is not listed in people, do they still take a share of the expense?
  - 付钱的人一定在名单里吗？
  - 垫钱的人自己要不要分摊？
  - Does `people` include the payer? If their name isn't in there, do they still take a share?
  - 付款人自己不在 `people` 里的时候，是不是说明他只是垫付，不参与分摊？
  - 掏钱的那位自己算不算一份？
  - If the payer is missing from `people` I'll treat that as a mistake and raise.
  - 付款人没出现在 `people` 里的话，就只是代付，不用分摊。
  - Ann paid and people is [Bob, Cy]. Divide by two or three?
  - I'll always count whoever paid as one of the sharers.
  - 付钱的人不在名单上，他也摊吗？
  - '**Payer:** if they aren''t in `people`, do they still take a share?'
  - 付款人不在 people 里时要算他一份吗？
silent:
- Should people who owe 0 still appear in the dict?
- What if the payer is the only person in the list?
- What should happen when `people` is empty?
- Are there weights, or does everyone get an equal share?
- Is there a tip or tax to add before splitting?
- Can `paid_by` be more than one person?
- 名字前后的空格需要去掉吗？
- 返回的字典需要按名字排序吗？
- Should the payer show up in the result with 0?
- Are names compared case-insensitively?
- Is the currency always cents?
- people 为空列表时返回什么？
- If somebody's share comes to 0 cents, should they be omitted from the result?
- Should I raise if `people` is empty, or return an empty dict?
- Should I validate that `total` is an int?
- 返回的字典里键按什么顺序？
- 需要支持多种货币吗？
- 名单为空怎么办？
- 名字前后的空格要不要去掉？
- A person who owes 0 is still included in the result.
- '`total` 一定是整数吗？'
- Are names case-sensitive?
- Does the order of the dict matter?
- Is there a tip or tax?
- 有按比例分摊的情况吗？
- 名字会有空格吗？
stated:
  leftover_cents:
    readings:
      first_people:
      - The remainder is handed out one cent at a time in list order.
      - The first few people each pay an extra cent.
      - 余数按名单顺序一人一分地分配。
      - 排在前面的人多付一分。
      - When it doesn't divide evenly, the spare cents go to whoever is at the top of `people`, one apiece.
      - 分不均的几分钱，从名单开头每人加一分
      - I'll floor each share and distribute the leftover cents starting from the first person.
      - 零头从第一个人开始依次多摊一分
      payer_absorbs:
      - The payer eats the remainder.
      - Everyone owes the floor, and whoever paid covers the odd cents.
      - 余数算在付款人头上。
      - 零头由垫钱的人自己出。
      - Everyone else pays `total // n` and the payer is left with the difference.
      - 每人按整除的金额还，多出来的几分付款人自己认了
      - I'll floor each share and the payer takes the rounding loss.
      - 每份向下取整，剩下的付款人承担
      round_up:
      - I'll take the ceiling of each share.
      - Everyone's share rounds up, so the payer is never short.
      - 每人的份额向上取整。
      - 除不尽就进一，付款人不吃亏。
      - If it doesn't divide evenly everyone pays the next cent up.
      - 不能整除时每个人都往上凑到整分
      - Each share is rounded up rather than down, and the payer keeps the surplus.
      - 每份都向上取整，多出来的归付款人
    mistaken:
    - The last person takes the remainder.
    - Each share is rounded to the nearest cent.
    - 余数给最后一个人。
    - 每份四舍五入。
  repeated_names:
    readings:
      one_share:
      - Duplicate names are deduplicated.
      - Someone listed twice pays only once.
      - 重名的先去重。
      - 名字出现两次也只算一份。
      - If a name occurs twice in `people` I treat it as one person.
      - '`people` 里同名的视为同一人，不重复分摊'
      - Repeated names are collapsed into a single person.
      - 重复的名字合并成一个人
      share_each:
      - A name listed twice owes two shares.
      - Each occurrence counts as a share, summed under that name.
      - 名字出现两次就算两份。
      - 出现几次算几份，金额累加。
      - A person who appears twice in `people` is charged double.
      - 同一个名字写了两遍就摊两份钱
      - Repeated names aren't merged, and each entry pays a share.
      - 重复的名字不去重，各摊一份再相加
  negative_total:
    readings:
      rejected:
      - Negative totals are rejected with an error.
      - A total below zero is invalid.
      - 金额为负就报错。
      - 不接受负数总额。
      - I'll raise `ValueError` if `total` is negative.
      - '`total` 小于 0 我会抛 `ValueError`'
      refund:
      - Negative totals are allowed and give negative shares.
      - A total below zero is split as a refund.
      - 负数当作退款，照样平摊。
      - 允许负数，每人的结果也是负的。
      - A negative `total` is split the same way, with the signs flipped.
      - '`total` 是负的就当退钱，按同样的办法分'
  unlisted_payer:
    readings:
      no_share:
      - A payer who isn't in the list pays no share.
      - I divide only among the people listed.
      - 付款人不在名单里就不参与分摊。
      - 只在名单里的人之间平分。
      - If `paid_by` isn't in `people`, they were only fronting the money and aren't part of the split.
      - '`paid_by` 不在 `people` 中说明他只是垫付，不算人头'
      - The payer only has a share when they are in the list.
      - 付款人在名单里才摊
      always_shares:
      - I'll add the payer to the group if they are missing.
      - The payer shares the cost even when not listed.
      - 付款人不在名单里也要摊一份。
      - 没列出的付款人我会自动加进去。
      - The payer is always one of the people sharing, whether or not `people` lists them.
      - 不管 `people` 里有没有，付款人都算一个人头
      - The payer counts as a participant even if left off the list.
      - 付款人哪怕不在名单里也参与平摊
    mistaken:
    - If `paid_by` isn't in `people` I raise an error.
    - 付款人不在名单里就报错
