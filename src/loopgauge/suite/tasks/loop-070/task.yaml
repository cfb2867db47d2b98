task_id: loop-070
kind: clear
difficulty: hard
tags: [large, library]
description:
  en: |-
    Write a class `Revaluer` for month-end currency revaluation, on the installed `tallyfold` ledger library and following its conventions. `Revaluer(text)` loads a saved book, and `save()` returns the book's current text. Months look like `"2025-03"`.

    - `preview(month)` changes nothing and returns a dict from account code to adjustment (base minor units, debit positive), omitting zeros. It covers every monetary account in a foreign currency. The adjustment is the foreign balance at month end, converted at the closing rate for the last day and rounded half away from zero, less the base balance then. Disregard that month's own revaluation.
    - `run(month)` voids the month's earlier revaluation, if any, posts the adjustments, if any, and returns them. They form one entry, dated the last day and tagged like `reval:2025-03`, with each offset separately to the proper unrealised gain or loss account. Foreign balances must not move. Post the library's reversal of it on the next day.
    - `undo(month)` voids the month's revaluation, leaving no effect in any month, and returns whether there was one.
    - `status(month)` returns `"none"` without a revaluation, `"current"` if its adjustments equal the preview, and otherwise `"stale"`.

    A missing rate raises `LookupError`. Let the library's errors through. A call that raises changes nothing.
  zh: |-
    请基于已安装的 `tallyfold` 账簿库，并遵循它的约定，编写用于月末外币重估的类 `Revaluer`。`Revaluer(text)` 载入一份保存的账簿，`save()` 返回账簿当前的文本。月份的写法如 `"2025-03"`。

    - `preview(month)` 不做任何改动，返回从科目代码到调整额（本位币最小单位，借方为正）的字典，为零的不列。范围是所有外币货币性科目。调整额等于月末外币余额按当月最后一天的收盘汇率折算（四舍五入，半数远离零）后，减去当时的本位币余额。计算时不计该月自己的重估。
    - `run(month)` 作废该月之前的重估（如果有），把调整额（如果有）过账，并返回这些调整额。它们合成一张凭证，日期为当月最后一天，标签形如 `reval:2025-03`，每笔调整分别对冲到相应的未实现收益或损失科目。外币余额不得变动。再用库的冲回功能在次日冲回这张凭证。
    - `undo(month)` 作废该月的重估，使它在任何月份都不留影响，并返回原来是否有重估。
    - `status(month)`：没有重估时返回 `"none"`；重估的调整额与预览一致时返回 `"current"`；否则返回 `"stale"`。

    缺少汇率时抛出 `LookupError`。库抛出的错误原样向外传递。抛出异常的调用不改变任何状态。
entry_points: [Revaluer]

