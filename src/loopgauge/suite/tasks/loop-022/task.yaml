task_id: loop-022
kind: ambiguous
difficulty: medium
description:
  en: >-
    Write a function `top_search_terms(queries, n)` for our shop's dashboard. `queries` is a list of `str`, what
    customers typed into the search box, such as `"mug"`, `"Desk lamp"` or `"gift card?"`, and `n` is a positive `int`.
    The box has already trimmed each query, and never sends a blank one. Return the most searched terms, at most `n` of
    them, as a list of `(term, count)` tuples with the most frequent first.
  zh: |-
    请为我们商店的数据看板编写函数 `top_search_terms(queries, n)`。`queries` 是 `str` 的列表，即顾客在搜索框里输入的内容，例如 `"mug"`、`"Desk lamp"` 或 `"gift card?"`；`n` 是正整数（`int`）。搜索框已经去掉了每条查询两端的空格，也不会发来空白查询。返回最热门的搜索词，最多 `n` 个，格式为 `(term, count)` 元组的列表，次数多的在前。
entry_points: [top_search_terms]

hidden_constraints:
  - id: ties
    topic: ties
    readings:
      alphabetical:
        en: Terms with equal counts are ranked alphabetically, as Python sorts strings, also where the list is cut off.
        zh: 次数相同的搜索词按字母顺序（Python 的字符串顺序）排名，在第 n 名处截断时也一样。
      first_seen:
        en: Of terms with equal counts, the one that first appears earlier in `queries` ranks higher, also where the list is cut off.
        zh: 次数相同的搜索词，在 `queries` 里首次出现得早的排在前面，在第 n 名处截断时也一样。
      most_recent:
        en: Of terms with equal counts, the one whose last appearance is later in `queries` ranks higher, also where the list is cut
          off.
        zh: 次数相同的搜索词，在 `queries` 里最后一次出现得晚的排在前面，在第 n 名处截断时也一样。
    questions:
      - "Hats and socks were both searched five times. Which goes first?"
      - Is there a tie-break between search terms?
      - Are terms with the same count ordered alphabetically or by first appearance?
      - I assume equally popular terms stay in the order they were first searched, right?
      - If "mug" and "lamp" were each searched three times, which is listed first?
      - Two terms have the same frequency and only one fits in the top n. Which makes it?
      - 搜索词并列时有排名规则吗？
      - 次数相同的词按字母排还是按首次出现的先后排？
      - 我理解一样热门的词按最早被搜的顺序排，对吗？
      - '"mug" 和 "lamp" 都被搜了三次，谁在前面？'
      - 两个词频率相同，但前 n 名只剩一个位置，取哪个？
    cues: [equally, same frequency, equal frequenc, equal count, 频率相同, 一样热门, 词频相同]
  - id: letter_case
    topic: case
    readings:
      folded:
        en: Terms are counted without regard to case, and returned in lower case.
        zh: 统计搜索词时不区分大小写，返回时一律用小写。
      exact:
        en: Terms are case-sensitive, so each capitalisation is counted separately and returned as typed.
        zh: 搜索词区分大小写，每种写法单独计数，并按原样返回。
    questions:
      - Should differences in case count as the same term?
      - Do "Shoes" and "shoes" count as the same term?
      - "Nike 和 NIKE 算同一个词吗？"
      - Should the counting be case-insensitive?
      - Do I return the terms in lowercase or as they were typed?
      - I assume capitalisation doesn't matter in a search, right?
      - Do "iPhone" and "iphone" add up to one entry?
      - Should I normalize the queries with lower() before counting?
      - 统计时要忽略大小写吗？
      - 返回的词用小写，还是保持输入时的写法？
      - 我理解搜索词里的大写字母不影响计数，对吗？
      - '"iPhone" 和 "iphone" 合在一起算吗？'
      - 计数之前要先对查询做 lower() 吗？
    cues: [capital, casing, 大写字母]
  - id: punctuation
    topic: punctuation
    readings:
      kept:
        en: Punctuation is part of a term and is kept as typed, so that c++ and c stay apart.
        zh: 标点是搜索词的一部分，按原样保留，这样 c++ 和 c 才不会混在一起。
      trimmed:
        en: Punctuation (`string.punctuation`) is stripped from both ends of a term before counting. Inside a term, as in t-shirt, it
          stays.
        zh: 计数前去掉搜索词两端的标点（`string.punctuation`），词内部的标点保留，比如 t-shirt。
    questions:
      - "Strip commas, periods and the like, or leave them alone?"
      - Should punctuation be stripped from the queries?
      - 'Do I keep symbols such as + and # in a term, or remove them?'
      - I assume a trailing question mark is part of the term, right?
      - Do "sale!" and "sale" add up to one entry?
      - What about quote marks around a search, or the dash in t-shirt?
      - 查询里的标点要去掉吗？
      - '词里的 + 和 # 这类符号是保留还是删掉？'
      - 我理解末尾的问号也算词的一部分，对吗？
      - '"sale!" 和 "sale" 合在一起算吗？'
      - 搜索内容两边的引号，或者 t-shirt 里的横线怎么办？
    cues: [question mark, quote mark, c++, 符号, 引号]
  - id: term_unit
    readings:
      whole_query:
        en: A term is a whole query, however many words it has. Queries are not split.
        zh: 一整条查询就是一个搜索词，不管它有几个单词，不做拆分。
      each_word:
        en: A term is a single word. Each query is split at its spaces, and every word in it is counted.
        zh: 搜索词指单个单词。每条查询按空格拆开，其中每个单词都计数。
    questions:
      - Is a term the whole query or an individual word?
      - Should I split queries into words?
      - What counts as a term?
      - Does "red shoes" count once as a phrase, or as "red" and "shoes"?
      - I assume each query string is one term, right?
      - Do I need to tokenize the searches?
      - How should multi-word queries be handled?
      - Can a term in the result be several words long?
      - Does a search for "desk lamp" add to the count of "lamp"?
      - Are we ranking keywords or complete search phrases?
      - I plan to count every entry as it is, without breaking it up. Is that okay?
      - Should I split each query on whitespace and count the pieces?
      - 搜索词是指整条查询还是单个单词？
      - 要把查询拆成单词吗？
      - 什么算一个搜索词？
      - '"red shoes" 算一个短语，还是算 "red" 和 "shoes"？'
      - 我理解每个查询字符串就是一个词，对吗？
      - 需要对搜索内容分词吗？
      - 包含多个单词的查询怎么处理？
      - 结果里的一项可以由好几个单词组成吗？
      - 搜 "desk lamp" 会给 "lamp" 加一次吗？
      - 排行的是关键词还是完整的搜索短语？
      - 我打算把每一条当作整体来计数，不拆开，可以吗？
      - 要按空格切分每条查询再分别计数吗？
    cues: [whole query, entire query, full query, individual word, into words, multi-word, phrase, tokeni, 分词, 整条, 短语, 拆成, 拆分, 多个单词]

