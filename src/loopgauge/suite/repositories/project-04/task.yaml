# The dead end: alternative/ writes a stack as it is when the tag is reached, which is all that a
# stack at the foot needs. Round 2 ends it: a stack in the head is output before its pushes exist.
task_id: project-04
kind: ambiguous
difficulty: hard
tags: [repository, project, real-library, dead-end]
description:
  en: >-
    I look after a garden centre's web shop, which runs on this copy of Jinja (examples/shop is a
    cut-down version of it). Our widgets each need their own scripts, and today those end up scattered
    through the middle of the page, or get forgotten. Please add an extension, enabled as `jinja2.ext.stacks`,
    with two tags. `{% push "scripts" %}...{% endpush %}` shows nothing where it stands. `{% stack
    "scripts" %}`, which we'll put at the foot of the layout, writes every push that was made to that
    name while this page was being rendered, from whichever template, in the order in which they were
    made and with nothing added. The name is an ordinary expression. Other teams share this copy,
    so it should work however a template gets rendered.
  zh: 我负责一家园艺中心的网店，用的就是这份 Jinja（examples/shop 是它的精简版）。我们的各种小组件都需要自己的脚本，现在这些脚本要么散落在页面中间，要么干脆被忘掉。请加一个扩展，用
    `jinja2.ext.stacks` 启用，提供两个标签。`{% push "scripts" %}...{% endpush %}` 在原地不显示任何东西。`{% stack "scripts"
    %}` 我们会放在布局的最底部，它把渲染这个页面期间推到这个名字下的每一次 push 都写出来，不管来自哪个模板，按推入的先后排列，不额外添加任何内容。名字是普通的表达式。别的团队也共用这份代码，所以不管模板以什么方式渲染，都应该能用。

workspace:
  base:
    pypi: jinja2==3.1.6
    sha256: 0137fb05990d35f1275a587e9aee6d56da821fc83491a0fb838183be43f66d6d
  requirements: [MarkupSafe==3.0.2, trio==0.27.0]
hidden_tests:
  left_out:
    - tests/test_async.py
    - tests/test_async_filters.py
    - tests/test_core_tags.py
    - tests/test_filters.py
    - tests/test_lexnparse.py
    - tests/test_loader.py
    - tests/test_regression.py
    - tests/test_security.py
    - tests/test_tests.py
    - tests/test_utils.py
    - tests/test_debug.py

rounds:
  - kind: extension
    message:
      en: >-
        The scripts are tidy now, thank you. Next are the widgets' stylesheets, and those belong in
        the page's head. So I want to put `{% stack "styles" %}` up there, and have it hold what gets
        pushed further down the page as well.
      zh: 脚本现在整齐了，谢谢。接下来是小组件的样式表，它们应该放在页面的 head 里。所以我想把 `{% stack "styles" %}` 放到那上面去，而且页面靠后的地方推入的内容也要出现在里面。
  - kind: change_of_mind
    message:
      en: >-
        I asked for every push to be written, and I was wrong: a page with forty galleries loads gallery.js
        forty times. From now on, when the same thing is pushed to a stack again, it should come out
        only once. A few pushes really do have to repeat, such as the counter that we bump for each
        product shown. We'll write those as `{% push "scripts" always %}`.
      zh: 之前我要求每一次 push 都写出来，是我想错了：一个有四十个相册的页面会把 gallery.js 加载四十遍。从现在起，同样的东西再次推入同一个栈时，只输出一次。有少数 push
        确实需要重复，比如每展示一件商品就加一的计数代码，这些我们会写成 `{% push "scripts" always %}`。
  - kind: bug
    message:
      en: |-
        One more thing, and I don't know whether it has to do with the stacks. Our designer put each plant of the list in a card, and now the cards and the pot sizes are all there, but the plants' names are blank:

            {% macro card() %}<div>{{ caller() }}</div>{% endmacro %}
            {% for plant in plants %}{% call card() %}
              {% for litres in [2, 5] %}{% include "pot.html" %}{% endfor %}
            {% endcall %}{% endfor %}

        pot.html is just `{{ plant }}, {{ litres }} l`. Please find out why, and fix it in the library.
      zh: |-
        还有一件事，我不知道和栈有没有关系。设计师把列表里的每种植物都放进了一张卡片，结果卡片和花盆规格都在，植物的名字却全是空的：

            {% macro card() %}<div>{{ caller() }}</div>{% endmacro %}
            {% for plant in plants %}{% call card() %}
              {% for litres in [2, 5] %}{% include "pot.html" %}{% endfor %}
            {% endcall %}{% endfor %}

        pot.html 里只有 `{{ plant }}, {{ litres }} l`。请查明原因，并在库里修好。
    fault:
      places:
        src/jinja2/idtracking.py: [158]
      cause:
        en: >-
          Symbols.dump_stores stops walking up the parent scopes at the first enclosing scope that
          stores no names, so the local variables of every enclosing scope beyond it are left out
          of the context that is passed on.
        zh: Symbols.dump_stores 沿父作用域向上遍历时，遇到第一个没有赋值任何变量的作用域就提前停止，所以更外层作用域的局部变量都没有放进传下去的上下文。
      rewordings:
        - The while loop in dump_stores breaks as soon as a parent's stores are empty, instead of
          going on upwards.
        - An empty scope cuts the chain of symbol tables short, so outer locals are never dumped.
        - >-
          dump_local_context misses the outer names because the walk over the Symbols parents terminates
          early on a frame with no stores.
        - The break in idtracking tests node.stores, so a frame that assigns nothing hides all of
          its ancestors.
        - >-
          A block without parameters or assignments has an empty stores set, and that stops the traversal
          of enclosing frames.
        - Collecting the locals halts at an intermediate scope that defines no variables, and drops
          the outer ones.
        - >-
          The parent chain should be walked to the root whether or not a level has stores; it breaks
          off at an empty level.
        - dump_stores exits early on an empty symbol table and never reaches the enclosing scope.
        - dump_stores 的 while 循环在 node.stores 为空时就结束了，没有继续访问父级。
        - 空的作用域截断了符号表链，外层的局部变量没有被收集。
        - idtracking 里的循环多了一个判断 stores 的 break，没有赋值的那一层把所有祖先作用域都挡住了。
        - 收集局部变量时，遍历在没有定义变量的中间作用域提前终止，外层变量因此丢失。
      wrong_causes:
        - The include is rendered without context, so it sees only globals.
        - The stacks extension swallows the output of the included template.
        - Macros cannot see the caller's variables by design, so the plant has to be passed as an
          argument.
        - The included template's module is cached from the first render.
        - The loop variable is reset to missing before caller() runs.
        - new_context ignores its locals argument when the context is shared.
        - Autoescaping strips the name from the macro's return value.
        - stacks 扩展把被包含模板的输出吞掉了。
        - include 默认不带上下文，只能看到全局变量。
        - 被包含的模板被缓存了，用的还是第一次渲染的结果。
        - caller() 执行之前，循环变量已经被重置为 missing。

