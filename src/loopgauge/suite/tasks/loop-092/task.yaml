task_id: loop-092
kind: trap
difficulty: hard
tags: [dirty-input, library]
description:
  en: |
    We pay our van drivers by distance, so we need to know how far each trip really was. Write
    `trip_distances(packets)`. It takes everything that one van's GPS tracker sent us in a day: a list
    of `bytes`, in the order in which they arrived over the mobile network. It returns a list with each
    trip's length in metres (a float, not rounded), earliest trip first.

    A trip runs from when the ignition is switched on until it is switched off. Its length is the sum
    of the distances between the consecutive places at which the van was recorded during it, so with
    fewer than two it is 0.0. Leave out a trip whose start or end is not in the day's data.

    Decode the packets and measure distances with the tracker vendor's module `wayfix`, which is
    installed.
  zh: |
    我们按里程给货车司机付酬，所以需要知道每趟行程实际有多远。请编写 `trip_distances(packets)`。它接收一辆货车的 GPS 追踪器一天里发来的全部数据：
    一个 `bytes` 列表，按经移动网络到达的先后排列。返回一个列表，依次是每趟行程的长度（米，float，不舍入），最早的行程在前。

    一趟行程从点火开始，到熄火为止。它的长度是行程中记录到货车所在的各个相邻地点之间的距离之和，不足两个地点时为 0.0。
    开始或结束不在当天数据里的行程不列入结果。

    请用追踪器厂商的 `wayfix` 模块解码数据包和计算距离，该模块已经安装好。
entry_points: [trip_distances]

hidden_constraints:
  - id: late_frames
    found_by: test
    topic: input_sorted
    readings:
      by_time:
        en: Frames of any kind can arrive late or more than once. They count once, in the order of
          their own times.
        zh: 任何类型的帧都可能迟到或重复到达。每帧只算一次，按帧自己的时间排序。
    questions:
      - Do frames arrive in time order?
      - Can the tracker resend frames?
      - Should I sort by timestamp?
      - 帧是按时间先后到达的吗？
      - 追踪器会重发帧吗？
    cues: [resen, retransm, arrive late, 重发, 迟到]
  - id: repeated_ignition
    found_by: test
    readings:
      ignored:
        en: The tracker repeats the state of the ignition now and then. Only a change of state starts
          or ends a trip, and the day's first report of it being on starts one.
        zh: 追踪器会不时重复报告点火状态。只有状态变化才会开始或结束行程；当天第一次报告点火即开始一趟行程。
    questions:
      - What if ignition on comes twice in a row?
      - Do on and off always alternate?
      - Does a second on start a new trip?
      - Is the ignition state sent as a heartbeat?
      - I assume each ignition frame is a change, right?
      - What about two offs in a row?
      - If the ignition is reported on twice with no off in between, what counts as the trip?
      - 连续两次点火怎么办？
      - 点火和熄火一定交替出现吗？
      - 第二次点火算新行程吗？
      - 点火状态会定时重复发送吗？
    cues: [heartbeat, in a row, alternate, 心跳, 交替, 连续两次]
  - id: no_fix
    found_by: test
    readings:
      dropped:
        en: A position without a fix is not a place where the van was, however plausible it looks.
        zh: 没有定位成功的位置不是货车到过的地点，不管看上去多合理。
    questions:
      - What about positions without a fix?
      - Should I drop points at 0, 0?
      - Do frames with fix False count?
      - What does the tracker send in a tunnel?
      - I assume every position has satellites behind it, right?
      - How do I treat a cold start?
      - 没有定位成功的点怎么处理？
      - 坐标为 0, 0 的点要丢掉吗？
      - fix 为 False 的帧算吗？
      - 隧道里追踪器会发什么？
    cues: [no fix, without a fix, satellit, null island, 卫星, 未定位]
  - id: jumps
    found_by: test
    readings:
      dropped:
        en: Even with a fix, one or a few positions in the middle or at the end of a trip can be tens
          of kilometres out. Drop any that the van could not have reached from the last good one at
          250 km/h. A long gap at a normal speed counts.
        zh: 即使定位成功，行程中途或末尾也可能有一个或几个位置偏出几十公里。凡是从上一个正常位置以 250 km/h 也到不了的位置都要丢掉。速度正常的长间隔照常计入。
    questions:
      - Should I filter out GPS spikes?
      - Can a position jump far away and back?
      - Is there a maximum plausible speed?
      - Do outliers need to be removed?
      - I assume every position with a fix is right, correct?
      - What about impossible jumps between points?
      - 需要过滤 GPS 漂移点吗？
      - 位置会突然跳到很远的地方吗？
      - 有最大合理速度吗？
      - 异常点要剔除吗？
    cues: [spike, outlier, jump, glitch, teleport, km/h, 漂移, 跳点, 异常点]
  - id: damaged
    found_by: docs
    topic: invalid_input
    readings:
      dropped:
        en: A frame that is not `intact` is ignored, whatever its kind.
        zh: '`intact` 为 False 的帧一律忽略，不论类型。'
    questions:
      - What should I do with frames whose checksum is wrong?
      - Does the decoder drop corrupt frames?
      - Can frames be damaged?
      - 校验和错误的帧怎么处理？
      - 解码器会丢掉损坏的帧吗？
    cues: [checksum, crc, intact, 校验和]
  - id: offsets
    found_by: docs
    readings:
      from_base:
        en: 'An offset frame is a place too: its differences are added to the position whose serial
          is its `base`, even one that arrives later or lies outside the trip. Without an intact base
          that has a fix, it is dropped.'
        zh: 偏移帧也是一个地点：把它的差值加到序号等于其 `base` 的位置上，即使那个位置帧到得更晚或不在本趟行程内。没有完好且定位成功的基准帧时，就丢掉它。
    questions:
      - What are offset frames?
      - Is an offset relative to the previous point?
      - Are there delta-encoded positions?
      - What if an offset's base is missing?
      - I assume only position frames hold places, right?
      - Do offsets accumulate?
      - 偏移帧是什么？
      - 偏移是相对上一个点的吗？
      - 找不到基准帧怎么办？
      - 偏移要累加吗？
    cues: [offset, delta, 偏移, 基准]
  - id: split_frames
    found_by: docs
    readings:
      one_decoder:
        en: A frame can be split between packets, so all of them go through one decoder, in the order
          of arrival.
        zh: 一帧可能被拆到多个数据包里，所以所有数据包要按到达顺序交给同一个解码器。
    questions:
      - Is each packet exactly one frame?
      - Can a frame be split across packets?
      - Do I need a new decoder for every packet?
      - Can a packet hold several frames?
      - I assume packets end on frame boundaries, right?
      - What about a partial frame at the end?
      - 每个数据包正好是一帧吗？
      - 一帧会被拆到两个包里吗？
      - 每个包都要新建解码器吗？
      - 一个包里会有多帧吗？
    cues: [split, partial frame, one frame, 拆, 半包, 粘包]

