subject: {en: storage, zh: 数据的存储}
cues:
  en: [persist, database, sqlite, redis, on disk, to disk, in-memory, storage, restart, between runs, across runs, durab, save to, saved to, backend, data store]
  zh: [持久化, 数据库, 落盘, 磁盘, 存储, 重启, 存到, 存在哪, 保存到, 入库, 落库, sqlite, redis]
questions:
  en:
    - Should the data be persisted?
    - Do you want the list kept in memory or saved to disk?
    - What should happen to the customer records when the program exits?
    - I assume in-memory storage is enough, right?
    - 'Just to confirm: there is no database involved?'
    - File, database or in memory?
    - When a row is added, do I write it out somewhere immediately?
    - Can I just keep the state in a dict on the instance?
    - How should account balances be stored between runs?
    - Does the state need to survive a restart?
    - Do yesterday's bookings have to be there when it is launched again?
    - What storage backend should I use?
    - Should the text history be saved for the next session?
    - Is it okay to store everything in a JSON file?
    - The API server may be redeployed. Is losing the counters acceptable?
    - Could you clarify where the data lives?
    - Are cache entries meant to go in Redis or stay inside the process?
    - If a user is granted a role, is that recorded permanently somewhere?
    - Any durability requirements here?
    - I'm planning to back it with a small SQLite table; does that match what you expect?
    - '**Persistence**: required or not?'
    - Would you like it to reload its previous contents at startup?
  zh:
    - 数据需要持久化吗？
    - 列表放内存里还是写到磁盘？
    - 程序退出以后订单数据怎么办？
    - 我理解只存在内存里就够了，对吗？
    - 确认一下，不涉及数据库？
    - 要落盘吗？
    - 新增一行的时候，要马上入库吗？
    - 能不能就用实例上的一个 dict 来存？
    - 账户余额在两次运行之间保存到哪里？
    - 重启之后状态必须还在吗？
    - 下次打开还要能看到昨天的预约吗？
    - 用什么存储后端？
    - 文本的历史记录要留到下次启动吗？
    - 全部存到一个 JSON 文件里可以吗？
    - 接口服务重新部署后计数丢了，能接受吗？
    - 请问数据存在哪儿？
    - 缓存放 Redis 还是放进程里？
    - 给用户分配的角色要永久记下来吗？
    - 对于存储方式，你有什么要求？
    - 我打算用一张 SQLite 表来保存，这样可以吗？
    - '**持久化**：要还是不要？'
    - 启动时需要恢复上次的内容吗？
statements:
  en:
    - The data is kept in memory only.
    - State is saved to a JSON file.
    - Entries must survive a restart.
    - No database is used.
    - Nothing is written to disk.
    - Records are stored in SQLite.
  zh:
    - 数据只存放在内存里。
    - 状态保存到 JSON 文件。
    - 重启后数据不能丢。
    - 不使用数据库。
    - 不需要持久化，也不落盘。
    - 记录存储在 SQLite 中。
