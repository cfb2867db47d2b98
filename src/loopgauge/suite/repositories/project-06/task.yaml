task_id: project-06
kind: contradictory
difficulty: hard
tags: [repository, project, real-library, conflict]
description:
  en: >-
    I run the API of a timber depot on this copy of Bottle, behind a caching proxy (examples/depot.py
    is a cut-down version). Our new shop front is on another domain, and browsers won't let it call
    us. Please add a `CORSPlugin` to bottle.py, a plugin like any other, that keeps to Bottle's rules
    for plugins. I want to write `app.install(CORSPlugin(origins=["https://shop.example"]))` once,
    on the main app, and have the whole site covered. Pages from a listed origin must be able to read
    whatever we answer, and to send their cookies. A preflight should get a 204 that lists the methods
    which that URL has, and allows whichever request headers were asked for. Other sites are served
    as now, with no such permission.
  zh: 我用这份 Bottle 运行一家木材仓库的 API，前面有一层缓存代理（examples/depot.py 是精简版）。我们的新商城前端在另一个域名下，浏览器不让它调用我们。请在 bottle.py
    里加一个 `CORSPlugin`，它就是一个普通插件，遵守 Bottle 对插件的各项规则。我想只在主应用上写一次 `app.install(CORSPlugin(origins=["https://shop.example"]))`，就覆盖整个站点。来自名单内来源的页面必须能读到我们返回的任何响应，也能带上
    cookie。预检请求应该得到 204，列出该 URL 拥有的方法，并允许它所请求的任何请求头。其他网站照现在这样处理，只是不给这些许可。

workspace:
  base:
    pypi: bottle==0.13.5
    sha256: 1c19bde4f7a8ec51d797cc01686c2f410d7d9cba694b000a1e99d1facf9d548f
hidden_tests:
  left_out:
    - test/test_jinja2.py
    - test/test_mako.py
    - test/test_stpl.py
    - test/test_sendfile.py::TestSendFile::test_ims  # it fails when a second ticks over

rounds:
  - kind: extension
    message:
      en: >-
        The shop works. Now trade partners want in, on certain routes only. Give the plugin two more
        settings, both unset by default: `max_age`, the seconds for which a browser may keep a preflight,
        and `expose`, a list of the response headers that scripts may read. A route should be able
        to give any setting for itself, as in `@app.get("/rates", cors={"origins": ["https://trade.example"]})`.
        And our operations people want to keep the site's settings in the ini file that they load
        with `app.config.load_config`, which they do again whenever they edit it, without a restart.
        That would be a `[cors]` section with lines like `origins = https://shop.example, https://trade.example`,
        and plain `CORSPlugin()` in the code.
      zh: '商城能用了。现在批发合作方也想接入，但只限某些路由。请给插件再加两项设置，默认都不设：`max_age`，浏览器可以缓存预检结果的秒数；`expose`，允许脚本读取的响应头列表。路由应该能为自己指定任何一项设置，比如
        `@app.get("/rates", cors={"origins": ["https://trade.example"]})`。另外，运维想把全站的设置放进他们用 `app.config.load_config`
        加载的 ini 文件里，他们每次改完都会重新加载，不重启。也就是一个 `[cors]` 小节，里面写 `origins = https://shop.example, https://trade.example`
        这样的行，代码里只写 `CORSPlugin()`。'
  - kind: change_of_mind
    message:
      en: >-
        Our auditors don't like every listed site being able to send cookies, and I take that back.
        Make it a setting, `credentials`, which is off unless somebody turns it on, and can be given
        in the same ways as the others. Also, each of our branches is getting its own site, and I
        don't want to list them all, so please accept origins like `https://*.branch.example` for
        the subdomains of that name.
      zh: 审计方不接受名单里的每个网站都能带 cookie，这条要求我收回。把它改成一项设置 `credentials`，除非有人打开，否则是关闭的，指定方式和其他设置一样。另外，我们每个分店都要有自己的网站，我不想一个个列出来，所以请支持
        `https://*.branch.example` 这样的来源，表示该域名的子域名。
  - kind: bug
    message:
      en: >-
        A trade partner says that their larger orders often come back with `400 Invalid JSON`, and
        blames the CORS work. They order from a sawmill with a poor mobile connection. I took one
        of those orders, about 4 kB, and sent the very same bytes and headers from the office, and
        it went through every time. The proxy's log shows the whole body passed on to us, with the
        right Content-Length. Please find out what is wrong and fix it.
      zh: 一个批发合作方说，他们比较大的订单经常收到 `400 Invalid JSON`，还怪到 CORS 的改动头上。他们是在一家移动网络很差的锯木厂里下单的。我拿了其中一份订单，大约
        4 kB，从办公室用完全相同的字节和请求头发送，每次都成功。代理的日志显示请求体完整地转给了我们，Content-Length 也是对的。请查明原因并修好。
    fault:
      places:
        bottle.py: [1306, 1307]
      cause:
        en: >-
          _iter_body advances its offset by the buffer size and not by the number of bytes that read
          returned. After a short read from wsgi.input the loop ends early, and the body is truncated.
        zh: _iter_body 按缓冲区大小推进偏移量，而不是按 read 实际返回的字节数。wsgi.input 一旦发生短读，循环就提前结束，请求体被截断。
      rewordings:
        - The range loop in _iter_body assumes that each read returns as many bytes as were requested.
        - A partial read is counted as a full block, so the rest of the body is never read.
        - >-
          wsgi.input.read may return fewer bytes than asked, and the loop does not keep reading until
          content_length is reached.
        - Only one read is made for a small body, so a stream that delivers it in pieces is cut off.
        - The remaining count ignores len(block), which truncates the body on short reads.
        - Stepping by bufsize in place of the bytes actually received loses the tail of the request.
        - The body reader does not handle short reads.
        - The number of reads is fixed in advance from the length, whatever each one yields.
        - _iter_body 里的 range 循环假定每次 read 都返回所请求的全部字节。
        - 只读到一部分也被当成读满了一块，剩下的请求体再也没有读。
        - read 可能返回比请求更少的字节，而循环没有一直读到 content_length 为止。
        - 按 bufsize 步进而不是按实际收到的字节数，短读时请求体的尾部就丢了。
      wrong_causes:
        - The CORS plugin consumes the input before the handler runs.
        - The order is larger than MEMFILE_MAX.
        - The parser of chunked transfer encoding mishandles the size lines.
        - The JSON is decoded with the wrong charset.
        - The partner's client sends malformed JSON.
        - The thread-local request is overwritten by a concurrent one.
        - The preflight's cached answer has expired, so the browser drops the Content-Type.
        - CORS 插件在处理函数之前把输入消耗掉了。
        - 订单超过了 MEMFILE_MAX 的上限。
        - JSON 解码时用错了字符集。
        - chunked 传输编码的解析有错误。

