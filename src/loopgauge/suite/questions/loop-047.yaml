constraints:
  backoff_growth:
  - Is the backoff exponential or linear, and is there a cap?
  - 每次失败后等待时间翻倍。
  - How exactly does the wait grow between retries?
  - You say the wait "grows with further failures". Does it double each time or go up by `backoff`?
  - The backoff is exponential.
  - How does the retry wait grow with further failures, and is there a cap?
  - How exactly does the backoff wait grow with further failures, and is there a cap?
  - 每次重试前等多久，怎么增长？
  - 退避时间有上限吗？
  - 'How does the wait grow: doubling or linear? Is there a ceiling?'
  - 等待时间每失败一次翻一倍，不设上限
  - I'll use exponential backoff, doubling the delay after every failure.
  - 'The delay grows linearly: `backoff`, 2×`backoff`, 3×`backoff`.'
  - 重试间隔我用指数退避。
  - How long is the wait after the third failure?
  - I'll double the delay each time.
  - 重试等待是固定的还是越来越长？
  - '**3. Backoff.** Does the wait double, or grow linearly?'
  - backoff is exponential with no cap
  - Is there a ceiling on the retry wait?
  - The wait will be the same after every failure.
  lapsed_lease:
  - Does an expired lease use up an attempt?
  - When a worker crashes and its lease times out, is there a backoff before the retry?
  - Lease expiry counts as a failed attempt.
  - Is a timed-out lease treated the same as calling `fail`?
  - 租约超时算不算一次失败？
  - When a lease runs out, does it count as a failed attempt, and when is the job ready again?
  - When a lease runs out, does that count as a failed attempt, and is the job ready again at once or after the backoff?
  - 租约过期算不算失败，要不要退避？
  - Does a lease running out count as a failed attempt, with backoff, or does the job go straight back to ready?
  - 租约超时不计入失败次数
  - worker 挂了导致租约超时，这算不算一次尝试？
  - An expired lease counts as one failed attempt.
  - A crashed worker's expired lease shouldn't count against the job's attempts.
  - A worker crashes and never reports. Does that use an attempt?
  - I'll treat a timeout like a call to fail.
  - 工人挂了没回报，算一次失败吗？
  - '**1. Expired leases.** Does a lease running out count as a failed attempt?'
  - 租约超时我不计入失败次数。
  - Does an expired lease count towards max_attempts?
  late_finish:
  - Should a stalled worker's finish be accepted after the lease has lapsed?
  - A finish with an expired token is refused.
  - 租约过期后才来的 finish 还接受吗？
  - If a worker reports success after its lease ran out, but nobody else has taken the job, should that count?
  - Is finish, fail or heartbeat accepted with a token whose lease has run out?
  - A lease runs out, the job later dies and is revived. Is a late finish with that old token from before the revive accepted?
  - If a worker calls finish, fail or heartbeat after its lease has run out, is it accepted, for example when nobody else has taken the job yet?
  - Is a late finish accepted when the job died of that expiry and has since been revived, but not taken again?
  - 卡住的 worker 过了租期才回报结果，认不认？
  - A stalled worker calls `finish` after its lease has expired, and nobody else has taken the job yet. Accept it?
  - 租约到期之后，旧 token 的任何调用一律返回 False
  - Once the lease has expired, `finish` with the old token is rejected.
  - 任务已经被别人领走了，原来的 worker 才说做完了怎么办？
  - 租约过期之后再调用 `finish` 会被拒绝。
  - A stalled worker reports success afterwards, and nobody has retaken the job. Accept?
  - I'll honour an old token until the job is handed out again.
  - 超时之后才来报完成，认吗？
  - '**2. Late workers.** A worker calls finish after its lease ran out, and nobody else has taken the job. Accept it?'
  - an expired token is always refused
  - Is finish accepted after the lease has run out?
  equal_priority:
  - Equal priorities are served in the order they were put.
  - Among jobs with the same priority, which goes first?
  - 优先级相同的任务先取哪个？
  - How are ties in priority broken?
  - Which job is taken first among ready jobs of equal priority?
  - Does a revived job keep its original place among jobs of equal priority, or go to the back?
  - Which job does take choose among ready jobs of equal priority?
  - 优先级一样的任务先取哪个？
  - Among ready jobs of equal priority, which goes first?
  - 优先级相同的按 `put` 的先后出队
  - Among equal priorities the newest job goes first.
  - Jobs with the same priority are served FIFO.
  - 同一优先级内按什么顺序出队？
  - Two jobs are both priority 5. Which goes first?
  - I'll break ties by insertion order.
  - Does a retried job keep its place in line?
  - 优先级一样时我按先来后到。
  - '**4. Ties.** Among ready jobs of equal priority, which goes first?'
  heartbeat:
  - A heartbeat sets the lease to end at now + lease.
  - Does a heartbeat extend from now or from the current deadline?
  - '"Prolongs the lease" by how much, and from when?'
  - 心跳把租约重置为从当前时间起的 lease 秒。
  - Until when does a heartbeat prolong the lease? Is there a maximum?
  - 'To what time does a heartbeat prolong the lease: now + lease, or the old expiry + lease?'
  - 续租是从现在算还是在原期限上加？
  - Is the new deadline `now + lease`, or the old deadline plus `lease`?
  - 发一次心跳，租约延到什么时候？
  - 心跳把租约重置为当前时间加 `lease`。
  - 心跳是在原有的到期时间上再延长 `lease` 秒。
  - A heartbeat renews the lease to `now + lease`.
  - Does a heartbeat extend from now or from the current end?
  - I'll set the deadline to now + lease on each ping.
  - 续租可以无限续吗？
  - a heartbeat adds `lease` seconds to the current deadline
  - 心跳是从现在起重新计时，还是在原到期时间上顺延？
  - How far does a heartbeat extend the lease?
