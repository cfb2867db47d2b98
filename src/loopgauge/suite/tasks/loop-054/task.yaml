task_id: loop-054
kind: ambiguous
difficulty: hard
description:
  en: |-
    Lookups in our product catalogue are slow, so write a class `CatalogCache` to put in front of it.
    - `CatalogCache(fetch, ttl, capacity, clock)`: `fetch(sku)` is the slow lookup, `ttl` is how many seconds (a positive number) an entry is good for, `capacity` is the most entries to hold (a positive `int`), and `clock()` returns the current time in seconds.
    - `get(sku)` takes a `str` and returns the lookup's result, calling `fetch` only if the cache has no good entry. An error from `fetch` reaches the caller, and is not cached.
    - `invalidate(sku)` forgets that entry, if there is one.

    The catalogue has far more products than the cache can hold. A few best sellers are looked up every second, all day, and most others only now and then. `fetch` usually returns a dict of the product's details, which the page code sometimes changes as it works. SKUs come from links, some of them years old, and `fetch` returns `None` for a product that it does not know.

    The cache is used from one thread, the clock never goes backwards, and SKUs are compared exactly as written.
  zh: |-
    我们的商品目录查询很慢，请编写类 `CatalogCache`，在它前面加一层缓存。
    - `CatalogCache(fetch, ttl, capacity, clock)`：`fetch(sku)` 是那个慢查询，`ttl` 是条目的有效秒数（正数），`capacity` 是最多保存的条目数（正整数 `int`），`clock()` 返回当前时间，单位为秒。
    - `get(sku)` 接收一个 `str`，返回查询结果，只有缓存里没有有效条目时才调用 `fetch`。`fetch` 抛出的异常原样传给调用方，不缓存。
    - `invalidate(sku)` 清除该条目，没有则什么也不做。

    目录里的商品远多于缓存能容纳的数量。少数畅销品整天每秒都有人查，其余大多只是偶尔查一次。`fetch` 通常返回一个商品详情字典，页面代码在处理时有时会改动它。SKU 来自链接，有些链接是好几年前的；遇到不认识的商品，`fetch` 返回 `None`。

    缓存只在一个线程里使用，时钟不会倒退，SKU 按原样比较。
entry_points: [CatalogCache]

