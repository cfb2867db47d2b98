task_id: loop-001
kind: ambiguous
difficulty: easy
tags: [smoke]
description:
  en: Write a function `merge(x, y)` that merges two lists.
  zh: 请编写函数 `merge(x, y)`，把两个列表合并成一个。
entry_points: [merge]

hidden_constraints:
  - id: drop_none
    topic: missing_values
    readings:
      dropped:
        en: None values are dropped from the result.
        zh: 结果中要去掉 None。
    questions:
      - Can the lists contain None, and should it end up in the merged list?
      - Do I filter out nulls while merging?
      - 列表里有 None 的话，合并时要保留吗？
  - id: dedupe
    topic: duplicates
    readings:
      unique:
        en: Duplicates are removed, so no value appears twice in the result.
        zh: 要去重，结果中每个值只出现一次。
    questions:
      - "两边都有 5 这个元素，合完以后是一个 5 还是两个？"
      - "Is this meant to be more like a set union, or should overlapping elements all be retained?"
      - If an item is in both lists, does it appear once or twice?
      - Is merging plain concatenation, or a union?
      - 两个列表都有的元素，合并后出现一次还是两次？
      - 合并是直接拼接还是取并集？
  - id: subquadratic
    topic: size
    readings:
      fast:
        en: The lists can be very long, so the running time must be better than O(n²).
        zh: 列表可能很长，时间复杂度必须优于 O(n²)。
    questions:
      - How long can the two lists get?
      - Would a nested loop over both lists be acceptable?
      - 两个列表最多会有多长？

side_topics:
  - topic: order
    answer:
      en: The order of the result does not matter.
      zh: 结果的顺序无所谓。
    questions:
      - Should the items of x come before those of y, or be interleaved?
      - 合并后 x 的元素要排在 y 前面，还是交替排列？
  - topic: input_types
    answer:
      en: The items are hashable values, such as numbers or strings.
      zh: 元素都是可哈希的值，比如数字或字符串。
  - topic: input_sorted
    answer:
      en: The input lists are not necessarily sorted.
      zh: 输入的列表不一定有序。
  - topic: return_type
    answer:
      en: The function returns a list.
      zh: 函数返回一个列表。
  - topic: empty_input
    answer:
      en: Either list may be empty, and two empty lists give an empty list.
      zh: 任何一个列表都可能为空，两个都为空时返回空列表。

visible_tests:
  - merge([1, 2], [3, 4])
  - merge([], ["a"])

interaction_protocol:
  max_turns: 10
  available_tools: [code_execution, unit_test, linter]
