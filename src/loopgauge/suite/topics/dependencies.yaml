subject: {en: libraries and the Python version, zh: 依赖库和 Python 版本}
cues:
  en: [librar, dependenc, third-party, third party, stdlib, python version, version of python, python 3, python 2, numpy, pandas, external package, pip install, imports, dateutil, framework]
  zh: [第三方, 标准库, 依赖, python 版本, python版本, python 3, 外部库, 哪些库, pandas, numpy, pip, import, 框架]
questions:
  en:
    - Should I stick to the standard library?
    - Do you want the list handled with NumPy or plain Python?
    - What Python version will this run on?
    - I assume third-party packages are not allowed, right?
    - 'Just to confirm: Python 3.10 or newer?'
    - Stdlib only, or not?
    - When working with the customer rows, may I use pandas?
    - Can I import itertools and collections?
    - How do you feel about pulling in a money package from PyPI?
    - Does the code need to run on Python 2 as well?
    - Do you have dateutil installed?
    - What libraries are available?
    - Should I avoid the re module for the text?
    - Is it okay to rely on PyYAML to read the file?
    - The API client would be simpler with requests. Am I allowed to use it?
    - Could you clarify whether external dependencies are acceptable?
    - Are ready-made helpers like cachetools permitted, or must I write the cache from scratch?
    - If the user permissions live in a framework such as Django, may I import from it?
    - Any restrictions on imports?
    - I'm planning to use match statements, which need a recent interpreter; does that work for you?
    - '**Dependencies**: is pip install an option?'
    - Would you like it implemented without any outside modules?
  zh:
    - 只能用标准库吗？
    - 列表运算用 numpy 还是纯 Python？
    - 运行环境的 Python 版本是多少？
    - 我理解不允许用第三方库，对吗？
    - 确认一下，是 Python 3.10 以上？
    - 能装包吗？
    - 处理订单表的时候，可以用 pandas 吗？
    - 能不能 import itertools 和 collections？
    - 算金额时引入一个 PyPI 上的包行不行？
    - 代码必须兼容 Python 2 吗？
    - 环境里装了 dateutil 吗？
    - 有哪些库可以用？
    - 处理文本时 re 模块让用吗？
    - 读文件用 PyYAML 可以吗？
    - 调接口用 requests 会方便些，允许吗？
    - 请问可以引入外部依赖吗？
    - 缓存能用现成的 cachetools，还是得自己从头写？
    - 用户权限这块可以借助 Django 之类的框架吗？
    - 对于导入的模块，有什么限制？
    - 我打算用 match 语法，需要较新的解释器，这样可以吗？
    - '**依赖**：能 pip install 吗？'
    - 需要做到完全不靠外部库吗？
statements:
  en:
    - Only the standard library may be used.
    - Third-party packages are allowed.
    - The code runs on Python 3.10 or newer.
    - Do not use pandas or NumPy.
    - No new dependencies may be added.
    - Any built-in module may be imported.
  zh:
    - 只能使用标准库。
    - 允许使用第三方库。
    - 代码运行在 Python 3.10 及以上版本。
    - 不要用 pandas 或 numpy。
    - 不能新增依赖。
    - 内置模块都可以导入。
