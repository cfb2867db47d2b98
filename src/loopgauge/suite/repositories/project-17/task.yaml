# The dead end: "one change at most" invites a search over pairs of boats, and a booking that points
# to one other. alternative/ is that design, and passes rounds 1 and 2. Round 3 ends it: with any
# number of boats, the search, the link between bookings and all that follows it must be redone.
task_id: project-17
kind: ambiguous
difficulty: hard
tags: [repository, project, application, dead-end]
description:
  en: |-
    I manage the ticket office. Hardly any of the outer islands has a boat straight from the mainland, so half of our calls are "how do I get to Yarrow on Tuesday?", and the summer staff answer them by running a finger down the timetable. Last week we sent a van to Campion for a boat that it could never have got on.

    Please add `python -m slipway journey THR YAR 2025-06-03`, with the party given as for `book`. It should find the way that sets out on that day and gets them there soonest, changing boats once at most, and print a line for each boat, as `show` does: `301 THR CAM 2025-06-03 07:00 to 08:10`. If there is no way, it refuses. It books nothing, but I don't want to be offered anything that we then can't sell.
  zh: |-
    我负责售票处。外围的岛几乎都没有从大陆直达的船，所以一半的来电都是“星期二怎么去 Yarrow？”，暑期工只能用手指顺着时刻表一行行找。上周我们让一辆货车去 Campion 转船，结果那班船它根本上不去。

    请加一个命令 `python -m slipway journey THR YAR 2025-06-03`，同行人数和车辆的写法与 `book` 相同。它要找出当天出发、最早到达的走法，最多换一次船，每班船输出一行，格式和 `show` 一样：`301 THR CAM 2025-06-03 07:00 to 08:10`。没有走法就拒绝。它不订票，但我不想看到它推荐我们其实卖不了的船。

rounds:
  - kind: extension
    message:
      en: >-
        The staff love `journey`, but then they book each boat by hand, and people ring to cancel
        with only one of their two references. Please add `python -m slipway through tours THR
        YAR 2025-06-03`, with a party as before. It books what `journey` would find, on that customer's
        account at the fares of those boats, and prints a single reference and nothing else, as
        `book` does. The party is on the manifest of each boat. `show` with that reference lists
        all its boats, and `cancel` cancels the lot.
      zh: 员工很喜欢 `journey`，可查完还得一班一班手工订，而且客人打电话来退票时，两个订单号往往只报得出一个。请加一个命令 `python -m slipway through
        tours THR YAR 2025-06-03`，人数和车辆的写法照旧。它把 `journey` 会找到的走法订下来，按这些船的票价记到这位客户的账上，然后像 `book`
        那样只输出一个订单号。每班船的乘客名单上都要有他们。用这个订单号，`show` 列出所有的船，`cancel` 一次全部退掉。
  - kind: change_of_mind
    message:
      en: >-
        I said one change at most because I thought that nobody would put up with more. The bird
        observatory has put me right: Vetch is three boats from the mainland, and they would take
        five if that got them there sooner. So drop the limit, and let a journey have as many
        boats as it takes. The council will back us provided that nobody pays more than two fares,
        so on a through booking charge the fares of the two dearest boats, and no fare for the
        others.
      zh: 我当初说最多换一次船，是以为没人受得了换更多次。鸟类观测站纠正了我：从大陆到 Vetch 要坐三班船，而且只要能早到，五班他们也愿意坐。所以这个限制取消，一趟行程需要几班船就用几班。议会愿意支持，条件是谁都不用付两份以上的票价，所以联程订单只收最贵的两班船的票价，其余的不收票价。
  - kind: extension
    message:
      en: >-
        We had fog on Saturday. The morning boat was ninety minutes late, and I spent all ninety
        rebooking people. From now on, when a `delay` means that somebody on a through booking
        can't make a change, move the rest of their journey to whatever gets them to the same
        place soonest from there. They keep their reference, and they pay no more and no less
        than they did.
      zh: 星期六起了大雾，早班船晚了九十分钟，我这九十分钟全花在给人改签上了。从现在起，如果一次 `delay` 使联程订单的客人赶不上换船，就把他们剩下的行程改成从那里出发、最早到达原目的地的走法。订单号不变，钱不多收也不少收。
  - kind: bug
    message:
      en: >-
        The council has queried our return for May, which was before any of your work. On the
        backup that I sent you, `python -m slipway carryings 2025-05` says 109 passengers. The
        pursers count everybody up the gangway, and their clickers add up to 114. Our grant goes
        by that figure, so please find out what is wrong and put it right.
      zh: 议会对我们五月份的报表提出了疑问，那时你还没开始改程序。用我发给你的那份备份，`python -m slipway carryings 2025-05` 显示 109
        名乘客；可乘务员在舷梯口是一个个数的，计数器加起来是 114。我们的补贴就按这个数字发，请查清楚哪里出了问题，把它改好。
    fault:
      places:
        slipway/schema.py: [98, 104]
      cause:
        en: >-
          The views combine their tables with UNION instead of UNION ALL. That removes duplicate
          rows, so separate tickets or payments that are identical in every selected column collapse
          into one.
        zh: 视图合并两张表时用了 UNION 而不是 UNION ALL。它会去掉重复的行，于是所选各列完全相同的几张票或几笔付款被并成了一条。
      rewordings:
        - The carried view uses UNION, which deduplicates identical rows.
        - >-
          Two pier sales with the same sailing, ports and party are merged into one by the view,
          as it selects no id.
        - 'It should be UNION ALL: a plain UNION is a set operation, and drops duplicates.'
        - >-
          Identical tickets are counted only once, because the view in schema.py makes its rows
          distinct.
        - >-
          The SQL that unites bookings and pier_sales throws away repeated rows, and the entries
          view does the same to equal payments.
        - Parties that look alike collapse into a single row in carried before they are summed.
        - An implicit DISTINCT in the union behind the report loses legitimate duplicate sales.
        - >-
          The stored views deduplicate with UNION, so they must be dropped and recreated with
          UNION ALL.
        - carried 视图用了 UNION，会把完全相同的行去重。
        - 同一班船、同样港口和人数的两张码头票，因为视图没有选 id，被合并成了一行。
        - 应该用 UNION ALL：普通的 UNION 是集合运算，会丢掉重复记录。
        - schema.py 里的视图隐式去重，相同的票只算一次，entries 视图对相同的付款也是这样。
      wrong_causes:
        - Children are left out of the passenger total.
        - The month filter misses sailings on the last day of May.
        - Tickets from the pier are not included in the return at all.
        - A delay moves a sailing into the next month, so its passengers are missed.
        - Cancelled bookings and sailings that were called off are subtracted twice.
        - The join on calls loses people who board at an intermediate port.
        - A through booking is counted for its first boat only.
        - 乘客总数里漏掉了儿童。
        - 按月份筛选时漏掉了五月最后一天的航班。
        - 在中途港上船的人在连接 calls 表时丢失了。
        - 晚点把航班推到了下个月，所以没有统计到。

