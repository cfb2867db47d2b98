task_id: project-18
kind: open_ended
difficulty: hard
tags: [repository, project, application, open-design]
description:
  en: >-
    Twice this winter we approved an order, and when somebody came to pack it the seed had gone
    elsewhere. I want `python -m seedbank reserve 5` to choose the lots for an approved order and set
    that seed aside, so that nothing else can take it. Use up the oldest harvest first, but never a
    lot that tested under 60 percent. `picklist 5 --json` should list what is set aside, like
    `[{"lot": "2003-007/1", "seeds": 100}]`, and `ship 5` with no lots should send just that. In
    `lots`, the seed is still in its jar until it is shipped, so please add a `free` beside `seeds`.
    How you keep track of it all is your business.
  zh: >-
    今年冬天有两回，订单批了，等有人去装袋时，种子已经被用到别处去了。我想用 `python -m seedbank reserve 5` 为一张已批准的订单挑好批次，把那些种子留出来，别的什么都不能动用。先用收获最早的，但检测结果低于 60% 的批次绝不能用。`picklist 5 --json` 列出留了哪些，形如 `[{"lot": "2003-007/1", "seeds": 100}]`；不带批次的 `ship 5` 就按这个发货。种子发出之前还在罐子里，所以请在 `lots` 的 `seeds` 旁边加一项 `free`。至于内部怎么记，你自己看着办。

# The reference keeps a table of reservations, and guards each draw on a lot. alternative/ keeps one
# document, and checks and mends it after every command.
rounds:
  - kind: extension
    message:
      en: >-
        That has stopped the squabbling. But an order can wait for weeks, and things happen to seed
        meanwhile: yesterday I was handed a picklist for a jar that had just failed its test. When
        `score` fails a lot, or `count` finds fewer seeds in it than are set aside, please move the
        orders concerned to other lots there and then, choosing as `reserve` does. Whatever the lot
        can still supply should stay where it is.
      zh: >-
        这下没人再争了。不过订单可能一等就是几周，这期间种子会出状况：昨天我拿到的取种单上，就有一罐刚刚检测不合格。今后 `score` 判定某批不合格，或者 `count` 点出来的数量少于已预留的数量时，请当场把受影响的订单换到别的批次，挑法和 `reserve` 一样。这一批还供得上的，就留在原处。
  - kind: change_of_mind
    message:
      en: >-
        The trustees say that my 60 percent leaves half of the old collection sitting unused, and they
        are right. Make the limit 30 percent instead, and make up for weak seed with more of it: set
        aside and send enough that, going by the lot's test, the number that was asked for should be
        good, rounded up to a whole seed. So 100 seeds from a lot at 80 percent becomes 125.
      zh: >-
        理事们说，我定的 60% 让一半的老库存白白闲着，他们说得对。把下限改成 30%，种子弱就用数量补：预留和发出的数量，要使按该批次的检测结果算出的好种子达到对方要的数，向上取整到一粒。比如从 80% 的批次出 100 粒，就变成 125 粒。
  - kind: bug
    message:
      en: >-
        Something else, and I don't think it's your doing. `approve 8` won't go through: it says that
        the order has seed that may not be sent to NZ. I have been down New Zealand's list with the
        garden that wants it, and they are allowed everything that they asked for. They need it for
        their autumn sowing, so could you look?
      zh: >-
        另有一件事，我想不是你改出来的。`approve 8` 批不下去，说订单里有不能寄往 NZ 的种子。我和要种子的那家植物园把新西兰的名单从头对了一遍，他们要的东西全都允许入境。他们等着秋播用，能帮忙看看吗？
    fault:
      places: {seedbank/names.py: [22]}
      cause:
        en: >-
          names.species() keeps only the first two words of a name. In a hybrid's name the second word
          is the x, so the epithet is cut off and all hybrids of a genus become the same species, "Mentha x".
        zh: names.species() 只取名称的前两个词。杂交种名称的第二个词是 x，种加词被截掉了，于是同属的所有杂交种都成了同一个种“Mentha x”。
      rewordings:
        - species() truncates Mentha x gracilis and Mentha x piperita to the same key, "Mentha x".
        - The hybrid marker is taken for the specific epithet.
        - Taking the first two words drops the epithet of a hybrid, so different hybrids compare equal.
        - A hybrid's name has three words, and the helper slices off the third.
        - All hybrids in a genus collapse into one species when the name is shortened.
        - The split()[:2] in names.py does not allow for the x in hybrid names.
        - The ban on one hybrid matches every other hybrid of the genus, since both are truncated after the x.
        - The species key ends at the hybrid sign, and loses the word that tells the two apart.
        - species() 把 Mentha x gracilis 和 Mentha x piperita 都截成了“Mentha x”。
        - 杂交符号 x 被当成了种加词。
        - 只取前两个词会丢掉杂交种的种加词，不同的杂交种被判为相同。
        - 杂交种名称有三个词，第三个被截断，同属的杂交种合成了一个种。
      wrong_causes:
        - The bans table has a wrong row for New Zealand.
        - The query for bans ignores the requester's country.
        - The order has no plant health certificate yet.
        - The ban on peas is applied to every line of the order.
        - The accession was merged into a banned one.
        - Country codes are compared in different letter case.
        - The new reservation code changed how orders are approved.
        - 禁运表里新西兰的那条记录录错了。
        - 查询禁令时没有按国家过滤。
        - 订单还没有植物检疫证书。

