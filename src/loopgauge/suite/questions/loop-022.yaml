constraints:
  ties:
  - Ties keep the order of first appearance.
  - 次数相同的词怎么排？
  - How do I order terms with the same count?
  - Ties are broken alphabetically.
  - If there's a tie at the cut-off, which terms make the top n?
  - 频次并列时按字母序还是按出现顺序？
  - If "hat" and "bag" were both searched five times, which goes first?
  - Tiebreak rule?
  - I assume terms with the same frequency go A to Z, right?
  - Is collections.Counter fine to use? And how do I order terms that have the same count?
  - 搜索次数一样多的词谁排前面？
  - 第 n 名正好有好几个并列，该取哪个？
  - Any tie-breaker?
  - 两个词搜索次数一样，谁排前面？
  - 第 n 名正好有好几个并列的，取哪个？
  - 次数相同的我按字母顺序排，没问题吧？
  - How should terms with the same count be ordered?
  - How should terms with equal counts be ordered?
  - 频次打平时名次怎么定？
  - 第 n 名有并列取哪个？
  - How should equal counts be ordered?
  - 次数相同的按首次出现的先后排。
  - 第 n 名有并列时，是严格截到 n 个吗？
  - 次数一样的词我按字典序排。
  - Ties come out in reverse alphabetical order.
  - 次数相同的顺序不做保证。
  - 出现次数并列时按什么排？
  - mug and lamp both have 3 and only one fits. Which?
  - I'll use most_common, so first seen goes first.
  - 次数一样的谁排前面？
  - How are ties ordered?
  - 次数一样的词谁排前面？
  - Ties will stay in order of first appearance.
  letter_case:
  - Counting is case-insensitive and terms come back lowercased.
  - Should "Mug" and "mug" be counted together?
  - 大小写不同的搜索词要合并吗？
  - Should I lowercase the queries before counting?
  - Should iPhone and iphone be lumped together?
  - big letter and small letter count as same?
  - Nike 和 NIKE 合并统计吗？
  - 英文要不要统一成小写
  - 统计时不区分大小写，我理解得对吗？
  - 能用第三方库吗？另外大小写敏感吗？
  - Do iPhone and iphone count together?
  - Should I lowercase everything before tallying?
  - I assume counting is case-insensitive and I output lowercase, correct?
  - 统计前要不要统一转小写？
  - Do "Shoes" and "shoes" count as the same term, and if so which spelling is returned?
  - Is counting case-sensitive, or should queries be lowercased?
  - Should queries that differ only in case, like "Mug" and "mug", count as the same term, and which spelling should be returned?
  - 大写和小写算同一个搜索词吗？
  - Should capitalisation be ignored?
  - 返回的搜索词用哪种写法：全小写，还是顾客最常输入的那种？
  - Searches will be lower-cased so that "Mug" and "mug" count together.
  - 我不会把搜索词转成小写，大小写不同的分开算。
  - Terms are compared case-sensitively.
  - Is Mug the same as mug?
  - I'll lower-case everything.
  - Desk 和 desk 算一个吗？
  - I assume counting is case-insensitive
  - Capitals will be ignored when counting.
  punctuation:
  - Is "gift card?" the same as "gift card"?
  - Punctuation is left as it is.
  - 结尾的问号要去掉吗？
  - Should trailing punctuation, like the question mark in "gift card?", be stripped?
  - Do I need to strip punctuation from the queries?
  - Does "shoes!" count towards "shoes"?
  - Should I clean off commas, question marks and the like before tallying?
  - 搜索词后面带的问号、感叹号要去掉吗？
  - 像 c++ 这种带符号的，符号留不留？
  - 标点我就原样保留不做清洗了，对吧？
  - Customers sometimes type "shoes!" or "shoes?". Do those go in with plain shoes?
  - Can I use collections.Counter, and should trailing question marks be removed from terms?
  - 搜索词末尾带的问号、感叹号要去掉吗？
  - 'Does punctuation matter: is "gift card?" the same term as "gift card"?'
  - 搜索里带的问号、感叹号要清掉吗？
  - Is "gift card?" the same search as "gift card"?
  - 标点原样保留。
  - I'll trim punctuation off the ends of each word but leave things like "t-shirt" intact.
  - “mug!” 和 “mug” 要合并统计吗？
  - I won't touch punctuation in the queries.
  - Does "card?" count with "card"?
  - I'll leave question marks and commas in place.
  - 末尾的问号要去掉吗？
  - Do I strip the question mark from "gift card?"
  - 标点符号原样保留
  - Do I strip punctuation?
  term_unit:
  - Does "Desk lamp" count as one term or two?
  - 整条查询算一个词条，不拆分。
  - Do I count whole queries or individual words?
  - Is a "term" the entire query string, or should queries be tokenised into words?
  - Each query is counted as one term.
  - Is "red running shoes" one term or three?
  - Do I tokenize, or count each search string as it stands?
  - I'm taking it that multi-word searches get broken up and each word is tallied separately. Correct?
  - 顾客搜“红色 连衣裙”，算一个词还是两个词？
  - 要分词吗？
  - Should I tokenize the queries?
  - 需要分词吗？
  - 顾客输入“无线 耳机”，是整条算一次，还是两个词各算一次？
  - 一，按整句统计还是按单词统计？二，能用第三方库吗？
  - Is a term the whole query, or each word in it?
  - 统计的是整句查询还是里面的单词？
  - 多个词的搜索要不要分词？
  - Do I count "Desk lamp" as one term, or split it into "desk" and "lamp"?
  - 我假设每条查询整体算一个搜索词，不拆开。
  - the、for 这类停用词需要过滤吗？
  - “desk lamp” 算一个词还是两个？
  - I'll split each query on whitespace and count the words separately.
  - 我把整条查询当作一个搜索词。
  - Is "Desk lamp" one entry or two?
  - I'll count each whole query as it is.
  - 我把整条搜索当成一个词条。
  - Is "Desk lamp" one term or two?
  - each whole query is one term
  - Should "gift card" be counted as a phrase?
