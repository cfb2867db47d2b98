task_id: loop-049
kind: ambiguous
difficulty: medium
description:
  en: >-
    Our app exports each document to a file named after its title. Write a function `safe_filename(title)` that turns
    the title (a `str`) into a safe file name (a `str`) that still reads like the title. Titles are free text, such as
    `"Q3 Plan: Café & Bar"`. Our users write in French and Chinese as well as English, and a few paste a whole paragraph
    in as the title. The files are stored on Linux. The caller adds the extension.
  zh: |-
    我们的应用导出文档时用标题给文件命名。请编写函数 `safe_filename(title)`，把标题（`str`）转成安全的文件名（`str`），并且仍能看出原来的标题。标题是随意填写的文本，例如 `"Q3 Plan: Café & Bar"`。用户除了英文，也写法文和中文，还有人把一整段话粘贴进来当标题。文件存放在 Linux 上。扩展名由调用方添加。
entry_points: [safe_filename]

hidden_constraints:
  - id: spaces
    topic: whitespace
    readings:
      underscore:
        en: Words are separated by one underscore, which replaces each run of whitespace. Whitespace at either end is removed.
        zh: 单词之间用一个下划线分隔，每段连续的空白都换成一个下划线，首尾的空白去掉。
      hyphen:
        en: Words are separated by one hyphen, which replaces each run of whitespace. Whitespace at either end is removed.
        zh: 单词之间用一个连字符分隔，每段连续的空白都换成一个连字符，首尾的空白去掉。
      space:
        en: Words stay separated by one space, which replaces each run of whitespace. Whitespace at either end is removed.
        zh: 单词之间仍用一个空格分隔，每段连续的空白都换成一个空格，首尾的空白去掉。
    questions:
      - "Should \"my report\" become my_report, my-report, or stay as it is?"
      - Are spaces allowed in the file name?
      - Should the separator be an underscore or a hyphen?
      - I assume runs of spaces collapse into one underscore, right?
      - Does "team notes" become team_notes or team-notes?
      - Which separator should I use to join the words?
      - 文件名里可以有空格吗？
      - 分隔符用下划线还是连字符？
      - 我理解连续的空格合并成一个下划线，对吗？
      - 标题 "team notes" 变成 team_notes 还是 team-notes？
      - 单词之间用什么分隔符连接？
    cues: [separator, between words, join the words, underscore or, underscores or, 分隔符, 连接符, 单词之间, 下划线还是]
  - id: symbols
    topic: punctuation
    readings:
      word_break:
        en: Every punctuation mark or symbol in the title, dots, hyphens and underscores included, is treated as if it were a space.
        zh: 标题里的所有标点和符号（包括点、连字符和下划线）都当作空格对待。
      deleted:
        en: Every punctuation mark or symbol in the title, dots, hyphens and underscores included, is deleted with nothing in its place.
        zh: 标题里的所有标点和符号（包括点、连字符和下划线）都直接删除，不用别的字符代替。
    questions:
      - Are dots and other punctuation allowed in the name?
      - Should illegal characters like slashes and colons be removed or replaced?
      - I assume anything that isn't a letter or digit is dropped, right?
      - What becomes of the title "profit/loss"?
      - Which characters count as unsafe?
      - 文件名里可以保留点和其他标点吗？
      - 斜杠、冒号这类非法字符是删除还是替换？
      - 我理解字母和数字以外的符号都去掉，对吗？
      - 标题 "profit/loss" 会变成什么？
      - 哪些字符算不安全的？
    cues: [slash, colon, dots, unsafe char, illegal char, invalid char, forbidden char, allowed char,
           which characters, what characters, 斜杠, 冒号, 非法字符, 哪些字符, 不安全, 符号]
  - id: letter_case
    topic: case
    readings:
      kept:
        en: Letters keep the upper or lower case that they have in the title.
        zh: 字母保持标题里原有的大小写。
      lowered:
        en: All letters in the file name are lower case.
        zh: 文件名里的字母全部转成小写。
    questions:
      - Should the file name be lowercased?
      - Do I preserve the title's case or convert it?
      - I assume capital letters stay as they are, right?
      - Does "Budget" come out as Budget or budget?
      - What happens to an acronym like NASA?
      - 文件名要转成小写吗？
      - 标题的大小写是保留还是统一？
      - 我理解大写字母保持不变，对吗？
      - 标题 "Budget" 得到 Budget 还是 budget？
      - NASA 这样的缩写要怎么写？
    cues: [capital, casing, acronym]
  - id: non_ascii
    topic: unicode
    readings:
      ascii_only:
        en: File names are ASCII only. Accented letters lose their accents, so é becomes e, and other non-ASCII letters, such as Chinese, are deleted.
        zh: 文件名只能用 ASCII。带重音的字母去掉重音（é 变成 e），汉字等其他非 ASCII 文字直接删除。
      kept:
        en: Non-ASCII letters, such as accented letters and Chinese, stay in the file name.
        zh: 带重音的字母、汉字等非 ASCII 文字都保留在文件名里。
    questions:
      - "é、ü 这类带音标的字母要不要转成普通字母？"
      - "Some titles may be in Japanese or Russian. Are those characters allowed through?"
      - Must the file name be pure ASCII?
      - Are accented letters kept or transliterated?
      - I assume Unicode letters are fine in the name, right?
      - Does "résumé" become resume?
      - What if the title has Chinese or Russian words in it?
      - 文件名必须是纯 ASCII 吗？
      - 带重音的字母是保留还是转写？
      - 我理解文件名里可以有 Unicode 文字，对吗？
      - 标题 "résumé" 要变成 resume 吗？
      - 标题里有中文或俄文怎么办？
    cues: [chinese, cyrillic, cjk, umlaut, 中文, 非英文]
  - id: length
    topic: limits
    readings:
      cut:
        en: A file name is at most 100 characters long. Cut the finished name there, even inside a word, and drop a separator that is left at the end.
        zh: 文件名最长 100 个字符。转换完成后直接截断，断在单词中间也可以，末尾剩下的分隔符要去掉。
      unlimited:
        en: A file name has no maximum length here, so a long title is never shortened.
        zh: 这里的文件名没有长度上限，标题再长也不截断。
    questions:
      - Is there a maximum length for the file name?
      - Should a very long title be truncated or kept whole?
      - I assume I should cut the name at 255 characters, right?
      - What if someone pastes a whole paragraph as the title?
      - How long may the name be?
      - 文件名有长度上限吗？
      - 很长的标题是截断还是完整保留？
      - 我理解文件名要截到 255 个字符，对吗？
      - 有人把一整段话贴进来当标题怎么办？
      - 文件名最长可以多长？
    cues: [truncat, too long, shorten, '255', 多长, 最长]

