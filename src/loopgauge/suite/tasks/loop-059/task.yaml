task_id: loop-059
kind: clear
difficulty: medium
description:
  en: |-
    Write `choose_locale(header, supported)`, which picks a page's locale. `header` is an Accept-Language value or `None`; `supported` lists our tags, such as `"pt-BR"`. Return one as spelled there, or `None`.

    The header has comma-separated entries, `range` or `range;q=weight`. Ignore case, and spaces around `,`, `;` and `=`. A weight is `0` or `1`, optionally followed by a point and one to three digits; it is at most 1, and defaults to 1. Skip entries of any other form, then any entry that repeats an earlier range.

    A range covers a tag that equals it, or starts with it plus a hyphen. `*` covers only the tags that no other range in the header covers. A tag is refused if the longest range covering it has weight 0. Treat refused tags as unsupported.

    Try the entries with a positive weight, heaviest first, ties in header order. For each, take the tag equal to its range, or else the first tag that it covers. If there is none, cut the last subtag off the range (`zh-Hant-TW`, `zh-Hant`, `zh`) and try both again, before moving to the next entry.

    If nothing matches, return the first tag that is not refused, or `None` if there is none.
  zh: |-
    请编写 `choose_locale(header, supported)`，为页面选择语言区域。`header` 是 Accept-Language 的值或 `None`；`supported` 是我们支持的标签列表，例如 `"pt-BR"`。返回其中一个标签（保持列表里的写法），或者 `None`。

    请求头由逗号分隔的条目组成，形式为 `range` 或 `range;q=weight`。忽略大小写，也忽略 `,`、`;` 和 `=` 两侧的空格。权重是 `0` 或 `1`，后面可以跟小数点和一到三位数字；最大为 1，默认为 1。先跳过其他形式的条目，再跳过与前面的范围重复的条目。

    如果标签等于某个范围，或以该范围加连字符开头，就称该范围覆盖这个标签。`*` 只覆盖请求头中其他范围都没有覆盖的标签。如果覆盖某个标签的最长范围权重为 0，该标签即被拒绝。被拒绝的标签视为不支持。

    按权重从高到低尝试权重为正的条目，权重相同时按请求头中的顺序。对每个条目，先取与其范围相等的标签，没有则取它覆盖的第一个标签。如果都没有，就去掉范围的最后一个子标签（`zh-Hant-TW`、`zh-Hant`、`zh`）重复这两步，之后才轮到下一个条目。

    如果都匹配不上，返回第一个未被拒绝的标签；没有这样的标签则返回 `None`。
entry_points: [choose_locale]

side_topics:
  - topic: case
    answer:
      en: Matching ignores case, that of `q` too. The result is spelled as in `supported`.
      zh: 匹配时忽略大小写，`q` 也一样。返回值保持 `supported` 里的写法。
  - topic: ties
    answer:
      en: Entries of equal weight are tried in header order. Among the tags that a range covers, an equal one wins, and then the first in `supported`.
      zh: 权重相同的条目按请求头中的顺序尝试。在一个范围覆盖的标签中，与它相等的优先，其次取 `supported` 里靠前的。
  - topic: empty_input
    answer:
      en: An empty or missing header gives the first supported tag. An empty `supported` gives None.
      zh: 请求头为空或缺失时返回第一个支持的标签。`supported` 为空时返回 None。
  - topic: invalid_input
    answer:
      en: Never raise. An entry with a bad weight or with any other parameter is skipped, and the rest still count.
      zh: 不要抛出异常。权重不合法或带有其他参数的条目直接跳过，其余条目照常生效。
  - topic: duplicates
    answer:
      en: Of the well-formed entries with the same range, only the first counts. `supported` has no duplicates.
      zh: 范围相同的合法条目只有第一个有效。`supported` 里没有重复。
  - topic: separators
    answer:
      en: Subtags are separated by hyphens. An underscore is not treated as one.
      zh: 子标签用连字符分隔，下划线不当作连字符。
  - topic: not_found
    answer:
      en: If nothing matches, return the first tag that is not refused, or None if all are.
      zh: 都匹配不上时返回第一个未被拒绝的标签；全部被拒绝则返回 None。
  - answer:
      en: 'A shortened range is used only to find a tag, which may be a sibling: `en-GB` can give `en-US`. Refusals and `*` look at the ranges as written.'
      zh: 截短后的范围只用来查找标签，可以找到同语言的其他地区，例如 `en-GB` 可以得到 `en-US`。判断拒绝和 `*` 时只看请求头里原样的范围。
    questions:
      - Can en-GB fall back to en-US?
      - Does a truncated range match sibling regions?
      - Does en-GB;q=0 also refuse plain en?
      - I assume shortened ranges play no part in refusals, right?
      - Is another region of the same language acceptable?
      - Do cut ranges affect what the wildcard covers?
      - en-GB 可以回退到 en-US 吗？
      - 截短后的范围能匹配其他地区吗？
      - en-GB;q=0 会连 en 一起拒绝吗？
      - 截短的范围会影响通配符吗？
    cues: [sibling, shortened, fall back, wildcard, 回退, 截短, 通配符]

visible_tests:
  - choose_locale("fr;q=0.5, de", ["en", "fr", "de"])
  - choose_locale("pt-br, en;q=0.8", ["en", "pt-PT", "pt-BR"])
  - choose_locale("de-AT, en;q=0.9", ["en", "de"])
  - choose_locale("en;q=0", ["en-US", "ja"])

interaction_protocol:
  max_turns: 12
