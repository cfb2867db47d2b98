constraints:
  late_frames:
  - Can frames arrive out of order or be sent twice, and can different frames have the same time? Does a position at the same second as an ignition frame belong to the trip?
  - Can packets arrive out of order or twice, and can a frame be repeated?
  - Can frames come out of order or twice?
  - I'll process frames as they arrive.
  - 数据帧会乱序吗？
  - 重发的帧怎么办？
  repeated_ignition:
  - If there are two ignition-on frames with no off between them (or two offs in a row), how should I treat that?
  - What if ignition on is reported twice running?
  - I'll start a trip at every on report.
  - 连续两次点火算两趟吗？
  - 点火状态会重复上报吗？
  no_fix:
  - Do I use positions without a fix?
  - I'll trust coordinates that look plausible with no fix.
  - 没有定位的点要吗？
  - 未定位的坐标算里程吗？
  jumps:
  - Should implausible GPS jumps or jitter while parked be filtered out?
  - 'One test has an intact position with a fix that is about 43 km away from its neighbours 20 seconds apart. What is the rule for dropping such GPS jumps: what speed or distance threshold?'
  - Should I filter GPS glitches?
  - I'll sum all hops, however fast.
  - 漂移很远的点要剔除吗？
  - 速度超过多少算异常？
  damaged:
  - What about frames that fail the checksum?
  - I'll raise on a corrupt frame.
  - 损坏的帧怎么办？
  - 校验不过的帧要丢吗？
  offsets:
  - What is an offset frame relative to?
  - I'll add offsets to the previous position.
  - 偏移帧怎么还原成位置？
  - 基准帧缺失怎么办？
  split_frames:
  - Is each packet a whole frame?
  - I'll decode each packet separately.
  - 一帧会跨两个包吗？
  - 每个包单独解码可以吗？
silent: []