silent:
- What if there are fewer than n distinct terms?
- Should plurals like mug and mugs be merged?
- Should typos be corrected?
- Should accents be normalised, as in café and cafe?
- Is there a minimum count for a term to be listed?
- May I use collections.Counter?
- 查询列表为空时返回什么？
- 需要过滤停用词吗？
- Should I collapse double spaces inside a query?
- Do synonyms need merging?
- What if n is bigger than the number of terms?
- If a word appears twice in one query, does it count twice?
- 返回的必须是元组吗？
- Should very short words like "a" or "of" be excluded?
- Can queries contain emoji?
- 需要做拼写纠错吗？
- 返回的是列表还是字典？
- Do you want plurals merged, "mugs" with "mug"?
- The most frequent term comes first.
- 统计的是哪个时间段的搜索？
- Should plurals be merged, such as lamp and lamps?
- Should I drop stop words?
- Do I correct typos?
- 要做词干提取或者同义词合并吗？
- 复数形式算同一个词吗？
- 单复数要合并吗，比如 mug 和 mugs？
stated:
  ties:
    readings:
      alphabetical:
      - Ties are broken alphabetically.
      - Equal counts sort in lexicographic order.
      - 并列的按字典序排。
      - 次数一样按字母排。
      - Terms with the same count are ordered A to Z.
      - 频次相同时按字母升序
      - I'll break ties in alphabetical order so the result is deterministic.
      - 次数相同的按字母顺序排
      first_seen:
      - Ties keep first-seen order.
      - On a tie, whichever was searched first wins.
      - 并列的先出现的在前。
      - 次数一样按第一次出现的顺序。
      - Terms with the same count stay in order of first appearance, like `Counter.most_common`.
      - 频次相同时谁先出现谁靠前
      - I'll break ties by which term appeared first.
      - 次数相同的按首次出现的先后排
      most_recent:
      - Ties go to the most recently searched.
      - On a tie, the latest one wins.
      - 并列的最近搜过的在前。
      - 次数一样时最后出现的优先。
      - Among terms with the same count, the more recent search ranks higher.
      - 频次相同时最新搜索的靠前
      - I'll break ties by which term appeared last.
      - 次数相同的按最后出现的时间排，晚的在前
  letter_case:
    readings:
      folded:
      - Counting is case-insensitive.
      - I'll lowercase everything, so Mug and mug are the same.
      - 忽略大小写。
      - 统一转小写再统计。
      - I'll fold case before counting.
      - Mug 和 mug 算同一个词
      exact:
      - Case matters, so Mug and mug are different.
      - I won't lowercase anything.
      - 大小写不同算不同的词。
      - 保留大小写，不转小写。
      - '"Mug" and "mug" are counted separately.'
      - Mug 和 mug 分开统计
  punctuation:
    readings:
      kept:
      - I leave punctuation alone.
      - Punctuation is not stripped.
      - 标点不处理。
      - 不去掉标点符号。
      - Symbols stay part of the term, so "mug!" differs from "mug".
      - 标点算词的一部分
      - Punctuation is left as it is.
      - 标点原样保留
      trimmed:
      - Leading and trailing punctuation is trimmed.
      - I strip the surrounding punctuation and keep inner hyphens.
      - 去掉首尾的标点。
      - 词前后的标点会清理掉。
      - Punctuation at the edges of a word is removed, so "mug!" counts as "mug".
      - 词两头的标点我会剥掉
      - I'll strip punctuation from the start and end of each term.
      - 只去掉词首词尾的标点，中间的保留
    mistaken:
    - All punctuation is removed, everywhere.
    - 所有标点全部删掉。
  term_unit:
    readings:
      whole_query:
      - The entire query string is one term.
      - I count full phrases and don't tokenise.
      - 整条查询算一个词。
      - 按完整的搜索串统计，不分词。
      - '"desk lamp" is a single term, not two.'
      - 多个单词的查询不拆，整体计数
      - Each query counts as one term and is not split into words.
      - 每条查询整体算一个搜索词，不拆开
      each_word:
      - I split queries into individual words.
      - Queries are tokenised on whitespace.
      - 按空格分词后统计。
      - 查询拆成单词分别计数。
      - '"desk lamp" counts towards both "desk" and "lamp".'
      - 多个单词的查询拆开，每个词各计一次
      - Multi-word searches are broken up and each word is tallied.
      - 把查询拆成一个个单词来统计
