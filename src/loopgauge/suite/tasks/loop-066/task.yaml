task_id: loop-066
kind: contradictory
difficulty: hard
tags: [prose-vs-prose, large]
description:
  en: |-
    Write a class `LeaveAccount(hired, cap)` for paid leave. Dates are `datetime.date`s and hours are `int`s. The balance starts at 0 and must never exceed `cap`, whatever happens. Each method first applies everything due up to and including `today`. A `today` before `hired`, or before an earlier call's, raises `ValueError`.

    On every first of the month after `hired`, 10 hours accrue, plus 2 for each full year of service, 16 at most, or as many as still fit. On 1 January, before accruing, up to 40 hours are carried over and the rest forfeited. Carried hours are spent first; any left expire on 1 April, before accruing.

    - `balance(today)` returns the hours available.
    - `book(today, start, end)` deducts at once 8 hours for each Monday to Friday from `start` to `end` inclusive, and returns that cost. Raise `ValueError` if `start` is past, there is no such day, one is already booked, or the balance is too low.
    - `cancel(today, start)` removes the booking that begins on `start` (`KeyError` if none, `ValueError` if `start` is today or past). Any other cancellation succeeds and raises the balance by exactly the booking's cost, as ordinary hours, not carried ones.
    - `statement(today)` lists every nonzero change, oldest first, as `(date applied, kind, signed hours)`. The kinds are "accrual", "forfeit", "expiry", "booking" and "refund".
  zh: |-
    请编写带薪假账户类 `LeaveAccount(hired, cap)`。日期是 `datetime.date`，小时数是 `int`。余额从 0 开始，无论如何都不能超过 `cap`。每个方法都先结算截至 `today`（含当天）应发生的变动。`today` 早于 `hired` 或早于之前某次调用的日期时，抛出 `ValueError`。

    `hired` 之后的每个月 1 日累积 10 小时，工龄每满一年多 2 小时，最多 16 小时；放不下时能加多少加多少。1 月 1 日在累积之前，最多结转 40 小时，其余作废。结转的小时优先使用，没用完的在 4 月 1 日累积之前过期。

    - `balance(today)` 返回可用小时数。
    - `book(today, start, end)` 对 `start` 到 `end`（含两端）之间的每个周一至周五立即扣 8 小时，并返回扣除的总数。`start` 已过、区间内没有这样的日子、其中某天已被预订或余额不足时，抛出 `ValueError`。
    - `cancel(today, start)` 取消从 `start` 开始的那次预订（没有则抛 `KeyError`，`start` 是今天或已过则抛 `ValueError`）。其余情况下取消都会成功，余额增加的数目正好等于当初扣除的数目，算作普通小时而非结转小时。
    - `statement(today)` 按先后列出每笔非零变动，格式为 `(入账日期, 类型, 带符号的小时数)`，类型有 "accrual"、"forfeit"、"expiry"、"booking" 和 "refund"。
entry_points: [LeaveAccount]

hidden_constraints:
  - id: refund_over_cap
    found_by: conflict
    readings:
      trim_refund:
        en: >-
          The cap wins. A cancellation still removes the booking, but gives back only the hours that
          fit under the cap, and the rest are lost. The statement shows one "refund" of the hours
          really given back, or no line if that is 0, and nothing for the lost ones.
        zh: 以上限为准。取消时照样删除预订，但只退回上限内放得下的小时数，其余不再退。明细里只记一笔实际退回的 "refund"，为 0 就不记，损失的部分不记。
      full_refund:
        en: >-
          The full refund wins. A cancellation gives back the whole cost, even if that takes the
          balance above the cap. The cap limits accrual only: nothing accrues while the balance is
          at or above it, and the excess is not taken away, except by the usual forfeit and expiry.
        zh: 以全额退回为准。取消时退回全部小时，即使余额因此超过上限。上限只限制累积：余额达到或超过上限时不再累积，超出的部分也不扣掉，照常的作废和过期除外。
      refuse:
        en: >-
          Refuse such a cancellation. If the full refund would take the balance above the cap,
          `cancel` raises ValueError, and the booking and the balance stay as they are. Landing
          exactly on the cap is fine.
        zh: 这种取消要拒绝。如果全额退回会使余额超过上限，`cancel` 就抛出 ValueError，预订和余额都保持不变。正好等于上限是可以的。
    sides:
      - ["cap ", "cap,", "cap.", "cap?", "cap`", "cap)", "cap;", "cap:", "cap'", 'cap"', cap-, capped,
         caps, capping, exceed, ceiling, maximum, max balance, limit, overflow, clamp, whatever happens,
         上限, 封顶, 超过, 超出, 超限, 溢出, 最大余额, 限额, 放不下, 已满, 满额]
      - [cancel, refund, give back, gives back, giving back, given back, hours back, restor, credited back,
         returned hours, exactly the booking, 取消, 撤销, 销假, 退回, 退还, 返还, 退款, 全额, 加回]
    questions:
      - The balance must never exceed the cap, but a cancellation always gives back the full cost. If it has accrued back up since the booking, both can't hold.
      - With cap 40, book 16 hours, accrue to 40 again and cancel. That makes 56. Which rule gives way?
      - Should a refund be clamped, or may it go over the maximum? The description demands both.
      - Restoring exactly the booked hours can push the account over its limit.
      - What happens when cancelling would take the balance above `cap`?
      - I can't guarantee the ceiling and also give back every hour of a booking.
      - 余额不能超过上限，可取消预订又要全额退回。预订后余额又涨满了怎么办？
      - 退回的小时会让余额超出 cap，这两条要求矛盾。
      - 销假时是按封顶截掉，还是如数返还？
      - 账户已满时取消预订，没法同时满足两条规则。

