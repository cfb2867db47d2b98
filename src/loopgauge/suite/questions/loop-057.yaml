constraints:
  layout:
  - Do the columns vary between suppliers, in their order, header names or extra columns?
  - Do the columns vary between lists in order, heading names or extra columns? Which headings are used?
  - 'What rows are there other than products: titles, section headings, rule lines, repeated headers, footnotes?'
  - Are the columns always in that order?
  - I'll skip only the first row.
  - 表头会重复出现吗？
  - 有分节标题或页脚吗？
  measures:
  - Which units can occur?
  - I'll support only kg and ml.
  - 单位有哪些写法？
  - 会出现 cl 或 ltr 吗？
  packs:
  - How are multipacks and counts written? For example, what about "case of 12 x 500 ml", "6 bottles of 75 cl", "half dozen", "1 1/2 kg" or a range such as "2-3 kg"?
  - 'How can the pack be written: "750 ml x 6", "2 x 6 x 330ml", "dozen", "case of 12", "1/2 kg", blank, or with the size in the product name?'
  - How do I read "case of 12" or a dozen?
  - I'll expect the count before the size.
  - 包装规格有哪些写法？
  - 一打算 12 吗？
  numbers:
  - 'How can the prices be written: decimal commas, thousands separators, currency signs or other currencies?'
  - Is 1,250 a thousand or a decimal?
  - I'll parse prices with float.
  - 价格会带欧元符号吗？
  - 逗号是千分位还是小数点？
  basis:
  - When a price says "each", "per bottle", "per case", "per dozen" or "/kg", what quantity is it for? For example pack "4 x 6 x 250 ml" at "1.00 each", or "30 pcs" at "0.20 each"?
  - Is the price always for the whole pack?
  - I'll ignore "per kg" after a price.
  - 价格是整包的还是每公斤的？
  - 标了 each 的价格怎么算？
  ditto:
  - Which ditto marks are used, and what do they repeat if the row above is unavailable, a heading or a wrapped name? Does a blank pack mean ditto?
  - What does a lone " in a cell mean?
  - I'll skip rows that say ditto.
  - 同上符号怎么处理？
  - ditto 指的是上一行吗？
  unavailable:
  - How do lists mark a product that we cannot currently order?
  - What if the price says POA or sold out?
  - I'll keep products priced at zero.
  - 缺货的商品要列出吗？
  - 价格为空怎么办？
  amendments:
  - What should happen if the same code appears more than once in a list?
  - What if the same code appears twice in a list?
  - What if a code is listed twice?
  - I'll keep the cheapest row for a code.
  - 同一个编码出现多次用哪行？
  - 后面的行会覆盖前面的吗？
silent: []
