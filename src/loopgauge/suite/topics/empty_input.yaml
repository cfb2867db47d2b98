subject: {en: empty input, zh: 空输入}
cues:
  en: [empty input, empty list, empty string, empty file, empty dict, is empty, are empty, be empty, non-empty, no items, no elements, no rows, no records, nothing to, zero-length, length zero]
  zh: [空列表, 空输入, 空字符串, 空串, 空文件, 空数组, 空字典, 为空, 是空的, 非空, 判空, 一条都没有, 一个都没有]
questions:
  en:
    - Should an empty list give back an empty list?
    - If both lists are empty, do you want an error or an empty result?
    - What should happen if there are no customer records at all?
    - I assume an empty string just returns an empty string, right?
    - 'Just to confirm: the input always has at least one element?'
    - Behavior on empty input?
    - When there are no rows to average, do I return 0 or None?
    - Can the input be empty?
    - How should I handle a cart with nothing in it?
    - Does the function need to cope with a zero-length sequence?
    - Do I return anything special when the list of dates has no items?
    - What is the result when there is nothing to process?
    - Should text with no characters at all produce a count of 0?
    - Is it okay to raise ValueError for an empty file?
    - The API might send a batch that contains nothing. What do I return then?
    - Could you clarify what is expected for []?
    - Are we ever going to pop from the queue while it is empty?
    - If not a single user is passed in, what comes back?
    - Any preference for what an empty dict should produce?
    - I'm planning to return early with None when the collection has no elements; does that match what you expect?
    - '**Empty input**: raise, return None, or return an empty result?'
    - Would you like "" to be accepted as the whole input?
  zh:
    - 传空列表时返回空列表吗？
    - 两个列表都为空，报错还是返回空结果？
    - 订单一条都没有怎么办？
    - 我理解空字符串就原样返回，对吗？
    - 确认一下，输入至少有一个元素？
    - 空输入返回啥？
    - 没有任何数据可以求平均的时候，返回 0 还是 None？
    - 输入会不会是空的？
    - 购物车里什么都没有，总价是多少？
    - 长度为 0 的序列也必须支持吗？
    - 一个日期都没传，应该得到什么？
    - 压根没有东西可处理时，结果是什么？
    - 文本一个字都没有，计数就是 0 吗？
    - 遇到空文件抛 ValueError 可以吗？
    - 接口发来的这一批里啥也没有，该返回什么？
    - 请问传 [] 进来期望得到什么？
    - 队列为空的时候调用 pop 会怎样？
    - 用户名单里一个人都没有，该怎么办？
    - 对于空字典，你希望返回什么？
    - 我打算开头先判空，没有元素就直接返回，这样可以吗？
    - '**空输入**：抛异常还是返回空值？'
    - 能保证传进来的数组非空吗？
statements:
  en:
    - An empty list gives an empty list.
    - Empty input raises ValueError.
    - With no records at all, the result is None.
    - An empty string is returned unchanged.
    - The total is 0 when there is nothing to add up.
    - The input always has at least one element.
  zh:
    - 输入空列表时返回空列表。
    - 输入为空时抛出 ValueError。
    - 记录一条都没有时返回 None。
    - 空字符串原样返回。
    - 没有任何数据时总和为 0。
    - 输入至少包含一个元素。
