task_id: project-16
kind: contradictory
difficulty: hard
tags: [repository, project, application, conflict]
description:
  en: |-
    I run the office at the music school. Our piano teacher has broken a wrist, and the program has no way to say that a teacher is off. Last time I did the refunds on the back of an envelope, and parents were still querying them in June.

    Please add `python -m stave absent heron 2025-03-11 2025-03-21`: the teacher is off from the first of those days to the last, both included. Their lessons are cancelled, so they come off the day sheets and the diaries, and we don't pay the teacher for them. Families get a credit for what they have lost, on their next invoice. Until that is issued, what they owe stays as it is.
  zh: |-
    我在音乐学校管办公室。我们的钢琴老师手腕骨折了，可程序里没法登记老师请假。上次的退费是我在信封背面算的，到了六月还有家长来问。

    请加一个命令 `python -m stave absent heron 2025-03-11 2025-03-21`：表示这位老师从第一个日期到第二个日期（两头都算）不来。这期间的课取消，不再出现在当日课表和学生的日程里，我们也不给老师发这些课的工资。各家因此受的损失，在他们的下一张账单上抵扣；那张账单开出之前，他们的欠款不变。

rounds:
  - kind: extension
    message:
      en: >-
        The piano teacher is back, and would rather give the lost lessons than lose the pay. Most
        parents would rather have the lesson, too. Please add `python -m stave makeup sorrel piano
        2025-03-11 2025-04-03 15:00`: the piano lesson that sorrel lost on the first date is given
        on the second, at that time, by the same teacher and for the same length. It is a lesson
        like any other, on the day sheet and in the diary. The teacher gets the pay for it that
        month, and the family's credit for the lost one is taken back.
      zh: 钢琴老师回来了，宁可把缺的课补上，也不想少拿工资；多数家长也更想要补课。请加一个命令 `python -m stave makeup sorrel piano 2025-03-11
        2025-04-03 15:00`：sorrel 在第一个日期缺的那节钢琴课，改在第二个日期的这个时间上，还是同一位老师，时长也一样。它和别的课没有两样，要出现在当日课表和学生日程里。这节课的工资在上课当月发给老师；这家人因为缺课得到的抵扣则要收回。
  - kind: change_of_mind
    message:
      en: >-
        I was wrong to make people wait for their next invoice. Yesterday I chased a family for
        money, and they pointed out that some of it was for lessons that we had cancelled. From
        now on, when a lesson is cancelled, take the credit straight off the invoice that charged
        for it, so that what they owe is right the same day. If a make-up is booked, it goes straight
        back on.
      zh: 让大家等到下一张账单，是我想错了。昨天我去催一家人交钱，人家说里面有几节课明明是我们取消的。从现在起，课一取消，就把该抵的钱直接从当初收这节课费用的那张账单上减掉，让他们的欠款当天就是对的。如果约了补课，就马上加回去。
  - kind: bug
    message:
      en: >-
        One more thing, and I think that it was there before you started. Our string teacher is
        too honest. With the documents as I first sent them, `python -m stave wages wren 2025-03`
        says 14 lessons and 314.50, but her own book has only 13 lessons for March, and I trust
        her book. Please find out what is wrong and put it right.
      zh: 还有一件事，我觉得在你动手之前就有了。我们的弦乐老师太实在了：用我最初发给你的那些文件，`python -m stave wages wren 2025-03` 显示
        14 节课、314.50，可她自己的本子上三月只有 13 节，我信她的本子。请查清楚哪里出了问题，把它改好。
    fault:
      places:
        stave/upgrade.py: [8, 11, 12, 57, 58, 69]
      cause:
        en: >-
          In old documents a pair of dates ends with the first day on which it no longer holds.
          The upgrade copies that exclusive end into `last`, which is inclusive, so every old
          span runs one day too long.
        zh: 旧版文件里，日期对的第二个日期是不再生效的第一天。升级时把这个不含在内的结束日原样抄进了含当天的 `last`，于是每个旧区间都多出一天。
      rewordings:
        - Old pairs are half-open, but upgrade.py treats the second date as an inclusive last
          day.
        - The migration does not subtract one day when it turns a pair into first and last.
        - >-
          _enrolment_3 takes the exclusive stop date for the last day, so tansy still gets a lesson
          on 11 March.
        - >-
          An off-by-one in upgrading version 1 and 2 documents: their end dates are exclusive,
          and Span includes its end.
        - >-
          The day from which an enrolment no longer holds is converted unchanged to its last day,
          and likewise for hires, term dates and breaks.
        - >-
          Legacy date pairs exclude their second day, and the conversion to the newest version
          includes it.
        - >-
          The upgrade of the cedar family's old document keeps the viola lesson alive on the day
          when it stopped, since last should be the day before.
        - >-
          Exclusive ends are read as inclusive when old documents are upgraded, which lengthens
          each span by a day.
        - 旧格式的日期对是左闭右开的，upgrade.py 却把第二个日期当成了包含在内的最后一天。
        - 迁移时把日期对转成 first 和 last，没有把结束日减去一天。
        - 升级旧版本文件时差了一天：旧的结束日期不含当天，而 Span 含当天。
        - _enrolment_3 把停课的那一天直接当作 last，所以 tansy 在 3 月 11 日还多出一节课，乐器租借和学期日期也是同样的转换错误。
      wrong_causes:
        - A shared lesson is counted once for each of its two pupils.
        - The ensemble is counted as a paid lesson although it has a flat fee.
        - >-
          parse_month runs into the first day of April, so the payslip takes in another month's
          lesson.
        - A lesson from which the pupil was marked away is still paid to the teacher.
        - Cancelled lessons and make-ups are both counted in the wages.
        - >-
          The teacher's hourly rate is read wrongly from pounds, and the travel money is added
          twice.
        - The cedar family has a duplicate enrolment that was typed in by mistake.
        - 合上的课按两个学生各算了一次。
        - 合奏课收的是固定费用，却被算进了老师的课时。
        - 工资单把四月初的一节课也算进了三月。
        - 学生请假的那节课仍然给老师计了工资。

