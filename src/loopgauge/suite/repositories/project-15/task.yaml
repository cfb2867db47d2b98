# An open design. reference/ logs a pattern as a rule with exceptions, and works its shifts out when
# they are wanted. alternative/ writes every shift into the log, and marks where each came from.
task_id: project-15
kind: open_ended
difficulty: hard
tags: [repository, project, application, open-design]
description:
  en: |-
    I'm the practice manager here, and I spend every Monday morning copying last week's rota and picking the mistakes out of it. Most of our people work the same shifts for months, so I want to say that once.

    `repeat N2 day 2025-09-09 2025-12-02` should give N2 the day shift on the first of those dates and on the same weekday every week, up to and including the second. With `--every 2` it is every second week, and so on. I call that a pattern, and I'll know it by the entry number that the command prints. `stop ENTRY DAY` ends a pattern, so that it has no shifts from that day on.

    For everything else that we do, these are ordinary shifts. For one thing, I shouldn't be able to `assign` somebody over one. How you record them is your business.
  zh: |-
    我是这家诊所的行政主管，每个周一上午都耗在复制上周的排班、再把里面的错挑出来。我们大多数人连着几个月上的班都一样，所以我希望只说一次就行。

    `repeat N2 day 2025-09-09 2025-12-02` 表示：N2 在第一个日期上 day 班，之后每周的同一天都上，直到第二个日期（含）为止。加上 `--every 2` 就是每两周一次，依此类推。我把这叫作固定班，用命令打印出来的条目编号（entry）来指代它。`stop ENTRY DAY` 结束一个固定班，从那天起它就不再有班次。

    对我们做的其他所有事情来说，这些就是普通的班次。比如，我不应该能用 `assign` 在它上面再给同一个人排班。怎么记录由你决定。

rounds:
  - kind: extension
    message:
      en: >-
        Patterns have given me my Mondays back. Now people come and go, and their work stays. Please add
        `hand-on ENTRY STAFF DAY`: from that day on, the pattern belongs to that colleague, who must be in
        the same role. It keeps its shift, its weeks and its end, and I'll go on calling it by the same
        entry number. What came before that day stays as it was.
      zh: >-
        有了固定班，我的周一总算解放了。不过人员有来有走，活儿还是那些。请加一个 `hand-on ENTRY STAFF DAY`：从那天起，这个固定班归那位同事，同事必须是同一个岗位的。班次、周次和结束日期都不变，我也继续用原来的条目编号来指代它。那天之前的保持原样。
  - kind: bug
    message:
      en: >-
        I nearly booked an agency nurse for nothing. `gaps 2025-09-01` says that there is no nurse on
        Wednesday the 3rd, but H1 is on all that day, and starts as a nurse on 1 September. I entered
        that back in June. It has nothing to do with patterns, as that week has none. Please sort it out.
      zh: >-
        我差点白白请了一个外派护士。`gaps 2025-09-01` 说 3 号星期三没有护士，可 H1 那天全天都在，而且从 9 月 1 日起就是护士了，这我六月份就录进去了。这和固定班无关，那一周一个固定班都没有。请解决一下。
    fault:
      places: {rota/model.py: [71]}
      cause:
        en: >-
          terms_on takes the terms that were recorded last among those that have begun, not those with the
          latest start date, so a backdated change that is entered afterwards overrides one that starts later.
        zh: terms_on 在已经生效的合同条款里取的是最后录入的那条，而不是生效日期最晚的那条，所以事后补录的较早变更盖过了生效更晚的变更。
      rewordings:
        - A person's terms are kept in log order, and the lookup assumes that they are sorted by since.
        - Entry 23 was backdated to June and logged after entry 19, so it wins over the September terms.
        - begun[-1] picks the most recently entered terms instead of the ones with the latest effective date.
        - The list of terms is not sorted by effective date, so the last appended shadows a later start.
        - terms_on should take the maximum by since, but it goes by order of insertion.
        - Terms that are entered out of chronological order break the lookup, which uses the last in the list.
        - The backdated assistant terms come later in the log than the promotion, and the last recorded one is used.
        - Replay appends terms without sorting them by their start, so an older change recorded later takes precedence.
        - 条款是按录入顺序存的，查找时却假定它们已经按生效日期排好序。
        - 第 23 条是补录的六月变更，排在第 19 条后面，于是盖过了九月生效的条款。
        - begun[-1] 取的是最后录入的一条，应该取 since 最大的那条。
        - terms 列表没有按生效日期排序，后追加的旧变更覆盖了生效更晚的。
      wrong_causes:
        - The comparison of dates is off by one, so a new role is not yet in force on its first day.
        - The gaps report looks at the role that somebody was hired in.
        - The day shift is not counted as daytime, only early and late are.
        - An undo cancelled the wrong entry, and the promotion is skipped in the replay.
        - Copied shifts remember the role from the week that they were copied from.
        - Unassigning N2 removed everybody's day shift on that Wednesday.
        - The role is looked up for today and not for the day of the shift.
        - 日期比较差了一天，新岗位在第一天还不算数。
        - gaps 报告看的是入职时的岗位。
        - 撤销操作撤错了对象，升职在重放时被跳过了。
        - 复制过来的班次沿用了原来那一周的岗位。
  - kind: change_of_mind
    message:
      en: >-
        I was wrong about not assigning over a pattern. Moving somebody from their usual day shift
        to a late takes me two commands, several times a week, whether it is my own idea or they are
        covering for a colleague. From now on, if I `assign` somebody a different shift on a day
        when a pattern has them working, mine wins, and the pattern's shift gives way for that day
        only. I still don't want anybody booked twice.
      zh: >-
        之前说不能在固定班上面再排班，是我想错了。把一个人从平时的 day 班调到 late 班要敲两条命令，不管是我自己的安排还是他要替同事的班，一周得来好几回。从现在起，如果某人那天有固定班，而我用 `assign` 给他排了另一个班次，就以我排的为准，固定班只在那一天让位。我仍然不希望任何人被重复排班。

