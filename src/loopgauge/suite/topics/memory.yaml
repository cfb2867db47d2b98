subject: {en: memory use, zh: 内存占用}
cues:
  en: [memory use, memory usage, fit in memory, into memory, much memory, memory footprint, memory budget, space complexity, constant space, stream, lazy, lazily, all at once, line by line, materializ, one pass, single pass]
  zh: [内存占用, 占内存, 省内存, 进内存, 内存限制, 空间复杂度, 额外空间, 流式, 惰性, 逐行读, 一次性读, 一次性加载, 边读边, oom]
questions:
  en:
    - Should I keep memory usage low?
    - If the list is huge, do you want it processed lazily or loaded all at once?
    - What should happen if the customer records don't fit in memory?
    - I assume we can hold everything in RAM while processing, right?
    - 'Just to confirm: O(n) extra space is acceptable?'
    - Streaming required or not?
    - When reading rows, do I go line by line or slurp the whole thing?
    - Can I materialize the entire iterator first?
    - How should I handle a never-ending feed of payments that I can't buffer?
    - Does the function need to work in constant space?
    - Do I have to avoid keeping every past timestamp around?
    - What is the memory budget?
    - Should the text be consumed incrementally, a piece at a time?
    - Is it okay to read the whole file into memory?
    - The API yields page after page. May I accumulate them all before starting?
    - Could you clarify the space complexity you need?
    - Are there concerns about the cache's RAM footprint?
    - If I build a temporary table of every user's permissions, is that too much memory?
    - Any memory constraints here?
    - I'm planning to make a single pass and keep only a running total rather than all the values; does that match what you expect?
    - '**Memory**: stream it or load it?'
    - Would you like it to work on infinite generators without exhausting them?
  zh:
    - 需要控制内存占用吗？
    - 列表特别大的话，惰性处理还是一次性加载？
    - 订单数据内存放不下怎么办？
    - 我理解可以全部读进内存再处理，对吗？
    - 确认一下，O(n) 的额外空间能接受？
    - 要流式处理吗？
    - 读数据的时候，逐行读还是整个读完？
    - 能不能先把迭代器整个转成 list？
    - 交易流水源源不断地来，没法全攒着，该怎么处理？
    - 必须只用常数空间吗？
    - 历史时间戳全都留着会不会太占地方？
    - 空间复杂度有什么要求？
    - 文本要边读边处理吗？
    - 把整个文件一次性读进来可以吗？
    - 接口一页一页地返回，我能先全攒起来再算吗？
    - 请问运行时有内存限制吗？
    - 缓存会不会太占内存，要担心 OOM 吗？
    - 给所有用户的权限建一张临时表，RAM 够用吗？
    - 对于空间开销，你有什么期望？
    - 我打算只扫一遍，只留累计值不留明细，这样可以吗？
    - '**内存**：要不要尽量省内存？'
    - 需要支持无限长的生成器吗？
statements:
  en:
    - The input is processed as a stream and never loaded whole.
    - Everything fits in memory.
    - Only constant extra space may be used.
    - Items are consumed lazily, one at a time.
    - The file is read line by line.
    - Memory use does not matter.
  zh:
    - 输入按流式处理，不整体加载。
    - 数据可以全部读进内存。
    - 只能使用常数级的额外空间。
    - 元素按需惰性读取。
    - 文件要逐行读取。
    - 内存占用不作要求。
