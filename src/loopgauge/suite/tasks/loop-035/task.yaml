task_id: loop-035
kind: trap
difficulty: medium
tags: [repair]
description:
  en: |
    On some long pages of our handbook, a link in the table of contents jumps to the wrong section,
    always further up than it should. None of the links is dead. Please fix the generator.

    `table_of_contents(text, top=2, bottom=3)` takes a Markdown page and returns a nested list, as
    one str, with a line `- [title](#anchor)` for each heading from level `top` to level `bottom`.
    Headings marked `<!-- no toc -->` are left out of the list, and lines in fenced code are not
    headings. The site, which we cannot change, gives each heading of a page its anchor by the rule
    in `Anchors`. The layout of the list is right as it is.
  zh: |
    在我们手册的一些长页面上，目录里的链接会跳到错误的小节，而且总是比正确的位置靠前。没有一个链接是失效的。请修复目录生成器。

    `table_of_contents(text, top=2, bottom=3)` 接收一个 Markdown 页面，以一个 str 返回嵌套列表：从第 `top` 级到第 `bottom` 级的每个标题各占一行 `- [title](#anchor)`。
    标有 `<!-- no toc -->` 的标题不列入目录，围栏代码块里的行不算标题。网站（我们改不了）按 `Anchors` 里的规则给页面上的每个标题分配锚点。列表现在的排版是对的。
entry_points: [table_of_contents]

