task_id: loop-099
kind: contradictory
difficulty: hard
tags: [prose-vs-example]
description:
  en: |-
    Write `canonical_query(query)`, which turns a raw query string (without the "?") into the `str` that we sign. Client and server must agree on it byte for byte.

    Split on "&", skipping empty pieces, then split each piece at its first "="; without one, the value is empty. Decode names and values once: "+" is a space, and %XX escapes are UTF-8. A "%" that two hex digits do not follow raises `ValueError`. Leave out pairs whose name is exactly "signature". Encode again, keeping only ASCII letters, digits and `-._~`, and writing every other byte as %XX in upper case. Sort the encoded pairs by name, then by value, in ASCII order, keeping repeats. Write each as name=value, and join them with "&".

    For example,

    `q=night+train&city=Bern&signature=9f2c&city=Zug&Limit=20&via=a%2fb&city=Z%c3%bcrich&&flex&user=%7Eeva`

    becomes

    `Limit=20&city=Bern&city=Zug&city=Z%C3%BCrich&flex=&q=night%20train&user=~eva&via=a%2Fb`
  zh: |-
    请编写 `canonical_query(query)`，把原始查询串（不含 "?"）转换成用于签名的 `str`。客户端和服务端的结果必须逐字节一致。

    先按 "&" 切分并跳过空片段，再在每段的第一个 "=" 处分开；没有 "=" 时值为空。名称和值各解码一次："+" 表示空格，%XX 转义按 UTF-8 解释。"%" 后面不是两位十六进制数字时抛出 `ValueError`。去掉名称正好是 "signature" 的参数。然后重新编码：只保留 ASCII 字母、数字和 `-._~`，其余每个字节都写成大写的 %XX。把编码后的参数按 ASCII 顺序先按名称、再按值排序，重复的保留。每个参数写成 name=value，用 "&" 连接。

    例如，

    `q=night+train&city=Bern&signature=9f2c&city=Zug&Limit=20&via=a%2fb&city=Z%c3%bcrich&&flex&user=%7Eeva`

    会变成

    `Limit=20&city=Bern&city=Zug&city=Z%C3%BCrich&flex=&q=night%20train&user=~eva&via=a%2Fb`
entry_points: [canonical_query]

hidden_constraints:
  - id: sort_key
    topic: order
    found_by: conflict
    readings:
      encoded:
        en: >-
          The text is right, and the example is wrong. Sort by encoded name, then by encoded value,
          in ASCII order, so Z%C3%BCrich comes before Zug.
        zh: 以文字为准，例子写错了。按 ASCII 顺序先比编码后的名称，再比编码后的值，所以 Z%C3%BCrich 排在 Zug 前面。
      decoded:
        en: >-
          The example is right. Sort before encoding: by decoded name, then by decoded value, both
          compared by Unicode code point. Encode afterwards.
        zh: 以例子为准。先排序再编码：先比解码后的名称，再比解码后的值，都按 Unicode 码点比较。
      arrival:
        en: >-
          The example is right, because values are not sorted at all. Sort by encoded name only, in
          ASCII order, and leave pairs with the same name in the order in which they came.
        zh: 以例子为准，因为值根本不参与排序。只按编码后的名称以 ASCII 顺序排序，同名的参数保持传入时的先后。
    sides:
      - [ascii, encoded pair, encoded value, encoded form, encoded string, encoded text, encoded order,
         encoded byte, sort the encoded, sorting the encoded, sort encoded, sorting encoded, after encoding,
         post-encod, byte order, bytewise, byte-wise, by value, "0x25", "(37)", sorts before, sort before,
         sorts first, sorts lower, comes before, come before, come first, comes first, precede, less than,
         sort rule, sorting rule, ordering rule, stated order, stated sort, "Z%C3%BCrich&city", "Z%C3%BCrich before", "Z%C3%BCrich first",
         编码后, 编码之后, 字节序, 字节顺序, 按值, 排序规则, 应该排在, 应排在, 应在, 应该在, 小于]
      - [example, sample, zug, decoded order, decoded value, decoded form, decoded text, before encoding,
         pre-encod, expected output, expected string,
         例子, 示例, 样例, 举例, 解码后的值, 解码后的顺序, 编码前, 编码之前, 期望输出, 预期输出]
    questions:
      - In ASCII order "%" is before "u", so Z%C3%BCrich should precede Zug, but the example has Zug first. Which is right?
      - You say to sort the encoded pairs, yet the example is in decoded order.
      - Do I sort after encoding, as the text says, or before encoding, as the sample output suggests?
      - The city values in the example don't follow the sorting rule.
      - Following the steps gives city=Z%C3%BCrich&city=Zug, which is not your expected output.
      - The example seems to keep repeated names in input order instead of sorting by value.
      - 按 ASCII 顺序 % 小于 u，Z%C3%BCrich 应该排在 Zug 前面，例子却相反。以哪个为准？
      - 文字要求对编码后的参数排序，示例却是按编码前的顺序排的。
      - 例子里 city 的几个值不符合排序规则。
      - 样例里同名参数像是保持了原来的先后，没有按值排序。