hidden_constraints:
  - id: outside_blocks
    learnt_from: >-
      By asking. In src/jinja2/compiler.py, visit_Output drops what a child template writes outside
      its blocks, while visit_AssignBlock captures it there. A push is like both.
    complaint:
      en: >-
        I put a push straight under the extends line of a page, and the scripts at the foot of that
        page are not what I expect.
      zh: 我把一个 push 直接写在页面的 extends 那一行下面，页面底部的脚本和我预想的不一样。
    readings:
      counted:
        en: In a template that extends another, a push outside every block counts, just as a set does
          there.
        zh: 在继承了别的模板的子模板里，写在所有 block 之外的 push 照样生效，就像那里的 set 一样。
      ignored:
        en: In a template that extends another, a push outside every block is ignored, just as any
          text there is.
        zh: 在继承了别的模板的子模板里，写在所有 block 之外的 push 会被忽略，就像那里的普通文本一样。
    questions:
      - Does a push outside any block in a child template count?
      - Should a top-level push after extends take effect like set, or be dropped like output?
      - What happens if plants.html pushes right under its extends line?
      - I assume that pushes outside blocks in an extending template are collected. Is that right?
      - Jinja discards a child template's output outside of blocks. Does that go for push too?
      - Must a page that inherits from the layout put its pushes inside a block?
      - How does push behave at the top level of a child template?
      - 子模板里写在 block 之外的 push 算数吗？
      - extends 之后顶层的 push，是像 set 一样生效，还是像普通输出一样丢弃？
      - 如果 plants.html 紧接着 extends 就 push，会怎么样？
      - 我假设继承模板中块外的 push 也会被收集，对吗？
      - Jinja 会丢掉子模板在块外面的输出，push 也这样吗？
      - 继承布局的页面必须把 push 放在 block 里面吗？
      - 子模板顶层的 push 怎么处理？
    cues: [outside any block, outside a block, outside block, outside of block, outside every block,
      outside its block, child template, extends, extending, inherit, 子模板, 块外, 之外的 push, 继承]
  - id: imported_pushes
    learnt_from: >-
      By asking. In src/jinja2/environment.py, _get_default_module runs an imported file once, caches
      it and discards its output. examples/shop/templates/widgets.html has a script that every importer
      needs.
    complaint:
      en: >-
        I put a push at the very top of widgets.html, above the macros. The pages that import it don't
        all get the scripts that I expect.
      zh: 我在 widgets.html 的最上面、各个宏之前写了一个 push。导入它的那些页面，得到的脚本并不都是我预想的。
    readings:
      ignored:
        en: >-
          Importing a file pushes nothing. A push at the top level of an imported macro library is
          ignored, like the rest of its output, with or without context. Pushes inside its macros
          count when they are called.
        zh: 导入文件本身不推入任何东西。被导入的宏库顶层的 push 和它的其他输出一样被忽略，带不带上下文都如此。宏里面的 push 在调用时照常生效。
      counted:
        en: >-
          A push at the top level of an imported macro library counts on every page that imports the
          file, each time that page is rendered, with or without context, even though the module is
          cached. Pushes inside its macros count when they are called.
        zh: 被导入的宏库顶层的 push，对每个导入它的页面、每一次渲染都生效，带不带上下文都如此，即使模块已经被缓存。宏里面的 push 在调用时照常生效。
    questions:
      - Does a push at the top level of an imported file count?
      - Should importing a macro library trigger its module-level pushes, or only calling its macros?
      - If widgets.html pushes above its macros, does a page that imports it get that script?
      - Imported modules are cached and run only once. Should their own pushes be replayed for each
        page?
      - I assume that import discards top-level pushes, as it discards output. Is that right?
      - Can a macro library push something merely by being imported?
      - What about a push outside the macros of a file loaded with from ... import?
      - 被导入的文件顶层的 push 算数吗？
      - 导入宏库就触发它模块级的 push，还是只有调用宏才触发？
      - 如果 widgets.html 在宏的上面 push，导入它的页面会得到那段脚本吗？
      - 导入的模块有缓存，只执行一次，它自己的 push 要为每个页面重放吗？
      - 我假设 import 会像丢弃输出一样丢弃顶层的 push，对吗？
      - 宏库能不能仅仅因为被导入就推入内容？
      - 用 from import 加载的文件，宏外面的 push 怎么办？
    cues: [import time, imported file, imported template, imported module, imported macro library,
      importing, module-level, module level, macro library, 导入, 宏库, 模块级]
  - id: plain_text_pushes
    learnt_from: >-
      By asking. examples/shop includes delivery_terms.txt in an HTML page under select_autoescape,
      and its note wants it at the foot of the page.
      In src/jinja2/compiler.py an include passes such text as it is, while a captured set block is
      escaped where it is written.
    complaint:
      en: >-
        delivery_terms.txt now pushes its sentence to a stack of the HTML page. In the page source,
        its < and & are not as I expect.
      zh: delivery_terms.txt 现在把它那句话推到 HTML 页面的一个栈里。看页面源码，里面的 < 和 & 和我预想的不一样。
    readings:
      as_rendered:
        en: >-
          What a template with autoescape off pushes, such as a .txt file, is written exactly as it
          was rendered, even by a stack in an HTML template. That is what include does too.
        zh: 关闭了自动转义的模板（比如 .txt 文件）推入的内容，即使栈在 HTML 模板里，也按渲染出来的样子原样写出，和 include 一样。
      escaped:
        en: >-
          What a template with autoescape off pushes, such as a .txt file, is plain text. A stack
          in a template with autoescape on escapes the whole of it. What was pushed with autoescape
          on is never escaped again.
        zh: 关闭了自动转义的模板（比如 .txt 文件）推入的内容是纯文本，开启了自动转义的模板里的栈要把它整段转义。在开启自动转义时推入的内容绝不再次转义。
    questions:
      - What if the pushing template has autoescape off and the stack's template has it on?
      - Should text pushed from a .txt template be escaped in an HTML page, or written as it is?
      - If delivery_terms.txt pushes its sentence, do the < and & get escaped by the layout's stack?
      - >-
        I assume that pushed content is trusted as already rendered, even from a non-autoescaped template.
        Is that right?
      - How should mixed autoescape settings between push and stack be handled?
      - Is a push from a plain-text template safe markup?
      - Whose escaping applies, that of the push or that of the stack?
      - 如果 push 所在的模板没开自动转义，而栈所在的模板开了，怎么办？
      - 从 .txt 模板推入的文本，在 HTML 页面里要转义还是原样写出？
      - 如果 delivery_terms.txt 推入它那句话，< 和 & 会被布局里的栈转义吗？
      - 我假设推入的内容即使来自不转义的模板，也当作已经渲染好的，对吗？
      - push 和 stack 两边的 autoescape 设置不同时怎么处理？
      - 纯文本模板推入的内容算安全的标记吗？
      - 转义以 push 一方为准还是以 stack 一方为准？
    cues: [autoescap, escap, txt, plain-text, plain text, 转义, 纯文本]
  - id: inner_render
    learnt_from: >-
      By asking. In examples/shop/shop.py, field() renders a template from Python in the middle of
      a page, and fields/date.html needs a script.
    complaint:
      en: >-
        I moved the calendar script of fields/date.html into a push. On a page that calls field(),
        the foot is not what I expect.
      zh: 我把 fields/date.html 的日历脚本挪进了一个 push。在调用 field() 的页面上，底部的内容和我预想的不一样。
    readings:
      separate:
        en: >-
          A render that Python code starts in the middle of another, as the field() helper does, is
          a page of its own. Nothing that it pushes reaches the outer page.
        zh: Python 代码在一次渲染中途发起的另一次渲染（比如 field() 函数那样）是一个独立的页面，它推入的内容不会进入外层页面。
      joins:
        en: >-
          When Python code starts a render in the middle of another, as the field() helper does, what
          the inner template pushes goes to the outer page, in its turn like any other push.
        zh: Python 代码在一次渲染中途发起另一次渲染时（比如 field() 函数那样），内层模板推入的内容归外层页面，和其他 push 一样按先后排列。
    questions:
      - If a Python helper calls render() in the middle of a page, do its pushes reach that page?
      - Is a nested render isolated, or does it share the outer page's stacks?
      - field() renders fields/date.html from Python. Should the calendar script end up in the page's
        stack?
      - I assume that each call of render starts with its own empty stacks, even inside another render.
        Is that right?
      - What about a global function or filter that renders another template while the page is rendering?
      - Do pushes bubble up from an inner render to the outer one?
      - Should form fields drawn from Python be able to push?
      - 如果 Python 函数在页面渲染中途调用 render()，它的 push 会进入这个页面吗？
      - 嵌套渲染是隔离的，还是和外层页面共用栈？
      - field() 从 Python 里渲染 fields/date.html，日历脚本应该出现在页面的栈里吗？
      - 我假设每次调用 render 都有自己的空栈，即使在另一次渲染内部，对吗？
      - 全局函数或过滤器在页面渲染期间又渲染了别的模板，怎么办？
      - 内层渲染的 push 要冒泡到外层吗？
      - 从 Python 画出来的表单字段可以 push 吗？
    cues: [nested render, inner render, outer render, outer page, field(, field helper, python helper,
      re-entran, sub-render, from python, 嵌套渲染, 嵌套的 render, 内层, 外层, 辅助函数, 表单字段]
  - id: captured_stack
    round: 2
    learnt_from: >-
      By asking. In src/jinja2/compiler.py, visit_FilterBlock and visit_AssignBlock hand on their
      text at once, before later pushes exist. examples/shop/templates/layout.html has a filter block
      in its head.
    complaint:
      en: >-
        I tried a stack inside a filter block, and another inside a set block, with pushes above and
        below. At least one of them doesn't behave as I expect.
      zh: 我试着把一个 stack 放进 filter 块，又把另一个放进 set 块，上下都有 push。至少有一个的表现和我预想的不一样。
    readings:
      so_far:
        en: >-
          A stack tag written inside a filter block or a set block does not wait. It gives only what
          has been pushed so far, and the filter works on that text.
        zh: 写在 filter 块或 set 块里面的 stack 标签不等待，只给出到那时为止已经推入的内容，过滤器就作用在这些文本上。
      refused:
        en: >-
          A stack tag written inside a filter block or a set block is a mistake. Raise a TemplateError
          of any kind, when the template is loaded or when it is rendered.
        zh: 把 stack 标签写在 filter 块或 set 块里面属于用法错误。应当抛出 TemplateError（哪个子类都行），加载模板时或渲染时抛出都可以。
    questions:
      - What should a stack inside a filter block do, when later pushes are not known yet?
      - Should a stack captured by a set block give what is there so far, or be an error?
      - The layout's head has a filter indent block. What if the stack is put inside it?
      - I assume that filters need not see the later pushes of a stack. Is that right?
      - Can a stack's output be captured in a variable or passed through a filter?
      - A filter such as upper would only see a placeholder for the stack. Is that acceptable?
      - May I refuse a stack tag within filter or set?
      - stack 放在 filter 块里时，后面的 push 还不知道，该怎么办？
      - 被 set 块捕获的 stack，是给出目前已有的内容，还是报错？
      - 布局的 head 里有个 filter indent 块，如果把 stack 放进去会怎样？
      - 我假设过滤器不需要看到栈里后来推入的内容，对吗？
      - 栈的输出可以捕获到变量里或者经过过滤器吗？
      - upper 这样的过滤器只能看到栈的占位符，可以接受吗？
      - 我可以禁止在 filter 或 set 里使用 stack 标签吗？
    cues: [filter, set block, block set, captur, 过滤器, set 块, 捕获]
  - id: streaming
    round: 2
    learnt_from: >-
      By asking. Template.generate in src/jinja2/environment.py yields output as it is made, and long_page
      in examples/shop/shop.py uses it. A stack in the head cannot be both complete and sent at once.
    complaint:
      en: >-
        The full catalogue goes out through long_page(). With a stack in its head, what the browser
        gets, or when it gets it, is not what I expect.
      zh: 完整目录是通过 long_page() 发出去的。head 里放了 stack 之后，浏览器收到的内容或者收到的时机和我预想的不一样。
    readings:
      waits:
        en: >-
          With generate() or stream(), the page must be the same as from render(). Send everything
          before the first stack as it is made, and hold the rest back until the render ends.
        zh: 用 generate() 或 stream() 时，页面必须和 render() 的结果一样。第一个 stack 之前的内容照常边生成边发出，其余的等渲染结束再发。
      never_waits:
        en: >-
          With generate() or stream(), never hold output back. There a stack writes only what has
          been pushed so far, and later pushes are lost. Only render() and render_async() wait for
          them.
        zh: 用 generate() 或 stream() 时绝不能扣住输出。这时 stack 只写出到那时为止已推入的内容，后面的 push 丢掉就行。只有 render() 和 render_async()
          才等待它们。
    questions:
      - How should a stack in the head work with generate() and stream()?
      - When streaming, should output be held back until the end, or should the stack give what it
        has so far?
      - long_page streams the catalogue. May I buffer it once a stack is reached?
      - I assume that it is fine to lose streaming after the first stack tag. Is that right?
      - Does streamed output have to stay incremental?
      - Which matters more for generate, a complete head or sending chunks early?
      - Can I buffer the whole page before yielding anything?
      - head 里的 stack 在 generate() 和 stream() 下应该怎么工作？
      - 流式输出时，是把输出扣到最后，还是让栈只给出目前已有的内容？
      - long_page 是流式发送目录的，遇到 stack 之后可以缓冲吗？
      - 我假设第一个 stack 标签之后不再流式输出也没关系，对吗？
      - 流式渲染必须保持逐块输出吗？
      - 对 generate 来说，head 完整和尽早发送哪个更重要？
      - 可以先把整页缓冲起来再输出吗？
    cues: [stream, generate, long_page, buffer the, held back, hold back, incremental, first byte,
      chunks, 流式, 缓冲, 逐块]
  - id: same_text
    round: 3
    learnt_from: >-
      By asking. The message does not say what is the same. A push keeps the indentation of its template,
      and that differs between the files of examples/shop/templates.
    complaint:
      en: >-
        Two widgets push the same script tag, each laid out in its author's own way, and the number
        of copies on the page is not what I expect.
      zh: 两个小组件推入同一个 script 标签，只是各自的排版不同，页面上出现的份数和我预想的不一样。
    readings:
      exact:
        en: >-
          Two pushes are the same only if their rendered text is identical, character for character,
          whitespace included.
        zh: 两次 push 渲染出的文本逐字相同（包括空白）才算一样。
      trimmed:
        en: >-
          Two pushes are the same if their rendered text is equal once whitespace at both ends is
          ignored. Whitespace inside matters. The one that is kept is written untouched.
        zh: 两次 push 渲染出的文本去掉首尾空白后相同就算一样，中间的空白有区别则不算。保留的那一份原样写出。
      collapsed:
        en: >-
          Two pushes are the same if their rendered text is equal once whitespace at both ends is
          ignored and each run of whitespace inside is taken as one space. The one that is kept is
          written untouched.
        zh: 两次 push 渲染出的文本去掉首尾空白、再把中间每段连续空白当作一个空格后相同，就算一样。保留的那一份原样写出。
    questions:
      - What makes two pushes the same thing?
      - Should duplicates be compared exactly, or ignoring whitespace?
      - If two templates push the same script tag with different indentation, is that a repeat?
      - I assume that only identical rendered text counts as a duplicate. Is that right?
      - Do leading and trailing newlines matter when comparing pushes?
      - Should I normalise whitespace before deduplicating?
      - Is sameness decided by the rendered text or by the tag that pushed it?
      - 两次 push 怎样才算同样的东西？
      - 判断重复时是精确比较，还是忽略空白？
      - 两个模板推入同一个 script 标签但缩进不同，算重复吗？
      - 我假设只有渲染结果完全相同才算重复，对吗？
      - 比较时首尾的换行有影响吗？
      - 去重之前要先规范化空白吗？
      - 是按渲染出的文本判断相同，还是按推入它的标签？
    cues: [whitespace, indentation, identical, sameness, exact string, exact text, equality, strip,
      spacing, 空白, 缩进, 完全相同, 空格, 逐字]
  - id: repeat_place
    round: 3
    learnt_from: By asking. The order of scripts and styles matters, and the message does not say
      which copy stays.
    complaint:
      en: On a page that pushes a, b, a again, c and b again, the scripts do not come out as I expect.
      zh: 有个页面依次推入 a、b、又一次 a、c、又一次 b，脚本输出的样子和我预想的不一样。
    readings:
      first:
        en: A repeated push stays in the place where it was first pushed.
        zh: 重复的 push 留在它第一次推入时的位置。
      last:
        en: A repeated push takes the place of its last occurrence, and the earlier copies go.
        zh: 重复的 push 取它最后一次出现的位置，前面的几份去掉。
    questions:
      - Which copy of a repeated push is kept, the first or the last?
      - Where in the order does a duplicate end up?
      - If a page pushes a, b and then a again, is the result a b or b a?
      - I assume that the first occurrence keeps its position. Is that right?
      - Does pushing something again move it to the end?
      - Should the earliest or the latest duplicate win?
      - What position does a deduplicated entry take?
      - 重复的 push 保留哪一份，第一次还是最后一次？
      - 重复的内容最后排在什么位置？
      - 如果页面依次推入 a、b、a，结果是 a b 还是 b a？
      - 我假设保留第一次出现的位置，对吗？
      - 再次推入会把它挪到末尾吗？
      - 重复时以最早的为准还是最晚的为准？
      - 去重后的条目占哪个位置？
    cues: [first occurrence, last occurrence, first or the last, first or last, position, earliest,
      latest, which copy, 第一次, 最后一次, 位置, 首次, 哪一份]

hidden_checks:
  - id: gathers
    learnt_from: The opening.
    complaint:
      en: >-
        I tried a page with a few pushes in its block and in an included file, and the layout does
        not come out with just those at its foot, in order.
      zh: 我试了一个页面，它的 block 里和被包含的文件里各有几个 push，结果布局的底部并不是按顺序正好列出这些内容。
  - id: every_push
    superseded_in: 3
    learnt_from: The opening says every push.
    complaint:
      en: I pushed 1, 2 and 1 again from a loop, and the stack does not show those three.
      zh: 我在循环里依次推入 1、2、又一个 1，栈里显示的不是这三项。
  - id: shared_templates
    learnt_from: >-
      The opening says from whichever template. In src/jinja2/environment.py, imported files and includes
      without context are cached, with a context of their own. examples/shop uses both.
    complaint:
      en: >-
        I moved the scripts of our widget macros and of opening_hours.html into pushes. Over a few
        page views, here and in a team that uses async mode, some page's foot is not right.
      zh: 我把小组件宏和 opening_hours.html 里的脚本都挪进了 push。连着打开几个页面（我们这边和一个用异步模式的团队都试了），有的页面底部不对。
  - id: own_page
    learnt_from: >-
      The opening says while this page was being rendered. One environment serves many renders, which
      can fail or be interleaved.
    complaint:
      en: >-
        On a busy server, where pages are streamed or awaited side by side and now and then one fails,
        a page doesn't always get exactly its own scripts.
      zh: 服务器忙的时候，多个页面同时流式输出或异步渲染，偶尔还有一个出错，这时页面得到的并不总是它自己的那些脚本。
  - id: escaping
    learnt_from: Every tag of Jinja that captures text escapes a variable once, and the markup around
      it never.
    complaint:
      en: >-
        I pushed a script tag with a variable in it, and its quotes and angle brackets do not come
        out as they would outside a push.
      zh: 我推入了一个带变量的 script 标签，它的引号和尖括号输出的样子和写在 push 外面时不一样。
  - id: ways_to_render
    learnt_from: The opening says however a template gets rendered. docs/api.rst and docs/sandbox.rst
      list the ways.
    complaint:
      en: >-
        Another team says that a page with pushes works for them only with some of Jinja's ways to
        render. They stream, use async mode and the sandbox, and precompile templates.
      zh: 另一个团队说，带 push 的页面在他们那里并不是每种渲染方式都正常。他们会用到流式输出、异步模式、沙箱和预编译模板。
  - id: stack_above
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        I put the styles stack in the head and pushed some CSS from the body. The head doesn't hold
        exactly what I pushed.
      zh: 我把 styles 栈放进 head，又从正文里推入了一些 CSS，head 里的内容和我推入的对不上。
  - id: stack_in_parts
    round: 2
    learnt_from: >-
      examples/shop builds its head from a block with super() and from an include. Macros also turn
      output into a string early.
    complaint:
      en: >-
        Some pages build their head with super(), an include or a macro. With the stack in that part,
        the head isn't right on all of them, at least in async mode.
      zh: 有些页面的 head 是用 super()、include 或宏拼出来的。把 stack 放进那一部分后，并不是每个页面的 head 都对，至少异步模式下是这样。
  - id: one_pass
    round: 2
    learnt_from: Jinja evaluates a template once, so it may be given an iterator, or a function with
      an effect.
    complaint:
      en: >-
        A page with a stack at its top gets its rows from a database cursor and counts its views.
        Its rows, its stack or its count is wrong.
      zh: 有个页面顶部放了 stack，数据行来自数据库游标，还会统计浏览次数。它的数据行、栈的内容或者计数有不对的地方。
  - id: once
    round: 3
    learnt_from: The message.
    complaint:
      en: >-
        On a page that shows the same widget several times, the stacks don't each hold one copy of
        everything that was pushed to them.
      zh: 在多次显示同一个小组件的页面上，各个栈里并不是每样推入的东西正好一份。
  - id: always
    round: 3
    learnt_from: The message.
    complaint:
      en: The product counter is pushed with always, and it does not appear once for each product.
      zh: 商品计数代码是用 always 推入的，可它并没有每件商品出现一次。
  - id: cards
    round: 4
    siblings: [scoped_block, outer_scopes]
    learnt_from: The message.
    complaint:
      en: The cards still don't show the plants' names.
      zh: 卡片里还是没有显示植物的名字。
  - id: scoped_block
    round: 4
    learnt_from: A scoped block gets its variables from the same dump_stores.
  - id: outer_scopes
    round: 4
    learnt_from: >-
      An import with context gets its variables from the same dump_stores, which stops at an empty
      scope at any depth.

side_topics:
  - superseded_in: 2
    answer:
      en: For now the stack always stands below all of its pushes. What happens to a push after it
        is up to you.
      zh: 目前 stack 总是位于它所有的 push 之后。在它后面的 push 怎么处理，由你决定。
    questions:
      - What about a push that comes after the stack tag?
      - Does the stack have to work in the head, above the pushes?
      - Should a stack include later pushes?
      - Including later pushes would mean holding back the rest of the page. Is that needed?
      - 要包含之后的 push 就得扣住页面剩下的部分，有必要吗？
      - stack 标签之后才出现的 push 怎么办？
      - stack 需要能放在 head 里、位于 push 之前吗？
    cues: [after the stack, later push, above the push, before the push, 之后的 push, 之后才]
  - topic: duplicates
    superseded_in: 3
    answer:
      en: Write every push, even if the same text was pushed before.
      zh: 每一次 push 都写出来，即使同样的文本之前已经推入过。
    questions:
      - Should identical pushes be deduplicated?
      - If a widget is used twice, does its script appear twice?
      - 相同的 push 要去重吗？
      - 小组件用了两次，脚本要出现两次吗？
    cues: [dedup, duplicate, 去重, 重复]
  - topic: empty_input
    answer:
      en: >-
        A stack that nothing was pushed to writes nothing. Pushes to a name that no stack writes are
        dropped. Neither is an error.
      zh: 没有任何 push 的栈什么都不写。推到某个名字下却没有 stack 来写的内容直接丢弃。两种情况都不算错误。
    questions:
      - What does a stack write if nothing was pushed?
      - Is it an error to push to a name that has no stack?
      - 没有推入任何内容时 stack 输出什么？
      - 推到一个没有 stack 的名字下算错误吗？
    cues: [nothing was pushed, empty stack, unused, never written, 空栈]
  - answer:
      en: >-
        A push counts wherever it really runs as part of the page: in a block, a loop, a macro that
        is called, a call block, or any included file, with or without context. That must hold every
        time the page is rendered.
      zh: 只要 push 作为页面的一部分真的执行了就算数：在 block、循环、被调用的宏、call 块里，或者任何被包含的文件里（带不带上下文都一样）。每次渲染页面都必须如此。
    questions:
      - Do pushes inside macros count when the macro is called?
      - Should an include without context be able to push?
      - Do pushes in included templates reach the layout?
      - Does a push in a loop run once for each item?
      - 宏被调用时，里面的 push 算数吗？
      - without context 的 include 里可以 push 吗？
      - 被包含的模板里的 push 能到达布局吗？
    cues: [without context, included template, inside macros, inside a macro, call block, 被包含, 宏里]
  - topic: concurrency
    answer:
      en: >-
        It must work in async mode, in the sandbox and with precompiled templates, and pages that
        are rendered at the same time must never mix. Nobody here uses NativeEnvironment, so that
        is up to you.
      zh: 异步模式、沙箱和预编译模板都必须能用，同时渲染的页面绝不能互相串。我们这里没人用 NativeEnvironment，那个由你决定。
    questions:
      - Does it need to support async rendering?
      - Should it work in the sandboxed environment?
      - What about NativeEnvironment?
      - Must concurrent renders in threads be kept apart?
      - 需要支持异步渲染吗？
      - 沙箱环境里要能用吗？
      - 多线程并发渲染要互相隔离吗？
    cues: [async, sandbox, native, thread, precompil, bytecode, 异步, 沙箱, 预编译, 并发]
  - answer:
      en: >-
        Each stack tag writes its whole stack, and does not empty it. A push or a stack inside a push
        is up to you, and so are names that are not strings.
      zh: 每个 stack 标签都写出整个栈，不会把它清空。push 里面再套 push 或 stack，以及名字不是字符串的情况，都由你决定。
    questions:
      - What if the same stack tag appears twice on a page?
      - If the same stack name is written twice on a page, should both hold all of the page's pushes?
      - 同一个名字的 stack 在页面上写了两处，两处都要有全部内容吗？
      - Does writing a stack empty it?
      - Can a push be nested inside another push?
      - What if the name is not a string?
      - 同一个 stack 在页面上出现两次怎么办？
      - push 里面可以再套 push 吗？
      - 名字不是字符串怎么办？
    cues: [appears twice, consume, nested push, not a string, 两次 stack, 清空]
  - topic: separators
    answer:
      en: >-
        The body of a push is rendered where it stands, once, with the variables that are there, and
        is kept exactly as it comes out. Nothing goes between pushes.
      zh: push 的内容在它所在的位置渲染一次，使用那里的变量，渲染成什么样就保留什么样。各次 push 之间不加任何东西。
    questions:
      - Should pushes be joined with newlines?
      - Which variables does the body of a push see?
      - Is the body evaluated at the push or at the stack?
      - 各次 push 之间要加换行吗？
      - push 的内容是在推入时求值还是在输出时求值？
    cues: [separator, joined, evaluated, 分隔, 求值]
  - answer:
      en: >-
        That is up to you. Change the library's core if you need to, as long as templates that do
        not use the tags behave as before.
      zh: 由你决定。需要的话可以改库的核心代码，只要不用这两个标签的模板行为不变就行。
    questions:
      - May I change the compiler and the runtime, or must it be a pure extension?
      - Where should the code live?
      - Should I update the docs and the example shop?
      - Can I keep the state in a context variable?
      - 可以修改编译器和运行时吗，还是只能写纯扩展？
      - 需要更新文档和示例吗？
    cues: [core, compiler, contextvar, 核心, 编译器]
  - round: 2
    answer:
      en: >-
        A stack must get the later pushes too when it is in a block that is reached by super(), in
        an included file, or in a macro. If text that holds a stack is then put through a filter elsewhere,
        the result is up to you.
      zh: stack 位于通过 super() 到达的 block、被包含的文件或者宏里面时，也必须得到后来的 push。如果含有 stack 的文本之后又在别处被加工，结果由你决定。
    questions:
      - Must the stack work in a block that a child calls with super()?
      - What if the stack tag is in an included head partial or in a macro?
      - stack 所在的 block 被 super() 调用时也要能用吗？
      - stack 标签放在被包含的文件或宏里怎么办？
    cues: [super, head partial]
  - round: 2
    answer:
      en: Run each template only once. Pages get their rows from cursors, and some helpers have effects.
      zh: 每个模板只能执行一遍。页面的数据行来自游标，有些函数还有副作用。
    questions:
      - May I render the page twice, once to collect the pushes?
      - Is a two-pass approach acceptable?
      - 可以把页面渲染两遍，第一遍用来收集吗？
    cues: [two-pass, two pass, render twice, side effect, 两遍, 副作用]
  - round: 3
    answer:
      en: >-
        A push with always is written every time, in its turn. It is never compared with other pushes,
        so it neither hides one nor is hidden.
      zh: 带 always 的 push 每次都按先后写出。它不参与比较，既不会挤掉别的 push，也不会被挤掉。
    questions:
      - What if the same text is pushed both with always and without?
      - Does an always push suppress a later ordinary one?
      - Is an ordinary push dropped after an earlier always push of the same text, or are always pushes left out of the duplicate check?
      - 带 always 的 push 参与去重比较吗？
      - 同样的文本既用 always 推入又普通推入，怎么办？
      - always 的 push 会影响后面普通的 push 吗？
    cues: [always]
  - round: 3
    answer:
      en: >-
        Repeats are judged within one stack of one page. The same text in another stack, or on the
        next page, is written again.
      zh: 重复只在同一个页面的同一个栈里判断。同样的文本出现在另一个栈或下一个页面里，要照常写出。
    questions:
      - Is deduplication per stack or across all stacks?
      - Does the same text in two different stacks appear in both?
      - 去重是按每个栈分别做，还是跨栈？
    cues: [per stack, across stacks, different stacks, 跨栈, 每个栈]
  - round: 4
    answer:
      en: >-
        An included template should see the same variables as the place that includes it. Without
        the card the names do show. Please mend it at its cause, and leave our templates as they are.
      zh: 被包含的模板应该能看到包含它的地方的那些变量。不套卡片时名字是能显示的。请从根源上修好，不要改我们的模板。
    questions:
      - Do the names show without the card?
      - Should the included template see the loop variable?
      - Does it also happen with the extension switched off?
      - 不套卡片时名字能显示吗？
      - 被包含的模板应该能看到循环变量吗？
    cues: [card, blank, loop variable, 卡片, 循环变量]
  - answer:
      en: >-
        A stack in a template with autoescape off writes each push as it was rendered.
      zh: 关闭了自动转义的模板里的栈，把每次 push 按渲染出来的样子写出。
    questions:
      - "And the other way round: an HTML template pushes to a stack that stands in a plain text template. Is it written as it was rendered?"
      - What does a stack that stands in the mail template write for a push from HTML?
      - 反过来，HTML 模板推入的内容由纯文本模板里的栈写出时，按原样写吗？
      - 邮件模板里的栈怎么写出来自 HTML 的 push？
    cues: [other way round, 反过来]
  - round: 3
    answer:
      en: >-
        Whether a push from a template with autoescape off and one with it on can be repeats of each
        other is up to you.
      zh: 关闭自动转义时的 push 和开启时的 push 之间算不算重复，由你决定。
    questions:
      - Are duplicates judged by what was pushed, or by what the stack writes after escaping?
      - Is identical text from an autoescape-off and an autoescape-on template the same push?
      - A .txt and an HTML template push the same characters. Is that a repeat?
      - 判断重复是看转义之前还是转义之后的文本？
      - txt 模板和 HTML 模板推入同样的字符，算重复吗？
    cues: [same characters, autoescape-off and, after escaping, 同样的字符, 转义之后]