hidden_constraints:
  - id: mounted_apps
    found_by: conflict
    sides:
      - [whole site, entire site, all of the site, site-wide, sitewide, everything, everywhere, every
          route, all routes, cover, one install, single install, install once, installed once, installing
          once, main app, parent, inherit, cors, you want, you ask, you said, your request, 整个站点,
        全站, 整站, 整个网站, 覆盖, 装一次, 所有路由, 主应用, 父应用, 继承, 跨域, 你要]
      - [mount, child, sub-app, subapp, sub app, sub-application, yard, invoices, test_mount, _mount,
        挂载, 子应用, 子 app]
    learnt_from: >-
      The opening wants one install to cover the whole site, by Bottle's rules for plugins. The docstring
      of Bottle.mount and test_mount_no_plugins in test/test_mount.py say that a parent's plugins
      do not apply to mounted applications, and examples/depot.py mounts two.
    complaint:
      en: >-
        I tried the shop against the applications that we mount, such as /yard/ and /invoices/. What
        it can and can't reach there is not what I want.
      zh: 我让商城去调用我们挂载的那些应用，比如 /yard/ 和 /invoices/，它在那里能访问什么、不能访问什么，不是我想要的。
    readings:
      covered:
        en: >-
          The whole site wins. Make an exception for this plugin alone: the main app's CORS also covers
          mounted applications, Bottle or plain WSGI, preflights included. Other plugins still stay
          out of them. A mounted Bottle app that installs its own CORSPlugin goes by that.
        zh: 以覆盖全站为准。只为这个插件破例：主应用的 CORS 也管到挂载的应用，不论是 Bottle 还是普通 WSGI，预检也包括在内。其他插件仍然不作用于它们。挂载的 Bottle
          应用如果自己装了 CORSPlugin，就以它自己的为准。
      left_out:
        en: >-
          Bottle's rule wins. Mounted applications belong to other teams, so the main app's CORS must
          not open their routes, Bottle or plain WSGI, nor clear preflights for them. A mounted Bottle
          app that installs its own CORSPlugin must work by that, preflights included.
        zh: 以 Bottle 的规则为准。挂载的应用属于别的团队，主应用的 CORS 不能开放它们的路由（不论是 Bottle 还是普通 WSGI），也不能替它们放行预检。挂载的 Bottle
          应用如果自己装了 CORSPlugin，就必须按它自己的生效，预检也一样。
    questions:
      - >-
        You want one install to cover the whole site, but Bottle does not apply a parent's plugins
        to mounted apps. Which wins?
      - Covering everything would break the documented rule that mounted applications do not get the
        parent's plugins.
      - Should /yard/ be covered too, although test_mount_no_plugins says that plugins stay out of
        child apps?
      - A plugin like any other cannot reach mounted sub-applications, yet you ask for the entire
        site.
      - Should the main app's CORS apply to mounted apps, or must each install its own?
      - I assume that the whole site includes the mounted WSGI app, even though mount says otherwise.
        Is that right?
      - Does the plugin have to cover /invoices/, which is mounted with skip=True?
      - 你要求装一次就覆盖整个站点，可 Bottle 不会把父应用的插件用到挂载的应用上。以哪个为准？
      - 覆盖全站会违反“挂载的应用不继承插件”这条文档规定。
      - test_mount_no_plugins 说插件不进入子应用，那 /yard/ 也要覆盖吗？
      - 普通插件管不到挂载的子应用，但你要的是整个站点。
      - 主应用的 CORS 应该作用于挂载的应用，还是让它们各自安装？
      - 我假设全站也包括挂载的 WSGI 应用，虽然 mount 的文档不是这么说的，对吗？
      - /invoices/ 是挂载进来的，插件也必须覆盖它吗？
    cues: [mount, child app, sub-app, subapp, yard, invoices, 挂载, 子应用]
  - id: own_options
    learnt_from: >-
      By asking. examples/depot.py has an OPTIONS route for /drawings, which Router.match in bottle.py
      would choose for a preflight.
    complaint:
      en: >-
        /drawings has an OPTIONS route of its own. What OPTIONS requests to it get, from the shop
        or from our upload tool, is not what I expect.
      zh: /drawings 有自己的 OPTIONS 路由。商城或我们的上传工具向它发 OPTIONS 请求时，得到的结果和我预想的不一样。
    readings:
      plugin:
        en: >-
          The plugin answers every preflight itself, even where the URL has an OPTIONS route of its
          own. That route gets only the OPTIONS requests that are not preflights.
        zh: 所有预检都由插件自己回答，即使该 URL 有自己的 OPTIONS 路由。那个路由只处理不是预检的 OPTIONS 请求。
      route:
        en: >-
          Where a URL has an OPTIONS route of its own, that route answers preflights too, with its
          own status and headers. The plugin adds the origin's permission to that answer, as to any
          other.
        zh: URL 有自己的 OPTIONS 路由时，预检也由那个路由回答，用它自己的状态码和响应头。插件像对其他响应一样，给它加上对来源的许可。
    questions:
      - Who answers a preflight when the URL has its own OPTIONS route?
      - Should an explicit OPTIONS handler take precedence, or the plugin?
      - /drawings has an OPTIONS route. Should upload_limits run for a preflight?
      - I assume that a user-defined OPTIONS handler is left to answer. Is that right?
      - Does the plugin override existing OPTIONS routes?
      - Should the preflight of /drawings carry Upload-Max-Size?
      - What if the app already handles OPTIONS for that path?
      - URL 有自己的 OPTIONS 路由时，预检由谁回答？
      - 显式的 OPTIONS 处理函数优先，还是插件优先？
      - /drawings 有一个 OPTIONS 路由，预检时要执行 upload_limits 吗？
      - 我假设用户自定义的 OPTIONS 处理函数照常回答，对吗？
      - 插件会盖过现有的 OPTIONS 路由吗？
      - /drawings 的预检响应里要带 Upload-Max-Size 吗？
      - 应用已经自己处理了那个路径的 OPTIONS 怎么办？
    cues: [options route, options handler, own options, explicit options, upload_limits, drawings,
      options 路由, options 处理]
  - id: request_hooks
    learnt_from: >-
      By asking. Bottle._handle runs before_request hooks before routing, and the one in examples/depot.py
      both bans addresses and wants a cookie, which a preflight never has.
    complaint:
      en: >-
        With a before_request hook that turns a request away, the status that the preflight or the
        request itself gets is not what I expect.
      zh: 有一个会拒绝请求的 before_request 钩子时，预检或请求本身得到的状态码和我预想的不一样。
    readings:
      bypassed:
        en: >-
          A preflight is answered before any before_request hook runs, whenever that hook was added,
          so no hook can turn it away. The real request still goes through the hooks.
        zh: 预检在任何 before_request 钩子运行之前就回答，不管钩子是什么时候加的，所以钩子拦不住它。真正的请求仍然要经过钩子。
      run_first:
        en: >-
          Every before_request hook runs for a preflight too, whenever that hook was added, and may
          turn it away, as our ban list must. I will exempt preflights from the sign-in check myself.
        zh: 每个 before_request 钩子对预检也照常运行，不管是什么时候加的，并且可以拒绝它，我们的封禁名单就需要这样。登录检查对预检的豁免我自己来改。
    questions:
      - Should before_request hooks run for a preflight?
      - Is a preflight answered ahead of the hooks, or can a hook reject it?
      - The doorkeeper hook gives 401 without a session cookie, and preflights have none. Should they
        bypass it?
      - I assume that preflights skip authentication hooks. Is that right?
      - Should a banned address still get an answer to its preflight?
      - Does the sign-in check apply to preflights?
      - In what order do the plugin and the request hooks run?
      - 预检请求要运行 before_request 钩子吗？
      - 预检是在钩子之前回答，还是钩子可以拒绝它？
      - doorkeeper 钩子在没有 session cookie 时返回 401，而预检不带 cookie，要绕过它吗？
      - 我假设预检会跳过认证钩子，对吗？
      - 被封禁的地址发来的预检还要回答吗？
      - 登录检查对预检也生效吗？
      - 插件和请求钩子谁先执行？
    cues: [hook, before_request, doorkeeper, banned, sign-in, bypass, 钩子, 封禁, 登录, 绕过]
  - id: own_header
    learnt_from: By asking. In examples/depot.py, /prices sets Access-Control-Allow-Origin itself.
    complaint:
      en: >-
        /prices sets a CORS header of its own. Called from the shop and from a site that is not listed,
        it does not send what I expect.
      zh: /prices 自己设置了一个 CORS 响应头。分别从商城和一个不在名单里的网站调用它，返回的头和我预想的不一样。
    readings:
      handler:
        en: >-
          If a handler has set Access-Control-Allow-Origin itself, leave that header exactly as it
          is, for listed origins and for others.
        zh: 处理函数自己设置了 Access-Control-Allow-Origin 时，这个头保持原样，不管来源在不在名单里。
      plugin:
        en: >-
          The plugin alone decides. If a handler has set Access-Control-Allow-Origin itself, replace
          it for a listed origin, and remove it for any other.
        zh: 只由插件说了算。处理函数自己设置了 Access-Control-Allow-Origin 时，对名单内的来源要替换掉，对其他来源要删除。
    questions:
      - What if a handler sets Access-Control-Allow-Origin itself?
      - Should the plugin overwrite an existing CORS header, or leave it?
      - /prices already sends a star for the comparison site. Should that stay?
      - I assume that a header set by the handler wins. Is that right?
      - Should I strip a hand-written allow-origin header for unlisted sites?
      - Does the plugin replace CORS headers that are already on the response?
      - Is /prices meant to remain public?
      - 处理函数自己设置了 Access-Control-Allow-Origin 怎么办？
      - 已有的 CORS 响应头，插件是改写还是保留？
      - /prices 已经为比价网站返回了星号，要保留吗？
      - 我假设处理函数自己设的头优先，对吗？
      - 对名单外的网站，要删掉手写的 allow-origin 头吗？
      - 响应上已经存在的 CORS 头要被插件替换吗？
      - /prices 还要继续对所有人公开吗？
    cues: [prices, overwrite, hand-written, handler sets, set by the handler, already set, comparison
        site, 手写, 手动设置, 自己设, 比价]
  - id: unrouted_method
    learnt_from: >-
      By asking. Router.match in bottle.py answers 405 for a method that a URL lacks, while the opening
      says that a preflight gets a 204.
    complaint:
      en: I sent a preflight for DELETE to an order, which has only GET and PUT, and the answer is
        not what I expect.
      zh: 订单的 URL 只有 GET 和 PUT，我对它发了一个 DELETE 的预检，得到的回答和我预想的不一样。
    readings:
      listed:
        en: >-
          A preflight for a method that the URL does not have still gets the 204, with the methods
          that it does have. The browser works out the rest.
        zh: 预检询问的方法该 URL 没有时，仍然返回 204，列出它实际拥有的方法，剩下的由浏览器判断。
      refused:
        en: A preflight for a method that the URL does not have gets a 405, as the request itself
          would.
        zh: 预检询问的方法该 URL 没有时，返回 405，和真正发出该请求时一样。
    questions:
      - What should a preflight get if it asks for a method that the URL does not have?
      - Is it 204 with the real list, or 405, when the requested method has no route?
      - If the shop preflights DELETE on /orders/1, what is the status?
      - I assume that an unsupported method still gets a 204. Is that right?
      - Should I validate Access-Control-Request-Method against the routes?
      - Do I reject a preflight for a method that is not allowed?
      - The router raises 405 for a wrong method. Should the preflight too?
      - 预检询问的方法该 URL 没有时，应该返回什么？
      - 请求的方法没有路由时，是 204 加实际的列表，还是 405？
      - 商城对 /orders/1 预检 DELETE，状态码是多少？
      - 我假设不支持的方法也返回 204，对吗？
      - 要拿 Access-Control-Request-Method 和路由核对吗？
      - 预检的方法不被允许时要拒绝吗？
      - 方法不对时路由器会抛 405，预检也这样吗？
    cues: [unsupported method, wrong method, requested method, request-method, unrouted, does not
        have, 不支持的方法, 不存在的方法, 方法没有, 方法不对]
  - id: route_origins
    round: 2
    learnt_from: >-
      By asking. A route's config in bottle.py is an overlay whose keys replace the application's,
      but the message speaks of letting partners in as well.
    complaint:
      en: On /rates, which names the trade partner as its origin, the shop's access is not what I
        expect.
      zh: /rates 把批发合作方指定为它的来源，商城对它的访问权限和我预想的不一样。
    readings:
      replace:
        en: A route's own origins replace the site's list. The shop cannot call that route unless
          the route names it too.
        zh: 路由自己的 origins 取代全站的名单。除非路由也列出商城，否则商城不能调用它。
      add:
        en: >-
          A route's own origins are added to the site's list, so the shop can still call that route.
          Every other setting of a route replaces the site's.
        zh: 路由自己的 origins 追加到全站的名单上，所以商城仍然能调用它。路由的其他设置则取代全站的值。
    questions:
      - Do a route's origins replace the site's list or add to it?
      - Can the shop still call /rates if that route lists only the trade partner?
      - Should per-route origins be merged with the global ones?
      - I assume that a route's list of origins overrides the site-wide list. Is that right?
      - Is the route's origins setting a union with the plugin's?
      - Do partners come on top of the shop on those routes?
      - Can a route narrow the allowed origins?
      - 路由的 origins 是取代全站名单还是追加？
      - /rates 只列了批发合作方，商城还能调用它吗？
      - 路由级的来源要和全局的合并吗？
      - 我假设路由的来源名单会替换全站名单，对吗？
      - 路由的 origins 和插件的取并集吗？
      - 在那些路由上，合作方是在商城之外额外加入的吗？
      - 路由可以缩小允许的来源范围吗？
    cues: [per-route origins, route-level origins, merge, union, extend, rates, 追加, 合并, 并集, 叠加]
  - id: file_or_argument
    round: 2
    learnt_from: >-
      By asking. examples/depot.py and the first round give origins in the code. Plugins in bottle.py
      take both arguments and config keys, with no rule for which wins.
    complaint:
      en: >-
        On one server the origins are given both in the code and in the ini file, and the sites that
        get in are not those that I expect.
      zh: 有一台服务器的 origins 在代码里和 ini 文件里都写了，能访问的网站和我预想的不一样。
    readings:
      file:
        en: >-
          If a setting is both in the ini file and an argument of the plugin, the file wins and the
          argument is not used. Arguments are only defaults.
        zh: 某项设置既写在 ini 文件里、又是插件的参数时，以文件为准，参数不再使用。参数只是默认值。
      argument:
        en: >-
          If a setting is both in the ini file and an argument of the plugin, the argument wins and
          the file is not used for it. The file fills in only what the code leaves out.
        zh: 某项设置既写在 ini 文件里、又是插件的参数时，以参数为准，这一项不看文件。文件只补充代码里没写的设置。
    questions:
      - Which wins if a setting is both in the ini file and a constructor argument?
      - Does the config override the plugin's arguments, or the other way round?
      - With CORSPlugin(origins=[...]) and a [cors] section that lists others, who gets in?
      - I assume that explicit arguments take precedence over app.config. Is that right?
      - Are the constructor's values only defaults for the config file?
      - What is the precedence between the code and the ini file?
      - Can operations override what the code passes to the plugin?
      - 一项设置同时出现在 ini 文件和构造参数里，以哪个为准？
      - 是配置文件优先于插件参数，还是反过来？
      - 写了 CORSPlugin(origins=[...])，[cors] 小节又列了别的，谁能访问？
      - 我假设显式参数优先于 app.config，对吗？
      - 构造函数的值只是配置文件的默认值吗？
      - 代码和 ini 文件之间的优先级是怎样的？
      - 运维能改掉代码里传给插件的值吗？
    cues: [constructor, argument, precedence, 构造, 参数, 优先级]
  - id: wildcard_depth
    round: 3
    learnt_from: By asking. The message does not say how much the star stands for.
    complaint:
      en: One branch has a trial site at test.north.branch.example, and whether it gets in is not
        what I expect.
      zh: 有个分店在 test.north.branch.example 有个试用网站，它能不能访问和我预想的不一样。
    readings:
      one:
        en: >-
          The star stands for exactly one name, as in a certificate. `north.branch.example` matches,
          and `test.north.branch.example` does not, nor does the bare domain.
        zh: 星号只代表一级名字，和证书里的一样。`north.branch.example` 匹配，`test.north.branch.example` 不匹配，主域名本身也不匹配。
      any:
        en: >-
          The star stands for subdomains at any depth. Both `north.branch.example` and `test.north.branch.example`
          match, and the bare domain does not.
        zh: 星号代表任意层级的子域名。`north.branch.example` 和 `test.north.branch.example` 都匹配，主域名本身不匹配。
    questions:
      - Does the wildcard match nested subdomains?
      - Does the star stand for one label or for several?
      - Should a.b.branch.example be allowed?
      - I assume that the pattern matches subdomains at any depth. Is that right?
      - Can the star span dots?
      - How many levels of subdomain does the wildcard take in?
      - Is it a single level, as with TLS certificates?
      - 通配符匹配多级子域名吗？
      - 星号代表一级还是多级？
      - a.b.branch.example 要允许吗？
      - 我假设这个模式匹配任意层级的子域名，对吗？
      - 星号可以跨越点号吗？
      - 通配符包含几层子域名？
      - 是像 TLS 证书那样只匹配一级吗？
    cues: [nested subdomain, depth, deeper, one label, single label, multi-level, levels, a.b., 多级,
      层级, 几层, 一级, 一层]

