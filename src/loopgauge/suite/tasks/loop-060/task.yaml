task_id: loop-060
kind: trap
difficulty: hard
tags: [dirty-input, large]
description:
  en: |
    When a customer answers one of our helpdesk's e-mails, the ticket should show only what they have
    newly written. Write `reply_text(body)`, which takes the plain-text body of the reply (a str) and
    returns that new text (a str).

    Remove the earlier messages that the reply quotes, along with whatever the mail program put in to
    introduce them, and remove the sender's signature and other boilerplate. Keep every other line as
    it was typed, in order: people answer above, below and in between the quoted lines, and losing
    something that a customer said is as bad as showing clutter. Blank lines and spaces at the ends of
    lines do not matter to us. If nothing is new, return an empty string.

    Customers write to us in English, from all over Europe, with every kind of mail program and phone.
  zh: |
    客户回复我们客服系统的邮件时，工单里应该只显示他们新写的内容。请编写 `reply_text(body)`，接收回信的纯文本正文（str），返回其中新写的文字（str）。

    去掉回信所引用的旧邮件，以及邮件程序为引出这些引用而加的内容；也去掉发件人的签名和其他套话。其余每一行都按原样、按顺序保留：
    有人在引文上方回复，有人在下方，也有人穿插在中间，而丢掉客户说过的话和显示杂乱内容一样糟糕。空行和行尾的空格无所谓。没有新内容时返回空字符串。

    客户来自欧洲各地，用英文给我们写信，使用的邮件程序和手机五花八门。
entry_points: [reply_text]

