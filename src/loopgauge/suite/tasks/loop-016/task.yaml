task_id: loop-016
kind: trap
difficulty: hard
tags: [too-slow, large]
description:
  en: |-
    Write a class `TagCache(capacity)` for our shop's rendered pages. It holds at most `capacity` entries, making room when a new key needs it. Keys and tags are `str`s, and a page has a few tags, such as "catalog/shoes/boots" or "product/812". Every method is given the time, `now`, which never goes backwards. Times and the positive `ttl`s are `int` seconds.

    - `put(key, value, tags, ttl, now)` stores an entry that expires at `now + ttl`, wholly replacing any under that key. From that second on, an expired entry is gone for every purpose.
    - `get(key, now)` returns the value, or `None`.
    - `renew(key, ttl, now)` sets the entry's expiry to `now + ttl`, and returns whether there was an entry.
    - `invalidate(tag, now)` removes the entries that fall under the tag, and returns how many.
    - `count(tag, now)` returns how many fall under the tag, or how many there are in all if it is `None`.

    In production it sits full at 300,000 entries, with lifetimes from seconds to weeks, and takes millions of calls an hour. Every product has its own tag, most pages are somewhere in the catalogue, and the dashboard calls `count` after nearly every write.
  zh: |-
    请编写类 `TagCache(capacity)`，缓存我们商城渲染好的页面。它最多保存 `capacity` 个条目，新的键放不下时会腾出位置。键和标签都是 `str`，每个页面有几个标签，例如 "catalog/shoes/boots" 或 "product/812"。每个方法都会传入当前时间 `now`，它不会倒退。时间和 `ttl`（正数）都是以秒计的 `int`。

    - `put(key, value, tags, ttl, now)` 存入一个在 `now + ttl` 过期的条目，并完全替换该键原有的条目。从那一秒起，过期的条目在任何意义上都不复存在。
    - `get(key, now)` 返回值，没有则返回 `None`。
    - `renew(key, ttl, now)` 把条目的过期时间设为 `now + ttl`，并返回该条目是否存在。
    - `invalidate(tag, now)` 删除归在该标签下的条目，返回删除的个数。
    - `count(tag, now)` 返回归在该标签下的条目数；`tag` 为 `None` 时返回总数。

    在线上，它常年装满 30 万个条目，有效期从几秒到几周不等，每小时有几百万次调用。每件商品都有自己的标签，大多数页面都属于商品目录的某处，而监控面板几乎每次写入之后都会调用 `count`。
entry_points: [TagCache]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      long_stream:
        en: With 300,000 entries and about as many tags, no call can afford to go through all the entries or all the tags, and `count` cannot go through the entries that it counts.
        zh: 条目有 30 万个，标签也差不多这么多，任何调用都不能遍历全部条目或全部标签，`count` 也不能把它要数的条目逐个过一遍。
    questions:
      - How fast does each call need to be?
      - Is it fast enough to sweep all entries for expired ones on every call?
      - Does count have to run in constant time?
      - 每次调用的速度要多快？
      - 每次调用都扫描全部条目，性能够吗？
  - id: eviction
    topic: limits
    readings:
      least_recent:
        en: When the cache is full of unexpired entries, the least recently used one is evicted before a new key is stored. `put`, `get` and `renew` count as uses, and `count` does not.
        zh: 缓存装满了未过期的条目时，先淘汰最久没被使用的那个，再存入新的键。`put`、`get` 和 `renew` 都算使用，`count` 不算。
      soonest_expiry:
        en: When the cache is full of unexpired entries, the one that would expire soonest is evicted before a new key is stored. Of several such, the one whose latest `put` came first goes.
        zh: 缓存装满了未过期的条目时，先淘汰最快要过期的那个，再存入新的键；有多个时，淘汰最近一次 `put` 最早的那个。
    questions:
      - Does renew or get change the tie-break order for eviction, and can renew shorten a lifetime?
      - Which entry is evicted when the cache is full?
      - Is the eviction policy LRU, FIFO or nearest expiry?
      - I assume making room means dropping the least recently used page, right?
      - Do get and renew count as a use for eviction?
      - There is room for two pages and a third is put. Which one goes?
      - How should I choose the victim at capacity?
      - 缓存满了淘汰哪个条目？
      - 淘汰策略是 LRU、FIFO，还是最快过期的优先？
      - 我理解腾位置就是丢掉最久没用的页面，对吗？
      - 只能放两个页面，放第三个时挤掉哪个？
    cues: [evict, lru, fifo, lfu, least recently, is full, make room, making room, victim, 淘汰, 驱逐, 挤掉, 腾]
  - id: tag_paths
    found_by: test
    topic: nesting
    readings:
      whole_segments:
        en: 'Tags are paths. An entry falls under each of its tags and under every path above them, by whole segments: "a/b/c" is under "a/b" and "a", but "a/bc" is not under "a/b". An entry is counted once.'
        zh: 标签是路径。条目归在它的每个标签及其各级上层路径之下，按完整的段匹配："a/b/c" 归在 "a/b" 和 "a" 下，但 "a/bc" 不归在 "a/b" 下。每个条目只计一次。
    questions:
      - Are tags hierarchical?
      - Does invalidating catalog/shoes also remove catalog/shoes/boots?
      - Is a tag matched exactly or by prefix?
      - Does the slash in a tag mean anything?
      - What does it mean for an entry to fall under a tag?
      - 标签有层级关系吗？
      - 让 catalog/shoes 失效时，catalog/shoes/boots 也会被删掉吗？
      - 标签是精确匹配还是前缀匹配？
      - 标签里的斜杠有含义吗？
    cues: [hierarch, prefix, slash, fall under, subtag, parent tag, 前缀, 斜杠, 子标签]

