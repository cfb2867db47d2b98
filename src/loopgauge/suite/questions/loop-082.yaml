constraints:
  deputy_away:
  - If the deputy is also away, does it pass to their deputy?
  - Delegation is transitive.
  - Do delegations chain, A to B to C?
  - Delegation is not transitive.
  - In summer the deputy may be away too. Should I follow the chain of delegations, and what about loops?
  - 代理可以层层传递。
  - If the deputy is away too, the step goes to the deputy's deputy.
  - If the deputy has also delegated to someone else on that day, does the step pass on to the deputy's deputy?
  - If the deputy is also away and has delegated on that day, does the step pass on to the deputy of the deputy? And what if the delegations form a cycle?
  - 代理人自己也休假了由谁批？
  - If A delegates to B and B has delegated to C for the same day, do A's steps pass on to C?
  - If they do, what happens when the chain loops back round?
  - 委托我按不传递来做：代理人自己休假了，步骤也还是归这位代理人。
  - Delegations chain, so if the deputy is away as well it moves to their deputy.
  - Delegation isn't transitive, so the deputy keeps the step even when away.
  - A hands over to B, and B to C. Who decides A's steps?
  - I'll follow the chain of delegations to its end.
  - 代理人自己也休假委托了别人呢？
  - 委托我会一直往下传。
  - If the deputy is away too and has a deputy of their own, does it pass along the chain?
  - I assume delegation is not transitive.
  - A 委托给 B，B 又委托给 A，这时候谁来批？
  own_claim:
  - Can a deputy approve their own claim?
  - 代理人是申请人本人时，由原审批人自己审批。
  - What happens if delegation lands a step on the person who submitted the claim?
  - Managers pick deputies from their own team, so the deputy could be the claimant. Who decides then?
  - Could someone end up approving their own expenses as a deputy?
  - 'If a manager''s deputy on that day is the claimant, who decides that step of the claimant''s own claim: the manager, nobody, or someone else?'
  - Who decides a step when the deputy who would decide it is the claimant?
  - 代理人能审批自己提交的报销吗？
  - A manager delegates to a member of their team, and that person submits a claim. They can't approve it themselves, so who does?
  - 代理人恰好是报销人时，这一步退回给原来的上级处理。
  - 上级休假时指定的代理人正好是提单的人怎么办？
  - If the deputy is the claimant, the original approver handles it.
  - I am standing in for my boss and my own expense comes up. Who signs?
  - I'll hand it back to the manager when the deputy is the claimant.
  - 代理人正好是报销人，谁来批？
  - 轮到申请人自己时我跳过这一步。
  - A manager delegates to someone on their team, and that deputy submits a claim. They can't approve their own, so who does?
  - If the deputy is the claimant, the step goes back to the original manager.
  amendments:
  - If the amount is amended, do the earlier approvals still stand?
  - A claim is amended to a lower amount and has more approvals than the new route has steps. Does get still list all the approvals?
  - 改了金额后之前的审批还有效吗？
  - If the amount is lowered, do the approvals stay?
  - What if the amended amount is the same?
  - Does a deputy's approval still count after an amendment?
  - If the new route is shorter, are the extra approvals still listed?
  - I'll clear the approvals on any amendment.
  - Is a claim approved at once when lowering it leaves no step?
  - I'll trim the approvals to the new route.
  - 金额调低后已有的审批还算吗？
  - 改金额后代理人批过的还有效吗？
  - 金额不变的修改会清空审批吗？
  - 只要改了金额我就重新审批。
  - 新路线变短了，多出来的审批记录保留吗？
  - What happens to existing approvals when a claim is amended?
  - Does raising the amount restart the route?
  - Can an amendment by itself make a claim approved?
  - Are approvals matched to steps or to people after amend?
  - 修改金额后之前的审批怎么处理？
  - After the amount goes down, which approvals carry over?
  - Do earlier approvals stand if the claim is reduced?
  one_step:
  - Can the same person approve two steps of one claim, for example once as a deputy and once as themselves?
  - If the same person ends up deciding two steps of one claim, once as a deputy and once as themselves, is that allowed?
  - 同一个人连着负责两级要批几次？
  - If one person decides two steps in a row, must they approve twice?
  - Can the same actor appear twice in approvals?
  - Whose limit applies when a deputy approves?
  - I'll auto-approve the next step if it falls to the same person.
  - The deputy is also the next manager up. One click or two?
  - Can a deputy with a higher limit finish the claim early?
  - 同一个人连续两步都要批，需要批两次吗？
  - 代理人审批时用谁的额度？
  - 连续两步是同一人我就合并。
  - approvals 里会出现同一个人两次吗？
  - Can one person approve two steps of the same claim?
  - Does one approval cover two steps when the same person holds both?
  - If the deputy is also the next approver in the route, do they sign twice?
  - Does a deputy use their own limit or the delegator's?
  - Can a senior manager's approval skip the lower steps?
  - Should approvals list an actor once for each step?
  - 一次 approve 能同时过两步吗？
  - 代理人恰好也是下一级审批人，要批几次？
  - If my deputy is also the next approver, does one approval cover both?
  - Can a single approve call settle more than one step?
