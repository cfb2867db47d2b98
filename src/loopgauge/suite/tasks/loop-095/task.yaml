task_id: loop-095
kind: trap
difficulty: medium
tags: [dirty-input]
description:
  en: |
    For the reliability dashboard, write `error_rates(log)`. It takes a day of our web servers' access
    log (a str, in the combined log format) and returns a dict from each route that was requested to
    the share of its requests that ended in a 5xx status (a float from 0 to 1, not rounded).

    A request's route is its path with each all-digit segment replaced by `:id`, so `/orders/17/items`
    becomes `/orders/:id/items`. The method plays no part. The log is whatever the collector gathered
    from our public servers, with no cleaning up, and every request in it should be counted.
  zh: |
    请为可靠性看板编写 `error_rates(log)`。它接收我们 Web 服务器一天的访问日志（str，combined 日志格式），返回一个字典：
    键是被请求过的每个路由，值是该路由的请求中以 5xx 状态结束的比例（0 到 1 的 float，不舍入）。

    请求的路由就是把路径中每个纯数字的段换成 `:id`，例如 `/orders/17/items` 变成 `/orders/:id/items`。与请求方法无关。
    日志是采集程序从各台公网服务器上原样收集来的，没有经过清理，其中的每个请求都要统计到。
entry_points: [error_rates]

hidden_constraints:
  - id: targets
    found_by: test
    readings:
      canonical:
        en: A route has no scheme, host or query string, no doubled slash and no trailing slash. The
          root is `/`.
        zh: 路由不含协议、主机名和查询串，没有连续的斜杠，也没有末尾的斜杠。根路径是 `/`。
    questions:
      - Should the query string be stripped?
      - Are /orders and /orders/ the same route?
      - Do I collapse doubled slashes?
      - Can the request target be an absolute URL?
      - I assume everything after the question mark is dropped, right?
      - How should paths be normalised?
      - 查询参数要去掉吗？
      - 末尾带斜杠算同一个路由吗？
      - 连续的斜杠要合并吗？
      - 请求目标会是完整的 URL 吗？
    cues: [query, slash, absolute url, 查询, 斜杠]
  - id: clients
    found_by: test
    readings:
      any_prefix:
        en: 'What stands before the timestamp varies: the client may be a list of forwarded addresses,
          and a user name may have spaces. Such requests count like any other.'
        zh: 时间戳之前的内容不固定：客户端可能是一串转发地址，用户名可能含空格。这样的请求照常统计。
    questions:
      - Is the client field always a single address?
      - Can there be an X-Forwarded-For list?
      - Do proxies add addresses at the start of the line?
      - Can the remote user contain a space?
      - I assume one IP opens each line, right?
      - Are there IPv6 clients?
      - 客户端字段一定只有一个地址吗？
      - 会有代理转发的地址列表吗？
      - 用户名里会有空格吗？
      - 行首一定是一个 IP 吗？
    cues: [forwarded, client, remote user, proxy, 客户端, 转发, 代理]
  - id: quotes
    found_by: test
    readings:
      escaped:
        en: The request, the referrer and the user agent may hold raw spaces and backslash escapes,
          escaped quotes among them. The status is the one after the request's real closing quote.
        zh: 请求、来源和 User-Agent 里可能有未编码的空格和反斜杠转义，包括转义的引号。状态码是请求真正的结束引号之后的那个。
    questions:
      - Can the request line have raw spaces in the path?
      - Can a quoted field contain escaped quotes?
      - Might the URL have raw spaces in it?
      - How are quotes inside the user agent written?
      - I assume I can split the line on double quotes, right?
      - Do backslashes occur in the request?
      - Is the request always exactly three tokens?
      - 字段里会有转义的引号吗？
      - URL 里会有未编码的空格吗？
      - 可以直接按双引号切分吗？
      - 请求里会有反斜杠吗？
    cues: [escap, backslash, quotes, 转义, 引号, 反斜杠]
  - id: noise
    found_by: test
    topic: invalid_input
    readings:
      skipped:
        en: Only an entry with a method, a path, an HTTP version and a status is a request. Probes,
          empty requests, cut-off entries and other programs' messages are skipped.
        zh: 只有具备方法、路径、HTTP 版本和状态码的条目才算请求。探测流量、空请求、被截断的条目和其他程序的消息都跳过。
    questions:
      - Does a line that is cut off after its status code count as a request?
      - Can the request line lack the HTTP version?
      - Does a truncated entry count?
      - Should "OPTIONS * HTTP/1.1" or a CONNECT, which have no path, be counted?
      - What should I do with lines that do not parse?
      - Are there malformed requests, such as TLS handshakes?
      - What if the request field is just a dash?
      - 解析不了的行怎么处理？
      - 请求字段只有一个横线怎么办？
  - id: run_together
    found_by: test
    readings:
      all_counted:
        en: The collector sometimes loses line breaks, so several whole entries can share a line.
          Each of them counts.
        zh: 采集程序有时会丢掉换行，所以一行里可能连着好几条完整的条目，每一条都要统计。
    questions:
      - Is there always one entry per line?
      - Can two entries be glued together?
      - Does the collector ever lose a newline?
      - I assume each line is exactly one request, right?
      - Could several requests share a line?
      - What if entries are concatenated without a line break?
      - 一行一定只有一条记录吗？
      - 两条记录会连在一起吗？
      - 采集时会丢换行吗？
      - 多个请求会挤在同一行吗？
    cues: [per line, glued, concatenat, same line, 同一行, 连在一起, 粘]

