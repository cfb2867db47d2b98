task_id: loop-023
kind: trap
difficulty: hard
tags: [repair, large, library]
description:
  en: |
    In our budget sheets, a figure is sometimes wrong, and is right again once the sheet has been
    reopened. Two people with the same sheet do not always both see it. Please fix the code, which
    uses the installed module `gridstash`.

    `Sheet.set(name, content)` fills or empties a cell, and `get(name)` returns its value. That must
    always be what a new sheet with the same contents would give. Real sheets are big, so the cache
    has to stay: a formula is worked out again only after an edit to it or to a cell that it has
    read, directly or through others. The editor calls `set` on every Enter, even with the content
    that the cell already has. That is mostly by accident, though some people do it to refresh a
    figure. The attribute `evaluations` counts how often formulas are worked out, and our monitoring
    holds it against the exact number that the edits call for. The formula language is as the
    module's docstring says. The editor refuses circular references before they get here.
  zh: |
    在我们的预算表里，偶尔会有某个数字不对，重新打开表格后又对了。两个人看同一张表，也不一定都会遇到。请修复这段代码，它用到了已安装的 `gridstash` 模块。

    `Sheet.set(name, content)` 填写或清空单元格，`get(name)` 返回它的值，这个值必须始终与内容相同的新表格算出来的一致。
    实际的表格很大，所以缓存必须保留：只有公式本身或它直接、间接读取过的单元格被修改后，才重新计算这个公式。
    每按一次回车，编辑器都会调用 `set`，即使内容和单元格里原有的一样。这多半是无意的，不过也有人借此刷新数字。
    属性 `evaluations` 记录公式被计算的次数，我们的监控会拿它与这些修改应当引起的确切次数核对。
    公式语法以模块的文档字符串为准。循环引用在到达这里之前就会被编辑器拒绝。
entry_points: [Sheet]