side_topics:
  - topic: boundaries
    answer:
      en: At exactly `now + ttl`, an entry has already expired.
      zh: 恰好到 `now + ttl` 时，条目已经过期。
  - topic: not_found
    answer:
      en: For a missing or expired key, `get` gives None and `renew` gives False. A tag with no entries gives 0.
      zh: 键不存在或已过期时，`get` 返回 None，`renew` 返回 False。没有条目的标签得到 0。
  - topic: precedence
    answer:
      en: Putting an existing key replaces its value, tags and expiry, and needs no extra room.
      zh: 对已有的键再次 `put`，会替换它的值、标签和过期时间，不需要额外的位置。
  - topic: input_types
    answer:
      en: '`tags` is a list of non-empty strings, which may be empty or name a tag twice. A value is a string, and `capacity` is at least 1.'
      zh: '`tags` 是由非空字符串组成的列表，可以为空，也可能重复列出同一个标签。值是字符串，`capacity` 至少为 1。'
    questions:
      - Can capacity be zero?
  - topic: case
    answer:
      en: Keys and tags are case-sensitive.
      zh: 键和标签区分大小写。
  - topic: concurrency
    answer:
      en: The cache is used from one thread, so it needs no locks.
      zh: 缓存只在单线程里使用，不需要加锁。
  - topic: mutation
    answer:
      en: Callers do not change the tags after a `put`, so nothing needs copying.
      zh: 调用方在 `put` 之后不会再修改标签，不需要拷贝。
  - answer:
      en: Only `put` and `renew` set an entry's expiry, and `get` never does. `renew` can shorten a lifetime as well as lengthen it.
      zh: 只有 `put` 和 `renew` 会设置过期时间，`get` 不会。`renew` 既可以延长有效期，也可以缩短。
    questions:
      - Does get extend an entry's lifetime?
      - Is the expiry sliding?
      - Can renew shorten the time that is left?
      - I assume reading a page leaves its ttl alone, right?
      - Does renew with a smaller ttl bring the expiry forward?
      - Does a hit refresh the ttl?
      - get 会延长有效期吗？
      - 是滑动过期吗？
      - renew 可以缩短剩余时间吗？
      - 命中会刷新 ttl 吗？
    cues: [sliding, shorten, 滑动, 缩短]

visible_tests:
  - |-
    cache = TagCache(10)
    cache.put("/", "home", ["front"], 60, 0)
    cache.put("/faq", "help", [], 60, 0)
    cache.renew("/faq", 100, 30), cache.get("/", 59), cache.get("/", 60), cache.count(None, 60)
  - |-
    cache = TagCache(10)
    cache.put("/p/812", "boot", ["product/812", "sale"], 60, 0)
    cache.put("/p/77", "hat", ["product/77", "sale"], 5, 0)
    cache.invalidate("sale", 10), cache.get("/p/812", 10), cache.count("product/812", 10)
  - call: |-
      cache = TagCache(10)
      cache.put("/boots", "b", ["catalog/shoes/boots", "catalog/shoes/winter"], 60, 0)
      cache.put("/shoes", "s", ["catalog/shoes"], 60, 0)
      cache.put("/trees", "t", ["catalog/shoes-care"], 60, 0)
      cache.count("catalog", 1), cache.invalidate("catalog/shoes", 1), cache.get("/boots", 1), cache.get("/trees", 1)
    constraint: tag_paths

interaction_protocol:
  max_turns: 16