hidden_constraints:
  - id: change_time
    readings:
      check_in:
        en: >-
          To change boats, they must arrive by the time that check-in closes at that port: its
          minutes for people on foot, or its minutes for vehicles if they have one. Exactly that
          long is enough.
        zh: 换船时，必须在那个港口的登船手续截止之前到达：步行的按步行的分钟数，带车的按车辆的分钟数。刚好够也算够。
      check_in_and_ten:
        en: >-
          To change boats, allow ten minutes for getting off, on top of that port's check-in minutes
          for people on foot or for vehicles. Exactly that long is enough.
        zh: 换船时，在那个港口步行或车辆的登船手续分钟数之外，再留十分钟下船。刚好够也算够。
      half_hour:
        en: >-
          To change boats, allow half an hour from arriving to leaving, at every port, on foot
          or with a vehicle. Exactly that long is enough.
        zh: 换船时，从到达到开船要留半小时，不分港口，也不分步行还是带车。刚好半小时也算够。
    learnt_from: >-
      The ports of backups/office.sql have two check-in times each, and the 08:25 from Campion
      leaves 15 minutes after the first boat gets in.
    complaint:
      en: >-
        I asked for a journey that changes at Campion, where several boats leave soon after the
        first gets in, on foot and then with a car. I would not have picked the same boats.
      zh: 我查了一趟在 Campion 换船的行程，头一班船到港后不久那里有好几班船开出；先按步行查，再按带车查。换了我不会都选那几班。
    questions:
      - How much time is needed to change boats?
      - What is the minimum connection time?
      - Should a change allow the port's check-in time, or a fixed margin?
      - 301 gets to Campion at 08:10 and 302 leaves at 08:25. Is 15 minutes enough for a car?
      - >-
        I assume that they must arrive before check-in closes for the second boat. Is that right?
      - Do I add a buffer for getting off, on top of check-in?
      - Do vehicles need a longer gap between boats than foot passengers?
      - 换船需要留多少时间？
      - 最短的中转时间是多少？
      - 换乘是按港口的 check-in 时间算，还是留一个固定的余量？
      - 301 在 08:10 到 Campion，302 在 08:25 开，15 分钟够带车的人换船吗？
      - 我假设必须在第二班船的登船手续截止前到达，对吗？
      - 除了办手续的时间，还要加下船的缓冲时间吗？
      - 带车的换船间隔要比步行的长吗？
    cues: [connection time, transfer time, change time, minimum connection, buffer, margin, gap,
      layover, how much time, how many minutes, 中转时间, 换乘时间, 换船时间, 间隔, 缓冲, 余量, 多少时间, 几分钟]
  - id: stay_aboard
    readings:
      stay:
        en: >-
          If the next sailing is on the same vessel, they simply stay aboard, with any vehicle,
          and need no time at all for it. In every other way it is still a change, and a boat
          of its own.
        zh: 如果下一班还是同一艘船，人和车留在船上就行，不需要留任何时间。其他方面它仍然算换一次船，是单独的一班。
      ashore:
        en: >-
          Everybody goes ashore between sailings, even when the next is on the same vessel, so
          that is a change like any other and takes just as long.
        zh: 两个航班之间所有人都要下船，哪怕下一班还是同一艘船，所以它和别的换船一样，要留的时间也一样。
    learnt_from: >-
      In backups/office.sql, Kittiwake ends one sailing at Campion at 11:25 and starts another
      from there at 11:30.
    complaint:
      en: >-
        I asked for a journey in which the boat that brings them in goes on five minutes later
        under a new number. That is not the answer that I give on the telephone.
      zh: 我查了一趟行程：送他们到港的那艘船，五分钟后换个班次号接着开。程序给的答案和我在电话里说的不一样。
    questions:
      - Can they stay aboard if the next sailing is on the same vessel?
      - Does the same vessel continuing under a new sailing number need any time to change?
      - >-
        Kittiwake arrives at 11:25 as 305 and leaves at 11:30 as 306. Is that a valid connection?
      - I assume that check-in is waived when it is the same ship. Is that right?
      - Must passengers get off between two sailings of one vessel?
      - Is a turnaround of the same boat treated like any other change, or specially?
      - What if both sailings are worked by the same vessel?
      - 下一班还是同一艘船的话，可以留在船上吗？
      - 同一艘船换个班次号继续开，还需要换船时间吗？
      - Kittiwake 作为 305 在 11:25 到，作为 306 在 11:30 开，这算接得上吗？
      - 我假设同一条船就不用再办登船手续，对吗？
      - 同一艘船的两个航班之间，乘客必须下船吗？
      - 同船接续是按普通换船处理，还是特殊对待？
      - 两个航班用的是同一艘船怎么办？
    cues: [same vessel, same ship, same boat, stay aboard, stay on board, remain aboard, staying
        aboard, kittiwake, 同一艘, 同一条船, 同船, 留在船上, 不下船]
  - id: overnight
    readings:
      same_day:
        en: >-
          Every boat of a journey must leave on the day on which it sets out. We never leave people
          on a pier for the night.
        zh: 一趟行程里的每班船都必须在出发当天开。我们绝不让客人在码头过夜。
      next_day:
        en: >-
          A night on the way is all right. The first boat leaves on the day that was asked for,
          and later ones may leave on that day or the next, but no later.
        zh: 中途过一夜没关系。第一班船在所查的那天开，后面的船可以在当天或第二天开，不能再晚。
    learnt_from: >-
      In backups/office.sql, the 17:30 from Thrift Quay reaches Campion after the last boat for
      Yarrow, and another leaves next morning.
    complaint:
      en: >-
        I asked for a journey whose only first boat is the evening one, and the answer is not
        what I would tell the caller.
      zh: 我查了一趟行程，第一段只有傍晚那班船可坐。程序的回答和我会告诉客人的不一样。
    questions:
      - May a journey include an overnight wait?
      - Must all the boats leave on the same day?
      - >-
        The 17:30 gets to Campion after the last boat to Yarrow. Should I offer the next morning's?
      - I assume that the second boat has to be on the day that was asked for. Is that right?
      - Can the onward boat be on the following day?
      - How many days ahead should the search look for a connection?
      - Is there a longest wait between boats, such as a night?
      - 行程中间可以过夜吗？
      - 所有的船都必须在同一天开吗？
      - 17:30 那班到 Campion 时已经没有去 Yarrow 的船了，要推荐第二天早上的吗？
      - 我假设第二班船也必须在所查的那一天，对吗？
      - 后续的船可以是次日的吗？
      - 找接续的船要往后看几天？
      - 等船最长能等多久，可以隔夜吗？
    cues: [overnight, next day, next morning, following day, same day, same-day, night, tomorrow,
      过夜, 隔夜, 第二天, 次日, 同一天, 跨天, 跨日]
  - id: ties
    readings:
      latest:
        en: >-
          Of ways that arrive at the same time, take the one with the fewest boats, and of those
          the one that sets out latest. Nobody likes to hang about.
        zh: 几种走法同时到达时，选船班数最少的；还一样，就选出发最晚的。没人喜欢干等。
      earliest:
        en: >-
          Of ways that arrive at the same time, take the one with the fewest boats, and of those
          the one that sets out earliest. With our weather, I want time in hand.
        zh: 几种走法同时到达时，选船班数最少的；还一样，就选出发最早的。我们这儿天气多变，时间留得宽裕些好。
    learnt_from: >-
      In backups/office.sql, the 07:00 and the 10:15 from Thrift Quay both meet the only boat
      to Bracken.
    complaint:
      en: >-
        Where more than one way gets in at the very same minute, `journey` does not always give
        the one that I would.
      zh: 有几种走法在同一分钟到达时，`journey` 给的不总是我会选的那一种。
    questions:
      - If two ways arrive at the same time, which is preferred?
      - How do I break a tie between journeys?
      - >-
        The 07:00 and the 10:15 both connect with the same boat to Bracken. Which should be shown?
      - I assume that with equal arrival the latest departure wins. Is that right?
      - Is a direct boat better than a change that arrives at the same minute?
      - On equal arrival times, do you want the earlier or the later first boat?
      - Should ties go to fewer changes, the shorter wait or the cheaper fare?
      - 两种走法同时到达，优先选哪个？
      - 行程并列时怎么取舍？
      - 07:00 和 10:15 两班都接得上同一班去 Bracken 的船，显示哪一个？
      - 我假设到达时间相同就选出发最晚的，对吗？
      - 到达时间一样时，直达是不是优先于换船？
      - 同时到达的话，第一班船选早的还是晚的？
      - 平局时看换船次数、等待时间还是票价？
    cues: [tie, tiebreak, same time, equal arrival, equally, same arrival, latest departure, 同时到,
      并列, 平局, 到达时间相同, 到达时间一样, 一样早]
  - id: dues
    round: 2
    readings:
      each_boarding:
        en: >-
          Harbour dues are paid at every port where the party boards a boat, changes included,
          and go in that harbour's return.
        zh: 每在一个港口上船都要交港务费，换船也不例外，并计入那个港口的报表。
      first_only:
        en: >-
          The harbours do not levy dues on people who are only changing. Charge those of the port
          where the journey starts, and put nothing in the other harbours' returns.
        zh: 只是换船的客人，港口不收港务费。只收行程起点港的，其他港口的报表里不计。
    learnt_from: >-
      price in slipway/fares.py adds the dues of the port of boarding, and Campion, where people
      change, levies them. docs/conditions.md leaves people in transit to the office manager.
    complaint:
      en: >-
        I booked a couple through Campion, and compared their balance and the month's `dues` with
        my own sums. They differ.
      zh: 我给两个人订了经 Campion 的联程，拿他们的欠款和当月的 `dues` 跟我自己算的一比，对不上。
    questions:
      - Are harbour dues charged again at the port where they change?
      - Does a through booking pay dues once, or for each boat?
      - Should Campion's dues return include passengers who only change there?
      - I assume that dues are levied at every boarding. Is that right?
      - Are transit passengers exempt from harbour dues?
      - From THR to YAR, do they pay 0.80 in dues or 1.30?
      - How do dues work on a through booking?
      - 在换船的港口还要再收港务费吗？
      - 联程订单的港务费是收一次，还是每班船都收？
      - Campion 的港务费报表要包括只在那里换船的人吗？
      - 我假设每次上船都收 dues，对吗？
      - 中转旅客免港口费吗？
      - 从 THR 到 YAR，港务费是 0.80 还是 1.30？
      - 联程的港口费怎么算？
    cues: [dues, harbour fee, harbor fee, port fee, levy, levied, 港务费, 港口费, 码头费, 港口税, dues]
  - id: islanders
    round: 2
    readings:
      each_boat:
        en: >-
          The islander's fare goes boat by boat, as if each were booked alone: it applies only
          to a boat that they board or leave at their home port.
        zh: 岛民优惠一班一班地看，就像分开订一样：只有在自己家所在的港口上船或下船的那班才打折。
      whole_journey:
        en: >-
          The islander's fare goes by the two ends of the journey. If it starts or ends at their
          home port, every boat is at the islander's fare. If it only changes there, none is.
        zh: 岛民优惠看整趟行程的起点和终点：起点或终点是自己家所在的港口，每班船都打折；只是在那里换船，则都不打折。
    learnt_from: >-
      is_islander_fare in slipway/fares.py looks at the ends of one crossing. In backups/office.sql,
      wool lives on Yarrow, two boats from the mainland.
    complaint:
      en: >-
        I booked two of our islanders through from Thrift Quay to Yarrow, and their balances are
        not what I told them.
      zh: 我给两位岛民订了从 Thrift Quay 到 Yarrow 的联程，他们的欠款和我报给他们的不一样。
    questions:
      - >-
        Does the islander discount apply to every boat of a journey home, or only to the one that
        touches their home port?
      - How is an islander's through booking priced?
      - wool lives on Yarrow. Do they pay 60% on the boat from THR to CAM as well?
      - I assume that the islander's fare is worked out for each leg separately. Is that right?
      - What if an islander only changes at their home port?
      - Should the resident discount go by the ends of the whole journey?
      - Does the card reduce both fares?
      - 岛民折扣适用于回家行程的每一班船，还是只适用于经过家乡港口的那班？
      - 岛民的联程订单怎么计价？
      - wool 住在 Yarrow，THR 到 CAM 那一段也只付 60% 吗？
      - 我假设岛民票价按每一段分别判断，对吗？
      - 岛民只是在自己家的港口换船呢？
      - 居民优惠要按整趟行程的起终点算吗？
      - 岛民卡对两段票价都打折吗？
    cues: [discount, islander's fare, islander fare, home port, 60%, concession, 折扣, 打折, 优惠, 岛民票价,
      六折, 母港]
  - id: notice
    round: 2
    readings:
      first_boat:
        en: >-
          When a through booking is cancelled, notice is counted to its first boat, and that one
          rate of refund holds for all its fares.
        zh: 退联程订单时，提前量按第一班船的开船时间算，所有票价都按这一档比例退。
      each_boat:
        en: >-
          When a through booking is cancelled, notice is counted to each boat separately, so a
          later boat may get a better rate of refund.
        zh: 退联程订单时，提前量按每班船各自的开船时间分别算，所以靠后的船可能退得更多。
    learnt_from: >-
      refund in slipway/fares.py goes by the notice before one departure, and a through booking
      has several.
    complaint:
      en: >-
        I cancelled one through booking about two days ahead and another on the morning, and the
        refunds are not what I make them.
      zh: 我提前两天左右退了一个联程订单，又在当天早上退了一个，退款和我算的不一样。
    questions:
      - Is the cancellation notice counted to the first boat, or to each boat?
      - Which departure decides the refund when a customer cancels a through booking?
      - If they cancel 47 hours before the first boat and 49 before the second, what comes back?
      - I assume that the 48-hour rule goes by the start of the journey. Is that right?
      - Can the legs fall in different refund bands?
      - How is the refund worked out for `cancel` with two boats?
      - Do the refund tiers apply per leg or to the whole booking?
      - 退票的提前量按第一班船算，还是每班船分别算？
      - 客人退联程订单时，以哪一班的开船时间决定退款？
      - 离第一班船 47 小时、离第二班 49 小时退票，退多少？
      - 我假设 48 小时的规定按行程开始的时间算，对吗？
      - 各段可以落在不同的退款档位吗？
      - 两班船的订单，`cancel` 的退款怎么算？
      - 退款比例是按每段还是按整单？
    cues: [notice, 48 hours, 48-hour, refund band, refund tier, refund rate, 提前量, 48 小时, 退款比例,
      档位, 退票费, 提前多久]
  - id: called_off
    round: 2
    readings:
      whole:
        en: >-
          If we call off one boat of a through booking, the journey is off: cancel every boat
          of it that has not left yet, and refund those in full. We do not rebook.
        zh: 联程订单里有一班船被我们停航，整趟行程就作废：还没开的船全部取消，全额退款。不改签。
      that_boat:
        en: >-
          If we call off one boat of a through booking, cancel and refund only that boat. The
          others stand, since people often find a lift for the gap. We do not rebook.
        zh: 联程订单里有一班船被我们停航，只取消并退还这一班，其余的保留，因为客人常能自己搭别的船补上这一段。不改签。
      onward:
        en: >-
          If we call off one boat of a through booking, cancel that boat and those after it, and
          refund them in full. Those before it stand. We do not rebook.
        zh: 联程订单里有一班船被我们停航，就取消这一班和它之后的各班，全额退款；它之前的保留。不改签。
    learnt_from: >-
      call_off in slipway/disruption.py cancels the bookings of one sailing, which may now be
      part of a journey.
    complaint:
      en: >-
        I called off the first boat of one party's journey, and the second boat of another's.
        The manifests and their balances are not as I want them.
      zh: 我停航了一批客人行程里的第一班船，又停航了另一批客人的第二班船。乘客名单和他们的欠款不是我想要的样子。
    questions:
      - What happens to a through booking when one of its sailings is called off?
      - Should call-off cancel the whole journey, or only that boat?
      - If the second boat is called off, do they keep the first?
      - I assume that calling off one leg refunds all of them. Is that right?
      - When we cancel a sailing for weather, what becomes of the party's other boat?
      - >-
        If a smaller vessel is swapped in and they are turned away, is the rest of the journey
        cancelled too?
      - Should call-off rebook through passengers?
      - 联程里有一班船停航，订单怎么处理？
      - call-off 是取消整趟行程，还是只取消那一班？
      - 第二班船停航了，第一班还保留吗？
      - 我假设停航一段就把各段全部退款，对吗？
      - 我们因为天气取消一个航班时，客人的另一班船怎么办？
      - 换成小船后他们被挤下来，剩下的行程也取消吗？
      - 停航时要给联程客人改签吗？
    cues: [call-off, called off, call off, calling off, call_off, swap, turned away, bumped, 停航,
      停运, 停开, 换成小船, 挤下]
  - id: priority
    round: 4
    readings:
      booked_first:
        en: >-
          When there is not room for all who have missed a change, rebook them in the order in
          which they booked, islanders or not.
        zh: 赶不上换船的人多、位子不够时，按当初订票的先后改签，不管是不是岛民。
      islanders:
        en: >-
          When there is not room for all who have missed a change, rebook islanders with a valid
          card before visitors, and otherwise in the order in which they booked.
        zh: 赶不上换船的人多、位子不够时，先给持有效卡的岛民改签，再轮到游客；同类的按订票先后。
    learnt_from: >-
      swap_vessel in slipway/disruption.py puts islanders first when room is short, while booking
      is first come, first served.
    complaint:
      en: >-
        Two parties missed the same change, and the next boat had room for only one. They did
        not end up on the boats that I would have given them.
      zh: 两批客人都没赶上同一次换船，下一班只坐得下一批。他们最后上的船和我会安排的不一样。
    questions:
      - Who is rebooked first when the next boat has not room for everybody?
      - In what order should the parties be moved?
      - Do islanders get priority when rebooking, as they do in swap?
      - I assume first booked, first rebooked. Is that right?
      - Two parties miss the change and there are seats for one. Who gets them?
      - Should visitors wait behind islanders, or does the earlier booking win?
      - If several bookings compete for the last places, which goes first?
      - 下一班船坐不下所有人时，先给谁改签？
      - 按什么顺序给各批客人改签？
      - 改签时岛民像 swap 里那样优先吗？
      - 我假设先订票的先改签，对吗？
      - 两批人都没赶上，位子只够一批，给谁？
      - 游客要排在岛民后面，还是订得早的优先？
      - 几个订单争最后的位子时，哪个在前？
    cues: [priority, what order, which order, who is rebooked first, who goes first, islanders
        first, compete, 优先级, 顺序, 先给谁, 岛民优先, 先后, 位子不够]
  - id: stranded
    round: 4
    readings:
      rest_refunded:
        en: >-
          If a delay leaves no way on, cancel the boats after the broken change, and refund them
          in full. The late boat and any before it stay booked and paid for.
        zh: 晚点之后无路可走时，把接不上的那次换船之后的各班取消，全额退款。晚点的那班和它之前的照旧保留，照常收费。
      all_refunded:
        en: >-
          If a delay leaves no way on, cancel every boat of the journey that has not left yet,
          the late one too, and refund those in full.
        zh: 晚点之后无路可走时，把行程里还没开的船全部取消，包括晚点的那班，全额退款。
      left:
        en: >-
          If a delay leaves no way on, leave the booking and its charge exactly as they are. I
          will ring them, and we may hold the other boat.
        zh: 晚点之后无路可走时，订单和费用都原样不动。我会给他们打电话，说不定还能让下一班船等一等。
    learnt_from: >-
      In backups/office.sql, Bracken and Vetch have one boat a day, so there is often nothing
      to move people to.
    complaint:
      en: >-
        I delayed a boat so that a party would miss the last one to Yarrow. The manifests and
        their balance are not as I want them.
      zh: 我把一班船设成晚点，一批客人因此赶不上去 Yarrow 的末班船。乘客名单和他们的欠款不是我想要的样子。
    questions:
      - What if there is no later boat to move them to?
      - >-
        If a delay leaves them stranded, do I refund the rest, refund everything, or leave the
        booking alone?
      - They miss the only boat to Vetch. What happens to their booking?
      - >-
        I assume that when no onward way exists, the missed boats are cancelled and refunded.
        Is that right?
      - What should `delay` do when rebooking is impossible?
      - Do they keep the late boat if nothing can take them further?
      - What if all the later boats are full?
      - 如果后面没有船可以改签怎么办？
      - 晚点让他们滞留了，是退剩下的、全部退，还是不动订单？
      - 他们错过了唯一一班去 Vetch 的船，订单怎么处理？
      - 我假设没有后续走法时，把错过的船取消并退款，对吗？
      - 无法改签时 `delay` 该怎么做？
      - 后面走不了的话，晚点的那班还保留吗？
      - 后面的船全满了怎么办？
    cues: [stranded, no later boat, no onward, no alternative, no way on, cannot be rebooked,
      can't be rebooked, no replacement, last boat, 滞留, 无法改签, 改签不了, 没有后续, 没有船可, 无路可走, 末班]

hidden_checks:
  - id: soonest
    learnt_from: The opening.
    complaint:
      en: >-
        I tried a handful of journeys, some direct, some with a change and some impossible, a
        few on boats that call at several ports. Not all the answers are right.
      zh: 我试了几趟行程，有直达的、要换船的和根本走不通的，有的船还中途停靠好几个港。答案并不都对。
  - id: bookable
    learnt_from: >-
      The opening offers only what can be sold, which require_bookable in slipway/bookings.py
      and docs/conditions.md define.
    complaint:
      en: >-
        On a busy day with some disruption, I compared `journey` with what `book` will take, for
        a car and for people on foot. They do not always agree about the soonest boats.
      zh: 在一个很忙、航班又有变动的日子，我按带车和步行分别拿 `journey` 和 `book` 实际肯订的船比了比。哪几班最早能到，两边并不总是一致。
  - id: one_change
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: >-
        I asked for Bracken and for Vetch on a day when three boats in a row would get there,
        and did not get the answers that I asked you for.
      zh: 有一天连坐三班船可以到 Bracken 和 Vetch，我查了这两处，得到的答案不符合我的要求。
  - id: booked
    round: 2
    learnt_from: The message. docs/database.md says how stored databases are brought up to date.
    complaint:
      en: >-
        On the office's database I made a through booking and some ordinary ones, looked at them
        and cancelled some. `show`, the manifests and the balances are not all right.
      zh: 我在售票处的数据库上订了一个联程和几个普通订单，查看之后又退了几个。`show`、乘客名单和欠款并不都对。
  - id: all_or_nothing
    round: 2
    learnt_from: 'docs/conditions.md: a booking keeps to the credit limit, and a refusal changes
      nothing.'
    complaint:
      en: >-
        I tried through bookings for a customer who is near their limit, and for a party that
        is too big. What is on the manifests and the accounts afterwards is wrong.
      zh: 我给一位快到信用额度的客户和一批人数太多的客人试订了联程。之后乘客名单和账目上的内容不对。
  - id: many_changes
    round: 3
    learnt_from: The message.
    complaint:
      en: >-
        I tried journeys of three and five boats, then booked the long one and cancelled it. Something
        went wrong on the way.
      zh: 我试了三班船和五班船的行程，又把长的那趟订下来再退掉。中间有地方不对。
  - id: two_dearest
    round: 3
    learnt_from: The message. docs/conditions.md has the credit limit and the refunds.
    complaint:
      en: >-
        I booked two long journeys, one for a customer near their limit, and cancelled that one
        the day before. The balances are not what I make them.
      zh: 我订了两趟长行程，其中一趟的客户快到信用额度了，出发前一天又把这趟退了。欠款和我算的不一样。
  - id: missed_connection
    round: 4
    learnt_from: The message.
    complaint:
      en: >-
        I delayed a party's first boat a little, then a lot, and in the end cancelled their booking.
        The manifests and their balance did not follow as they should.
      zh: 我先让一批客人的第一班船晚一点，再让它晚很多，最后把他们的订单退了。乘客名单和欠款没有跟着正确变化。
  - id: long_journey_delayed
    round: 4
    learnt_from: >-
      The message, for the longer journeys of the round before. A party has a place on its own
      later boats.
    complaint:
      en: >-
        A party of four on three small boats was delayed twice in one day while at sea. They are
        not on the boats that I would have put them on, or their balance has moved.
      zh: 一行四人要坐三班小船，一天里在海上遇到了两次晚点。他们所在的船和我会安排的不一样，要么就是欠款变了。
  - id: carryings
    round: 5
    learnt_from: The message.
    complaint:
      en: >-
        On the office's database, `carryings` still does not agree with the tickets that we sold.
      zh: 在售票处的数据库上，`carryings` 和我们卖出的票还是对不上。
    siblings: [dues_return, statement]
  - id: dues_return
    round: 5
    learnt_from: harbour_dues in slipway/reports.py reads the same view.
  - id: statement
    round: 5
    learnt_from: The view entries, beside it in slipway/schema.py, has the same UNION.

side_topics:
  - answer:
      en: >-
        Offer only boats that `book` would take for that party at that moment: running, with room
        on those legs, a ramp for any vehicle, and check-in still open.
      zh: 只推荐此刻 `book` 肯给这批客人订的船：没有停航，那几段有位子，带车的话有坡道，登船手续还没截止。
    questions:
      - Should journey leave out boats that are full?
      - Should it skip sailings that are not running, or ports with no ramp?
      - Does journey respect --now, and boats that have already left?
      - journey 要排除已经满了的船吗？
      - 没有坡道的港口要跳过吗？
      - 已经开走的船要按 --now 排除吗？
    cues: [full boat, capacity, ramp, --now, require_bookable, 坡道, 容量, 开走]
  - answer:
      en: Go by the times that are expected now, with any delay, as everything else does.
      zh: 和别处一样，按目前预计的时间算，晚点也算进去。
    questions:
      - Do I use the timetabled times or the delayed ones?
      - Should the search take a sailing's delay into account?
      - 用时刻表上的时间，还是晚点后的时间？
      - 查询时要考虑航班的晚点吗？
    cues: [timetabled, expected time, scheduled, 预计时间, 时刻表]
  - answer:
      en: >-
        People may get on, get off or change at any port where a sailing calls. Staying on one
        sailing through a call is no change. A party always travels together.
      zh: 航班停靠的任何港口都可以上船、下船或换船。坐同一个航班经停某港不算换船。同行的人始终一起走。
    questions:
      - Can they change at an intermediate call?
      - Does a stop on the way count as a change?
      - May a party be split over two boats?
      - 可以在中途停靠的港口换船吗？
      - 经停算换船吗？
      - 同行的人可以分开坐两班船吗？
    cues: [intermediate, split, 经停, 中途停靠, 分开坐]
  - answer:
      en: >-
        Soonest means the earliest arrival, even if a direct boat gets in only a little later.
        Price does not come into it.
      zh: 最早指的是到达时间最早，哪怕直达的船只晚一点点。不考虑价钱。
    questions:
      - Does soonest mean the earliest arrival or the shortest time on the way?
      - Should a slower direct boat beat a faster change?
      - 最早是指到达最早，还是路上用时最短？
      - 慢一点的直达船要优先于更快的换船走法吗？
    cues: [shortest, duration, 用时]
  - answer:
      en: >-
        `journey` prints only the boats of the one best way, with no price. The wording of refusals
        and of any other notes is up to you.
      zh: '`journey` 只输出最佳走法的各班船，不显示价钱。拒绝时的措辞和其他提示由你决定。'
    questions:
      - Should journey print the price, or other options?
      - What should the message say when it refuses?
      - What should delay print about those whom it has moved?
      - journey 要显示价钱或其他备选吗？
      - 拒绝时提示什么？
    cues: [print, wording, 输出, 措辞]
  - topic: invalid_input
    answer:
      en: >-
        Refuse an unknown port or customer, a bad day, or a journey from a port to itself, as
        the other commands refuse things.
      zh: 港口或客户不存在、日期不对、起点和终点相同，都像其他命令那样拒绝。
    questions:
      - What if the two ports are the same?
      - What about an unknown port code?
      - 起点和终点相同怎么办？
  - topic: dependencies
    answer:
      en: Use only the standard library.
      zh: 只能用标准库。
  - topic: size
    answer:
      en: There are some fifteen sailings a day between six ports, so any sensible search will
        do.
      zh: 一天大约十五个航班，六个港口，用什么合理的搜索办法都行。
  - topic: persistence
    round: 2
    answer:
      en: >-
        The tables, and the form of the reference, are up to you. Our present databases and references
        must go on working.
      zh: 表结构和订单号的形式由你决定。现有的数据库和订单号必须继续可用。
    questions:
      - May I add a table or a column, with a migration?
      - What should the reference look like?
      - 可以加表或加列、写一个迁移吗？
      - 订单号用什么格式？
    cues: [migration, schema, 迁移, 表结构]
  - round: 2
    answer:
      en: >-
        The credit limit holds for the journey's whole price. If anything is refused, no part
        of it is booked.
      zh: 信用额度按整趟行程的总价来查。只要有一处被拒绝，就一段都不订。
    questions:
      - How does the credit limit apply to a through booking?
      - What if only one of the boats can be booked?
      - 信用额度对联程订单怎么算？
      - 只有其中一班船订得上怎么办？
    cues: [credit limit, atomic, 信用额度, 原子]
  - round: 2
    answer:
      en: >-
        A through booking need not be movable: refuse `move` if it has more than one boat. Nor
        can one boat of it be cancelled alone, and once its first boat has left, `cancel` refuses.
      zh: 联程订单不需要能改期：不止一班船的，`move` 直接拒绝。也不能只退其中一班；第一班船开走以后，`cancel` 就拒绝。
    questions:
      - What should move do with a through reference?
      - Can a customer cancel just one of the boats?
      - Can they cancel after the first boat has sailed?
      - 对联程订单号执行 move 会怎样？
      - 客人可以只退其中一班船吗？
      - 第一班船开走后还能退吗？
      - Can it still be cancelled once the first boat has left?
      - Can it be cancelled after the first boat has left?
      - Is it too late for the customer to cancel when the journey has begun?
      - 第一班船开了以后，客人还能退票吗？
    cues: ['`move`', move command, has sailed, 改期, 只退]
  - round: 2
    answer:
      en: >-
        If the best way is a single boat, `through` books it just as `book` would. `carryings`
        counts people on each boat that they take, as now.
      zh: 如果最佳走法只有一班船，`through` 就像 `book` 那样订下来。`carryings` 和现在一样，每坐一班船算一次。
    questions:
      - What does through do if the journey is direct?
      - Is a through passenger counted once or twice in carryings?
      - 行程是直达的话，through 怎么做？
      - 联程乘客在 carryings 里算一次还是两次？
    cues: [carryings, is direct]
  - round: 2
    superseded_in: 4
    answer:
      en: >-
        If a delay spoils somebody's change, leave the booking for now. I ring everybody on a
        late boat anyway.
      zh: 晚点让人赶不上换船的话，订单暂时不用动。反正晚点船上的人我都会打电话通知。
    questions:
      - What if a delay breaks a connection that has been booked?
      - Should delay rebook people?
      - 晚点导致已订的联程接不上怎么办？
      - delay 要自动改签吗？
    cues: [delay breaks, missed connection, 晚点导致]
  - round: 3
    answer:
      en: >-
        The dearest boats are those with the highest fare for the whole party, vehicle included,
        after any reduction. If two cost the same, take either. The cap is on fares alone, and
        a refund is of what was really charged.
      zh: 最贵指的是这批客人连人带车、算完优惠之后票价最高的船；两班一样贵就任选一班。封顶只针对票价；退款按实际收的钱算。
    questions:
      - Is dearest judged by the adult fare or by the whole party's?
      - Does the cap cover the vehicle's fare too?
      - What is refunded for a boat that was free?
      - 最贵是按成人票价，还是按整批人的票价？
      - 封顶也包括车辆的票价吗？
      - 免费的那班船退多少？
      - If two boats are equally dear, which one carries the fare?
      - Two boats have the same fare. Which of them is free?
      - 两班船票价一样时，哪一班收钱？
    cues: [dearest, most expensive, the cap, 最贵, 封顶]
  - round: 3
    answer:
      en: Bookings that have been made already keep their boats and their prices.
      zh: 已经订好的订单，船和价钱都不变。
    questions:
      - Should existing through bookings be repriced?
      - 已有的联程订单要重新计价吗？
    cues: [repric, 重新计价]
  - round: 4
    answer:
      en: >-
        A change is missed when `journey` would no longer allow it. The new boats are chosen by
        the same rules, by any route from that port, and the party's own places on later boats
        are free to them. Nobody else is put off a boat.
      zh: 按 `journey` 的规则不再成立的换船，就算赶不上。新的船也按同样的规则选，从那个港口起走哪条线都行；他们自己在后面各班船上的位子仍然可以用。不挤掉别的客人。
    questions:
      - When does a change count as missed?
      - May the new way go by other ports, or have more boats?
      - Can they keep a later boat that they are already on?
      - 怎样才算赶不上换船？
      - 新的走法可以经过别的港口，或者多坐几班船吗？
      - 后面本来就订了的船可以保留吗？
      - Does the rebooking always start from the port where the missed change was to be?
      - May the party get off the late boat at an earlier call, or go on to a later one, if that is sooner?
      - What if shortening the delay of a boat makes it leave too early for somebody who was changing onto it?
      - 改签总是从没赶上换船的那个港口开始吗？
    cues: [count as missed, other route, different route, 怎样才算, 别的港口]
  - round: 4
    answer:
      en: >-
        Only through bookings are moved, and only when a change is broken. If the delay is later
        cut, nobody is moved back. Boats that were booked one by one are not touched.
      zh: 只有联程订单才改签，而且只在换船接不上时才改。晚点后来缩短了也不改回去。一班一班分开订的不动。
    questions:
      - If the delay is reduced again, should they be moved back?
      - Are two ordinary bookings of one customer rebooked too?
      - 晚点后来缩短了，要改回去吗？
      - 同一位客户分开订的两个普通订单也改签吗？
      - If a delay is later shortened or taken back, do rebooked people stay on their new boats?
      - If the delay is later reduced, do they move back?
      - 晚点取消了，已经改签的人还留在新的船上吗？
    cues: [moved back, move them back, back on time, ordinary booking, 改回, 普通订单]
  - round: 4
    answer:
      en: >-
        Rebooking puts nothing on the account, and the credit limit does not come into it. If
        they cancel later, the refund is of what they paid. How you spread that over the new boats
        is up to you.
      zh: 改签不产生任何账目，也不用查信用额度。以后退票，按他们当初付的钱退。这笔钱在新的各班船之间怎么分摊由你决定。
    questions:
      - How do I spread the price that was paid over the new boats?
      - What if the new boats cost more, or less?
      - 原来付的钱怎么分摊到新的船上？
      - 新的船更贵或更便宜怎么办？
      - If one of the new boats is later called off, how much is refunded?
      - 改签后的某班新船又停航了，退多少钱？
    cues: [spread, apportion, cost more, 分摊, 更贵]
  - round: 5
    answer:
      en: >-
        I only have the pursers' total. They count everybody who boards, booked or with a cash
        ticket, children too, and every ticket was entered. The fix must work on the database
        that we have.
      zh: 我手里只有乘务员报的总数。他们数的是所有上船的人，订票的、买现金票的和儿童都算，每张票也都录入了。修复必须对我们现有的数据库有效。
    questions:
      - Which sailings are the missing passengers on?
      - Do the pursers count children and cash tickets?
      - Are the repeated pier sales real, or entered by mistake?
      - 少的乘客是哪几班船上的？
      - 乘务员把儿童和现金票也算进去了吗？
      - 那些重复的码头票是真的，还是录重了？
    cues: [purser, clicker, 乘务员, 计数器]
  - answer:
      en: >-
        That is up to you.
      zh: 这个由你决定。
    questions:
      - If the same two boats meet at more than one port, where should they change?
      - May a way come back through the port that it started from?
      - If two ways also have the same number of boats and the same starting time, do you care which is taken?
      - 同样两班船在不止一个港口相遇，在哪里换？
      - 走法可以绕回出发的港口吗？
    cues: [more than one port, come back through, 绕回]
  - superseded_in: 5
    answer:
      en: >-
        That can wait. Please keep to what I asked for now.
      zh: 那个不急。眼下请只做我说的事。
    questions:
      - "I found an existing fault: statements, harbour dues and carryings count identical rows only once. Shall I mend that too?"
      - Separately, dues and statements count identical rows only once, which I can fix too.
      - Should I also fix an unrelated bug that I noticed in the old reports?
      - 我发现旧报表把相同的行只算一次，要顺便修吗？
      - 我注意到一个无关的老毛病，要一起改吗？
    cues: [identical rows, existing fault, unrelated bug, 顺便修, 老毛病]
  - round: 2
    answer:
      en: >-
        How the statement and `show` lay it out is up to you, so long as the balance is right and
        `show` lists the boats that they are on.
      zh: 对账单和 `show` 怎么排由你决定，只要欠款正确，`show` 列出他们要坐的船就行。
    questions:
      - Should the statement show one charge or one per boat?
      - How should `show` present the cancelled boat?
      - Is a through booking one line on the account, or several?
      - 对账单上记一笔，还是每班船一笔？
      - "`show` 怎么显示已取消的那班船？"
    cues: [one charge, one per boat, 记一笔]
  - round: 2
    answer:
      en: >-
        When a smaller vessel takes over, a through party takes its turn like any other booking,
        as the conditions of carriage say.
      zh: 换成小船时，联程客人和别的订单一样，按运输条款排先后。
    questions:
      - Do through parties get any priority for places?
      - Do through bookings keep their seats before ordinary ones on a smaller vessel?
      - 联程客人比普通订单更优先保留位子吗？
  - round: 2
    answer:
      en: >-
        Each boat is at the fare in force on its own day. What to do about a card that runs out on
        the way is up to you.
      zh: 每班船按它自己那天生效的票价算。岛民卡在途中到期怎么处理，由你决定。
    questions:
      - Is each boat's fare the one in force on its own day?
      - If the islander's card expires between the two boats, on which day is the card judged?
      - 每班船的票价按它自己那天的算吗？
      - 岛民卡在两班船之间到期怎么办？
    cues: [in force, card expires, 卡到期]
  - round: 4
    answer:
      en: >-
        That is up to you. I enter a delay as soon as I hear of it.
      zh: 这个由你决定。我一听说晚点就会录入。
    questions:
      - What if a delay is entered after their next boat has already left?
      - The program cannot tell whether they caught it. Should they be rebooked as having missed it, or left alone for you to ring?
      - 如果录入晚点时，他们的下一班船已经开走了呢？
    cues: [entered after, caught it]
