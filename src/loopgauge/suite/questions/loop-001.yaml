constraints:
  drop_none:
  - None is kept like any other element.
  - Could there be nulls in there, and do you want them?
  - None values are filtered out.
  - Should None entries be dropped?
  - If either input has None entries in it, should those make it into the output?
  - nulls - keep or filter?
  - I'm going to filter out any None items. That's what you want, yes?
  - 列表里混着 None 的话，合并时要不要过滤掉？
  - 空值元素还留着吗
  - None 应该是当普通元素原样保留的吧？
  - 函数放到哪个文件里？还有，碰到 None 怎么处理？
  - If there's a None in either input, should it carry over?
  - 'Nulls: keep or filter?'
  - 列表里混着 None 的话要不要过滤掉？
  - 空值元素也原样带到合并结果里吗？
  - 我理解 None 也算正常元素，照样留着，对吧？
  - 合并后要排序吗？另外碰到 None 元素怎么办？
  - 列表里夹着空值怎么办？
  - None 元素要放进结果吗？
  - '`None`s are not carried over into the result.'
  - I'll raise a `TypeError` if either list contains `None`.
  - 两个列表里的 `None` 我都会去掉。
  - What does [1, None] with [None] give?
  - I'll pass missing values through like anything else.
  - Could there be holes or nulls among the items?
  - 空值我原样保留。
  - None is an element like any other
  - 里面如果有 None，要保留吗？
  - Should None entries survive the merge?
  dedupe:
  - What is returned if a value is in both lists?
  - Repeated elements are all kept, as in plain concatenation.
  - 重复的元素只保留一个。
  - If 4 appears in x and in y, how many times is it in the output?
  - Duplicates are removed from the merged list.
  - Should the merge behave like `x + y`, or should each value only show up once?
  - Do you want duplicates preserved or removed?
  - Say 3 is in x and also in y. Do you want one 3 back, or two?
  - is it like set union or the repeat element can stay
  - I assume repeated values are all kept, as with plain concatenation, right?
  - 需要去重吗？
  - 两边都有的元素，最后是留一份还是各留各的？
  - 我理解相同的值最后只留一个，对吧？
  - Say x holds 1 and 2, and y holds 2 and 3. Do you expect to see the 2 once or twice?
  - I assume repeated elements all stay in the merged list, right?
  - 两个列表有交集时，共有的值出现几次？
  - 要不要把重复项合掉？
  - And if a value is in both lists, should it appear once or twice?
  - Repeated elements are all kept.
  - 两个列表里都有的元素要去重吗？
  - 同一个元素两边都有，结果里放几个？
  - I won't remove duplicates, since you didn't ask for that.
  - I'm going to keep duplicates, since a merge normally doesn't lose anything.
  - Is [1, 2] with [2, 3] three items or four?
  - I'll simply concatenate and keep repeats.
  - Is this a union?
  - 两边都有的元素留几个？
  - 我不做去重。
  - If a value is in both lists, do you want it once or twice?
  - duplicates are kept
  - When an item shows up in x and also in y, should the output list it twice?
  - Repeated values will all be kept.
  subquadratic:
  - The lists are small, so quadratic time is fine.
  - Roughly how many elements should I expect?
  - Are there any performance expectations, e.g. lists with millions of items?
  - Is there a complexity target I should be designing for?
  - How big do these inputs get? Wondering whether a nested loop would be too slow.
  - Do you want type hints on it? Also, any performance requirements?
  - 数据量大概什么级别，上百万条时对耗时有要求吗？
  - 写两层循环会不会嫌慢？
  - Any big-O target?
  - Are we talking dozens of elements or millions? I'm wondering whether a nested loop would be acceptable.
  - Do you want type hints, and how much does performance on huge inputs matter?
  - 数据量大概什么级别？两层循环扛得住吗？
  - 对时间复杂度有没有要求？
  - 两个列表大概多大规模？
  - 对运行时间有要求吗？
  - Is an `in` check on a list fast enough?
  - I'll not worry about efficiency.
  - Are we talking about dozens of items or millions?
  - 数据量大不大，平方复杂度行吗？
  - How big do they get?
  - I take it quadratic time is fine for lists like these.
  - 对时间复杂度有没有硬性要求？
silent:
- What is returned when they share none?
- Should it return a new list or extend x?
- Do I need to flatten nested lists?
- Can the two lists have different lengths?
- Might x or y be a tuple or generator?
- Should falsy values like 0 or an empty string be kept?
- 两个列表长度不一样怎么办？
- 元素类型混合时需要报错吗？
- Should I modify the inputs or leave them alone?
- Are the inputs already sorted?
- What if one of the arguments isn't a list?
- 两个列表没有交集时直接拼起来吗？
- If both inputs are sorted, should the output be sorted as well (like the merge step of merge sort)?
- Is it fine if the elements are unhashable, such as dicts?
- Should the result be ordered in any particular way?
- 传入的一定是列表吗？
- 元素的类型会混在一起吗？
- Neither argument gets modified; you get a fresh list back.
- 需要加类型注解吗？
- 可以直接在 `x` 上原地修改吗，还是必须返回新列表？
- The order of first appearance is preserved.
- Are the elements all of one type?
- Can I return a tuple?
- Might the arguments be generators?
- 元素都是同一种类型吗？
- 两个列表长度一样吗？
- 元素可以比较大小吗？
- 两个列表里的元素类型一定相同吗？
stated:
  drop_none:
    readings:
      dropped:
      - I'll filter out None.
      - None entries are skipped.
      - None 会被过滤掉。
      - 空值不保留。
      - Any `None` in either list gets thrown away.
      - 合并时遇到 None 就剔除
      - None values won't be included in the merged list.
      - 结果里不会有 None
    mistaken:
    - None is kept like any other element.
    - None 当作普通元素保留。
    - '`None` elements stay in the output.'
    - None 不做特殊处理，照样放进结果
  dedupe:
    readings:
      unique:
      - I'll deduplicate the result.
      - A value in both lists appears only once.
      - 重复元素只保留一个。
      - 合并后去重。
      - Each value shows up just once in the merged list.
      - 两个列表里都有的值，结果里只留一份
      - Repeated values are collapsed, keeping the first occurrence.
      - 相同的元素只保留第一次出现的
    mistaken:
    - Duplicates are kept.
    - It is a plain concatenation with no deduplication.
    - 重复元素全部保留，不去重。
    - 直接拼接两个列表。
    - If a value is in both lists it appears twice.
    - 重复的值我不会去掉
    - Repeated elements all stay, and nothing is removed.
    - 相同的元素都留着
  subquadratic:
    readings:
      fast:
      - The lists may be huge, so I'll aim for linear time.
      - 数据量很大，要做到线性时间。
    mistaken:
    - The lists are small, so quadratic time is fine.
    - Performance does not matter.
    - 列表不大，不用考虑性能。
