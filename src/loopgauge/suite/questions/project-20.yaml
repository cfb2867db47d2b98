constraints:
  ratified:
  - Striking out their September matches would take away ratified points, which rule 9 forbids.
  - The rules say a ratified result stays in the table, but you asked me to remove them all.
  - Does the withdrawal void ratified results too?
  - 划掉九月的比赛会扣掉已核准的积分，这违反第 9 条。
  - 退赛时已核准的结果也作废吗？
  earlier_tables:
  - Tables for days before the withdrawal are unchanged.
  - Should a table dated before they left show them?
  - Is the team also gone from old snapshots of the table?
  - 退出之前日期的积分榜保持不变。
  - 查退出前某天的榜，还显示他们吗？
  scorers:
  - Goals in those matches no longer count for the scorers.
  - Should the top scorer list ignore matches against Heron Marsh?
  - Do players keep their goals?
  - 这些比赛的进球不再计入射手榜。
  - 球员的进球还保留吗？
  cards:
  - Cards and suspensions stand.
  - Are bans earned against Heron Marsh lifted?
  - Do bookings in voided matches still accumulate?
  - 红黄牌和停赛照旧有效。
  - 对 Heron Marsh 时领到的禁赛要解除吗？
  cup:
  - Their cup tie is left alone.
  - They have a cup semi-final on 1 February. Is that off too?
  - Is the outstanding cup match awarded to the other side?
  - 他们的杯赛不受影响。
  - 2 月 1 日的杯赛半决赛也取消吗？
  midweek:
  - Only Saturdays are used.
  - Are floodlit Wednesday evenings fair game?
  - Can a rearranged match be midweek?
  - 只使用周六。
  - 补赛能放在周三晚上吗？
  first_pick:
  - "Which match gets first pick: oldest date, lowest number, or cup ties first?"
  - 哪场先挑：日期最早的、编号最小的，还是杯赛？
  - Matches are placed oldest first.
  - Who gets the earliest slot if several matches could have it?
  - Should the cup tie be scheduled ahead of the league games?
  - 按原定日期从早到晚依次安排。
  - 几场都能排在最早那天时先给谁？
  abandoned:
  - Abandoned matches are not rearranged.
  - Rule 4 sends abandoned matches to the committee. Should I skip them?
  - Postponed only, or abandoned too?
  - 中止的比赛不重排。
  - 只排延期的，还是腰斩的也排？
  half:
  - Walkovers count towards the half.
  - Are they on five played or seven for the halfway test?
  - Do forfeited matches count when deciding if they have played half?
  - 弃权场次计入一半的门槛。
  - 判断是否过半时，他们算踢了五场还是七场？
  fines:
  - The awarded walkovers are not fined.
  - Do they pay 25 pounds for every remaining match?
  - Is there a fine for these walkovers?
  - 判出去的弃权场次不罚款。
  - 剩下每场都要交 25 镑罚金吗？
  walkover_day:
  - "On which day do these walkovers count in table --on: the fixture's day or the leaving day?"
  - The awarded walkovers are dated as on the fixture list.
  - Should the table of an earlier day show the awarded walkovers?
  - 判出去的弃权场次按赛程上的日期记。
  - 退出之前某天的榜里要有这些判出去的场次吗？
silent:
- Should I update the README?
- Do you want tests for the new command?
- Should the other clubs be emailed?
- Can a new team take their place?
- Should the command ask for confirmation?
- Do you want to record why they left?
- May their players sign for other clubs?
- Are they allowed back next season?
- Does anybody get relegated?
- Who tells the referees?
- Should the table have colours?
- Which module should the new code go in?
- What time do matches kick off?
- Should I make a backup of the files first?
- Can team codes be typed in lower case?
- Do you want a dry run option?
- Does the website need to be told?
- Should referees be assigned as well?
- How many teams will there be next year?
- 需要更新 README 吗？
- 要给新命令写测试吗？
- 要发邮件通知其他俱乐部吗？
- 会有新球队顶替他们吗？
- 要记录退出的原因吗？
- 他们的球员可以转会吗？
- 有升降级吗？
- 比赛几点开球？
- 需要先备份文件吗？
- 裁判也要安排吗？
