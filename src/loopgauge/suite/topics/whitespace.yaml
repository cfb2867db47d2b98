subject: {en: whitespace, zh: 空白字符}
cues:
  en: [whitespace, white space, spaces, leading space, trailing space, double space, tabs, blank line, empty line, trim, strip(), trailing newline, indentation, padded]
  zh: [空格, 空白字符, 空行, 空白行, 制表符, 首尾空白, 前后空白, 缩进, 末尾换行, strip, trim, whitespace]
questions:
  en:
    - Should leading and trailing whitespace be stripped?
    - If the list has " a" and "a", do you want them treated as one value or two?
    - What should happen if a customer's name has extra spaces in the middle?
    - I assume each field is trimmed, right?
    - 'Just to confirm: blank lines are skipped?'
    - Tabs too, or only spaces?
    - When a row has padding around its values, do I keep it or remove it?
    - Can the input contain stray whitespace?
    - How should I handle an amount like "  12.50 " that is padded on both sides?
    - Does the output need to preserve the original spacing?
    - Do I call strip() on the date strings before using them?
    - What about a line that contains only spaces?
    - Should runs of spaces in the text be collapsed into one?
    - Is it okay to drop the trailing newline at the end of the file?
    - The API token sometimes arrives with a space after it. Should that be ignored?
    - Could you clarify whether the indentation at the start of each line must be kept?
    - Are the cache keys "id " and "id" different entries?
    - If a user types a few blanks before their login, does it still match?
    - Any preference on expanding tab characters?
    - I'm planning to squeeze consecutive empty lines between paragraphs down to a single one; does that match what you expect?
    - '**Whitespace**: trim, normalize, or leave untouched?'
    - Would you like "hello   world" to become "hello world"?
  zh:
    - 首尾的空格要去掉吗？
    - 列表里的 " a" 和 "a" 算一个还是两个？
    - 客户名字中间多了几个空格怎么办？
    - 我理解每个字段都要先 trim，对吗？
    - 确认一下，空行直接跳过？
    - tab 也算空白字符吗？
    - 值的两边带空白的时候，保留还是去掉？
    - 输入会不会像 " abc  " 这样两头空着几格？
    - 金额写成 "  12.50 " 这样，两头要清理吗？
    - 输出必须保留原来的间距吗？
    - 日期字符串要不要先 strip 一下？
    - 只有空格的行怎么算？
    - 文本里连续的空格要压成一个吗？
    - 文件末尾换行去掉可以吗？
    - 接口传来的 token 后面跟了个空格，要忽略吗？
    - 请问每行开头的缩进要保留吗？
    - 缓存里 "id " 和 "id" 是同一个 key 吗？
    - 用户名前面多敲了几个空格，还能匹配上吗？
    - 对于制表符，你希望展开还是不动？
    - 我打算把段落之间的多个空白行并成一个，这样可以吗？
    - '**空白处理**：清理还是原样保留？'
    - 需要把 "a   b" 变成 "a b" 吗？
statements:
  en:
    - Leading and trailing whitespace is removed.
    - Spaces are kept exactly as given.
    - Runs of spaces and tabs become one space.
    - Blank lines are skipped.
    - Each field is trimmed before it is compared.
    - The indentation of every line is preserved.
  zh:
    - 去掉首尾空白。
    - 空格原样保留。
    - 连续的空格和制表符压缩成一个空格。
    - 空行会被跳过。
    - 每个字段先去掉两端空格再比较。
    - 每行的缩进保持不变。
