task_id: loop-100
kind: clear
difficulty: easy
description:
  en: 'Write `retry_delays(first, cap, timeout, deadline)`, which returns the list of waits between attempts at a request that keeps timing out. Everything is in whole milliseconds. The first attempt starts at 0, and each attempt lasts `timeout`. Waits start at `first` and double, but none exceeds `cap`. Every retry must finish at or before `deadline`: shorten the last wait just enough for that, or drop that retry if its wait would be under 1. Arguments below 1 raise `ValueError`.'
  zh: 请编写 `retry_delays(first, cap, timeout, deadline)`：对一个总是超时的请求，返回各次尝试之间的等待时间列表。所有数值都是整数毫秒。第一次尝试从 0 时刻开始，每次尝试耗时 `timeout`。等待时间从 `first` 开始逐次翻倍，但任何一次都不超过 `cap`。每次重试都必须在 `deadline` 或之前结束：为此把最后一次等待缩短到刚好来得及；如果缩短后不足 1，就放弃这次重试。任何参数小于 1 时抛出 `ValueError`。
entry_points: [retry_delays]

side_topics:
  - topic: boundaries
    answer:
      en: A retry may finish exactly at the deadline.
      zh: 重试可以正好在截止时刻结束。
  - topic: limits
    answer:
      en: The cap applies to every wait, the first one too. Only the deadline limits the number of retries.
      zh: 上限适用于每一次等待，包括第一次。重试次数只受截止时间限制。
  - topic: units
    answer:
      en: All arguments and waits are ints, in milliseconds. The deadline is counted from the start of the first attempt.
      zh: 所有参数和等待时间都是以毫秒为单位的 int。截止时间从第一次尝试开始时算起。
  - topic: invalid_input
    answer:
      en: An argument below 1 raises ValueError. A `first` above `cap`, or a `timeout` above `deadline`, is no error.
      zh: 参数小于 1 时抛出 ValueError。`first` 大于 `cap` 或 `timeout` 大于 `deadline` 都不算错误。
  - topic: return_type
    answer:
      en: Return a list of ints, which is empty if there is no time for a retry.
      zh: 返回 int 的列表；来不及重试时为空列表。
  - answer:
      en: There is no jitter. The function only computes the waits, and never sleeps or reads a clock.
      zh: 不加随机抖动。这个函数只计算等待时间，不会真的休眠，也不读取时钟。
    questions:
      - Should I add jitter?
      - Are the delays randomised?
      - Should the function actually sleep?
      - I assume the schedule is deterministic, right?
      - Do you want full jitter, equal jitter or none?
      - Does it need to read the current time?
      - 需要加随机抖动吗？
      - 等待时间是确定的吗？
      - 函数里要真的 sleep 吗？
      - 需要读取当前时间吗？
    cues: [jitter, random, sleep, 抖动, 随机, 休眠]

visible_tests:
  - retry_delays(100, 1000, 50, 900)
  - retry_delays(100, 300, 100, 1500)
  - retry_delays(100, 1000, 500, 800)

interaction_protocol:
  max_turns: 12
