constraints:
  nulls:
  - Does null delete the field or set it to None?
  - A null sets the field to None.
  - A null removes the field.
  - Some clients send JSON null. Should that clear the field, store None, or leave it alone?
  - null 表示把字段设为 None。
  - 'If the client sends "nickname": null, does that delete the key or store a null?'
  - what is None meaning in patch?
  - I assume null means delete the field, right?
  - 补丁里某个字段传 null，是删掉、置空还是不动？
  - 值为 None 代表什么意思
  - 要记录变更日志吗？另外 null 值怎么处理？
  - If the client sends null for email, does that delete the key?
  - Explicit None semantics?
  - 补丁里某个字段传 null，是删掉还是置空？
  - 值为 None 是不是表示这项不更新？
  - 我理解传 None 就是删除该字段，对吗？
  - 'What does null in the patch mean: delete the field or set it to null?'
  - Is there any way to delete a field or list item, or any fields that a patch may not change?
  - 'What does a null in the patch mean: delete the field, set it to None, or ignore it?'
  - 客户端传了 null 是删除还是置空？
  - Does `null` remove the field, as in JSON Merge Patch, or get stored as `None`?
  - '`null` 表示删除该字段'
  - A `null` in the patch will be stored as `None`, with the key left in place.
  - A `None` in the patch deletes that key.
  - '`None` doesn''t delete the field.'
  - '补丁里写 `{"phone": None}` 是什么意思？'
  - 补丁里的 None 我会原样写进记录。
  - How does a client clear a field?
  - I'll store null as the new value.
  - 传 null 是删除字段还是置空？
  - Does null delete the field, store None, or mean "leave it"?
  - I'm assuming JSON Merge Patch rules, so null removes a key.
  - 值为 None 的我直接存成 None。
  lists:
  - Are lists replaced, appended to or merged by id?
  - Lists are replaced as a whole.
  - Lists of contacts are merged by id.
  - 列表是整体替换还是追加？
  - For `tags`, does the patch's list overwrite the old one or add to it?
  - The record has tags ["a"] and the patch has tags ["b"]. What's the outcome?
  - 'Arrays: overwrite, concat or merge element-wise?'
  - Arrays just get overwritten wholesale, correct?
  - 数组字段是整个换掉还是往后追加？
  - 两边都是对象列表时，要按 id 对应着合并吗？
  - The record has tags a and b, and the patch sends tags c. Do I end up with just c, or all three?
  - Should arrays of objects be matched up by id?
  - I assume arrays get overwritten wholesale, right?
  - 数组是整体覆盖还是追加？
  - 两边的 items 都是对象列表，要按 id 逐项合并吗？
  - 'How should lists in the patch be handled: replaced whole, appended or merged?'
  - Are lists in the patch replaced whole, or merged, such as contacts by id?
  - 数组字段是整体覆盖还是合并？
  - Are lists replaced wholesale, or should contacts be merged by `"id"`?
  - 列表整体替换
  - 补丁里的数组是换掉还是接在后面？
  - Lists get replaced outright rather than merged.
  - Lists are either replaced or appended to, depending on the field.
  - Lists in the patch are appended to the existing ones.
  - tags is [a] and the patch says [b]. Result?
  - I'll append to arrays.
  - 数组我按下标合并。
  - Are lists replaced whole, or merged (by id, for contacts)?
  - 列表我会整个替换。
  - 补丁里的列表是整体替换还是追加？
  unknown_fields:
  - New keys in the patch are simply added.
  - What about fields in the patch that the record doesn't have?
  - Clients don't agree on the fields, so should unknown keys be added, dropped or rejected?
  - patch 里有记录中不存在的字段怎么办？
  - May a patch introduce keys the stored record has never had?
  - patch have extra key not in record, what do?
  - Is there a nesting depth limit? And what about keys that exist only in the patch?
  - 客户端传了原记录里没有的字段怎么办？
  - 允许通过补丁新增键吗？
  - 记录里不存在的字段直接忽略就行，是吧？
  - Can the patch introduce new keys?
  - 允许通过 patch 新增键吗？
  - What should happen with a patch field that the record does not have?
  - 补丁带了记录里原本没有的键怎么办？
  - 多余的字段要不要写进去？
  - 'What about fields that the record doesn''t have yet: add, ignore or reject?'
  - Unknown fields are simply added.
  - 补丁里多出来的字段我会直接加到记录里。
  - Fields the record doesn't already have are ignored.
  - The patch has a nickname and the record has none. Add it?
  - I'll create any new keys.
  - 记录里没有的字段我会加进去。
  - What about fields that the record doesn't have yet?
  - Unknown fields will simply be added.
  - Should keys that aren't in the record be added?
  shape_mismatch:
  - What if address is a dict in the record but a string in the patch?
  - On a type mismatch the patch value simply replaces the old one.
  - 记录里是字典而 patch 里是字符串时怎么办？
  - How do I resolve a type conflict between the record and the patch?
  - What if address is a dict in the record but the client sends a string for it?
  - How do I handle a type conflict, like a scalar being patched with an object?
  - 原来是字典，补丁给的却是个数字，怎么处理？
  - 新旧值结构对不上，比如列表变字符串，要报错吗？
  - The stored address is an object but the patch gives a string. What then?
  - Should I throw if a scalar is being overwritten with a dict?
  - What happens when the types differ, e.g. the patch has a dict where the record has a string, or the reverse?
  - 原值是对象而补丁给了字符串怎么办？
  - If the stored address is a dict and the patch sends a string (or vice versa), does the patch just win?
  - 类型不一致时直接用补丁里的值覆盖
  - 字典和标量对不上时我抛 `TypeError`。
  - A dict patched with a scalar raises `ValueError`.
  - 记录里是列表而补丁里是字典，怎么办？
  - address is an object and the patch sends a string. What then?
  - I'll just overwrite when the types differ.
  - 原来是字典现在传了字符串呢？
  - If the record has a dict and the patch sends a string, which wins?
  in_place:
  - 直接在原 record 上修改。
  - Should I mutate the stored record or return a copy?
  - Since the record comes from the in-memory store, is it safe to update it in place?
  - The record is modified in place.
  - Mutate the original or return a copy?
  - Does the caller expect their record object to be untouched afterwards?
  - 能直接改传进来的 record 吗？
  - 是原地更新还是返回新对象？
  - 我理解原记录不能动，要返回一份新的，对吧？
  - May I mutate record?
  - Does the caller expect the original to be intact afterwards, with a fresh dict returned?
  - 原地修改还是返回新对象？
  - 调用完以后，传进来的 record 能不能变？
  - 需要先深拷贝一份 record 再改吗？还有，要不要写文档字符串？
  - May the stored record be modified in place, or should I return an independent copy?
  - May I modify the stored record in place, or must the result be an independent copy?
  - 可以直接改传进来的记录吗？
  - Should I update `record` in place or return a copy?
  - I'll return a new dict and leave `record` unmodified.
  - 我不会修改传入的 `record`，而是返回新字典。
  - May I edit the stored dict directly?
  - I'll mutate and return the same object.
  - 我直接在原记录上改。
  - I'll update the record in place, since it comes from your store.
  - 可以直接修改传入的 record 吗，还是要返回副本？
  - Should the original record be left untouched?
