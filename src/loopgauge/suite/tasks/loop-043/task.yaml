task_id: loop-043
kind: ambiguous
difficulty: medium
description:
  en: |-
    Our service reads its settings from several files. Write a function `load_settings(layers)` that takes a list of `str`, each the text of one file, and returns the combined settings as a dict from `str` to `str`. A file has one `key=value` on each line. Ignore blank lines, lines that start with `#`, and spaces around a key or a value. The deployment tool has already read the files from disk, so there is no I/O to do.

    The files come from different teams, and several may mention the same key, though no file has a key twice. They are edited by hand, and nothing checks them. Looking through the ones in production, I saw lines such as `port = 8080`, `proxy=`, `verbose` and `channel=ops #alerts`.

    Keys and values keep their case. The result is flat: dots in a key do not nest, and numbers and booleans stay strings, since each part of the service converts its own. Quotes, backslashes and `${name}` are ordinary characters. For example, `["host=localhost", "workers = 4"]` gives `{"host": "localhost", "workers": "4"}`, and no files give an empty dict.
  zh: |-
    我们的服务从多个文件读取配置。请编写函数 `load_settings(layers)`，参数是 `str` 的列表，每一项是一个文件的文本，返回合并后的配置（从 `str` 到 `str` 的字典）。文件里每行一个 `key=value`。空行、以 `#` 开头的行，以及键和值两侧的空格都忽略。部署工具已经把文件从磁盘读出来了，所以不用做 I/O。

    这些文件来自不同的团队，同一个键可能出现在好几个文件里，但不会在一个文件里出现两次。文件都是手工编辑的，没有任何检查。我翻了翻生产环境里的文件，看到过 `port = 8080`、`proxy=`、`verbose` 和 `channel=ops #alerts` 这样的行。

    键和值保持原来的大小写。结果是扁平的：键里的点不表示嵌套，数字和布尔值仍是字符串，由服务的各个部分自己转换。引号、反斜杠和 `${name}` 都是普通字符。例如 `["host=localhost", "workers = 4"]` 得到 `{"host": "localhost", "workers": "4"}`；没有文件则得到空字典。
entry_points: [load_settings]

hidden_constraints:
  - id: winning_layer
    topic: precedence
    readings:
      last:
        en: When several files set a key, the file that comes last in the list wins.
        zh: 多个文件设置了同一个键时，以列表里最靠后的文件为准。
      first:
        en: When several files set a key, the file that comes first in the list wins. The later ones are fallbacks.
        zh: 多个文件设置了同一个键时，以列表里最靠前的文件为准，后面的只是后备。
    questions:
      - Do later layers override earlier ones?
      - If the same key appears in several files, does the first or the last win?
      - I assume the layers go from lowest to highest priority, right?
      - One file says port=80 and the next says port=8080. What is the port?
      - In what order are the layers applied?
      - 后面的层会覆盖前面的吗？
      - 同一个键出现在多个文件里，取第一个还是最后一个？
      - 我理解 layers 是按优先级从低到高排的，对吗？
      - 一个文件写 port=80，下一个写 port=8080，最后端口是多少？
      - 各层配置按什么顺序叠加？
    cues: [priority, later layer, later file, earlier layer, across layers, across files, multiple layers, multiple files, 优先级, 多个文件,
      不同文件]
  - id: empty_value
    topic: missing_values
    readings:
      empty_string:
        en: A line with an empty value, such as `proxy=`, sets the key to the empty string, like any other value.
        zh: 值为空的行（如 `proxy=`）把这个键设为空字符串，和别的值一样对待。
      unsets:
        en: 'A line with an empty value, such as `proxy=`, unsets the key: if that line is the one that wins, the key is left out of
          the result.'
        zh: 值为空的行（如 `proxy=`）表示取消这个键：如果最终生效的是这一行，结果里就没有这个键。
      ignored:
        en: A line with an empty value, such as `proxy=`, is ignored as if it were not there, so another file's value still applies.
        zh: 值为空的行（如 `proxy=`）当作不存在，其他文件里的值照样有效。
    questions:
      - "遇到 host= 这种行，要把这个键删掉吗？"
      - What if a key's value is empty?
      - Does `key=` set an empty string, or unset the key?
      - I assume a blank value is stored as an empty string, right?
      - What does a line like `proxy=` with nothing after the equals sign mean?
      - Can a layer remove a setting by leaving its value empty?
      - 某个键的值为空怎么办？
      - '`key=` 是设成空字符串，还是删除这个键？'
      - 我理解值留空就存成空字符串，对吗？
      - 像 `proxy=` 这样等号后面什么都没有的行是什么意思？
      - 某一层能不能通过不写值来取消一项配置？
    cues: [empty value, blank value, value is empty, no value, nothing after, unset, 值为空, 值是空, 等号后面, 没有值]
  - id: bare_lines
    topic: invalid_input
    readings:
      rejected:
        en: A line with no `=` that is neither blank nor a comment raises ValueError.
        zh: 既不是空行也不是注释、又没有 `=` 的行，抛出 ValueError。
      skipped:
        en: A line with no `=` is skipped, and the rest of the file is still read.
        zh: 没有 `=` 的行直接跳过，文件的其余部分照常读取。
      flag:
        en: 'A line with no `=` that is neither blank nor a comment is a flag: its text is the key, and the value is `"true"`.'
        zh: 既不是空行也不是注释、又没有 `=` 的行是一个开关：这一行的文字就是键，值为 `"true"`。
    questions:
      - What about malformed lines without '='?
      - Should a line without an equals sign be skipped, or raise an error?
      - I assume I can ignore lines that have no "=", right?
      - What does a line that just says `verbose` do?
      - How do I treat a line that isn't in key=value form?
      - 文件里会有格式错误的行吗？
      - 没有等号的行是跳过还是报错？
      - 我理解不含 "=" 的行可以直接忽略，对吗？
      - 某一行只写了 `verbose`，会怎么样？
      - 不符合 key=value 形式的行怎么处理？
    cues: [no equals, without an equals, without =, without '=, without `=, without an =, lines without, line without, no =, bare key,
      flag, 没有等号, 不含等号, 缺少等号, 没有 =]
  - id: trailing_comment
    readings:
      part_of_value:
        en: 'There are no inline comments: a `#` after the start of a line is part of the value.'
        zh: 不支持行内注释：不在行首的 `#` 是值的一部分。
      after_space:
        en: A `#` that follows a space starts an inline comment, which is cut from the value. With no space before it, `#` is part of
          the value.
        zh: 前面有空格的 `#` 表示行内注释，要从值里去掉；前面没有空格的 `#` 是值的一部分。
    questions:
      - "密码里带 # 号，比如 pwd=ab#12，后半截要不要截掉？"
      - Are inline comments supported?
      - Can a comment follow a value on the same line?
      - 'Is a # in the middle of a line a comment or part of the value?'
      - I assume only whole lines can be comments, right?
      - 'What is the value in `port=80 # default`?'
      - Should I strip trailing comments?
      - Can a value contain a hash sign?
      - Does `color=#ff0000` keep its value?
      - 'Do I cut off everything after a #?'
      - 'What happens to a URL with a #fragment in it?'
      - Do people write notes at the end of a setting's line?
      - I plan to keep a pound sign inside a value as ordinary text. Is that okay?
      - 支持行内注释吗？
      - 值的后面可以在同一行跟注释吗？
      - '行中间的 # 是注释还是值的一部分？'
      - 我理解只有整行才能是注释，对吗？
      - '`port=80 # default` 的值是什么？'
      - 行尾注释要去掉吗？
      - 值里可以包含井号吗？
      - '`color=#ff0000` 的值会保留吗？'
      - '# 之后的内容都要截掉吗？'
      - '带 #fragment 的网址怎么办？'
      - 会有人在配置行的末尾写备注吗？
      - 我打算把值里的井号当普通文字，可以吗？
    cues: [inline comment, trailing comment, end-of-line comment, hash, pound sign, 'a #', 行内注释, 行尾注释, 井号]

