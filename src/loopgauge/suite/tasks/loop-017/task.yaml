task_id: loop-017
kind: ambiguous
difficulty: easy
description:
  en: >-
    Write a function `paginate(results, page, per_page)` for our search API. `results` is the full list of results, and
    `page` and `per_page` are `int`s. The search has already run and put the results in order; it may find thousands, or
    nothing. `page` comes from the URL, and people bookmark those links and come back when the results have shrunk.
    Return a dict with `"items"`, the list of results on that page, and `"total_pages"`, an `int`.
  zh: |-
    请为我们的搜索接口编写分页函数 `paginate(results, page, per_page)`。`results` 是全部结果的列表，`page` 和 `per_page` 是 `int`。搜索已经执行完，结果也排好了序，可能有几千条，也可能一条都没有。`page` 取自 URL，有人会收藏这些链接，等再打开时结果已经变少了。返回一个字典：`"items"` 是该页结果的列表，`"total_pages"` 是总页数（`int`）。
entry_points: [paginate]

hidden_constraints:
  - id: first_page
    readings:
      one:
        en: Pages are numbered from 1, so page 1 is the first page.
        zh: 页码从 1 开始，page 为 1 就是第一页。
      zero:
        en: Pages are numbered from 0, so page 0 is the first page.
        zh: 页码从 0 开始，page 为 0 就是第一页。
    questions:
      - Do page numbers start at 0 or at 1?
      - Is page zero-based?
      - I assume pages are 1-indexed, right?
      - Which number does the first page have?
      - Does page 1 give the first results or the second batch?
      - Is the offset page * per_page or (page - 1) * per_page?
      - How are the pages numbered?
      - Is page 0 a valid page?
      - What does a client send to get the very beginning of the results?
      - Should I count pages from one, as people do?
      - With ten per page, does page 2 begin at the 11th result or the 21st?
      - What indexing convention does the page argument follow?
      - 页码从 0 开始还是从 1 开始？
      - page 是从零计数的吗？
      - 我理解页码从 1 算起，对吗？
      - 第一页的编号是几？
      - page 传 1 拿到的是头一批结果还是第二批？
      - 偏移量是 page * per_page 还是 (page - 1) * per_page？
      - 页码是怎么编号的？
      - 有没有第 0 页？
      - 客户端想拿最开头的结果，page 该传几？
      - 起始页码是多少？
      - 每页十条时，page 为 2 是从第 11 条还是第 21 条开始？
      - 首页对应的 page 值是什么？
    cues: [zero-based, one-based, 0-based, 1-based, zero-index, one-index, 0-index, 1-index, start at,
           starts at, start from, first page, page 0, numbering,
           从 0, 从 1, 从0, 从1, 从零, 起始页, 第一页, 首页, 第 0 页]
  - id: past_the_end
    topic: not_found
    readings:
      no_items:
        en: A page past the last one is no error. It has an empty list of items and the usual total_pages.
        zh: 页码超过最后一页不算错误，items 为空列表，total_pages 照常返回。
      last_page:
        en: A page past the last one is treated as the last page, and gives that page's items.
        zh: 页码超过最后一页时按最后一页处理，返回最后一页的内容。
      error:
        en: A page past the last one raises IndexError, provided that there are any results.
        zh: 在有结果的前提下，页码超过最后一页时抛出 IndexError。
    questions:
      - "总共 5 页，用户翻到第 8 页，返回什么？"
      - "There are only 3 pages and the client requests page 9. What comes back?"
      - Is it an error if the page is out of range?
      - For a page beyond the end, do I return an empty list or clamp to the last page?
      - I assume a page greater than total_pages just gives no items, right?
      - There are three pages and someone asks for page 9, so what do they get?
      - What should happen when the requested page doesn't exist?
      - 页码超出范围要报错吗？
      - 页码越界时返回空列表，还是退回到最后一页？
      - 我理解 page 大于总页数时就不给任何条目，对吗？
      - 一共三页，有人要第 9 页，他会拿到什么？
      - 请求的那一页不存在怎么办？
    cues: [out of range, out-of-range, out of bounds, beyond, past the, clamp, exceeds, too high,
           越界, 超出范围, 超过总页数, 大于总页数, 超过最后, 页码超]
  - id: no_results
    topic: empty_input
    readings:
      zero_pages:
        en: When the list of results is empty, total_pages is 0 and items is empty, whichever page is asked for.
        zh: 结果列表为空时，不管请求哪一页，total_pages 都是 0，items 为空。
      one_page:
        en: When the list of results is empty, total_pages is 1 and items is empty, whichever page is asked for.
        zh: 结果列表为空时，不管请求哪一页，total_pages 都是 1，items 为空。
    questions:
      - Can results be an empty list?
      - With no results, is total_pages 0 or 1?
      - I assume an empty list has zero pages, right?
      - How many pages are there when the search found nothing?
      - Is total_pages always at least 1?
      - results 会是空列表吗？
      - 没有结果时，total_pages 是 0 还是 1？
      - 我理解空列表的总页数是零，对吗？
      - 搜索什么都没搜到时算几页？
      - 总页数至少是 1 吗？
    cues: [no results, zero results, zero pages, empty results, 没有结果, 没有数据, 零条]

side_topics:
  - topic: limits
    answer:
      en: There is no upper limit on per_page.
      zh: per_page 没有上限。
    questions:
      - Should I cap per_page at some maximum page size?
      - 每页条数有上限吗？
  - topic: negative_numbers
    answer:
      en: The caller makes sure that per_page is positive and that page is never before the first page.
      zh: 调用方保证 per_page 是正数，page 也不会排在第一页之前。
    questions:
      - What if per_page is zero or negative?
      - Can the page be negative?
      - per_page 是 0 或负数怎么办？
      - 页码会是负数吗？
  - topic: rounding
    answer:
      en: The last page may be shorter than the others. It counts as a page and is not padded.
      zh: 最后一页可以不满，同样算一页，不需要补齐。
    questions:
      - Does a partly filled last page count towards total_pages?
      - 最后一页不满也算一页吗？
  - topic: order
    answer:
      en: The results keep the order in which they are given.
      zh: 结果保持传入时的顺序。
    questions:
      - Should I sort the results before slicing?
      - 分页之前要先排序吗？
  - topic: return_type
    answer:
      en: The dict needs only the keys "items" and "total_pages". Any others are ignored.
      zh: 字典里只需要 "items" 和 "total_pages" 两个键，其他的键会被忽略。
    questions:
      - Do you want more metadata in the response, such as has_next?
      - 返回值里还要带 has_next 之类的字段吗？
  - topic: input_types
    answer:
      en: The results may be any values, and all of them are paged as they are. The other two arguments are always of type `int`.
      zh: 结果可以是任意值，全部原样参与分页。另外两个参数一定是 `int`。
    questions:
      - Could page arrive as a string from the query?
      - page 会以字符串的形式传进来吗？
  - topic: invalid_input
    answer:
      en: The arguments always have the types in the description. If a particular value worries you, ask me about that one.
      zh: 参数的类型一定和描述一致。如果担心某个具体的取值，请单独问我。
    questions:
      - Do I need to validate the arguments?
      - 需要校验参数吗？

visible_tests:
  - paginate(["a", "b", "c", "d", "e", "f"], 1, 2)["total_pages"]
  - len(paginate(list(range(20)), 2, 5)["items"])

interaction_protocol:
  max_turns: 12
  available_tools: [code_execution, unit_test, linter]