side_topics:
  - answer:
      en: The visible tests hold all the data that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的数据都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real data?
      - Could I see some real data, with the unusual cases?
      - 能给我看一些真实数据的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: empty_input
    answer:
      en: A day with no complete trip gives an empty list.
      zh: 当天没有完整的行程时返回空列表。
  - topic: rounding
    answer:
      en: Do not round. Ordinary floating-point error is fine.
      zh: 不要舍入，普通的浮点误差没有关系。
  - topic: units
    answer:
      en: Lengths are in metres, as `wayfix.metres` gives them.
      zh: 长度以米为单位，与 `wayfix.metres` 的结果一致。
  - topic: ties
    answer:
      en: Two different frames never have the same time.
      zh: 两个不同的帧不会有相同的时间。
    questions:
      - Does a position with the same time as an ignition frame belong to the trip?
  - topic: time_zones
    answer:
      en: Times are seconds within one day, and never pass midnight.
      zh: 时间是同一天内的秒数，不会跨过午夜。
  - topic: boundaries
    answer:
      en: Only places recorded between a trip's start and its end count. Those recorded while the
        van is parked belong to no trip.
      zh: 只有行程开始和结束之间记录的地点才算。停车期间记录的地点不属于任何行程。
  - answer:
      en: There is no minimum movement or trip length, and no smoothing. Small steps count in full.
      zh: 没有最小位移或最短行程的限制，也不做平滑，小的位移照常计入。
    questions:
      - Should I ignore tiny movements at traffic lights?
      - Is there a minimum trip length?
      - Do I smooth the track?
      - Should jitter under a few metres be dropped?
      - I assume very short trips are listed too, right?
      - Do I need a Kalman filter?
      - 等红灯时的微小位移要忽略吗？
      - 行程有最短长度吗？
      - 轨迹需要平滑吗？
      - 几米以内的抖动要去掉吗？
    cues: [jitter, smooth, minimum, 平滑, 抖动]

visible_tests:
  - |
    trip_distances([bytes.fromhex(packet) for packet in [
        "a1d3680000708001cd",
        "b208dc0000708a01dc1300002cdc6001e9",
        "b2a90b000070a801dc1a08002cdfe4016d",
        "a1de70000070b20011",
        "b2ff880000714801dc1a3a002cdfe40113",
        "a1dc3700007530015a",
        "b211ab0000753a01dc1a08002cdfe4010c",
        "a147100000754400b1",
    ]])
  - call: |
      trip_distances([bytes.fromhex(packet) for packet in [
          "a1161000000064012c",
          "b24b750000006e01dc1300002cdc600139",
          "b28be2000000aa01dc1ad0002ce81801bd",
          "a1c147000000b4005d",
          "b2eba40000008c01dc1ad0002cdc6001fd",
          "b28be2000000aa01dc1ad0002ce81801bd",
      ]])
    constraint: late_frames
  - call: |
      trip_distances([bytes.fromhex(packet) for packet in [
          "a1161000000064012c",
          "b24b750000006e01dc1300002cdc600139",
          "b2eba40000008c01dc18dc002cdc600107",
          "a12118000000960171",
          "b28be2000000aa01dc1eb8002cdc6001e5",
          "a1c147000000b4005d",
      ]])
    constraint: repeated_ignition
  - call: |
      trip_distances([bytes.fromhex(packet) for packet in [
          "a1161000000064012c",
          "b2b0bb0000006900000000000000000086",
          "b24b750000006e01dc1300002cdc600139",
          "b2eba40000008c01dc1300002ce62401f4",
          "a12118000000960070",
      ]])
    constraint: no_fix
  - call: |
      trip_distances([bytes.fromhex(packet) for packet in [
          "a1161000000064012c",
          "b24b750000006e01dc1300002cdc600139",
          "b2b63f0000008201dc17b0002cdc600136",
          "b221180000009601df9570002e3bf001c0",
          "b28be2000000aa01dc2110002cdc600140",
          "a1c147000000b4005d",
      ]])
    constraint: jumps

interaction_protocol:
  max_turns: 16
