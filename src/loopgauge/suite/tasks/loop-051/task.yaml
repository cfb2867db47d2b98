task_id: loop-051
kind: ambiguous
difficulty: medium
description:
  en: |-
    Our backup bucket has been growing for two years, and we want a nightly job to thin it out. Write `backups_to_prune(backups, now, daily, weekly, monthly)`. `backups` is a list of distinct naive `datetime`s in any order, one for each backup, none later than `now`. Besides the scheduled runs, people take extra backups before risky changes, and the scheduler has had its outages. All the times are on one clock, with no daylight saving. The job does the deleting itself, so the function only has to decide.
    The policy is to keep `daily` daily backups, `weekly` weekly ones and `monthly` monthly ones. Each rule keeps one backup for a calendar day, week or month, starting with the current, unfinished one and working backwards. A count of 0 turns its rule off. Production uses 7, 4 and 12, so all three rules reach over the last few days. Manual backups get no special treatment. Return a list of the backups that no rule keeps, in any order.
  zh: |-
    我们的备份存储桶已经涨了两年，想用一个每晚运行的任务来清理。请编写 `backups_to_prune(backups, now, daily, weekly, monthly)`。`backups` 是互不相同、不带时区的 `datetime` 列表，顺序任意，每项代表一个备份，都不晚于 `now`。除了定时备份，大家在高风险变更前还会手动多做备份，调度器也出过几次故障。所有时间都按同一个时钟，没有夏令时。删除由任务自己完成，函数只需要做决定。
    保留策略是：保留 `daily` 个日备份、`weekly` 个周备份和 `monthly` 个月备份。每条规则为一个自然日、自然周或自然月保留一个备份，从当前尚未结束的那个周期开始往前数。数量为 0 表示关闭该规则。生产环境用的是 7、4 和 12，所以最近几天同时落在三条规则的范围里。手动备份没有特殊待遇。返回没有被任何规则保留的备份组成的列表，顺序不限。
entry_points: [backups_to_prune]

hidden_constraints:
  - id: representative
    readings:
      newest:
        en: Of several backups in one day, week or month, the rule keeps the newest.
        zh: 同一天、同一周或同一月里有多个备份时，规则保留最新的那个。
      oldest:
        en: Of several backups in one day, week or month, the rule keeps the oldest.
        zh: 同一天、同一周或同一月里有多个备份时，规则保留最早的那个。
    questions:
      - When a day has several backups, which one is kept?
      - Does the newest or the oldest backup represent its period?
      - I assume I keep the latest backup in each bucket, right?
      - Is the monthly backup the first of the month or the last?
      - There are backups at 02:00 and 16:00 on the same day. Which survives?
      - Within a week, should I pick the earliest or the most recent one?
      - 一天里有多个备份时保留哪一个？
      - 每个周期留最新的还是最早的？
      - 我理解每个周期保留最后一个备份，对吗？
      - 月备份是取月初第一个还是月末最后一个？
    cues: [newest or, oldest or, or oldest, or the oldest, earliest, latest, represent,
           same day, several backups, multiple backups, 哪一个, 最新的还是, 最早, 多个备份]
  - id: empty_periods
    readings:
      skipped:
        en: >-
          A day, week or month with no backup is skipped and does not use up the count, so the rule
          reaches further back.
        zh: 没有备份的日、周或月直接跳过，不占名额，规则会继续往前找。
      counted:
        en: >-
          A day, week or month with no backup still uses up one of the count, so the rule keeps
          fewer backups.
        zh: 没有备份的日、周或月照样占一个名额，规则保留的备份会因此变少。
    questions:
      - Does a day with no backup use up one of the daily slots?
      - Is it the last N calendar days, or the last N days that have a backup?
      - After an outage, should the rule reach further back to make up the count?
      - I assume empty periods are skipped, right?
      - How do gaps in the history affect the count?
      - If the scheduler was down for ten days and daily is 7, are any dailies kept?
      - Do periods without any backup count toward the limit?
      - Does a week that has no backups count towards the number to keep?
      - 没有备份的那天占不占名额？
      - 是最近 N 个自然日，还是最近 N 个有备份的日子？
      - 调度器故障漏了几天，要往前补足数量吗？
      - 我理解空的周期直接跳过，对吗？
    cues: [no backup, without a backup, without backups, empty period, empty day, empty week,
           gap, outage, missed, that have, 没有备份, 有备份的, 空的周期, 空周期, 故障, 补足, without any]
  - id: overlap
    readings:
      shared:
        en: >-
          The three rules are independent, so one backup can count as the daily, the weekly and the
          monthly one at once.
        zh: 三条规则互相独立，同一个备份可以同时算作日备份、周备份和月备份。
      additional:
        en: >-
          The rules run daily, weekly, monthly. If the backup that a rule picks for a period is
          already kept by an earlier rule, that period does not use up the count, and the rule goes
          one period further back.
        zh: 规则按日、周、月的顺序执行。某条规则在一个周期里选中的备份如果已被前面的规则保留，这个周期就不占名额，规则再往前多数一个周期。
    questions:
      - Can one backup count for more than one rule?
      - Do the daily, weekly and monthly rules overlap, or are they additive?
      - If a backup is already kept as a daily, does it also use up a weekly slot?
      - I assume the rules are independent and I take the union, right?
      - Do the weeklies begin only where the dailies end?
      - Should the tiers work like restic or like borg?
      - Can the same backup satisfy both the weekly and the monthly rule?
      - 一个备份可以同时满足多条规则吗？
      - 日、周、月三条规则是重叠的还是累加的？
      - 已经作为日备份保留的，还占周备份的名额吗？
      - 我理解各规则独立计算再取并集，对吗？
    cues: [overlap, independent, union, additive, already kept, more than one rule,
           multiple rules, several rules, double count, tiers, 重叠, 独立, 并集, 累加, 同时, 已经作为, same backup, satisfy]
  - id: week_start
    readings:
      monday:
        en: A week runs from Monday to Sunday.
        zh: 一周从周一开始，到周日结束。
      sunday:
        en: A week runs from Sunday to Saturday.
        zh: 一周从周日开始，到周六结束。
    questions:
      - Which day does a week start on?
      - Do weeks begin on Monday or Sunday?
      - I assume ISO weeks, right?
      - How is a calendar week defined?
      - Are a Saturday backup and the next Sunday's in the same week?
      - Can I use isocalendar for the weekly rule?
      - 一周从星期几开始？
      - 每周的第一天是周一还是周日？
      - 我理解按 ISO 周计算，对吗？
      - 自然周是怎么定义的？
    cues: [monday, sunday, iso week, isocalendar, week start, week begin, 周一, 周日, 星期, iso 周]

