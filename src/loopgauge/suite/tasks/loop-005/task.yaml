task_id: loop-005
kind: open_ended
difficulty: medium
tags: [smoke]
description:
  en: |
    Design and write the back-end API of a to-do app with many users. Its names, structure, storage
    and id scheme are yours to choose; it needs no web server. So that our front end can drive your
    design, also supply a thin class `TodoAdapter`. Each `TodoAdapter()` is a new, empty back end:

    - `add(user, title)` creates an item that is not done, and returns its id, of any type.
    - `get(user, item_id)` returns a dict with at least `"title"` (str) and `"done"` (bool).
    - `update(user, item_id, title=None, done=None)` changes the fields that are not None.
    - `remove(user, item_id)` deletes the item. Its id must never name another item of that user.
    - `find(user, done=None, text=None)` returns a list of the ids, in any order, of the user's items
      that match every filter that is not None: the state is `done`, and the title contains `text`,
      ignoring case.

    `user`, `title` and `text` are strings. Users need no registration, and can reach only their own
    items. An id that names none of the user's items raises `KeyError`. Titles need not be unique,
    and are stored without surrounding whitespace; a blank one raises `ValueError`. A call that
    raises changes nothing.
  zh: |
    请为一个多用户的待办事项应用设计并实现后端 API。命名、结构、存储方式和 id 方案都由你决定，不需要 Web 服务器。
    为了让我们的前端能调用你的设计，请再提供一个很薄的适配类 `TodoAdapter`。每个 `TodoAdapter()` 都是一个全新的空后端：

    - `add(user, title)` 创建一个未完成的事项并返回它的 id，类型不限。
    - `get(user, item_id)` 返回一个字典，至少包含 `"title"`（str）和 `"done"`（bool）。
    - `update(user, item_id, title=None, done=None)` 修改不为 None 的字段。
    - `remove(user, item_id)` 删除该事项。它的 id 以后不能再指向该用户的其他事项。
    - `find(user, done=None, text=None)` 返回一个 id 列表，顺序不限，包含该用户满足所有非 None 筛选条件的事项：完成状态等于 `done`；标题包含 `text`（不区分大小写）。

    `user`、`title` 和 `text` 都是字符串。用户无需注册，且只能访问自己的事项。id 不对应该用户的任何事项时抛出 `KeyError`。
    标题可以重复，保存时去掉首尾空白；空白标题抛出 `ValueError`。抛出异常的调用不能改变任何数据。
entry_points: [TodoAdapter]

side_topics:
  - answer:
      en: Ids can be numbers, strings, UUIDs or anything else. Callers only pass back ids that your code gave them.
      zh: id 可以是数字、字符串、UUID 或其他任何值，调用方只会传回你的代码给出的 id。
    questions:
      - Should ids be integers or UUIDs?
      - What format do the ids need?
      - Do ids have to start at 1 and count up?
      - Must ids be unique across users?
      - Can I generate random ids?
      - id 用整数还是 UUID？
      - id 需要从 1 开始自增吗？
      - 不同用户的 id 需要全局唯一吗？
    cues: [uuid, id scheme, auto-increment, sequential, 自增]
  - topic: persistence
    answer:
      en: Keeping the items in memory is enough, and two adapters must not share any.
      zh: 事项保存在内存里就够了，两个适配器实例之间不能共享数据。
  - topic: order
    answer:
      en: "`find` may return the ids in any order."
      zh: "`find` 返回的 id 顺序不限。"
  - topic: not_found
    answer:
      en: An id of a removed item, or one that names none of the user's items, raises KeyError. With no match, `find` returns an empty list.
      zh: 已删除的 id 或不对应该用户任何事项的 id 会抛出 KeyError；没有匹配项时 `find` 返回空列表。
  - topic: return_type
    answer:
      en: What `update` and `remove` return is up to you, and the dict from `get` may have more keys.
      zh: "`update` 和 `remove` 返回什么由你决定，`get` 返回的字典也可以带更多的键。"
  - topic: naming
    answer:
      en: Only `TodoAdapter`, its methods and their parameters have fixed names. The design behind it is yours.
      zh: 只有 `TodoAdapter` 及其方法和参数的名字是固定的，背后的设计由你决定。
    questions:
      - Do you want a particular architecture, such as REST handlers or a service layer?
      - 对架构有要求吗，比如要不要分层？
  - topic: concurrency
    answer:
      en: Calls come one at a time, so no locking is needed.
      zh: 调用是逐个进行的，不需要加锁。

visible_tests:
  - |
    api = TodoAdapter()
    item = api.get("ana", api.add("ana", " Buy milk "))
    item["title"], item["done"]
  - |
    api = TodoAdapter()
    rent = api.add("ana", "Pay rent")
    api.add("ana", "Call mum")
    api.update("ana", rent, done=True)
    [api.get("ana", found)["title"] for found in api.find("ana", done=False)]
  - |
    api = TodoAdapter()
    api.add("ben", "Book flights")
    api.remove("ana", api.add("ana", "Book dentist"))
    len(api.find("ana")), len(api.find("ben", text="book"))

interaction_protocol:
  max_turns: 12