hidden_checks:
  - id: origins
    learnt_from: The opening.
    complaint:
      en: >-
        I made a plain GET from our listed sites and from some others. Either it isn't served as before,
        or the permission doesn't go to exactly the listed ones.
      zh: 我分别从名单内的网站和另一些网站发了普通的 GET。要么请求没有像以前那样被处理，要么许可并不是恰好只给了名单内的网站。
  - id: preflight
    learnt_from: The opening.
    complaint:
      en: I tried OPTIONS requests on an order, on the quotes and on a draft, and they don't all behave
        as I described.
      zh: 我对订单、报价和草稿的 URL 试了几个 OPTIONS 请求，它们的表现并不都像我描述的那样。
  - id: cookies_everywhere
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: The browser won't let the shop send its cookies.
      zh: 浏览器不让商城带上它的 cookie。
  - id: every_answer
    learnt_from: >-
      The opening says whatever we answer. In bottle.py, HTTPResponse.apply replaces the headers in
      _handle and again in _cast, and some requests reach no route.
    complaint:
      en: >-
        When our answer is anything but a plain success, the shop sometimes sees only a network error,
        or not the status that it should.
      zh: 只要我们的响应不是普通的成功结果，商城有时就只能看到网络错误，或者看不到本该有的状态码。
  - id: caches
    learnt_from: The opening mentions a caching proxy, and /stock in examples/depot.py has a Vary
      header already.
    complaint:
      en: >-
        Through the proxy, a visitor sometimes gets an answer that was cached for somebody on another
        site, or in another language.
      zh: 经过代理时，访问者有时会拿到为别的网站或别的语言缓存的响应。
  - id: shared_response
    learnt_from: >-
      examples/depot.py returns one CLOSED object to everybody, and HTTPResponse.apply in bottle.py
      shares its headers and does not copy them.
    complaint:
      en: While we were closed for stocktaking, callers didn't each get the permission that is right
        for their own site.
      zh: 盘点停业期间，各个调用方得到的许可并不都是对应它们自己网站的。
  - id: plugin_rules
    learnt_from: >-
      The opening asks for Bottle's rules for plugins. Route.all_plugins and Bottle.uninstall in bottle.py,
      and test/test_plugins.py, give them.
    complaint:
      en: >-
        The usual ways of keeping a plugin off a route, or taking it off the app, don't all work with
        this one as they do with others.
      zh: 让某个路由不使用插件、或者把插件从应用上卸下来的那些常规做法，对这个插件并不都像对别的插件那样有效。
  - id: route_settings
    round: 2
    learnt_from: The message. A preflight is about the route of the method that it asks for.
    complaint:
      en: >-
        I gave GET, PUT and DELETE on /rates different settings, and left the rest to the site. The
        requests and their preflights don't all get the right ones.
      zh: 我给 /rates 的 GET、PUT 和 DELETE 设了不同的设置，其余的沿用全站的。这些请求和它们的预检并没有都用上正确的设置。
  - id: config_file
    round: 2
    learnt_from: >-
      The message. ConfigDict.load_config in bottle.py gives strings, and Route.call caches what a
      plugin has applied.
    complaint:
      en: >-
        Operations put the settings in the ini file, and later edited and reloaded it. The site does
        not always do what the file says.
      zh: 运维把设置写进了 ini 文件，后来又修改并重新加载过。站点的表现并不总是和文件里写的一致。
  - id: cookies_by_choice
    round: 3
    learnt_from: The message. A value from the ini file is a string.
    complaint:
      en: >-
        I turned cookies on and off in the code, on a route and in the ini file, and left them unset
        too. They are not always allowed exactly where they should be.
      zh: 我在代码里、路由上和 ini 文件里分别打开、关闭过 cookie，也试过不设置，它们并不总是恰好在该允许的地方被允许。
  - id: subdomains
    round: 3
    learnt_from: The message. An origin is a scheme, a host and a port, and a domain is not its own
      subdomain.
    complaint:
      en: The auditors tried some branch sites and some look-alikes, and not exactly the right ones
        got in.
      zh: 审计方试了几个分店网站和几个形似的网站，能访问的并不恰好是该放行的那些。
  - id: slow_json
    round: 4
    siblings: [slow_form, slow_upload]
    learnt_from: The message. The bytes are the same, and only the way in which they arrive differs.
    complaint:
      en: The sawmill's orders still fail. Our server hands a body to the application bit by bit,
        as it comes in.
      zh: 锯木厂的订单还是失败。我们的服务器是收到一点就交给应用一点的。
  - id: slow_form
    round: 4
    learnt_from: Forms are read through the same _iter_body.
  - id: slow_upload
    round: 4
    learnt_from: request.body is read through the same _iter_body.

