task_id: loop-084
kind: ambiguous
difficulty: hard
tags: [large]
description:
  en: |-
    Write a class `Gym()` for our class bookings. Members and class ids are `str`s, times are `int` minutes, and `now` never decreases. A place in a class costs one credit, and nobody may hold places in two overlapping classes (back-to-back is fine).
    - `add_class(class_id, start, end, capacity)` schedules a new class.
    - `top_up(member, credits)` adds credits, and `credits(member)` returns how many are left, 0 for a stranger.
    - `book(member, class_id, now)` returns `"refused"` if `now >= start`, or the member has no credit, is already in this class or on its waiting list, or holds a place in an overlapping class. Otherwise it returns `"booked"`, or `"waiting"` if the class is full and they join its waiting list.
    - `cancel(member, class_id, now)`, only called before the class starts, gives up a place or leaves the list, and raises `KeyError` if the member is on neither. With at least 120 minutes' notice, a place's credit is returned. Giving up a place later than that is penalised, but leaving the list never is.
    - `resize(class_id, capacity)` changes the capacity, for a bigger or smaller studio.
    - `roster(class_id)` returns two lists: the members with places, sorted, and the waiting list in order.

    Places that come free go straight to the waiting list, first come, first served. Waiting members often book other classes meanwhile.
  zh: |-
    请编写类 `Gym()`，管理我们健身房的课程预约。会员和课程 id 都是 `str`，时间是 `int` 分钟，`now` 不会变小。一个名额花费 1 个课时，任何人都不能同时占有两节时间重叠的课的名额（首尾相接可以）。
    - `add_class(class_id, start, end, capacity)` 排一节新课。
    - `top_up(member, credits)` 充值课时；`credits(member)` 返回剩余课时，陌生人是 0。
    - `book(member, class_id, now)`：如果 `now >= start`，或者会员没有课时、已在这节课或它的候补名单里、已占有时间重叠的课的名额，返回 `"refused"`。否则返回 `"booked"`；课已满则加入候补名单并返回 `"waiting"`。
    - `cancel(member, class_id, now)` 只会在开课前调用，用于放弃名额或退出候补；两者都不在则抛出 `KeyError`。至少提前 120 分钟放弃名额，退还课时；更晚放弃名额要受罚，退出候补则从不受罚。
    - `resize(class_id, capacity)` 在课程换到更大或更小的教室时修改容量。
    - `roster(class_id)` 返回两个列表：排好序的已占名额会员，以及按先后排列的候补名单。

    空出来的名额立即给候补名单上的人，先到先得。候补中的会员常常会在等待期间预约别的课。
entry_points: [Gym]