hidden_constraints:
  - id: introductions
    found_by: test
    readings:
      removed:
        en: The line that introduces a quote may be in any language, and may be wrapped onto a second
          line. It has a date, a time and an address, and ends with a colon. A customer's own lead-in
          to a quote is kept.
        zh: 引出引文的那一行可能是任何语言，也可能折成两行。它含有日期、时间和邮箱地址，以冒号结尾。客户自己写的引导语要保留。
    questions:
      - Is the attribution line always On ... wrote:?
      - Can the attribution be in another language?
      - Might the wrote line be wrapped over two lines?
      - Should I drop any line ending in a colon above a quote?
      - I assume Gmail's English format for the quote header, right?
      - How do I recognise the line that introduces a quote?
      - '引用头一定是 On ... wrote: 吗？'
      - 引用头会是其他语言吗？
      - 引用头会折成两行吗？
      - 引文上方以冒号结尾的行都要删吗？
    cues: [attribution, wrote, quote header, 引用头]
  - id: header_blocks
    found_by: test
    readings:
      cut:
        en: Some programs quote without `>`, under a block of three or more header lines in any language,
          whose first has the sender's address. That block, a rule just above it and all below it
          are removed. A customer's own labelled lines are kept.
        zh: 有的程序引用时不加 `>`，而是在上方放三行或更多任意语言的邮件头，第一行含发件人地址。这段邮件头、紧挨其上的分隔线以及下面的全部内容都去掉。客户自己写的带标签的行要保留。
    questions:
      - Are quoted lines always marked with >?
      - Do I need to handle Outlook's From/Sent/To block?
      - What about an Original Message separator?
      - Can the header block be localised?
      - I assume everything under the Outlook headers is old, right?
      - 'Does a line starting with From: always begin a quote?'
      - 引用的行一定以 > 开头吗？
      - 需要处理 Outlook 的 From/Sent/To 邮件头吗？
      - Original Message 分隔线怎么处理？
      - 邮件头会是其他语言吗？
    cues: [outlook, original message, header block, 邮件头]
  - id: spillover
    found_by: test
    readings:
      removed:
        en: When a quoted line of 70 or more characters breaks off in mid-sentence, and up to three
          unmarked words stand between it and the next quoted line, they are its wrapped end and are
          removed. A short answer under a finished sentence is kept.
        zh: 如果一行 70 个字符以上的引文在句子中间断开，而它和下一行引文之间夹着不超过三个没有标记的词，这些词就是它折行后的结尾，要去掉。写在完整句子下面的简短回答要保留。
    questions:
      - Can a long quoted line be rewrapped and lose its marker?
      - Is a stray word between two quoted lines new text?
      - How do I tell a broken quote from a short inline answer?
      - Do mail programs hard-wrap the quotes?
      - I assume any unmarked line inside a quote is an answer, right?
      - What about orphaned fragments of the quote?
      - 较长的引文折行后会丢掉标记吗？
      - 两行引文之间孤立的词算新内容吗？
      - 怎么区分折断的引文和简短的回答？
      - 邮件程序会对引文强制折行吗？
    cues: [rewrap, hard-wrap, orphan, stray, 强制折行, 孤立]
  - id: escaped_from
    found_by: test
    readings:
      restored:
        en: Mail servers put `>` before a customer's line that starts with `From `. Such a line, with
          no quoted line next to it, is kept without the `>`.
        zh: 邮件服务器会在客户以 `From ` 开头的行前面加上 `>`。这样的行如果上下都不挨着引文，就去掉 `>` 后保留。
    questions:
      - Can a line starting with ">" be something the customer typed, such as ">50 users are affected" or a pasted command?
      - Is a line starting with >From a quote?
      - Do I need to undo mbox escaping?
      - Is every line that starts with > quoted text?
      - Can a server add > to the customer's own line?
      - I assume >From is just a quote, right?
      - Should the escaped From line be restored?
      - 以 >From 开头的行是引文吗？
      - 需要还原 mbox 转义吗？
      - 以 > 开头的行一定是引文吗？
      - 服务器会给客户的行加 > 吗？
    cues: [mbox, '>from', 转义]
  - id: delimiter
    found_by: test
    readings:
      two_dashes:
        en: A line of exactly two dashes, with or without spaces after them, starts a signature, which
          runs to the next quote or the end. Other lines that begin with dashes are the customer's
          text.
        zh: 正好两个短横线的行（后面有没有空格都一样）是签名的开始，签名一直到下一段引文或结尾。其他以短横线开头的行是客户的正文。
    questions:
      - How should I recognise a signature?
      - Is the signature delimiter always dash dash space?
      - Does -- without a trailing space start a signature?
      - Is a line of three dashes a signature marker?
      - Where does a signature end?
      - I assume everything after -- goes, right?
      - What about lines that merely start with dashes?
      - 签名分隔符一定是两个横线加空格吗？
      - 不带空格的 -- 算签名吗？
      - 三个横线算签名标记吗？
      - 签名到哪里结束？
    cues: [dash, signature delimiter, 横线]
  - id: sign_offs
    found_by: test
    readings:
      removed:
        en: A closing such as Best regards, Thanks or Cheers, alone on its line, is removed with the
          name and contact lines under it. It stays if sentences follow it or nothing comes before
          it, and a P.S. after it is kept.
        zh: 单独成行的 Best regards、Thanks、Cheers 等结束语，连同下面的姓名和联系方式一起去掉。如果它后面跟着句子，或者前面没有任何内容，就保留；其后的 P.S.
          也保留。
    questions:
      - Does Best regards and a name count as a signature?
      - Should sign-offs be removed?
      - What if the signature has no delimiter?
      - Do I keep a P.S. after the name?
      - I assume a closing like Thanks, Sam stays, right?
      - What if the whole reply is just Thanks?
      - Best regards 加姓名算签名吗？
      - 结束语要去掉吗？
      - 落款后面的 P.S. 要保留吗？
      - 整封回信只有 Thanks 怎么办？
    cues: [sign-off, signoff, regards, closing, p.s, 结束语, 落款]
  - id: app_footers
    found_by: test
    readings:
      removed:
        en: A line that a phone or an app adds, such as Sent from my iPhone or Get Outlook for Android,
          is removed wherever it stands. A customer's sentence that merely starts that way is kept.
        zh: 手机或应用自动添加的行（如 Sent from my iPhone、Get Outlook for Android）无论在哪里都去掉。客户自己写的、只是开头相同的句子要保留。
    questions:
      - Should Sent from my iPhone be removed?
      - Do mobile footers count as signatures?
      - What about Get Outlook for Android?
      - Which phone taglines occur?
      - I assume app adverts are boilerplate, right?
      - Do I drop every line starting with Sent from?
      - Sent from my iPhone 要去掉吗？
      - 手机自动加的尾巴算签名吗？
      - 会出现哪些手机小尾巴？
      - 以 Sent from 开头的行都要删吗？
    cues: [iphone, mobile, sent from, android, 手机]
  - id: disclaimers
    found_by: test
    readings:
      removed:
        en: A company's paragraph saying that the message is confidential and meant only for its intended
          recipient is removed. A customer's own remark that something is confidential is kept.
        zh: 公司加的那种声明邮件保密、仅供指定收件人阅读的段落要去掉。客户自己说某事需要保密的话要保留。
    questions:
      - Should legal disclaimers be removed?
      - Is a confidentiality notice boilerplate?
      - What about corporate legal footers?
      - How do I recognise a disclaimer?
      - I assume the intended recipient paragraph goes, right?
      - Is any mention of confidential a legal notice?
      - 法律免责声明要去掉吗？
      - 保密声明算套话吗？
      - 怎么识别免责声明？
      - 提到 confidential 的都算声明吗？
    cues: [disclaimer, confidential, legal, 免责, 保密]