hidden_checks:
  - id: pattern
    learnt_from: The opening. The README says that a change prints its entry's number.
    complaint:
      en: >-
        I tried a weekly pattern for N2 in September, a fortnightly one for D1, and one for a code that I
        had mistyped. I don't get the entry numbers and the shifts that I asked for.
      zh: 我试了三个固定班：N2 九月份每周一次的，D1 每两周一次的，还有一个把员工代号敲错了的。得到的条目编号和班次不是我要的。
  - id: stopping
    learnt_from: The opening.
    complaint:
      en: N2 had two patterns and an odd shift in October. I stopped the Tuesday pattern from 23 September, and what N2 is left with isn't right.
      zh: N2 有两个固定班，十月份还有一个单独排的班。我把周二的固定班从 9 月 23 日起停掉，N2 剩下的班次不对。
  - id: ordinary_shifts
    learnt_from: The opening says that they are ordinary shifts. The README lists what can be done with one.
    complaint:
      en: >-
        I gave N2 a pattern, and then did the everyday things: a day off, some cover, a week's leave,
        a resignation, and the usual reports. It doesn't all go as it does with ordinary shifts.
      zh: 我给 N2 排了固定班，然后做了些日常操作：撤掉一天、找人代班、请一周假、办离职，再看看平时那几张报表。并不是每一样都和普通班次的表现相同。
  - id: undo_and_as_of
    learnt_from: The README has `undo` and `--as-of`, and docs/log.md says that no line is ever changed.
    complaint:
      en: >-
        I made a pattern, changed it, and took it all back step by step. Then I looked at the record as an
        inspector would. It doesn't hold up as it does for other changes.
      zh: 我建了一个固定班，改了改，又一步一步全部撤回，然后像检查人员那样去查记录。它不像其他改动那样经得起查。
  - id: no_assigning_over
    superseded_in: 4
    learnt_from: The opening, and the rest between shifts in docs/rules.md.
    complaint:
      en: With N2 on a Tuesday pattern, I tried to assign them a late on a Tuesday and a night on a Monday. It didn't go as it would with ordinary shifts.
      zh: N2 周二有固定班，我试着给他排一个周二的 late 班和一个周一的 night 班，结果和普通班次的情况不一样。
  - id: published_stop
    learnt_from: docs/rules.md says that any change to a published week needs a reason.
    complaint:
      en: I made a pattern, pinned up its first week, and later stopped it from the start. That week's rota isn't what the staff were told.
      zh: 我建了一个固定班，把第一周的排班贴了出去，后来又从头把它停掉。那一周的排班和通知员工的不一样。
  - id: hand_on
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        I handed a fortnightly pattern from N2 to N1, then to N3, where I had to undo a wrong date, and
        then stopped it. The three of them don't have the shifts that they should.
      zh: 我把一个两周一次的固定班从 N2 转给 N1，再转给 N3（中间撤销过一次写错的日期），最后把它停掉。这三个人的班次不对。
  - id: hand_on_by_the_rules
    round: 2
    learnt_from: The message names the role. docs/rules.md says what is never allowed.
    complaint:
      en: I tried handing N2's September and October patterns to D1, N3 and N1. What was allowed, or what they ended up with, isn't right.
      zh: 我试着把 N2 九月和十月的固定班转给 D1、N3 和 N1。哪些被允许了，或者他们最后得到的班次，有不对的地方。
  - id: gaps
    round: 3
    learnt_from: The message.
    siblings: [contracted_hours, holiday]
    complaint:
      en: "`gaps` still doesn't always know who is a nurse on which day."
      zh: "`gaps` 还是有搞不清谁在哪天是护士的时候。"
  - id: contracted_hours
    round: 3
    learnt_from: The `hours` report in rota/reports.py looks up terms in the same way.
  - id: holiday
    round: 3
    learnt_from: The `holiday` report in rota/reports.py looks up terms in the same way.
  - id: assign_wins
    round: 4
    learnt_from: The message. The README says what `undo` does.
    complaint:
      en: >-
        I moved N2 off their usual Tuesday shift twice with `assign`, and undid the second. Their shifts or
        their hours aren't what they should be.
      zh: 我用 `assign` 把 N2 周二的固定班调了两次，又撤销了第二次。他的班次或工时不对。
  - id: nothing_else_wins
    round: 4
    learnt_from: The message is about `assign` over a pattern. docs/rules.md holds for everything else.
    complaint:
      en: >-
        After a busy morning of assigning, copying a week, adding a pattern and publishing, N2's Tuesdays
        and Thursday aren't what our rules should have left them with.
      zh: 一上午又是排班，又是复制一周、加固定班、发布排班，忙完以后，N2 周二和周四的班次不是按我们的规矩应有的样子。

