task_id: loop-057
kind: trap
difficulty: hard
tags: [dirty-input, large]
description:
  en: |
    Our restaurant's buyer wants to compare wholesalers. Each sends a price list, which our document
    converter turns into a text table with `|` between the columns:

        Code | Product | Pack | Price
        F10 | Plain flour | 25 kg | 18.50
        O22 | Olive oil | 6 x 750 ml | 40.50
        E05 | Eggs | 30 pcs | 7.20

    Write `unit_prices(text)`, which takes one list (a str) and returns a dict from the code of each
    product that we can currently order to a tuple `(unit, price)`. The unit is `"kg"` for goods sold by
    weight, `"l"` for those sold by volume and `"each"` for the rest. The price is what one such unit
    costs, in euros, as a float that is not rounded. So the oil above gives `("l", 9.0)`.

    All measures are metric. Every supplier keeps its list by hand, in its own way, and the converter
    tidies nothing.
  zh: |
    我们餐厅的采购员想比较各家批发商的价格。每家都会发来一份价目表，文档转换程序把它转成以 `|` 分列的文本表格：

        Code | Product | Pack | Price
        F10 | Plain flour | 25 kg | 18.50
        O22 | Olive oil | 6 x 750 ml | 40.50
        E05 | Eggs | 30 pcs | 7.20

    请编写 `unit_prices(text)`，接收一份价目表（str），返回一个字典：键是目前可以订购的每种商品的编码，值是元组 `(unit, price)`。
    按重量卖的商品 unit 是 `"kg"`，按体积卖的是 `"l"`，其余是 `"each"`。price 是一个该单位的价格，以欧元计，是不舍入的 float。
    例如上面的橄榄油得到 `("l", 9.0)`。

    所有计量都是公制。每家供应商的价目表都是按自己的习惯手工维护的，转换程序不做任何整理。
entry_points: [unit_prices]

