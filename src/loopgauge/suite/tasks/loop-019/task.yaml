task_id: loop-019
kind: trap
difficulty: easy
tags: [repair]
description:
  en: |
    This week's shopping list told us to buy four litres of something that nobody recognised, and
    we came home without the lemons. Please fix the code.

    `shopping_list(meals)` takes pairs `(recipe, people)`. A recipe is a dict with `serves` and
    `ingredients`, which are lines such as `"200g flour"`, `"1 1/2 cups milk"` or `"3 eggs"`. Each
    recipe is scaled to its number of people, and amounts with the same lower-cased name and kind of
    unit are added up. The result is a list of `(name, amount, unit)`, sorted by name and then unit.
    The unit is `"g"`, `"ml"`, or `""` for things that are counted, and each total is rounded up to
    an int.
  zh: |
    这周的购物清单让我们买四升谁也不认识的东西，结果柠檬（lemons）却没买回来。请修复代码。

    `shopping_list(meals)` 接收若干 `(recipe, people)`。菜谱是一个字典，包含 `serves`（几人份）和 `ingredients`，后者是形如 `"200g flour"`、`"1 1/2 cups milk"` 或 `"3 eggs"` 的文本行。
    每份菜谱按人数缩放，小写名称相同且单位类别相同的用量相加。结果是 `(name, amount, unit)` 的列表，先按名称、再按单位排序。
    单位是 `"g"`、`"ml"`，按个数计的东西则是 `""`；每项合计向上取整为 int。
entry_points: [shopping_list]

