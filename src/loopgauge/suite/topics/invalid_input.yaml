subject: {en: invalid input, zh: 非法输入}
cues:
  en: [invalid, malformed, validat, bad input, bad data, bad row, unparsable, unparseable, be parsed, fails to parse, corrupt, garbage, well-formed, which exception, what exception, error handling, valueerror, typeerror]
  zh: [非法, 不合法, 无效, 校验, 格式错误, 格式不对, 解析失败, 解析不了, 脏数据, 损坏, 什么异常, 哪种异常, 错误处理, valueerror]
questions:
  en:
    - Should invalid input raise an exception?
    - If one item in the list is malformed, do you want it skipped or the whole call to fail?
    - What should happen if a customer record can't be parsed?
    - I assume the input is always well-formed, right?
    - 'Just to confirm: bad input raises ValueError?'
    - Raise or skip on broken rows?
    - When a row has the wrong number of columns, do I stop or carry on?
    - Can I trust the arguments, or should I validate them?
    - How should I handle an amount like "abc" that isn't a number?
    - Does the function need to do any validation?
    - Do impossible dates such as February 30 get rejected?
    - What exception type should be thrown for a nonsensical argument?
    - Should garbage text return None instead of throwing?
    - Is it okay to crash on a corrupted file?
    - The API might send broken JSON. What do I do with it?
    - Could you clarify the expected error handling for input that doesn't follow the syntax?
    - Are wrongly typed arguments to the cache supposed to raise TypeError?
    - If a user supplies something that isn't a real email address, should it be refused?
    - Any preference on a custom exception versus a built-in one for illegal values?
    - I'm planning to collect the faulty lines and report them at the end instead of failing fast; does that match what you expect?
    - '**Invalid input**: raise, ignore, or return an error value?'
    - Would you like unparseable entries to be silently ignored?
  zh:
    - 输入不合法要抛异常吗？
    - 列表里有一项格式错误，跳过它还是整个失败？
    - 某条订单解析不了怎么办？
    - 我理解传进来的数据都是合法的，对吗？
    - 确认一下，非法参数抛 ValueError？
    - 脏数据跳过还是报错？
    - 某行列数不对的时候，中断还是继续？
    - 参数能直接信任吗，要不要先校验？
    - 金额传了个 "abc"，该怎么处理？
    - 函数里必须做合法性检查吗？
    - 2 月 30 日这种不可能的日期要拒绝吗？
    - 参数有误时抛什么异常？
    - 文本是乱写的，就返回 None 吗？
    - 文件损坏了直接报错可以吗？
    - 接口可能发来残缺的 JSON，这时怎么办？
    - 请问解析失败的错误处理有什么要求？
    - 给缓存传错了类型，要抛 TypeError 吗？
    - 用户填的根本不是邮箱，要拦下来吗？
    - 对于无效的值，你希望用内置异常还是自定义异常？
    - 我打算把有问题的行收集起来最后一起报，这样可以吗？
    - '**非法输入**：抛错、忽略，还是返回错误码？'
    - 格式不对的条目需要静默跳过吗？
statements:
  en:
    - Invalid input raises ValueError.
    - Malformed lines are skipped.
    - Text that cannot be parsed gives None.
    - The input is always well-formed, so no validation is needed.
    - An argument of the wrong type raises TypeError.
    - One bad row makes the whole call fail.
  zh:
    - 输入不合法时抛出 ValueError。
    - 格式错误的行会被跳过。
    - 解析不了的文本返回 None。
    - 输入总是合法的，无需校验。
    - 参数类型不对时抛出 TypeError。
    - 只要有一行数据有误，整个调用就失败。
