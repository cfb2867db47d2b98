task_id: loop-082
kind: open_ended
difficulty: hard
tags: [large]
description:
  en: |
    Design and write our expense-approval workflow. Its structure and storage are yours to choose. For
    the intranet, also supply a thin class `ExpenseAdapter(managers, limits)`. `managers` maps every
    employee to their manager, or None; `limits` maps people to the most they can sign off, 0 if
    absent. Amounts and days are ints.

    - `submit(employee, amount)` returns a pending claim's id, of any type. Its route has one step for
      each manager up the chain, ending with the first whose limit is at least the amount. If there is
      none, raise `ValueError`.
    - `delegate(person, deputy, first, last)`: on those days, inclusive, the deputy decides the person's
      steps instead of them, with the person's limit, even on claims already waiting. Delegating to
      oneself, or overlapping one's own earlier delegation, raises `ValueError`. Managers often
      pick a deputy from their own team, and in the summer many people are away at once, deputies included.
    - `approve(claim, actor, day)` settles the current step, and only that. After the last, the claim
      is approved.
    - `reject(claim, actor, day)` makes it rejected.
    - `amend(claim, amount)` changes a pending claim's amount and works out its route again, as `submit`
      does. A higher amount clears the approvals. Otherwise they all stand, and the claim is approved
      at once if they complete the new route.
    - `get(claim)` returns a dict with `"status"` (`"pending"`, `"approved"` or `"rejected"`),
      `"amount"` and `"approvals"` (the actors, in order).
    - `inbox(person, day)` lists the ids, in any order, of the claims that the person can decide that day.

    At most one person can decide a step on a given day, and nobody ever decides their own claim; any
    other actor gets `PermissionError`. Deciding or amending a claim that is not pending raises
    `ValueError`. A call that raises changes nothing.
  zh: |
    请设计并实现我们的报销审批流程。结构和存储方式由你决定。为了让内网能调用，请再提供一个很薄的适配类 `ExpenseAdapter(managers, limits)`。
    `managers` 把每位员工映射到其上级，没有上级则为 None；`limits` 是各人最多能批的金额，未列出的为 0。金额和日期都是整数。

    - `submit(employee, amount)` 返回一张待审批报销单的 id（类型不限）。审批路径沿汇报链逐级向上，每位上级一步，到第一位额度不低于该金额的上级为止。没有这样的人则抛出 `ValueError`。
    - `delegate(person, deputy, first, last)`：在这些天里（含首尾），person 的步骤改由代理人 deputy 按 person 的额度处理，已经在等待的报销单也一样。委托给自己，或与本人先前的委托时间重叠，抛出 `ValueError`。上级常常从自己的团队里挑代理人；到了夏天，很多人会同时休假，代理人也不例外。
    - `approve(claim, actor, day)` 通过当前这一步，且只通过这一步。最后一步通过后，报销单即获批准。
    - `reject(claim, actor, day)` 驳回报销单。
    - `amend(claim, amount)` 修改待审批报销单的金额，并像 `submit` 那样重新确定路径。金额调高会清空已有的批准；否则它们全部保留，若已走完新路径，报销单立即获批。
    - `get(claim)` 返回字典，包含 `"status"`（`"pending"`、`"approved"` 或 `"rejected"`）、`"amount"` 和 `"approvals"`（按顺序排列的批准操作人）。
    - `inbox(person, day)` 列出此人当天可以处理的报销单 id，顺序不限。

    同一天里一个步骤最多只有一个人能处理，而且任何人都不能处理自己的报销单；其他人操作会得到 `PermissionError`。
    处理或修改不在待审批状态的报销单抛出 `ValueError`。抛出异常的调用不能改变任何数据。
entry_points: [ExpenseAdapter]

