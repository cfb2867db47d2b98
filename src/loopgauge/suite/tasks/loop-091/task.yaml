task_id: loop-091
kind: trap
difficulty: hard
tags: [repair, large, library]
description:
  en: |
    An audit found contacts in Quillfeed that never reached our warehouse, and a few that are out of
    date there. No run has logged an error, and a fresh export from nothing gets them all. Please
    fix the exporter, which uses the vendor's installed module `quillfeed`.

    `Exporter(service, state=None, page_size=50).run(max_pages=None)` returns the new changes. Each
    run is a new process: we save `state()` as JSON and pass it to the next one, which carries on
    if the last was cut short. Once writing stops and a couple of listings have finished, the
    warehouse must match Quillfeed, and no version of a record may ever be sent twice. The vendor
    bills by the row, so reading a few recent rows again is fine, but the whole history is not.
    Keep the format of the changes.
  zh: |
    审计发现，Quillfeed 里有些联系人从未进入我们的数据仓库，还有几条在仓库里是旧的。每次运行都没有报错，从零开始重新导出又能全部拿到。请修复导出程序，它用的是厂商的 `quillfeed` 模块（已安装）。

    `Exporter(service, state=None, page_size=50).run(max_pages=None)` 返回新的变更。每次运行都是一个新进程：我们把 `state()` 存成 JSON 传给下一次，上一次如果中途停下，下一次就接着做。
    写入停止、再完整拉取两三遍之后，仓库必须与 Quillfeed 一致，而且同一条记录的同一个版本绝不能发送两次。厂商按行计费，所以重读少量最近的行没关系，但不能重读全部历史。变更的格式保持不变。
entry_points: [Exporter]

