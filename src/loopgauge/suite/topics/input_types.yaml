subject: {en: the types of the input, zh: 输入的类型}
cues:
  en: [what type of, what types, what kind of, data type, input type, element type, argument type, hashable, unhashable, mixed type, any iterable, passed as, passed in as, given as, represented, input format, input structure, comparable, schema]
  zh: [输入类型, 参数类型, 元素类型, 数据类型, 入参, 可哈希, 混合类型, 可迭代, 传进来的是, 传的是, 输入格式, 输入的结构, hashable, iterable]
questions:
  en:
    - Should it accept any iterable, or only lists?
    - Are the elements of the list integers, strings or arbitrary objects?
    - What does each customer record look like when it is passed in?
    - I assume the items are hashable, right?
    - 'Just to confirm: the input is a list of dicts?'
    - Expected types of the inputs?
    - When I receive the rows, are they tuples or dictionaries?
    - Can the input contain mixed types, like numbers and strings together?
    - 'How are the amounts given: as int, float or Decimal?'
    - Does the function need to support sets and tuples as arguments too?
    - Do the dates arrive as strings or as datetime objects?
    - What fields does each incoming item have?
    - Should I expect the text as str or bytes?
    - Is it okay to assume the argument is a path rather than an open file object?
    - The API payload could be raw JSON or an already parsed dict. Which do I get?
    - Could you clarify the structure of the input data?
    - Are the cache keys always strings?
    - If I'm handed a user, is that an object with attributes or a plain mapping?
    - Any chance of unhashable elements such as dicts?
    - I'm planning to take each interval as a (start, end) pair of numbers; does that match what you will pass?
    - '**Input format**: what kind of values will I receive?'
    - Would the items all be comparable with one another?
  zh:
    - 参数只会是 list，还是任意可迭代对象？
    - 列表里的元素是整数还是字符串？
    - 传进来的每条订单长什么样？
    - 我理解元素都是可哈希的，对吗？
    - 确认一下，输入是由 dict 组成的 list？
    - 入参什么类型？
    - 拿到的每一行是元组还是字典？
    - 输入里会不会数字和字符串混在一起？
    - 金额传的是 int、float 还是 Decimal？
    - 必须同时支持传 set 和 tuple 吗？
    - 日期给的是字符串还是 datetime 对象？
    - 每条输入数据有哪些字段？
    - 文本参数是 str 还是 bytes？
    - 假定传的是文件路径而不是文件对象，可以吗？
    - 接口给我的是原始 JSON 串还是解析好的字典？
    - 请问输入的结构是怎样的？
    - 缓存的 key 一定是字符串吗？
    - 传进来的用户是对象还是普通的映射？
    - 对于元素类型，有什么可以假定的吗？
    - 我打算把每个区间当成 (start, end) 二元组来接收，这样可以吗？
    - '**输入格式**：会收到哪些数据类型？'
    - 需要考虑 unhashable 的元素吗？
statements:
  en:
    - The items may be unhashable, such as lists or dicts.
    - The input is a list of integers.
    - Any iterable is accepted as the argument.
    - Each record is passed as a dict with an id and a name.
    - Numbers and strings may be mixed in one list.
    - Amounts are given as Decimal objects.
  zh:
    - 元素可能不可哈希，比如列表或字典。
    - 输入是一个整数列表。
    - 参数可以是任意可迭代对象。
    - 传入的每条记录是含 id 和 name 的字典。
    - 同一个列表里可能混有数字和字符串。
    - 金额以 Decimal 类型传入。