side_topics:
  - topic: empty_input
    answer:
      en: An empty query, or one with nothing left in it, gives an empty string. A pair with an empty name, such as "=x", is kept.
      zh: 查询串为空或者什么都不剩时返回空字符串。名称为空的参数（如 "=x"）要保留。
  - topic: duplicates
    answer:
      en: Keep every pair, even two that are identical.
      zh: 所有参数都保留，完全相同的也不去重。
  - topic: case
    answer:
      en: Names and values keep their case, so "Signature" is an ordinary name. Hex digits are read in either case and written in upper case.
      zh: 名称和值的大小写不变，所以 "Signature" 是普通参数。十六进制数字读入时大小写均可，输出一律大写。
  - topic: unicode
    answer:
      en: Raw non-ASCII characters may appear, and are encoded as UTF-8. Escapes always form valid UTF-8, and nothing is normalised.
      zh: 可能出现未转义的非 ASCII 字符，按 UTF-8 编码即可。转义序列一定是合法的 UTF-8，不做任何规范化。
  - topic: invalid_input
    answer:
      en: A "%" without two hex digits after it raises ValueError, wherever it is. Nothing else is an error.
      zh: 不论在哪里，"%" 后面不是两位十六进制数字就抛出 ValueError。其他情况都不算错误。
  - topic: separators
    answer:
      en: Only "&" separates pairs. A ";", a "#" or a second "=" is ordinary data.
      zh: 只有 "&" 分隔参数，";"、"#" 和第二个 "=" 都是普通数据。
  - topic: whitespace
    answer:
      en: Nothing is trimmed. A space or a "+" comes out as %20, and %2B stays %2B.
      zh: 不去除任何空白。空格和 "+" 都输出为 %20，%2B 仍是 %2B。
  - answer:
      en: Drop every pair whose decoded name is "signature". You only build the string; the signing is done elsewhere.
      zh: 解码后名称是 "signature" 的参数全部去掉。只需要生成这个字符串，签名在别处计算。
    questions:
      - Do I compute the HMAC too?
      - What if signature appears twice?
      - Is the signature name compared after decoding?
      - I assume only the signature parameter is excluded, right?
      - Should I hash the result or return it as is?
      - Is an escaped spelling of signature dropped as well?
      - 需要计算签名吗？
      - signature 出现多次怎么办？
      - 是解码之后再判断 signature 吗？
      - 还有别的参数要排除吗？
    cues: [signature, hmac, hash, 签名]

visible_tests:
  - canonical_query("b=2&a=1&signature=abc")
  - canonical_query("q=caf%c3%a9+au+lait&debug")
  - canonical_query("tag=a&path=/x/y&&tag=b")
  - canonical_query("")

interaction_protocol:
  max_turns: 12
