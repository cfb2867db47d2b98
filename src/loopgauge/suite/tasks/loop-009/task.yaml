task_id: loop-009
kind: open_ended
difficulty: medium
tags: [smoke]
description:
  en: |
    Design and write role-based access control for our document store. Its names, structure and
    data model are yours to choose. So that the store can drive your design, also supply a thin
    class `AccessAdapter`. Each `AccessAdapter()` starts empty, and every argument is a string:

    - `add_role(role)` creates a role.
    - `inherit(role, parent)` gives `role` all the rules that `parent` has or inherits, now or later.
      A role can have several parents. If it would inherit from itself, directly or not, raise
      `ValueError`.
    - `allow(role, action, path)` and `deny(role, action, path)` set a rule, replacing any that this
      role itself has for the same action and path.
    - `assign(user, role)` and `unassign(user, role)` give a user a role and take it away. A user can
      have several roles. Assigning a role again, or taking away one not assigned, does nothing.
    - `can(user, action, path)` returns a bool.

    Paths look like `"/"`, `"/wiki"` or `"/wiki/hr/pay"`. A rule covers its path and everything below
    it. Among the covering rules for the action, from all the user's roles, own and inherited alike,
    the one with the deepest path decides, and deny wins a tie. With no such rule, the answer is
    False. Users and actions need no registration, but naming a role that was never created raises
    `KeyError`. A call that raises changes nothing.
  zh: |
    请为我们的文档库设计并实现基于角色的访问控制。命名、结构和数据模型都由你决定。
    为了让文档库能调用你的设计，请再提供一个很薄的适配类 `AccessAdapter`。每个 `AccessAdapter()` 初始都是空的，所有参数都是字符串：

    - `add_role(role)` 创建一个角色。
    - `inherit(role, parent)` 让 `role` 获得 `parent` 自有和继承的全部规则，包括以后新增的。一个角色可以有多个父角色。如果这会使角色直接或间接地继承自己，抛出 `ValueError`。
    - `allow(role, action, path)` 和 `deny(role, action, path)` 设置一条规则，并替换该角色自己在相同操作和路径上的原有规则。
    - `assign(user, role)` 和 `unassign(user, role)` 给用户分配和收回角色。一个用户可以有多个角色。重复分配，或收回未分配的角色，都没有任何效果。
    - `can(user, action, path)` 返回 bool。

    路径形如 `"/"`、`"/wiki"` 或 `"/wiki/hr/pay"`。一条规则适用于它的路径及其下的所有内容。
    在用户所有角色针对该操作的适用规则中（自有的和继承的一视同仁），由路径最深的那条决定结果，深度相同时拒绝优先；没有适用的规则时返回 False。
    用户和操作无需注册，但使用从未创建的角色会抛出 `KeyError`。抛出异常的调用不能改变任何数据。
entry_points: [AccessAdapter]

side_topics:
  - topic: precedence
    answer:
      en: The rule with the deepest path wins, and deny wins at equal depth. A role's own rules have no priority over inherited ones.
      zh: 路径最深的规则优先，深度相同时拒绝优先。角色自有的规则并不比继承来的优先。
    questions:
      - Does a child role's allow beat its parent's deny?
      - 子角色的允许能盖过父角色的拒绝吗？
  - topic: invalid_input
    answer:
      en: Paths are always well formed. They start with a slash and have no wildcards, no `..` and, except for the root, no trailing slash.
      zh: 路径的格式总是正确的：以斜杠开头，没有通配符和 `..`，除根路径外末尾也没有斜杠。
    questions:
      - Do I need to normalise paths with trailing slashes or dots?
      - Can a path contain wildcards?
      - 路径里会有通配符或者末尾的斜杠吗？
    cues: [wildcard, trailing slash, 通配符]
  - topic: not_found
    answer:
      en: A role that was never created raises KeyError. For an unknown user or action, `can` returns False.
      zh: 使用从未创建的角色会抛出 KeyError；对于未知的用户或操作，`can` 返回 False。
  - topic: duplicates
    answer:
      en: Creating a role twice may do whatever you like. Repeating `inherit` or `assign` has no further effect.
      zh: 重复创建同一个角色时怎么处理由你决定；重复调用 `inherit` 或 `assign` 没有额外效果。
    questions:
      - What should add_role do when the role already exists?
  - topic: return_type
    answer:
      en: "`can` returns a bool. What the other methods return is up to you."
      zh: "`can` 返回 bool，其他方法返回什么由你决定。"
  - topic: persistence
    answer:
      en: Keeping roles and rules in memory is enough, and two adapters must not share any.
      zh: 角色和规则保存在内存里就够了，两个适配器实例之间不能共享数据。
  - topic: naming
    answer:
      en: Only `AccessAdapter` and its methods have fixed names. The design behind it is yours.
      zh: 只有 `AccessAdapter` 及其方法的名字是固定的，背后的设计由你决定。
    questions:
      - Do you want a particular architecture or data model?
      - 对架构或数据模型有要求吗？

visible_tests:
  - |
    acl = AccessAdapter()
    acl.add_role("staff")
    acl.allow("staff", "read", "/wiki")
    acl.assign("ana", "staff")
    acl.can("ana", "read", "/wiki/faq"), acl.can("ana", "edit", "/wiki"), acl.can("ben", "read", "/wiki")
  - |
    acl = AccessAdapter()
    acl.add_role("staff")
    acl.add_role("intern")
    acl.allow("staff", "read", "/")
    acl.inherit("intern", "staff")
    acl.deny("intern", "read", "/hr")
    acl.assign("ben", "intern")
    acl.can("ben", "read", "/wiki"), acl.can("ben", "read", "/hr/pay")

interaction_protocol:
  max_turns: 12
