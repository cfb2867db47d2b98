task_id: loop-073
kind: clear
difficulty: medium
description:
  en: |-
    Write `electricity_bill(readings, bands, base_rate, daily_charge)`, which returns a household's bill as an `int` number of cents.
    - `readings` lists `(start, end, wh)` in any order: `wh` watt-hours, used evenly from `start` up to but excluding the later `end`. Both are naive `datetime`s on whole minutes. Readings never overlap, but can have gaps or last for days. Ignore clock changes.
    - `bands` lists `(days, opens, closes, rate)`, such as `([4, 5], "22:30", "07:00", 9)`. A band opens on each weekday in `days` (Monday is 0), and runs up to but excluding `closes`, which is on the next day unless it is later than `opens`.

    Energy costs the `rate` of the first listed band that is running, or else `base_rate`, in cents per kWh. Add `daily_charge` cents once for each calendar date of which any reading covers a part. All numbers are non-negative `int`s. Calculate exactly, and round only the total, with halves going up.
  zh: |-
    请编写 `electricity_bill(readings, bands, base_rate, daily_charge)`，返回一户人家的电费（`int`，单位为分）。
    - `readings` 是 `(start, end, wh)` 的列表，顺序任意：从 `start` 到更晚的 `end`（不含）均匀用掉 `wh` 瓦时。两个时间都是整分钟、不带时区的 `datetime`。各条读数不会重叠，但之间可能有空档，一条也可能长达数天。不考虑夏令时。
    - `bands` 是 `(days, opens, closes, rate)` 的列表，例如 `([4, 5], "22:30", "07:00", 9)`。时段在 `days` 里的每个星期几（星期一是 0）开始，持续到 `closes`（不含）；`closes` 不晚于 `opens` 时指的是第二天。

    电价取正在进行的时段中排在最前的那个的 `rate`，没有则取 `base_rate`，单位是分每千瓦时。凡是被读数覆盖到一部分的日期，每个日期加收一次 `daily_charge` 分。所有数字都是非负的 `int`。请精确计算，只对总额四舍五入。
entry_points: [electricity_bill]

side_topics:
  - topic: rounding
    answer:
      en: Keep exact fractions throughout, and round the total once to the nearest cent, with a half going up.
      zh: 全程保留精确的分数，只在最后把总额四舍五入到分。
  - topic: boundaries
    answer:
      en: Readings and bands include their start and exclude their end, so a reading that ends at midnight does not touch the new date.
      zh: 读数和时段都包含起点、不含终点，所以在午夜结束的读数不涉及新的一天。
  - topic: time_zones
    answer:
      en: All times are local and naive, and every day has 24 hours.
      zh: 所有时间都是不带时区的当地时间，每天都是 24 小时。
  - topic: empty_input
    answer:
      en: With no readings the bill is 0, and with no bands all energy costs `base_rate`.
      zh: 没有读数时电费是 0；没有时段时全部按 `base_rate` 计价。
  - topic: precedence
    answer:
      en: Where bands overlap, the one that is listed first sets the rate.
      zh: 时段重叠时，以列表里排在前面的为准。
    questions:
      - Which rate applies when two bands overlap?
      - 两个时段重叠时用哪个电价？
  - topic: invalid_input
    answer:
      en: The input is always as described, with times from "00:00" to "23:59", so it needs no checking.
      zh: 输入一定符合描述，时间在 "00:00" 到 "23:59" 之间，不需要校验。
  - answer:
      en: A band belongs to the weekday on which it opens, so Friday's night band runs into Saturday morning. If `opens` equals `closes`, it lasts 24 hours.
      zh: 时段属于它开始的那一天，所以星期五的夜间时段会延续到星期六早上。`opens` 和 `closes` 相同时持续 24 小时。
    questions:
      - Which weekday does a band that crosses midnight belong to?
      - Does a Friday night band cover early Saturday?
      - What if opens equals closes?
      - 跨午夜的时段算哪一天的？
      - opens 和 closes 相同是什么意思？
  - answer:
      en: The daily charge is due for every date that a reading covers, even with 0 Wh, and not for dates that lie wholly in a gap.
      zh: 只要某个日期被读数覆盖到就收日费，哪怕用电量是 0；完全落在空档里的日期不收。
    questions:
      - Is the daily charge due for days in a gap between readings?
      - Does a reading of zero still incur the daily charge?
      - 读数空档里的日子要收日费吗？
      - 用电量为 0 的那天也收 daily_charge 吗？

visible_tests:
  - 'electricity_bill([(datetime(2025, 3, 3, 10), datetime(2025, 3, 3, 12), 3000)], [], 30, 45)'
  - 'electricity_bill([(datetime(2025, 3, 7, 22), datetime(2025, 3, 8, 0, 30), 5000)], [([4, 5], "22:30", "07:00", 9)], 30, 45)'
  - 'electricity_bill([(datetime(2025, 3, 3, 16), datetime(2025, 3, 3, 18), 1234)], [([0, 1], "17:00", "20:00", 52)], 30, 0)'

interaction_protocol:
  max_turns: 12