hidden_constraints:
  - id: waiting_charge
    readings:
      on_place_or_passed:
        en: Waiting is free, and the credit is charged on getting a place. A member who has no credit when their turn comes is passed over, but keeps their position on the list.
        zh: 候补不扣课时，拿到名额时才扣。轮到时没有课时的会员会被跳过，但保留在候补名单上的位置。
      on_place_or_dropped:
        en: Waiting is free, and the credit is charged on getting a place. A member who has no credit when their turn comes is taken off the list, and the next one is tried.
        zh: 候补不扣课时，拿到名额时才扣。轮到时没有课时的会员会被移出候补名单，接着看下一位。
      on_joining:
        en: The credit is charged on joining the waiting list, and not again on getting a place. It is returned if the member leaves the list, or is taken off it, without a place.
        zh: 加入候补名单时就扣课时，拿到名额时不再扣。没拿到名额就退出或被移出名单的，退还课时。
    questions:
      - Does joining the waiting list cost a credit?
      - Is the credit charged when a member joins the list or when they are promoted?
      - What if the first person waiting has no credit left when a place frees up?
      - I assume waiting is free and I only deduct the credit on promotion, right?
      - Should a credit be held while someone is on the waitlist?
      - Is a waiting member who has run out of credits skipped or removed?
      - 加入候补名单要扣课时吗？
      - 课时是候补时扣，还是递补成功时扣？
      - 轮到候补的人时他没有课时了怎么办？
      - 我理解候补是免费的，转正时才扣课时，对吗？
    cues: [charged, deduct, no credit, out of credit, zero credit, cost a credit, 扣课时, 没有课时, 课时不足, 预扣, 冻结]
  - id: late_penalty
    readings:
      forfeit:
        en: The penalty for cancelling a place late is that its credit is not returned, whether or not someone else takes the place. There is nothing more.
        zh: 太晚取消名额的处罚是不退还课时，无论有没有人补上这个名额。此外没有别的处罚。
      unless_filled:
        en: The penalty for cancelling a place late is that its credit is not returned, but it is waived, and the credit returned, if someone from the waiting list gets the place straight away.
        zh: 太晚取消名额的处罚是不退还课时；但如果候补名单上有人当即补上这个名额，就免罚，照常退还课时。
      extra_credit:
        en: The penalty for cancelling a place late is that its credit is not returned and one more is taken, if the member has one, whether or not someone else takes the place.
        zh: 太晚取消名额的处罚是不退还课时，并且再扣 1 个课时（没有就不扣），无论有没有人补上这个名额。
    questions:
      - What is the penalty for a late cancellation?
      - Does cancelling late just forfeit the credit, or is there an extra fine?
      - I assume penalised means the credit is not refunded, right?
      - What happens if someone cancels with less than 120 minutes' notice?
      - Is a late canceller refunded if somebody else takes the place?
      - How many credits does a member lose by cancelling an hour before the class?
      - 太晚取消的处罚是什么？
      - 临时取消只是不退课时，还是要额外罚？
      - 我理解受罚就是不退还课时，对吗？
      - 开课前不到 120 分钟取消会怎样？
    cues: [penal, forfeit, late cancel, 处罚, 受罚, 惩罚, 罚]
  - id: promotion_clash
    readings:
      passed_over:
        en: A waiting member who holds a place in an overlapping class when their turn comes is passed over, but keeps their position on the list.
        zh: 候补的会员轮到时如果已占有时间重叠的课的名额，就跳过他，但保留他在名单上的位置。
      dropped:
        en: A waiting member who holds a place in an overlapping class when their turn comes is taken off the list at that moment, not before, and the next one is tried.
        zh: 候补的会员轮到时如果已占有时间重叠的课的名额，就在这时（而不是更早）把他移出名单，接着看下一位。
      moved:
        en: A waiting member who holds a place in an overlapping class when their turn comes is moved. They get the new place, and the overlapping one is cancelled with its credit returned, and goes to that class's own waiting list.
        zh: 候补的会员轮到时如果已占有时间重叠的课的名额，就给他换课：他得到新名额，重叠的那个名额被取消并退还课时，再交给那节课自己的候补名单。
    questions:
      - What if the first person on the waiting list has since booked an overlapping class?
      - On promotion, is a member with a clashing booking skipped or removed from the list?
      - I assume someone with a time conflict is passed over but stays on the waitlist, right?
      - Should getting a place from the list cancel the member's overlapping booking?
      - Does booking a class take a member off the waiting lists of overlapping classes?
      - Ann waits for spin, books yoga at the same time, and then a spin place comes free. What happens?
      - 候补第一位后来约了时间重叠的课怎么办？
      - 递补时遇到时间冲突的会员，是跳过还是移出名单？
      - 我理解有冲突的人被跳过，但还留在候补名单上，对吗？
      - 候补转正时要自动取消他重叠的那节课吗？
    cues: [overlap, clash, conflict, 重叠, 冲突]
  - id: shrinking
    readings:
      kept:
        en: When a class is resized below the number of members with places, they all keep them. Nobody else gets a place until the number falls below the new capacity.
        zh: 容量改得比已占名额的人数还小时，这些人都保留名额。人数降到新容量以下之前，别人拿不到名额。
      bumped:
        en: When a class is resized below the number of members with places, those who got theirs last go to the front of the waiting list, in the order in which they got them. Their credit is returned, and then they are treated like anyone who joins the list.
        zh: 容量改得比已占名额的人数还小时，最后拿到名额的那些人按拿到名额的先后排到候补名单最前面。先退还他们的课时，之后与其他加入候补的人同样对待。
      error:
        en: Resizing a class below the number of members with places raises ValueError and changes nothing.
        zh: 把容量改得比已占名额的人数还小时，抛出 ValueError，不做任何改动。
    questions:
      - What happens when resize makes the capacity smaller than the number booked?
      - If a class shrinks, who loses their place?
      - I assume existing bookings are kept when the capacity is reduced, right?
      - Should members be bumped to the waiting list when we move to a smaller studio, or is that an error?
      - Four people are booked and the class is resized to two. What then?
      - Can a class be over capacity after a resize?
      - What if the new capacity is lower than the number of current bookings?
      - resize 后的容量比已预约人数还少怎么办？
      - 课程缩容时谁会失去名额？
      - 我理解容量调小后已有的预约都保留，对吗？
      - 换到小教室时，多出来的人是转入候补还是报错？
    cues: [shrink, new capacity, bump, resize, smaller, reduc, over capacity, 缩容, 调小, 缩小, 多出来]

