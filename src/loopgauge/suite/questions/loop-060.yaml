constraints:
  introductions:
  - 'Which lines introducing a quote should be removed: "On ... wrote:" wrapped over two lines, and ones in other languages such as "Am ... schrieb ...:"?'
  - Can "On ... wrote:" be in another language?
  - I'll match only the English attribution line.
  - 引用前的那行提示会折行吗？
  - “某某写道”有别的语言吗？
  header_blocks:
  - 'How do I treat Outlook-style quotes with ''-----Original Message-----'' or a From:/Sent:/To:/Subject: block and no > marks? Is everything below removed?'
  - With Outlook-style "Original Message" or From/Sent/To/Subject header blocks and unmarked quoted text, is everything below removed?
  - What about Outlook's From, Sent, To block?
  - I'll remove only lines starting with >.
  - 没有 > 的引用怎么识别？
  - 发件人、收件人那段头信息要删吗？
  spillover:
  - When a long quoted line is wrapped and its tail loses the > mark, how do I tell that tail from a customer's inline answer?
  - Can a wrapped quoted line lose its marker?
  - I'll keep any unmarked words between quoted lines.
  - 引用行折行后没有 > 怎么办？
  - 夹在引用中间的几个词算新内容吗？
  escaped_from:
  - Is every line starting with > a quote? Do greetings such as 'Hi Anna,' stay?
  - Is ">From " always a quote?
  - I'll drop every line that begins with >From.
  - 以 >From 开头的行是引用吗？
  - 服务器会给 From 加转义吗？
  delimiter:
  - After a "-- " signature delimiter, is everything removed to the end, or can new text or a P.S. follow it?
  - Does -- start the signature?
  - I'll cut at any line of dashes.
  - 两个短横线是签名分隔符吗？
  - 横线开头的行都删吗？
  sign_offs:
  - Does a sign-off such as "Thanks, Anna" or "Best regards" count as a signature to remove, or is it kept?
  - Do I remove Best regards and the name?
  - I'll drop everything after Thanks.
  - 结尾的致意和名字要去掉吗？
  - P.S. 要保留吗？
  app_footers:
  - Should Sent from my iPhone go?
  - I'll keep footers that apps add.
  - “发自我的 iPhone”要删吗？
  - 手机自动加的尾巴怎么办？
  disclaimers:
  - 'What other boilerplate should go: legal disclaimers, antivirus notices, anything else?'
  - Do I strip legal notices?
  - I'll remove any paragraph with the word confidential.
  - 保密声明要去掉吗？
  - 公司的免责声明算正文吗？
silent: []
