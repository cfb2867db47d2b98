task_id: loop-081
kind: ambiguous
difficulty: medium
description:
  en: |-
    Every morning someone in accounts ticks off yesterday's bank transfers against our open invoices by hand. Write `match_transfers(transfers, invoices)` to do the bulk of it.
    - An invoice looks like `{"number": "INV-1042", "customer": "C7", "amount": 125000, "due": date(2025, 3, 31)}`. A number is always `INV-` and four digits, and amounts are in cents.
    - A transfer looks like `{"id": "T1", "customer": "C7", "amount": 125000, "memo": "Payment for INV-1042, thanks"}`. The customer has already been worked out from the sending account. The memo is whatever the payer typed, and may be empty. Payers do not always send the invoiced amount, and now and then one pays twice. Regulars are often billed the same sum month after month.
    If the memo quotes one of the invoices, that is the only invoice that the transfer can pay, whoever sent it. Otherwise look for an invoice of the same customer for exactly the same amount. A transfer pays at most one invoice, and an invoice is paid by at most one transfer.
    Return a dict from every transfer's id to the number of the invoice that it pays, or to `None` if it is left for a person to look at.
  zh: |-
    财务每天早上都要手工把前一天的银行转账和未结发票逐笔核销。请编写 `match_transfers(transfers, invoices)` 来完成其中的大部分工作。
    - 发票形如 `{"number": "INV-1042", "customer": "C7", "amount": 125000, "due": date(2025, 3, 31)}`。发票号一定是 `INV-` 加四位数字，金额以分为单位。
    - 转账形如 `{"id": "T1", "customer": "C7", "amount": 125000, "memo": "Payment for INV-1042, thanks"}`。客户已经根据付款账户识别好了。附言是付款人自己填的，可能为空。付款人转来的金额不一定与发票一致，偶尔还有人付两次。老客户常常每个月的账单金额都一样。
    如果附言里写了其中某张发票，那么不管是谁付的款，这笔转账只可能对应那张发票；否则就找同一客户名下金额完全相同的发票。一笔转账最多支付一张发票，一张发票也最多由一笔转账支付。
    返回一个字典，键是每笔转账的 id，值是它所支付的发票号；留给人工处理的，值为 `None`。
entry_points: [match_transfers]

