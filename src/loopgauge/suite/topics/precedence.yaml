subject: {en: which value wins in a conflict, zh: 冲突时以哪个为准}
cues:
  en: [preceden, overrid, overwrit, takes priority, take priority, which wins, which one wins, should win, conflicting, disagree, contradict, trump, prevail, last write, already exists, clash, collision]
  zh: [为准, 覆盖, 优先于, 谁优先, 哪个优先, 冲突, 矛盾, 不一致, 听谁的, 生效, 已存在, override]
questions:
  en:
    - Should later values override earlier ones?
    - If both dicts have the same key with different values, do you want the first or the second?
    - What should happen if two sources disagree about a customer's address?
    - I assume the second argument wins on conflicts, right?
    - 'Just to confirm: environment variables take precedence over the config file?'
    - On conflict, which one wins?
    - When a row already exists under that key, do I overwrite it or keep the old value?
    - Can a more specific rule overrule a general one?
    - How should I price an item when the member rate and the sale rate both apply?
    - Does the local setting need to beat the global one?
    - Do holiday hours take priority over the regular weekly schedule?
    - What is the precedence among the sources?
    - Should the first matching pattern decide how the text is replaced, or the longest?
    - Is it okay to replace the file that is already at the destination?
    - The API says one thing and our own copy says another. Which do I trust?
    - Could you clarify how conflicting values are resolved?
    - Are existing cache entries replaced when set is called with a new value?
    - If a user has both an allow and a deny rule, which applies?
    - Any preference on which side is authoritative when they clash?
    - I'm planning to let command-line options trump everything else; does that match what you expect?
    - '**Conflicts**: first wins or last write wins?'
    - Would you like the stored value to prevail over the incoming one?
  zh:
    - 后面的值要覆盖前面的吗？
    - 两个字典同一个 key 的值不同，取前者还是后者？
    - 两个来源的收货地址不一致怎么办？
    - 我理解冲突时以第二个参数为准，对吗？
    - 确认一下，环境变量优先于配置文件？
    - 以哪个为准？
    - key 已存在的时候，覆盖还是保留旧值？
    - 具体的规则能不能压过通用的规则？
    - 会员价和促销价同时适用，按哪个算？
    - 局部设置必须盖过全局设置吗？
    - 节假日安排和每周排班撞了，听谁的？
    - 几个配置来源谁优先？
    - 文本同时命中多条替换规则，用第一条还是最长的那条？
    - 目标位置已经有文件了，直接替换掉可以吗？
    - 接口返回的和本地存的对不上，信哪边？
    - 请问两条规则互相矛盾时怎么办？
    - 对缓存里已有的 key 再 set，新值会顶掉旧值吗？
    - 用户同时有允许和拒绝规则，哪条生效？
    - 对于两边都有的配置项，你希望用哪边的？
    - 我打算让命令行参数 override 其他所有来源，这样可以吗？
    - '**取值冲突**：先写的算还是后写的算？'
    - 需要让库里的旧值优先于新传入的值吗？
statements:
  en:
    - Later sources override earlier ones.
    - When both have the key, the first value wins.
    - A deny rule takes precedence over an allow rule.
    - Setting an existing key overwrites its value.
    - The most specific rule applies.
    - Environment variables take priority over the file.
  zh:
    - 后面的来源覆盖前面的。
    - 两边取值冲突时以第一个为准。
    - 拒绝规则优先于允许规则。
    - key 已存在时，新值覆盖旧值。
    - 最具体的规则生效。
    - 环境变量和配置文件不一致时，采用环境变量。
