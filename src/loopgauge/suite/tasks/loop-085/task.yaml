task_id: loop-085
kind: ambiguous
difficulty: medium
description:
  en: |-
    Our help centre's search page shows only titles, and we want a line of each article under its title. Write `snippet(text, query, size)`, which returns that line as a string for the results page's HTML. `text` is the article's body, which the search engine found through its title, tags or body. `query` is one or more terms of letters and digits, separated by spaces, and `size` is a positive `int`. Articles often quote things like `Settings > Billing` or `Q&A`. Terms tend to be short, such as `port`, whose letters also turn up in longer words.
    Words are whatever whitespace separates. The snippet is `size` consecutive words that show where the query matches, joined by single spaces, or all the words if there are no more than that. Wrap each match of a term in its own `<b>` and `</b>`, ignoring case but keeping the article's spelling. Punctuation at either end of a word does not prevent a match, and stays outside the tags. Put `...` directly before the snippet if words were cut from the start, and directly after it if words were cut from the end.
  zh: |-
    我们帮助中心的搜索页现在只显示标题，希望在每个标题下面加一行文章摘要。请编写 `snippet(text, query, size)`，以字符串形式返回这一行，用在结果页的 HTML 里。`text` 是文章正文，搜索引擎是通过标题、标签或正文找到这篇文章的。`query` 是一个或多个由字母和数字组成的搜索词，以空格分隔；`size` 是正整数 `int`。文章里经常出现 `Settings > Billing`、`Q&A` 这类内容。搜索词往往很短，比如 `port`，这几个字母也会出现在更长的单词里。
    单词以空白字符分隔。摘要是能体现查询命中位置的连续 `size` 个单词，用单个空格连接；全文不超过这么多单词时就取全部。搜索词的每处命中各用一对 `<b>` 和 `</b>` 包起来，匹配时忽略大小写，但保留原文的写法。单词两端的标点不妨碍命中，并且留在标签外面。开头有单词被截掉时，紧贴摘要前面加 `...`；结尾有单词被截掉时，紧贴摘要后面加 `...`。
entry_points: [snippet]

hidden_constraints:
  - id: window
    readings:
      centred:
        en: >-
          The snippet is centred on the first matching word, with `(size - 1) // 2` words before it.
          Near either end of the text it shifts so as to keep `size` words.
        zh: 摘要以第一个命中的单词为中心，它前面放 `(size - 1) // 2` 个单词；靠近文章两端时整体平移，保证仍有 `size` 个单词。
      from_first:
        en: >-
          The snippet starts at the first matching word. Near the end of the text it shifts back so
          as to keep `size` words.
        zh: 摘要从第一个命中的单词开始；靠近文章结尾时往前平移，保证仍有 `size` 个单词。
      densest:
        en: >-
          The snippet is the run of `size` words with the most matching words, repeats included. Of
          several such runs, take the one that starts earliest.
        zh: 摘要取命中单词最多的连续 `size` 个单词，重复命中也计数；有多段并列时取起点最靠前的。
    questions:
      - Which part of the article should the snippet show?
      - Should the window be centred on the first match, or start at it?
      - When there are several matches, do I pick the first or the densest passage?
      - I assume I choose the window with the most distinct terms, right?
      - How many words of context go before the match?
      - How is the window positioned, and what if two windows are equally good?
      - Where does the excerpt begin?
      - How do I choose which words to show if the query matches in multiple places?
      - 摘要应该取文章的哪一段？
      - 窗口是以第一个命中为中心，还是从它开始？
      - 有多处命中时取第一处还是最密集的一段？
      - 我理解选包含搜索词最多的窗口，对吗？
      - 命中的词前面要留几个词的上下文？
    cues: [window, centre, center, densest, most matches, first match, words of context, 窗口, 居中,
           中心, 密集, 哪一段, 上下文, multiple matches, several matches, which words]
  - id: part_words
    readings:
      whole:
        en: A term matches only a whole word, so `port` matches neither `ports` nor `export`.
        zh: 搜索词只匹配完整的单词，`port` 既不匹配 `ports`，也不匹配 `export`。
      prefix:
        en: >-
          A term matches any word that starts with it, and the whole word goes in bold, so `port`
          gives `<b>ports</b>` but does not match `export`.
        zh: 搜索词匹配以它开头的单词，并把整个单词加粗：`port` 得到 `<b>ports</b>`，但不匹配 `export`。
      anywhere:
        en: >-
          A term matches anywhere inside a word, and only the matching letters go in bold, so `port`
          gives `ex<b>port</b>s`.
        zh: 搜索词可以匹配单词里的任意位置，只加粗命中的那几个字母：`port` 得到 `ex<b>port</b>s`。
    questions:
      - Does a term match whole words only, or substrings too?
      - Should "print" highlight "printer" or "reprint"?
      - Do you want prefix matching or stemming?
      - I assume a term has to equal the entire word, right?
      - If a term is only part of a longer word, what goes in bold?
      - Do plurals count as a match?
      - Should 'pay' match 'payment'?
      - Does the term art match inside start?
      - Should "cat" also match "catalog"?
      - 搜索词是整词匹配还是子串匹配？
      - 搜 print 要高亮 printer 吗？
      - 需要前缀匹配或者词干处理吗？
      - 我理解必须和整个单词完全相同才算命中，对吗？
    cues: [whole word, whole-word, substring, prefix, stemming, partial, plural, longer word,
           entire word, 整词, 子串, 前缀, 词干, 部分匹配, 整个单词]
  - id: no_match
    topic: not_found
    readings:
      opening:
        en: >-
          If no term matches in the text, the snippet is the first `size` words, with the usual
          `...` if words were cut.
        zh: 正文里没有任何命中时，摘要取开头的 `size` 个单词，有单词被截掉时照常加 `...`。
      blank:
        en: If no term matches in the text, return an empty string.
        zh: 正文里没有任何命中时，返回空字符串。
      nothing:
        en: If no term matches in the text, return None.
        zh: 正文里没有任何命中时，返回 None。
    questions:
      - What if none of the terms appears in the text?
      - With no match, do I show the opening words or return an empty string?
      - I assume I fall back on the start of the article when nothing matches, right?
      - The article was found by its title only. What is the snippet?
      - What do I return when the body does not contain the query?
      - 正文里一个搜索词都没有怎么办？
      - 没有命中时是显示开头还是返回空字符串？
      - 我理解匹配不到就取文章开头，对吗？
      - 文章只是标题命中，摘要显示什么？
    cues: [no match, no term, none of the terms, nothing matches, title only, only the title,
           没有命中, 没命中, 匹配不到, 标题命中]
  - id: escaping
    readings:
      escaped:
        en: >-
          Escape `&`, `<` and `>` in the article's words as `&amp;`, `&lt;` and `&gt;`. Terms are
          matched against the text before it is escaped.
        zh: 把文章里的 `&`、`<`、`>` 转义成 `&amp;`、`&lt;`、`&gt;`；搜索词按转义之前的原文匹配。
      untouched:
        en: >-
          Escape nothing. Copy `&`, `<` and `>` as they are, since the page cleans the snippet
          itself.
        zh: 不做任何转义，`&`、`<`、`>` 原样保留，页面会自己清理摘要。
    questions:
      - Should I HTML-escape the article's text?
      - Is the body already safe to put in the page, or could it cause XSS?
      - What happens to ampersands and angle brackets?
      - I assume I run html.escape on each word before adding the tags, right?
      - Is the text plain, or can it contain markup?
      - Do characters like < and & need turning into entities?
      - 文章内容需要做 HTML 转义吗？
      - 正文里的尖括号和 & 怎么处理？
      - 我理解要先转义再加标签，防止 XSS，对吗？
      - 正文是纯文本还是可能带 HTML 标记？
    cues: [escap, xss, sanitis, sanitiz, entities, angle bracket, ampersand, markup, 转义, 尖括号,
           纯文本, 注入]

