subject: {en: the order of the result, zh: 结果的顺序}
cues:
  en: [what order, which order, original order, input order, output order, same order, insertion order, ordering, ascending, descending, sort by, sorted by, sort key, be sorted, alphabetical, chronological, newest first, preserve order, order of the, order matter]
  zh: [顺序, 升序, 降序, 倒序, 排序, 排列, 从小到大, 从大到小, 从高到低, 保序, 字典序, 次序]
questions:
  en:
    - Should the result be sorted?
    - Do you want the merged list in ascending or descending order?
    - What order should the customer records come back in?
    - I assume the items keep their original order, right?
    - 'Just to confirm: the names are returned alphabetically?'
    - Newest first or oldest first?
    - Which field should I sort the rows by?
    - Does the order of the output matter?
    - How should the invoices be arranged in the report, largest amount at the top?
    - Does the output need to preserve the sequence in which values first appeared?
    - Do the dates have to be listed chronologically?
    - What is the sort key for the result?
    - Should the most frequent words come at the beginning, with rarer ones after them?
    - Is it okay if the file paths come out in arbitrary sequence?
    - The API responses arrive at different moments. Should the results line up with the positions of the requests?
    - Could you clarify whether the first list's elements go before the second's or are interleaved?
    - Are the cache keys expected to be listed in insertion order?
    - If I list a user's roles, should they run from highest to lowest?
    - Any preference on natural versus lexicographic ordering for the output?
    - I'm planning to return the groups from smallest to largest instead of as they were encountered; does that match what you expect?
    - '**Output ordering**: sorted, as given, or unspecified?'
    - Would you like the lines reversed so the latest is on top?
  zh:
    - 结果需要排序吗？
    - 合并后的列表是升序还是降序？
    - 返回的订单按什么顺序排？
    - 我理解要保持元素原来的先后，对吗？
    - 确认一下，名字按字典序输出？
    - 最新的放前面还是后面？
    - 按哪个字段排？
    - 输出的顺序有要求吗？
    - 账单是不是按金额从大到小列出来？
    - 结果必须和首次出现的次序一致吗？
    - 日期要从早到晚排列吗？
    - 结果的 sort key 是什么？
    - 词频高的要放在最上面吗？
    - 返回的文件路径是打乱的，可以吗？
    - 接口返回有快有慢，结果的位置要跟请求一一对应吗？
    - 请问是先放完第一个列表再放第二个，还是交替着放？
    - 列出缓存的 key 时按插入顺序吗？
    - 用户的角色要从高到低展示吗？
    - 对于输出，你希望正序还是倒序？
    - 我打算把各个分组从小到大排好再返回，这样可以吗？
    - '**输出顺序**：重新排，还是保持原样？'
    - 需要保序吗？
statements:
  en:
    - The result is sorted in ascending order.
    - Items keep the order in which they first appear.
    - Records are listed newest first.
    - Names come back alphabetically.
    - Rows are sorted by amount, from highest to lowest.
    - The order of the output does not matter.
  zh:
    - 结果按升序排列。
    - 元素保持首次出现的顺序。
    - 最新的记录排在最前面。
    - 名称按字典序返回。
    - 各行按金额从高到低排序。
    - 输出顺序不作要求。
