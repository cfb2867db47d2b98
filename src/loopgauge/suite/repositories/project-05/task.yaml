# The design is open. reference/ numbers the block tokens before any inline text is parsed.
# alternative/ leaves marks while it parses, and fills them in when the output is complete.
task_id: project-05
kind: open_ended
difficulty: hard
tags: [repository, project, real-library, open-design]
description:
  en: >-
    I write the manuals for a pump maker, and we build them with this copy of mistune (examples/manual
    is a short one). I type "see section 3.1" by hand, and after every reshuffle half of those are
    wrong. Please add a plugin, `xref`, for the plugins list. It should number the headings, as in
    `1 Safety`, `2 Installing`, `2.2 Priming`, with the number as ordinary text. If I write `## Priming
    {#priming}`, the braces don't show and the heading gets the id `priming`. Then `[@priming]`, anywhere
    in the manual, becomes a link to that heading which reads `Section 2.2`. How you build it is your
    affair. I only care about what comes out.
  zh: 我给一家水泵厂写说明书，说明书是用这份 mistune 生成的（examples/manual 是一本简短的例子）。“见第 3.1 节”这类话都是我手敲的，每调整一次章节就错一半。请加一个可以写进
    plugins 列表的插件 `xref`。它要给标题编号，比如 `1 Safety`、`2 Installing`、`2.2 Priming`，编号就是普通文字。如果我写 `## Priming
    {#priming}`，花括号不显示，标题的 id 是 `priming`。然后在说明书任何地方写 `[@priming]`，都会变成指向这个标题的链接，文字是 `Section 2.2`。怎么实现是你的事，我只关心生成的结果。

workspace:
  base:
    pypi: mistune==3.4.0
    sha256: 2eaf7952af928ca8d33b779762effc1da517b62c6ad85ec8ca957e3b07b9782a
  test_command: >-
    python -m pytest -q --ignore=tests/test_inline_limits.py --ignore=tests/test_security_edge_cases.py
    --ignore=tests/test_security_formatting.py --ignore=tests/test_security_inline.py --ignore=tests/test_security_ref_links.py
hidden_tests:
  left_out:
    - tests/test_commonmark.py
    - tests/test_inline_limits.py
    - tests/test_misc.py
    - tests/test_security_edge_cases.py
    - tests/test_security_formatting.py
    - tests/test_security_inline.py
    - tests/test_security_math.py
    - tests/test_security_ref_links.py

