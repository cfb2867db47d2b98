constraints:
  until_bound:
    - until is inclusive.
    - Is fax present in v3, or removed in v3?
    - Are both bounds inclusive?
    - until 按包含处理。
    - fax 在 v3 里还在不在？
  foreign_keys:
    - With no version, is a retired field always an error, even with EXCLUDE?
    - With no version, is sending a retired field (fax) always an error, even under EXCLUDE or INCLUDE?
    - 不带版本时，发来已下线的字段总是算错误吗，EXCLUDE 也一样？
    - Fields outside the version are treated as unknown on load.
    - Should a v1 payload containing currency be rejected or ignored?
    - What if a client posts a field that its version doesn't know?
    - 版本之外的字段在 load 时按未知键处理。
    - v1 的请求里带了 currency，是拒绝还是忽略？
  absent_defaults:
    - Inactive fields don't get their load_default.
    - Should load fill in defaults for fields that came later?
    - For an old version, is a newer field's default applied?
    - 未启用的字段不填 load_default。
    - 旧版本 load 时，要给后来加的字段填默认值吗？
  only_absent:
    - Names in only that are outside the version are silently skipped.
    - Should only=("fax",) raise in version 4?
    - "only/exclude with a field from another version: error or not?"
    - only 里不属于该版本的字段直接略过。
    - 第 4 版里写 only=("fax",) 要报错吗？
  pinned_nested:
    - A nested instance with an explicit version keeps it.
    - Should the parent's version always win over the child's?
    - "Nested(Schema(version=1)): respect it or override it?"
    - 显式指定了版本的嵌套实例保持自己的版本。
    - 父级的版本总是覆盖子级的吗？
  inflection:
    - Old keys are used verbatim and are not camel-cased.
    - Is on_bind_field applied before or after old_keys?
    - Should key inflection affect old names?
    - 旧键原样使用，不转驼峰。
    - on_bind_field 和 old_keys 谁先生效？
  read_only:
    - What should load do with dump_only fields?
    - Are the 400s caused by read-only fields such as id?
    - load 应该怎么处理 dump_only 字段？
    - 那些 400 是 id 这类只读字段引起的吗？
  all_keys:
    - With version="all", fields use their current keys.
    - Should "all" load zip and post_code too?
    - Old names or new names for the back office?
    - 'For "all": present keys only, and dump_only dropped?'
    - "Does version=all behave as no version did: present keys, and an error if two fields share a key?"
    - version="all" 时使用当前的键。
    - "\"all\" 也要能加载 zip 和 post_code 吗？"
silent:
  - Do you want a changelog entry?
  - Should I write a page in the docs?
  - Which web framework do you use?
  - Which header carries the version?
  - Should using an old version be logged?
  - Do you generate OpenAPI documents from the schemas?
  - Should the repr of a field show since and until?
  - How many schemas do you have?
  - Should I migrate your existing schemas?
  - Will old versions ever be switched off?
  - Should the dump include the version number?
  - Do you need a function that lists the differences between two versions?
  - Does the code have to pass mypy?
  - Should I bump the package's version?
  - Will you send this upstream?
  - Which Python do you run?
  - Where should the new tests go?
  - How many requests a second do you serve?
  - Do you use marshmallow-sqlalchemy or webargs?
  - Should there be a decorator for hooks that run in some versions?
  - 要写变更日志吗？
  - 你们用什么 Web 框架？
  - 版本号放在哪个请求头里？
  - 使用旧版本时要记日志吗？
  - 你们用 schema 生成 OpenAPI 文档吗？
  - 需要我迁移你们现有的 schema 吗？
  - dump 的结果里要带上版本号吗？
  - 代码必须通过 mypy 吗？
  - 新的测试放在哪里？
  - 你们每秒有多少请求？
