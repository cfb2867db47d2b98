subject: {en: default values, zh: 参数的默认值}
cues:
  en: [default value, the default, a default, default to, defaults, default for, optional parameter, optional argument, be optional, is optional, omitted, omits, not specified, not provided, isn't given, not passed, left unspecified]
  zh: [默认值, 缺省, 默认是, 默认为, 默认多少, 默认取, 可选参数, 不传, 没传, 未指定, 不指定, 必填, 必传, default]
questions:
  en:
    - Should the parameter have a default value?
    - If the caller doesn't say how many list items to take, do you want 5 or 10?
    - What should happen if the customer's country argument is omitted?
    - I assume the step defaults to 1, right?
    - 'Just to confirm: the second argument is optional?'
    - Default value for n?
    - When no page size is passed for the rows, what do I use?
    - Can the function be called without the options?
    - How much tax should I apply when the rate is not provided?
    - Does the caller need to supply the threshold every time?
    - Do I fall back to today when no date argument is given?
    - What are the defaults for the optional parameters?
    - Should the text width be 80 unless told otherwise?
    - Is it okay to use the current directory when the path is left out of the call?
    - The API client has a retries setting. What is it out of the box?
    - Could you clarify the default timeout?
    - Are caches created without a TTL argument given a standard one?
    - If a user is added without specifying a role, which one do they get?
    - Any preference on the default mode?
    - I'm planning to have the strict flag off unless the caller turns it on; does that match what you expect?
    - '**Defaults**: which arguments are required and which can be left unspecified?'
    - Would you like a preset value for k?
  zh:
    - 这个参数要有默认值吗？
    - 调用方没说取列表前几个的话，用 5 还是 10？
    - 下单时没传国家参数怎么办？
    - 我理解步长默认为 1，对吗？
    - 确认一下，第二个是可选参数？
    - n 默认多少？
    - 不指定每页行数的时候，用多少？
    - 能不能不带 options 直接调用？
    - 税率参数省略了，按多少算？
    - 阈值是必传的吗？
    - 不传日期就用今天吗？
    - 各个可选参数的缺省值是什么？
    - 文本宽度没特别指定就是 80 吗？
    - 没给文件路径时用当前目录可以吗？
    - 接口客户端的重试次数，不配置的话是几次？
    - 请问 timeout 的 default 是多少？
    - 创建缓存时不给 TTL，有预设值吗？
    - 添加用户时未指定角色，给哪个？
    - 对于 mode 参数，你希望默认是哪种？
    - 我打算让 strict 开关平时关着，调用方要用再打开，这样可以吗？
    - '**默认值**：哪些参数必填，哪些可以省略？'
    - 需要给 k 预设一个值吗？
statements:
  en:
    - The page size defaults to 20.
    - The argument is required and has no default.
    - When the date is omitted, today is used.
    - The default timeout is 30.
    - The strict flag is off unless the caller sets it.
    - If no role is specified, it is "viewer".
  zh:
    - 每页条数默认为 20。
    - 该参数必传，没有默认值。
    - 不传日期时使用今天。
    - 超时时间的缺省值是 30。
    - strict 是可选参数，默认关闭。
    - 未指定角色时使用 "viewer"。
