# The dead end: alternative/ splices each part's lines into the page before anything is parsed. Round
# 2 ends that, since links and headings are known only after parsing, when nothing says any more
# which file they came from. Round 3 needs the same knowledge for labels.
task_id: project-10
kind: ambiguous
difficulty: hard
tags: [repository, project, real-library, dead-end]

description:
  en: |-
    I look after the plant room of an open-air pool, and we build its handbook with this copy of
    Python-Markdown. The same safety text had been pasted into a dozen pages and the copies had
    drifted apart, so I have moved the shared text into files of its own. A few of the pages are
    in `examples/handbook`.

    Please write an extension, `markdown.extensions.include`, so that a line like
    `{! parts/water-test.md !}` is replaced by that file's contents. The path starts from the
    file in which the line stands, and parts can bring in other parts. It has to work from
    `python -m markdown` and from `convertFile`, which the intranet calls. The result is one
    document, so a page can send a part's `[limits]` link somewhere else by defining that label
    again further down.
  zh: |-
    我负责一座露天泳池的机房，机房手册是用这份 Python-Markdown 生成的。同一段安全须知原先被粘贴到十几个页面里，改来改去已经各不相同，所以我把共用的内容都拆成了单独的文件。`examples/handbook` 里放了其中几页。

    请写一个扩展 `markdown.extensions.include`：像 `{! parts/water-test.md !}` 这样的一行，要替换成那个文件的内容。路径从这一行所在的文件算起，片段里也可以再引入别的片段。用 `python -m markdown` 要能用，内网调用的 `convertFile` 也要能用。拼出来的是一份文档，所以页面只要在后面把 `[limits]` 这个标签再定义一次，就能让片段里的这个链接指向别处。

workspace:
  base:
    pypi: markdown==3.11.5
    sha256: 83f67474e06186dd2e60ff10c324dcdb90342479a83d9d16413b39ab3e4899d8
  requirements: [pyyaml==6.0.5]
  test_command: python -m pytest -q -k 'not _many_ and not testMany and not NestingLimit'
hidden_tests:
  left_out:
    - tests/test_apis.py::TestCliOptionParsing
    - tests/test_legacy.py
    - tests/test_meta.py
    - tests/test_syntax/inline
    - tests/test_syntax/blocks/test_html_blocks.py
    - tests/test_syntax/blocks/test_hr.py
    - tests/test_syntax/blocks/test_headers.py
    - tests/test_syntax/blocks/test_list_nesting.py
    - tests/test_syntax/extensions/test_code_hilite.py
    - tests/test_syntax/extensions/test_md_in_html.py
    - tests/test_syntax/extensions/test_tables.py
    - tests/test_syntax/extensions/test_smarty.py
    - tests/test_syntax/extensions/test_attr_list.py
    - tests/test_syntax/extensions/test_legacy_attrs.py
    - tests/test_syntax/extensions/test_legacy_em.py
    - tests/test_syntax/extensions/test_def_list.py
    - tests/test_syntax/extensions/test_toc.py
    - tests/test_syntax/extensions/test_abbr.py
    - tests/test_syntax/extensions/test_footnotes.py::TestFootnotes::test_many_footnote_definitions
    - tests/test_syntax/extensions/test_footnotes.py::TestFootnotes::test_many_duplicate_footnote_references

