constraints:
  discount:
    - Second children pay 90%. Is their refund 90% as well?
    - Credits are net of the sibling discount.
    - Should a credit be what was actually paid, after discounts?
    - 家里第二个孩子有优惠，退费也按优惠价吗？
    - 抵扣按折扣后的实付金额算。
  bursary:
    - Should I reverse the bursary line too?
    - The trust's claim is reduced by the bursary share of each cancelled lesson.
    - Do we still claim for lessons that never took place?
    - 奖学金学生的退费怎么分？
    - 助学金那一行也要冲回吗？
  ensembles:
    - The ensemble fee is due however many times it meets, so no refund there.
    - Should the term fee for an ensemble be split over its sessions?
    - 团体课的学期费要退一部分吗？
    - 合奏费不退。
  already_away:
    - A pupil had told us that they would not come, and then the teacher cancels. Credit?
    - Lessons are credited even when the pupil was marked away.
    - Which wins when a pupil's own absence falls on a cancelled lesson?
    - 孩子自己先请了假，老师后来也请假，这节课算谁的？
    - 学生已请假的课同样抵扣。
  leavers:
    - What if there never is another invoice for that family?
    - A family with no charges next term gets a credit-only invoice.
    - 如果这家以后再也没有账单了呢？
    - 下学期不再上课的家庭也开一张抵扣账单。
  shared_makeup:
    - For shared lessons, does one makeup command cover the two of them?
    - A shared make-up is booked for just the pupil named.
    - 共享课的补课是不是两人都要参加？
    - 双人课补课只约指定的那个学生。
  closed_days:
    - Are make-ups permitted during the Easter break?
    - Make-ups may be on closed days.
    - Must the make-up be within a term?
    - 寒暑假能补课吗？
    - 补课日期必须在学期内。
  makeup_rate:
    - Make-ups use the teacher's current rate.
    - If rates differ between the lost lesson and its make-up, which do I use?
    - 工资标准变了的话，补课用哪一个？
    - 补课按原课当天的时薪。
  issued_invoices:
    - Issued invoices cannot be changed, so do you really want me to edit them?
    - Do I alter the original invoice and reseal it, or add an adjustment invoice?
    - 发票开出后不能改，真的要改原发票吗？
    - 要修改原账单并重新加封，还是开红字发票？
silent:
  - Should parents get an email when a lesson is cancelled?
  - Do you want to record the reason for an absence?
  - Should I update the README?
  - Should I add tests for the new command?
  - Is there a longest absence?
  - Should the command ask for confirmation?
  - Do you want a report of how many days each teacher has been off?
  - Does a lesson need a room?
  - Is VAT charged on lessons?
  - Should the teacher have to give a doctor's note?
  - Can two people in the office run the program at the same time?
  - Should invoices be exported as PDF?
  - Do you want a dry-run option?
  - Is there interest on late payments?
  - Should the help text be in any particular style?
  - Can a pupil change teacher?
  - Is there a latest time of evening for a make-up?
  - Who is allowed to run the command?
  - Should I keep a log of who entered what?
  - Do adult pupils need different handling?
  - 课取消时要给家长发短信吗？
  - 需要记录请假原因吗？
  - 要更新 README 吗？
  - 请假有最长期限吗？
  - 执行命令前要确认吗？
  - 需要统计每位老师请了多少天假吗？
  - 上课要安排教室吗？
  - 学费要加税吗？
  - 账单要导出成 PDF 吗？
  - 需要预览模式吗？
  - 谁有权限运行这个命令？
