task_id: loop-029
kind: trap
difficulty: hard
tags: [dirty-input, library]
description:
  en: |
    We are moving our insurance policies off the mainframe. Each line of business sends a nightly
    fixed-width extract, which reaches us by file transfer, already converted to text. Write
    `current_policies(text)`, which takes one extract (a str) and returns the policies that the
    mainframe has in force, on their current terms.

    The result is a dict from the policy number (an int) to a dict with the keys `holder` (the full
    name, a str with no padding), `premium` (in cents, an int), `starts` and `ends` (each a
    `datetime.date`). A value that the mainframe does not have is `None`. Do not compare the dates with
    today's.

    Read the extract with the mainframe team's module `deckform`, which is installed.
  zh: |
    我们正在把保单从大型机迁出。每条业务线每晚都会生成一份定宽格式的导出文件，经文件传输送到我们这里时已经转成了文本。
    请编写 `current_policies(text)`，接收一份导出文件（str），返回大型机上处于有效状态的保单及其当前条款。

    结果是一个字典，键是保单号（int），值也是字典，含 `holder`（完整姓名，str，不带填充）、`premium`（int，单位为分）、`starts` 和 `ends`
    （都是 `datetime.date`）。大型机上没有的值记为 `None`。不要拿日期和今天比较。

    请用大型机团队的 `deckform` 模块读取导出文件，该模块已经安装好。
entry_points: [current_policies]

hidden_constraints:
  - id: short_lines
    found_by: test
    topic: whitespace
    readings:
      padded:
        en: The file transfer may strip the spaces at the end of a line. Such a record is read as
          if they were there.
        zh: 文件传输可能会去掉行尾的空格。这样的记录按空格仍在来读取。
    questions:
      - Can lines be shorter than the layout?
      - Does the transfer strip trailing blanks?
      - Should I pad short records?
      - 行会比版式短吗？
      - 传输时会去掉行尾空格吗？
    cues: [short record, shorter, 补齐]
  - id: fillers
    found_by: test
    topic: missing_values
    readings:
      none:
        en: A field of only spaces or NUL characters has no value, and nor has a date of all zeros
          or all nines. NULs after a name are padding. A premium of zero is a real premium.
        zh: 全是空格或 NUL 字符的字段没有值，全 0 或全 9 的日期也没有值。姓名后面的 NUL 是填充。保费为零是真实的保费。
    questions:
      - How are missing values written in the extract?
      - Does 99999 mean no end date?
      - Can fields hold low-values?
      - 缺失的值是怎么写的？
      - 99999 表示没有截止日期吗？
    cues: [low-value, sentinel, filler, '99999', 占位]
  - id: versions
    found_by: docs
    topic: duplicates
    readings:
      highest_accepted:
        en: A policy is its highest version that is not a quote (state "Q"), wherever that stands
          in the file. It is left out if that version cancels it (state "X"), or if it has only quotes.
        zh: 保单以不是报价（状态 "Q"）的最高版本为准，与它在文件中的位置无关。如果该版本是注销（状态 "X"），或者只有报价，就不列入结果。
    questions:
      - Can a policy number appear more than once?
      - Which version of a policy counts?
      - What do the states X and Q mean?
      - Are cancelled policies left out?
      - 同一个保单号会出现多次吗？
      - 以哪个版本为准？
      - 已注销的保单要列出吗？
    cues: [version, cancel, amendment, 版本, 注销]
  - id: long_names
    found_by: docs
    readings:
      joined:
        en: A long name goes on in the overflow records with the same number and version, in the order
          of their parts. The pieces are joined as they are, and only then is the padding removed.
        zh: 较长的姓名在保单号和版本都相同的溢出记录里接续，按分段序号排列。各段先原样拼接，再去掉填充。
    questions:
      - What are the overflow records for?
      - Can a name be longer than its field?
      - Do I join the parts of a name with a space?
      - Are there continuation records?
      - I assume the holder field has the whole name, right?
      - Does an overflow always follow its policy?
      - 溢出记录是做什么的？
      - 姓名会比字段长吗？
      - 姓名的各段之间要加空格吗？
      - 有续行记录吗？
    cues: [overflow, continuation, long name, 溢出, 续行]
  - id: scale
    found_by: docs
    topic: units
    readings:
      per_layout:
        en: A premium has 0, 2 or 4 implied decimals, as the record's `scale` says, and is returned
          in cents.
        zh: 保费有 0、2 或 4 位隐含小数，以记录的 `scale` 为准，返回时换算成分。
    questions:
      - Is the premium field already in cents?
      - How many implied decimals does the premium have?
      - Do all layouts use the same scale?
      - 保费字段已经是分了吗？
      - 保费有几位隐含小数？
    cues: [implied, scale, 隐含]
  - id: century
    found_by: docs
    topic: date_format
    readings:
      per_extract:
        en: Two-digit years are read with the extract's own `window`.
        zh: 两位数的年份按该导出文件自己的 `window` 来解释。
    questions:
      - Which century do two-digit years belong to?
      - Is there a pivot year?
      - Is the default window right?
      - 两位数的年份属于哪个世纪？
      - 有分界年份吗？
    cues: [century, pivot, window, 世纪]

side_topics:
  - answer:
      en: The visible tests hold all the records that I can share, so run them. I can tell you about any other form that you name.
      zh: 我能提供的记录都在可见测试里，请运行看看。其他形式你具体问，我可以回答。
    questions:
      - Can you show me a sample of the real records?
      - Could I see some real records, with the unusual cases?
      - 能给我看一些真实记录的样例吗？
    cues: [show me, a sample, some sample, some real, 样例]
  - topic: empty_input
    answer:
      en: An extract always has its header, and one with no policies gives an empty dict.
      zh: 导出文件总有文件头；没有保单时返回空字典。
  - topic: invalid_input
    answer:
      en: The text is always a real extract, and no record should be skipped as invalid. Every record
        has its number and version.
      zh: 传入的总是真实的导出文件，不应把任何记录当作非法而跳过。每条记录都有保单号和版本。
  - topic: case
    answer:
      en: Names keep the letter case that they have.
      zh: 姓名保持原有的大小写。
  - topic: negative_numbers
    answer:
      en: A premium can be negative, after a rebate. Return it as it is.
      zh: 返还保费后，保费可能是负数，照实返回。
  - topic: rounding
    answer:
      en: Premiums are whole cents, so nothing is rounded.
      zh: 保费都是整数分，不需要舍入。
  - topic: order
    answer:
      en: The order of the dict's keys does not matter.
      zh: 字典中键的顺序无所谓。
  - topic: unicode
    answer:
      en: The text is already converted from EBCDIC, so there is nothing to decode.
      zh: 文本已经从 EBCDIC 转换好，不需要再解码。

visible_tests:
  - |
    current_policies(
        '00A50P\n'
        '100447101A2400124366004250{MIRA HOLT       \n'
        '109021001A2318226181000000{OAK FARM        \n'
        '9000002\n'
    )
  - call: |
      current_policies(
          '00A50P\n'
          '100051201A2400124366004250{JO BERG\n'
          '9000001\n'
      )
    constraint: short_lines
  - call: |
      current_policies(
          '00A50P\n'
          '100007701A2400199999004250{PIA LUND\x00\x00\x00\x00\x00\x00\x00\x00\n'
          '100007801A0000024366                       \n'
          '9000002\n'
      )
    constraint: fillers

interaction_protocol:
  max_turns: 16
