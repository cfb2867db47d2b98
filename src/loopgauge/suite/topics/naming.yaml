subject: {en: names and the signature, zh: 命名和函数签名}
cues:
  en: [function name, class name, method name, parameter name, argument name, module name, signature, naming, name the function, call the function, be named, function be called, keyword-only, positional, entry point, snake_case]
  zh: [函数名, 类名, 方法名, 参数名, 模块名, 签名, 命名, 叫什么, 起名, 取名, 入口函数, 位置参数, signature]
questions:
  en:
    - Should the function have a particular name?
    - Do you want it called merge_lists or just merge?
    - What should the class for customer records be named?
    - I assume the signature is process(items), right?
    - 'Just to confirm: the entry point is solve?'
    - Preferred name for the function?
    - When I define it, does the rows parameter come first or the key?
    - Can I choose the parameter names myself?
    - How should I name the method that takes a payment?
    - Does it need to be a class, or is a standalone function fine?
    - Do you prefer start and end, or since and until, for the date arguments?
    - What is the exact function signature?
    - Should the text argument be positional or keyword-only?
    - Is it okay to name the file solution.py?
    - The API has callers already. What identifier do they invoke?
    - Could you clarify which arguments the function takes?
    - Are the cache methods called get and put, or get and set?
    - If I call the user check has_permission, will that fit your code?
    - Any naming convention, snake_case or camelCase, for the methods?
    - I'm planning to write def summarize(records, key); does that match what you expect?
    - '**Signature**: what should the def line look like?'
    - Would you like a specific module name?
  zh:
    - 函数名有要求吗？
    - 叫 merge_lists 还是就叫 merge？
    - 订单这个类叫什么？
    - 我理解签名是 process(items)，对吗？
    - 确认一下，入口函数是 solve？
    - 方法名叫啥？
    - 定义的时候，rows 和 key 哪个参数写在前面？
    - 参数名能不能我自己定？
    - 付款的那个方法该怎么起名？
    - 必须写成类吗，还是一个函数就行？
    - 两个日期参数叫 start、end 还是 since、until？
    - 完整的函数签名是什么？
    - text 是位置参数还是仅限关键字参数？
    - 文件取名 solution.py 可以吗？
    - 接口已经有人在调了，他们用的是哪个名字？
    - 请问这个函数接收哪几个参数？
    - 缓存的方法叫 get/put 还是 get/set？
    - 检查用户权限的函数叫 has_permission 合适吗？
    - 对于方法命名，你希望用下划线还是驼峰？
    - 我打算写成 def summarize(records, key)，这样可以吗？
    - '**函数签名**：def 那一行怎么写？'
    - 需要指定类名或模块名吗？
statements:
  en:
    - The function is named merge.
    - The signature is process(items, key).
    - The class is called Cache, with methods get and put.
    - Parameter names are up to you.
    - The options are keyword-only arguments.
    - Use the name and signature given in the task.
  zh:
    - 函数名是 merge。
    - 函数签名为 process(items, key)。
    - 类名是 Cache，方法叫 get 和 put。
    - 参数名可以自行决定。
    - 选项只能以关键字参数传入。
    - 沿用题目给出的命名和签名。