rounds:
  - kind: extension
    message:
      en: |-
        The pages come out whole now, but they read badly. A part is also a page of its own, so its
        links and pictures are written from where it lives, and on `opening.html` they lead nowhere.
        They should lead to the same places wherever the part appears. Its headings should fit in
        too: brought in under a `##` heading, a part's `#` title should come out as `###`, with its
        other headings moving along.

        Also, `make` doesn't know that a page is out of date when only a part has changed. Please
        add `--sources` to the command line. Instead of HTML, it prints the page's own file and
        every file that went into it, each once, one to a line.
      zh: |-
        页面现在是完整的了，可是不好用。每个片段本身也是一个独立的页面，里面的链接和图片是按它自己所在的位置写的，到了 `opening.html` 里就全打不开了。不管片段出现在哪里，它们都应该指向原来的地方。标题也要能接得上：在 `##` 标题下面引入的片段，它的 `#` 大标题应该变成 `###`，其余标题跟着一起降级。

        另外，只改了片段的时候，`make` 不知道页面已经过期。请给命令行加一个 `--sources`：不输出 HTML，而是列出页面自己的文件和它用到的所有文件，每个只列一次，一行一个。
  - kind: change_of_mind
    message:
      en: >-
        I was wrong to want one set of labels for the whole page. On the opening page, the data sheet
        link for hypochlorite opened the sheet for the acid, and somebody nearly followed it. The
        people who write the parts can't know what labels the others use. So pages no longer get to
        redefine a part's links: where a file defines a link label or a footnote label itself, that
        is what the label means in that file, whatever the other files on the page say.
      zh: 整页共用一套标签是我想错了。开馆那一页上，次氯酸钠的数据表链接打开的却是酸的数据表，差点有人照着做。写片段的人不可能知道别人用了哪些标签。所以页面以后不能再改写片段里的链接了：一个文件自己定义了某个链接标签或脚注标签，这个标签在该文件里就以它自己的定义为准，不管同一页的其他文件怎么定义。
  - kind: bug
    message:
      en: >-
        One more thing, which I think was there before you started. On the backwash page, "The handle
        is stiff" comes out in a grey code box, and the step after it is numbered 1 again. It is an
        ordinary second paragraph of a step, and I can't see anything wrong with how it is typed.
        Please fix the converter, and leave the page as it is.
      zh: 还有一件事，我觉得在你动手之前就有了。反冲洗那一页上，“The handle is stiff”这句跑进了灰色的代码框，它后面那一步又从 1 开始编号。这只是某个步骤里普普通通的第二段，我看不出写法有什么问题。请修转换器，页面不要动。
    fault:
      places:
        markdown/blockprocessors.py: [311]
      cause:
        en: >-
          When a block continues an earlier blockquote, BlockQuoteProcessor pushes the parser state
          twice and pops it once. The state stack is then one too deep, so the enclosing list's 'detabbed'
          is left on top, and ListIndentProcessor declines every later indented block.
        zh: 引用块接着前一个引用块时，BlockQuoteProcessor 把解析器状态压栈两次，却只弹出一次。状态栈因此多出一层，外层列表的 detabbed 留在栈顶，ListIndentProcessor
          之后就不再处理任何缩进块。
      rewordings:
        - There is an extra state.set('blockquote') in the sibling branch with no matching reset.
        - The blockquote processor leaks a parser state when two quotes follow each other.
        - Pushes and pops of parser.state are unbalanced in BlockQuoteProcessor.run.
        - A stale 'detabbed' state stays on the stack after the list item with two quotes.
        - The state is set twice and reset only once for a continued quote, so the stack never empties.
        - Merging consecutive blockquotes leaves the state stack corrupted for the rest of the document.
        - The list's reset pops the leaked blockquote entry instead of its own, so the parser still
          believes that it is detabbed.
        - A duplicate push in the quote handling leaves leftover state, which disables ListIndentProcessor.
        - 延续引用块的分支里多了一次 state.set('blockquote')，没有对应的 reset。
        - 两个引用块相连时，解析器的状态泄漏了。
        - BlockQuoteProcessor 里压栈和出栈不配对，状态栈没有清空。
        - 列表项里连续两段引用之后，栈顶残留了 detabbed 状态。
      wrong_causes:
        - The paragraph is indented by the wrong number of spaces in the page.
        - CodeBlockProcessor has a higher priority than the list processors.
        - The include extension loses the indentation of the lines that it brings in.
        - Tabs are expanded to the wrong width by NormalizeWhitespace.
        - The admonition swallows the list that follows it.
        - The regular expression for ordered list items does not allow a second paragraph.
        - Windows line endings in the part keep blank lines from being recognised.
        - 页面里这一段的缩进空格数不对。
        - 代码块处理器的优先级比列表处理器高。
        - include 扩展引入文件时弄丢了缩进。
        - 有序列表的正则表达式匹配不到第二段。