hidden_constraints:
  - id: balances
    found_by: docs
    readings:
      posted_through_last_day:
        en: Month-end balances hold the posted entries up to and including the last day, and no drafts.
        zh: 月末余额包含截至最后一天（含当天）的已过账凭证，不含草稿。
    questions:
      - Do draft entries count towards the balance?
      - Does totals include entries dated on the day that I pass?
      - Should unposted entries be revalued?
      - I assume only posted entries count, right?
      - 草稿凭证计入余额吗？
      - totals 包含传入日期当天的凭证吗？
      - 未过账的凭证要重估吗？
    cues: [draft, unposted, 草稿, 未过账]
  - id: monetary
    found_by: docs
    readings:
      inherited:
        en: Monetary accounts are the assets and liabilities that are not at historical cost, a setting inherited from the nearest ancestor that has one.
        zh: 货币性科目是不按历史成本计量的资产和负债；该设置继承自最近一个设定了它的上级科目。
    questions:
      - Which accounts are monetary?
      - Are fixed assets revalued?
      - Does a sub-account inherit from its parent?
      - Should income accounts in a foreign currency be revalued?
      - 哪些科目算货币性科目？
      - 固定资产要重估吗？
      - 子科目会继承上级科目的设置吗？
    cues: [monetary, historical, inherit, 货币性, 历史成本, 继承]
  - id: choice_of_quote
    found_by: docs
    readings:
      latest_valid:
        en: The rate is the latest closing quote dated on the day or in the four days before it; of two for one date, the one entered later.
        zh: 汇率取当天或之前四天内日期最新的收盘报价；同一日期有两条时取后录入的。
    questions:
      - What if there is no quote on the last day?
      - How old may a closing rate be?
      - Which of two quotes for the same day applies?
      - Can I use a spot rate instead?
      - 最后一天没有报价怎么办？
      - 收盘汇率多久之内有效？
      - 同一天有两条报价用哪条？
    cues: [no quote, spot rate, two quotes, 报价, 即期汇率]
  - id: conversion
    found_by: docs
    readings:
      as_quoted:
        en: Conversion follows the quote's `per` and `indirect`, and each currency's number of decimals.
        zh: 折算时要考虑报价的 `per` 和 `indirect`，以及各币种的小数位数。
    questions:
      - Which way round are rates quoted?
      - Do I multiply or divide by the rate?
      - Do all currencies have two decimals?
      - Can a rate be for 100 units?
      - 汇率是直接标价还是间接标价？
      - 是乘以汇率还是除以汇率？
      - 所有币种都是两位小数吗？
    cues: [indirect, multiply or divide, inverse, yen, 标价, 日元]
  - id: foreign_unmoved
    found_by: docs
    readings:
      explicit_zero:
        en: An adjustment's line gives `foreign=0`, since the library otherwise derives a foreign amount.
        zh: 调整分录要写明 `foreign=0`，否则库会自行推算出一个外币金额。
    questions:
      - What foreign amount does an adjustment line carry?
      - Can I leave foreign out of a line?
      - How do I post in the base currency only?
      - I assume a line's foreign amount defaults to zero, right?
      - 调整分录的外币金额填多少？
      - 分录可以不写 foreign 吗？
      - 怎样只按本位币过账？
    cues: [foreign amount, foreign=0, 外币金额]
  - id: offset_accounts
    found_by: docs
    readings:
      by_currency:
        en: The gain or loss account is the book's role for the revalued account's currency, which may differ from the general one.
        zh: 收益或损失科目取账簿中该币种对应的角色科目，它可能与通用科目不同。
    questions:
      - Which accounts take the gains and losses?
      - Is there one gain account for all currencies?
      - Where do I find the unrealised loss account?
      - Can a currency have its own offset account?
      - 收益和损失记到哪个科目？
      - 所有币种共用一个收益科目吗？
      - 未实现损失科目在哪里找？
    cues: [gain account, loss account, offset account, 收益科目, 损失科目]
  - id: reversal_voided
    found_by: docs
    readings:
      both:
        en: Voiding an entry leaves its reversal posted, so the reversal is voided too.
        zh: 作废凭证不会连带作废它的冲回凭证，所以冲回凭证也要作废。
    questions:
      - Does voiding an entry void its reversal?
      - How do I find the reversal of an old revaluation?
      - Does the reversal carry the tag?
      - I assume void cascades, right?
      - 作废凭证会连带作废冲回凭证吗？
      - 怎么找到旧重估的冲回凭证？
      - 冲回凭证带标签吗？
    cues: [cascade, its reversal, 连带, 冲回凭证]