side_topics:
  - topic: whitespace
    answer:
      en: The search box has already trimmed each query and reduced runs of spaces to one, and it never sends a blank query.
      zh: 搜索框已经去掉了每条查询两端的空白，连续空格也压成了一个，不会有空白的查询。
    questions:
      - Should I trim leading and trailing spaces from a query?
      - Can a query be blank?
      - 查询前后的空格要去掉吗？
      - 会有只含空白的查询吗？
  - topic: limits
    answer:
      en: If there are fewer than `n` different terms, return them all. Never return more than `n`.
      zh: 不同的搜索词不足 `n` 个时全部返回，任何时候都不超过 `n` 个。
    questions:
      - What if n is larger than the number of distinct terms?
      - n 比不同搜索词的个数还大怎么办？
  - topic: empty_input
    answer:
      en: With no queries, return an empty list.
      zh: 没有任何查询时返回空列表。
    questions:
      - What if the list of queries is empty?
      - queries 是空列表时返回什么？
  - topic: duplicates
    answer:
      en: Every occurrence of a term counts, even if the same search is repeated.
      zh: 搜索词每出现一次就计一次，重复的搜索也算。
    questions:
      - Does the same query twice in a row count twice?
      - 同一条查询连续出现两次，算两次吗？
  - topic: input_types
    answer:
      en: Every query is a `str` and `n` is a positive `int`, so they need no checking.
      zh: 每条查询都是 `str`，`n` 一定是正整数，不需要检查。
    questions:
      - Is n always a positive integer?
      - n 一定是正整数吗？
  - answer:
      en: There are no stop words, stemming or spelling correction, so shoe and shoes are different terms.
      zh: 不用过滤停用词，也不做词干还原或拼写纠正，shoe 和 shoes 是两个词。
    questions:
      - Should I filter out stop words such as "the"?
      - Do I merge plurals, synonyms or typos by stemming?
      - 要过滤 the 这类停用词吗？
      - 单复数、同义词和拼写错误要合并吗？

visible_tests:
  - top_search_terms(["mug", "lamp", "mug", "desk", "lamp", "mug"], 2)
  - top_search_terms(["rug", "sofa", "sofa"], 5)

interaction_protocol:
  max_turns: 12
  available_tools: [code_execution, unit_test, linter]