hidden_constraints:
  - id: clashes
    learnt_from: >-
      By asking. In rota/changes.py, `assign` refuses an impossible shift and `copy_week` leaves it out.
      The log has leave for N1 in September, and D2's last day in October.
    complaint:
      en: I entered Tuesday patterns for N1 through September, for D2 into November, and a few more for busy people. It didn't do what I want.
      zh: 我给 N1 排了整个九月周二的固定班，给 D2 排到了十一月，还给几个本来就忙的人排了一些。程序的做法不是我想要的。
    readings:
      left_out:
        en: >-
          If some of a new pattern's days are impossible (leave, another shift, too little rest, or after
          their last day), leave those days out and make the rest, as `copy-week` does.
        zh: 新的固定班里如果有几天排不了（休假、已有别的班、休息不够，或者已经离职），就像 `copy-week` 那样跳过这几天，其余的照排。
      refused:
        en: >-
          If any of a new pattern's days is impossible (leave, another shift, too little rest, or after
          their last day), refuse the whole pattern and change nothing, as `assign` does.
        zh: 新的固定班里只要有一天排不了（休假、已有别的班、休息不够，或者已经离职），就像 `assign` 那样整个拒绝，什么都不改。
    questions:
      - What if one of the pattern's days clashes with leave or another shift?
      - Should repeat skip impossible days like copy-week, or refuse the whole thing like assign?
      - N1 is on leave from 15 to 19 September. What happens to a weekly pattern across that week?
      - I assume that conflicting dates are left out and the rest is made. Is that right?
      - Is a pattern all or nothing?
      - What if a pattern runs past somebody's last day?
      - How should I handle an occurrence that breaks the rest rule?
      - 固定班里有一天和休假或别的班冲突怎么办？
      - repeat 是像 copy-week 那样跳过排不了的日子，还是像 assign 那样整个拒绝？
      - N1 在 9 月 15 到 19 日休假，跨过那一周的固定班会怎样？
      - 我假设有冲突的日期跳过，其余照排，对吗？
      - 固定班是要么全排、要么全不排吗？
      - 固定班排到了离职日之后怎么办？
      - 其中某一次违反休息规定时怎么处理？
    cues: [clash, conflict, all or nothing, all-or-nothing, impossible, on leave, objection, 冲突, 排不了, 整个拒绝, 休假]
  - id: closed_days
    learnt_from: >-
      By asking. docs/rules.md lets people be put on a shut day. In the log, the day shifts that were copied
      onto the bank holiday were taken off by hand, and the night was left.
    complaint:
      en: I entered Monday patterns for N2's days and D1's nights, over a month with an unusual Monday in it, and they don't have the shifts that I want.
      zh: 我给 N2 排了周一 day 班的固定班，给 D1 排了周一 night 班的，那个月有一个周一比较特殊。他们的班次不是我想要的。
    readings:
      skipped:
        en: A pattern gives no shift, by day or at night, on a day that is already marked as shut. The rest of it goes ahead.
        zh: 已经标为停诊的日子，固定班不排任何班次，白天夜里都不排；其余日子照常。
      only_nights:
        en: >-
          On a day that is already marked as shut, a pattern of nights carries on, but a pattern of any
          other shift skips that day. The rest of it goes ahead.
        zh: 已经标为停诊的日子，night 班的固定班照排，其他班次的固定班跳过那一天；其余日子照常。
      worked:
        en: A pattern takes no notice of days when the clinic is shut. I'll take people off those myself.
        zh: 固定班不用理会停诊的日子，照排就是，到时我自己把人撤下来。
    questions:
      - Should a pattern put people on days when the clinic is closed?
      - Are bank holidays skipped, or worked like any other day?
      - The clinic is shut on 15 October. Does a Wednesday pattern have a shift then?
      - I assume that closures do not affect a pattern, as with assign. Is that right?
      - Does a night pattern carry on when you are shut?
      - What about Christmas?
      - Should repeat leave out closed days?
      - 诊所停诊的日子，固定班还排人吗？
      - 公共假日是跳过，还是和平常一样上班？
      - 10 月 15 日停诊，周三的固定班那天还有班吗？
      - 我假设关门的日子不影响固定班，和 assign 一样，对吗？
      - 停诊时夜班的固定班还继续吗？
      - 圣诞节那天怎么办？
      - repeat 要跳过 closed 的日子吗？
    cues: [closed, closure, shut, bank holiday, public holiday, christmas, 停诊, 关门, 假日, 圣诞, 休诊, 闭诊]
  - id: published_weeks
    learnt_from: >-
      By asking. In rota/changes.py, `assign` enters a published week for a reason, and `copy_week` never
      does. The log is published to the end of August.
    complaint:
      en: I entered a pattern that starts in the week that is on the staffroom wall, and it didn't do what I want.
      zh: 我录了一个固定班，它从休息室墙上贴着的那一周开始。程序的做法不是我想要的。
    readings:
      with_reason:
        en: >-
          A new pattern that would put a shift into a published week needs `--reason`, as `assign` does.
          Without one, refuse the whole pattern.
        zh: 新的固定班如果会在已发布的那一周里加班次，就和 `assign` 一样需要 `--reason`；没给就整个拒绝。
      refused:
        en: Refuse a new pattern that would put a shift into a published week, with a reason or without, as `copy-week` does.
        zh: 新的固定班如果会在已发布的那一周里加班次，不管有没有理由都拒绝，和 `copy-week` 一样。
      passed_over:
        en: A new pattern passes over weeks that are already published, and gives its shifts in the others. It needs no reason.
        zh: 新的固定班直接跳过已经发布的那几周，只在其余各周排班，不需要理由。
    questions:
      - What if a new pattern reaches into a published week?
      - Should repeat take --reason for published weeks like assign, or never touch them like copy-week?
      - The week of 25 August is published. Can a pattern start in it?
      - I assume that repeat needs a reason if it adds to a published week. Is that right?
      - Are published weeks skipped when a pattern is made?
      - May a pattern add shifts to a week that is already pinned up?
      - Does the repeat command need a --reason option?
      - 新的固定班涉及已发布的那一周怎么办？
      - 对已发布的周，repeat 是像 assign 那样要 --reason，还是像 copy-week 那样一律不碰？
      - 8 月 25 日那周已经发布了，固定班能从那周开始吗？
      - 我假设 repeat 往已发布的周里加班次时需要理由，对吗？
      - 建固定班时要跳过已经发布的周吗？
      - 已经贴出去的排班，固定班还能往里加吗？
      - repeat 命令需要 --reason 选项吗？
    cues: [publish, pinned, 发布, 公布, 贴出]
  - id: covered_shifts
    learnt_from: By asking. `cover` in rota/changes.py gives a shift to a colleague, and `stop` may come after it.
    complaint:
      en: N1 had agreed to do two of N2's Tuesdays in October. Then I stopped N2's pattern from the 13th, and their shifts aren't what I want.
      zh: N1 答应替 N2 上十月份的两个周二。后来我把 N2 的固定班从 13 号起停了，两人的班次不是我想要的。
    readings:
      stay:
        en: A shift that a colleague has agreed to cover is theirs, and stays when the pattern is stopped.
        zh: 同事已经答应代的班就是那位同事的了，固定班停掉以后仍然保留。
      go_too:
        en: Stopping a pattern means that the work is no longer needed. Its shifts from that day on go, even those that a colleague was to cover.
        zh: 停掉固定班就是这份活不需要了。从那天起它的班次都取消，包括已经由同事代的班。
    questions:
      - When a pattern is stopped, what happens to a shift that a colleague is covering?
      - Does stop remove covered shifts too, or does the colleague keep them?
      - N1 covers one of N2's Tuesdays, and then the pattern is stopped before that day. Does N1 still work?
      - I assume that a covered shift survives a stop. Is that right?
      - Does a shift still belong to its pattern after cover?
      - Should ending a pattern cancel cover that was already arranged?
      - What does stop do to later shifts that were given to somebody else?
      - 固定班停掉时，已经由同事代的班怎么办？
      - stop 会连代班一起取消，还是同事照上？
      - N1 替 N2 上一个周二，之后固定班在那天之前停了，N1 还上吗？
      - 我假设被 cover 的班次在 stop 之后保留，对吗？
      - 代班之后，这个班次还属于原来的固定班吗？
      - 结束固定班要取消已经安排好的替班吗？
      - 后面已经换给别人的班次，stop 怎么处理？
    cues: [covered, covering, 代班, 替班, 代的班]
  - id: dropped_days
    round: 2
    learnt_from: By asking. `leave` and `unassign` in rota/changes.py may have taken days out of a pattern before it is handed on.
    complaint:
      en: N2 had had a patchy October planned when I handed their Tuesdays to N1, and N1 doesn't have the Tuesdays that I want.
      zh: 我把 N2 的周二转给 N1 的时候，N2 十月份的安排本来就断断续续的。N1 得到的周二不是我想要的那些。
    readings:
      come_back:
        en: >-
          The colleague gets the whole pattern from that day on, including days that the first
          person had lost through leave, a resignation or `unassign`.
        zh: 同事从那天起接手完整的固定班，原来那个人因为休假、离职或 `unassign` 去掉的日子也要补回来。
      stay_off:
        en: >-
          The colleague gets only the shifts that the pattern still has. Days that were taken out
          through leave, a resignation or `unassign` stay out, since I'll have made other
          arrangements.
        zh: 同事只接手固定班现在还剩的班次。因为休假、离职或 `unassign` 去掉的日子不再补回来，那些日子我已经另有安排了。
    questions:
      - Does the colleague get the days that the first person had been taken off?
      - Is the full pattern handed on, or only the shifts that remain?
      - N2 has leave on one Tuesday after the hand-on. Does N1 work that Tuesday?
      - I assume that unassigned days stay removed for the new holder. Is that right?
      - Do the old holder's exceptions carry over to the successor?
      - Should holes in the pattern be filled again when it is handed on?
      - What about dates that were lost to the previous person's leave or resignation?
      - 原来那个人被撤掉的日子，接手的同事要上吗？
      - 转交的是完整的固定班，还是只有剩下的班次？
      - 转交之后有个周二 N2 本来请了假，N1 那天上班吗？
      - 我假设被 unassign 的日子对接手的人也不恢复，对吗？
      - 前任的例外日期会带给接手的人吗？
      - 转交时，固定班里的空缺要重新补上吗？
      - 因为前一个人请假或离职而没了的那些日子怎么办？
    cues: [holes, exceptions, carry over, old holder, previous holder, previous person, original holder, first person, remain,
           前任, 原来那个人, 补回, 补上, 剩下的, 例外]
  - id: overtime
    round: 2
    learnt_from: By asking. In rota/changes.py, `assign` warns of overtime and `cover` refuses it. N3 has a contract for 12 hours.
    complaint:
      en: I handed N2's Tuesdays to N3, who had one other day shift that month, and it didn't do what I want.
      zh: 我把 N2 的周二转给 N3，N3 那个月另外还有一个 day 班。程序的做法不是我想要的。
    readings:
      allowed:
        en: Handing on may put the colleague over their contracted hours. It is my decision, so go ahead, with a warning if you like.
        zh: 转交可以让同事超出合同工时。这是我做的决定，照办就行，愿意的话可以提示一下。
      refused:
        en: If handing on would put the colleague over their contracted hours in any week, refuse it all, as `cover` does.
        zh: 如果转交会让同事在任何一周超出合同工时，就整个拒绝，和 `cover` 一样。
    questions:
      - What if hand-on puts the colleague over their contracted hours?
      - Should overtime be a warning as in assign, or a refusal as in cover?
      - N3 has a contract for 12 hours. Can they be handed a pattern that takes them to 16?
      - I assume that going over the weekly hours only warns. Is that right?
      - Must the colleague have enough spare hours?
      - Does the limit on weekly hours apply when a pattern is handed on?
      - Is the successor allowed to exceed their contract?
      - 转交以后同事超出合同工时怎么办？
      - 超时是像 assign 那样只警告，还是像 cover 那样拒绝？
      - N3 的合同是 12 小时，转给他之后变成 16 小时可以吗？
      - 我假设超过每周工时只是提示一下，对吗？
      - 接手的同事必须有足够的剩余工时吗？
      - 转交固定班时要检查每周工时上限吗？
      - 接手的人可以加班吗？
    cues: [overtime, contract, weekly hours, spare hours, their hours, 工时, 超时, 合同]
  - id: neighbouring_days
    round: 4
    learnt_from: By asking. The rest in rota/rules.py makes a night clash with a shift on the next day.
    complaint:
      en: D1 has a pattern of Tuesday days and L1 one of Wednesday nights. I assigned D1 a Monday night and L1 a Thursday early, and it didn't do what I want.
      zh: D1 有周二 day 班的固定班，L1 有周三 night 班的。我给 D1 排了一个周一的 night 班，给 L1 排了一个周四的 early 班，程序的做法不是我想要的。
    readings:
      refused:
        en: >-
          Only a pattern's shift on the same day gives way. If mine leaves too little rest before or after
          a pattern's shift on another day, refuse it, as now.
        zh: 只有同一天的固定班才让位。如果我排的班和前一天或后一天的固定班之间休息不够，还是和现在一样拒绝。
      give_way:
        en: >-
          A pattern's shift on the day before or after gives way too, if mine would leave too little rest
          between them.
        zh: 如果我排的班和前一天或后一天的固定班之间休息不够，那个固定班的班次也要让位。
    questions:
      - What if the assigned shift leaves too little rest before a pattern's shift on the next day?
      - Does only the same day give way, or also an adjacent day that breaks the eleven hours?
      - You assign a Monday night to somebody with a Tuesday pattern. Does the Tuesday go, or is it refused?
      - I assume that a rest clash with a neighbouring day's pattern is still refused. Is that right?
      - Should a pattern's night on the day before give way to an assigned early?
      - Can an assignment displace a pattern shift on a different day?
      - Does a night that I assign knock out the following morning?
      - 手排的班和第二天的固定班之间休息不够怎么办？
      - 只有当天的让位，还是违反十一小时休息的相邻日子也让位？
      - 给周二有固定班的人排周一的夜班，是周二的取消，还是拒绝？
      - 我假设和相邻一天的固定班休息不足时仍然拒绝，对吗？
      - 前一天固定的夜班，要给手排的早班让位吗？
      - assign 能挤掉别的日子的固定班吗？
      - 手排一个夜班，会把次日早上的班顶掉吗？
    cues: [next day, day before, day after, adjacent, neighbour, neighbor, following day, previous day, different day,
           第二天, 次日, 前一天, 后一天, 相邻]
  - id: comes_back
    round: 4
    learnt_from: By asking. `unassign` in rota/changes.py can take away the shift to which a pattern gave way.
    complaint:
      en: I moved N2 to a late on one of their Tuesdays, and afterwards took them off that late. Their Tuesday isn't as I want it.
      zh: 我把 N2 某个周二调成了 late 班，后来又把这个 late 班撤掉了。他那个周二的情况不是我想要的。
    readings:
      stays_off:
        en: If I later `unassign` my own shift, they have that day off. The pattern's shift does not come back.
        zh: 如果我后来用 `unassign` 撤掉自己排的班，他那天就休息，固定班的班次不恢复。
      returns:
        en: If I later `unassign` my own shift, the pattern's shift that gave way to it comes back.
        zh: 如果我后来用 `unassign` 撤掉自己排的班，之前让位的固定班班次就恢复。
    questions:
      - If the assigned shift is later unassigned, does the pattern's shift come back?
      - After unassigning the override, is the day free, or is the usual shift restored?
      - N2 is moved to a late and then taken off it. Are they back on their day shift?
      - I assume that the displaced shift stays gone after an unassign. Is that right?
      - Is the pattern's shift removed for good, or only hidden while yours is there?
      - Should unassign reinstate the shift that gave way?
      - What happens when you take the manual shift off again?
      - 手排的班后来被 unassign 了，固定班的班次会恢复吗？
      - 撤掉覆盖的班以后，那天是休息，还是回到原来的班？
      - N2 调到 late 班后又被撤下来，他会回到 day 班吗？
      - 我假设被顶掉的班次在 unassign 之后不再回来，对吗？
      - 固定班的班次是永久去掉，还是只在手排的班存在时隐藏？
      - unassign 要还原让位的那个班吗？
      - 再把手动排的班撤掉会怎样？
    cues: [come back, comes back, reappear, reinstat, restore, resurfac, 恢复, 还原, 回来]
  - id: cover_too
    round: 4
    learnt_from: >-
      By asking. The message names covering as part of the trouble, but gives its rule only for
      `assign`. `cover` in rota/changes.py also gives somebody a shift by hand, through the same
      rule as `assign`.
    complaint:
      en: N1 asked N2 to do their late on a Tuesday, which is one of N2's usual days, and the program didn't do what I want.
      zh: N1 请 N2 替他上一个周二的 late 班，而周二本来就是 N2 固定上班的日子。程序的做法不是我想要的。
    readings:
      refused:
        en: >-
          Only `assign` wins over a pattern. `cover` is still refused if a pattern has the colleague
          working that day. Staff arrange that themselves, so I want to go on deciding each case.
        zh: 只有 `assign` 能压过固定班。如果代班的同事那天有固定班，`cover` 仍然拒绝。代班是员工自己商量的，所以每一次我都还想自己来定。
      wins_too:
        en: "`cover` wins over the colleague's own pattern just as `assign` does, and their usual shift gives way for that day."
        zh: "`cover` 和 `assign` 一样能压过代班同事自己的固定班，他那天原来的班次让位。"
    questions:
      - Does cover also win over a pattern?
      - Is it only assign that overrides a pattern, or cover as well?
      - N2 has a pattern on Tuesday and is asked to cover N1's late that day. Is that allowed?
      - I assume that cover is still refused when the colleague has a pattern shift that day. Is that right?
      - Should the colleague's own pattern give way when they cover for somebody?
      - Can cover displace a pattern's shift?
      - Does the new rule extend to the cover command?
      - cover 也能压过固定班吗？
      - 只有 assign 能覆盖固定班，还是 cover 也行？
      - N2 周二有固定班，又被请去替 N1 上那天的 late 班，允许吗？
      - 我假设同事那天有固定班时 cover 仍然被拒绝，对吗？
      - 同事替别人上班时，他自己的固定班要让位吗？
      - 代班能顶掉固定班的班次吗？
      - 新规则也适用于 cover 命令吗？
    cues: [cover also, cover too, cover as well, cover command, cover win, cover displace, cover overrid, cover 也, cover 命令]

