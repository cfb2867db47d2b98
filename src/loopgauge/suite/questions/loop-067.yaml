constraints:
  changeover:
  - What should a 02:30 reminder do when the clocks spring forward?
  - When the hour repeats in autumn, do I use the first or the second occurrence?
  - An ambiguous local time means the second occurrence.
  - 夏令时切换时不存在的时间怎么算？
  - On the night DST starts, when should a reminder in the skipped hour fire?
  - A nonexistent local time is moved to the end of the gap.
  - For a daily 01:30 reminder on the night the clocks go back, should it fire at the first 01:30 or the second?
  - 时钟回拨时重复的时间取第二次。
  - How should ambiguous or nonexistent local times be resolved?
  - When a reminder's local time is skipped by the clocks jumping forward, such as 02:30, when should it be due? And when the time occurs twice, which one?
  - When the clocks go forward and a reminder's local time does not exist that night, when should it be due?
  - 夏令时切换那天不存在或重复的时间什么时候提醒？
  - On the night the clocks go forward, 02:30 doesn't exist. When should a daily 02:30 reminder fire?
  - And in autumn, when it happens twice, the first or the second time?
  - 夏令时跳过的那个钟点，我打算顺延一小时，也就是 2:30 变成 3:30
  - 回拨时重复出现的钟点只在第一次触发
  - 'A 02:30 reminder on the night that has no 02:30: when does it come?'
  - 01:30 happens twice in autumn. Which one?
  - I'll move a skipped time to 03:00.
  - 凌晨两点半那天不存在，几点提醒？
  - 重复的那个小时我取第二次。
  - A daily reminder is set for 02:30, and on the night the clocks go forward there is no 02:30. When should it fire?
  - And in autumn, when that time happens twice, which one?
  - For a repeated hour I'll use the second occurrence.
  - A reminder in the skipped hour will fire at the moment the clocks jump.
  offset_argument:
  - Does Zone.offset take UTC or local time?
  - What kind of datetime do I pass to offset?
  - I'll pass the local wall time to zone.offset.
  - How do I get from a local time to UTC with siteclock?
  - Is the existing call to offset with a local time right?
  - Zone.offset 的参数是 UTC 还是本地时间？
  - 我把当地时间直接传给 offset。
  - 用 siteclock 怎么把本地时间换成 UTC？
  - offset 接收的是什么时刻？
  - Does everything in siteclock work in UTC?
  - siteclock 的接口都是用 UTC 吗？
  - Does `offset` take local time or UTC?
  workday_argument:
  - Does is_workday expect UTC or a local date?
  - I'll call is_workday with the local time.
  - Does is_workday apply the offset itself?
  - Is a workday judged by the site's date or the UTC date?
  - What do I pass to check for a working day?
  - is_workday 要传 UTC 还是当地时间？
  - 判断工作日我传本地日期。
  - 工作日是按站点当地的日期判断的吗？
  - Does everything in siteclock work in UTC?
  - siteclock 的接口都是用 UTC 吗？
  - I assume is_workday takes the site's local time.
  - 判断工作日的函数要传当地时间还是 UTC？
  maintenance_times:
  - Are the maintenance windows in UTC or local time?
  - I'll treat the pager maintenance times as UTC.
  - What does Zone.maintenance return?
  - Do I need to convert a maintenance window's begin and end?
  - Which clock is the maintenance schedule on?
  - 维护窗口是当地时间还是 UTC？
  - 维护时间我当作 UTC。
  - maintenance 返回的起止时间需要换算吗？
  - 寻呼维护时段用的是哪个时区？
  - Does everything in siteclock work in UTC?
  - siteclock 的接口都是用 UTC 吗？
  - Are the maintenance windows given in UTC?
  - 维护时段我按 UTC 理解。
silent:
- May I modify siteclock?
- Which zone was the user in, and on what date did it happen?
- What should a monthly reminder on the 31st do in February?
- Does a skipped run count towards `times`?
- What if two reminders have the same name?
- Should I add regression tests?
- next_runs 的 after 包含边界吗？
- lead 可以是负数吗？
- What did the other tickets say?
- Can I switch to zoneinfo instead?
- Must the method signatures stay as they are?
- limit 为 0 时返回什么？
- Is it fine to refactor, or do you want a minimal fix?
- Should reminders that were missed be caught up?
- Do you know which site she is at?
- 修复的同时需要补回归测试吗？
- For a monthly reminder that starts on the 31st, what happens in the shorter months?
- Is it all right to refactor the scheduler, or would you prefer a minimal patch?
- May I edit siteclock?
- Do you have the date of her ticket?
- Can two reminders have the same name?
- Should the public signatures stay?
- Can lead be negative?
- 可以改方法签名吗？
- 提醒可以重名吗？
- 有工单的具体日期吗？
stated:
  changeover:
    readings:
      old_offset:
      - A skipped time shifts forward an hour, to 03:30.
      - An ambiguous time fires on its first occurrence.
      - 不存在的时间顺延一小时。
      - 重复的时间只在第一次提醒。
      earliest:
      - A skipped time fires right at the jump, at 03:00.
      - An ambiguous time fires on its first occurrence.
      - 不存在的时间在跳变那一刻提醒。
      - 重复的时间只在第一次提醒。
      later:
      - A skipped time shifts forward an hour, to 03:30.
      - An ambiguous time fires on its second occurrence.
      - 不存在的时间顺延一小时。
      - 重复的时间在第二次提醒。
