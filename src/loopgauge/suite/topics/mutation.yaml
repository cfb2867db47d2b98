subject: {en: changing the arguments in place, zh: 是否修改传入的参数}
cues:
  en: [in place, in-place, inplace, mutat, modify the input, modify the original, modify the argument, a copy, deep copy, deepcopy, shallow copy, new list, new dict, side effect, untouched, unmodified, alias]
  zh: [原地, 就地, 副本, 拷贝, 副作用, 修改原, 改动原, 修改传入, 修改输入, 新列表, 新对象, 原数据, in-place, deepcopy]
questions:
  en:
    - Should the input be modified in place?
    - Do you want a new list, or the existing one changed?
    - What should happen to the original customer records after the call?
    - I assume I shouldn't mutate the arguments, right?
    - 'Just to confirm: the function returns a copy?'
    - In-place or a copy?
    - When I add a field to the rows, do I write into the caller's dicts or build fresh ones?
    - Can I alter the object that is passed in?
    - 'How should I apply the discount: directly on the given cart or on a clone of it?'
    - Does the original need to stay untouched?
    - Do you still need the list of dates as it was after I'm done with it?
    - What side effects on the arguments are allowed?
    - Should the array of words be edited directly?
    - Is it okay to pop entries off the file list you hand me?
    - The API payload may be reused by the caller. Must I leave it intact?
    - Could you clarify whether a shallow copy is enough or you need a deep copy?
    - Are values from the cache allowed to be the very same objects the caller holds?
    - If someone later edits the returned roles, may that affect the user dict they passed in?
    - Any objection to mutating the first argument?
    - I'm planning to call .sort() on your list itself, so you would see it change; does that match what you expect?
    - '**Mutation**: pure function or destructive update?'
    - Would you like the source dict left unmodified?
  zh:
    - 要原地修改吗？
    - 生成一个新列表还是直接改原来的？
    - 调用之后原来的订单数据允许变吗？
    - 我理解不能改动传入的参数，对吗？
    - 确认一下，返回的是副本？
    - in-place 还是 copy？
    - 给每行加字段的时候，写进调用方的字典还是另建一个？
    - 能不能直接在传进来的对象上改？
    - 折扣是直接改到购物车上，还是复制一份再算？
    - 原数据必须保持不变吗？
    - 那个日期列表你之后还要照原样用吗？
    - 函数可以对参数有副作用吗？
    - 单词数组就地处理就行吗？
    - 从你给的文件列表里直接 pop 可以吗？
    - 接口的请求体调用方还会复用，我是不是不能动它？
    - 请问浅拷贝够不够，还是要深拷贝？
    - 缓存返回的值可以和调用方共用同一个引用吗？
    - 之后改了返回的角色列表，会影响传入的用户对象也没关系吗？
    - 对于第一个参数，你介意它被改掉吗？
    - 我打算直接对原列表调用 sort()，外面会看到变化，这样可以吗？
    - '**是否修改输入**：纯函数还是直接更新？'
    - 需要先 deepcopy 一份再操作吗？
statements:
  en:
    - The arguments are never modified.
    - The list is changed in place.
    - A new dict is returned and the original stays untouched.
    - The result shares no mutable objects with the input.
    - The caller's records are updated directly.
    - The function works on a copy of its input.
  zh:
    - 不修改传入的参数。
    - 列表会被原地修改。
    - 返回新对象，原数据保持不变。
    - 结果是深拷贝，不与输入共用可变对象。
    - 直接更新调用方传入的记录。
    - 函数在输入的副本上操作。
