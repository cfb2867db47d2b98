subject: {en: negative and zero values, zh: 负数和零}
cues:
  en: [negativ, below zero, less than zero, non-negative, positive, minus, is zero, be zero, zero value, zero amount, zero quantity, zeros, absolute value, signed, overdra]
  zh: [负数, 负值, 为负, 负的, 正数, 非负, 负号, 小于零, 小于 0, 为零, 绝对值, 正负, 透支]
questions:
  en:
    - Should negative numbers be supported?
    - If the list has values like -3, do you want them included or ignored?
    - What should happen if a customer's quantity is zero?
    - I assume all the values are positive, right?
    - 'Just to confirm: negatives are allowed?'
    - Zero or negative n?
    - When a row's total drops below zero, do I clamp it or leave it?
    - Can the input contain negative values?
    - How should I handle an amount of -50, as a refund?
    - Does the number need to be greater than 0?
    - Do I go backwards in time when the day count is -2?
    - What does a weight of 0 mean here?
    - Should the minus sign be kept when the number is written as text?
    - Is it okay for a negative file offset to count from the end?
    - The API might be given a page number of 0 or -1. What then?
    - Could you clarify whether the balance may go into the red?
    - Are zero and negative TTLs meaningful for the cache?
    - If a user has fewer points than are deducted, can they end up under 0?
    - Any need to take the absolute value of the difference?
    - I'm planning to accept only non-negative amounts, so 0 is fine but -1 is not; does that match what you expect?
    - '**Negative values**: allow, reject, or treat as zero?'
    - Would you like zeros to be counted along with the positive readings?
  zh:
    - 需要支持负数吗？
    - 列表里有 -3 这种值，算进去还是忽略？
    - 订单数量为零怎么办？
    - 我理解所有的值都是正数，对吗？
    - 确认一下，允许负值？
    - n 是 0 或负的呢？
    - 某行合计小于零的时候，归零还是照实写？
    - 输入里会不会有比 0 还小的数？
    - 金额是 -50，当成退款吗？
    - 这个数必须比 0 大吗？
    - 天数传 -2 是不是往前推？
    - 权重是 0 代表什么？
    - 数字转成文本时负号放哪儿？
    - 文件偏移量为负时从末尾倒着数，可以吗？
    - 接口的页码传了 0 或 -1 会怎样？
    - 请问余额允许透支吗？
    - 缓存的 TTL 设成 0 或者负数是什么意思？
    - 用户积分不够扣，能扣到 0 以下吗？
    - 对于差值，你希望带正负还是取绝对值？
    - 我打算只接受非负的金额，这样可以吗？
    - '**负值**：允许、拒绝，还是按 0 算？'
    - 值为 0 的读数需要跟正数一起统计吗？
statements:
  en:
    - Negative amounts are allowed and reduce the total.
    - A negative quantity is rejected.
    - The result never goes below zero.
    - All values are positive.
    - A count of zero is accepted.
    - Negative numbers keep their minus sign.
  zh:
    - 允许负数金额，会从总额中扣减。
    - 数量为负时拒绝处理。
    - 结果不会小于零。
    - 所有的值都是正数。
    - 数量可以为零。
    - 负数保留负号。