side_topics:
  - topic: time_zones
    answer:
      en: All the times are on one clock with no daylight saving, and days change at midnight.
      zh: 所有时间都在同一个时区，没有夏令时，零点换日。
    questions:
      - Which time zone decides where a day ends?
      - 按哪个时区划分日期？
  - topic: order
    answer:
      en: The backups to prune may be listed in any order.
      zh: 要清理的备份按什么顺序返回都可以。
    questions:
      - Should the result be sorted?
      - 返回的列表需要排序吗？
  - topic: empty_input
    answer:
      en: With an empty list of backups, return an empty list.
      zh: 备份列表为空时返回空列表。
    questions:
      - What if the backups list is empty?
      - backups 是空列表怎么办？
  - topic: negative_numbers
    answer:
      en: The counts are never negative. If all three are 0, everything is pruned.
      zh: 三个数量都不会是负数；全为 0 时所有备份都清理。
    questions:
      - What if all three counts are zero, or one is negative?
      - 三个数量都是零或者有负数怎么办？
  - answer:
      en: >-
        Only the three rules protect a backup. Manual backups get no special treatment, and there is
        no safety minimum.
      zh: 只有这三条规则能保留备份。手动备份没有特殊待遇，也没有保底数量。
    questions:
      - Is the most recent backup always kept, even if no rule picks it?
      - Are manual backups treated differently from scheduled ones?
      - Is there a safety net, so that at least one backup always survives?
      - 手动备份要特殊对待吗？
      - 需要保底至少留一个备份吗？
    cues: [manual, safety, 手动, 保底]
  - answer:
      en: >-
        The current day, week and month count as the first of their kind, though they are
        unfinished. No backup is later than `now`.
      zh: 当前的日、周、月虽然还没结束，也算作第一个周期。不会有晚于 `now` 的备份。
    questions:
      - Does today count as one of the days?
      - Can a backup be in the future?
      - 今天算在内吗？
      - 会有未来时间的备份吗？
    cues: [today, future, 今天, 未来]
  - topic: mutation
    answer:
      en: The list is not used again, so sorting it in place does no harm.
      zh: 这个列表之后不会再用，原地排序也没关系。
    questions:
      - May I sort the backups list in place?
      - 可以原地排序传入的列表吗？

visible_tests:
  - backups_to_prune([datetime(2025, 6, day, 2) for day in range(7, 12)], datetime(2025, 6, 11, 23), 3, 0, 0)
  - backups_to_prune([datetime(2025, month, 4, 2) for month in (6, 3, 5, 4)], datetime(2025, 6, 11, 23), 0, 0, 2)

interaction_protocol:
  max_turns: 12
