task_id: loop-096
kind: contradictory
difficulty: hard
tags: [prose-vs-test, large]
description:
  en: |-
    Write a class `LoginGuard(limit=3, window=300, lock=60, max_lock=900, spray=4)`. Times are `int` seconds, and a `now` before an earlier call's raises `ValueError`. User names are compared in lower case. Every period excludes its end: 60 seconds from 0 are over at 60.

    `attempt(now, user, ip, ok)` records a login; `ok` says whether the password was right. It returns "blocked" if the IP is blocked, else "locked" if the account is locked, else "ok" or "failed". Blocked and locked attempts change nothing. A failure counts for `window` seconds, and a successful login clears the account's failures.

    The failure that brings an account to `limit` still returns "failed", but locks it and clears its failures. The first lock lasts `lock` seconds, and each later one twice the previous, up to `max_lock`. Only `unlock`, or 86400 seconds passing since the last lock ended, shortens the next lock, back to `lock`.

    An IP with counting failures on `spray` different accounts is blocked for `window` seconds from that failure. Nothing clears an IP's failures early.

    - `retry_after(now, user, ip)`: seconds until both are free, or 0.
    - `tries_left(now, user)`: failures until the next lock, or 0 while locked.
    - `unlock(now, user)`: ends any lock, clears the account's failures, and returns whether it was locked.
    - `locked_users(now)`: their lower-case names, as a sorted list.
  zh: |-
    请编写类 `LoginGuard(limit=3, window=300, lock=60, max_lock=900, spray=4)`。时间是 `int` 秒，`now` 早于之前某次调用时抛出 `ValueError`。用户名转成小写后比较。所有时段都不含终点：从 0 开始的 60 秒，到 60 就已结束。

    `attempt(now, user, ip, ok)` 记录一次登录，`ok` 表示密码是否正确。IP 被封时返回 "blocked"，否则账户被锁时返回 "locked"，再否则返回 "ok" 或 "failed"。返回 "blocked" 或 "locked" 的尝试不产生任何影响。一次失败在 `window` 秒内有效，登录成功会清空该账户的失败记录。

    使账户达到 `limit` 次的那次失败仍返回 "failed"，但会锁定账户并清空其失败记录。第一次锁定 `lock` 秒，以后每次是上一次的两倍，最长 `max_lock`。只有调用 `unlock`，或者上次锁定结束后过了 86400 秒，下一次锁定才会缩短，回到 `lock`。

    一个 IP 在 `spray` 个不同账户上都有有效的失败时，从那次失败起封禁 `window` 秒。IP 的失败记录不会被提前清空。

    - `retry_after(now, user, ip)`：还要多少秒两者才都解除，没有限制则为 0。
    - `tries_left(now, user)`：再失败几次会被锁定，锁定期间为 0。
    - `unlock(now, user)`：解除锁定、清空账户的失败记录，并返回它原先是否被锁。
    - `locked_users(now)`：被锁账户的小写用户名，排好序的列表。
entry_points: [LoginGuard]

