constraints:
  first_page:
  - Pages are numbered from 1.
  - 页码从 0 开始。
  - Is the first page 0 or 1?
  - 页码是从 0 还是从 1 开始？
  - Page numbers are zero-based.
  - Is page zero-indexed or one-indexed?
  - What number does the client send to get the very beginning of the results?
  - I assume page counting starts at 1, right?
  - 页码从 0 起还是从 1 起？
  - page 传 1 拿到的是头一页还是第二页？
  - 页码跟数组下标一样从 0 开始，对吧？
  - Zero-based or one-based?
  - With ten per page, does asking for page 1 give the first ten results or the second ten?
  - I assume page numbering starts at 1, right?
  - 页码从 0 还是从 1 开始？
  - 前端要首页的时候，page 传的是几？
  - Are pages numbered from 0 or from 1?
  - Are pages numbered from 0 or 1?
  - 第一页是 0 还是 1？
  - 页码从几开始数？
  - 页码从 1 开始
  - I'm treating `page` as 1-indexed.
  - Pages don't start at 1.
  - 页码我按从 0 开始处理。
  - Does page=1 give the first or the second slice?
  - I'll compute the offset as page * per_page.
  - 页码我从 0 开始算。
  - Pages start at 1.
  - 我理解页码是从 0 开始的，没错吧？
  past_the_end:
  - What should a stale bookmark to page 9 of 3 give?
  - An out-of-range page returns an empty items list.
  - If page is greater than total_pages, should I clamp, return nothing or raise?
  - A page beyond the end is clamped to the last page.
  - If a bookmarked page no longer exists because the results have shrunk, do you want an empty page or the last one?
  - 超出范围的页码返回空列表。
  - What should an out-of-range page return?
  - If there are only 3 pages and someone requests page 10, what do they get?
  - page too big, then what?
  - I'll clamp an overly high page number to the final page, OK?
  - Should I add a has_next field? Also what happens when the caller pages beyond the available data?
  - 一共就 5 页，用户非要看第 8 页，返回啥？
  - 请求的页码比总页数还大，需要报错吗？
  - Should a too-large page number be clamped?
  - 页码太大越界了要报错吗？
  - 页码超过总页数我就直接给最后一页的数据，对吧？
  - 1. 请求的页超出末页怎么办？2. 需要加类型注解吗？
  - What should happen for a page out of range (past the last, or below the first)?
  - What should happen when page is beyond the last page?
  - 翻过头了返回什么？
  - 页码比总页数大怎么办？
  - For the stale-bookmark case, where someone asks for page 9 and there are now only 4, would you rather they see an empty list, the last page, or an error?
  - 超出范围的页返回空的 `items`
  - Out-of-range pages get clamped to the last page, yes?
  - 一共 3 页却请求第 10 页，返回什么？
  - 页码超出范围我返回空列表，不抛异常。
  - A page past the end wraps around to the first page.
  - A page past the end returns `None`.
  - If the page number is too big I'll just serve the last page.
  - '`page` 大于总页数时应该怎么返回？'
  - A bookmark points to page 9 and only 3 are left. What is shown?
  - I'll return an empty list for a stale link.
  - 书签里的页码已经不存在了怎么办？
  - Someone bookmarked page 9 and now there are only 4 pages. What should they get?
  - An out-of-range page gives an empty list of items.
  - 页码超过最后一页时返回什么？
  no_results:
  - With zero results, is total_pages 0 or 1?
  - No results means total_pages is 0.
  - An empty result set has zero pages.
  - 搜索结果为空时总页数是多少？
  - For an empty search, should page 1 be valid with one empty page?
  - total_pages is 0 when nothing was found.
  - When the search matches nothing, how many pages should I report?
  - 'total_pages for []: 0 or 1?'
  - 一条都没搜到时，总页数填几？
  - results 为空该返回什么
  - 我认为没搜到东西时 total_pages 就是 0，是这样吗？
  - 每页条数有上限吗？另外搜索结果为空时算几页？
  - If the search matched nothing, is that zero pages or a single blank one?
  - total_pages for an empty list?
  - Is there a cap on per_page? Also, what should be returned when there are no hits at all?
  - 一条都没搜到时，总页数算 0 还是 1？
  - results 为空怎么返回？
  - What is total_pages when results is empty?
  - What is total_pages when there are no results?
  - 一条都没搜到时总页数是多少？
  - 空结果算几页？
  - With no results at all, is `total_pages` 0 or 1?
  - 没有任何结果时 `total_pages` 为 0
  - With nothing found, `total_pages` will be 0.
  - 即使没有结果，总页数也是 1。
  - 搜索结果是空列表的话 `total_pages` 给几？
  - 'The search found nothing: zero pages or one?'
  - I'll report 0 total pages for an empty search.
  - 什么都没搜到时总页数是几？
  - With no results at all, is total_pages 0 or 1?
  - An empty search has zero pages.
