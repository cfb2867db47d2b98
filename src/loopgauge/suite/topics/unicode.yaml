subject: {en: accents and non-ASCII text, zh: 非 ASCII 字符和编码}
cues:
  en: [unicode, ascii, non-ascii, accent, diacritic, encoding, utf-8, utf8, latin-1, emoji, non-english, non-latin, transliterat, nfc, nfkd, umlaut, cyrillic, cjk, grapheme]
  zh: [unicode, ascii, utf-8, gbk, 字符编码, 什么编码, 重音, 变音, 汉字, 中文字符, 全角, 半角, emoji, 表情符号, 乱码]
questions:
  en:
    - Should Unicode be supported?
    - If the list has "café" and "cafe", do you want them treated as one word or two?
    - What should happen if a customer's name has accents?
    - I assume the input is plain ASCII, right?
    - 'Just to confirm: everything is UTF-8?'
    - Non-ASCII characters in scope?
    - When a row contains Chinese or Cyrillic letters, do I keep them or drop them?
    - Can the input contain emoji or things like 日本語?
    - How should I handle an amount typed with full-width or Arabic-Indic digits?
    - Does "Málaga" need to come out as "Malaga"?
    - Do I have to cope with letters like the ä in "März"?
    - What encoding should I expect?
    - Should the text be normalized to NFC before comparing?
    - Is it okay to open the file as Latin-1?
    - The API may receive non-English scripts. Do those count as letters?
    - Could you clarify whether "ü" becomes "u" or "ue"?
    - Are composed and decomposed forms of é the same cache key?
    - If a user is called Zoë or Søren, should the name be left that way?
    - Any preference on counting code points or grapheme clusters?
    - I'm planning to transliterate foreign characters to their closest English letters; does that match what you expect?
    - '**Character set**: ASCII only or full Unicode?'
    - Would you like a byte order mark at the start to be handled?
  zh:
    - 需要支持 Unicode 吗？
    - 列表里的 "café" 和 "cafe" 算一个还是两个？
    - 客户名字里带重音符号怎么办？
    - 我理解输入只有 ASCII 字符，对吗？
    - 确认一下，都是 UTF-8？
    - 会有中文字符吗？
    - 遇到日文、俄文的时候，保留还是去掉？
    - 输入里会不会有 emoji？
    - 金额里的全角数字要转成半角吗？
    - 输出必须去掉变音符号吗？
    - 日期里出现 "März" 这种非英文字母要支持吗？
    - 用的是什么编码？
    - 文本比较前要做 NFC 规范化吗？
    - 文件按 GBK 打开可以吗？
    - 接口收到的汉字也算字母吗？
    - 请问 "ü" 要转成 "u" 还是 "ue"？
    - 缓存 key 里 é 的组合形式和分解形式算同一个吗？
    - 用户名叫 Zoë 或 Søren，要原样留着吗？
    - 对于表情符号，你希望算一个字符还是多个？
    - 我打算把汉字转成拼音、外文转成英文字母，这样可以吗？
    - '**字符编码**：要考虑乱码问题吗？'
    - 开头的 BOM 需要处理吗？
statements:
  en:
    - Accents are removed, so "é" becomes "e".
    - Non-ASCII letters are kept as they are.
    - The input is ASCII only.
    - Files are encoded as UTF-8.
    - Text is normalized to Unicode NFC before it is compared.
    - Emoji and non-Latin characters are dropped.
  zh:
    - 去掉重音符号，"é" 变成 "e"。
    - 非 ASCII 字符原样保留。
    - 输入只包含 ASCII 字符。
    - 文件的字符编码是 UTF-8。
    - 全角字符先转成半角。
    - 汉字和 emoji 都要支持。
