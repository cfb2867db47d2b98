constraints:
  grant:
  - The rules say supported members can always renew, as a condition of the grant. Does a queue stop them too?
  - Your no-renewal rule conflicts with the council grant for supported members.
  - Do supported members keep their renewals while someone is waiting?
  - 有人排队时不能续借，这和受资助会员的规定冲突，听哪个？
  barred:
  - If nobody on the list is able to borrow, does a free tool stay on the shelf for anybody?
  - 名单里的人都没有借用资格时，工具留在架上吗？
  - If the person at the head of the list can't borrow (lapsed, owes money, not inducted), what should happen?
  - Members who are barred are skipped and stay in the queue.
  - Do we hold a tiller for someone who has had no induction?
  - Should a lapsed member block the people behind them?
  - 轮到的会员会籍已过期或欠费，是给他留着还是给下一位？
  - 没有资格借的人先跳过。
  last_day:
  - Due dates move to the next open day. Should the last day of a hold do so as well?
  - The hold lasts exactly seven days, whether or not the shed is open.
  - What about a collection week that runs into the August closure?
  - If the week ends on a non-opening day, do I extend it?
  - 保留期碰上八月闭馆怎么算？
  - 截止日不是开放日的话要往后推吗？
  no_show:
  - After the week runs out, does the member lose their reservation altogether?
  - Someone who doesn't turn up goes to the end of the line.
  - When a hold lapses, do they stay on the list?
  - If they don't pick it up, are they removed from the queue?
  - 过期没取的会员还留在队列里吗？
  - 没来取的人直接移出名单。
  kit_tools:
  - One steamer belongs to a kit. Should it be held for the steamer queue?
  - Tools in kits are put aside like all others.
  - Does lending a kit have to respect holds on its tools?
  - 套装中的单件工具会被留出吗？
  - 借整套的时候要不要管排队的人？
  collector:
  - Should anybody in the same household be able to collect a tool that is put aside, and whose card does the loan go on?
  - The rules say that members of a household fetch tools for each other. Does that go for a reserved tool too?
  - 规章说同一住户的人常互相代取，留出的工具也可以吗？
  - Limits and debts go by household. May another member at that address take the held tool?
  - Only the reserving card can collect.
  - Can a partner pick the tool up for them?
  - 留给某位会员的工具，同一户的另一位会员能借走吗？
  - 只有本人才能来取。
  this_year:
  - The report's year begins on 1 April. Is that the year you mean?
  - I count loans since 1 January.
  - Which year, calendar, financial or the last 365 days?
  - 今年是从一月算还是从四月算？
  - 统计区间是最近一年吗？
  whose_loans:
  - Is the number of borrowings the individual's or the whole household's?
  - Loans are counted for each member, not for each address.
  - Should housemates' loans be included in the count?
  - 次数按个人统计还是按整户统计？
  - 家里其他人借过的次数算不算？
  counting_renewals:
  - Before May, renewals were stored as new loan rows. Do those count as extra borrowings?
  - Renewals are not counted as borrowing again.
  - If somebody renewed twice, have they borrowed it three times?
  - 续借要计入借用次数吗？
  - 续借两回算借了三次吗？
silent:
- Should I update the README and the rules?
- Do you want tests for the new commands?
- Should the waiting list appear in the committee's report?
- Is there a fee for reserving a tool?
- Should members be able to reserve online?
- Do you want to import the names from the clipboard?
- Should queue show how long the wait is likely to be?
- Can a volunteer move somebody up the list by hand?
- Should I keep a history of past reservations?
- Can a member reserve a tool for a date in the future?
- Which shelf do the volunteers put the tools on?
- Do you want a command that lists all of one member's reservations?
- Should the statement mention reservations?
- How many people are usually waiting for a tool?
- Should late fees go up for a tool that is in demand?
- Should loans be shorter in summer?
- Do two volunteers ever use the desk at the same time?
- Should we suggest buying another tool when the list is long?
- Do you want a printed label for a tool that is put aside?
- Should I record which volunteer took the reservation?
- 需要更新 README 和规章吗？
- 排队要收押金吗？
- 委员会的报告里要加上排队人数吗？
- 写字板上现有的名单要导入吗？
- 志愿者可以手动调整名单吗？
- 要保存以往的预约历史吗？
- 可以预约将来某一天的工具吗？
- 需要显示预计要等多久吗？
- 热门工具的滞纳金要提高吗？
