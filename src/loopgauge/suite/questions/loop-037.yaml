constraints:
  part_hours:
  - Is a partial hour billed in full or pro rata?
  - 不足一小时按分钟折算。
  - Is 61 minutes charged as one hour or two?
  - Each started hour is charged in full.
  - 不满一小时的部分怎么收费？
  - Do we bill by the minute or round up to the next hour?
  - Is a started hour charged in full, or pro rata?
  - Is a started hour charged in full or pro rata?
  - 停了一个半小时收多少？
  - 零头时间怎么收费？
  - Is a started hour charged in full, or pro rata by the minute?
  - 不足一小时按一小时收。
  - Any started hour is billed as a full one.
  - I'll charge pro rata, 5 cents a minute.
  - 多停了 5 分钟也按一个小时收吗？
  - What do 90 charged minutes cost?
  - I'll bill by the minute.
  - 超过一分钟也按一小时收吗？
  - '**Part hours** Is a started hour charged in full?'
  - 不足一小时的部分按分钟折算，是这样吧？
  - 不满一小时的部分我按比例收。
  - Are partial hours rounded up?
  free_minutes:
  - On a 70 minute stay, are the first 15 minutes taken off?
  - Once past 15 minutes, the whole stay is charged from entry.
  - Is the free quarter of an hour a grace period or a deduction?
  - 超过 15 分钟后从入场开始全额计费。
  - Are the 15 free minutes deducted from longer stays as well?
  - Are the 15 free minutes deducted from longer stays, or is the whole stay charged once it goes over? Is exactly 15 minutes free?
  - Are the 15 free minutes deducted from a longer stay, or only a grace period? Is exactly 15 minutes free?
  - For a stay that crosses midnight, does the 15 minute grace apply to the whole stay only, or to each day part? For example 23:00 to 00:10, and 23:55 to 00:05?
  - 停超过一刻钟后，免费那段还减不减？
  - Are the 15 free minutes deducted from every stay, or is it a grace period that's lost once you stay longer?
  - Is a stay of exactly 15 minutes still free?
  - 前 15 分钟从总时长里扣掉。
  - 停好几天的车，每天都能再免 15 分钟吗？
  - The 15 minutes are a grace period only, so anyone who stays longer pays from entry.
  - Everyone gets the first 15 minutes free, even on a long stay.
  - 免费的 15 分钟每次都先扣掉再计费。
  - For 70 minutes, do I charge 55 or all 70?
  - I'll treat the quarter hour as a grace period that is lost once exceeded.
  - 超过一刻钟后，前面那段还免吗？
  - '**Free period** If I stay 70 minutes, are the first 15 deducted, or are they only free for people who leave within them?'
  - 刚好停了 15 分钟收不收费？
  - The first 15 minutes come off every stay.
  - Are the free 15 minutes deducted from longer stays too?
  cap_day:
  - The daily cap applies per rolling 24 hours from entry.
  - 每日封顶按入场后每 24 小时计算。
  - 'What is a "day" for the daily maximum: midnight to midnight, or each 24 hours from entry?'
  - The maximum applies per calendar day.
  - 多日停车时封顶是按自然日还是按 24 小时？
  - Is the daily maximum per calendar day or per 24 hours from entry?
  - Is the daily maximum per calendar day or per 24 hours from entry, and how is a stay of several days charged?
  - 过夜或连停几天时最高收费怎么算？
  - 每日上限的“日”是自然日还是 24 小时？
  - Does "daily" mean per calendar day or per 24 hours from entry?
  - 我理解封顶是按自然日算的，过了零点重新累计。
  - 晚上十点进、第二天早上八点出，算一天还是两天的封顶？
  - 停车跨了夜，每日上限怎么算？
  - 封顶我按入场后每 24 小时算。
  - The daily cap goes by calendar day, not by 24 hours from entry.
  - The daily maximum is applied per 24-hour block starting at entry.
  - 停了 30 个小时最多收多少？
  - 'In at 20:00 and out at 10:00 next morning: one maximum or two?'
  - I'll cap each 24 hours from entry.
  - 过夜停车封顶怎么算？
  - "**Daily maximum** What is a day?\n   - a calendar day\n   - each 24 hours from entry"
  - I assume the cap resets at midnight.
  - 每日封顶是按自然日还是按 24 小时？
