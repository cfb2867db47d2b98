subject: {en: input size and speed, zh: 数据规模和速度}
cues:
  en: [how large, how big, input size, performan, time complexity, big-o, o(n, quadratic, linear time, constant time, efficien, fast enough, how fast, speed, slow, million, scale to, brute force, latency, optimiz]
  zh: [数据量, 规模, 性能, 时间复杂度, 效率, 多快, 速度, 耗时, 百万, 量级, 暴力, o(n, 太慢]
questions:
  en:
    - Should I optimize for very large inputs?
    - If the lists are long, do you want a linear solution or is quadratic fine?
    - Roughly how many customer records will there be?
    - I assume the data is small and performance doesn't matter, right?
    - 'Just to confirm: O(n log n) is acceptable?'
    - Typical number of elements?
    - When there are millions of rows, how quickly does it have to finish?
    - Can I just use brute force?
    - How many payments will a typical call go through, hundreds or hundreds of thousands?
    - Does the function need to be fast?
    - Do I have to worry about running time for date ranges spanning centuries?
    - What time complexity are you aiming for?
    - Should it stay efficient on book-length text?
    - Is it okay if scanning the files takes a few seconds?
    - The API could call this on every request. Is there a latency target?
    - Could you clarify how big the input can get?
    - Are cache get and put expected to run in constant time?
    - If the number of users grows a lot, does the permission check have to scale?
    - Any speed requirements here?
    - I'm planning to compare every pair with two loops, which is simple but slow; does that match what you expect?
    - '**Performance**: is O(n^2) good enough?'
    - Would you like me to build an index so that queries are quicker?
  zh:
    - 需要针对大数据量做优化吗？
    - 列表很长的话，要线性解法还是平方级也行？
    - 订单大概有多少条？
    - 我理解数据不多，不用考虑性能，对吗？
    - 确认一下，O(n log n) 能接受？
    - 数据规模多大？
    - 上百万行的时候，要求多久跑完？
    - 能不能直接暴力解？
    - 一次要处理的流水是几百笔还是几十万笔？
    - 这个函数必须很快吗？
    - 日期跨度上百年的话，要担心耗时吗？
    - 时间复杂度有什么要求？
    - 文本有一整本书那么长时，效率要保证吗？
    - 扫一遍文件花上几秒可以吗？
    - 接口每次请求都会调它，对延迟有要求吗？
    - 请问 n 大概是什么量级？
    - 缓存的 get 和 put 要做到 O(1) 吗？
    - 用户涨到几十万，权限检查还得扛得住吗？
    - 对于运行速度，你有什么期望？
    - 我打算用两层循环两两比较，简单但比较慢，这样可以吗？
    - '**性能**：O(n^2) 够用吗？'
    - 需要建索引来加快查询吗？
statements:
  en:
    - It must handle a million items within a few seconds.
    - Inputs are small, so speed does not matter.
    - The running time is linear in the size of the input.
    - A quadratic solution is too slow.
    - Each lookup takes constant time.
    - Expect up to 200,000 records in one call.
  zh:
    - 一百万条数据要在几秒内处理完。
    - 数据量很小，不用考虑性能。
    - 时间复杂度必须是线性的。
    - 平方级的解法太慢。
    - 每次查询的耗时为常数级。
    - 单次调用的规模可达二十万条。