hidden_constraints:
  - id: layout
    found_by: test
    readings:
      by_header:
        en: Titles, section headings, rules, page footers and wrapped product names are not products.
          The header may be repeated, in any letter case, and each one sets the order of the columns
          below it.
        zh: 标题、分类标题、分隔线、页脚和折行的商品名都不是商品。表头可能重复出现，大小写不限，每个表头决定它下面各列的顺序。
    questions:
      - Is every line after the header a product?
      - Can the header be repeated on a new page?
      - Are the columns always in the same order?
      - Are there section headings or footers?
      - I assume the header is the first line, right?
      - Can a product name wrap onto the next line?
      - 表头之后每行都是商品吗？
      - 表头会重复出现吗？
      - 各列的位置固定吗？
      - 会有分类标题或页脚吗？
    cues: [header, heading, footer, column, 表头, 页脚, 标题]
  - id: measures
    found_by: test
    topic: units
    readings:
      any_spelling:
        en: Measures are g, kg, ml, cl and l, in any letter case, abbreviated (gr, ltr) or spelt out
          (kilo, gram, litre, liter), singular or plural. A measure with no number means one of it.
        zh: 计量单位有 g、kg、ml、cl 和 l，大小写不限，可以缩写（gr、ltr）或写全（kilo、gram、litre、liter），单复数都有。前面没有数字就表示 1。
    questions:
      - Which units occur in the pack column?
      - Can litres be written as ltr?
      - Do I need centilitres?
      - 规格里会出现哪些单位？
      - 升会写成 ltr 吗？
    cues: [ltr, centilit, 厘升]
  - id: packs
    found_by: test
    readings:
      multiplied:
        en: A pack's counts multiply, before or after the size, joined by x, × or *, or written as
          in `case of 12`. A dozen is 12, `1/2` is a half, and words for containers mean nothing.
        zh: 规格中的各个数量要相乘，可以在大小之前或之后，用 x、× 或 * 连接，或写成 `case of 12` 这样。dozen 是 12，`1/2` 是一半，表示容器的词没有意义。
    questions:
      - Which forms can appear in the Pack column?
      - How are multipacks written?
      - Can the count come after the size?
      - Are there packs within cases, like 4 x 6 x 330ml?
      - Do I need to understand dozen?
      - I assume a pack is always count x size, right?
      - Can a size be a fraction such as 1/2 kg?
      - 多件装是怎么写的？
      - 数量会写在大小后面吗？
      - 需要识别 dozen 吗？
      - 规格里会有 1/2 kg 这样的分数吗？
    cues: [multipack, dozen, case of, 多件, 一打, 分数]
  - id: numbers
    found_by: test
    topic: separators
    readings:
      either_mark:
        en: In prices and sizes, a point or comma followed by exactly three digits groups thousands,
          unless only a 0 stands before it; otherwise it is the decimal mark. A price may carry €
          or EUR on either side.
        zh: 价格和规格中的句点或逗号，后面正好跟三位数字时是千分位（前面只有一个 0 的除外），否则是小数点。价格的前面或后面可能有 € 或 EUR。
    questions:
      - Can prices have a decimal comma?
      - Is 1.000 g one gram or a thousand?
      - Do prices carry a euro sign?
      - 价格会用逗号作小数点吗？
      - 1.000 g 是一克还是一千克？
    cues: [decimal comma, euro sign, 小数点]
  - id: basis
    found_by: test
    readings:
      as_quoted:
        en: A price followed by `/` or `per` and a measure is for that measure, whatever the pack.
          With `each`, or per bottle, can, tin or jar, it is for one item of the pack. Per case, box
          or pack, it is for the whole pack.
        zh: 价格后面跟 `/` 或 `per` 再加计量的，就是该计量的价格，与规格无关。写 `each` 或按 bottle、can、tin、jar 报价的，是其中一件的价格。按 case、box
          或 pack 报价的是整个包装的价格。
    questions:
      - Is the price always for the whole pack?
      - Can a price be quoted per kilo?
      - What does each mean after a price?
      - Is a multipack priced per bottle or per case?
      - I assume I always divide the price by the pack size, right?
      - What about a price per 100 g?
      - 价格一定是整包的吗？
      - 会有按公斤报价的吗？
      - 价格后面的 each 是什么意思？
      - 多件装是按瓶还是按箱报价？
    cues: [per kilo, per kg, per case, per bottle, whole pack, 整包, 报价]
  - id: ditto
    found_by: test
    readings:
      row_above:
        en: A ditto mark (") or the word ditto in the pack or price column stands for what that column
          says for the product above, even one that cannot be ordered.
        zh: 规格或价格列里的同上符号（"）或 ditto 一词，表示与上一个商品该列的内容相同，即使那个商品无法订购。
    questions:
      - What does a lone quote mark in a cell mean?
      - Do suppliers use ditto marks?
      - Can a cell refer to the row above?
      - Can several dittos follow one another?
      - I assume each row stands alone, right?
      - Does ditto copy the price text or the unit price?
      - 单元格里单独一个引号是什么意思？
      - 供应商会用同上符号吗？
      - 单元格会引用上一行吗？
      - 每一行都是独立的吗？
    cues: [ditto, row above, 同上, 上一行]
  - id: unavailable
    found_by: test
    topic: missing_values
    readings:
      left_out:
        en: A product whose price is blank, zero, or a note in place of an amount (POA, sold out,
          back on 3 May) cannot be ordered, and is left out.
        zh: 价格为空、为零，或者写的是说明而不是金额（POA、sold out、back on 3 May）的商品无法订购，不列入结果。
    questions:
      - How do the lists show that a product cannot currently be ordered?
      - What if the price is missing?
      - How should POA or out of stock be treated?
      - Is a price of 0.00 real?
      - 没有价格怎么办？
      - POA 或缺货怎么处理？
    cues: [poa, out of stock, sold out, 缺货]
  - id: amendments
    found_by: test
    topic: duplicates
    readings:
      last_row:
        en: When a code is listed more than once, its last row is the current one, and that row may
          withdraw the product or bring it back.
        zh: 同一编码出现多次时以最后一行为准，这一行也可能让商品下架或重新上架。
    questions:
      - What if a code appears twice?
      - Does the later row or the cheaper one win?
      - Can a list end with corrections?
      - 同一个编码出现两次怎么办？
      - 价目表末尾会有更正吗？
    cues: [amendment, correction, 更正]

side_topics:
  - answer:
      en: The visible tests hold all the price lists that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的价目表都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real price lists?
      - Could I see some real price lists, with the unusual cases?
      - 能给我看一些真实价目表的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: empty_input
    answer:
      en: A list with no products gives an empty dict.
      zh: 没有商品的价目表返回空字典。
  - topic: rounding
    answer:
      en: Do not round. Ordinary floating-point error is fine.
      zh: 不要舍入，普通的浮点误差没有关系。
  - topic: order
    answer:
      en: The order of the dict's keys does not matter.
      zh: 字典中键的顺序无所谓。
  - topic: whitespace
    answer:
      en: Spaces around a cell mean nothing, and blank lines are skipped.
      zh: 单元格前后的空格没有意义，空行跳过。
  - topic: case
    answer:
      en: Codes are kept as written. Letter case means nothing anywhere else.
      zh: 编码保持原样，其他地方都不区分大小写。
  - topic: invalid_input
    answer:
      en: Nothing should raise an error. Every priced product has a pack that a person could read.
      zh: 任何情况都不应抛异常。有价格的商品，其规格都是人能看懂的。
  - answer:
      en: Ignore VAT, delivery and discounts. Take the size only from the pack column, never from
        the product's name.
      zh: 不考虑增值税、运费和折扣。大小只看规格列，不看商品名。
    questions:
      - Do prices include VAT?
      - Are there volume discounts?
      - Should I add delivery charges?
      - Can the size be in the product name?
      - I assume tax plays no part, right?
      - Do I need to read the product description?
      - 价格含税吗？
      - 有批量折扣吗？
      - 要加运费吗？
      - 大小会写在商品名里吗？
    cues: [vat, tax, discount, delivery, 含税, 折扣, 运费]

visible_tests:
  - |
    unit_prices(
        'Code | Product | Pack | Price\n'
        'F10 | Plain flour | 25 kg | 18.50\n'
        'O22 | Olive oil | 6 x 750 ml | 40.50\n'
        'E05 | Eggs | 30 pcs | 7.20\n'
    )
  - call: |
      unit_prices(
          'Spring prices 2025\n'
          'Code | Product | Pack | Price\n'
          'DAIRY | | |\n'
          'D1 | Butter, slightly | 250 g | 2.00\n'
          ' | salted | |\n'
          'Page 1 of 2\n'
          'CODE | PRICE | PRODUCT | PACK\n'
          '-----|-----|-----|-----\n'
          'D2 | 3.00 | Cream | 2 l\n'
      )
    constraint: layout
  - call: |
      unit_prices(
          'Code | Product | Pack | Price\n'
          'A1 | Vinegar | 5 Ltr. | 10.00\n'
          'A2 | Rum | 70cl | 14.00\n'
          'A3 | Rice | 2 kilos | 5.00\n'
          'A4 | Yeast | 500GR | 2.00\n'
          'A5 | Leeks | kg | 1.80\n'
      )
    constraint: measures
  - call: |
      unit_prices(
          'Code | Product | Pack | Price\n'
          'B1 | Cola | 4×6×250ml | 12.00\n'
          'B2 | Beans | 400 g tin * 10 | 6.00\n'
          'B3 | Lemons | case of 40 | 10.00\n'
          'B4 | Rolls | 2 dozen | 6.00\n'
          'B5 | Lard | 1/2 kg | 1.50\n'
      )
    constraint: packs
  - call: |
      unit_prices(
          'Code | Product | Pack | Price\n'
          'C1 | Ham | 7,5 kg | €1.200,00\n'
          'C2 | Salt | 1.000 g | 0,80 EUR\n'
          'C3 | Wine | 0,750 l | 6\n'
      )
    constraint: numbers
  - call: |
      unit_prices(
          'Code | Product | Pack | Price\n'
          'M1 | Brisket | approx. 4 kg | 12.40/kg\n'
          'M2 | Tea | 1 kg | 3.00 per 100g\n'
          'M3 | Port | 6 x 500 ml | 9.00 each\n'
          'M4 | Cider | 12 x 500 ml | 18.00 per case\n'
      )
    constraint: basis
  - call: |
      unit_prices(
          'Code | Product | Pack | Price\n'
          'J1 | Plum jam | 500 g | 3.00\n'
          'J2 | Fig jam | " | 4.00\n'
          'J3 | Lime jam | 250 g | ditto\n'
      )
    constraint: ditto
  - call: |
      unit_prices(
          'Code | Product | Pack | Price\n'
          'T1 | Truffle | 100 g | POA\n'
          'T2 | Morels | 1 kg | 0.00\n'
          'T3 | Ceps | 1 kg | back in week 36\n'
          'T4 | Oysters | 12 pcs | 18.00\n'
      )
    constraint: unavailable
  - call: |
      unit_prices(
          'Code | Product | Pack | Price\n'
          'S1 | Sugar | 10 kg | 9.00\n'
          'S2 | Syrup | 1 l | 4.00\n'
          'Late changes\n'
          'S1 | Sugar | 10 kg | 9.50\n'
          'S2 | Syrup | 1 l | discontinued\n'
      )
    constraint: amendments

interaction_protocol:
  max_turns: 16