fault:
  lines: [58, 59]
  categories: [logic, value, requirement]
  cause:
    en: >-
      The watermark advances to the stamp of the last row seen. A stamp is when a write began, so a
      batch that commits late appears behind it and is never listed. Only the first page's horizon
      is safe.
    zh: 水位线被推进到最后一行的时间戳。时间戳是写入开始的时刻，晚提交的批次会落在水位线之后，永远不会被拉到。只有第一页的 horizon 才是安全的。
  rewordings:
    - >-
      next_after is set to the last row's stamp, but stamps are assigned when a write begins, and
      the row becomes visible only at commit. A slow batch lands later with an older stamp, below
      the mark, and is skipped forever.
    - >-
      Rows do not appear in stamp order, so the highest stamp seen is no safe place to resume. It
      should be page.horizon, taken from the first page of the listing.
    - >-
      The checkpoint moves past writes that are still in flight: an open, uncommitted batch has an
      earlier stamp, so the next listing starts after it and misses it.
    - >-
      The high-water mark assumes that everything up to the newest stamp has been committed. Only
      the horizon guarantees that, so late commits fall behind it.
    - >-
      Advancing to the last row's stamp assumes rows show up in stamp order. A slow batch is
      committed later with an earlier stamp and falls behind our mark forever.
    - >-
      stamp is the time the write started, not when it landed. Long batches appear behind our
      watermark. Use page.horizon from the first page.
    - >-
      The highest stamp seen isn't a safe resume point: writes are stamped when they begin and may
      become visible much later. Resume from the horizon captured on page one.
    - Late-committing batches have stamps below our next_after, so no later listing includes them.
    - >-
      Row.stamp is when the write began, not when it was committed. If a batch is open while we
      list, we see newer rows, move next_after beyond the batch's stamp, and once it commits its
      rows are already behind us. The API gives us page.horizon for this, and it must be the first
      page's.
    - cursor advanced to max stamp instead of the horizon
    - next_after 取了最后一行的 stamp，但 stamp 是写入开始的时间，批次提交后才可见；晚提交的行时间戳更早，落在水位之前就永远漏掉了。
    - 还没提交完的写入会被游标越过，最大的时间戳不是安全的起点，应该用列表第一页的 horizon。
    - 应该用第一页的 horizon 作为下次的起点，而不是最后一行的 stamp。
    - 未提交的批次时间戳更早，等它可见时我们的游标已经越过去了。
    - 水位不能取最后一行的时间戳，因为还有没提交完的写入。
    - 用最后一行的 stamp 做起点会漏掉晚提交的记录。
    - >-
      We advance the watermark to the last row's stamp, but more writes can still show up at or
      below it. "bo" is written in the same second as "ana", and `stamp > after` excludes it
      forever. The safe watermark is the `horizon` of the listing's first page.
    - >-
      Watermark is the last row's stamp, though later commits can carry that stamp or lower; use
      the first page's horizon.
    - The resume point should be page.horizon, not the highest stamp seen.
    - resumes from the highest stamp seen instead of page.horizon
    - >-
      Quillfeed stamps a record when its write begins, not when it becomes visible. The exporter
      assumes that having seen a given second means it has seen everything up to it, so anything
      committed afterwards with an equal or older time is never requested again. No error, and a
      full export finds them, just as reported.
    - >-
      Exporter assumes that seeing a stamp means everything up to it is complete, so late commits
      with equal or older stamps are never requested.
    - >-
      After run one, after = 1000000. bo also gets stamp 1000000 as the clock hasn't moved, and the
      listing is strictly greater-than. So taking `rows[-1].stamp` moves us past a second that
      isn't finished yet.
    - >-
      rows[-1].stamp moves after past a second that is still open, so bo with the same stamp is
      skipped.
    - >-
      `move_past` trusts row stamps as a high-water mark, which the Row docs explicitly warn
      against. I'll record the horizon when a listing starts and let the ledger dedupe the overlap.
    - >-
      move_past uses row stamps as a high-water mark; it should record the horizon at the start of
      the listing.
    - 用最后一行的 stamp 当下次的起点不安全：同一秒写入的、或者晚提交的记录 stamp 不比它大，会被永远跳过。应该用本轮第一页的 horizon。
    - 以末行 stamp 作水位，同秒或晚提交的记录被漏掉，应取首页 horizon
    - >-
      A transaction that started earlier can commit after we've read a newer row, and by then our
      bookmark is beyond it.
    - Bookmark moves beyond writes that commit later.
    - Using the newest row's timestamp as the next starting point loses anything not yet visible.
    - newest stamp is used as resume point, losing not-yet-visible rows
    - >-
      After the first run after = 1000000. bo is written in that same second, and the listing is
      strictly greater, so it never shows up.
    - Position advances to a second in which more rows can still arrive.
    - >-
      The service tells us how far it is safe to go, page.horizon, and we ignore it in favour of
      the final row's time.
    - Uses the last stamp rather than the horizon as the checkpoint.
    - Having seen stamp T doesn't mean that all writes up to T are visible.
    - Stamps aren't in commit order, so the watermark overtakes pending writes.
    - >-
      Anything that becomes visible afterwards with an equal or earlier timestamp is behind our
      resume point for good.
    - later-visible rows with the same or older stamp fall behind the resume point
    - 用最后一条记录的时间做下次的起点，同一秒里后写入的 bo 就被跳过了。
    - 水位推进过头，越过了未提交的写入
    - 时间戳不代表提交顺序，应该用服务端给的 horizon 作为断点。
    - 断点取了行的 stamp 而不是 horizon
    - >-
      We move the mark to the last stamp we saw, but more rows can still be committed with that
      stamp, and the next listing starts strictly after it.
    - Mark is set to the last seen stamp, skipping later commits at that stamp.
    - The safe resume point is the horizon, not a row's timestamp.
    - should resume from horizon rather than row stamp
    - bo's write was still in flight when we advanced past its time.
    - advances past in-flight writes
    - 晚提交的记录时间戳更早，被水位线挡在了后面。
    - 水位越过了尚未提交的记录
    - >-
      `next_after` is the last row's stamp, but bo is written later with the same stamp and `after`
      is exclusive. We have to use `page.horizon`.
    - Last row's stamp as watermark excludes later rows with the same stamp.
    - A stamp is assigned at the start of a write, so rows can appear behind our position.
    - rows can commit behind the saved position
    - We advance further than the service guarantees is complete.
    - Advances beyond the horizon.
    - 断点用的是最后一行的时间，之后提交的同一时刻的记录再也取不到。
    - 用末行时间戳做断点会漏记录
    - >-
      We resume after the last row's stamp, but a write with that same stamp can commit later. The
      horizon is the safe point.
    - Resumes after the last stamp, missing later commits.
    - Row stamps aren't a safe watermark, since slow batches appear behind them.
    - row stamp is an unsafe watermark
    - It should store the first page's horizon rather than `rows[-1].stamp`.
    - uses rows[-1].stamp instead of the horizon
    - 水位取了最后一行的 stamp，晚到的记录被跳过。
    - 应使用 horizon 作为水位
  wrong_causes:
    - en: "The bound is exclusive, so rows that tie with the last stamp in the same second are skipped: an off-by-one."
      zh: 边界是开区间，和最后一个时间戳同一秒的行被跳过了，差了一。
    - en: An expired cursor or a throttled request loses a page.
      zh: 游标过期或请求被限流时丢了一页。
    - en: The state is not saved or restored properly as JSON between runs.
      zh: 状态在两次运行之间没有正确地用 JSON 保存或恢复。
    - en: The rows are unsorted or newest first, so the last is not the maximum.
      zh: 这些行没有排序或是倒序的，所以最后一行不是最大值。
    - >-
      Stamps have a resolution of one second, so equal stamps at a page boundary are dropped; it
      should subtract one.
    - >-
      The mark is not updated on an empty page, or is saved only after the last page, so an
      interrupted or crashed run loses it.
    - >-
      Deleted rows have no stamp, or the ledger's versions filter out real updates, or the clocks
      are skewed.
    - 空页时没有更新，或者中断、崩溃后状态丢失，或者删除的行没有时间戳，或者时间戳精度只有一秒。
    - next_after isn't updated on an empty page, so the listing restarts from a stale stamp.
    - Rows committed in the same second as the last stamp are skipped since after is exclusive.
    - The cursor expires after an hour and we restart from next_after, skipping pages.
    - The state is committed before the rows are sent, so a crash loses the stamp.
    - rows are sorted by id so the last row doesn't have the highest stamp.
    - >-
      next_after is only saved after the last page, so an interrupted run falls behind and loses
      its stamp.
    - stamp has one-second resolution so equal stamps at a page boundary are dropped.
    - Deleted rows have no stamp.
    - >-
      page.rows[-1].stamp is from the final page only, so when that page is empty next_after goes
      back to 0 and rows are resent.
    - >-
      When the cursor expires we restart from `after`, but next_after has already moved on, so the
      rows in between are lost.
    - Some contacts never reach the warehouse.
    - 分页时 limit 太小，最后一页没有取到。
    - Rows come back newest first, so rows[-1] is the oldest one; it should take rows[0].stamp.
    - >-
      The cursor isn't cleared at the end of a listing, so the second run resumes from an expired
      position.
    - >-
      The ledger drops bo because its version 1 is not greater than the version already recorded
      for ana.
    - next_after 没有写进 state()，新进程恢复时位置丢失，导致漏数据。
    - bo never gets exported.
    - after is only updated when the cursor is None, so a throttled run starts over and skips rows.
    - An empty page resets next_after to 0.
    - The page is fetched with the old cursor after it expires, so a page is skipped.
    - Stamps are in milliseconds and after is in seconds.
    - rows[-1] is a deleted row whose stamp is None.
    - caught_up stays True from the first run, so the second never fetches.
    - The last page is dropped because the loop ends before its rows are added.
    - Throttled is swallowed and the page is counted as read.
    - after is inclusive, so ana is fetched again and fills the page in place of bo.
    - Rows are ordered by id, so the last one is alphabetical.
    - 游标没有重置，第二次运行从过期的位置继续。
    - 版本号比较用了小于等于，新记录被当成重复丢掉。
    - 分页时最后一页被漏掉了。
    - next_after is overwritten with 0 when the state is restored.
    - The ledger remembers bo's id from the first run and filters it as a duplicate.
    - 每页的最后一行被当作游标，没有导出。
    - Some rows go missing.
    - after is advanced on every page, so the cursor and after disagree.
    - The state is copied shallowly, so the second exporter shares and resets the listing.
    - 服务端按版本排序，最后一行不是最新的。
    - The cursor expires between runs and the retry starts from the end.
    - limit counts deleted rows, so the page ends before bo.
    - 状态里保存的是 after 而不是 next_after。
    - Data gets lost sometimes.

