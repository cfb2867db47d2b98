task_id: loop-042
kind: open_ended
difficulty: hard
tags: [large]
description:
  en: |
    Design and write our on-call rota. Its structure and storage are yours to choose. For the pager
    bot, also supply a thin class `RotaAdapter(people, length, backups, wait)`. `people` and `backups`
    are lists of names. Times are ints from 0, in minutes, ranges exclude their end, and `now` never
    decreases. Shift `n` starts at `n * length`, and is at first owned by `people[n % len(people)]`.

    - `override(person, start, end)` puts anyone on call for that range, and returns an id of any type.
      Where overrides overlap, the newest wins. An empty or reversed range raises `ValueError`.
    - `cancel(override)` removes one, uncovering whatever lay beneath. Doing so twice raises `KeyError`.
    - `swap(a, b)` exchanges the current owners of two shifts, given by number. People sometimes want
      to swap a shift that already has an override in it.
    - `on_call(time)` returns a name.
    - `timeline(start, end)` covers exactly that range with a list of `(start, end, person)`, in order,
      with neighbouring stretches of the same person joined.
    - `trigger(now)` opens an incident, returns its id, of any type, and pages whoever is on call. Every
      `wait` minutes until it is acknowledged, it escalates to the next of `backups`, in order, passing
      over the person first paged without losing time. At night, an incident can go unacknowledged for
      hours.
    - `ack(incident, person, now)` stops the escalation, though a page due at that very minute still goes
      out. Anyone not yet paged for the incident gets `ValueError`. Later acknowledgements change nothing.
    - `pages(incident, now)` lists the `(time, person)` pages up to and including `now`, in order. Pages
      go out on time whether or not any call is made, and editing the rota never affects an open incident.

    A call that raises changes nothing.
  zh: |
    请设计并实现我们的值班表。结构和存储方式由你决定。为了让呼叫机器人能调用，请再提供一个很薄的适配类
    `RotaAdapter(people, length, backups, wait)`。`people` 和 `backups` 都是人名列表。时间是从 0 开始的整数，单位为分钟，区间不含终点，`now` 不会变小。
    第 `n` 班从 `n * length` 开始，最初归 `people[n % len(people)]`。

    - `override(person, start, end)` 安排任意一人在该区间顶班，返回 id（类型不限）。顶班互相重叠时，最新的生效。区间为空或首尾颠倒时抛出 `ValueError`。
    - `cancel(override)` 取消一次顶班，露出被它盖住的安排。重复取消抛出 `KeyError`。
    - `swap(a, b)` 交换两个班次（用编号指定）当前的归属人。有时大家想换的班次里已经安排了顶班。
    - `on_call(time)` 返回人名。
    - `timeline(start, end)` 返回按顺序恰好覆盖该区间的 `(start, end, person)` 列表，同一个人的相邻时段要合并。
    - `trigger(now)` 创建一个事故，返回它的 id（类型不限），并呼叫当时的值班人。在被确认之前，每隔 `wait` 分钟按顺序升级给 `backups` 中的下一位；遇到最先被呼叫的那个人就直接跳过，不耽误时间。夜里的事故可能几个小时都没人确认。
    - `ack(incident, person, now)` 停止升级，但恰好在这一分钟到点的呼叫仍会发出。还没有因该事故被呼叫过的人会得到 `ValueError`。之后再确认不改变任何东西。
    - `pages(incident, now)` 按顺序列出截至 `now`（含）的呼叫 `(time, person)`。不管有没有调用，呼叫都按时发出；修改值班表不影响已创建的事故。

    抛出异常的调用不能改变任何数据。
entry_points: [RotaAdapter]

