constraints:
  cut_buckets:
  - How do I treat a rolled-up bucket that the range only partly covers?
  - 只覆盖一部分的汇总桶不计入。
  - If start falls in the middle of a summarised bucket, is that bucket included?
  - 查询范围只覆盖汇总桶的一部分时，这个桶算不算？
  - What if the query range cuts through a rolled-up bucket?
  - What should query do when start or end falls inside a rolled-up bucket, so the range covers only part of it?
  - What should query do when the range covers only part of a rolled-up bucket?
  - 查询的起止落在某个汇总桶中间怎么算？
  - A dragged range will often cut through the middle of a rolled-up bucket. Should that bucket be included whole, left out, or make the query fail?
  - 查询区间只要和已汇总的桶有交集，就把整个桶算进去。
  - 已汇总的桶只有一部分落在查询区间里时，按什么规则决定算不算？
  - Buckets that are only partly inside the range will be left out.
  - The chart starts in the middle of an old bucket. Is it in or out?
  - I'll prorate a summary that is only partly covered.
  - 查询只盖住半个已汇总的桶怎么算？
  - 只有完全落在范围内的汇总我才计入。
  - A query's range cuts through the middle of a rolled-up bucket. Is that bucket included, left out, or is it an error?
  - 只被查询区间覆盖了一部分的汇总桶，我会整个算进去。
  late_samples:
  - What about a sample arriving after its bucket was rolled up?
  - Late samples are merged into the summary.
  - Should very late samples be dropped, merged or rejected?
  - Samples for a rolled-up bucket are silently ignored.
  - A host may send samples days late. If their bucket is already rolled up or dropped, should `record` merge, ignore or raise?
  - Is a sample older than `keep_for` an error?
  - What should record do with a late sample whose bucket is already rolled up, or already dropped?
  - 很旧的样本现在才上报怎么处理？
  - When a late sample lands in a bucket that's already been rolled up, do I fold it into the summary or discard it?
  - 晚到的样本如果所在的桶已经被丢弃，就静默忽略。
  - 数据点来得太晚，桶都汇总完了怎么办？
  - A sample too old for the raw window raises `ValueError`.
  - Samples that arrive after their bucket was rolled up are silently dropped.
  - A host comes back after days and sends old points. Do I take them?
  - I'll fold a late point into the existing summary.
  - 迟到好几天的样本还收吗？
  - 太旧的样本我会悄悄丢掉。
  - '**Late data**

    What happens to a sample that arrives for a bucket that has already been rolled up?'
  - I'll silently discard samples that are older than `raw_for`.
  - 样本到达时它所在的桶已经被丢弃了，要报错吗？
  - What about a sample for a bucket that is already rolled up?
  exact_rollups:
  - Should the average over rolled-up data be weighted by sample count?
  - 汇总之后平均值怎么算，是浮点数吗？
  - Is `avg` expected to be a float?
  - Is avg weighted by the number of samples across buckets?
  - Should the average be a float, unrounded?
  - I'll average the buckets' averages.
  - What must a rolled-up summary keep?
  - Is integer division fine for avg?
  - Does count give samples or buckets after a roll-up?
  - 平均值是按样本数加权吗？
  - avg 要取整吗？
  - 汇总后我对各桶的均值再求平均。
  - 汇总里需要保存哪些统计量？
  - '**Averages**

    Should `avg` be a float?'
  - How is avg combined over raw and rolled-up data?
  - Is keeping sum, count, min and max in a summary enough?
  - Should avg return an int or a float?
  - Can rolled-up aggregates be approximate?
  - 汇总后的平均值必须精确吗？
  - Must avg stay exact after rolling up?
  - Is the average a true mean over all the samples?
  retention:
  - 数据具体在什么时刻被汇总或清除？
  - At exactly keep_for, is the bucket already gone?
  - Does age go by the bucket's end or by each sample's time?
  - Is a series still listed once all its data is dropped?
  - I'll expire samples one by one by their timestamps.
  - Is a bucket rolled up at exactly raw_for?
  - I'll keep empty series in the listing.
  - 正好到 raw_for 时算已经汇总了吗？
  - 数据都过期的序列还会列出来吗？
  - 过期是按桶的结束时间还是样本时间？
  - 我按每个样本的时间单独清理。
  - Are the raw_for and keep_for boundaries inclusive?
  - Does series() still show one whose buckets have all expired?
  - Does a whole bucket age at once?
  - When exactly is old data dropped?
  - 保留期的边界包含吗？
  - When a bucket's end is precisely keep_for behind, is it dropped?
  - Should a series with no remaining data disappear from series()?
silent:
- What should an unknown `agg` raise?
- What if `advance` is called with an earlier time?
- Can the labels dict be empty?
- Do you need percentiles?
- Should I copy the labels dict?
- What does a query with no matching data return?
- Does `match` support wildcards?
- 序列数量大概有多少？
- 值可以是负数吗？
- Are label values case-sensitive?
- Can `raw_for` be zero?
- Do I need to persist anything to disk?
- start 大于 end 时怎么办？
- Does the order of label keys matter?
- Should `advance` return anything?
- Should `avg` return a float?
- Are metric names validated?
- 指标名有格式要求吗？
- 需要写到磁盘吗？
- Should `advance` raise if it's given an earlier time?
- Can values be negative?
- What if advance is given an earlier time?
- Can by be empty?
- 标签可以为空吗？
- 需要落盘吗？
- 未知的指标名返回什么？
stated:
  cut_buckets:
    readings:
      by_start:
      - A bucket counts if its start time is in the range.
      - 按桶的起始时间判断是否计入。
      - A rolled-up bucket belongs to a query if it begins inside the range.
      - 汇总桶的起点在区间里才算
      - A partly covered bucket counts only if its start is inside.
      - 部分覆盖的桶看起点在不在区间内
      left_out:
      - Partially covered buckets are excluded.
      - Only fully contained buckets count.
      - 只算完全落在区间内的桶。
      - A rolled-up bucket that straddles the edge of the range is ignored.
      - 跨在区间边界上的汇总桶不算
      - A partly covered bucket doesn't count at all.
      - 部分覆盖的桶整个不计入
      any_overlap:
      - Any bucket that overlaps the range is included in full.
      - 桶和区间有重叠就整个算上。
      - A rolled-up bucket that straddles the edge of the range counts whole.
      - 跨在区间边界上的汇总桶整个都算
      - A partly covered bucket counts in full.
      - 只要和桶有交集，就把整个桶算进去
    mistaken:
    - I prorate a partly covered bucket.
    - 按覆盖比例折算。
  late_samples:
    readings:
      merged:
      - Late samples are folded into the rollup.
      - 迟到的样本合并进汇总。
      - A sample for an already rolled-up bucket updates its summary.
      - 桶已经汇总了，新来的样本就更新摘要
      ignored:
      - Late samples are discarded.
      - 迟到的样本直接丢掉。
      - A sample for an already rolled-up bucket is dropped quietly.
      - 桶已经汇总了，新来的样本就忽略
      refused:
      - Late samples are rejected with an error.
      - 迟到的样本报错。
      - A sample for an already rolled-up bucket raises `ValueError`.
      - 桶已经汇总了，新来的样本就抛异常
  exact_rollups:
    readings:
      per_sample:
      - The average is a float weighted by sample count.
      - avg 按样本数加权，返回浮点数。
    mistaken:
    - The average is rounded to an integer.
    - 平均值取整。