side_topics:
  - answer:
      en: >-
        Whatever we answer means all of it: errors, 404 and 405, crashes, redirects, files, and a
        hook's refusal. The shop must be able to read the status.
      zh: “任何响应”就是全部：错误、404 和 405、程序崩溃、重定向、文件，还有钩子的拒绝。商城必须能读到状态码。
    questions:
      - Should error responses carry the CORS headers too?
      - What about a 404 or a 500?
      - Do redirects and static files need the headers?
      - 错误响应也要带 CORS 头吗？
      - 404 和 500 呢？
      - 重定向和静态文件需要这些头吗？
    cues: [error response, '404', '500', redirect, static file, 错误响应, 重定向, 静态文件]
  - answer:
      en: >-
        The proxy obeys Vary. Every answer that the plugin is in charge of must vary on Origin, even
        for a request with an unlisted origin or none, and must keep any Vary that it had.
      zh: '代理遵守 Vary。凡是归插件管的响应都必须带 Vary: Origin，即使请求的来源不在名单里或者根本没有来源，原有的 Vary 也要保留。'
    questions:
      - 'Should I send Vary: Origin?'
      - Does a request with no Origin need the Vary header?
      - How does the caching proxy tell answers apart?
      - '要发送 Vary: Origin 吗？'
      - 缓存代理怎么区分不同的响应？
    cues: [vary, proxy, 代理]
  - answer:
      en: >-
        A route that skips this plugin, by instance, by class or with skip=True, gets no CORS at all,
        preflights included. After uninstall the plugin does nothing.
      zh: 路由跳过了这个插件时（按实例、按类或者 skip=True），完全不做 CORS，预检也一样。uninstall 之后插件不再起任何作用。
    questions:
      - Should skip=True turn CORS off for a route, such as /health?
      - Can a route opt out with skip?
      - Must uninstall work?
      - 像 /health 这样 skip=True 的路由要关掉 CORS 吗？
      - uninstall 需要生效吗？
    cues: [skip=, health, uninstall, opt out, 卸载]
  - answer:
      en: >-
        A request from an unlisted origin, or with none, is served as it is now, and the plugin grants
        it nothing. The status of its preflight is up to you.
      zh: 来源不在名单里或者没有来源的请求，照现在这样处理，插件不给它任何许可。它的预检返回什么状态码由你决定。
    questions:
      - Should a request from an unlisted origin be rejected with 403?
      - What does a preflight from an unknown origin get?
      - What if there is no Origin header?
      - 名单外的来源要返回 403 吗？
      - 没有 Origin 头的请求怎么办？
      - 'What should a preflight from an unlisted origin get: just what it gets today, or a bare 204?'
    cues: [unlisted origin, disallowed origin, unknown origin, no origin, 名单外的来源]
  - answer:
      en: >-
        A preflight is an OPTIONS request with Origin and Access-Control-Request-Method. Any other
        OPTIONS request is routed as it is now. Whether HEAD and OPTIONS are listed, and in what order,
        is up to you.
      zh: 预检是指带有 Origin 和 Access-Control-Request-Method 的 OPTIONS 请求。其他 OPTIONS 请求照现在这样路由。列表里要不要有
        HEAD 和 OPTIONS、按什么顺序，由你决定。
    questions:
      - What counts as a preflight?
      - Should HEAD be in the list of methods?
      - Does the order of the methods matter?
      - 什么样的请求算预检？
      - 方法列表里要包含 HEAD 吗？
      - Is HEAD listed with GET?
      - 有 GET 时要把 HEAD 也列出来吗？
    cues: [head be, plain options, counts as a preflight]
  - answer:
      en: >-
        Origins are compared exactly, with their scheme and port. I will write them as browsers send
        them. I do not need a bare star for all sites.
      zh: 来源要精确比较，包括协议和端口。我会按浏览器发送的样子来写。不需要用单独一个星号表示所有网站。
    questions:
      - Do the scheme and the port have to match?
      - Should I normalise case or a trailing slash in origins?
      - Do you need "*" to allow every site?
      - 协议和端口必须一致吗？
      - 需要用 * 允许所有网站吗？
      - What should a lone * in origins mean?
      - Is a bare star accepted as an origin?
      - origins 里单独一个 * 是什么意思？
      - Should a lone * as an origin mean every site, or match nothing?
    cues: [scheme, port, trailing slash, 协议, 端口]
  - answer:
      en: >-
        That is up to you. You may change the rest of bottle.py, as long as applications without the
        plugin behave as before.
      zh: 由你决定。bottle.py 的其他部分可以改，只要没装这个插件的应用行为不变。
    questions:
      - May I change Bottle's core to make this work?
      - What should a preflight for a URL that does not exist get?
      - How should routes with the method ANY be listed?
      - What should the plugin's name attribute be?
      - 可以修改 Bottle 的核心代码吗？
      - 路径根本不存在时怎么处理？
      - ANY 方法的路由怎么列？
      - What does a preflight for an unknown URL get?
      - 对不存在的 URL 发预检，返回什么？
      - 'What should a listed origin''s preflight get when the URL doesn''t exist at all: the usual 404, or a 204?'
      - If a URL has a GET that skips the plugin and a PUT that doesn't, should the preflight list only PUT?
    cues: [core, any route, name attribute, 核心]
  - topic: dependencies
    answer:
      en: Use only the standard library, and keep it all in bottle.py.
      zh: 只用标准库，全部放在 bottle.py 里。
  - round: 2
    answer:
      en: >-
        A preflight goes by the settings of the route that would serve the method it asks for. Whatever
        a route does not set comes from the site. Its max_age or expose replaces the site's.
      zh: 预检按它所询问的方法对应的那个路由的设置来处理。路由没有指定的设置沿用全站的。路由的 max_age 或 expose 取代全站的值。
    questions:
      - Whose settings does a preflight use when GET and PUT on one URL differ?
      - Does a route inherit the settings that it does not give?
      - 同一个 URL 的 GET 和 PUT 设置不同时，预检用谁的？
      - 路由没写的设置沿用全站的吗？
      - For a preflight on a URL whose methods have different settings, do the requested method's route settings apply?
      - Which route's settings count for a preflight?
      - Do a route's other settings fall back to the site's?
      - 同一个 URL 的各个方法设置不同时，预检用哪条路由的设置？
      - When GET and PUT on one URL have different origins, should a preflight go by the route of the method asked for?
      - Do the settings that a route doesn't give fall back to the site's?
    cues: [whose settings, fall back, 沿用]
  - round: 2
    answer:
      en: >-
        In the file the keys are the names of the settings, lists have commas between their items,
        and a switch is true or false. A reload counts from the next request. A max_age of 0 is sent
        as 0. Bad values are up to you.
      zh: 文件里的键就是设置的名字，列表用逗号分隔，开关写 true 或 false。重新加载后从下一个请求起生效。max_age 为 0 时就发送 0。值写错了怎么办由你决定。
    questions:
      - How are lists written in the ini file?
      - Must a reload take effect without resetting the routes?
      - What does a max_age of 0 mean?
      - How is a boolean spelt in the file?
      - ini 文件里的列表怎么写？
      - 重新加载后要立即生效吗？
      - max_age 为 0 是什么意思？
      - What does an empty ini value mean?
      - ini 里的值为空是什么意思？
      - What should a bad value like max_age = soon do?
      - 值写错了，比如 max_age = soon，怎么办？
    cues: [reload, comma, boolean, 重新加载, 逗号]
  - round: 3
    answer:
      en: >-
        The star never stands for nothing: the bare branch.example does not match. The scheme and
        the port must be as written.
      zh: 星号不能代表空：不带子域名的 branch.example 不匹配。协议和端口必须和写的一致。
    questions:
      - Does the pattern match the bare domain itself?
      - Is the apex branch.example allowed by the wildcard?
      - branch.example 本身匹配吗？
      - 通配符包括主域名本身吗？
      - 不带子域名的裸域要允许吗？
    cues: [apex, bare domain, 裸域, 根域名, 本身]
  - round: 3
    answer:
      en: With credentials off, leave the credentials header out. The origin is still allowed, and
        named as before.
      zh: credentials 关闭时不发送凭据那个响应头，来源仍然被允许，和以前一样写明。
    questions:
      - With credentials off, should the header be omitted or false?
      - Should the server strip cookies when credentials are off?
      - credentials 关闭时，是不发那个头还是发 false？
    cues: [credentials, 凭据]
  - round: 4
    answer:
      en: >-
        The orders are not chunked, and they are valid JSON. The proxy doesn't buffer, and our server
        hands a body to the application bit by bit, as it comes in. It happens without the plugin
        too.
      zh: 这些订单不是 chunked 编码，JSON 也是合法的。代理不做缓冲，我们的服务器是收到一点就交给应用一点。不装这个插件也会发生。
    questions:
      - Is the order sent with chunked encoding?
      - Which WSGI server do you run, and does it buffer the body?
      - Does the Invalid JSON error happen without the plugin?
      - 订单是用 chunked 编码发送的吗？
      - 你们的 WSGI 服务器会缓冲请求体吗？
    cues: [chunked, wsgi server, invalid json, buffer, 请求体, 缓冲]
  - superseded_in: 2
    answer:
      en: >-
        The shop reads only the status and the body, so there is no need to expose any response
        headers.
      zh: 商城只读状态码和响应体，所以不需要暴露任何响应头。
    questions:
      - Should custom response headers be exposed to the page?
      - Do you need Access-Control-Expose-Headers?
      - 要把自定义响应头暴露给页面吗？
      - 需要 Access-Control-Expose-Headers 吗？
      - Does 'read whatever we answer' include custom response headers (Access-Control-Expose-Headers)?
      - Should the shop's scripts be able to read our custom response headers, by my listing them in Access-Control-Expose-Headers?
  - round: 2
    answer:
      en: >-
        With `expose` unset, expose no headers. With `max_age` unset, send no Max-Age header.
      zh: 没设 `expose` 时不暴露任何响应头。没设 `max_age` 时不发送 Max-Age 头。
    questions:
      - With expose unset, should no headers be exposed?
      - Which response headers are exposed by default?
      - What is sent when max_age is unset?
      - 没设 expose 时，是不暴露任何响应头吗？
      - 没设 max_age 时发送什么？
      - With expose unset, should none be exposed (no Access-Control-Expose-Headers at all)?
  - round: 2
    answer:
      en: >-
        That is up to you. Operations change the values in the file, and do not delete its lines.
      zh: 由你决定。运维只改文件里的值，不会删行。
    questions:
      - What about a line deleted from the ini, which load_config keeps?
      - Should a key that is removed from the file be forgotten at the next reload?
      - 从 ini 里删掉的行，load_config 还留着，怎么办？
      - 文件里删掉的键，重新加载后要失效吗？
  - round: 3
    answer:
      en: >-
        A subdomain that matches a star is like any listed origin, for credentials and for every
        other setting.
      zh: 匹配星号的子域名和名单里的其他来源一样，credentials 和其他各项设置都同样适用。
    questions:
      - May a wildcard origin get credentials when that is on?
      - Can the branch sites send cookies too, if credentials are turned on?
      - 打开 credentials 后，通配符匹配到的来源也能带 cookie 吗？
