subject: {en: 'code style, tests and logging', zh: 代码风格、测试和日志}
cues:
  en: [docstring, type hint, type annotation, code comment, inline comment, add comments, unit test, write tests, pytest, logging, log message, print, pep 8, pep8, code style, coding style, style guide, lint, documentation, usage example, readab]
  zh: [注释, docstring, 文档字符串, 类型注解, 类型标注, 单元测试, 单测, 测试用例, 打日志, 打印, 代码风格, 代码规范, pep8, 可读性, logging]
questions:
  en:
    - Should I include a docstring?
    - Do you want a compact list comprehension or a more readable loop?
    - What should be logged while the customer records are processed?
    - I assume no unit tests are needed, right?
    - 'Just to confirm: you want type hints?'
    - Comments needed in the code?
    - When going through the rows, do I print progress or stay silent?
    - Can I skip the annotations?
    - How much explanation do you want in the code for the payment logic?
    - Does the code need to follow PEP 8?
    - Do you want a few usage examples for the date helper?
    - What coding style do you follow?
    - Should I write pytest tests for the text handling?
    - Is it okay to put a small demo under a main guard at the bottom of the file?
    - The API wrapper could emit debug messages. Do you want any?
    - Could you clarify whether documentation is expected?
    - Are Google-style or NumPy-style docstrings preferred for the cache class?
    - If a user is denied, should I add a logging call?
    - Any linter or formatter I should satisfy?
    - I'm planning to deliver just the bare code, with no commentary or test suite; does that match what you expect?
    - '**Code style**: minimal or fully documented?'
    - Would you like anything written to the console?
  zh:
    - 需要写 docstring 吗？
    - 用简洁的列表推导式还是可读性更好的循环？
    - 处理订单时要打日志吗？
    - 我理解不用写单元测试，对吗？
    - 确认一下，要加类型注解？
    - 要注释吗？
    - 遍历各行的时候，打印进度还是保持安静？
    - 能不能省掉 type hints？
    - 算金额的逻辑要在代码里解释得多细？
    - 代码必须符合 PEP8 吗？
    - 日期工具要附几个用法示例吗？
    - 代码风格有什么要求？
    - 文本处理这部分要配 pytest 测试用例吗？
    - 在文件末尾放一段 main 演示可以吗？
    - 接口封装里要不要输出调试信息？
    - 请问需要写说明文档吗？
    - 缓存类的注释用中文还是英文？
    - 用户被拒绝时要用 logging 记一下吗？
    - 对于 lint 和格式化工具，你有什么偏好？
    - 我打算只给实现代码，不带说明也不带单测，这样可以吗？
    - '**代码规范**：从简还是写全？'
    - 需要往控制台 print 点什么吗？
statements:
  en:
    - Include a docstring and type hints.
    - No tests are needed.
    - The function prints nothing.
    - The code follows PEP 8.
    - Comments are optional.
    - Warnings go through the logging module.
  zh:
    - 需要写 docstring 和类型注解。
    - 不需要单元测试。
    - 函数不打印任何内容。
    - 代码风格遵循 PEP8。
    - 注释可写可不写。
    - 警告信息通过 logging 输出。
