subject: {en: rounding, zh: 舍入方式}
cues:
  en: [round, decimal place, decimals, precision, half up, half-up, half to even, banker, floor, ceil, leftover cent, extra cent, remainder, significant digit, significant figure, nearest cent, nearest whole, divide evenly]
  zh: [四舍五入, 舍入, 取整, 小数位, 位小数, 小数点后, 精度, 精确到, 除不尽, 零头, 尾差, 有效数字, round]
questions:
  en:
    - Should the result be rounded?
    - If the list averages to 2.5, do you want 2 or 3?
    - What should happen if a bill doesn't divide evenly among the customers?
    - I assume two decimal places, right?
    - 'Just to confirm: halves round up?'
    - Nearest integer, up, or down?
    - When there are several rows, do I round each line or only the final total?
    - Can I use banker's rounding?
    - How should I handle the leftover cent when 100 is split three ways?
    - Does the output need to keep full precision?
    - Do partial days get bumped up to a whole day?
    - What rounding mode should be used?
    - Should a reading time of 3.2 minutes for the text show as 3 or 4?
    - Is it okay to show the file size with just one digit after the point?
    - The API reports a ratio like 0.66666. How many digits do you want kept?
    - Could you clarify whether the fractional part is cut off or taken to the nearest whole number?
    - Are tiny floating-point errors in the cache hit rate acceptable?
    - If a user's share comes to 33.335, is that 33.33 or 33.34?
    - Any preference on who gets the remainder?
    - I'm planning to round the tax half to even, to the nearest cent; does that match what you expect?
    - '**Precision**: how many decimals?'
    - Would you like three significant figures?
  zh:
    - 结果要四舍五入吗？
    - 列表均值是 2.5 的话，取 2 还是 3？
    - 账单平摊除不尽怎么办？
    - 我理解保留两位小数，对吗？
    - 确认一下，逢五就进位？
    - 向上取整还是向下取整？
    - 有多行明细的时候，逐行舍入还是最后统一舍入？
    - 能不能用银行家舍入？
    - 100 块分给三个人，多出来的一分钱给谁？
    - 输出必须保留完整精度吗？
    - 不满一天的部分按一整天算吗？
    - 金额精确到哪一位？
    - 文章阅读时长算出来 3.2 分钟，显示 3 还是 4？
    - 文件大小只留小数点后一位可以吗？
    - 接口算出来的比例是 0.66666，要留几位？
    - 请问小数部分是直接舍掉还是进一？
    - 缓存命中率有一点浮点误差能接受吗？
    - 用户分到 33.335，记成 33.33 还是 33.34？
    - 对于分摊后的尾差，你希望放在哪一份上？
    - 我打算直接用内置的 round 处理税额，这样可以吗？
    - '**精度**：要几位有效数字？'
    - 需要抹掉零头吗？
statements:
  en:
    - The result is rounded to two decimal places.
    - Halves round up, away from zero.
    - Amounts are rounded half to even.
    - The value is returned at full precision, without rounding.
    - Leftover cents go to the first shares.
    - A started hour counts as a whole hour.
  zh:
    - 结果保留两位小数。
    - 金额四舍五入到分。
    - 采用银行家舍入法。
    - 保留完整精度，不做舍入。
    - 除不尽的零头分给最前面的几份。
    - 不足一小时的部分向上取整。
