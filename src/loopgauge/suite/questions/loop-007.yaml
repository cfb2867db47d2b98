constraints:
  spelling:
  - The department is text typed by the cashier. Should names that differ in case or surrounding spaces be merged, and under what name?
  - Department names are typed by the cashier. Should names that differ in case or surrounding whitespace be treated as the same department?
  - 同一个部门大小写写法不同要合并吗？
  - 部门名称需要规范化吗？
  subtotals:
  - 文件里的小计行要算进去吗？
  voids:
  - 被取消或作废的交易怎么算？
  decimal_mark:
  - 金额的小数点会不会是逗号？
silent: []
stated:
  spelling:
    readings:
      folded:
      - I'll normalise department names, ignoring case and whitespace.
      - 部门名不区分大小写，去掉空格。
    mistaken:
    - Department names are used exactly as written, case-sensitive.
    - 部门名称区分大小写，保持原样。
  subtotals:
    readings:
      skipped:
      - Subtotal rows are skipped.
      - 小计行跳过。
    mistaken:
    - Subtotal rows are counted as well.
    - 小计也计入合计。
  voids:
    readings:
      cancelled:
      - Voided sales are excluded from the totals.
      - 作废的销售要扣掉。
    mistaken:
    - Voided sales still count.
    - 作废的销售照样计入。
