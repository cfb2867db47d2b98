subject: {en: missing values, zh: 缺失值}
cues:
  en: [none, 'null', nan, missing value, missing field, missing data, absent field, blank value, blank cell, blank field, empty cell, n/a, lacks, not filled]
  zh: [缺失, 空值, 缺字段, 缺少字段, 没填, 未填, 留空, 'null', nan, 缺考]
questions:
  en:
    - Should None values be skipped?
    - If a list has None in it, do you want that dropped or kept?
    - What should happen if a customer record lacks the email field?
    - I assume null entries are ignored, right?
    - 'Just to confirm: a missing value counts as zero?'
    - 'NaN handling: skip or propagate?'
    - When a row has a blank cell, do I skip the row or fill something in?
    - Can the input contain None?
    - How should I handle a payment whose amount was never filled in?
    - Does the average need to count the readings that are absent?
    - Do tasks without a due date get included?
    - What do I do with records that don't have the key I'm grouping on?
    - Should placeholder text such as "N/A" be treated as no data?
    - Is it okay to leave out files whose owner attribute is unset?
    - The API sometimes omits a field. Is that the same as sending null?
    - Could you clarify whether gaps in the data should be filled from the previous value?
    - Are None values something the cache should store like any other value?
    - If a user's profile has no department on it, where does that user go?
    - Any preference on where the nulls end up?
    - I'm planning to treat an empty string in a field as missing, just like None; does that match what you expect?
    - '**Missing data**: drop, keep, or substitute?'
    - Would you like incomplete rows, with some columns unpopulated, to be left out?
  zh:
    - None 值要跳过吗？
    - 列表里有 None 的话，丢掉还是保留？
    - 某条订单缺少字段怎么办？
    - 我理解 null 直接忽略，对吗？
    - 确认一下，缺失值按 0 算？
    - NaN 怎么处理？
    - 某个单元格没填的时候，跳过整行还是补一个值？
    - 输入里会不会混有空值？
    - 有的付款记录没写金额，要算进去吗？
    - 求平均时，缺考的人必须计入分母吗？
    - 没有截止日期的任务还要不要？
    - 记录里没有用来分组的那个字段，归到哪里？
    - 文本里的 "N/A" 算没有数据吗？
    - 文件的作者属性是 None，直接略过可以吗？
    - 接口有时不带某个字段，这跟传 null 是一回事吗？
    - 请问中间缺的数据要不要用前一个值补上？
    - 缓存的 value 为 None 时照常存吗？
    - 用户资料里部门一栏留空了，该怎么算？
    - 对于信息不全的记录，你希望怎么处理？
    - 我打算把字段里的空字符串也当成缺失，这样可以吗？
    - '**缺失数据**：删除、保留，还是填充？'
    - 需要先把 None 过滤掉吗？
statements:
  en:
    - None values are left out.
    - Null entries are kept as they are.
    - A missing amount counts as zero.
    - Records that lack the field are skipped.
    - A blank cell takes the value of the one before it.
    - NaN readings do not count towards the average.
  zh:
    - 值为 None 的元素会被去掉。
    - null 原样保留。
    - 金额缺失时按 0 计算。
    - 缺少该字段的记录直接跳过。
    - 没填的单元格沿用上一个值。
    - NaN 不计入平均值。
