task_id: loop-044
kind: open_ended
difficulty: medium
tags: [large]
description:
  en: |
    Design and write the lending desk of our equipment room. Its structure and storage are yours to
    choose. For our kiosk, also supply a thin class `LendingAdapter(loan_days, pickup_days)`, which
    starts empty. Members and models are strings; `day` is an int that never decreases.

    - `stock(model, count, day)` adds identical units.
    - `borrow(member, model, day)` lends the unit set aside for the member, or else a free one, due on
      `day + loan_days`, and returns a loan id of any type. Refused without such a unit, or if the
      member has this model on loan or anything overdue.
    - `renew(loan, day)` grants another `loan_days` and returns the new due day. Refused if the loan is
      overdue or anyone is waiting for the model. Members often renew with days still to go.
    - `give_back(loan, day)` ends the loan.
    - `reserve(member, model, day)` joins the model's queue. Refused if a unit is free, or the member
      has this model on loan or reserved.
    - `cancel(member, model, day)` ends a reservation.
    - `status(model, day)` returns `{"free": count, "ready": {member: last pick-up day}, "waiting":
      [members in queue order]}`.
    - `overdue(day)` lists `(member, model, days late)`, in any order, for loans past their due day.

    A unit that becomes available on day `d` is set aside for the first member waiting, who is then
    ready, no longer waiting, and can collect it through `d + pickup_days`. Otherwise the reservation
    ends and the unit becomes available again the next day, whether or not anyone uses the kiosk.

    Refusals raise `ValueError`. A model never stocked, an ended loan or a missing reservation raises
    `KeyError`. A call that raises changes nothing.
  zh: |
    请为我们的器材室设计并实现借用台。结构和存储方式由你决定。为了让自助机能调用，请再提供一个很薄的适配类
    `LendingAdapter(loan_days, pickup_days)`，初始为空。成员和型号都是字符串；`day` 是整数，不会变小。

    - `stock(model, count, day)` 入库若干台相同的设备。
    - `borrow(member, model, day)` 借出为该成员预留的那台，没有预留则借出一台空闲的，到期日为 `day + loan_days`，返回借用 id（类型不限）。没有这样的设备，或该成员正借着这个型号，或有任何逾期未还的设备时，拒绝。
    - `renew(loan, day)` 再给 `loan_days` 天，返回新的到期日。该借用已逾期，或有人在等这个型号时，拒绝。成员常常离到期还有好几天就来续借。
    - `give_back(loan, day)` 结束借用。
    - `reserve(member, model, day)` 排进该型号的队列。有空闲设备，或该成员已借着或已预约这个型号时，拒绝。
    - `cancel(member, model, day)` 取消预约。
    - `status(model, day)` 返回 `{"free": 台数, "ready": {成员: 最后取件日}, "waiting": [按排队顺序的成员]}`。
    - `overdue(day)` 列出已过到期日的借用，每项为 `(成员, 型号, 逾期天数)`，顺序不限。

    第 `d` 天空出来的设备会预留给排在最前面的成员，该成员随即变为待取（ready），不再算等待，最晚可在第 `d + pickup_days` 天取走。
    到时未取则预约结束，设备在次日重新空出来，不管那天有没有人使用自助机。

    拒绝时抛出 `ValueError`。从未入库的型号、已结束的借用或不存在的预约抛出 `KeyError`。抛出异常的调用不能改变任何数据。
entry_points: [LendingAdapter]

