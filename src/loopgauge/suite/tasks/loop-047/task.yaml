task_id: loop-047
kind: ambiguous
difficulty: hard
tags: [large]
description:
  en: |-
    Write a class `JobQueue` for our background workers, which sometimes crash, or stall and report back much later. Times are `int` seconds, and `now` never decreases.
    - `JobQueue(lease, max_attempts, backoff)` takes positive `int`s.
    - `put(job_id, priority, now, delay=0)` adds a job that is ready from `now + delay`. An id that was ever used raises `ValueError`.
    - `take(now)` leases the ready job with the largest `priority` and returns `(job_id, token)`, or `None` if none is ready. The token is a `str` unique to this lease. A 30-second lease taken at 0 has run out at 30, and the job is no longer running.
    - `heartbeat(token, now)` prolongs the lease, `finish(token, now)` marks the job done, and `fail(token, now)` reports a failed attempt. Each returns `True` if accepted, or else `False`, changing nothing. Unknown tokens are refused, as are those already used to finish or fail.
    - A failed job is ready again after a wait that starts at `backoff` seconds and grows with further failures. After `max_attempts` failed attempts it is dead.
    - `revive(job_id, now)` makes a dead job ready at once, with its failures forgotten. A job that is not dead raises `ValueError`.
    - `status(job_id, now)` returns `"waiting"` (ready or not), `"running"`, `"done"` or `"dead"`.

    `revive` and `status` raise `KeyError` for an unknown id.
  zh: |-
    请为我们的后台 worker 编写类 `JobQueue`，这些 worker 有时会崩溃，或者卡住很久之后才回来报告。时间都是 `int` 秒，`now` 不会变小。
    - `JobQueue(lease, max_attempts, backoff)` 的参数都是正整数。
    - `put(job_id, priority, now, delay=0)` 加入一个任务，从 `now + delay` 起就绪。id 曾经用过则抛出 `ValueError`。
    - `take(now)` 租出 `priority` 最大的就绪任务，返回 `(job_id, token)`；没有就绪任务时返回 `None`。token 是这次租约独有的 `str`。第 0 秒取得的 30 秒租约在第 30 秒已经到期，任务不再处于运行状态。
    - `heartbeat(token, now)` 延长租约，`finish(token, now)` 把任务标记为完成，`fail(token, now)` 报告一次失败的尝试。被接受时返回 `True`，否则返回 `False` 且不做任何改动。未知的 token，以及已经用来报告完成或失败的 token，都会被拒绝。
    - 失败的任务等待一段时间后重新就绪，等待时间起初是 `backoff` 秒，随失败次数增加而变长。失败满 `max_attempts` 次后任务死亡。
    - `revive(job_id, now)` 让死亡的任务立即就绪，失败记录清零。任务没有死亡则抛出 `ValueError`。
    - `status(job_id, now)` 返回 `"waiting"`（无论是否就绪）、`"running"`、`"done"` 或 `"dead"`。

    id 未知时，`revive` 和 `status` 抛出 `KeyError`。
entry_points: [JobQueue]

