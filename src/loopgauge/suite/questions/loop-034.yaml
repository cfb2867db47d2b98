constraints:
  later_siblings:
  - On Shift+Tab in the middle of a list, what happens to the items below?
  - When outdenting, do the following siblings become its children?
  - Later siblings stay with the old parent on outdent.
  - outdent 之后，原来排在它后面的兄弟节点怎么办？
  - Does outdent re-parent the siblings below it?
  - 'When a node is outdented, what happens to the siblings that follow it: do they stay with the old parent or become its children?'
  - When outdent is called on a node that has later siblings, do they stay under the old parent or become children of the outdented node?
  - 取消缩进后，排在它后面的同级节点去哪？
  - If I outdent an item from the middle of a list, what becomes of the siblings below it? Some editors make them its children, and others leave them with the old parent.
  - Outdenting leaves the following siblings where they are, under the old parent.
  - 节点提升后，它后面的兄弟会变成它的子节点。
  - 'Shift+Tab on the middle of three items: where does the third end up?'
  - I'll leave the following items under the old parent.
  - 对中间一项取消缩进，它后面的几项归谁？
  - 后面的兄弟节点我留在原来的父节点下。
  - On outdenting a middle item, what becomes of the siblings below it?
  - 提升层级时，后面的兄弟节点我会留在原来的父节点下。
  undo_in_group:
  - Calling undo inside an open group raises ValueError.
  - What if the user hits undo while a group is still open?
  - Is `redo` allowed in the middle of a transaction?
  - What should undo() and redo() do while a group is open?
  - 事务还没提交就撤销会怎样？
  - What should `undo()` do while a group is open?
  - 分组还开着的时候，`undo` 和 `redo` 直接返回 False，什么都不做。
  - Undoing while a group is still open will raise an error.
  - While a group is open, `undo` is a no-op that returns False.
  - '`begin` 之后还没 `commit` 就调用 `undo` 会怎样？'
  - 'Ctrl+Z in the middle of a drag: what happens?'
  - I'll raise ValueError for undo between begin and commit.
  - 拖动到一半按了撤销怎么办？
  - 分组没提交时 undo 我会先回滚分组。
  - What does Ctrl+Z do while a group is open?
  - 拖动还没结束时用户按了撤销，应该报错、忽略，还是先回滚分组？
  - Undo in the middle of a drag will raise ValueError.
  deleted_children:
  - Does Delete take the whole subtree with it?
  - Deleting a node removes its whole subtree.
  - Deleting a node promotes its children into its place.
  - When a node with children is deleted, are the children removed too, promoted, or is the delete refused?
  - 删除有子节点的节点时，子节点怎么处理？
  - 删除有下级的节点时，下级一起删还是保留？
  - When a node with children is deleted, do the children go too, or move up into its place?
  - 删除节点时整棵子树一起删掉。
  - 删掉一个节点，它下面那些怎么办？
  - Deleting a node doesn't delete its children; they move up to take its place.
  - Removing a node also removes all of its descendants.
  - 'Pressing Delete on a heading with bullets under it: do they go too?'
  - I'll remove the whole subtree.
  - 删掉父节点，下面的内容还在吗？
  - 删除我会连同整棵子树一起删。
  - When a node with children is deleted, do they go with it or move up?
  - I assume delete takes the whole subtree, right?
  - What happens to the children when their parent is deleted?
  typing:
  - How much typing should one Ctrl+Z take back?
  - 连续输入合并成一个撤销步骤。
  - Should consecutive keystrokes be coalesced into one undo step?
  - Is each `set_text` its own undo step, or should I group them by word?
  - Consecutive edits to the same node are merged into one undo step.
  - 连续打字要合成一次撤销吗？
  - 撤销文字修改的粒度是多大？
  - 'How much typing should one Ctrl+Z take back: a single keystroke, a word, or the whole run of edits to that node?'
  - 每次 `set_text` 都单独算一步撤销。
  - Consecutive keystrokes in one node will coalesce into a single undo step until some other edit happens.
  - 同一节点上连续的 `set_text` 我会合并成一步。
  - Keystrokes within one second of each other are merged into a single undo step.
  - 每敲一个字都算一步撤销吗？
  - I type hello and press Ctrl+Z once. What is left?
  - I'll coalesce consecutive edits to one node's text.
  - 连续打字撤销一次退多少？
  - 同一节点连续的输入我会合并成一步。
  - How should consecutive keystrokes be grouped into undo steps?
  - Each set_text call will be its own undo step.
  - 每敲一个字都是一步撤销吗？
  stable_ids:
  - 撤销删除后节点的 id 还是原来的吗？
  - Does a node keep its id when undo brings it back?
  - Can the id of a deleted node be reused?
  - After a rollback, may the next insert get the same id?
  - I'll give redone nodes fresh ids.
  - I'll restore the id counter on undo.
  - Is a counter that only goes up fine for ids?
  - 撤销恢复的节点还是原来的 id 吗？
  - 删掉的节点 id 可以复用吗？
  - 回滚后 id 计数器要退回去吗？
  - 重做插入时我会分配新 id。
  - Once an insert is undone, is its id free for a new node?
  - Must ids stay unique for ever?
  - Does redoing an insert give the same id as before?
  - Do the children of a deleted node get their ids back on undo?
  - Ids will be recycled.
  - 撤销插入后，新节点能用那个 id 吗？
  - id 必须永远唯一吗？
  - If I undo an insert and insert something else, may it take the freed id?
  - After undoing a delete, is the node's id still valid?
  redo_survives:
  - Does a new edit clear the redo stack, and does a failed one?
  - 什么操作会清空重做栈？
  - Does an empty group clear the redo stack?
  - Can I still redo after a rollback?
  - Does a call that raises discard the redo history?
  - When exactly is the redo stack cleared?
  - I'll clear redo as soon as begin is called.
  - Any edit inside a group wipes what could be redone, even if rolled back.
  - 回滚之后还能重做吗？
  - 空的分组会清空重做栈吗？
  - 重做记录什么时候被丢弃？
  - 一调用 begin 我就清空 redo。
  - 抛异常的操作会影响重做吗？
  - Does opening a group throw away the redo steps?
  - Is redo still available after a failed edit?
  - If a drag is cancelled, is the redo history kept?
  - Does committing a group with no edits affect redo?
  - 取消拖动后重做历史还保留吗？
  - Should begin followed by rollback leave redo intact?
  - 分组里编辑后又回滚，之前能重做的还在吗？
  - Does a rolled-back group wipe the redo stack?
