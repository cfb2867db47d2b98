constraints:
  renewal_start:
  - Does a renewal extend from the due date or from today?
  - Renewing adds loan_days to the current due day.
  - 提前续借时，新的到期日从哪天算起？
  - If I renew early, do I lose the days I had left?
  - The new due day is the renewal day plus loan_days.
  - '`renew` "grants another loan_days": is that counted from the current due day or from the day of renewal?'
  - 续借从原到期日往后顺延。
  - What is the new due day after an early renewal?
  - Does renew add loan_days to the old due day or to the day of renewal?
  - When a loan is renewed early, is the new due day counted from the old due day or from the day of renewal?
  - 续期是接着原来的期限还是从今天起算？
  - Does a renewal add `loan_days` to the current due date, or count from the day they renew?
  - 续借我按“续借当天 + `loan_days`”计算新的到期日。
  - Renewing early shouldn't cost the member any days, so I'll extend from the existing due date.
  - 提前续借的话，新期限从哪天算？
  - 续借在原来的到期日上加 `loan_days`。
  - The new due date is counted from the day of renewal, not from the old due date.
  - A renewal adds `loan_days` to the current due date.
  - 'Due on day 14, renewed on day 10: is it now 24 or 28?'
  - Does renewing early lose the remaining days?
  - I'll add loan_days to the current due day.
  - 提前续借，剩下的天数还算吗？
  - 新的到期日我从原到期日往后加。
  - Does a renewal run from today or from the current due day?
  - I'll compute the new due day as day + loan_days.
  - 会员离到期还有三天就来续借，剩下的三天会不会作废？
  lapses:
  - When a set-aside unit isn't collected in time, does the member go back in the queue or lose the reservation?
  - 预留的设备到期没人来取怎么办？
  - What happens if a member never collects the unit set aside?
  - Does a missed pick-up pass to the next person even if nobody calls that day?
  - Does the next member's pick-up period start on the lapse day or at the next call?
  - Does somebody who missed the pick-up go back in the queue?
  - I'll expire holds lazily, counting from the day of the next call.
  - Can several reservations lapse in a row between calls?
  - A no-show goes to the back of the queue.
  - 预留的设备到期没人取怎么办？
  - 错过取件的人还留在队列里吗？
  - 下一个人的取件期从哪天开始算？
  - 几天没人操作，预约会连续失效吗？
  - 过期未取的我会放回队尾。
  - If the kiosk is unused for a long time, do the deadlines cascade down the queue?
  - When exactly does an uncollected hold expire?
  - Does the member lose the reservation if they don't pick it up in time?
  - On which day does the unit move on to the next in line?
  - Should status reflect pick-ups that ran out since the last call?
  - Can it still be collected on the last pick-up day?
  - 取件期过了，预约是不是就作废？
  - 没人来取，设备哪天转给下一位？
  - If nobody touches the kiosk for weeks, do the pick-up deadlines chain one after another?
  - If the first member doesn't collect in time, when does the second member's window begin?
  overdue_items:
  - If a member with something overdue reaches the front of the queue, is the unit still set aside for them? And may they reserve?
  - 手上有超期未还的还能借、能预约吗？
  - 有逾期未还设备的成员还能预约吗？
  - 'What if someone''s reserved unit becomes ready while they have something else overdue: do they keep it for the pick-up period?'
  - Can a member with something overdue still reserve?
  - Can they collect a unit set aside while another loan is late?
  - Does one overdue loan block renewing the others?
  - I'll skip overdue members when setting a unit aside.
  - A member with a late item is blocked from everything.
  - Do late members keep their place in the queue?
  - 有逾期的会员还能预约吗？
  - 逾期的人能取走给他预留的设备吗？
  - 一件逾期会影响续借别的吗？
  - 分配预留时我会跳过有逾期的人。
  - What exactly is a member with an overdue loan barred from?
  - May somebody who is late returning one model reserve another?
  - Is a unit still set aside for a member who is overdue?
  - Can they renew a different loan that isn't late?
  - 逾期未还的人有哪些限制？
  - May someone who is late with a camera join the queue for a tripod?
  - Does being overdue stop someone from reserving?
silent:
- Is there a limit on the number of renewals?
- Are there fines for late returns?
- What should `status` give for a model that was never stocked?
- Is a loan overdue on its due day or the day after?
- How many different models may one member borrow?
- What if a loan is given back twice?
- Does new stock go to the waiting members first?
- count 可以是 0 或负数吗？
- overdue 列表怎么排序？
- Can a member reserve several different models?
- Can units be retired from stock?
- Should members be notified when a unit is ready?
- 借不存在的型号抛什么异常？
- What should `renew` return when it is refused?
- Can a member cancel a reservation they don't have?
- Are weekends counted in loan_days?
- 逾期要收罚款吗？
- 设备 id 是什么类型？
- '`stock` 的 `count` 为 0 时，算不算这个型号已经入过库？'
- Are there fines to track?
- Is there a limit on how many times one can renew?
- Do weekends or holidays count as days?
- Are there fines?
- Can stock be given a negative count?
- How many models may one member have at once?
- 续借次数有上限吗？
- 节假日算天数吗？
- 有罚款吗？
- Do days when the room is closed count towards the pick-up period?
stated:
  renewal_start:
    readings:
      due_day:
      - A renewal extends from the old due date.
      - The loan period is added to the existing deadline.
      - 续借从原到期日往后顺延。
      - The new due date is the old due date plus `loan_days`.
      - 新到期日 = 原到期日 + `loan_days`
      - Renewing extends the existing due date, so no days are lost.
      - 续借按“原到期日 + `loan_days`”算
      renewal_day:
      - A renewal runs from today.
      - The loan period restarts on the day of renewal.
      - 续借从当天重新起算。
      - The new due date is `loan_days` after the day they renew.
      - 新到期日从续借那天开始算
      - Renewing sets the due date to today plus `loan_days`.
      - 续借按“续借当天 + `loan_days`”算
  overdue_items:
    readings:
      blocks_borrowing:
      - An overdue loan blocks borrowing.
      - 有逾期就不能再借。
    mistaken:
    - Members with overdue loans can still borrow.
    - Overdue members cannot reserve or renew.
    - 有逾期也可以继续借。
    - 逾期的人不能预约和续借。
