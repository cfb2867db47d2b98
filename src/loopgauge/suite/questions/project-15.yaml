constraints:
  clashes:
  - If some dates can't be worked (leave, rest, already on a shift), skip them or reject the pattern?
  - Days that break the rules are left out with a note.
  - Does one bad date make the whole repeat fail?
  - A pattern may overlap leave that is already booked. What then?
  - 有几次和已有的班撞了，是跳过还是报错？
  - 违反规则的日子直接略过。
  closed_days:
  - Do patterns run on days the clinic is shut?
  - Closed days are skipped, except for nights.
  - You took the day staff off the bank holiday by hand. Should a pattern do that for you?
  - 遇到诊所不开门的日子要不要排？
  - 节假日照常排固定班。
  published_weeks:
  - Can repeat write into published weeks when given a reason?
  - A pattern that touches a published week is refused.
  - Should a new pattern leave weeks that have been published alone?
  - repeat 碰到已公布的周是拒绝还是要理由？
  - 已发布的周不排固定班。
  covered_shifts:
  - If an occurrence has been covered by a colleague, does stop take it away?
  - Covered shifts stay with the colleague when a pattern ends.
  - Is cover that was arranged for after the stop date kept?
  - 停掉之后，别人已经答应替的那几个班还在吗？
  - stop 不影响已经代出去的班。
  dropped_days:
  - If the original holder was on leave for some of the dates, does the new one get those?
  - Only the shifts that are still there move to the colleague.
  - Are days that were unassigned or skipped revived for the successor?
  - 之前因为请假去掉的班，转交后要给新的人排上吗？
  - 只转交现存的班次。
  - Should the colleague get the shifts that went because of a resignation?
  - 因为离职而去掉的班，接手的同事要上吗？
  overtime:
  - Should hand-on refuse when it exceeds the colleague's weekly hours?
  - Overtime only gives a warning on hand-on.
  - Cover must be within contracted hours. Is that so for hand-on?
  - hand-on 导致超过合同小时数时要拒绝吗？
  - 转交造成的超时只给警告。
  neighbouring_days:
  - If an assigned night is followed by a pattern shift the next morning, which one wins?
  - Pattern shifts on adjacent days still block the assignment.
  - Does giving way also apply to the eleven-hour rest across days?
  - 夜班之后第二天的固定班也让位吗？
  - 跨天的休息不足仍然拒绝。
  comes_back:
  - Does the pattern shift reappear if you unassign the replacement?
  - Unassigning the hand-made shift leaves the day empty.
  - When the override is removed, do they return to their usual shift?
  - 取消手排的班之后，原来的固定班还会出现吗？
  - unassign 之后那天就空着。
  cover_too:
  - Should cover behave like assign here and replace the colleague's pattern shift?
  - Cover does not override patterns.
  - May somebody cover a shift on a day when their own pattern has them working?
  - 用 cover 代班时，也可以顶掉自己的固定班吗？
  - cover 不能覆盖固定班。
silent:
- Should I update the README and the docs?
- Do you want tests for the new commands?
- Should I enter the current patterns for you?
- Do you want monthly patterns, such as the first Monday?
- Should a pattern have a name?
- Can one command cover several weekdays?
- Should staff be emailed about their shifts?
- Do you want a calendar export?
- Do the clocks going back change the length of a night?
- Are weekend shifts paid more?
- Should I record who made each change?
- Does more than one person use the program at once?
- How large does the log get?
- Do you back the log up?
- Should staff be able to state their preferences?
- Should the program suggest patterns from past weeks?
- Are there rooms that have to be booked as well?
- Should the command ask for confirmation?
- Do you want a dry run option?
- Will the clinic open a second site?
- Should lunch breaks be recorded?
- 需要更新 README 和文档吗？
- 要支持按月重复吗？
- 固定班需要起名字吗？
- 要给员工发通知吗？
- 需要导出到日历吗？
- 要记录每次是谁操作的吗？
- 会有几个人同时用这个程序吗？
- 周末的班工资更高吗？
- 执行前需要确认吗？