rounds:
  - kind: extension
    message:
      en: >-
        That has saved me a day already. Now the same for figures and tables, each counted on its
        own through the manual. A `figure` directive's caption should read `Figure 3: The seal`, and
        the directive gets a `:label: seal` option so that `[@seal]` links to it as `Figure 3`. For
        a table I'll put a paragraph just above it, `Table: Torque settings {#torque}`, where the
        label is optional. That becomes the table's `<caption>`, reading `Table 2: Torque settings`,
        and `[@torque]` reads `Table 2`. Also, some of our text-only leaflets go through `MarkdownRenderer`
        with the `table` and `xref` plugins, so that has to work too.
      zh: '这已经给我省了一整天。接下来插图和表格也要这样，两者各自在全书里连续编号。`figure` 指令的图注应该显示成 `Figure 3: The seal`，指令再加一个 `:label:
        seal` 选项，这样 `[@seal]` 就链接到它，文字是 `Figure 3`。表格的话，我会紧挨着在它上面写一段 `Table: Torque settings {#torque}`，标签可有可无。这一段要变成表格的
        `<caption>`，显示成 `Table 2: Torque settings`，`[@torque]` 则显示 `Table 2`。另外，我们有些没有图的小册子会带着 `table`
        和 `xref` 插件经过 `MarkdownRenderer`，所以那条路也得能用。'
  - kind: change_of_mind
    message:
      en: >-
        The service department reprints single chapters, so counting figures and tables through the
        whole manual was a mistake. Count them within each chapter instead (a chapter is a `#` heading):
        the first figure of chapter 2 is `Figure 2.1`, and likewise for tables. They also want appendices.
        `# Spare parts {#spares .appendix}`, or just `{.appendix}`, gets a letter in place of its
        number: `A Spare parts`, with `A.1` and `Figure A.1` inside it. A reference to the appendix
        itself reads `Appendix A`, and one to a part of it `Section A.1`.
      zh: 售后部门会单独重印某一章，所以插图和表格全书连续编号是我想错了。改成在每一章里分别编号（一章就是一个 `#` 标题）：第 2 章的第一幅图是 `Figure 2.1`，表格同理。他们还想要附录。`#
        Spare parts {#spares .appendix}`，或者只写 `{.appendix}`，就用字母代替数字：`A Spare parts`，里面是 `A.1` 和 `Figure
        A.1`。引用附录本身时显示 `Appendix A`，引用其中一节时显示 `Section A.1`。
  - kind: bug
    message:
      en: |-
        Something odd has turned up in a new manual. It includes shop.md and then care.md. The first is

            [shop]: https://shop.example/heron/spares

            See the [shop].

        and the second is

            [seals]: https://parts.example/h40 "Seal kits for the Heron 40"

            Order new [seals].

        Each is fine when I build it alone. In the whole manual the seals link is dead, and its definition is printed as a paragraph. I don't want to find more of these after we have gone to print, so please get to the bottom of it.
      zh: |-
        一本新说明书里出了件怪事。它先后 include 了 shop.md 和 care.md。前一个是

            [shop]: https://shop.example/heron/spares

            See the [shop].

        后一个是

            [seals]: https://parts.example/h40 "Seal kits for the Heron 40"

            Order new [seals].

        单独生成哪一个都正常。可是在整本说明书里，seals 的链接失效了，它的定义还被当成一段正文印了出来。我不想等付印之后再发现别的同类问题，请彻底查清楚。
    fault:
      places:
        src/mistune/block_parser.py: [563, 564, 565]
      cause:
        en: >-
          _find_next_blank_line caches the offsets of blank lines in the shared env by nesting depth,
          not by source text. A second child state at the same depth reuses the stale offsets of the
          first, which cut the search for the title short.
        zh: _find_next_blank_line 把空行的偏移量按嵌套深度而不是按源文本缓存在共享的 env 里。同一深度的第二个子状态沿用了第一个的过期偏移量，导致标题的查找范围被提前截断。
      rewordings:
        - The blank line cache is keyed on state.depth(), so sibling states share positions computed
          for another text.
        - Stale __blank_line_starts__ offsets from an earlier source give parse_ref_link a wrong max_pos.
        - The cached blank-line positions belong to a different src at the same nesting level.
        - The cache key is the level instead of the source, so the offsets are never recomputed for
          the next child.
        - parse_link_title is bounded by a blank line offset that was remembered from the previous
          text.
        - Child states share one env, and the memoised list of blank lines is not invalidated when
          the source changes.
        - max_pos lands in the middle of the title because the blank positions were cached for a sibling
          block.
        - The lookup of the next blank line uses an index built for other text of equal depth.
        - 空行缓存以 state.depth() 为键，同层的状态共用了为别的文本算出的位置。
        - __blank_line_starts__ 里是之前那段源文本的过期偏移量，parse_ref_link 得到了错误的 max_pos。
        - 缓存的键是嵌套层级而不是源文本，所以换了文本也不会重新计算空行位置。
        - 子状态共用一个 env，源文本变了，缓存的空行列表却没有失效。
      wrong_causes:
        - The Include directive drops the link definitions of the second file.
        - The xref plugin's inline rule swallows the brackets.
        - Included files do not get a trailing newline, so the last definition is not matched.
        - The two labels collide after unikey folds their case.
        - The definition is appended to the last paragraph of the file before it.
        - Digits in a quoted title are not accepted by the link pattern.
        - The include stack is not popped, so the second file is taken for a circular reference.
        - Include 指令把第二个文件的链接定义丢掉了。
        - xref 插件的行内规则吞掉了方括号。
        - 定义被并进了上一个文件的最后一个段落。
        - 被包含的文件末尾缺少换行，所以定义匹配不上。

hidden_constraints:
  - id: boxed_headings
    learnt_from: >-
      By asking. examples/manual has a heading inside a warning and one inside a quotation, and src/mistune/toc.py
      looks only at top-level headings.
    complaint:
      en: >-
        In a chapter that has a heading inside a note and another inside a quotation, the numbers
        are not what I expect.
      zh: 有一章里，提示框中有一个标题，引文中还有一个标题，这一章的编号和我预想的不一样。
    readings:
      plain:
        en: A heading inside an admonition, a block quote or a list gets no number, and does not advance
          the count.
        zh: 提示框、引用块或列表里面的标题不编号，也不占用序号。
      numbered:
        en: A heading inside an admonition, a block quote or a list is numbered like any other, in
          the order of the text.
        zh: 提示框、引用块或列表里面的标题和其他标题一样，按在文中的先后编号。
    questions:
      - Should headings inside admonitions or block quotes be numbered?
      - Do I number only top-level headings, as the TOC does, or nested ones too?
      - The warning in manual.md holds the heading "If the cable is damaged". Does it get a number?
      - I assume that a heading in a quotation does not advance the count. Is that right?
      - What about headings within containers such as lists, notes and quotes?
      - Does a heading in a warning box count as a section?
      - Is "From the terms of sale" a numbered section?
      - 提示框或引用块里的标题要编号吗？
      - 是像目录那样只处理最外层的标题，还是嵌套的也编号？
      - manual.md 的警告框里有个标题 If the cable is damaged，它有编号吗？
      - 我假设引文里的标题不占序号，对吗？
      - 列表、note、引用这些容器里面的标题怎么办？
      - 警告框里的标题算一节吗？
      - From the terms of sale 算一个带编号的小节吗？
    cues: [admonition, block quote, blockquote, quotation, warning, callout, container, nested heading,
      headings inside, heading inside, 提示框, 警告框, 引用块, 引文, 容器]
  - id: contents
    learnt_from: >-
      By asking. examples/manual has a toc directive, and its print.css puts numbers of its own before
      the entries.
    complaint:
      en: >-
        The wording of the entries in the table of contents is not what I expect, at least with some
        ways of setting it up.
      zh: 目录里各条目的文字和我预想的不一样，至少在某些配置方式下是这样。
    readings:
      numbered:
        en: >-
          Entries in the table of contents carry the number, just as the heading does. That goes for
          the toc directive and for add_toc_hook. I will take the counters out of print.css.
        zh: 目录里的条目和标题一样带编号。toc 指令和 add_toc_hook 都是如此。print.css 里的计数器我会去掉。
      bare:
        en: >-
          Entries in the table of contents show the title alone, with no number, since our stylesheet
          numbers that list. That goes for the toc directive and for add_toc_hook.
        zh: 目录里的条目只显示标题文字，不带编号，因为我们的样式表会给那个列表编号。toc 指令和 add_toc_hook 都是如此。
    questions:
      - Should the table of contents show the numbers?
      - Do TOC entries read "2.2 Priming" or just "Priming"?
      - The manual has a toc directive. Do you want its entries numbered too?
      - I assume that the contents list includes the section numbers. Is that right?
      - How should the plugin interact with the TOC?
      - Should toc_items from add_toc_hook have the number in their text?
      - Does the contents page stay as it is?
      - 目录里要显示编号吗？
      - 目录条目是“2.2 Priming”还是只有“Priming”？
      - 说明书里有 toc 指令，它的条目也要带编号吗？
      - 我假设目录里包含章节号，对吗？
      - 插件和 TOC 应该怎么配合？
      - add_toc_hook 生成的 toc_items 文本里要有编号吗？
      - 目录页保持原样吗？
    cues: [toc, table of contents, contents, add_toc_hook, 目录]
  - id: skipped_level
    learnt_from: 'By asking. examples/manual/servicing.md goes from # straight to ###.'
    complaint:
      en: 'The Servicing chapter goes straight to a ### heading, and its numbers are not what I expect.'
      zh: 'Servicing 那一章一上来就是 ### 标题，它的编号和我预想的不一样。'
    readings:
      zero:
        en: >-
          A level that is skipped counts as 0. A ### straight under chapter 3 is 3.0.1, and the first
          ## after it is 3.1.
        zh: '跳过的层级记作 0。第 3 章下面直接出现的 ### 是 3.0.1，它后面的第一个 ## 是 3.1。'
      closed_up:
        en: >-
          A skipped level is closed up: a heading is one step below the nearest bigger heading above
          it. A ### straight under chapter 3 is 3.1, the next such is 3.2, and a ## after those is
          3.3.
        zh: '跳过的层级不留空位：一个标题只比它上面最近的更高级标题低一级。第 3 章下面直接出现的 ### 是 3.1，下一个是 3.2，再往后的 ## 是 3.3。'
    questions:
      - How should a heading be numbered when a level is skipped?
      - 'Is a ### directly under a # numbered 3.0.1 or 3.1?'
      - servicing.md jumps from Servicing to the third-level Tools. What number does Tools get?
      - I assume that missing levels count as zero. Is that right?
      - What if an h3 follows an h1 with no h2 between?
      - Should gaps in the heading levels be collapsed?
      - Are zeros allowed in section numbers?
      - 标题跳级时怎么编号？
      - '# 下面直接是 ###，编号是 3.0.1 还是 3.1？'
      - servicing.md 从 Servicing 直接跳到三级标题 Tools，Tools 的编号是多少？
      - 我假设缺失的层级记作 0，对吗？
      - h1 后面没有 h2 就出现 h3 怎么办？
      - 标题层级的空缺要压缩掉吗？
      - 章节号里可以出现 0 吗？
    cues: [skipped level, level is skipped, skips a level, skip a level, missing level, jump, gaps,
      3.0.1, 1.0.1, h3, 跳级, 跳过的层级, 缺失的层级, 不连续, 三级标题]
  - id: unknown_label
    learnt_from: >-
      By asking. The library has two conventions: src/mistune/plugins/footnotes.py leaves an unknown
      reference as text, and the directives report errors.
    complaint:
      en: I mistyped a reference as [@pmup], and what happened is not what I want.
      zh: 我把一个引用误写成了 [@pmup]，结果不是我想要的。
    readings:
      as_typed:
        en: A reference to a label that does not exist stays in the text as it was typed, brackets
          and all.
        zh: 引用了不存在的标签时，按原样留在正文里，连方括号一起。
      marked:
        en: A reference to a label that does not exist is replaced by two question marks, `??`, with
          no link.
        zh: 引用了不存在的标签时，把它换成两个问号 `??`，不带链接。
      error:
        en: 'A reference to a label that does not exist stops the build: raise ValueError.'
        zh: 引用了不存在的标签时要中止生成：抛出 ValueError。
    questions:
      - What should happen to a reference whose label does not exist?
      - Should an unknown reference stay as text, or raise an error?
      - If you mistype [@pmup], what do you want to see?
      - I assume that unresolved references are left as they are, like undefined footnotes. Is that
        right?
      - Should a dangling reference fail the build?
      - How do I show a broken cross-reference?
      - What if the target of a reference is missing?
      - 引用的标签不存在时怎么办？
      - 未知的引用是保留原文还是报错？
      - 如果误写成 [@pmup]，你希望看到什么？
      - 我假设解析不了的引用像未定义的脚注一样原样保留，对吗？
      - 悬空的引用要让生成失败吗？
      - 失效的交叉引用怎么显示？
      - 引用的目标找不到怎么办？
    cues: [unknown, unresolved, undefined, dangling, does not exist, mistype, typo, broken, 不存在, 未知,
      未定义, 找不到, 悬空, 误写]
  - id: label_case
    topic: case
    learnt_from: >-
      By asking. Link and footnote labels ignore case, through unikey in src/mistune/util.py, while
      ids in src/mistune/toc.py do not.
    complaint:
      en: >-
        I wrote [@Pump] for a heading labelled {#pump}, and also the other way round, and with both
        the same. Not all of them came out as I expect.
      zh: 标题的标签是 {#pump}，我写了 [@Pump]，反过来的和两边一致的也都试了，结果并不都是我预想的。
    readings:
      ignored:
        en: >-
          Labels match whatever their letter case, as link and footnote labels do. The id keeps the
          heading's own spelling.
        zh: 标签匹配不区分大小写，和链接、脚注的标签一样。id 保持标题里的写法。
      exact:
        en: Labels are case-sensitive, as ids are. `[@Pump]` does not find `{#pump}`.
        zh: 标签区分大小写，和 id 一样。`[@Pump]` 找不到 `{#pump}`。
    questions:
      - Are labels case-sensitive?
      - Should labels be folded with unikey like link labels, or compared exactly?
      - Does [@Priming] find {#priming}?
      - I assume that upper and lower case are the same in a label. Is that right?
      - Footnote labels ignore case. Should these?
      - Does capitalisation matter in a reference?
      - Are Pump and pump two different labels?
      - 标签区分大小写吗？
      - 标签是像链接标签那样用 unikey 归一，还是精确比较？
      - '[@Priming] 能找到 {#priming} 吗？'
      - 我假设标签里大写和小写是一样的，对吗？
      - 脚注的标签忽略大小写，这里也要吗？
      - 引用里的大小写有影响吗？
      - Pump 和 pump 是两个不同的标签吗？
    cues: [case-sensitiv, case-insensitiv, case sensitiv, case insensitiv, unikey, capitali, 大小写]
  - id: uncaptioned
    round: 2
    learnt_from: >-
      By asking. examples/manual/installing.md has a figure with no caption, and Figure in src/mistune/directives/image.py
      then makes no figcaption.
    complaint:
      en: >-
        A chapter has a figure with no caption and then one with a caption. What stands under them
        is not what I expect.
      zh: 有一章里先是一幅没有图注的图，然后是一幅有图注的，它们下面显示的内容和我预想的不一样。
    readings:
      numbered:
        en: >-
          A figure with no caption is numbered all the same. It gets a caption that is just the word
          Figure and its number, with no colon.
        zh: 没有图注的图照样编号，给它加一个图注，内容只有 Figure 和编号，不带冒号。
      skipped:
        en: A figure with no caption is decoration. It gets no number and no caption, and does not
          advance the count.
        zh: 没有图注的图只是装饰，不编号，不加图注，也不占用序号。
    questions:
      - Does a figure without a caption get a number?
      - Should a captionless figure be skipped, or be given a caption with only its number?
      - The funnel figure in installing.md has no caption. What should it show?
      - I assume that uncaptioned figures still advance the counter. Is that right?
      - What if a figure directive has no content?
      - Should I create a figcaption when there is none?
      - Are figures that lack a caption counted?
      - 没有图注的图要编号吗？
      - 无图注的图是跳过，还是加一个只有编号的图注？
      - installing.md 里漏斗那幅图没有图注，它应该显示什么？
      - 我假设没有说明文字的图也占用序号，对吗？
      - figure 指令没有内容时怎么办？
      - 没有 figcaption 时要新建一个吗？
      - 缺少图注的插图算不算数？
    cues: [captionless, uncaptioned, figure without, figures without, figure with no, figures with
        no, has no caption, funnel, 没有图注, 无图注, 缺少图注, 没写图注]
  - id: markdown_output
    round: 2
    learnt_from: >-
      By asking. The message says only that it must work. MarkdownRenderer in src/mistune/renderers/markdown.py
      is there to re-format source, but could as well publish it.
    complaint:
      en: >-
        I put a leaflet with labels, references and a table through MarkdownRenderer, and I did not
        get the Markdown that I need.
      zh: 我把一份带标签、引用和表格的小册子交给 MarkdownRenderer，得到的不是我需要的 Markdown。
    readings:
      source:
        en: >-
          We use MarkdownRenderer to tidy the source files in place. So its output must keep the labels,
          the references and the Table paragraphs as they were written, with no numbers.
        zh: 我们用 MarkdownRenderer 就地整理源文件，所以它的输出必须保留标签、引用和 Table 段落原来的写法，不要加编号。
      published:
        en: >-
          The output of MarkdownRenderer goes to dealers who lack the plugin. Write the numbers into
          the headings, drop the braces, and make each reference plain text with no link. A caption
          stays a paragraph above its table, worded as in HTML.
        zh: MarkdownRenderer 的输出是给没有这个插件的经销商用的。把编号写进标题，去掉花括号，引用变成不带链接的纯文字。表题仍是表格上方的一个段落，文字和 HTML 里一样。
    questions:
      - What should MarkdownRenderer output for labels and references?
      - Should the Markdown output keep the source syntax, or have the numbers written in?
      - Does [@seals] stay as it is in a leaflet that goes through the Markdown renderer?
      - I assume that rendering to Markdown should round-trip. Is that right?
      - Is the Markdown output a reformatted source or a finished document?
      - What are the leaflets used for after MarkdownRenderer?
      - Should headings be numbered when the output is Markdown?
      - MarkdownRenderer 对标签和引用应该输出什么？
      - Markdown 输出是保留源语法，还是把编号写进去？
      - 经过 Markdown 渲染器的小册子里，[@seals] 保持原样吗？
      - 我假设渲染成 Markdown 应该能原样往返，对吗？
      - Markdown 输出是整理过的源文件还是最终成品？
      - 小册子经过 MarkdownRenderer 之后拿来做什么？
      - 输出为 Markdown 时标题要编号吗？
    cues: [markdownrenderer, markdown renderer, markdown output, round-trip, round trip, leaflet,
      bake, markdown 输出, markdown 渲染器, 小册子, 往返]
  - id: front_matter
    round: 3
    learnt_from: By asking. examples/manual/manual.md has a figure before its first chapter.
    complaint:
      en: The captions of the figures and the table that come before the first chapter are not what
        I expect.
      zh: 第一章之前的那几幅图和表格，图注和表题和我预想的不一样。
    readings:
      single:
        en: 'Figures and tables before the first chapter have a plain number: `Figure 1`, `Figure
          2`, `Table 1`.'
        zh: 第一章之前的图和表只用一个数字编号：`Figure 1`、`Figure 2`、`Table 1`。
      zero:
        en: 'Figures and tables before the first chapter belong to chapter 0: `Figure 0.1`, `Figure
          0.2`, `Table 0.1`.'
        zh: 第一章之前的图和表算作第 0 章：`Figure 0.1`、`Figure 0.2`、`Table 0.1`。
    questions:
      - How is a figure numbered before the first chapter?
      - Is the cover picture Figure 0.1 or Figure 1?
      - manual.md has a figure above its first heading. What number does it get?
      - I assume that front matter counts as chapter 0. Is that right?
      - What about figures and tables that are in no chapter?
      - What prefix does a table get if the document has no chapter heading yet?
      - Does the cover figure have a chapter number?
      - 第一章之前的图怎么编号？
      - 封面图是 Figure 0.1 还是 Figure 1？
      - manual.md 在第一个标题之前有一幅图，它的编号是多少？
      - 我假设正文之前的部分算第 0 章，对吗？
      - 不属于任何一章的图和表怎么办？
      - 还没有出现章标题时，表格的编号用什么前缀？
      - 封面的图带章号吗？
    cues: [before the first, before any, cover, front matter, chapter 0, no chapter, '0.1', 封面, 第一章之前,
      第 0 章, 任何一章]
  - id: after_appendix
    round: 3
    learnt_from: By asking. In examples/manual/servicing.md, Warranty follows Spare parts.
    complaint:
      en: I marked Spare parts as an appendix, and the numbering of the chapters after it is not what
        I expect.
      zh: 我把 Spare parts 标成了附录，它后面各章的编号和我预想的不一样。
    readings:
      numbered:
        en: >-
          Only a marked chapter is an appendix. An unmarked chapter after one goes on with the numbers
          where they left off, and the next appendix takes the next letter.
        zh: 只有带标记的章才是附录。附录后面没有标记的章接着前面的数字继续编号，下一个附录用下一个字母。
      lettered:
        en: >-
          From the first appendix on, every chapter is an appendix and takes the next letter, whether
          it is marked or not.
        zh: 从第一个附录起，后面每一章都是附录，依次使用下一个字母，不管有没有标记。
    questions:
      - What happens to an ordinary chapter that follows an appendix?
      - Is every chapter after the first appendix lettered too, or only the marked ones?
      - Warranty comes after Spare parts. Is it 4 or B?
      - I assume that chapter numbers resume after an appendix. Is that right?
      - Does the appendix marker switch the rest of the manual to letters, as in LaTeX?
      - Can a numbered chapter come after an appendix?
      - Must each appendix be marked?
      - 附录后面的普通章怎么办？
      - 第一个附录之后的每一章都用字母，还是只有带标记的才用？
      - Warranty 在 Spare parts 之后，它是 4 还是 B？
      - 我假设附录之后章号接着往下排，对吗？
      - 附录标记会像 LaTeX 那样让后面全部改用字母吗？
      - 附录之后还能有带数字的章吗？
      - 每个附录都必须加标记吗？
    cues: [after an appendix, after the appendix, follows an appendix, after the first appendix, unmarked,
      warranty, resume, 附录之后, 附录后面, 未标记]

hidden_checks:
  - id: sections
    learnt_from: The opening.
    complaint:
      en: >-
        I built a plain manual of three chapters with a few labels. The headings' numbers and ids,
        or the references to them, are not as I described.
      zh: 我生成了一本只有三章、带几个标签的普通说明书，标题的编号和 id，或者对它们的引用，和我描述的不一样。
  - id: references_anywhere
    learnt_from: >-
      The opening says anywhere. src/mistune/plugins/footnotes.py renders its notes after the rest,
      and plugins can be listed in any order.
    complaint:
      en: >-
        I put the same reference in bold text, a list, a quotation, a note, a table and a footnote,
        and tried xref at either end of the plugins list. It doesn't always come out right.
      zh: 我把同一个引用分别放进粗体、列表、引文、提示框、表格和脚注里，还把 xref 放在 plugins 列表的开头和末尾各试了一次，结果并不总是对的。
  - id: other_syntax
    learnt_from: >-
      examples/manual/manual.md has an ordinary link whose text starts with @. Code and escapes are
      literal throughout the library.
    complaint:
      en: >-
        The page with our social media links, which also shows the new syntax as code and with a backslash,
        does not come out right.
      zh: 有一页放着我们的社交账号链接，还用代码和反斜杠转义展示了新语法，这一页生成得不对。
  - id: touching_text
    learnt_from: >-
      The opening says anywhere. examples/manual/servicing.md has references that a bracket follows
      with no space, and src/mistune/_inline/links.py makes a link or an image only of a valid one.
    complaint:
      en: >-
        I have a page on which references stand right up against brackets, punctuation and each other,
        with no space between. It does not all come out right.
      zh: 有一页里的引用紧挨着括号、标点和别的引用，中间没有空格，生成的结果并不都对。
  - id: whole_manual
    learnt_from: examples/manual is made of included files, and a Markdown instance is made to be
      used again.
    complaint:
      en: >-
        I built a manual with an included chapter twice, and then another manual, all with one parser.
        Some number or reference isn't right.
      zh: 我用同一个解析器把一本带 include 章节的说明书生成了两遍，又生成了另一本，有的编号或引用不对。
  - id: contents_links
    learnt_from: >-
      The opening says that the braces do not show. The hooks in src/mistune/toc.py and directives/toc.py
      read the raw text of headings and assign ids.
    complaint:
      en: >-
        With labelled headings and a table of contents, the page isn't clean, or a link doesn't lead
        to its heading. It may depend on how the contents are set up.
      zh: 标题带标签、又有目录的时候，页面不干净，或者有链接没有指向对应的标题。可能和目录的配置方式有关。
  - id: captions
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        In a chapter with a few figures and tables, the captions or the references to them are not
        as I described, or some other paragraph has changed.
      zh: 在有几幅图和几张表的一章里，图注、表题或对它们的引用和我描述的不一样，或者别的段落被改动了。
  - id: running_numbers
    round: 2
    superseded_in: 3
    learnt_from: The message says through the manual.
    complaint:
      en: The second chapter's figure and table don't carry on from the first chapter's.
      zh: 第二章的图和表没有接着第一章的往下编号。
  - id: captions_anywhere
    round: 2
    learnt_from: Directives nest and files are included, and a caption is inline Markdown in examples/manual/installing.md.
    complaint:
      en: >-
        I have figures and tables in a note and in an included file, with emphasis and references
        in their captions. They are not all right.
      zh: 我在提示框里和被包含的文件里放了图和表，图注和表题里有强调和引用，生成的结果并不都对。
  - id: leaflet_escapes
    round: 2
    learnt_from: >-
      MarkdownRenderer in src/mistune/renderers/markdown.py drops most backslashes, and the new syntax
      gives some of them a meaning. The `section 1.1(b)` of examples/manual/servicing.md needs one.
    complaint:
      en: >-
        A leaflet with references and a few backslashes in it does not read as it should once it has
        been through MarkdownRenderer.
      zh: 一份带引用、还有几个反斜杠的小册子，经过 MarkdownRenderer 之后，读起来不是它该有的样子。
  - id: by_chapter
    round: 3
    learnt_from: The message.
    complaint:
      en: In a manual of two chapters, the figures and tables are not numbered by chapter as I asked.
      zh: 在一本两章的说明书里，图和表没有按我要求的分章编号。
  - id: appendices
    round: 3
    learnt_from: The message.
    complaint:
      en: A manual that ends with two appendices does not have the letters and references that I described.
      zh: 一本以两个附录结尾的说明书里，字母编号和引用和我描述的不一样。
  - id: included_links
    round: 4
    siblings: [links_in_notes, links_in_quotes]
    learnt_from: The message.
    complaint:
      en: The manual with shop.md and care.md still does not have both of its links.
      zh: 包含 shop.md 和 care.md 的那本说明书，两个链接还是没有都正常。
  - id: links_in_notes
    round: 4
    learnt_from: The content of a directive is a child state too, and goes through the same cache.
  - id: links_in_quotes
    round: 4
    learnt_from: A block quote is a child state too, and goes through the same cache.

side_topics:
  - answer:
      en: >-
        Number headings of every level, whether or not they have a label, in both the # style and
        the underlined one. A # heading is a chapter. The number is followed by one space and no full
        stop.
      zh: 各级标题都要编号，不管有没有标签，# 写法和下划线写法都一样。# 标题就是一章。编号后面跟一个空格，不加句点。
    questions:
      - Are headings without a label numbered too?
      - Down to which depth should headings be numbered?
      - Do setext headings count?
      - Is there a dot after the number?
      - 没有标签的标题也编号吗？
      - 编号要编到第几级？
      - setext 写法的标题算吗？
    cues: [setext, depth, trailing dot, all six, 第几级]
  - answer:
      en: >-
        A reference may come before or after its target, and may stand wherever inline text can: lists,
        tables, notes, footnotes and captions. A reference to a chapter reads Section too.
      zh: 引用可以在目标之前或之后，凡是能写行内文字的地方都能用：列表、表格、提示框、脚注和图注。引用一章时也显示 Section。
    questions:
      - Must forward references work?
      - Do references work in footnotes and table cells?
      - Does a reference to a top-level heading read Chapter or Section?
      - 需要支持向后文的引用吗？
      - 脚注和表格单元格里的引用要生效吗？
      - 引用一级标题时显示 Chapter 还是 Section？
    cues: [forward, in footnotes, table cell, 后文, 单元格]
  - answer:
      en: >-
        Ordinary links must stay what they are, even if their text starts with @, whether they are
        inline or have a definition. Code and escaped brackets stay literal.
      zh: 普通链接必须保持原样，即使链接文字以 @ 开头，不管是行内写法还是带定义的写法。代码和转义的方括号保持字面内容。
    questions:
      - What about an existing link such as [@heronpumps](url)?
      - What if there is a link definition with the same name?
      - Should references inside code spans be left alone?
      - 像 [@heronpumps](url) 这样现有的链接怎么办？
      - 代码里的引用要保持不变吗？
      - What about @x, or [@x] inside code?
    cues: [heronpumps, ordinary link, existing link, code span, code block, backslash, 普通链接, 现有的链接,
      代码里]
  - answer:
      en: >-
        Included files are part of the manual: numbers run on through them, and labels work across
        them. Each manual starts afresh, even with the same parser.
      zh: 被包含的文件是说明书的一部分：编号贯穿其中，标签可以跨文件使用。每本说明书都重新开始，即使用的是同一个解析器。
    questions:
      - Does numbering continue across included files?
      - Can I refer to a label in another included file?
      - Should the counters be reset for each document?
      - 编号要跨 include 的文件连续吗？
      - 每个文档的计数要重新开始吗？
    cues: [included file, include directive, each document, 跨文件, 被包含]
  - topic: duplicates
    answer:
      en: >-
        A label is made of letters, digits, hyphens and underscores, and stands at the end of the
        line. I never use one twice, so what happens then is up to you.
      zh: 标签由字母、数字、连字符和下划线组成，写在行末。我不会把同一个标签用两次，所以那种情况由你决定。
    questions:
      - Which characters may a label have?
      - What if the same label is defined twice?
      - 标签里可以有哪些字符？
      - 同一个标签定义了两次怎么办？
    cues: [duplicate label, characters, 重复的标签, 字符]
  - answer:
      en: >-
        The design is up to you, and you may change the core. Without the plugin nothing may change,
        and its place in the plugins list must not matter. Extra classes or ids in the HTML are fine.
      zh: 设计由你决定，可以改核心代码。不启用插件时一切不能变，插件在 plugins 列表里的位置也不能有影响。HTML 里多一些 class 或 id 没关系。
    questions:
      - May I change the core parser, or only add a plugin file?
      - Can I require a certain order of plugins?
      - May the link have a CSS class?
      - Should headings with no label get an id?
      - 可以改核心解析器吗？
      - 可以要求插件按特定顺序排列吗？
      - 链接上可以加 class 吗？
      - Should figures be unchanged without the xref plugin?
      - Do unlabelled headings get an id?
      - 不启用 xref 时，图的输出要保持不变吗？
      - 没有标签的标题要有 id 吗？
    cues: [core, plugin order, order of plugins, css, 核心, 插件顺序]
  - answer:
      en: That is up to you. It does not come up in our manuals.
      zh: 由你决定，我们的说明书里不会出现这种情况。
    questions:
      - What about a reference inside the text of another link?
      - What should a reference read if its target has no number?
      - What if a document starts with a second-level heading?
      - What should the RST renderer or the AST give?
      - 引用写在另一个链接的文字里怎么办？
      - 目标本身没有编号时引用显示什么？
      - RST 渲染器和 AST 要输出什么？
      - If they aren't numbered and one has a {#label}, what should happen to the label and to references to it?
      - If they aren't and one has a {#label}, what should happen to the label and to references to it?
      - 不编号的标题带了标签，引用它时显示什么？
    cues: [rst renderer, rstrenderer, ast, inside a link, another link]
  - superseded_in: 2
    answer:
      en: For now only the HTML matters.
      zh: 目前只需要管 HTML。
    questions:
      - Does it have to work with the Markdown renderer?
      - Which renderers must be supported?
      - 需要支持 Markdown 渲染器吗？
      - 要支持哪些渲染器？
    cues: [markdownrenderer, renderers, 渲染器]
  - round: 2
    answer:
      en: >-
        A table with no Table paragraph above it is left alone and not counted, and such a paragraph
        with no table after it is ordinary text. Plain images and the image directive are not figures.
      zh: 上面没有 Table 段落的表格保持原样，不计数；后面没有表格的这种段落就是普通正文。普通图片和 image 指令不算插图。
    questions:
      - Is a table with no Table paragraph numbered?
      - 'What if a Table: paragraph is not followed by a table?'
      - Does the image directive count as a figure?
      - 上面没有 Table 段落的表格要编号吗？
      - 'Table: 段落后面没有表格怎么办？'
      - image 指令算插图吗？
    cues: [table without, tables without, image directive, not followed, image 指令, 没有表题]
  - round: 2
    answer:
      en: >-
        Figures and tables count wherever they are, in a note or an included file too, with or without
        a label. Their captions are ordinary Markdown. The id may be on the element or anywhere inside
        it.
      zh: 图和表不管在哪里都计数，提示框和被包含的文件里的也算，有没有标签都一样。图注和表题是普通的 Markdown。id 放在元素上或它内部任何地方都行。
    questions:
      - Is a figure inside a note counted?
      - Are figures with no label numbered?
      - Can a caption hold emphasis or a reference?
      - Which element gets the id of a figure?
      - note 里面的图要计数吗？
      - 图注里可以有强调或引用吗？
      - "Which HTML element should carry the id of a figure's or table's label: the <figure> and <table> themselves?"
      - 图表标签的 id 放在哪个 HTML 元素上？
    cues: [figure inside, figures inside, emphasis, 强调]
  - round: 3
    answer:
      en: 'Only a # heading can be an appendix. They are lettered from A, and we never have more than
        a handful.'
      zh: '只有 # 标题可以是附录。字母从 A 开始，我们的附录最多也就几个。'
    questions:
      - What if there are more than 26 appendices?
      - Can a second-level heading be marked as an appendix?
      - 附录超过 26 个怎么办？
      - 二级标题可以标成附录吗？
      - "What should .appendix do on a ## or smaller heading?"
      - ".appendix 写在 ## 或更小的标题上会怎样？"
      - What comes after Z?
      - Z 之后用什么？
    cues: ['26']
  - round: 4
    answer:
      en: >-
        It happens without xref too. A link definition should work wherever it stands, whatever came
        before it. Please mend the library, and leave my files alone.
      zh: 不启用 xref 也会这样。链接定义不管写在哪里、前面有什么，都应该有效。请修库，不要改我的文件。
    questions:
      - Does the dead link also happen without the plugin?
      - Can I just move the link definitions to the main file?
      - 不启用插件时链接也会失效吗？
    cues: [seals link, shop.md, care.md, 链接定义]
  - round: 2
    answer:
      en: >-
        I leave a blank line between the Table paragraph and its table, so that must work. With no
        blank line, it is up to you.
      zh: 我会在 Table 段落和表格之间空一行，这种写法必须能用。不空行的情况由你决定。
    questions:
      - May there be a blank line between it and the table?
      - Does the Table paragraph touch the table, or is there an empty line?
      - Table 段落和表格之间可以有空行吗？
    cues: [blank line, empty line, 空行]
  - round: 2
    superseded_in: 3
    answer:
      en: >-
        A figure or table that comes before the first heading is counted like any other.
      zh: 出现在第一个标题之前的图或表，和别的一样计数。
    questions:
      - Is the cover figure, before the first heading, counted?
      - Does the count start with the figure on the cover?
      - 第一个标题之前的封面图也计数吗？
    cues: [cover, 封面]
  - round: 2
    answer:
      en: >-
        That is up to you. Each leaflet is one file, and refers only to itself.
      zh: 这个由你决定。每份小册子只有一个文件，也只引用它自己。
    questions:
      - When tidying one source file, a reference may point to a label in another file. Is that an error?
      - Can a leaflet refer to a label in another file?
      - 小册子会引用别的文件里的标签吗？
  - round: 3
    answer:
      en: >-
        A reference to a figure or table reads as its caption begins: the word and the number,
        with no colon.
      zh: 引用图或表时，显示的就是它的图注或表题的开头：那个词加编号，不带冒号。
    questions:
      - And what should a reference to it read?
      - Does a reference to a figure use the same number as its caption?
      - 引用一幅图时，编号和图注里的一样吗？
  - round: 3
    answer:
      en: >-
        I always write the label first. Whether the other order works is up to you.
      zh: 我总是把标签写在前面。反过来写行不行，由你决定。
    questions:
      - "May it be written before the label, {.appendix #spares}?"
      - Does the order inside the braces matter?
      - 花括号里 .appendix 可以写在标签前面吗？
    cues: [before the label, inside the braces, 花括号里]
  - answer:
      en: >-
        If what follows a reference does not make an ordinary link of it, it is still a reference.
        Where a bracket would make one, as in `(b)`, I put a backslash before the bracket.
      zh: 只要后面的内容没有把它变成普通链接，它就仍然是引用。像 `(b)` 这样会构成链接的括号，我会在括号前加一个反斜杠。
    questions:
      - What if a reference is followed directly by a parenthesis, as in section 2.2(steps 1 and 2)?
      - How will you write section 1.1(b) in the new syntax?
      - Is it still a reference right after an exclamation mark?
      - 引用后面紧跟着括号怎么办？
      - 感叹号后面紧跟的还算引用吗？
    cues: [parenthes, exclamation, 1.1(b), 紧跟]
