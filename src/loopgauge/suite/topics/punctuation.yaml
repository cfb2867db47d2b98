subject: {en: punctuation, zh: 标点和特殊字符}
cues:
  en: [punctuat, special character, symbol, apostrophe, hyphenated, hyphens in, contraction, alphanumeric, non-alphanumeric, exclamation, question mark, full stop, ampersand, non-letter, possessive]
  zh: [标点, 特殊字符, 特殊符号, 撇号, 连字符, 感叹号, 问号, 句号, 非字母, 字母数字, 省略号, punctuation]
questions:
  en:
    - Should punctuation be removed?
    - If the list has "hello!" and "hello", do you want them treated as one word or two?
    - What should happen if a customer's name has an apostrophe, like O'Brien?
    - I assume special characters are ignored, right?
    - 'Just to confirm: only letters and digits count?'
    - Keep or strip symbols?
    - When a row has a hyphenated word, do I count it as one or two?
    - 'Can the input contain characters like @, # or %?'
    - How should I handle the "$" and "*" in a payment description?
    - Does the output need to keep the original punctuation?
    - Do the dots in abbreviations like "Jan." or "p.m." stay?
    - What about contractions such as "don't"?
    - Should a full stop at the end of a sentence be part of the last word in the text?
    - Is it okay to drop brackets and quotes from file names?
    - The API gets titles like "Q&A". Should the ampersand become "and"?
    - Could you clarify what to do with non-alphanumeric characters?
    - Are symbols permitted in cache keys?
    - If a user searches for "C++", do the plus signs matter?
    - Any preference on whether underscores are part of a word?
    - I'm planning to ignore exclamation marks, question marks and the like when comparing; does that match what you expect?
    - '**Punctuation**: keep, delete, or replace?'
    - Would you like "well-known" to stay in one piece?
  zh:
    - 标点符号要去掉吗？
    - 列表里的 "hello!" 和 "hello" 算一个还是两个？
    - 客户名字里有撇号，比如 O'Brien，怎么办？
    - 我理解特殊字符都忽略，对吗？
    - 确认一下，只看字母数字？
    - 符号留不留？
    - 遇到带连字符的词的时候，算一个词还是两个？
    - 输入里会不会有 @、#、% 这些？
    - 付款备注里的 "$" 和 "*" 怎么处理？
    - 输出必须保留原来的标点吗？
    - '"Jan." 和 "p.m." 里的点要留着吗？'
    - '"don''t" 这种缩写怎么算？'
    - 文本末尾的句号算最后一个词的一部分吗？
    - 文件名里的括号、引号直接删掉可以吗？
    - 接口收到 "Q&A" 这样的标题，& 要换成 and 吗？
    - 请问非字母的字符怎么处理？
    - 缓存的 key 里允许特殊符号吗？
    - 用户搜 "C++" 时，加号有意义吗？
    - 对于下划线，你希望算作单词的一部分吗？
    - 我打算比较时忽略感叹号、问号之类的，这样可以吗？
    - '**标点**：保留、删除，还是替换？'
    - '"well-known" 需要保持完整吗？'
statements:
  en:
    - Punctuation is removed.
    - Special characters are kept as they are.
    - An apostrophe inside a word is part of the word.
    - A hyphenated word counts as one word.
    - Only letters and digits are compared, and symbols are ignored.
    - An ampersand becomes "and".
  zh:
    - 标点符号全部去掉。
    - 特殊字符原样保留。
    - 单词内部的撇号算单词的一部分。
    - 带连字符的词算一个词。
    - 只比较字母和数字，忽略符号。
    - 句末的句号和感叹号不计入单词。
