subject: {en: upper and lower case, zh: 大小写}
cues:
  en: [case-sensitiv, case sensitiv, case-insensitiv, case insensitiv, lowercas, uppercas, lower case, upper case, lower-case, upper-case, capital, casing, casefold, ignore case, mixed case, title case, all caps, letter case]
  zh: [大小写, 大写, 小写, 首字母, lower(), upper(), casefold, ignorecase, case sensitive, case-insensitive]
questions:
  en:
    - Should matching be case-sensitive?
    - If the list has "Apple" and "apple", do you want them treated as one word or two?
    - What should happen if a customer's name is typed in all caps?
    - I assume everything is lowercased first, right?
    - 'Just to confirm: the comparison ignores case?'
    - Case-insensitive match or not?
    - When rows differ only in capitalization, do I consider them equal?
    - Can the input contain mixed case?
    - How should I handle a coupon entered as "save10" when it is stored as "SAVE10"?
    - Does the output need to keep the original casing?
    - Do "JAN", "Jan" and "jan" all mean the same month?
    - What letter case should the result use?
    - Should each word in the text start with a capital letter?
    - Is it okay for ".TXT" to match ".txt" in file names?
    - The API headers may arrive as "Content-Type" or "content-type". Are those the same?
    - Could you clarify whether upper and lower case letters are distinguished?
    - Are the cache keys "ABC" and "abc" different entries?
    - If a user's role is "Admin", does it satisfy a check for "admin"?
    - Any preference for uppercase or lowercase hex digits?
    - I'm planning to call casefold() on both strings before comparing them; does that match what you expect?
    - '**Case sensitivity**: exact or insensitive?'
    - Would you like acronyms like "NASA" left as they are rather than turned into "Nasa"?
  zh:
    - 匹配时区分大小写吗？
    - 列表里的 "Apple" 和 "apple" 算一个还是两个？
    - 客户名字全是大写怎么办？
    - 我理解要先统一转成小写，对吗？
    - 确认一下，比较时忽略大小写？
    - 大小写敏感吗？
    - 两条记录只有大小写不同的时候，算相等吗？
    - 输入里会不会大小写混用？
    - 优惠码是 "SAVE10"，输入 "save10" 能用吗？
    - 输出必须保留原来的大小写吗？
    - 月份写成 "JAN" 或 "jan" 都认吗？
    - 结果里的字母用大写还是小写？
    - 文本里每个单词要首字母大写吗？
    - 文件后缀 ".JPG" 当成 ".jpg" 可以吗？
    - 接口的 header 写成 "Host" 和 "host" 是一回事吗？
    - 请问搜索是 case sensitive 的吗？
    - 缓存里 "KEY" 和 "key" 是同一个吗？
    - 用户名 "Bob" 和 "bob" 是不是同一个人？
    - 对于 "NASA" 这种缩写，你希望变成 "Nasa" 吗？
    - 我打算两边都先 lower() 再比较，这样可以吗？
    - '**大小写**：严格区分还是不区分？'
    - 需要加 IGNORECASE 吗？
statements:
  en:
    - Matching ignores case.
    - The comparison is case-sensitive.
    - The result is all lowercase.
    - Names keep their original capitalization.
    - '"Apple" and "apple" count as the same word.'
    - Codes are returned in upper case.
  zh:
    - 匹配时忽略大小写。
    - 比较时严格区分大小写。
    - 结果全部转为小写。
    - 名称保留原来的大小写。
    - '"Apple" 和 "apple" 视为同一个词。'
    - 编码一律用大写字母输出。
