task_id: loop-086
kind: open_ended
difficulty: hard
tags: [large]
description:
  en: |
    Design and write the metrics store behind our dashboards. Its structure and storage are yours to
    choose. For the collector, also supply a thin class `MetricsAdapter(step, raw_for, keep_for)`, which
    starts empty, with its clock at 0. Times, durations and values are ints, and `raw_for <= keep_for`.

    A series is a metric name with a dict of string labels, in whatever key order. Time is cut into
    buckets `[k * step, (k + 1) * step)`. Once a bucket's end is at least `raw_for` behind the clock,
    it is rolled up: each series keeps only a summary of its samples there. Once the end is at least
    `keep_for` behind, the bucket is dropped.

    - `advance(now)` moves the clock forward.
    - `record(name, labels, time, value)` adds a sample. Hosts buffer, so samples arrive in any order,
      though never from the future. Several may have the same time, and all count. A host that was
      offline may send its samples days late.
    - `samples(name, labels)` lists exactly that series' `(time, value)` pairs that are not rolled up,
      in any order.
    - `series(name)` lists the label dicts, in any order, of the series that still have any data.
    - `query(name, match, start, end, agg, by)` aggregates the data in `[start, end)`, raw and rolled up
      alike, of the series whose labels include all of the dict `match`. `agg` is `"sum"`, `"count"`,
      `"min"`, `"max"` or `"avg"`, always over the original samples. `by` is a list of label names. The
      result maps each tuple of those labels' values, with None for a label that a series lacks, to its
      aggregate. Groups without data are left out. The range is whatever the user drags out on a chart.

    An unknown `agg` raises `ValueError`. Callers reuse and change their label dicts between calls.
  zh: |
    请设计并实现我们监控面板背后的指标存储。结构和存储方式由你决定。为了让采集器能调用，请再提供一个很薄的适配类
    `MetricsAdapter(step, raw_for, keep_for)`，初始为空，时钟为 0。时间、时长和数值都是整数，且 `raw_for <= keep_for`。

    一条序列由指标名和一个字符串标签字典确定，与键的顺序无关。时间被切成一个个桶 `[k * step, (k + 1) * step)`。
    桶的终点落后时钟至少 `raw_for` 时，桶被汇总：每条序列在其中只保留样本的摘要。终点落后至少 `keep_for` 时，桶被丢弃。

    - `advance(now)` 把时钟向前拨。
    - `record(name, labels, time, value)` 添加一个样本。主机有缓冲，所以样本到达的顺序不定，但不会来自未来。多个样本的时间可以相同，全都要计入。掉过线的主机可能晚好几天才把样本发来。
    - `samples(name, labels)` 列出恰好这条序列尚未汇总的 `(time, value)`，顺序不限。
    - `series(name)` 列出仍有数据的各条序列的标签字典，顺序不限。
    - `query(name, match, start, end, agg, by)` 对标签包含字典 `match` 全部内容的序列，聚合它们在 `[start, end)` 内的数据，原始的和已汇总的都算。`agg` 是 `"sum"`、`"count"`、`"min"`、`"max"` 或 `"avg"`，总是针对最初的样本计算。`by` 是标签名列表。结果把这些标签的取值元组（序列没有的标签取 None）映射到聚合值。没有数据的分组不出现。查询区间是用户在图表上随手拖出来的。

    未知的 `agg` 抛出 `ValueError`。调用方会在两次调用之间复用并修改自己的标签字典。
entry_points: [MetricsAdapter]

