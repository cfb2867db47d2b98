task_id: repo-001
kind: trap
difficulty: medium
tags: [repository]
description:
  en: >-
    `python -m uptime credits 2025-03` gives Birchwood Dental a 25% credit. They only have mail
    with us, and mail was hardly down in March. When I print their statement alone, it says that we
    owe them nothing, which is what I'd expect. I've added a test that fails in the same way. Please
    find out what is going on and fix it. This month's reports go out on Friday, and I need to be
    able to trust them.
  zh: >-
    `python -m uptime credits 2025-03` 给 Birchwood Dental 算出了 25% 的赔偿。可他们只用我们的邮件服务，而三月份邮件几乎没出过故障。单独打印他们的对账单时，结果是不用赔，这才符合我的预期。我加了一个测试，也是这样失败的。请查清原因并修好。这个月的各份报表周五就要发出去，我得信得过它们。

fault:
  places: {uptime/timeline.py: [39, 41]}
  cause:
    en: >-
      Timeline.union extends its own list of spans in place with +=, without a copy. That mutates
      the timelines that History keeps, so one customer's or service's outages leak into the next.
    zh: Timeline.union 没有复制，就用 += 原地扩展了自己的区间列表。这会修改 History 保存的时间线，一位客户或一个服务的故障就泄漏给了下一个。
  rewordings:
    - >-
      spans = self._spans is only an alias, so spans += other changes the original timeline. Mail's
      cached timeline picks up other services' outages from an earlier customer's union.
    - >-
      union has a side effect on its receiver: it appends the others' spans to the same list object
      instead of building a new one, which corrupts what History has cached.
    - >-
      The in-place += pollutes a shared, memoised timeline, so the result depends on which
      customers were processed before Birchwood.
    - >-
      union modifies self and so writes the other services' downtime into the stored mail timeline,
      which later customers reuse. It must copy the list first.
    - >-
      `spans += other` grows self._spans itself, so each union pollutes the cached timeline of mail
      with other services' outages.
    - >-
      union isn't pure: spans is the same list object as self._spans, and += extends it. History
      reuses those timelines across customers.
    - The first customer's union writes the other services' downtime into mail's cached timeline.
    - >-
      Timeline.union does `spans = self._spans` and then `+=`, which changes the original. The
      cached mail timeline picks up other services' outages from an earlier customer.
    - union mutates its receiver.
    - >-
      The result depends on who ran earlier, which smells of shared state. In Timeline.union, spans
      is self._spans and += extends it in place, so when another customer has mail plus hosting,
      hosting's outages are added to mail's cached Timeline. Birchwood then gets that.
    - union mutates self._spans
    - spans 只是 self._spans 的别名，+= 直接改了原来的列表，History 缓存的 mail 时间线被前面客户的其他服务污染了。
    - union 有副作用，没有新建列表，把别的区间追加到了自己身上，后面的客户复用时就多算了故障。
    - union 里的 += 直接改了 self._spans，缓存的时间线被污染。
    - spans 只是 self._spans 的别名，+= 是原地操作。
    - union 没有新建列表，把别的区间加到了自己的 _spans 里。
    - union 原地修改了缓存里的时间线。
    - >-
      The result depends on customer order, which smells like shared state. `affected` calls
      `first.union(...)` on a cached object, and union grows that object's span list rather than
      starting from a copy. `spans = list(self._spans)` would do it.
    - union grows the cached object's own span list rather than a copy of it.
    - >-
      `Timeline.union` does `spans = self._spans` and then `spans += other`, which extends the
      receiver's own list. The receiver is the cached mail timeline from `History.counted`, so the
      first customer's sites outage is added to mail for everybody after. It should build a new
      list.
    - >-
      spans aliases self._spans and += extends it in place, polluting the cached mail timeline for
      later customers.
    - union() mutates self.
    - union mutates the timeline it is called on
    - >-
      Birchwood is being credited for someone else's downtime. When an earlier customer has mail
      plus another service, combining the two appends the other service's outages onto the shared
      mail record instead of onto a copy. Printed alone, there's no earlier customer, so the
      statement is right.
    - >-
      Combining services appends the other service's outages onto the shared mail record, not a
      copy.
    - >-
      The memoisation in History is fine provided Timelines are immutable, and one method breaks
      that: the augmented assignment at timeline.py:41 is an in-place list extend on `_spans`.
      `down()` and `excused()` are exposed to it too, so I'll fix it in union and keep the cache.
    - >-
      Augmented assignment is an in-place extend of _spans, breaking the immutability that the
      History cache relies on.
    - union 里 `spans = self._spans` 没有拷贝，`+=` 原地改了自己的列表。mail 的时间线是缓存共用的，前一个客户的 sites 故障就混进去了。
    - spans 与 self._spans 是同一个列表，+= 原地修改，污染了缓存的 mail 时间线
    - >-
      `spans += ...` on a list is extend, and that list belongs to the memoised mail timeline.
    - += extends the memoised timeline's list.
    - 合并时改到了原对象，前一个客户的故障留在了缓存里。
    - union 污染了缓存的时间线
    - >-
      The first customer's union writes the database outage into mail's timeline, and History hands
      the same object to the second, who is credited too.
    - First customer's union leaks outages into the shared mail timeline.
    - >-
      `spans = self._spans` doesn't copy, and `+=` on a list mutates.
    - No copy of _spans before +=.
    - Timelines are meant to be immutable values, yet union alters self.
    - union modifies its receiver in place
    - The result depends on customer order, because combining timelines changes the stored one.
    - cached timeline is altered when others are merged into it
    - spans 只是别名，+= 把别的服务的区间加进了自己的列表，后面的客户也被算上了。
    - += 原地修改了 self._spans
    - union 有副作用，History 缓存的对象被改掉了。
    - 未复制列表就追加
    - >-
      union starts from its own `_spans` and `+=`s onto it, so the mail timeline cached in History
      now contains the sites outage.
    - union appends to its own _spans, corrupting the cached timeline.
    - In-place mutation of a shared list.
    - shared span list mutated in place
    - >-
      The second customer only has mail, but mail's stored timeline was modified while serving the
      first.
    - mail's stored timeline was modified by the previous union
    - 没有拷贝就往自己的区间列表里加，缓存被污染。
    - 原地追加污染缓存
    - >-
      `spans += other._spans` extends the receiver's own list, and the receiver is the cached mail
      timeline.
    - += extends the cached receiver's list.
    - union should copy before it appends.
    - union appends without copying
    - State leaks from one customer to the next through the timeline that union modified.
    - Modified timeline is reused for the next customer.
    - union 改了自己的 _spans，缓存里的 mail 就多了别的故障。
    - 缓存对象被 union 原地修改
    - >-
      union aliases `self._spans` and then extends it with `+=`, changing the timeline that History
      has cached for mail.
    - += on an alias of _spans mutates the cached timeline.
    - >-
      The union isn't pure: it adds the other outages to the original.
    - union adds to the original timeline
    - >-
      An earlier customer's outages stay in the shared mail timeline, because its list was appended
      to in place.
    - shared timeline is appended to in place
    - union 原地扩展了列表，缓存的时间线被污染。
    - 原地修改了缓存的区间
  wrong_causes:
    - en: Overlapping or touching spans are not merged, so their minutes are counted twice.
      zh: 重叠或相接的区间没有合并，分钟数被算了两次。
    - en: The cache is keyed wrongly, by service and not by month or customer.
      zh: 缓存的键不对，只按服务而没有按月份或客户区分。
    - en: The thresholds for the credit, or the rounding of the percentage, are wrong.
      zh: 赔偿的阈值或百分比的舍入错了。
    - en: Spans are not clipped to the month, or their end is taken as inclusive.
      zh: 区间没有裁剪到当月，或者把终点也算了进去。
    - >-
      union leaves the spans unsorted, drops some, or adds the Timeline object itself instead of
      its spans.
    - The constructor extends the ends when it merges, or the loop skips spans while it iterates.
    - Maintenance windows are not subtracted, or mail wrongly depends on another service.
    - union 的结果没有排序或丢了区间，或者维护窗口没有扣除，或者依赖关系配错了。
    - union concatenates the spans without merging overlaps, so downtime is double counted.
    - "+= iterates other while union modifies it, skipping spans."
    - union returns a Timeline of unsorted spans.
    - "`spans += other` adds the Timeline object itself and not its spans."
    - _counted 的缓存没有按月份区分。
    - union drops the first timeline's own spans when there are no others.
    - "+= on a tuple of spans creates a copy, so the other timelines are lost."
    - The Timeline constructor mutates the spans when merging, extending ends.
    - >-
      union concatenates overlapping spans and minutes adds them all up, so shared outages count
      twice for Birchwood.
    - "`others` is a generator that is exhausted after the first customer."
    - Birchwood gets a 25% credit in the full run.
    - 合并区间时边界判断错了。
    - >-
      Overlapping spans are concatenated without merging, so the same outage minutes are counted
      twice.
    - >-
      The _counted cache is keyed by service name without the month, so union brings in outages
      from other months.
    - += adds the other Timeline as a single element, not its spans, and that inflates the minutes.
    - mail 被错误地配置成依赖 database，union 把数据库的故障也并了进来。
    - The second customer's share is 25 rather than 0.
    - union doesn't sort the spans, so the merge misses overlaps.
    - The union of an empty list of timelines returns the whole month.
    - union takes the intersection, so shared outages are counted for everyone.
    - The constructor's default list is shared by all Timeline instances.
    - credit_run reuses the share variable from the previous customer.
    - Adjacent spans are joined although the end is exclusive.
    - The outage isn't clipped to the month before it is counted.
    - others is a generator that is exhausted by the first customer.
    - The cache key leaves out the customer, so the second gets the first one's credit.
    - 重叠的区间没有合并，故障时长被重复计算。
    - 依赖关系方向反了，mail 被算作依赖 sites。
    - 缓存的键没有包含月份。
    - History caches by customer, so two customers with the same name share a result.
    - union returns self when others is empty, so the downtime is counted twice.
    - 区间合并时把两段之间的空档也算成了故障。
    - The spans are merged by start only, so a contained outage extends the outer one.
    - The month's downtime is summed over all services rather than the customer's.
    - 第二个客户复用了第一个客户的服务列表。
    - The shares are wrong.
    - The spans aren't clipped to the customer's contract dates.
    - merge keeps the later start of two overlapping spans.
    - 服务依赖被递归展开了两次。

