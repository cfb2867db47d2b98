task_id: project-03
kind: contradictory
difficulty: hard
tags: [repository, project, real-library, conflict]
description:
  en: |-
    I run the ordering API of a garden wholesaler. Our customers never update their apps, so we serve four versions of it, and by now we have four copies of every schema. I want one copy, in which a field says when it came and went:

    ```python
    class OrderSchema(Schema):
        id = fields.Int()
        currency = fields.Str(since=2)
        fax = fields.Str(until=3)
        address = fields.Nested(AddressSchema)
    ```

    `OrderSchema(version=2)` should then dump and load an order, address and all, as it is in version 2, which was the first with `currency`. Our hooks will want to read `self.version`. With no version, a schema has all of its fields, as it does today. Please build that into our copy of marshmallow.
  zh: |-
    我负责一家园艺批发商的订货 API。客户从来不升级 App，所以我们同时提供四个版本，到现在每个 schema 都有四份。我想只留一份，让字段自己说明是什么时候加入、什么时候退出的：

    ```python
    class OrderSchema(Schema):
        id = fields.Int()
        currency = fields.Str(since=2)
        fax = fields.Str(until=3)
        address = fields.Nested(AddressSchema)
    ```

    这样 `OrderSchema(version=2)` 就应该按第 2 版的样子 dump 和 load 订单（连同地址在内），第 2 版是第一个有 `currency` 的版本。我们的钩子要能读到 `self.version`。不指定版本时，schema 和现在一样拥有全部字段。请把这个功能做进我们这份 marshmallow。

workspace:
  base:
    pypi: marshmallow==4.4.0
    sha256: 9e6ffa8511012ca89732324c1c253efd7b4d35632dcbdf80aa793fe01804af3e
  requirements: [simplejson==4.3.0, tzdata==2026.6]
hidden_tests:
  left_out: [tests/test_validate.py, tests/test_serialization.py, tests/test_deserialization.py,
             tests/test_registry.py, tests/test_error_store.py, tests/test_exceptions.py,
             tests/test_context.py]

rounds:
  - kind: extension
    message:
      en: |-
        That got rid of most of the copies. The rest are there because we renamed things. I would like to write `postcode = fields.Str(old_keys={1: "zip", 3: "post_code"})`, meaning that the apps know it as `zip` in version 1, as `post_code` in versions 2 and 3, and by its present key after that. Our own code should only ever see `postcode`.

        Also, the apps fetch a record, change one thing and send the whole of it back, and support says that some of those get a 400. `load` must never reject a key that the same schema's `dump` wrote, with a version or without.
      zh: |-
        大部分副本都去掉了，剩下的是因为我们改过名字。我想这样写：`postcode = fields.Str(old_keys={1: "zip", 3: "post_code"})`，意思是对 App 来说，它在第 1 版叫 `zip`，在第 2、3 版叫 `post_code`，之后用现在的键。我们自己的代码里始终只应该看到 `postcode`。

        另外，App 会取回一条记录，改一处，再整个发回来，客服说其中有些请求得到了 400。不管带不带版本，`load` 都绝不能拒绝同一个 schema 的 `dump` 写出的键。
  - kind: change_of_mind
    message:
      en: |-
        I was wrong about schemas with no version. Somebody forgot it on a new endpoint, and we published fax numbers that we retired years ago. From now on, no version means the newest one. Our back office does need every field, and will ask for `version="all"`.

        The reason it was forgotten is that our schemas are made once, at import, while the version comes with each request. So let `dump`, `dumps`, `load`, `loads` and `validate` take `version=` as well.
      zh: |-
        不带版本的 schema，之前是我想错了。有人在新接口上忘了写版本，结果我们把多年前就下线的传真号发了出去。从现在起，不指定版本就表示最新版。后台管理确实需要全部字段，他们会传 `version="all"`。

        之所以会忘，是因为我们的 schema 在导入时只创建一次，而版本是随每个请求来的。所以请让 `dump`、`dumps`、`load`、`loads` 和 `validate` 也接受 `version=`。
  - kind: bug
    message:
      en: >-
        The API is in good shape now. The warehouse's export of draft orders is not: since the apps
        began saving drafts early, it dies on some days with a TypeError from inside marshmallow. It
        uses no versions at all. `python examples/export_drafts.py` is that job with a handful of
        today's drafts. The drafts are legitimate and the job's output format is fixed, so please
        mend this in the library.
      zh: API 现在没问题了，仓库那边的草稿订单导出却有问题：自从 App 开始提前保存草稿，它有些天会因为 marshmallow 内部抛出的 TypeError 而挂掉。它完全没用到版本功能。`python examples/export_drafts.py` 就是这个任务，带着今天的几条草稿。草稿都是合法的，任务的输出格式也不能变，所以请在库里修。
    fault:
      places:
        src/marshmallow/utils.py: [123]
      cause:
        en: >-
          When a dict lacks a key, get_value falls back to getattr on the dict itself. For a field
          named like one of its methods, such as items, that finds the bound method and returns it
          in place of missing.
        zh: 字典里没有某个键时，get_value 会退而对字典本身调用 getattr。字段名恰好和字典的方法同名（比如 items）时，取到的是绑定方法，而不是 missing。
      rewordings:
        - The draft has no items key, so the attribute fallback picks up dict.items.
        - _get_value_for_key catches the KeyError and tries getattr, which returns the built-in method of the mapping.
        - The field's name collides with a dict method, so an absent key is not seen as missing.
        - The accessor mistakes the mapping's own methods for data when the lookup fails.
        - List is handed the bound method dict.items, because get_value falls back to attribute access.
        - A missing key named items, keys or values resolves to the dictionary's method.
        - The getattr fallback in utils should not apply to a dict's built-in attributes.
        - Attribute lookup after a failed subscript finds a method, which shadows the default.
        - 草稿里没有 items 这个键，回退到属性访问时取到了 dict.items 方法。
        - _get_value_for_key 捕获 KeyError 后改用 getattr，返回了字典的内置方法。
        - 字段名和字典的方法重名，缺失的键没有被当成 missing。
        - 取值函数查不到键时，把映射自己的方法误当成了数据。
      wrong_causes:
        - List does not handle None, and tries to iterate over it.
        - The note is null, and the field does not have allow_none.
        - An empty list is treated as false and skipped.
        - The version filtering removes a field that the nested schema needs.
        - many=True is passed down to the nested schema, which then expects a collection.
        - The JSON encoder cannot serialize the tuple that the nested schema returns.
        - The line with no count makes Int convert an empty value.
        - List 没有处理 None，直接去遍历它。
        - note 是空值，而字段没有设置 allow_none。
        - 版本过滤把嵌套 schema 需要的字段去掉了。
        - many=True 被传给了嵌套的 schema，它因此期待一个集合。