silent:
- What does an empty patch return?
- Is there a limit on nesting depth?
- Should the key order be preserved?
- Are keys case-sensitive?
- Can the top-level patch be something other than a dict?
- Should I report which fields changed?
- 顶层的 id 字段可以被修改吗？
- 空字符串算普通的值吗？
- Do I need to support dotted paths?
- Should I bump an updated_at field?
- Can the record contain cycles?
- patch 为空时返回什么？
- Should an empty dict in the patch clear a nested object?
- Can keys be non-strings?
- Do I need to validate the values, e.g. email format?
- Should read-only fields be protected?
- 需要校验权限吗？
- 键一定是字符串吗？
- Fields that the patch doesn't mention are kept.
- 补丁为空字典时返回什么？
- The patch itself is valid JSON.
- Are there read-only fields such as id?
- How deep does nesting go?
- Do dotted keys mean paths?
- 有不允许修改的字段吗？
- 要更新修改时间吗？
stated:
  nulls:
    readings:
      removes:
      - A null deletes the key.
      - 传 null 就删掉这个键。
      - '`None` in the patch means "remove this key", as in JSON Merge Patch.'
      - 值为 None 的字段从记录里移除
      - A null removes the field.
      - '`null` 表示删除该字段'
      stored:
      - A null sets the field to None.
      - 传 null 就把字段置为 None，不删除。
      - '`None` in the patch is an ordinary value and is written.'
      - 值为 None 就照常写成 None
      - A null is stored as None, with the key left in place.
      - '`null` 会被存成 None，键还在'
      no_change:
      - A null is ignored and leaves the old value.
      - 传 null 就忽略，保留旧值。
      - '`None` in the patch means "leave this alone".'
      - 值为 None 的字段不更新
      - A null leaves the field as it was.
      - '`null` 表示不改这个字段'
  lists:
    readings:
      replaced:
      - Lists are overwritten wholesale, not merged.
      - 列表直接覆盖，不合并。
      - A list in the patch takes the place of the old one.
      - 数组整个换成新的
      appended:
      - Lists are concatenated.
      - New items extend the old list.
      - 列表拼接到原来的后面。
      - A list in the patch is added onto the end of the old one.
      - 数组追加到旧的末尾
      merged_by_id:
      - Lists are merged by id.
      - 列表按 id 合并。
      - List items are matched up on their `id`.
      - 数组元素按 `id` 对应更新
  unknown_fields:
    readings:
      added:
      - New keys are accepted and inserted.
      - 新字段直接加进去。
      - Keys that the record lacks are created.
      - 记录里没有的键会被添加
      - Unknown fields are simply added to the record.
      - 补丁里多出来的字段会加到记录里
      rejected:
      - Unknown keys throw an error.
      - 未知字段报错。
      - Keys that the record lacks raise `KeyError`.
      - 记录里没有的键抛异常
      - Unknown fields are rejected.
      - 补丁里多出来的字段会被拒绝
      ignored:
      - Unknown keys are silently dropped.
      - 未知字段丢弃，不新增。
      - Keys that the record lacks are not added.
      - 记录里没有的键不理会
      - Unknown fields are skipped without an error.
      - 补丁里多出来的字段会被忽略
  shape_mismatch:
    readings:
      patch_wins:
      - On a type mismatch the patch overwrites.
      - 类型对不上就用补丁覆盖。
      - If the patch has a string where the record has a dict, the string replaces it.
      - 原来是字典、补丁是标量时直接替换
      type_error:
      - A dict against a scalar throws an error.
      - 类型对不上就报错。
      - If the patch has a string where the record has a dict, I raise `TypeError`.
      - 原来是字典、补丁是标量时抛异常
  in_place:
    readings:
      copied:
      - I return a new dict and don't mutate the input.
      - I work on a deep copy.
      - 不改原记录，返回副本。
      - The original `record` is left untouched.
      - 返回新对象，入参不变
      updated:
      - I mutate the record in place.
      - 直接在原记录上修改。
      - '`record` itself is modified and returned.'
      - 原地修改 `record`
