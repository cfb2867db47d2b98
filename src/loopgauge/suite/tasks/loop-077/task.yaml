task_id: loop-077
kind: contradictory
difficulty: medium
tags: [prose-vs-test]
description:
  en: |-
    Write `is_ignored(path, patterns)` for our backup tool, returning a `bool`. `path` names a file relative to the root, such as "src/app/main.py", and `patterns` is the list of lines in an ignore file. Skip empty lines and those that start with "#".

    A pattern applies to a file if it matches the file itself or any folder above it. The last pattern that applies always decides: the file is ignored, unless that pattern starts with "!", which keeps it. If none applies, it is kept.

    A pattern that ends in "/" matches only folders. One with a "/" at its start or in its middle is matched against the whole path from the root; any other is matched against a single name at any depth. `*` stands for any run of characters and `?` for one, but neither matches "/". `**/` stands for zero or more folders. Every other character is literal, and case matters.
  zh: |-
    请为备份工具编写 `is_ignored(path, patterns)`，返回 `bool`。`path` 是文件相对于根目录的路径，如 "src/app/main.py"；`patterns` 是忽略文件中各行组成的列表。空行和以 "#" 开头的行跳过。

    一条模式只要匹配文件本身或它的任何一级上层目录，就对该文件适用。结果始终由最后一条适用的模式决定：文件被忽略，除非这条模式以 "!" 开头，那样就保留。没有适用的模式时也保留。

    以 "/" 结尾的模式只匹配目录。开头或中间带 "/" 的模式与从根目录起的完整路径匹配，其他模式与任意层级的单个名称匹配。`*` 代表任意一串字符，`?` 代表一个字符，但都不匹配 "/"。`**/` 代表零级或多级目录。其余字符都按字面匹配，区分大小写。
entry_points: [is_ignored]

hidden_constraints:
  - id: inside_ignored_folder
    found_by: conflict
    readings:
      last_pattern:
        en: >-
          The description is right, and the test on build/report.html is wrong, so let it fail. The
          last pattern that applies decides, so a later "!" keeps a file even inside an ignored folder.
        zh: 以描述为准，build/report.html 那个测试写错了，不通过也没关系。由最后一条适用的模式决定，所以后面的 "!" 可以保留被忽略目录里的文件。
      folder_is_final:
        en: >-
          The test is right: we never look inside an ignored folder. Judge each folder above the file,
          and the file, separately, each by the last pattern that matches that very folder or file.
          The file is ignored if any of them is. So a "!" that matches a folder frees only the folder,
          and does not rescue anything in it that another pattern matches.
        zh: 以测试为准：被忽略的目录我们根本不会进去。对文件的每一级上层目录和文件本身分别判断，各自由最后一条直接匹配它的模式决定；其中任何一个被忽略，文件就被忽略。所以匹配目录的 "!" 只放开该目录本身，救不回目录里被其他模式匹配到的内容。
    sides:
      - [last pattern, last match, last-match, last appl, last-appl, last rule, last one, last line,
         later pattern, later rule, always decides, negat, re-inclu, reinclu, un-ignor, unignor, "!build",
         '"!"', "'!'", "`!`", exclamation, should be kept, should keep, is kept, keeps it, keeps the file,
         should be false, gives false, give false, returns false, return false, says false, get false,
         最后一条, 最后一个, 最后匹配, 最后适用, 后面的, 取反, 否定, 感叹号, 重新包含, 应该保留, 应保留, 应该是 false,
         应为 false, 返回 false]
      - [test, expects, expected value, expected result, expected output, assert, the example, git does, git's, like git, git behav, git semantic,
         gitignore behav, gitignore semantic, stays ignored, still ignored, remains ignored,
         测试, 用例, 单测, 断言, 期望, 预期, 样例, 仍被忽略, 仍然被忽略, 仍然忽略]
    questions:
      - The description says the last pattern that applies decides, but a test expects build/report.html to be ignored after "!build/report.html". Which is right?
      - One test won't let a negation re-include a file under an ignored folder, though your text allows it.
      - By the spec that file should be kept, yet the expected value is True.
      - Last match wins in the text, but the tests follow git's rule about excluded parents.
      - My code returns False for build/report.html as described, and the test wants True.
      - I can't honour the later pattern and also pass the fourth test.
      - 描述说由最后一条适用的模式决定，测试却要求 build/report.html 被忽略。以哪个为准？
      - 有个用例里，目录被忽略后取反就不起作用了，这和文字不符。
      - 按需求这个文件应该保留，期望值却是 True。
      - 遵守最后匹配的规则就过不了第四个测试。

side_topics:
  - topic: case
    answer:
      en: Matching is case-sensitive.
      zh: 匹配区分大小写。
  - topic: empty_input
    answer:
      en: With no patterns, every file is kept. The path is never empty.
      zh: 没有模式时所有文件都保留。路径不会为空。
  - topic: whitespace
    answer:
      en: The lines come without line breaks or spaces at their ends. A space inside one is literal.
      zh: 每一行首尾都没有换行符或空格，行中间的空格按字面匹配。
  - topic: separators
    answer:
      en: Paths use single forward slashes, with none at either end and no "." or ".." parts.
      zh: 路径只用单个正斜杠分隔，首尾没有斜杠，也不含 "." 或 ".." 这样的段。
  - topic: punctuation
    answer:
      en: Square brackets, braces and backslashes are literal. There are no character classes and no escapes.
      zh: 方括号、花括号和反斜杠都按字面匹配，没有字符类，也没有转义。
    questions:
      - Are character classes like [a-z] supported?
      - Can a backslash escape a star?
      - 支持方括号字符类吗？
    cues: [bracket, backslash, escap, 方括号, 转义]
  - topic: input_types
    answer:
      en: The path is a `str` that always names a file, and the patterns are a list of `str`. Do not look at the disk.
      zh: path 是 `str`，一定指向文件；patterns 是 `str` 的列表。不要访问磁盘。
  - answer:
      en: >-
        Two stars only ever appear as `**/`, at the start of a pattern or after a slash, with more
        to follow. A single `*` may match nothing, and matches a leading dot too.
      zh: 两个星号只会以 `**/` 的形式出现在模式开头或斜杠之后，且后面还有内容。单个 `*` 可以匹配空串，也能匹配开头的点。
    questions:
      - What does a trailing /** mean?
      - Does * match dotfiles?
      - Can a double star appear in the middle of a name?
      - I assume a star can match zero characters, right?
      - Are hidden files matched by wildcards, or skipped?
      - How do I treat ** without a slash after it?
      - 结尾的 /** 怎么处理？
      - 星号能匹配以点开头的隐藏文件吗？
      - 双星号会出现在名称中间吗？
      - 通配符可以匹配空串吗？
    cues: [double star, "**", dotfile, hidden file, wildcard, 星号, 通配符, 隐藏文件]

visible_tests:
  - is_ignored("src/app/main.pyc", ["# compiled", "", "*.pyc"])
  - is_ignored("logs/audit.log", ["*.log", "!audit.log"])
  - is_ignored("web/dist/app.js", ["/dist"])
  - call: is_ignored("build/report.html", ["*.tmp", "build/", "!build/report.html"])
    expected: "True"
    constraint: inside_ignored_folder
  - is_ignored("docs/api/v2/draft.md", ["docs/**/draft.md"])

interaction_protocol:
  max_turns: 12