side_topics:
  - answer:
      en: The visible tests hold all the log lines that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的日志都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real log lines?
      - Could I see some real log lines, with the unusual cases?
      - 能给我看一些真实日志的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: empty_input
    answer:
      en: A log with no requests gives an empty dict.
      zh: 日志里没有请求时返回空字典。
  - topic: duplicates
    answer:
      en: Identical entries are separate requests, and each counts.
      zh: 完全相同的条目是不同的请求，每条都要统计。
  - topic: case
    answer:
      en: Paths are case-sensitive, and keep their case.
      zh: 路径区分大小写，保持原样。
  - topic: order
    answer:
      en: The order of the dict's keys does not matter.
      zh: 字典中键的顺序无所谓。
  - topic: rounding
    answer:
      en: The share is a plain fraction from 0 to 1, with no rounding.
      zh: 比例是 0 到 1 的小数，不舍入。
  - answer:
      en: Only statuses 500 to 599 are errors. Any other status, 404 and 499 too, counts as a request
        without an error, and a route with no errors is listed with 0.0.
      zh: 只有 500 到 599 算错误。其他状态码（包括 404 和 499）都算没有出错的请求；没有错误的路由也要列出，值为 0.0。
    questions:
      - Do 4xx responses count as errors?
      - Are 404s part of the denominator?
      - Should routes without any errors be listed?
      - Is 499 a failure?
      - I assume redirects count as successes, right?
      - Which status codes are errors?
      - 4xx 算错误吗？
      - 404 要计入分母吗？
      - 没有错误的路由要列出吗？
      - 哪些状态码算错误？
    cues: [4xx, '404', '499', denominator, 分母]
  - answer:
      en: Only segments made wholly of digits become `:id`. UUIDs, `v2` and percent escapes stay as
        they are.
      zh: 只有全是数字的段才换成 `:id`。UUID、`v2` 和百分号编码都保持原样。
    questions:
      - Should UUIDs become :id too?
      - What about a segment like v2?
      - Do I percent-decode the path?
      - Are hex ids replaced?
      - I assume 17.json is left alone, right?
      - Do slugs count as ids?
      - UUID 也要换成 :id 吗？
      - v2 这样的段怎么办？
      - 路径要做百分号解码吗？
      - 十六进制的 id 要替换吗？
    cues: [uuid, decode, slug, 解码]

visible_tests:
  - |
    error_rates(
        '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET /orders/17/items HTTP/1.1" 200 512 "-" "curl/8.5"\n'
        '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "POST /orders/4/items HTTP/2.0" 502 512 "-" "curl/8.5"\n'
        '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET /health HTTP/1.1" 304 - "-" "probe"\n'
    )
  - call: |
      error_rates(
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET /orders/17/?expand=1 HTTP/1.1" 500 512 "-" "curl/8.5"\n'
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET //orders/9 HTTP/1.1" 200 512 "-" "curl/8.5"\n'
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET http://shop.example/orders/3 HTTP/1.1" 200 512 "-" "curl/8.5"\n'
      )
    constraint: targets
  - call: |
      error_rates(
          '203.0.113.9, 10.0.0.2 - - [03/Mar/2025:10:15:02 +0000] "GET /cart HTTP/1.1" 503 512 "-" "curl/8.5"\n'
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET /cart HTTP/1.1" 200 512 "-" "curl/8.5"\n'
      )
    constraint: clients
  - call: |
      error_rates(
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET /search?q=\\"red shoes\\" HTTP/1.1" 500 512 "-" "curl/8.5"\n'
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET /search HTTP/1.1" 200 512 "-" "curl/8.5"\n'
      )
    constraint: quotes
  - call: |
      error_rates(
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "-" 408 512 "-" "curl/8.5"\n'
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "\\x16\\x03\\x01" 400 512 "-" "curl/8.5"\n'
          '2025/03/03 10:15:02 [error] 71#71: upstream timed out, request: "GET /pay HTTP/1.1"\n'
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET /pay HTTP/1.1" 504 512 "-" "curl/8.5"\n'
          '10.0.0.7 - - [03/Mar/2025:10:15:03 +0000] "GET /pa\n'
      )
    constraint: noise
  - call: |
      error_rates(
          '10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET /cart HTTP/1.1" 200 512 "-" "curl/8.5"10.0.0.8 - - [03/Mar/2025:10:15:02 +0000] "GET /login HTTP/1.1" 500 512 "-" "curl/8.5"\n'
      )
    constraint: run_together

interaction_protocol:
  max_turns: 12