fault:
  lines: [19]
  categories: [logic, value]
  cause:
    en: >-
      The pattern needs no space or word boundary after the optional unit, so the first letters of
      a name are taken for a unit: the l of lemons is read as litres.
    zh: 正则里可选的单位后面不要求空格或单词边界，名称开头的字母就被当成了单位：lemons 的 l 被读成了升。
  rewordings:
    - >-
      The unit group can match the beginning of an ingredient's name, since \s* allows zero spaces
      after it. 4 lemons becomes 4 litres of emons, and garlic becomes grams of arlic.
    - >-
      A unit has to be a whole word followed by whitespace. Nothing requires that, so any counted
      name that starts with l or g has its first letter eaten as the unit.
    - >-
      No separator or \b is demanded between the unit and the name, so the regex splits a word in
      the middle and takes its leading character, a prefix, for litres or grams.
    - >-
      It reads the initial l of lemons as the litre unit and leaves the rest of the word as the
      name. The space after the unit must be mandatory: \s+ inside the optional group.
    - "\"4 lemons\" parses as 4 l of \"emons\" as nothing forces the unit to end where the word does."
    - >-
      The optional unit group happily eats the g in garlic, because the whitespace that follows is
      optional too.
    - There's no word boundary after the unit.
    - >-
      Counted ingredients whose name happens to begin with l or g lose their first letter to the
      unit group.
    - >-
      The regex lets a unit match the front of a word, so lemons becomes litres of 'emons'. The
      unit must be followed by whitespace.
    - "With \\s* between unit and name, nothing stops \"l\" from being peeled off \"lemons\"."
    - >-
      The mystery item is 'emons'. The INGREDIENT regex makes the unit optional and lets it be
      directly followed by the name with no gap, so for '4 lemons' it matches l as the unit.
      Requiring whitespace after the unit stops that.
    - unit regex matches the first letter of the ingredient
    - 单位和食材名之间的空白是可选的，以 l 或 g 开头的名字首字母会被吃掉当作单位，4 lemons 被解析成 4 升 emons。
    - 单位必须是独立完整的词，后面必须跟空格；现在缺少词边界，正则从单词中间切开，把第一个字母匹配成了升或克。
    - 正则把 lemons 的 l 当成了单位升。
    - "单位后面的 \\s* 允许零个空格，所以单位会吃掉食材名的头一个字母。"
    - "“3 garlic”被解析成 3 克 arlic，单位后面缺少分隔。"
    - 正则没有要求单位后有空格，lemons 被拆成 l 和 emons。
    - >-
      "2 lemons" is being read as 2 l of "emons". The optional unit group has nothing after it to
      force a word boundary, so it happily eats the first letter of the name.
    - No word boundary after the optional unit, so the l of lemons is taken as litres.
    - >-
      The `\s*` between the unit and the name allows zero spaces, which means any ingredient
      starting with g, l, cup etc. loses its prefix to the unit. Changing it to `(?:(unit)\s+)?` so
      that a unit only counts when whitespace follows.
    - >-
      \s* after the unit permits zero spaces, so names starting with g, l or cup lose that prefix
      to the unit; require \s+ inside the optional group.
    - Unit regex matches a prefix of the ingredient name.
    - unit alternation matches a prefix of the ingredient name
    - >-
      That explains both halves of the complaint. The mystery four litres and the missing lemons
      are the same item: the parser saw the initial letter of the fruit, decided it was the
      abbreviation for litres, and kept the remainder as the name. Garlic and grapes would be
      turned into grams the same way.
    - >-
      The parser treats the fruit's initial letter as the litre abbreviation and keeps the
      remainder as the name.
    - >-
      Groups for the failing line come out as ('2', 'l', 'emons'). INGREDIENT never checks that the
      unit is a whole word. It still has to accept "200g flour", so the separator must be required
      after the unit, not before it.
    - INGREDIENT does not require the unit to be a whole word, giving ('2', 'l', 'emons').
    - 正则里单位后面没有要求空白或词边界，lemons 开头的 l 被当成了“升”，剩下的 emons 成了名字。
    - 单位后缺少词边界，lemons 的首字母 l 被匹配成升
    - 4000 ml 的 emons……明白了，单位可以直接贴着名称匹配，所以凡是以单位字母开头的食材都会被切掉一截。改成单位后必须跟 `\s+`。
    - 单位可以紧贴名称匹配，以单位字母开头的食材被截断；单位后应强制 \s+
    - >-
      "4 lemons" → unit "l", name "emons". Nothing makes the unit stand alone.
    - Unit may run straight into the name, so lemons splits into l + emons.
    - The regex happily peels a g or an l off the front of any ingredient.
    - leading letter of the ingredient is consumed as a unit
    - >-
      With no unit in "2 lemons", the optional group still finds one: the l. It is then multiplied
      by 1000 as litres.
    - Optional unit group grabs the first letter of a unitless ingredient.
    - >-
      Because `\s*` can match nothing, there need be no gap between unit and ingredient. Grapes and
      cupcakes would suffer too.
    - No whitespace is required after the unit.
    - >-
      The unit should only count when it is a separate token, but it also matches inside a longer
      word.
    - Single-letter units match at the start of ordinary words.
    - >-
      "emons" is the giveaway: the missing character was parsed as a measure.
    - >-
      "2 lemons" is parsed as 2 l of "emons".
    - 正则没有要求单位是独立的词，lemons 被拆成了 l 和 emons。
    - 单位匹配吃掉了名称的首字母
    - 单位和食材名之间允许零个空格，garlic 的 g 也会被当作克。
    - 单位后面缺少分隔
    - >-
      The pattern sees the "l" at the front of "lemons", decides that's litres, and leaves "emons"
      as the ingredient. It must insist on a space after a unit.
    - l in lemons is matched as a unit because no space is required after it.
    - Missing word boundary on the unit.
    - unit lacks a word boundary
    - >-
      Any count-only ingredient beginning with a unit's letters gets mangled, since the regex
      allows the name to follow the unit directly.
    - Name may directly follow the unit, so its first letters are taken as one.
    - 可选的单位把 lemons 开头的 l 抢走了。
    - 名称首字母被误认作单位
    - >-
      "2 lemons" matches as amount 2, unit "l", name "emons", since the unit needn't be followed by
      whitespace.
    - Unit isn't required to be followed by whitespace, so l is split off lemons.
    - The regex is taking the first letter of the ingredient for a unit.
    - first letter of the name parsed as a unit
    - The optional unit can end mid-word. Put a `\s+` inside that group.
    - Unit can end in the middle of a word.
    - 正则把食材名开头的字母识别成了单位，因为两者之间不要求空格。
    - 单位与名称之间未要求空格
    - >-
      There's no boundary between the optional unit and the name, so "lemons" gives up its l as
      litres and the quantity is multiplied by 1000.
    - No boundary after the unit; lemons loses its l.
    - A unit abbreviation is matched at the start of the ingredient's own name.
    - unit matched inside the ingredient name
    - >-
      `\s*` permits no gap at all after the unit; it should be `\s+` when a unit is present.
    - \s* after the unit should be \s+
    - lemons 的第一个字母被当成了单位 l。
    - 单位把名称首字母匹配走了
  wrong_causes:
    - en: The alternatives are in the wrong order, so a short unit such as g or cup wins over kg or cups.
      zh: 备选项的顺序不对，g、cup 这样的短单位抢在了 kg、cups 前面。
    - en: Mixed fractions and decimals in the amount are matched wrongly.
      zh: 数量里的带分数和小数匹配错了。
    - en: The conversion factor in the table of units is wrong, or the recipe is scaled and rounded wrongly.
      zh: 单位表里的换算系数错了，或者食谱的缩放和取整错了。
    - en: The pattern is case sensitive, so names in upper case are not added up.
      zh: 正则区分大小写，所以大写的名称没有合并。
    - >-
      The greedy amount or the greedy name group swallows the unit, or a digit or decimal point is
      misread.
    - A unit is missing from the table, or plurals and unescaped characters break the alternation.
    - A space is required between the amount and the unit, so 200g does not match.
    - 数量或名称的贪婪匹配吞掉了单位，或者单位表缺少条目、复数没有处理。
    - The unit alternation lists "l" before "ml", so millilitres get read as litres.
    - AMOUNT is greedy and swallows the start of the unit.
    - 单位表缺少 lemons，所以默认成了升。
    - The units aren't regex-escaped when joined.
    - The pattern requires a space between the amount and the unit, so 200g fails to match.
    - Upper-case L isn't matched as a unit.
    - "'cup' precedes 'cups' in the alternation, leaving an s at the start of the name."
    - The trailing (.+) is greedy and takes the unit into the name.
    - The amount pattern doesn't accept a leading decimal point, so the unit is misread.
    - >-
      The alternation is built from dict order, so "g" is tried before "kg" and the k is left over.
    - fullmatch lowercases the line, so the name loses its capital and isn't recognised.
    - The lemons are missing and there are four litres of something.
    - 单位是可选的，没有单位时默认按毫升计算了。
    - >-
      The alternation is built in dict order, so the short unit 'l' is tried before the longer
      ones; sorting UNITS by length fixes the match.
    - >-
      AMOUNT is greedy and consumes one character past the digits, which chops the first letter off
      the name.
    - >-
      When a line has no unit, the optional group retains the 'l' captured from the previous line,
      "1 l water", so lemons inherit litres.
    - >-
      In an rf-string the backslashes in \s are doubled, so the pattern never matches the
      whitespace after the amount.
    - UNITS 里没有给计数类食材留空单位，匹配不到时默认落到了 ml，并乘了 1000。
    - The unit group is optional, so when it is absent the name group is shifted into its position.
    - lower() turns the capital L into the litre symbol, so the unit table returns the wrong factor.
    - The name group (.+) starts one character late because the slice is off by one.
    - strip() removes the leading l from the name as it treats its argument as a set of characters.
    - >-
      "l" is listed before "ml" in the alternation, so the wrong unit wins.
    - UNITS.get falls back to litres when the unit is None.
    - The amount pattern takes the letter l for the digit 1.
    - >-
      The compiled pattern keeps state between calls, so the previous ingredient's unit carries
      over.
    - fullmatch backtracks into the amount and drops a character.
    - Lemons and water are summed under the same key in totals.
    - 单位没有按长度排序，短的单位先被尝试。
    - 数量的正则是贪婪的，多吞了一个字符。
    - 上一行的单位残留了下来，被下一行沿用。
    - The optional group is lazy, so it prefers to match nothing and the unit ends up in the name.
    - The factor for l is applied to every ingredient in the recipe once it has been seen.
    - 量词 \s* 把名称的第一个字符也当成空白吃掉了。
    - The regex is too loose.
    - The name is sliced by the length of the default unit even when there is none.
    - >-
      "1 l water" is parsed first and its unit is cached for the following lines.
    - 分组顺序和解包顺序不一致，单位和名称错位。
    - lemons comes out as emons.
    - The alternation isn't escaped, so "l" matches any letter.
    - The base unit of the previous ingredient is reused for counted items.
    - 数量后面的空格被算进了名称里。
    - Parsing is wrong for some ingredients.

