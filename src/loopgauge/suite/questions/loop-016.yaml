constraints:
  speed:
  - Is a linear scan in `count` acceptable, or does it need an index?
  - 条目和标签的数量级是多少？
  - 各个操作对复杂度有要求吗？
  - Would a linear scan for expired entries be acceptable?
  - Does count have to be O(1)?
  - Is it fine for invalidate to look at every entry?
  - What latency do you need per call?
  - Is amortised O(log n) good enough?
  - I'll sweep the whole cache on each put.
  - I'll compute count by iterating over the matching entries.
  - Do I need an index per tag and a heap, or will a simple dict do?
  - Is there a time budget for an operation?
  - 每次调用遍历全部条目可以接受吗？
  - count 需要常数时间吗？
  - 对单次操作的耗时有什么要求？
  - 过期清理我打算定期全量扫描。
  - 三十万条的规模下复杂度要到什么程度？
  - Is a scan over all entries acceptable for `count`?
  - Would a periodic sweep be acceptable for expiry, even if the odd call has to walk the whole cache?
  eviction:
  - 'What''s the eviction policy: LRU, FIFO or something else?'
  - I evict the least recently used entry when full.
  - 缓存满了先淘汰哪个？
  - When it's full and nothing has expired, which entry makes way?
  - The entry that expires soonest is evicted first.
  - The spec says to make room when a new key needs it, but not which entry to remove. Least recently used, or closest to expiry?
  - Which live entry should be sacrificed when capacity is reached?
  - How do I choose a victim when the cache is at capacity?
  - Which entry is evicted when the cache is full and a new key needs room?
  - When the cache is full and a new key needs room, which entry is evicted?
  - 容量不够时腾位置的策略是什么？
  - 满了以后优先清掉哪个条目？
  - Which entry gets evicted when the cache is full?
  - 如果按最近最少使用来淘汰，`renew` 算不算一次“使用”？
  - For eviction I'll drop whichever live entry is closest to expiring, since I need the expiry heap anyway.
  - 缓存放不下了先踢哪一条？
  - 容量满了我按最近最少使用来淘汰。
  - When the cache is full I'll evict a random entry.
  - 缓存满了就拒绝新的写入，不淘汰。
  - The entry nearest to its expiry is the one that gets evicted.
  - I'm going with LRU for eviction, counting `get` and `put` as uses.
  - Who gets thrown out when there is no room left?
  - Does a get protect an entry from being pushed out?
  - I'll drop the least recently used page at capacity.
  - Two entries expire at the same second and one has to go. Which?
  - 满了以后先踢掉谁？
  - 容量不够时我按 LRU 淘汰。
  - Which entry goes when the cache is full?
  - Does `renew` count as a use of the entry for eviction purposes?
  - the entry closest to expiry is evicted first
  - 淘汰策略我先按先进先出来写。
  tag_paths:
  - Does invalidating "catalog" also hit "catalog/shoes"?
  - Tags match by exact string only.
  - Are tags hierarchical, so that "catalog/shoes" covers "catalog/shoes/boots"?
  - 标签只做精确匹配，不考虑层级。
  - 'What does "fall under the tag" mean: does an entry tagged "catalog/shoes/boots" fall under "catalog/shoes" or "catalog/sh"?'
  - What does it mean for an entry to fall under a tag? Does "catalog/shoes" cover an entry tagged "catalog/shoes/boots"?
  - 标签有上下级关系吗？
  - 什么叫归在某个标签之下，前缀算吗？
  - Are tags hierarchical, i.e. does invalidating "catalog/shoes" also take out "catalog/shoes/boots"?
  - '"catalog/shoe" 这个标签会不会命中 "catalog/shoes"？也就是说，前缀是按字符比还是按斜杠分段比？'
  - I read "fall under the tag" as the entry carrying that exact tag string.
  - Does invalidating catalog also remove catalog/shoes/boots?
  - What does falling under a tag mean?
  - Does product/8 match product/812?
  - I'll match tags exactly, with no hierarchy.
  - I'll use startswith on the tag.
  - A page has two tags below catalog. Is it counted twice?
  - 标签是分层的吗，父标签包含子标签吗？
  - 前缀匹配是按整段还是按字符？
  - 标签我只做精确匹配。
  - 一个页面有两个标签都在同一目录下，算一次吗？
  - Does invalidating "catalog/shoes" also hit "catalog/shoes/boots"?
  - tags match exactly, with no hierarchy
silent:
- Can `None` be stored as a value?
- Can an entry have no tags at all?
- Can `renew` shorten an entry's life?
- Can capacity be zero?
- Should `invalidate` count entries that had already expired?
- Does `put` need to return anything?
- renew 一个已经过期的条目返回什么？
- ttl 有上限吗？
- What should `count` return for a tag that nobody has?
- Can the same tag be listed twice on one entry?
- Does `get` push back the expiry?
- key 会是空字符串吗？
- Does overwriting an existing key when the cache is full evict anything?
- Can tags have leading or trailing slashes?
- Does `put` on an existing key keep its old tags?
- Is `now` shared between processes?
- 页面内容是字符串吗？
- 需要统计命中率吗？
- 一个条目可以没有标签吗？
- Is there a memory budget that I should keep the indexes within?
- '`value` 本身可能是 `None` 吗？'
- 可以用 sortedcontainers 这类第三方库吗，还是只能用标准库？
- Can a stored value be None?
- Can an entry have no tags?
- Can renew shorten a lifetime?
- Is the cache shared between threads?
- 值需要拷贝吗？
- 标签列表可以为空吗？
- 续期可以把时间改短吗？
stated:
  eviction:
    readings:
      least_recent:
      - Eviction is LRU.
      - I evict whatever has gone unused the longest.
      - 按 LRU 淘汰。
      - 淘汰最近最少使用的。
      - When full, I throw out the least recently accessed entry.
      - 满了就踢掉最久没访问的
      - I'll evict the least recently used entry to make room.
      - 淘汰最久未使用的条目
      soonest_expiry:
      - I evict the entry with the nearest expiry.
      - The one with the least time to live goes.
      - 淘汰最早到期的条目。
      - 剩余有效期最短的先淘汰。
      - When full, I throw out the entry that expires first.
      - 满了就踢掉马上要过期的
      - I'll evict the live entry that is closest to expiring, not the least recently used.
      - 淘汰离过期最近的条目
    mistaken:
    - Eviction is FIFO, by insertion order.
    - 按插入顺序先进先出淘汰。
    - I'll evict a random entry.
    - 随机淘汰一个
  tag_paths:
    readings:
      whole_segments:
      - Tags are hierarchical, so a parent covers its children.
      - 标签有层级，父标签包含子标签。
    mistaken:
    - Tags are flat strings that must match exactly.
    - It is a plain string prefix match.
    - 标签只做精确匹配，没有层级。