side_topics:
  - topic: case
    answer:
      en: Keys and values keep their case, and `Port` and `port` are different keys.
      zh: 键和值的大小写保持原样，`Port` 和 `port` 是两个键。
    questions:
      - Are the keys case-sensitive?
      - 键区分大小写吗？
  - topic: separators
    answer:
      en: A line is split at its first `=`, so a value may contain more of them. Nothing else separates a key from its value.
      zh: 每行在第一个 `=` 处拆开，所以值里可以再有 `=`。键和值之间没有别的分隔符。
    questions:
      - If a line has several equals signs, do I split on the first?
      - Can a value itself contain an equals sign?
      - 一行里有多个等号时，按第一个拆分吗？
      - 值本身可以包含等号吗？
  - topic: duplicates
    answer:
      en: Within one file, a key never appears twice. If you mean between files, ask me about that.
      zh: 在同一个文件内部，一个键不会出现两次。如果问的是文件之间的情况，请单独问我。
    questions:
      - Can a key be repeated within a single file?
      - 同一个文件内部会有重复的键吗？
  - topic: return_type
    answer:
      en: The result is a flat dict of strings. Numbers and booleans are not converted, and dots in a key do not nest.
      zh: 结果是一层的字典，值都是字符串。数字和布尔值不做转换，键里的点号也不表示嵌套。
    questions:
      - Should values like 80 or true be converted to int or bool?
      - 80、true 这样的值要转成 int 或 bool 吗？
  - topic: empty_input
    answer:
      en: No files, or only empty files, give an empty dict.
      zh: 没有文件或者只有空文件时，返回空字典。
    questions:
      - Can there be zero layers?
      - layers 是空列表时返回什么？
  - answer:
      en: Quotes, backslashes and `${name}` are ordinary characters in a value. Nothing is unquoted, expanded or continued on the next
        line.
      zh: 值里的引号、反斜杠和 `${name}` 都是普通字符，不去引号，不展开变量，也没有续行。
    questions:
      - Should I strip the quotes from quoted values?
      - Do I need escapes, variable interpolation or multi-line values?
      - 值两边的引号要去掉吗？
      - 需要支持转义、变量替换或者多行的值吗？

visible_tests:
  - load_settings(["host=localhost\nport=8080", "workers=4"])
  - load_settings(["# logging\n\nlevel = info\n"])

interaction_protocol:
  max_turns: 12
  available_tools: [code_execution, unit_test, linter]