hidden_constraints:
  - id: lock_after_success
    found_by: conflict
    readings:
      keeps_doubling:
        en: >-
          The description is right, and the test with kim's two locks is wrong, so let it fail. A
          successful login clears failures only and leaves the doubling alone, so her second lock
          lasts 120 seconds.
        zh: 以描述为准，kim 被锁两次的那个测试写错了，不通过也没关系。登录成功只清空失败记录，不影响翻倍，所以第二次锁定是 120 秒。
      starts_over:
        en: >-
          The test is right. A login that returns "ok" also resets the doubling completely, so the
          account's next lock lasts `lock` seconds, however many came before. The other two resets stay.
        zh: 以测试为准。返回 "ok" 的登录还会把翻倍完全重置，不管之前锁过几次，该账户下一次锁定都是 `lock` 秒。另外两种重置方式不变。
      one_step_back:
        en: >-
          The test is right: each success forgives one lock. Keep a count for each account. A lock lasts
          `lock * 2**count` seconds, at most `max_lock`, and then adds 1 to the count, even at the
          maximum. Each login that returns "ok" takes 1 off, never below 0. The other two resets set
          the count to 0.
        zh: 以测试为准：每成功一次抵消一次锁定。给每个账户记一个计数，锁定时长是 `lock * 2**计数` 秒，最长 `max_lock`，锁定后计数加 1（已到最长也照加）。每次返回 "ok" 的登录使计数减 1，最低为 0。另外两种重置方式把计数清零。
    sides:
      - [doubl, twice, escalat, backoff, back-off, back off, exponential, "120", "110", only unlock,
         only `unlock, only an unlock, only by unlock, only by `unlock, "86400", "86,400", 24 hours, 24h,
         second lock, next lock, later lock, lock length, lock duration, lock level, lockout duration,
         longer lock, shorten, 翻倍, 两倍, 加倍, 倍增, 递增, 升级, 退避, 只有 unlock, 只有调用, 只有 `unlock,
         第二次锁, 下一次锁, 锁定时长, 锁定时间, 24 小时, 缩短]
      - [test, expects, expected value, expected result, expected output, assert, the example, kim, 测试, 用例, 单测, 断言, 期望, 预期, 样例]
    questions:
      - The description says only unlock or 86400 seconds reset the doubling, but a test expects a 60 second lock again after a successful login. Which is right?
      - By your rules retry_after should be 110 in the last step, and the test expects 50.
      - Kim's second lock should last 120 seconds, yet it lasts 60.
      - One test only passes if a success resets the escalation, which the text rules out.
      - The expected value shows no backoff on the second lockout.
      - I can't make each lock twice the previous one and also pass the fifth test.
      - 描述说只有 unlock 或过了 86400 秒才重置翻倍，测试里登录成功后却又只锁 60 秒。以哪个为准？
      - 按规则最后应该返回 110，用例期望的是 50。
      - kim 第二次锁定应该是 120 秒，实际只有 60 秒。
      - 要通过那个测试就得让登录成功重置锁定时长，这和文字矛盾。

side_topics:
  - topic: boundaries
    answer:
      en: A failure exactly `window` seconds old no longer counts, and a lock or block is over at the very second it ends.
      zh: 正好过了 `window` 秒的失败不再计数，锁定和封禁在结束的那一秒就已解除。
  - topic: case
    answer:
      en: User names go through `str.lower`, in every method. IPs are compared as they are.
      zh: 所有方法里的用户名都先经过 `str.lower`，IP 按原样比较。
  - topic: not_found
    answer:
      en: A user or IP never seen before is free and has no failures. Unlocking such a user returns False.
      zh: 没见过的用户或 IP 没有任何限制和失败记录，对这样的用户调用 unlock 返回 False。
  - topic: concurrency
    answer:
      en: Calls come one at a time, from one thread. Several may have the same `now`.
      zh: 调用来自单个线程，依次进行，多次调用的 `now` 可以相同。
  - topic: persistence
    answer:
      en: Keep everything in memory, separately for each guard.
      zh: 数据都放在内存里，各个实例互不影响。
  - topic: invalid_input
    answer:
      en: The settings are positive `int`s, with `lock` at most `max_lock`. The only error is time going backwards, in any method.
      zh: 各项设置都是正整数，且 `lock` 不大于 `max_lock`。唯一的错误是时间倒退，所有方法都要检查。
  - answer:
      en: An attempt that returns "locked" or "blocked" is not recorded and extends nothing, even with the right password.
      zh: 返回 "locked" 或 "blocked" 的尝试不作记录，也不会延长任何期限，密码正确也一样。
    questions:
      - Do attempts during a lock extend it?
      - Does the right password get through while the account is locked?
      - Does a locked attempt count against the IP?
      - I assume refused attempts aren't recorded, right?
      - Do blocked attempts count as failures, or are they ignored?
      - What happens if someone keeps trying while locked?
      - 锁定期间继续尝试会延长锁定吗？
      - 被锁时密码正确能登录吗？
      - 被拒绝的尝试算失败吗？
      - 封禁期间的尝试要记录吗？
    cues: [while locked, during a lock, extend, 锁定期间, 封禁期间, 延长]
  - answer:
      en: >-
        An account's failures add up across IPs. An IP keeps its own record, which a success, a lock
        or `unlock` does not touch, and one failure can cause both a lock and a block.
      zh: 账户的失败次数不分 IP 合并计算。IP 另有自己的记录，登录成功、锁定和 `unlock` 都不影响它；同一次失败可以同时触发锁定和封禁。
    questions:
      - Are failures counted per user or per user and IP?
      - Does unlock also lift the IP block?
      - Can one failure lock the account and block the IP?
      - I assume a success doesn't clear the IP's record, right?
      - Do failures from different addresses add up?
      - Does the failure that locks an account count towards spray?
      - 失败次数是按用户算还是按用户加 IP 算？
      - unlock 会解除 IP 封禁吗？
      - 一次失败能同时触发锁定和封禁吗？
      - 不同地址的失败要合并吗？
    cues: [spray, per ip, ip block, address, ip 封禁, 地址]

visible_tests:
  - |-
    guard = LoginGuard()
    [guard.attempt(now, "Eva", "192.0.2.1", ok) for now, ok in [(0, False), (5, False), (9, False), (20, True), (69, True)]]
  - |-
    guard = LoginGuard(limit=2)
    for now in (0, 1, 70, 71):
        guard.attempt(now, "omar", "192.0.2.1", False)
    guard.retry_after(80, "OMAR", "192.0.2.9"), guard.locked_users(80)
  - |-
    guard = LoginGuard()
    [guard.attempt(now, user, "192.0.2.7", False) for now, user in enumerate(["a", "b", "a", "c", "d", "e"])]
  - |-
    guard = LoginGuard(limit=1)
    guard.attempt(0, "eva", "192.0.2.1", False)
    guard.tries_left(1, "eva"), guard.unlock(2, "Eva"), guard.tries_left(3, "eva")
  - call: |-
      guard = LoginGuard()
      logins = [(0, False), (10, False), (20, False), (50, True), (90, False), (100, True), (400, False), (410, False), (420, False)]
      results = [guard.attempt(now, "kim", "192.0.2.4", ok) for now, ok in logins]
      results[3], results[-1], guard.retry_after(430, "kim", "192.0.2.4")
    expected: '("locked", "failed", 50)'
    constraint: lock_after_success

interaction_protocol:
  max_turns: 16