hidden_constraints:
  - id: other_amount
    readings:
      unmatched:
        en: >-
          A transfer that quotes an invoice but is for a different amount, more or less, gets None,
          and the invoice stays open.
        zh: 转账写了发票号但金额不一致时，不管多付还是少付，结果都是 None，发票仍然未结。
      matched:
        en: >-
          A transfer that quotes an invoice pays it even if the amount is different, by however
          much.
        zh: 转账写了发票号时，即使金额不一致也算支付了该发票，差多少都一样。
      covered:
        en: >-
          A transfer that quotes an invoice pays it if it is for the full amount or more. An
          underpayment gets None, and the invoice stays open.
        zh: 转账写了发票号时，足额或多付都算支付了该发票；少付的结果是 None，发票仍然未结。
      bank_charges:
        en: >-
          A transfer that quotes an invoice pays it if the amounts differ by at most 500 cents
          either way. Beyond that it gets None, and the invoice stays open.
        zh: 转账写了发票号时，金额上下相差不超过 500 分就算支付了该发票；超过的结果是 None，发票仍然未结。
    questions:
      - What if the memo quotes an invoice but the amount is different?
      - Does a partial payment or an overpayment still match the quoted invoice?
      - Must the amount be equal too when the invoice number is given?
      - I assume a reference wins even when the amounts don't agree, right?
      - Is there any tolerance for bank charges?
      - Someone pays 900 against a quoted invoice for 1000. Is it matched or None?
      - 附言写了发票号但金额对不上怎么办？
      - 少付或者多付还算匹配吗？
      - 有发票号时金额也必须相等吗？
      - 我理解只要写了发票号，金额不一致也匹配，对吗？
      - 金额允许有手续费之类的误差吗？
    cues: [partial, overpa, underpa, toleran, mismatch, different amount, amount differ,
           amounts differ, amount is different, wrong amount, 少付, 多付, 金额不, 对不上, 误差, 部分付款]
  - id: several_candidates
    topic: ties
    readings:
      earliest_due:
        en: >-
          When a transfer quotes nothing and several unpaid invoices have its customer and amount,
          it pays the one that is due earliest.
        zh: 转账没写发票号，而客户和金额都符合的未付发票有多张时，支付到期日最早的那张。
      unmatched:
        en: >-
          When a transfer quotes nothing and several unpaid invoices have its customer and amount,
          it gets None. We do not guess.
        zh: 转账没写发票号，而客户和金额都符合的未付发票有多张时，结果是 None，不要猜。
      lowest_number:
        en: >-
          When a transfer quotes nothing and several unpaid invoices have its customer and amount,
          it pays the one with the lowest number, whatever the due dates.
        zh: 转账没写发票号，而客户和金额都符合的未付发票有多张时，支付发票号最小的那张，不看到期日。
    questions:
      - What if a customer has several open invoices for the same amount?
      - With two candidate invoices, do I take the oldest or leave it for a person?
      - I assume the earliest due date wins when more than one invoice fits, right?
      - What is the due date used for?
      - How do I choose when the amount match is ambiguous?
      - A customer owes two identical invoices and sends one transfer with no memo. Which is paid?
      - When multiple invoices have the same customer and amount, which should be chosen?
      - If more than one invoice matches by amount, which do I pick?
      - 同一客户有多张金额相同的发票时选哪张？
      - 有两张候选发票，是取最早的还是留给人工？
      - 我理解多张都符合时选到期日最早的，对吗？
      - due 字段是做什么用的？
    cues: [candidate, oldest, earliest due, due date, ambiguous, several open, multiple open,
           候选, 到期日, 多张金额, multiple invoices, several invoices, same amount]
  - id: competing_transfers
    topic: precedence
    readings:
      quotes_first:
        en: >-
          When transfers compete for an invoice, all those that quote an invoice are matched first,
          and then the rest by amount, each group in list order.
        zh: 多笔转账争同一张发票时，先匹配所有写了发票号的转账，再按金额匹配其余的，两组各自按列表顺序处理。
      list_order:
        en: >-
          When transfers compete for an invoice, the earlier in the list gets it, even if it matches
          only by amount and a later one quotes the number. The later one gets None.
        zh: 多笔转账争同一张发票时，列表里靠前的得到它，即使它只是金额相符而后面的写了发票号；后面那笔的结果是 None。
    questions:
      - If two transfers could pay the same invoice, which one gets it?
      - Should memo matches be resolved in a first pass, before any matching by amount?
      - Can an earlier amount-only transfer take an invoice that a later one quotes?
      - I assume transfers are processed in list order, first come first served, right?
      - In what order do I process the transfers?
      - Two transfers both quote the same invoice. Who wins?
      - Do the transfers that quote a number have priority over the ones that match by amount?
      - 两笔转账都能对上同一张发票时给哪一笔？
      - 要先把写了发票号的转账全部匹配完，再按金额匹配吗？
      - 前面按金额匹配的转账会抢走后面转账写明的发票吗？
      - 我理解按列表顺序处理转账，先到先得，对吗？
    cues: [two transfers, multiple transfers, several transfers, first pass, two pass,
           first come, compet, later transfer, earlier transfer, 两笔, 多笔, 先到先得, 抢]
  - id: memo_spelling
    topic: case
    readings:
      any_case:
        en: >-
          An invoice number in a memo may be in any letter case, such as `inv-1042`, but needs its
          hyphen. Nothing looser counts as a quote.
        zh: 附言里的发票号不区分大小写，例如 `inv-1042`，但必须带连字符，更随意的写法不算。
      exact:
        en: >-
          An invoice number in a memo counts only when written exactly, in capitals and with its
          hyphen.
        zh: 附言里的发票号必须原样书写才算数：大写，并且带连字符。
      loose:
        en: >-
          An invoice number in a memo may be in any letter case, and its hyphen may be missing or a
          space, as in `inv1042` or `INV 1042`. The digits alone do not count.
        zh: 附言里的发票号不区分大小写，连字符可以省略或写成空格，例如 `inv1042`、`INV 1042`；只写数字不算。
    questions:
      - Is the invoice number in the memo matched case-insensitively?
      - Do variants like "inv 1042" or "INV1042" count as quoting it?
      - How strictly must the payer spell the number?
      - I assume only the exact form INV-1042 counts, right?
      - Should I accept a reference with no hyphen, or just the bare digits?
      - Do I need fuzzy matching for typos in the memo?
      - 附言里的发票号区分大小写吗？
      - 写成 inv 1042 或 INV1042 算不算？
      - 我理解发票号必须严格按 INV-1042 的格式写，对吗？
      - 漏了连字符或者只写数字可以吗？
    cues: [hyphen, dash, variant, spell, fuzzy, typo, inv1042, inv 1042, bare digits, 连字符, 写法,
           模糊, 只写数字]