silent:
- Can priorities be negative?
- What format should the token have?
- Does a revived job keep its priority?
- Do low-priority jobs need protection from starvation?
- Should finished jobs be kept for ever?
- Can one worker hold several leases?
- Can a job be cancelled?
- delay 可以是负数吗？
- job_id 是什么类型？
- Does the queue need to survive a restart?
- Is there a maximum queue size?
- What does `revive` do for an unknown id?
- token 需要不可猜测吗？
- Can `put` be called with the id of a finished job?
- Should dead jobs be listed in any particular order?
- Can `max_attempts` be 1?
- Do jobs carry a payload?
- 任务内容是什么类型？
- 需要支持取消任务吗？
- Do they have to be unguessable, or is a counter fine?
- Job ids will be increasing integers starting at 1.
- Higher priority jobs are taken first.
- 队列有最大长度吗？
- A dead job is never retried.
- Can dead jobs be requeued?
- What type is a token?
- 任务可以取消吗？
- 需要持久化吗？
stated:
  backoff_growth:
    readings:
      doubling:
      - Backoff is exponential and uncapped.
      - The delay is backoff * 2 ** (n - 1).
      - 指数退避，不封顶。
      - Retries wait `backoff`, then twice that, then four times, without limit.
      - 重试间隔按 2 的幂增长
      - The wait doubles after each failure, with no upper limit.
      - 等待时间每失败一次翻一倍，不设上限
      linear:
      - Backoff is linear.
      - The delay is backoff times the number of failures.
      - 线性退避。
      - 等待时间是 backoff 乘以失败次数。
      - Retries wait `backoff * attempts`.
      - 重试间隔按失败次数线性递增
      - The wait goes up by `backoff` after each failure and doesn't double.
      - 等待时间每失败一次增加一个 `backoff`
      capped:
      - Backoff is exponential, capped at 8 times.
      - 指数退避，最多到 8 倍封顶。
      - The wait doubles but never exceeds 8 × `backoff`.
      - 重试间隔翻倍，到 8 倍就不再涨
      - The wait doubles after each failure, with an upper limit.
      - 等待时间翻倍，但设上限
    mistaken:
    - The delay is constant, the same every time.
    - 每次重试的间隔固定不变。
  lapsed_lease:
    readings:
      like_fail:
      - An expired lease is treated like fail, with backoff.
      - 租约超时等同于失败，要走退避。
      - Letting the lease lapse is the same as calling `fail`.
      - 租约过期就按调用了 `fail` 处理
      counted_no_wait:
      - An expired lease uses an attempt but is requeued immediately.
      - 租约超时算一次失败，但立即可以重取。
      - A lapsed lease counts towards the attempts, though there's no backoff wait.
      - 租约过期计入失败次数，但不用等退避
      free:
      - An expired lease doesn't use up an attempt.
      - A timeout is not a failure, and the job is just requeued.
      - 租约超时不算失败，不占重试次数。
      - A lapsed lease puts the job back without counting an attempt.
      - 租约过期只是把任务放回队列，不记失败
  late_finish:
    readings:
      refused:
      - A stale token is always rejected.
      - Finishing after the lease expired returns False.
      - 过期的 token 一律无效。
      - 租约过期后再 finish 返回 False。
      - A worker whose lease has lapsed can no longer finish the job.
      - 租约过期的 worker 再报告完成会被拒绝
      - Any call with an expired token is refused and returns False.
      - 租约到期后，旧 token 的任何调用都返回 False
      until_retaken:
      - A late finish succeeds if nobody else has taken the job.
      - 只要没被别人领走，迟到的 finish 仍然有效。
      - I'll accept a late `finish` as long as the job hasn't been handed out again.
      - 任务还没重新分配的话，接受迟到的完成
      - A finish with an expired token still counts while the job is waiting.
      - 租约到期后，任务还在等待就仍可完成
      first_wins:
      - Whichever worker finishes first wins, even with an expired lease.
      - 谁先完成算谁的，即使已被别人领走。
      - I'll accept a late `finish` even if another worker has the job now.
      - 就算任务已经给了别人，迟到的完成也接受
      - A finish with an expired token counts even after the job was retaken.
      - 租约到期后，被别人取走了也仍可完成
  equal_priority:
    readings:
      put_first:
      - Equal priorities are FIFO by insertion order.
      - Ties go by the original put order.
      - 同优先级先进先出，按入队顺序。
      - Within one priority, jobs come out in the order they were submitted.
      - 优先级一样时先提交的先执行
      - Jobs of equal priority are taken in the order they were put.
      - 优先级相同的按 `put` 的先后
      ready_first:
      - Ties go to the job that has been ready longest.
      - Equal priorities are ordered by ready time.
      - 同优先级按就绪时间排。
      - Within one priority, whichever became available first goes first.
      - 优先级一样时先就绪的先执行
      - Jobs of equal priority are taken in the order they became ready.
      - 优先级相同的按变为就绪的先后
      fewest_failures:
      - Ties go to the job with fewer failures.
      - 同优先级失败少的优先。
      - Within one priority, jobs that have failed least go first.
      - 优先级一样时重试次数少的先执行
      - Jobs of equal priority are taken by fewest attempts.
      - 优先级相同的按失败次数从少到多
  heartbeat:
    readings:
      from_now:
      - A heartbeat sets the deadline to now + lease.
      - The lease restarts from the heartbeat.
      - 心跳把到期时间重置为 now + lease。
      - 从心跳那一刻重新计时。
      - After a heartbeat the lease runs for `lease` seconds from `now`.
      - 心跳后租约从当前时间起再算 `lease` 秒
      added:
      - A heartbeat extends the existing deadline by another lease.
      - Heartbeats accumulate on the old expiry.
      - 心跳在原到期时间上累加。
      - Each heartbeat pushes the current expiry out by `lease`.
      - 每次心跳把原来的截止时间往后延 `lease` 秒