side_topics:
  - topic: boundaries
    answer:
      en: Exactly 120 minutes' notice is enough. A class that ends at the minute when another starts does not overlap it.
      zh: 正好提前 120 分钟算及时。一节课结束的那一分钟另一节课开始，不算重叠。
  - topic: not_found
    answer:
      en: Class ids always name a class that was added. A member who was never topped up simply has 0 credits.
      zh: 传入的课程 id 一定是已经添加过的。从没充值过的会员就是 0 课时。
  - topic: invalid_input
    answer:
      en: Each class is added once, with its start before its end. Capacities are positive and top-ups are never negative.
      zh: 每节课只添加一次，开始时间早于结束时间。容量是正数，充值数不会是负数。
  - topic: concurrency
    answer:
      en: Calls come one at a time, so no locks are needed.
      zh: 调用是逐个进行的，不需要加锁。
  - topic: return_type
    answer:
      en: What `add_class`, `top_up`, `cancel` and `resize` return does not matter. `roster` returns a tuple of two lists.
      zh: add_class、top_up、cancel 和 resize 返回什么都可以。`roster` 返回由两个列表组成的元组。
  - answer:
      en: A waiting list can be any length, and a member can be on any number of them.
      zh: 候补名单长度不限，一个会员可以同时在任意多个候补名单上。
    questions:
      - Is there a maximum length for the waiting list?
      - Can a member be on several waiting lists at once?
      - 候补名单有人数上限吗？
      - 一个会员能同时候补好几节课吗？
  - answer:
      en: The list is served automatically, with no confirmation, whenever a place comes free, right up to the start. A top-up does not trigger it, and nothing happens to the list when the class starts.
      zh: 只要有名额空出来就自动递补，不需要确认，直到开课前都是如此。充值不会触发递补，开课时也不用处理候补名单。
    questions:
      - Does a promoted member have to confirm?
      - Is there a cut-off after which nobody is promoted?
      - Should top_up trigger a promotion?
      - Is the waiting list cleared when the class starts?
      - 递补需要会员确认吗？
      - 充值会触发递补吗？
      - 开课时要清空候补名单吗？

visible_tests:
  - |-
    gym = Gym()
    gym.add_class("spin", 600, 660, 1)
    gym.top_up("ann", 2)
    gym.top_up("bob", 1)
    [gym.book(member, "spin", 0) for member in ("ann", "bob", "eva")], gym.credits("ann")
  - |-
    gym = Gym()
    gym.add_class("spin", 600, 660, 1)
    for member in ("ann", "bob", "eva"):
        gym.top_up(member, 3)
        gym.book(member, "spin", 0)
    gym.cancel("ann", "spin", 60)
    placed, waiting = gym.roster("spin")
    placed, waiting, gym.credits("ann"), gym.credits("bob")
  - |-
    gym = Gym()
    gym.add_class("spin", 600, 660, 5)
    gym.add_class("yoga", 630, 690, 5)
    gym.top_up("ann", 5)
    gym.book("ann", "spin", 0), gym.book("ann", "yoga", 1)

interaction_protocol:
  max_turns: 16