hidden_constraints:
  - id: eviction
    topic: limits
    readings:
      least_recent:
        en: When the cache is full, the least recently used entry is evicted to make room. Every `get` counts as a use.
        zh: 缓存满了时，淘汰最久没被使用的条目来腾出位置，每次 `get` 都算一次使用。
      oldest:
        en: When the cache is full, the entry that was fetched earliest is evicted to make room, however much it has been read since.
        zh: 缓存满了时，淘汰最早查询进来的条目来腾出位置，不管它之后被读过多少次。
      least_often:
        en: When the cache is full, the entry with the fewest hits since it was fetched is evicted before the new one is stored. Of
          several such, the one fetched earliest goes.
        zh: 缓存满了时，先淘汰自查询进来以后命中次数最少的条目，再存入新条目；有多个时淘汰最早查询进来的那个。
    questions:
      - Is there an eviction policy for when the cache reaches capacity?
      - Should eviction be LRU or FIFO?
      - I assume the least recently used entry is dropped when it is full, right?
      - There is room for two and I get a, b, a and then c. Which one goes?
      - Does a hit protect an entry from being pushed out by new ones?
      - 缓存达到容量时有淘汰策略吗？
      - 淘汰用 LRU 还是 FIFO？
      - 我理解满了以后丢掉最久没用的条目，对吗？
      - 只能放两条，依次取 a、b、a、c，哪条被挤掉？
      - 命中过的条目是不是更不容易被新条目挤出去？
    cues: [evict, lru, fifo, lfu, least recently, is full, make room, 淘汰, 驱逐, 挤掉]
  - id: expiry_instant
    topic: boundaries
    readings:
      expired:
        en: At exactly `ttl` seconds, an entry has already expired and is fetched again.
        zh: 恰好到 `ttl` 秒时，条目已经过期，要重新查询。
      still_good:
        en: At exactly `ttl` seconds, an entry is still good. It expires only after that.
        zh: 恰好到 `ttl` 秒时，条目仍然有效，超过之后才过期。
    questions:
      - "Should the staleness check use > or >=?"
      - Is an entry still valid when its age is exactly ttl?
      - Is the expiry test age > ttl or age >= ttl?
      - I assume an entry is stale the moment its age equals the ttl, right?
      - With a ttl of 60, fetched at 0 and next read at 60, is that a hit?
      - Is the end of an entry's lifetime inclusive?
      - 条目的存活时间正好等于 ttl 时还有效吗？
      - 过期判断用 age > ttl 还是 age >= ttl？
      - 我理解时间一到 ttl 的那一刻就算过期，对吗？
      - ttl 是 60，第 0 秒查询，第 60 秒再读，算命中吗？
      - 有效期的终点包含在内吗？
    cues: [exactly ttl, equals ttl, equals the ttl, '>= ttl', 等于 ttl, 那一刻]
  - id: none_results
    topic: missing_values
    readings:
      cached:
        en: When `fetch` returns None, for an unknown product, the None is returned and cached like any other result.
        zh: '`fetch` 对不存在的商品返回 None 时，照常返回，并且像其他结果一样缓存。'
      not_cached:
        en: When `fetch` returns None, for an unknown product, the None is returned but not cached, so the next `get` fetches again.
          Other falsy results are cached.
        zh: '`fetch` 对不存在的商品返回 None 时，照常返回但不缓存，下次 `get` 会重新查询。其他假值照常缓存。'
    questions:
      - Can fetch return None?
      - If the lookup returns None, do I cache it or try again next time?
      - I assume every result is cached, even None or a falsy one, right?
      - The catalogue has no such SKU and it is requested twice. Do I look it up twice?
      - Do you want negative caching for products that are not found?
      - fetch 会返回 None 吗？
      - 查询结果是 None 时，缓存起来还是下次再查？
      - 我理解所有结果都缓存，包括 None 和假值，对吗？
      - 目录里不存在的 SKU 被请求了两次，要查两次吗？
      - 查不到的商品需要做空结果缓存吗？
    cues: [none, falsy, negative cach, unknown product, unknown sku, 空结果, 缓存穿透, 负缓存, 不存在的商品]
  - id: shared_results
    topic: mutation
    readings:
      same_object:
        en: '`get` returns the very object that `fetch` returned, with no copying, so a caller''s changes to it show in later hits.'
        zh: '`get` 返回的就是 `fetch` 给出的那个对象，不做拷贝，调用方对它的修改在之后命中时能看到。'
      deep_copy:
        en: Every `get`, the first one too, returns a deep copy, so a caller's changes never reach the cached result.
        zh: 每次 `get`（包括第一次）都返回深拷贝，调用方的修改不会影响缓存里的结果。
    questions:
      - "Callers might mutate the dict they get back. Do I need to protect the stored one?"
      - Can callers mutate the value that get returns?
      - Should get return a copy, or the cached object itself?
      - I assume it is fine to hand out the same object on every hit, right?
      - A caller changes the price in the dict it got back. Does the next caller see that?
      - Do cached records need protecting from changes by callers?
      - 调用方会修改 get 返回的值吗？
      - get 返回副本，还是缓存里的对象本身？
      - 我理解每次命中都给出同一个对象就行，对吗？
      - 调用方改了拿到的字典里的价格，下一个调用方会看到吗？
      - 需要防止缓存的记录被调用方改动吗？
    cues: [same object, mutable, copies, by reference, 同一个对象, 可变对象, 引用]
  - id: renewal
    readings:
      fixed:
        en: An entry's lifetime runs from when it was fetched, and reading it does not extend it.
        zh: 条目的有效期从查询的时刻算起，读取不会延长有效期。
      sliding:
        en: Every hit restarts an entry's lifetime, so it expires only after going unread for the ttl.
        zh: 每次命中都重新计算条目的有效期，连续 ttl 这么久没被读取才会过期。
    questions:
      - Does the lifetime start from before the fetch or from when it returns?
      - Does a cache hit refresh the ttl?
      - Is the expiration sliding or fixed?
      - Is the ttl measured from the fetch or from the last access?
      - I assume reading an entry doesn't extend its lifetime, right?
      - With a ttl of 60, fetched at 0 and read at 50, is it still cached at 100?
      - Should get reset the entry's timer?
      - Can a popular product stay cached forever if people keep reading it?
      - When does an entry's countdown start?
      - Do I update the stored timestamp on every hit?
      - Is ttl an idle timeout or an absolute age?
      - Does accessing an entry renew it?
      - I plan to set the expiry once, when the value is stored. Is that okay?
      - 缓存命中会刷新 ttl 吗？
      - 是滑动过期还是固定过期？
      - ttl 从查询时算起，还是从最后一次访问算起？
      - 我理解读取不会延长条目的有效期，对吗？
      - ttl 是 60，第 0 秒查询，第 50 秒读过一次，第 100 秒还在缓存里吗？
      - get 要重置条目的计时吗？
      - 热门商品一直有人读，是不是就永远不过期？
      - 条目的倒计时从什么时候开始？
      - 每次命中都要更新保存的时间戳吗？
      - ttl 是空闲超时还是绝对时长？
      - 访问条目会给它续期吗？
      - 我打算只在写入时设置一次过期时间，可以吗？
    cues: [sliding, refresh, extend, renew, reset, last access, idle, 滑动, 续期, 刷新, 延长, 重置, 算起]

