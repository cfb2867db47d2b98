task_id: loop-072
kind: trap
difficulty: hard
tags: [repair, large, library]
description:
  en: |
    Since we began to take nightly checkpoints, some customers have had payments declined that
    their overdraft should have covered. New accounts are fine for the first day or two. Please fix
    the account code, which keeps its events in the installed journal module `strandlog`.

    `Bank(journal)` has no state of its own: several servers share one hosted journal, and each call
    rebuilds the account from it. `view(number, at=None)` returns the account as a dict, now or just
    after the event numbered `at`. `checkpoint(number)` saves a snapshot, and must never change what
    any later call returns, as long as the journal still has what that call needs. The statements
    service writes snapshots of the same accounts, so the events and the flat form of the state must
    stay as they are. The rules for deposits, withdrawals, holds and freezing are right.
  zh: |
    自从我们开始每晚做检查点，有些客户的付款被拒了，而他们的透支额度本来是够的。新开的账户头一两天都正常。请修复账户代码，它把事件保存在已安装的日志模块 `strandlog` 里。

    `Bank(journal)` 自己不保存状态：多台服务器共用一个托管的日志，每次调用都从日志重建账户。`view(number, at=None)` 以字典形式返回账户的当前状态，或编号为 `at` 的事件刚发生后的状态。
    `checkpoint(number)` 保存一份快照；只要日志里还有某次调用所需的数据，它就绝不能改变之后这次调用的结果。对账单服务也会给这些账户写快照，所以事件和状态的扁平格式都必须保持不变。存款、取款、预授权和冻结的规则都是对的。
entry_points: [Bank]

