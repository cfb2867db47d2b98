task_id: loop-024
kind: ambiguous
difficulty: medium
tags: [no-questions]
description:
  en: |-
    A greenhouse sensor should report its temperature once a minute, but the radio link loses some reports, and now and then two different ones land in the same minute. Our chart needs a regular series, so write `fill_gaps(samples)`. `samples` is a non-empty list of `(minute, temperature)` pairs in the order of arrival: `minute` is an `int` that counts from 0 and never decreases, and `temperature` is a `float`. Return a list with one entry for each minute from 0 up to and including the minute of the final sample. Fill every gap between two samples, however long, and round nothing. The sensor can take a few minutes to come online.

    The growers look at this chart each morning to see how the night went, and the plotting code wants a flat list of temperatures whose index is the minute. For example, `[(0, 18.5), (1, 18.75), (2, 19.0)]` gives `[18.5, 18.75, 19.0]`. The sensor is calibrated, so every temperature that arrives is finite and can be trusted.
  zh: |-
    温室里的传感器本应每分钟上报一次温度，但无线链路会丢掉一些上报，偶尔也会有两条不同的上报落在同一分钟。我们的图表需要等间隔的序列，请编写 `fill_gaps(samples)`。`samples` 是按到达顺序排列的非空列表，每项是 `(minute, temperature)`：`minute` 是从 0 起算、不会减小的 `int`，`temperature` 是 `float`。返回一个列表，从第 0 分钟到末尾那个样本所在的分钟（含），每分钟一项。两个样本之间的缺口不管多长都要补上，不做任何舍入。传感器可能要过几分钟才上线。

    种植员每天早上看这张图，了解夜里的情况；绘图代码需要一个扁平的温度列表，下标就是分钟数。例如 `[(0, 18.5), (1, 18.75), (2, 19.0)]` 得到 `[18.5, 18.75, 19.0]`。传感器校准过，收到的温度都是有限的数，可以信任。
entry_points: [fill_gaps]

hidden_constraints:
  - id: fill_method
    readings:
      linear:
        en: Gaps are filled by linear interpolation between the previous known value and the next.
        zh: 缺口用线性插值填补，即连成直线。
      carried:
        en: >-
          Gaps are forward-filled without interpolation, so they hold or repeat the previous known
          value, carrying it on unaltered.
        zh: 缺口用前向填充，沿用、重复上一个已知温度。
    questions:
      - How are the gaps between samples filled?
      - Should I interpolate linearly or carry the previous value forward?
      - Missing minutes between two samples are linearly interpolated.
      - Interior gaps are forward-filled with the last known value.
      - I use linear interpolation between the surrounding readings.
      - A missing minute repeats the most recent reading.
      - 样本之间的缺口怎么补？
      - 用线性插值还是沿用上一个值？
      - 中间缺失的分钟按前后两个样本线性插值。
      - 中间的缺口用上一个已知值前向填充。
      - 缺失的分钟沿用之前的读数。
      - 缺失的分钟保持前一个温度不变。
    cues: [interpolat, linear, forward, locf, straight line, 插值, 线性, 前向, 沿用, 向前填充]
  - id: leading_gap
    readings:
      backfilled:
        en: Leading minutes, before the first sample, take its value.
        zh: 第一个样本之前的分钟用它的值。
      unknown:
        en: >-
          Leading minutes, before the first sample, have the value None, which the chart draws as a
          blank.
        zh: 第一个样本之前的分钟为 None，图上留空。
    questions:
      - What goes in the minutes before the first sample?
      - Are leading minutes backfilled or left as None?
      - Minutes before the first sample take the first sample's temperature.
      - Minutes before the sensor comes online are None.
      - If the first sample is after minute 0, the start of the series is back-filled.
      - I do not extrapolate before the first reading.
      - 第一个样本之前的分钟填什么？
      - 开头缺的分钟是回填还是留 None？
      - 传感器上线前的分钟用第一个样本的温度填充。
      - 首个样本之前的分钟填 None。
    cues: [leading, before the first, before the sensor, prior to the first, backfill,
           back-fill, online, extrapolat, warm-up, 开头, 之前的, 上线, 回填, 外推]
  - id: same_minute
    topic: duplicates
    readings:
      last:
        en: >-
          For duplicates in a minute, the last report wins, as each one replaces or overwrites the
          one before.
        zh: 同一分钟有重复上报时，以最后、最新到达的为准，后到的覆盖。
      mean:
        en: >-
          Duplicates in a minute are averaged: the reports are combined into their arithmetic mean.
        zh: 同一分钟的重复上报取平均值，即算术均值。
      first:
        en: >-
          For duplicates in a minute, the first report wins, and any subsequent one is disregarded.
        zh: 同一分钟有重复上报时，以第一条、最早到达的为准，先到的算数。
    questions:
      - Which report counts when two land in the same minute?
      - Are duplicate minutes averaged, or does the last one win?
      - When several samples share a minute, the later one is used.
      - Multiple readings in the same minute are averaged.
      - For a repeated minute I use the first report.
      - 同一分钟有两条上报时用哪一条？
      - 同一分钟的多个样本取平均。
      - 重复的分钟以后到的为准。
      - 同一分钟有多条时保留第一条。
    cues: [same minute, share a minute, sharing a minute, averag, multiple samples,
           multiple readings, 同一分钟, 平均, one minute, mean]

side_topics:
  - answer:
      en: A minute with exactly one sample shows that sample unchanged.
      zh: 恰好有一个样本的分钟，原样显示该样本。
    questions:
      - A minute that has a real sample keeps its value.
      - Measured values are passed through as they are.
      - 有样本的分钟保持原值。
  - topic: rounding
    answer:
      en: Nothing is rounded.
      zh: 不做任何舍入。
    questions:
      - Values are returned as floats with no rounding.
      - 结果不做四舍五入。
  - topic: empty_input
    answer:
      en: There is always at least one sample.
      zh: 样本至少有一个。
    questions:
      - The list of samples is non-empty.
      - 样本列表不为空。
  - topic: input_sorted
    answer:
      en: The samples are in order, and minutes never decrease.
      zh: 样本是有序的，分钟数不会减小。
    questions:
      - The input is already sorted by minute.
      - 输入已经按分钟排好序。
  - topic: invalid_input
    answer:
      en: Every temperature is a finite `float`, and none is an outlier to remove.
      zh: 每个温度都是有限的 `float`，不需要剔除异常值。
    questions:
      - Temperatures are valid finite floats, never NaN, so I do no validation.
      - Outliers are not filtered.
      - 温度都是合法的浮点数，不做校验。
  - topic: return_type
    answer:
      en: Return a flat list of temperatures, whose index is the minute.
      zh: 返回由温度组成的一维列表，下标就是分钟数。
    questions:
      - The output is a plain list of temperatures indexed by minute, not pairs.
      - Its length is the last minute plus one.
      - 返回的是温度列表，下标即分钟，不是二元组。
  - topic: limits
    answer:
      en: A gap is filled however long it is.
      zh: 缺口不管多长都要补上。
    questions:
      - There is no maximum gap length.
      - 缺口长度没有上限。
  - topic: mutation
    answer:
      en: The list is not used again, so changing it does no harm.
      zh: 这个列表之后不会再用，改动也没关系。
    questions:
      - The input list is not modified.
      - 不修改传入的列表。

visible_tests:
  - fill_gaps([(0, 18.5), (1, 18.75), (2, 19.0)])
  - fill_gaps([(0, 20.0), (3, 20.0), (4, 21.5)])

interaction_protocol:
  allow_clarification: false
  max_turns: 12
