constraints:
  swap_overrides:
  - Does an override move along with a swapped shift?
  - 换班时，其中的 override 会被清除。
  - If a swapped shift contains an override, does the override still apply?
  - Existing overrides stay where they are after a swap.
  - 交换的班次里已有 override 时怎么处理？
  - Overrides travel with the shift when it is swapped.
  - When a shift with an override in it is swapped, does the override stay where it is, move with the shift, or is the swap refused?
  - 两人调班后，原来安排的替班还算数吗？
  - When two shifts are swapped and one has an override inside it, does the override stay at its clock time, move with the shift, or block the swap?
  - 换班只改班次的归属人，已有的顶班留在原来的时间段不动。
  - 换班时顶班也跟着一起换。
  - A swap leaves overrides alone, so they still beat whoever now owns the shift.
  - Swapping two shifts clears any overrides inside them.
  - Ann covers part of shift 2, then 2 and 3 are swapped. Does her cover move?
  - I'll refuse to swap a shift that has an override.
  - 换班时班次里已有的替班跟着走吗？
  - 交换后我会把里面的 override 清掉。
  - When two shifts are swapped and one has an override inside it, does the override stay at its time or travel with the shift?
  - 班次里已经有人顶班的话，还允许换班吗？
  - 我先假定换班不影响已有的顶班。
  - Overrides will move along with the shift when it's swapped.
  backups_exhausted:
  - What happens after the last backup has been paged with no ack?
  - Escalation stops after the last backup.
  - Once everybody has been paged, does it loop or stop?
  - If nobody acknowledges and the backups run out, should I stop, start over, or keep paging the last one?
  - 备份人员都呼叫过之后还继续呼叫吗？
  - 'What happens when every backup has been paged and nobody has acknowledged: does escalation stop or start over?'
  - 'What happens when an incident is still unacknowledged after the last backup has been paged: stop, or start again, and with whom?'
  - If there are no backups, or the only backup is the person first paged, is the first person paged again every wait minutes?
  - 升级到最后一个人还是没响应，接下来呼叫谁？
  - And once every backup has been paged with no ack, does the escalation stop, or loop round again?
  - 备用名单全部呼叫完还没人确认的话，我就让它停下，不再呼叫。
  - After the last backup I'll start over from the person on call and keep cycling until someone acks.
  - 所有人都叫了一遍还没人理怎么办？
  - Once everyone has been paged, the escalation just stops.
  - 后备都没确认的话，就回到第一个人重新呼叫。
  - 后备全部呼叫过之后就不再呼叫了。
  - Nobody answers and we reach the end of the list. Then what?
  - I'll stop paging after the last backup.
  - 所有人都呼过了还没人确认呢？
  - 后备名单用完我就不再呼叫。
  - It's 3 a.m., every backup has been paged and nobody has acked. Do we stop, start over, or keep paging the last one?
  - I assume escalation just ends after the last backup.
  - What happens after the last backup has been paged?
  layers:
  - 两个顶班时间重叠听哪个？
  - Which override wins where two overlap?
  - If I cancel the newer override, does the older one come back?
  - I'll trim the older override when a new one covers it.
  - Do overrides stack in layers?
  - Overlapping overrides will raise ValueError.
  - 'A short override inside a longer one: who is on call?'
  - 两个替班重叠时以哪个为准？
  - 取消新的替班后，旧的会恢复吗？
  - 重叠的 override 我会把旧的截断。
  - 后建的覆盖先建的吗？
  - When the newest override is removed, does the earlier one apply again, or the shift's owner?
  - What is underneath a cancelled override?
  - Can overrides overlap, and which takes precedence?
  - Does the latest-created or the latest-starting override win?
  - The first override will take priority.
  - 多个 override 叠在一起谁优先？
  - 撤掉上面那层，是回到之前的替班还是原值班人？
  - When the top override is removed, do we fall back to the earlier one or to the shift owner?
  - If two overrides cover the same minute, who is on call?
  first_responder:
  - 事故还没确认就交接班了，继续呼叫谁？
  - If the shift changes during an incident, is the new person paged?
  - Is the first person fixed at trigger time?
  - Does an override added later change who is paged for an open incident?
  - I'll look up who is on call afresh at each page.
  - Does a handover transfer open incidents?
  - Who gets the first page?
  - 事故期间换班了，要改呼新的值班人吗？
  - 第一个被呼叫的人是触发时就定下的吗？
  - 之后改排班会影响已触发的事故吗？
  - 每次呼叫我都重新查当前值班人。
  - Does escalation use the rota as it was at the trigger, or as it is now?
  - If a swap happens after the trigger, do the pages change?
  - Should the next shift's person be brought into a running incident?
  - Is the on-call person captured when the incident opens?
  - 交接班之后，未确认的事故呼谁？
  - If an incident spans a handover, does the incoming person get paged?
  - 触发之后再加替班，会改变已经呼叫的人吗？
