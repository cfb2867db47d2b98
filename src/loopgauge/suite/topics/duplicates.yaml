subject: {en: duplicates, zh: 重复项}
cues:
  en: [duplicat, dedup, de-dup, dupe, repeated value, repeated item, repeats, unique, distinct, more than once, appears twice, listed twice, only once, identical rows, multiple times, first occurrence]
  zh: [重复, 去重, 唯一, 出现多次, 出现两次, 多次出现, 只保留一, 只留一, 只算一次, 一模一样, 判重, 重名]
questions:
  en:
    - Should duplicates be removed?
    - If a value appears in both lists, do you want it once or twice in the result?
    - What should happen if the same customer record shows up more than once?
    - I assume repeated entries are all kept, right?
    - 'Just to confirm: each email address should be listed only once?'
    - Dedupe or keep everything?
    - When several rows share an ID, do I keep the first occurrence or the last one?
    - Can the input contain the same item multiple times?
    - How should I handle a payment that was submitted twice with the same reference?
    - Does the output need to contain only unique values?
    - Do two identical dates in the holiday list count as one?
    - 'What makes two records duplicates: the same key, or every field being the same?'
    - Should a word that recurs in the text be reported again each time?
    - Is it okay if the same file path ends up in the output twice?
    - The API may deliver an event we have already seen. Should the extra copy be dropped?
    - Could you clarify whether repeats should be collapsed into a single entry?
    - Are the keys passed to the cache guaranteed to be distinct?
    - If a user is granted the same role again, should it be added a second time?
    - Any preference on which copy survives deduplication?
    - I'm planning to collapse only consecutive repeats and leave the other duplicated values alone; does that match what you expect?
    - '**Duplicate handling**: keep all, keep one, or merge them?'
    - Would you like redundant copies of a line filtered out?
  zh:
    - 结果需要去重吗？
    - 两个列表里都有的元素，合并后留一个还是两个？
    - 同一个订单号出现多次怎么办？
    - 我理解重复的记录全部保留，对吗？
    - 确认一下，每个手机号只能出现一次？
    - 重复项留不留？
    - 去重的时候保留第一条还是最后一条？
    - 输入里会不会有一模一样的数据？
    - 同一笔付款提交了两遍，要算两次吗？
    - 输出的元素必须唯一吗？
    - 同一天打了好几次卡，是不是只算一次？
    - 判重是只看 id，还是所有字段都相同才算？
    - 文本里反复出现的词，每次都要列出来吗？
    - 同一个文件路径传了两遍，可以都留着吗？
    - 接口可能把已经收到过的消息再推一遍，多出来的那份要丢掉吗？
    - 请问 duplicate 的行要不要合并成一条？
    - 传给缓存的这批 key 能保证互不相同吗？
    - 用户已经有这个角色了，再加一次会变成两份吗？
    - 对于重名的条目，你希望怎么处理？
    - 我打算只去掉相邻的重复值，不相邻的不管，这样可以吗？
    - '**重复数据**：全留、留一份，还是合并？'
    - 需要先做一遍 dedup 吗？
statements:
  en:
    - No value appears twice.
    - Repeated rows are all kept.
    - When records share an ID, only the first occurrence is kept.
    - Of several entries for the same address, the last one is kept.
    - An item listed more than once counts only once.
    - Only consecutive duplicates are collapsed.
  zh:
    - 结果中不含重复值。
    - 重复的行全部保留。
    - id 相同的记录只保留第一条。
    - 同一地址出现多次时，留下最后一条。
    - 同一项列了几遍都只算一次。
    - 只对相邻的相同元素去重。