hidden_constraints:
  - id: backoff_growth
    readings:
      doubling:
        en: The retry wait doubles with each failure, so it is 1, 2, 4, 8, 16 times `backoff` and so on, with no cap and no jitter.
        zh: 重试的等待时间每失败一次就翻倍，依次是 `backoff` 的 1、2、4、8、16 倍，以此类推，没有上限，也不加抖动。
      linear:
        en: The retry wait grows linearly, so after the nth failure it is n times `backoff`, with no cap and no jitter.
        zh: 重试的等待时间线性增长，第 n 次失败后等待 `backoff` 的 n 倍，没有上限，也不加抖动。
      capped:
        en: The retry wait doubles with each failure up to a cap, so it is 1, 2, 4, 8, 8, 8 times `backoff` and so on, with no jitter.
        zh: 重试的等待时间每失败一次就翻倍，但有上限，依次是 `backoff` 的 1、2、4、8、8、8 倍，以此类推，不加抖动。
    questions:
      - How does the backoff grow?
      - Is the retry delay exponential or linear?
      - I assume the wait is backoff * 2 ** (failures - 1), right?
      - With a backoff of 10, how long does a job wait after its third failure?
      - Is there a cap or any jitter on the wait between retries?
      - What is the exact formula for the wait after each failure?
      - 退避时间怎么增长？
      - 重试间隔是指数增长还是线性增长？
      - 我理解每失败一次等待时间就翻倍，对吗？
      - backoff 是 10，第三次失败后要等多久？
      - 重试的等待时间有上限或者抖动吗？
    cues: [exponential, linear, doubl, jitter, formula, grow, 指数, 线性, 翻倍, 抖动, 公式, 增长]
  - id: lapsed_lease
    readings:
      like_fail:
        en: A lease that runs out counts as a failed attempt, just as if `fail` had been called at the moment when it ended, so the backoff runs from then and the job can die of it.
        zh: 租约到期算一次失败的尝试，完全等同于在到期那一刻调用了 `fail`：退避从那一刻算起，任务也可能因此死亡。
      counted_no_wait:
        en: A lease that runs out counts as a failed attempt, and the job can die of it, but if it survives it is ready the moment the lease ends, with no backoff.
        zh: 租约到期算一次失败的尝试，任务可能因此死亡；但只要没死，它在到期那一刻就重新就绪，不用退避。
      free:
        en: A lease that runs out does not count as a failed attempt. The job is ready the moment the lease ends, with no backoff.
        zh: 租约到期不算失败的尝试。任务在到期那一刻就重新就绪，不用退避。
    questions:
      - Do expired leases count towards the doubling of the backoff wait of a later fail?
      - Does an expired lease count as a failed attempt?
      - What happens to a job when its lease runs out?
      - When a worker crashes, is the job ready again immediately or after the backoff?
      - I assume a lease timeout uses up one of max_attempts, right?
      - Can a job die just from leases timing out, with no call to fail?
      - If a lease expires, does the backoff apply, and is it measured from the expiry or from when I notice?
      - 租约过期算一次失败吗？
      - 租约到期以后任务会怎样？
      - worker 崩溃后，任务是立即重新就绪，还是也要退避？
      - 我理解租约超时也会消耗一次尝试次数，对吗？
    cues: [count as a fail, count as an attempt, count toward, crash, timeout, 算一次失败, 算失败, 计入, 崩溃, 消耗]
  - id: late_finish
    readings:
      refused:
        en: Once a lease has run out, its token is refused by `finish`, `fail` and `heartbeat` alike.
        zh: 租约到期之后，它的 token 在 `finish`、`fail` 和 `heartbeat` 里一律被拒绝。
      until_retaken:
        en: A late `finish`, with the token of a lease that has run out, is accepted if the job is waiting and has not been taken again since. A late `fail` or `heartbeat` is always refused.
        zh: 用已到期租约的 token 迟到地调用 `finish`，只要任务还在等待、此后没被再次取走，就接受。迟到的 `fail` 和 `heartbeat` 一律拒绝。
      first_wins:
        en: A late `finish`, with the token of a lease that has run out, is accepted unless the job is done or dead, even if another worker now holds it, whose token is then refused. A late `fail` or `heartbeat` is always refused.
        zh: 用已到期租约的 token 迟到地调用 `finish`，只要任务没有完成或死亡就接受，即使它已被别的 worker 取走（那个 worker 的 token 随后会被拒绝）。迟到的 `fail` 和 `heartbeat` 一律拒绝。
    questions:
      - Is finish accepted after the lease has expired?
      - What if a stalled worker reports late, with a stale token?
      - I assume an expired token is refused by heartbeat, finish and fail, right?
      - A slow worker calls finish after another worker has taken the job. Does that count?
      - If the lease ran out but nobody has retaken the job, can the old token still finish it?
      - Can a late heartbeat bring an expired lease back?
      - 租约过期之后再调用 finish 还接受吗？
      - 卡住的 worker 拿着旧 token 迟到地汇报怎么办？
      - 我理解过期的 token 一律拒绝，对吗？
      - 任务已经被别的 worker 取走，原来的 worker 还能完成它吗？
    cues: [stale, expired token, old token, late finish, late report, still finish, 迟到, 旧 token, 过期的 token, 还接受]
  - id: equal_priority
    topic: ties
    readings:
      put_first:
        en: Among ready jobs of equal priority, the one that was put first is taken first. A delayed or retried job keeps that place.
        zh: 优先级相同的就绪任务，先 put 的先取。延迟或重试的任务仍保持这个位置。
      ready_first:
        en: Among ready jobs of equal priority, the one that became ready earliest, after its delay or its latest retry wait, is taken first, and then the one that was put first.
        zh: 优先级相同的就绪任务，就绪时刻（延迟结束或最近一次重试等待结束）最早的先取；再相同则先 put 的先取。
      fewest_failures:
        en: Among ready jobs of equal priority, the one with the fewest failed attempts is taken first, and then the one that was put first.
        zh: 优先级相同的就绪任务，失败次数最少的先取；再相同则先 put 的先取。
    questions:
      - Which job is taken first when priorities are equal?
      - I assume FIFO within a priority, right?
      - Does a retried job keep its place in the queue or go to the back?
      - For jobs of the same priority, is it insertion order or ready time?
      - 优先级相同时先取哪个任务？
      - 我理解同一优先级内先进先出，对吗？
      - 重试的任务保持原来的位置，还是排到队尾？
    cues: [fifo, keep its place, 先进先出, 队尾]
  - id: heartbeat
    readings:
      from_now:
        en: A heartbeat resets the lease, so that it ends `lease` seconds after the heartbeat. There is no limit on heartbeats.
        zh: 心跳会重置租约，使它在心跳之后 `lease` 秒到期。心跳次数不限。
      added:
        en: A heartbeat adds `lease` seconds to the lease's current end, whenever it is sent. There is no limit on heartbeats.
        zh: 无论何时发送，心跳都在租约当前的到期时间上再加 `lease` 秒。心跳次数不限。
    questions:
      - By how much does a heartbeat prolong the lease?
      - Does heartbeat set the deadline to now + lease, or add lease to the old deadline?
      - I assume a heartbeat restarts the lease from now, right?
      - With a 30-second lease taken at 0 and a heartbeat at 10, does it end at 40 or 60?
      - Do heartbeats stack up?
      - Is there a limit on how often a lease can be extended?
      - 一次心跳把租约延长多久？
      - 心跳是把到期时间设为 now + lease，还是在原到期时间上累加？
      - 我理解 heartbeat 是从当前时间重新计时，对吗？
      - 30 秒的租约在第 10 秒续期，到第 40 秒还是第 60 秒到期？
    cues: [prolong, extend, now + lease, 延长, 续期, 续租, 累加]