silent:
- Can the management chain contain a cycle?
- What if the wrong person tries to approve?
- Can a rejected claim be resubmitted?
- Can a delegation be revoked?
- Can the amount be zero?
- Does an employee's own limit let them skip approval?
- Can the original manager still approve while away?
- first 大于 last 时要报错吗？
- 需要记录驳回理由吗？
- What if the employee has no manager?
- Is a limit equal to the amount enough?
- Can the claimant withdraw a claim?
- 对已通过的报销单再 approve 会怎样？
- Can a claim be amended after it has been approved?
- Can somebody be the deputy for two managers at once?
- Are limits per claim or per month?
- 报销需要附发票吗？
- 审批后要通知申请人吗？
- can I rely on `managers` having no cycles?
- Can the org chart have cycles?
- 委托可以撤销吗？
- 驳回需要理由吗？
- 上下级关系会变吗？
stated:
  deputy_away:
    readings:
      passes_on:
      - Delegation is transitive.
      - I follow the chain to the deputy's deputy.
      - 委托可以传递，顺着链往下找。
      - If the deputy has a deputy too, it goes on to them.
      - 代理人又委托了别人，就继续转给下一个
      one_hop:
      - Delegation goes only one hop.
      - Delegation doesn't chain.
      - 委托只走一层，不继续转。
      - If the deputy has a deputy too, it still stays with the first deputy.
      - 代理人又委托了别人，仍由第一个代理人批
      comes_back:
      - If the deputy is away too, it returns to the original approver.
      - 代理人也不在就回到原审批人。
      - If the deputy has a deputy too, it bounces back to the manager.
      - 代理人又委托了别人，就退回给原审批人
  own_claim:
    readings:
      approver:
      - If the deputy is the claimant, it stays with the original approver.
      - 代理人是报销人自己时，退回原审批人。
      - Nobody approves their own claim, so the manager who delegated decides it.
      - 不能自己批自己，由原来的审批人批
      - The step goes back to the original approver.
      - 这一步退回给原来的审批人
      next_up:
      - If the deputy is the claimant, it escalates a level up to the approver's boss.
      - 代理人是报销人自己时，再往上一级。
      - Nobody approves their own claim, so it goes to the manager's manager.
      - 不能自己批自己，交给审批人的上级
      - The step goes up to the original approver's manager.
      - 这一步上交给原审批人的上级
      waits:
      - If the deputy is the claimant, it waits for the approver to return.
      - 代理人是报销人自己时，挂起等委托结束。
      - Nobody approves their own claim, so it sits until the delegation ends.
      - 不能自己批自己，只能等审批人回来
      - The step is held until the delegation is over.
      - 这一步搁置到委托结束
    mistaken:
    - A deputy may approve their own claim.
    - 代理人可以批自己的报销单。
