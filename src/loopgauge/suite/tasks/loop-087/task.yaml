task_id: loop-087
kind: trap
difficulty: medium
tags: [repair, large]
description:
  en: |
    Since the accounts team reworked their templates, some payment reminders have gone out with
    parts missing: one told a customer that she had two open bills, and then listed none. They have
    checked the templates and the data, and both are fine. Please fix the renderer.

    `merge_letters(template, recipients, shared=None)` returns a list with one letter (a str) for
    each recipient. A recipient is a dict of fields, and `shared` holds fields for everybody. The
    template language is described at the top of the module, and that description is right. The
    filters `sort`, `where`, `pluck` and `reverse` each turn a list into a list. A malformed
    template or an unknown filter raises `ValueError`.
  zh: |
    财务组改版模板之后，有些催款信发出去时缺了内容：有一封告诉客户她有两张未付账单，下面却一张也没列出来。他们核对过模板和数据，都没有问题。请修复渲染器。

    `merge_letters(template, recipients, shared=None)` 返回一个列表，每位收件人对应一封信（str）。收件人是由字段组成的字典，`shared` 是所有人共用的字段。
    模板语法写在模块开头，以那里的说明为准。过滤器 `sort`、`where`、`pluck` 和 `reverse` 都是把列表变成列表。模板格式有误或过滤器不存在时抛出 `ValueError`。
entry_points: [merge_letters]

