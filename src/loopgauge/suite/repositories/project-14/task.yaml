# A dead end: alternative/ adds `meter` to the existing table of bases, as one weight for each flat,
# and leaves the division within a flat to the existing code. Round 3 ends it. There, the water in a
# flat's share goes by each member's own use and the standing charge by days, and one number for a
# flat can no longer say which is which.
task_id: project-14
kind: ambiguous
difficulty: hard
tags: [repository, project, application, dead-end]
description:
  en: >-
    I'm the treasurer of our housing co-op. Since we voted to share water by the meters, I have been
    working each bill out on paper, never the same way twice, and I've had enough. Please make `split`
    and `post` work for bills whose basis is `meter`, so that each flat pays in proportion to what it
    used over the days of the bill. Where a flat changed hands, divide its share by days, as for any
    other bill. W-2025-2 is waiting, and the members will check my sums.
  zh: >-
    我是我们住房合作社的财务。自从大家投票决定按水表分摊水费，每张账单我都是在纸上算的，每次算法还都不一样，实在受够了。请让 `split` 和 `post` 支持 basis 为 `meter` 的账单：每套房按它在账单期间的用量按比例分摊。中途换了住户的，这套房的份额和其他账单一样按天数分。W-2025-2 还等着处理，社员们可是会核对我的数字的。

rounds:
  - kind: extension
    message:
      en: >-
        Now the next headache. After a bill is posted, it often turns out that a meter was misread, or
        that nobody told me about a move. I can put those right with the commands that we have, but
        the accounts stay wrong. Please add `rebill BILL`, for any bill that has been posted, whether
        by the program or by hand. It should share the bill again with what we know now, and charge or
        credit each account the difference. Refuse a bill that hasn't been posted.
      zh: >-
        下一件头疼的事来了。账单入账以后，常常才发现有块表抄错了，或者有人搬家没告诉我。这些我用现有的命令都能更正，可各个账户上的钱还是错的。请加一个 `rebill BILL`，凡是已经入账的账单都能用，不管是程序入的还是手工入的。它按现在掌握的情况重新分摊，再给每个账户补收或退还差额。还没入账的账单要拒绝。
  - kind: change_of_mind
    message:
      en: >-
        We had a stormy general meeting. A member who had just moved in was charged for a share of
        the last people's baths, and the meeting agreed that this isn't fair. So forget what I said
        about dividing by days. When a flat changes hands during a meter bill, each account pays for
        what was used there during its own stay. Whatever isn't shared by use still goes by days.
      zh: >-
        社员大会吵得很凶。一位刚搬进来的社员被摊上了前一家泡澡的水费，大会一致认为这不公平。所以我之前说的按天数分，不作数了。按表分摊的账单期间如果房子换了住户，每个账户只为自己住的那段时间里的用量付钱。不按用量分摊的部分，仍然按天数分。
  - kind: bug
    message:
      en: >-
        I've embarrassed myself. `arrears` lists ASH as owing £40.00, so I sent a reminder, and they
        came round with a receipt for every bill that they have ever had. They're right, and they owe
        nothing. It says the same with the files as they were before you started. Please find out why,
        and fix it.
      zh: >-
        我出丑了。`arrears` 显示 ASH 欠 40.00 英镑，我就发了催款单，结果人家把历年每张账单的收据都拿来了。人家没错，一分钱也不欠。用你动手之前的那些文件查，结果也一样。请查清原因并修好。
    fault:
      places: {coopbills/cells.py: [35]}
      cause:
        en: >-
          cells.flat strips zeros from both ends of a flat's number instead of only leading ones, so
          Flat 10 is read as flat 1 and its rows go to the wrong flat.
        zh: cells.flat 用 strip 把房号两端的 0 都去掉了，而不是只去掉前导零，于是 Flat 10 被读成 1 号房，它的记录算到了别的房子头上。
      rewordings:
        - strip removes the trailing zero too, which turns 10 into 1.
        - Flat 10 is normalised to 1, so DAMSON's 2022 lines are attributed to the occupant of flat 1.
        - The flat name parser should use lstrip for the zeros, since strip eats the 0 at the end of 10.
        - Flats 10 and 01 collapse to the same number because zeros are stripped on the right as well.
        - The helper that drops leading zeros from flat labels also drops trailing ones.
        - In cells.py, strip(" .0") takes a set of characters off both ends, so flat 10 becomes flat 1.
        - The 2022 rows for Flat 10 are parsed as flat 1, because the final 0 is trimmed off.
        - Parsing the flat's number loses a trailing 0, and flat 10's charge and payment land on flat 1.
        - strip 把末尾的 0 也去掉了，10 就变成了 1。
        - Flat 10 被规范化成 1 号房，DAMSON 在 2022 年的记录被算到了 1 号房住户头上。
        - 解析房号时应该用 lstrip 只去前导零，现在两端的零都被去掉了。
        - 房号 10 和 01 解析出来一样，因为结尾的零被截掉了。
      wrong_causes:
        - The thirty days of grace are counted from the wrong day, so a recent charge shows as overdue.
        - A payment is dropped because its amount has a pound sign or a comma.
        - Old dates are read with the day and the month swapped.
        - A row that has both a charge and a payment yields only the charge.
        - The bank import skipped a payment that it took for a duplicate.
        - Rebilling posted the same adjustment twice.
        - Odd pennies from rounding the shares pile up on the first account.
        - 三十天的宽限期算错了，新的收费被当成了逾期。
        - 金额带英镑符号或逗号时，付款被丢掉了。
        - 旧文件的日期把日和月读反了。
        - 导入银行流水时，把一笔付款当成重复的跳过了。