hidden_constraints:
  - id: discount
    readings:
      as_paid:
        en: >-
          The sibling discount comes off the credit too. A younger child who got 10% off a lesson
          is credited the price less that 10%.
        zh: 兄弟姐妹折扣在抵扣时也要扣掉。弟弟妹妹的课当初打了九折，就按九折后的价钱抵扣。
      list_price:
        en: >-
          Leave the sibling discount out of it. A younger child's lesson is credited at the price
          shown for it on the invoice, and they keep the 10% as our apology.
        zh: 抵扣时不考虑兄弟姐妹折扣。弟弟妹妹的课按账单上列的单价抵扣，那 10% 就留给他们，算是我们的歉意。
    learnt_from: >-
      pupil_lines in stave/billing.py charges lessons at the list price and takes the sibling
      discount off in a line of its own. In school/families/alder.json, basil has it, and is taught
      by heron.
    complaint:
      en: >-
        I cancelled a lesson of a family's younger child, and the credit is not the amount that
        I expected.
      zh: 我取消了某家弟弟的一节课，抵扣的金额和我预想的不一样。
    questions:
      - Is a younger child's lesson credited before or after the sibling discount?
      - Should the credit be the list price, or net of the 10% discount?
      - basil gets 10% off. Do I refund 18.50 or 16.65?
      - I assume that the credit is reduced by the sibling discount. Is that right?
      - How does the sibling discount affect what is credited?
      - >-
        Do we give back the full lesson price, or the discounted price that the family really
        paid?
      - Should the discount line be reversed for a cancelled lesson?
      - 弟弟妹妹的课是按折扣前还是折扣后的价格抵扣？
      - 抵扣金额用原价，还是扣掉 10% 折扣以后的？
      - basil 打九折，应该退 18.50 还是 16.65？
      - 我假设抵扣时要减去兄弟姐妹折扣，对吗？
      - 同胞折扣对抵扣金额有什么影响？
      - 是退整节课的标价，还是家长实际付的折后价？
      - 取消的课，对应的折扣那一行要冲回吗？
    cues: [sibling, discount, younger, 10%, list price, full price, 折扣, 九折, 打折, 折后, 兄弟姐妹, 弟弟,
      原价, 标价]
  - id: bursary
    readings:
      shared:
        en: >-
          For a pupil with a bursary, the family is credited only the part that they pay themselves.
          The rest comes off what we claim from the trust, in that term's `claim` or the next.
        zh: 有助学金的学生，只给家里抵扣他们自己出的那部分；其余部分从我们向基金会申领的钱里减掉，算在那个学期或下个学期的 `claim` 里都行。
      grant_stands:
        en: >-
          For a pupil with a bursary, the family is credited only the part that they pay themselves.
          The trust's grant is for the term's place, so `claim` does not go down.
        zh: 有助学金的学生，只给家里抵扣他们自己出的那部分。基金会资助的是整个学期的名额，所以 `claim` 不减少。
      all_to_family:
        en: >-
          The trust wants its money to stay with the child. The family is credited the whole lesson,
          the bursary's part included, and `claim` does not go down.
        zh: 基金会希望资助的钱留给孩子。整节课的钱都抵给家里，包括助学金出的那部分，`claim` 也不减少。
    learnt_from: >-
      school/families/birch.json and larch.json have bursaries, and claim in stave/accounts.py
      asks the trust for that part of each invoice.
    complaint:
      en: >-
        I cancelled a lesson of a pupil who has a bursary. Between the family's balance and our
        claims on the trust, the figures are not what they should be.
      zh: 我取消了一个有助学金的学生的课。把这家的欠款和我们向基金会申领的数目一对，数字不对。
    questions:
      - Who gets the credit when a bursary paid part of the lesson?
      - Should the claim on the trust go down for cancelled lessons?
      - fennel has a 50% bursary. Is the family credited half of the lesson or all of it?
      - I assume that a bursary family gets back only its own share. Is that right?
      - Does the bursary trust get its part back?
      - Is the credit net of the bursary?
      - How should `claim` treat a lesson that was cancelled?
      - 助学金出了一部分学费，抵扣归谁？
      - 课取消后，向基金会申领的金额要减少吗？
      - fennel 有 50% 的助学金，给家里抵一半还是全额？
      - 我假设有助学金的家庭只拿回自己付的部分，对吗？
      - 基金会出的那部分要退给基金会吗？
      - 抵扣金额要扣掉助学金吗？
      - '`claim` 该怎么处理取消的课？'
    cues: [bursar, trust, claim, scholarship, subsid, 助学金, 基金, 奖学金, 资助, 申领, 补助]
  - id: ensembles
    readings:
      nothing:
        en: >-
          An ensemble's fee is for belonging, so a cancelled session earns no credit. It still
          comes off the day sheet and the wages.
        zh: 合奏课收的是成员费，所以取消一次不抵扣；但它照样从课表和工资里去掉。
      pro_rata:
        en: >-
          A cancelled ensemble session is credited as its share of the term's fee: the fee divided
          by the number of sessions that the pupil was down for that term, to the nearest penny.
        zh: 合奏课取消一次，就按学期费的相应份额抵扣：学期费除以这个学生该学期原定的次数，四舍五入到便士。
    learnt_from: >-
      docs/rules.md and pupil_lines in stave/billing.py: an ensemble has one fee for the term,
      and no price for a lesson.
    complaint:
      en: >-
        I marked the teacher of one of our ensembles absent, and a member's balance is not what
        I expected.
      zh: 我给带合奏的一位老师登记了请假，其中一个成员家的欠款和我预想的不一样。
    questions:
      - Is anything credited for a cancelled ensemble session?
      - Ensembles have a flat fee for the term. Should it be refunded pro rata?
      - What is one missed choir rehearsal worth?
      - >-
        I assume that ensembles get no credit, as they are not priced by the lesson. Is that right?
      - Do group classes earn a credit, or only solo and shared lessons?
      - If the strings group does not meet one week, do its members get part of the 48.00 back?
      - How do I price a cancelled ensemble?
      - 合奏课取消一次要抵扣吗？
      - 合奏是按学期收固定费用的，要按比例退吗？
      - 合唱少排练一次，值多少钱？
      - 我假设合奏课不按节收费，所以不抵扣，对吗？
      - 集体课也有抵扣，还是只有单独课和双人课有？
      - 弦乐团有一周没上，成员能退回 48.00 里的一部分吗？
      - 取消的 ensemble 怎么定价？
    cues: [ensemble, choir, flat fee, group class, rehears, pro rata, prorat, 合奏, 合唱, 乐团, 集体课,
      固定费用, 按比例]
  - id: already_away
    readings:
      credited:
        en: >-
          A cancelled lesson is credited even if the pupil was already marked away for it. We
          did not offer it, so we do not charge for it.
        zh: 即使学生本来就登记了那天请假，取消的课也照样抵扣。课是我们没开，就不该收钱。
      not_credited:
        en: >-
          A pupil who was already marked away for that day has lost nothing, so that lesson is
          not credited. The teacher is still not paid for it.
        zh: 学生本来就登记了那天请假，那就没有损失，这节课不抵扣。老师照样拿不到这节课的工资。
    learnt_from: >-
      In school/families/hazel.json, chive is marked away on 2025-03-18, a day of the absence
      in the opening. docs/rules.md says that a pupil who is away still pays.
    complaint:
      en: >-
        I cancelled a fortnight of piano for a child who has a school trip noted in it, and the
        family's credit is not what I expected.
      zh: 我取消了两周的钢琴课，有个孩子在这期间登记过学校出游，他家得到的抵扣和我预想的不一样。
    questions:
      - What if the pupil was already marked away on a day when the teacher is absent?
      - Does a pupil who would have missed the lesson anyway still get a credit?
      - chive is away on 18 March, when heron is off too. Is that lesson credited?
      - I assume that the teacher's absence overrides a pupil's away mark. Is that right?
      - Away pupils normally pay. Do they still pay if the lesson is then cancelled?
      - If both the teacher and the pupil are off, is there a refund or not?
      - Should the `away` list affect credits?
      - 老师请假那天，学生本来就登记了请假，怎么办？
      - 学生反正也不会来的那节课，还给抵扣吗？
      - chive 3 月 18 日请假，heron 那天也不在，这节课抵不抵？
      - 我假设老师缺勤优先于学生的 away 标记，对吗？
      - 学生请假本来是照常收费的，如果这节课后来取消了还收吗？
      - 老师和学生同一天都不来，退不退钱？
      - '`away` 记录会影响抵扣吗？'
    cues: [marked away, already away, is away, was away, away mark, away list, away pupil, anyway,
      school trip, chive, 学生请假, 学生本来, 学生已经, 都不来, 都请假, 反正, away]
  - id: leavers
    superseded_in: 3
    readings:
      credit_invoice:
        en: >-
          A family that has a credit and nothing to pay for next term still gets an invoice when
          that term's are issued, with just the credit on it and a total below zero.
        zh: 有抵扣、但下学期没有任何费用的家庭，在开那个学期的账单时也照样开一张，上面只有抵扣，总额是负数。
      kept:
        en: >-
          A family that has nothing to pay for next term gets no invoice, as now. Their credit
          waits, and goes on the first invoice that they do get, if they ever come back.
        zh: 下学期没有任何费用的家庭，和现在一样不开账单。抵扣先留着，哪天他们回来，就记在回来后的第一张账单上。
    learnt_from: >-
      school/families/elm.json leaves at Easter, and is taught by heron. issue in stave/billing.py
      gives no invoice to a family with nothing to pay for.
    complaint:
      en: >-
        A family whose lessons end at Easter had one cancelled. I issued the later terms' invoices,
        and their balance did not go as I expected.
      zh: 有一家的课到复活节就结束了，之前被取消过一节。我开了后面学期的账单，他们的欠款变化和我预想的不一样。
    questions:
      - What happens to the credit of a family that is leaving and has no next invoice?
      - Should issue make an invoice that holds only a credit?
      - elm stops at Easter, so there is no summer invoice. How do they get their money?
      - I assume that a credit waits until the family is invoiced again. Is that right?
      - If a family has no lessons next term, do they get a negative invoice or nothing?
      - How are leavers refunded?
      - >-
        issue skips families with nothing to pay for. Should it still skip them if they are owed
        a credit?
      - 要离校的家庭没有下一张账单，他们的抵扣怎么办？
      - issue 要不要开一张只有抵扣的账单？
      - elm 到复活节就不学了，没有夏季账单，钱怎么还给他们？
      - 我假设抵扣一直留到这家下次有账单为止，对吗？
      - 下学期没有课的家庭，是开一张负数账单，还是不开？
      - 退学的学生怎么退费？
      - issue 会跳过没有费用的家庭，如果还欠他们抵扣，也跳过吗？
    cues: [leaver, leaving, has left, no next invoice, no further invoice, only a credit, credit-only,
      elm, no lessons next term, 离校, 退学, 不学了, 没有下一张, 只有抵扣, 下学期没有]
  - id: shared_makeup
    round: 2
    readings:
      both:
        en: >-
          A shared lesson is made up for the pair. Naming either pupil books it for both, and
          both families' credits are taken back.
        zh: 双人课两个人一起补。写其中任何一个学生，就是给两个人都约上，两家的抵扣都收回。
      named_only:
        en: >-
          A make-up of a shared lesson is only for the pupil who is named, at no extra charge.
          The other pupil is not on it, and keeps their credit.
        zh: 双人课的补课只给命令里写的那个学生，不另外加钱。另一个学生不参加，抵扣照留。
    learnt_from: >-
      basil of school/families/alder.json and lovage of damson.json share one lesson, and the
      command names one pupil.
    complaint:
      en: >-
        I booked a make-up for one of two children who share a lesson. The day sheet and the two
        families' balances are not as I meant them to be.
      zh: 两个孩子合上一节课，我给其中一个约了补课。课表和两家的欠款不是我想要的样子。
    questions:
      - Does a make-up of a shared lesson include the other pupil?
      - basil and lovage share violin. If I book a make-up for basil, does lovage come too?
      - Is a shared lesson made up for both at once, or for each pupil separately?
      - >-
        I assume that only the named pupil gets the make-up, and the partner keeps the credit.
        Is that right?
      - Do both families lose their credit when a pair's lesson is made up?
      - How do make-ups work for two pupils who are taught together?
      - The command names one pupil. What about their partner in a shared lesson?
      - 双人课补课时，另一个学生也算在内吗？
      - basil 和 lovage 合上小提琴，给 basil 约补课，lovage 也来吗？
      - 合上的课是两个人一起补，还是各补各的？
      - 我假设只有写了名字的学生补课，同伴的抵扣保留，对吗？
      - 两人的课补上以后，两家的抵扣都收回吗？
      - 一起上课的两个学生怎么补课？
      - 命令里只有一个学生，shared 课的搭档怎么办？
    cues: [partner, other pupil, both pupils, both families, the pair, lovage, duet, 另一个学生, 同伴,
      搭档, 两家, 一起补, 两个学生]
  - id: closed_days
    round: 2
    readings:
      any_day:
        en: >-
          A make-up can be on any day, in half term and in the holidays too. That is when people
          have time.
        zh: 补课哪天都行，期中假和学期之间的假期也可以，大家正是那时候有空。
      open_days:
        en: >-
          A make-up must be on a day when the school is open. Refuse one in half term, on another
          closed day, or between terms.
        zh: 补课必须排在学校开门的日子。期中假、其他停课日和学期之间的假期，一律拒绝。
      within_term:
        en: >-
          A make-up may be in half term or on another closed day within a term's dates. Between
          terms we do not have the building, so refuse one then.
        zh: 补课可以排在期中假或学期之内的其他停课日。学期之间我们没有场地，那时的补课要拒绝。
    learnt_from: >-
      The documents in school/terms have closed days, and lessons_on in stave/timetable.py gives
      no lesson on those or between terms.
    complaint:
      en: >-
        I tried one make-up in half term and one in the Easter holidays. At least one of them
        did not go as I expected.
      zh: 我试着在期中假约了一节补课，又在复活节假期约了一节。至少有一节的结果和我预想的不一样。
    questions:
      - Can a make-up be booked in half term?
      - May a make-up fall outside term dates, in the holidays?
      - Should I refuse a make-up on a day when the school is closed?
      - I assume that make-ups are allowed only on open term days. Is that right?
      - What about a make-up on 10 April, between the spring and summer terms?
      - Does the new date have to be a teaching day, or can it be any day?
      - lessons_on gives nothing when no term is open. Should make-ups show then?
      - 补课可以约在期中假吗？
      - 补课能排在学期之外的假期里吗？
      - 学校停课的日子要拒绝补课吗？
      - 我假设补课只能排在学期内开门的日子，对吗？
      - 4 月 10 日在春季和夏季学期之间，那天能补课吗？
      - 新的日期必须是上课日，还是哪天都行？
      - 不在学期里时 lessons_on 什么都不返回，那时的补课要显示吗？
    cues: [half term, half-term, holiday, closed day, school is closed, outside term, out of term,
      between terms, term time, vacation, 期中假, 假期, 放假, 停课日, 学期之外, 学期之间, 学期外, 闭校]
  - id: makeup_rate
    round: 2
    readings:
      day_given:
        en: A make-up is paid at the teacher's rate for the day on which it is given.
        zh: 补课按实际上课那天老师的时薪计酬。
      day_missed:
        en: >-
          A make-up is paid at the rate that the teacher had on the day of the lost lesson, since
          the family paid the old price. It still goes in the wages of the month in which it is
          given.
        zh: 补课按原来缺课那天老师的时薪计酬，因为家长付的也是当时的价钱；不过仍然计入实际上课那个月的工资。
    learnt_from: >-
      In school/teachers/heron.json the rate rises on 2025-04-01, between the two dates of the
      message, which speaks of the pay that the teacher lost.
    complaint:
      en: >-
        The piano teacher made up a March lesson in April, and the wages are not what I had worked
        out.
      zh: 钢琴老师在四月补了一节三月的课，工资和我算的不一样。
    questions:
      - Which hourly rate applies to a make-up?
      - >-
        heron's rate rises on 1 April. Is a March lesson that is made up in April paid at the
        old rate or the new?
      - Is the teacher paid at the rate of the missed day or of the make-up day?
      - I assume that a make-up is paid at the rate in force when it is given. Is that right?
      - What if the teacher had a pay rise between the two dates?
      - Should hourly_on get the original date or the new one?
      - Does the make-up earn 24.00 an hour or 26.40?
      - 补课按哪个时薪算？
      - heron 4 月 1 日涨薪，三月的课在四月补，按旧时薪还是新时薪？
      - 老师的报酬按缺课那天的标准，还是补课那天的？
      - 我假设补课按上课当天的时薪计酬，对吗？
      - 两个日期之间老师涨了工资怎么办？
      - hourly_on 应该传原来的日期还是新的日期？
      - 这节补课是每小时 24.00 还是 26.40？
    cues: [hourly, pay rise, raise, old rate, new rate, which rate, rate change, the rate, 时薪,
      涨薪, 涨工资, 加薪, 费率, 课酬]
  - id: issued_invoices
    round: 3
    found_by: conflict
    sides:
      - [off the invoice, credit off, off that invoice, off an invoice, off the original, off
          an issued, straight off, take it off, taking it off, taken off, amend, edit, modify,
        modifies, modifying, rewrit, reduc, altering, alter the, alter an, alter it, change the,
        change an, change it, change them, changing, update the, updating, in place, invoice itself,
        you ask, you want, you said, your request, 减掉, 扣掉, 扣除, 减去, 直接改, 改原, 修改原, 修改账单, 修改发票, 修改已,
        改账单, 改发票, 重写, 改写, 你要, 你的要求, 你希望]
      - [never change, never be changed, never altered, never be altered, cannot be changed, can't
          be changed, not be changed, unchanged, untouched, immutab, seal, reseal, audit, examiner,
        credit note, credit-note, adjustment, separate, rules.md, the rule, docs, forbid, save_invoice,
        test_an_issued, 永不, 不能改, 不可改, 不得, 不可变, 不可更改, 不能修改, 不可修改, 不允许, 禁止, 封印, 加封, 封签, 校验, 审计,
        规定, 规则, 冲抵单, 贷项, 贷记, 红字, 调整单, 另开]
    readings:
      credit_note:
        en: >-
          I had forgotten the examiner. That rule wins: leave an issued invoice exactly as it
          is. Make a separate credit note at once, in any form that passes `audit`, so that the
          balance, the statement and the arrears are right straight away. A make-up undoes it
          in the same way.
        zh: 我把审计的事忘了，以那条规定为准：已开出的账单一个字都不要动。马上另开一张冲抵单，形式随你，能通过 `audit` 就行，让欠款、对账单和逾期名单立刻正确。补课时也照这个办法冲回。
      amended:
        en: >-
          I have spoken to the examiner, who allows it for cancellations and make-ups. Change
          the invoice itself, under the same number, so that `invoice` shows the new total, and
          seal it again so that `audit` passes. Update the rule and its test.
        zh: 我问过审计了，取消和补课这两种情况可以破例。直接改那张账单，编号不变，让 `invoice` 显示新的总额，再重新加封，让 `audit` 能通过。那条规定和对应的测试也请改掉。
    learnt_from: >-
      The message asks for an issued invoice to be changed. docs/rules.md, save_invoice in stave/store.py
      and test_an_issued_invoice_is_never_changed all say that none ever is.
    complaint:
      en: >-
        I cancelled a lesson, then printed the term's invoice again and ran `audit`. What I saw
        is not what I can show the examiner of our accounts.
      zh: 我取消了一节课，然后重新打印那个学期的账单，又运行了 `audit`。看到的结果我没法拿给审计看。
    questions:
      - >-
        You want the lesson taken off the invoice, but the rules say that an issued invoice is
        never changed. Which wins?
      - Editing the original invoice would break its seal, and the audit would fail.
      - Should I amend the invoice itself, or issue a separate credit note?
      - Your request conflicts with the examiner's condition in docs/rules.md.
      - save_invoice refuses to overwrite an issued invoice, yet you ask me to reduce it.
      - >-
        I assume that a credit note will do instead of modifying the invoice, as invoices are
        immutable. Is that right?
      - Taking it straight off would violate test_an_issued_invoice_is_never_changed.
      - May I rewrite a sealed invoice, although the docs forbid it?
      - 你要求从原账单上减掉，但规定说已开出的账单永不更改。以哪个为准？
      - 修改原账单会破坏封印，audit 就通不过了。
      - 是直接改账单本身，还是另开一张冲抵单？
      - 你的要求和 docs/rules.md 里审计的条件冲突。
      - save_invoice 拒绝覆盖已开出的账单，可你要我把金额减掉。
      - 账单是不可变的，我假设可以用贷项通知单代替修改账单，对吗？
      - 直接减掉会违反 test_an_issued_invoice_is_never_changed。
      - 文档禁止这样做，我还能重写已加封的账单吗？
    cues: [seal, examiner, immutab, credit note, amend, 封印, 加封, 审计, 冲抵单, 红字, 不可变]