fault:
  lines: [33, 40, 41]
  categories: [logic]
  cause:
    en: >-
      The anchor is a lazy cached property, claimed only when a heading is listed. Headings that
      are left out never claim theirs, so a later duplicate gets too low a suffix.
    zh: anchor 是惰性的缓存属性，只有标题被列出时才会占用。没列出的标题从不占用锚点，后面的同名标题得到的后缀就偏小。
  rewordings:
    - >-
      anchor is computed on first access, and only headings that appear in the table are accessed.
      Skipped ones, too deep or marked no toc, never call claim, though the site counts them, so
      the numbering falls behind.
    - >-
      Every heading must reserve its slug eagerly, in document order, in __init__. With lazy
      evaluation an excluded heading does not use up its name, and the listed duplicate links to
      the earlier section.
    - >-
      We number duplicates only among the headings that we print, while the site numbers all of
      them, because claiming is deferred until somebody asks for the anchor.
    - >-
      Hidden or filtered headings do not advance the counter, as their cached_property is never
      evaluated, so a later one with the same title takes the unsuffixed anchor.
    - >-
      Anchors get claimed on first access, and we only access them for headings that make it into
      the TOC. A skipped h4 with the same title doesn't bump the counter though the site counts it.
    - >-
      The site numbers duplicates over all headings on the page, while we only number those we
      print, since anchor is computed on demand.
    - >-
      Because anchor is a cached_property, a heading only reserves its slug if we ask for it.
      Unlisted ones don't, but the site still gives them the unsuffixed anchor.
    - Anchors must be claimed for every heading in page order, not lazily.
    - >-
      Anchors.claim is stateful, and the site calls it for each heading. We call it from a
      cached_property, which is only evaluated for headings we list. If an h1 or h4 earlier on the
      page has the same title, we hand out #set-up where the site has #set-up-1.
    - anchors are claimed lazily, so unlisted headings don't take theirs
    - anchor 是懒加载的，只有写进目录的标题才会访问它并调用 claim；被跳过或 no toc 的标题没有计数，而网站会给所有标题编号。
    - 应该在构造时按文档顺序给每个标题分配锚点；现在延迟求值，被过滤的同名标题不占号，链接就指到了前面的章节。
    - 只有进目录的标题才会 claim 锚点，被跳过的同名标题没有计数。
    - 锚点是懒计算的，层级之外或 no toc 的标题不会占号。
    - 被过滤掉的标题没有占用 slug，后面同名标题的编号就小了。
    - 没进目录的标题没有领取锚点，导致序号偏小。
    - >-
      `anchor` is a lazy `cached_property`, so only headings that get printed ever call `claim`.
      The level-4 "Options" is skipped and never takes #options, though on the site it does. Claim
      in `__init__`.
    - >-
      anchor is claimed lazily, so headings left out of the list never claim theirs; claim it in
      __init__.
    - Headings that aren't listed never reserve their slug.
    - unlisted headings never reserve their slug
    - >-
      The site numbers duplicates across every heading on the page. We only count the ones that
      appear in the contents, because the anchor isn't computed until something asks for it. Our
      suffixes come out too low, and that's why links always land further up and are never dead.
    - >-
      Anchors are computed on demand, so duplicates are counted among listed headings only while
      the site counts all; suffixes come out too low.
    - >-
      Wait, nothing reads `.anchor` on `#### Options`: the loop hits `continue` first. So the
      counter has never seen "options" when the ### one arrives, and it gets the bare slug instead
      of options-1.
    - >-
      .anchor is never read for the skipped #### Options, so the counter misses it and the later
      heading gets the bare slug.
    - >-
      claim() has a side effect and is hidden behind a property that is evaluated on first access.
      It needs to run eagerly, once for each heading in document order, including deep and no-toc
      ones.
    - >-
      Side-effecting claim() runs only on first access; it must run eagerly for every heading in
      document order.
    - 锚点是惰性计算的，只有进目录的标题才会调用 claim。被过滤掉的四级标题 Options 没占号，后面的同名标题就少了 -1 后缀。
    - anchor 惰性求值，未列入目录的标题不占用锚点，重名编号偏小
    - 网站给页面上所有标题分配锚点，而我们只给显示出来的那些分配，计数对不上。应该在构造 Heading 时就领取。
    - 只为显示出来的标题分配锚点，网站却对全部标题计数；应在构造时分配
    - >-
      The H4 never gets asked for its anchor, so it doesn't bump the counter, but the site does
      count it.
    - Skipped headings don't bump the duplicate counter.
    - 被过滤掉的标题没有触发 claim，后面同名标题的序号就少了。
    - 未列出的标题不占号
    - >-
      Nothing reads `.anchor` on the level-4 Options, as the loop hits `continue` first. The later
      one is then seen as the first and gets no -1.
    - The too-deep Options never claims, so the next gets no suffix.
    - >-
      cached_property defers the claim until the link is rendered, but numbering depends on every
      heading on the page, shown or not.
    - Slug allocation is deferred to rendering and omits hidden headings.
    - Our count of repeats only includes what is in the TOC. The page numbers all of them.
    - Only headings in the TOC are counted for uniqueness.
    - >-
      A getter with a side effect: whether a name is taken depends on whether anyone looked.
    - lazy anchor property is never evaluated for filtered headings
    - 四级的 Options 被跳过，从没访问过 anchor，所以后面的 Options 拿到了不带后缀的锚点。
    - 懒加载导致被跳过的标题没有登记
    - 锚点应该在创建标题时按文档顺序领取，现在是用到才算。
    - 锚点延迟计算，隐藏标题未计数
    - >-
      The site gives the H4 "options" and the H3 "options-1". We never ask for the H4's anchor, so
      ours thinks "options" is free.
    - Omitted H4 never takes its anchor, leaving "options" free.
    - Anchors are assigned lazily, on first use, and excluded headings are never used.
    - lazy assignment skips excluded headings
    - Every heading needs to go through claim, whether or not it's printed.
    - claim isn't called for headings that aren't printed
    - 只有进目录的标题才会领锚点，编号和网站对不上。
    - 未进目录的标题没参与编号
    - >-
      `anchor` is a cached_property, so claim only runs for headings we actually print. The level-4
      Options is skipped and never counted.
    - claim only runs for printed headings.
    - The numbering has to include headings that aren't in the table.
    - numbering omits headings outside the table
    - Because evaluation is on demand, the order and number of claims differ from the document's.
    - On-demand claims don't follow the document's headings.
    - 太深的标题被 continue 跳过，没有占用锚点。
    - 跳过的标题不占用锚点
    - >-
      Anchors are claimed only when `.anchor` is read, and the H4 is filtered out before that, so
      the duplicate count is one short.
    - Filtered headings never claim their anchors.
    - The lazy property means that hidden headings don't take part in the numbering.
    - hidden headings are left out of the numbering
    - >-
      Claim in the constructor, since the site numbers every heading and we number only the listed
      ones.
    - only listed headings are numbered
    - 锚点是懒计算的，没显示的标题不会占位。
    - 未显示的标题没有领取锚点
  wrong_causes:
    - en: The counter for duplicate slugs is off by one.
      zh: 重复 slug 的计数器差了一。
    - en: Punctuation, links or upper case in the title are stripped wrongly from the slug.
      zh: 标题里的标点、链接或大写字母在 slug 里处理错了。
    - en: Lines in fenced code are taken for headings.
      zh: 围栏代码里的行被当成了标题。
    - en: The cached property is shared between instances, or keeps a stale value from another page.
      zh: 缓存属性在实例之间共享，或者保留着另一个页面的旧值。
    - claim is called twice, or in reverse order, so the suffix is too high.
    - >-
      Each heading has its own Anchors, or the marker is still in the title, so different titles
      collide.
    - The levels are compared wrongly with top and bottom, or the indentation is off.
    - claim 被调用了两次或顺序反了，或者每个标题各有一个计数器，或者层级判断错了。
    - >-
      cached_property caches the anchor on the class, so every heading with that title reuses the
      first anchor.
    - claim is called twice for listed headings, so the suffix is too high.
    - The title still contains the no toc marker when the anchor is claimed.
    - Anchors are claimed in reverse order.
    - Skipped headings wrongly claim an anchor, which shifts the listed ones.
    - Each Heading gets its own Anchors, so duplicates are never numbered.
    - The slug drops punctuation, so two different listed titles collide on one anchor.
    - cached_property computes the title before links are stripped.
    - >-
      claim increments the count for the slug before building the suffix, so the second duplicate
      gets -2 instead of -1.
    - The cached anchor is computed from the raw source including link markup.
    - The link jumps to a section further up.
    - 锚点没有转成小写。
    - >-
      cached_property caches by title across Heading instances, so the second "Options" gets the
      first one's cached anchor.
    - >-
      claim() is off by one: it only adds a suffix from the third use of a slug onward.
    - Each Heading gets its own Anchors object, so the use counter starts at zero for every heading.
    - 标题传给 claim 时没有转小写，Options 和 options 被当成两个不同的键计数。
    - >-
      The link is #options but the test wants #options-1.
    - Headings inside code fences are claiming anchors, which pushes the suffix too high.
    - The title still contains the no-toc comment when it is slugified.
    - The cached anchor is stale because the title changes after it is first read.
    - claim increments the counter after returning, so the suffix lags by one.
    - >-
      The use counter is reset at each level-2 heading, so duplicates in other sections aren't
      noticed.
    - Duplicates are tracked per level, so an H3 and an H4 with one title don't collide.
    - >-
      The heading regex only matches up to three hashes, so #### Options isn't parsed.
    - anchor is claimed twice for each heading, once for the title and once for the link.
    - claim checks the raw title but records the slug.
    - The bottom comparison should be >=.
    - 每个标题都新建了 Anchors，计数器不共享。
    - cached_property 在实例之间共用缓存，同名标题拿到同一个锚点。
    - 后缀从 0 开始编号，第一次重复时被省略。
    - The while loop in claim exits too early, so the first duplicate keeps the bare slug.
    - The level test drops the H3 and lists the H4 in its place.
    - slug 生成时去掉了连字符和数字，后缀被删了。
    - The anchors don't match.
    - claim compares the slug before lowercasing, so the two Options differ.
    - The above list is pruned before the anchor is read, which drops the parent's slug.
    - 计数器在 claim 里多减了一次，后缀少 1。
    - The suffix is taken from the count of the anchor rather than of the slug.
    - Headings are read in reverse, so the later one claims first.
    - 四级标题的 slug 带了多余的井号，和三级的不冲突。
    - Maybe the regex, maybe the fence, or perhaps the levels.

