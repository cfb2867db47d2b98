task_id: project-12
kind: open_ended
difficulty: hard
tags: [repository, project, real-library, open-design]

description:
  en: |-
    I keep a small ferry company's web site running. It is built on this copy of WebOb, and on
    sailing mornings it falls over from working out the same timetable, and sending the same deck
    plan, again and again. There is a cut-down copy in `examples/ferry`, but the site itself is
    our agency's to change, so I need the cure in WebOb.

    Please add `webob.cache.CacheMiddleware(app, clock=time.time)`, a WSGI application to put in
    front of ours. It should answer a repeated GET itself, without calling the site, for as long
    as the page's `max-age` allows, with an `Age` header that says how many seconds it has had
    the page. `clock` is there so that I can test it. Every visitor must still get the page that
    is meant for them. Once a page's time is up, the old one is never shown again, even if the
    site is failing: a wrong sailing time is worse than an error. How it works inside is
    entirely up to you.
  zh: |-
    我负责维持一家小轮渡公司的网站。网站建在这份 WebOb 上，每到开船的早晨，就会因为一遍遍计算同一张时刻表、发送同一张甲板图而被压垮。`examples/ferry` 里有一份精简的副本，不过网站本身只能由外包公司来改，所以得在 WebOb 里解决。

    请增加 `webob.cache.CacheMiddleware(app, clock=time.time)`，这是一个挡在我们网站前面的 WSGI 应用。在页面的 `max-age` 允许的时间内，重复的 GET 由它自己回答，不再调用网站，并带上 `Age` 头，说明这个页面它已经存了多少秒。`clock` 是留给我测试用的。每位访客拿到的仍然必须是本该给他的那个页面。页面一旦到期，旧的就绝不能再显示，哪怕网站正出故障：错误的开船时间比报错更糟。内部怎么实现完全由你决定。

workspace:
  base:
    pypi: webob==1.8.11
    sha256: aa8c27231070b135c025e567a9cd7eda03f4df71352ffaac740cb6a75f0f81a5
  test_command: python -m pytest -q --ignore=tests/test_client_functional.py --ignore=tests/test_in_wsgiref.py
hidden_tests:
  left_out:
    - tests/test_acceptparse.py
    - tests/test_request.py
    - tests/test_client.py
    - tests/test_client_functional.py
    - tests/test_in_wsgiref.py
    - tests/test_cookies.py
    - tests/test_cookies_bw.py
    - tests/test_multidict.py
    - tests/test_compat.py
    - tests/test_util.py
    - tests/test_transcode.py
    - tests/test_misc.py
    - tests/test_exc.py

rounds:
  - kind: extension
    message:
      en: |-
        It got us through Saturday. Now we are going to four worker processes, which restart at
        every release. Please add `directory=`, a folder that exists already: caches that are given
        the same one share everything, across processes and restarts. What you put in it is your
        business.

        And when a sailing is cancelled I can't wait five minutes. The agency will label pages with
        `resp.cache_tags = ['timetable', 'route-3']`, so `Response` needs that attribute, for a
        comma-separated `Cache-Tag` header. Then `cache.purge('route-3')` should make every page
        with that label come fresh from the site at its next visit.
      zh: |-
        星期六总算撑过去了。接下来我们要改成四个工作进程，每次发布都会重启。请加一个 `directory=` 参数，传入一个已经存在的文件夹：用同一个文件夹的缓存之间共享一切，跨进程、跨重启都有效。里面放什么由你决定。

        还有，航班取消的时候我等不了五分钟。外包公司会用 `resp.cache_tags = ['timetable', 'route-3']` 给页面打标签，所以 `Response` 需要有这个属性，对应一个用逗号分隔的 `Cache-Tag` 头。之后调用 `cache.purge('route-3')`，带这个标签的所有页面在下次被访问时都要重新从网站获取。
  - kind: change_of_mind
    message:
      en: >-
        The database was down for twenty minutes yesterday, and two hundred people rang the office
        to ask about boats that were running exactly on time. I take back what I said: an old timetable
        is better than an error. When the site raises an exception or answers with a 5xx, show the
        page that we had, for up to an hour after its time was up.
      zh: 昨天数据库停了二十分钟，两百个人打电话到办公室问船期，其实船全都准点。我收回之前的话：旧的时刻表总比报错强。网站抛出异常或者返回 5xx 时，就显示我们手里原有的页面，最多可以用到它到期之后一小时。
  - kind: bug
    message:
      en: >-
        The display boards on the quay miss notices. They ask for `/notices` every minute with `If-Modified-Since`,
        and this morning they went on getting 304 after the crew had posted a cancellation, while
        my browser showed it. I took the cache out and it made no difference. The agency has been
        through its code, and says that the fault must be in our WebOb. Please find it.
      zh: 码头上的显示屏会漏掉通知。它们每分钟带着 `If-Modified-Since` 请求一次 `/notices`，今天早上船员发了停航通知之后，它们拿到的还一直是 304，而我的浏览器里已经能看到了。我把缓存撤掉，情况也一样。外包公司查过他们的代码，说问题肯定出在我们的
        WebOb 里。请把它找出来修好。
    fault:
      places:
        src/webob/datetime_utils.py: [87]
      cause:
        en: >-
          serialize_date calls timetuple() on an aware datetime, which drops its UTC offset, so local
          wall-clock time is written as GMT. Last-Modified comes out seven hours too early.
        zh: serialize_date 对带时区的 datetime 调用 timetuple()，丢掉了 UTC 偏移，把当地时间直接当成 GMT 写出，于是 Last-Modified
          早了七个小时。
      rewordings:
        - serialize_date ignores tzinfo.
        - Timezone-aware datetimes are not converted to UTC before they are formatted.
        - It should use utctimetuple rather than timetuple.
        - Harbour time is labelled GMT without applying the offset.
        - calendar.timegm is given local fields and treats them as UTC.
        - The date serializer discards the time zone, so the header is seven hours in the past.
        - A UTC-7 timestamp is written out as though it were already in GMT.
        - There is no astimezone call when a datetime becomes an HTTP date.
        - serialize_date 忽略了时区信息。
        - 带时区的时间在格式化之前没有转换成 UTC。
        - 应该用 utctimetuple 而不是 timetuple。
        - 港口当地时间没有加上偏移就被标成了 GMT。
      wrong_causes:
        - The comparison in conditional_response_app is the wrong way round.
        - The cache keeps serving its stored copy after the POST.
        - HTTP dates have no fractions of a second, so a change within the same second is missed.
        - parse_date cannot read the If-Modified-Since header that the boards send.
        - The ETag takes precedence and has not changed.
        - The compression middleware drops the Last-Modified header.
        - The boards' clocks are running fast.
        - conditional_response_app 里的比较方向写反了。
        - POST 之后缓存还在返回旧的副本。
        - HTTP 日期只精确到秒，同一秒内的修改被漏掉了。
        - ETag 优先级更高，而且没有变化。

