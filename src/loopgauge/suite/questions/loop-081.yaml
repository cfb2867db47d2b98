constraints:
  other_amount:
  - If the memo quotes an invoice but the amount is off, is it still a match?
  - 金额不一致就返回 None。
  - Is there any tolerance for underpayment, such as bank fees?
  - Payers don't always send the invoiced amount. Does a quoted invoice count as paid on an over- or underpayment?
  - Should a partial payment match the invoice it quotes?
  - If the memo quotes an invoice but the amount differs, does the transfer pay it?
  - If the memo quotes an invoice but the transfer amount differs from the invoiced amount, does it pay that invoice or is it left for a person?
  - 客户多付或少付了一点还算匹配吗？
  - The memo quotes an invoice but the amount is different. Match it, or leave it for a person? Is there a tolerance for bank fees?
  - 金额和发票对不上的，哪怕只差一分，我都留给人工。
  - 发票号对得上但少付了几块钱，算付了吗？
  - 金额必须和发票完全一致才算匹配。
  - I'll accept a difference of up to 100 cents.
  - They quote the invoice but pay 200 short. Is it settled?
  - I'll require the exact sum.
  - Do bank fees or overpayments matter?
  - 少付了一点手续费算付清吗？
  - A transfer quotes INV-1042 but is a few euros short. Does it still pay the invoice?
  - 金额不完全一致的我一律留给人工。
  - 引用了发票号但金额不一致怎么办？
  several_candidates:
  - With several open invoices for the same customer and sum, which one is paid?
  - I pick the invoice with the earliest due date.
  - A regular has three identical invoices open and the memo is blank. Which do I pick?
  - If more than one invoice fits by customer and amount, should I take the oldest or leave it for a human?
  - If the customer has several open invoices for the same amount, which does the transfer pay?
  - If the matching invoices have the same due date too, how is the tie broken?
  - With no invoice quoted, if the customer has several open invoices for exactly that amount, which one does the transfer pay?
  - 同一客户有几张金额一样的发票，核销哪张？
  - There's no reference, and the customer has three open invoices for that same sum. Pick the one due earliest, or give up?
  - Where several invoices fit equally well, I'll leave the transfer as `None` for a human.
  - If more than one open invoice has that amount, I'll pick the one due first.
  - With several possible invoices I'll take the lowest invoice number.
  - 没写发票号而且有两张发票金额相同，匹配哪张？
  - No reference, and two open invoices for that sum. Which?
  - I'll pick the one due first.
  - 没写发票号又有好几张同金额的呢？
  - If a customer has several open invoices for the same amount, which does an unquoted transfer pay?
  - With several candidates I take the one due earliest.
  - Among equal invoices, the oldest due will be paid.
  competing_transfers:
  - If two transfers want the same invoice, who gets it?
  - Transfers that quote an invoice are matched before those that go by amount.
  - 客户重复付款时，哪一笔算付了这张发票？
  - When someone pays twice, does the first transfer in the list get the invoice?
  - Does the order of the transfers decide who gets an invoice?
  - If two transfers could pay the same invoice, which gets it? Does one that quotes it beat an earlier one matching only on amount?
  - If two transfers could pay the same invoice, which gets it? For example, an earlier one matches by amount only and a later one quotes it, or both quote it.
  - 两笔转账都对得上同一张发票给谁？
  - Two transfers compete for one invoice. Which one gets it?
  - 附言里写了发票号的转账，是不是应该先于只靠金额匹配的转账处理，哪怕它在列表里排在后面？
  - Transfers are handled in list order, so the first one to match gets the invoice.
  - The customer paid the same invoice twice. Which transfer gets it?
  - I'll do all quoted matches first and then the rest.
  - 两笔转账对上同一张发票给谁？
  - When two transfers fit one invoice, who gets it?
  - Transfers that quote a number are matched before those that don't.
  - 两笔转账都指向同一张发票呢？
  memo_spelling:
  - Should "inv 1042" or "INV1042" count as a quote?
  - Is the invoice number match case-sensitive?
  - 'How loosely should I parse the memo: lower case, missing hyphen, bare digits?'
  - Invoice numbers must be written exactly, in capitals.
  - How do payers write invoice numbers in memos? Do "inv 1042", "INV1042" or a bare "1042" count as quoting it?
  - 'How loosely can a memo quote an invoice number: do "inv-1042", "INV 1042", "INV1042" or just "1042" count?'
  - 备注里发票号写得不规范还认吗？
  - People type things like "inv 1042" or just "1042". Do those count as quoting it?
  - Invoice numbers in the memo have to be in the exact `INV-1234` form, upper case.
  - 附言写成 “inv 1042” 能识别吗？
  - 发票号必须是大写加连字符的标准格式。
  - Does "inv 1042" or just 1042 count?
  - I'll accept the number with or without the dash.
  - 备注里写成小写或者没横杠算吗？
  - 附言里的发票号是小写的，也算吗？
  - How strictly must the invoice number be written in the memo?