silent:
- What does swapping a shift with itself do?
- Can `backups` be empty?
- Can an override name somebody who isn't in `people`?
- What happens if an incident is acknowledged twice?
- Can several incidents be open at once?
- What should timeline return for an empty range?
- Who is allowed to acknowledge an incident?
- people 里会有重复的名字吗？
- override 可以设在过去的时间吗？
- Can `wait` be zero?
- Is it possible to swap shifts that are already over?
- Should I skip a backup who is also the person on call?
- timeline 的范围会很大吗？
- Should acknowledging at exactly the escalation time prevent that page?
- Can shift numbers be negative?
- Can the rota have just one person?
- 呼叫是打电话还是发短信？
- 值班人员可以中途增减吗？
- What should `timeline` return for an empty range?
- Is swapping a shift with itself an error or a no-op?
- Can a shift be swapped with itself?
- Can an override name somebody outside people?
- What does an empty timeline range return?
- What if the incident id is unknown?
- 可以替过去的班吗？
- people 里会有重名吗？
- 多个事故可以同时进行吗？
stated:
  swap_overrides:
    readings:
      stay:
      - Overrides are unaffected by a swap.
      - An override stays put and takes precedence.
      - 换班不影响已有的顶班。
      - 顶班保持不变，依然有效。
      - Swapping shifts leaves existing overrides where they are.
      - 交换班次时顶班记录不动
      refused:
      - Swapping a shift with an override is refused.
      - 班次上有顶班就不允许换班，直接报错。
      - You can't swap a shift that has an override on it.
      - 有顶班的班次不能交换
      cleared:
      - A swap removes the overrides on those shifts.
      - 换班时把顶班删掉。
      - Swapping shifts wipes any overrides in them.
      - 交换班次会清掉其中的顶班
    mistaken:
    - Overrides move with the swapped shift.
    - 顶班跟着班次一起换过去。
  backups_exhausted:
    readings:
      stops:
      - When the backups run out, paging ends.
      - After the final backup I give up.
      - 后备都叫完就停止呼叫。
      - If nobody acks after the last backup, no further pages go out.
      - 所有后备都没响应就不再通知
      - Escalation stops after the last backup and does not loop.
      - 叫完最后一个后备就停下，不循环
      starts_over:
      - Escalation loops back to the primary.
      - I cycle through the chain again from the top.
      - 后备叫完后从头再来一轮。
      - 回到值班人循环呼叫。
      - If nobody acks after the last backup, it wraps around to the first person.
      - 所有后备都没响应就从第一个人重新开始
      - After the last backup I start over from the person on call and keep cycling.
      - 叫完最后一个后备再从值班人开始循环
      repeats_last:
      - I keep re-paging the final backup.
      - 一直重复呼叫最后一个人。
      - If nobody acks, the last backup keeps getting paged.
      - 所有后备都没响应就反复呼叫最后一位
      - After the last backup I page that same backup again and again.
      - 叫完最后一个后备就继续呼叫他
  layers:
    readings:
      newest_first:
      - The latest override takes precedence.
      - 顶班重叠时后建的优先。
    mistaken:
    - Overlapping overrides raise an error.
    - The earliest override wins.
    - 顶班重叠就报错。