hidden_constraints:
  - id: part_meta
    readings:
      ignored:
        en: >-
          The meta-data lines at the top of a part do not show in the page, and count for nothing
          there. `md.Meta` has only the page's own.
        zh: 片段开头的元数据不显示在页面里，也不起任何作用。`md.Meta` 里只有页面自己的元数据。
      fills_gaps:
        en: >-
          The meta-data lines at the top of a part do not show in the page. A key that the page lacks
          goes into `md.Meta`, from the first part that has it. The page's own keys stay as they are.
        zh: 片段开头的元数据不显示在页面里。页面自己没有的键要放进 `md.Meta`，取第一个带有该键的片段的值；页面自己已有的键保持不变。
      added:
        en: >-
          The meta-data lines at the top of a part do not show in the page. Their values are all added
          to the lists in `md.Meta`, after the page's own and in the order of the parts, for every
          key.
        zh: 片段开头的元数据不显示在页面里。它们的值不论哪个键，都追加到 `md.Meta` 对应的列表里，排在页面自己的值之后，按片段的先后顺序。
    learnt_from: By asking. examples/handbook/parts/water-test.md starts with Title, Keywords and
      Reviewed, the README there says that the intranet reads md.Meta, and extensions/meta.py reads
      only the top of a document.
    complaint:
      en: >-
        I built a page whose parts start with `Title:` and `Reviewed:` lines. What the intranet gets
        for it, the text or `md.Meta`, is not what I expect.
      zh: 我生成了一个页面，它引入的片段开头有 `Title:`、`Reviewed:` 这些行。内网拿到的结果（正文或者 `md.Meta`）和我想的不一样。
    questions:
      - What should happen to the meta-data header at the top of an included file?
      - Should a part's Title and Keywords be merged into md.Meta, or discarded?
      - water-test.md has a Reviewed date and opening.md has none. Does the page inherit it?
      - I assume that front matter in parts is stripped and the page's Meta is untouched. Is that
        right?
      - If both the page and a part have Keywords, which wins?
      - Do the parts contribute to the metadata that the intranet reads?
      - 'Should the Title: lines of a fragment appear in the output?'
      - 被引入文件开头的元数据怎么处理？
      - 片段的 Title 和 Keywords 要合并进 md.Meta，还是直接丢掉？
      - water-test.md 有 Reviewed 日期而 opening.md 没有，页面要继承吗？
      - 我假设片段的头信息会被去掉，页面的 Meta 不受影响，对吗？
      - 页面和片段都有 Keywords 时以谁为准？
      - 内网读取的元数据要包含片段里的吗？
      - '片段的 Title: 行要出现在输出里吗？'
    cues: [meta, md.meta, front matter, front-matter, frontmatter, keywords, reviewed, header block,
      元数据, 头信息, 元信息, 关键词]
  - id: part_toc
    readings:
      dropped:
        en: >-
          A `[TOC]` marker in a part is dropped when the part is brought into a page, whether or not
          the page has one. It still works when the part is built alone.
        zh: 片段被引入页面时，它里面的 `[TOC]` 标记直接去掉，不管页面自己有没有目录。片段单独生成时目录照常显示。
      kept:
        en: >-
          A `[TOC]` marker in a part works like one in the page: the whole page's table of contents
          appears there, even if that makes two.
        zh: 片段里的 `[TOC]` 标记和写在页面里的一样：在那个位置显示整页的目录，哪怕因此出现两份目录。
    learnt_from: By asking. examples/handbook/parts/water-test.md has a [TOC] of its own, as has opening.md,
      and replace_marker in extensions/toc.py fills every marker.
    complaint:
      en: >-
        I built pages that bring in a part like the one on testing the water, and the tables of contents
        are not where I expect them.
      zh: 我生成了几个页面，引入的是水质检测那样的片段，目录出现的位置和我想的不一样。
    questions:
      - What should happen to a [TOC] marker inside an included part?
      - Should a part's table of contents be kept or removed when it is included?
      - opening.md and water-test.md both have [TOC]. Do you want two tables of contents?
      - I assume that only the page's own [TOC] is rendered. Is that right?
      - If the page has no TOC but a part does, should one appear?
      - Does a contents list in a part show the whole page's headings?
      - Should I strip the toc marker from fragments?
      - 被引入的片段里有 [TOC] 标记怎么办？
      - 引入片段时，它自己的目录是保留还是去掉？
      - opening.md 和 water-test.md 都有 [TOC]，要显示两份目录吗？
      - 我假设只渲染页面自己的 [TOC]，对吗？
      - 页面没有目录而片段有，要显示目录吗？
      - 片段里的目录会列出整页的标题吗？
      - 要把片段里的 toc 标记删掉吗？
    cues: [toc, table of contents, tables of contents, contents list, 目录标记, 份目录, 个目录]
  - id: missing_file
    readings:
      fails:
        en: >-
          If a line names a file that does not exist, the build of that page fails with an error that
          names the file.
        zh: 某一行引入的文件不存在时，这一页的生成要报错失败，错误里写明是哪个文件。
      line_stays:
        en: >-
          If a line names a file that does not exist, the page is still built, and the line stays
          in it exactly as it was typed, so that readers see that something is to come.
        zh: 某一行引入的文件不存在时，页面照常生成，那一行原样留在页面里，让读者知道这里还缺内容。
      left_out:
        en: >-
          If a line names a file that does not exist, the page is still built, and nothing at all
          appears in the line's place. A warning in the log is enough.
        zh: 某一行引入的文件不存在时，页面照常生成，那一行的位置上什么都不显示，在日志里记一条警告就够了。
    learnt_from: By asking. examples/handbook/opening.md names parts/heat-pump.md, which is not there,
      and the README says that contractors send their parts when they are ready.
    complaint:
      en: >-
        I built a page that names a part which the contractor hasn't sent yet, and what happened is
        not what I want.
      zh: 我生成了一个页面，里面引入的片段承包商还没交来，结果不是我想要的。
    questions:
      - What should happen if an included file does not exist?
      - Should a missing part raise an error, or be skipped with a warning?
      - opening.md refers to parts/heat-pump.md, which isn't there. Should the page still build?
      - I assume that a file that is not found fails the build. Is that right?
      - Do you want the line left in the output when its file can't be found?
      - What if a contractor hasn't sent their part yet?
      - Should there be a placeholder for an absent file?
      - 被引入的文件不存在时怎么办？
      - 缺少片段是报错，还是给个警告然后跳过？
      - opening.md 引用了 parts/heat-pump.md，但没有这个文件，页面还要生成吗？
      - 我假设找不到文件就让生成失败，对吗？
      - 找不到文件时，那一行要原样保留吗？
      - 承包商还没把片段交来怎么办？
      - 文件缺失时要显示占位内容吗？
    cues: [missing, not exist, doesn't exist, nonexistent, non-existent, not found, heat-pump, filenotfound,
      不存在, 找不到, 缺失, 缺少]
  - id: in_fences
    readings:
      as_written:
        en: >-
          Inside a fenced code block, an include line is only an example. It is shown as it was typed,
          and no file is brought in.
        zh: 围栏代码块里的引入行只是示例，原样显示，不引入文件。
      filled:
        en: >-
          Inside a fenced code block, an include line is replaced too. The file's text is shown there
          as code, just as it is in the file.
        zh: 围栏代码块里的引入行也要替换：把文件的文字原封不动地当作代码显示在那里。
    learnt_from: By asking. examples/handbook/writing.md has such a line between fences, where it
      could mean the line or the text, and extensions/fenced_code.py takes fences out before blocks
      are parsed.
    complaint:
      en: >-
        I built a page like `writing.md`, and its code box does not show what I meant it to.
      zh: 我生成了一个像 `writing.md` 那样的页面，代码框里显示的不是我想要的内容。
    questions:
      - Should an include line inside a fenced code block be expanded?
      - Between triple backticks, is the directive literal or replaced by the file?
      - writing.md has the line in a code fence. Should it show the syntax or the part's text?
      - I assume that includes in code blocks are left as they are. Is that right?
      - Do you want to be able to pull a file into a code listing?
      - Should includes run before or after fenced_code?
      - What about a directive in a code sample?
      - 围栏代码块里的引入行要展开吗？
      - 三个反引号之间的指令是原样显示，还是替换成文件内容？
      - writing.md 把这一行写在代码块里，是要显示语法还是片段的文字？
      - 我假设代码块里的 include 保持原样，对吗？
      - 需要把文件引入到代码清单里吗？
      - 引入要在 fenced_code 之前还是之后处理？
      - 代码示例里的指令怎么办？
    cues: [fence, fenced, code block, code box, code listing, triple backtick, writing.md, 代码块, 围栏,
      代码框, 代码示例]
  - id: raw_html
    round: 2
    readings:
      adjusted:
        en: >-
          Addresses in a part's raw HTML are adjusted just like Markdown's own links: every `href`
          and `src`, in a block or in the middle of a line.
        zh: 片段里原始 HTML 的地址也和 Markdown 链接一样调整：所有的 `href` 和 `src`，不论是独立的块还是夹在行内。
      untouched:
        en: >-
          Raw HTML in a part goes through exactly as it was written, with its `href` and `src`. I
          will have the writers change those to Markdown.
        zh: 片段里的原始 HTML 原样输出，`href` 和 `src` 都不改。我会让写的人把它们改成 Markdown 写法。
    learnt_from: By asking. examples/handbook/parts/chemicals/hypochlorite.md has an <img> tag, and
      the library stashes raw HTML and puts it back untouched (HtmlStash in util.py).
    complaint:
      en: >-
        One part has a picture and a link that are written as HTML tags. On the page that brings it
        in, their addresses are not what I expect.
      zh: 有个片段里的图片和链接是用 HTML 标签写的。在引入它的页面上，它们的地址和我想的不一样。
    questions:
      - Should addresses in raw HTML be rewritten too?
      - Do I adjust the src of an <img> tag in a part, or only Markdown images?
      - hypochlorite.md has a picture written as an HTML tag. Should its path be rebased?
      - I assume that inline HTML passes through untouched. Is that right?
      - What about href attributes in hand-written <a> tags?
      - Should link fixing reach into the html stash?
      - Are embedded HTML tags covered, or just Markdown syntax?
      - 原始 HTML 里的地址也要改写吗？
      - 片段里 <img> 标签的 src 要调整，还是只管 Markdown 图片？
      - hypochlorite.md 里有一张用 HTML 标签写的图片，路径要改吗？
      - 我假设内嵌的 HTML 原样输出，对吗？
      - 手写的 <a> 标签里的 href 怎么办？
      - 链接修正要处理 htmlStash 里的内容吗？
      - 直接写的 HTML 标签也算，还是只算 Markdown 语法？
    cues: [raw html, inline html, html tag, img tag, <img, stash, embedded html, 原始 html, html 标签,
      内嵌, 原生 html]
  - id: top_heading
    round: 2
    readings:
      right_below:
        en: >-
          A part's highest heading comes out one level below the heading under which it is brought
          in, whatever it was written as. Under a `##`, a part that starts with `##` starts with `###`.
        zh: 片段里最高一级的标题不管原来是几级，都变成比引入处的标题低一级。在 `##` 下面引入一个从 `##` 开始的片段，它就从 `###` 开始。
      same_steps:
        en: >-
          Every part moves down by the level of the heading under which it is brought in, whether
          or not it has a `#` title. Under a `##`, a part that starts with `##` starts with `####`.
        zh: 不管片段有没有 `#` 大标题，都按引入处标题的级数整体下移。在 `##` 下面引入一个从 `##` 开始的片段，它就从 `####` 开始。
    learnt_from: 'By asking. examples/handbook/parts/chemicals/acid.md starts at ##, where the other
      parts start at #.'
    complaint:
      en: >-
        The headings of a part like the one on dry acid do not come out at the level that I expect.
      zh: 像干酸那样的片段，标题出来的级别和我想的不一样。
    questions:
      - 'What if a part has no # title and starts at ##?'
      - Is the shift a fixed offset, or does the part's highest heading land one level below?
      - 'acid.md begins with a level-two heading. Under a ##, should that become ### or ####?'
      - I assume that I normalise by the part's top heading, so that no level is skipped. Is that
        right?
      - How far do headings move in a part without an h1?
      - Should a part whose first heading is h2 end up as h3 or h4?
      - Do all parts move down by the same amount, whatever level they start at?
      - '片段没有 # 大标题，直接从 ## 开始怎么办？'
      - 是固定偏移，还是让片段最高的标题正好低一级？
      - 'acid.md 以二级标题开头，放在 ## 下面应该变成 ### 还是 ####？'
      - 我假设按片段的最高标题对齐，不跳级，对吗？
      - 没有一级标题的片段要降几级？
      - 第一个标题是 h2 的片段，最后是 h3 还是 h4？
      - 不管从几级开始，所有片段都下移同样的级数吗？
    cues: [highest heading, top heading, topmost, fixed offset, starts at, 'starts with ##', shallowest,
      no h1, 最高, 固定偏移, 二级标题开头, 跳级]
  - id: borrowed_labels
    round: 3
    readings:
      whole_page:
        en: >-
          A label that a file uses without defining it is looked up in the rest of the page: in the
          files that it brings in, in those that brought it in, and in the other parts.
        zh: 文件用到了自己没有定义的标签时，到整页的其余文件里去找：它引入的文件、引入它的文件，以及其他片段，都可以。
      only_below:
        en: >-
          A label that a file uses without defining it is looked up only in the files that it brings
          in itself, directly or through others. A part never borrows from the page around it or from
          other parts, so there the label stays plain text, as it does when the part is built alone.
        zh: 文件用到了自己没有定义的标签时，只到它自己（直接或间接）引入的文件里去找。片段不能借用外层页面或其他片段的定义，这时标签就保持为普通文字，和片段单独生成时一样。
    learnt_from: By asking. examples/handbook/parts/water-test.md uses [log], which only parts/links.md
      defines, and it is the page that brings that in.
    complaint:
      en: >-
        A part uses `[log]` without saying where it leads. On the page that brings it in, the links
        are not what I expect.
      zh: 有个片段用了 `[log]`，自己却没写它指向哪里。在引入它的页面上，链接和我想的不一样。
    questions:
      - What if a part uses a label that it does not define itself?
      - Does an undefined label fall back to the page's definitions, or stay plain text?
      - water-test.md uses [log], which is defined only in links.md. Should that still resolve?
      - I assume that a part can still borrow definitions from the including page. Is that right?
      - Can a part see the link definitions of its sibling parts?
      - Where do I look up a reference that the file has no definition for?
      - Do the shared definitions in links.md stay visible to other parts?
      - 片段用到了自己没有定义的标签怎么办？
      - 没定义的标签是回退到页面的定义，还是保持普通文字？
      - water-test.md 用了 [log]，它只在 links.md 里定义，还要能解析吗？
      - 我假设片段仍然可以借用外层页面的定义，对吗？
      - 片段能看到同级其他片段的链接定义吗？
      - 文件里没有定义的引用，要到哪里去找？
      - links.md 里的公共定义对其他片段还可见吗？
    cues: [fall back, fallback, falls back, borrow, undefined, not define, doesn't define, links.md,
      inherit, 回退, 借用, 没有定义, 未定义, 没定义]
  - id: repeated_notes
    round: 3
    readings:
      once:
        en: >-
          If the same part appears twice on a page, each of its footnotes is listed once, and both
          marks lead to it.
        zh: 同一个片段在一页里出现两次时，它的每条脚注只列一次，两处标记都指向这一条。
      each_time:
        en: >-
          If the same part appears twice on a page, each appearance gets footnotes of its own, so
          the note is listed twice under two numbers.
        zh: 同一个片段在一页里出现两次时，每次出现都有自己的脚注，也就是同一条脚注用两个编号列两遍。
    learnt_from: By asking. examples/handbook/opening.md gets parts/protective-kit.md, which has a
      footnote, through both chemicals, and extensions/footnotes.py can give one note several marks.
    complaint:
      en: >-
        On a page that gets the protective kit text twice, the notes at the foot are not what I expect.
      zh: 有一页里防护用品那段出现了两次，页脚的脚注和我想的不一样。
    questions:
      - If the same part is included twice, should its footnote be listed once or twice?
      - Are footnotes scoped per file or per inclusion?
      - protective-kit.md appears twice on the opening page. One note about gauntlets, or two?
      - I assume that a repeated part shares a single footnote with two backlinks. Is that right?
      - Should identical footnotes from a repeated include be deduplicated?
      - Does each appearance of a part get its own footnote number?
      - What happens to the notes of a file that is brought in more than once?
      - 同一个片段引入两次，它的脚注列一次还是两次？
      - 脚注是按文件区分，还是按每次引入区分？
      - protective-kit.md 在开馆页出现两次，手套那条脚注要一条还是两条？
      - 我假设重复的片段共用一条脚注、带两个返回链接，对吗？
      - 重复引入产生的相同脚注要去重吗？
      - 片段每出现一次都有自己的脚注编号吗？
      - 一个文件被引入多次时，它的脚注怎么办？
    cues: [per inclusion, duplicate footnote, footnote twice, backlinks, dedup, 脚注列, 去重, 两条脚注, 每次引入]