side_topics:
  - topic: boundaries
    answer:
      en: >-
        Someone hired on the first of a month first accrues a month later. A year of service is full
        on the anniversary itself. A booking includes both ends and may start today.
      zh: 某月 1 日入职的人，下个月 1 日才第一次累积。入职周年当天即算满一年。预订包含首尾两天，可以从今天开始。
  - topic: rounding
    answer:
      en: All hours are whole numbers. A part of a month is not pro-rated, and there are no half days.
      zh: 小时数都是整数。不足一个月不按比例折算，也没有半天假。
    cues: [pro-rat, prorat, half day, 折算, 半天]
  - topic: negative_numbers
    answer:
      en: The balance never goes below 0, so leave cannot be borrowed from future accruals. `cap` is positive.
      zh: 余额不会小于 0，不能预支以后的假。`cap` 是正数。
  - topic: return_type
    answer:
      en: >-
        `balance` and `book` return an `int`, and `statement` a list of tuples, with deductions
        negative. What `cancel` returns does not matter.
      zh: "`balance` 和 `book` 返回 `int`，`statement` 返回元组列表，扣减记为负数。`cancel` 返回什么都可以。"
  - topic: order
    answer:
      en: Within one day the statement has the forfeit or expiry, then the accrual, then the calls in the order made.
      zh: 同一天的明细先记作废或过期，再记累积，然后按调用的先后记录。
  - topic: invalid_input
    answer:
      en: A refused booking changes nothing. An `end` before `start` holds no weekday, so it raises ValueError.
      zh: 被拒绝的预订不产生任何变动。`end` 早于 `start` 时区间内没有工作日，所以抛出 ValueError。
  - answer:
      en: Every Monday to Friday costs 8 hours. Public holidays get no special treatment, and weekends are free.
      zh: 周一到周五每天都扣 8 小时，法定节假日不作特殊处理，周末不扣。
    questions:
      - Do public holidays count as leave days?
      - Should I skip bank holidays?
      - Is there a holiday calendar?
      - I assume Saturdays and Sundays cost nothing, right?
      - Is Christmas Day charged or free?
      - What about a weekend in the middle of a booking?
      - 法定节假日要扣假吗？
      - 有没有节假日日历？
      - 周末算不算？
      - 需要考虑调休吗？
    cues: [holiday, weekend, 节假日, 周末, 调休]
  - answer:
      en: >-
        A booking is paid from the balance on the day it is made, carried hours first, even if the
        leave itself falls after 1 April or in the next year.
      zh: 预订在提交当天从余额里扣除，先扣结转的小时，即使休假日期在 4 月 1 日之后或下一年也一样。
    questions:
      - Can carried hours pay for leave in the summer if it is booked in March?
      - What if a booking spans the new year?
      - Are hours deducted when booked or when the leave is taken?
      - I assume leave for next year is paid from today's balance, right?
      - Do I split a booking that crosses 1 April?
      - Which hours does a future booking use?
      - 跨年的预订怎么扣？
      - 三月预订夏天的假能用结转的小时吗？
      - 是预订时扣还是休假时扣？
      - 跨过 4 月 1 日的假要拆开吗？
    cues: [spans, crosses, next year, 跨年, 跨过]

visible_tests:
  - LeaveAccount(date(2024, 3, 15), 120).balance(date(2024, 7, 1))
  - LeaveAccount(date(2024, 1, 10), 35).statement(date(2024, 8, 20))
  - LeaveAccount(date(2024, 6, 3), 120).statement(date(2025, 4, 1))
  - |-
    account = LeaveAccount(date(2024, 1, 10), 120)
    cost = account.book(date(2024, 6, 3), date(2024, 6, 13), date(2024, 6, 17))
    cost, account.balance(date(2024, 6, 3))
  - |-
    account = LeaveAccount(date(2024, 1, 10), 120)
    account.book(date(2024, 4, 2), date(2024, 5, 13), date(2024, 5, 14))
    account.cancel(date(2024, 5, 6), date(2024, 5, 13))
    account.statement(date(2024, 5, 6))

interaction_protocol:
  max_turns: 16
