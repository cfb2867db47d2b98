constraints:
  outside_blocks:
    - A push straight under extends runs before the layout does. Where should it come, or should it be left out?
    - 紧跟在 extends 下面的 push 应该排在哪里，还是不要？
    - 'A push that is not in a block, in a template that extends a layout: keep or ignore?'
    - With inheritance, are pushes between the blocks executed?
    - Top-level pushes in child templates are honoured.
    - Can a child page push before its first block?
    - 有继承时，块之间的 push 要执行吗？
    - 子模板块外的 push 会生效。
  imported_pushes:
    - Do pushes that run at import time reach the importing page?
    - Module-level pushes of an imported template are ignored.
    - Should import have the side effect of pushing?
    - Is a library's top-level push applied once or on every render that imports it?
    - 导入时执行的 push 会进入页面吗？
    - import 的模板在模块级 push 的内容会被忽略。
  plain_text_pushes:
    - With select_autoescape, a txt partial may push into an html layout. Escape it?
    - Content pushed with autoescaping disabled is emitted verbatim.
    - Should the stack escape fragments that are not Markup?
    - How does autoescape apply to pushed content?
    - txt 模板往 html 页面的栈里推内容时要不要转义？
    - 未开启自动转义时推入的内容原样输出。
  inner_render:
    - Should templates rendered by the field helper contribute to the surrounding page?
    - Nested render calls get separate stacks.
    - Does a re-entrant render count as part of this page?
    - 'A sub-render started from a Python global: same page or a new one?'
    - field 辅助函数渲染的模板算不算当前页面的一部分？
    - 嵌套的 render 调用使用独立的栈。
  captured_stack:
    - Does a deferred stack have to work inside filter and set blocks?
    - A stack in a filter block raises an error.
    - What if the stack's text is transformed by a filter before the page ends?
    - How should a stack behave in buffered constructs such as a block set?
    - filter 块里的 stack 要包含之后的 push 吗？
    - set 块里的 stack 会报错。
  streaming:
    - Is it acceptable that generate blocks at the first stack until rendering finishes?
    - Streaming buffers from the first stack onwards.
    - What about time to first byte on the catalogue page?
    - Do streamed pages need the later pushes too?
    - 流式渲染遇到 stack 时要等到渲染结束吗？
    - generate 从第一个栈开始缓冲。
  same_text:
    - How is equality of pushes defined for deduplication?
    - Pushes are compared after stripping surrounding whitespace.
    - Is the dedup key the exact string?
    - Do pushes that differ only in spacing count as one?
    - 去重的依据是什么？
    - 只有空格不同的两次 push 算一次吗？
  repeat_place:
    - Keep the first occurrence or the last one?
    - Duplicates keep their first position.
    - Does a repeat change the order?
    - 去重时留第一个还是最后一个？
    - 重复项保持首次出现的位置。
silent:
  - Should I add a changelog entry?
  - Which Python versions do I need to support?
  - Do you want a way to prepend to a stack?
  - Should the extension be on by default?
  - Is there a limit on how much can be pushed?
  - Should stack names be case-sensitive?
  - Do you want a Python API to read the stacks after a render?
  - Should endpush accept the name again?
  - What should the error message for a missing endpush say?
  - Do you need type annotations on the new code?
  - Should the scripts be minified or bundled?
  - Do you want a default body for an empty stack tag?
  - Should I add a nonce to script tags?
  - Which web framework does the shop use?
  - How many templates does the shop have?
  - Should the debug tag show the stacks?
  - Do you want priorities on pushes?
  - Should I bump the version number?
  - What should the extension class be called?
  - Do you want syntax highlighting for the new tags in editors?
  - Should I write a benchmark for it?
  - 需要写更新日志吗？
  - 要支持哪些 Python 版本？
  - 扩展要默认开启吗？
  - 栈的名字区分大小写吗？
  - 需要给 push 加优先级吗？
  - 脚本需要压缩合并吗？
  - 扩展类叫什么名字？
  - 网店用的是什么 Web 框架？
  - 要不要提供读取栈的 Python 接口？
