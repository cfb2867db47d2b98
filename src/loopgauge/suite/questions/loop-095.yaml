constraints:
  targets:
  - 'How should paths be normalised: percent-encoding, letter case, fragments, dot segments, and targets such as OPTIONS *?'
  - Is the query string part of the route, as in /orders/17?page=2?
  - Is the query string part of the route?
  - I'll keep trailing slashes.
  - 路径要去掉查询参数吗？
  - 结尾的斜杠算不同路由吗？
  clients:
  - Can the client field hold several addresses?
  - I'll split the line at spaces to find the fields.
  - 用户名里会有空格吗？
  - 客户端地址会是转发列表吗？
  quotes:
  - Can the user agent contain quotes?
  - I'll split on double quotes.
  - 请求里会有转义的引号吗？
  - 引号里有空格怎么办？
  noise:
  - 'Does this truncated entry count: 10.0.0.7 - - [03/Mar/2025:10:15:02 +0000] "GET /pay HTTP/1.1" 500 51 (no referrer or user agent)?'
  - Should "OPTIONS * HTTP/1.1" or "CONNECT host:443 HTTP/1.1", which have no path, be counted?
  - What should happen with a line whose request is malformed, like "-" or TLS garbage, with no path?
  - What about lines that are not requests?
  - I'll raise on a malformed line.
  - 日志里的垃圾行怎么办？
  - 被截断的记录要算吗？
  run_together:
  - Is there always one entry on a line?
  - I'll read only the first entry of each line.
  - 多条记录会挤在一行吗？
  - 换行会丢失吗？
silent: []