hidden_constraints:
  - id: set_cookie
    readings:
      not_kept:
        en: A response that sets a cookie is never kept, whatever its `max-age`.
        zh: 带 Set-Cookie 的响应一律不缓存，不管它的 `max-age` 是多少。
      without_cookie:
        en: >-
          A response that sets a cookie is kept like any other. The visitor for whom it was made gets
          the cookie, and those who are answered from the cache get the page without it.
        zh: 带 Set-Cookie 的响应照常缓存。触发这次生成的访客会拿到 cookie，之后由缓存回答的访客只拿到页面，不带 cookie。
    learnt_from: By asking. fares in examples/ferry/ferry.py has an hour of max-age and also sets
      a cookie.
    complaint:
      en: >-
        Two people looked up the same fare one after the other, and what the second one got is not
        what I want.
      zh: 两个人先后查了同一个票价，第二个人拿到的结果不是我想要的。
    questions:
      - Should a response with Set-Cookie be cached?
      - If a page sets a cookie, do I skip it or keep it without the cookie?
      - The fares page sets last_stop and has a max-age of an hour. What should the next visitor get?
      - I assume that anything that sets a cookie is uncacheable. Is that right?
      - May I strip Set-Cookie from the stored copy?
      - Does it matter if later visitors don't get the last_stop cookie?
      - How should I treat responses that hand out cookies?
      - 带 Set-Cookie 的响应要缓存吗？
      - 页面设置了 cookie，是不缓存，还是去掉 cookie 再缓存？
      - 票价页会设置 last_stop，max-age 是一小时，下一位访客应该拿到什么？
      - 我假设凡是设置 cookie 的响应都不能缓存，对吗？
      - 可以把存下来的副本里的 Set-Cookie 去掉吗？
      - 后来的访客拿不到 last_stop 这个 cookie 有关系吗？
      - 会下发 cookie 的响应怎么处理？
    cues: [set-cookie, set_cookie, sets a cookie, last_stop, 设置 cookie, 下发]
  - id: other_statuses
    readings:
      only_200:
        en: >-
          Only responses with status 200 are kept. A 404 or a redirect always comes from the site,
          even if it has a `max-age`.
        zh: 只缓存状态码为 200 的响应。404 和重定向即使带有 `max-age`，也总是交给网站处理。
      kept_too:
        en: >-
          A 404 or a redirect that has a `max-age` is kept like any page. A 5xx is never kept.
        zh: 带有 `max-age` 的 404 和重定向也像普通页面一样缓存。5xx 一律不缓存。
    learnt_from: By asking. In examples/ferry/ferry.py, the 404 for an unknown route and the redirect
      from /sailings both have a max-age.
    complaint:
      en: >-
        I asked twice for an unknown route, for an old address that redirects and for a broken page.
        They didn't reach the site as often as I expect.
      zh: 我把一条不存在的航线、一个会重定向的旧地址和一个出错的页面各请求了两次，它们到达网站的次数和我想的不一样。
    questions:
      - Which status codes should be cached?
      - Do I keep only 200s, or also 404s and redirects that have a max-age?
      - The unknown-route 404 has max-age=600. Should it be kept?
      - I assume that non-200 responses are never stored. Is that right?
      - Should the 301 from /sailings be served from the cache?
      - Is negative caching wanted?
      - Can a not-found page or a redirect be kept?
      - 哪些状态码需要缓存？
      - 只缓存 200，还是带 max-age 的 404 和重定向也缓存？
      - 航线不存在的 404 带有 max-age=600，要存吗？
      - 我假设非 200 的响应都不缓存，对吗？
      - /sailings 的 301 要由缓存来回答吗？
      - 需要做负缓存吗？
      - 找不到的页面和跳转可以缓存吗？
    cues: [status code, '404', '301', redirect, non-200, 状态码, 重定向, 跳转]
  - id: query_string
    readings:
      exact:
        en: >-
          Two addresses are the same page only if their query strings are exactly alike, in order
          too, and with any `utm_` parameters.
        zh: 查询字符串完全一样才算同一个页面，参数的顺序和 `utm_` 参数都要算在内。
      any_order:
        en: >-
          The order of differently named query parameters makes no difference, but repeated ones such
          as `via` keep their order. Every parameter counts, `utm_` ones too.
        zh: 不同名字的查询参数，顺序无关紧要；`via` 这种重复出现的参数要区分先后。每个参数都算数，`utm_` 参数也算。
      without_tracking:
        en: >-
          The order of differently named query parameters makes no difference, and those that start
          with `utm_` are ignored. Repeated ones such as `via` keep their order.
        zh: 不同名字的查询参数，顺序无关紧要；以 `utm_` 开头的参数直接忽略。`via` 这种重复出现的参数要区分先后。
    learnt_from: By asking. examples/ferry/access.log has one timetable with its parameters in two
      orders and with utm_ parameters, and fares with via in two orders.
    complaint:
      en: >-
        I tried a few addresses from the log that differ only after the question mark. The cache doesn't
        tell them apart the way I would.
      zh: 我试了日志里几个只有问号后面不一样的地址，缓存区分它们的方式和我想的不一样。
    questions:
      - Should the query string be normalised in the cache key?
      - Are ?route=3&day=sat and ?day=sat&route=3 one page or two?
      - The log has utm_source from the newsletter. Should tracking parameters be ignored?
      - I assume that the key is the exact URL, query included. Is that right?
      - Does the order of query parameters matter?
      - May I sort the parameters before I look a page up?
      - What counts as the same address for a repeated GET?
      - 缓存键里的查询字符串要规范化吗？
      - ?route=3&day=sat 和 ?day=sat&route=3 算一个页面还是两个？
      - 日志里有来自邮件的 utm_source，跟踪参数要忽略吗？
      - 我假设缓存键就是完整的 URL，包括查询部分，对吗？
      - 查询参数的顺序有影响吗？
      - 查找之前可以给参数排序吗？
      - 什么样的地址算同一个重复的 GET？
    cues: [query, utm, tracking param, parameter order, cache key, 查询参数, 查询字符串, 跟踪参数, 参数顺序, 缓存键]
  - id: reloads
    readings:
      fresh_page:
        en: >-
          A request with `Cache-Control: no-cache` or `max-age=0` gets a fresh page from the site,
          and that replaces the one that was kept.
        zh: '请求带有 `Cache-Control: no-cache` 或 `max-age=0` 时，要从网站取新的页面，并用它替换缓存里的那份。'
      ignored:
        en: >-
          `Cache-Control` in a request is ignored, `no-cache` and `max-age=0` included. People who
          keep pressing reload are what brings us down.
        zh: 请求里的 `Cache-Control` 一律不理会，`no-cache` 和 `max-age=0` 也一样。把网站压垮的正是那些不停刷新的人。
    learnt_from: By asking. examples/ferry/access.log has requests with no-cache every five seconds
      and one with max-age=0, and Request.cache_control parses them.
    complaint:
      en: >-
        I pressed reload on a page that the cache had, and then opened it again. What I saw is not
        what I want.
      zh: 我在一个已经缓存的页面上按了刷新，然后又打开了一次，看到的不是我想要的。
    questions:
      - 'Should a request with Cache-Control: no-cache bypass the cache?'
      - Do I honour a visitor's reload, or ignore it?
      - Something polls /boarding with no-cache every five seconds. Should those requests reach the
        site?
      - I assume that max-age=0 from a browser forces a fresh page. Is that right?
      - Can clients force a refresh?
      - Do request-side cache directives count?
      - What should a hard refresh in the browser do?
      - '请求带 Cache-Control: no-cache 时要绕过缓存吗？'
      - 访客点刷新，是照办还是不理会？
      - 有客户端每五秒带 no-cache 请求 /boarding，这些请求要到达网站吗？
      - 我假设浏览器发来 max-age=0 就强制取新页面，对吗？
      - 客户端可以强制刷新吗？
      - 请求一侧的缓存指令算数吗？
      - 浏览器强制刷新时应该怎样？
    cues: [reload, hard refresh, force a refresh, request cache-control, client sends, request directive,
      max-age=0, pragma, 强制刷新, 点刷新, 请求带, 请求里的]
  - id: static_files
    readings:
      not_kept:
        en: >-
          A response with no `max-age` is not kept. That goes for the files under `/files` too, although
          they have a `Last-Modified`. I'll ask the agency to give them a `max-age`.
        zh: 没有 `max-age` 的响应不缓存。`/files` 下的文件虽然有 `Last-Modified`，也一样不缓存。我会请外包公司给它们加上 `max-age`。
      five_minutes:
        en: >-
          A 200 response that has a `Last-Modified` but no `Cache-Control`, as the files under `/files`
          do, is kept for five minutes. One with neither is not kept.
        zh: 有 `Last-Modified` 但没有 `Cache-Control` 的 200 响应，比如 `/files` 下的文件，缓存五分钟。两者都没有的不缓存。
    learnt_from: >-
      By asking. The opening names the deck plan as part of the load, and access.log shows it to be
      slow. But examples/ferry/ferry.py serves /files through DirectoryApp, and FileApp in static.py
      gives a Last-Modified and no max-age.
    complaint:
      en: >-
        I replaced the deck plan under `/files` and watched it for a few minutes, along with a bare
        test page. The new versions didn't show up when I expected them to.
      zh: 我替换了 `/files` 下的甲板图，连同一个什么都没设置的测试页观察了几分钟，新版本出现的时间和我想的不一样。
    questions:
      - What about responses that have no max-age at all?
      - Should static files be cached, or always passed on?
      - FileApp sends only Last-Modified for the deck plan. How long should that be kept?
      - I assume that without an explicit lifetime nothing is stored. Is that right?
      - Do you want a default time to live?
      - Should I use heuristic freshness when Cache-Control is absent?
      - Does /files go through the cache?
      - 完全没有 max-age 的响应怎么办？
      - 静态文件要缓存，还是每次都交给网站？
      - FileApp 返回甲板图时只有 Last-Modified，要存多久？
      - 我假设没有明确有效期的就不缓存，对吗？
      - 需要一个默认的缓存时间吗？
      - 没有 Cache-Control 时要用启发式的有效期吗？
      - /files 下的内容走缓存吗？
    cues: [static file, /files, fileapp, directoryapp, heuristic, default ttl, no max-age, without
        max-age, 静态文件, 启发式, 默认的缓存, 没有 max-age]
  - id: after_a_post
    readings:
      refreshed:
        en: >-
          When the site accepts a POST, with a 2xx or a 3xx, the page at that same address comes fresh
          from the site at its next visit. A POST that it refuses changes nothing.
        zh: 网站接受了一个 POST（返回 2xx 或 3xx）之后，同一地址的页面在下次访问时要重新从网站获取。被拒绝的 POST 不产生任何影响。
      left:
        en: >-
          A POST goes to the site and changes nothing in the cache. The page at that address stays
          until its time is up, which is soon enough.
        zh: POST 直接交给网站，不影响缓存。该地址的页面照旧留到到期为止，反正也很快。
    learnt_from: By asking. notices in examples/ferry/ferry.py takes a POST at the address of a page
      that has a max-age.
    complaint:
      en: >-
        Somebody tried to post a notice without a password, and then the crew posted one. What `/notices`
        showed after each is not what I want.
      zh: 先是有人没输密码就想发通知，然后船员发了一条。每次之后 `/notices` 显示的内容不是我想要的。
    questions:
      - Should a POST invalidate the cached page at the same URL?
      - After a write, do I drop the copy or let it run out?
      - When the crew posts to /notices, should the next GET show it at once?
      - I assume that successful unsafe methods evict that address. Is that right?
      - Does a rejected POST clear anything?
      - Is it fine for a new notice to take a minute to appear?
      - Do PUT and DELETE affect what is kept?
      - POST 要让同一 URL 的缓存失效吗？
      - 写操作之后，是丢掉副本还是等它自己到期？
      - 船员向 /notices 发了通知，下一次 GET 要立刻看到吗？
      - 我假设成功的写请求会清掉该地址的缓存，对吗？
      - 被拒绝的 POST 会清除缓存吗？
      - 新通知过一分钟才显示可以接受吗？
      - PUT 和 DELETE 会影响已缓存的内容吗？
    cues: [post, unsafe method, after a write, 写操作, 写请求]
  - id: tag_header
    round: 2
    readings:
      hidden:
        en: >-
          The `Cache-Tag` header is only for our cache. No response that leaves the cache may have
          it, whether it was kept or just passed through.
        zh: '`Cache-Tag` 头只给我们的缓存用。从缓存出去的任何响应都不能带它，不管是存下来的还是直接转发的。'
      passed_on:
        en: >-
          The `Cache-Tag` header stays on every response, whether it comes from the cache or from
          the site. It helps me to see what to purge.
        zh: '`Cache-Tag` 头在每个响应上都保留，不论来自缓存还是来自网站，方便我查看该清除哪个标签。'
    learnt_from: By asking. Response attributes are headers that go out to the visitor (response.py),
      and the message gives this one only a use inside the cache.
    complaint:
      en: >-
        I looked at the headers of a labelled page in my browser, in several ways, and they aren't
        what I expect.
      zh: 我在浏览器里用几种方式查看了一个打了标签的页面的响应头，和我想的不一样。
    questions:
      - Should visitors see the Cache-Tag header?
      - Do I strip the tag header from responses, or pass it on?
      - If a page is labelled route-3, should the browser receive that label?
      - I assume that Cache-Tag is internal and is removed on the way out. Is that right?
      - Is it a problem if the labels leak to clients?
      - Does anything downstream need the Cache-Tag header?
      - Should the tags be hidden from the public?
      - 访客应该看到 Cache-Tag 头吗？
      - 标签头是从响应里去掉，还是原样传出去？
      - 页面带有 route-3 标签时，浏览器要收到这个标签吗？
      - 我假设 Cache-Tag 只在内部使用，发出去之前删掉，对吗？
      - 标签泄露给客户端有问题吗？
      - 下游有什么需要 Cache-Tag 头的吗？
      - 标签要对外隐藏吗？
    cues: [strip the tag, strip cache-tag, expose, downstream, leak, 对外, 泄露, 暴露, 下游]
  - id: own_limits
    round: 3
    readings:
      page_decides:
        en: >-
          A page's own word comes before my hour. With `must-revalidate` it is never shown after its
          time, and with `stale-if-error=N` it is shown for N seconds after instead.
        zh: 页面自己的规定优先于我说的一小时。带 `must-revalidate` 的页面到期后绝不再显示；带 `stale-if-error=N` 的，到期后改为最多再用 N 秒。
      always_an_hour:
        en: >-
          The hour holds for every page that was kept, even with `must-revalidate` or a `stale-if-error`
          of its own. The agency put those in for browsers.
        zh: 一小时对所有缓存过的页面都适用，即使它带有 `must-revalidate` 或自己的 `stale-if-error`。那些是外包公司写给浏览器看的。
    learnt_from: By asking. In examples/ferry/ferry.py, boarding has must-revalidate and weather has
      stale-if-error=600; cachecontrol.py parses both.
    complaint:
      en: >-
        During an outage, the boarding page and the weather page didn't behave as I want.
      zh: 故障期间，登船页和天气页的表现不是我想要的。
    questions:
      - Should a page with must-revalidate be shown stale when the site fails?
      - Does a page's own stale-if-error override the hour, or is it always an hour?
      - The weather page has stale-if-error=600. Ten minutes or an hour for that one?
      - I assume that /boarding is exempt because it says must-revalidate. Is that right?
      - Can a response opt out of being used as a fallback?
      - Do the response's directives limit the grace period?
      - Does the hour apply to every page alike?
      - 带 must-revalidate 的页面在网站故障时可以显示过期内容吗？
      - 页面自己的 stale-if-error 会取代一小时，还是一律一小时？
      - 天气页有 stale-if-error=600，它是十分钟还是一小时？
      - 我假设 /boarding 因为有 must-revalidate 所以不适用，对吗？
      - 响应可以声明自己不被拿来兜底吗？
      - 响应里的指令会限制宽限期吗？
      - 一小时对所有页面都一样适用吗？
    cues: [must-revalidate, must_revalidate, stale-if-error, stale_if_error, weather, 天气]
  - id: purged_copies
    round: 3
    readings:
      gone:
        en: >-
          A page that was purged is gone for good. It is not shown again, even if the site then fails.
        zh: 被 purge 的页面就彻底没了，即使之后网站出故障也不再显示。
      stands_in:
        en: >-
          A page that was purged counts as if its time was up at that moment. So if the site then
          fails, it is still shown, for up to an hour.
        zh: 被 purge 的页面视为在那一刻到期。所以之后如果网站出故障，仍然显示它，最多一小时。
    learnt_from: By asking. The purge of round 2 and the old pages of round 3 meet, and neither message
      says how.
    complaint:
      en: >-
        I purged a route just before the site went down, and what visitors got then is not what I
        want.
      zh: 我刚 purge 了一条航线，网站就出故障了，那时访客看到的不是我想要的。
    questions:
      - May a purged page be shown when the site is down?
      - Does purge delete a copy for good, or only mark it as expired?
      - If you purge route-3 and the site then fails, should visitors see the old timetable or the
        error?
      - I assume that purged pages are never used as a fallback. Is that right?
      - How does the stale fallback interact with purge?
      - Should a purge be soft, so that the copy is still there for an outage?
      - Could a cancelled sailing come back after a purge during a failure?
      - 网站故障时，被 purge 过的页面还能显示吗？
      - purge 是彻底删除副本，还是只标记为过期？
      - purge 了 route-3 之后网站出错，访客应该看到旧时刻表还是错误？
      - 我假设被清除的页面绝不用来兜底，对吗？
      - 过期兜底和 purge 之间是什么关系？
      - purge 要做成软清除，留着副本应对故障吗？
      - 清除之后遇到故障，已取消的航班会不会又出现？
    cues: [purged, soft purge, after a purge, 被 purge, 软清除, 被清除]
  - id: maintenance
    round: 3
    readings:
      covered:
        en: >-
          The 503 of planned maintenance is a 5xx like any other, so visitors get the page that we
          had.
        zh: 计划维护时的 503 和其他 5xx 一样处理，访客看到的是我们手里原有的页面。
      shown:
        en: >-
          A 503 with a `Retry-After` header is planned maintenance, and visitors must see it instead
          of an expired page. A 503 without that header is a failure like any other.
        zh: 带 `Retry-After` 头的 503 是计划维护，访客必须看到它，而不是过期的页面。不带这个头的 503 和其他故障一样处理。
    learnt_from: By asking. application in examples/ferry/ferry.py answers with a deliberate 503 and
      Retry-After while a new timetable is loaded.
    complaint:
      en: >-
        The site answered 503 twice last night, once by accident and once while the agency loaded
        the new timetable. Visitors didn't get what I want both times.
      zh: 昨晚网站返回了两次 503，一次是意外，一次是外包公司在导入新时刻表。访客看到的内容并不是两次都合我的意。
    questions:
      - Should the maintenance 503 be hidden behind an old page too?
      - Is a deliberate 503 with Retry-After a failure, or should it go through?
      - With FERRY_MAINTENANCE set, do visitors see the notice or the old timetable?
      - I assume that planned downtime is treated like any other 5xx. Is that right?
      - Is there an exception for maintenance mode?
      - Do you want people to see "We are loading the new timetable"?
      - Does Service Unavailable count as the site failing?
      - 维护时的 503 也要用旧页面盖住吗？
      - 故意返回的带 Retry-After 的 503 算故障，还是应该放行？
      - 设置了 FERRY_MAINTENANCE 时，访客看到的是维护提示还是旧时刻表？
      - 我假设计划内的停机和其他 5xx 一样处理，对吗？
      - 维护模式要作为例外吗？
      - 正在导入新时刻表的提示要让大家看到吗？
      - Service Unavailable 算网站出故障吗？
    cues: [maintenance, '503', retry-after, ferry_maintenance, planned, 维护, 计划内]

