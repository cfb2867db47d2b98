constraints:
  window_kind:
  - Is it a rolling window, a fixed one, or a token bucket?
  - The window is a sliding one over the last `window` seconds.
  - 'When does the usage reset: on the clock, or relative to the first request?'
  - 'How is the window defined: fixed intervals aligned to the epoch, fixed from the customer''s first request, or a sliding lookback?'
  - 窗口是滑动的，统计最近 window 秒内的用量。
  - Fixed or sliding window?
  - Is the window rolling (the last `window` seconds), or fixed, resetting at set times? When exactly do units stop counting?
  - Is the window sliding (the last window seconds) or fixed, resetting at boundaries?
  - 时间窗口是固定的还是滚动的？
  - 额度什么时候恢复？
  - 窗口从什么时刻开始计？
  - Is this a rolling window over the last `window` seconds, or fixed periods that reset?
  - If it's rolling, does a request made exactly `window` seconds ago still count?
  - 窗口是固定的，按 Unix 时间对 `window` 取整对齐，到点清零。
  - I'll implement it as a sliding window log, which is the fairest to customers.
  - I'll use a token bucket that refills continuously.
  - It's not a sliding window, usage simply resets at fixed multiples of `window`.
  - 配额是整点刷新还是从第一次调用算起？
  - 我打算用滑动窗口来统计用量。
  - Does the clock start at a customer's first request?
  - I'll keep a rolling log of the last window seconds.
  - Someone uses everything at second 59. Can they go again at 60?
  - 额度什么时候清零？
  - 我用滑动窗口实现。
  - 'Which kind of window do you mean?

    - sliding, the last `window` seconds

    - fixed, on the clock

    - fixed, from the customer''s first request'
  - Usage is measured over a rolling window.
  - Each customer's window begins with their first call.
  refused_requests:
  - Denied requests still consume quota.
  - 被拒绝的请求算不算用量？
  - If allow returns False, does the cost still get added to used?
  - Rejected requests don't use any quota.
  - Do rejected calls count against the quota, to discourage hammering?
  - Only allowed requests add to `used`.
  - 没通过的调用占不占用量？
  - 被限流挡掉的请求还扣不扣？
  - Do denied requests eat into the quota?
  - 被拒绝的请求不占额度。
  - 被拒绝的那次请求，会显示在 `used` 的用量里吗？
  - Calls that get turned away shouldn't eat into the quota.
  - A rejected call still gets charged against the quota.
  - 返回 False 的那次调用要不要记入 `used`？
  - Does hammering us while blocked keep adding to usage?
  - I'll charge only the calls that go through.
  - 被挡掉的请求也扣额度吗？
  - Do denied calls eat into the quota?
  - 被拒绝的请求也计入用量，对吧？
  - Do rejected calls count as usage?
  overshoot:
  - With 2 units left, should a request costing 5 go through?
  - A request that would exceed the remaining quota is rejected outright.
  - 剩余额度不够这次的 cost 时，放行还是拒绝？
  - If a request is bigger than what remains, is it denied, partly served, or allowed to overshoot?
  - If a request costs more than what is left, but some quota is left, is it refused?
  - 剩下的额度不够这次消耗时让不让过？
  - 单次 cost 比余量大怎么办？
  - A customer has 3 units left and calls an endpoint that costs 5. They haven't technically run out yet. Let it through or refuse?
  - 单次请求的 `cost` 比整个额度还大，是不是永远都不放行？
  - 只剩 2 个额度却来了一个消耗 5 的请求，放不放？
  - A request is only allowed when its whole cost fits in what remains.
  - 额度不够时只扣剩下的部分，请求照样放行，用量不超过上限。
  - 只要还有额度，这次请求就放行，哪怕会超一点。
  - Two units left and the call costs five. Allowed?
  - I'll deny anything that does not fit in what remains.
  - A single request costs more than the whole plan. Can it ever pass?
  - 只剩 2 个单位却来了个要 5 的，放行吗？
  - A customer has 2 units left and sends a request costing 5. Does it go through?
  - I'll refuse any request that would take the customer past the limit.
  - If the cost is bigger than what remains, is the call refused outright?
  plan_change:
  - 换套餐后已用额度清零。
  - On a downgrade in the middle of a window, does the new limit apply immediately?
  - When `set_limit` lowers the limit below what's already been used, is the customer blocked until the window ends, or does usage reset?
  - A plan change only takes effect from the next window.
  - When set_limit changes the plan, does it take effect at once, and what happens to the units already used? Is it different for upgrades and downgrades?
  - When set_limit changes the plan mid-window, what happens to the units already used, and does the new limit apply at once?
  - 升级或降级套餐什么时候生效？
  - 窗口中途改了限额，已用量要重置吗？
  - When `set_limit` is called, does the usage so far carry over, or do they start from a clean slate?
  - 降级套餐要等到下一个窗口才生效。
  - 客户降级之后已用量超过了新额度，是立刻拦住，还是等这个窗口过完？
  - 客户中途换了套餐，之前用掉的量怎么算？
  - 套餐变更立即生效，本窗口已经用掉的额度不清零。
  - A customer upgrades mid-window. When do they feel it?
  - I'll reset usage on a downgrade.
  - 中途换套餐，已用的量还算吗？
  - Changing plan wipes the usage so far.
  - 客户在窗口中途降级了套餐，新额度是马上生效，还是等下一个窗口？
  - If set_limit lowers the limit below what is already used, what happens?