hidden_constraints:
  - id: until_bound
    readings:
      inclusive:
        en: "`until=3` means that version 3 is the last one that has the field."
        zh: "`until=3` 表示第 3 版是最后一个有这个字段的版本。"
      exclusive:
        en: >-
          `until=3` means that version 3 is the first one without the field, so that `until=3` and
          `since=3` fit together.
        zh: "`until=3` 表示第 3 版是第一个没有这个字段的版本，这样 `until=3` 和 `since=3` 正好衔接。"
    questions:
      - Is until inclusive or exclusive?
      - Does until=3 mean that the field is still there in version 3?
      - Does version 3 have fax?
      - Is until the last version with the field, or the one that removed it?
      - I assume that until includes the version it names. Is that right?
      - Is the range from since to until closed or half-open?
      - In which version does a field with until=3 disappear?
      - until 是包含还是不包含那个版本？
      - until=3 表示第 3 版里还有这个字段吗？
      - 第 3 版有 fax 吗？
      - until 是最后一个有该字段的版本，还是移除它的那个版本？
      - 我假设 until 包含它写的那个版本，对吗？
      - since 到 until 是闭区间还是左闭右开？
      - until=3 的字段从哪个版本开始消失？
    cues: [inclusive, exclusive, half-open, until=3, last version, 闭区间, 开区间, 左闭右开, 包含那个]
    topic: boundaries
    learnt_from: >-
      By asking. The opening says which version `since` names, and not which `until` does.
    complaint:
      en: >-
        With `fax = fields.Str(until=3)`, the apps that are on version 3 don't get the order that
        they expect.
      zh: 写了 `fax = fields.Str(until=3)` 之后，用第 3 版的 App 拿到的订单和它们预期的不一样。
  - id: foreign_keys
    readings:
      as_unknown:
        en: >-
          If an app sends a field that its version does not have, that is an unknown key like any
          other, and the schema's `unknown` setting decides.
        zh: App 发来它那个版本没有的字段时，就当作普通的未知键，由 schema 的 `unknown` 设置决定。
      dropped:
        en: >-
          If an app sends a field that only other versions have, drop it silently, whatever
          `unknown` says, even RAISE or INCLUDE. Some apps mix up their versions.
        zh: App 发来只有其他版本才有的字段时，一律悄悄丢掉，不管 `unknown` 是什么，RAISE 和 INCLUDE 也一样。有些 App 会把版本搞混。
      refused:
        en: >-
          If an app sends a field that only other versions have, that is always a validation error
          on that key, whatever `unknown` says, even EXCLUDE or INCLUDE. I want to hear of apps that
          mix up their versions.
        zh: App 发来只有其他版本才有的字段时，一律在那个键上报校验错误，不管 `unknown` 是什么，EXCLUDE 和 INCLUDE 也一样。哪些 App 搞混了版本，我要知道。
    questions:
      - What happens on load if the input has a field from another version?
      - Is an out-of-version key treated as unknown, dropped, or refused?
      - If a version 1 app sends currency, is that an error?
      - With unknown=INCLUDE, a field of another version would pass through unvalidated. Is that acceptable?
      - I assume that keys outside the version follow the unknown setting, as excluded fields do. Is that right?
      - Should load tolerate a retired field that an app still sends?
      - How do inactive fields in the input interact with RAISE and EXCLUDE?
      - load 时输入里带了别的版本的字段，会怎样？
      - 不属于该版本的键是当作未知键、直接丢弃，还是拒绝？
      - 第 1 版的 App 发来 currency，算错误吗？
      - unknown=INCLUDE 时，其他版本的字段会不经校验就通过，可以接受吗？
      - 我假设版本之外的键和被 exclude 的字段一样遵循 unknown 设置，对吗？
      - App 还在发已经下线的字段，load 要容忍吗？
      - 输入里未启用的字段和 RAISE、EXCLUDE 怎么配合？
    cues: [unknown, out-of-version, another version, other version, app sends, client sends, 未知,
           其他版本的字段, 别的版本, 发来]
    learnt_from: >-
      By asking. Schema._deserialize in src/marshmallow/schema.py takes any key that it has no field
      for as unknown, and under INCLUDE passes it on unvalidated.
    complaint:
      en: >-
        A version 1 app sent `currency` to three endpoints, which have the three `unknown` settings.
        Not all of them did what I want.
      zh: 一个第 1 版的 App 向三个接口发了 `currency`，这三个接口的 `unknown` 设置各不相同。它们的反应并不都是我想要的。
  - id: absent_defaults
    readings:
      left_out:
        en: >-
          A field that the version does not have is left out of what `load` returns, even if it has
          a `load_default`. Our handlers must be able to tell that the app did not know of it.
        zh: 该版本没有的字段，即使有 `load_default`，也不出现在 `load` 的结果里。我们的处理代码要能看出 App 并不知道这个字段。
      filled:
        en: >-
          A field that the version does not have still gets its `load_default` in what `load`
          returns, so that our handlers see the same shape from every app.
        zh: 该版本没有的字段，在 `load` 的结果里仍然填上它的 `load_default`，这样不管哪个版本的 App，处理代码看到的结构都一样。
    questions:
      - Does load_default apply to a field that the version does not have?
      - Is the default of an absent field filled in, or is the field left out of the result?
      - If currency has since=2 and load_default="GBP", does a version 1 load give it?
      - Excluded fields get no default today. Is it the same for fields outside the version?
      - I assume that inactive fields contribute no defaults on load. Is that right?
      - Should old apps' data be completed with the defaults of newer fields?
      - Do your handlers expect every defaulted field to be present, whatever the version?
      - 该版本没有的字段，load_default 还生效吗？
      - 不存在的字段是填上默认值，还是不出现在结果里？
      - currency 有 since=2 和 load_default="GBP"，按第 1 版 load 会得到它吗？
      - 被 exclude 的字段现在不填默认值，版本之外的字段也一样吗？
      - 我假设未启用的字段在 load 时不提供默认值，对吗？
      - 旧版 App 的数据要用新字段的默认值补全吗？
      - 不管哪个版本，你们的处理代码都指望带默认值的字段存在吗？
    cues: [load_default, default value, defaults, filled in, 默认值, 补全]
    learnt_from: >-
      By asking. Field.deserialize in src/marshmallow/fields.py supplies load_default only for a
      field that the schema loads, and an old app is just the one that never sends it.
    complaint:
      en: >-
        I gave `currency` both `since=2` and `load_default="GBP"`, and our handler does not get what
        it expects from `load`.
      zh: 我给 `currency` 同时写了 `since=2` 和 `load_default="GBP"`，我们的处理代码从 `load` 得到的结果和预期不符。
  - id: only_absent
    readings:
      skipped:
        en: >-
          If `only` names a declared field that the version does not have, just leave that field
          out. One list has to serve every version.
        zh: "`only` 里写了某个已声明、但该版本没有的字段时，直接略过它。同一份列表要能用于所有版本。"
      refused:
        en: >-
          If `only` names a field that the version does not have, raise the same ValueError as for a
          name that the schema lacks altogether. `exclude` may name one.
        zh: "`only` 里写了该版本没有的字段时，抛出 ValueError，和写了 schema 里根本不存在的名字一样。`exclude` 里则可以写。"
    questions:
      - What if only= names a field that the version does not have?
      - Is an inactive field in the only option skipped, or a ValueError?
      - What should OrderSchema(version=1, only=("id", "currency")) do?
      - _init_fields raises for invalid names in only and exclude. Does a field of another version count as invalid?
      - I assume that only and exclude may list fields outside the version. Is that right?
      - How does the version interact with the only and exclude options?
      - Can only= bring back a field that the version lacks?
      - only= 里写了该版本没有的字段怎么办？
      - only 选项里未启用的字段是略过，还是抛 ValueError？
      - OrderSchema(version=1, only=("id", "currency")) 应该怎样？
      - _init_fields 对 only 和 exclude 里无效的名字会报错，其他版本的字段算无效吗？
      - 我假设 only 和 exclude 可以列出版本之外的字段，对吗？
      - 版本和 only、exclude 选项怎么配合？
      - only= 能把该版本没有的字段加回来吗？
    cues: [only=, "`only`", only option, only and exclude, only/exclude, only or exclude,
           invalid fields, only 里, only 和, only、, only 选项]
    learnt_from: >-
      By asking. Schema._init_fields in src/marshmallow/schema.py raises ValueError for a name in
      `only` that is not available.
    complaint:
      en: >-
        Our list view uses `only=["id", "currency"]`. With `version=1`, it does not do what I want.
      zh: 我们的列表页用了 `only=["id", "currency"]`，配上 `version=1` 时，它的表现不是我想要的。
  - id: pinned_nested
    readings:
      own:
        en: >-
          A nested schema instance that was given a version of its own keeps it, whatever the outer
          schema's is. We embed a carrier's address format that way.
        zh: 嵌套的 schema 实例如果自己指定了版本，就保持自己的，不管外层是什么版本。我们就是这样嵌入承运商的地址格式的。
      outer:
        en: >-
          When the outer schema has a version, it overrides the version that a nested schema
          instance was given. One response must never mix versions.
        zh: 外层 schema 有版本时，就覆盖嵌套的 schema 实例自己指定的版本。同一个响应里绝不能混用版本。
    questions:
      - What if a nested schema instance has a version of its own?
      - Does the outer version override an explicitly versioned nested instance, or does the inner one win?
      - With Nested(AddressSchema(version=1)) in OrderSchema(version=2), which version is the address?
      - Nested keeps some options of an instance and overrides others. Which kind is version?
      - I assume that a pinned nested schema keeps its version. Is that right?
      - Can a child schema be pinned to a different version than its parent?
      - Who wins when parent and child disagree about the version?
      - 嵌套的 schema 实例自己带了版本怎么办？
      - 外层的版本会覆盖显式指定了版本的嵌套实例，还是以内层为准？
      - OrderSchema(version=2) 里有 Nested(AddressSchema(version=1))，地址按哪个版本？
      - Nested 会保留实例的一些选项、覆盖另一些，version 属于哪种？
      - 我假设固定了版本的嵌套 schema 保持自己的版本，对吗？
      - 子 schema 可以固定成和父级不同的版本吗？
      - 父子 schema 的版本不一致时听谁的？
    cues: [pinned, own version, version of its own, explicit version, explicitly versioned,
           nested instance, 自己的版本, 自带版本, 固定了版本, 嵌套实例, 内层]
    learnt_from: >-
      By asking. Nested.schema in src/marshmallow/fields.py accepts an instance, and keeps its
      `unknown` while it overrides its `many`.
    complaint:
      en: >-
        One schema has `fields.Nested(StopSchema(version=1))` in it. Dumped with `version=2`, the
        stop is not in the form that I want.
      zh: 有个 schema 里写着 `fields.Nested(StopSchema(version=1))`，按 `version=2` dump 时，其中的站点不是我想要的格式。
  - id: inflection
    round: 2
    readings:
      literal:
        en: >-
          An old key is exactly what the apps use, letter for letter. A schema's `on_bind_field`
          that turns keys into camel case does not change it.
        zh: 旧键就是 App 实际使用的那个键，一字不差。schema 里把键转成驼峰的 `on_bind_field` 不会改动它。
      inflected:
        en: >-
          An old key goes through the schema's `on_bind_field` just as a `data_key` does. In our
          camel-case schemas I write `zip_code`, and the apps see `zipCode`.
        zh: 旧键和 `data_key` 一样要经过 schema 的 `on_bind_field`。在我们的驼峰 schema 里，我写 `zip_code`，App 看到的是 `zipCode`。
    questions:
      - Do old keys go through on_bind_field?
      - If a schema camel-cases its keys, is an old key converted too, or used literally?
      - "In a camel-case schema, does old_keys={1: \"zip_code\"} give zip_code or zipCode?"
      - The inflection example rewrites data_key when a field is bound. Does that come before or after the old key?
      - I assume that old keys are the exact wire names, untouched by hooks that rename. Is that right?
      - Do any of your schemas transform their keys automatically?
      - Should a hook that changes data_key apply to the earlier names as well?
      - 旧键要经过 on_bind_field 吗？
      - schema 会把键转成驼峰的话，旧键也转换，还是原样使用？
      - "在驼峰 schema 里，old_keys={1: \"zip_code\"} 得到 zip_code 还是 zipCode？"
      - inflection 示例在绑定字段时改写 data_key，它在旧键之前还是之后生效？
      - 我假设旧键就是线上的确切名字，不受改名钩子的影响，对吗？
      - 你们有 schema 会自动转换键名吗？
      - 修改 data_key 的钩子对以前的名字也生效吗？
    cues: [on_bind_field, camel, inflect, verbatim, literally, 驼峰, 转换键名]
    learnt_from: >-
      By asking. Schema._bind_field in src/marshmallow/schema.py calls on_bind_field, which
      docs/examples/inflection.rst uses to rewrite every data_key.
    complaint:
      en: >-
        In one of our camel-case schemas, made as in marshmallow's documentation, I wrote
        `old_keys={1: "zip_code"}`, and the apps don't find the field.
      zh: "我们有个按 marshmallow 文档写的驼峰 schema，我在里面写了 `old_keys={1: \"zip_code\"}`，结果 App 找不到这个字段。"
  - id: read_only
    round: 2
    found_by: conflict
    readings:
      with_version:
        en: >-
          I had not realised that those were the `dump_only` fields. A schema that was given a
          version drops them silently on load. One that was given none treats them as unknown, as it
          does today, since other services count on that.
        zh: 我没意识到那些是 `dump_only` 字段。指定了版本的 schema 在 load 时悄悄丢掉它们；没指定版本的仍和现在一样把它们当作未知键，因为别的服务依赖这一点。
      ignored:
        en: >-
          My request wins. Every schema silently drops its `dump_only` fields on load, with a
          version or without. Change the documentation and the tests that say otherwise.
        zh: 以我的要求为准。不管带不带版本，所有 schema 在 load 时都悄悄丢掉 `dump_only` 字段。和它相反的文档和测试请改掉。
      still_unknown:
        en: >-
          I had not realised that those were the `dump_only` fields. An app that tries to write one
          should be told, so keep the documented rule: on load they are unknown, with a version or
          without. We will fix the apps.
        zh: 我没意识到那些是 `dump_only` 字段。App 想写入这种字段时就该被告知，所以保留文档里的规则：不管带不带版本，load 时它们都算未知键。我们去改 App。
    sides:
      - [never reject, not reject, must accept, should accept, be accepted, accept them,
         accept every, round-trip, round trip, roundtrip, send back, sent back, sends back,
         sending back, echo, ignor, drop, discard, skip, tolerat, dump wrote, dump writes,
         you ask, you want, you said, your request, 不能拒绝, 不拒绝, 接受, 往返, 发回, 回传, 忽略, 丢掉, 丢弃, 你要求,
         你的要求]
      - [dump_only, dump-only, dump only, read-only, read only, readonly, 只读]
    questions:
      - You want load to accept every key that dump wrote, but the docs say that dump-only fields are unknown on load. Which wins?
      - Ignoring dump_only fields would break the test that says they raise Unknown field.
      - The 400s come from read-only fields that are sent back. Should I drop them silently, against the documented rule?
      - Should dump_only keys be ignored by every schema, or only by those with a version?
      - A round trip cannot work while dump_only fields are refused, as they are on purpose today.
      - I assume that read-only keys are discarded on load, although the quickstart says that they are errors. Is that right?
      - Your request conflicts with how dump_only works.
      - 你要求 load 接受 dump 写出的所有键，但文档说 dump_only 字段在 load 时算未知键。以哪个为准？
      - 忽略 dump_only 字段会违反现有的测试，它要求报 Unknown field。
      - 那些 400 来自被发回的只读字段，要不顾文档的规定把它们悄悄丢掉吗？
      - dump_only 的键是所有 schema 都忽略，还是只有带版本的才忽略？
      - 现在 dump_only 字段是特意拒绝的，这样往返就不可能成功。
      - 虽然快速入门说只读的键会报错，但我假设 load 时直接丢弃，对吗？
      - 你的要求和 dump_only 的现有行为冲突。
    cues: [dump_only, dump-only, read-only, 只读]
    learnt_from: >-
      docs/quickstart.rst says that dump-only fields are unknown on load, and the library's tests
      demand the error.
    complaint:
      en: >-
        I sent a dumped record, with its `dump_only` id, back to one schema with `version=2` and to
        one with no version. Now that I see the two results, at least one is not what we need.
      zh: 我把一条 dump 出来的记录（带着 `dump_only` 的 id）分别发回给 `version=2` 的 schema 和不带版本的 schema。看到两个结果才发现，至少有一个不是我们需要的。
  - id: all_keys
    round: 3
    readings:
      current:
        en: >-
          With `version="all"`, a renamed field is dumped and loaded under its present key only. Its
          old keys are not read.
        zh: "`version=\"all\"` 时，改过名的字段只按现在的键 dump 和 load，旧键不读取。"
      any:
        en: >-
          With `version="all"`, a renamed field is dumped under its present key, but `load` takes
          any of its old keys too. The back office replays stored requests of every age.
        zh: "`version=\"all\"` 时，改过名的字段按现在的键 dump，但 `load` 也接受它的任何旧键，因为后台要重放各个时期保存下来的请求。"
    questions:
      - Which keys do renamed fields have under version="all"?
      - Does "all" accept old keys on load, or only the present ones?
      - "Should load({\"zip\": \"FH1\"}, version=\"all\") work?"
      - Does the back office ever load data that uses the earlier names?
      - I assume that "all" uses the current key of every field. Is that right?
      - How does old_keys interact with the all version?
      - Does all mean every field, or every historical key as well?
      - version="all" 时，改过名的字段用哪个键？
      - "\"all\" 在 load 时接受旧键，还是只接受现在的键？"
      - "load({\"zip\": \"FH1\"}, version=\"all\") 应该成功吗？"
      - 后台会加载使用以前名字的数据吗？
      - 我假设 "all" 对每个字段都用当前的键，对吗？
      - old_keys 和 all 这个版本怎么配合？
      - all 是指全部字段，还是也包括所有历史键名？
    cues: [version="all", under all, with all, back office, historical key, 后台, 历史键]
    learnt_from: >-
      By asking. The new version has every field, and the last round gave some fields several keys.
    complaint:
      en: >-
        The back office loaded one address that says `zip` and one that says `postcode` with
        `version="all"`, and what happened is not what I want.
      zh: 后台用 `version="all"` 加载了两个地址，一个写的是 `zip`，一个写的是 `postcode`，结果不是我想要的。