hidden_constraints:
  - id: swap_overrides
    readings:
      stay:
        en: A swap changes only the owners. Existing overrides in the two shifts stay at their times, and still win over the new owners.
        zh: 换班只改变归属人。这两个班次里已有的顶班仍留在原来的时间，并且仍然优先于新的归属人。
      refused:
        en: A swap raises ValueError if an override that has not been cancelled covers any minute of either shift.
        zh: 只要有未取消的顶班覆盖这两个班次中的任何一分钟，换班就抛出 ValueError。
      cleared:
        en: A swap clears existing overrides from the two shifts, so the new owners are on call throughout. The parts of those overrides outside the two shifts remain, and later overrides apply as usual.
        zh: 换班会清除这两个班次里已有的顶班，新的归属人全程值班。这些顶班落在两个班次之外的部分保留，之后新建的顶班照常生效。
    questions:
      - What happens to existing overrides when their shift is swapped?
      - Does an override still win after a swap, or does the swap replace it?
      - I assume swap only changes the base owners and leaves overrides alone, right?
      - Can a shift that has an override on it be swapped?
      - Do overrides move along with a swapped shift?
      - Cleo is covering an hour of shift 0, and then shifts 0 and 1 are swapped. Who is on call in that hour?
      - How do swaps and overrides interact?
      - Which takes precedence, a newer swap or an older override?
      - Should swapping be refused when somebody is covering part of one of the shifts?
      - 换班时，班次里已有的顶班怎么处理？
      - swap 之后 override 还生效吗，还是被换班盖掉？
      - 我理解换班只改归属人，不动顶班，对吗？
      - 有人顶班的班次还能交换吗？
      - 顶班会跟着班次一起换过去吗？
      - 换班和顶班哪个优先？
    cues: [swap, 换班, 交换]
  - id: backups_exhausted
    readings:
      stops:
        en: Once the last backup has been paged, the escalation stops and nobody more is paged. The incident can still be acknowledged.
        zh: 最后一位后备被呼叫之后，升级就停止，不再呼叫任何人。事故仍然可以被确认。
      starts_over:
        en: Once the last backup has been paged, the escalation starts over `wait` minutes later with the person first paged, and goes round the same people in the same order until it is acknowledged.
        zh: 最后一位后备被呼叫之后，过 `wait` 分钟从最先被呼叫的人重新开始，按同样的人和顺序循环，直到被确认。
      repeats_last:
        en: Once the backups have run out, the person paged last is paged again every `wait` minutes until the incident is acknowledged.
        zh: 后备用完之后，每隔 `wait` 分钟再次呼叫最后被呼叫的那个人，直到事故被确认。
    questions:
      - What happens when the list of backups is exhausted?
      - After the last backup, does the escalation stop or start again from the top?
      - I assume paging simply ends once everybody has been paged, right?
      - Nobody ever acknowledges. Do the pages go on for ever?
      - Does the escalation chain wrap around?
      - At the end of the list, does the escalation repeat?
      - Should the final person keep getting paged?
      - With two backups and a wait of 5, who is paged at minute 15?
      - Can somebody be paged more than once for one incident?
      - What if there is nobody left to escalate to, or backups is empty?
      - backups 全部呼叫完了还没人确认怎么办？
      - 最后一位后备之后，升级是停止还是从头再来？
      - 我理解所有人都呼叫过之后就结束，对吗？
      - 一直没人确认的话，会一直呼叫下去吗？
      - 升级链会循环吗？
      - 同一个事故里一个人会被呼叫多次吗？
    cues: [exhaust, last backup, run out, runs out, wrap, start over, cycle, end of the backup, end of the list, nobody ack, no one ack, 用完, 循环, 从头, 最后一位, 没人确认]
  - id: layers
    found_by: description
    readings:
      newest_first:
        en: The most recently created override wins where two overlap, and cancelling it brings the older one back.
        zh: 两次顶班重叠时，最近创建的生效；取消它之后，较早的那次重新生效。
    questions:
      - Does newest mean created last, or starting last?
      - If I cancel the newer of two overlapping overrides, does the older one come back?
      - Are overlapping overrides allowed?
      - 最新是指最后创建的，还是开始时间最晚的？
      - 取消较新的顶班后，旧的会恢复吗？
    cues: [newest, overlapping overrides, 最新]
  - id: first_responder
    found_by: description
    readings:
      fixed_at_trigger:
        en: The person first paged is whoever is on call when the incident is triggered. Neither a handover nor a later edit of the rota changes who is paged for it.
        zh: 最先被呼叫的是事故触发时的值班人。之后的交接班或对值班表的修改都不改变该事故呼叫谁。
    questions:
      - If the shift changes during an incident, is the new on-call person paged?
      - Does a backdated override change who was paged?
      - Does a handover affect an open incident?
      - 事故期间交接班了，要呼叫新的值班人吗？
      - 事后补的顶班会改变已发出的呼叫吗？
    cues: [handover, handoff, shift changes, 交接]