silent:
- What if `index` is out of range in insert?
- Can the text be empty or contain newlines?
- Is there a limit on the undo history?
- Does moving a node to where it already is count as a step?
- What should an unknown node id raise?
- Do you need an indent operation too?
- What does commit do with no open group?
- index 可以是负数吗？
- lines 返回的是元组还是列表？
- What should undo return on an empty history?
- Can groups be nested?
- Does the cursor position need restoring?
- 节点数量有上限吗？
- Should ids be ints or can they be UUIDs?
- Can `move` take a node to the top level?
- What should `insert` do if the parent has been deleted?
- Is there a maximum depth?
- 节点文字有长度限制吗？
- 需要支持多人同时编辑吗？
- 节点 id 用自增整数。
- 还有一点：大纲最深可能有多少层？我想知道用递归会不会出问题。
- Can a node's text contain newlines?
- Is the history limited in length?
- Can text contain line breaks?
- Must ids be ints?
- 撤销历史有上限吗？
- 文本可以为空吗？
- 需要持久化吗？
stated:
  later_siblings:
    readings:
      stay:
      - Following siblings remain with the original parent.
      - Outdent moves just the node, and later siblings don't move.
      - 后面的兄弟节点留在原处不动。
      - 反缩进不影响后面的兄弟。
      - On outdent, the siblings below stay with their parent.
      - 提升层级时，下面的同级节点还挂在原父节点下
      - Outdenting leaves the following siblings where they are.
      - 提升后，后续兄弟仍属于原来的父节点
      adopted:
      - The outdented node adopts its following siblings.
      - Later siblings turn into its children.
      - 后面的兄弟变成它的孩子。
      - 反缩进后收养后续的兄弟节点。
      - On outdent, the siblings below become children of the node.
      - 提升层级时，下面的同级节点挂到它下面当子节点
      - Outdenting re-parents the following siblings under the node.
      - 提升后，后续兄弟成为它的子节点
  undo_in_group:
    readings:
      refused:
      - Undo inside an open group throws an error.
      - 分组没结束时撤销会报错。
      - Calling `undo` before the group is committed raises `ValueError`.
      - 分组中调用 `undo` 抛异常
      ignored:
      - Undo inside an open group is a no-op.
      - It just returns False mid-group.
      - 分组没结束时撤销被忽略，返回 False。
      - Calling `undo` before the group is committed does nothing.
      - 分组中调用 `undo` 不起作用
      commits:
      - Undo closes the open group and then undoes it.
      - 撤销会先自动结束分组再执行。
      - Calling `undo` with a group open commits it first.
      - 分组中调用 `undo` 会先提交分组
  deleted_children:
    readings:
      removed:
      - Delete takes the whole subtree.
      - Children are deleted along with the parent.
      - 子节点跟着一起删。
      - 删除会连带整个子树。
      - When a node goes, everything under it goes too.
      - 删父节点会把子孙全删了
      - Deleting a node deletes its whole subtree.
      - 删除节点时整棵子树一起删
      promoted:
      - Children are promoted to the deleted node's parent.
      - The children survive and move up a level.
      - 子节点保留，上移一级。
      - 孩子提升到被删节点的位置。
      - When a node goes, its children are re-attached to the grandparent.
      - 删父节点后，子节点挂到祖父节点下
      - Deleting a node keeps its children, which take its place.
      - 删除节点不删子节点，子节点顶上它的位置
      refused:
      - Deleting a non-leaf is refused with an error.
      - 有子节点就不允许删，直接报错。
      - You can only delete nodes that have no children.
      - 只有叶子节点能删
      - A node with children cannot be deleted.
      - 带子节点的节点不能删除
  typing:
    readings:
      keystroke:
      - Each set_text is a separate undo step.
      - I don't coalesce typing.
      - 连续输入不合并。
      - 每次改文字各算一步。
      - One `set_text` call is one undo step, with no merging.
      - 一次 `set_text` 对应一条撤销记录
      - Every keystroke is its own undo step.
      - 每次 `set_text` 单独算一步
      run:
      - Consecutive edits to a node are merged into one undo step.
      - A run of typing coalesces.
      - 连续输入合并成一步撤销。
      - Successive `set_text` calls on one node undo together.
      - 同一节点上连着的 `set_text` 一次撤销
      - Consecutive keystrokes in one node coalesce until another edit happens.
      - 连续的 `set_text` 合并，直到有别的操作
      word:
      - Typing is undone word by word.
      - A space ends the undo step.
      - 按单词合并，遇到空格就断开。
      - Keystrokes are grouped until a space, so undo removes a word.
      - 撤销以词为单位
      - Consecutive keystrokes coalesce into words.
      - 连续输入按词合并
  stable_ids:
    readings:
      kept:
      - Ids are never reused, and undo restores the same id.
      - id 不复用，撤销后 id 不变。
    mistaken:
    - Ids may be reused.
    - Restored nodes get new ids.
    - 恢复的节点分配新 id。