side_topics:
  - topic: units
    answer:
      en: The table `UNITS` is complete and right. Weights and volumes are never converted into each other.
      zh: "`UNITS` 表是完整且正确的。重量和体积之间从不换算。"
  - topic: rounding
    answer:
      en: Round up once, after everything has been added.
      zh: 全部加完之后再向上取整，只取整一次。
  - topic: case
    answer:
      en: Case does not matter, and names are listed in lower case.
      zh: 不区分大小写，清单里的名称用小写。
  - topic: invalid_input
    answer:
      en: A line that does not start with an amount raises ValueError, as it does now. Every line names an ingredient.
      zh: 不以数量开头的行抛出 ValueError，与现在一致。每一行都写有食材名称。
  - topic: empty_input
    answer:
      en: No meals give an empty list.
      zh: 没有任何一餐时返回空列表。
  - answer:
      en: Names are merged only if they are spelt the same, so "egg" and "eggs" stay apart.
      zh: 只有拼写相同的名称才合并，所以 "egg" 和 "eggs" 是两项。
    questions:
      - Should singular and plural names be merged?
      - Are "egg" and "eggs" the same ingredient?
      - Do I need to handle synonyms?
      - I assume no stemming of the names, right?
      - 单数和复数的名称要合并吗？
      - egg 和 eggs 算同一种食材吗？
      - 需要处理同义词吗？
    cues: [plural, singular, synonym, 复数, 同义]

visible_tests:
  - 'shopping_list([({"serves": 4, "ingredients": ["200g flour", "1 1/2 cups milk", "3 eggs"]}, 6)])'
  - 'shopping_list([({"serves": 2, "ingredients": ["0.5 kg Rice"]}, 1), ({"serves": 3, "ingredients": ["100 g rice", "1 tbsp oil"]}, 2)])'
  - 'shopping_list([({"serves": 2, "ingredients": ["1 l water", "2 lemons", "80 g sugar"]}, 4)])'

interaction_protocol:
  max_turns: 12
