task_id: loop-093
kind: clear
difficulty: hard
tags: [large, library]
description:
  en: |-
    Write a class `Uploader(client, attempts=3)` for resumable chunked uploads through a `Client` of the installed `cairnstore` library. It keeps no state between calls: an interrupted upload, perhaps another program's, is resumed from what the store holds. The data may have changed since.

    - `upload(key, data)` makes the object `key` hold exactly `data` (`bytes`, possibly empty) and returns `None`. Bandwidth is expensive, so send nothing if the object is already right, and never send a part that the session already holds intact. Among the key's sessions that can still take this data, continue the one holding the most correct bytes. If there is none, open one with the smallest part size that the store allows for the data. On success, no session for the key remains.
    - `remaining(key, data)` changes nothing, and returns how many bytes `upload` would send if nothing went wrong.
    - `cancel(key)` discards all the key's sessions and returns how many there were. The object stays.

    Our network is poor, and any request can go wrong in any of the ways that the library documents. Try each request up to `attempts` times in all, without sleeping; then raise `ConnectionError`, keeping the parts sent so far for next time. Never store wrong bytes under the key, and never disturb another key.
  zh: |-
    请编写类 `Uploader(client, attempts=3)`，通过已安装的 `cairnstore` 库的 `Client` 实现可断点续传的分片上传。它在各次调用之间不保存状态：中断的上传（可能是别的程序留下的）要根据存储端现有的内容续传，而数据在此期间可能已经变了。

    - `upload(key, data)` 使对象 `key` 的内容恰好是 `data`（`bytes`，可能为空），返回 `None`。带宽很贵，所以对象已经正确时什么都不要发送，会话中已完好保存的分片也绝不重发。在该键仍能容纳这份数据的会话中，选正确字节最多的那个继续；如果没有，就以存储端对这份数据允许的最小分片大小新开一个。成功之后，该键不应留下任何会话。
    - `remaining(key, data)` 不做任何改动，返回一切顺利时 `upload` 要发送的字节数。
    - `cancel(key)` 丢弃该键的所有会话，返回会话的个数。对象本身保留。

    我们的网络很差，任何请求都可能以库文档所述的任何方式出错。每个请求总共最多尝试 `attempts` 次，中间不休眠；仍不成功就抛出 `ConnectionError`，已发送的分片留待下次使用。绝不能把错误的内容存到该键下，也绝不能影响其他键。
entry_points: [Uploader]

hidden_constraints:
  - id: part_size
    found_by: docs
    readings:
      within_limits:
        en: A new session's part size is the smallest multiple of `grain` that is at least `min_part` and fits the data in `max_parts` parts.
        zh: 新会话的分片大小是 `grain` 的倍数中，不小于 `min_part` 且能让数据不超过 `max_parts` 片的最小值。
    questions:
      - Which part sizes does the store allow?
      - Can I always use min_part?
      - Is the number of parts limited?
      - Must the chunk size be aligned?
      - 存储端允许哪些分片大小？
      - 可以总是用 min_part 吗？
      - 分片数量有限制吗？
    cues: [min_part, max_parts, grain, chunk size, 分片大小, 分片数量]
  - id: usable_sessions
    found_by: docs
    readings:
      live_and_roomy:
        en: A session cannot be continued if it has lapsed, or if its part size would need more than `max_parts` parts.
        zh: 会话已失效，或按它的分片大小需要超过 `max_parts` 片时，都不能继续使用。
    questions:
      - Which sessions can still be continued?
      - Do sessions expire?
      - What if the data has outgrown the session?
      - I assume every listed session is usable, right?
      - 哪些会话还能继续使用？
      - 会话会过期吗？
      - 数据变大后旧会话装不下怎么办？
    cues: [lapse, expire, usable, 过期, 失效]
  - id: pages
    found_by: docs
    readings:
      until_no_cursor:
        en: 'Listings are paged, and end only when the cursor is None: an empty page is not the end.'
        zh: 列表是分页的，只有游标为 None 才算结束，空页不代表结束。
    questions:
      - Are the listings paginated?
      - Does an empty page mean the end?
      - Does one call list all the parts?
      - How does the cursor work?
      - 列表接口分页吗？
      - 空页表示结束吗？
      - 游标怎么用？
    cues: [pagina, cursor, empty page, 分页, 游标]
  - id: exact_key
    found_by: docs
    readings:
      filtered:
        en: '`sessions` matches by prefix, so sessions of longer keys are filtered out.'
        zh: '`sessions` 按前缀匹配，所以要滤掉更长的键的会话。'
    questions:
      - Does sessions return only that key's sessions?
      - Is the listing by prefix or by exact key?
      - Can other keys show up in the listing?
      - Do I need to filter the sessions?
      - sessions 只返回这个键的会话吗？
      - 是按前缀还是按完整的键查询？
      - 需要自己过滤会话吗？
    cues: [prefix, exact key, 前缀]
  - id: changed_parts
    found_by: docs
    readings:
      dropped_first:
        en: A wrong part is dropped before it is sent again, and parts beyond the data's end are dropped before sealing.
        zh: 错误的分片要先删除再重发；超出数据末尾的分片要在封存前删除。
    questions:
      - Does put overwrite an existing part?
      - How do I replace a stale part?
      - What if the data has become shorter?
      - Does seal ignore surplus parts?
      - put 会覆盖已有的分片吗？
      - 怎样替换过时的分片？
      - 数据变短了怎么办？
    cues: [stale part, surplus, shorter, 替换, 变短]
  - id: garbled
    found_by: docs
    readings:
      verified:
        en: A part can be damaged without an error, so the digest that `put` returns is compared with the part's own.
        zh: 分片可能损坏而不报错，所以要把 `put` 返回的摘要与该分片应有的摘要比对。
    questions:
      - Can a part be corrupted in transit?
      - Does the store verify what it receives?
      - Should I check the digest that put returns?
      - I assume a put that returns has worked, right?
      - 分片在传输中会损坏吗？
      - 存储端会校验收到的内容吗？
      - 需要核对 put 返回的摘要吗？
    cues: [corrupt, garbl, damage, 损坏]
  - id: timeouts
    found_by: docs
    readings:
      looked_up:
        en: A request that timed out may have worked, so the store is consulted before a part is sent again, and a session that is then gone is no error.
        zh: 超时的请求可能已经生效，所以重发分片前要先查询存储端；会话因此已不存在也不算错误。
    questions:
      - Can a request that timed out have taken effect?
      - Is it safe to repeat seal after a timeout?
      - Should I resend a part when put times out?
      - Are the requests idempotent?
      - 超时的请求可能已经生效了吗？
      - seal 超时后可以直接重试吗？
      - 这些请求是幂等的吗？
    cues: [timeout, timed out, times out, idempoten, 超时, 幂等]