silent:
- Should the constructor copy the `limits` dict?
- Does calling `used` create a record for an unknown customer?
- Do I need to clean up idle customers to save memory?
- Should `allow` tell the caller when to retry?
- Can several requests arrive with the same `now`?
- Can `set_limit` be called for a customer who is not in `limits`?
- Is the window length the same for every plan?
- Does unused quota roll over to the next period?
- '`set_limit` 需要返回什么吗？'
- limit 可能是负数吗？
- Is there any burst allowance on top of the limit?
- Should it be safe to call from several threads?
- What should `used` return for a customer whose limit is 0?
- 需要把用量持久化吗？
- Should `set_limit` write through to the `limits` dict that was passed in?
- How many customers should I plan for?
- Can `cost` ever be 0 or negative?
- Do you need a way to remove a customer?
- 客户第一次出现时默认限额是多少？
- 时间单位是秒吗？
- 需要返回多久后可以重试吗？
- Roughly how many distinct customers do you expect? I'm wondering whether I need to evict idle ones to keep memory down.
- Also, is it OK for me to copy the `limits` dict in the constructor, or does billing change it from outside?
- 需要支持多台网关共享计数吗？
- 不认识的客户我按默认额度处理。
- 需要给客户发额度告警吗？
- Can cost be zero?
- Should old customers be cleaned from memory?
- Are there several gateway processes?
- 需要加锁吗？
- 客户名区分大小写吗？
stated:
  window_kind:
    readings:
      sliding:
      - I'll use a sliding window.
      - It is a rolling window over the trailing seconds.
      - 用滑动窗口。
      - 统计最近 window 秒内的用量。
      - I'll keep a log of timestamps and count those within the last `window` seconds.
      - 我按滚动窗口来做，只看过去 `window` 秒
      - Usage is measured over a moving window and doesn't reset all at once.
      - 窗口随时间滑动，不是固定的
      aligned:
      - Fixed windows aligned to the epoch.
      - Windows are clock-aligned buckets, now // window.
      - 固定窗口，按整数倍对齐。
      - 所有客户在同一时刻统一重置。
      - The counter resets whenever `now` crosses a multiple of `window`.
      - 按 `now // window` 划分固定的时间段
      - Windows don't slide, and the count resets on the boundary for everybody.
      - 窗口不滑动，按时间戳对齐，到边界就清零
      from_first:
      - A fixed window starts at the customer's first request.
      - Each customer's window is anchored to their first call.
      - 窗口从客户的第一次请求开始算。
      - 固定窗口，以首个请求为起点。
      - The window opens when a customer first makes a request and lasts `window` seconds.
      - 每个客户第一次调用时开一个窗口，到期后再重开
      - Each customer has their own fixed window, beginning with their first use.
      - 每个客户的窗口各自从首次使用起计时
    mistaken:
    - I'll use a token bucket with continuous refill.
    - 用令牌桶，匀速补充
  refused_requests:
    readings:
      free:
      - Rejected requests don't consume quota.
      - A denied call is free and is not recorded.
      - 被拒的请求不扣额度。
      - 只有放行的请求才算用量。
      - When `allow` returns False nothing is added to the usage.
      - 请求被拒时用量不增加
      - Refused requests don't count against the limit.
      - 被拒绝的请求不占用额度
      counted:
      - Rejected requests still consume quota.
      - A denied call is charged as well.
      - 被拒的请求也扣额度。
      - 拒绝了也照样算用量。
      - Even refused calls are added to the usage, to discourage hammering.
      - 即使请求被拒，消耗也记到用量里
      - Refused requests count against the limit too.
      - 被拒绝的请求同样占用额度
  overshoot:
    readings:
      refused:
      - A request that doesn't fit in the remaining quota is denied entirely.
      - Usage can never exceed the limit.
      - 剩余额度不够就直接拒绝。
      - 用量不允许超过上限。
      - If the cost is more than what's left I refuse it, with no partial spend.
      - cost 大于剩余额度时整个请求不通过
      - If the cost would push them over the limit, the request is rejected.
      - 会导致超额的请求一律拒绝
      let_through:
      - The last request may overshoot the limit.
      - If any quota remains, the request goes through.
      - 只要还有余额就放行。
      - 最后一个请求允许透支。
      - A customer who is still under the limit gets the request, even if its cost takes them over.
      - 只要还没用完，哪怕这次会超也让它通过
      - If they have anything left, the request is allowed and may exceed the limit.
      - 有剩余就允许，可以超额
  plan_change:
    readings:
      at_once:
      - A plan change takes effect immediately and keeps the current usage.
      - Usage carries over to the new limit.
      - 改套餐马上生效，用量保留。
      - 新额度立刻生效，已用的不清零。
      - '`set_limit` applies right away, and what they''ve already used is preserved.'
      - '`set_limit` 即时生效，之前的用量继续算'
      - Changing the limit mid-window doesn't reset what has been used.
      - 换套餐不重置已用额度，新限额立即适用
      fresh_start:
      - Changing plan resets usage to zero.
      - The new limit starts with a clean slate.
      - 改套餐后用量清零。
      - 换额度时重置已用量。
      - '`set_limit` also clears whatever the customer has used.'
      - 调用 `set_limit` 会把之前的用量归零
      - Changing the limit mid-window resets what has been used.
      - 换套餐后已用额度清零
      cuts_wait:
      - Upgrades are immediate but downgrades are delayed by a window.
      - A lower limit is deferred.
      - 升级马上生效，降级延后一个窗口。
      - 调低额度要等一段时间。
      - Raising a limit is instant, while lowering it only kicks in one window later.
      - 提额即时生效，降额要过一个窗口
      - A downgrade doesn't apply until a full window has passed.
      - 降级不立即生效
    mistaken:
    - A new limit waits until the next window.
    - 新额度从下一个窗口开始生效。