hidden_checks:
  - id: sets_aside
    learnt_from: The opening. docs/practice.md says that the office's file is migrated, and never rebuilt.
    complaint:
      en: On a copy of the office's file I reserved a plain order of two lines, looked at `picklist` and `lots`, and shipped it. It did not go as I described.
      zh: 我在办公室那份文件的副本上预留了一张只有两行的普通订单，看了 `picklist` 和 `lots`，然后发货。过程和我描述的不一样。
  - id: sixty_percent
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: I tried an accession with lots just either side of my limit, and the picklist is not right.
      zh: 我试了一份种质，它的几个批次正好在我定的下限两边，取种单不对。
  - id: latest_test
    learnt_from: docs/practice.md, Tests, and germination.latest(). data/bank.sql has old cards that were typed in late, and tests that are still running.
    complaint:
      en: I reserved from an accession whose lots have had more than one test, and it is not the lot that I would pick from what `lots` shows.
      zh: 我从一份种质里预留，它的批次做过不止一次检测，选中的不是我看着 `lots` 会选的那一批。
  - id: nothing_else_takes_it
    learnt_from: The opening. `sow` and `ship` with lots both draw on a jar.
    complaint:
      en: I set a whole jar aside for one order and then carried on with a normal day's work on that accession. Things did not end up as they should.
      zh: 我把一整罐都留给了一张订单，然后照常对这份种质做了一天的日常工作，结果不是应有的样子。
  - id: set_free_again
    learnt_from: seedbank/orders.py has two other ways for an approved order to end, `cancel` and `ship` with lots.
    complaint:
      en: I reserved three orders and then dealt with each in the old ways. Either it wouldn't let me, or `lots` doesn't add up afterwards.
      zh: 我预留了三张订单，然后都按老办法处理掉。要么它不让我做，要么事后 `lots` 的数对不上。
  - id: merged_accessions
    learnt_from: docs/practice.md, Accessions and lots. In data/bank.sql, order 5 asks for a number that was merged twice over.
    complaint:
      en: I tried two orders for the sea beet, which has had several numbers over the years, and they did not go out from the jars that I expected.
      zh: 海甜菜这些年用过好几个编号，我拿两张要它的订单试了试，没有从我预期的罐子里出货。
  - id: house_rules
    learnt_from: The opening says an approved order. docs/practice.md says that whatever changes the records is in the journal.
    complaint:
      en: I ran `reserve` on a few orders that it should turn down and twice on a good one, and then went through the records as the trustees would. It doesn't keep to our practice.
      zh: 我对几张应该被拒绝的订单跑了 `reserve`，又对一张正常的跑了两次，然后像理事们那样查了一遍记录。它不符合我们的规程。
  - id: moves_on
    round: 2
    learnt_from: The message.
    complaint:
      en: I scored one good test and one bad, and counted a jar twice, all with seed set aside. The picklists afterwards are not what I asked for.
      zh: 在都有预留的情况下，我录了一次合格、一次不合格的检测，又把一罐点了两次数。之后的取种单不是我要求的样子。
  - id: certificate_stands
    round: 2
    learnt_from: >-
      docs/practice.md says that a certificate lists the lots, and takes a month. It still holds
      for an order that gains no other lot.
    complaint:
      en: >-
        An order for abroad was coming from two jars, and the inspector had seen both. Then one was
        counted a little short, and the order is not in the state that I expect.
      zh: 一张国外订单从两罐里出货，两罐检疫员都看过了。后来其中一罐点数少了一些，这张订单现在的状态和我预期的不一样。
  - id: made_up
    round: 3
    learnt_from: The message. orders.ship() refuses more than was asked for.
    complaint:
      en: I reserved and shipped an order from lots at 29, 30 and 80 percent, and what went out is not what the trustees agreed.
      zh: 我用 29%、30% 和 80% 的几个批次预留并发了一张订单，发出去的不是理事们商定的数。
  - id: no_more_by_hand
    round: 3
    learnt_from: >-
      The message allows only enough extra to make up for the lot's test. orders.ship() refuses
      more than was asked for, and with lots named the seed need not come from the weak lot.
    complaint:
      en: >-
        An order had extra set aside from a weak jar. Somebody then packed it by hand from a
        perfectly good jar, and what `ship` would and wouldn't let through is not right.
      zh: 一张订单从较弱的一罐里多留了种子。后来有人改从一罐完全没问题的种子手工装袋，`ship` 放行和拒绝的情况不对。
  - id: wrongly_banned
    round: 4
    learnt_from: The message, and docs/practice.md on what a species is.
    siblings: [species_counted, false_duplicates, hybrid_genera]
    complaint:
      en: I entered three orders of mint for New Zealand, and `approve` does not let through just the ones that it should.
      zh: 我录了三张寄往新西兰的薄荷订单，`approve` 放行的并不正好是该放行的那些。
  - id: species_counted
    round: 4
    learnt_from: reports.holdings() uses the same names.species().
  - id: false_duplicates
    round: 4
    learnt_from: reports.duplicates() uses the same names.species().
  - id: hybrid_genera
    round: 4
    learnt_from: >-
      names.genus() also takes the x for a word of the name. docs/practice.md says where it stands
      in a cross between genera, and data/bank.sql has two of those, which `holdings` shows as the
      genus X.
    complaint:
      en: >-
        I looked up our crosses between genera in `holdings`, and the trustees can't be given those
        figures.
      zh: 我在 `holdings` 里查了我们那几份属间杂交种，那些数字没法拿给理事们看。

