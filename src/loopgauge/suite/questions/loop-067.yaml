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
  offset_argument: []
  workday_argument: []
  maintenance_times: []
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
