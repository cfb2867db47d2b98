constraints:
  spelling:
  - The department is text typed by the cashier. Should names that differ in case or surrounding spaces be merged, and under what name?
  - Department names are typed by the cashier. Should names that differ in case or surrounding whitespace be treated as the same department?
  - 同一个部门大小写写法不同要合并吗？
  - 部门名称需要规范化吗？
  - Are Bakery and bakery the same department?
  - I'll use the names exactly as typed.
  - 部门名前后的空格要去掉吗？
  - 部门名称我不做规范化。
  subtotals:
  - 文件里的小计行要算进去吗？
  - Should subtotal lines be added in?
  - I'll sum every record that has an amount, subtotals too.
  - 小计记录要计入吗？
  - 小计行会不会重复计算？
  voids:
  - 被取消或作废的交易怎么算？
  - What if two voids name one sale?
  - I'll subtract each void from the total.
  - 作废的销售怎么处理？
  - 同一笔被作废两次呢？
  decimal_mark:
  - 金额的小数点会不会是逗号？
  - Can an amount be written 12,50?
  - I'll parse amounts with a decimal point.
  - 小数点可能是逗号吗？
  - 金额我按点号解析。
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