side_topics:
  - topic: duplicates
    answer:
      en: Headings with the same title each have their own entry, and the site numbers their anchors as `Anchors` does.
      zh: 同名的标题各有自己的目录项，网站给它们的锚点编号的方式与 `Anchors` 相同。
  - topic: empty_input
    answer:
      en: A page with no heading to list gives an empty string.
      zh: 页面里没有可列出的标题时返回空字符串。
  - topic: unicode
    answer:
      en: Accented letters and Chinese characters stay in an anchor, as they do now.
      zh: 带重音的字母和汉字保留在锚点里，与现在一致。
  - topic: punctuation
    answer:
      en: Punctuation is dropped from anchors, apart from hyphens and underscores. That already matches the site.
      zh: 锚点会去掉标点，连字符和下划线除外。这一点已经与网站一致。
  - topic: boundaries
    answer:
      en: Both `top` and `bottom` are levels that are listed.
      zh: "`top` 和 `bottom` 这两级都要列出。"
  - topic: naming
    answer:
      en: Only `table_of_contents` must keep its name and signature. The rest may change.
      zh: 只有 `table_of_contents` 的名字和签名必须保持不变，其余都可以改。
  - answer:
      en: Our pages have only headings that start with `#` at the margin. There are no underlined or HTML headings.
      zh: 我们的页面只有顶格以 `#` 开头的标题，没有下划线式标题，也没有 HTML 标题。
    questions:
      - Do I need to support setext headings?
      - Can a heading be underlined with equals signs?
      - What about HTML h2 tags in the page?
      - I assume only ATX headings occur, right?
      - 需要支持 setext 标题吗？
      - 标题会用等号作下划线吗？
      - 页面里的 HTML 标题标签要处理吗？
    cues: [setext, atx, underlin, html, 下划线式]

visible_tests:
  - 'table_of_contents("# Handbook\n## Set up\n### On Linux\n```sh\n## a comment\n```\n## What''s next?\n")'
  - 'table_of_contents("## Import\n### Errors\n## Export\n### Errors\n")'
  - 'table_of_contents("## Commands\n### sync\n#### Options\n## Configuration\n### Options\n")'

interaction_protocol:
  max_turns: 12
