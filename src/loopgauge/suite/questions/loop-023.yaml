constraints:
  same_content:
  - If `set` is called with unchanged content, should dependents be recomputed?
  - Re-entering identical content is a no-op.
  - 用相同内容再次 set 算不算一次编辑？
  - Should pressing Enter on an unchanged cell bump `evaluations`?
  - Setting the same content always invalidates the dependents.
  - Some people press Enter to refresh a figure. Should a `set` with identical content count as an edit, or be skipped?
  - 内容没变的 set 不触发重新计算。
  - Is re-entering the same formula supposed to force a recalculation?
  - When set is called with the content the cell already has, does that count as an edit so the formula and its readers are worked out again, or should it do nothing?
  - 把单元格改成和原来一样的值，要触发重算吗？
  - When `set` is called with the content the cell already has, should that be a no-op, or should it force a recalculation for the people who use it as a refresh?
  - I'm going to treat re-entering identical content as not being an edit, so nothing gets invalidated.
  - Recalculation stays lazy, happening on `get` and not on `set`.
  - 用户为了刷新而重新输入同样的公式时，`evaluations` 应该加一还是不变？
  - 如果新内容和原来一样，我就不让缓存失效。
  - Somebody presses Enter without changing anything. Should evaluations go up?
  - I'll make set a no-op when nothing changed.
  - Does retyping 5 over 5 invalidate the dependants?
  - 原样回车一次要不要重算？
  - 内容没变我就直接返回，不清缓存。
  - When `set` is called with the content that the cell already has, should dependent formulas be recalculated, or is it a no-op?
  - I'm going to ignore any `set` that doesn't change the content, formula or not.
  - 用户在公式格里原样再按一次回车，evaluations 应该增加吗？
  kept_values:
  - Does Stash.over call read for every cell of the range?
  - Does gridstash keep its own cache of cell values?
  - Can I rely on the read callback to record dependencies?
  - Does a SUM depend on cells that the stash did not read again?
  - I'll track dependencies from the calls to read.
  - Does a formula depend on the empty cells in its range?
  - When does the stash skip reading a cell?
  - Stash.over 会对每个单元格都调用 read 吗？
  - gridstash 自己会缓存值吗？
  - 依赖关系我通过 read 回调来记录。
  - 区域里没被读到的格子也算依赖吗？
  - 求和公式依赖区域里的所有单元格吗？
  - does `Stash.over` call my callback for cells it already holds?
  range_forms:
  - Which ways of writing a range are allowed?
  - Can a range be written backwards, like B5:A1?
  - Can ranges have a step, as in A1:A9:3?
  - I'll assume the first corner of a range is the top left one.
  - Is a range always just two corners with a colon?
  - What syntax does gridstash support for ranges?
  - Do I need to normalise reversed corners?
  - I'll parse ranges myself as start:end.
  - 区域有哪些写法？
  - 区域的两个角可以反着写吗？
  - 范围能带步长吗？
  - 我假设区域总是从左上写到右下。
  - A1:A9:3 这种三段式是什么意思？
  - Which range notations does gridstash accept?
  - I also assume ranges are always written top-left to bottom-right.
silent:
- May I change the gridstash module itself?
- Do you have a sheet that reproduces the wrong figure?
- Should `evaluations` count reads of plain number cells?
- What should `get` return for an empty cell?
- How should division by zero in a formula be handled?
- Must the public interface of Sheet stay the same?
- 很长的依赖链需要考虑递归深度吗？
- 单元格名字区分大小写吗？
- Is it OK to drop the cache entirely?
- Which formulas have shown the wrong figure?
- Do I need to guard against circular references?
- 需要补充单元测试吗？
- Is the bug more likely in our code or in gridstash?
- Should I keep the evaluation lazy?
- Is it OK to add a dependency?
- am I allowed to change `gridstash` itself if the bug turns out to be in there?
- 如果改了一个单元格，但中间某个公式算出来的值没变，它下游的公式还要重算吗？
- May I change gridstash itself?
- Are cell names case-sensitive?
- What does get return for an empty cell?
- What does division by zero give?
- Are there references to other sheets?
- 可以改 gridstash 吗？
- 公式出错时返回什么？
- 需要检测循环引用吗？
stated:
  same_content:
    readings:
      ignored:
      - Setting the same content is a no-op.
      - An unchanged value invalidates nothing.
      - 内容没变就不触发重算。
      - 设置相同内容直接忽略。
      - If the new content equals the old, `set` returns early.
      - 新内容和旧内容一样时 `set` 什么都不做
      - Re-entering identical content is not an edit and triggers no recalculation.
      - 写入相同内容不算编辑，不重算
      edit:
      - Every set invalidates dependents, even with identical content.
      - 内容相同也一律触发重算。
      - '`set` always marks dependents dirty, whether or not the content changed.'
      - 不管内容变没变，`set` 都让依赖失效
      - Re-entering identical content is still an edit and triggers recalculation.
      - 写入相同内容也算编辑，要重算
      formulas_only:
      - Re-entering a formula recalculates, but the same constant is a no-op.
      - 相同公式会重算，相同的常量不重算。
      - Only a re-entered formula triggers recalculation, not a re-entered number.
      - 只有重输公式才重算，重输数字不算
      - The same formula counts as an edit, while the same plain value doesn't.
      - 公式重输算编辑，数值重输不算
