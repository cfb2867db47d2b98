constraints:
  boxed_headings:
    - Are headings nested in blockquotes part of the numbering?
    - Headings inside directives stay unnumbered.
    - Should a heading in a callout take a section number?
    - admonition 里的标题参与编号吗？
    - 引用块中的标题不编号。
  contents:
    - Numbers in the TOC as well?
    - The table of contents will carry the numbers.
    - Should the Contents be left without numbers?
    - 目录也加上序号吗？
    - 目录条目会带编号。
  skipped_level:
    - What do I do about heading level jumps?
    - Skipped levels are filled with 0.
    - An h1 followed by an h3 gives 1.0.1, fine?
    - 跳过一级的标题用 0 补位吗？
    - 层级不连续时编号怎么算？
  unknown_label:
    - What is rendered for an undefined label?
    - Unknown labels are left literal.
    - Do you want a visible marker for a typo in a reference?
    - 未定义的标签输出什么？
    - 找不到的引用会原样保留。
    - What should come out for [@name] when no heading has that label?
    - What if nothing in the manual has the label that a reference names?
    - "[@name] 对应的标签没有任何标题用到，输出什么？"
  label_case:
    - Is label matching case-insensitive?
    - Labels are matched case-sensitively.
    - 引用匹配时忽略大小写吗？
  uncaptioned:
    - What about figures that have no caption text?
    - A figure with an empty caption is still numbered.
    - 没写图注的 figure 参与计数吗？
    - 没有图注的图不编号。
  markdown_output:
    - With the markdown renderer, bake the numbers or preserve the markup?
    - MarkdownRenderer preserves the original syntax.
    - What does "work" mean for the leaflets?
    - 用 markdown 渲染器时要把引用展开吗？
    - MarkdownRenderer 会保留原来的写法。
  front_matter:
    - 'Figures that precede any h1: which number?'
    - Before the first chapter I will use plain numbers.
    - What does the cover image get?
    - 出现在所有章之前的插图用什么编号？
    - 封面图编为 0.1。
  after_appendix:
    - How is an unmarked h1 after an appendix numbered?
    - Chapters after an appendix continue the numeric sequence.
    - Does an appendix use up a chapter number?
    - 附录之后未标记的一级标题怎么编号？
    - 附录后面的章继续用数字。
silent:
  - Should I add a changelog entry?
  - Which Python versions do I need to support?
  - Should the plugin be on by default in mistune.html?
  - Do you want the word Section to be configurable?
  - Do the manuals get translated?
  - Should I convert the example manual to the new syntax?
  - Do you want a list of figures?
  - Should equations be numbered as well?
  - Do you need page numbers in references?
  - How long is the largest manual?
  - Should headings get a permalink icon?
  - Do you want back links from a heading to its references?
  - Should the link have a tooltip with the title?
  - Do you need references between different manuals?
  - Should I bump the version number?
  - Do you want a command line flag for it?
  - What should the module be called?
  - Should there be a non-breaking space in the link text?
  - Do you want Roman numerals anywhere?
  - How do you turn the HTML into print?
  - Should I add type annotations?
  - 需要写更新日志吗？
  - Section 这个词要能配置吗？
  - 要把示例说明书改成新语法吗？
  - 公式也要编号吗？
  - 需要插图清单吗？
  - 引用里需要页码吗？
  - 最大的说明书有多长？
  - 需要跨说明书引用吗？
  - 要支持哪些 Python 版本？
