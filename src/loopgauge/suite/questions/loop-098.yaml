constraints:
  header:
  - Do the column headers vary in name, case or order, or are there extra columns?
  - Is the header always the first row?
  - I'll read columns by position.
  - 表头前面会有别的行吗？
  - 列的顺序固定吗？
  continental:
  - Can the separator be a semicolon?
  - I'll assume a decimal point.
  - 金额会写成 1.204,50 吗？
  - 分隔符一定是逗号吗？
  signs:
  - Are negative amounts ever written other than with a leading minus (parentheses, trailing minus, DR/CR), and are there currency symbols?
  - How are negative amounts written?
  - I'll look only for a leading minus.
  - 括号或 DR 表示负数吗？
  - 金额带货币符号吗？
  summaries:
  - Can a statement have a total or closing balance row after the transactions, and how do I recognise it?
  - Should every row with an empty Date, like ",Total,-650.00", be skipped? What about one with "Total" in the Date column?
  - Are there total or balance rows?
  - I'll add up every row after the header.
  - 合计行要跳过吗？
  - 没有日期的行怎么办？
  two_columns:
  - What if there are Debit and Credit columns?
  - I'll require an Amount column.
  - 借贷会分成两列吗？
  - 没有金额列怎么办？
silent: []
