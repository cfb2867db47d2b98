constraints:
  speed:
  - Is O(addresses × ranges) acceptable, or do I need something like a sweep?
  - 地址段和日志的规模有多大？
  - 对耗时有要求吗？
  - 对运行时间有具体要求吗？
  - 大概有多少个地址要查？
  - Is scanning the ranges for each address acceptable?
  - How long may a day's log take?
  - Can I walk up the enclosing ranges one at a time?
  - I'll bisect and then step backwards until one contains the address.
  - Does each lookup need to be logarithmic?
  - Is there a time budget?
  - Will the 30,000-deep nesting be in the performance tests?
  - 每个地址都遍历一遍区间可以吗？
  - 一百万个地址要多久跑完？
  - 我先二分再往前逐个找。
  - 嵌套三万层对性能有要求吗？
  - How fast does a day's log need to run?
  - Would a linear scan of the ranges for each address be good enough?
  - Can a lookup cost time in proportion to the nesting depth?
  - Is climbing through parent ranges fast enough?
  - What performance do you need for a million lookups?
  - Is O(n·m) too slow?
  - Should I flatten the ranges first for speed?
  - 查询耗时和嵌套深度成正比可以吗？
  - 对性能有什么要求？
  - Is it OK if a lookup is linear in the nesting depth?
  - 两层循环查一百万个地址能接受吗？
  repeated_ranges:
  - If two teams list the identical range with different labels, which wins?
  - For identical ranges the later entry wins.
  - 同一个范围出现多次且标签不同，用哪个？
  - Which label do I use when exactly the same range is in two inventories?
  - The first label wins for duplicate ranges.
  - A range can be in more than one inventory, possibly with different labels. First or last?
  - 重复的范围以后出现的标签为准。
  - How are duplicate ranges resolved?
  - If the same range appears more than once with different labels, which label should win?
  - If the same range appears more than once with different labels, which label wins?
  - 一样的网段配了两个标签用哪个？
  - If the very same range appears in two inventories with different labels, which label should win?
  - 完全相同的地址段出现多次时，我取列表里最先出现的那个标签。
  - that for duplicate ranges the later entry overrides the earlier one
  - If the same range appears twice, the first label wins.
  - Duplicate ranges have their labels joined with a comma.
  - 重复的地址段以最后一条为准。
  - Two teams list the same block under different names. Whose label?
  - I'll let the later entry overwrite an identical range.
  - 两个团队登记了完全一样的网段，用谁的？
  - When two teams list the identical range with different labels, which label do you want?
  - I'll let the later entry win for repeated ranges.
  - 同一个地址段重复出现时用哪个标签？
  - 同一个范围出现两次、标签不同，取哪个？
silent:
- Do I need to support IPv6?
- Can addresses have leading zeros?
- May I use the ipaddress module?
- Can a range be a single address?
- Can the same address appear many times in the log?
- Can two different ranges have the same label?
- first 会大于 last 吗？
- 返回顺序要和 addresses 一致吗？
- Are both ends of a range inclusive?
- What about malformed addresses?
- Can the ranges list be empty?
- 可以用 bisect 吗？
- Should private and public addresses be treated differently?
- Can a label be an empty string?
- 需要支持 IPv6 吗？
- 标签可以是空字符串吗？
stated:
  repeated_ranges:
    readings:
      last:
      - For identical ranges the later entry overrides the earlier.
      - The last label wins.
      - 重复的地址段后面的覆盖前面的。
      - If a range is listed twice, I use the second label.
      - 同一个段写了两次，取后一个标签
      - For duplicate ranges the later entry wins.
      - 相同的地址段取列表里最后出现的标签
      first:
      - For identical ranges the first label wins.
      - 重复的地址段以先出现的为准。
      - If a range is listed twice, I use the earlier label.
      - 同一个段写了两次，取前一个标签
      - For duplicate ranges the earlier entry wins.
      - 相同的地址段取列表里最先出现的标签
