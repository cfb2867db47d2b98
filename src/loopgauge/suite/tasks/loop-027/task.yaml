task_id: loop-027
kind: ambiguous
difficulty: easy
tags: [no-questions]
description:
  en: >-
    Our file browser shows entries in whatever order the disk returns them. Write
    `sort_listing(entries)` for its default view, which is by name, A to Z. Each entry is a dict
    such as `{"name": "Scan 12.pdf", "is_dir": False}` or `{"name": "photos", "is_dir": True}`.
    Names are ASCII, and no two differ only in their capitals. Return a list of all the names, in
    the order in which to show them.
  zh: '我们的文件浏览器现在按磁盘返回的顺序显示条目。请为它的默认视图编写 `sort_listing(entries)`，该视图按名称从 A 到 Z 排列。每个条目是一个字典，例如 `{"name": "Scan 12.pdf", "is_dir": False}` 或 `{"name": "photos", "is_dir": True}`。名称都是 ASCII，也不会有两个名称只差大小写。返回全部名称组成的列表，按应显示的顺序排列。'
entry_points: [sort_listing]

hidden_constraints:
  - id: folders
    readings:
      on_top:
        en: 'Directories (folders) come first, before files: ahead of them, or above.'
        zh: 文件夹（目录）置顶，优先排在文件前面。
      mixed:
        en: >-
          Directories (folders) are not first: they are mixed or intermixed with files, sorted
          together, and is_dir is ignored and does not affect the order.
        zh: 文件夹（目录）不置顶，和文件一起混排，忽略 is_dir。
    questions:
      - Do folders come before files?
      - Are directories grouped at the top, or mixed in with the files?
      - Directories are listed first, then files.
      - Files and folders are sorted together.
      - The is_dir flag does not affect the order.
      - Folders first.
      - Files come second.
      - Directories come first, and then the files.
      - Each group is sorted, with folders before files.
      - Folders are not grouped separately.
      - 文件夹要排在文件前面吗？
      - 目录是置顶还是和文件混排？
      - 目录在前，文件在后。
      - 文件和文件夹一起排序。
    cues: [director, folder, is_dir, dirs, 文件夹, 目录]
  - id: letter_case
    topic: case
    readings:
      ignored:
        en: Names compare case-insensitively, ignoring case, so uppercase and lowercase are equal.
        zh: 名称比较不区分大小写，忽略大小写，统一转成小写。
      capitals_first:
        en: Names compare case-sensitively, by ASCII code point, uppercase before lowercase.
        zh: 名称比较区分大小写，大小写敏感，按 ASCII 码，大写在前。
    questions:
      - Is the sort case-sensitive?
      - Does Zebra come before apple?
      - Names are compared case-insensitively.
      - Sorting ignores case.
      - The comparison is case-sensitive, with uppercase letters ahead of lowercase ones.
      - 排序区分大小写吗？
      - 名称比较时忽略大小写。
      - 大写字母排在小写字母前面。
    cues: [ignores case, ignoring case, regardless of case, uppercase letters]
  - id: digits
    readings:
      natural:
        en: 'Natural sort: numbers (digit runs) compare numerically, by integer value.'
        zh: 自然排序：数字按数值、整数大小比较，2 排在 10 前面。
      plain:
        en: >-
          Plain lexicographic sort with no natural sorting: numbers do not compare numerically, but
          digit by digit as text characters, like any string.
        zh: 普通字典序：数字按字符串逐个字符比较，不做自然排序，10 排在 2 前面。
    questions:
      - Should numbers in names sort naturally?
      - Does Scan 2 come before Scan 12?
      - I use natural ordering, so runs of digits are compared as numbers.
      - Digits are compared as ordinary characters, lexicographically.
      - Embedded numbers are ordered by value.
      - There is no natural sorting of numbers.
      - 名称里的数字要按数值排序吗？
      - 带数字的名称，比如 Scan 2 和 Scan 12，哪个在前？
      - 使用自然排序，连续数字按整数比较。
      - 数字按普通字符比较，用字典序。
    cues: [natural, numeric, digit, numbers, lexicograph, scan 2, 自然排序, 数字, 数值, 字典序]

side_topics:
  - answer:
      en: Hidden files are listed too, and may go wherever their names put them.
      zh: 隐藏文件也要列出，按名称排到哪里都可以。
    questions:
      - Dotfiles are included and get no special treatment.
      - Are hidden files shown?
      - 以点开头的隐藏文件不做特殊处理。
    cues: [dotfile, hidden, leading dot, 隐藏, 点开头]
  - topic: ties
    answer:
      en: Names that compare as equal, such as `a1` and `a01`, may go in either order.
      zh: 比较结果相同的名称（如 `a1` 和 `a01`）谁先谁后都可以。
    questions:
      - Ties are broken by the raw name.
      - Names that differ only in leading zeros fall back on the original string.
      - 比较结果相同时按原始名称排。
    cues: [leading zero, fall back, 前导零]
  - topic: punctuation
    answer:
      en: >-
        Spaces and punctuation may sort in any consistent way, and the extension is just part of the
        name.
      zh: 空格和标点怎么排都行，前后一致即可；扩展名只是名称的一部分。
    questions:
      - The extension is treated as part of the name.
      - Spaces and punctuation are compared as they are.
      - 扩展名算作名称的一部分。
    cues: [extension, 扩展名]
  - topic: empty_input
    answer:
      en: With no entries, return an empty list.
      zh: 没有条目时返回空列表。
    questions:
      - An empty listing gives an empty list.
      - 空列表返回空列表。
  - topic: mutation
    answer:
      en: The list is not used again, so sorting it in place does no harm.
      zh: 这个列表之后不会再用，原地排序也没关系。
    questions:
      - The input list is not modified.
      - 不修改传入的列表。
  - topic: return_type
    answer:
      en: Return the names alone, as they were written.
      zh: 只返回名称，保持原样。
    questions:
      - The result is a list of name strings, not the dicts.
      - 返回名称字符串的列表，而不是字典。
  - topic: unicode
    answer:
      en: Names are ASCII, so no locale is involved.
      zh: 名称都是 ASCII，不涉及区域设置。
    questions:
      - Names are ASCII, so no locale-aware collation is needed.
      - 名称都是 ASCII，不考虑本地化排序规则。

visible_tests:
  - 'sort_listing([{"name": "notes.txt", "is_dir": False}, {"name": "budget.xls", "is_dir": False}])'
  - 'sort_listing([{"name": "work", "is_dir": True}, {"name": "music", "is_dir": True}])'

interaction_protocol:
  allow_clarification: false
  max_turns: 12
