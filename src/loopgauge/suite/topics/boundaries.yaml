subject: {en: inclusive and exclusive boundaries, zh: 边界是否包含}
cues:
  en: [inclusive, exclusive, boundar, half-open, closed interval, open interval, exactly at, exactly on, exactly equal, strictly greater, strictly less, or equal, touching, back-to-back, end date included, upper bound, lower bound, on the threshold]
  zh: [闭区间, 开区间, 左闭右开, 端点, 边界值, 临界, 刚好等于, 正好等于, 恰好, 大于等于, 小于等于, 严格大于, 首尾相接, 含不含, 包不包含]
questions:
  en:
    - Should the range be inclusive or exclusive?
    - If the list has [1, 3] and [3, 5], do they count as overlapping?
    - What should happen if a customer's total is exactly at the threshold?
    - I assume the interval is half-open, right?
    - 'Just to confirm: both ends are included?'
    - Is it > or >=?
    - When a row's value equals the upper bound, is it in or out?
    - Can one meeting start at the very moment another ends?
    - How should I treat a spend of exactly 100 when shipping is free over 100?
    - Does the value need to be strictly greater than the cutoff?
    - Do I count the end date itself?
    - What bucket does a number sitting right on the boundary fall into?
    - Should the character at the stop position be part of the selected text?
    - Is it okay to keep a file that is precisely 30 days old under "older than 30 days"?
    - The API call lands right on the edge of the window. Is it still inside?
    - Could you clarify whether touching ranges should be merged?
    - Are cache entries still valid at the exact instant the TTL is reached?
    - If a user's access runs until Friday, does that cover Friday too?
    - Any preference for closed versus open intervals?
    - I'm planning to use start <= x < end, so the last point is left out; does that match what you expect?
    - '**Boundaries**: are the endpoints inclusive?'
    - Would you like "between 10 and 20" to take in 10 and 20 themselves?
  zh:
    - 范围是闭区间还是开区间？
    - 列表里 [1, 3] 和 [3, 5] 算重叠吗？
    - 订单金额刚好等于阈值怎么办？
    - 我理解是左闭右开，对吗？
    - 确认一下，两头都包含？
    - 用 > 还是 >=？
    - 值正好等于上界的时候，算在里面还是外面？
    - 上一场会议结束的那一刻，下一场能开始吗？
    - 满 100 包邮，正好 100 算不算？
    - 必须严格大于才行吗？
    - 结束日期当天算进去吗？
    - 落在分界线上的数归哪一档？
    - 截取文本时，包不包含 end 位置的字符？
    - 文件恰好放了 30 天，不算"超过 30 天"可以吗？
    - 接口请求正好卡在窗口边上，还算窗口内吗？
    - 请问首尾相接的两段要合并吗？
    - 缓存刚好到 TTL 的那一瞬间算过期吗？
    - 用户权限到周五为止，含不含周五？
    - 对于临界值，你希望算通过还是不通过？
    - 我打算用 start <= x < end 来判断，这样可以吗？
    - '**边界值**：端点是否计入？'
    - '"10 到 20 之间"需要带上 10 和 20 本身吗？'
statements:
  en:
    - Both ends of the range are inclusive.
    - The end is exclusive.
    - A value exactly at the threshold qualifies.
    - Ranges that only touch do not overlap.
    - Touching intervals are merged.
    - An entry expires at the very instant its time is up.
  zh:
    - 范围是闭区间，两端都包含。
    - 区间左闭右开，不含终点。
    - 刚好等于阈值也算达标。
    - 只有端点相同的两段不算重叠。
    - 首尾相接的区间要合并。
    - 恰好到期的那一刻即视为过期。
