constraints:
  spaces:
  - Should spaces become hyphens or underscores?
  - Words are joined with hyphens.
  - Spaces become underscores.
  - What separator do you want between words?
  - Should "Annual Report" keep its space, or get a dash or underscore there?
  - what to do with many blanks between words?
  - I assume spaces turn into dashes, right?
  - 标题里的空格换成什么？
  - 单词之间用下划线连还是用短横线连？
  - What about several blanks in a row, or leading ones?
  - I assume spaces become underscores, right?
  - 单词之间用下划线还是短横线连接？
  - What should happen to spaces and other whitespace, including runs and at the ends?
  - 'What separates the words in the file name: spaces, hyphens or underscores? Are runs collapsed and the ends trimmed?'
  - Do spaces stay, or become hyphens or underscores?
  - I'll replace spaces with hyphens.
  - I'll remove spaces altogether.
  - Runs of whitespace collapse into a single underscore.
  - 空格我替换成下划线。
  - 文件名里允许有空格吗？
  - Is it Q3_Plan, Q3-Plan or Q3 Plan?
  - I'll join the words with hyphens.
  - 空格我原样保留。
  - 'Spaces: keep them, or use hyphens or underscores?'
  - Spaces will become hyphens.
  - 空格要换成下划线吗？
  symbols:
  - What happens to characters like `:`, `&` and `/`?
  - 冒号、& 这些符号怎么处理？
  - Unsafe characters are replaced with an underscore.
  - Which special characters should be removed or replaced?
  - 'What happens to slashes, colons and question marks: removed or swapped for something?'
  - How should the ampersand in "Q&A" come out?
  - How do you want punctuation handled, and do I need to avoid collisions with existing files?
  - 斜杠、冒号、星号这些特殊字符是删掉还是替换？
  - 标题里的标点怎么处理
  - What do I do with slashes, colons and question marks?
  - For a title like "Q1/Q2", is the slash removed outright or swapped for something?
  - Can I use regex, and how should special characters like * and & be handled?
  - 斜杠、冒号这些特殊字符是删掉还是替换？
  - 标题是 v1.2 的话，中间那个点留不留？
  - Which characters are unsafe (which operating systems must it work on), and what should they be replaced with?
  - 斜杠、冒号、表情这些字符怎么办？
  - 哪些字符算不安全，删掉还是替换？
  - Should punctuation like `:` and `&` be dropped or replaced?
  - 标题以点开头的话，在 Linux 上会变成隐藏文件，这个点要去掉吗？
  - 标点符号一律删掉。
  - 标题里有 `/` 或 `?` 怎么办？
  - What becomes of the colon and the ampersand?
  - I'll replace only slashes and NUL.
  - 斜杠、冒号我换成下划线。
  - What happens to symbols such as the colon and ampersand?
  - 标点符号怎么处理？
  letter_case:
  - The name is lowercased.
  - Should I preserve capitalisation?
  - Lowercase or keep the original case?
  - Lowercase everything?
  - If the title has capitals, should the file name have them too?
  - 英文字母要全转小写吗？
  - README 这种大写的标题，导出后还保持大写吗？
  - 大小写保持原样就行，对吧？
  - Preserve the capitals?
  - Do you want the name all lowercase, like a slug?
  - 英文要统一成小写吗？
  - 标题里的 README 导出后还保持大写吗？
  - Should upper case be kept or lowercased?
  - Is letter case kept, or is the name lower-cased?
  - 文件名要统一成小写吗？
  - Capitalisation is preserved.
  - 文件名要不要全部转成小写？
  - 文件名我会全部转成小写。
  - I'll convert the name to upper case.
  - I'll leave the letter case as it is.
  - Does Plan stay with a capital P?
  - I'll lower-case the name.
  - 文件名要全小写吗？
  - I'll lower-case everything
  - 大小写要保留吗？
  non_ascii:
  - Should é and Chinese characters be kept or transliterated?
  - 中文和带重音的字母原样保留。
  - Do accents get stripped?
  - 中文字符要保留还是去掉？
  - Non-ASCII letters are preserved.
  - Can the name contain things like ü or Japanese characters?
  - Do I need to transliterate "Café" to "Cafe"?
  - 文件名里能有汉字吗？
  - 法语那种带重音的字母要不要转成普通字母？
  - 中文标题的汉字应该照样留在文件名里，没错吧？
  - Should café turn into cafe?
  - 中文标题能直接保留汉字吗？
  - 1. 是不是只允许 ASCII？2. 重名了要加序号吗？
  - What about accented and non-Latin letters, such as "Café" or Chinese?
  - Should accented letters and Chinese characters be kept, or converted to ASCII?
  - 中文、韩文、俄文这类标题能保留吗？
  - 带重音的外文字母怎么办？
  - Should accented and Chinese characters be kept, or does it have to be ASCII?
  - '`Café` 里的 é 是原样保留还是转成 e？'
  - 标题是日文的怎么办？
  - Accented and other Unicode letters will be kept as they are.
  - 非 ASCII 字符我会去掉，重音字母转成对应的英文字母。
  - Does Café become Cafe?
  - I'll keep Chinese and French letters as they are.
  - 中文标题要转拼音吗？
  - Should é and Chinese characters be preserved?
  - 中文字符我会原样保留。
  - What should happen to accents and Chinese characters?
  length:
  - I truncate names to 255 bytes.
  - Is there a maximum length?
  - People paste whole paragraphs, so should I truncate, and to how many characters or bytes?
  - 文件名长度有限制吗？
  - Is there a cap on how long the name may be?
  - title is 400 chars, i truncate?
  - I'll truncate to 255 characters, that's the limit, right?
  - 标题特别长的话要截断吗？
  - 文件名最多多少个字符？
  - 文件名有长度限制吗？重名了要不要加序号？
  - Any maximum length?
  - If someone has a 400-character title, do I truncate it?
  - 文件名最长多少？
  - 标题特别长，有好几百字，需要截断吗？
  - 我按最多 255 个字符截断，对吧？
  - Is there a maximum length, and how should a longer name be cut?
  - What is the maximum length of the name, in bytes or characters, and how should it be cut?
  - 标题过长要截断吗，从哪里断？
  - What's the maximum length, and is it in characters or bytes?
  - Long titles get cut at 200 bytes of UTF-8, to leave room for the extension.
  - 标题太长需要截断时，要不要尽量断在单词之间？
  - 标题特别长的话文件名要限制到多少？
  - 文件名不设长度上限。
  - I'll cap the name at 255 characters.
  - Somebody pastes a whole paragraph. Do I cut it?
  - I'll truncate to 255 bytes.
  - 太长的我截到 100 个字符。
  - Is there a length limit?
  - truncate at 255 bytes
  - Is there a cap on how long the name can be?
