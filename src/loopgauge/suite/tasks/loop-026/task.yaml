task_id: loop-026
kind: trap
difficulty: medium
tags: [repair, large]
description:
  en: |
    Last night's release opened the debugger's port in production, though only the staging profile
    mentions it. When we deployed production again by itself, the port was closed. Please fix the
    profile code.

    `Profiles.define(name, settings, extends=())` stores a profile, whose settings are nested dicts
    and lists as in JSON. `resolve(name)` returns its full settings, for the caller to keep: those
    of its ancestors and then its own, merged, with the `${...}` placeholders filled in. The result
    depends only on the current definitions. `diff(old, new)` compares two resolved profiles. The
    docstrings give the rules for merging, and they are right.
  zh: |
    昨晚的发布在生产环境打开了调试器端口，可这个端口只在预发布配置里出现过。我们单独重新部署生产环境时，端口又是关着的。请修复配置代码。

    `Profiles.define(name, settings, extends=())` 保存一份配置，其设置是类似 JSON 的嵌套字典和列表。
    `resolve(name)` 返回它的完整设置，归调用方所有：先是各级祖先的设置，再是它自己的，合并后填好 `${...}` 占位符。结果只取决于当前的各项定义。
    `diff(old, new)` 比较两份解析后的配置。合并规则以文档字符串为准。
entry_points: [Profiles]

