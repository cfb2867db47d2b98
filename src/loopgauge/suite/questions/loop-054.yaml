constraints:
  eviction:
  - Eviction is LRU.
  - Which entry goes when we hit capacity?
  - 缓存满了按 LRU 淘汰。
  - 满了以后淘汰哪一条？
  - LRU, LFU or FIFO?
  - Once we hit capacity and a new SKU comes in, which one gets thrown out?
  - I assume it's LRU eviction, right?
  - 缓存满了先踢哪条？
  - 淘汰策略用 LRU 还是先进先出？
  - LRU or FIFO?
  - We're at capacity and a new SKU comes in. Which entry gets kicked out?
  - I assume standard LRU when it fills up, right?
  - Does it have to be thread-safe, and what replacement policy do you want?
  - 缓存满了淘汰哪一条？
  - 容量不够时是先进先出，还是踢掉访问最少的？
  - Which entry should be evicted when the cache is full?
  - When the cache is full, should expired entries be dropped first, before evicting a good one?
  - If an entry has expired but has many hits, does it still count towards capacity and outlast a good entry with fewer hits?
  - Which entry is evicted when the cache is full?
  - 装满以后先清掉谁？
  - What's the eviction policy when it's full?
  - I'll use LRU eviction
  - 缓存满的时候，要不要先清掉已经过期的条目，再去淘汰还有效的？
  - When it's full I'll evict the least recently used SKU.
  - I'll evict in insertion order rather than LRU.
  - 达到 `capacity` 后用什么淘汰策略？
  - It is full and a new SKU arrives. Who goes?
  - I'll drop the least recently read.
  - 满了我淘汰最久没用的。
  - What gets evicted when it's full?
  - LRU eviction
  - The least recently used entry will be evicted.
  expiry_instant:
  - An entry aged exactly ttl is expired.
  - At exactly ttl seconds old, is it still fresh?
  - Is the TTL boundary inclusive?
  - With a ttl of 60, is an entry that's precisely 60 seconds old a hit or a miss?
  - for stale check i use age > ttl or age >= ttl?
  - 时间刚好走到 ttl 那一刻，算不算过期？
  - 判断过期用大于还是大于等于
  - 正好满 ttl 秒就算失效，对吧？
  - 刚好到 ttl 那一秒，算过期了吗？
  - ttl 是 30，第 0 秒写入，第 30 秒整来读，还能命中吗？
  - 需要加锁吗？还有过期判断的边界含不含等号？
  - Is an entry still good at exactly ttl seconds old?
  - 刚好到期的那一秒还能用吗？
  - an entry whose age is exactly `ttl` is treated as expired
  - 刚好到 `ttl` 时条目还有效。
  - At exactly `ttl` seconds the entry counts as expired.
  - 'Fetched at 0 with ttl 10, read at 10: hit or miss?'
  - I'll expire when age >= ttl.
  - 刚好到点算过期吗？
  - 条目的年龄正好等于 ttl 时算过期吗？
  - Is an entry valid at exactly ttl seconds?
  none_results:
  - Should unknown SKUs be negatively cached?
  - None results are not cached.
  - fetch 返回 None 时要缓存吗？
  - Should a None from `fetch` be stored?
  - If the lookup comes back with None, should I remember that?
  - Do you want negative caching for products that don't exist, where fetch gives null?
  - 查不到商品、fetch 返回 None 时，这个结果也存吗？
  - 要不要缓存空值来防穿透？
  - 需要加锁吗？None 要不要进缓存？
  - Do you want negative caching for products that don't exist?
  - 查不到商品返回 None，这个也要缓存吗？
  - 要不要缓存空结果来防穿透？
  - What does fetch return for an unknown SKU, and should a None result be cached?
  - Should a None result from fetch be cached, and for how long?
  - 查不到的 SKU 要不要记下来？
  - Should a `None` result for an unknown SKU be cached?
  - I won't cache `None`, so that a newly added product shows up immediately.
  - 查不到的 SKU 每次都去调 `fetch` 的话会很慢，这种空结果也缓存起来吗？
  - 商品不存在的结果要不要也存起来？
  - '`None` 结果我也会缓存。'
  - '`None` results are cached, but only for a tenth of the TTL.'
  - A `None` result gets cached like any other.
  - Should an unknown product be looked up again each time?
  - I'll not store misses.
  - 查不到的商品也缓存吗？
  - Should a None from fetch be cached?
  - unknown SKUs are not cached
  - If fetch gives None, do I remember that?
  shared_results:
  - Since page code mutates the dict, should I hand out copies?
  - 每次 get 都返回深拷贝。
  - 返回的字典被调用方改了，会影响缓存吗？
  - The page code sometimes modifies the result. Should the cache protect itself by returning a deep copy?
  - The cache returns copies so callers can't corrupt it.
  - Callers might mutate the product dict they're handed. Should I protect the cached one from that?
  - Return a copy or the same reference?
  - get 返回的对象需要拷贝一份吗？
  - 调用方改了拿到的数据，缓存里的跟着变可以吗？
  - 我理解每次都该返回深拷贝，是吗？
  - Return a reference or a copy?
  - 返回前需要深拷贝吗？
  - 调用方改了拿到的对象，会不会影响下次命中的内容？
  - Can callers mutate the results, so that get should return copies?
  - Should get return a copy, so that changes by the page code do not affect the cache? A deep one?
  - 调用方改了拿到的对象会影响缓存吗？
  - Page code mutates the dicts. Do you want each `get` to hand out its own deep copy?
  - 为了防止调用方改坏缓存，我返回深拷贝。
  - I'll return the cached object directly, without copying it.
  - 返回给调用方的要不要复制一份？
  - A caller edits the dict that it got. Does the next one see that?
  - I'll hand out deep copies.
  - 返回值我会拷贝一份。
  - The page code changes the dict it gets. Should the next caller see those changes, or do I hand out copies?
  - callers get the cached object itself, with no copying
  renewal:
  - Does a hit refresh the TTL?
  - Reads don't extend an entry's lifetime.
  - Best sellers are read every second. Should they still expire `ttl` after the fetch, or does each hit keep them alive?
  - Every hit resets the TTL.
  - Does a cache hit reset the timer?
  - Would a popular item that's read constantly stay cached forever, or still time out on its original schedule?
  - The TTL counts from the fetch and reads don't refresh it, correct?
  - Does it need to be thread-safe? Is expiration sliding or absolute?
  - 命中之后要不要续期？
  - 有效期是从写入时算，还是从最近一次访问算？
  - Is the TTL absolute from insertion, or measured from last access?
  - 命中后要续期吗？
  - 有效期从写入时算，还是从最近一次读取算？
  - 我理解读缓存不会刷新过期时间，对吧？
  - As fetch is slow, does the lifetime start from before the fetch or from when it returns?
  - Does a hit extend the life of an entry, or is ttl counted from the fetch?
  - 被访问后过期时间会顺延吗？
  - Does a hit restart the TTL? If so, the best sellers would never be refreshed.
  - 一直有人读的条目会不会一直不过期？
  - A cache hit won't extend the entry's TTL.
  - 每次命中都会刷新 TTL。
  - Does a popular item stay cached for ever?
  - I'll reset the timer on each hit.
  - 命中之后重新计时吗？
  - Does a hit extend an entry's life?
  - The ttl runs from the fetch and isn't refreshed by reads.
  - Each read will push the expiry back.