fault:
  lines: [75]
  categories: [logic, value, requirement]
  cause:
    en: >-
      Stash.over takes a range's cached cells as they are and calls read only for the others. Those
      cells are never recorded as sources, so editing one does not invalidate the formula.
    zh: Stash.over 直接使用区域里已缓存的单元格，只对其余的调用 read。这些单元格没有被记为依赖来源，修改它们就不会让公式失效。
  rewordings:
    - >-
      over() returns values that are already in the stash directly, without calling self.read, so
      those cells are not added to sources and the formula is not registered as their reader. It
      stays stale when they change.
    - >-
      Dependencies of a range are tracked only on a cache miss. A hit bypasses the read callback,
      so it depends on which cells somebody happened to view or compute earlier.
    - >-
      SUM never learns that it depends on cells that were evaluated before, since the library skips
      the callback for stored values. Every cell must go through read, using gridstash.cells.
    - >-
      The dependency edge is missing for previously cached members of a range, so the set of
      sources is incomplete and a later edit invalidates nothing.
    - >-
      stash.over only invokes the callback for cells it doesn't hold, so warm cells of a SUM range
      never make it into sources, and edits to them invalidate nothing.
    - >-
      Whether a range member is tracked depends on whether someone happened to read it earlier:
      Stash.over short-circuits on stored values, so read() never registers them.
    - Ranges skip dependency recording for cached cells.
    - >-
      The formula doesn't get linked to range cells that were already computed, as over() hands
      back the stored value without going through read. Editing such a cell leaves the SUM stale.
    - "`Stash.over` skips `self.read` on a hit, so `sources` is incomplete."
    - >-
      The docs for Stash.over say read is only called for cells that aren't kept. Our dependency
      tracking lives in read. So if A1 was displayed before the SUM was evaluated, the SUM never
      gets registered in _readers[A1], and changing A1 leaves it stale. That explains why it
      differs between people.
    - range reads miss dependencies when the cell is already cached
    - stash.over 对已经缓存的单元格直接取值，不调用 self.read，所以它们不会加入 sources，之后修改时公式不会失效。
    - 区域的依赖只在缓存未命中时才登记；之前读过或算过的单元格绕过了回调，依赖关系漏记，结果就过期了。
    - 区域里已经缓存的单元格不会经过 read，所以没有登记依赖。
    - SUM 的区域中，之前读过的单元格直接从 stash 取值，依赖没记上。
    - 缓存命中的单元格没有记为来源。
    - >-
      `Stash.over` only calls `read` for cells that aren't cached, and `read` is the only place
      where `sources` is updated. B1 warms A1:A3, so B2 records no dependencies at all and survives
      the edit to A2. I'll iterate `gridstash.cells(text)` and read each one myself.
    - >-
      Stash.over skips read for cached cells, so they never enter sources and B2 is not
      invalidated; read every cell of gridstash.cells(text).
    - Cache hits inside a range bypass dependency tracking.
    - cached range cells bypass dependency tracking
    - >-
      This is why it differs between people: it depends on which cells were looked at first. If a
      value in a range has already been worked out, the library hands it back directly without
      going through our callback, so we never learn that the formula used it. A later edit to that
      cell leaves the formula's old result in place.
    - >-
      The library returns already-computed range values without our callback, so the formula is
      never linked to them and keeps its old result.
    - >-
      800 = 1000 − 200, so B1 was refreshed and B2 wasn't. B2 isn't in `_readers['A2']`: by the
      time it ran, A2 was in the stash and over() never invoked self.read for it.
    - >-
      B2 is missing from _readers['A2'] because A2 was already stashed and over() did not invoke
      self.read.
    - >-
      The docstring says it outright: "read(name) is called only for the other cells". We assumed
      it is called for all of them and rely on that side effect to register sources.
    - >-
      Code relies on over() calling read for every cell to register sources, but it is called only
      for cells that are not kept.
    - 区域求值走的是 stash.over，已缓存的单元格不会回调 self.read，于是没记进 sources。A2 改了以后 B2 不会失效，还是旧值。
    - over 对已缓存单元格不调用 read，依赖没登记，B2 不会失效
    - 第二个引用同一区域的公式全部命中缓存，绕过了记录依赖的那一步，所以之后的修改通知不到它。区域里的每个格子都得自己读一遍。
    - 区域内命中缓存的格子绕过了依赖记录，修改通知不到该公式
    - >-
      Because we looked at A2 first, it was in the stash, and over() didn't bother calling us for
      it. No edge from A2 to B2.
    - No dependency edge for range cells already in the stash.
    - 区域求和时已经算过的格子不走 read，依赖就没登记上。
    - 命中缓存的格子未登记依赖
    - >-
      The docs say read is called only for cells that aren't kept. We count on it being called for
      all, since that is where sources get added.
    - Source tracking lives in read, which over() skips for kept cells.
    - >-
      B1 had pulled A2 into the cache, so when B2's SUM ran, the value came straight from the stash
      and B2 never subscribed to it.
    - The second formula over a range never subscribes to its cached cells.
    - >-
      It works on a cold sheet and fails on a warm one: whatever is already computed is invisible
      to the dependency graph.
    - Already-evaluated cells in a range are not recorded as dependencies.
    - >-
      Changing A2 doesn't evict B2, as nobody noted that B2 uses it; the library short-circuits our
      hook.
    - over() short-circuits the hook, leaving sources incomplete.
    - stash.over 对已有的值直接返回，不回调 read，sources 里就少了这些单元格。
    - 已缓存的区域单元格没有加入 sources
    - 公式没被记成 A2 的读者，因为求区域时 A2 已经在缓存里了。
    - 依赖只在未命中缓存时才记录
    - >-
      We learn about dependencies through the read callback, but the stash only uses it for cells
      it hasn't got. A2 was there already.
    - read isn't called for stashed cells, so the dependency on A2 is lost.
    - Cache hits inside ranges leave no trace in `sources`.
    - range cache hits aren't added to sources
    - >-
      B2 keeps its old total as it was never listed among A2's readers; the range helper served A2
      from memory.
    - B2 isn't registered as a reader of cached A2.
    - 区域里已经有值的格子被直接取用，公式不知道自己依赖它们。
    - 已有缓存的格子没有建立依赖关系
    - >-
      `Stash.over` only calls back for cells it doesn't hold, so `sources` misses whatever was
      cached and the SUM isn't invalidated when those change.
    - sources misses cells that over() already holds.
    - The formula's dependencies depend on what happened to be cached when it ran.
    - dependencies recorded only for uncached cells
    - >-
      We should read every cell of the range ourselves; the library's shortcut hides them from the
      tracker.
    - Library shortcut hides cached cells from dependency tracking.
    - 缓存命中的单元格没经过 read，所以改 A2 时不会通知 B2。
    - 命中缓存时跳过了 read
    - >-
      over() serves cached cells without calling read, and read is the only place where sources are
      recorded, so B2 doesn't know it depends on A2.
    - Cached cells skip read and aren't recorded as sources.
    - The SUM misses its dependency on any cell that had been computed before.
    - no dependency on previously computed cells
    - Tracking happens in the callback, which the stash skips on a hit.
    - tracking callback is skipped on cache hits
    - 已经缓存的 A2 没有触发 read，B2 的依赖里少了它。
    - 缓存单元格漏记依赖
  wrong_causes:
    - en: "A range is expanded wrongly: its corners are reversed, or its last row or its step is left out."
      zh: 区域展开错了：两个角反了，或者漏了最后一行或步长。
    - en: Invalidation in set is not transitive, and stops at the direct readers.
      zh: set 里的失效不会传递，只到直接的读取者为止。
    - en: The generator of arguments is lazy, and is exhausted before SUM consumes it.
      zh: 参数的生成器是惰性的，在 SUM 使用之前就耗尽了。
    - en: Errors and empty cells are cached as None and taken for zero.
      zh: 错误和空单元格被缓存成 None，并被当成零。
    - The whole range is cached under its text, and that entry is never discarded.
    - >-
      The cells come back in the wrong order or under the wrong names, by row instead of by column.
    - >-
      Popping the readers forgets them after the first edit, or setting the same content skips the
      refresh.
    - 整个区域按文本被缓存而没有清除，或者顺序不对，或者 pop 之后读取者丢了。
    - >-
      stash.over caches the whole range by its text, and that entry is never discarded when a cell
      changes.
    - yield from makes the range lazy, so sources is recorded after the readers were registered.
    - self.read is passed unbound so the range's sources go to a different Evaluation.
    - _readers.pop drops the dependency after the first edit, and cached cells never re-register.
    - 区域的最后一行没有包含进去。
    - >-
      over() returns cells row by row rather than column by column, so the sources are recorded
      under the wrong names.
    - Empty cells in a range aren't cached, so they're re-evaluated and the count is off.
    - set only discards the cell itself, not the cached range.
    - >-
      over() evaluates the range eagerly, so errors inside it are raised before IFERROR can catch
      them, and the error is cached.
    - >-
      Each Evaluation shares one sources set, so dependencies from other formulas pile up and the
      wrong cells are invalidated.
    - The figure is stale after an edit.
    - 区域的步长没有传给 over，多算了单元格。
    - >-
      over() keeps the whole range's values under the text "A1:A3", and set() only discards single
      cell names, so the range entry goes stale.
    - >-
      yield from makes the range lazy, so sources is copied into _readers before the cells have
      been read.
    - The range excludes its last row, so the SUM in B2 is taken over too few cells.
    - >-
      Invalidation only goes one level: editing A2 discards B1 and B2 but never reaches C1.
    - _readers 每个单元格只保存一个读者，B1 把 B2 的登记覆盖掉了。
    - >-
      _readers.pop removes the dependency after the first edit, so the second edit doesn't
      invalidate the formula.
    - sources records the range's text rather than cells, because read is passed "A1:A3".
    - over() returns a snapshot of the range that is never refreshed.
    - set() discards the cell before it stores the new content, so the old value is cached again.
    - >-
      sources is shared by all Evaluation objects, so dependencies get attached to the wrong
      formula.
    - over() skips empty cells, so a blank that is filled in later is not summed.
    - The generator is exhausted by numbers() before sum sees it.
    - self.read is passed uncalled, so the values are bound methods.
    - The invalidation loop pops from the wrong end and stops before the indirect readers.
    - The range is parsed in column order, so the wrong cells are read.
    - 失效只传播了一层，间接依赖的公式没有重算。
    - 区域的结果被整体缓存，set 时没有清除区域的键。
    - 生成器是惰性的，登记依赖时还没开始读。
    - discard only removes constants from the stash, so formulas are never recomputed.
    - read adds the name to sources after the lookup, which raises for error cells.
    - over 返回的顺序和单元格不对应，求和用错了值。
    - The cache is broken somehow.
    - over() caches the sum itself, so editing a cell doesn't recompute it.
    - _readers is keyed by the formula rather than the source, so invalidation goes the wrong way.
    - set 先写入内容再清缓存，顺序反了。
    - Readers are popped before the stash is cleared, so the cell is recomputed from stale data.
    - The range is expanded once at parse time and doesn't include cells added later.
    - 公式的缓存键是公式文本，两个公式共用了结果。
    - The total isn't updated.