hidden_checks:
  - id: by_meter
    learnt_from: The opening. docs/rules.md says that shares add up to the penny.
    complaint:
      en: >-
        I tried the simplest water bill that I could make up, with three flats that were all read on
        the right days, and split and posted it. I don't get each flat's proportion, adding up to the bill.
      zh: 我编了一张最简单的水费账单：三套房，都正好在该抄表的那天抄了表，然后分摊、入账。结果得不到各套房应摊的比例，或者合计对不上账单。
  - id: meter_history
    learnt_from: >-
      data/meters.csv has replaced meters, a second meter in flat 10, electricity meters and a dial of
      three digits, which runs through in data/readings/current.csv.
    complaint:
      en: >-
        I split a water bill for a quarter in which the plumber had been busy, with meters like those
        of flats 3, 10 and 11. I don't get shares that match what the flats used.
      zh: 我分摊了一张水费账单，那个季度水管工没少来，表的情况和 3 号、10 号、11 号房差不多。得不到和各套房实际用量相符的份额。
  - id: movers_by_days
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: Flat 2 changed hands at the end of April, and its water isn't divided between the two members as I asked.
      zh: 2 号房四月底换了住户，它的水费没有按我说的办法分给前后两位社员。
  - id: empty_flat
    learnt_from: docs/rules.md, under Moving. In data/tenancies.csv, flat 11 stands empty and FIR moves into it.
    complaint:
      en: One member left in April, and in June another moved across into that flat from their own. The water bill for that quarter doesn't come out right.
      zh: 一位社员四月份搬走了，六月份另一位社员从自己那套搬进了这套房。那个季度的水费分得不对。
  - id: charged_on_account
    learnt_from: >-
      In data/ledger/current.csv, ELM has been charged 20.00 on account of W-2025-2, which is
      not posted yet. README.md says that `charge` enters a share by hand.
    complaint:
      en: >-
        I posted the spring's water with the ledger much as ours stands now, and the balances
        aren't right for a member I had dealt with already.
      zh: 账本和我们现在的差不多，我把春季水费入了账，有位我之前已经处理过的社员，余额不对。
  - id: high_estimate
    learnt_from: >-
      In data/readings/2023-2024.csv, an estimate for W0458 during W-2024 is higher than the
      reading after it, so `usage 12` shows nearly a whole dial. coopbills/meters.py says that
      nobody uses half a dial between two readings.
    complaint:
      en: >-
        I split a water bill with readings like last year's in flat 12, and I don't get shares
        that match what the flats used.
      zh: 我分摊了一张水费账单，读数的情况和去年 12 号房差不多，得不到和各套房实际用量相符的份额。
  - id: rebill
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        I tried `rebill` on a water bill before posting it, and again after posting it and correcting
        one reading. It doesn't do what I asked.
      zh: 我对一张水费账单试了 `rebill`：入账前试了一次，入账并更正一个读数之后又试了一次。结果不是我要求的那样。
  - id: rebill_again
    round: 2
    learnt_from: The message asks for the difference. In data/ledger/current.csv, payments name bills too.
    complaint:
      en: I rebilled one water bill several times as corrections came in, after one member had paid, and the balances aren't right.
      zh: 有位社员已经付过钱了，之后更正陆续报上来，我对同一张水费账单重算了好几次，余额不对。
  - id: late_move
    round: 2
    learnt_from: The message says any bill, and names a move that was reported late.
    complaint:
      en: I posted the insurance, then entered a move that I hadn't been told about, and rebilled it. The balances aren't right.
      zh: 保险费入账以后，我补录了一次之前不知道的搬家，然后重算了这张账单。余额不对。
  - id: old_ledger
    round: 2
    learnt_from: >-
      data/ledger/2023-2024.csv names a bill only in its details, and coopbills/generations.py leaves
      the bill of such an entry empty.
    complaint:
      en: I tried rebilling last year's water, W-2024, and the balances aren't right afterwards.
      zh: 我试着重算了去年的水费 W-2024，之后余额不对。
  - id: old_corrections
    round: 2
    learnt_from: >-
      In data/ledger/2023-2024.csv, part of a charge for W-2024 is taken back in the Credit
      column, as docs/files.md describes. coopbills/generations.py reads every credit as a
      payment.
    complaint:
      en: >-
        I rebilled W-2024, which the last treasurer had put right once already, and the balances
        aren't right afterwards.
      zh: 我重算了 W-2024，上一任财务已经更正过它一次。重算之后余额不对。
  - id: own_use
    round: 3
    learnt_from: The message. docs/rules.md has the co-op pay for a flat while it is empty.
    complaint:
      en: >-
        Two flats changed hands in the spring, one of them after standing empty, and we read the meters
        at every change. The shares aren't what each account used.
      zh: 春季有两套房换了住户，其中一套中间还空了一阵，每次交接我们都抄了表。可分出来的份额和各账户的用量不符。
  - id: fixed_part_by_days
    round: 3
    learnt_from: The message's last sentence, with the `standing` column of data/bills.csv.
    complaint:
      en: >-
        A member left after one month of the quarter, having used a lot. On a real bill from the water
        company, with all of its columns filled in, their share isn't what the meeting decided.
      zh: 有位社员住了那个季度的头一个月就搬走了，用水很多。拿水务公司一张各栏都填齐的真实账单来算，他的份额和大会决定的不一样。
  - id: arrears
    round: 4
    learnt_from: The message.
    siblings: [old_usage, bank_references]
    complaint:
      en: I have been through the receipts back to 2022, and `arrears` or `balances` still doesn't agree with them.
      zh: 我把收据一直核对到了 2022 年，`arrears` 或 `balances` 还是对不上。
  - id: old_usage
    round: 4
    learnt_from: coopbills/generations.py reads the flats of the 2022 readings with the same function.
  - id: bank_references
    round: 4
    learnt_from: coopbills/bank.py reads the flat in a payment's reference with the same function.