side_topics:
  - topic: persistence
    answer:
      en: >-
        That is up to you: a rule or a list of shifts, whichever you like. The log must keep to its own
        rules, and today's log must still be read.
      zh: 由你决定：记成一条规则还是一串班次都行。日志自己的规矩要守住，现在的日志也必须还能读。
    questions:
      - Should I log the pattern as one rule, or expand it into single shifts?
      - Can I add new types of entry to the log?
      - 固定班在日志里记成一条规则，还是展开成一个个班次？
      - 可以在日志里加新的条目类型吗？
    cues: [expand, materiali, event type, 展开, 条目类型]
  - answer:
      en: >-
        `undo` and `--as-of` work as for any change. Undoing an entry leaves things as if it had never been
        made, so undoing a `repeat` takes the whole pattern away.
      zh: "`undo` 和 `--as-of` 和其他改动一样适用。撤销一个条目，就当它从来没有过，所以撤销 `repeat` 会去掉整个固定班。"
    questions:
      - Does undo of a repeat remove all of its shifts?
      - Should undo work on the new entries?
      - Must --as-of show patterns as they were?
      - 用 undo 撤销 repeat 会去掉它所有的班次吗？
      - 新的条目也要能 undo 吗？
      - --as-of 要显示当时的固定班吗？
    cues: [undo, as-of, as of]
  - answer:
      en: >-
        Once a pattern is made, `unassign`, `cover`, `leave` and `resign` work on its shifts one by one as
        on any others, and the rest of it carries on. Closing a day afterwards takes nobody off, as now.
      zh: 固定班建好以后，`unassign`、`cover`、`leave` 和 `resign` 对它的班次和对别的班次一样，一个一个地生效，其余的照常。事后才标为停诊的日子，和现在一样不会撤下任何人。
    questions:
      - Can a single shift of a pattern be unassigned?
      - Does leave that is granted later remove a pattern's shifts?
      - Do pattern shifts count in the reports?
      - 可以只撤掉固定班里的某一次吗？
      - 之后才批的假会去掉固定班的班次吗？
      - 固定班的班次要计入各种报表吗？
      - If a day is closed after a pattern was made, does the pattern's shift stay?
      - If a day is closed after the pattern was entered, does its shift go?
      - 固定班建好之后才标为停诊的日子，班次还留着吗？
    cues: [granted later, single shift, one occurrence, reports, 之后才批, 某一次, 报表]
  - answer:
      en: >-
        Stopping or otherwise changing an existing pattern is like any other change: if it alters a published
        week, it needs `--reason`.
      zh: 停掉或以其他方式改动已有的固定班，和别的改动一样：动到已发布的那一周就需要 `--reason`。
    questions:
      - Does stop need a reason if it takes shifts out of a published week?
      - Should stop take --reason?
      - stop 去掉已发布那周的班次时需要理由吗？
      - stop 要支持 --reason 吗？
  - answer:
      en: A new pattern may put somebody over their hours, as `assign` may. Whether it warns is up to you.
      zh: 新建的固定班可以让人超出工时，和 `assign` 一样。要不要提示由你决定。
    questions:
      - Should repeat warn or refuse when somebody goes over their hours?
      - repeat 让人超出工时的时候，是警告还是拒绝？
  - topic: invalid_input
    answer:
      en: >-
        Refuse an unknown person, a last date before the first, `--every` below 1, a pattern that would have
        no shifts at all, and an entry that is not a pattern.
      zh: 员工不存在、结束日期早于开始日期、`--every` 小于 1、固定班一个班次都没有、条目不是固定班，这些都要拒绝。
    questions:
      - What if stop is given an entry that is not a pattern?
      - What if --every is 0?
      - stop 给的条目不是固定班怎么办？
      - --every 是 0 怎么办？
  - topic: boundaries
    answer:
      en: >-
        Both dates are included, and the second need not fall on the pattern's weekday. Weeks are counted
        from the first date. The day given to `stop` has no shift.
      zh: 两个日期都包含在内，第二个日期不必正好是固定班的那个星期几。周次从第一个日期数起。`stop` 给的那一天本身就没有班了。
    questions:
      - Is there still a shift on the day that is given to stop?
      - Does the last date have to be on the same weekday?
      - stop 指定的那一天还有班吗？
      - 结束日期必须是同一个星期几吗？
  - answer:
      en: >-
        Print `entry N` first, as every change does. The rest is up to you. Keep the reports' lines as they
        are, and I don't need a list of patterns.
      zh: 和所有改动一样，先打印 `entry N`，其余由你决定。各报表的行保持原样，我也不需要固定班的列表。
    questions:
      - What should the command print?
      - Should the reports mark which shifts come from a pattern?
      - Do you want a command that lists the patterns?
      - 这个命令应该输出什么？
      - 报表里要标出哪些班次来自固定班吗？
      - 需要列出所有固定班的命令吗？
    cues: [print, output, wording, 输出, 打印, 措辞]
  - answer:
      en: "`copy-week` stays as it is. It copies whatever shifts the week has, as single shifts, and never replaces one that is there."
      zh: "`copy-week` 保持原样：那一周有什么班次就复制什么，复制出来的是单独的班次，也绝不顶掉已有的班次。"
    questions:
      - Should copy-week copy the shifts of patterns too?
      - Can copy-week override a pattern's shift?
      - copy-week 也要复制固定班的班次吗？
      - copy-week 能顶掉固定班吗？
  - topic: dependencies
    answer:
      en: Use only the standard library.
      zh: 只能用标准库。
  - round: 2
    answer:
      en: >-
        Days that the colleague cannot do, through their own leave or shifts, are dealt with just as for a
        new pattern. The first person is off the pattern from that day, unless the whole thing is refused.
      zh: 接手的同事因为自己的假期或班次而上不了的日子，处理办法和新建固定班时一样。只要没有整个被拒绝，原来那个人从那天起就不再上这个固定班。
    questions:
      - What if the colleague who takes over cannot do one of the days?
      - 接手的同事有一天上不了怎么办？
      - If the colleague can't do some days (leave, another shift, rest), is the hand-on refused, or are those days left out, and does the old holder keep them?
      - Suppose you hand a pattern to N3, and N3 is on leave or already working on one of its days. Should I refuse the whole hand-on, drop that shift, or leave it with the old holder?
      - A hand-on would clash with one of the colleague's own shifts or their leave. Refuse the whole hand-on, or does nobody have that shift, or does the old holder keep it?
      - If the colleague can't do a date, is it left out and taken off the old holder?
      - 接手的同事有几天上不了，是整个拒绝，还是略过，原来的人还保留那几天吗？
  - round: 2
    answer:
      en: >-
        A pattern can be handed on more than once, and stopped afterwards, always by its first number. A
        shift that somebody is already covering stays with them. The day need not be one of the pattern's.
      zh: 固定班可以多次转交，之后也可以停掉，始终用最初的编号。已经有人代的班仍归代班的人。给的日期不必正好是固定班的日子。
    questions:
      - Can a pattern be handed on twice?
      - Does hand-on move a shift that a third person has taken?
      - Does a fortnightly pattern restart from the day of the hand-on?
      - 固定班可以转交两次吗？
      - 第三个人已经接下的班，hand-on 会转走吗？
      - 两周一次的固定班要从转交那天重新起算吗？
      - For hand-on, what happens to a later shift that somebody has already agreed to cover?
      - Does it stay with the person covering or go to the new holder?
      - Can a pattern be handed on again, including from an earlier day than a previous hand-on?
      - 转交时，别人已经答应替的班留给替班的人，还是给接手的人？
    cues: [handed on twice, handed on again, restart, 两次, 重新起算]
  - round: 2
    answer:
      en: The same role means on the day of each shift, as for `cover`. Otherwise refuse.
      zh: 同一个岗位是按每个班次当天来看的，和 `cover` 一样；不同就拒绝。
    questions:
      - On which date must the roles match?
      - 岗位按哪一天来比较？
      - On which day must the roles match, and is the colleague compared with the current holder or the original one?
      - 岗位是和现在的持有人比，还是和最初的人比？
    cues: [role, 岗位]
  - round: 3
    answer:
      en: >-
        Every entry is right. H1 dropped to 24 hours as an assistant from 16 June, which I entered late, and
        is a nurse on 36 hours from 1 September. Leave the log alone, and mend whatever else has the same cause.
      zh: 每一条记录都没错。H1 从 6 月 16 日起当助理、减到 24 小时，这条我录晚了；从 9 月 1 日起是护士，36 小时。不要动日志，同样原因造成的其他问题也请一并修好。
    questions:
      - Was entry 23 meant to cancel H1's promotion?
      - Which terms should H1 have in September?
      - Should I add an entry to the log to put H1 right?
      - 第 23 条是要取消 H1 的升职吗？
      - H1 九月份应该适用哪条条款？
      - 要不要往日志里加一条来更正 H1？
    cues: [h1, entry 23, promotion, backdat, 升职, 补录]
  - round: 4
    answer:
      en: >-
        A shift that was assigned, copied or covered never gives way, and a new pattern replaces nothing.
        Leave and published weeks hold as before. Assigning the very shift that they have already is refused.
      zh: 手排的、复制来的、代班的班次都不让位，新建的固定班也不顶掉任何班次。休假和已发布各周的规矩照旧。给人排一个他已经有的同一班次，要拒绝。
    questions:
      - Can assign also replace a shift that was assigned by hand?
      - Does a new pattern override an older one?
      - What if I assign the same shift that the pattern gives?
      - assign 也能顶掉手排的班吗？
      - 新的固定班会覆盖旧的吗？
      - 排的班次和固定班的完全一样怎么办？
      - Does assign also replace a shift that the person is only covering for a colleague?
      - 替同事上的班也会给 assign 让位吗？
  - answer:
      en: >-
        That is up to you, as long as nobody ends up with a shift that our rules forbid.
      zh: 由你决定，只要最后没有人被排上我们的规则不允许的班。
    questions:
      - If the leave or the clashing shift is later undone, should the left-out shift appear?
      - If a day was left out because of leave or closing, and you then undo that, does the day stay empty?
      - Can a pattern be stopped twice, or stopped on a day in the past or after its end?
      - 当初略过的日子，在请假或停诊被撤销后要补回来吗？
      - 固定班可以停两次，或者从过去的某天、结束之后的某天停吗？
  - answer:
      en: >-
        A shift that I gave with `assign` is not the pattern's, even on one of its days. It stays
        where it is, whatever becomes of the pattern.
      zh: 我用 `assign` 排的班不属于固定班，即使正好在固定班的日子里。不管固定班后来怎样，它都保持不动。
    questions:
      - Does a shift that you took off and assigned again by hand stay?
      - Does stop remove a shift that was assigned by hand?
      - If the pattern is then stopped or handed on, does your replacement stay where it is?
      - stop 会去掉手动排的班吗？
      - 撤掉后又手动排上的班会保留吗？
  - round: 4
    answer:
      en: >-
        A shift that has given way goes to nobody else, and does not count in anybody's hours.
        Whether `free` lists somebody whose pattern would give way is up to you.
      zh: 让位的班次不会转给别人，也不计入任何人的工时。`free` 要不要列出固定班可以让位的人，由你决定。
    questions:
      - Should the free report list somebody whose only obstacle is their own pattern's shift that day?
      - Should the usual shift that gives way be left out of the count of hours?
      - 'What becomes of the shift that gave way: is it dropped, or swapped?'
      - free 要列出当天只有固定班的人吗？
      - 让位的班次还计入工时吗？
