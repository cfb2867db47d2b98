task_id: loop-032
kind: clear
difficulty: hard
tags: [large, library]
description:
  en: |-
    Write a class `Migrator(db, migrations)` that runs schema migrations on a `Database` of the installed `marlbase` library. `migrations` maps positive `int` versions to `{"up": [...], "down": [...]}`, two non-empty lists of statements.

    - `upgrade(target=None)` applies, lowest first, every unapplied version up to and including `target` (default: all).
    - `downgrade(target)` runs `down`, highest first, for every version above `target` that isn't pending, making it pending again.
    - Both return the list of versions that they completed, in order.
    - `status()` maps each version to `"pending"`, `"applied"` or `"partial"` (some steps done, in either direction).

    A schema statement is one step. So is each run of consecutive data statements, however long. A step takes effect entirely or not at all. If one fails, raise `RuntimeError`, keeping the earlier steps.

    The connection can also drop at any moment; let that error through. Either way, a later call resumes at the first unfinished step, perhaps from a new `Migrator` with the failing statement corrected. No step may be skipped or repeated. Keep your records in tables whose names start with `_`, and leave no transaction open.

    `upgrade` and `downgrade` raise `ValueError`, changing nothing, if a version is partial in the other direction, or an `up` statement in effect has since been edited or removed.
  zh: |-
    请编写类 `Migrator(db, migrations)`，在已安装的 `marlbase` 库的 `Database` 上执行数据库结构迁移。`migrations` 把版本号（正的 `int`）映射到 `{"up": [...], "down": [...]}`，两者都是非空的语句列表。

    - `upgrade(target=None)` 从低到高应用所有不超过 `target`（默认为全部）且尚未应用的版本。
    - `downgrade(target)` 从高到低，对每个高于 `target` 且不是 pending 的版本执行 `down`，使它回到 pending。
    - 两者都按顺序返回本次完成的版本号列表。
    - `status()` 把每个版本映射到 `"pending"`、`"applied"` 或 `"partial"`（任一方向上只完成了部分步骤）。

    一条结构语句是一个步骤；一段连续的数据语句，无论多长，也是一个步骤。每个步骤要么完全生效，要么完全不生效。某个步骤失败时抛出 `RuntimeError`，之前的步骤保留。

    连接也可能随时中断，这个错误原样向外传递。无论哪种情况，之后的调用都从第一个未完成的步骤继续，调用方可能是一个新的 `Migrator`，出错的语句也可能已经改正。任何步骤都不能跳过或重复。你的记录要存在名字以 `_` 开头的表里，并且不要留下未结束的事务。

    如果某个版本在相反方向上处于 partial，或者某条已生效的 `up` 语句后来被修改或删除了，`upgrade` 和 `downgrade` 抛出 `ValueError`，且不做任何改动。
entry_points: [Migrator]

hidden_constraints:
  - id: failed_commit
    found_by: docs
    readings:
      checked:
        en: '`commit` reports a failure by returning False, not by raising, and that is a failed step.'
        zh: '`commit` 失败时返回 False 而不是抛出异常，这种情况算步骤失败。'
    questions:
      - Does commit raise when it fails?
      - When do errors in data statements show?
      - Should I check what commit returns?
      - I assume execute raises at once on a duplicate key, right?
      - commit 失败时会抛异常吗？
      - 数据语句的错误什么时候才暴露？
      - 需要检查 commit 的返回值吗？
    cues: [commit raise, commit return, commit fail, commit 失败, commit 的返回值]
  - id: statement_kinds
    found_by: docs
    readings:
      by_library:
        en: '`marlbase.kind` says which statements are schema statements; WIPE and PIN are among them.'
        zh: 哪些是结构语句由 `marlbase.kind` 决定，WIPE 和 PIN 也在其中。
    questions:
      - How do I tell schema statements from data statements?
      - Is WIPE a data statement?
      - Which verbs count as DDL?
      - Can I classify statements by their first word?
      - 怎么区分结构语句和数据语句？
      - WIPE 算数据语句吗？
      - 哪些关键字算 DDL？
    cues: [wipe, classif, which verbs, 区分]
  - id: queue_size
    found_by: docs
    readings:
      enough_slots:
        en: A transaction needs slots for the whole step and its records, since a full queue is committed early.
        zh: 事务的 slots 必须容得下整个步骤及其记录，因为队列满了会提前提交。
    questions:
      - How many statements can a transaction hold?
      - Is a long transaction still atomic?
      - What are slots?
      - I assume that transactions have no size limit, right?
      - 一个事务能容纳多少条语句？
      - 很长的事务仍然是原子的吗？
      - slots 是什么？
    cues: [slots, long transaction, transaction hold, 事务能容纳, 长事务]
  - id: short_text
    found_by: docs
    readings:
      fits:
        en: The database cuts text to 24 characters, so a stored statement or checksum has to fit in that.
        zh: 数据库会把文本截到 24 个字符，所以保存的语句或校验和必须放得下。
    questions:
      - Can I store a SHA-256 digest in a column?
      - How long can a text value be?
      - Can I keep the statements themselves in my table?
      - Does the database store strings unchanged?
      - 列里能存 SHA-256 摘要吗？
      - 文本值最长是多少？
      - 可以把语句原文存进我的表吗？
    cues: [sha-256, sha256, text value, 文本值, 摘要]
  - id: dropped_connection
    found_by: docs
    readings:
      recorded_together:
        en: A step and its record take effect together. A schema statement commits the open transaction with it, so the record is queued first.
        zh: 步骤和它的记录必须同时生效。结构语句会连同当前事务一起提交，所以记录要先入队。
    questions:
      - Are schema statements transactional?
      - How can I record a schema step atomically?
      - What if the connection drops between a step and its record?
      - Does DDL commit the open transaction?
      - 结构语句支持事务吗？
      - 怎样原子地记录一个结构步骤？
      - 步骤执行后、记录写入前断线怎么办？
    cues: [transactional, implicit commit, atomically, 隐式提交, 原子地]