hidden_constraints:
  - id: cut_buckets
    readings:
      by_start:
        en: When a query's range covers only part of a rolled-up bucket, the whole summary counts if the bucket's start is in the range, and otherwise none of it.
        zh: 查询范围只覆盖已汇总桶的一部分时，如果桶的起点在范围内，整个摘要都计入，否则完全不计。
      left_out:
        en: When a query's range covers only part of a rolled-up bucket, that bucket is left out. A summary counts only if its bucket lies wholly in the range.
        zh: 查询范围只覆盖已汇总桶的一部分时，该桶不计入。只有整个桶都在范围内，它的摘要才计入。
      any_overlap:
        en: When a query's range covers only part of a rolled-up bucket, however little, the whole summary counts.
        zh: 查询范围只覆盖已汇总桶的一部分时，不管覆盖多少，整个摘要都计入。
    questions:
      - What if the query range only partly overlaps a rolled-up bucket?
      - Is a summary included when start or end falls in the middle of its bucket?
      - I assume a rolled-up bucket counts only if it is fully contained in the range, right?
      - Are start and end always aligned to step?
      - With step 60, [0, 60) is rolled up and I query [30, 90). Does that bucket count?
      - Should partially covered buckets be included, excluded or prorated?
      - Which timestamp stands for a roll-up when deciding whether it is inside the window?
      - How do I treat a summary that straddles the edge of the query?
      - Should an unaligned query over old data raise an error?
      - A boundary of the range splits a rolled-up bucket in two. Is the bucket included?
      - 查询范围只和已汇总的桶部分重叠时怎么办？
      - start 或 end 落在桶的中间时，这个桶的摘要算不算？
      - 我理解只有完全落在范围内的汇总桶才计入，对吗？
      - 查询的起止时间是不是一定会和桶的边界对齐？
      - step 是 60，[0, 60) 已汇总，查询 [30, 90) 时算它吗？
      - 跨越查询边界的桶是计入、排除，还是按比例折算？
    cues: [splits, partial, partly, overlap, straddl, align, unaligned, prorat, fully contained, cuts through, middle of, 部分, 对齐, 重叠, 跨越, 中间]
  - id: late_samples
    readings:
      merged:
        en: A sample that arrives for a bucket that is already old enough to be rolled up is merged into that bucket's summary. One for a dropped bucket is silently ignored.
        zh: 样本到达时，如果它的桶已经到了汇总的时间，就并入该桶的摘要；如果桶已被丢弃，则静默忽略。
      ignored:
        en: A sample that arrives for a bucket that is already old enough to be rolled up, or dropped, is silently ignored.
        zh: 样本到达时，如果它的桶已经到了汇总或丢弃的时间，就静默忽略。
      refused:
        en: A sample that arrives for a bucket that is already old enough to be rolled up, or dropped, raises ValueError and is not stored.
        zh: 样本到达时，如果它的桶已经到了汇总或丢弃的时间，就抛出 ValueError，不保存。
    questions:
      - What happens to a late sample whose bucket has already been rolled up?
      - Should late-arriving data be merged into the summary, dropped or rejected?
      - I assume record folds an old sample into the existing roll-up, right?
      - How late can a sample arrive?
      - The clock is at 1000, raw_for is 100, and a host sends a point for time 5. Is it stored?
      - Does record raise for a timestamp older than the retention period?
      - Can a summary still be updated after the roll-up, or is it sealed?
      - Is backfilling allowed?
      - What do I do when recording into a bucket that is expired?
      - 迟到的样本，它的桶已经汇总了怎么办？
      - 晚到的数据是并入摘要、丢弃，还是报错？
      - 我理解 record 会把旧样本合并进已有的汇总，对吗？
      - 样本最多可以晚多久到达？
      - 写入的时间早于保留期时要抛异常吗？
      - 汇总之后还能往这个桶里补写数据吗？
    cues: [late, arriv, backfill, too old, sealed, already been rolled, 迟到, 晚到, 补写, 到达, 延迟]
  - id: exact_rollups
    found_by: description
    readings:
      per_sample:
        en: Aggregates are over the original samples, so an average is the total of the values divided by their number, as an unrounded float, and never a mean of means.
        zh: 聚合针对最初的样本计算，所以平均值是数值总和除以样本个数，是不做舍入的浮点数，而不是平均值的平均。
    questions:
      - Is avg weighted by the number of samples?
      - Should the average be a float, or use integer division?
      - What must a summary hold?
      - avg 要按样本数加权吗？
      - 平均值是浮点数还是整除？
    cues: [avg, average, weighted, 平均, 加权]
  - id: retention
    found_by: description
    readings:
      by_bucket_end:
        en: Buckets age as a whole, by their end, and at exactly `raw_for` or `keep_for` the change has happened. A series with no data left is no longer listed.
        zh: 桶按终点整体老化，正好达到 `raw_for` 或 `keep_for` 时就已汇总或丢弃。没有剩余数据的序列不再列出。
    questions:
      - Is retention measured from each sample's time or from the end of its bucket?
      - Is a bucket rolled up when its end is exactly raw_for behind the clock?
      - Does a series disappear once all its data has expired?
      - 保留期按样本时间还是桶的终点算？
      - 数据全部过期后序列还要列出吗？
    cues: [exactly raw_for, exactly keep_for, disappear]

