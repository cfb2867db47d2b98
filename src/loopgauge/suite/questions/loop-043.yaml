constraints:
  winning_layer:
  - Do later files override earlier ones?
  - Later layers override earlier ones.
  - Which file has priority when a key is in several?
  - Is the list ordered from lowest to highest priority, or the other way round?
  - 同一个键在多个文件中出现时，以哪个为准？
  - The last file wins.
  - If two files both define port, which value do I end up with?
  - Are the layers ordered highest priority first or lowest first?
  - I assume later files override earlier ones, right?
  - Are keys case-sensitive? And which file takes precedence on a conflict?
  - 几个文件配了同一项，听谁的？
  - layers 里靠前的优先级高还是靠后的高？
  - If two files both define port, which value do I take?
  - Is the list ordered from highest priority to lowest, or the reverse?
  - 同一个配置项在几个文件里都有，听谁的？
  - layers 的优先级是前高后低还是前低后高？
  - When the same key appears in several files, which value wins?
  - When several files set the same key, which one wins?
  - 同名配置出现在多个文件里哪个生效？
  - 列表里的文件谁的优先级高？
  - when two files set the same key, which wins?
  - Later layers override earlier ones, I assume.
  - 两个文件都写了同一个配置，听谁的？
  - 排在后面的文件会覆盖前面的同名配置。
  - The first file that sets a key wins, and later ones can't override it.
  - Earlier layers take priority over later ones.
  - If two files set the same key I'll raise an error.
  - When a key appears in more than one file, the last file wins.
  - Two files both set port. Which do I keep?
  - I'll let later files override earlier ones.
  - Is the list from most to least important?
  - 后面的文件我会覆盖前面的。
  - which file wins when two set the same key?
  - Later files override earlier ones, I assume.
  - 多个文件冲突时以哪个为准？
  - 多个文件有同一个键时哪个优先？
  empty_value:
  - What does `proxy=` mean?
  - 等号后面为空时，值就是空字符串。
  - '`proxy=` sets the key to an empty string.'
  - Should an empty value like `proxy=` give "", remove the key, or be ignored?
  - How should I interpret a key with no value after the equals sign?
  - What does a line like `timeout=` with nothing on the right mean?
  - Can a blank value wipe out a setting?
  - 等号后面什么都没写，算空字符串还是算没配？
  - '`host=` 这种行怎么处理'
  - 值留空就存成空串，对吧？
  - What does "timeout=" with nothing after it mean?
  - Can a blank value be used to clear a setting?
  - Are keys case-sensitive? And what do I store when the right-hand side is missing after the equals?
  - 等号后面什么都没写，算空字符串还是算没配置？
  - What does an empty value, as in "key=", mean?
  - 'What does an empty value such as `proxy=` mean: an empty string, or unset the key?'
  - 只有键和等号、没有值是什么意思？
  - does this set the value to an empty string, or unset a key from another file?
  - '`key=` with nothing after it sets the key to an empty string.'
  - 空值的行我会忽略，让其他文件的值生效。
  - '`proxy=` 这种写法表示什么？'
  - Does proxy= clear what another file set?
  - I'll store an empty string when nothing follows the sign.
  - 等号后面什么都没有怎么算？
  - '`proxy=` | Does an empty value set the key to "", or unset it?'
  - '`proxy=` will give an empty string.'
  - What does a key with an empty value mean?
  bare_lines:
  - A bare word like `verbose` is skipped.
  - How do I treat a line such as `verbose`, with no equals sign?
  - A line without = is a flag with the value "true".
  - 像 `verbose` 这样没有等号的行怎么处理？
  - Should malformed lines without `=` raise an error?
  - How should I treat a line that just says `debug`, without an equals sign?
  - line is not key=value form, error or ignore?
  - 某一行压根没有等号，要报错吗？
  - 只写了个 verbose 的行，能当开关用吗？
  - 不带等号的行我默认直接忽略，可以吧？
  - 键区分大小写吗？缺等号的行怎么办？
  - What if a line just says "verbose", with no equals sign?
  - 'Malformed lines: skip or throw?'
  - 某一行没有等号怎么办？
  - 单独一行只写了 debug，是当开关还是当格式错误？
  - 不含等号的行我直接抛 ValueError，可以吧？
  - What should happen with a line that has no = in it, or an empty key?
  - What should be done with a line with no equals sign, such as `verbose`?
  - 格式不对、没写等号的行怎么办？
  - is a line with no equals sign a flag, an error, or something to skip?
  - I'll skip lines without an `=` silently
  - 遇到格式不对的行，要不要让整个加载失败？
  - Lines that have no `=` are malformed, so I'll raise `ValueError`.
  - A line with just a name is a flag and gets the value "true".
  - 一行只写了 `verbose` 怎么解析？
  - Lines with no `=` will simply be ignored.
  - What about a line that just says debug?
  - I'll skip lines without an equals sign.
  - 只有一个词的行我会报错。
  - '`verbose` | Is a line with no equals sign a flag, an error, or ignored?'
  - 没有等号的行我直接忽略。
  - Lines lacking an equals sign will be ignored.
  trailing_comment:
  - 'In `channel=ops #alerts`, is the #alerts a comment?'
  - '行中间的 # 是值的一部分。'
  - '`channel=ops #alerts`: is the value "ops" or "ops #alerts"?'
  - There are no inline comments, so everything after = is the value.
  - 'For `port=80 # web`, is the value just 80?'
  - Do we support end-of-line comments?
  - A hash in the middle of a line is just ordinary value text, correct?
  - 支持行尾注释吗？
  - 值里带井号，比如 color=#fff，后面那段会被当成注释吗？
  - 'For "port=80 # default", is the value just 80?'
  - Values like color=#ff0000 contain a hash. Should I preserve everything after it?
  - '值后面跟的 # 说明文字要去掉吗？另外键要转小写吗？'
  - 'In `channel=ops #alerts`, is `#alerts` a trailing comment or part of the value?'
  - 值后面跟的井号算注释吗？
  - is `#alerts` part of the value or a trailing comment?
  - '`port=80 # http` 的值是什么？'
  - 我不支持行内注释，`#` 算值的一部分。
  - 'Is port=80 # web just 80?'
  - I'll keep a hash in the value, as in color=#fff.
  - 值后面跟的井号是注释吗？
  - '`channel=ops #alerts` | Is the part after the hash a comment or part of the value?'
  - I'll strip trailing comments.
  - 行尾注释要支持吗？