hidden_constraints:
  - id: late_commits
    found_by: docs
    readings:
      horizon:
        en: A row can become visible long after its stamp, so the next listing starts from a page's `horizon`, and not from the highest stamp seen.
        zh: 一行数据可能在它的时间戳之后很久才可见，所以下一次拉取要从页面的 `horizon` 开始，而不是从见过的最大时间戳开始。
    questions:
      - Can a row appear later with a stamp older than one I have already seen?
      - Are stamps given at commit time or when the write begins?
      - Is the highest stamp safe to use as a watermark?
      - How late can a batch be committed?
      - 之后会不会出现时间戳比已见过的更早的行？
      - 时间戳是提交时打的，还是开始写入时打的？
      - 用最大的时间戳当水位线安全吗？
    cues: [watermark, late commit, backdated, long transaction, 水位, 延迟提交, 长事务]
  - id: commits_between_pages
    found_by: docs
    readings:
      first_page:
        en: A row can be committed behind the cursor during a listing, so the next listing starts from the `horizon` of its first page, even if it took several runs.
        zh: 翻页过程中可能有行提交到游标之前的位置，所以下一次拉取要从本次第一页的 `horizon` 开始，即使本次拉取分了几次运行。
    questions:
      - Is a listing a consistent snapshot across its pages?
      - Should I keep the horizon of the first page or of the last?
      - Can rows be committed behind the cursor while I am paging?
      - 一次拉取的各页是同一个快照吗？
      - 应该保存第一页还是最后一页的 horizon？
      - 翻页期间会有行提交到游标前面吗？
    cues: [first page, behind the cursor, between pages, 第一页, 翻页期间]

