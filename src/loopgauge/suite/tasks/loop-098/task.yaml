task_id: loop-098
kind: trap
difficulty: medium
tags: [dirty-input]
description:
  en: |
    Our bookkeeping app lets customers upload the CSV statement that they downloaded from their bank.
    Write `closing_balance(text, opening)`, which takes the text of one statement (a str) and the
    balance before its first transaction (an int, in cents), and returns the balance after its last
    transaction (an int, in cents).

    A typical statement has a header row with the columns Date, Description and Amount, and then a row
    for each transaction. Amounts have two decimal places, and money going out is negative. We have
    customers at about a dozen banks, and the files reach you just as they were downloaded.
  zh: |
    我们的记账应用允许客户上传从银行下载的 CSV 对账单。请编写 `closing_balance(text, opening)`，接收一份对账单的文本（str）
    和第一笔交易之前的余额（int，单位为分），返回最后一笔交易之后的余额（int，单位为分）。

    典型的对账单有一行表头，含 Date、Description 和 Amount 三列，之后每笔交易一行。金额有两位小数，支出为负数。
    我们的客户分布在十来家银行，文件下载下来是什么样，传给你就是什么样。
entry_points: [closing_balance]

hidden_constraints:
  - id: header
    found_by: test
    readings:
      searched:
        en: The header row may follow a byte order mark or lines about the account. Columns are found
          by name, in any order and letter case, and other columns are ignored.
        zh: 表头之前可能有 BOM 或若干行账户信息。各列按名称查找，顺序和大小写不限，其他列忽略。
    questions:
      - Can the column names differ, or can there be extra lines before the transactions?
      - Is the header always the first line?
      - Can there be account details above the table?
      - Are the columns always in the same order?
      - I assume the header is spelt exactly Date, Description, Amount, right?
      - Might the file start with a BOM?
      - Do some banks add extra columns, such as a running balance?
      - 表头一定在第一行吗？
      - 表格上方会有账户信息吗？
      - 各列的位置是固定的吗？
      - 文件开头会有 BOM 吗？
    cues: [header, preamble, bom, byte order, extra column, 表头, 列名, 账户信息]
  - id: continental
    found_by: test
    topic: separators
    readings:
      both:
        en: Some banks separate fields with semicolons, and some write amounts as 1.204,50. The mark
          before the last two digits is the decimal mark; any other groups thousands.
        zh: 有的银行用分号分隔字段，有的把金额写成 1.204,50。最后两位数字前的符号是小数点，其余的都是千分位。
    questions:
      - Can amounts be written differently, such as 1,234.56 or 1.234,56 or (12.50) or with a currency sign?
      - Can amounts use a decimal comma?
      - Is the delimiter always a comma?
      - Do amounts have thousands separators?
      - 金额会用逗号作小数点吗？
      - 字段一定用逗号分隔吗？
    cues: [decimal comma, decimal mark]
  - id: signs
    found_by: test
    topic: negative_numbers
    readings:
      all_notations:
        en: An amount may carry a currency symbol. It is negative if it has a minus sign before or
          after it, stands in parentheses or is marked DR; one marked CR is positive.
        zh: 金额可能带货币符号。前面或后面有负号、写在括号里或标有 DR 的是负数；标有 CR 的是正数。
    questions:
      - Can amounts be written differently, such as 1,234.56 or 1.234,56 or (12.50) or with a currency sign?
      - How are negative amounts written?
      - Do parentheses mean money going out?
      - Can an amount have a currency symbol or a DR/CR suffix?
      - 负数金额是怎么写的？
      - 括号里的金额表示支出吗？
      - 金额会带货币符号吗？
    cues: [parenthes, currency symbol, 括号, 货币符号]
  - id: summaries
    found_by: test
    readings:
      skipped:
        en: A row without a date is a total, a balance or a notice, wherever it stands, and is not
          counted. Every row with a date is a transaction, whatever its description.
        zh: 没有日期的行是合计、余额或说明文字，无论出现在哪里都不计入。有日期的行都是交易，与摘要写什么无关。
    questions:
      - Can a statement have a total or closing balance row after the transactions?
      - Can there be totals, balance or pending rows?
      - Are there total rows at the bottom?
      - Should I skip a balance brought forward line?
      - Is every row after the header a transaction?
      - What about rows with no date?
      - I assume there is no footer, right?
      - Do statements contain subtotals or summary lines?
      - 末尾会有合计行吗？
      - 承前余额那一行要跳过吗？
      - 没有日期的行怎么处理？
      - 每一行都是交易吗？
    cues: [footer, summary, total row, subtotal, brought forward, 合计行, 汇总, 小计, 页脚]
  - id: two_columns
    found_by: test
    readings:
      credit_minus_debit:
        en: Some banks have Debit and Credit columns in place of Amount. Both are unsigned, the unused
          one is empty or zero, and a row adds its credit less its debit.
        zh: 有的银行没有 Amount 列，而是 Debit 和 Credit 两列。两列都不带正负号，不用的那列为空或为零，每行按 Credit 减 Debit 计入。
    questions:
      - Do some banks have separate debit and credit columns?
      - Is there always an Amount column?
      - Can money in and money out be in two columns?
      - I assume a single amount column, right?
      - Is a value under Debit subtracted?
      - What if Amount is split in two?
      - 会不会分成借方和贷方两列？
      - 一定有 Amount 列吗？
      - 收入和支出会分列吗？
      - Debit 列的值要减去吗？
    cues: [debit, credit column, 借方, 贷方, 分列]