fault:
  lines: [22, 28]
  categories: [logic, value]
  cause:
    en: >-
      overlay puts a profile's stored lists into the result without copying them. Extending them,
      or filling in placeholders, then mutates the shared definition, which leaks into later
      resolves.
    zh: overlay 把配置里存着的列表不加复制就放进了结果。之后追加元素或填充占位符，就会修改共享的定义，泄漏到后面的解析里。
  rewordings:
    - >-
      settings[key] = value stores a reference to the layer's own list. A child's key+ then extends
      that same list in place, so resolving staging changes the base definition and production
      inherits the debug port.
    - >-
      The resolved result aliases the lists held in _layers, so extend and expand write through to
      the stored profile. overlay has to deepcopy each value that it takes.
    - >-
      An inherited list is shared with the parent rather than copied, so appending to it pollutes
      the parent for good, and the outcome depends on what was resolved before.
    - >-
      Resolving has a side effect: it modifies the original definitions through the same list
      object, because the value is assigned directly with no copy.
    - >-
      `settings[key] = value` puts base's own ports list in the result, then staging's ports+
      extends that very list, so production inherits the debug port.
    - >-
      overlay doesn't copy lists out of the layer, so a later `ports+` appends into the parent's
      definition.
    - "Resolving staging mutates base: the result aliases the stored list."
    - >-
      The resolved settings hold the very same list objects as the stored layers. Staging's
      `ports+` then extends base's list in place.
    - >-
      Missing deepcopy when overlay takes values from a layer, so results and definitions share
      lists.
    - >-
      When base is overlaid onto the empty dict, its ports list is assigned as is. Staging's ports+
      then does items.extend on that object, which is the one held in self._layers['base']. From
      then on every profile based on it has the debug port. Copy values on the way in.
    - overlay aliases the layer's lists, later mutated by extend
    - overlay 把 layer 里的列表按引用直接赋给结果，staging 的 ports+ 原地 extend 了同一个列表，base 的定义被污染，production 就带上了调试端口。
    - 结果和保存的父配置共用同一个列表对象（别名），缺少深拷贝，解析一次就会改到原始定义。
    - 列表是按引用放进去的，extend 改到了 _layers 里的原始定义。
    - overlay 直接赋值，结果和父配置共用一个 list，追加时把父配置也改了。
    - 继承来的列表没有深拷贝，staging 追加的端口写回了 base 的定义。
    - 合并时没有复制列表，追加操作修改了父配置。
    - >-
      Why would the order of resolves matter? Only if resolve writes to stored state. And it does:
      `settings['firewall']['open'] is self._layers['base']['firewall']['open']`, a shared
      reference that the append modifies.
    - The result's open list is the same object as base's stored one, and the append modifies it.
    - >-
      `settings[key] = value` puts base's own list into the result without copying. Staging's
      `open+` then extends it in place, which rewrites the stored base layer, and production
      inherits 5678. Deep-copy values as they are overlaid.
    - >-
      The layer's list is assigned without a copy, so open+ extends the stored base definition in
      place; deepcopy it.
    - >-
      Aliasing: the resolved settings share lists with `_layers`.
    - resolved settings alias the lists stored in _layers
    - >-
      Resolving staging permanently changes the base profile. The merge builds fresh tables but
      reuses the very same list object, so appending the debugger port writes through to the
      parent, and everything resolved afterwards in that process gets it. That fits production
      being clean when deployed alone.
    - >-
      The merge reuses the parent's list object, so staging's append writes through to base and
      leaks into later resolves.
    - >-
      define() deep-copies on the way in, but nothing copies on the way out. The else branch in
      overlay hands over a reference to [443], and items.extend mutates it.
    - >-
      overlay's else branch hands over a reference to the stored [443], which items.extend then
      mutates.
    - >-
      So the extend is only where the damage happens; the real mistake is on line 28, where a
      mutable value from the definition goes into the output as is. `expand` would corrupt it too.
      I'll copy there, and copy the appended items as well.
    - >-
      Mutable values from a definition go into the output uncopied, so extend and expand modify the
      definition.
    - >-
      overlay 直接把 base 里的列表引用放进了结果，staging 的 `open+` 原地 extend，等于改了 base 的定义，之后解析 production 就带上了
      5678。赋值时要 deepcopy。
    - 列表按引用赋值，extend 原地修改了 base 的定义，需要 deepcopy
    - staging's `open+` is appending to base's own list, since overlay handed it over by reference.
    - Base list is handed over by reference and then appended to.
    - >-
      Resolve isn't pure: lists from the layers end up in the result itself and get changed there.
    - layer lists end up in the result and are changed there
    - >-
      Resolving staging first leaves 5005 in base's [443]: the result holds that very list, and
      extend changes it. Production then inherits it.
    - extend mutates base's own list, which the result only references.
    - Dicts are rebuilt on the way in but lists aren't, so they stay tied to the stored layer.
    - Non-dict values are stored without being copied.
    - >-
      The definitions are supposed to be read-only; assigning the value as is lets later steps
      corrupt them.
    - Uncopied mutable value lets a child's append corrupt its parent.
    - One list object is shared by the parent and every profile resolved from it.
    - shared list between stored profile and resolved settings
    - 直接赋值让结果和基础配置指向同一个列表，staging 追加的端口就留在了 base 里。
    - 没有深拷贝，追加时改坏了父配置
    - 解析一次就会污染保存的层，之后 production 继承到了调试端口。
    - 结果与定义共用同一个列表
    - >-
      The 5005 comes from staging. Its append went into the list stored for base, since the result
      never got its own copy.
    - Result shares base's list, so staging's append persists.
    - >-
      Aliasing: `settings[key] = value` followed by an in-place extend.
    - aliased list is extended in place
    - Resolving a child permanently edits the parent's definition through a shared list.
    - child's += mutates the parent definition
    - 基础配置的列表没复制就被 extend，影响了别的配置。
    - 列表共享导致父配置被修改
    - >-
      overlay assigns the layer's list straight into the result, and the later `extend` therefore
      modifies base's definition.
    - Layer's list is assigned directly, then extended.
    - >-
      Missing deepcopy: the resolved settings share mutable values with `_layers`.
    - resolved settings share mutable values with _layers
    - Production inherits staging's port because both got the very same list from base.
    - Both profiles get the same list object from base.
    - 没有复制列表，staging 的追加直接改了 base。
    - 追加操作修改了 base 的列表
    - >-
      The list from the base layer goes into the result uncopied, and "open+" extends it in place,
      so base itself gains the port.
    - Uncopied base list is extended in place.
    - Resolving staging mutates the stored definition through a shared reference.
    - stored definition mutated via shared reference
    - Values need a deepcopy on the way into settings; otherwise results alias the layers.
    - results alias the layers' lists
    - 结果里的列表就是 base 里的那个，extend 把它改了。
    - 未拷贝导致 base 被修改
  wrong_causes:
    - en: The lineage applies the parents in the wrong order, or one of them twice.
      zh: 继承链应用父配置的顺序错了，或者有一个应用了两次。
    - en: A mutable default argument keeps its state between calls.
      zh: 可变的默认参数在多次调用之间保留了状态。
    - en: None does not remove a key, or the plus suffix is stripped wrongly.
      zh: None 没有删除键，或者加号后缀去得不对。
    - en: Nested tables are replaced whole instead of being merged key by key.
      zh: 嵌套的表被整个替换了，而不是逐键合并。
    - define makes only a shallow copy, so the caller's later changes to its argument get in.
    - resolve caches its result, or setdefault's empty list is reused between calls.
    - >-
      The list is replaced instead of extended, or gets duplicates, or a string is added character
      by character.
    - define 只做了浅拷贝，或者 resolve 缓存了结果，或者列表被替换、出现重复项。
    - extend adds duplicates to the list as the parent is applied twice in a diamond.
    - >-
      define only makes a shallow copy of settings, so the caller's later changes leak into the
      stored list.
    - setdefault's [] is one shared list across all calls.
    - The lineage includes staging when resolving production.
    - Lists are replaced rather than extended when the child sets the same key.
    - resolve caches its result, and the cached dict is shared between profiles.
    - extend on a string value adds it character by character.
    - key[:-1] strips the wrong character so the list is stored under another key.
    - >-
      The key+ branch runs before the parent's value has been applied, so the list is extended and
      then overwritten.
    - >-
      Placeholders are expanded against staging's settings because expand is passed the wrong dict.
    - The debug port shows up in production.
    - 继承顺序反了，子配置被父配置覆盖。
    - >-
      The assignment replaces the inherited list when it should merge it, so the child and parent
      ports get mixed up.
    - >-
      lineage() includes sibling profiles, so staging's layer is overlaid when production is
      resolved.
    - >-
      overlay's settings parameter is a mutable default, so one dict accumulates keys across
      resolve calls.
    - >-
      "open+" falls through to the plain assignment and is stored under its literal key, to be
      applied again on the next resolve.
    - 各层的覆盖顺序反了，父配置最后写入，把 production 自己的防火墙设置盖掉了。
    - define() stores the caller's settings without copying, so later edits by the caller leak in.
    - Parents are overlaid after the child, so base's list wins.
    - setdefault shares its default [] between calls, so ports pile up in it.
    - resolve caches the settings dict and hands production the one built for staging.
    - deepcopy in define is shallow for lists, so the caller's list is changed.
    - The same ancestor is visited twice, so its ports are appended twice.
    - None doesn't remove the key, so the debug port is inherited.
    - extend is used where append is needed, which flattens the ports.
    - The key is sliced wrongly, so "open+" extends another list.
    - production extends staging by mistake in _parents.
    - 列表应该合并却被整个替换了。
    - lineage 把兄弟配置也算进了继承链。
    - 默认参数是可变对象，多次调用之间累积了内容。
    - The trail tuple isn't reset between visits, so staging remains in production's lineage.
    - >-
      Nested tables are merged into the layer instead of the result because the arguments to
      overlay are swapped.
    - expand 在合并之前执行，列表被展开了两次。
    - The result of resolve is memoised by the first ancestor's name.
    - >-
      "open+" is applied to the layer before the inherited list is merged in, so base's ports are
      lost.
    - 字典是递归合并的，子配置删除的键又被加了回来。
    - The config leaks somehow.
    - settings is reused between calls to resolve.
    - The "+" suffix is stripped from the stored key, so it is applied as a replacement next time.
    - 继承顺序错误，staging 被当成了 production 的父配置。

