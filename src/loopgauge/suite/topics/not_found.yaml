subject: {en: things that are not found, zh: 找不到目标的情况}
cues:
  en: [not found, isn't found, doesn't exist, does not exist, nonexistent, non-existent, no match, nothing matches, no such, unknown id, unknown key, unknown user, keyerror, cache miss, isn't there, can't be found, unregistered]
  zh: [不存在, 找不到, 没找到, 查不到, 未找到, 未命中, 没命中, 没有匹配, 匹配不到, 搜不到, keyerror, not found]
questions:
  en:
    - Should looking up an unknown key raise KeyError?
    - If the target isn't in the list, do you want -1 or None?
    - What should happen if the customer ID doesn't exist?
    - I assume deleting something that isn't there is a no-op, right?
    - 'Just to confirm: no match returns None?'
    - Behavior when key not found?
    - When updating a row that was never created, do I insert it or fail?
    - Can the caller ask for an item we don't have?
    - How should I handle a refund for an account that isn't in the ledger?
    - Does remove need to complain about a nonexistent entry?
    - Do I return False when cancelling a booking that nobody made?
    - What is returned when the search finds nothing?
    - Should the text come back unchanged if the word I'm looking for never occurs?
    - Is it okay to raise when there is no such file?
    - The API may be asked for a route that was never registered. What should it answer?
    - Could you clarify what happens when nothing matches the query?
    - Are cache misses supposed to return None or throw?
    - If a user we have never heard of is checked for a permission, what is the outcome?
    - Any preference for when the name can't be found in the table?
    - I'm planning to ignore requested IDs that have no corresponding record; does that match what you expect?
    - '**Failed lookups**: exception, None, or a sentinel?'
    - Would you like an error when the product code is not in the catalogue?
  zh:
    - 查一个不存在的 key 要抛 KeyError 吗？
    - 目标不在列表里，返回 -1 还是 None？
    - 订单号查不到怎么办？
    - 我理解删除本来就没有的东西时什么都不做，对吗？
    - 确认一下，没有匹配就返回 None？
    - 找不到返回啥？
    - 要更新的记录还没建过的时候，新建还是报错？
    - 调用方会不会查一个我们没有的条目？
    - 退款的账户不在账本里，该怎么处理？
    - remove 的元素不存在，必须报错吗？
    - 取消一个没人订过的预约，返回 False 吗？
    - 搜不到任何结果时返回什么？
    - 文本里压根没有要找的词，就原样返回吗？
    - 文件不存在直接抛异常可以吗？
    - 接口请求了一个没注册过的路由，应该回什么？
    - 请问一条规则都匹配不到时是什么结果？
    - 缓存未命中返回什么？
    - 给系统里没有的用户查权限，会怎么样？
    - 对于表里没找到的名字，你希望怎么处理？
    - 我打算把对不上任何记录的 id 直接忽略，这样可以吗？
    - '**查找失败**：抛异常还是返回 None？'
    - 商品编码不在目录里，需要报 not found 吗？
statements:
  en:
    - Looking up an unknown key raises KeyError.
    - When nothing matches, the result is None.
    - Deleting an ID that does not exist does nothing.
    - The index is -1 when the target is not found.
    - Updating a record that is not there creates it.
    - Removing an unknown name returns False.
  zh:
    - 查询不存在的 key 时抛出 KeyError。
    - 没有匹配项时返回 None。
    - 删除不存在的 id 不产生任何效果。
    - 找不到目标时返回 -1。
    - 要更新的记录不存在时会新建一条。
    - 移除未登记的名称时返回 False。