side_topics:
  - answer:
      en: The visible tests hold all the statements that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的对账单都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real statements?
      - Could I see some real statements, with the unusual cases?
      - 能给我看一些真实对账单的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: duplicates
    answer:
      en: Two identical rows are two transactions, and both count.
      zh: 两行完全相同就是两笔交易，都要计入。
  - topic: empty_input
    answer:
      en: A statement always has its header row. With no transactions, the opening balance is returned.
      zh: 对账单总有表头。没有交易时返回期初余额。
  - topic: date_format
    answer:
      en: Dates are in each bank's own format, and you need not parse them.
      zh: 日期是各银行自己的格式，不需要解析。
  - topic: input_sorted
    answer:
      en: Rows may be oldest first or newest first. It makes no difference to the balance.
      zh: 各行可能从旧到新，也可能从新到旧，对余额没有影响。
  - topic: units
    answer:
      en: A statement is in one currency. Its amounts are in whole units with two decimals, and the
        balances are in cents.
      zh: 一份对账单只有一种货币，金额以元为单位、带两位小数，余额以分为单位。
  - topic: rounding
    answer:
      en: Amounts have exactly two decimals, so nothing is rounded. The result must be exact.
      zh: 金额正好两位小数，不需要舍入，结果必须精确。
  - topic: invalid_input
    answer:
      en: Every file is a real statement and every transaction has a readable amount, so there is
        no error to raise.
      zh: 每个文件都是真实的对账单，每笔交易的金额都能读出来，不需要抛异常。

visible_tests:
  - closing_balance('Date,Description,Amount\n2025-03-01,Salary,2100.00\n2025-03-02,"Books, maps",-19.99\n',
    5000)
  - call: closing_balance('Account,Everyday 4471\nStatement date,31/03/2025\n\nAMOUNT,DATE,DESCRIPTION,BALANCE\n-4.20,03/03/2025,Coffee,95.80\n',
      10000)
    constraint: header
  - call: closing_balance('\ufeffDate, Description, Amount\r\n2025-03-04,Refund,8.00\r\n', 0)
    constraint: header
  - call: closing_balance('Date;Description;Amount\n01.03.2025;Miete, Nebenkosten;-1.204,50\n02.03.2025;Zinsen;0,07\n',
      200000)
    constraint: continental
  - call: closing_balance('Date,Description,Amount\n03/01/2025,Fuel,($40.00)\n03/02/2025,Fee,2.50
      DR\n03/03/2025,Toll,1.00-\n03/04/2025,Pay,"$1,000.00"\n', 0)
    constraint: signs
  - call: closing_balance('Date,Description,Amount\n2025-03-01,Rent,-700.00\n2025-03-09,Gift,50.00\n,Total,-650.00\nThank
      you for banking with us\n', 90000)
    constraint: summaries
  - call: closing_balance('Date,Description,Debit,Credit\n1 Mar 2025,Gym,30.00,\n2 Mar 2025,Interest,,1.15\n',
      10000)
    constraint: two_columns

interaction_protocol:
  max_turns: 12