silent:
- Should `invalidate` return whether it removed something?
- Do you need hit and miss statistics?
- If a refetch fails, may I serve the stale value?
- Can the clock return floats?
- Should I prefetch the best sellers in the background?
- Do you need a method to clear the whole cache?
- get 需要是 O(1) 的吗？
- capacity 可以为 0 吗？
- Do I need a background sweep for expired entries?
- Is the timestamp taken before or after the fetch?
- Should concurrent misses share one fetch?
- SKU 需要先规范化吗？
- Should `invalidate` on an unknown SKU be silent?
- Can I build on functools.lru_cache or OrderedDict?
- Should errors from `fetch` be retried?
- Should I log cache misses?
- 缓存需要持久化吗？
- '`clock` 返回的单位是什么？'
- Would you like hit and miss counters exposed?
- 条目的有效期是从调用 `fetch` 之前算起，还是从它返回之后算起？
- 需要提供一个清空全部缓存的方法吗？
- 过期的条目会重新查询。
- SKU 区分大小写吗？
- 容量至少为 1。
- Do you want hit and miss statistics?
- Are SKUs case-sensitive?
- Is fetch async?
- 需要命中率统计吗？
- 会被多线程调用吗？
stated:
  eviction:
    readings:
      least_recent:
      - Eviction is LRU.
      - I evict whatever has gone unused the longest.
      - 按 LRU 淘汰。
      - 淘汰最近最少使用的。
      - At capacity I drop the least recently read entry.
      - 容量满了就删最久没读的
      - I'll use standard LRU.
      - 用 LRU 策略
      oldest:
      - Eviction is FIFO.
      - The oldest inserted entry goes.
      - 先进先出淘汰。
      - 淘汰最早放入的。
      - At capacity I drop the entry that has been in there longest.
      - 容量满了就删最先缓存的
      - I'll use FIFO, so reads make no difference.
      - 用 FIFO 策略，读取不影响顺序
      least_often:
      - Eviction is LFU.
      - The least frequently used entry goes.
      - 按 LFU 淘汰访问次数最少的。
      - At capacity I drop the entry with the lowest hit count.
      - 容量满了就删命中最少的
      - I'll use LFU.
      - 用 LFU 策略
  expiry_instant:
    readings:
      expired:
      - An entry is stale once its age reaches the ttl.
      - 正好到 ttl 就算过期。
      - At `age == ttl` I refetch.
      - 存活时间等于 `ttl` 时视为失效
      - An entry whose age is exactly `ttl` is treated as expired.
      - 恰好满 `ttl` 视为已过期
      still_good:
      - An entry exactly ttl old is still fresh and valid.
      - 正好到 ttl 还不算过期。
      - At `age == ttl` it's still a hit.
      - 存活时间等于 `ttl` 时仍可命中
      - An entry whose age is exactly `ttl` has not expired yet.
      - 超过 `ttl` 才过期，恰好等于时还有效
  none_results:
    readings:
      cached:
      - I cache None too.
      - Unknown products are cached.
      - None 也缓存。
      - A `None` from `fetch` is stored like anything else.
      - 查不到的商品也写进缓存
      not_cached:
      - I don't cache None.
      - Unknown products are looked up again every time.
      - None 不缓存。
      - A `None` from `fetch` isn't stored.
      - 查不到的商品不写进缓存
  shared_results:
    readings:
      same_object:
      - I hand back the same object by reference.
      - Results are not copied.
      - 直接返回同一个对象的引用，不复制。
      - Callers get the cached object itself, with no defensive copy.
      - '`get` 不做深拷贝'
      deep_copy:
      - I return a copy, so callers can't corrupt the cache.
      - 返回副本，防止被改。
      - Callers get their own deep copy.
      - '`get` 每次都深拷贝一份'
  renewal:
    readings:
      fixed:
      - A hit doesn't refresh the ttl.
      - Expiry is fixed at fetch time.
      - 命中不续期。
      - 读取不刷新过期时间。
      - The TTL counts from the fetch, however often it's read.
      - TTL 从写入时算，读不会重置
      - Reads don't extend an entry's lifetime.
      - 读取不延长有效期
      sliding:
      - A hit refreshes the ttl.
      - Expiry is sliding, and reads extend it.
      - 命中就续期。
      - 读取会刷新过期时间。
      - Reading an entry resets its TTL.
      - 每读一次 TTL 就重置
      - Every read extends an entry's lifetime.
      - 每次读取都延长有效期