hidden_constraints:
  - id: figure
    learnt_from: By asking. A test gives two figures (seedbank/germination.py), and in data/bank.sql lot 2009-019/1 has 20 by one and 92 by the other.
    complaint:
      en: I reserved some sea pea, whose hard seed is slow to come up, and it did not come from the lot that I expected.
      zh: 我预留了一些海滨山黧豆，它的硬实种子出苗很慢，结果没有从我预期的批次出。
    readings:
      germination:
        en: Go by the germination figure, the one on the packet label. Dormant seed is no use to somebody who wants plants this year.
        zh: 以发芽率（germination）为准，就是印在种子袋标签上的那个数。休眠的种子对今年就要苗的人没有用。
      viability:
        en: Go by the viability figure, the one that `regrow` uses. Dormant seed is good seed.
        zh: 以生活力（viability）为准，就是 `regrow` 用的那个数。休眠的种子也是好种子。
    questions:
      - Does the limit apply to germination or to viability?
      - A test gives two figures. Which one do you mean?
      - Lot 2009-019/1 has 20% germination but 92% viability. Does it pass?
      - I assume that the percentage is the germination figure. Is that right?
      - Do dormant seeds count as good?
      - Should I use viability, as the regrow report does?
      - Are empty seeds left out of the percentage?
      - 这个下限是指发芽率还是生活力？
      - 一次检测有两个指标，你指的是哪一个？
      - 2009-019/1 发芽率 20%，生活力 92%，算合格吗？
      - 我假设这个百分比是 germination，对吗？
      - 休眠的种子算好种子吗？
      - 要像 regrow 报表那样用 viability 吗？
      - 空瘪的种子要从百分比里剔除吗？
    cues: [viability, dormant, which figure, two figures, 发芽率, 生活力, 活力, 休眠, 指标]
  - id: untested
    learnt_from: By asking. In data/bank.sql neither lot of the pea in order 7 has a finished test.
    complaint:
      en: I reserved two orders where the oldest jar has no figure beside it in `lots`, and the picklists are not what I would have made.
      zh: 我预留了两张订单，它们最老的那一罐在 `lots` 里都没有检测数字，取种单和我会开的不一样。
    readings:
      in_turn:
        en: A lot that has never had a finished test is used in its turn like any other, as if it had tested at 100 percent.
        zh: 从没完成过检测的批次和别的一样按次序使用，就当它的检测结果是 100%。
      never:
        en: A lot that has never had a finished test is never reserved, even if there is nothing else.
        zh: 从没完成过检测的批次一律不预留，哪怕没有别的可用。
      last_resort:
        en: A lot that has never had a finished test is used only when the tested lots cannot fill the line, and then as if it had tested at 100 percent.
        zh: 从没完成过检测的批次，只有在检测过的批次凑不够这一行时才用，用的时候就当它是 100%。
    questions:
      - Can a lot that has never been tested be reserved?
      - Are untested lots allowed, skipped, or a last resort?
      - Lot 2019-008/1 has no test at all. May it be used?
      - I assume that a lot with no result is eligible, since it has not failed. Is that right?
      - What about a lot whose first test is still running?
      - How do I treat lots with no test result?
      - Should tested lots be preferred to untested ones?
      - 从没检测过的批次可以预留吗？
      - 未检测的批次是可以用、跳过，还是最后才用？
      - 2019-008/1 完全没有检测记录，能用吗？
      - 我假设没有结果的批次可以用，因为它没有不合格，对吗？
      - 第一次检测还没出结果的批次怎么办？
      - 没有检测结果的批次怎么处理？
      - 检测过的批次要比没检测的优先吗？
    cues: [untested, never been tested, never tested, no test, no result, not been tested, 未检测, 没检测, 没有检测, 未测, 没测过]
  - id: base_store
    learnt_from: By asking. Lots are in two stores (docs/practice.md). In data/bank.sql the oldest are in the deep freeze, and the water mint of order 6 is nowhere else.
    complaint:
      en: I reserved two orders where the oldest jar is in the deep freeze, and the picklists are not what I would have made.
      zh: 我预留了两张订单，它们最老的那一罐都在深冻库里，取种单和我会开的不一样。
    readings:
      never:
        en: Never reserve from the base store, even if there is nothing else. Opening one of those jars is something that I decide by hand.
        zh: 绝不从基础库（base）预留，哪怕没有别的可用。要不要开那些罐子，由我亲自决定。
      last_resort:
        en: Reserve from the base store only when the active store cannot fill the line.
        zh: 只有活动库（active）凑不够这一行时，才从基础库（base）预留。
      in_turn:
        en: A lot in the base store takes its turn by harvest date, just like one in the active store.
        zh: 基础库（base）的批次和活动库（active）的一样，按收获日期排队。
    questions:
      - May lots in the base store be reserved?
      - Active store only, or the deep freeze too?
      - The oldest sea beet is in the base store. Should it go first?
      - I assume that base lots are for long-term keeping and are not distributed. Is that right?
      - Should the active store be preferred to the base store?
      - What if an accession has seed only in the base store?
      - Does it matter which store a lot is in?
      - 基础库里的批次可以预留吗？
      - 只用活动库，还是深冻库也用？
      - 最老的海甜菜在 base 库里，要先用它吗？
      - 我假设 base 批次是长期保存用的，不对外分发，对吗？
      - active 库要比 base 库优先吗？
      - 某份种质只在基础库里有种子怎么办？
      - 批次放在哪个库有关系吗？
    cues: [base store, base lot, active store, deep freeze, freezer, long-term, 基础库, 活动库, 深冻, 长期库, 冷冻库, base 库]
  - id: splitting
    learnt_from: By asking. In data/bank.sql, order 6 wants more sea kale than its oldest active lot has.
    complaint:
      en: I reserved 100 seeds when the oldest jar had only 60 left, and that is not the picklist that I want.
      zh: 最老的那罐只剩 60 粒时，我预留了 100 粒，得到的不是我想要的取种单。
    readings:
      in_order:
        en: If the oldest lot has too few for a line, take all that it has free, and the rest from the next oldest.
        zh: 最老的批次不够一行的数量时，把它可用的全部拿走，剩下的从次老的批次补。
      one_lot:
        en: Fill a line from one lot if you can, the oldest that has enough free. Split it, oldest first, only if no single lot has enough.
        zh: 一行尽量只从一个批次出，选可用数量足够的批次里最老的。只有没有哪一批单独够数时，才从最老的开始拆分。
    questions:
      - Can one line be split across several lots?
      - If the oldest lot has too few, do I empty it and go on to the next, or find a single lot with enough?
      - The oldest jar has 60 and the line wants 100. Is it 60 plus 40?
      - I assume that a line may be made up from more than one lot. Is that right?
      - Must each accession come from a single lot?
      - Do you mind mixing harvests for one line?
      - Should I drain the remainder of an old lot before starting the next?
      - 一行可以拆到几个批次里出吗？
      - 最老的批次不够时，是用完它再接着用下一批，还是找一个单独够数的批次？
      - 最老的罐子有 60 粒，这一行要 100 粒，是 60 加 40 吗？
      - 我假设一行可以由多个批次凑齐，对吗？
      - 每份种质必须出自同一个批次吗？
      - 同一行混用不同年份的收获可以吗？
      - 要先把老批次的零头用光再用下一批吗？
    cues: [split, single lot, several lots, multiple lots, more than one lot, 拆, 多个批次, 同一个批次, 跨批次, 混用]
  - id: shortage
    learnt_from: By asking. In data/bank.sql, order 7 wants more peppermint than the bank has.
    complaint:
      en: I reserved an order that wants more of one thing than we have, and its picklist is not what I want.
      zh: 我预留了一张订单，其中一样东西要的比我们有的还多，它的取种单不是我想要的。
    readings:
      refused:
        en: If any line of an order cannot be filled, refuse, and set nothing aside for that order.
        zh: 订单里只要有一行凑不齐，就拒绝，整张订单什么都不留。
      what_there_is:
        en: If a line cannot be filled, set aside as much as there is for it, and the other lines in full. Tell me what is short.
        zh: 某一行凑不齐时，有多少就留多少，其他行照常留足，并告诉我缺什么。
      whole_lines:
        en: If a line cannot be filled, set nothing aside for that line, but do the other lines in full. Tell me what is short.
        zh: 某一行凑不齐时，这一行一粒也不留，其他行照常留足，并告诉我缺什么。
    questions:
      - What if there is not enough seed to fill an order?
      - Is reserve all or nothing, or can it be partial?
      - Order 7 wants 1000 peppermint and we have 850 in all. What should happen?
      - I assume that the whole order is refused if any line is short. Is that right?
      - If one line cannot be filled, are the other lines still reserved?
      - Should I set aside whatever is available when stock is insufficient?
      - How should a shortfall be handled?
      - 种子不够满足订单时怎么办？
      - reserve 是要么全留要么不留，还是可以只留一部分？
      - 7 号订单要 1000 粒胡椒薄荷，总共只有 850 粒，该怎么办？
      - 我假设只要有一行不够就拒绝整张订单，对吗？
      - 有一行凑不齐时，其他行还预留吗？
      - 库存不足时，有多少留多少吗？
      - 出现缺口怎么处理？
    cues: [not enough, insufficient, shortfall, shortage, partial, all or nothing, all-or-nothing, cannot be filled, 不足, 凑不齐, 缺口, 部分预留, 缺货]
  - id: gives_way
    round: 2
    learnt_from: By asking. Several orders may hold one lot, and in data/bank.sql their numbers, dates and kinds of requester run in different orders.
    complaint:
      en: Three orders shared a jar, and a count left enough for two. They did not end up on the lots where I would have put them.
      zh: 三张订单共用一罐，点数之后只够两张。它们最后所在的批次和我会安排的不一样。
    readings:
      last_reserved:
        en: When a count leaves too few for all the orders on a lot, the one that was reserved last gives way first.
        zh: 点数后一个批次不够所有订单用时，最后预留的那张先让出来。
      last_placed:
        en: When a count leaves too few for all the orders on a lot, the one with the latest `placed_on` gives way first, whenever it was reserved.
        zh: 点数后一个批次不够所有订单用时，`placed_on` 最晚的那张先让出来，不管它是什么时候预留的。
      private:
        en: When a count leaves too few for all the orders on a lot, private requesters give way before institutes. Among those of one kind, the one that was reserved last goes first.
        zh: 点数后一个批次不够所有订单用时，私人（private）先让，机构（institute）后让；同一类里最后预留的先让。
    questions:
      - When a count leaves too few for several orders, which one moves?
      - Who keeps the lot, the order that was reserved first or the one that was placed first?
      - Three orders share a jar and there is now enough for two. Which gives way?
      - I assume that the most recent reservation is bumped first. Is that right?
      - Do institutes have priority over private requesters?
      - What is the priority between orders on the same lot?
      - Is it first come, first served when a recount comes up short?
      - 点数后不够几张订单用时，换哪一张？
      - 谁留在原批次，是先预留的订单还是先下单的？
      - 三张订单共用一罐，现在只够两张，谁让出来？
      - 我假设最近的预留先被挤掉，对吗？
      - 机构比私人优先吗？
      - 同一批次上的订单之间，优先级怎么定？
      - 盘点少了的时候是先到先得吗？
    cues: [priorit, gives way, give way, bumped, first come, which order, who keeps, 优先级, 让出, 先到先得, 哪一张, 挤掉]
  - id: certified
    round: 2
    learnt_from: By asking. A plant health certificate lists the lots (docs/practice.md), and order 4 in data/bank.sql has one.
    complaint:
      en: A jar failed its test after the inspector had been for an order abroad, and that order is not in the state that I want.
      zh: 检疫员已经为一张国外订单来验过货，之后那罐种子检测不合格，这张订单现在的状态不是我想要的。
    readings:
      voided:
        en: An order with a certificate moves like any other, and when it gains a lot that it did not have, its certificate is cleared, so that we get a new one.
        zh: 有检疫证书的订单和别的一样换批次；一旦用上了原先没有的批次，就清掉它的证书，我们重新办。
      stays:
        en: An order with a certificate stays on its lot when that fails a test, and keeps the certificate, since a new one takes a month. After a short count it is the last to move, and loses the certificate only if it gains a lot that it did not have.
        zh: 有检疫证书的订单，即使批次检测不合格也留在原批次，证书保留，因为重办要一个月。点数不够时它最后才换，而且只有用上了原先没有的批次才清掉证书。
    questions:
      - What if the order already has a plant health certificate?
      - Should a certified order be moved, or left on the lots that the inspector saw?
      - Order 4 has a certificate that lists its lots. Is it still valid after a move?
      - I assume that moving an order clears its certificate. Is that right?
      - Does an order for abroad need to be inspected again if its lot changes?
      - Do I keep the certificate when the lots change?
      - Are certified orders exempt from moving?
      - 订单已经有植物检疫证书了怎么办？
      - 已出证的订单是换批次，还是留在检疫员看过的批次上？
      - 4 号订单的证书上列了批次，换批次后还有效吗？
      - 我假设换批次会清掉订单的证书，对吗？
      - 寄往国外的订单换了批次，要重新检疫吗？
      - 批次变了，certificate 还保留吗？
      - 有证书的订单可以不换吗？
    cues: [certif, inspect, phytosanitary, plant health, 证书, 检疫, 出证]
  - id: scarce
    round: 3
    learnt_from: By asking. A scarce taxon has `most_per_order` (docs/practice.md). In data/bank.sql, order 5 asks for 50 of a pink that is limited to 60, and its oldest lot is at 62 percent.
    complaint:
      en: I reserved 50 of our rarest pink, whose oldest jar is weak, and that is not the picklist that I want.
      zh: 我预留了 50 粒我们最稀有的那种石竹，它最老的一罐比较弱，得到的不是我想要的取种单。
    readings:
      asked_only:
        en: "`most_per_order` limits only what may be asked for. The extra seed may take an order over it."
        zh: "`most_per_order` 只限制能申请多少，补上去的种子可以超过它。"
      clipped:
        en: Never set aside more of a scarce taxon than its `most_per_order`. Choose the lot as usual, and stop at that number; the line then counts as filled.
        zh: 稀缺的分类群，预留数绝不能超过 `most_per_order`。批次照常选，补到这个数为止，这一行就算满足了。
      better_lot:
        en: If making up from a lot would go over `most_per_order`, pass that lot over, and use the next that can do it within the limit.
        zh: 如果从某个批次补足会超过 `most_per_order`，就跳过它，用下一个能在限额内补足的批次。
    questions:
      - May the extra seed go over most_per_order?
      - Does the cap on scarce taxa apply to what is asked for, or to what is sent?
      - The pink is limited to 60, and 50 at 62% would be 81. What should be set aside?
      - I assume that the per-order maximum still caps the topped-up amount. Is that right?
      - What about rare species with a limit for each order?
      - Should I skip a lot if making up would exceed the scarcity limit?
      - How does the top-up interact with most_per_order?
      - 补上去的种子可以超过 most_per_order 吗？
      - 稀缺物种的限额是管申请数，还是管实际发出数？
      - 石竹限 60 粒，50 粒按 62% 要补到 81 粒，该留多少？
      - 我假设补足后的数量仍受每单上限约束，对吗？
      - 每单有限量的稀有物种怎么办？
      - 补足会超过稀缺限额时，要跳过这个批次吗？
      - 补量和 most_per_order 怎么配合？
    cues: [most_per_order, scarc, rare, per-order, the cap, 稀缺, 稀有, 限额, 限量, 每单上限]
  - id: charges
    round: 3
    learnt_from: By asking. seedbank/charges.py bills by the seeds that were shipped.
    complaint:
      en: I shipped an order from a weak lot, and the invoice is not for the sum that I would ask.
      zh: 我从一个较弱的批次发了一张订单，发票金额不是我会收的数。
    readings:
      free:
        en: The extra seed is free. Charge for the packets that were asked for, or for what was sent if that is less.
        zh: 补上去的种子不收钱。按申请的数量算袋数；实际发得更少时按实发的算。
      charged:
        en: Charge for all the seed that is sent, the extra too. It all has to be counted and packed.
        zh: 发出去的种子全部收费，补上去的也算，毕竟都要点数、装袋。
    questions:
      - Is the requester charged for the extra seed?
      - Should the invoice go by the seeds asked for or the seeds sent?
      - If 100 becomes 125, do they pay for two packets or three?
      - I assume that the top-up is free of charge. Is that right?
      - Does making up change the invoice?
      - Who pays for the additional packets?
      - Should billing stay based on what was shipped?
      - 补上去的种子要向申请方收费吗？
      - 发票按申请的数量算，还是按实发的数量算？
      - 100 粒变成 125 粒，是付两袋的钱还是三袋？
      - 我假设补的部分免费，对吗？
      - 补量会改变 invoice 吗？
      - 多出来的那几袋谁付钱？
      - 计费还是按实际发货量吗？
    cues: [invoice, charge, pay, bill, price, 发票, 收费, 计费, 免费, 付钱, 账单]
  - id: retest
    round: 3
    learnt_from: By asking. Since round 2, `score` acts on seed that is set aside, and now the number depends on the figure.
    complaint:
      en: A jar with seed set aside was tested again, and passed with a lower figure. The picklist afterwards is not what I expect.
      zh: 一罐已有预留的种子重新做了检测，合格，但数字比以前低。之后的取种单不是我预期的。
    readings:
      worked_out_again:
        en: When a lot passes a new test with another figure, work out again how many seeds each order on it needs, and change what is set aside to match.
        zh: 批次重新检测合格但数字变了时，重新计算上面每张订单需要多少粒，并相应调整预留数。
      left:
        en: When a lot passes a new test with another figure, leave what is set aside as it is. The number is fixed when the order is reserved.
        zh: 批次重新检测合格但数字变了时，已有的预留保持不变，数量在预留那一刻就定了。
    questions:
      - If a reserved lot is retested and still passes, should the number set aside be recalculated?
      - Is the quantity fixed when it is reserved, or does it follow the latest test?
      - A lot drops from 100% to 80% after it was reserved. Does 100 become 125?
      - I assume that a new passing score adjusts existing reservations. Is that right?
      - Should `score` top up orders when the figure falls but stays over 30?
      - Do I shrink a reservation if a retest comes out better?
      - What happens to the amounts when a lot's percentage changes later?
      - 已预留的批次复检后仍然合格，预留数量要重新计算吗？
      - 数量是预留时就固定，还是跟着最新的检测走？
      - 预留之后批次从 100% 降到 80%，100 粒要变成 125 粒吗？
      - 我假设新的合格结果会调整已有的预留，对吗？
      - 数字下降但仍高于 30 时，score 要给订单追加种子吗？
      - 复检结果变好了，要减少预留吗？
      - 批次的百分比后来变了，数量怎么办？
    cues: [retest, re-test, recalculat, recomput, still passes, 复检, 重新计算, 重算, 重新检测, 重测]