fault:
  lines: [50]
  categories: [logic, value, requirement]
  cause:
    en: >-
      A snapshot may hold only the difference from an earlier base snapshot, but _load takes its
      values for the whole state. Unchanged fields, such as the overdraft, fall back to their
      defaults.
    zh: 快照可能只保存相对于较早的基准快照的差异，_load 却把它的 values 当成完整状态。透支额度等没变的字段就退回了默认值。
  rewordings:
    - >-
      Snapshots are stored as deltas: when snapshot.base is set, values has only the keys that
      changed. _load treats it as the full state, so the overdraft and the owner are missing and
      default to 0.
    - >-
      From the second checkpoint on, the journal keeps an incremental diff. We never follow the
      base chain to merge the earlier snapshots and remove the dropped keys.
    - >-
      The account is rebuilt from a partial, compact snapshot as though it were complete, so
      whatever has not been modified since its base is lost.
    - >-
      snapshot.values is not the whole account, just what differs from an earlier one. The state
      has to be reconstructed recursively from the base.
    - >-
      Snapshots after the first are stored as deltas; _load reads snapshot.values as though it were
      complete, so overdraft resets to 0.
    - >-
      snapshot.values holds just what changed since snapshot.base. We never walk back to the base,
      so the owner and overdraft are missing.
    - >-
      The journal compacts snapshots, keeping only modified keys, but we rebuild from them as if
      they were whole.
    - >-
      strandlog stores later snapshots as a diff against a base. Account(snapshot.values) therefore
      only sees the fields that moved, and overdraft defaults to 0.
    - Need to resolve the base chain and apply dropped before building the Account.
    - >-
      The Snapshot docs say values may only be a difference from a base snapshot. The first
      checkpoint is whole, which is why new accounts work for a day or two. After that _load builds
      the Account from just the changed keys, and the overdraft, which never changes, comes back as
      0.
    - snapshot is a delta, loaded as full state
    - 快照是增量（差量）存储的，有 base 时 values 只包含变化的字段；_load 把它当成全量状态，没变的 overdraft 就变成了 0。
    - 没有沿着 base 链递归合并之前的快照并去掉 dropped，只用了变动的那部分来重建账户。
    - 快照是增量存储的，_load 没有沿着 base 合并。
    - 把差量快照当成了完整状态。
    - 第二个快照只存了变动的字段，加载时透支额度就丢了。
    - 快照只是差异，不是完整的账户。
    - >-
      `_load` treats `snapshot.values` as the full state, but strandlog stores later snapshots as
      diffs. The second checkpoint holds only `balance`, so overdraft falls back to 0. I need to
      follow `base` recursively, remove `dropped`, and apply `values` on top.
    - >-
      snapshot.values may be only a diff against base but is loaded as the full state, so overdraft
      defaults to 0; resolve the base chain with dropped keys.
    - Snapshots can be deltas and we never resolve their base.
    - delta snapshots are loaded without resolving their base
    - >-
      That matches "fine for the first day or two". The first night's checkpoint is stored whole;
      from the second on, the journal keeps just what changed. We rebuild the account from that
      fragment alone, and anything unchanged, such as the owner and the overdraft limit, silently
      resets to its default.
    - >-
      Later checkpoints keep only changed fields; rebuilding from that fragment resets owner and
      overdraft to defaults.
    - >-
      The snapshot at seq 3 is `values={'balance': 1200}, base=2`. Account(...) gets just that
      dict, so available is 1200 and not 6200. We're ignoring `base`.
    - >-
      Account is built from {'balance': 1200} alone because snapshot.base is ignored.
    - >-
      Saving is OK, as we pass the whole state. The read side is wrong: `Journal.snapshot` returns
      the compact stored form, not the reconstructed state, and reassembling it is up to the
      caller.
    - >-
      Journal.snapshot returns the compact stored form, and _load never reassembles the whole state
      from earlier snapshots.
    - 快照可能只是相对 base 的增量，_load 却把 values 当成完整状态。第二次 checkpoint 里没有 overdraft，于是变成默认的 0，付款被拒。
    - 增量快照被当成完整状态，未变化的 overdraft 丢失
    - 看了 strandlog 的文档，base 不为 None 时只存变化的键。得沿着 base 链一路还原，再去掉 dropped，现在的代码完全没做这一步。
    - 没有沿 base 链还原快照，只读到了变化的键
    - >-
      The second checkpoint only has the balance in it. The rest lives in the snapshot it points
      to, which I never fetch.
    - Snapshot holds only changes and its parent is never fetched.
    - 快照是增量的，加载时没有合并 base，透支额度就丢了。
    - 增量快照被当成全量
    - >-
      The snapshot at seq 3 is just `{'balance': 1200}` with base=2. Account() fills the overdraft
      with 0, so the withdrawal is declined.
    - Latest snapshot lacks unchanged fields and base is not followed.
    - >-
      We save the full state, but the library compacts it to what changed, and putting it together
      again is the reader's job.
    - Stored snapshots are compacted diffs that _load doesn't reconstruct.
    - >-
      After two checkpoints the account forgets its overdraft, as I read one link of a chain and
      take it for everything.
    - One link of the snapshot chain is taken for the complete account.
    - >-
      `values` is relative to the previous snapshot. Need to layer them from the full one up.
    - values is relative to its parent snapshot, not absolute
    - 第二个快照只存了变化的 balance，其余字段在 base 指向的快照里，没有去取。
    - 忽略了 snapshot.base，只加载了差量
    - 读取时没把差异叠加到之前的快照上，没变过的字段都成了默认值。
    - 快照只含改动的字段却被直接使用
    - >-
      Snapshots after the first are differences, and `_load` never looks at `base`, so the
      overdraft that didn't change is absent.
    - Diff snapshot is loaded without its base.
    - >-
      I assumed `snapshot.values` was everything we saved. It's only what changed since the last
      one.
    - values has only the changed keys
    - The account comes back with just a balance; owner and overdraft sit in the earlier checkpoint.
    - Unchanged fields are left in the earlier checkpoint and never loaded.
    - 快照之间是链式的，只读最后一个得不到完整状态。
    - 没有合并之前的快照
    - >-
      When `base` is set, the snapshot is only a delta. `_load` builds the Account from it anyway,
      and the overdraft falls back to 0.
    - Delta snapshot is used as full state.
    - We need to follow `base` back and merge.
    - base chain isn't followed
    - >-
      The journal stores just the changed keys on later checkpoints, so anything stable disappears
      on reload.
    - Later checkpoints omit unchanged keys, which vanish on load.
    - 后面的快照只记录差异，_load 没有把它们还原成完整状态。
    - 差异快照未还原
    - >-
      The latest snapshot is a diff against `base`, containing only the balance. Loading it as the
      whole account resets the overdraft to 0.
    - Diff snapshot loaded as the whole account.
    - >-
      `_load` ignores `snapshot.base`.
    - snapshot.base is ignored
    - Unchanged fields aren't in later snapshots, and we don't go back for them.
    - unchanged fields are missing from later snapshots
    - 快照是差量，没有沿着 base 合并。
    - 只读了差量快照
  wrong_causes:
    - en: The replay is off by one, so the event at the snapshot is applied twice or skipped.
      zh: 重放差了一，快照处的事件被应用了两次或被跳过了。
    - en: The flat form forgets to save the overdraft when a checkpoint is written.
      zh: 写检查点时，扁平形式忘了保存透支额度。
    - en: Holds are subtracted twice, or their prefix is not removed.
      zh: 预授权被扣了两次，或者前缀没有去掉。
    - en: Several servers race, or share and mutate one stale dict.
      zh: 多台服务器发生竞争，或者共用并修改了同一个过期的字典。
    - >-
      The oldest or a stale snapshot is fetched instead of the latest, or it is taken before the
      last event.
    - Old events are trimmed, so the opened event is never replayed.
    - >-
      values is a method that is not called, or the numbers come back as strings, or the overdraft
      is stored under the hold prefix.
    - 取到的是最旧的快照，或者旧事件被裁剪了，或者 values 是方法却没有调用，或者类型变成了字符串。
    - snapshot.values is a method and isn't called, so Account gets no overdraft.
    - Account keeps a reference to the snapshot's dict and apply mutates it.
    - journal.snapshot returns the oldest snapshot rather than the latest.
    - The snapshot's seq is inclusive, so the last event is replayed twice.
    - "checkpoint saves a partial state: values() leaves out the overdraft."
    - 快照为空时默认值不对。
    - The snapshot is taken before the last event is applied, so the balance is stale.
    - >-
      Old events are trimmed after a checkpoint so the opened event with the overdraft is never
      replayed.
    - "The base overdraft is stored under the hold: prefix in the snapshot."
    - >-
      Events are read from snapshot.seq inclusive so the last withdrawal is applied a second time
      and the available amount is too low.
    - >-
      Account.__init__ reads the key 'overdraft' but the statements service writes it under another
      name.
    - Payments are declined after a checkpoint.
    - 快照里的 holds 没有清掉，可用余额被多扣了。
    - Account.values() leaves overdraft out when the checkpoint is written, so it is lost on load.
    - >-
      The event at snapshot.seq is replayed on top of the snapshot, so the last posting is counted
      twice.
    - >-
      The journal has trimmed the "opened" event, and the overdraft is only ever taken from that
      event.
    - snapshot.values is a method and isn't called, so Account gets no fields.
    - snapshot(number, None) 返回的是最早的快照而不是最新的，余额是旧的，所以不够扣。
    - >-
      snapshot() returns the oldest checkpoint rather than the newest, so the overdraft is from
      before the account was opened.
    - available subtracts the overdraft instead of adding it.
    - Events after the snapshot are read from the wrong seq, so the deposit is skipped.
    - checkpoint saves a reference to the live dict, which is mutated later.
    - The snapshot is stale because checkpoint runs before the last event is applied.
    - An empty snapshot is falsy, so the account starts from {}.
    - The overdraft is stored as a string and read back as 0.
    - Holds are subtracted twice after loading.
    - at=None is treated as sequence 0, so no snapshot is found.
    - The snapshot belongs to another account, as the journal keys them by seq alone.
    - 保存快照时漏掉了 overdraft 字段。
    - 快照之后的事件被重复回放，余额多扣了一次。
    - read 的起点是开区间，漏掉了一条事件。
    - Account.__init__ reads the key "overdraft_limit", which the snapshot doesn't have.
    - The journal discards events before a snapshot, so replay begins too late.
    - 快照保存的是旧余额，因为 checkpoint 没有先回放事件。
    - Something is lost on load.
    - >-
      The snapshot's seq is inclusive, so the opening event is applied twice and resets the
      overdraft.
    - values() flattens the holds but __init__ doesn't restore them.
    - 透支额度在事件里的键名和快照里不一致。
    - checkpoint overwrites the earlier snapshot, so the overdraft is gone.
    - The replay starts one event too late and misses the deposit.
    - 余额和透支额度在 values() 里被互换了。
    - The withdrawal is declined.