side_topics:
  - topic: boundaries
    answer:
      en: Shifts, overrides and timelines include their start and exclude their end. Somebody paged at a given minute can acknowledge in that minute.
      zh: 班次、顶班和时间线都包含起点、不含终点。某一分钟被呼叫的人在同一分钟就可以确认。
  - topic: duplicates
    answer:
      en: A name can appear several times in `people`, but only once in `backups`. The two lists may share names.
      zh: 同一个名字可以在 `people` 里出现多次，但在 `backups` 里只出现一次。两个列表可以有相同的人。
    questions:
      - Can backups list the same name twice?
      - backups 里会有重复的名字吗？
  - topic: invalid_input
    answer:
      en: "`people` is never empty, `length` and `wait` are positive, shift numbers are different and not negative, a timeline's range is never empty, and incident ids are real. None of this needs checking."
      zh: "`people` 不会为空，`length` 和 `wait` 是正数，两个班次编号不同且非负，时间线的区间不会为空，事故 id 都是真实的。这些都不需要校验。"
    questions:
      - Can a shift be swapped with itself?
      - 班次会和它自己交换吗？
  - answer:
      en: Any shift or range can be edited, past ones too. An edit concerns only the shifts or minutes that it names, and does not recur in later rounds.
      zh: 任何班次或区间都可以修改，过去的也可以。修改只涉及它指定的班次或时间，不会在以后的轮次里重复。
    questions:
      - Can shifts in the past be swapped?
      - Is a swap a one-off, or does it change the rotation permanently?
      - May an override start in the past?
      - Does a swap recur in later rounds of the rotation?
      - I assume the people list itself is never reordered, right?
      - Are retroactive edits allowed?
      - 已经过去的班次可以交换吗？
      - 换班是一次性的，还是永久改变轮换顺序？
      - 顶班可以从过去的时间开始吗？
      - 允许追溯修改吗？
    cues: [in the past, permanent, one-off, recur, 过去, 永久, 一次性]
  - topic: size
    answer:
      en: Shifts last up to a week, and there are a few dozen overrides. A timeline spans at most a few months.
      zh: 一个班次最长一周，顶班有几十条。时间线最多跨几个月。
  - topic: return_type
    answer:
      en: Ids can be anything, as long as none is used twice, and entries may be tuples or lists. What `cancel`, `swap` and `ack` return is up to you.
      zh: id 用什么都行，只要不重复使用；列表项用元组或列表都可以。`cancel`、`swap` 和 `ack` 返回什么由你决定。
  - topic: persistence
    answer:
      en: Memory is enough, and two adapters share nothing.
      zh: 保存在内存里就够了，两个适配器实例之间不共享数据。

visible_tests:
  - |
    rota = RotaAdapter(["ana", "ben", "cleo"], 60, ["dev"], 5)
    rota.swap(1, 2)
    rota.override("eli", 20, 40)
    rota.on_call(60), [tuple(part) for part in rota.timeline(10, 200)]
  - |
    rota = RotaAdapter(["ana", "ben"], 60, ["cleo", "dev", "eli"], 5)
    incident = rota.trigger(70)
    rota.ack(incident, "cleo", 78)
    [tuple(page) for page in rota.pages(incident, 100)]

interaction_protocol:
  max_turns: 16