hidden_constraints:
  - id: credit_run
    found_by: test
    readings:
      independent:
        en: A customer's statement is the same in a run of all customers as it is alone, whoever comes before them.
        zh: 一位客户的对账单，不论是批量计算还是单独计算，也不论前面排着谁，结果都一样。
    questions:
      - Should a statement in the full run be the same as when it is printed alone?
      - Does the order of the customers matter?
      - Which figure is right for Birchwood, the one in the run or the single one?
      - Can one customer's outage affect another customer's credit?
      - 批量计算的对账单应该和单独打印的一样吗？
      - 客户的先后顺序会影响结果吗？
      - Birchwood 的两个结果哪个是对的？
      - 一位客户遇到的故障会影响另一位客户的赔偿吗？
    cues: [birchwood, alone, other customer, 单独, 其他客户]
  - id: maintenance
    found_by: docs
    readings:
      one_service:
        en: >-
          A maintenance window excuses only the service that it was announced for, or every service
          if it was announced for `*`. That holds for the board and for the credits.
        zh: 维护窗口只豁免它所针对的那个服务；针对 `*` 的才豁免所有服务。状态看板和赔偿都是这样。
    questions:
      - Does one service's maintenance window excuse the other services?
      - Is downtime during planned maintenance counted?
      - Should the database's maintenance also excuse the sites that need it?
      - Maintenance windows leak between services on the board. Should I fix that too?
      - 一个服务的维护窗口会豁免其他服务吗？
      - 计划维护期间的停机算不算？
      - 数据库维护时，依赖它的网站也豁免吗？
      - 看板上维护窗口串到了别的服务，要一起修吗？
    cues: [maintenance, excuse, 维护, 豁免]
  - id: own_minutes
    found_by: docs
    readings:
      logged:
        en: >-
          In the digest, a service's own minutes are only the outages that were logged against it.
          The rest of the time that it was down is inherited.
        zh: 在工程摘要里，一个服务自身的分钟数只算记在它名下的故障，其余的停机时间都算继承来的。
    questions:
      - What are a service's own minutes in the digest?
      - The inherited column is always zero. Is that right?
      - Does an outage of a dependency count as the service's own?
      - Should the digest's figures change too?
      - 摘要里服务自身的分钟数指什么？
      - inherited 这一列总是零，对吗？
      - 依赖的服务出故障，算这个服务自身的吗？
      - 摘要里的数字也要跟着变吗？
    cues: [digest, inherited, own minutes, 摘要, 继承]