silent:
- What's the fee when `left` equals `entered`?
- Is there a lost ticket fee?
- Do I need to handle daylight saving changes?
- Are there night or holiday rates?
- Is there a maximum stay?
- Do disabled drivers or season ticket holders get a discount?
- 费用含税吗？
- 出场后再进场算同一次停车吗？
- Is the tariff the same at weekends?
- Should the rates be configurable?
- Is there a discount for a whole week?
- 时间里会带秒吗？
- Is the fee ever rounded to whole euros for coin machines?
- Do motorbikes or vans pay a different rate?
- Is there an exit grace period after paying?
- Does the machine need a receipt breakdown?
- 不同车型价格一样吗？
- 返回值的单位是分吗？
- A stay of 0 minutes is free.
- 会有月卡用户吗？
- Is there a weekly maximum or a season ticket?
- Are weekends cheaper?
- Is there a lost-ticket fee?
- 有包周或者包月价吗？
- 夜间或周末价格不同吗？
- 停一个星期有没有周封顶？
stated:
  part_hours:
    readings:
      started_hour:
      - Partial hours round up to a full hour.
      - Any part of an hour is billed as a whole hour.
      - 不满一小时向上取整到整小时。
      - 61 chargeable minutes cost two hours.
      - 零头按整小时收费
      - Each started hour is charged in full.
      - 不足一小时按一小时收费
      started_half_hour:
      - I bill in half-hour blocks.
      - Time rounds up to the next 30 minutes.
      - 按半小时计费。
      - 每 30 分钟一档。
      - Each half hour or part of one is 150.
      - 每开始半小时收 150
      - Each started half hour is charged.
      - 不足半小时按半小时收费
    mistaken:
    - Time is prorated by the minute.
    - Partial hours are rounded down.
    - 按分钟折算收费。
    - 不满一小时的不收费。
  free_minutes:
    readings:
      grace_only:
      - Past 15 minutes, the whole stay is charged.
      - The free time is a grace period and is not deducted.
      - 超过 15 分钟就全程收费。
      - 免费时间不扣除，从进场算起。
      - Once you go over 15 minutes you pay for all of it, including the first 15.
      - 超过免费时长后，前 15 分钟也要收钱
      - A stay longer than 15 minutes is charged from entry, with nothing deducted.
      - 15 分钟内免费，超过则从入场开始收
      deducted:
      - I subtract the free 15 minutes from every stay.
      - Charging starts after minute 15, however long the stay.
      - 计费时先减去 15 分钟。
      - 免费的时间要扣除。
      - The first 15 minutes come off the duration even for long stays.
      - 停多久前 15 分钟都不收钱
      - The free 15 minutes are always deducted from the total time.
      - 前 15 分钟从总时长里减掉
  cap_day:
    readings:
      from_entry:
      - The cap is per rolling 24 hours.
      - A day runs from the time of arrival.
      - 封顶按每 24 小时一个周期。
      - 从进场时间起算一天。
      - '"Daily" means each 24-hour period since `entered`.'
      - “一天”指入场后的 24 小时
      - The maximum applies per 24 hours from entry, not per calendar day.
      - 封顶不按自然日，按连续 24 小时
      calendar:
      - The cap resets at midnight.
      - The maximum is per calendar date.
      - 封顶过了午夜重新算。
      - 每个自然日分别封顶。
      - '"Daily" means midnight to midnight.'
      - “一天”指零点到零点
      - The maximum applies per calendar day and starts again at midnight.
      - 封顶按自然日，零点后重新累计
    mistaken:
    - The cap applies once to the whole stay.
    - 整次停车只封顶一次。