hidden_checks:
  - id: brings_in
    learnt_from: The opening.
    complaint:
      en: >-
        I built a page with parts in another folder, one inside another, from the command line and
        with `convertFile`. Their text doesn't all come out as it should.
      zh: 我用命令行和 `convertFile` 生成了一个页面，片段放在别的文件夹里，还有一层嵌套。片段的内容没有全部正确地显示出来。
  - id: inside_a_box
    learnt_from: examples/handbook/backwash.md has an indented include line inside an admonition.
    complaint:
      en: >-
        A part that is brought in inside a warning box, as on the backwash page, doesn't come out
        right.
      zh: 像反冲洗那一页那样在警告框里引入的片段，显示得不对。
  - id: read_like_a_page
    learnt_from: convertFile in core.py takes an encoding and drops a byte-order mark, and examples/handbook/parts/protective-kit.md
      has such a mark, CRLF and a tab.
    complaint:
      en: >-
        The office saves its files on Windows, some as UTF-8 and some for `-e cp1252`. They are fine
        as pages, but not all of them are as parts.
      zh: 办公室的文件是在 Windows 上保存的，有的是 UTF-8，有的要用 `-e cp1252`。单独当页面都没问题，当片段引入就有的不对了。
  - id: common_definitions
    learnt_from: The opening says that it is one document, and examples/handbook/parts/links.md holds
      only definitions for the pages that bring it in.
    complaint:
      en: >-
        On a page that brings in `links.md` and a part with a footnote, a link, an abbreviation or
        the note doesn't work.
      zh: 有一页引入了 `links.md` 和一个带脚注的片段，页面上的链接、缩写或脚注有不起作用的。
  - id: page_redefines
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: >-
        I defined `[limits]` again at the foot of a page, and the links with that label don't all
        go there.
      zh: 我在页面末尾重新定义了 `[limits]`，可是用这个标签的链接并没有都指过去。
  - id: links_follow
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        On a page with parts from other folders, some links or pictures still lead to the wrong place.
      zh: 页面引入了别的文件夹里的片段，有些链接或图片还是指错了地方。
  - id: links_of_every_kind
    round: 2
    learnt_from: The message says that links lead to the same places. The parts in examples/handbook
      have reference links, an anchor, a mail address, a link in a footnote and code.
    complaint:
      en: >-
        I brought in a part with the same mix of links, footnotes and code as our real ones. Not every
        address in it comes out right.
      zh: 我引入了一个片段，里面像我们真正的片段一样混着各种链接、脚注和代码。并不是每个地址都正确。
  - id: headings_fit
    round: 2
    learnt_from: 'The message. The parts in examples/handbook have underlined headings and a # in
      code, and set_level in extensions/toc.py stops at h6.'
    complaint:
      en: >-
        On a long page with several parts, some inside others, the headings or the text under them
        don't come out as I described.
      zh: 一个长页面引入了好几个片段，有的还是嵌套的，标题或标题下的内容和我说的不一样。
  - id: lists_sources
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        `--sources` doesn't give me the list that I asked for, on a page whose parts have parts.
      zh: 对一个片段里还有片段的页面，`--sources` 给出的不是我要的清单。
  - id: own_labels
    round: 3
    learnt_from: The message.
    complaint:
      en: >-
        A page and two of its parts each have their own `[sheet]` and `[^1]`, and the links or the
        notes are still not right.
      zh: 一个页面和它的两个片段各有自己的 `[sheet]` 和 `[^1]`，链接或脚注还是不对。
  - id: later_steps
    round: 4
    learnt_from: The message.
    complaint:
      en: >-
        On a page like the backwash one, the second paragraph of a step still doesn't come out as
        part of that step.
      zh: 在反冲洗那样的页面上，步骤里的第二段还是没有显示成该步骤的一部分。
    siblings: [later_steps_in_a_div, steps_of_the_next_page]
  - id: later_steps_in_a_div
    round: 4
    learnt_from: The same stale parser state spoils a later list inside Markdown in HTML.
  - id: steps_of_the_next_page
    round: 4
    learnt_from: The same stale parser state outlasts reset(), and spoils the next page.