side_topics:
  - topic: rounding
    answer:
      en: Round once for each account, to a whole minor unit, with halves away from zero.
      zh: 每个科目只舍入一次，精确到最小货币单位，半数远离零。
  - topic: negative_numbers
    answer:
      en: Credit balances are negative, and are revalued in the same way. A positive adjustment is a gain and a negative one is a loss, on any account.
      zh: 贷方余额为负数，重估方法相同。无论什么科目，调整额为正是收益，为负是损失。
  - topic: order
    answer:
      en: The order of the dict's keys, and of an entry's lines, does not matter.
      zh: 字典键的顺序和凭证分录的顺序都无所谓。
  - topic: invalid_input
    answer:
      en: The text is always a book that the library can load, and months are well formed.
      zh: 传入的文本总能被库载入，月份的格式也总是正确的。
  - topic: empty_input
    answer:
      en: With nothing to adjust, the result is an empty dict, and no entry is posted.
      zh: 没有需要调整的科目时返回空字典，也不过账任何凭证。
  - topic: persistence
    answer:
      en: The book is the only state. A Revaluer that loads saved text must recognise the revaluations in it.
      zh: 账簿是唯一的状态。载入已保存文本的 Revaluer 必须能识别其中已有的重估。
  - topic: size
    answer:
      en: A book has dozens of accounts and a few thousand entries at most.
      zh: 一本账簿最多有几十个科目、几千张凭证。
  - answer:
      en: An account whose foreign balance is zero needs no rate. Any base balance left on it is adjusted to zero.
      zh: 外币余额为零的科目不需要汇率；它剩余的本位币余额要调整为零。
    questions:
      - Is a closing rate needed for an account with a foreign balance of zero?
      - An account has a balance of 0 and no closing quote. Does that raise LookupError?
      - What about an account whose foreign balance is zero?
      - Is a fully settled account still revalued?
      - Do I need a rate for an unused account?
      - I assume a leftover base balance is written off, right?
      - Should I skip accounts with no foreign balance, or clear them?
      - Does a residual base amount get adjusted?
      - 外币余额为零的科目怎么处理？
      - 已结清的科目还要重估吗？
      - 没用过的科目也需要汇率吗？
      - 残留的本位币余额要调整吗？
    cues: [settled, leftover, residual, balance is zero, 结清, 余额为零, 残留]

visible_tests:
  - |
    import tallyfold
    book = tallyfold.Book("EUR", {"unrealised_gain": "7100", "unrealised_loss": "7200"})
    book.open("1100", "asset", "USD")
    for code, kind in [("3000", "equity"), ("7100", "income"), ("7200", "expense")]:
        book.open(code, kind)
    book.post(date(2025, 3, 10), [tallyfold.Line("1100", 9000, 10000), tallyfold.Line("3000", -9000)])
    book.quote("USD", date(2025, 3, 31), "closing", "0.95")
    revaluer = Revaluer(tallyfold.dumps(book))
    revaluer.preview("2025-03"), revaluer.status("2025-03")
  - |
    import tallyfold
    book = tallyfold.Book("EUR", {"unrealised_gain": "7100", "unrealised_loss": "7200"})
    book.open("1100", "asset", "USD")
    for code, kind in [("3000", "equity"), ("7100", "income"), ("7200", "expense")]:
        book.open(code, kind)
    book.post(date(2025, 3, 10), [tallyfold.Line("1100", 9000, 10000), tallyfold.Line("3000", -9000)])
    book.quote("USD", date(2025, 3, 31), "closing", "0.95")
    revaluer = Revaluer(tallyfold.dumps(book))
    revaluer.run("2025-03")
    after = tallyfold.loads(revaluer.save())
    [after.totals("7100", date(2025, 4, day)).base for day in (1, 2)], revaluer.status("2025-03")
  - |
    import tallyfold
    book = tallyfold.Book("EUR", {"unrealised_gain": "7100", "unrealised_loss": "7200"})
    book.open("1100", "asset", "USD")
    for code, kind in [("3000", "equity"), ("7100", "income"), ("7200", "expense")]:
        book.open(code, kind)
    book.post(date(2025, 3, 10), [tallyfold.Line("1100", 9000, 10000), tallyfold.Line("3000", -9000)])
    book.quote("USD", date(2025, 3, 31), "closing", "0.95")
    revaluer = Revaluer(tallyfold.dumps(book))
    revaluer.run("2025-03")
    revaluer.undo("2025-03"), revaluer.undo("2025-03"), revaluer.status("2025-03")

interaction_protocol:
  max_turns: 16
