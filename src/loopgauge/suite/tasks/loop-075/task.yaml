task_id: loop-075
kind: ambiguous
difficulty: hard
description:
  en: |-
    Write a function `apply_patch(record, patch)` for our API's PATCH endpoint. `record` is the stored record and `patch` is the partial update that the client sent, both nested dicts parsed from JSON. Return the updated record as a dict. At every level, fields that the patch does not mention keep their values. For example, patching `{"name": "Bob", "address": {"city": "Leeds", "zip": "LS1"}}` with `{"address": {"zip": "LS2"}}` changes the zip, and leaves the name and the city as they were.

    The records are customer profiles, which the handler takes from our in-memory store. Besides plain values and dicts they hold lists, such as tags, or contacts that each have an `"id"`. Patches come from our web app, from several generations of mobile app and from partners' scripts, and these do not all agree on which fields a profile has, or on whether an address is a string or a dict. Some of them send JSON `null`s. Nothing checks a patch against a schema first.

    Keys are literal names, with no dotted paths or special operators. No field is read-only, and there is no timestamp or version to update.
  zh: |-
    请为我们接口的 PATCH 请求编写函数 `apply_patch(record, patch)`。`record` 是已保存的记录，`patch` 是客户端发来的部分更新，两者都是从 JSON 解析出来的嵌套字典。返回更新后的记录（字典）。在每一层里，补丁没有提到的字段都保持原值。例如用 `{"address": {"zip": "LS2"}}` 更新 `{"name": "Bob", "address": {"city": "Leeds", "zip": "LS1"}}`，邮编会改变，姓名和城市保持原样。

    这些记录是客户档案，由请求处理函数从我们的内存存储里取出。除了普通的值和字典，里面还有列表，比如标签，或者各带一个 `"id"` 的联系人。补丁来自我们的网页端、好几代手机应用以及合作方的脚本，它们对档案有哪些字段、地址是字符串还是字典，看法并不一致。有些还会发来 JSON 的 `null`。补丁事先不经过任何 schema 校验。

    键就是字面上的名字，没有带点的路径或特殊操作符。没有只读字段，也没有需要更新的时间戳或版本号。
entry_points: [apply_patch]