hidden_checks:
  - id: keeps_pages
    learnt_from: The opening.
    complaint:
      en: >-
        I tried a page with `max-age=60` on my test clock, before and after the minute, and other
        addresses and a POST as well. I don't get what I asked for.
      zh: 我用测试时钟试了一个 `max-age=60` 的页面，一分钟之内和之后都试了，还试了别的地址和一个 POST，结果不是我要求的那样。
  - id: personal_pages
    learnt_from: The opening says that everybody gets their own page. In examples/ferry/ferry.py,
      booking is private, pay is no-store, and timetable adds a line for a request with Authorization.
    complaint:
      en: >-
        I went through the booking and payment pages, and the timetable as crew and as a passenger.
        Somebody got a page that wasn't made for them.
      zh: 我把订票页、付款页，以及船员和乘客各自看到的时刻表都走了一遍，有人拿到了不是给他生成的页面。
  - id: right_variant
    learnt_from: examples/ferry/ferry.py sends two Vary headers, answers for two hosts and pops the
      path, and Response.vary reads only the first header.
    complaint:
      en: >-
        I opened a few pages from different browsers and on both our host names, twice over. Not everybody
        got their own version, or not from the cache the second time.
      zh: 我用不同的浏览器、通过我们的两个域名把几个页面各打开了两遍。不是每个人都拿到了自己的版本，或者第二遍没有走缓存。
  - id: partial_answers
    learnt_from: examples/ferry/access.log has a 304, a 206 and a HEAD, and conditional_response_app
      in response.py answers those with the headers of the whole page.
    complaint:
      en: >-
        With browsers that already have a page, a download that resumes and our monitor's HEAD in
        among ordinary visits, some requests don't get the answer that the site would give.
      zh: 普通访问中间夹着已有该页面的浏览器、断点续传和我们监控发的 HEAD 时，有些请求得到的回答和网站本来会给的不一样。
  - id: error_formats
    learnt_from: generate_response in exc.py chooses HTML or JSON by Accept and sends no Vary, and
      examples/ferry/access.log has both for one 404.
    complaint:
      en: >-
        Our phone app and a browser both asked for a route that doesn't exist, and one of them didn't
        get the answer that the site would have given it.
      zh: 我们的手机应用和一个浏览器都请求了一条不存在的航线，其中一个拿到的不是网站本来会给它的回答。
  - id: never_out_of_date
    superseded_in: 3
    learnt_from: The opening.
    complaint:
      en: >-
        I made the site fail, shortly before a page's time was up and shortly after. Visitors didn't
        get what I asked for.
      zh: 我让网站在页面到期前不久和到期后不久各出了一次故障，访客看到的不是我要求的那样。
  - id: purges
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        I labelled a few pages with `cache_tags`, in both languages, and purged one label and then
        another. The labels or the pages afterwards aren't right.
      zh: 我用 `cache_tags` 给几个页面打了标签，两种语言都有，然后先后 purge 了两个标签。标签或者之后的页面不对。
  - id: shared_by_workers
    round: 2
    learnt_from: The message.
    complaint:
      en: >-
        Two workers with the same `directory` don't act as one cache, when I try them with a purge
        and a restart.
      zh: 两个工作进程用同一个 `directory`，我试了 purge 和重启，它们表现得不像同一个缓存。
  - id: stands_in
    round: 3
    learnt_from: The message. The opening asks for Age on what the cache answers.
    complaint:
      en: >-
        I broke the site in several ways and moved the clock on past the hour. Visitors don't get
        what I described at every step.
      zh: 我用几种方式弄坏网站，又把时钟一路拨到一小时之后，访客看到的并不是每一步都像我说的那样。
  - id: boards_get_notices
    round: 4
    learnt_from: The message.
    complaint:
      en: >-
        The boards still don't get the right answer just before and just after a notice is posted.
      zh: 在通知发布前后，显示屏拿到的回答还是不对。
    siblings: [other_response_dates, request_dates]
  - id: other_response_dates
    round: 4
    learnt_from: Expires and Retry-After go through the same serialize_date.
  - id: request_dates
    round: 4
    learnt_from: A request's If-Modified-Since and If-Range go through the same serialize_date.

