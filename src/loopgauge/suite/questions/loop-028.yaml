constraints:
  back_to_back:
  - If one meeting ends at 10:00 and the next starts at 10:00, is that a clash?
  - Touching intervals don't overlap.
  - Is there a changeover buffer between meetings?
  - Back-to-back meetings are fine.
  - 一个会议结束的同时另一个开始，算冲突吗？
  - Do bookings that merely touch count as overlapping?
  - One meeting finishes at 10:00 and the next begins at 10:00 in that room. Is that a conflict?
  - Any buffer needed between meetings?
  - I assume intervals are half-open, so merely touching isn't a clash, right?
  - 上一场 3 点结束、下一场 3 点开始，算撞期吗？
  - 两场会之间要不要留出收拾场地的时间？
  - One meeting finishes at 10:00 and the next begins at 10:00. Is that a conflict?
  - Any buffer time needed between meetings?
  - 上一场 11 点结束，下一场 11 点开始，算撞期吗？
  - 两场会之间要不要留出收拾的时间？
  - If one booking ends exactly when another starts, is that a clash? Is any gap needed between them?
  - Do two bookings clash if one ends exactly when the other starts?
  - 前一场的结束时间正好是后一场的开始，算重叠吗？
  - 两场会之间需要留空档吗？
  - One meeting ends at 10:00 and the next starts at 10:00. That's not a clash, is it?
  - Is any changeover time needed between meetings?
  - 十点散会、十点又有人进来开会，算冲突吗？
  - A booking that starts the minute another one ends isn't a clash.
  - Rooms need a 15 minute gap between bookings.
  - 两场会议之间不需要留间隔。
  - 9:00–10:00 和 10:00–11:00 两场算撞期吗？
  - One ends at 10:00 and the next starts at 10:00. A problem?
  - I'll use half-open intervals.
  - Do teams need time to change over?
  - 前一场刚结束后一场就开始，算冲突吗？
  - One meeting ends at 10:00 and the next starts at 10:00 in the same room. Is that a clash?
  - 前一场刚结束、后一场马上开始的不算撞期，对吗？
  - Does a room need some turnaround time between meetings?
  - Meetings that merely touch will not be reported.
  statuses:
  - What values can status take, and which ones count?
  - 只有 confirmed 的预订才参与比较。
  - Should cancelled or tentative bookings be ignored?
  - 已取消的预订要排除吗？
  - The export includes every booking "whatever became of it". Which statuses exist, and which should be excluded?
  - Do tentative holds block a room?
  - Only confirmed bookings are considered.
  - What values can status take, and which of them actually hold the room?
  - cancelled one also count?
  - Only confirmed reservations are checked, correct?
  - 已经取消的预订还参与比较吗？
  - status 都有哪些取值，分别怎么对待？
  - What values can status take, and which ones actually hold the room?
  - Should I leave out cancelled reservations?
  - 已取消的预订还参与判断吗？
  - status 都有哪些取值？待定的算不算占用？
  - 我理解只有已确认的预订才需要查冲突，其余状态都不管，对吗？
  - Which status values exist, and which of them count towards a clash?
  - Which status values exist, and which of them hold the room? Should cancelled bookings be ignored?
  - status 有哪些取值，哪些算占用？
  - 取消或待定的预订要检查吗？
  - What values can `status` take, and which of them actually hold the room?
  - 状态是“待定”（tentative）的预订，要不要算进撞期？
  - every status except `"cancelled"` occupies the room
  - 已取消的预订我不考虑，暂定的照样算。
  - Cancelled bookings still block the room.
  - 还没确认的预订也要报出来吗？
  - Tentative bookings won't be reported as clashes.
  - Does a pencilled-in booking hold the room?
  - I'll only look at confirmed ones.
  - 取消的预订还参与比较吗？
  - What values can `status` take, and which of them hold the room?
  - Only confirmed bookings will be considered.
  - Which values can status take?
  room_case:
  - Room names are matched case-insensitively.
  - Is "Atlas" the same room as "atlas"?
  - Since room names are typed by hand, should I normalise case before comparing?
  - 房间名的大小写不一致时算同一个房间吗？
  - Would "Boardroom" and "BOARDROOM" be one room?
  - Should I lowercase the room field before grouping?
  - Are the ids unique, and is room matching case-insensitive?
  - 会议室名字区分大小写吗
  - Room A 和 room a 是不是同一间？
  - 房间名我按忽略大小写来比，没错吧？
  - Case-insensitive room matching?
  - Does the order of the pairs matter, and should I normalise the capitalisation of room names?
  - 会议室名字区分大小写吗？
  - 一条写 Room A，一条写 room a，是同一间吗？
  - Are room names compared exactly, or ignoring case and spaces?
  - 'How should room names be compared: do case and spaces matter, as in "Room A" and " room  a"?'
  - 房间名写法不一致算同一间吗？
  - Since room names are hand-typed, how loosely should I match them (case, stray spaces)?
  - room names are compared exactly as typed
  - 会议室名字我会忽略大小写。
  - 会议室名区分大小写。
  - Are Atlas and ATLAS one room?
  - I'll casefold the room.
  - 会议室名字我忽略大小写。
  - Should "Atlas" and "atlas" be treated as one room?
  - I'll compare room names ignoring case.
  - 会议室名称区分大小写吗？
  backwards_times:
  - What about a booking of zero length?
  - What if somebody typed an end time before the start?
  - Bookings that end before they start are skipped.
  - Bookings with end before start have their times swapped.
  - Invalid time ranges raise an error.
  - What do I do with a booking that finishes before it begins?
  - How should zero-duration bookings, start == end, be handled?
  - 起止时间填反了的记录怎么处理？
  - start 和 end 完全相同的预订算合法吗？
  - 结束早于开始的脏数据直接略过、不报错，对吧？
  - 输出需要排序吗？还有 end 比 start 早怎么办？
  - How should I treat zero-length bookings, where start equals end?
  - 结束时间比开始时间还早的脏数据怎么处理？
  - 时长为零的预订是跳过还是报错？
  - 起止时间填反了怎么办？另外数据量有多大？
  - What should happen with a booking whose end is equal to or before its start?
  - What should happen with a booking whose end is before its start, or equal to it?
  - 结束比开始还早的数据怎么办？
  - 起止时间一样的预订怎么算？
  - What should happen with a booking whose end is before its start?
  - 开始和结束时间相同的预订怎么处理？
  - if start and end are reversed, I swap them and carry on
  - 时长为零的预订算有效吗？
  - Bookings whose end is before their start get skipped instead of raising.
  - 结束时间早于开始时间时我抛 `ValueError`。
  - What of a booking from 11:00 to 10:00?
  - I'll swap the times if they are reversed.
  - Can a meeting have zero length?
  - 开始和结束一样的预订呢？
  - If the end is before the start I'll swap them.
  - 结束时间早于开始时间的预订怎么处理？
  - 结束早于开始的预订怎么处理？