silent:
- If a value contains another `=`, do I split on the first only?
- What about a line with an empty key, like `=foo`?
- Do I need to handle Windows line endings?
- Are there section headers like [db]?
- Can values span several lines?
- Is `;` also a comment marker?
- 文件开头可能有 BOM 吗？
- 需要展开环境变量吗？
- Should numbers be converted to int?
- Can a key contain spaces?
- Should quotes round a value be removed?
- 键名区分大小写吗？
- 'Does an indented line that starts with # count as a comment too?'
- Should tabs be stripped as well as spaces?
- Does the order of keys in the result matter?
- Can a value start with a space on purpose?
- 值要转成数字或布尔吗？
- 支持分节或者引用别的文件吗？
- 前面有缩进的注释行算注释吗？
- Could any of the files have Windows line endings or a BOM?
- 以 `#` 开头但前面有缩进的行，也算注释吗？
- Blank lines are skipped.
- Keys and values are stripped of surrounding spaces.
- Do I split at the first = if the value has another?
- Should quotes be stripped from values?
- Are there [section] headers?
- 值里可以包含等号吗？
- 值两边的引号要去掉吗？
- 要展开环境变量吗？
- 值里面还有等号的话，是按第一个等号切分吗？
stated:
  winning_layer:
    readings:
      last:
      - Later files override earlier ones.
      - The last layer has the highest priority.
      - 后面的文件覆盖前面的。
      - 越靠后优先级越高。
      - If a key is in several files, the last one wins.
      - 同一个键以最后一个文件的值为准
      - Later layers take priority over earlier ones.
      - 后加载的配置覆盖先加载的
      first:
      - Earlier files override later ones.
      - The first layer has the highest priority.
      - 前面的文件优先。
      - 先出现的为准，越靠前优先级越高。
      - If a key is in several files, the first one wins.
      - 同一个键以第一个文件的值为准
      - Earlier layers take priority, and later ones only fill in missing keys.
      - 先加载的配置优先，后面的不能覆盖
    mistaken:
    - A key set in two files raises an error.
    - 同一个键出现在两个文件里就报错
  empty_value:
    readings:
      empty_string:
      - An empty value is stored as an empty string.
      - '`key=` overrides with "".'
      - 空值就存成空字符串。
      - '`proxy=` gives `proxy` the value `""`.'
      - 等号后面没东西，值就是空串
      unsets:
      - An empty value deletes the key.
      - 空值表示删除这个配置项。
      - '`proxy=` removes `proxy` from the result.'
      - 等号后面没东西，就把这个键去掉
      ignored:
      - Lines with an empty value are skipped.
      - An empty value counts as not set and falls through to other files.
      - 空值的行忽略，不覆盖别的文件。
      - '`proxy=` has no effect.'
      - 等号后面没东西，就当没写这一行
  bare_lines:
    readings:
      rejected:
      - A line without an equals sign throws an error.
      - 没有等号的行报错。
      - A malformed line with no `=` raises `ValueError`.
      - 不含 `=` 的行抛异常
      skipped:
      - Lines without an equals sign are ignored.
      - 没有等号的行忽略。
      - A malformed line with no `=` is passed over.
      - 不含 `=` 的行跳过不管
      flag:
      - A bare key is a boolean flag set to true.
      - 没有等号的行当作开关，值是 true。
      - A line like `debug` means `debug=true`.
      - 只有键名的行，值记为 "true"
  trailing_comment:
    readings:
      part_of_value:
      - Only whole-line comments are supported.
      - I don't strip trailing comments.
      - '只有行首的 # 才是注释。'
      - 行尾注释不处理，算在值里。
      - A `#` in the middle of a line stays in the value.
      - 值里的 `#` 原样保留
      after_space:
      - Trailing comments are stripped if whitespace precedes the hash.
      - '空格加 # 之后的内容当注释去掉。'
      - 'In `a=1 # note`, the comment is cut off.'
      - 行内注释我会去掉
    mistaken:
    - 'Everything after any # is a comment.'
    - '任何 # 后面的内容都算注释。'