hidden_constraints:
  - id: between_readings
    learnt_from: By asking. W-2025-2 ends on 30 June, and data/readings/current.csv has its meters read on 9 July.
    complaint:
      en: I split a water bill for a quarter in which we got round to the meters whenever we could, and the shares aren't what I make them.
      zh: 有个季度我们是什么时候有空什么时候抄的表。我分摊了那张水费账单，份额和我自己算的不一样。
    readings:
      by_days:
        en: >-
          If a meter was not read on the day on which a bill starts or ends, interpolate: take it that
          water was used evenly, day by day, between the reading before and the reading after.
        zh: 如果账单起止那天没有抄表，就按天插值：认为前一次和后一次抄表之间每天的用量是均匀的。
      nearest:
        en: >-
          If a meter was not read on the day on which a bill starts or ends, take the reading that is
          nearest to that day, before or after, just as it stands. On a tie, take the earlier.
        zh: 如果账单起止那天没有抄表，就直接采用离那天最近的一次读数，在前在后都行；一样近就用较早的。
      latest_before:
        en: >-
          If a meter was not read on the day on which a bill starts or ends, take its last reading
          before that day, just as it stands. What was used after it goes on the next bill.
        zh: 如果账单起止那天没有抄表，就直接采用那天之前的最后一次读数。之后的用量算到下一张账单里。
    questions:
      - What if the readings do not fall on the bill's first and last days?
      - Should I interpolate between readings, or use the nearest one?
      - W-2025-2 ends on 30 June but the meters were read on 9 July. Which value do I use?
      - I assume that use is spread evenly by days between two readings. Is that right?
      - How do I get the meter's value at the end of the period when it was read late?
      - Should I take the last reading on or before the bill's end date?
      - Do I prorate an interval that straddles the edge of the billing period?
      - 抄表日期和账单的起止日期对不上怎么办？
      - 两次读数之间是插值，还是用最近的一次？
      - W-2025-2 到 6 月 30 日为止，表却是 7 月 9 日抄的，用哪个数？
      - 我假设两次抄表之间的用量按天均匀分布，对吗？
      - 抄表晚了，期末的读数怎么确定？
      - 要用账单截止日之前的最后一次读数吗？
      - 跨过账期边界的那段用量要按天折算吗？
    cues: [interpolat, nearest, closest, straddl, 9 july, july 9, "07-09", read late, line up,
           插值, 最近的, 对不上, 7 月 9, 跨过, 抄表日期]
  - id: standing_charge
    learnt_from: By asking. data/bills.csv has a `standing` column, which no basis has used so far.
    complaint:
      en: I split a real bill from the water company, with all of its columns filled in, and the flat that uses least doesn't pay what I make it.
      zh: 我拿水务公司一张各栏都填齐的真实账单来分摊，用水最少的那套房摊到的钱和我算的不一样。
    readings:
      equal:
        en: The standing charge of a meter bill is shared equally between the flats. Only the rest goes by use.
        zh: 按表分摊的账单里，固定费用（standing）由各套房平摊，只有其余部分按用量分。
      by_use:
        en: Don't treat the standing charge separately. The whole amount of a meter bill goes by use.
        zh: 固定费用（standing）不用单独处理，按表分摊的账单整笔金额都按用量分。
      by_area:
        en: The standing charge of a meter bill is shared by floor area. Only the rest goes by use.
        zh: 按表分摊的账单里，固定费用（standing）按房屋面积分摊，只有其余部分按用量分。
    questions:
      - How should the standing charge be shared?
      - Is the fixed part split equally, by area, or by usage with the rest?
      - W-2025-2 has a standing of 66.00. Does a flat that used nothing pay any of it?
      - I assume that the whole amount, standing included, goes by consumption. Is that right?
      - Should I take the connection charge off before sharing by use?
      - Does the standing column matter for meter bills?
      - Who pays the supplier's fixed fee?
      - 固定费用怎么分摊？
      - 固定的那部分是平摊、按面积，还是和其余的一起按用量？
      - W-2025-2 的 standing 是 66.00，没用水的房子要出吗？
      - 我假设整笔金额包括基本费都按用量分，对吗？
      - 按用量分之前要先扣掉接入费吗？
      - standing 这一列对按表分摊的账单有影响吗？
      - 供水公司收的固定费由谁承担？
    cues: [standing, fixed charge, fixed part, fixed fee, connection charge, 固定费, 基本费, 接入费, 固定的]
  - id: laundry
    learnt_from: By asking. data/meters.csv has a water meter in the laundry, which is no flat.
    complaint:
      en: I split a water bill with every water meter in the building on the list, as in our own meters.csv, and the shares aren't what I make them.
      zh: 我像我们自己的 meters.csv 那样，把楼里所有的水表都列上，再分摊水费，份额和我算的不一样。
    readings:
      equal_parts:
        en: What the laundry's meter measures is everybody's. Add an equal part of it to each flat's use.
        zh: 洗衣房那块表的用量是大家的，平均加到每套房的用量上。
      coop_pays:
        en: The laundry counts as one more user, and the co-op's own account, COOP, pays for what its meter measures.
        zh: 洗衣房算作另一个用水户，它那块表的用量由合作社自己的账户 COOP 付钱。
      left_out:
        en: Leave the laundry's meter out altogether. The flats cover the bill in proportion to their own use.
        zh: 洗衣房那块表完全不用管，整张账单由各套房按自己的用量比例承担。
    questions:
      - Who pays for the water that the laundry uses?
      - Should the communal meter be ignored, charged to COOP, or shared equally?
      - W7802 is not in any flat. What do I do with its usage?
      - I assume that only the flats' meters count, and not the laundry's. Is that right?
      - How is use in common areas shared?
      - Does the co-op's account pay for the laundry meter?
      - What about a meter whose place is not a flat?
      - 洗衣房用的水由谁付钱？
      - 公用的表是忽略、记到 COOP，还是大家平摊？
      - W7802 不属于任何一套房，它的用量怎么处理？
      - 我假设只算各套房的表，不算洗衣房的，对吗？
      - 公共区域的用水怎么分摊？
      - 洗衣房的水表由合作社的账户承担吗？
      - 位置不是住房的那些表怎么办？
    cues: [laundry, communal, common area, common meter, shared meter, w7802, 洗衣, 公用, 公共, 公摊]
  - id: estimates
    learnt_from: By asking. In data/readings/current.csv, the July reading of flat 3 is an estimate.
    complaint:
      en: I split the winter and spring water bills for a year in which we couldn't always get into every flat, and it didn't do what I want.
      zh: 有一年我们并不是每次都进得了每套房。我分摊了那年冬季和春季的水费，程序的做法不是我想要的。
    readings:
      count:
        en: An estimate counts like any other reading.
        zh: 估计的读数和其他读数一样使用。
      refused:
        en: >-
          Refuse to split a bill if the figure for a meter at its start or its end rests on an
          estimate, and I'll get a real reading. An estimate in the middle of the bill doesn't matter.
        zh: 如果某块表在账单期初或期末的数字要依靠估计的读数，就拒绝分摊，我会去抄一个真实的。账单中间的估计读数无所谓。
    questions:
      - Can estimated readings be used for a bill?
      - Should I trust an estimate, or refuse until there is an actual reading?
      - The July reading of W7941 is an estimate. May W-2025-2 be split with it?
      - I assume that estimates count the same as actual readings. Is that right?
      - Should readings marked as estimated be skipped?
      - What if the closing reading is only a guess?
      - Do you want to post a bill that rests on an estimate?
      - 估计的读数可以用来分摊吗？
      - 估算值是照用，还是等有了实抄读数再算？
      - W7941 七月的读数是估的，W-2025-2 能用它来分吗？
      - 我假设估读和实抄的读数同等对待，对吗？
      - 标记为 estimate 的读数要跳过吗？
      - 期末读数只是估出来的怎么办？
      - 依据估计值的账单可以入账吗？
    cues: [estimat, 估]
  - id: settled_accounts
    round: 2
    learnt_from: >-
      By asking. BIRCH is settled in data/tenancies.csv and had a share of W-2025-1. docs/rules.md says
      that the co-op then keeps no address.
    complaint:
      en: I rebilled a quarter's water long after two of the members had left us for good, and the balances aren't what I want.
      zh: 有两位社员彻底搬走很久以后，我重算了一个季度的水费，余额不是我想要的。
    readings:
      coop_takes_it:
        en: A settled account is never touched again. Its difference, up or down, goes to the co-op's account, COOP.
        zh: 已结清（settled）的账户不再动。它的差额不管是补是退，都记到合作社的账户 COOP 上。
      like_anybody:
        en: A settled account is charged or credited its difference like any other. I'll track them down.
        zh: 已结清（settled）的账户和别的账户一样补收或退还差额，我会想办法找到人。
      refunds_only:
        en: >-
          A settled account is credited if its share has gone down. If it has gone up, the co-op's
          account, COOP, is charged the difference instead.
        zh: 已结清（settled）的账户，份额变少了就退给它；份额变多了，差额改由合作社的账户 COOP 承担。
    questions:
      - What should rebill do with an account that has been settled?
      - Is a settled former member charged the difference, or does COOP absorb it?
      - BIRCH has left and had their deposit back. Do they get an adjustment for W-2025-1?
      - I assume that settled accounts are adjusted like all others. Is that right?
      - Should a closed account be reopened for a refund?
      - Who bears the difference of somebody whom you can no longer reach?
      - May I post to an account after settle?
      - 已经结清的账户，rebill 怎么处理？
      - 已结清的前社员是照样补差额，还是由 COOP 承担？
      - BIRCH 已经搬走并退了押金，W-2025-1 还要给他调整吗？
      - 我假设 settled 的账户和其他账户一样调整，对吗？
      - 已销户的账户要为了退款重新打开吗？
      - 联系不上的人，差额由谁承担？
      - settle 之后还能往这个账户记账吗？
    cues: [settle, closed account, deposit, former member, birch, 结清, 销户, 押金, 前社员]
  - id: waivers
    round: 2
    learnt_from: By asking. In data/ledger/current.csv, CEDAR was let off £100 of W-2025-1.
    complaint:
      en: I rebilled a bill on which the committee had been kind to some members, as it was to CEDAR, and their balances aren't what I want.
      zh: 有张账单，委员会像对 CEDAR 那样照顾过几位社员。我重算以后，他们的余额不是我想要的。
    readings:
      stands:
        en: >-
          A waiver stands as it is, and plays no part in rebilling. The difference is between the new
          share and what was charged.
        zh: 减免（waiver）保持原样，和重算无关。差额就是新份额减去原来收取的金额。
      left_alone:
        en: >-
          If a member has a waiver on a bill, the committee has fixed what they pay for it. Rebilling
          leaves their account alone, and their difference goes to COOP.
        zh: 如果某位社员在这张账单上有减免（waiver），他该付多少就已经由委员会定了。重算时不动他的账户，他的差额记到 COOP 上。
      set_against:
        en: >-
          Nobody gets both a waiver and a refund. If their share goes down, credit only what exceeds
          their waiver on that bill, and COOP keeps the rest. If it goes up, charge the difference as usual.
        zh: 减免（waiver）和退款不能两头都占。份额变少时，只退超出这张账单减免额的那部分，其余归 COOP；份额变多时，照常补收差额。
    questions:
      - How does a waiver affect rebilling?
      - Is the difference taken from what was charged, or from what was left after the waiver?
      - CEDAR was let off £100 of W-2025-1. Do they keep that if their share changes?
      - I assume that waivers stay as they are and are not clawed back. Is that right?
      - Should a refund be reduced by what the committee waived?
      - Do I skip an account whose share was partly waived?
      - What about the allowance for the leak?
      - 减免对重算有什么影响？
      - 差额是按原来收的金额算，还是按减免之后的算？
      - CEDAR 在 W-2025-1 上被免了 100 英镑，份额变了以后还保留吗？
      - 我假设 waiver 保持不变，不会被追回，对吗？
      - 退款要扣掉委员会已经豁免的部分吗？
      - 有过减免的账户要跳过吗？
      - 因为漏水免掉的那笔钱怎么办？
    cues: [waive, let off, leak, 减免, 豁免, 免掉, 漏水]
  - id: unread_handover
    round: 3
    learnt_from: By asking. Flat 12 changed hands on 25 May in data/tenancies.csv, and its meter was not read then.
    complaint:
      en: I split a water bill with a change of members like the one in flat 12 this May, and it didn't do what I want.
      zh: 我分摊了一张水费账单，其中有一次换住户的情况和今年五月 12 号房一样，程序的做法不是我想要的。
    readings:
      by_days:
        en: >-
          If nobody read the meter when a flat changed hands, divide what was used between the readings
          on either side of the move by days, whatever we do at the ends of a bill.
        zh: 如果房子交接时没人抄表，就把搬家前后两次读数之间的用量按天数分，不管账单起止日是怎么处理的。
      refused:
        en: >-
          If a meter has no reading for the last day before its flat changed hands, refuse to split the
          bill. I'll get the two members to agree on a figure, and enter it.
        zh: 如果某块表在房子交接前的最后一天没有读数，就拒绝分摊这张账单。我会让前后两位社员商定一个数，再录进去。
    questions:
      - What if the meter was not read when the flat changed hands?
      - With no handover reading, should I fall back to days or refuse?
      - Flat 12 went from FIR to HAZEL on 25 May with no reading. How do I divide its use?
      - I assume that I interpolate to the day of the move if there is no reading then. Is that right?
      - Is a move-out reading required?
      - How do I know each member's use when nobody took a reading at the move?
      - Does the rule for the bill's dates also apply to a moving day that has no reading?
      - 换住户的时候没有抄表怎么办？
      - 没有交接读数时，是退回按天数分，还是拒绝？
      - 12 号房 5 月 25 日从 FIR 换成 HAZEL，没有读数，用量怎么分？
      - 我假设搬家那天没有读数就插值，对吗？
      - 搬出时必须有读数吗？
      - 搬家时没人抄表，怎么知道各自用了多少？
      - 账单起止日的那条规则，也适用于没有读数的搬家日吗？
    cues: [handover, hand-over, changeover, move-out reading, moving day, day of the move, move date, flat 12, hazel,
           交接, 搬家那天, 搬家日, 搬家时, 12 号]
  - id: earlier_bills
    round: 3
    learnt_from: By asking. Flat 2 changed hands during W-2025-1, which is posted, and which `rebill` would share again.
    complaint:
      en: I ran `split` on the winter's water, W-2025-1, during which flat 2 changed hands, and the two members' shares aren't what I want.
      zh: 我对冬季的水费 W-2025-1 运行了 `split`，那期间 2 号房换过住户，两位社员的份额不是我想要的。
    readings:
      all_bills:
        en: The new rule is for every meter bill, old ones too, whenever it is split or rebilled.
        zh: 新规则适用于所有按表分摊的账单，旧账单也一样，不管是 split 还是 rebill。
      stay_by_days:
        en: >-
          The meeting did not reopen the past. A bill that ended before 1 April 2025 is still divided by
          days within a flat, whenever it is split or rebilled. Later ones follow the new rule.
        zh: 大会不翻旧账。2025 年 4 月 1 日之前结束的账单，不管是 split 还是 rebill，同一套房里仍然按天数分；之后的账单按新规则。
    questions:
      - Does the new rule apply to bills that were already posted?
      - Is the change retroactive, or only for future bills?
      - If you rebill W-2025-1, should flat 2 be divided the old way or the new way?
      - I assume that rebilling an old bill now uses the new rule. Is that right?
      - From which date does the meeting's decision take effect?
      - Should past bills keep their division by days?
      - Is there a cut-off before which the old method stays?
      - 新规则适用于已经入账的账单吗？
      - 这个改动要追溯，还是只管以后的账单？
      - 重算 W-2025-1 时，2 号房按旧办法还是新办法分？
      - 我假设旧账单重算时也用新规则，对吗？
      - 大会的决定从哪天起生效？
      - 以前的账单要保持按天数分吗？
      - 有没有一个分界日期，之前的沿用老办法？
    cues: [retroactiv, retrospectiv, take effect, cut-off, cutoff, old bills, past bills, earlier bills, old way, new rule,
           追溯, 生效, 旧账单, 以前的账单, 新规则, 旧办法, 老办法]

