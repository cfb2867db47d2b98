constraints:
  set_cookie:
    - Responses carrying Set-Cookie are not stored.
    - /fares is cacheable but sets a cookie. Cache it anyway?
    - 响应里有 Set-Cookie 还存不存？
  other_statuses:
    - Only 200 OK is cached.
    - Should redirects and 404s with an explicit lifetime be stored too?
    - 404 也要缓存吗？
    - Which statuses are cached?
    - What statuses may be stored?
    - 哪些状态码要缓存？
  query_string:
    - utm_* parameters are stripped from the key.
    - Do reordered query params share an entry?
    - 参数顺序不同的 URL 要共用缓存吗？
  reloads:
    - Client no-cache headers are ignored.
    - If the browser sends no-cache, do we go to the app?
    - 请求头里的 no-cache 要遵守吗？
  static_files:
    - Pages without a max-age are never cached.
    - When did you expect the new versions to show up?
    - Is there a fallback TTL for files that only have Last-Modified?
    - 没写有效期的静态文件缓存多久？
    - The deck plan has no max-age. Should it be kept, and for how long?
    - How long should a page with no Cache-Control at all be kept?
    - 甲板图没有 max-age，要缓存吗，存多久？
  after_a_post:
    - A successful POST invalidates that URL.
    - Should posting a notice evict the cached /notices?
    - POST 成功后要不要清掉对应页面？
  tag_header:
    - Cache-Tag is left on outgoing responses.
    - Should the Cache-Tag header be removed before it reaches the client?
    - 返回给用户时要去掉 Cache-Tag 吗？
  own_limits:
    - must-revalidate pages are never served stale.
    - Should I respect stale-if-error where the app sets it?
    - 有 must-revalidate 的响应也要兜底吗？
    - And if a page gives more than an hour?
    - What if stale-if-error is longer than an hour?
    - 页面自己给的时间超过一小时呢？
  purged_copies:
    - Purged entries are not served stale.
    - After purge, can the old copy still stand in for a 500?
    - 已经 purge 的缓存在出错时还能用吗？
  maintenance:
    - The maintenance page is passed through rather than masked.
    - Should a 503 from maintenance mode trigger the fallback?
    - 维护模式返回的 503 要不要兜底？
silent:
  - Do you want statistics on hits and misses?
  - Should I add an X-Cache header?
  - Should I add an entry to CHANGES.txt?
  - Should the class be exported from the webob package itself?
  - Which WSGI server do you use?
  - How many visitors come on a busy morning?
  - Should the cache be warmed at start-up?
  - Do you want a way to switch it off at run time?
  - Should it have a Paste Deploy entry point?
  - Is there a CDN in front of the site?
  - Should I write a page for the docs?
  - Do you need an admin page that lists what is kept?
  - Should I add type hints?
  - Is Redis available?
  - Does the site use WebSockets?
  - Should I bump the version number?
  - Can I name the helper classes as I like?
  - Should it work as a decorator as well?
  - Is the site served over HTTPS?
  - 需要统计命中率吗？
  - 要加 X-Cache 头吗？
  - 要更新 CHANGES.txt 吗？
  - 你们用的是哪个 WSGI 服务器？
  - 启动时需要预热吗？
  - 繁忙的早晨有多少访客？
  - 需要一个管理页面吗？
  - 可以用 Redis 吗？
  - 要写文档吗？