hidden_constraints:
  - id: nulls
    topic: missing_values
    readings:
      removes:
        en: None as a field's value in the patch removes that field from the record, at any level.
        zh: 补丁里某个字段的值为 None 表示从记录中删除该字段，每一层都一样。
      stored:
        en: None as a field's value in the patch is stored, so the field stays and becomes None, at any level.
        zh: 补丁里某个字段的值为 None 时照常写入，字段保留，值变成 None，每一层都一样。
      no_change:
        en: None as a field's value in the patch means no change, so the field keeps its old value, at any level.
        zh: 补丁里某个字段的值为 None 表示不修改，该字段保持原值，每一层都一样。
    questions:
      - Does None in the patch delete the field?
      - Is a null stored as null, or ignored?
      - I assume a null value removes the key, right?
      - How does a client clear or remove the phone number?
      - What should happen when the patch sets a field to None?
      - 补丁里的 None 表示删除字段吗？
      - null 是照常写入还是忽略？
      - 我理解值为 null 就删掉这个键，对吗？
      - 客户端想清除电话号码该怎么传？
      - patch 把某个字段设成 None 时怎么处理？
    cues: [none, delete a field, remove a field, delete a key, remove a key, unset, 删除字段, 清除]
  - id: lists
    readings:
      replaced:
        en: A list in the patch replaces the record's list as a whole.
        zh: 补丁里的列表整体替换记录里原来的列表。
      appended:
        en: The items of a list in the patch are appended to the record's list, even those that it already has.
        zh: 补丁里列表的元素追加到记录原列表的末尾，原来已有的也照样追加。
      merged_by_id:
        en: In a list in the patch, a dict whose "id" matches a dict in the record's list patches that item where it stands. Every other item is appended, even if the list already has it, and old items stay.
        zh: 补丁的列表里，"id" 与记录原列表中某个字典相同的字典，作为补丁更新那个元素，位置不变。其余元素一律追加到末尾（已有的也追加），原有元素都保留。
    questions:
      - Are lists replaced or merged?
      - Should a list in the patch be appended to the existing one?
      - I assume arrays are overwritten as a whole, right?
      - How do I handle list values?
      - Are lists of objects matched up by id?
      - If the record's tags are a and b and the patch sends c, what are the tags afterwards?
      - Do I merge arrays element by element, by index?
      - Does an empty list in the patch clear the stored list?
      - Can a client update a single item inside an array?
      - When both sides have a list, do I concatenate them?
      - Does the client have to resend every item to add one more?
      - Should I take the union of the two lists, without duplicates?
      - 列表是替换还是合并？
      - 补丁里的列表要追加到原列表后面吗？
      - 我理解数组是整体覆盖的，对吗？
      - 值是列表的字段怎么处理？
      - 对象列表要按 id 匹配吗？
      - 记录的 tags 是 a 和 b，补丁传了 c，之后 tags 是什么？
      - 数组要按下标逐个元素合并吗？
      - 补丁里的空列表会把原列表清空吗？
      - 客户端可以只更新数组里的某一项吗？
      - 两边都是列表时要拼接起来吗？
      - 想加一项的话，客户端要把所有元素重发一遍吗？
      - 两个列表要取并集去重吗？
    cues: [lists, array, list value, list field, append, concatenat, by id, by index, 列表, 数组, 追加]
  - id: unknown_fields
    topic: not_found
    readings:
      added:
        en: A field in the patch that the record does not have is added, at any level.
        zh: 补丁里有而记录里不存在的字段会新增进去，每一层都一样。
      rejected:
        en: A field in the patch that the record does not have raises KeyError, at any level.
        zh: 补丁里有而记录里不存在的字段要抛出 KeyError，每一层都一样。
      ignored:
        en: A field in the patch that the record does not have is ignored, at any level, and the rest of the patch still applies.
        zh: 补丁里有而记录里不存在的字段直接忽略，每一层都一样，补丁的其余部分照常生效。
    questions:
      - What if the patch adds a field the record lacks?
      - "Is there a nesting limit, and should keys absent from the record be refused?"
      - "What if the client sends nickname and the stored record has never had one?"
      - Can the patch add new keys?
      - Are unknown fields added, ignored or rejected?
      - I assume a key that isn't in the record is simply created, right?
      - A client misspells email as emial, so what happens?
      - What if the patch has a field that doesn't exist in the record?
      - 补丁可以新增字段吗？
      - 未知字段是添加、忽略还是拒绝？
      - 我理解记录里没有的键直接创建，对吗？
      - 客户端把 email 拼成了 emial，会怎么样？
      - patch 里的字段在 record 里不存在怎么办？
    cues: [new key, new field, unknown, extra key, extra field, not in the record, not present in,
           新增, 新字段, 新的键, 未知字段, 里没有的]
  - id: shape_mismatch
    topic: precedence
    readings:
      patch_wins:
        en: When a field's old and new values differ in shape (dict, list or plain value), the patch's value wins and replaces the old one.
        zh: 字段的新旧值结构不同（字典、列表、普通值）时，以补丁为准，直接替换旧值。
      type_error:
        en: When a field's old and new values differ in shape (dict, list or plain value), raise TypeError. Plain values of any type may replace each other, and None on either side is no mismatch.
        zh: 字段的新旧值结构不同（字典、列表、普通值）时抛出 TypeError。普通值之间不论类型都可以互相替换，任何一边是 None 都不算结构不同。
    questions:
      - "新旧值结构对不上，比如一边列表一边数字，要报错吗？"
      - "原来是字典，补丁里给了个字符串，怎么处理？"
      - Can the patch change the type of a field?
      - On a type mismatch, does the patch win or is it an error?
      - I assume a scalar in the patch overwrites a dict in the record, right?
      - The stored address is an object but the client sends a string, so what happens?
      - What if the patch has a dict where the record has a plain value?
      - 补丁可以改变字段的类型吗？
      - 新旧值类型不一致时，以补丁为准还是报错？
      - 我理解补丁里的标量会直接覆盖记录里的字典，对吗？
      - 保存的 address 是对象，客户端却传了字符串，会怎么样？
      - 记录里是普通值而补丁里是字典怎么办？
    cues: [mismatch, type conflict, types differ, different type, change the type, scalar, non-dict,
           类型不, 类型冲突, 标量, 结构不同]
  - id: in_place
    topic: mutation
    readings:
      copied:
        en: The record that is passed in stays unchanged at every level, and a new dict is returned. The patch is not changed either.
        zh: 传入的 record 每一层都不能被修改，要返回新的字典。patch 也不能被修改。
      updated:
        en: The record that is passed in is updated in place, and also returned. The patch is not changed.
        zh: 传入的 record 要原地更新，同时把它返回。patch 不能被修改。
    questions:
      - May I mutate the record?
      - Do I update the record in place or return a copy?
      - I assume the original record must stay untouched, right?
      - After the call, does the caller's own dict show the new values?
      - Should I return a new dict or the same object?
      - 可以直接修改传入的 record 吗？
      - 是原地更新还是返回副本？
      - 我理解原来的记录不能被改动，对吗？
      - 调用之后，调用方手里的字典会变成新值吗？
      - 返回新字典还是同一个对象？
    cues: [new dict, same object, untouched, original record, 新字典, 同一个对象]