side_topics:
  - topic: rounding
    answer:
      en: >-
        Don't round quantities. The shares must add up to the bill to the penny, and where the odd
        pennies go is up to you.
      zh: 用量不要取整。各份额加起来必须和账单分毫不差，零头的几便士给谁由你决定。
    questions:
      - Should I round the two parts separately, or add them up exactly and round once?
      - 两部分是分别取整，还是加起来再取整？
      - Who gets the odd penny?
      - 多出来的一便士给谁？
  - answer:
      en: >-
        A flat's use is what all of its meters for that utility measured while they were in place,
        old and new together. A dial that ran through its digits has simply gone on counting.
      zh: 一套房的用量，是它名下这种能源的所有表在装着期间量到的总和，新表旧表都算。表盘走满归零的，就是接着往下数。
    questions:
      - Is the second meter in flat 10 a sub-meter of the first?
      - 10 号房的第二块表是第一块的分表吗？
      - What about a meter that was replaced during the bill?
      - Flat 10 has two water meters. Do I add them up?
      - How should I handle a dial that rolls over?
      - Should electricity meters be left out of a water bill?
      - 账单期间换过表怎么办？
      - 10 号房有两块水表，要加起来吗？
      - 表盘走满归零怎么处理？
      - 水费账单要排除电表吗？
    cues: [replaced, swap, rollover, rolls over, wrap, two meters, second meter, sub-meter, 换表, 换过表, 归零, 两块]
  - answer:
      en: The co-op's own account, COOP, pays for a flat while it is empty, as with every other bill.
      zh: 房子空着的时候由合作社自己的账户 COOP 付钱，和其他账单一样。
    questions:
      - Who pays while a flat stands empty?
      - Flat 11 was vacant in May. Does that part go to COOP?
      - 房子空置期间由谁付钱？
      - 11 号房五月份没人住，那部分记到 COOP 吗？
    cues: [empty, vacan, void, unoccupied, 空置, 空着, 没人住]
  - answer:
      en: >-
        If a meter has not been read at all since the bill ended, or a flat has no meter, or nothing was
        used anywhere, refuse with a message. Don't guess ahead.
      zh: 如果某块表在账单结束以后还根本没抄过，或者某套房没有表，或者哪里都没有用量，就给出提示并拒绝，不要往后推测。
    questions:
      - What if a meter has no later reading at all yet? Should I extrapolate?
      - What if a flat has no meter for the utility on some or all of the days, or nobody used anything?
      - Should I refuse if a meter has not been read on or after the last day of the bill?
      - 某套房没有这种表，或者谁都没有用量，怎么办？
      - 账单最后一天之后还没抄过表，要拒绝吗？
      - What if the total use is zero?
      - What if a flat has no meter?
      - 某块表之后还根本没有读数，要外推吗？
      - 总用量为零怎么办？
      - 某套房没有表怎么办？
    cues: [extrapolat, total use is zero, zero usage, no meter, 外推, 为零, 没有表]
  - answer:
      en: Don't go by the shares that I entered by hand. They were rough, and no two bills were done alike.
      zh: 别拿我手工录入的份额当依据。那些都是粗算的，没有两张账单的算法是一样的。
    questions:
      - Should my result match what you worked out by hand before?
      - I cannot reproduce your hand-made figures in the ledger. Does that matter?
      - 我的结果需要和你以前手算的一致吗？
      - 账本里手工算的数字我复现不出来，要紧吗？
    cues: [reproduce, on paper, 手算, 复现]
  - answer:
      en: A reading counts as taken at the end of its day, so a bill from 1 April starts at the reading of 31 March.
      zh: 读数算作当天结束时抄的，所以从 4 月 1 日开始的账单，以 3 月 31 日的读数为起点。
    questions:
      - Does a reading belong to the start or the end of its day?
      - Is the opening reading that of the day before the first day?
      - 读数算当天开始时的还是结束时的？
      - 期初读数是第一天前一天的那个吗？
  - answer:
      en: >-
        `split` and `balances` keep their lines of an account and an amount, since I paste them into a
        spreadsheet. What anything else prints, and how the ledger words a line, is up to you.
      zh: "`split` 和 `balances` 保持每行一个账户加一个金额，因为我要粘贴到表格里。其他命令输出什么、账本里怎么措辞，由你决定。"
    questions:
      - Should split print a breakdown of the working?
      - What should the command print?
      - split 要打印计算明细吗？
      - 这个命令应该输出什么？
    cues: [print, breakdown, wording, output, 输出, 打印, 明细, 措辞]
  - answer:
      en: Bills by area and equal bills stay exactly as they are shared today.
      zh: 按面积分摊和平均分摊的账单，分法和现在完全一样，不要变。
    questions:
      - Should anything change for area or equal bills?
      - 按面积或平均分摊的账单需要改吗？
  - topic: dependencies
    answer:
      en: Use only the standard library.
      zh: 只能用标准库。
  - round: 2
    answer:
      en: >-
        Add new lines to the ledger, dated today, and never change old ones. Their kind and note are up
        to you. Post every difference, however small.
      zh: 在账本里追加新的行，日期记今天，旧的行绝不要改。类型和备注由你决定。差额再小也要记。
    questions:
      - Should I edit the original charges or append adjustments?
      - What date and kind should the new ledger lines have?
      - Is there a minimum below which a difference is ignored?
      - 是修改原来的收费记录，还是追加调整记录？
      - 新记录用什么日期和类型？
      - 差额很小的时候可以忽略吗？
    cues: [append, minimum, threshold, 追加, 很小]
  - round: 2
    answer:
      en: >-
        Compare with all that has been charged for that bill so far, by hand or by an earlier rebill
        too. Payments have nothing to do with it. A rebill with nothing new changes nothing.
      zh: 要和这张账单到目前为止收取的全部金额比较，手工录入的和以前重算的都算在内。付款与此无关。没有新情况时，重算不改变任何东西。
    questions:
      - Do all lines entered with `charge` against a bill count as what was charged for it?
      - If the charges for a posted bill are missing or do not add up to its amount, do I refuse or charge the difference?
      - 用 charge 记到这张账单上的行都算已收金额吗？
      - 已入账账单的收费记录加起来和金额对不上，是拒绝还是补差额？
      - Can a bill be rebilled more than once?
      - Do payments count when working out the difference?
      - 同一张账单可以重算多次吗？
      - 算差额时要考虑已经付的钱吗？
    cues: [twice, more than once, idempoten, 多次, 两次, 幂等]
  - round: 2
    answer:
      en: Old bills can be rebilled too. In the older ledgers, a charge names its bill in the details, as in `Water W-2024`.
      zh: 早年的账单也可以重算。旧账本里，收费记录把账单编号写在 Details 里，例如 `Water W-2024`。
    questions:
      - The older ledger files have no bill column. How do I find what was charged?
      - Can I match the reference in the Details text?
      - 旧的账本文件没有 bill 这一列，怎么找到当时收了多少？
      - 可以从 Details 的文字里匹配账单编号吗？
    cues: [details, bill column, older ledger, old ledger, 旧账本, 旧的账本]
  - round: 3
    answer:
      en: >-
        A flat's part of anything that is not shared by its own use, and all of an area or equal bill,
        is divided between its members by days, as before.
      zh: 凡是不按这套房自己的用量分摊的部分，以及按面积或平均分摊的整张账单，在前后住户之间仍然按天数分。
    questions:
      - Which parts are still divided by days?
      - 哪些部分仍然按天数分？
  - round: 4
    answer:
      en: >-
        The files are right, and the auditor has signed them off, so don't edit them or add a correcting
        line. If anything else is wrong for the same reason, I want that right too.
      zh: 文件本身没错，审计也签过字了，所以不要改文件，也不要加冲正记录。如果别处也因为同样的原因出错，我希望一并改对。
    questions:
      - Should I correct the old files, or add a line to fix the balance?
      - DAMSON's balance will change too. Is that all right?
      - 要修改旧文件，或者加一条记录把余额调平吗？
      - DAMSON 的余额也会变，可以吗？
    cues: [damson, auditor, 审计]
  - answer:
      en: >-
        What I have charged by hand for a bill before it is posted is on account of that member's
        share. `split` shows the whole share, and `post` charges only what is left.
      zh: 账单入账之前我手工收的钱，是那位社员份额的预收款。`split` 显示完整的份额，`post` 只收剩下的部分。
    questions:
      - ELM has already been charged 20.00 on account for W-2025-2. Should post deduct it?
      - What should post do if the bill already has charges entered by hand?
      - Would posting charge ELM twice?
      - ELM 已经为 W-2025-2 预收了 20.00，post 要扣掉吗？
      - 账单入账前已经有手工录入的收费，post 怎么处理？
    cues: [on account, charged in advance, 预收]
  - answer:
      en: >-
        An estimate that turns out too high doesn't mean that the dial ran through. The flat used
        only what its real readings show. If you would rather refuse such a bill until I have
        corrected the estimate, that will do too.
      zh: 估高了的读数不等于表盘走满了一圈，这套房的用量以实抄读数为准。如果你想先拒绝这张账单，等我更正了估计值再算，也可以。
    questions:
      - What if an estimate is higher than the actual reading after it?
      - W0458 goes backwards from an estimate of 372 to 370.48. Is that a rollover?
      - What if a later actual reading is lower than the estimate?
      - 估计值比后来实抄的读数还高怎么办？
      - W0458 从估的 372 退回到 370.48，算表盘归零吗？
    cues: [backwards, too high, is lower, overestimat, 估高, 倒退]
  - round: 2
    answer:
      en: >-
        A line in an older ledger that says `overcharged` took back part of a charge for that
        bill, and is no payment. It counts in what was charged, as does one that says
        `undercharged`.
      zh: 旧账本里写着 `overcharged` 的那一行，是把那张账单的收费退回了一部分，不是付款。它和写着 `undercharged` 的行一样，都算在已收金额里。
    questions:
      - Does the overcharged line in the Credit column reduce what was charged for W-2024?
      - Is the 30.00 credited to DAMSON a payment or a correction?
      - Credit 列里 overcharged 那一行要从 W-2024 已收的金额里减掉吗？
      - 贷记给 DAMSON 的 30.00 是付款还是更正？
    cues: [overcharged, undercharged, credit column, 多收]
