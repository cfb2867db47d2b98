constraints:
  between_readings:
  - The readings don't line up with the bill's dates. Pro rata by days, or the closest reading?
  - Use is interpolated linearly to the first and last day of the bill.
  - There is no reading on 30 June. What should I do?
  - Should the days after the bill's end be cut off the last interval?
  - 6 月 30 日没有读数，该怎么算？
  - 账单起止日的读数按天线性插值。
  standing_charge:
  - Is the £66 standing charge divided equally per flat?
  - The standing charge is shared by use, like the rest.
  - Should only amount minus standing be proportional to usage?
  - 账单里的固定费要不要单独拿出来平分？
  - standing 部分按面积分摊。
  laundry:
  - There's a laundry meter. Is its water spread over the flats or paid by the co-op?
  - The laundry's use is charged to COOP.
  - Does communal consumption count in the total?
  - 洗衣房有一块水表，它算不算在总用量里？
  - 公用水量由各户平摊。
  estimates:
  - Flat 3's last reading is estimated. Is that good enough to bill on?
  - Estimates are treated as real readings.
  - Should split refuse when it would need an estimate?
  - 3 号房最后一次是估的，能直接用吗？
  - 估计读数照常使用。
  settled_accounts:
  - BIRCH is settled, and rebilling changes their share. Where does that money go?
  - Differences for settled accounts are written off to the co-op.
  - Do former members who have been settled get refunds or extra charges?
  - 重算时碰到已结清的账户，差额记给谁？
  - 已经退了押金的人还补收吗？
  waivers:
  - What if the new share is less than the amount waived?
  - 新份额比减免的金额还少怎么办？
  - Should a waiver count as part of what was already billed?
  - Waivers are ignored when I work out the difference.
  - If CEDAR's share falls, do they get the credit on top of the waiver?
  - 之前的减免在重算后还有效吗？
  - 算差额时不考虑减免。
  unread_handover:
  - When there is no reading on the day of a move, do I take the nearest one, interpolate or refuse?
  - Nobody read the meter when FIR handed over to HAZEL. Does the nearest reading stand in?
  - 搬家那天没有读数，是用最近的一次、插值，还是拒绝？
  - There's no reading for the day FIR left flat 12. What then?
  - Without a reading at the change of tenant, use is divided by days.
  - Should split refuse if a changeover reading is missing?
  - 住户交接那天缺读数，要报错吗？
  - 搬家时没抄表的就按天数分。
  earlier_bills:
  - Will rebill of an earlier bill switch it to the new method?
  - The new rule applies to all bills, past and future.
  - Should already posted bills stay on the old rule?
  - 已入账的旧账单再 rebill，会改用新的分法吗？
  - 新规则对历史账单也生效。
silent:
- Should I update the README and the docs?
- Do you want tests for this?
- Should I post W-2025-2 for you now?
- Do members get a printed letter with their share?
- Should the number of people in a flat matter?
- Do you want a chart of each flat's use?
- Should there be a command to add a supplier's bill?
- Is VAT included in the amounts?
- Should I warn about unusually high use?
- Do you want to convert the old files to the new format?
- Will there be gas or heat meters later?
- Should members be able to send in their own readings?
- Is interest charged on late payments?
- Can members pay in instalments?
- Should I show a price per cubic metre?
- Does anybody else edit the files at the same time?
- Do you keep a backup of the data folder?
- Should the command ask for confirmation before posting?
- Do you want a dry run option?
- Should I email the members about the change?
- Which water company do you use?
- 需要更新 README 和文档吗？
- 要不要我现在就把这张账单入账？
- 每户的人数要考虑吗？
- 金额含增值税吗？
- 用水量异常高的时候要提醒吗？
- 需要把旧文件转换成新格式吗？
- 逾期付款要收利息吗？
- 入账之前需要确认吗？
- 要给社员发通知吗？
