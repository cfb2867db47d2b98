task_id: loop-034
kind: open_ended
difficulty: hard
tags: [large]
description:
  en: |
    Design and write the document model of our outline editor: a tree of text nodes with a history.
    Its structure is yours to choose. For the UI, also supply a thin class `OutlineAdapter()`, which
    starts empty. A `parent` of None means the top level.

    - `insert(parent, index, text)` adds a node and returns its id, of any type but None.
    - `set_text(node, text)` changes its text. The UI calls it on every keystroke, and our writers are
      particular about how much of their typing one Ctrl+Z takes back.
    - `delete(node)` removes it. People also press Delete on nodes that have children.
    - `move(node, parent, index)` moves it with its descendants; `index` is its position afterwards.
      Moving it under itself or a descendant raises `ValueError`.
    - `outdent(node)` is Shift+Tab: the node, with its descendants, goes out one level, to just after
      its old parent. At the top level it raises `ValueError`. People press it anywhere in a list,
      not only on the last item.
    - `lines()` lists `(depth, text)` in document order, with depth 0 at the top.
    - `undo()` and `redo()` go one step and return True, or False if there is none. Nodes that come
      back have their old ids, and no id ever names another node.
    - `begin()` opens a group, and groups nest. `commit()` closes the innermost one. `rollback()`
      closes it and reverts its edits without a trace. Without an open group, both raise `ValueError`.

    Outside groups, each `insert`, `delete`, `move` or `outdent` is one step, and an edit counts even if
    it changes nothing. All the surviving edits of an outermost group form one step when it is
    committed; with none, there is no step. Only recording a new step discards what could be redone.
    The UI keeps a group open for as long as a drag lasts, and people press Ctrl+Z at any moment.

    An id that is not in the document raises `KeyError`, and an index that is negative or would leave
    a gap raises `IndexError`. A call that raises changes nothing.
  zh: |
    请为我们的大纲编辑器设计并实现文档模型：一棵带编辑历史的文本节点树。结构由你决定。为了让界面能调用，请再提供一个很薄的适配类
    `OutlineAdapter()`，初始为空。`parent` 为 None 表示顶层。

    - `insert(parent, index, text)` 添加节点并返回它的 id（除 None 外类型不限）。
    - `set_text(node, text)` 修改节点的文本。每敲一个键，界面就调用它一次，而我们的作者很在意按一次 Ctrl+Z 会撤掉多少输入。
    - `delete(node)` 删除节点。用户也会对带有子节点的节点按删除。
    - `move(node, parent, index)` 连同后代一起移动节点，`index` 是它移动之后的位置。移到自己或自己的后代下面会抛出 `ValueError`。
    - `outdent(node)` 相当于 Shift+Tab：节点连同后代向外提升一级，紧跟在原父节点之后。对顶层节点抛出 `ValueError`。用户会在列表的任何一项上按它，不只是最后一项。
    - `lines()` 按文档顺序列出 `(深度, 文本)`，顶层深度为 0。
    - `undo()` 和 `redo()` 撤销或重做一步并返回 True，没有可走的步骤则返回 False。恢复的节点沿用原来的 id，任何 id 都不会指向别的节点。
    - `begin()` 开启一个分组，分组可以嵌套。`commit()` 关闭最内层的分组。`rollback()` 关闭它并不留痕迹地还原其中的编辑。没有开启的分组时，两者都抛出 `ValueError`。

    在分组之外，每次 `insert`、`delete`、`move` 或 `outdent` 是一步；没有改变任何内容的编辑也算数。最外层分组提交时，其中保留下来的所有编辑合成一步；一个都没有则不产生步骤。只有记录新的一步才会丢弃可重做的内容。界面在整个拖动过程中都开着一个分组，而用户随时可能按 Ctrl+Z。

    id 不在文档中时抛出 `KeyError`；下标为负或会留出空位时抛出 `IndexError`。抛出异常的调用不能改变任何数据。
entry_points: [OutlineAdapter]