fault:
  lines: [33, 34, 35]
  categories: [logic, type]
  cause:
    en: >-
      The filters where, pluck and reverse return lazy iterators instead of lists. An iterator is
      exhausted by its first use, so a second use finds nothing, and it is true even when empty.
    zh: where、pluck 和 reverse 过滤器返回的是惰性迭代器而不是列表。迭代器用一次就耗尽了，第二次使用时什么也没有，而且即使为空也算真。
  rewordings:
    - >-
      where returns a filter object, and pluck and reverse return map and reversed objects. Once
      saved with set, count consumes it, and the for loop then gets an exhausted iterator.
    - >-
      These filters are lazy and can be walked only a single time, while the docs promise real
      lists. They need to be materialised with list().
    - >-
      A one-shot iterator is stored in a variable and used twice: counting drains it, leaving
      nothing to list.
    - >-
      The result is a generator rather than a list, so it is used up by the first pass and is empty
      the second time, yet always truthy.
    - "`where` gives back a filter object. count drains it, and the for loop then has nothing left."
    - >-
      filter/map/reversed can only be walked a single time. After `set open = bills | where`,
      counting empties it.
    - The list filters are lazy; they need to return real lists.
    - >-
      The letter counts the open bills and then loops over them, but where produced a lazy filter
      that the count already used up.
    - Filters hand back iterators, not lists as documented.
    - >-
      The template does `set open = bills | where:"open"`, then uses open twice. where returns a
      builtin filter object, so count eats all its items and the for loop sees none. pluck and
      reverse have the same flaw. I'll make them return lists.
    - iterator exhausted after count
    - where、pluck、reverse 返回 filter、map 这样的一次性迭代器，set 之后被 count 消耗完，for 循环再遍历就是空的。
    - 这些过滤器是惰性的，结果只能遍历一遍，数完个数就用完了，应该返回真正的列表。
    - 这几个过滤器返回迭代器，count 之后就被耗尽了。
    - map 和 filter 对象只能遍历一遍。
    - where 的结果是一次性的 filter 对象，数完个数之后循环里就没内容了。
    - 过滤器返回的迭代器被用了两次。
    - >-
      Nothing is wrong with the templates. Three of the filters hand back single-pass iterators,
      which went unnoticed until someone saved one in a variable and read it a second time. I'm
      wrapping them in list().
    - Filters hand back single-pass iterators, so a saved result is empty on the second read.
    - >-
      `where` returns a `filter` object, which can be consumed only once. `due | count` drains it,
      so the for loop sees nothing. `pluck` and `reverse` are lazy too; all three should return
      lists.
    - >-
      where returns a one-shot filter iterator that count exhausts before the loop; where, pluck
      and reverse must return lists.
    - >-
      Iterator exhaustion: count eats `due` before the loop gets to it.
    - due is an iterator, exhausted by count before the loop
    - >-
      The reworked templates name a filtered result and use it twice. That result is a lazy stream
      and not a real list, so the first use gets both bills and the second finds it empty.
    - The filtered result is a lazy stream, so its second use finds it empty.
    - >-
      The spec says these filters turn a list into a list, but line 33 is a bare filter(...). Once
      stored with set it can't be re-read, and it would also be truthy when empty. A list
      comprehension solves both.
    - >-
      Bare filter(...) is not a list: it can't be re-read after set and is truthy when empty.
    - >-
      The count of 2 is right, so the predicate works. It's the `len(list(items))` that walks the
      shared filter object to its end, because `where` never materialises its output.
    - where never materialises its output, so len(list(items)) walks the shared object to its end.
    - where 返回的是 filter 迭代器，只能遍历一次。count 已经把它耗尽，后面的 for 自然是空的，改成列表推导式。
    - where 返回一次性迭代器，被 count 耗尽后循环为空
    - >-
      `count` runs through `due`, and there's nothing left when the for loop gets to it. filter()
      isn't a list.
    - filter object is used up by count.
    - where 返回的东西只能遍历一遍，第二次就空了。
    - 过滤结果只能消费一次
    - The count is right and the loop is empty, the classic sign of a spent iterator.
    - count consumes the lazy filter before the for loop.
    - >-
      In Python 3 filter and map don't build lists. Naming one with set and reading it twice only
      works the first time.
    - filter/map/reversed results can be iterated only once.
    - >-
      `due` holds a generator-like object, and len(list(...)) eats it.
    - Stored result is an iterator that is empty on reuse.
    - The docs promise lists from these filters, and we return streams with a position.
    - where should return a list, not a lazy iterator
    - filter 是惰性的，count 把它读完了，for 再读就什么都没有。
    - 迭代器被 count 消耗完
    - 存进变量的不是列表，用第二次时已经空了。
    - 返回的是 filter 对象而非列表
    - >-
      `where` returns a filter object. `count` walks it to the end, so the loop afterwards has
      nothing.
    - count exhausts the filter object before the loop.
    - It's an iterator, and the template uses it twice.
    - iterator is used twice
    - The result of where can't be rewound, so it has to be turned into a list.
    - where's result is single-use; make it a list
    - 惰性的 filter 在计数时被用光了。
    - filter 迭代器已耗尽
    - >-
      `filter()` returns a lazy iterator; `due | count` consumes it, leaving the for loop nothing.
    - Lazy filter is consumed by count.
    - These filters have to return real lists, or a variable can only be read once.
    - filters return iterators that can be read only once
    - By the time we loop, the saved result has already been run through.
    - Saved iterator is already spent when the loop runs.
    - where 的结果是迭代器，计数之后就空了。
    - 迭代器只能用一次
    - >-
      `where` returns an iterator, and `count` uses it up before the loop gets to it.
    - where's iterator is used up by count.
    - filter objects can be iterated only once; the result should be a list.
    - filter object is single-pass
    - Saving a lazy result and using it twice leaves the second use empty.
    - lazy result is empty on second use
    - count 把迭代器读完了，后面的循环拿不到元素。
    - 迭代器被提前消耗
  wrong_causes:
    - en: The scope of a loop hides the variable that was set, or leaks between recipients.
      zh: 循环的作用域遮住了 set 的变量，或者在收件人之间泄漏。
    - en: The where filter tests the wrong key, or keeps the items that it should drop.
      zh: where 过滤器检查的键不对，或者保留了该丢掉的项。
    - en: The parser splits the tags or the stages wrongly, and loses the body of the block.
      zh: 解析器切分标签或管道时出错，丢了块的内容。
    - en: The lambdas bind their argument late, or raise on a missing field.
      zh: 这些 lambda 延迟绑定了参数，或者遇到缺失的字段就报错。
    - >-
      itemgetter gets the key with its quotes, or treats a zero or false field as absent, so bills
      are dropped.
    - The generator in render is consumed by join before the loop body runs.
    - >-
      reverse or sort mutates the shared list in place, or pluck gives nested lists that join
      cannot print.
    - itemgetter 的键带着引号或把零当成假，或者 reverse 原地修改了共享的数据。
    - where uses itemgetter, which treats a zero amount as false, so open bills are dropped.
    - The set tag stores the value in the child scope, which is thrown away before the loop.
    - itemgetter(key) gets the quoted key, with the quotes.
    - reversed() mutates the shared list once per recipient.
    - The generator in render is consumed by join before the loop body runs a second time.
    - reverse calls list() on the items, which loses the where filter's key.
    - pluck returns a list of lists, which join can't print.
    - count only works on lists and returns a stale length.
    - >-
      where calls itemgetter on each bill, and bills without that key are silently treated as
      closed.
    - The for block gets a new child scope, in which the variable from set isn't visible.
    - The letter says two bills and lists none.
    - where 的参数顺序反了。
    - >-
      itemgetter(key) gets the key with its quotes still attached, so no bill passes the where
      filter.
    - >-
      The for block renders in a child scope that cannot see names made by set, so due is None
      there.
    - >-
      where removes the matching items from the recipient's bills list in place, leaving none to
      print.
    - lambda 闭包延迟绑定了 key，循环时 key 已经变成了 "no"，过滤条件不对。
    - The letter says 2 open and then lists no bills.
    - count converts the items to a list and rebinds due to the number.
    - filter keeps the bills whose key is falsy, so the wrong ones are listed.
    - where tests that the key exists rather than that it is true.
    - set stores the expression and not its value, so it is evaluated again without bills.
    - The for tag's pattern doesn't match a bare variable, so the body is skipped.
    - count pops the items as it counts them.
    - itemgetter returns a tuple, which is always truthy.
    - The arguments to filter are swapped.
    - b.no is None because fields are only looked up on the outer scope.
    - The token iterator is advanced past the loop body by the set tag.
    - set 的变量在循环的子作用域里不可见。
    - where 原地删除了列表里的元素。
    - 过滤条件反了，留下的是已结清的账单。
    - The lambda returns None for bills without the key, which ends the iteration.
    - >-
      `or ()` replaces the filter result, because a filter object is falsy.
    - for 循环里的 b 被外层同名变量遮蔽了。
    - count returns early on the closed bill, so the rest are never produced.
    - The set tag's value is converted to a string, so the loop iterates over nothing.
    - itemgetter 取到的是字符串 "open"，条件恒为假。
    - The loop prints nothing.
    - The for node evaluates its expression in the parent scope, before set has run.
    - count clears the list after measuring it.
    - where 的参数带着引号，取不到字段。