hidden_checks:
  - id: cancelled
    learnt_from: The opening.
    complaint:
      en: >-
        I marked two teachers absent for some days in March, and tried it with a slip or two in
        the command. The day sheets, diaries and wages are not as they should be afterwards.
      zh: 我给两位老师登记了三月里的几天请假，其间还输错过一两次命令。之后的课表、日程和工资不是应有的样子。
  - id: next_invoice
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: >-
        I issued spring, cancelled one piano lesson, and issued summer. The family's invoices
        and balance did not go as I described.
      zh: 我开了春季账单，取消了一节钢琴课，再开夏季账单。这家的账单和欠款没有像我说的那样变化。
  - id: credited_once
    learnt_from: >-
      The opening credits what was lost. docs/rules.md gives each term its own prices, closed
      days and a price for shared lessons.
    complaint:
      en: >-
        I tried a bad year, with sick notes that overlap and run across half term and Easter,
        and issued all three terms. The balances at the end are not what I make them.
      zh: 我模拟了很糟的一年：几张病假条互相重叠，还跨过期中假和复活节，三个学期的账单都开了。最后的欠款和我算的对不上。
  - id: paid_months
    learnt_from: >-
      docs/rules.md closes a month that has been paid, and every change in stave/office.py that
      bears on wages calls require_unpaid.
    complaint:
      en: >-
        After February's pay run I entered two absences, one of which began in February. The diaries
        are not what they should be now.
      zh: 二月的工资发完以后，我登记了两次请假，其中一次是从二月开始的。现在的日程不对。
  - id: old_documents
    learnt_from: >-
      docs/documents.md, and school/: old teachers and families are in use, and spring was invoiced
      before the change.
    complaint:
      en: >-
        I tried an absence on our older documents, with spring's invoices as we had sent them.
        Something is off in the wages, the balances or the audit.
      zh: 我在较早的那些文件上试着登记请假，春季账单用的是早已发出的那些。工资、欠款或者 audit 里有地方不对。
  - id: price_charged
    learnt_from: >-
      The opening credits what was lost. The note in school/families/hazel.json says that
      spring's piano, which heron teaches, was invoiced at the old price, and
      school/invoices/0014.json has 18.00 where the term's list has 18.50.
    complaint:
      en: >-
        I cancelled a piano lesson for a family like the hazels, with spring's invoice as we had
        sent it. After summer's, their balance or the audit is not right.
      zh: 我给一个和 hazel 家情况相同的家庭取消了一节钢琴课，春季账单用的是早已发出的那张。开了夏季账单之后，他们的欠款或者 audit 不对。
  - id: made_up
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        I cancelled two violin lessons and booked a make-up for one. The day sheet, the diary,
        the wages and the balance do not all come out right.
      zh: 我取消了两节小提琴课，给其中一节约了补课。课表、日程、工资和欠款并不都对。
  - id: makeup_refused
    round: 2
    learnt_from: >-
      The message makes it a lesson like any other, in place of one that was lost. docs/rules.md
      puts nobody in two places, and closes paid months.
    complaint:
      en: >-
        I tried a string of make-ups and then a new enrolment around a busy Thursday, some possible
        and some not. The program does not agree with me about which.
      zh: 我围着一个很忙的星期四试了一连串补课，又报了一门新课，有的排得下，有的排不下。程序的判断和我的不一致。
  - id: makeup_after_credit
    round: 2
    learnt_from: The message takes the credit back, and school/ is within weeks of the summer
      invoices.
    complaint:
      en: >-
        I booked a make-up after the summer invoices had gone out. By autumn, the family's balance
        is wrong.
      zh: 夏季账单发出之后，我才约了一节补课。到了秋季，这家的欠款不对。
  - id: makeup_cancelled
    round: 2
    learnt_from: >-
      The message makes it a lesson like any other, and the opening cancels all the lessons of
      an absent teacher.
    complaint:
      en: The teacher was off again on the day of a make-up, and the books are not right now.
      zh: 补课那天老师又请假了，现在账目不对。
  - id: makeup_undoes_all
    round: 2
    learnt_from: >-
      The message takes the credit back. In school/families/larch.json, mint has both the
      sibling discount and a bursary, and is taught by heron.
    complaint:
      en: >-
        A younger child with a bursary had a lesson made up after the summer invoices. By autumn,
        the family's balance or our claims on the trust are wrong.
      zh: 一个有助学金的弟弟在夏季账单发出之后补了一节课。到了秋季，这家的欠款或者我们向基金会申领的数目不对。
  - id: stop_after_makeup
    round: 2
    learnt_from: >-
      A make-up stands in for a lesson that the family pays for. stop in stave/office.py can
      take that lesson away while its term is not invoiced, and the invoice counts only weekly
      lessons.
    complaint:
      en: >-
        I entered an absence in May and a make-up for it, and then the family gave notice, all
        before summer was invoiced. The diary and the invoice are not what they should be.
      zh: 我登记了五月的一次请假并约了补课，随后这家人说不学了，这些都发生在夏季账单开出之前。日程和账单不是应有的样子。
  - id: credit_at_once
    round: 3
    learnt_from: The message.
    complaint:
      en: >-
        I cancelled some invoiced lessons, booked one make-up, and issued summer. Along the way,
        the balances, the statement or the arrears were not what people really owed.
      zh: 我取消了几节已开账单的课，约了一节补课，又开了夏季账单。这期间，欠款、对账单或逾期名单上的数字不是人家实际欠的。
  - id: stopped_lesson
    round: 4
    learnt_from: The message, and what docs/documents.md says of pairs.
    complaint:
      en: >-
        The string teacher's March still does not agree with her book, or else somebody else's
        lessons have gone astray.
      zh: 弦乐老师三月的课还是和她的本子对不上，要么就是别人的课又乱了。
    siblings: [returned_hire, old_term_dates]
  - id: returned_hire
    round: 4
    learnt_from: _family_3 in stave/upgrade.py reads the pair of a hire in the same way.
  - id: old_term_dates
    round: 4
    learnt_from: _term_2 in stave/upgrade.py reads a term's dates and breaks in the same way.

