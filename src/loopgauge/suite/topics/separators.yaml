subject: {en: separators, zh: 分隔符}
cues:
  en: [separat, delimit, comma-separated, tab-separated, semicolon, split on, split by, join with, joined, joining, oxford comma, pipe character, between the parts, goes between]
  zh: [分隔, 分割符, 隔开, 连接符, 拼接, 分号, 竖线, 千分位, 顿号, 切分, delimiter, separator]
questions:
  en:
    - Should the values be comma-separated?
    - Do you want the list items joined with a comma or a semicolon?
    - What delimiter do the customer records use?
    - I assume the fields are split on commas, right?
    - 'Just to confirm: the parts are joined by a single hyphen?'
    - Which separator to use?
    - When a row has the delimiter inside a quoted field, do I still split there?
    - Can the input use more than one kind of delimiter?
    - How should the thousands be grouped in an amount, 1,000 or 1.000?
    - Does the output need a separator after the last item?
    - Do the two dates in a range have "to" or a dash between them?
    - What character goes between the pieces?
    - Should the words in the text be connected with underscores or dashes?
    - Is it okay to use forward slashes between the segments of a file path?
    - The API takes several tags in one string. What marks where one ends and the next begins?
    - Could you clarify whether it is CSV, TSV or pipe-delimited?
    - Are the parts of a cache key glued together with a colon?
    - If a user has three roles, is it "a, b and c" or "a, b, c"?
    - Any preference on LF or CRLF between records?
    - I'm planning to put a dot between the parent key and the child key; does that match what you expect?
    - '**Delimiter**: fixed or auto-detected?'
    - Would you like two separators in a row to be treated as one?
  zh:
    - 各个值用逗号分隔吗？
    - 列表元素拼接时用逗号还是分号？
    - 订单数据的分隔符是什么？
    - 我理解字段按逗号切分，对吗？
    - 确认一下，各部分用一个短横线连起来？
    - 用啥隔开？
    - 引号里面出现分隔符的时候，还要不要切？
    - 输入里会不会混用好几种 delimiter？
    - 金额的千分位用逗号还是点？
    - 最后一项后面必须再跟一个分隔符吗？
    - 起止日期中间放 "~" 还是 "至"？
    - 每两段之间放什么字符？
    - 文本里的单词用下划线连还是用横杠连？
    - 文件路径各级之间用正斜杠可以吗？
    - 接口把多个标签放在一个字符串里，靠什么断开？
    - 请问是 CSV、TSV 还是竖线分隔？
    - 缓存 key 的几段用冒号拼起来吗？
    - 用户有多个角色，中间用顿号吗？
    - 对于记录之间的换行，你希望用 LF 还是 CRLF？
    - 我打算用点号作父子 key 的连接符，这样可以吗？
    - '**分隔符**：固定的还是自动识别？'
    - 连着两个 separator 需要当成一个吗？
statements:
  en:
    - Fields are separated by commas.
    - The parts are joined with a hyphen.
    - Both commas and semicolons act as delimiters.
    - A delimiter inside quotes does not split the field.
    - Keys are joined with a dot.
    - There is no separator after the last item.
  zh:
    - 字段之间用逗号分隔。
    - 各部分用短横线拼接。
    - 逗号和分号都是分隔符。
    - 引号内的分隔符不参与切分。
    - 各级 key 用点号连接。
    - 最后一项后面不加分隔符。
