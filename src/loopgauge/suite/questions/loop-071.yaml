constraints:
  partial_capture:
  - After capturing less than was held, what happens to the remainder?
  - The remainder stays held after a partial capture.
  - 部分扣款后剩余的冻结额度会释放吗？
  - If checkout captures 60 of a 100 hold, is the other 40 freed straight away?
  - A partial capture releases the rest of the hold.
  - The checkout often captures less than it held. Does the hold stay open for a second capture, or is the remainder released?
  - 部分扣款后，剩余金额继续冻结。
  - Does a partial capture close the hold?
  - After a partial capture, does the rest of the hold stay held for further captures, or is it released at once?
  - 实际扣的比预授权少，剩下的钱怎么办？
  - after a partial capture, does the remainder stay on hold for another capture, or is it released straight away?
  - 部分扣款之后，剩下的额度继续冻结，直到 `release` 或超时，我这样理解没错吧？
  - 'I''m treating capture the way card processors do: one capture per hold, and the unused remainder goes back automatically.'
  - 冻结了 100 只扣 60，那 40 怎么办？
  - 部分扣款后，没用到的金额立即退回。
  - A partial capture is an error; you must capture the full hold.
  - After a partial capture the remainder stays held and can be captured later.
  - 'Hold 100, capture 60: where are the other 40?'
  - Can one hold be captured several times?
  - I'll keep the remainder held.
  - 冻结一百只扣六十，剩下的呢？
  - 没扣完的部分我继续冻结。
  - After a partial capture, does the rest stay on hold for a further capture, or is it released straight away?
  - I assume a hold can be captured several times until it's empty.
  - 冻结了 100，只扣了 60，剩下的 40 怎么办？
  - After a partial capture, does the rest stay on hold?
  retries:
  - If a key is reused, should I return the original result or raise?
  - 幂等键的作用范围和保存期限是什么？
  - 同一个 key 重复调用返回什么？
  - 幂等键需要永久保留吗，还是过一段时间可以清理？
  - Does a retried call return the original balance or the current one?
  - Do idempotency keys ever expire?
  - Are keys per account or global?
  - Does a failed call use up its key?
  - I'll forget keys after 24 hours.
  - I'll scope keys by method.
  - A hold is retried after it has lapsed. Same id?
  - Can the same key be used for a grant and a capture?
  - 重试返回的是当时的结果还是现在的余额？
  - 幂等键会过期吗？
  - key 是全局的还是每个账户一份？
  - 失败的调用会占用 key 吗？
  - 重复请求我返回最新余额。
  - How long must idempotency keys be remembered?
  - What should a repeated grant or hold return?
  - If the same call is replayed much later, is the result the same?
  - How long must I remember a key?
  - Is a duplicate request with a different now still a retry?
  - After a ValueError, can the key be tried again?
  - Can two accounts use the same key?
  - 同一个请求重发，返回值要和第一次一样吗？
  - 幂等记录要保存多久？
  - If the checkout repeats a grant days later, what should it get back?
  - Does a retry return the balance as it was the first time?
  expiry:
  - 冻结期间额度到期了怎么办？
  - What if credit expires while it is held?
  - Can expired credit in a hold still be captured?
  - Does released credit that has expired come back?
  - Does balance still show it as held after it expires?
  - I'll drop held credit the moment it expires.
  - Does a hold extend the credit's life?
  - 冻结期间额度过期了怎么办？
  - 释放时已经过期的额度还退回吗？
  - 过期的冻结额度还能扣款吗？
  - 解冻的额度我会重新计算有效期。
  - A grant runs out while it is on hold. What comes back on release?
  - When a hold times out, is credit that expired in the meantime lost?
  - Does credit keep its original expiry date after being released?
  - Is expired credit counted in held?
  - 预授权期间到期的余额，释放后还能用吗？
  - A grant runs out while part of it is on hold. What does release give back?
  - 被冻结的额度到期后，balance 里还显示吗？
silent:
- What if a hold asks for more than is available?
- Can I grant credit that has already expired?
- What does `balance` give for an unknown account?
- Can credit be transferred between accounts?
- Is there more than one currency?
- What should `grant` return?
- Can an account have several holds at once?
- capture 的金额超过冻结额怎么办？
- 需要记录流水吗？
- What does releasing an unknown hold raise?
- Is there a maximum balance?
- Can I refund before anything is captured?
- 需要线程安全吗？
- Which grant is used first when two expire at the same time?
- Can `hold_for` be zero?
- Can an account be closed?
- 金额用整数分表示吗？
- 账户需要先创建吗？
- Is granting credit that has already expired an error?
- Is there only one currency?
- What is the balance of an unknown account?
- What does an unknown hold id raise?
- 有多币种吗？
- 账户之间能转账吗？
stated:
  partial_capture:
    readings:
      releases_rest:
      - A partial capture releases the remainder.
      - Capturing closes the hold, and the unused part goes back.
      - 部分扣款后剩余的自动解冻。
      - Capturing less than the hold frees the difference straight away.
      - 只扣一部分时，差额马上退回余额
      - After a partial capture the rest of the hold is released automatically.
      - 部分扣款后冻结单结束，余下的释放
      stays_open:
      - The remainder stays on hold for more captures.
      - Multiple captures are allowed.
      - 剩余的保持冻结，可以多次扣款。
      - After capturing part of a hold you can capture the rest later.
      - 只扣一部分时，剩下的以后还能接着扣
      - After a partial capture the rest is still held until release or expiry.
      - 部分扣款后余下的继续冻结，还能再扣
      one_capture:
      - The remainder stays on hold but can't be captured again.
      - 剩余的保持冻结，但不能再扣。
      - A hold can be captured once, and the difference stays locked until release.
      - 一张冻结单只能扣一次，差额等释放才退
      - After a partial capture the rest is still held, and another capture raises.
      - 部分扣款后余下的继续冻结，再扣会报错
  retries:
    readings:
      original_result:
      - Idempotency keys are global and kept forever.
      - A retry returns the original result.
      - 幂等键全局共用，永久保留。
    mistaken:
    - Idempotency keys are scoped per account.
    - Keys expire after a while.
    - 幂等键按账户隔离。
    - 幂等键过一段时间清理。