hidden_constraints:
  - id: trimmed_events
    found_by: docs
    readings:
      need_snapshots:
        en: The journal discards events that a snapshot includes, so an account cannot be rebuilt from its events alone.
        zh: 日志会丢弃快照已经包含的事件，所以不能只靠事件来重建账户。
    questions:
      - Can I ignore the snapshots and replay every event from the start?
      - Does the journal keep all events for ever?
      - Are old events ever trimmed or compacted?
      - 可以不用快照，从头重放所有事件吗？
      - 日志会永久保留所有事件吗？
      - 旧事件会被清理掉吗？
    cues: [trim, compact, full replay, retention, 从头重放, 清理, 裁剪]
  - id: dropped_keys
    found_by: docs
    readings:
      removed:
        en: A snapshot that is stored as a difference lists removed keys in `dropped`, and they are taken out of the base's state.
        zh: 以差异形式存储的快照把删除的键列在 `dropped` 里，这些键要从基准状态中去掉。
    questions:
      - How does a snapshot record a key that was removed?
      - What does dropped mean in a snapshot?
      - Can a settled hold come back from an older snapshot?
      - 快照怎么记录被删除的键？
      - 快照里的 dropped 是什么意思？
    cues: [dropped, removed key, tombstone, 删除的键]
  - id: earlier_base
    found_by: docs
    readings:
      named_base:
        en: A snapshot may be a difference from the snapshot that its `base` names, which need not be the one just before it.
        zh: 快照可能只是相对于 `base` 所指快照的差异，而那不一定是紧挨着的上一份。
    questions:
      - Is a delta always relative to the previous snapshot?
      - Which snapshot is the base of a difference?
      - Should I merge all the snapshots in order?
      - 增量总是相对于上一份快照吗？
      - 差异的基准是哪一份快照？
    cues: [previous snapshot, delta, 上一份快照, 增量]