hidden_constraints:
  - id: later_siblings
    readings:
      stay:
        en: When a node is outdented, the siblings that came after it stay under the old parent, so the node ends up below them.
        zh: 节点提升一级时，原来排在它后面的兄弟节点仍留在原父节点下，所以它会排到它们下面。
      adopted:
        en: When a node is outdented, the siblings that came after it become its children, in order, after any that it already has, so no line moves up or down.
        zh: 节点提升一级时，原来排在它后面的兄弟节点按原顺序成为它的子节点，接在它已有的子节点之后，所以各行的上下顺序不变。
    questions:
      - When a node is outdented, what happens to the siblings that follow it?
      - Does outdent adopt the later siblings as children, or leave them with the old parent?
      - I assume the following siblings stay where they are on Shift+Tab, right?
      - P has children a, b and c, and I outdent b. Where does c end up?
      - Should outdenting keep the order of the lines, as Word does, or jump below the remaining children?
      - Do you want logical or direct outdenting?
      - What does outdent do with a first or middle child?
      - Are the nodes after the outdented one reparented under it?
      - Does outdent affect any other nodes?
      - 节点 outdent 之后，排在它后面的兄弟节点怎么办？
      - 提升一级时，后面的同级节点会变成它的子节点，还是留在原父节点下？
      - 我理解 Shift+Tab 不影响后续的兄弟节点，对吗？
      - P 下面有 a、b、c，对 b 取消缩进后 c 在哪里？
      - 反缩进要像 Word 那样保持各行的顺序吗？
      - 对中间的子节点做 outdent 会怎样？
    cues: [outdent, sibling, shift+tab, adopt, unindent, dedent, 兄弟, 同级, 缩进, 提升]
  - id: undo_in_group
    readings:
      refused:
        en: While a group is open, `undo` and `redo` raise ValueError, and the group stays open.
        zh: 有分组未关闭时，`undo` 和 `redo` 抛出 ValueError，分组保持开启。
      ignored:
        en: While a group is open, `undo` and `redo` do nothing and return False, and the group stays open.
        zh: 有分组未关闭时，`undo` 和 `redo` 什么也不做并返回 False，分组保持开启。
      commits:
        en: While a group is open, `undo` and `redo` first commit every open group, and then act as usual.
        zh: 有分组未关闭时，`undo` 和 `redo` 会先提交所有未关闭的分组，然后照常执行。
    questions:
      - What should undo do while a group is open?
      - Can undo or redo be called between begin and commit?
      - I assume undo inside an open group raises ValueError, right?
      - Should undo during an uncommitted group raise, return False, or close the group first?
      - The user hits Ctrl+Z in the middle of a transaction. What happens?
      - Is redo allowed before the current group has been committed?
      - If I call begin, insert and then undo, is the insert reverted?
      - Does undo auto-commit unfinished groups?
      - How do undo and redo behave mid-group?
      - 分组还没关闭时调用 undo 会怎样？
      - begin 和 commit 之间可以撤销或重做吗？
      - 我理解在未提交的分组里 undo 要抛 ValueError，对吗？
      - 分组进行中撤销，是报错、返回 False，还是先自动提交？
      - 用户在事务中途按了 Ctrl+Z 怎么办？
      - 有分组开启期间 redo 怎么处理？
    cues: [group is open, group is still open, inside an open, inside a group, undo inside, undo during, undo while, undo within, mid-group, uncommitted, auto-commit, 未提交, 未关闭, 没关闭, 分组中, 分组内, 分组期间]
  - id: deleted_children
    readings:
      removed:
        en: Deleting a node removes all its descendants with it.
        zh: 删除节点时，它的所有后代一并删除。
      promoted:
        en: Deleting a node removes only that node. Its children, with their descendants, take its place under its parent, in order.
        zh: 删除节点时只删除它自己。它的子节点连同各自的后代，按原顺序顶替它在父节点下的位置。
      refused:
        en: Deleting a node that has children raises ValueError, so only leaves can be deleted.
        zh: 删除带有子节点的节点会抛出 ValueError，所以只能删除叶子节点。
    questions:
      - What happens to the children of a deleted node?
      - Does delete remove the whole subtree, or promote the children?
      - I assume delete takes the descendants with it, right?
      - Can a node that has children be deleted?
      - B has a child x, and I delete B. Where does x end up?
      - Is deletion recursive?
      - Should deleting a non-leaf raise an error?
      - When a parent is removed, are its children kept and handed to the grandparent?
      - Does removing a heading cascade to everything under it?
      - 删除节点时，它的子节点怎么办？
      - delete 是删掉整棵子树，还是保留子节点？
      - 我理解删除会连同后代一起删掉，对吗？
      - 有子节点的节点可以删除吗？
      - B 下面有 x，删掉 B 之后 x 在哪里？
      - 删除是级联的吗？
    cues: [delet, cascad, orphan, non-leaf, 删除, 删掉, 级联]
  - id: typing
    readings:
      keystroke:
        en: Outside groups, every `set_text` is a step of its own, so undo takes back one keystroke.
        zh: 在分组之外，每次 `set_text` 都是单独的一步，所以撤销一次只撤掉一次按键。
      run:
        en: Outside groups, consecutive `set_text` calls on the same node form one step, however many they are. Any other edit, an undo, a redo or a `begin` ends that step; `lines` and calls that raise do not.
        zh: 在分组之外，对同一节点连续调用的 `set_text` 合成一步，不论多少次。任何其他编辑、撤销、重做或 `begin` 都会结束这一步；`lines` 和抛出异常的调用不会。
      word:
        en: Outside groups, consecutive `set_text` calls on the same node form one step, up to and including a call whose text ends in a space, so undo takes back a word. Any other edit, an undo, a redo or a `begin` also ends that step; `lines` and calls that raise do not.
        zh: 在分组之外，对同一节点连续调用的 `set_text` 合成一步，到文本以空格结尾的那次调用为止（含这一次），所以撤销一次撤掉一个词。任何其他编辑、撤销、重做或 `begin` 也会结束这一步；`lines` 和抛出异常的调用不会。
    questions:
      - Should consecutive set_text calls be coalesced into one step?
      - How much typing does one Ctrl+Z take back?
      - I assume every set_text is its own undo step, right?
      - Do you want typing merged?
      - Is text undone by the character, by the word or all at once?
      - I set a node's text to h, then he, then hey, and undo once. What does it say?
      - What ends a run of keystrokes in the history?
      - What is the undo granularity for text edits?
      - Are successive text changes to the same node combined?
      - How does set_text map to undo steps?
      - 连续的 set_text 要合并成一步吗？
      - 按一次 Ctrl+Z 撤掉多少输入？
      - 我理解每次 set_text 都是单独的一步，对吗？
      - 打字是按字符撤销、按词撤销，还是整段撤销？
      - 文本编辑的撤销粒度是什么？
      - 连续按键在什么情况下另起一步？
    cues: [coalesc, keystroke, typing, granular, consecutive, successive, 合并, 打字, 按键, 粒度, 连续]
  - id: stable_ids
    found_by: description
    readings:
      kept:
        en: Nodes that undo, redo or rollback bring back have their old ids, and a new node never gets an id that was used before.
        zh: 通过撤销、重做或回滚恢复的节点沿用原来的 id，新节点不会拿到以前用过的 id。
    questions:
      - Can the id of an undone insert be reused?
      - Does a restored node keep its id?
      - Does undoing a delete restore the same id?
      - Should ids be integers or UUIDs?
      - 被撤销的插入，它的 id 可以复用吗？
      - 恢复的节点 id 不变吗？
    cues: [reuse, same id, uuid, 复用]
  - id: redo_survives
    found_by: description
    readings:
      until_a_step:
        en: What could be redone is discarded only when a new step is recorded, so it survives an empty group, a rolled-back one and a call that raises.
        zh: 只有记录新的一步时才丢弃可重做的内容，所以空分组、被回滚的分组和抛出异常的调用都不影响它。
    questions:
      - Does a rollback clear the redo stack?
      - When is the redo history discarded?
      - Does committing an empty group wipe the redo stack?
      - 回滚会清空重做栈吗？
      - 重做历史什么时候被丢弃？
    cues: [redo stack, redo history, 重做栈]