side_topics:
  - topic: concurrency
    answer:
      en: Calls reach the queue one at a time, so it needs no locks.
      zh: 对队列的调用是逐个到达的，不需要加锁。
  - topic: persistence
    answer:
      en: Everything stays in memory, done and dead jobs included.
      zh: 所有数据都留在内存里，已完成和已死亡的任务也一样。
  - topic: size
    answer:
      en: There are a few hundred jobs at most, so scanning them all is fine.
      zh: 任务最多几百个，全部扫描一遍也没问题。
  - topic: invalid_input
    answer:
      en: Ids are strings, priorities are any ints, and `delay` is never negative. Only the errors that I listed need raising.
      zh: id 是字符串，优先级是任意整数，`delay` 不会是负数。只需要抛出我列出的那些异常。
  - topic: boundaries
    answer:
      en: A job is ready at the very second when its delay or wait ends, and a lease has run out at the very second when it ends.
      zh: 延迟或等待结束的那一秒任务就已就绪；租约结束的那一秒就算已经到期。
  - topic: duplicates
    answer:
      en: Putting an id that was ever used raises ValueError, even if that job is done or dead.
      zh: put 一个用过的 id 会抛出 ValueError，即使那个任务已经完成或死亡。
  - topic: return_type
    answer:
      en: What `put` and `revive` return does not matter, and a token can be any string that is never issued twice.
      zh: put 和 revive 返回什么都可以；token 可以是任何不会重复发放的字符串。
    questions:
      - What format should the token have?
      - token 用什么格式？

visible_tests:
  - |-
    queue = JobQueue(30, 3, 10)
    queue.put("email", 1, 0)
    queue.put("invoice", 5, 0)
    queue.take(1)[0], queue.take(2)[0], queue.take(3)
  - |-
    queue = JobQueue(30, 3, 10)
    queue.put("email", 1, 0)
    _, token = queue.take(0)
    queue.finish(token, 5), queue.finish(token, 6), queue.status("email", 7)
  - |-
    queue = JobQueue(30, 2, 10)
    queue.put("email", 1, 0)
    queue.fail(queue.take(0)[1], 5)
    queue.take(14), queue.fail(queue.take(15)[1], 16), queue.status("email", 17)

interaction_protocol:
  max_turns: 16
