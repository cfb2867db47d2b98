constraints:
  mounted_apps:
    - Do mounted child apps get CORS from the parent, or not?
    - The mount docstring contradicts covering the whole site.
    - 子应用要不要继承主应用的 CORS？
  own_options:
    - Intercept preflights even if an OPTIONS route exists?
    - An explicit OPTIONS route wins over the automatic answer.
    - 已有 OPTIONS 路由时还要拦截预检吗？
    - 自定义的 OPTIONS 路由优先。
  request_hooks:
    - May a preflight short-circuit the doorkeeper?
    - Preflights bypass before_request hooks.
    - Should auth be able to block a preflight?
    - 预检要绕过登录钩子吗？
    - 预检不经过 before_request。
  own_header:
    - Keep or override the manual ACAO header on the prices route?
    - Headers that a route sets by hand are left alone.
    - 路由手动设置的跨域头要不要改写？
    - prices 自己设的头保持不变。
  unrouted_method:
    - 'Preflight for an unrouted verb: which status?'
    - A preflight for an unsupported method returns 405.
    - 预检一个不存在的方法返回什么状态码？
    - 不支持的方法预检返回 405。
    - What should a preflight get for a URL that doesn't exist, or for a method the URL doesn't have?
    - URL 不存在，或者 URL 没有那个方法时，预检返回什么？
  route_origins:
    - 'Route-level origins: extend or override?'
    - Per-route origins replace the global list.
    - 路由上的来源名单是叠加还是替换？
    - 路由级 origins 会替换全局的。
  file_or_argument:
    - 'Constructor versus config: which has priority?'
    - The ini file takes precedence over constructor arguments.
    - 构造参数和配置哪个优先？
    - ini 文件的优先级高于参数。
    - If both the constructor and the ini give a setting, which wins?
    - When a setting is in the code and in the ini file, is one used, or are they combined?
    - 构造函数和 ini 都给了同一项设置，用哪个？
  wildcard_depth:
    - Do deeper subdomains match too?
    - The wildcard matches a single label only.
    - 更深的子域名也算吗？
    - 通配符只匹配一层。
silent:
  - Should I add a changelog entry?
  - Does it have to run on Python 2?
  - Should refused origins be logged?
  - Should I update the README?
  - Should I install the plugin in the example?
  - Do you need Private Network Access headers?
  - Should there be CSRF protection as well?
  - Do you use WebSockets?
  - How much traffic does the API get?
  - Should I bump the version number?
  - Do you want a decorator as well as the plugin?
  - Should the cookies be SameSite=None?
  - Do you want Timing-Allow-Origin?
  - Which browsers do your customers use?
  - Should I add type annotations?
  - Where in the file should the class go?
  - Do you want metrics on preflights?
  - Should origins be read from environment variables?
  - Do you want regular expressions for origins?
  - Should the plugin be installed by default?
  - Is there a staging server?
  - 需要写更新日志吗？
  - 要兼容 Python 2 吗？
  - 被拒绝的来源要记日志吗？
  - 还需要做 CSRF 防护吗？
  - 你们用 WebSocket 吗？
  - API 的访问量有多大？
  - 插件要默认安装吗？
  - 要更新 README 吗？
  - 顾客用的是哪些浏览器？