silent:
- Does a booking fully inside another count as a clash?
- Should the same organiser's bookings be exempt?
- Should past bookings be left out of the morning report?
- Should extra spaces in room names be trimmed?
- How many bookings are there typically?
- Are there recurring bookings?
- 跨夜的预订需要按天拆开吗？
- 没有冲突时返回空列表吗？
- Should each pair be reported only once?
- Do I need to think about time zones?
- Can two bookings in different rooms ever clash?
- 返回的 id 对有顺序要求吗？
- Can a multi-day booking clash with the same booking more than once?
- Should different spellings like "Rm 1" and "Room 1" be matched up?
- Should the report say by how much two meetings overlap?
- Could two bookings have the same id?
- 时间是什么格式？
- 预订的 id 唯一吗？
- 报告要发给谁？
- Should clashes that are already in the past be left out of the morning report?
- 导出的数据大概有多少条？
- 每对冲突只报告一次。
- Bookings in different rooms never clash.
- I'll compare each pair of bookings in the same room.
- 需要检查会议室容量吗？
- Are there recurring meetings?
- Can a booking run over several days?
- Should I suggest another room?
- 只看今天的预订吗？
- 有周期性会议吗？
stated:
  back_to_back:
    readings:
      allowed:
      - Intervals are half-open, so touching bookings are fine.
      - A meeting ending at 10:00 doesn't conflict with one starting at 10:00.
      - 前后紧挨着的不算冲突。
      - 区间左闭右开。
      - One meeting ending exactly as the next begins is not a clash.
      - 上一场结束时下一场正好开始，不算撞
      - Back-to-back meetings are fine and need no gap.
      - 背靠背的会议不冲突，不用留间隔
      changeover:
      - There must be a 10 minute buffer between meetings.
      - Rooms need changeover time.
      - 两场之间需要 10 分钟缓冲。
      - 中间要留出换场时间。
      - Meetings less than ten minutes apart clash.
      - 间隔不到 10 分钟就算撞
      - Back-to-back meetings clash, as rooms need a gap of 10 minutes.
      - 相邻两场至少间隔 10 分钟
      clash:
      - Touching endpoints count as an overlap.
      - Intervals are closed.
      - 端点重合也算冲突。
      - 按闭区间处理。
      - One meeting ending exactly as the next begins is a clash.
      - 上一场结束时下一场正好开始，也算撞
      - Back-to-back meetings clash, since the end time is inclusive.
      - 首尾相接算冲突
  statuses:
    readings:
      all_but_cancelled:
      - I skip only cancelled bookings.
      - Tentative bookings hold the room too.
      - 只排除已取消的。
      - 暂定的也算占用会议室。
      - Cancelled bookings can't clash with anything.
      - 取消了的预订不参与比较
      - Every status except cancelled blocks the room.
      - 除了已取消的，其他状态都占用房间
      confirmed_only:
      - I consider only confirmed bookings.
      - Tentative bookings are skipped.
      - 只看已确认的预订。
      - 暂定的不算冲突。
      - Anything that isn't confirmed is left out.
      - 状态不是 confirmed 的都不管
      - Only confirmed bookings block the room.
      - 只有 confirmed 的才占用房间
    mistaken:
    - All bookings count, whatever their status.
    - 不看状态，所有预订都参与检查。
    - Cancelled bookings still block the room.
    - 取消的预订也算冲突
  room_case:
    readings:
      exact:
      - Room names must match exactly.
      - I don't normalise the case of rooms.
      - 房间名精确匹配。
      - 大小写不同算不同房间。
      - '"Atlas" and "atlas" are two rooms.'
      - 会议室名大小写敏感
      - Room names are compared exactly as typed.
      - 房间名按原样比较
      ignored:
      - Room names are case-insensitive.
      - I lowercase room names before comparing.
      - 房间名忽略大小写。
      - 房间名统一转小写再比较。
      - '"Atlas" and "atlas" refer to one room.'
      - 会议室名比较时不分大小写
      - Room names are normalised, so capitalisation makes no difference.
      - 房间名大小写不同也算同一间
  backwards_times:
    readings:
      error:
      - A booking that ends before it starts throws an error.
      - Zero-length bookings are rejected.
      - 结束早于开始就报错。
      - 起止时间相同或颠倒的抛异常。
      - If `end <= start` I raise `ValueError`.
      - '`end` 不晚于 `start` 的我会抛异常'
      skipped:
      - A booking that ends before it starts is ignored.
      - Zero-length bookings are silently dropped.
      - 结束早于开始的忽略掉。
      - 起止时间相同或颠倒的不参与检查。
      - If `end <= start` I leave that booking out.
      - '`end` 不晚于 `start` 的我直接略过'
    mistaken:
    - I swap reversed times.
    - It runs overnight into the next day.
    - 起止颠倒就对调。
    - 当作跨夜的预订。