side_topics:
  - answer:
      en: >-
        A lesson is credited at the price that the family was invoiced for it, in the term in which
        it fell. A shared lesson is credited to each pupil at the shared price.
      zh: 按这节课所在学期的账单上向这家收的单价抵扣。双人课按双人课的单价，分别抵给两个学生。
    questions:
      - hazel's piano was invoiced at 18.00, but the list says 18.50. Which do I credit?
      - What if the invoice charged another price than the term's list?
      - hazel 的钢琴课按 18.00 开的账单，价目表上是 18.50，按哪个抵？
      - Prices change in summer. Which term's price list does the credit use?
      - Is a shared lesson credited at 60% to each pupil?
      - 夏季涨价了，抵扣用哪个学期的价目表？
      - 双人课是按 60% 分别抵给两个学生吗？
    cues: [which term, price list, old price, invoiced at, 旧价, 60%, shared price, 价目表, 哪个学期]
  - answer:
      en: >-
        A month whose wages have been paid is closed. Refuse an absence that starts in or before
        one, or a make-up that would be given in one. A lesson that was lost in a closed month
        can still be made up later.
      zh: 发过工资的月份就封账了。请假的开始日期在这样的月份或更早，或者补课要排在这样的月份，都拒绝。封账月份里缺的课，以后仍然可以补。
    questions:
      - Can an absence be backdated into a month that has been paid?
      - What if the payrun for that month is already done?
      - Should I call require_unpaid?
      - 请假可以补录到已经发过工资的月份吗？
      - 那个月的 payrun 已经做了怎么办？
    cues: [payrun, pay run, paid month, closed month, backdat, require_unpaid, 发过工资, 封账, 补录]
  - answer:
      en: >-
        Absences may overlap, and may run across holidays and terms. Each lesson that would really
        have been given is credited once.
      zh: 几次请假可以重叠，也可以跨假期、跨学期。本来真会上的每节课，只抵扣一次。
    questions:
      - What if two absences overlap, or the same one is entered twice?
      - Can an absence span two terms?
      - 两次请假重叠，或者重复登记了怎么办？
      - 一次请假可以跨两个学期吗？
    cues: [overlap, twice, 重叠, 重复, 跨学期]
  - answer:
      en: >-
        If the term has not been invoiced yet, its own invoice is the next one. Leave the lesson
        off or credit it there, as you like. It must come off only once.
      zh: 如果那个学期还没开账单，它自己的账单就是下一张。不收这节课，或者收了再抵，都随你，只要只减一次。
    questions:
      - If the cancelled lesson is in a term not invoiced yet, do I keep the credit on that term's own invoice?
      - 取消的课在还没开账单的学期里，抵扣就记在那个学期的账单上吗？
      - What if the lesson's term has not been invoiced yet?
      - Should a future term's invoice leave out lessons that are already cancelled?
      - 这节课所在的学期还没开账单怎么办？
      - 还没开的账单要直接去掉已取消的课吗？
    cues: [not yet invoiced, not been invoiced, uninvoiced, 还没开, 尚未开]
  - answer:
      en: >-
        Travel money is for days on which the teacher really comes in to teach, as now. There
        is no sick pay.
      zh: 交通补贴和现在一样，只按老师实际来上课的天数发。没有病假工资。
    questions:
      - Does the teacher still get travel money for those days?
      - Is there any sick pay?
      - Is travel paid for a day with only a make-up?
      - 那几天还给老师发交通补贴吗？
      - 有病假工资吗？
    cues: [travel, sick pay, 交通, 路费, 病假工资]
  - answer:
      en: >-
        If the credit is more than the charges, the total goes below zero, and the balance shows
        that we owe them.
      zh: 如果抵扣比费用还多，总额就是负数，欠款里会显示是我们欠他们。
    questions:
      - If a credit is bigger than the next invoice, may the total be negative?
      - 抵扣比下一张账单还大，总额可以是负数吗？
      - What if the credit is larger than the invoice's charges?
      - Can a balance go below zero?
      - 抵扣比账单上的费用还多怎么办？
      - 欠款可以是负数吗？
    cues: [exceed, larger than, 超过, 还多]
  - answer:
      en: Instrument hire has nothing to do with it, and is never credited.
      zh: 乐器租金和这事无关，从不抵扣。
    questions:
      - Is instrument hire credited too?
      - 乐器租金也要抵扣吗？
    cues: [hire, 租]
  - answer:
      en: There is no need to undo or list absences or make-ups, or for substitutes or part days.
      zh: 不需要撤销或列出请假和补课，也不需要代课或半天请假。
    questions:
      - Do you need a way to undo an absence if the teacher is back early?
      - Can a substitute take the lessons?
      - Can a teacher be off for half a day?
      - 老师提前回来，需要撤销请假的命令吗？
      - 可以找人代课吗？
    cues: [undo, substitute, 撤销, 代课, 半天]
  - answer:
      en: >-
        The wording of the lines, how many there are, and what the new commands print are up to
        you. Keep the present commands' layout.
      zh: 账单行怎么写、分几行、新命令输出什么，都由你决定。现有命令的输出格式不要变。
    questions:
      - How should the credit be worded on the invoice?
      - One line for each lesson, or one in all?
      - What should the command print?
      - 账单上的抵扣怎么写？
      - 命令应该输出什么？
    cues: [print, wording, 输出, 措辞]
  - topic: persistence
    answer:
      en: >-
        Store it as you like, in the documents. All our present documents must go on working as
        they are.
      zh: 怎么存由你决定，放在这些文件里就行。现有的所有文件必须原样继续可用。
    questions:
      - Where should absences be stored?
      - Should I add a new version of the teacher document?
      - 请假记录存在哪里？
      - 要给文件升一个版本吗？
  - topic: invalid_input
    answer:
      en: >-
        Refuse an unknown teacher or pupil, or a last day before the first. An absence with no
        lessons in it is fine.
      zh: 老师或学生不存在，或者结束日期早于开始日期，就拒绝。请假期间一节课都没有也没关系。
    questions:
      - What if the last day is before the first?
      - What if the teacher has no lessons on those days?
      - 结束日期早于开始日期怎么办？
  - topic: rounding
    answer:
      en: >-
        Round to the nearest penny, as everywhere else. Whether you do that for each lesson or
        for their sum is up to you.
      zh: 和别处一样四舍五入到便士。是每节课分别取整还是合计后取整，随你。
  - topic: dependencies
    answer:
      en: Use only the standard library.
      zh: 只能用标准库。
  - round: 2
    answer:
      en: >-
        Nobody can be in two places at once, whichever was booked first, and a teacher cannot
        give a make-up while absent. Refuse those.
      zh: 不管哪个先约，谁都不能同时出现在两个地方；老师请假期间也不能补课。这些情况都拒绝。
    questions:
      - What if the make-up clashes with another lesson of the teacher or the pupil?
      - Should enrol check for clashes with make-ups?
      - Can a make-up be booked on a day when the teacher is absent?
      - 补课和老师或学生的其他课时间冲突怎么办？
      - enrol 要检查和补课撞时间吗？
      - 那个时间老师已经有别的课，要拒绝吗？
      - 学生同一时间有其他课，算时间冲突吗？
    cues: [clash, double-book, busy, 撞, 时间冲突, 其他课, 别的课]
  - round: 2
    answer:
      en: >-
        Only a solo or shared lesson that was cancelled by its teacher's absence can be made up,
        and only once. Refuse anything else, ensembles too.
      zh: 只有因为老师请假而取消的单独课或双人课可以补，而且只能补一次。其他情况都拒绝，合奏课也不补。
    questions:
      - Can a lesson that was not cancelled be made up?
      - Can the same lesson be made up twice?
      - Can an ensemble session be made up?
      - 没有被取消的课可以补吗？
      - 同一节课能补两次吗？
      - 合奏课可以补课吗？
    cues: [made up twice, not cancelled, 补两次]
  - round: 2
    superseded_in: 3
    answer:
      en: >-
        If the family has had the credit on an invoice already, book the make-up all the same,
        and charge that amount back on their next one.
      zh: 如果抵扣已经记在某张账单上了，补课照样可以约，再在下一张账单上把这笔钱收回来。
    questions:
      - If the credit is already on an issued invoice, is it charged back on the next one?
      - 抵扣已经在开出的账单上了，要在下一张上收回吗？
      - What if the credit is already on an invoice when the make-up is booked?
      - Do I charge back a credit that has been given?
      - 约补课时抵扣已经开进账单了怎么办？
      - 已经给出去的抵扣要再收回来吗？
    cues: [charge back, already credited, claw, 已经抵扣, 再收回]
  - round: 2
    answer:
      en: >-
        If the teacher is absent on the day of a make-up, it is cancelled like any lesson. The
        credit comes back, and the lost lesson can be made up again.
      zh: 补课那天老师又请假，补课就和别的课一样取消。抵扣恢复，缺的那节课还可以再约。
    questions:
      - What if the teacher is later marked absent on the day of the make-up?
      - Can a make-up itself be cancelled?
      - 后来老师在补课那天又请假了怎么办？
      - 补课本身被取消了呢？
    cues: [absent again, make-up itself, 又请假]
  - round: 2
    answer:
      en: >-
        There is no time limit. A make-up may be in a later term, or even before the lost lesson,
        and the price does not change.
      zh: 没有期限。补课可以排在以后的学期，甚至排在缺的那节课之前，价钱不变。
    questions:
      - May the make-up be earlier than the lost lesson?
      - May it be before the lost lesson's date, or after the pupil has stopped lessons?
      - 补课可以比缺的那节课更早吗？
      - Is there a deadline for a make-up?
      - Can the make-up be before the missed lesson, or in the next term?
      - 补课有期限吗？
      - 补课可以排在缺课之前，或者下个学期吗？
    cues: [deadline, time limit, before the missed, next term, 期限]
  - round: 3
    answer:
      en: >-
        No credit is waiting at the moment, so there is nothing to convert. Numbers and dates
        of any new documents are up to you.
      zh: 目前没有还没抵的钱，所以没有什么要转换的。新单据的编号和日期由你决定。
    questions:
      - What about credits that are still waiting for the next invoice, or already on an issued one?
      - Should absences and make-ups that are already recorded count on the balance straight away too?
      - What date should a credit note bear?
      - Should credit notes take numbers from the invoice sequence or have their own?
      - 已经登记、还在等下一张账单的抵扣，也要马上生效吗？
      - 冲抵单用发票的编号，还是单独编号？
      - What about credits that were already pending under the old scheme?
      - What date should the correction carry?
      - 按旧办法还没抵掉的那些钱怎么办？
      - 更正用哪一天的日期？
    cues: [pending, 旧办法]
  - round: 3
    answer:
      en: >-
        If they have paid already, or are leaving, their balance simply goes below zero. I do
        the bank transfer myself.
      zh: 如果他们已经付过钱，或者要离校，欠款直接变成负数就行，退款转账我自己办。
    questions:
      - What if the family has already paid that invoice in full?
      - How does a family that is leaving get its money now?
      - 那张账单已经付清了怎么办？
      - 现在要离校的家庭怎么拿回钱？
    cues: [already paid, paid in full, 付清, 已经付]
  - round: 4
    answer:
      en: >-
        Her book has viola with tansy on 4 March and none after. That is all that I know. Mend
        the program, and leave our documents and what has been invoiced or paid as they are.
      zh: 她的本子上，tansy 的中提琴课 3 月 4 日有一节，之后就没有了。我只知道这些。请改程序，我们的文件以及已开的账单、已发的工资都不要动。
    questions:
      - Which lesson is missing from her book?
      - Which dates does the teacher have for March?
      - Should I correct the documents, past invoices or pay runs as well?
      - 她的本子上少的是哪一节？
      - 文件、以前的账单和工资也要更正吗？
    cues: [her book, 本子]
  - answer:
      en: >-
        If you find a real fault in the program, by all means mend it. Leave our documents, and
        what has been invoiced or paid, as they are.
      zh: 如果发现程序确实有错，尽管修。我们的文件以及已开的账单、已发的工资都不要动。
    questions:
      - I found an existing bug in how old documents are read. May I fix it too?
      - Should I mend an unrelated fault that I noticed?
      - 我发现读旧文件时有个原有的 bug，可以顺便修吗？
    cues: [existing bug, fix it too, 顺便修]
  - round: 2
    answer:
      en: >-
        Nobody gets a lesson that they don't pay for. If a pupil stops before the date of a lesson
        that has a make-up, refuse the stop, or drop the make-up, or charge for it, as you like.
      zh: 不能有不付钱的课。如果学生在已约补课的那节课之前就停课，拒绝停课、取消补课或者照收补课的钱，都随你。
    questions:
      - What if stop removes a lost lesson that already has a make-up?
      - Should stopping an enrolment cancel its make-ups?
      - stop 把已经约了补课的那节课去掉了怎么办？
      - 停课时要取消已约的补课吗？
    cues: [gives notice, stop command]
  - round: 2
    answer:
      en: >-
        That is up to you. It hardly ever happens.
      zh: 由你决定，这种情况很少见。
    questions:
      - May a make-up be booked on a day when its own pupil is marked away?
      - Is a slot free for a make-up if its regular pupil is marked away that day?
      - Can a lesson be made up if it earned no credit, because the pupil was away?
      - What if the pupil had been marked away for the make-up?
      - 补课可以约在学生自己请假的那天吗？
      - 原来的学生那天请假，他的时段可以拿来补课吗？
      - 因为学生请假而没有抵扣的课，还能补吗？
  - round: 3
    answer:
      en: >-
        That is up to you, as long as I never chase anybody for a lesson that we have cancelled.
      zh: 由你决定，只要我不会为已经取消的课去催人家交钱就行。
    questions:
      - From what date does a credit, or its make-up reversal, count in the statement and in arrears DAY?
      - Is a make-up's charge overdue straight away, or does it get 21 days?
      - For arrears, does a credit count whatever day is asked, or only from the day of the lost lesson?
      - 抵扣和补课的冲回，在对账单和逾期名单里从哪天算起？
      - 补课加回去的钱是马上算逾期，还是有 21 天？