side_topics:
  - topic: not_found
    answer:
      en: An account that was never opened raises KeyError, as it does now.
      zh: 从未开立的账户抛出 KeyError，与现在一致。
  - topic: invalid_input
    answer:
      en: Keep the checks that are there. A refused operation raises ValueError and writes no event.
      zh: 保留现有的校验。被拒绝的操作抛出 ValueError，不写入事件。
  - topic: concurrency
    answer:
      en: Calls on one account never overlap, so no locking is needed.
      zh: 对同一个账户的调用不会同时发生，不需要加锁。
  - topic: boundaries
    answer:
      en: A view at an event includes that event. Spending exactly the available amount is allowed.
      zh: 查看某个事件时的状态包含该事件本身。正好花完可用金额是允许的。
  - topic: dependencies
    answer:
      en: Use only the standard library and the public parts of `strandlog`, which we cannot change.
      zh: 只能用标准库和 `strandlog` 的公开接口，这个模块我们改不了。
  - topic: naming
    answer:
      en: "`Bank` and its public methods must keep their names and signatures. The rest may change."
      zh: "`Bank` 及其公开方法的名字和签名必须保持不变，其余都可以改。"
  - answer:
      en: Operations will put right any account that the bug has damaged. Take every snapshot in the journal to have been saved from a right state.
      zh: 被这个缺陷弄坏的账户由运维来修正。可以认为日志里的每份快照都是从正确的状态保存的。
    questions:
      - Do I need to repair data that is already corrupted?
      - Should I write a migration for the damaged accounts?
      - What about bad checkpoints that the buggy code has already written?
      - I assume cleaning up existing data is out of scope, right?
      - 已经损坏的数据需要修复吗？
      - 要为受影响的账户写迁移脚本吗？
      - 有缺陷的代码已经写入的错误检查点怎么办？
    cues: [corrupt, migrat, damaged, 损坏, 迁移]
  - answer:
      en: Nobody asks for a view at a past point that the journal can no longer rebuild, so `view` may return or raise anything there. Every other view must be right.
      zh: 没有人会查看日志已经无法重建的历史时点，所以这种情况下 `view` 返回什么或抛出什么都可以。其他情况下的结果必须正确。
    questions:
      - What should view(number, at) do when the events needed to rebuild that point have been trimmed?
      - Should a historical view raise an error if its events are gone, or return the nearest snapshot?
      - What if at points into history that is no longer available?
      - I assume view with an old at is best effort after a trim, right?
      - What should view return for a past point that cannot be reconstructed?
      - Must historical views still work once the events before a snapshot are discarded?
      - 重建某个时点所需的事件已被清理时，view(number, at) 应该怎么办？
      - 历史视图所需的事件没有了，是报错还是返回最近的快照？
      - at 指向的历史状态无法重建怎么办？
      - 我假设清理之后查看历史时点只需尽力而为，对吗？
    cues: [historical view, past point, best effort, 历史视图, 历史时点, 无法重建]

visible_tests:
  - |
    import strandlog
    bank = Bank(strandlog.Journal())
    bank.open("A1", "Ines", overdraft=5000)
    bank.deposit("A1", 2000)
    bank.hold("A1", "hotel", 3000)
    bank.settle("A1", "hotel", 2500)
    [bank.view("A1", at=3), bank.view("A1")]
  - |
    import strandlog
    bank = Bank(strandlog.Journal())
    bank.open("A1", "Omar")
    bank.deposit("A1", 900)
    bank.checkpoint("A1")
    bank.withdraw("A1", 400)
    bank.view("A1")
  - |
    import strandlog
    bank = Bank(strandlog.Journal())
    bank.open("A1", "Wei", overdraft=5000)
    for cents in (1000, 200):
        bank.deposit("A1", cents)
        bank.checkpoint("A1")
    bank.withdraw("A1", 3000)
    bank.view("A1")

interaction_protocol:
  max_turns: 16