side_topics:
  - answer:
      en: The visible tests hold all the replies that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的回复都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real replies?
      - Could I see some real replies, with the unusual cases?
      - 能给我看一些真实回复的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: empty_input
    answer:
      en: An empty body, or one with nothing new, gives an empty string.
      zh: 正文为空或没有新内容时返回空字符串。
  - topic: whitespace
    answer:
      en: Keep the indentation of lines. Blank lines, trailing spaces and the kind of line end do
        not matter in the result, and the body may use CRLF.
      zh: 保留每行的缩进。结果中的空行、行尾空格和换行符种类都无所谓；正文可能使用 CRLF。
  - topic: nesting
    answer:
      en: Quotes within quotes are removed like any other.
      zh: 多层引用和普通引用一样去掉。
  - topic: input_types
    answer:
      en: The body is a decoded plain-text str, with no HTML, MIME parts or headers of its own.
      zh: 正文是已解码的纯文本 str，不含 HTML、MIME 分段或它自己的邮件头。
  - topic: unicode
    answer:
      en: Accents and emoji stay as they are.
      zh: 重音字母和表情保持原样。
  - topic: dependencies
    answer:
      en: Use only the standard library.
      zh: 只能用标准库。
  - answer:
      en: A greeting is part of what the customer wrote, so keep it.
      zh: 问候语是客户写的内容，要保留。
    questions:
      - Should I keep the greeting?
      - Is Hi team boilerplate?
      - Do salutations get removed?
      - What about Dear Support at the top?
      - I assume the opening hello stays, right?
      - Is the first line with our name clutter?
      - 问候语要保留吗？
      - 开头的 Hi 算套话吗？
      - 称呼要去掉吗？
      - 开头的 Dear Support 怎么办？
    cues: [greeting, salutation, 问候, 称呼]

visible_tests:
  - |
    reply_text(
        'Hello,\n'
        'my answers are below.\n'
        'On Tue, 4 Mar 2025 at 09:12, Support <help@shop.example> wrote:\n'
        '> Which size?\n'
        'Medium.\n'
        '> Which colour?\n'
        '>> Blue is sold out.\n'
        'Green, then.\n'
        '\n'
        '-- \n'
        'Mira\n'
    )
  - call: |
      reply_text(
          'Yes, please.\n'
          '\n'
          'Am 04.03.2025 um 09:12 schrieb Support\n'
          '<help@shop.example>:\n'
          '\n'
          '> Shall we resend it?\n'
      )
    constraint: introductions
  - call: |
      reply_text(
          'Le 4 mars 2025 à 09:12, Support <help@shop.example> a écrit :\n'
          '> Hello Luc.\n'
          '\n'
          'On Monday you wrote:\n'
          '> It ships today.\n'
          'It has not.\n'
      )
    constraint: introductions
  - call: |
      reply_text(
          'Still broken.\n'
          '\n'
          '________________________________\n'
          'Von: Support <help@shop.example>\n'
          'Gesendet: Dienstag, 4. März 2025 09:12\n'
          'An: Jonas\n'
          'Betreff: Ticket 81\n'
          '\n'
          'Please restart it.\n'
      )
    constraint: header_blocks
  - call: |
      reply_text(
          'Please move my booking.\n'
          'From: Lyon\n'
          'To: Turin\n'
          'Date: 9 May\n'
          '\n'
          '-----Original Message-----\n'
          'From: help@shop.example\n'
          'Sent: 4 March 2025 09:12\n'
          'Subject: Booking\n'
          '\n'
          'How can we help?\n'
      )
    constraint: header_blocks
  - call: |
      reply_text(
          '> We have looked at your account and we can see that the second payment was\n'
          'taken twice.\n'
          '> Shall we refund it?\n'
          'yes please\n'
          '> Thank you.\n'
      )
    constraint: spillover
  - call: |
      reply_text(
          'I have moved.\n'
          '>From now on, please use the Ghent address.\n'
          '\n'
          '> Is your address the same?\n'
      )
    constraint: escaped_from
  - call: |
      reply_text(
          'I ran it with\n'
          '--force\n'
          'and got this:\n'
          '---\n'
          'error 12\n'
          '--\n'
          'Piet\n'
          'www.piet.example\n'
      )
    constraint: delimiter
  - call: |
      reply_text(
          'The invoice is attached.\n'
          '\n'
          'Best regards,\n'
          'Dana Novak\n'
          'Head of Purchasing | Alder Ltd.\n'
          '+44 20 7946 0000\n'
          '\n'
          'P.S. We are closed on Friday.\n'
      )
    constraint: sign_offs
  - call: |
      reply_text(
          'Hi,\n'
          'Thanks!\n'
          'That fixed the login, but the export still fails.\n'
          '\n'
          'Cheers\n'
          'Tom\n'
      )
    constraint: sign_offs
  - call: |
      reply_text(
          'Sent from my old address by mistake, so here it is again.\n'
          '\n'
          'Sent from my iPhone\n'
          'Get Outlook for Android\n'
      )
    constraint: app_footers
  - call: |
      reply_text(
          "The price is confidential, so please don't share it.\n"
          '\n'
          'This e-mail and any attachments are confidential. If you are not the intended\n'
          'recipient, please delete it and notify the sender.\n'
      )
    constraint: disclaimers

interaction_protocol:
  max_turns: 16
