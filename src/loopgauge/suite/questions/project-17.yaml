constraints:
  change_time:
    - How tight may a connection be?
    - A transfer needs at least the port's check-in minutes.
    - Does check-in apply at the port where they change?
    - 两班船之间至少要隔多久？
    - 转船按中转港的值机时间来。
  stay_aboard:
    - Is there an exception when the vessel does not change?
    - Passengers can remain on board when the ship is the same.
    - 船没换只是班次变了，也要重新登船吗？
    - 同一艘船不需要中转时间。
  overnight:
    - Does the whole journey have to finish that day?
    - Connections are same-day only.
    - Can a rebooked party be put on tomorrow's boat?
    - 行程可以跨天吗？
    - 只考虑当天的接续航班。
    - When rebooking after a delay, may the new boats be on a later day?
    - 晚点改签时，新的船可以是第二天的吗？
  ties:
    - Several itineraries get there equally early. Which one?
    - Ties are broken by fewest boats and then latest start.
    - 有多个方案一样快怎么选？
    - 到达时间相同时优先换乘少的。
  dues:
    - Do the free boats still pay dues?
    - Each leg pays its own port's dues.
    - Is the harbour levy due twice?
    - 免票价的那几班船还收港务费吗？
    - 每一段都收上船港的港口费。
    - What do the harbours ask of people in transit?
    - 港口对中转的客人怎么收？
  islanders:
    - Is the islander rate per crossing or per journey?
    - The islander discount is applied leg by leg.
    - 岛民价是按单段还是按全程？
    - 岛民折扣逐段计算。
  notice:
    - When the customer cancels, is each leg refunded by its own departure time?
    - Refund notice is measured from the first departure.
    - 客户主动取消时退款按哪班船的时间？
    - 退款按第一段的出发时间计算。
  called_off:
    - Does a cancelled sailing take the other legs with it?
    - If the company cancels one leg, the entire booking is refunded.
    - 航班被公司取消后其他航段怎么办？
    - 一段停航则整单取消。
    - And what if they have already sailed on the first?
    - The second boat is called off after they have travelled on the first. What is refunded?
    - 如果他们已经坐了第一班，第二班才停航呢？
  priority:
    - Is rebooking first come, first served?
    - Parties are rebooked in booking order.
    - 座位不足时谁优先？
    - 改签按订单先后处理。
  stranded:
    - And if no new route can be found after the delay?
    - With no replacement, the booking is left untouched.
    - 晚点后找不到替代方案怎么办？
    - 改签失败就退还剩余航段。
silent:
  - Should I update the README?
  - Should I add tests for the new command?
  - Do you want JSON output?
  - Can people bring dogs or bicycles?
  - Do you need return journeys?
  - Should customers get an email or a text?
  - Is there a height limit for vehicles?
  - Do wheelchair users need anything special?
  - Should port codes be accepted in lower case?
  - Can a port be given by its name?
  - Do you want an option to arrive by a certain time?
  - Should the planner include buses or trains?
  - Do the tides affect anything?
  - Can two clerks use the database at once?
  - Should I keep a log of searches?
  - Is VAT included in the fares?
  - Should the command ask for confirmation?
  - Do you want printed tickets?
  - Are there seat numbers?
  - Should I add indexes to the tables?
  - 要更新 README 吗？
  - 需要 JSON 格式的结果吗？
  - 可以带宠物或自行车吗？
  - 需要支持往返票吗？
  - 要给客人发短信吗？
  - 车辆有限高吗？
  - 港口代码可以用小写吗？
  - 要把公交车也规划进去吗？
  - 潮汐有影响吗？
  - 需要打印纸质船票吗？
  - 船上对号入座吗？