hidden_constraints:
  - id: deputy_away
    readings:
      passes_on:
        en: If a deputy has also delegated that day, the step passes on along the chain of deputies to the first who has not. If the chain loops, the original approver decides.
        zh: 如果代理人当天也委托了别人，该步骤沿委托链继续往下传，直到第一个没有委托的人。如果委托链成环，由原审批人处理。
      one_hop:
        en: Delegation is not transitive. A deputy who has also delegated that day still decides the steps delegated to them, and hands over only their own.
        zh: 委托不传递。代理人即使当天也委托了别人，别人委托给他的步骤仍由他处理，他交出去的只是自己的步骤。
      comes_back:
        en: If a deputy has also delegated that day, the step does not pass on but comes back, and the original approver decides.
        zh: 如果代理人当天也委托了别人，该步骤不往下传，而是退回，由原审批人处理。
    questions:
      - Is delegation transitive?
      - If the deputy has delegated to somebody else as well, who decides?
      - A delegates to B and B delegates to C on the same day. Does C get A's steps?
      - I assume delegations don't chain, so it is one hop only, right?
      - What happens when the deputy is away too?
      - Should I follow a chain of deputies, and what if it forms a cycle?
      - Two managers delegate to each other for the same days. Who approves?
      - Can a deputy pass delegated authority on to their own deputy?
      - Do you allow sub-delegation?
      - 委托可以传递吗？
      - 如果代理人也委托给了别人，由谁处理？
      - A 委托给 B，B 同一天又委托给 C，A 的步骤归 C 吗？
      - 我理解委托只走一层，不会形成链，对吗？
      - 两个人互相委托形成循环怎么办？
      - 代理人自己也休假了怎么办？允许转委托吗？
    cues: [transitiv, one hop, chained, delegations chain, delegation chain, chain of deput, own deputy, also delegated, sub-deleg, re-deleg, each other, 传递, 转委托, 委托链, 链式, 互相委托, 也委托, 又委托]
  - id: own_claim
    readings:
      approver:
        en: When delegation would give a step to the claimant, the original approver decides it personally, as if there were no delegation.
        zh: 如果委托会让某一步落到报销人本人手里，就由原审批人亲自处理，如同没有委托。
      next_up:
        en: When delegation would give a step to the claimant, the original approver's manager decides it personally, whatever that manager has delegated, and the route stays the same. With no such manager, the approver does.
        zh: 如果委托会让某一步落到报销人本人手里，就由原审批人的上级亲自处理（不管这位上级是否委托了别人），路径不变。原审批人没有上级时，由原审批人处理。
      waits:
        en: When delegation would give a step to the claimant, nobody can decide it that day. The claim waits, in no inbox, until the delegation is over.
        zh: 如果委托会让某一步落到报销人本人手里，当天就没有人能处理。报销单不出现在任何人的待办里，一直等到委托结束。
    questions:
      - Who decides a step when the deputy is the person who submitted the claim?
      - If the deputy is the claimant, does it go back to the manager, go up a level, or wait?
      - I assume the original approver keeps a claim that is the deputy's own, right?
      - Ana's manager delegates to Ana, and Ana files an expense. Who approves it?
      - What happens when a delegation would lead to self-approval?
      - Nobody can decide their own claim, so is it stuck while the submitter is the stand-in?
      - A manager delegates to a direct report. What about that report's own expenses?
      - Should a conflict of interest escalate to the next manager?
      - Whose inbox shows a claim submitted by the deputy?
      - 代理人正好是报销人本人时，由谁处理？
      - 如果代理人就是提交人，是退回原审批人、上报一级，还是等着？
      - 我理解代理人自己的报销单仍由原审批人批，对吗？
      - 经理委托给了下属，这位下属自己提交的单子谁来批？
      - 委托导致自己审批自己时怎么办？
      - 代理人提交的报销单出现在谁的待办里？
    cues: [own claim, own expense, claimant, submitter, self-approv, conflict of interest, 报销人, 提交人, 申请人, 自己的报销, 自己审批, 自审]
  - id: amendments
    found_by: description
    readings:
      by_step:
        en: Raising the amount clears the approvals. Otherwise all of them stay listed, each counts for the step that it settled, whoever gave it, and the claim is approved if no step of the new route is left.
        zh: 调高金额会清空已有的批准。否则它们全部保留在列表里，不管是谁批的，都算在当时那一步上；新路径没有剩余步骤时报销单即获批准。
    questions:
      - After lowering the amount, are approvals beyond the new route kept?
      - Does amending to the same amount clear the approvals?
      - Does a deputy's approval still count after an amendment?
      - 调低金额后，超出新路径的批准还保留吗？
      - 修改成相同的金额会清空批准吗？
    cues: [amend, lowering, 调低, 调高, 修改金额]
  - id: one_step
    found_by: description
    readings:
      each_call:
        en: Each `approve` settles one step, with the limit of the manager whose step it is. Somebody who decides two steps in a row approves twice, and is listed twice.
        zh: 每次 `approve` 只通过一步，按该步骤所属上级的额度算。连续两步都由同一个人处理时，他要批两次，也会被列出两次。
    questions:
      - Can the same person approve two steps of one claim?
      - If the deputy is the next manager on the route, do they approve twice?
      - Does the deputy's own limit matter?
      - 同一个人可以批同一张单的两步吗？
      - 代理人自己的额度有影响吗？
    cues: [two steps, approve twice, own limit, 两步, 批两次]

