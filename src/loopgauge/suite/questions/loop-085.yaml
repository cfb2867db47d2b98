constraints:
  window:
  - With several matches, which stretch of the article do I show?
  - The window is centred on the first match.
  - Where in the snippet should the match sit?
  - 'How should I choose the window: centred on the first hit, starting at it, or the one with the most hits?'
  - Which window of words should be chosen when the query matches in several places, and where in the window should the match sit? How are ties broken?
  - Which window of words should be chosen when the query matches in several places, and where should the match sit in the window?
  - 截取正文的哪一段？
  - 多处匹配时围绕哪一处，一样多时取哪段？
  - 'Where should the window sit: centred on the first match, starting at it, or wherever it covers the most terms?'
  - 有好几段的命中数一样多时，取最靠前的那段吗？
  - I'll start the snippet at the first matching word
  - 文章里有好几处命中，摘要取哪里？
  - 摘要以第一个命中的词为中心。
  - The term appears early once and later three times. Which part is shown?
  - I'll centre on the first hit.
  - 摘要从文章哪一段截？
  - 'Where should the window sit: around the first match, or where there are most matches?'
  - I'll centre the snippet on the first hit.
  - Which part of the text should the snippet come from?
  part_words:
  - Should `port` match inside `export`?
  - 只匹配完整的单词。
  - Whole-word or substring matching?
  - Terms match anywhere inside a word.
  - Only whole words are highlighted.
  - Does a term have to match a whole word?
  - Does a term match only a whole word, or also part of one, e.g. "pay" in "payment", "prepay", "pay-day" or "pay/refund"?
  - What if matches overlap, e.g. query "port export" or "exp export" on "exports", or "abc bcd" on "abcd"? Which gets bold?
  - Does a term match only whole words, or also inside longer ones such as "port" in "ports", "support" or "USB-port"?
  - 搜索词只是某个单词的一部分算命中吗？
  - Should `port` match inside "support" or "ports", or whole words only?
  - treat a term as matching any word that begins with it
  - Only whole words count as matches.
  - 搜 “port” 能命中 “export” 吗？
  - 搜索词按子串匹配，出现在单词中间也算。
  - Does port match exports?
  - I'll match whole words only.
  - 只匹配到单词一部分要加粗吗？
  - Should "port" match inside "support" or "ports"?
  - 我只匹配完整的单词。
  - Should a term match part of a word?
  no_match:
  - What if the query only matched the title, and not the body?
  - With no match I return the first `size` words.
  - 正文里没有命中时返回什么？
  - The engine also matches titles and tags, so the body may contain none of the terms. What should the snippet be then?
  - What do I show when none of the terms occur in the text?
  - What should be returned when no term matches the body (found through title or tags)?
  - What should be returned if no term matches in the body?
  - 正文里找不到搜索词时显示什么？
  - What do I show if the body has no match because the hit came from the title?
  - 正文里没有命中的话，我返回开头的 `size` 个单词。
  - If nothing matches I'll return `None`.
  - If nothing matches I'll return the whole article.
  - With no match I'll return the first `size` words.
  - The article was found by its title alone. What do I show?
  - I'll fall back to the opening words.
  - 正文里没有关键词我就取开头。
  - And what do I show if the body has no match at all?
  - 正文里没有命中的话，是取开头几个词吗？
  - With no hit in the body, should it be the start of the article?
  - Should I return an empty string when none of the terms occurs?
  - 一个词都没命中时返回什么？
  - With no hit, the snippet will be the start of the article.
  escaping:
  - I HTML-escape the article text.
  - Do I need to escape `>` and `&`?
  - 结果会放进 HTML，需要转义 < 和 & 吗？
  - Special characters are escaped for HTML.
  - Is the text plain text that I should HTML-escape (&, <, >, quotes), or is it already HTML?
  - Should the article text be HTML-escaped, and which characters (quotes too)?
  - 正文里本来就有 HTML 字符怎么办？
  - Do I HTML-escape the text, or does your template do that?
  - '`&`、`<`、`>` 我会做 HTML 转义。'
  - I'll escape any HTML in the article before adding the `<b>` tags.
  - 我不会对正文做 HTML 转义。
  - 需要对正文做 HTML 转义吗？
  - An article quotes <script>. Is that safe to output?
  - I'll run html.escape on the text.
  - 尖括号需要转义吗？
  - Do I need to HTML-escape the article text?
  - I assume the template does the escaping, so I won't.
  - Do I need to escape HTML in the article text?
silent:
- Does the `...` count towards `size`?
- Should it be three dots or the ellipsis character?
- What if the text is empty?
- Should adjacent matches share one <b> tag?
- Should the snippet respect sentence boundaries?
- Can the query repeat a term?
- 需要忽略重音符号吗？
- size 大于总词数时怎么办？
- Is there a space between the dots and the first word?
- Should stemming be applied?
- Is there a character limit as well?
- query 会是空的吗？
- Should the ellipsis be inside or outside the <b> tags?
- Should line breaks in the article be preserved?
- Should I use <strong> rather than <b>?
- Can `size` be 1?
- 加粗用什么标签？
- 文章最长有多少字？
- 摘要需要缓存吗？
- Words are split on whitespace.
- Do you want stemming or synonyms?
- Should I use strong instead of b?
- 需要同义词吗？
- 查询词会重复吗？
stated:
  window:
    readings:
      centred:
      - I centre the snippet around the first hit.
      - 第一个命中词放在中间。
      - The first match sits in the middle of the snippet.
      - 以第一处匹配为中心前后取词
      - The snippet is centred on the first matching word.
      - 摘要围绕第一个命中的词居中
      from_first:
      - The snippet begins with the first hit.
      - 从第一个命中词往后取。
      - The snippet is the first match and the words after it.
      - 摘要从第一处匹配开始
      - The snippet starts at the first matching word.
      - 摘要以第一个命中的词开头
      densest:
      - I pick the window with the most hits.
      - 取命中最密集的一段。
      - I choose the stretch containing the most matches.
      - 选包含匹配最多的那一段
      - The snippet is the part with the most matching words.
      - 摘要取命中词最多的窗口
  part_words:
    readings:
      whole:
      - I match whole words only, not substrings.
      - 只做整词匹配。
      - '"cat" shouldn''t match "category".'
      - 必须整个单词相同才算命中
      prefix:
      - I match by prefix.
      - 按前缀匹配。
      - '"cat" matches "category" but not "bobcat".'
      - 单词以搜索词开头就算命中
      anywhere:
      - I match substrings.
      - 按子串匹配，包含就算。
      - '"cat" matches inside "bobcats" too.'
      - 搜索词出现在单词中间也算命中
  no_match:
    readings:
      opening:
      - With no hit I show the beginning of the article.
      - 没命中就取文章开头。
      - When nothing matches, I fall back to the opening words.
      - 一个都没匹配上就返回前 `size` 个词
      blank:
      - With no hit the snippet is empty.
      - 没命中就给空串。
      - When nothing matches, the result is `""`.
      - 一个都没匹配上就返回空字符串
      nothing:
      - With no hit I give None.
      - 没命中就给 None。
      - When nothing matches, the result is `None`.
      - 一个都没匹配上就返回 `None`
  escaping:
    readings:
      escaped:
      - I HTML-escape the text.
      - 正文要做 HTML 转义。
      - I'll run the article text through `html.escape`.
      - 文章里的尖括号会被转义
      untouched:
      - I don't HTML-escape the text.
      - Angle brackets are left raw.
      - 正文不转义。
      - The article text goes out unescaped.
      - 文章里的尖括号原样输出