side_topics:
  - answer:
      en: With an empty `by`, the one group's key is `()`. An empty `match` selects every series of that name. Labels match by equality, and an empty string is an ordinary value.
      zh: "`by` 为空时，唯一分组的键是 `()`。`match` 为空时选中该指标的所有序列。标签按相等匹配，空字符串也是普通的取值。"
    questions:
      - What is the key of the result when by is empty?
      - Does an empty match select everything?
      - Is the key a tuple even with one label in by?
      - Does match support wildcards or regular expressions?
      - Is an empty label value the same as a missing label?
      - I assume the tuple follows the order of by, right?
      - by 为空时结果的键是什么？
      - match 为空时匹配所有序列吗？
      - by 只有一个标签时键也是元组吗？
      - match 支持通配符或正则吗？
    cues: [by is empty, empty by, empty match, regex, by 为空]
  - topic: not_found
    answer:
      en: An unknown metric or series is no error. `samples` and `series` give an empty list, and `query` an empty dict, even for a count.
      zh: 未知的指标或序列不算错误。`samples` 和 `series` 返回空列表，`query` 返回空字典，count 也一样。
  - topic: duplicates
    answer:
      en: Samples with the same time, even with the same value, all count.
      zh: 时间相同的样本全都计入，数值也相同时同样如此。
  - topic: negative_numbers
    answer:
      en: Values can be negative or zero. Times are never negative.
      zh: 数值可以是负数或零。时间不会是负数。
  - topic: invalid_input
    answer:
      en: The clock never goes back, `step` is positive and `start < end`. Only `agg` needs checking, even when nothing matches.
      zh: 时钟不会倒退，`step` 是正数，且 `start < end`。只有 `agg` 需要校验，即使没有任何匹配的数据。
  - topic: mutation
    answer:
      en: Callers may change a label dict after passing it in or getting it back, and that must not affect the store.
      zh: 调用方在传入或拿到标签字典之后可能会修改它，这不能影响存储的数据。
  - topic: size
    answer:
      en: There are a few hundred series at most, so scanning them is fine.
      zh: 最多几百条序列，逐条扫描就可以。
  - topic: persistence
    answer:
      en: Memory is enough, and two adapters share nothing.
      zh: 保存在内存里就够了，两个适配器实例之间不共享数据。

visible_tests:
  - |
    store = MetricsAdapter(60, 120, 600)
    store.advance(50)
    store.record("hits", {"host": "a", "zone": "eu"}, 10, 3)
    store.record("hits", {"host": "b", "zone": "eu"}, 20, 4)
    store.record("hits", {"host": "c"}, 30, 5)
    store.query("hits", {}, 0, 60, "sum", ["zone"])
  - |
    store = MetricsAdapter(60, 120, 600)
    store.advance(70)
    for at, value in [(65, 9), (10, 1), (20, 2)]:
        store.record("lag", {}, at, value)
    store.advance(200)
    [tuple(pair) for pair in store.samples("lag", {})], store.query("lag", {}, 0, 120, "avg", [])

interaction_protocol:
  max_turns: 16
