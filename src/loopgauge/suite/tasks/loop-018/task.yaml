task_id: loop-018
kind: trap
difficulty: medium
tags: [too-slow]
description:
  en: |-
    Write `roll_up(centres, postings)` for the budget report.

    A cost centre is `(id, parent, budget)`. Ids are `str`s, `parent` is `None` at the top of a tree, and `budget` is in cents, or `None` if the centre has no budget of its own. The list is in no particular order and has no cycles. A posting is `(id, cents)` and always names a listed centre; credits are negative.

    Return a dict from every listed centre's id to `(spent, headroom)`:
    - `spent` is the total posted to the centre and to everything below it.
    - `headroom` is how much more could be posted to it: the smallest `budget - spent` among the centre and those above it that have a budget. It may be negative, and is `None` if none of them has one.

    The export has about 150,000 centres and a million postings. Each time a project is renewed, the ERP hangs the new centre under the previous one, so our oldest contracts are chains some 40,000 centres long.
  zh: |-
    请为预算报表编写 `roll_up(centres, postings)`。

    成本中心是 `(id, parent, budget)`。id 是 `str`；位于树顶的中心 `parent` 为 `None`；`budget` 以分为单位，没有自己预算的中心为 `None`。列表没有特定顺序，也不存在环。记账记录是 `(id, cents)`，一定指向列表中的中心；冲减为负数。

    返回一个字典，键是列表中每个中心的 id，值是 `(spent, headroom)`：
    - `spent` 是记到该中心及其所有下级的总金额。
    - `headroom` 是还能往它上面记多少：在该中心及其各级上级里，取有预算者的 `budget - spent` 的最小值。它可以是负数；都没有预算时为 `None`。

    导出的数据大约有 15 万个中心和 100 万条记账记录。项目每续期一次，ERP 就把新的中心挂在上一个下面，所以最老的合同已经是长达约 4 万个中心的链。
entry_points: [roll_up]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      deep_chains:
        en: Chains are up to 40,000 centres deep, so walking up to the top from every centre or posting is too slow, and plain recursion overflows.
        zh: 链最深有 4 万个中心，从每个中心或每条记录一路走到顶就太慢了，普通的递归也会溢出。
    questions:
      - How deep can the tree get?
      - Is it fast enough to walk up the ancestors for each posting?
      - Will recursion overflow the stack?
      - 树最深有多少层？
      - 每条记录都向上遍历祖先，速度够吗？
    cues: [recursion, how deep, 递归, 多深]
  - id: closed_parents
    found_by: test
    topic: not_found
    readings:
      top:
        en: Closed centres are left out of the export, so a parent may not be listed. Its child then counts as the top of a tree, and the closed centre is not in the result.
        zh: 已关闭的中心不会导出，所以上级可能不在列表里。这时它的下级算作树顶，已关闭的中心不出现在结果中。
    questions:
      - Can a centre name a parent that is not in the list?
      - What do I do with an orphan whose parent is unknown?
      - Does every parent id exist?
      - 中心的上级会不会不在列表里？
      - 找不到上级的孤儿节点怎么处理？
    cues: [orphan, dangling, unknown parent, missing parent, 孤儿]

side_topics:
  - topic: missing_values
    answer:
      en: A budget of None sets no limit of its own, while a budget of 0 is a real limit.
      zh: 预算为 None 表示自己不设限；预算为 0 则是真正的限额。
  - topic: negative_numbers
    answer:
      en: Credits are subtracted, so `spent` can be negative. A negative headroom is reported as it is.
      zh: 冲减要扣除，所以 `spent` 可能是负数。`headroom` 为负时照实给出。
  - topic: duplicates
    answer:
      en: Each centre is listed once. It can have any number of postings, and identical ones all count.
      zh: 每个中心只列出一次。它可以有任意多条记账记录，完全相同的也都计入。
  - topic: input_sorted
    answer:
      en: A child can be listed before its parent.
      zh: 下级可能排在上级前面。
  - topic: empty_input
    answer:
      en: A centre with no postings at or below it has spent 0. No centres give an empty dict.
      zh: 自己和下级都没有记账记录的中心，`spent` 为 0。没有中心时返回空字典。
  - topic: order
    answer:
      en: The order of the dict's keys does not matter.
      zh: 字典中键的顺序无所谓。
  - answer:
      en: Budgets are not added up. A centre's budget covers everything below it, whatever budgets its children have.
      zh: 预算不累加。一个中心的预算涵盖它的所有下级，与下级各自的预算无关。
    questions:
      - Do the children's budgets add up into the parent's budget?
      - Are budgets rolled up as well as spending?
      - Can the children's budgets come to more than the parent's?
      - I assume a parent's budget already covers its descendants, right?
      - Should I sum the budgets of a subtree?
      - Is a child's budget on top of its parent's, or part of it?
      - 下级的预算要累加到上级的预算里吗？
      - 预算也要像支出一样向上汇总吗？
      - 下级预算之和可以超过上级预算吗？
      - 我理解上级的预算已经涵盖了下级，对吗？

visible_tests:
  - roll_up([("web", "it", 500), ("it", None, 1000), ("ops", "it", None)], [("web", 200), ("ops", 650), ("it", 50)])
  - roll_up([("lab", None, None), ("kit", "lab", 0)], [("kit", 90), ("kit", -20)])
  - call: roll_up([("fair-2", "fair-1", 300), ("stand", "fair-2", None), ("hr", None, 80)], [("stand", 120)])
    constraint: closed_parents

interaction_protocol:
  max_turns: 12
