subject: {en: nested structures, zh: 嵌套结构}
cues:
  en: [nest, flatten, recurs, depth, deeply, how deep, deep merge, top level, top-level, one level, sublist, sub-list, subdirector, subfolder, inner list, inner dict, levels down]
  zh: [嵌套, 递归, 展平, 拍平, 扁平, 层级, 多层, 几层, 顶层, 最外层, 子列表, 子目录, 深度, flatten]
questions:
  en:
    - Should nested structures be handled recursively?
    - If the list contains other lists, do you want them flattened or kept whole?
    - What should happen if a customer record has a dict inside a dict?
    - I assume the data is flat, right?
    - 'Just to confirm: only the top level is processed?'
    - Deep or shallow merge?
    - When a row's value is itself a container, do I descend into it?
    - Can the input be nested to any depth?
    - How should I total a bundle that contains further bundles of products?
    - Does the function need to flatten all the way down or just one level?
    - Do I look for dates inside inner objects too?
    - What depth of nesting should I expect?
    - Should brackets within brackets in the text be supported?
    - Is it okay to skip the files in subdirectories?
    - The API response has objects several levels down. Do those get the same treatment?
    - Could you clarify whether tuples inside the list get unpacked as well?
    - Are the cache settings a multi-level tree or a single layer?
    - If a user group contains other groups, do I walk into those as well?
    - Any need to recurse into sublists?
    - I'm planning to visit children, grandchildren and so on rather than only direct children; does that match what you expect?
    - '**Nesting**: how deep does it go?'
    - Would you like the inner hierarchy preserved in the result?
  zh:
    - 嵌套结构要递归处理吗？
    - 列表里还有列表的话，展平还是整个保留？
    - 订单里字典套字典怎么办？
    - 我理解数据是扁平的，对吗？
    - 确认一下，只处理最外层？
    - 深合并还是浅合并？
    - 某个值本身又是容器的时候，要进去处理吗？
    - 输入会不会嵌套任意多层？
    - 套餐里还包含别的套餐，要一直往下算吗？
    - 必须完全拍平，还是只展开一层？
    - 内层对象里的日期也要找出来吗？
    - 最深会有几层？
    - 文本里括号套括号要支持吗？
    - 子目录里的文件不管可以吗？
    - 接口返回的对象里面还有对象，也同样处理吗？
    - 请问列表里面的元组也要 flatten 吗？
    - 缓存配置是多层的树还是只有一层？
    - 用户组下面还有子组，要继续往下遍历吗？
    - 对于子列表，你希望怎么处理？
    - 我打算连孙节点也一起遍历，不只看直接子节点，这样可以吗？
    - '**嵌套**：深度有多少？'
    - 结果需要保留原来的层级吗？
statements:
  en:
    - Nested lists are flattened to any depth.
    - Only the top level is processed.
    - Inner dicts are merged recursively.
    - Just one level of nesting is unpacked.
    - The input is flat.
    - Files in subdirectories are included.
  zh:
    - 嵌套的列表全部展平。
    - 只处理最外层。
    - 内层字典要递归合并。
    - 只展开一层嵌套。
    - 输入是扁平的，没有层级。
    - 子目录里的文件也包含在内。
