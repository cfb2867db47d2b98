task_id: loop-094
kind: contradictory
difficulty: easy
tags: [prose-vs-example]
description:
  en: |-
    Write `format_size(size)` for our download page. It takes a number of bytes (an `int`) and returns a `str`. The units are B, KB, MB, GB and TB, each 1000 times the one before. Use the largest unit that the size reaches, with one space before it. Bytes are shown as a whole number, and everything else with exactly one decimal, rounding halves up. If rounding brings the number up to a whole next unit, use that unit. A negative size raises `ValueError`.

    For example, 812 gives "812 B", 2040 gives "2.0 KB", and 7340032 gives "7.0 MB".
  zh: |-
    请为下载页面编写 `format_size(size)`，接收字节数（`int`），返回 `str`。单位有 B、KB、MB、GB 和 TB，每一级是前一级的 1000 倍。使用该大小够得上的最大单位，单位前留一个空格。字节显示为整数，其余单位固定保留一位小数，四舍五入。如果舍入后正好满了下一级单位，就改用下一级。大小为负数时抛出 `ValueError`。

    例如，812 得到 "812 B"，2040 得到 "2.0 KB"，7340032 得到 "7.0 MB"。
entry_points: [format_size]

hidden_constraints:
  - id: unit_step
    topic: units
    found_by: conflict
    readings:
      thousand:
        en: >-
          The text is right, and the last example is wrong. Each unit is 1000 times the one before,
          so 7340032 gives "7.3 MB".
        zh: 以文字为准，最后一个例子写错了。每一级单位是前一级的 1000 倍，所以 7340032 得到 "7.3 MB"。
      binary:
        en: >-
          The example is right. Each unit is 1024 times the one before, and the names stay KB, MB,
          GB and TB. So 1023 gives "1023 B", and a number moves to the next unit only when it rounds
          to 1024.0.
        zh: 以例子为准。每一级单位是前一级的 1024 倍，名称仍然是 KB、MB、GB 和 TB。所以 1023 得到 "1023 B"，数字舍入到 1024.0 时才进到下一级。
    sides:
      - ["1000", "1,000", "10^3", "10**3", "10^6", thousand, decimal unit, decimal prefix, decimal step,
         decimal base, decimal size, decimal mega, decimal (, decimal or, or decimal, is decimal, base 10,
         base-10, powers of ten, "si ", si-, "7.3", 十进制, 千进制, 一千]
      - ["1024", "1,024", "1048576", "1,048,576", "2^10", "2**10", "2^20", binary, base 2, base-2,
         powers of two, mib, kib, mebi, "7.0", "7 mb", "7340032", "7,340,032", "7_340_032", example, sample,
         二进制, 例子, 示例, 样例, 举例, 例如]
    questions:
      - You say that each unit is 1000 times the last, but 7340032 is only 7.0 MB with 1024. Which is right?
      - The third example should be 7.3 MB by your rule.
      - The text asks for decimal units, while the example uses binary ones.
      - I get "7.3 MB" where you wrote "7.0 MB".
      - The last sample is in MiB, which doesn't fit steps of a thousand.
      - Base 10 as described, or base 2 as in the examples?
      - 描述说按 1000 进位，可 7340032 只有按 1024 算才是 7.0 MB。以哪个为准？
      - 按规则第三个例子应该是 7.3 MB。
      - 文字用的是十进制单位，示例却是二进制的。
      - 我算出来是 7.3 MB，你写的是 7.0 MB。

side_topics:
  - topic: rounding
    answer:
      en: Round to one decimal with exact halves going up, so 1.25 becomes 1.3. A trailing ".0" stays.
      zh: 保留一位小数，正好一半时进位，所以 1.25 变成 1.3。末尾的 ".0" 要保留。
  - topic: negative_numbers
    answer:
      en: A size of 0 gives "0 B", and a negative size raises ValueError.
      zh: 大小为 0 时返回 "0 B"，负数抛出 ValueError。
  - topic: limits
    answer:
      en: TB is the largest unit, so anything bigger is still shown in TB.
      zh: TB 是最大的单位，再大也用 TB 显示。
    questions:
      - What about petabytes?
      - 超过 TB 的怎么显示？
    cues: [petabyte, pb]
  - topic: separators
    answer:
      en: The decimal mark is a dot, digits are not grouped, and one ordinary space comes before the unit.
      zh: 小数点用英文句点，数字不加千分位，单位前是一个普通空格。
  - topic: input_types
    answer:
      en: The size is always an `int`.
      zh: size 一定是 `int`。
  - topic: case
    answer:
      en: Units are written in capitals, so "KB" and not "kB".
      zh: 单位一律大写，写 "KB" 而不是 "kB"。

visible_tests:
  - format_size(0)
  - format_size(812)
  - format_size(2040)
  - format_size(1_230_000)

interaction_protocol:
  max_turns: 12
