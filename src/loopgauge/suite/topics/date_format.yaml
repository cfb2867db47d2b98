subject: {en: the format of dates and times, zh: 日期和时间的格式}
cues:
  en: [date format, time format, timestamp format, iso 8601, iso-8601, iso format, yyyy, dd/mm, mm/dd, 'hh:mm', day first, month first, day-first, strftime, strptime, 24-hour, 12-hour, am/pm, two-digit year, month name]
  zh: [日期格式, 时间格式, 年月日, 月日年, 日月年, 日在前, 月在前, 小时制, 两位年份, yyyy, 'hh:mm', iso 8601, strftime, strptime]
questions:
  en:
    - Should dates be in ISO 8601 format?
    - If the list has 03/04/2024, is that March 4 or April 3?
    - What date format do the customer records use?
    - I assume YYYY-MM-DD, right?
    - 'Just to confirm: the day comes before the month?'
    - 'Dates: DD/MM or MM/DD?'
    - When a row has a two-digit year, which century do I read it as?
    - Can the input mix several ways of writing a date?
    - How should the due date be written on the invoice?
    - Does the time need to include seconds, or just HH:MM?
    - Do you use a 12-hour clock with AM/PM or a 24-hour one?
    - What strptime pattern should I parse with?
    - Should month names in the text, like "5 Jan 2023", be recognized?
    - Is it okay to stamp the file as 20240131?
    - The API sends values like 2024-05-01T10:00:00. Is the T always there?
    - Could you clarify the timestamp format?
    - Are the expiry dates in the cache written American style or European style?
    - If a user enters 2024-1-5 rather than 2024-01-05, is that accepted?
    - Any preference on how times are displayed?
    - I'm planning to output dates like "March 5, 2024" with the month spelled out; does that match what you expect?
    - '**Date format**: which layouts must be supported?'
    - Would you like the day and month zero-padded?
  zh:
    - 日期用 ISO 8601 格式吗？
    - 列表里的 03/04/2024 是三月四号还是四月三号？
    - 订单里的日期格式是什么？
    - 我理解都是 YYYY-MM-DD，对吗？
    - 确认一下，日在前月在后？
    - 年月日还是月日年？
    - 遇到两位年份的时候，算 19 几几还是 20 几几？
    - 输入里会不会有好几种日期写法？
    - 账单上的到期日要写成什么样？
    - 时间必须带秒吗，还是 HH:MM 就行？
    - 用 12 小时制还是 24 小时制？
    - strptime 的格式串是什么？
    - 文本里"2024年3月5日"这种写法要识别吗？
    - 文件上的日期写成 20240131 可以吗？
    - 接口给的是 2024-05-01T10:00:00，中间一定有 T 吗？
    - 请问时间格式有什么要求？
    - 缓存里的过期日期是美式写法还是欧式写法？
    - 用户填 2024-1-5 而不是 2024-01-05，也认吗？
    - 对于月份，你希望显示成数字还是英文缩写？
    - 我打算把日期输出成 2024/03/05 这种样子，这样可以吗？
    - '**日期格式**：要支持哪几种？'
    - 月和日需要补零吗？
statements:
  en:
    - Dates are written as YYYY-MM-DD.
    - In a date with slashes, the day comes first.
    - Dates use the American MM/DD/YYYY format.
    - Times are shown on a 24-hour clock as HH:MM.
    - Timestamps are ISO 8601 strings.
    - Month names such as "Jan" are accepted in dates.
  zh:
    - 日期格式为 YYYY-MM-DD。
    - 带斜杠的日期日在前、月在后。
    - 日期采用美式的月日年写法。
    - 时间用 24 小时制，写成 HH:MM。
    - 时间戳是 ISO 8601 字符串。
    - 日期中的月份可以写成英文缩写。
