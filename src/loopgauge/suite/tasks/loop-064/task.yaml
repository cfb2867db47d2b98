task_id: loop-064
kind: clear
difficulty: medium
tags: [large]
description:
  en: |-
    Write a feature-flag class `Flags(flags, segments)`. Both map names to dicts, always complete:
    - flag: `{"on": True, "requires": {flag: value}, "rules": [(clauses, value)], "default": value, "off_value": value}`
    - segment: `{"include": [str], "exclude": [str], "rules": [clauses]}`

    The constructor raises `ValueError` for any unknown or circular flag or segment reference, even unused ones.

    `evaluate(key, user)` raises `KeyError` for an unknown flag, or returns the first that applies:
    1. `(off_value, "off")` if it is not on.
    2. `(off_value, "prerequisite")` if a required flag gives another value, or stops at step 1 or 2.
    3. `(value, index)` for the first rule whose clauses all hold, counting from 0.
    4. `(default, "default")`.

    `user` maps attributes to strings or lists of strings. A clause `(attribute, operator, operand)` holds if the attribute's string `s`, or any in its list, passes:
    - `in`: `s` is in the operand list.
    - `suffix`: `s` ends with the operand.
    - `min_version`: `s` is at least the operand, comparing dotted integers, with missing parts as 0.
    - `percent`: `zlib.crc32(f"{key}:{s}".encode()) % 100 < operand`, where `key` is the flag whose rule is being tried.
    - `segment`: in the operand segment, `s` is not excluded, and either is included or the user meets all clauses of some rule.

    The operator prefix `not_` negates the whole clause, but a missing attribute fails either way.
  zh: |-
    请编写功能开关类 `Flags(flags, segments)`。两个参数都是从名称到字典的映射，字典的键总是齐全的：
    - 开关：`{"on": True, "requires": {flag: value}, "rules": [(clauses, value)], "default": value, "off_value": value}`
    - 分群：`{"include": [str], "exclude": [str], "rules": [clauses]}`

    开关或分群之间有任何未知引用或循环引用时，构造函数抛出 `ValueError`，即使它们没被用到。

    `evaluate(key, user)` 对未知的开关抛出 `KeyError`，否则返回下面第一个适用的结果：
    1. 开关没打开：`(off_value, "off")`。
    2. 某个前置开关给出了别的值，或者停在第 1、2 步：`(off_value, "prerequisite")`。
    3. 第一条所有条件都成立的规则：`(value, index)`，序号从 0 开始。
    4. `(default, "default")`。

    `user` 把属性映射到字符串或字符串列表。条件 `(attribute, operator, operand)` 成立，是指该属性的字符串 `s`（或列表中任意一个）通过检验：
    - `in`：`s` 在 operand 列表里。
    - `suffix`：`s` 以 operand 结尾。
    - `min_version`：`s` 不低于 operand，按点分整数比较，缺少的部分算 0。
    - `percent`：`zlib.crc32(f"{key}:{s}".encode()) % 100 < operand`，其中 `key` 是正在尝试的规则所属的开关。
    - `segment`：在该名称的分群里，`s` 不在 exclude 中，并且它在 include 中或者用户满足某条规则的全部条件。

    运算符加上前缀 `not_` 表示对整个条件取反，但属性缺失时无论是否取反都不成立。
entry_points: [Flags]

side_topics:
  - topic: missing_values
    answer:
      en: A clause on an attribute that the user lacks never holds, negated or not. Attributes are never None.
      zh: 用户缺少某个属性时，关于它的条件无论是否取反都不成立。属性值不会是 None。
  - topic: empty_input
    answer:
      en: A rule with no clauses holds for everyone. An empty list is not a missing attribute, so a plain clause on it fails and a negated one holds.
      zh: 没有条件的规则对所有人成立。空列表不算属性缺失，所以普通条件不成立，取反的条件成立。
  - topic: invalid_input
    answer:
      en: Apart from unknown and circular references, everything is well formed, operators and versions included.
      zh: 除了未知引用和循环引用，其余内容的格式都正确，运算符和版本号也是。
    questions:
      - What if a version is not dotted integers, such as 1.2-beta?
  - topic: case
    answer:
      en: All names and strings are compared exactly as written.
      zh: 所有名称和字符串都按原样比较。
  - topic: precedence
    answer:
      en: The first rule that holds wins, and in a segment `exclude` beats both `include` and the rules.
      zh: 以第一条成立的规则为准；在分群里，`exclude` 优先于 `include` 和规则。
  - topic: nesting
    answer:
      en: Segments can refer to segments, and required flags can require others, a few levels deep at most. A flag and a segment may share a name.
      zh: 分群可以引用分群，前置开关也可以再有前置开关，最多几层。开关和分群可以同名。
  - topic: mutation
    answer:
      en: Nobody changes the configuration after it is passed in, so you need not copy it.
      zh: 配置传入之后没有人会修改，不必复制。

visible_tests:
  - |-
    rules = [([("country", "in", ["de", "fr"])], "new")]
    flags = Flags({"cart": {"on": True, "requires": {}, "rules": rules, "default": "old", "off_value": "none"}}, {})
    [tuple(flags.evaluate("cart", {"country": country})) for country in ("fr", "us")]
  - |-
    cart = {"on": True, "requires": {}, "rules": [([("id", "segment", "beta")], "new")], "default": "old", "off_value": "none"}
    pay = {"on": True, "requires": {"cart": "new"}, "rules": [], "default": "fast", "off_value": "slow"}
    beta = {"include": ["u1"], "exclude": [], "rules": [[("app", "min_version", "2.4")]]}
    flags = Flags({"cart": cart, "pay": pay}, {"beta": beta})
    [tuple(flags.evaluate("pay", user)) for user in ({"id": "u1"}, {"id": "u2", "app": "2.3"})]

interaction_protocol:
  max_turns: 16
