subject: {en: whether the input is already sorted, zh: 输入是否已排序}
cues:
  en: [already sorted, pre-sorted, presorted, unsorted, already ordered, already in order, out of order, out-of-order, arrive in order, arrive sorted, come sorted, input sorted, inputs sorted, sorted input, guaranteed to be sorted, unordered, shuffled, monotonic]
  zh: [已排序, 已经排, 排好序, 有序的, 是否有序, 无序, 乱序, 排过序, 事先排, 预先排, 单调递增, 按顺序到达]
questions:
  en:
    - Is the input already sorted?
    - Are both lists sorted when I get them, or could they be in any order?
    - What should happen if the customer records arrive out of order?
    - I assume the data comes pre-sorted, right?
    - 'Just to confirm: the input is not guaranteed to be sorted?'
    - Sorted input or not?
    - When the rows come in, are they already arranged by ID?
    - Can the input be unsorted?
    - 'How are the payments supplied: oldest to newest, or shuffled?'
    - Does the function need to sort the intervals itself first?
    - Do the timestamps only ever increase from one call to the next?
    - What can I assume about the ordering of the incoming values?
    - Should I rely on the word list I'm given being alphabetical already?
    - Is it okay to assume the lines in the log file are chronological?
    - The API pushes events as they come. Could an earlier one turn up after a later one?
    - Could you clarify whether the caller sorts the data beforehand?
    - Are the keys fed to the cache monotonic?
    - If I get a list of users, are those from the same team already next to each other?
    - Any guarantee that the tiers are given from low to high?
    - I'm planning to use binary search, which only works if the array is already in order; is that safe?
    - '**Input ordering**: presorted or arbitrary?'
    - Would the readings ever be handed to me jumbled?
  zh:
    - 输入是已经排好序的吗？
    - 两个列表本身是有序的还是无序的？
    - 订单乱序到达怎么办？
    - 我理解数据事先排过序了，对吗？
    - 确认一下，输入不保证有序？
    - 输入有序吗？
    - 拿到这些行的时候，已经按 id 排好了吗？
    - 传进来的数据会不会是打乱的？
    - 给我的流水本来就是从早到晚的吗？
    - 区间必须由我自己先排一遍吗？
    - 每次调用传入的时间戳是单调递增的吗？
    - 对输入的先后顺序可以做什么假设？
    - 给的词表本来就是按字母排的吗？
    - 假定日志文件里的行是按时间写入的，可以吗？
    - 接口推来的事件，会不会早发生的反而晚到？
    - 请问调用方会预先排序吗？
    - 写入缓存的数据是按顺序到达的吗？
    - 传入的用户里，同一个组的已经挨在一起了吗？
    - 各个档位能保证是从低到高给的吗？
    - 我打算直接二分查找，前提是数组已排序，这个前提成立吗？
    - '**输入是否有序**：sorted 还是任意的？'
    - 需要考虑输入没排序的情况吗？
statements:
  en:
    - The input is already sorted.
    - The input may arrive in any order.
    - Both lists are given in ascending order.
    - Events can arrive out of order.
    - Timestamps never decrease from one call to the next.
    - The intervals are not sorted beforehand.
  zh:
    - 输入已经排好序。
    - 输入可能是乱序的。
    - 传入的两个列表本身都是升序的。
    - 事件不一定按顺序到达。
    - 传入的时间戳单调递增。
    - 区间事先没有排过序。