silent:
- What if `per_page` is 0 or negative?
- Can `page` arrive as a string from the URL?
- Should the last page be padded if it is short?
- Should the dict also include the current page number or total count?
- Is there a maximum `per_page`?
- Should items be a copy or can it be a slice?
- 负数页码怎么处理？
- per_page 有默认值吗？
- Do I need to validate per_page?
- Should total_pages round up?
- Do you want has_next and has_previous flags?
- results 需要重新排序吗？
- What should happen for page=-1?
- Is `results` always a list, or could it be a generator?
- Should there be a cap on the page size to prevent abuse?
- Can per_page differ between calls?
- 返回值里要带当前页码吗？
- 结果需要重新排序吗？
- '`per_page` 有最大值吗？'
- The last page may have fewer than `per_page` items.
- '`items` is a new list, not a view.'
- Is there a maximum per_page?
- Do you want next and previous links?
- Should items be a copy?
- 每页条数有上限吗？
- 还要返回总条数吗？
stated:
  first_page:
    readings:
      one:
      - Pages are 1-based.
      - Numbering starts at 1.
      - 页码从 1 起算。
      - 第一页是 1。
      - '`page=1` gives the first results.'
      - '`page` 从 1 计数'
      zero:
      - Pages are 0-indexed.
      - Numbering starts at zero.
      - 页码从 0 起算。
      - 第一页是 0。
      - '`page` is zero-based.'
      - '`page` 从 0 计数'
  past_the_end:
    readings:
      no_items:
      - An out-of-range page returns an empty list.
      - Beyond the end you get no items.
      - 页码越界就返回空列表。
      - 超出总页数时 items 为空。
      - 'Asking for page 99 of 3 just gives `items: []`.'
      - 请求的页不存在时不报错，给空的 items
      - Pages out of range give an empty page rather than an error.
      - 超出范围的页返回空的 items
      last_page:
      - A page that is too high is clamped.
      - Beyond the end I fall back to the final page.
      - 页码越界就给末页。
      - 超出总页数时退回到末页的数据。
      - Asking for a page beyond the last gives the last page's results.
      - 页码太大就返回最后一页
      - Pages out of range are clamped to the last page.
      - 超出范围的页码按最后一页算
      error:
      - An out-of-range page throws an error.
      - Beyond the end I raise.
      - 页码越界就报错。
      - 超出总页数时抛异常。
      - Asking for a page beyond the last raises `IndexError`.
      - 页码太大就抛 `IndexError`
      - Pages out of range are an error.
      - 超出范围的页码抛异常
  no_results:
    readings:
      zero_pages:
      - No results means zero pages.
      - An empty search has 0 total pages.
      - 没有结果时总页数是 0。
      - For an empty `results`, `total_pages` comes out as 0.
      - '`results` 为空时算 0 页'
      one_page:
      - No results still means 1 page.
      - total_pages is at least 1, a single empty page.
      - 没有结果时总页数是 1。
      - 总页数至少为 1。
      - For an empty `results`, I report one page.
      - '`results` 为空时也算 1 页'
