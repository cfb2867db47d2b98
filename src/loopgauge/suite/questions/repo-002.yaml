constraints:
  rhythm:
  - Does a fortnightly customer's cycle shift after a pause?
  - For fortnightly customers, do they resume on their old schedule?
  - If a fortnightly box falls within the pause, is it simply skipped or does the fortnight restart on their return?
  - 隔周配送的客户暂停后节奏要顺延吗？
  - 两周送一次的顾客恢复后从哪周开始送？
  - If a fortnightly customer misses a box during a pause, do they keep their usual weeks afterwards, or restart on the first delivery day they're back?
  - I'll assume a paused box is just skipped, and not made up later.
  - An every-other-week customer is away for their box. When is the next?
  - I'll keep the fortnightly cycle as it was.
  - 隔周送的客户暂停后从哪周接着送？
  - For someone on a fortnightly box, does the rhythm carry on as before after the pause, or shift?
  - Does a pause shift a fortnightly customer's schedule?
  monthly_fee:
  - The route fee stays due in full.
  - Do they still pay the route fee for a month when they're away?
  - There's a monthly route fee on the invoice. Should it be waived or prorated for a pause?
  - 暂停期间月费照收。
  - Does the monthly fee get reduced?
  - 停送期间每月的配送费要减免吗？
  - 暂停的那个月线路费还收吗？
  - The monthly route fee is still charged in full while they're paused.
  - The fee is halved in any month with a pause.
  - Do they still pay for delivery in a month when they are away?
  - I'll leave the route's charge untouched.
  - 暂停期间每月的配送费照收吗？
  - 暂停期间配送费还收吗？
  - Should the monthly route fee be reduced too?
  extras:
  - What happens to extras already ordered for a paused day?
  - 暂停期间已订的加购商品自动取消。
  - Extras in the paused period are moved to the next box.
  - 暂停期间已经下单的加购怎么处理？
  - If they've ordered eggs as an extra for a week they're now away, what then?
  - 停送那几天已经下单的额外商品怎么办？
  - 暂停期间，顾客另外加订的东西（比如鸡蛋）也一起停吗？
  - 暂停期间已经订的加购我会取消掉。
  - 暂停期间有已订的加购商品，我就拒绝这次暂停。
  - Extras ordered for a paused day roll over to the next box.
  - They have ordered eggs for a day when they are away. What then?
  - I'll cancel add-ons that fall in the pause.
  - 暂停那几天已经加订的东西怎么办？
  - I assume that extras ordered for those days are held back too, and not charged.
  closed_days:
  - Can a pause cover days that have already been closed?
  - 可以补登已经过去或已封账的暂停吗？
  - Should it accept dates in the past, for catching up on the sticky notes? That could change a bill that's already gone out.
  - Can a pause start in the past?
  - What if the pause covers days that were already billed or packed?
  - Can a pause be backdated?
  - What if part of the pause falls on closed days?
  - I'll allow retroactive pauses and credit the customer.
  - I'll clip the pause to start after the last closed day.
  - Does the usual cut-off for changes apply to pauses?
  - The month has been invoiced already. Can it still be paused?
  - 暂停可以从过去的日期开始吗？
  - 已经结账的日子还能暂停吗？
  - 开始日期早于已关账日怎么办？
  - 补录的暂停我也允许。
  - 已经送过的那几天能补暂停吗？
  - Should a pause be allowed for dates that have already passed or been billed?
  - Should the command refuse dates that are already closed?
  - How late can a customer ask for a pause?
  - Can a pause begin today or yesterday?
  - Do I refund boxes that have already gone out?
  - Past dates will be accepted.
  - 暂停能追溯到已经出账的日期吗？
  - What if someone rings to pause for last week, which is already closed?
  - Can the office enter a pause whose first day has already been closed off?
silent:
- What should the command print on success?
- Is there a maximum length for a pause?
- What if the end date is before the start date?
- Should I update the README?
- What if the customer id is unknown?
- Should the packing list mention who is away?
- Where should pauses be stored?
- 两次暂停重叠怎么办？
- 需要给客户发确认邮件吗？
- Do you also want a way to cancel a pause?
- Should the pause show on the invoice?
- Can a pause be open-ended?
- 日期格式不对时怎么提示？
- Should the driver's round sheet change?
- How much notice does a customer have to give?
- Should the command ask for confirmation?
- Can staff list the pauses?
- Would you like a command to cancel a pause too?
- Should the packing list mention who's away, or just leave them off?
- 命令成功后要打印什么提示？
- 再次对同一位顾客执行 `pause` 时，我会用新的日期覆盖旧的。
- Do customers pay in advance or get billed afterwards? That decides whether I need to issue a credit.
- Want me to add the command to the README as well?
- Do you need a command to cancel a pause?
- Is there a longest pause?
- What should the command print?
- 暂停有最长期限吗？
- 需要取消暂停的命令吗？
- 命令成功后输出什么？
stated:
  rhythm:
    readings:
      same_weeks:
      - The fortnightly schedule is unchanged by a pause.
      - They resume on their original cycle.
      - 双周的节奏不变，按原来的周期继续。
      - Fortnightly customers stay on the same alternate weeks as before.
      - 隔周的顾客恢复后还是原来的单双周
      - A paused box is just skipped, and the usual weeks don't shift.
      - 暂停的那箱跳过，之后的周次不变
      restarts:
      - The fortnightly cycle restarts after the pause.
      - 暂停结束后马上送，双周重新起算。
      - Fortnightly customers get a box the first week they're back, and count from there.
      - 隔周的顾客回来后第一周就送，从那周重新数
      - The weeks shift so that a box comes right after the pause.
      - 暂停后周次顺延，重新排
  monthly_fee:
    readings:
      in_full:
      - The monthly fee is still charged during a pause.
      - 暂停期间月费照收，不减免。
      - Pausing makes no difference to the route fee.
      - 暂停不影响线路月费
      waived:
      - The fee is waived for a month with no deliveries.
      - 整月都暂停就不收月费。
      - There's no route fee if they get no boxes that month.
      - 当月一箱没送就免月费
      by_boxes:
      - The fee is prorated by the boxes delivered.
      - 月费按实际送的箱数比例收。
      - The route fee is reduced in proportion to the boxes missed.
      - 少送几箱就按比例少收月费
    mistaken:
    - The fee is prorated by days.
    - 月费按天数折算。
  extras:
    readings:
      cancelled:
      - Extras in the pause are dropped and not billed.
      - 暂停期间的加购取消。
      - Any extras booked for those days are cancelled too.
      - 那几天订的加购一并取消
      next_box:
      - Extras are moved to the next delivery.
      - 加购顺延到恢复后的下一箱。
      - Any extras booked for those days arrive with the first box afterwards.
      - 那几天订的加购推到暂停后再送
      refused:
      - A pause that covers ordered extras is rejected.
      - 有加购就不允许暂停，直接报错。
      - If extras are booked for those days, the command refuses.
      - 那几天订了加购就拒绝暂停