side_topics:
  - topic: boundaries
    answer:
      en: A limit covers an amount equal to it. A delegation includes its first and last days, so two that share a day overlap.
      zh: 金额正好等于额度时也算够。委托包含首尾两天，所以只要有一天相同就算重叠。
  - topic: invalid_input
    answer:
      en: Amounts are positive, `first` is never after `last`, and the management chart has no loops. If a call has two faults, either error will do.
      zh: 金额都是正数，`first` 不会晚于 `last`，汇报关系没有环。一次调用同时有两种错误时，抛出哪一种都可以。
    questions:
      - Which error comes first when the wrong actor decides a closed claim?
      - 无权的人处理已结束的单子，先抛哪个异常？
  - topic: not_found
    answer:
      en: Every name is a key of `managers`, and every claim id came from `submit`.
      zh: 所有人名都是 `managers` 的键，所有报销单 id 都来自 `submit`。
  - answer:
      en: An employee's own limit plays no part in their claims. The route starts at their manager and skips nobody, so somebody with no manager cannot submit.
      zh: 员工自己的额度与自己的报销单无关。路径从直属上级开始，不跳过任何人，所以没有上级的人无法提交。
    questions:
      - Do managers whose limit is too low still have to approve?
      - Is a manager with a limit of 0 skipped?
      - Can the CEO, who has no manager, submit?
      - Is a small amount within the employee's limit approved automatically?
      - I assume the route always starts at the direct manager, right?
      - Can the route jump straight to the one who can sign off?
      - 额度不够的上级也要审批吗？
      - 额度为 0 的上级要跳过吗？
      - 没有上级的人能提交吗？
      - 金额在员工额度内会自动批准吗？
    cues: [ceo, no manager, 没有上级]
  - answer:
      en: A rejection is final, and the approvals given before it stay listed. The person who rejects is not added to them.
      zh: 驳回是最终结果，之前的批准仍保留在列表里，驳回的人不计入其中。
    questions:
      - Does a rejection clear the earlier approvals?
      - Is the rejecting actor recorded in approvals?
      - Can a rejected claim be resubmitted or reopened?
      - What does get show after a reject?
      - I assume rejecting is final, right?
      - Does a reject send it back one step?
      - 驳回会清空之前的批准吗？
      - 驳回的人要记入 approvals 吗？
      - 被驳回的单子能重新提交吗？
      - 我理解驳回就是最终结果，对吗？
    cues: [reject, 驳回]
  - topic: return_type
    answer:
      en: Ids can be anything, and the dict from `get` may have more keys. What `delegate`, `approve`, `reject` and `amend` return is up to you.
      zh: id 用什么都行，`get` 返回的字典可以带更多的键。`delegate`、`approve`、`reject` 和 `amend` 返回什么由你决定。
  - topic: persistence
    answer:
      en: Memory is enough, and two adapters share nothing.
      zh: 保存在内存里就够了，两个适配器实例之间不共享数据。

visible_tests:
  - |
    flow = ExpenseAdapter({"ana": "ben", "ben": "cleo", "cleo": None}, {"ben": 100, "cleo": 900})
    claim = flow.submit("ana", 250)
    flow.approve(claim, "ben", 1)
    halfway = flow.get(claim)["status"], len(flow.inbox("cleo", 1))
    flow.approve(claim, "cleo", 2)
    halfway, flow.get(claim)["status"], list(flow.get(claim)["approvals"])
  - |
    flow = ExpenseAdapter({"ana": "ben", "dev": "ben", "ben": None}, {"ben": 100})
    flow.submit("ana", 80)
    flow.delegate("ben", "dev", 3, 5)
    [(len(flow.inbox("ben", day)), len(flow.inbox("dev", day))) for day in (2, 3, 5, 6)]

interaction_protocol:
  max_turns: 16
