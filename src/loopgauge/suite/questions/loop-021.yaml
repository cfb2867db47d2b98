constraints:
  client_errors:
  - Should a 404 or 410 be retried, or given up at once?
  - Are redirects like 301 a failure that we retry?
  - Every non-2xx response is retried.
  - Which status codes count as retryable?
  - Should 429 be treated differently from other 4xx responses?
  - Only 5xx responses are retried.
  - Should permanent client errors (400, 401, 404) go straight to the failed list, or use up the retries like a 500?
  - Is a 3xx response a success, a retry or a permanent failure?
  - Should I give up immediately on a 4xx?
  - Exactly which HTTP statuses are temporary failures? What about 3xx, 4xx such as 400, 404, 408, 410, 429, and all 5xx?
  - What happens to the event and the subscription on a permanent failure?
  - Which statuses count as temporary and are retried, and which are permanent (3xx, 404, 408, 429, 5xx)? What happens to the event on a permanent one?
  - 哪些 HTTP 状态算失败后要重试的？
  - 收到 400、429 或重定向还重发吗？
  - "Which statuses count as temporary?\n   - 5xx only\n   - 5xx plus 408 and 429\n   - anything that isn't 2xx"
  - Should a 410 Gone cancel the subscription automatically?
  - 端点返回 301 的时候怎么算？`send` 只给状态码，我没法跟随跳转，是重试还是直接放弃？
  - Every 4xx is permanent, 429 included, and goes straight to the failed list.
  - Redirects are retried like a 5xx.
  - 对方返回 404 还要继续投递吗？
  - I'll retry on 429 and 5xx, and treat the other 4xx codes as permanent.
  - I won't retry 4xx responses at all, only 5xx.
  - 5xx responses are not retried.
  - 收到 410 Gone 还有必要再试吗？
  - 所有非 2xx 的响应我都当作可重试。
  - I'll treat a 301 as delivered.
  - Do we follow redirects, or is 302 a failure?
  - An endpoint answers 404 or 410. Try again later?
  - 429 and 408 will be retried.
  - Which failures are permanent?
  - 3xx 我当作成功。
  - 返回 404 还要再试吗？
  - 429 限流算临时失败吗？
  - '**Statuses.** Which ones count as temporary? I''m unsure about 404, 429 and the redirects in particular.'
  - I'll retry every non-2xx response the same way.
  - 端点返回 410 的时候，要不要自动取消这个订阅？
  - 301 我会当作投递成功。
  - Any 4xx will be given up on immediately.
  - 对方返回 400 的话算永久失败吗？
  - 所有非 2xx 的状态我都会重试。
  replay_position:
  - Where do replayed events go relative to those still pending?
  - 重放的事件追加到队列末尾。
  - Does replay put the failed events at the head or the tail of the queue?
  - replay 之后的事件排在队首还是队尾？
  - Replayed events are queued behind whatever is pending.
  - 重放的事件和还在排队的事件谁先发？
  - Does replay put the failed events at the back of the queue or the front, ahead of those pending?
  - When replay is called while other events are pending, do the replayed events go to the back of the queue or the front?
  - 重新投递的失败事件插到队列哪个位置？
  - 重放的和正在排队的谁先发？
  - Do replayed events go in front of the ones already pending, or behind them?
  - '`replay` 我默认是追加到队尾。'
  - A replay puts the old events at the head of the queue, to preserve the original order.
  - 重放的事件我放到队列最后面。
  - Replayed events are queued at the back like new ones.
  - 调用 `replay` 后，这些事件和新事件谁先投递？
  - Support replays while newer events wait. Which go out first?
  - I'll append the failed ones to the back of the queue.
  - Do replayed events jump ahead of one that is waiting to retry?
  - 重放的事件排在队首还是队尾？
  - 失败的事件我会追加到最后。
  - '**Replay.** Do replayed events go ahead of the pending ones or behind them?'
  - Replayed events will be appended at the back.
  - Where in the queue do replayed events go?
  backoff:
  - Is each delay measured from the time of the failed attempt or from when it was scheduled?
  - 重试的延迟从哪个时刻算起？
  - 一个事件总共尝试几次？
  - Is the delay measured from the run in which the attempt failed or from when it was due?
  - If run is called very late, do several retries catch up at once?
  - How many attempts does an event get in total?
  - With three delays, is that four tries?
  - I'll schedule the next retry from the previous due time.
  - An event gets len(delays) attempts.
  - If delays is empty, is there just one attempt?
  - 重试间隔从哪个时刻开始算？
  - run 很晚才调用，会连续补几次重试吗？
  - 下次重试时间我按上次应到期的时间加延迟。
  - delays 为空时只发一次吗？
  - If the worker has been down and several delays have elapsed, how many attempts does one run make?
  - Are missed retries made up for?
  - Are the delays cumulative from the first failure?
  - Does the retry timer start at the actual attempt or at the scheduled time?
  - Is the first attempt counted among the delays?
  - What is the maximum number of attempts before giving up?
  - worker 停了很久，错过的重试要补吗？
  - 最多重试多少次才放弃？
  - If the worker was down for an hour, should an event get all its missed retries at once?
  - Is the next retry timed from the now of the failing run?
  snapshots:
  - Should I deep-copy the payload at publish time?
  - 发布之后调用方又改了 payload 怎么办？
  - Should I deep-copy the payload at publish?
  - What if the publisher mutates the dict afterwards?
  - Is a shallow copy enough, or can nested lists change?
  - I'll store a reference to the payload without copying.
  - Might the caller reuse the same payload object for the next event?
  - 发布时需要深拷贝 payload 吗？
  - 发布之后调用方改了字典，发的是哪一份？
  - payload 我只做浅拷贝。
  - 嵌套的内容之后被修改会影响投递吗？
  - Is the payload snapshotted when it is queued?
  - Can the caller modify the payload after publishing?
  - Should each subscription get its own copy of the payload?
  - The payload won't be changed by anybody, I assume.
  - payload 入队时要做快照吗？
  - Do I need to protect against the payload being changed after it is queued?
  - publish 之后原字典被改了，要不要受影响？