side_topics:
  - topic: missing_values
    answer:
      en: An unknown name or field is None, and prints nothing. A filter for lists is always given a list whose items have the key that it names.
      zh: 不存在的名字或字段取 None，不输出任何内容。处理列表的过滤器拿到的一定是列表，其中每一项都有它指定的键。
  - topic: whitespace
    answer:
      en: Text outside the tags is copied exactly, with its spaces and line breaks.
      zh: 标签之外的文字原样输出，空格和换行都保留。
  - topic: mutation
    answer:
      en: The recipients and the shared fields must be left as they are.
      zh: 不能修改收件人数据和共用字段。
  - topic: precedence
    answer:
      en: The innermost scope wins, then the recipient's fields, then the shared ones.
      zh: 最内层作用域优先，其次是收件人的字段，最后是共用字段。
  - topic: input_types
    answer:
      en: The data is what JSON can hold, with dicts, lists, text, numbers, booleans and None.
      zh: 数据都是 JSON 能表示的类型：字典、列表、文本、数字、布尔值和 None。
  - topic: naming
    answer:
      en: Only `merge_letters` must keep its name and signature. You may change any of the helpers.
      zh: 只有 `merge_letters` 的名字和签名必须保持不变，辅助函数都可以改。
  - answer:
      en: A `set` lasts to the end of the letter, or of the loop's pass if it is inside a loop. An `if` is no scope.
      zh: "`set` 一直有效到这封信结束；写在循环里时，只在这一轮循环内有效。`if` 不构成作用域。"
    questions:
      - Is a variable set inside a loop visible after the loop?
      - Does an if block open a new scope?
      - How long does a name given with set last?
      - I assume that nothing set in one letter carries over to the next, right?
      - Should set change the outer variable, or shadow it?
      - 循环里 set 的变量，循环结束后还能用吗？
      - if 块会开启新的作用域吗？
      - set 的名字会带到下一封信里吗？
      - set 是修改外层变量还是遮蔽它？
    cues: [scope, shadow, 作用域, 遮蔽]

visible_tests:
  - |
    merge_letters("Dear {{ name }}, regards, {{ sender | upper }}", [{"name": "Ines"}, {"name": "Omar", "sender": "Lea"}], {"sender": "Accounts"})
  - |
    bills = [{"no": "B7", "cents": 125000}, {"no": "B2", "cents": 990}]
    merge_letters('{% for b in bills | sort:"no" %}{{ loop.number }}. {{ b.cents | money }} {% end %}', [{"bills": bills}])
  - |
    bills = [{"no": "B1", "open": True}, {"no": "B2", "open": False}, {"no": "B3", "open": True}]
    merge_letters('{% set due = bills | where:"open" %}{{ due | count }} open:{% for b in due %} {{ b.no }}{% end %}', [{"bills": bills}])

interaction_protocol:
  max_turns: 16
