constraints:
  representative:
  - With several backups on one day, which is kept?
  - The latest backup of each period is retained.
  - Do I keep the first or the last backup of each month?
  - 同一天有多个备份时保留最早的还是最新的？
  - 'Which backup represents a week: its first or its last?'
  - When a day, week or month has several backups, which one is kept, the newest or the oldest?
  - 'Which backup of a day, week or month is kept: the newest or the oldest?'
  - 同一天或同一周有好几份，保留哪份？
  - When a day, week or month has several backups, do we keep the first or the last?
  - 每个周期我保留最新的那一份
  - I'll keep the earliest backup in each period, since that's normally the scheduled one.
  - 一天备了三次，留哪一次？
  - For each period I'll keep the newest backup.
  - From each day, week or month I'll keep the oldest backup.
  - 'Three backups on Monday: which survives?'
  - I'll keep the newest of each period.
  - 一天里有好几份留哪份？
  - When a day has several backups, do we keep the first or the last?
  - I assume we keep the newest backup in each period, right?
  - The latest backup of a day will be the one retained.
  empty_periods:
  - Does a day with no backup use up one of the 7?
  - 没有备份的那天也占一个名额。
  - If the scheduler was down for three days, do I reach further back to still keep 7?
  - Is `daily=7` the last 7 calendar days, or the last 7 days that have a backup?
  - Periods without a backup still count towards the limit.
  - Does a period with no backups use up one of the count, or is it skipped?
  - Does a day, week or month with no backup use up one of the count, or is it skipped so that the rule reaches further back?
  - 某天漏了备份，这天还算在数量里吗？
  - If the scheduler was down for three days, do those empty days use up three of the seven daily slots, or do I reach further back until I have seven?
  - 没有备份的日子照样占一个名额
  - Periods with no backup don't count towards the total.
  - Days without a backup are skipped over and don't use up the allowance.
  - '`daily=7` 是最近七天，还是最近七个有备份的日子？'
  - The scheduler was down for three days. Do those count towards daily?
  - Is daily=7 the last seven calendar days, or seven days that have backups?
  - I'll count back calendar days from now, outages included.
  - 停机没备份的那几天也占名额。
  - If the scheduler was down for three days, do those empty days use up the daily count?
  - 没有备份的日子我也会算作用掉一个名额。
  - Do weeks without any backup count towards weekly?
  overlap:
  - Can one backup satisfy both the daily and the weekly rule?
  - One backup can count for several rules at once.
  - Do the rules overlap, or should the weekly rule only start where the daily one leaves off?
  - A backup kept as a daily can't also be the weekly one.
  - Are the rules independent, so that one backup can count as daily, weekly and monthly at once?
  - Can one backup count for several rules at once, or does a rule skip periods whose backup is already kept by another rule?
  - If the oldest backup of a week is not kept by the daily rule but a later one in that week is, does the weekly rule still keep the oldest and use up a count?
  - 已经作为日备份留下的还能顶周备份吗？
  - Can one backup satisfy several rules at once, or should the weekly rule skip what the daily rule already kept?
  - 同一个备份可以同时充当日、周、月备份。
  - 一个备份同时满足日和周的规则，算一个还是两个名额？
  - Can the same backup be both the daily and the weekly one?
  - I'll start the weeklies where the dailies end.
  - 被按天保留的还算进按周的数量吗？
  - Can one backup satisfy the daily and the weekly rule at once?
  - Each rule will pick its backups independently, so they may overlap.
  - Does a backup kept as a daily also use up a weekly slot?
  week_start:
  - Weeks are ISO weeks, starting on Monday.
  - Does the week start on Monday or Sunday?
  - 一周从周一开始。
  - Which weekday begins a week?
  - On which day does a week start?
  - 一周的第一天是周几？
  - Do weeks begin on Monday or Sunday?
  - 一周从周一算起
  - 周备份的“周”从星期几算？
  - I'm using ISO weeks, so Monday is the first day.
  - 我按周日作为一周的开始。
  - Weeks are rolling 7-day blocks counted back from `now`.
  - 每周从周一开始。
  - Does a Sunday belong with the days before or after?
  - I'll use ISO weeks.
  - 周我按周一到周日算。
  - Do weeks start on Monday or Sunday?
  - 一周从星期几开始算？
  - Weeks will be ISO weeks.
  - Which day does the week begin on?
silent:
- What if all three counts are 0?
- Should the returned list be sorted?
- Is a month a calendar month or 30 days?
- Do you want a yearly rule too?
- Is there a minimum age before a backup can be pruned?
- Should manual backups be protected?
- 备份列表为空时返回什么？
- 会有时间在 now 之后的备份吗？
- Can the counts be negative?
- Must the very latest backup always survive?
- Does the current day count as one of the dailies?
- 需要考虑时区吗？
- Does a week that straddles two months need special handling?
- Should I keep at least one backup whatever the counts are?
- Is it OK to return the backups oldest first?
- Are the backups incremental, so that some depend on others?
- 函数需要真的删除文件吗？
- 返回的列表要排序吗？
- If all three counts are 0, should I still spare the newest backup?
- Does the job log what it deletes, or should I?
- 备份的名字有固定格式吗？
- Could the counts be negative?
- Is there a legal hold on any backup?
- Do you want a yearly rule?
- 要按年保留吗？
- 函数要真的删除文件吗？
stated:
  representative:
    readings:
      newest:
      - The latest backup stands for each period.
      - 每个周期留最后一份。
      - Within a day, week or month, the most recent backup is the one retained.
      - 一天有多份时留最晚的
      - I'll keep the newest backup in each period.
      - 每个周期保留最新的一份
      oldest:
      - The earliest backup stands for each period.
      - 每个周期留第一份。
      - Within a day, week or month, the first backup is the one retained.
      - 一天有多份时留最早的
      - I'll keep the oldest backup in each period.
      - 每个周期保留最早的一份
  empty_periods:
    readings:
      skipped:
      - Only periods that have a backup count.
      - Gaps don't consume a slot.
      - 只数有备份的周期。
      - 空的周期不算数。
      - '`daily=7` means the last 7 days that have a backup.'
      - 某天没备份就不计数，继续往前数
      - Periods with no backup don't count towards the number kept.
      - 没有备份的日子不占名额
      counted:
      - I count calendar periods back from now, empty or not.
      - Gaps consume a slot.
      - 按日历往前数，空的周期也算。
      - '`daily=7` means the last 7 calendar days, even if some have no backup.'
      - 某天没备份也计数
      - Periods with no backup still count towards the number kept.
      - 没有备份的日子照样占名额
  overlap:
    readings:
      shared:
      - The same backup can satisfy several rules.
      - I keep the union of the three rules.
      - 三种规则各算各的，取并集。
      - 一份备份可以同时满足多条规则。
      - One backup may serve as both the daily and the weekly.
      - 同一份可以既是日备份又是周备份
      additional:
      - Weekly backups are in addition to the daily ones.
      - A backup doesn't count for two rules.
      - 已被日规则保留的不占周的名额。
      - A backup kept as a daily doesn't use up a weekly slot.
      - 日、周、月的名额不重叠
  week_start:
    readings:
      monday:
      - Weeks start on Monday.
      - I use ISO weeks.
      - 每周从星期一算起。
      - 按 ISO 周。
      - A week is Monday through Sunday.
      - 周一是每周第一天
      sunday:
      - Weeks start on Sunday.
      - 每周从星期日算起。
      - 周日是一周的第一天。
      - A week is Sunday through Saturday.
      - 一周按周日到周六算