hidden_constraints:
  - id: renewal_start
    readings:
      due_day:
        en: A renewal adds `loan_days` to the current due day, however early it is made.
        zh: 续借是在当前到期日上再加 `loan_days` 天，不管多早续借。
      renewal_day:
        en: A renewal counts `loan_days` from the day on which it is made, so the new due day is `day + loan_days`.
        zh: 续借从办理续借的那天起算 `loan_days` 天，新的到期日是 `day + loan_days`。
    questions:
      - Does a renewal count from the old due date or from the day of the renewal?
      - Is the new due day due + loan_days or day + loan_days?
      - I assume renew extends the existing due day, right?
      - A loan is due on day 14 and is renewed on day 5. Is it then due on 19 or on 28?
      - When does the extra loan period start?
      - How is the due date calculated after renewing?
      - If somebody renews early, do they lose the days that they had left?
      - Should renew restart the loan from today, or add on to the end of it?
      - What does "grants another loan_days" mean exactly?
      - 续借是从原到期日算起，还是从续借当天算起？
      - 新的到期日是 due + loan_days 还是 day + loan_days？
      - 我理解 renew 是在原来的到期日上顺延，对吗？
      - 第 14 天到期，第 5 天续借，之后是第 19 天还是第 28 天到期？
      - 提前续借的话，剩下的天数会作废吗？
      - 续借之后的到期日怎么计算？
    cues: [new due, old due, current due, existing due, from today, renews early, due + loan_days, extend, 顺延, 原到期日, 新的到期日, 续借当天]
  - id: lapses
    found_by: description
    readings:
      on_time:
        en: An uncollected unit passes to the next member on the day after the last pick-up day, even if no call is made then, and the member who missed it loses the reservation.
        zh: 没被取走的设备在最后取件日的次日转给下一位成员，即使那天没有任何调用；错过的成员失去预约。
    questions:
      - When a hold lapses, does the next member's pick-up window start then, or when I notice it?
      - Can several pick-up windows run out between two calls?
      - Does somebody who fails to collect go back into the queue?
      - 预留过期后，下一位的取件期从什么时候开始？
      - 两次调用之间可能连续过期好几个预留吗？
    cues: [lapse, uncollected, cascade, pick-up window, pickup window, 取件期, 未取]
  - id: overdue_items
    found_by: description
    readings:
      blocks_borrowing:
        en: A member with an overdue loan can borrow nothing, not even a unit set aside, but can still reserve, have a unit set aside and renew other loans.
        zh: 有逾期借用的成员什么都不能借，连预留给自己的也不行，但仍可以预约、获得预留，也可以续借其他借用。
    questions:
      - Can a member with something overdue still reserve, or be skipped in the queue?
      - Does one overdue item block borrowing other models?
      - Can an overdue member collect a unit that was set aside?
      - 有逾期的成员还能预约吗，排队时要跳过吗？
      - 有逾期的成员能取走预留的设备吗？
    cues: [overdue member, something overdue, 有逾期]

side_topics:
  - topic: limits
    answer:
      en: A loan can be renewed any number of times, and there is no cap on queues or on how many different models a member has.
      zh: 续借次数不限，队列长度和一个成员能借多少种型号也都没有上限。
    questions:
      - How many times can a loan be renewed?
      - Is there a maximum number of renewals?
      - 最多可以续借几次？
  - topic: boundaries
    answer:
      en: A loan is not overdue on its due day, and is one day late on the next. A unit can still be collected on its last pick-up day.
      zh: 到期日当天不算逾期，次日算逾期一天。最后取件日当天仍然可以取走设备。
    questions:
      - Is a loan overdue on the due day itself?
      - Is the last pick-up day inclusive?
      - 到期日当天算逾期吗？
  - answer:
      en: When a member who is ready cancels, the unit becomes available that same day, and goes to the next member waiting. New stock serves the queue likewise.
      zh: 待取的成员取消预约时，设备当天就空出来，转给下一位等待的成员。新入库的设备同样先满足队列。
    questions:
      - What happens to the unit when a ready member cancels?
      - Can cancel be used once a unit is set aside?
      - I assume cancelling passes the unit on the same day, right?
      - Does new stock go to the people in the queue first?
      - If units are stocked while members wait, are they free or set aside?
      - Does cancel work for both waiting and ready reservations?
      - 待取的成员取消后，设备怎么处理？
      - 已经预留了还能 cancel 吗？
      - 新入库的设备先给排队的人吗？
      - 我理解取消当天就转给下一位，对吗？
    cues: [cancel, new stock, 取消, 入库]
  - topic: invalid_input
    answer:
      en: Counts, `loan_days` and `pickup_days` are always positive ints, and arguments need no other checking. If a call has two faults, either error will do.
      zh: 数量、`loan_days` 和 `pickup_days` 总是正整数，参数不需要其他校验。一次调用同时有两种错误时，抛出哪一种都可以。
  - topic: not_found
    answer:
      en: Members need no registration. A model never stocked, an ended loan or a missing reservation raises KeyError.
      zh: 成员无需注册。从未入库的型号、已结束的借用或不存在的预约抛出 KeyError。
  - topic: return_type
    answer:
      en: Loan ids can be anything, as long as none is used twice. What `stock`, `give_back`, `reserve` and `cancel` return is up to you.
      zh: 借用 id 用什么都行，只要不重复使用。`stock`、`give_back`、`reserve` 和 `cancel` 返回什么由你决定。
  - topic: persistence
    answer:
      en: Memory is enough, and two adapters share nothing.
      zh: 保存在内存里就够了，两个适配器实例之间不共享数据。

visible_tests:
  - |
    desk = LendingAdapter(7, 2)
    desk.stock("tripod", 2, 0)
    desk.borrow("ana", "tripod", 1)
    desk.status("tripod", 8)["free"], [tuple(row) for row in desk.overdue(11)]
  - |
    desk = LendingAdapter(7, 2)
    desk.stock("camera", 1, 0)
    loan = desk.borrow("ana", "camera", 0)
    desk.reserve("ben", "camera", 1)
    desk.reserve("cleo", "camera", 2)
    desk.give_back(loan, 4)
    status = desk.status("camera", 5)
    status["free"], dict(status["ready"]), list(status["waiting"])

interaction_protocol:
  max_turns: 16