side_topics:
  - topic: limits
    answer:
      en: The history is unlimited. Documents have a few hundred nodes at most, and are never more than 30 levels deep.
      zh: 历史记录不限长度。文档最多几百个节点，深度不超过 30 层。
    questions:
      - Is there a cap on the number of undo steps?
      - 撤销步数有上限吗？
  - answer:
      en: An edit that changes nothing is recorded like any other, and so is a group whose edits cancel each other out.
      zh: 没有改变任何内容的编辑和其他编辑一样记入历史，其中的编辑互相抵消的分组也是如此。
    questions:
      - Does setting the same text again count as an edit?
      - Does a no-op set_text count as a step?
      - Is a move to the same position recorded in the history?
      - I assume no-op edits are undoable too, right?
      - If a group's edits cancel each other out, is it still a step?
      - 把文本设成一样的内容算一次编辑吗？
      - 移动到原来的位置要记入历史吗？
      - 没有实际变化的编辑也能撤销，对吗？
    cues: [no-op edit, same text]
  - answer:
      en: A rollback reverts everything since its own `begin`, committed inner groups included, and leaves outer groups open. An edit that raises does not close a group.
      zh: 回滚会还原对应的 `begin` 之后的所有编辑，包括已提交的内层分组，外层分组保持开启。抛出异常的编辑不会关闭分组。
    questions:
      - Does rolling back an outer group also revert an inner one that was committed?
      - Does an inner rollback abort the outer group?
      - I assume nested groups work like savepoints, right?
      - If an edit fails, is the whole group rolled back automatically?
      - How far back does rollback go when groups are nested?
      - Does lines show a group's edits straight away?
      - 回滚外层分组时，已提交的内层分组也要还原吗？
      - 内层回滚会中止外层分组吗？
      - 嵌套分组是不是像保存点一样？
      - 某次编辑失败，整个分组会自动回滚吗？
    cues: [savepoint, inner, outer, 保存点, 内层, 外层]
  - topic: boundaries
    answer:
      en: An index runs from 0 to the number of the parent's other children, inclusive. A node that moves within its parent is not counted.
      zh: 下标的范围是 0 到该父节点其他子节点的个数（含两端）。在同一父节点内移动时，节点自己不计在内。
    questions:
      - Is the index of a move taken before or after the node is removed?
      - Can the index equal the number of children?
      - move 的下标按移走节点之前还是之后算？
  - topic: invalid_input
    answer:
      en: Any string is a valid text, even an empty one, and indexes are ints. If a call has two faults, either error will do.
      zh: 任何字符串都是合法的文本，包括空串；下标是整数。一次调用同时有两种错误时，抛出哪一种都可以。
  - topic: return_type
    answer:
      en: The entries of `lines` may be tuples or lists. Apart from `insert`, `lines`, `undo` and `redo`, return what you like.
      zh: "`lines` 的每一项用元组或列表都行。除了 `insert`、`lines`、`undo` 和 `redo`，其他方法返回什么都可以。"
  - topic: persistence
    answer:
      en: Memory is enough, and two adapters share nothing.
      zh: 保存在内存里就够了，两个适配器实例之间不共享数据。

visible_tests:
  - |
    doc = OutlineAdapter()
    trip = doc.insert(None, 0, "Trip")
    doc.insert(trip, 0, "Tickets")
    doc.outdent(doc.insert(trip, 1, "Budget"))
    [tuple(line) for line in doc.lines()]
  - |
    doc = OutlineAdapter()
    trip = doc.insert(None, 0, "Trip")
    doc.begin()
    doc.set_text(trip, "Holiday")
    doc.insert(trip, 0, "Hotel")
    doc.commit()
    doc.undo(), [tuple(line) for line in doc.lines()], doc.redo(), len(doc.lines()), doc.redo()

interaction_protocol:
  max_turns: 20
