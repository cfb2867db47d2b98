subject: {en: maximum lengths and counts, zh: 长度和数量的上限}
cues:
  en: [maximum length, max length, maximum number, max number, length limit, upper limit, a limit, the limit, capacity, capped, a cap, truncat, exceed, too long, too many, at most, is full, overflow]
  zh: [上限, 最大长度, 最多, 容量, 截断, 超长, 超出, 超限, 封顶, 满了, 长度限制, 数量限制, 太长]
questions:
  en:
    - Is there a maximum length for the result?
    - If the list goes over the limit, do you want it truncated or rejected?
    - What should happen if a customer adds too many items?
    - I assume there is no cap on the number of entries, right?
    - 'Just to confirm: anything beyond the maximum is cut off?'
    - Max count, if any?
    - When more rows qualify than are allowed, do I drop the extras?
    - Can the queue grow without bound?
    - How high can the discount go before it is capped?
    - Does the output need to fit within a certain number of characters?
    - Do bookings stop being accepted once the day is fully taken?
    - What is the capacity?
    - Should text that is too long be shortened with an ellipsis?
    - Is it okay to chop file names at 255 characters?
    - The API caller may ask for more results than a page holds. Do I clamp that?
    - Could you clarify how many retries are allowed at most?
    - Are new entries refused when the cache is full, or is something evicted?
    - If a user exceeds their quota, what happens?
    - Any upper limit I should enforce?
    - I'm planning to stop after the first 100 matches and discard the rest; does that match what you expect?
    - '**Limits**: what happens on overflow?'
    - Would you like the ellipsis to count toward the length limit?
  zh:
    - 结果有最大长度吗？
    - 列表超出上限的话，截断还是拒绝？
    - 一个订单里加的商品太多怎么办？
    - 我理解条目数量不设上限，对吗？
    - 确认一下，超过的部分直接砍掉？
    - 最多几个？
    - 符合条件的行比允许的多的时候，多的丢掉吗？
    - 队列能不能无限增长？
    - 优惠金额有封顶吗？
    - 输出必须控制在多少个字符以内？
    - 当天名额满了，还接受预约吗？
    - 容量是多少？
    - 文本太长要截短加省略号吗？
    - 文件名只留前 255 个字符可以吗？
    - 接口一次要的条数一页装不下，要压到允许的范围吗？
    - 请问最多允许重试几次？
    - 缓存满了是拒绝写入还是淘汰旧的？
    - 用户的配额用完了会怎样？
    - 对于超长的内容，你希望怎么处理？
    - 我打算取够 100 条就停，剩下的不要，这样可以吗？
    - '**数量限制**：超限了怎么办？'
    - 省略号需要算在长度限制里吗？
statements:
  en:
    - The result is at most 50 characters long.
    - There is no limit on the number of entries.
    - Text that is too long is truncated.
    - A request that exceeds the capacity is rejected.
    - When the cache is full, the oldest entry is dropped.
    - The discount is capped at 100.
  zh:
    - 结果最多 50 个字符。
    - 条目数量没有上限。
    - 超长的文本会被截断。
    - 超出容量的请求会被拒绝。
    - 缓存满了就淘汰最旧的条目。
    - 优惠金额 100 封顶。
