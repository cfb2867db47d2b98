constraints:
  waiting_charge:
  - Is the credit taken on joining the waiting list or on promotion?
  - What if somebody at the top of the waiting list has no credit left when a place opens?
  - 加入候补时就扣课时。
  - When is a waitlisted member charged?
  - Is the credit charged on joining the waiting list or only on getting a place?
  - 排候补的时候扣不扣课时？
  - 轮到候补的人却没有余额怎么办？
  - Is the credit taken on joining the waiting list, or only on getting a place?
  - Credits are only charged once the member actually gets a place.
  - 加入候补时就先扣掉课时。
  - 候补期间课时是先扣还是排到了再扣？
  - Do you pay when you join the queue or when you get in?
  - I'll take the credit up front for waiting.
  - The first in line has no credits left. What then?
  - 候补的时候就扣次数吗？
  - What if the next person waiting is not eligible for the place?
  - I'll pass over anyone who cannot be promoted and leave them queued.
  - 排第一的人没法递补时还留在名单里吗？
  - Is the credit taken on joining the waiting list, or on getting the place?
  - 轮到候补的人时他已经没有课时了怎么办？
  - 排候补的时候我不扣课时。
  - Someone who can't take a freed place will be dropped from the list.
  - 排候补需要有余额吗？
  late_penalty:
  - What exactly is the penalty for a late cancellation?
  - 迟取消的惩罚就是不退课时，不管有没有人补位。
  - Is a late canceller refunded if their spot gets filled?
  - '"Penalised" how: do they just lose the credit, or is there an extra charge?'
  - What does a member lose by cancelling less than two hours before?
  - What is the penalty for giving up a place with less than 120 minutes of notice?
  - What exactly is the penalty for giving up a place with less than 120 minutes notice?
  - 开课前很晚才取消有什么后果？
  - What exactly is the late-cancellation penalty? Just losing the credit, or something on top?
  - 迟取消的惩罚我理解就是不退课时。
  - A late cancellation simply loses the credit.
  - 迟取消具体怎么罚？
  - She drops out an hour before and someone takes her spot. Money back?
  - I'll charge an extra credit for cancelling late.
  - 临时取消怎么罚？
  - I assume a late cancel simply forfeits the credit.
  - What is the penalty for a late cancellation?
  promotion_clash:
  - What if the next person waiting has meanwhile booked an overlapping class?
  - A waiting member with a clashing class is skipped but stays on the list.
  - 候补转正时如果和已订的课时间重叠怎么办？
  - 候补转正时和他别的课撞时间怎么办？
  - 轮到的人如果有时间冲突的课，就把他从候补名单里移除。
  - Next in line is already booked into another class at that time. What then?
  - I'll skip them but keep them waiting if they have a clash.
  - 轮到的人同一时间已经有别的课了呢？
  - 递补时时间冲突的人我先跳过。
  - What if the next person waiting is not eligible for the place?
  - I'll pass over anyone who cannot be promoted and leave them queued.
  - 排第一的人没法递补时还留在名单里吗？
  - The first person waiting has since booked an overlapping class. Are they skipped, removed, or moved over?
  - Someone who can't take a freed place will be dropped from the list.
  - What if the next person on the waiting list has an overlapping class?
  shrinking:
  - Shrinking a class never removes anybody who has a place.
  - If capacity shrinks below the number booked, who loses their place?
  - When `resize` makes the class smaller than its roster, are members bumped to the waiting list or grandfathered in?
  - 缩小容量后超出的会员怎么办？
  - 缩容时已有名额的会员不受影响。
  - What happens when resize makes the capacity smaller than the number of members with places?
  - 名额调少后超出的会员怎么办？
  - If `resize` takes the capacity below the number booked, who loses their place, if anyone?
  - 教室变小时不踢人，已经订上的都保留，只是不再放新人进来。
  - 已经订了 10 个人，容量改成 8 怎么办？
  - 容量调小时，已经订上的人不受影响。
  - Ten are booked and the room now holds eight. Who loses out?
  - I'll refuse to resize below the bookings.
  - 缩容后多出来的人怎么办？
  - If a class is resized below the number booked, who loses their place?
  - Shrinking a class never throws anybody out.
  - 把容量调到比已报名人数还少会怎样？
