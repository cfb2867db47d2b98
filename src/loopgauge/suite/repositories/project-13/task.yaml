task_id: project-13
kind: contradictory
difficulty: hard
tags: [repository, project, application, conflict, project-smoke]
description:
  en: |-
    I run the desk at our tool library, and every summer the same few tools are always out. Our waiting list is a clipboard, and it causes rows. Please put it into toolshed.

    `reserve CARD KIND` puts a member on the list for a kind of tool, first come, first served, and `unreserve CARD KIND` takes them off. `queue KIND` prints the cards of those still waiting, one to a line, with the next in line at the top.

    As soon as a tool of that kind is free, it is put aside for the next in line, and is collected with `lend` as usual. It mustn't go to somebody who just walks in. They have a week: put aside on a Wednesday, it is theirs up to and including the next Wednesday. After that, the `morning` run passes it on. `aside` prints a line for each tool that is put aside, with its tag, the card and the last day, like `LD1 M06 2025-07-09`.

    And while anybody is waiting for a kind of tool, no loan of it may be renewed, whoever has it.
  zh: |-
    我在我们的工具图书馆管前台。每年夏天，总是那几样工具一直借在外面。现在排队全靠一块写字板，老是闹矛盾。请把排队功能做进 toolshed。

    `reserve CARD KIND` 把会员加入某一类工具的等候名单，先到先得；`unreserve CARD KIND` 把会员移出名单。`queue KIND` 列出仍在等候的会员卡号，每行一个，下一个轮到的排在最上面。

    这类工具一有空出来的，就马上留给下一位，来取时照常用 `lend` 办理，不能让临时上门的人借去。保留期是一周：周三留出来的，到下周三（含当天）都归他。过了期限，由 `morning` 任务转给下一位。`aside` 为每件留出的工具打印一行，依次是标签、卡号和最后一天，例如 `LD1 M06 2025-07-09`。

    另外，只要有人在等某一类工具，这类工具就一律不能续借，不管在谁手里。

rounds:
  - kind: change_of_mind
    message:
      en: >-
        The committee met last night, and first come, first served is out. The same keen people put
        their names down the moment they hand a tool back, and newcomers never get a look in. From
        now on, the next in line is whoever has borrowed that kind of tool the fewest times this
        year. Where that is level, it is whoever joined the list first. `queue` should show that
        order. Don't take a tool away from anybody for whom it is already put aside.
      zh: >-
        委员会昨晚开了会，先到先得不用了。总是那几个积极的人，一还工具就马上又排上队，新会员根本轮不到。从现在起，今年借这类工具次数最少的人排在最前面；次数一样的，谁先排队谁在前。`queue` 也要按这个顺序显示。已经留给某个人的工具，不要再收回来。
  - kind: bug
    message:
      en: >-
        Something else, and our treasurer is not happy about it. There was £25.50 in the cash tin
        for June, and it agrees with the receipt stubs, but `takings 2025-06` says `cash 23.50`. It
        is the same with the backup of 30 June. Can you put that right?
      zh: >-
        还有件别的事，我们的财务很不高兴。六月份钱箱里的现金是 25.50 英镑，和收据存根也对得上，可 `takings 2025-06` 显示的是 `cash 23.50`。用 6 月 30 日的备份查也是这样。能修一下吗？
    fault:
      places: {toolshed/views.sql: [5, 7]}
      cause:
        en: >-
          The entries view joins fines, charges and payments with UNION instead of UNION ALL, which
          removes duplicate rows, so two identical entries of one member on one day collapse into one.
        zh: entries 视图用 UNION 而不是 UNION ALL 合并罚款、收费和付款，UNION 会去重，同一会员同一天两条完全相同的记录被合并成了一条。
      rewordings:
        - UNION deduplicates, so the second of two equal payments on the same day is dropped from the view.
        - views.sql needs UNION ALL, because identical rows are legitimate and plain UNION keeps only one.
        - M06 paid the same amount twice on 14 June, and the entries view treats the rows as duplicates.
        - The view has set semantics, with no id to tell equal rows apart, so repeated payments and fees are merged.
        - Rows with the same card, day, description and amount are collapsed by the UNION in entries.
        - The union in the SQL view does an implicit DISTINCT, which discards one of two identical payments.
        - Both payments are in the table, but the view that takings sums removes duplicates.
        - Two equal late fees or payments count only once, since entries is built with UNION rather than UNION ALL.
        - UNION 会去掉重复行，同一天两笔金额相同的付款在视图里只剩一笔。
        - views.sql 里应该用 UNION ALL，完全相同的记录是合法的，不该被去重。
        - M06 在 6 月 14 日付了两笔一样的钱，entries 视图把它们当成重复行合并了。
        - 两笔付款都在表里，但视图隐含了 DISTINCT，卡号、日期、金额都相同的行只算一次。
      wrong_causes:
        - The month filter cuts off the last day, so payments at the end of the month are left out.
        - A cash payment was recorded under the card method.
        - Pounds are converted to pence with floating point, and rounding loses money.
        - Merging two cards leaves the old card's payments behind.
        - The payment was never committed, because its transaction was rolled back.
        - A migration lost a row when the backup was restored.
        - Late fees are subtracted from the takings because their sign is wrong.
        - 按月份筛选时边界写错，月底的付款被漏掉了。
        - 英镑换算成便士时用了浮点数，舍入丢了钱。
        - 合并会员卡时，旧卡的付款没有转过去。
        - 有一笔现金被记成了刷卡。