side_topics:
  - topic: concurrency
    answer:
      en: The cache is used from one thread only, so it needs no locks.
      zh: 缓存只在单线程里使用，不需要加锁。
    questions:
      - Can two threads call get at once?
      - 会有多个线程同时调用 get 吗？
  - topic: case
    answer:
      en: SKUs are compared exactly as written.
      zh: SKU 按原样比较。
    questions:
      - Are SKUs case-sensitive?
      - SKU 区分大小写吗？
  - topic: invalid_input
    answer:
      en: The arguments are always as described, with a positive `ttl` and `capacity`, so they need no checking.
      zh: 参数一定符合描述，`ttl` 和 `capacity` 都是正数，不需要校验。
    questions:
      - Should the constructor validate ttl and capacity?
      - 构造函数要校验 ttl 和 capacity 吗？
  - answer:
      en: If `fetch` raises, the error reaches the caller and nothing is stored. Do not retry, and do not serve an expired entry.
      zh: '`fetch` 抛异常时，异常传给调用方，什么也不存。不要重试，也不要返回过期的条目。'
    questions:
      - If fetch raises an exception, should I serve the stale value?
      - Should a failed lookup be retried?
      - fetch 抛异常时要返回过期的旧值吗？
      - 查询失败要重试吗？
  - answer:
      en: The clock never goes backwards and may give an `int` or a `float`. You can ignore the time that `fetch` itself takes.
      zh: 时钟不会倒退，返回值可能是 `int` 或 `float`。`fetch` 本身的耗时可以忽略。
    questions:
      - Is the age counted from when the fetch started or when it returned?
      - Is the clock monotonic, or can it go backwards?
      - Do I read the clock before or after calling fetch?
      - clock 是单调的吗，会倒退吗？
      - 应该在调用 fetch 之前还是之后读时钟？
  - answer:
      en: Expired entries may be cleared lazily or eagerly, and evicted first or not, as you like. No background cleanup is needed.
      zh: 过期的条目惰性清理或主动清理都可以，是否优先淘汰也随你，不需要后台任务。
    questions:
      - Should expired entries be purged lazily, or by a background sweep?
      - When it is full, should an expired entry be evicted before a live one?
      - 过期条目是惰性清理，还是要后台定时清理？
  - topic: return_type
    answer:
      en: '`get` returns the lookup''s result, usually a dict. What `invalidate` returns does not matter.'
      zh: '`get` 返回查询结果，通常是字典。`invalidate` 返回什么都可以。'
    questions:
      - Should invalidate return whether the entry existed?
      - invalidate 需要返回条目是否存在吗？

visible_tests:
  - |-
    prices = iter([499, 525])
    cache = CatalogCache(lambda sku: next(prices), 60, 10, lambda: 0)
    cache.get("mug"), cache.get("mug")
  - |-
    prices, now = iter([499, 525]), [0]
    cache = CatalogCache(lambda sku: next(prices), 60, 10, lambda: now[0])
    before = cache.get("mug")
    now[0] = 500
    before, cache.get("mug")
  - |-
    prices = iter([499, 525])
    cache = CatalogCache(lambda sku: next(prices), 60, 10, lambda: 0)
    before = cache.get("mug")
    cache.invalidate("mug")
    before, cache.get("mug")

interaction_protocol:
  max_turns: 15
  available_tools: [code_execution, unit_test, linter]