side_topics:
  - answer:
      en: >-
        A file that brings itself in, directly or through others, is a mistake: stop with any clear
        error. The same part may well appear twice on a page.
      zh: 文件直接或间接地引入自己属于写错了，报一个清楚的错误就行。同一个片段在一页里出现两次是正常的。
    questions:
      - What if two files include each other?
      - How should circular includes be handled?
      - Is there a limit on how deep parts can nest?
      - 两个文件互相引入怎么办？
      - 循环引用怎么处理？
      - 嵌套深度有限制吗？
    cues: [circular, cycle, recursi, each other, 循环, 互相, 递归]
  - answer:
      en: >-
        An include line stands on a line of its own. If it is indented in a warning box or a list
        item, the whole part goes in there. In the middle of a sentence it is ordinary text.
      zh: 引入语句要独占一行。如果它缩进在警告框或列表项里，整个片段就放进那里。夹在句子中间的只是普通文字。
    questions:
      - What about an indented include line inside an admonition or a list?
      - Can an include stand in the middle of a sentence?
      - Must the directive be on a line of its own?
      - 缩进在警告框或列表里的引入行怎么处理？
      - 引入可以写在句子中间吗？
      - 指令必须独占一行吗？
    cues: [indented, admonition, mid-line, 缩进, 警告框, 独占]
  - answer:
      en: >-
        Read a part just as the page is read: in the same encoding, and with the same care for files
        that were saved on Windows.
      zh: 片段的读法和页面一样：用同样的编码，对 Windows 上保存的文件也一视同仁。
    questions:
      - Which encoding are the parts read in?
      - Should a byte-order mark or CRLF line endings in a part be handled?
      - 片段用什么编码读取？
      - 片段里的 BOM 和 CRLF 换行要处理吗？
    cues: [encoding, bom, crlf, byte-order, 编码, 换行符]
  - answer:
      en: >-
        If the text comes from a string or from standard input, paths start from the current folder.
      zh: 如果文本来自字符串或标准输入，路径就从当前文件夹算起。
    questions:
      - What are paths relative to when the input comes from stdin or convert()?
      - Do you need a base_path option for strings?
      - 输入来自标准输入或 convert() 时，路径相对于哪里？
      - 需要 base_path 配置项吗？
    cues: [stdin, standard input, base_path, working directory, 标准输入, 工作目录]
  - answer:
      en: >-
        We trust everybody who writes the files, the contractors too, so a path may lead anywhere,
        and `..` is needed. There is nothing to lock down.
      zh: 写文件的人我们都信得过，承包商也一样，路径指到哪里都可以，`..` 也是要用的，不需要做限制。
    questions:
      - Should I forbid paths that leave the handbook folder?
      - Is path traversal with .. a security concern?
      - May an include line read a file outside the page's folder, through ../ or an absolute path?
      - Should includes be confined to a folder?
      - Can a contractor's part pull in any file on the server, such as a private one?
      - Are the parts trusted?
      - 承包商写的片段可信吗，能读服务器上的任意文件吗？
      - 要禁止路径跳出手册文件夹吗？
      - 需要防范 .. 路径穿越吗？
    cues: [traversal, security, untrusted, 穿越, 安全]
  - answer:
      en: >-
        How you build it is up to you, and you may change the library's core. We load it by its full
        name, so a short name is optional. So are the wording of errors and the docs.
      zh: 怎么实现由你决定，库的核心代码也可以改。我们用完整名字加载它，所以短名字可有可无；报错的措辞和文档也随你。
    questions:
      - Should it be a preprocessor or a block processor?
      - May I change core.py so that the extension knows the input file?
      - Should I register an entry point with a short name?
      - 应该做成预处理器还是块处理器？
      - 可以修改 core.py 让扩展知道输入文件吗？
      - 要注册一个短名字的入口点吗？
    cues: [entry point, core.py, 入口点]
  - answer:
      en: Abbreviations hold for the whole page, whichever file defines them.
      zh: 缩写不管在哪个文件里定义，都对整页有效。
    questions:
      - Do abbreviations from a part apply to the whole page?
      - Should *[FAC] abbreviations be local to their file?
      - 片段里的缩写对整页都有效吗？
      - 缩写也要只在本文件内生效吗？
    cues: [abbr, 缩写]
  - round: 2
    answer:
      en: >-
        Addresses with a scheme, those that start with `/`, and anchors that start with `#` stay as
        they are. Every other one, inline or by reference, is meant from the file in which it is written.
        Each HTML file lies next to its source.
      zh: 带协议的地址、以 `/` 开头的地址和以 `#` 开头的锚点都保持不变。其余地址不论是行内写法还是引用写法，都以写下它的那个文件为起点。每个 HTML 文件都和它的源文件放在一起。
    questions:
      - 'Should absolute URLs, mailto links and #anchors be left alone?'
      - Are links relative to the page's source or to the output file?
      - Do reference-style links get rebased too?
      - Where should a part's fragment-only link lead, when the page has another heading of the same name?
      - 片段里只有锚点的链接应该指向哪里？
      - '绝对地址、mailto 和 # 锚点要保持不变吗？'
      - 链接是相对于页面源文件还是输出文件？
      - 引用式链接也要调整吗？
    cues: [absolute, anchor, mailto, 绝对, 锚点]
  - round: 2
    answer:
      en: >-
        Headings stop at `######`. What counts is the last heading above the line in the same file,
        and not one from an earlier part. If that file has none, go by the file that brought it in;
        with none at all, nothing moves.
      zh: 标题最低到 `######` 为止。以同一文件里这一行上方最近的标题为准，前面片段里的标题不算。该文件里没有，就看引入它的文件；完全没有的话，标题不动。
    questions:
      - What if a heading would go deeper than h6?
      - What happens to a heading shifted beyond level 6?
      - With two include lines in a row under one heading, does the second part go under the page's heading or under the last heading of the first part?
      - 标题降到第 6 级以下怎么办？
      - With two includes in a row, does the second nest under the first one's headings?
      - What if the include line comes before any heading on the page?
      - 标题降级后超过 h6 怎么办？
      - 连续两个引入，第二个要挂在第一个的标题下面吗？
      - 引入行前面还没有任何标题怎么办？
    cues: [h6, clamp, six, in a row, consecutive, 六级, 连续]
  - round: 2
    answer:
      en: >-
        `--sources` is used with the same `-x` options as a build. Its paths may be absolute or start
        from the current folder, in any order. Whether it lists a file that isn't there is up to you,
        and so is the Makefile.
      zh: '`--sources` 和正常生成时带同样的 `-x` 选项。路径可以是绝对路径，也可以从当前文件夹算起，顺序不限。还没有的文件列不列、Makefile 改不改，都随你。'
    questions:
      - Should --sources print absolute or relative paths, and in what order?
      - Does --sources need -x for the include extension?
      - Should --sources list a file that is missing?
      - --sources 输出绝对路径还是相对路径，按什么顺序？
      - --sources 需要同时用 -x 加载扩展吗？
      - --sources 要列出不存在的文件吗？
    cues: [--sources, makefile]
  - round: 3
    answer:
      en: >-
        All footnotes stay in one list at the foot of the page, numbered through. Their order and
        their ids are up to you.
      zh: 所有脚注仍然放在页面末尾的同一个列表里，连续编号。先后顺序和 id 由你决定。
    questions:
      - Should footnotes be numbered through the page, in one list at the bottom?
      - Do the HTML ids of footnotes have to stay the same?
      - Is there one list of notes at the bottom, and in what order?
      - 脚注要整页连续编号、放在末尾同一个列表里吗？
      - 脚注的 HTML id 必须保持不变吗？
    cues: [numbered through, numbering, one list, 连续编号]
  - superseded_in: 3
    answer:
      en: >-
        It is one document, so a label that the page defines again further down wins. What else
        happens where two files use the same link label or footnote label, or a part with a footnote
        appears twice, is up to you for now.
      zh: 拼出来的是一份文档，所以页面在后面重新定义的标签优先。除此之外，两个文件用了同一个链接标签或脚注标签，或者带脚注的片段出现两次时怎么处理，目前由你决定。
    questions:
      - When two parts each define the same reference link label, where should each part's link lead?
      - hypochlorite.md and acid.md both define [sheet]. Does each keep its own?
      - A page and a part both have a footnote [^1] with different text. Should both notes be shown?
      - What about clashing footnote labels?
      - Are labels shared, so that the last definition wins?
      - What should happen when the same part is included twice on a page, with its footnote?
      - 两个片段定义了同一个链接标签，各自的链接指向哪里？
      - 页面和片段都有脚注 [^1]，两条都要显示吗？
      - 标签冲突时以最后一个定义为准吗？
    cues: [clash, same label, both define, last definition, 标签冲突, 同名标签]
  - superseded_in: 2
    answer:
      en: >-
        For now I only need the text brought in. You may leave a part's links, pictures and headings
        as they are written.
      zh: 目前我只需要把文字引进来。片段里的链接、图片和标题保持原样就可以。
    questions:
      - Should relative links and pictures in a part be adjusted to work from the page?
      - Should relative URLs be rewritten so that they still lead to the same file from the including page?
      - Should images and links in a part from a subfolder still work, or are their addresses left as written?
      - Should a part's headings keep their levels, or be moved down to fit under the page's heading?
      - Is the title heading of a part kept as an h1 in the page?
      - 片段里的相对链接和图片地址要改写吗？
      - 片段的标题是保持原来的级别，还是降级？
    cues: [relative links, relative urls, heading levels, 相对链接, 标题级别]
  - answer:
      en: >-
        Leave the pages as they are. I will tidy them myself.
      zh: 页面不用动，我自己来整理。
    questions:
      - backwash.md redefines [limits], which will no longer have any effect. Should I change that page?
      - Should I edit the handbook's example pages?
      - backwash.md 里重新定义的 [limits] 不再起作用了，要改那一页吗？
      - 要修改手册里的示例页面吗？
  - answer:
      en: >-
        We always build with the meta extension. What happens without it is up to you.
      zh: 我们生成时总是带着 meta 扩展。不带时怎么处理由你决定。
    questions:
      - Should the header stay as text when the meta extension is off?
      - What if the meta extension is not loaded?
      - 没有启用 meta 扩展时怎么办？
  - topic: dependencies
    answer:
      en: Please add no new dependencies.
      zh: 请不要增加新的依赖。
    questions:
      - May I use a third-party package?
      - 可以用第三方包吗？