hidden_checks:
  - id: waiting_list
    learnt_from: The opening.
    complaint:
      en: >-
        I tried it on a new database, with one saw and three members waiting for it. Reserving,
        returning, collecting and unreserving don't go as I described, or `queue` and `aside` don't show it.
      zh: 我用一个新数据库试了一下：一把锯，三位会员排队。排队、归还、来取、取消排队没有按我说的那样进行，或者 `queue` 和 `aside` 显示得不对。
  - id: our_database
    learnt_from: docs/database.md says that a released step is never edited, as the desk's database has had it.
    complaint:
      en: On the desk's own database, I put M06 down for the ladder and carried on as usual, and it doesn't work properly.
      zh: 我在前台自己的数据库上给 M06 排了梯子，然后照常办业务，结果不能正常工作。
  - id: first_come
    superseded_in: 2
    learnt_from: The opening.
    complaint:
      en: I put M02, M06 and M10 down for a washer, and they are not served in the order that I asked for.
      zh: 我依次给 M02、M06、M10 排了 washer，可轮到他们的顺序不是我要求的那样。
  - id: passed_on
    learnt_from: The opening. A tool that its member gives up with `unreserve` is free too.
    complaint:
      en: >-
        Three members wanted the ladder. The first never came for it, and the second then rang to
        cancel. Along the way, it wasn't always put aside for the right one.
      zh: 有三位会员在等梯子。第一位一直没来取，第二位后来打电话取消了。这期间，梯子有时候没有留给该留的人。
  - id: no_renewal
    learnt_from: The opening.
    complaint:
      en: I tried some renewals while M06 was down for the ladder, and again after they had cancelled. They didn't all go as they should.
      zh: M06 排着梯子的时候我试了几次续借，他取消以后又试了一次，结果不全对。
  - id: other_ways_to_the_shelf
    learnt_from: >-
      The opening says "as soon as a tool is free". toolshed/cli.py has `return --damaged`, `mended`
      and `add-tool`, and the README says that `available` lists what can be lent now.
    complaint:
      en: >-
        Two members were waiting when the ladder came back broken. We fixed it and bought two more,
        and what toolshed said was put aside or on the shelf wasn't always right.
      zh: 两位会员在等的时候，梯子还回来是坏的。我们把它修好，又买了两架，可 toolshed 显示的留出情况或在架情况有时不对。
  - id: merged_cards
    learnt_from: docs/rules.md says that everything moves to the kept card, and that the old one is another name for it.
    complaint:
      en: The list for the ladder goes wrong for members who have had two cards.
      zh: 梯子的等候名单碰上办过两张卡的会员就不对了。
  - id: fewest_first
    round: 2
    learnt_from: The message.
    complaint:
      en: Five members went down for the ladder, of whom two had had it lately. Who is next, or who it is put aside for, isn't what the committee decided.
      zh: 有五位会员排了梯子，其中两位最近借过。下一个轮到谁，或者梯子留给了谁，和委员会定的不一样。
  - id: takings
    round: 3
    learnt_from: The message.
    siblings: [equal_payments, equal_fees]
    complaint:
      en: The treasurer has been through the receipts again, and `takings` still doesn't always agree with them.
      zh: 财务又核对了一遍收据，`takings` 还是有对不上的时候。
  - id: equal_payments
    round: 3
    learnt_from: The balances in toolshed/views.sql come from the same view as the takings.
  - id: equal_fees
    round: 3
    learnt_from: The same view holds late fees and charges. M06 had two equal fees on 14 June.