silent:
- Can the same URL subscribe twice with the same pattern?
- What if `send` raises something other than OSError?
- Does a new subscriber get events published earlier?
- Can `delays` be empty?
- Should payloads be signed?
- What does `replay` return?
- Does one failing endpoint hold up other subscriptions?
- 没有匹配的订阅时 publish 怎么办？
- 模式里的 * 可以出现在中间吗？
- Do I need to add jitter to the delays?
- Should a subscription be switched off after too many failures?
- Are event types case-sensitive?
- 重复取消订阅会怎样？
- Should a replayed event be sent to the subscription's same URL?
- If two subscriptions are both due in one run, does the order between them matter?
- Should `send` be given a timeout?
- Is there a cap on the queue length?
- 订阅的 URL 要校验吗？
- 事件 id 怎么生成？
- 发送是同步的吗？
- If `send` raises something other than `OSError`, should that propagate out of `run`?
- Do payloads need to be signed, or does `send` take care of that?
- 请求需要带签名吗？
- Network errors are retried.
- 订阅的 pattern 支持通配符吗？
- Can one URL subscribe twice?
- Does a lone * match everything?
- What if send raises something other than OSError?
- Do new subscriptions get earlier events?
- Do the requests need signing?
- 同一个地址能订阅两次吗？
- 不同订阅之间的发送顺序有要求吗？
- 204 算成功吗？
stated:
  client_errors:
    readings:
      mostly_permanent:
      - 4xx is not retried, except 408 and 429.
      - I retry 429 and server errors.
      - 4xx 不重试，但 429 要重试。
      - 408 和 429 会重试。
      - Client errors fail permanently, apart from timeouts and rate limits (408, 429).
      - 除了 408、429，其他 4xx 都不再重试
      - Most 4xx responses are permanent failures, but 408 and 429 are temporary.
      - 4xx 算永久失败，408、429 除外
      all_retried:
      - Any non-2xx response is retried.
      - A 4xx is retried like a 5xx.
      - 非 2xx 一律重试。
      - 4xx 也照样重试。
      - Anything that isn't a success gets retried, 404s too.
      - 只要不是 2xx 就重试
      - Every failure is retried, whatever the status code.
      - 不区分状态码，失败都重试
      only_5xx:
      - Client errors are never retried, not even 429.
      - Only server errors are retried, and redirects fail for good.
      - 4xx 一律不重试，429 也不重试。
      - 只重试 5xx。
      - I give up at once on any 4xx.
      - 收到 4xx 就放弃，不再重试
      - All 4xx responses are permanent failures, 429 included, and are not retried.
      - 所有 4xx 都算永久失败，直接进失败列表
  replay_position:
    readings:
      back:
      - Replays are appended to the end of the queue.
      - Replayed events go to the tail.
      - 重放的追加到队列末尾。
      - 重放的排在最后。
      - A replayed event waits behind whatever is already queued.
      - 重放的事件放到现有队列的后面
      front:
      - Replays jump to the head of the queue.
      - Replayed events go first, before everything.
      - 重放的插到队首。
      - 重放的最先投递。
      - A replayed event is put in front of everything else in the queue.
      - 重放的事件放到队列开头
      behind_retry:
      - Replays go after the event being retried and ahead of untried ones.
      - 重放的插在重试中的事件后面、未尝试的前面。
      - A replayed event overtakes fresh events but not one that is mid-retry.
      - 重放的排在等待重试的那条之后，其他事件之前
  snapshots:
    readings:
      as_published:
      - The payload is deep-copied at publish time.
      - 发布时对 payload 做深拷贝。
    mistaken:
    - The payload is stored by reference, without copying.
    - payload 不拷贝，直接存引用。