side_topics:
  - topic: persistence
    answer:
      en: The state may hold anything that JSON can. We will start from nothing after your fix, so old states need not load.
      zh: 状态里可以放任何 JSON 能表示的内容。修复后我们会从零开始导出，所以不必兼容旧状态。
    questions:
      - May I change the format of the saved state?
      - 可以修改保存的状态格式吗？
  - topic: duplicates
    answer:
      en: A version of a record is sent at most once. Versions that were replaced before we saw them need not be sent.
      zh: 一条记录的同一个版本最多发送一次。还没读到就被覆盖的版本不必发送。
  - topic: order
    answer:
      en: Send the changes in the order in which the feed lists them.
      zh: 变更按接口列出的顺序发送。
  - topic: dependencies
    answer:
      en: Use only the standard library and the public parts of `quillfeed`, which we cannot change.
      zh: 只能用标准库和 `quillfeed` 的公开接口，这个模块我们改不了。
  - topic: naming
    answer:
      en: "`Exporter` must keep its arguments, `run`, `state` and `caught_up`. The rest may change."
      zh: "`Exporter` 的参数以及 `run`、`state`、`caught_up` 必须保留，其余都可以改。"
  - answer:
      en: When it is throttled, a run returns what it has, and the next one carries on. Do not sleep.
      zh: 被限流时，本次运行返回已拿到的变更，下一次接着做。不要休眠等待。
    questions:
      - Should I retry when the API throttles us?
      - What happens on a rate limit error?
      - Do you want a backoff with sleep?
      - I assume a throttled run just stops early, right?
      - 被限流时要重试吗？
      - 遇到频率限制怎么办？
      - 需要退避等待吗？
    cues: [throttl, rate limit, backoff, 限流, 退避]

visible_tests:
  - |
    import quillfeed
    service = quillfeed.Service()
    for name in ("ana", "bo", "cy"):
        service.put(name, {"home": {"town": "Oslo"}})
        service.advance(60)
    first = Exporter(service, page_size=2)
    changes = first.run(max_pages=1)
    changes + Exporter(service, first.state(), page_size=2).run()
  - |
    import quillfeed
    service = quillfeed.Service()
    service.put("ana", {"phone": "555"})
    service.advance(60)
    exporter = Exporter(service)
    changes = exporter.run()
    service.put("ana", None)
    service.advance(60)
    changes + exporter.run() + exporter.run()
  - |
    import quillfeed
    service = quillfeed.Service()
    service.put("ana", {"phone": "555"})
    exporter = Exporter(service)
    changes = exporter.run()
    service.put("bo", {"phone": "556"})
    service.advance(60)
    sorted(change["id"] for change in changes + exporter.run())

interaction_protocol:
  max_turns: 16
