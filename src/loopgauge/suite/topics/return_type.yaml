subject: {en: the type of the return value, zh: 返回值的类型}
cues:
  en: [return type, return value, output type, result type, output format, return a list, return a dict, return a tuple, return a string, return a bool, returned as, shape of the result, shape of the output, output structure, dataclass, namedtuple]
  zh: [返回类型, 返回值, 返回格式, 输出类型, 输出格式, 返回结构, 返回列表, 返回字典, 返回元组, 返回字符串, 什么形式, 结果的类型]
questions:
  en:
    - Should the function return a list or a tuple?
    - Do you want the indices back, or the list items themselves?
    - What should the returned customer summary look like structurally?
    - I assume the result is a plain dict, right?
    - 'Just to confirm: it returns a boolean?'
    - Return type of the function?
    - When I hand back the rows, should they be dicts or namedtuples?
    - Can I return a set?
    - 'How should the total be returned: float, Decimal or string?'
    - Does the output need to be a real list, or is a generator fine?
    - Do you expect date objects or strings back?
    - What keys should the result dictionary have?
    - Should I give back just the words, or (word, count) pairs?
    - Is it okay to return Path objects for the files instead of str?
    - The API caller gets the outcome. Is that a single value or an object with details?
    - Could you clarify the shape of the output?
    - Is the cache's put method meant to return anything?
    - If a user is checked, do you want True/False or the collection of granted permissions?
    - Any preference on a dataclass versus a dict for the result?
    - I'm planning to return a mapping from each group to a list of its members; does that match what you expect?
    - '**Output format**: which data structure should come back?'
    - Would you like the whole record as the answer or only its ID?
  zh:
    - 函数返回列表还是元组？
    - 要的是下标还是列表元素本身？
    - 返回的订单汇总是什么结构？
    - 我理解结果是一个普通的 dict，对吗？
    - 确认一下，返回值是布尔类型？
    - 返回类型是啥？
    - 返回多行的时候，每行用字典还是 namedtuple？
    - 能不能返回 set？
    - 总金额用 float、Decimal 还是字符串返回？
    - 结果必须是 list 吗，生成器行不行？
    - 日期是给回 date 对象还是字符串？
    - 结果字典里要有哪些 key？
    - 只给出单词，还是给 (单词, 次数) 这样的二元组？
    - 文件路径以 Path 对象返回可以吗？
    - 接口调用方拿到的是单个值还是带详情的对象？
    - 请问输出格式是怎样的？
    - 缓存的 put 方法需要有返回值吗？
    - 查用户权限时，给 True/False 还是给权限集合？
    - 对于结果，你希望用 dataclass 还是 dict？
    - 我打算返回一个从组名到成员列表的映射，这样可以吗？
    - '**返回结构**：以什么形式给出结果？'
    - 需要给回整条记录还是只给 id？
statements:
  en:
    - The result is a list.
    - The function returns a tuple of two integers.
    - The return value is a dict from name to total.
    - The total is returned as a Decimal.
    - It returns True or False.
    - The result holds indices, not the items themselves.
  zh:
    - 返回值是一个列表。
    - 函数返回由两个整数组成的元组。
    - 结果是从名称到总数的字典。
    - 总额以 Decimal 类型返回。
    - 返回 True 或 False。
    - 返回的是下标而不是元素本身。
