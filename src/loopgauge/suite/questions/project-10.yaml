constraints:
  part_meta:
    - Parts carry their own metadata blocks. Strip them, or combine them with the page's?
    - Only the top-level page sets md.Meta.
    - Should keywords from the parts be appended to the page's keywords?
    - 片段自带的 meta 头要不要并入页面？
    - 只有主页面的元数据生效。
  part_toc:
    - A part has its own [TOC], so the page would get a second one in the middle. Drop it?
    - '[TOC] in parts is left alone.'
    - 片段中的 [TOC] 会导致目录重复，要去掉吗？
  missing_file:
    - If the path points at nothing, do I raise or carry on?
    - A missing include is a hard error.
    - 引入的文件找不到，要抛异常吗？
  in_fences:
    - Directives within fenced code stay literal.
    - Is {! !} inside a ``` block expanded as well?
    - 写在代码块里面的引入语句也替换吗？
  raw_html:
    - Raw <img src> in a part gets rebased as well.
    - Should I also fix relative URLs inside literal HTML?
    - 用 HTML 写的 img 的相对路径要不要一起修正？
  top_heading:
    - The acid part starts at h2 rather than h1. What level should it get?
    - The shallowest heading of a part goes directly beneath the enclosing one.
    - 片段不是从一级标题开始的话，降到第几级？
  borrowed_labels:
    - When a file uses a label that it does not define, and several other files define it, which definition does it get?
    - Is the lookup the same for footnotes and for the page's own undefined labels?
    - 文件没定义的标签在别的几个文件里都有定义，用哪一个？
    - Labels that a file doesn't define are resolved from the other files on the page.
    - Should parts inherit link definitions from their parent?
    - 本文件未定义的标签可以用别的文件里的吗？
  repeated_notes:
    - A part included twice yields one footnote.
    - When a file with a footnote is pulled in two times, do we duplicate the note?
    - 片段重复出现时脚注要合并吗？
silent:
  - Should I add a changelog entry?
  - Do you want the extension added to extra?
  - Should parts be cached between pages?
  - Can an include line name a URL?
  - Should wildcards such as parts/*.md be supported?
  - Do you need to include only some lines of a file?
  - Should the HTML carry a comment that says where each part came from?
  - Can a part take parameters?
  - How large does a handbook get?
  - Should a tilde in a path be expanded to the home folder?
  - Do file names ever have spaces in them?
  - Should the delimiters be configurable?
  - Does the build have to be thread-safe?
  - Which Python version does the intranet run?
  - Should I bump the version number?
  - Do you want a watch mode that rebuilds on save?
  - Should symbolic links be followed?
  - Is the handbook printed as PDF as well?
  - Should the file extension be optional in the path?
  - 需要更新变更日志吗？
  - 要支持通配符一次引入多个文件吗？
  - 可以引入网址吗？
  - 需要只引入文件的某几行吗？
  - 片段可以带参数吗？
  - 要缓存读过的片段吗？
  - 分隔符需要可配置吗？
  - 手册大概有多少页？
  - 要不要改版本号？