side_topics:
  - topic: concurrency
    answer:
      en: Nobody else works on the key during a call. Send parts one at a time, with no threads.
      zh: 调用期间没有别人操作这个键。分片逐个发送即可，不用多线程。
  - topic: persistence
    answer:
      en: Keep nothing locally. The store is the only record of an upload.
      zh: 本地什么都不保存，存储端是上传进度的唯一记录。
  - topic: empty_input
    answer:
      en: Empty data is uploaded too, and makes an empty object.
      zh: 空数据也要上传，得到一个空对象。
  - topic: ties
    answer:
      en: If several usable sessions hold equally many correct bytes, any of them will do.
      zh: 多个可用会话的正确字节数相同时，任选一个都行。
  - topic: not_found
    answer:
      en: With no session for the key, `cancel` returns 0, and `upload` starts afresh.
      zh: 该键没有会话时，`cancel` 返回 0，`upload` 从头开始。
  - topic: invalid_input
    answer:
      en: Keys are non-empty strs, data is bytes, and `attempts` is at least 1.
      zh: 键是非空的 str，数据是 bytes，`attempts` 至少为 1。
  - topic: memory
    answer:
      en: The data fits in memory, and is passed whole.
      zh: 数据能放进内存，而且是整份传入的。
  - answer:
      en: '`attempts` includes the first try, and each request, such as sending one part, has its own count. There is no backoff.'
      zh: '`attempts` 包含第一次尝试；每个请求（例如发送某一个分片）单独计数。不需要退避等待。'
    questions:
      - Does attempts include the first try?
      - Is the retry budget per part or per upload?
      - Should I back off between retries?
      - I assume each request gets its own attempts, right?
      - Is it three tries or three retries?
      - Does the count reset after a success?
      - attempts 包含第一次尝试吗？
      - 重试次数是按分片算还是按整次上传算？
      - 重试之间需要退避吗？
      - 成功一次之后计数会重置吗？
    cues: [attempts, budget, backoff, back off, 重试次数, 退避]

visible_tests:
  - |
    import cairnstore
    client = cairnstore.Client()
    data = bytes(range(40))
    uploader = Uploader(client)
    uploader.remaining("a", data), uploader.upload("a", data), client.get("a") == data, client.received
  - |
    import cairnstore
    client = cairnstore.Client()
    data = bytes(range(40))
    session = client.open("a", 16)
    client.put(session, 1, data[:16])
    uploader = Uploader(client)
    uploader.remaining("a", data), uploader.upload("a", data), client.get("a") == data, client.received
  - |
    import cairnstore
    client = cairnstore.Client()
    data = bytes(range(40))
    client.inject("put", "refuse", times=2)
    Uploader(client).upload("a", data)
    client.open("a", 8)
    client.get("a") == data, Uploader(client).cancel("a")

interaction_protocol:
  max_turns: 16