hidden_constraints:
  - id: grant
    found_by: conflict
    learnt_from: >-
      docs/rules.md, under Renewing, lets supported members renew however much a tool is wanted, as a
      condition of the council's grant. tests/test_lending.py tests the exception.
    complaint:
      en: M10 had the shredder and asked to renew it, more than once, while M05 was waiting. What happened isn't what I want.
      zh: M05 在排队的时候，借着 shredder 的 M10 不止一次要求续借。处理的结果不是我想要的。
    readings:
      grant_wins:
        en: >-
          I forgot about the grant, and we can't risk it. Supported members keep both of their
          renewals even when somebody is waiting. Nobody else does.
        zh: 我把资助的事忘了，这个险不能冒。即使有人在等，受资助（supported）会员也照样可以续借两次，其他人不行。
      one_renewal:
        en: >-
          The council has agreed to meet us halfway. While somebody is waiting, a supported member
          may renew a loan that has not been renewed yet, but may not have a second renewal.
        zh: 市政厅同意折中一下。有人在等的时候，受资助（supported）会员还没续借过的可以续借一次，但不能续借第二次。
      queue_wins:
        en: >-
          The council dropped that condition from this year's grant. While somebody is waiting,
          supported members cannot renew either. With nobody waiting, their exception stays.
        zh: 市政厅今年的资助已经取消了那个条件。有人在等的时候，受资助（supported）会员也不能续借；没人等的时候，他们的例外照旧。
    sides:
      - [wait, queue, reserv, whoever has, no loan, no renewal, block, ban, forbid, refus, your request,
         you ask, you want, you said, you say, new rule, exempt, overrid, on the list, in line, demand,
         等, 排队, 名单, 预约, 一律, 不管在谁, 禁止, 不能续借, 不许, 拒绝, 你的要求, 你要求, 你说, 新规, 豁免]
      - [supported, council, grant, always renew, always have both, both renewals, however much,
         资助, 市政, 议会, 政府, 拨款, 补助, 总是可以续借, 始终可以续借]
    questions:
      - You want no renewals while anybody is waiting, but docs/rules.md says that supported members can always renew. Which wins?
      - Blocking every renewal would break the condition of the council's grant.
      - Should supported members be exempt from the ban on renewing when there is a queue?
      - The rules promise both renewals however much the tool is wanted, while you said whoever has it.
      - M04 is on the supported plan and has PW2. Can they renew it if somebody has reserved a washer?
      - I assume that the grant still lets supported members renew despite the waiting list. Is that right?
      - Does the new rule override the exception for supported members, or not?
      - 你要求有人等就一律不能续借，可 docs/rules.md 规定受资助会员总是可以续借。以哪个为准？
      - 禁止所有续借会违反市政厅资助的条件。
      - 有人排队时，supported 会员要不要豁免，仍然可以续借？
      - 规章承诺受资助会员两次续借都有保障，你却说不管在谁手里都不行。
      - M04 是受资助会员，借着 PW2。有人预约了 washer，他还能续借吗？
      - 我假设按拨款条件，supported 会员不受等候名单限制，对吗？
      - 新规是否推翻了受资助会员的例外，还是保留例外？
    cues: [supported, council, grant, 资助, 市政, 拨款]
  - id: barred
    learnt_from: >-
      By asking. `bar` in toolshed/members.py can stop the next in line from borrowing. In the backup,
      M07 owes too much, and two memberships run out in August.
    complaint:
      en: >-
        M03, M05, M06 and M10 were down for the ladder, and M05 had been charged £10 since. It came
        back on 20 August, and what became of it and of the list isn't what I expect.
      zh: M03、M05、M06、M10 在排梯子，M05 后来被收了 10 英镑的费用。梯子 8 月 20 日还回来，它的去向和名单的变化不是我预期的。
    readings:
      skipped:
        en: >-
          If the next in line could not borrow when the tool comes free (membership run out, too
          much owed or no induction), skip them and put it aside for the first who can. Those who
          were skipped keep their places.
        zh: 工具空出来时，如果下一位当时没有借用资格（会籍过期、欠费太多或没做安全培训），就跳过他，留给第一个有资格的人。被跳过的人保留原来的位置。
      put_aside:
        en: >-
          Put the tool aside for the next in line even if they could not borrow that day (membership
          run out, too much owed or no induction). They have the week to sort it out, and `lend`
          refuses them until they do.
        zh: 即使下一位当时没有借用资格（会籍过期、欠费太多或没做安全培训），也照样把工具留给他。他有一周时间去解决，解决之前 `lend` 仍然拒绝。
      struck_off:
        en: >-
          Anybody who could not borrow when a tool comes free and it is their turn (membership run
          out, too much owed or no induction) is struck off that list. The tool is put aside for the
          first who can.
        zh: 工具空出来、轮到某人时，如果他没有借用资格（会籍过期、欠费太多或没做安全培训），就把他从这个名单里除名，工具留给第一个有资格的人。
    questions:
      - What if the next in line is barred from borrowing when the tool comes back?
      - Should a member whose membership has expired be skipped, or still get the tool put aside?
      - M07's household owes more than £5. If they reach the front, do we hold the tool for them?
      - I assume that ineligible members are passed over but keep their place. Is that right?
      - Does somebody in debt or with no induction lose their place when their turn comes?
      - Should I check members.bar before putting a tool aside?
      - What happens when the first person in the queue is not allowed to borrow?
      - 工具还回来时，排第一的人没有借用资格怎么办？
      - 会籍过期的会员是跳过，还是照样给他留工具？
      - M07 家欠费超过 5 英镑，轮到他时还给他保留吗？
      - 我假设不符合条件的会员先跳过，但保留位置，对吗？
      - 欠费或没做培训的人，轮到时会被除名吗？
      - 留工具之前要不要用 members.bar 检查资格？
      - 队首的会员被禁止借用时怎么处理？
    cues: [barred, members.bar, ineligib, eligib, lapsed, owes, debt, induction, expired membership, cannot borrow, can't borrow,
           资格, 欠费, 欠款, 会籍, 培训, 禁止借, 不符合条件]
  - id: last_day
    learnt_from: >-
      By asking. The backup has a closure from 4 to 17 August, and toolshed/lending.py has two
      conventions, moving a due day to the next opening and counting only open days for a fee.
    complaint:
      en: Tools came back on 30 July and 2 August for members who were waiting, and `aside` doesn't give the last days that I expect.
      zh: 7 月 30 日和 8 月 2 日各还回来一件有人在等的工具，`aside` 显示的最后一天不是我预期的。
    readings:
      next_open:
        en: >-
          Count seven days for collecting, and if the shed is shut on that day, the last day is the
          next one on which we open, as with a due date.
        zh: 取货期限按七天算；如果那天不开门，最后一天就顺延到下一个开放日，和到期日一样。
      two_openings:
        en: >-
          A week for collecting really means two chances to come. The last day is the second day on
          which the shed is open after the tool was put aside, so days when we are shut don't count.
        zh: 一周的取货期其实是指两次来取的机会。最后一天是工具留出之后的第二个开放日，不开门的日子不算。
      seven_days:
        en: The last day for collecting is seven days after the tool was put aside, even if the shed is shut on that day.
        zh: 取货的最后一天就是工具留出后的第七天，即使那天不开门也不顺延。
    questions:
      - What if the last day to collect falls on a day when the shed is closed?
      - Is the week seven calendar days, or does it roll forward to the next open day like a due date?
      - A tool is put aside on 2 August, just before the summer break. When does the hold end?
      - I assume that the collection deadline moves to the next opening day. Is that right?
      - Do closures extend the time for picking a tool up?
      - Should the hold period count only the days on which you are open?
      - The morning run may pass a tool on on a Thursday. Is the last day then a Thursday, when you are shut?
      - 取货的最后一天正好不开门怎么办？
      - 一周是七个自然日，还是像到期日那样顺延到下一个开放日？
      - 8 月 2 日留出的工具，紧接着就是暑期闭馆，保留到哪天？
      - 我假设保留期限遇到闭馆就顺延，对吗？
      - 闭馆期间会延长取货时间吗？
      - 保留期是不是只算开门的日子？
      - 周四转给下一位的话，截止日也是不开门的周四吗？
    cues: [closure, closed, shut, next_open, open day, opening day, summer break, calendar days,
           闭馆, 不开门, 开放日, 顺延, 关门, 自然日]
  - id: no_show
    learnt_from: By asking. The opening says what becomes of an uncollected tool, and not of its member.
    complaint:
      en: M06 never came for the ladder, and the morning run dealt with it. `queue ladder` afterwards isn't what I expect.
      zh: M06 一直没来取梯子，morning 任务处理过了。之后 `queue ladder` 的结果不是我预期的。
    readings:
      off_the_list:
        en: A member who does not collect in time is off the list, and must reserve again if they still want one.
        zh: 没按时来取的会员就从名单里去掉，还想借的话得重新排队。
      rejoins:
        en: >-
          A member who does not collect in time goes back on the list, as if they had joined it that
          morning, and the tool goes to somebody else. If nobody else wants it, they are off the list.
        zh: 没按时来取的会员重新回到名单里，就当是那天早上刚排的队，工具转给别人。如果没有别人要，他就从名单里去掉。
    questions:
      - What happens to a member who does not collect in time?
      - Is a no-show dropped from the list, or sent to the back of the queue?
      - M06 misses their week and the ladder is passed on. Are they still waiting afterwards?
      - I assume that an expired hold removes the member's reservation. Is that right?
      - Does somebody who never came for the tool keep a place?
      - Must they reserve again after missing the pickup?
      - When morning passes an uncollected tool on, is the first member requeued?
      - 没按时来取的会员怎么处理？
      - 逾期未取的人是移出名单，还是排到队尾？
      - M06 一周没来，梯子转给了别人，他还在名单里吗？
      - 我假设保留过期后，这位会员的预约就取消了，对吗？
      - 一直没来取的人还保留位置吗？
      - 错过取货以后需要重新排队吗？
      - morning 把没人取的工具转走时，原来那位会重新入队吗？
    cues: [no-show, no show, uncollected, not collect, n't collect, fails to collect, back of the, requeue, misses, missed,
           未取, 没来, 不来取, 队尾, 重新排队, 错过]
  - id: kit_tools
    learnt_from: >-
      By asking. In the backup, the steamer ST2 belongs to the decorating kit, which docs/rules.md
      lends only when all of its tools are in.
    complaint:
      en: M06 was waiting for a steamer when ST2 and PT1 came back, and then M10 came in to decorate a room. It didn't go as I want.
      zh: M06 在等 steamer 的时候，ST2 和 PT1 还回来了，接着 M10 来借装修房间的工具。结果不是我想要的。
    readings:
      like_any_other:
        en: >-
          A tool that belongs to a kit is put aside like any other of its kind, and the kit cannot go
          to anybody else in the meantime.
        zh: 属于套装（kit）的工具和同类的其他工具一样可以留出来，这期间这个套装不能借给别人。
      left_in_kit:
        en: >-
          Never break up a kit for the list. A tool that belongs to a kit is not put aside, and can
          be lent as it is today, even while somebody waits for its kind.
        zh: 不要为了排队拆散套装（kit）。属于套装的工具不留出，即使有人在等这类工具，也照现在的样子外借。
    questions:
      - Can a tool that is part of a kit be put aside for the waiting list?
      - Should a hold break up a kit, or are kit tools left out?
      - ST2 is in the decorating kit. Does it go to somebody who is waiting for a steamer?
      - I assume that a kit cannot be lent while one of its tools is held for somebody. Is that right?
      - How do kits interact with reservations?
      - May a walk-in borrow the whole kit when there is a queue for one of its tools?
      - When a kit comes back, do its pieces serve the queues for their kinds?
      - 套装里的工具可以留给排队的人吗？
      - 保留会拆散套装，还是套装里的工具不参与？
      - ST2 属于 decorating 套装，要留给等 steamer 的人吗？
      - 我假设 kit 里有一件被留出时，整套就不能借，对吗？
      - 套装和预约之间是什么关系？
      - 套装里某件工具有人排队，别人还能整套借走吗？
      - 工具包还回来以后，里面的工具要分给各自的队列吗？
    cues: [kit, decorating, st2, 套装, 整套, 工具包, 套件]
  - id: collector
    learnt_from: >-
      By asking. docs/rules.md says that members of a household often fetch tools for each other, and
      are treated as one only in some things. M01 and M02 share an address in the backup.
    complaint:
      en: The ladder was put aside for M02, and M01 came to the desk for it. What toolshed did isn't what I want.
      zh: 梯子是留给 M02 的，来前台取的是 M01。toolshed 的处理不是我想要的。
    readings:
      only_them:
        en: Only the member for whom a tool is put aside may collect it, and not somebody else from their household.
        zh: 工具留给谁就只能由谁来取，同一住户的其他会员也不行。
      household:
        en: >-
          Any member of the same household may collect a tool that is put aside, on their own card.
          That counts as collected, and the one who reserved it is off the list.
        zh: 同一住户的任何会员都可以用自己的卡来取留出的工具。这就算取过了，原来排队的人从名单里去掉。
    questions:
      - Can somebody else in the same household collect a tool that is put aside?
      - Is a hold for that one card only, or for anybody at the address?
      - M01 and M02 live together. May M01 pick up what is held for M02?
      - I assume that only the member who reserved can borrow the held tool, not a housemate. Is that right?
      - Should lend accept a family member's card for a reserved tool?
      - Who exactly is allowed to collect it?
      - Does a household member count as a walk-in when they come to collect?
      - 同一住户的其他人可以来取留出的工具吗？
      - 保留只针对那一张卡，还是同一地址的人都行？
      - M01 和 M02 住在一起，M01 能取留给 M02 的工具吗？
      - 我假设只有预约的本人能借走，家人不能代取，对吗？
      - 用家庭成员的卡来借被保留的工具，lend 要接受吗？
      - 到底谁可以来取？
      - 同住的会员来代领，算临时上门的人吗？
    cues: [housemate, same household, same address, on behalf, family member, 代取, 代领, 同住, 家人, 本人]
  - id: this_year
    round: 2
    learnt_from: By asking. `year_began` in toolshed/reports.py starts the year on 1 April, and memberships run for twelve months.
    complaint:
      en: Four members are waiting for the ladder, who last had it in May, in March, last autumn and before that. They aren't in the order that I expect.
      zh: 有四位会员在等梯子，上一次借分别是在五月、三月、去年秋天和更早以前。他们的顺序不是我预期的。
    readings:
      from_april:
        en: This year means the library's year, as in the report. Count loans that went out since the latest 1 April.
        zh: “今年”指图书馆的年度，和报告里一样：算最近一个 4 月 1 日以来借出的。
      from_january:
        en: This year means the calendar year. Count loans that went out since 1 January.
        zh: “今年”指自然年：算 1 月 1 日以来借出的。
      rolling:
        en: This year means the last twelve months. Count loans that went out in the past 365 days.
        zh: “今年”指最近十二个月：算过去 365 天里借出的。
    questions:
      - What does this year mean?
      - Is it the calendar year, or the library's year from 1 April?
      - Does a loan from February count in July?
      - I assume that the year starts on 1 April, as in reports.year_began. Is that right?
      - Should I use a rolling twelve months?
      - From what date do I count the loans?
      - When do the counts reset?
      - “今年”具体指什么时间范围？
      - 是自然年，还是从 4 月 1 日开始的图书馆年度？
      - 二月份借的，到七月还算吗？
      - 我假设年度和 reports.year_began 一样从 4 月 1 日算起，对吗？
      - 要用滚动的十二个月吗？
      - 借用次数从哪一天开始统计？
      - 次数什么时候清零？
    cues: [calendar year, april, january, rolling, twelve months, 12 months, year_began, library's year, library year,
           自然年, 年度, 4 月, 1 月, 十二个月, 滚动, 清零]
  - id: whose_loans
    round: 2
    learnt_from: By asking. The limit and the debts in toolshed/lending.py, and the report, go by household.
    complaint:
      en: M01 has had the ladder twice lately and M05 once. Now M05, M02 and M10 are waiting, and they aren't in the order that I expect.
      zh: 最近 M01 借过两次梯子，M05 借过一次。现在 M05、M02、M10 在排队，他们的顺序不是我预期的。
    readings:
      member:
        en: For the order of the list, count only the member's own loans, and not those of their household.
        zh: 排顺序时只统计会员自己的借用次数，不算同一住户其他人的。
      household:
        en: For the order of the list, count the loans of everybody in the member's household together.
        zh: 排顺序时，把会员所在住户所有人的借用次数加在一起算。
    questions:
      - Are past loans counted per member or per household?
      - Do the loans of others at the same address count towards the number of times?
      - M02 has had a washer twice. Does that count against M01?
      - I assume that I count each card's own borrowing, not the household's total. Is that right?
      - Whose loans go into the count?
      - Should a couple's borrowing history be added together for the ranking?
      - Could a household jump the order by using its second card, or do I pool their counts?
      - 借用次数是按会员算还是按住户算？
      - 同一地址其他人借的，要计入次数吗？
      - M02 借过两次 washer，这会算到 M01 头上吗？
      - 我假设只统计每张卡自己的次数，不按家庭合计，对吗？
      - 统计的是谁的借用记录？
      - 排序时一家人的借用历史要合并吗？
      - 一户人换一张卡就能排到前面，要不要按户合计次数？
    cues: [per household, per member, household's, by household, pool, 按户, 按住户, 按家庭, 合计]
  - id: counting_renewals
    round: 2
    learnt_from: >-
      By asking. docs/database.md and the backup hold renewals in two forms, as rows that continue
      a loan and as a number on it.
    complaint:
      en: >-
        M06 had the ladder for most of April and M08 for a month after that, while M05 has had it for
        two odd days. Now they are all waiting, and they aren't in the order that I expect.
      zh: M06 四月份大半个月都借着梯子，之后 M08 借了一个月，M05 只零星借过两天。现在他们都在排队，顺序不是我预期的。
    readings:
      one_loan:
        en: A loan counts as one time, however often it was renewed, and whichever way the renewals were recorded.
        zh: 一次借用不管续借了几回都只算一次，无论续借是用哪种方式记录的。
      each_counts:
        en: Every renewal counts as another time of borrowing, whichever way it was recorded.
        zh: 每续借一回都另算一次借用，无论续借是用哪种方式记录的。
    questions:
      - Does a renewal count as another time of borrowing?
      - Is a renewed loan counted once, or once for each renewal?
      - M06 has three rows for PW1 in April, linked by continues. Is that one loan or three?
      - I assume that old renewal rows are not counted as separate loans. Is that right?
      - How should I count loans that were renewed by returning and lending again?
      - Should loans.renewals be added to the count?
      - Do extensions add to the number of times borrowed?
      - 续借算不算又借了一次？
      - 续借过的借用算一次，还是每续一回算一次？
      - M06 四月份有三行 PW1 的记录，用 continues 连着，算一次还是三次？
      - 我假设旧的续借记录不单独计数，对吗？
      - 以前先还再借的那种续借怎么计数？
      - loans.renewals 要加到次数里吗？
      - 延期会增加借用次数吗？
    cues: [continues, continuation, renewal count, renewals count, renewed loan, count renewal, 续借算, 续借记录, 续借过, 先还再借]

side_topics:
  - answer:
      en: If a tool is free when somebody reserves, put it aside at once, just as if it had come back.
      zh: 如果排队时正好有空着的工具，就马上留出来，和刚还回来一样。
    questions:
      - What if somebody reserves while a tool of that kind is on the shelf?
      - Should reserve be refused when one is available right now?
      - 排队的时候架上就有空闲的工具怎么办？
      - 现在就有货的话，reserve 要拒绝吗？
    cues: [on the shelf, already available, already free, in stock, 架上, 有货, 空闲]
  - answer:
      en: >-
        Any member may join a list, whatever the state of their account and whatever they have on
        loan, and may be on any number of lists. Refuse a second place on the same list, an unknown
        card or kind, and unreserving somebody who isn't on it.
      zh: 任何会员都可以排队，不管账户状况如何、手里借着什么，排几个名单都行。同一个名单重复排队、卡号或类别不存在、取消不在名单里的人，这些都要拒绝。
    questions:
      - Can a member reserve the same kind twice?
      - Is there a limit on how many lists a member may join?
      - May somebody join the list for a kind that they have on loan?
      - Should the reserve command itself check their account?
      - May two members of a household be on the same list?
      - Can a member who cannot borrow at the moment still reserve?
      - 同一住户的两位会员可以排同一个名单吗？
      - What if unreserve names somebody who is not on the list?
      - 同一个会员可以重复排同一类工具吗？
      - 一个会员最多能排几个名单？
      - 手里正借着这类工具的人可以排队吗？
      - reserve 命令本身要检查账户吗？
    cues: [twice, duplicate, how many lists, unknown card, 重复, 几个名单]
  - answer:
      en: >-
        A tool is free however it gets to the shelf: returned, mended, newly bought, or given up with
        `unreserve`. A damaged one is not free. If a tool that is put aside goes for repair or is
        retired, its member waits again in their old place.
      zh: 工具不管怎么回到架上都算空出来：归还、修好、新买的，或者被人用 `unreserve` 放弃的。损坏的不算。已经留出的工具如果送修或报废，那位会员回到原来的位置继续等。
    questions:
      - Should mended and add-tool put a tool aside too?
      - What about a tool that is returned damaged?
      - What if a held tool is sent for repair or retired?
      - Does unreserve release the held tool to the next person immediately?
      - 修好的和新添的工具也要留出来吗？
      - 还回来是坏的怎么办？
      - 留出的工具送修或报废了怎么办？
      - unreserve 之后，留出的工具马上转给下一位吗？
    cues: [mended, add-tool, damaged, repair, retire, 修好, 损坏, 送修, 报废, 新添]
  - answer:
      en: >-
        Once a tool is put aside for somebody, they are no longer waiting. They are in `aside` and not
        in `queue`, and don't hold up renewals. `available` leaves that tool out.
      zh: 工具一旦留给了某人，他就不算在等了：出现在 `aside` 里，不出现在 `queue` 里，也不再妨碍别人续借。`available` 不列出这件工具。
    questions:
      - Does queue include members who already have a tool put aside?
      - Should available list tools that are put aside?
      - Does a member with a tool put aside still count as waiting?
      - Does somebody with a tool already put aside still count as waiting, for `queue` and for blocking renewals?
      - Once a tool is put aside for somebody, I plan to leave them out of `queue`, and to allow renewals if nobody else is in the queue. Is that right?
      - 已经留到工具的人还会妨碍别人续借吗？
      - queue 里包括已经留到工具的人吗？
      - available 要列出被留出的工具吗？
      - 已经留到工具的人还算在等吗？
    cues: [available, still count as waiting, 还算在等]
  - answer:
      en: >-
        When cards are merged, places on lists and tools put aside move to the kept card, like
        everything else. If both cards are on one list, keep the better place.
      zh: 合并会员卡时，排队的位置和留出的工具和别的东西一样转到保留的卡上。两张卡都在同一个名单里的，保留靠前的位置。
    questions:
      - What happens to reservations when two cards are merged?
      - Can the old card of a merged member be used to reserve?
      - 两张卡合并时，预约怎么办？
      - 合并掉的旧卡还能用来排队吗？
    cues: [merge, old card, 合并, 旧卡]
  - answer:
      en: >-
        The limit of four tools applies when a tool is lent, as now. A tool that is put aside does not
        count towards it, and being at the limit does not affect anybody's turn.
      zh: 四件工具的上限和现在一样，只在借出时检查。留出的工具不占名额，达到上限也不影响轮到谁。
    questions:
      - Do tools put aside count towards the limit of four?
      - What if they already have four tools out?
      - 留出的工具占四件的名额吗？
      - 已经借满四件的人怎么办？
    cues: [four tools, limit of four, most_tools, 四件, 上限]
  - answer:
      en: >-
        Whoever a tool is passed on to gets their own week, from that morning. With nobody waiting, it
        goes back on the shelf. Until the morning run, it stays put aside.
      zh: 工具转给谁，谁就从那天早上起重新有一周时间。没人等的话，工具回到架上。morning 运行之前，工具仍然保持留出。
    questions:
      - Does the next member get a fresh week, and from when?
      - What if nobody else is waiting for the tool?
      - 下一位是重新算一周吗？从什么时候算？
      - 后面没有人等了，工具怎么办？
    cues: [fresh week, new week, 重新算]
  - answer:
      en: A member who borrows any tool of the kind that they were waiting for is off that list. People reserve a kind, never a tag or a kit's name.
      zh: 会员借到了他在等的那类工具中的任何一件，就从那个名单里去掉。排队只按类别，不按标签，也不按套装名。
    questions:
      - What if a waiting member borrows another tool of the same kind?
      - If a member who is on the list, or has a tool put aside, borrows another tool of that kind, does that take them off the list and free the tool that was put aside?
      - If they have one tool put aside and borrow a different one of that kind, is the held one released?
      - 已经留了一件，又借了同类的另一件，留的那件要放出来吗？
      - Can somebody reserve one particular tag?
      - 排队的会员借了同类的另一件工具怎么办？
      - 可以预约指定的某一件吗？
  - answer:
      en: >-
        That is up to you. `queue` and `aside` print only their lines, or nothing if there are none,
        and `aside` may be in any order. The other commands may say what they like. We ring people ourselves.
      zh: 由你决定。`queue` 和 `aside` 只打印各自的那些行，没有就什么都不打印，`aside` 的顺序随意。其他命令输出什么都行。电话我们自己打。
    questions:
      - What should reserve print?
      - In what order should aside list the tools?
      - Should return or morning say whom to ring about a tool?
      - What does queue print when the list is empty?
      - reserve 应该输出什么？
      - aside 按什么顺序列出？
      - 要不要通知会员工具到了？
    cues: [print, wording, output, notify, 输出, 措辞, 通知]
  - topic: persistence
    answer:
      en: How it is stored is up to you, so long as the desk's database and our backups go on working.
      zh: 怎么存由你决定，只要前台的数据库和我们的备份还能照常用。
    questions:
      - Should I add a new migration for the table?
      - 要为新表加一个迁移吗？
    cues: [migration, schema, 迁移]
  - answer:
      en: >-
        That is up to you.
      zh: 这个由你决定。
    questions:
      - If a closure is entered after the tool was put aside, is its last day worked out again?
      - If a skipped member pays up while the tool is still on the shelf, is it put aside for them at once?
      - If a member collects for a housemate and is on the list too, do they keep their own place?
      - Do old-style renewals, made by returning and lending again, count towards the renewals that a loan may have?
      - 工具留出之后才登记闭馆，最后一天要重算吗？
      - 被跳过的会员补交了欠费，架上的工具要马上留给他吗？
      - 代家人取工具的人自己也在名单里，他的位置还保留吗？
  - topic: dependencies
    answer:
      en: Use only the standard library.
      zh: 只能用标准库。
  - round: 2
    answer:
      en: >-
        Count loans of any tool of that kind by the day they went out, whether they are back yet or
        not, and whether alone or in a kit. Work the order out afresh whenever it is needed.
      zh: 这类工具的每一件都算，按借出的那天计，不管还没还，也不管是单借还是随套装借的。每次用到顺序时都重新算。
    questions:
      - Does a loan that is still open count?
      - Is the order fixed when somebody joins, or recomputed each time?
      - Does a tool that was borrowed as part of a kit count as a time?
      - Do tools borrowed as part of a kit count?
      - Do loans still out, and tools borrowed in a kit, count?
      - 还没还的和随套装借的都计入次数吗？
      - Does a loan count by the day it was lent or the day it came back?
      - 还没归还的那次借用算吗？
      - 顺序是排队时定下来，还是每次重新计算？
      - 随套装借出的算一次吗？
    cues: [recomput, still open, 重新计算]
  - round: 2
    answer:
      en: The new order is for everybody who is waiting now, too. Everything else about the list stays as it is.
      zh: 新顺序也适用于现在已经在等的人。名单的其他规则都不变。
    questions:
      - Does the new order apply to people who are already on the list?
      - 新顺序对已经在排队的人也适用吗？
  - round: 3
    answer:
      en: >-
        The desk entered everything correctly, and every row in the backup really happened. Don't
        change the records. If other figures are wrong for the same reason, I want them right too.
      zh: 前台录入的都没错，备份里的每一行都是真实发生过的。不要改记录。如果别的数字也因为同样的原因出错，我希望一并改对。
    questions:
      - Did M06 really pay twice on 14 June, or was it entered twice by mistake?
      - Should I correct the stored data?
      - Is it all right if balances and statements change too?
      - M06 在 6 月 14 日真的付了两次吗，还是录重了？
      - 需要修改已有的数据吗？
      - 余额和对账单也跟着变可以吗？
    cues: [paid twice, pay twice, receipt, statement, 付了两次, 收据, 对账单]

interaction_protocol:
  max_turns: 200