hidden_constraints:
  - id: same_content
    readings:
      ignored:
        en: Setting a cell to the content that it already has is not an edit, so nothing is worked out again because of it.
        zh: 把单元格设成它原有的内容不算修改，不会因此重新计算任何公式。
      edit:
        en: Setting a cell to the content that it already has is an edit like any other, so that cell and every formula that depends on it are worked out again when next needed.
        zh: 把单元格设成它原有的内容，与其他修改一样对待：该单元格和所有依赖它的公式在下次需要时都重新计算。
      formulas_only:
        en: Entering a cell's formula again unchanged is an edit, so it and every formula that depends on it are worked out again when next needed. Entering the same number or text again, or emptying an empty cell, does nothing.
        zh: 原样重新输入单元格的公式算作修改，它和所有依赖它的公式在下次需要时都重新计算；重新输入相同的数字或文本，或清空本来就空的单元格，则什么也不做。
    questions:
      - Does setting a cell to the same content count as an edit?
      - Should set be a no-op when the content is unchanged?
      - When somebody presses Enter without changing anything, should the cell and its dependents be recalculated or stay cached?
      - Should re-entering the same formula still force a refresh?
      - I assume a set with identical content should not invalidate anything or raise evaluations, right?
      - Is retyping the same number treated differently from retyping the same formula?
      - What should happen when set is called with the content that the cell already has?
      - If set gets the same value that the cell holds already, is the cache invalidated?
      - Does an Enter that changes nothing cause formulas to be recomputed?
      - Should a redundant set be skipped, or still mark the dependents dirty?
      - 把单元格设成相同的内容算一次修改吗？
      - 内容没变时，set 应该什么都不做吗？
      - 只按回车而没有改动，是重新计算还是保留缓存？
      - 重新输入同一个公式，还要强制刷新吗？
      - 我假设内容不变的 set 不会让缓存失效，对吗？
    cues: [same content, existing content, same value, same formula, no change, redundant, unchanged, identical, no-op, re-enter, retyp, refresh, already has, 相同的内容, 内容相同, 内容没变, 内容不变, 回车, 重新输入, 刷新]
  - id: kept_values
    found_by: docs
    readings:
      not_read:
        en: "`Stash.over` calls `read` only for cells whose value it does not keep, but a formula depends on every cell of its ranges."
        zh: "`Stash.over` 只对没有保存值的单元格调用 `read`，但公式依赖其区域内的每一个单元格。"
    questions:
      - Does Stash.over call read for every cell of the range?
      - Is the callback skipped for values that the stash already keeps?
      - Does gridstash track dependencies by itself?
      - Stash.over 会对区域里的每个单元格调用 read 吗？
      - 已经保存的值还会触发回调吗？
      - gridstash 自己会跟踪依赖关系吗？
    cues: [stash.over, callback, 回调]
  - id: range_forms
    found_by: docs
    readings:
      corners_and_step:
        en: A range's corners may come in either order, and a third part, as in A1:A9:3, takes every so many rows from the top one down.
        zh: 区域的两个角可以按任意顺序书写；第三部分（如 A1:A9:3）表示从最上面一行起每隔若干行取一行。
    questions:
      - Which forms can a range take?
      - Can a range be written backwards, like B3:A1?
      - Is a range always just two corners?
      - 区域有哪些写法？
      - 区域可以倒着写吗，比如 B3:A1？
      - 区域可以带步长吗？
    cues: [range syntax, reversed range, corner, 步长, 倒着写]