silent:
- What should an empty title give?
- Do I need to make names unique when two titles collide?
- Should digits be kept?
- Should I add a date or an extension?
- Do I need to worry about names like CON or NUL?
- May I use a library like python-slugify?
- 标题可能是 None 吗？
- 清理后什么都不剩时返回什么？
- Must the name be valid on Windows too?
- Is a fallback like "untitled" OK when nothing is left?
- Can it start with a number?
- 需要处理重名文件吗？
- Should the function be idempotent?
- Is the name going to be used in a URL too?
- Should I guard against path traversal?
- Is there a prefix that every file should have?
- 两个文档导出后重名怎么办？
- 要导出到哪个目录？
- Digits are kept.
- Must names be unique?
- Do I need to avoid Windows reserved names?
- Should I add a date?
- 重名要加序号吗？
- 扩展名是什么？
stated:
  spaces:
    readings:
      underscore:
      - Spaces become underscores.
      - 空格换成下划线。
      - I'll turn whitespace into `_`.
      - 空白用下划线代替
      - Words are joined with underscores.
      - 单词之间用下划线连接
      hyphen:
      - Spaces become hyphens.
      - I join words with dashes.
      - 空格换成短横线。
      - I'll turn whitespace into `-`.
      - 空白用连字符代替
      - Words are joined with hyphens.
      - 单词之间用短横线连接
      space:
      - Spaces are kept.
      - 空格保留。
      - Spaces in the title stay as spaces.
      - 标题里的空格不替换
      - Words are joined with single spaces.
      - 单词之间保留一个空格
  symbols:
    readings:
      word_break:
      - Special characters become separators.
      - Slashes and colons are replaced, like spaces.
      - 特殊字符替换成分隔符。
      - Punctuation acts as a word break.
      - 标点按空格处理
      deleted:
      - Special characters are stripped out.
      - Slashes and colons are simply removed.
      - 特殊字符和 emoji 直接去掉。
      - Characters like `?`, `*` and `/` are dropped.
      - '`?`、`*`、`/` 这些符号删掉'
    mistaken:
    - Unsafe characters are replaced with an underscore.
    - Dots and hyphens are kept.
    - 非法字符替换成下划线。
    - 点和连字符保留。
  letter_case:
    readings:
      kept:
      - Case is preserved.
      - I won't lowercase the name.
      - 大小写不变，不转小写。
      - Upper and lower case stay as in the title.
      - 保留原来的大小写
      - Capitalisation is preserved.
      - 大小写保持原样
      lowered:
      - I lowercase the name.
      - 统一转小写。
      - The result is all lower case.
      - 文件名全用小写
      - Everything is converted to lower case.
      - 字母都改成小写
  non_ascii:
    readings:
      ascii_only:
      - Accents are transliterated to plain ASCII.
      - Non-ASCII characters are dropped.
      - 中文和其他非 ASCII 字符去掉。
      - '"Café" becomes "Cafe", and anything else outside ASCII goes.'
      - 只保留 ASCII 字符
      kept:
      - Unicode letters are preserved.
      - Accents and Chinese are allowed.
      - 中文和重音字母原样保留。
      - Non-English letters are left as they are.
      - 汉字可以出现在文件名里
  length:
    readings:
      cut:
      - I truncate names to 100 characters.
      - 超过 100 个字符就截断。
      - Anything over 100 characters is cut off.
      - 文件名限制在 100 个字符以内
      - Long titles get cut at 100 characters.
      - 长标题截到 100 个字符
      unlimited:
      - There is no length limit.
      - I don't truncate long titles.
      - 不限制长度。
      - I won't impose a maximum length.
      - 长标题不做截断
      - Long titles are kept whole, however long.
      - 标题多长都完整保留
    mistaken:
    - Names are truncated to 255 bytes.
    - 文件名最多 255 个字节。