side_topics:
  - answer:
      en: A memo never mentions more than one invoice.
      zh: 一条附言里不会提到多张发票。
    questions:
      - What if one memo lists two different invoice numbers?
      - Can a single memo mention multiple invoices?
      - If a memo quotes several invoices, which one does the transfer pay?
      - 一条附言里写了两个发票号怎么办？
      - 附言会同时提到好几个发票号吗？
    cues: [quotes several, quotes two, quotes more than, quotes multiple, mentions several]
  - topic: not_found
    answer:
      en: >-
        A number that is not among the invoices is ordinary text, so that transfer is matched by
        customer and amount.
      zh: 不在发票列表里的号码只当作普通文字，这笔转账按客户和金额匹配。
    questions:
      - What if the memo has a number that is not in the list of invoices?
      - Does an unknown invoice number fall back to the amount?
      - 附言里的发票号不在列表里怎么办？
  - topic: duplicates
    answer:
      en: >-
        Transfer ids are unique, and so are invoice numbers. No customer has two invoices due on one
        day.
      zh: 转账 id 不会重复，发票号也不会重复。同一客户不会有两张同一天到期的发票。
    questions:
      - Are transfer ids and invoice numbers unique?
      - 转账 id 和发票号是唯一的吗？
  - topic: units
    answer:
      en: All amounts are positive whole cents in one currency.
      zh: 所有金额都是同一币种的正整数分。
    questions:
      - Is there more than one currency?
      - 会有多个币种吗？
  - topic: mutation
    answer:
      en: Neither list is used afterwards, so changing them does no harm.
      zh: 两个列表之后都不会再用，改动也没关系。
    questions:
      - May I modify the invoices list?
      - 可以修改传入的发票列表吗？
  - topic: empty_input
    answer:
      en: Either list may be empty. With no invoices, every transfer gets None.
      zh: 两个列表都可能为空。没有发票时，每笔转账的结果都是 None。
    questions:
      - What if there are no transfers or no invoices at all?
      - 转账或发票列表为空怎么办？
  - topic: input_sorted
    answer:
      en: The invoices come in no particular order.
      zh: 发票列表没有特定的顺序。
    questions:
      - Is the invoices list already sorted?
      - 发票列表已经排好序了吗？

visible_tests:
  - |-
    invoices = [{"number": "INV-1042", "customer": "C7", "amount": 5000, "due": date(2025, 3, 31)}]
    match_transfers([{"id": "T1", "customer": "C9", "amount": 5000, "memo": "For INV-1042"}], invoices)
  - |-
    invoices = [{"number": "INV-2001", "customer": "C7", "amount": 800, "due": date(2025, 4, 2)}]
    transfers = [
        {"id": "T1", "customer": "C8", "amount": 800, "memo": ""},
        {"id": "T2", "customer": "C7", "amount": 800, "memo": "March"},
    ]
    match_transfers(transfers, invoices)

interaction_protocol:
  max_turns: 12
