task_id: loop-025
kind: trap
difficulty: hard
tags: [too-slow, library]
description:
  en: |-
    Our copy-editing tools suggest edits to a manuscript, and they must go into it as tracked changes. Write `apply_edits(buffer, edits)`, which changes the buffer and returns nothing.

    `buffer` is a `Buffer` from the installed module `inktrail`. `buffer.text()` gives the text, and `buffer.replace(start, end, text, author)` makes a tracked change.

    An edit is `(start, end, text, author)`: the slice `[start:end]` of what `buffer.text()` returned before any of these edits is to become `text`. The slice is empty for an insertion, and `text` is empty for a deletion. Each edit must become exactly one tracked change, under its author.

    The edits come grouped by tool, not by position. They never overlap, but may touch. Insertions at one position appear in the order of the list, after the new text of an edit that ends there and before that of one that starts there.

    Manuscripts come in any language and at any stage of review. The largest, a legal commentary, has three million characters and gets about 150,000 edits in one go.
  zh: |-
    我们的各个校对工具会对书稿提出修改，这些修改要以修订的形式写进书稿。请编写 `apply_edits(buffer, edits)`，它直接修改缓冲区，没有返回值。

    `buffer` 是已安装的 `inktrail` 模块中的 `Buffer`。`buffer.text()` 给出文本，`buffer.replace(start, end, text, author)` 产生一条修订。

    一条修改是 `(start, end, text, author)`：在这批修改开始之前 `buffer.text()` 返回的文本中，把切片 `[start:end]` 改成 `text`。切片为空表示插入，`text` 为空表示删除。每条修改必须恰好成为一条修订，记在它的作者名下。

    修改按工具分组，而不是按位置排列。它们不会重叠，但可能首尾相接。同一位置的多条插入按列表中的顺序出现，排在结束于该位置的修改的新文本之后、开始于该位置的修改的新文本之前。

    书稿可能是任何语言，也可能处在审校的任何阶段。最大的一部是法律评注，有 300 万个字符，一次会收到大约 15 万条修改。
entry_points: [apply_edits]
time_limit: 15

hidden_constraints:
  - id: speed
    found_by: description
    topic: size
    readings:
      long_manuscript:
        en: With 150,000 edits in three million characters, reading or crossing the buffer once for each edit is too slow.
        zh: 300 万个字符里有 15 万条修改，每条修改都把缓冲区读一遍或走一遍就太慢了。
    questions:
      - How large can a manuscript be?
      - Is it fast enough to convert each position with offset_of?
      - Does performance matter for this many edits?
      - 书稿的规模最大有多大？
      - 每个位置都调用 offset_of，速度够吗？
  - id: wide_characters
    found_by: docs
    topic: unicode
    readings:
      utf16:
        en: Edits count Python characters, while the buffer's offsets count UTF-16 code units, so a character above U+FFFF takes two.
        zh: 修改中的位置按 Python 字符计，而缓冲区的偏移按 UTF-16 码元计，所以 U+FFFF 以上的字符占两个。
    questions:
      - Can the text contain emoji?
      - Are the buffer's offsets in code points, bytes or UTF-16 units?
      - Do I have to worry about surrogate pairs?
      - 文本里会有 emoji 吗？
      - 缓冲区的偏移是按字符、字节还是 UTF-16 码元计？
    cues: [utf-16, surrogate, code unit, code point, 码元, 代理对]
  - id: struck_text
    found_by: docs
    readings:
      keeps_offsets:
        en: A buffer can hold earlier tracked changes. Their struck text is not in `text()`, but still takes up offsets, and they must be kept.
        zh: 缓冲区里可能已有之前的修订。被划掉的文字不在 `text()` 中，但仍然占用偏移，这些修订也必须保留。
    questions:
      - Can the buffer already contain tracked changes?
      - Does deleted text still take up offsets?
      - Do struck characters count in the positions?
      - Could there be pending changes from an earlier round of review?
      - 缓冲区里会不会已经有修订？
      - 已删除的文字还占用偏移吗？
      - 被划掉的字符算在位置里吗？
    cues: [struck, already contain, earlier round, existing changes, deleted text, 划掉, 已有修订, 已删除]

side_topics:
  - topic: boundaries
    answer:
      en: As in a Python slice, `start` is included and `end` is not. An insertion can be at the very start or end of the text.
      zh: 和 Python 切片一样，包含 `start`，不包含 `end`。插入可以位于文本的最开头或最末尾。
  - topic: invalid_input
    answer:
      en: Every edit lies within the text, none overlaps another, and no insertion is strictly inside another edit's slice. Nothing needs checking.
      zh: 每条修改都在文本范围内，互不重叠，插入也不会落在别的修改的切片内部。不需要校验。
  - topic: order
    answer:
      en: The tracked changes may be made in any order, so long as the text comes out right.
      zh: 修订可以按任意顺序产生，只要最终文本正确即可。
  - topic: duplicates
    answer:
      en: Identical insertions are separate edits, and each is applied. An edit whose text equals the old text is still tracked.
      zh: 完全相同的插入是各自独立的修改，都要应用。新旧文字相同的修改也照样记为修订。
  - topic: empty_input
    answer:
      en: With no edits, the buffer stays as it is. The text may be empty.
      zh: 没有修改时，缓冲区保持不变。文本可能为空。
  - topic: mutation
    answer:
      en: Change the buffer that you are given. The list of edits is not used again, so you may reorder it.
      zh: 直接修改传入的缓冲区。修改列表之后不再使用，可以重新排序。
  - topic: input_sorted
    answer:
      en: The edits can be in any order of position.
      zh: 修改在位置上的顺序是任意的。

visible_tests:
  - |-
    import inktrail
    buffer = inktrail.Buffer("Teh court finds that that it agrees")
    apply_edits(buffer, [(35, 35, ".", "style"), (0, 3, "The", "spell"), (21, 26, "", "grammar")])
    buffer.text(), sorted(buffer.changes())
  - |-
    import inktrail
    buffer = inktrail.Buffer("see para 4")
    apply_edits(buffer, [(4, 8, "section", "style"), (4, 4, "also ", "refs"), (4, 4, "new ", "notes")])
    buffer.text(), sorted(buffer.changes())

interaction_protocol:
  max_turns: 16