hidden_checks:
  - id: versions
    learnt_from: The opening.
    complaint:
      en: >-
        I dumped, loaded and validated an order with required fields in versions 1, 2 and 4, and
        they don't all have the fields that they should.
      zh: 我按第 1、2、4 版分别 dump、load、校验了一个带必填字段的订单，字段并不都对。
  - id: no_version_has_all
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: A schema with no version does not have all of its fields.
      zh: 不带版本的 schema 没有包含全部字段。
  - id: nested
    learnt_from: >-
      The opening. src/marshmallow/fields.py has several ways to name a nested schema, and three
      containers that can hold one.
    complaint:
      en: >-
        Our route schema holds stops in just about every way that marshmallow allows. Not all of the
        stops, or their hooks, follow the route's version.
      zh: 我们的路线 schema 几乎用上了 marshmallow 允许的所有方式来嵌套站点，可并不是每个站点（或它的钩子）都跟着路线的版本走。
  - id: shared_instance
    learnt_from: >-
      Nested.schema in src/marshmallow/fields.py makes a shallow copy of an instance, which shares
      its bound fields and their cached schemas.
    complaint:
      en: >-
        We nest one module-level route schema object, with stops in it, in our parcels. After
        serving apps of two versions, some responses have the wrong fields.
      zh: 我们把同一个模块级的路线 schema 对象（里面还有站点）嵌在包裹里。先后服务过两个版本的 App 之后，有些响应的字段不对。
  - id: old_keys
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        I tried a field with a `data_key` and two old keys in versions 1 to 4, and it is not always
        dumped and loaded under the right key.
      zh: 我拿一个带 `data_key` 和两个旧键的字段试了第 1 到第 4 版，它 dump 和 load 用的键并不总是对的。
  - id: old_keys_everywhere
    round: 2
    learnt_from: >-
      src/marshmallow/schema.py reports every error under the key that the client uses, those of
      validators included, and Pluck in fields.py goes by that key too.
    complaint:
      en: >-
        Version 1 apps have trouble with the postcode. I looked at the errors that they get for bad
        ones, and at the parcel that plucks it, and not all is well.
      zh: 第 1 版的 App 在邮编上遇到了麻烦。我看了邮编不合法时它们收到的错误，也看了用 Pluck 取邮编的包裹，有的地方不对。
  - id: key_clashes
    round: 2
    learnt_from: >-
      Schema._init_fields in src/marshmallow/schema.py raises ValueError when two of a schema's
      fields have one key.
    complaint:
      en: >-
        `name` was once called `title`, and we also have a field called `title`. I tried that with
        and without `since=2` on the second, and marshmallow does not treat it as it treats keys
        otherwise.
      zh: "`name` 以前叫 `title`，而我们另外还有一个叫 `title` 的字段。后者带和不带 `since=2` 我都试了，marshmallow 的处理和它平时对待键的方式不一致。"
  - id: hooks_see_present_key
    round: 2
    learnt_from: >-
      The message says that the owner's code should only ever see `postcode`, and the opening that
      they have hooks. In src/marshmallow/schema.py, pre_load and post_dump hooks get the data
      under the apps' keys.
    complaint:
      en: >-
        Our address schema has hooks that tidy up `postcode` on the way in and on the way out. With
        the apps of versions 1, 2 and 4, the postcodes don't all come through as they should.
      zh: 我们的地址 schema 有两个钩子，在数据进来和出去时整理 `postcode`。对第 1、2、4 版的 App，邮编并不都是应有的样子。
  - id: newest_by_default
    round: 3
    learnt_from: The message.
    complaint:
      en: >-
        I tried a parcel with an order in it, with no version and with `version="all"`, and the
        fields are not what I asked for.
      zh: 我拿一个里面带订单的包裹试了不带版本和 `version="all"`，字段不是我要求的那样。
  - id: version_per_call
    round: 3
    learnt_from: >-
      The message. The opening has hooks read self.version, and a call's `many`, `partial` and
      `unknown` override the schema's for that call alone.
    complaint:
      en: >-
        I took one version 4 schema, with nested addresses, a hook and a Method field, and called
        all five methods with `version=1`, then `dump` with none. Something there sees the wrong
        version.
      zh: 我拿一个第 4 版的 schema（带嵌套的地址、一个钩子和一个 Method 字段），用 `version=1` 把五个方法都调了一遍，再不带版本调了 `dump`。其中有地方用错了版本。
  - id: bind_hook_per_call
    round: 3
    learnt_from: >-
      The opening has hooks read self.version, and the message gives a call its own version.
      Schema.on_bind_field is such a hook, and what it sets on a field stays there when the field
      is copied.
    complaint:
      en: >-
        One schema's `on_bind_field` sets up its fields by `self.version`. I made it for one version
        and called it with another, and it does not act as a schema of that other version does.
      zh: 有个 schema 的 `on_bind_field` 会按 `self.version` 设置字段。我按一个版本创建它，再用另一个版本调用，它的表现和直接按那个版本创建的不一样。
  - id: retired_but_chosen
    round: 3
    learnt_from: >-
      Nested.schema in src/marshmallow/fields.py narrows `only` to the fields that an instance
      has, and the message takes retired fields away from an instance with no version.
    complaint:
      en: >-
        Our parcels nest a shared contact schema object, and pick out its `fax`. Apps of version 1,
        which still has faxes, don't get the parcel that they should.
      zh: 我们的包裹里嵌着一个共用的联系人 schema 对象，并且挑出了它的 `fax`。第 1 版还有传真，可那一版的 App 拿到的包裹不对。
  - id: draft_export
    round: 4
    learnt_from: The message. A field that an object lacks is left out of its dump.
    siblings: [other_names, dotted_attribute]
    complaint:
      en: With the job as I gave it to you, the drafts still don't all come out as they should.
      zh: 用我原来给你的那个任务，草稿还是没有全部正确导出。
  - id: other_names
    round: 4
    learnt_from: The same fallback finds a dict's other methods, for a field of any type.
  - id: dotted_attribute
    round: 4
    learnt_from: get_value uses the same fallback for each part of a dotted attribute.
  - id: attributes_still_read
    round: 4
    learnt_from: >-
      get_value's docstring promises the fallback to attributes, and tests/test_utils.py has a dict
      subclass that needs it.
    complaint:
      en: >-
        Our report rows are a subclass of dict with a computed `total`, and their dumps are no
        longer right.
      zh: 我们的报表行是 dict 的子类，带一个计算出来的 `total`，现在它们 dump 的结果不对了。

