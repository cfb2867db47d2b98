subject: {en: units, zh: 单位}
cues:
  en: [what unit, which unit, units, unit of, in cents, dollars, currenc, millisecond, in seconds, in minutes, '1024', kib, kilobyte, percent, a fraction, metric, imperial, celsius, kilomet]
  zh: [单位, 毫秒, 币种, 货币, 美元, 人民币, 还是分, 百分比, 百分数, '1024', 公里, 千克, 摄氏]
questions:
  en:
    - Should amounts be in cents or dollars?
    - Are the distances in the list kilometres or miles?
    - What unit is the weight on each customer record in?
    - I assume the timeout is in seconds, right?
    - 'Just to confirm: a kilobyte is 1024 bytes?'
    - 'Timestamps: seconds or milliseconds?'
    - When a row gives a rate of 5, does that mean 5% or five times?
    - Can the input mix different currencies?
    - How is the discount expressed, 20 or 0.2?
    - Does the result need to be a percentage or a fraction?
    - Do you want the duration measured in hours or in days?
    - What currency are the prices in?
    - Should the length of the text be measured in bytes or characters?
    - Is it okay to report file sizes in MB of 1000 KB rather than MiB?
    - The API has a rate of 60. Is that per second or per minute?
    - Could you clarify the units of measure?
    - Are the cache TTLs given in ms?
    - If a user's quota says 10, is that megabytes or gigabytes?
    - Any preference for metric or imperial?
    - I'm planning to treat a price of 1999 as $19.99; does that match what you expect?
    - '**Units**: Celsius or Fahrenheit?'
    - Would you like the angles in degrees or radians?
  zh:
    - 金额的单位是元还是分？
    - 列表里的距离是公里还是米？
    - 订单上的重量用什么单位？
    - 我理解超时时间按秒计，对吗？
    - 确认一下，1KB 是 1024 字节？
    - 秒还是毫秒？
    - 利率写 5 的时候，是指 5% 吗？
    - 输入里会不会有不同的币种？
    - 折扣是传 20 还是传 0.2？
    - 结果必须是百分比吗，还是 0 到 1 的比例？
    - 时长按小时算还是按天算？
    - 价格是人民币还是美元？
    - 文本长度按字节算还是按字符算？
    - 文件大小按 1000 进制换算可以吗？
    - 接口限速写的 60，是每秒还是每分钟？
    - 请问这个数值的计量单位是什么？
    - 缓存的 TTL 是 ms 吗？
    - 用户配额是 10，指 MB 还是 GB？
    - 对于重量，你希望用千克还是斤？
    - 我打算把 1999 当成 19.99 元，这样可以吗？
    - '**单位**：摄氏度还是华氏度？'
    - 角度需要换成弧度吗？
statements:
  en:
    - Amounts are in cents.
    - Prices are in dollars.
    - The timeout is given in milliseconds.
    - A kilobyte is 1024 bytes.
    - The rate is a fraction between 0 and 1, not a percentage.
    - Durations are measured in minutes.
  zh:
    - 金额以分为单位。
    - 价格的单位是元。
    - 超时时间以毫秒计。
    - 1KB 等于 1024 字节。
    - 比率是 0 到 1 的小数，不是百分数。
    - 时长的单位是分钟。
