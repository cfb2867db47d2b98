subject: {en: ties, zh: 并列的情况}
cues:
  en: [ties, tied, a tie, tie-break, tiebreak, tie break, same score, equal score, same count, same rank, equal rank, same priority, equal priority, equally, same frequency, secondary sort, stable sort, a draw]
  zh: [并列, 平局, 平票, 同分, 打平, 分数相同, 次数相同, 次数一样, 票数相同, 优先级相同, 一样多, 一样近, 稳定排序]
questions:
  en:
    - How should ties be broken?
    - If two items in the list have the same count, do you want the earlier one or the smaller one?
    - What should happen if two players have the same score?
    - I assume tied records stay as they were relative to each other, right?
    - 'Just to confirm: equal scores share a rank?'
    - Tie-breaker rule, if any?
    - When several rows share the maximum, do I return all of them or just one?
    - Can there be more than one winner?
    - How should I choose between two bids for exactly the same amount?
    - Does the sort need to be stable for elements that compare equal?
    - Do two events starting at the same instant get ranked by name or by ID?
    - What is the secondary sort key when the totals are level?
    - Should equally frequent words be settled alphabetically?
    - Is it okay to pick either file when both are the largest?
    - The API can have two jobs waiting with equal priority. Which one runs first?
    - Could you clarify whether ranks go 1, 2, 2, 4 or 1, 2, 2, 3 after a tie?
    - Are cache entries with the same hit count evicted oldest first?
    - If the vote between two users ends in a draw, who gets it?
    - Any preference when two candidates are equally close to the target?
    - I'm planning to include everyone who is tied for last place in the top k; does that match what you expect?
    - '**Ties**: first seen, lowest ID, or all of them?'
    - Would you like the alphabetically first name when there is no single most common one?
  zh:
    - 并列的时候怎么处理？
    - 列表里两个元素出现次数一样，取先出现的还是较小的？
    - 两个人都考了 90 分，谁在前？
    - 我理解同分的记录相对位置不变，对吗？
    - 确认一下，成绩一样的名次也一样？
    - 平局算谁赢？
    - 最大值有好几个的时候，全返回还是只挑一个？
    - 会不会有多个第一名？
    - 两个出价一样高，选哪一个？
    - 比较结果相等的元素必须用稳定排序吗？
    - 两场会议同一时刻开始，谁排前面？
    - 总分打平以后再比什么？
    - 词频一样多的词，按字母先后来定吗？
    - 两个文件都是最大的，随便选一个可以吗？
    - 接口里两个任务优先级相同，先执行哪个？
    - 请问并列第二之后是第三名还是第四名？
    - 缓存里命中次数相同的条目先淘汰谁？
    - 两个用户平票了，最后选谁？
    - 对于离目标一样近的两个候选，你希望取哪个？
    - 我打算把和第 k 名并列的都算进去，这样可以吗？
    - '**并列情况**：取最早的、id 最小的，还是都要？'
    - 需要 tie-break 规则吗？
statements:
  en:
    - Ties are broken alphabetically.
    - Among equal scores, the earlier entry comes first.
    - Tied players share a rank, and the next rank is skipped.
    - All items that share the highest count are returned.
    - When two candidates are equally close, the smaller one is chosen.
    - Jobs with the same priority run first in, first out.
  zh:
    - 并列时按字母先后决定。
    - 分数相同时，先出现的排在前面。
    - 同分者名次相同，后面的名次顺延。
    - 并列最多的元素全部返回。
    - 两个候选一样近时取较小的。
    - 优先级相同的任务先到先执行。