side_topics:
  - topic: invalid_input
    answer:
      en: >-
        Versions are whole numbers from 1 up, and there is no list of valid ones. `since=2` includes
        version 2. What you do about a nonsensical version or range is up to you.
      zh: 版本是从 1 开始的整数，没有合法版本的清单。`since=2` 包含第 2 版。不合理的版本号或区间怎么处理由你决定。
    questions:
      - Are versions always integers, or can they be strings like 1.2?
      - Should since greater than until be an error?
      - Can a field have both since and until?
      - 版本总是整数吗，会不会是 1.2 这样的字符串？
      - since 大于 until 要报错吗？
      - 一个字段可以同时有 since 和 until 吗？
    cues: [integer, semver, greater than, 整数, 大于]
  - answer:
      en: >-
        A field that the version does not have is not dumped, is not required, and its validators
        don't run.
      zh: 该版本没有的字段不会被 dump，不算必填，它的校验器也不运行。
    questions:
      - Is a required field still required in a version that lacks it?
      - Do @validates methods run for a field outside the version?
      - 在没有该字段的版本里，必填字段还算必填吗？
      - 版本之外的字段，@validates 方法还运行吗？
    cues: [required, validates, 必填, 校验器]
  - topic: nesting
    answer:
      en: >-
        The version reaches the schemas inside, at any depth and in any container, and their hooks
        see it too. A schema object that we share must not be changed by being used.
      zh: 版本要传到里面的 schema，不管多深、放在什么容器里，它们的钩子也要能看到。我们共用的 schema 对象不能因为被使用而改变。
    questions:
      - Does the version propagate through List, Dict and Tuple?
      - Do the hooks of nested schemas see self.version too?
      - Do you share schema objects between endpoints?
      - 版本要穿过 List、Dict 和 Tuple 传下去吗？
      - 嵌套 schema 的钩子也能看到 self.version 吗？
    cues: [propagat, container, tuple, 传递, 传下去, 容器]
  - answer:
      en: >-
        Two fields may have the same key in different versions. If both are in the schema at once,
        that is the same mistake as it is today.
      zh: 两个字段可以在不同的版本里使用同一个键。如果它们同时出现在 schema 里，那就和现在一样算错误。
    questions:
      - May two fields share a data_key if their versions don't overlap?
      - What if a key collides with another field's?
      - 两个字段的版本不重叠时，可以共用一个 data_key 吗？
      - 一个键和别的字段的键重名怎么办？
    cues: [collid, collision, same key, share a data_key, overlap, 重名, 同一个键, 重叠]
  - answer:
      en: >-
        We don't put `since` or `until` on the inner field of a list, and we don't pluck a field
        that a version lacks. Those, a `Meta` option, and what `schema.fields` lists are up to you.
      zh: 我们不会给列表的内层字段写 `since` 或 `until`，也不会 Pluck 某个版本没有的字段。这些情况、要不要加 `Meta` 选项，以及 `schema.fields` 里列出什么，都由你决定。
    questions:
      - What does since mean on the inner field of a List?
      - What if Pluck names a field that the version lacks?
      - Do you want a version option in class Meta?
      - Should schema.fields list inactive fields?
      - List 的内层字段上写 since 是什么意思？
      - Pluck 的字段在该版本不存在怎么办？
      - 要在 class Meta 里加 version 选项吗？
    cues: [pluck, meta, inner field, schema.fields, 内层字段]
  - superseded_in: 3
    answer:
      en: Giving the version when the schema is made is enough for now.
      zh: 目前在创建 schema 时指定版本就够了。
    questions:
      - Should dump and load take a version argument too?
      - dump 和 load 也要接受 version 参数吗？
    cues: [per call, per-call, 每次调用]
  - round: 2
    answer:
      en: >-
        Each version has exactly one key for a field, in both directions, and errors are reported
        under that key. The present key is the `data_key`, if there is one. What happens to a
        renamed field's other keys in a numbered version is up to you, so long as they don't set it.
      zh: 每个版本里一个字段只有一个键，dump 和 load 都用它，错误也报在这个键下。现在的键就是 `data_key`（如果有的话）。在具体的某个版本里，改名字段的其他键怎么处理由你决定，只要它们不会给字段赋值。
    questions:
      - Under which key are errors reported for a renamed field?
      - Should validation errors be reported under the key the app knows (zip)?
      - When a version 1 app sends an invalid zip, should the error messages dict have the key zip or postcode?
      - 第 1 版的 App 发来不合法的 zip，错误里的键是 zip 还是 postcode？
      - Does version 1 accept the new name as well as zip?
      - How does old_keys combine with data_key?
      - 改过名的字段，错误报在哪个键下？
      - 第 1 版除了 zip，也接受新名字吗？
      - old_keys 和 data_key 怎么配合？
    cues: [error key, errors reported, error message, new name, 错误报在, 新名字]
  - round: 2
    answer:
      en: >-
        With no version, a renamed field has its present key. `only`, `exclude` and `partial` always
        go by the field's name.
      zh: 不带版本时，改过名的字段用现在的键。`only`、`exclude` 和 `partial` 始终按字段名来。
    questions:
      - Which key does a schema with no version use for a renamed field?
      - Does partial go by the field's name or its old key?
      - 不带版本的 schema 对改过名的字段用哪个键？
      - partial 是按字段名还是按旧键？
    cues: [no version, unversioned, partial, 不带版本]
  - round: 2
    answer:
      en: >-
        I only mean keys that `dump` wrote. Their values are still validated, a required `load_only`
        field is still required, and keys that a `post_dump` hook adds are our own business.
      zh: 我说的只是 `dump` 写出的键。它们的值照常校验，必填的 `load_only` 字段仍然必填，`post_dump` 钩子加上去的键由我们自己负责。
    questions:
      - What about a required load_only field, which dump never writes?
      - What about keys that a post_dump hook adds?
      - Do your post_dump hooks add or rename keys?
      - 你们的 post_dump 钩子会添加或改写键吗？
      - 必填的 load_only 字段 dump 不会写出来，怎么办？
      - post_dump 钩子加的键怎么办？
    cues: [load_only, load-only, post_dump]
  - round: 3
    answer:
      en: >-
        The newest version has every field that has no `until`, under its present key. With no
        version, `self.version` can stay None.
      zh: 最新版包含所有没有 `until` 的字段，用的是现在的键。不带版本时，`self.version` 保持 None 就行。
    questions:
      - How do I know which version is the newest?
      - With no version, does newest mean every field without an until, under its present key?
      - There is no list of versions, so I take 'newest' to mean every field without an `until`, under its present key.
      - "What should self.version be in hooks when no version was given: still None?"
      - 不带版本时，最新版是指所有没有 until 的字段吗？
      - Is the latest version a fixed number, or the highest that a field mentions?
      - What is self.version when no version was given?
      - 怎么知道哪个版本是最新的？
      - 最新版是固定的数字，还是字段里提到的最大版本？
      - 没有指定版本时 self.version 是什么？
    cues: [newest, latest, 最新]
  - round: 3
    answer:
      en: >-
        A version that is passed to a call wins over the schema's, for that call alone, and hooks
        and nested schemas see it. Requests share our schema objects, so one call must not affect
        another.
      zh: 调用时传入的版本优先于 schema 自己的，只对这一次调用有效，钩子和嵌套的 schema 都要看到它。各个请求共用同一批 schema 对象，所以一次调用不能影响另一次。
    questions:
      - Does the version of a call override the constructor's?
      - Should self.version in hooks show the version of the call?
      - Are the schemas used from several threads?
      - Are schemas shared between threads?
      - Should on_bind_field run again for the version of a call?
      - on_bind_field 要按调用时的版本重新运行吗？
      - 调用时的版本会覆盖构造函数里的吗？
      - 钩子里的 self.version 要反映这次调用的版本吗？
      - schema 会在多个线程里使用吗？
    cues: [per call, per-call, constructor, thread, 构造函数, 线程, 调用时]
  - round: 4
    answer:
      en: >-
        Whatever a draft lacks should simply be left out of its export, as happens with a missing
        note. We won't rename fields or pad the drafts, and our other dumps must go on working.
      zh: 草稿里没有的内容，导出时直接略去就行，和缺少 note 时一样。我们不会改字段名，也不会给草稿补数据，其他的 dump 必须照常工作。
    questions:
      - What should the export show for a draft with no items?
      - May I rename the field or change the drafts?
      - 没有 items 的草稿应该导出成什么样？
      - 可以改字段名或者改草稿数据吗？
    cues: [draft, export, 草稿, 导出]
  - round: 2
    answer:
      en: >-
        Our hooks are our own code too. In every numbered version, a schema's `pre_load` and
        `post_dump` hooks should find its renamed fields under their present keys. Only the apps,
        and the errors that they get, use the old ones.
      zh: 钩子也是我们自己的代码。不管是第几版，schema 的 `pre_load` 和 `post_dump` 钩子看到的改名字段都应该是现在的键。只有 App 和返回给它们的错误才用旧键。
    questions:
      - Does 'our own code' include pre_load and post_dump hooks, which today see the raw data with the apps' keys?
      - "In version 1, which key should a pre_load hook or a post_dump hook find in its data for the renamed field: zip or postcode?"
      - Do hooks see the old key or the present one?
      - I assume that pre_load hooks get the keys as the app sent them. Is that right?
      - “我们自己的代码”包括 pre_load 和 post_dump 钩子吗？
      - 第 1 版里，钩子在数据里看到的是 zip 还是 postcode？
    cues: [pre_load, hooks see, hook see, own code, 钩子看到, 自己的代码]
  - topic: dependencies
    answer:
      en: No new dependencies, please.
      zh: 请不要引入新的依赖。