side_topics:
  - answer:
      en: >-
        A request with an `Authorization` header is the crew's. It always goes to the site, and its
        answer is never kept. Nor is a page that says `private`, `no-store` or `no-cache`.
      zh: 带 `Authorization` 头的请求是船员的，一律交给网站，回答也绝不缓存。标了 `private`、`no-store` 或 `no-cache` 的页面同样不缓存。
    questions:
      - What about requests with an Authorization header?
      - Should responses marked private or no-store be kept?
      - The crew see an extra line in the timetable. Do they bypass the cache?
      - 带 Authorization 头的请求怎么处理？
      - 标记为 private 或 no-store 的响应要缓存吗？
      - 船员看到的时刻表多一行，他们要绕过缓存吗？
    cues: [authoriz, authenticat, private, no-store, 认证, 登录]
  - answer:
      en: >-
        Pages that depend on a visitor's cookies are marked `private` by the site, so a `Cookie` header
        in a request needn't make any difference.
      zh: 依赖访客 cookie 的页面，网站都标了 `private`，所以请求里带不带 `Cookie` 头不必区别对待。
    questions:
      - Should a request that carries a Cookie header bypass the cache?
      - Are the visitor's incoming cookies part of what identifies a page?
      - 请求里带 Cookie 头时要绕过缓存吗？
      - 访客发来的 cookie 要用来区分页面吗？
      - Should requests that carry a Cookie be answered from the cache?
      - Should requests with a Cookie header bypass the cache, or rely on Vary and private?
      - 带 Cookie 的请求可以由缓存回答吗？
  - answer:
      en: >-
        Each visitor must get the version that the site would give them, by host name, language, compression
        and format. Each version of a page is worth keeping.
      zh: 每位访客都必须拿到网站本来会给他的那个版本，域名、语言、压缩和格式都要对。一个页面的每个版本都值得缓存。
    questions:
      - Should I respect Vary, and keep several variants of a page?
      - Are the two host names cached separately?
      - What about gzip and the French version?
      - 要遵守 Vary，为一个页面保存多个版本吗？
      - 两个域名要分开缓存吗？
      - gzip 和法语版本怎么处理？
    cues: [vary, variant, gzip, host name, accept-language, 域名, 多个版本]
  - answer:
      en: >-
        HEAD, ranges and conditional requests must get what the site would answer, and must not spoil
        the page for others. Whether the cache or the site answers them is up to you.
      zh: HEAD、范围请求和条件请求得到的回答必须和网站给的一样，也不能影响别人拿到的页面。由缓存回答还是交给网站，随你。
    questions:
      - Should HEAD be answered from the cache?
      - How should I handle Range and If-None-Match?
      - Does the cache need to send 304 for conditional requests?
      - HEAD 请求要由缓存回答吗？
      - Range 和 If-None-Match 怎么处理？
      - 条件请求需要由缓存返回 304 吗？
    cues: [range, if-none-match, conditional, '304', '206', 条件请求, 范围请求]
  - answer:
      en: >-
        The site has a few hundred small pages, so a limit on size is up to you. So are locking, and
        what happens when many people ask for the same page at once.
      zh: 网站只有几百个小页面，要不要限制大小随你。加不加锁、很多人同时请求同一页时怎么办，也都随你。
    questions:
      - Should the cache have a size limit or LRU eviction?
      - Does it need to be thread-safe?
      - Should simultaneous misses be collapsed into one call?
      - 缓存需要容量上限或者 LRU 淘汰吗？
      - 需要线程安全吗？
      - 同时发生的未命中要合并成一次调用吗？
      - Is there a memory limit?
      - Is there a limit on how much memory or how many pages the cache may hold?
      - When several visitors ask for the same uncached page at once, should only one call the site?
      - Is the server threaded?
      - 内存或页面数量有上限吗？
      - 服务器是多线程的吗？
    cues: [lru, thread, stampede, 容量, 线程]
  - answer:
      en: >-
        `clock()` gives seconds, like `time.time`. Count a page's time by it, from when the site gave
        the page. `Age` is in whole seconds, and on a fresh page you may send it or not. What you
        make of `Expires` and `s-maxage` is up to you.
      zh: '`clock()` 和 `time.time` 一样返回秒数。页面的时间按它来算，从网站给出页面的那一刻起。`Age` 取整秒，新取的页面带不带都行。`Expires` 和
        `s-maxage` 怎么处理随你。'
    questions:
      - Should a miss have an Age header too?
      - What does clock return?
      - Do I need to support s-maxage or the Expires header?
      - 未命中时也要带 Age 头吗？
      - clock 返回的是什么？
      - 需要支持 s-maxage 或 Expires 头吗？
      - Does the time count from when the site was asked or when it answered?
      - 时间从请求网站时算起，还是从网站回答时算起？
    cues: [s-maxage, age header, age 头]
  - topic: dependencies
    answer:
      en: We run Python 3 only, and please keep to the standard library.
      zh: 我们只用 Python 3，另外请只用标准库。
    questions:
      - Does it have to run on Python 2.7, like the rest of WebOb?
      - May I use a third-party package?
      - 需要像 WebOb 其他部分那样兼容 Python 2.7 吗？
      - 可以用第三方包吗？
    cues: [python 2]
  - round: 2
    answer:
      en: >-
        The layout of the folder is up to you: files, SQLite or anything else. It is on a local disk,
        and only our workers use it. Without `directory`, each cache keeps its own pages, as now.
      zh: 文件夹里怎么存随你，用文件、SQLite 还是别的都行。它在本地磁盘上，只有我们的工作进程会用。不传 `directory` 时，各个缓存还像现在这样各存各的。
    questions:
      - Should I use files or SQLite in the directory?
      - Is the folder on a network drive, or shared with other programs?
      - What should happen when no directory is given?
      - 目录里用文件还是 SQLite？
      - 这个文件夹在网络盘上吗，会和别的程序共用吗？
      - 不传 directory 时怎么办？
    cues: [sqlite, pickle, on disk, 磁盘]
  - round: 2
    answer:
      en: >-
        A label matches only if it is exactly the same, and a purge takes every version of a page.
        An unknown label does nothing. What `purge` returns is up to you, and so is what `cache_tags`
        gives when there is no header.
      zh: 标签必须完全一致才算匹配，purge 会作用于页面的所有版本。不存在的标签什么也不做。`purge` 返回什么、没有这个头时 `cache_tags` 返回什么，都随你。
    questions:
      - What should purge return?
      - Are tags matched exactly, or by prefix or without regard to case?
      - Should cache_tags be a tuple, and None when it is not set?
      - purge 应该返回什么？
      - 标签是精确匹配，还是按前缀或忽略大小写？
      - cache_tags 返回元组吗，没设置时返回 None 吗？
      - Does purging route-3 touch route-30?
      - What should cache_tags read as with no header?
      - What should resp.cache_tags give when there is no header, and is it a tuple like resp.vary?
      - What should purge return, and what if no page has the tag?
      - 清除 route-3 会影响 route-30 吗？
      - 没有这个头时 cache_tags 返回什么？
    cues: [prefix, 前缀]
  - round: 3
    answer:
      en: >-
        An old page keeps its status and has its true `Age`; any warning header or logging is up to
        you. Try the site again at each visit. If we have no page, or the hour is over, the failure
        goes through, and a 4xx always does.
      zh: 旧页面保持原来的状态码，`Age` 如实填写；要不要加警告头、记不记日志随你。每次访问都重新试一下网站。手里没有页面或者已经超过一小时，就让错误照常传出去；4xx 总是照常传出去。
    questions:
      - Should a stale answer carry a Warning header, and should the exception be logged?
      - What if the site fails and there is no old copy?
      - Should I try the site on every request during an outage, or back off?
      - Does a 4xx count as a failure?
      - 过期的回答要加 Warning 头吗，异常要记日志吗？
      - 网站出错而又没有旧副本时怎么办？
      - 故障期间每个请求都要重试网站，还是先等一等？
      - 4xx 算故障吗？
      - Should the old page be marked in any way?
      - 旧页面要加什么标记吗？
    cues: [warning, back off, backoff, 4xx, 警告头]
  - answer:
      en: >-
        Such fine points are up to you.
      zh: 这类细节由你决定。
    questions:
      - Is a page expired at exactly max-age seconds?
      - Is the last second of a lifetime included?
      - Do blank values or different percent-encodings count?
      - 正好到 max-age 那一秒算过期吗？
      - 空值或不同的百分号编码算不同吗？
  - round: 2
    answer:
      en: >-
        That is up to you. The workers run on one Linux machine, and nobody else touches the folder.
      zh: 由你决定。工作进程都在同一台 Linux 机器上，没有别人动那个文件夹。
    questions:
      - What should happen if the files in the folder are damaged or deleted?
      - If the directory can't be written, should visitors still get pages from the site?
      - Are the workers forked after the cache is created, and on which operating system?
      - If a page is still being worked out by the site when purge is called, may it be kept?
      - 文件夹里的文件损坏了，或者写不进去，怎么办？
      - 工作进程是创建缓存之后才 fork 的吗，用什么操作系统？
  - round: 3
    answer:
      en: >-
        That is up to you. What I care about in an outage is the ordinary visit to a page that we
        had.
      zh: 由你决定。网站出故障时，我在意的是对我们存过的页面的普通访问。
    questions:
      - If a visitor reloads while the site is failing, do they get the old page or the error?
      - During a failure, should HEAD, range and conditional requests get the old page?
      - If the site answers 404 for an expired page and later fails, may the old page come back?
      - 网站故障期间访客按刷新，给旧页面还是报错？
      - 故障期间 HEAD、范围请求和条件请求也给旧页面吗？
