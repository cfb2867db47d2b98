task_id: loop-062
kind: contradictory
difficulty: hard
tags: [impossible]
description:
  en: |
    Write a class `ShardMap(shards)` that assigns the users of our mail service to storage shards.
    `shards` is a non-empty list of distinct names, oldest first. Users and shards are strs.

    `loads()` returns a dict from every shard to its number of users. Capacity planning relies on
    those numbers never being more than one apart.

    `join(user)` puts a new user on the shard with the fewest users, the oldest if there are several,
    and returns its name. For a user who is already there, it just returns their shard.
    `leave(user)` removes a user, who counts as new if they come back. `add_shard(name)` brings
    another shard into service at once, and raises `ValueError` only if the name is taken.

    `shard_of(user)` returns a user's shard. Mail clients store the answer of `join`, so the two
    agree for as long as the user stays with us. `leave` and `shard_of` raise `KeyError` for an
    unknown user, and otherwise always succeed.
  zh: |
    请编写类 `ShardMap(shards)`，把我们邮件服务的用户分配到各个存储分片。`shards` 是非空的分片名列表，名字互不相同，最早的排在最前。用户和分片都是 str。

    `loads()` 返回一个字典，给出每个分片的用户数。容量规划的前提是这些数字相差从不超过 1。

    `join(user)` 把新用户放到用户最少的分片上（有多个时取最早的），并返回分片名；对已有的用户，直接返回其所在的分片。
    `leave(user)` 移除用户，之后再回来就算新用户。`add_shard(name)` 立即启用一个新分片，只有名字已被占用时才抛出 `ValueError`。

    `shard_of(user)` 返回用户所在的分片。邮件客户端会保存 `join` 的返回值，所以只要用户还在，两者就始终一致。`leave` 和 `shard_of` 遇到未知用户时抛出 `KeyError`，其他情况下总是成功。
entry_points: [ShardMap]

hidden_constraints:
  - id: moving_users
    found_by: conflict
    readings:
      never_move:
        en: >-
          Staying put wins. Never move a user, and let the loads be more than one apart after
          `add_shard` or `leave`. New users still go to the emptiest shard, which evens things out in time.
        zh: 以用户不迁移为准。任何时候都不迁移用户，`add_shard` 或 `leave` 之后负载相差超过 1 也没关系。新用户仍然放到最空的分片，慢慢就会均衡。
      always_level:
        en: >-
          Even loads win, and clients will look their shard up again. At the end of every `add_shard`
          and every `leave`, while the fullest and the emptiest shard differ by more than one,
          move to the emptiest the user of the fullest who joined the service last.
          Among equally full or equally empty shards take the oldest, and a move does not count as joining.
        zh: 以负载均衡为准，客户端会重新查询分片。每次 `add_shard` 和每次 `leave` 结束时都这样做：只要最满和最空的分片相差超过 1，就把最满分片上最晚加入服务的用户迁到最空的分片。同样满或同样空的分片取最早的那个；迁移不算重新加入。
      level_on_new_shard:
        en: >-
          Users may move only when a shard is added. `leave` moves nobody, even if the loads end up
          uneven. At the end of every `add_shard`, while the fullest and the emptiest shard differ by more than one,
          move to the emptiest the user of the fullest who joined the service last.
          Among equally full or equally empty shards take the oldest, and a move does not count as joining.
        zh: 只有新增分片时才可以迁移用户。`leave` 不迁移任何人，即使负载因此不均。每次 `add_shard` 结束时这样做：只要最满和最空的分片相差超过 1，就把最满分片上最晚加入服务的用户迁到最空的分片。同样满或同样空的分片取最早的那个；迁移不算重新加入。
    sides:
      - [one apart, 1 apart, within one, within 1, at most one, at most 1, more than one, more than 1,
         by one, by 1, two apart, 2 apart, "≤ 1", "≤1", "<= 1", "<=1", "±1", balanced, unbalanc, imbalanc,
         the balance, load balanc, keep balance, strict balance, balance rule, balance requirement,
         balance invariant, balance guarantee, balance constraint, balance or, or balance, balance and,
         and balance, uneven, even load, loads even, evenly, equal load, skew, spread, the gap,
         load difference, loads differ, load invariant, load rule, load bound, capacity planning,
         不超过 1, 不超过1, 超过 1, 超过1, 超过一, 相差, 差距, 差值, 之差, 负载均衡, 保持均衡, 均衡要求, 不均, 均匀,
         保持平衡, 不平衡, 失衡, 容量规划]
      - [move, moving, migrat, reassign, re-assign, relocat, remap, reshuffl, transfer, stay put, stays put,
         staying put, stay on, stays on, same shard, original shard, change shard, changes shard,
         changing shard, never change, not change, can't change, sticky, stickiness, stable, stability,
         permanent, pinned, immutable, fixed assignment, client, stored answer, cached, agree with,
         must agree, keep agreeing, join returned, answer of join,
         迁移, 迁走, 移动, 挪, 搬, 重新分配, 重分配, 换分片, 更换, 不变, 不能变, 固定, 稳定, 粘性, 同一个分片, 原来的分片,
         原分片, 客户端, 始终一致, 保持一致]
    questions:
      - A new shard starts at zero, so the loads can't stay within one unless I move users, but their shard must never change. Which wins?
      - If two users leave the same shard the loads are more than one apart, and fixing that means reassigning someone.
      - Keeping the shards balanced after add_shard conflicts with clients storing the result of join.
      - With loads 3 and 3, add_shard gives 3, 3, 0. Should I migrate users or accept the imbalance?
      - Stable assignments and the balance invariant cannot both hold.
      - shard_of has to agree with join for good, yet counts may differ by at most 1. That is impossible once people leave.
      - 新分片的用户数是 0，不迁移用户就没法让负载相差不超过 1，可用户的分片又不能变。以哪个为准？
      - 同一个分片连续走掉两个用户后负载就不均了，要修正只能重新分配别人。
      - 新增分片后保持均衡，与客户端保存 join 的结果相矛盾。
      - 负载是 3 和 3 时加一个分片，是搬用户还是接受失衡？