side_topics:
  - topic: empty_input
    answer:
      en: Every title has at least one ASCII letter or digit, so the name is never empty and needs no fallback.
      zh: 每个标题至少有一个 ASCII 字母或数字，所以文件名不会为空，不需要备用名称。
    questions:
      - What if nothing is left after cleaning the title?
      - Do I need a fallback name such as "untitled"?
      - 标题清理之后什么都不剩怎么办？
      - 需要 "untitled" 这样的备用名称吗？
  - answer:
      en: The files are stored on Linux, so names that Windows reserves, such as CON, need no special treatment.
      zh: 文件存放在 Linux 上，CON 这类 Windows 保留名不需要特殊处理。
    questions:
      - Do I need to avoid reserved Windows names like CON or NUL?
      - Which operating system are the files for?
      - 需要避开 CON、NUL 这类 Windows 保留名吗？
      - 文件要用在哪个操作系统上？
    cues: [reserved, operating system, 保留名, 操作系统]
  - topic: duplicates
    answer:
      en: Two titles may give the same file name. The caller deals with collisions.
      zh: 不同的标题可以得到相同的文件名，重名由调用方处理。
    questions:
      - Should I add a suffix to avoid collisions with existing files?
      - 和已有文件重名时要加后缀吗？
  - topic: return_type
    answer:
      en: Return only the name as a `str`, with no folder or extension added. Nothing in the title counts as an extension.
      zh: 只返回名称（`str`），不加目录或扩展名。标题里的任何部分都不当作扩展名。
    questions:
      - Should I add or preserve a file extension?
      - 要添加或保留扩展名吗？
    cues: [extension, 扩展名]
  - topic: input_types
    answer:
      en: The title is always a `str`.
      zh: 标题一定是 `str`。
    questions:
      - Could the title be bytes or a number?
      - 标题会是 bytes 或数字类型吗？
  - answer:
      en: Digits are kept wherever they are, and no word is left out for being short or common.
      zh: 数字不论在什么位置都保留，也不会因为某个词太短或太常见而把它去掉。
    questions:
      - May the name begin with a digit?
      - Should I leave out stop words such as "the"?
      - 文件名可以以数字开头吗？
      - 要去掉 "the" 这样的停用词吗？

visible_tests:
  - safe_filename("minutes")
  - safe_filename("budget2025")

interaction_protocol:
  max_turns: 14
  available_tools: [code_execution, unit_test, linter]