silent:
- Can several transfers add up to pay one invoice?
- Should invoices that are not yet due be eligible?
- What if the memo quotes a number that isn't among the invoices?
- Are transfer ids unique?
- Can the customer be None?
- Can amounts be negative, as for a chargeback?
- 需要把已匹配的发票标记为已付吗？
- 备注为空时直接按金额匹配吗？
- Should the result include unmatched invoices too?
- Does the transfer have a date I should check?
- What if a memo mentions two invoices?
- 可以修改传入的列表吗？
- Should I ignore invoices that are long overdue?
- Can two invoices have the same number?
- Should I use fuzzy matching on customer names?
- Is the due date relevant for late fees?
- 转账都是同一种货币吗？
- 匹配完要发通知吗？
- 还没到期的发票也可以核销吗？
- Can a transfer amount be negative, for example a bank reversal?
- 转账日期需要参与匹配吗？
- Is there more than one currency?
- Can transfer ids repeat?
- Should I add late fees?
- 有多币种吗？
- 逾期要算利息吗？
stated:
  other_amount:
    readings:
      unmatched:
      - The amount must match exactly.
      - Any difference leaves it unmatched for a human.
      - 金额必须完全相等，否则留给人工。
      - If the reference is right but the amount isn't, I return `None`.
      - 发票号对但金额不对就不匹配
      matched:
      - A quoted number is enough, whatever the amount.
      - 有发票号就匹配，不看金额。
      - If the reference is right I match it regardless of amount.
      - 发票号对，金额不对也匹配
      covered:
      - Overpayments match, and underpayments don't.
      - 多付算匹配，少付不算。
      - Paying too much settles the invoice, but paying too little doesn't.
      - 金额不少于发票才算付清
      bank_charges:
      - I allow a small tolerance of 500 cents for bank fees.
      - 允许 500 分以内的手续费误差。
      - A difference of up to 500 cents is tolerated.
      - 差额在 500 分以内算付清
  several_candidates:
    readings:
      earliest_due:
      - Of several candidates I pick the oldest due date.
      - 有多张候选就选最早到期的。
      - If several invoices fit, the one due soonest is paid.
      - 多张发票都符合时取到期最早的
      - Where several invoices fit equally well, I take the earliest due.
      - 多张都对得上，就核销最早到期的
      unmatched:
      - An ambiguous transfer is left unmatched for a human.
      - 有多张候选就不匹配，留给人工。
      - If several invoices fit, I won't guess.
      - 多张发票都符合时返回 None
      - Where several invoices fit equally well, I leave the transfer as None.
      - 多张都对得上，就不自动核销
      lowest_number:
      - Of several candidates I pick the smallest invoice number.
      - 有多张候选就选编号最小的。
      - If several invoices fit, the lowest-numbered is paid.
      - 多张发票都符合时取号码最小的
      - Where several invoices fit equally well, I take the lowest number.
      - 多张都对得上，就核销发票号最小的
  competing_transfers:
    readings:
      quotes_first:
      - I do two passes, references first and then amounts.
      - A transfer quoting the number has priority.
      - 写了发票号的转账优先。
      - An explicit reference beats a match on amount alone.
      - 先处理带发票号的，再处理只靠金额的
      list_order:
      - Transfers are processed in list order, first come first served.
      - 按列表顺序处理，先到先得。
      - If two transfers fit one invoice, the earlier one gets it.
      - 两笔转账对上同一张发票，排前面的算
  memo_spelling:
    readings:
      any_case:
      - References are case-insensitive, with the hyphen required.
      - 发票号忽略大小写，连字符不能少。
      - '`inv-1042` counts, but `INV1042` doesn''t.'
      - 小写的 `inv-1042` 也认
      exact:
      - References must be in the exact upper-case format.
      - 发票号严格匹配，区分大小写。
      - Only the literal `INV-1042` spelling counts.
      - 只认大写带连字符的写法
      loose:
      - I match loosely, with the hyphen optional.
      - 发票号宽松匹配，没有连字符也认。
      - '`inv 1042` and `INV1042` both count.'
      - '`inv 1042`、`INV1042` 这些写法都认'