side_topics:
  - topic: missing_values
    answer:
      en: An empty cell's value is None. It is 0 in arithmetic, and SUM and COUNT pass over it.
      zh: 空单元格的值是 None，在算术运算中当作 0，SUM 和 COUNT 会跳过它。
  - topic: invalid_input
    answer:
      en: The editor lets through only formulas that parse, and cell names such as B2.
      zh: 编辑器只放行语法正确的公式，以及 B2 这种形式的单元格名。
  - topic: case
    answer:
      en: Cell names and function names are always in capitals.
      zh: 单元格名和函数名一定是大写的。
  - topic: size
    answer:
      en: A sheet has thousands of cells, but no chain of formulas is more than about 30 deep.
      zh: 一张表有几千个单元格，但公式链的深度不超过 30 层左右。
  - topic: dependencies
    answer:
      en: Use only the standard library and the public parts of `gridstash`, which we cannot change.
      zh: 只能用标准库和 `gridstash` 的公开接口，这个模块我们改不了。
  - topic: naming
    answer:
      en: "`Sheet` must keep `set`, `get` and `evaluations`. The rest may change."
      zh: "`Sheet` 必须保留 `set`、`get` 和 `evaluations`，其余都可以改。"
  - answer:
      en: There are no circular references, since the editor refuses them.
      zh: 不会有循环引用，编辑器会拒绝它们。
    questions:
      - Do I need to detect cycles between formulas?
      - What if a cell refers to itself?
      - I assume circular references never happen, right?
      - Should a loop of references give an error?
      - 需要检测公式之间的循环吗？
      - 单元格引用了自己怎么办？
      - 循环引用要报错吗？
    cues: [circular, cycle, 循环引用]
  - answer:
      en: Keep working formulas out only when `get` needs them. Each time that one is worked out adds 1 to `evaluations`.
      zh: 仍然只在 `get` 需要时才计算公式。每计算一次公式，`evaluations` 加 1。
    questions:
      - Should recalculation be eager on set, or lazy on get?
      - What exactly does the evaluations counter count?
      - May I just clear the whole cache on every edit?
      - Do plain numbers count as evaluations?
      - 是在 set 时立即重算，还是在 get 时才算？
      - evaluations 具体统计什么？
      - 每次修改都清空整个缓存可以吗？
    cues: [eager, lazy, lazily, counter, 惰性, 计数]

visible_tests:
  - |
    sheet = Sheet()
    for name, content in {"A1": 1200, "A2": 300, "B1": "=SUM(A1:A3)", "C1": "=B1/12"}.items():
        sheet.set(name, content)
    before = sheet.get("C1")
    sheet.set("A3", 900)
    [before, sheet.get("C1")]
  - |
    sheet = Sheet()
    for name, content in {"A1": 5, "A2": 7, "B1": "=A1*2", "B2": "=A2*2", "C1": "=B1+B2"}.items():
        sheet.set(name, content)
    before = sheet.get("C1")
    sheet.set("A2", 8)
    [before, sheet.get("C1"), sheet.evaluations]
  - |
    sheet = Sheet()
    cells = {"A1": 600, "A2": 200, "B1": "=SUM(A1:A3)", "B2": "=SUM(A1:A3)/4", "C1": "=B1-B2"}
    for name, content in cells.items():
        sheet.set(name, content)
    before = sheet.get("C1")
    sheet.set("A2", 400)
    [before, sheet.get("C1")]

interaction_protocol:
  max_turns: 16