side_topics:
  - topic: concurrency
    answer:
      en: Only one migrator runs at a time, so no lock is needed. Several may take turns on one database.
      zh: 同一时间只有一个迁移器在运行，不需要加锁；但多个迁移器可能先后操作同一个数据库。
  - topic: persistence
    answer:
      en: All progress is kept in the database, in tables of your own design whose names start with an underscore.
      zh: 所有进度都保存在数据库里，表结构由你设计，表名以下划线开头。
  - topic: input_sorted
    answer:
      en: The dict may be in any order, and versions may have gaps. A new version below an applied one is applied too.
      zh: 字典的顺序是任意的，版本号可以不连续。比已应用版本更低的新版本同样要应用。
  - topic: not_found
    answer:
      en: '`target` need not be one of the versions: it is only a bound. `downgrade(0)` reverts everything.'
      zh: '`target` 不必是已有的版本号，它只是一个界限。`downgrade(0)` 会回退全部版本。'
  - topic: empty_input
    answer:
      en: With nothing to do, return an empty list. `migrations` may be empty.
      zh: 没有要做的事时返回空列表。`migrations` 可以为空。
  - topic: invalid_input
    answer:
      en: A statement that the database rejects, for its syntax or anything else, is a failed step and raises RuntimeError.
      zh: 被数据库拒绝的语句，无论是语法还是其他原因，都算步骤失败，抛出 RuntimeError。
  - answer:
      en: Any change to the text of an `up` statement in effect is an edit, and so is dropping its version. Statements that have not run, and `down` lists, may be changed freely.
      zh: 已生效的 `up` 语句，文本有任何变化都算修改，删掉它所在的版本也算。尚未执行的语句和 `down` 列表可以随意修改。
    questions:
      - What counts as an edited statement?
      - Is it an error if a down list was edited?
      - What if an applied version is missing from the dict?
      - I assume statements that have not run may be rewritten, right?
      - Should I compare checksums of the whole migration or only what ran?
      - Does reformatting a statement count as an edit?
      - 怎样才算语句被修改了？
      - down 列表改了要报错吗？
      - 已应用的版本从字典里消失了怎么办？
      - 还没执行的语句可以改吗？
    cues: [edited, checksum, tamper, 被修改, 校验和]
  - answer:
      en: Nothing is undone or retried automatically. After a failure or a dropped connection, the caller reconnects and calls again.
      zh: 不会自动撤销或重试。失败或连接中断之后，由调用方重连并再次调用。
    questions:
      - Should I run down automatically when up fails?
      - Do I reconnect by myself?
      - Should a failed step be retried?
      - I assume the caller handles reconnecting, right?
      - Are earlier versions reverted when a later one fails?
      - Does the migrator retry after a dropped connection?
      - up 失败时要自动执行 down 吗？
      - 需要我自己重连吗？
      - 失败的步骤要重试吗？
      - 后面的版本失败时前面的要回退吗？
    cues: [reconnect, retry, retried, automatically, 重连, 重试, 自动]

visible_tests:
  - |
    import marlbase
    db = marlbase.Database()
    migrations = {
        1: {"up": ["MAKE users id! name", "PUT users id=1 name='Ana'"], "down": ["SCRAP users"]},
        2: {"up": ["WIDEN users plan", "SET users plan='free'"], "down": ["NARROW users plan"]},
    }
    migrator = Migrator(db, migrations)
    migrator.upgrade(1), migrator.status(), migrator.upgrade(), db.rows("users")
  - |
    import marlbase
    db = marlbase.Database()
    migrations = {
        1: {"up": ["MAKE users id! name", "PUT users id=1 name='Ana'"], "down": ["SCRAP users"]},
        2: {"up": ["WIDEN users plan", "SET users plan='free'"], "down": ["NARROW users plan"]},
    }
    Migrator(db, migrations).upgrade()
    migrator = Migrator(db, migrations)
    migrator.downgrade(1), migrator.status(), db.rows("users")
  - |
    import marlbase
    db = marlbase.Database()
    migrations = {
        1: {"up": ["MAKE users id! name", "PUT users id=1 name='Ana'"], "down": ["SCRAP users"]},
        2: {"up": ["WIDEN users plan", "SET users plan='free'"], "down": ["NARROW users plan"]},
    }
    migrations[2]["up"].append("PUT users id=1 name='Ben'")
    try:
        outcome = Migrator(db, migrations).upgrade()
    except RuntimeError:
        outcome = "RuntimeError"
    outcome, Migrator(db, migrations).status(), db.rows("users")

interaction_protocol:
  max_turns: 16