silent:
- Do credits expire?
- What if `add_class` is called twice with the same id?
- Can a member rebook after cancelling?
- Is exactly 120 minutes' notice early enough?
- Can a class be cancelled by the gym?
- Is the waiting list first come, first served?
- Can top_up be negative?
- 容量可以是 0 吗？
- 课程不存在时抛什么异常？
- Is there a cap on the waiting list?
- What does `roster` give for an empty class?
- Does a member need to confirm a promotion?
- 扩容后需要通知会员吗？
- Can a member book a class at the very minute it starts?
- Do class ids need to be unique across days?
- Can members transfer credits to each other?
- Can the same member be on several waiting lists?
- 课时会过期吗？
- 课程需要指定教练吗？
- What should `add_class` do with an id that already exists?
- Do credits ever expire?
- A member can't book the same class twice.
- Is the waiting list limited in length?
- Are no-shows tracked?
- 候补名单有人数上限吗？
- 次数会过期吗？
- Can a whole class be called off by the gym?
- 健身房可以把整节课撤掉吗？
stated:
  waiting_charge:
    readings:
      on_place_or_passed:
      - Joining the waitlist costs nothing, and I charge on promotion.
      - A member with no credit is skipped but stays on the list.
      - 候补转正时才扣费。
      - 没课时的跳过，仍留在队里。
      - Someone with no credits at promotion is passed over and keeps their spot.
      - 递补时余额不足就先跳过，位置保留
      on_place_or_dropped:
      - Joining the waitlist costs nothing, and I charge on promotion.
      - A member with no credit is removed from the list.
      - 候补转正时才扣费。
      - 没课时的从候补里删掉。
      - Someone with no credits at promotion loses their spot on the waitlist.
      - 递补时余额不足就移出候补
      on_joining:
      - The credit is taken up front on joining the waitlist.
      - 一排候补就预扣费。
      - Going on the waitlist costs a credit straight away.
      - 进候补名单就先扣一个课时
  late_penalty:
    readings:
      forfeit:
      - A late cancellation just forfeits the credit.
      - 迟取消就是课时不退。
      - Cancel late and you lose the credit, full stop.
      - 临时取消不返还课时
      - The credit is lost, whether or not the place is filled.
      - 不退课时，不管有没有人补位
      unless_filled:
      - A late cancellation is refunded if the spot is refilled.
      - 迟取消时有人递补就退课时。
      - Cancel late and you lose the credit only if nobody takes your place.
      - 临时取消，没人补位才不返还
      - The credit is lost unless someone on the waitlist takes the place.
      - 不退课时，除非候补的人补上
      extra_credit:
      - A late cancellation costs an extra credit.
      - 迟取消要额外多罚一个课时。
      - Cancel late and you lose the credit plus one more.
      - 临时取消除了不返还，还要再扣一个
      - The credit is lost and a second one is charged as a fine.
      - 不退课时，另外罚一个
  promotion_clash:
    readings:
      passed_over:
      - A member with a clash is skipped but stays on the waitlist.
      - 时间冲突的候补先跳过，仍留在队里。
      - If the next in line has an overlapping class, I skip them and they keep their spot.
      - 排到的人有重叠的课就略过，位置不变
      dropped:
      - A member with a clash is removed from the waitlist.
      - 时间冲突的候补从名单里删掉。
      - If the next in line has an overlapping class, they're dropped from the list.
      - 排到的人有重叠的课就移出候补
      moved:
      - A member with a clash is switched to the new class.
      - 时间冲突就取消原来的课，换到这节。
      - If the next in line has an overlapping class, I cancel that one and book this.
      - 排到的人有重叠的课就帮他换课
  shrinking:
    readings:
      kept:
      - Shrinking a class kicks nobody out.
      - Existing bookings are kept over capacity.
      - 缩容不踢人，已订的保留。
      - Reducing capacity doesn't affect those already booked.
      - 调小容量不影响已经订上的人
      bumped:
      - The most recent bookings are bumped to the waitlist and refunded.
      - 缩容时最晚订的人转到候补。
      - Reducing capacity moves the last to book onto the waitlist.
      - 调小容量后多出来的人退回候补名单
      error:
      - Shrinking below the bookings is refused.
      - 缩到比已订人数少就报错。
      - Reducing capacity below the head count raises `ValueError`.
      - 容量不能调到低于已订人数，否则抛异常