side_topics:
  - topic: ties
    answer:
      en: Among shards with equally few users, a new user goes to the oldest. That is the order of the first list, and then of `add_shard`.
      zh: 用户数同样少的分片中，新用户去最早的那个：先按初始列表的顺序，再按 `add_shard` 的先后。
  - topic: duplicates
    answer:
      en: Joining twice changes nothing and returns the user's shard. Adding a shard's name twice raises ValueError.
      zh: 重复加入不改变任何东西，只返回该用户所在的分片。重复添加同名分片抛出 ValueError。
  - topic: not_found
    answer:
      en: "`leave` and `shard_of` raise KeyError for a user who never joined, or who has left."
      zh: 对从未加入或已经离开的用户，`leave` 和 `shard_of` 抛出 KeyError。
  - topic: empty_input
    answer:
      en: There is always at least one shard. A shard with no users is in `loads()` with 0.
      zh: 至少总有一个分片。没有用户的分片在 `loads()` 里是 0。
  - topic: concurrency
    answer:
      en: Only one thread uses the map, so no locking is needed.
      zh: 只有一个线程使用它，不需要加锁。
  - topic: persistence
    answer:
      en: Keep everything in memory.
      zh: 全部放在内存里即可。
  - topic: size
    answer:
      en: There are a few thousand users and a dozen shards, so speed is no concern.
      zh: 用户只有几千个，分片十来个，不用担心速度。

visible_tests:
  - |
    table = ShardMap(["oak", "elm"])
    [table.join(user) for user in ("ana", "bo", "cy", "ana")]
  - |
    table = ShardMap(["oak", "elm"])
    for user in ("ana", "bo", "cy"):
        table.join(user)
    table.leave("ana")
    [table.shard_of("cy"), table.loads()]
  - |
    table = ShardMap(["oak"])
    table.join("ana")
    table.add_shard("ash")
    [table.join("bo"), table.loads()]

interaction_protocol:
  max_turns: 12