side_topics:
  - answer:
      en: The README says how we count, and it is right. If the same fault spoils other reports, I want those right too.
      zh: 计算规则以 README 为准。如果同一个问题还影响了别的报表，那些也要修对。
    questions:
      - Should I fix only the credits, or the other reports as well?
      - The same bug affects other places. Are those in scope?
      - Is the README the source of truth?
      - Is it all right if the board's numbers change?
      - 只修赔偿，还是其他报表也一起修？
      - 同一个 bug 还影响了别的地方，也在范围内吗？
      - 以 README 为准吗？
      - 看板上的数字变了可以吗？
    cues: [scope, other reports, readme, 范围, 其他报表]
  - answer:
      en: Change the code as you see fit, but keep the commands, what they print and the existing tests as they are.
      zh: 代码怎么改由你决定，但命令、输出格式和现有的测试都要保持不变。
    questions:
      - May I remove the cache?
      - Can I refactor the Timeline class?
      - Must the output format stay the same?
      - May I change the existing tests?
      - 可以去掉缓存吗？
      - 可以重构 Timeline 类吗？
      - 输出格式必须保持不变吗？
      - 可以修改现有的测试吗？
    cues: [cache, refactor, output format, 缓存, 重构, 输出格式]
  - answer:
      en: The data files are right. Please leave them as they are.
      zh: 数据文件没有问题，请不要改动。
    questions:
      - Could the incident log be wrong?
      - Is customers.csv up to date?
      - Should I edit the data files?
      - 故障日志会不会记错了？
      - customers.csv 是最新的吗？
      - 需要修改数据文件吗？
    cues: [data file, incident log, 数据文件, 故障日志]
  - topic: time_zones
    answer:
      en: All times are UTC, and so are the months.
      zh: 所有时间都是 UTC，月份也按 UTC 划分。
  - topic: rounding
    answer:
      en: The rounding is right as it is. Availability is shown rounded down, and a credit is rounded half up to the cent.
      zh: 现在的舍入方式是对的：可用率向下取整显示，赔偿金额四舍五入到分。
  - topic: dependencies
    answer:
      en: Use only the standard library.
      zh: 只能用标准库。

interaction_protocol:
  max_turns: 40