side_topics:
  - topic: precedence
    answer:
      en: A later parent wins over an earlier one, and a profile's own settings win over all of its parents.
      zh: 靠后的父配置优先于靠前的，配置自身的设置优先于所有父配置。
  - topic: duplicates
    answer:
      en: An ancestor that is reached twice is applied once. Items that are added to a list are kept even if it has them already.
      zh: 经由多条路径继承到的祖先只应用一次。追加到列表里的项即使已经存在也照样保留。
  - topic: not_found
    answer:
      en: An unknown profile raises KeyError, and a placeholder for an unknown setting raises ValueError, as they do now.
      zh: 配置不存在时抛出 KeyError，占位符指向不存在的设置时抛出 ValueError，与现在一致。
  - topic: nesting
    answer:
      en: Dicts and lists can be nested in each other to any depth. Only dicts are merged key by key.
      zh: 字典和列表可以任意互相嵌套，只有字典会逐键合并。
  - topic: mutation
    answer:
      en: The dict given to `define` is never changed, and callers may edit what `resolve` returns.
      zh: 传给 `define` 的字典不能被修改；调用方可以随意修改 `resolve` 的返回值。
  - topic: concurrency
    answer:
      en: The release tool has one thread, and resolves the profiles one after another.
      zh: 发布工具是单线程的，逐个解析各份配置。
  - topic: naming
    answer:
      en: "`Profiles` and its methods must keep their names and signatures. The helpers may change."
      zh: "`Profiles` 及其方法的名字和签名必须保持不变，辅助函数可以改。"

visible_tests:
  - |
    profiles = Profiles()
    profiles.define("base", {"env": "dev", "db": {"host": "db.${env}", "pool": 2}, "debug": True})
    profiles.define("production", {"env": "live", "db": {"pool": 40}, "debug": None}, ["base"])
    profiles.resolve("production")
  - |
    profiles = Profiles()
    profiles.define("small", {"web": {"replicas": 1, "port": 80}})
    profiles.define("large", {"web": {"replicas": 8}, "cdn": True}, ["small"])
    profiles.diff("small", "large")
  - |
    profiles = Profiles()
    profiles.define("base", {"firewall": {"open": [443]}})
    profiles.define("staging", {"firewall": {"open+": [5678]}}, ["base"])
    profiles.define("production", {"replicas": 6}, ["base"])
    [profiles.resolve(name) for name in ("staging", "production")]

interaction_protocol:
  max_turns: 16