side_topics:
  - topic: nesting
    answer:
      en: Where both sides have a dict, the two are merged field by field, to any depth. So an empty dict there changes nothing. A dict with nothing to merge into is taken as it is, nulls and all.
      zh: 两边都是字典时逐个字段合并，层数不限。所以这时补丁里的空字典不会改变任何东西。没有对应字典可合并时，补丁里的字典原样写入，其中的 null 也保留。
    questions:
      - Are nested dicts merged recursively or replaced?
      - 嵌套的字典是递归合并还是整体替换？
  - topic: empty_input
    answer:
      en: An empty patch changes nothing. Empty strings, 0 and False are ordinary values.
      zh: 空补丁不改变任何东西。空字符串、0 和 False 都是普通的值。
    questions:
      - What if the patch is an empty dict?
      - Are falsy values like 0 or an empty string applied?
      - patch 是空字典怎么办？
      - 0 或空字符串这样的值也要写入吗？
  - topic: separators
    answer:
      en: Keys are literal names. There are no dotted paths or special operators.
      zh: 键就是字面上的名字，没有点号路径，也没有特殊操作符。
    questions:
      - Is a dotted key like "address.city" a path?
      - Does the patch use operators such as $set?
      - 像 "address.city" 这样带点的键是路径吗？
      - 补丁里会有 $set 这样的操作符吗？
  - answer:
      en: No field is read-only, and there is no timestamp or version to update.
      zh: 没有只读字段，也不需要更新时间戳或版本号。
    questions:
      - Are any fields read-only or protected?
      - Should I bump a version or an updated_at timestamp?
      - 有没有只读或受保护的字段？
      - 要更新版本号或 updated_at 时间戳吗？
    cues: [read-only, readonly, protected, 只读]
  - answer:
      en: We follow our own rules, which need not match any RFC. Ask me about the case that you have in mind.
      zh: 我们用自己的规则，不一定和哪个 RFC 一致。请就具体的情况问我。
    questions:
      - Should I follow JSON Merge Patch, RFC 7386?
      - 要遵循 JSON Merge Patch（RFC 7386）标准吗？
  - topic: order
    answer:
      en: The order of the keys in a dict does not matter.
      zh: 字典里键的顺序无所谓。
    questions:
      - Must the keys keep their order?
      - 键的顺序需要保持吗？
  - topic: input_types
    answer:
      en: Both arguments are always dicts with string keys, and hold only JSON data.
      zh: 两个参数一定是键为字符串的字典，里面只有 JSON 数据。
    questions:
      - Is the patch itself always a dict?
      - patch 本身一定是字典吗？

visible_tests:
  - 'apply_patch({"name": "Ann", "age": 30}, {"age": 31})'
  - 'apply_patch({"name": "Bob", "address": {"city": "Leeds", "zip": "LS1"}}, {"address": {"zip": "LS2"}})'

interaction_protocol:
  max_turns: 15
  available_tools: [code_execution, unit_test, linter]