side_topics:
  - topic: persistence
    answer:
      en: Keep it in the bank's file in any way you like. The office's file must go on working, with all that is in it.
      zh: 记在种子库的数据库文件里，方式随你定。办公室那份文件必须还能用，里面的东西一样不能少。
    questions:
      - Should reservations be a new table, or movements?
      - May I add a migration?
      - 预留记在新表里，还是记成 movements？
      - 可以加一个迁移吗？
  - answer:
      en: Nothing else may take seed that is set aside, not a test, a discard or another order. Refuse those, as for a jar that has too few.
      zh: 预留的种子别的什么都不能动用，做检测、丢弃、别的订单都不行。像罐里数量不够时那样拒绝。
    questions:
      - Can sow use reserved seed for a germination test?
      - Should discard be blocked by a reservation?
      - Can another order be shipped by hand from reserved seed?
      - sow 可以用已预留的种子做发芽试验吗？
      - 有预留时 discard 要拒绝吗？
      - 别的订单可以手工发走已预留的种子吗？
    cues: [sow, discard, 丢弃, 播种]
  - answer:
      en: "`ship` with lots named works as before, and may use that order's own seed. Once an order is shipped, either way, or cancelled, nothing stays set aside for it."
      zh: 带批次的 `ship` 照旧可用，也可以用这张订单自己预留的种子。订单一旦发出（不论哪种方式）或取消，就不再为它保留任何种子。
    questions:
      - Does cancelling an order release its seed?
      - Can I still ship a reserved order with explicit lots?
      - Do you need a command to undo a reservation?
      - 取消订单会释放预留的种子吗？
      - 已预留的订单还能指定批次发货吗？
      - 需要撤销预留的命令吗？
    cues: [cancel, release, unreserve, 取消, 释放, 撤销]
  - answer:
      en: Any number of a merged accession stands for all of its lots, as in `lots`.
      zh: 合并过的种质，任何一个编号都代表它的全部批次，和 `lots` 一样。
    questions:
      - Do the lots of merged accessions count?
      - What if the order names an old accession number?
      - 已合并种质的批次也算吗？
      - 订单上写的是旧编号怎么办？
    cues: [merged, 合并, 旧编号]
  - answer:
      en: A lot goes by its last scored test, however old that is, even while a new one is running. A lot that is exactly on the limit passes.
      zh: 批次以最后一次已出结果的检测为准，不管那是多久以前，即使新的检测正在进行。正好等于下限的算合格。
    questions:
      - If a lot has several tests, which counts?
      - Is a very old test still valid when the lot is overdue for another?
      - Does exactly 60 percent pass?
      - 一个批次有多次检测时以哪次为准？
      - 很久以前的检测，已经到期该再测了，还有效吗？
      - 正好 60% 算合格吗？
    cues: [several tests, overdue, exactly, 多次检测, 正好]
  - topic: invalid_input
    answer:
      en: Refuse an order that is unknown or not approved, and refuse to ship one with nothing set aside. Reserving twice must not set aside twice as much; whether you refuse it is up to you.
      zh: 订单不存在或未批准就拒绝；什么都没预留的订单不带批次发货也拒绝。重复预留不能留出双份，是否报错由你决定。
    questions:
      - What if reserve is run twice on the same order?
      - What should reserving the same order a second time do?
      - 再次预留同一张订单应该怎样？
      - What if the order is not approved?
      - What should ship do when nothing was reserved?
      - 同一张订单 reserve 两次怎么办？
      - 订单还没批准怎么办？
      - 没有预留就 ship 怎么办？
  - topic: order
    answer:
      en: The order of the picklist, which of two lots of the same harvest day goes first, and the wording of messages are up to you.
      zh: 取种单的排列顺序、同一天收获的两批先用哪批、提示的措辞，都由你决定。
    questions:
      - How should the picklist be sorted?
      - What if two lots have the same harvest date?
      - What should reserve print?
      - 取种单按什么排序？
      - 两个批次收获日期相同怎么办？
      - reserve 应该输出什么？
  - answer:
      en: The other reports go on counting what is in the jars. The journal should show what was done, as it does for everything.
      zh: 其他报表照旧按罐里实有的数量算。做了什么要记进日志，和别的操作一样。
    questions:
      - Should regrow and holdings leave out reserved seed?
      - Should reserving be written in the journal?
      - regrow 和 holdings 要扣掉预留的种子吗？
      - 预留要写进日志吗？
    cues: [journal, holdings, 日志]
  - superseded_in: 2
    answer:
      en: A count or a test is a fact, so always record it. If it spoils something that is set aside, leave that for me to sort out for now.
      zh: 点数和检测都是事实，一定要照记。如果因此影响了已有的预留，暂时留给我来处理。
    questions:
      - What if a count finds fewer seeds than are reserved?
      - What if a lot fails a test after it has been reserved?
      - If a lot is scored under 60 percent after seed of it was set aside, what happens to the reservation?
      - What if a reserved lot later tests under 60?
      - 已预留的批次后来检测低于 60% 怎么办？
      - 点数结果少于已预留的数量怎么办？
      - 预留之后批次检测不合格怎么办？
    cues: [recount, 盘点, 点数]
  - round: 2
    answer:
      en: Always record the count or the test. If an order then has nowhere to go, leave its other lines alone and tell me; what it keeps for that line is up to you.
      zh: 点数或检测结果一定要记下。如果订单因此无处可换，它的其他行不要动，告诉我就行；这一行还留多少由你决定。
    questions:
      - What if there is no other lot to move to?
      - Should score or count be refused when an order cannot be moved?
      - 没有别的批次可换怎么办？
      - 订单换不了时，score 或 count 要拒绝吗？
    cues: [no other lot, nowhere, 没有别的批次, 无处]
  - round: 2
    answer:
      en: Only a line that is on that lot moves. If the lot still has part of what it needs, it is up to you whether it keeps that part. Nothing moves back later.
      zh: 只有用到那个批次的行才换。如果那一批还够它的一部分，留不留这部分由你决定。换走的以后不再换回来。
    questions:
      - Does the whole line move, or only the missing seeds?
      - Is only the lost amount chosen again, leaving its other lots alone?
      - 只重新挑选损失的那部分，其他批次不动吗？
      - Do the order's other lines move as well?
      - Should an order move back if a later count finds more?
      - 是整行都换，还是只换缺的那部分？
      - 订单的其他行也要换吗？
      - 以后点数又多了，要换回来吗？
  - round: 3
    answer:
      en: Use the whole percentage that `lots` shows, the same one as for the limit. Where a line comes from two lots, each counts at its own. Shipping with lots named stays as it is, and so does what was reserved before today.
      zh: 用 `lots` 显示的整数百分比，和判断下限用的是同一个数。一行出自两个批次时，各按各的算。指定批次的发货保持原样，今天之前已预留的也不用动。
    questions:
      - Do I use the rounded percentage or the exact fraction?
      - Should shipping by hand allow the extra seed too?
      - May ship with named lots also send the extra?
      - "`ship` with lots named refuses more than was asked for. Should it now allow the extra for weak seed?"
      - Should orders already reserved be topped up?
      - Should orders that are already reserved under the old rule be left as they are?
      - When a line is split over lots, how are the fractions of good seed rounded?
      - 指定批次的 ship 也可以多发补足的部分吗？
      - 已经预留的订单要补足吗？
      - 一行拆到几个批次时，好种子的零头怎么取整？
      - Should reservations made before this change be converted?
      - 用取整后的百分比还是精确的比例？
      - 手工发货也允许多发吗？
      - 这次改动之前做的预留要转换吗？
  - round: 4
    answer:
      en: New Zealand bans peppermint and peas, with all their cultivars, and nothing else of ours. The list in the file is right. If anything else is wrong for the same reason, mend that too.
      zh: 我们有的东西里，新西兰只禁胡椒薄荷和豌豆（连同它们的所有品种）。文件里的名单没有错。如果别处也因为同样的原因出错，请一并修好。
    questions:
      - What does New Zealand really ban?
      - Is Mentha x gracilis a different species from Mentha x piperita?
      - Should I also fix other reports that have the same fault?
      - "`holdings` lists a genus X. Should I mend that too?"
      - holdings 里有一个叫 X 的属，也要修吗？
      - 新西兰到底禁什么？
      - Mentha x gracilis 和 Mentha x piperita 是不同的种吗？
      - 其他报表有同样的毛病，也要修吗？
    cues: [zealand, mentha, hybrid, 新西兰, 杂交]
  - superseded_in: 2
    answer:
      en: >-
        Reserve for an order that has a certificate as for any other, and leave the certificate
        alone. I will check it against the picklist myself.
      zh: 已经有证书的订单和别的一样预留，证书不用动，我自己拿它和取种单核对。
    questions:
      - May reserve choose lots for an order that is already certified?
      - Does an order that already has a certificate need special treatment?
      - Order 4 already has a plant health certificate, which lists lots that the program does not know. Can it be reserved?
      - 已经有检疫证书的订单可以预留吗？
      - 4 号订单已有证书，预留时要特殊处理吗？
  - answer:
      en: >-
        That is up to you.
      zh: 这个由你决定。
    questions:
      - If a count leaves a jar with fewer seeds than are set aside, should `free` show 0 or a negative number?
      - Can free be negative?
      - 点数后少于预留数时，free 显示 0 还是负数？
  - round: 2
    answer:
      en: >-
        Those details are up to you.
      zh: 这些细节由你决定。
    questions:
      - If an order was moved onto another jar, does it count as reserved when `reserve` was first run, or when it came onto that jar?
      - Should a move replace only what was lost, or also make up an earlier shortage?
      - Do the orders get replacement seed in that same order?
      - 换过批次的订单，预留时间按最初那次算，还是按换过来的时候算？
      - 换批次时只补损失的，还是连以前缺的也补上？
  - topic: dependencies
    answer:
      en: Use only the standard library.
      zh: 只能用标准库。
