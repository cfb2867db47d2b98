subject: {en: concurrency, zh: 并发}
cues:
  en: [thread, concurren, async, await, parallel, locking, a lock, locks, mutex, race condition, multiprocess, multi-thread, multithread, simultaneous, synchronous, coroutine, atomic]
  zh: [线程, 并发, 并行, 异步, 协程, 加锁, 互斥, 竞态, 多进程, 原子, 同时调用, 同时访问, async]
questions:
  en:
    - Should it be thread-safe?
    - If two workers append to the list at once, do you want that guarded?
    - What should happen if two requests update a customer record simultaneously?
    - I assume this is single-threaded, right?
    - 'Just to confirm: no locking is needed?'
    - Blocking or non-blocking call?
    - When processing the rows, do I run them in parallel or one after another?
    - Can it be called from multiple threads?
    - How should I handle two withdrawals racing on one account?
    - Does the update need to be atomic?
    - Do I have to stop two callers from grabbing a time slot at the very same moment?
    - What concurrency model are you using?
    - Should the text processing be spread over a pool of workers?
    - Is it okay to assume no other process is writing the file while I am?
    - The API runs on an event loop. May this call block?
    - Could you clarify whether it has to work with asyncio?
    - Are cache instances shared between threads?
    - If a user's permissions change while another caller is in the middle of reading them, does that matter?
    - Any race conditions I should guard against?
    - I'm planning to wrap every method in a mutex; does that match what you expect?
    - '**Concurrency**: one caller at a time or many?'
    - Would you like a coroutine that can be awaited?
  zh:
    - 需要线程安全吗？
    - 两个 worker 一起往列表里写，要不要保护？
    - 两个请求同时修改一条订单怎么办？
    - 我理解是单线程使用，对吗？
    - 确认一下，不用加锁？
    - 同步还是异步？
    - 处理这些行的时候，并行还是串行？
    - 会不会有好几处在同一时间调它？
    - 两笔扣款同时打到一个账户上，该怎么处理？
    - 更新必须是原子操作吗？
    - 两个人同一瞬间抢一个时段，要防吗？
    - 用的是什么并发模型？
    - 文本处理要开多进程吗？
    - 假定我写文件时没有别的进程在写，可以吗？
    - 接口跑在事件循环里，这个调用能阻塞吗？
    - 请问要兼容 asyncio 吗？
    - 缓存实例会被多方同时访问吗？
    - 一边在读用户权限、另一边在改，要紧吗？
    - 对于竞态条件，你希望怎么处理？
    - 我打算给每个方法都加上互斥锁，这样可以吗？
    - '**并发**：同一时间只有一个调用方吗？'
    - 需要写成可以 await 的协程吗？
statements:
  en:
    - The class must be thread-safe.
    - It is only used from one thread.
    - The function is synchronous.
    - Concurrent updates must not be lost.
    - No locking is needed.
    - The method is an async coroutine.
  zh:
    - 这个类必须线程安全。
    - 只在单线程中使用。
    - 函数是同步的，不用异步。
    - 并发更新不能丢失。
    - 不需要加锁。
    - 该方法是 async 协程。