side_topics:
  - topic: case
    answer:
      en: Matching ignores case, and the snippet keeps the article's own capitals.
      zh: 匹配时忽略大小写，摘要保留原文的大小写。
    questions:
      - Is matching case-insensitive?
      - 匹配区分大小写吗？
  - answer:
      en: >-
        Each term is matched by itself, in any order. There are no phrases, operators or stop words,
        and neighbouring matches each get their own tags.
      zh: 每个搜索词单独匹配，顺序无关。没有短语、运算符或停用词，相邻的命中也各用各的标签。
    questions:
      - Is a query of several terms a phrase?
      - Should adjacent matches be merged into one tag?
      - Are there stop words to ignore?
      - 多个搜索词要当作短语吗？
      - 相邻的命中要合并到一个标签里吗？
    cues: [phrase, adjacent, stop word, 短语, 相邻, 停用词]
  - topic: punctuation
    answer:
      en: >-
        Punctuation at either end of a word stays outside the tags. Words with a hyphen or an
        apostrophe inside may be matched as you see fit.
      zh: 单词两端的标点留在标签外面。中间带连字符或撇号的单词怎么匹配由你决定。
    questions:
      - What about hyphenated words and apostrophes?
      - 带连字符或撇号的单词怎么办？
  - topic: empty_input
    answer:
      en: The text has at least one word, and the query at least one term.
      zh: 正文至少有一个单词，查询至少有一个搜索词。
    questions:
      - Can the query or the text be empty?
      - query 或 text 会是空的吗？
  - topic: unicode
    answer:
      en: The articles are in English, and accents need no special handling.
      zh: 文章都是英文的，重音符号不需要特殊处理。
    questions:
      - Should accents be folded?
      - 需要处理重音字符吗？
  - topic: duplicates
    answer:
      en: A term that is repeated in the query counts once, and no match is wrapped twice.
      zh: 查询里重复的搜索词只算一个，同一处命中不会包两层标签。
    questions:
      - What if the query repeats a term?
      - 查询里有重复的词怎么办？
  - answer:
      en: >-
        The dots are three ASCII full stops with no space beside them, and they do not count towards
        `size`.
      zh: 省略号是三个英文句点，旁边不加空格，也不计入 `size`。
    questions:
      - Is there a space next to the ellipsis, and does it count as a word?
      - 省略号旁边要加空格吗，算一个词吗？
    cues: [ellips, dots, 省略号]

visible_tests:
  - snippet("Reset your password, then sign in.", "password reset", 10)
  - snippet("Invoices are sent on the first of the month.", "invoices", 4)
  - snippet("Open the menu and choose Billing.", "billing", 3)

interaction_protocol:
  max_turns: 12
