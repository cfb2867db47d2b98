constraints:
  stacking:
  - Do percent coupons come before or after fixed ones?
  - Coupons are applied in list order.
  - Do two percentage coupons compound or add up?
  - Can several coupons be combined, or does only the best one apply?
  - 多张优惠券按输入顺序依次生效。
  - In what order should multiple coupons be applied?
  - With a 10% coupon and a $5 coupon on one order, which is applied first?
  - Do two different percentage discounts compound or just add up?
  - Only the single best coupon is used and they can't be combined, correct?
  - 折扣券和立减券一起用时，先算哪个？
  - 多张不同的券能叠加吗，是折上折还是都按原价算？
  - With both a 10% and a $5 coupon, which gets applied first?
  - 一张九折加一张八折，是七折还是七二折？
  - 多张券我就按传入顺序一张张在余额上扣，对吧？
  - When there are several coupons, how do they combine, and in what order are percent and fixed coupons applied?
  - 'How do several coupons combine: do they all stack, and in what order are percent and cents coupons applied? Do percentages add or compound?'
  - 多张券能叠加吗，先用哪张？
  - 满减和折扣同时有时按什么顺序算？
  - Can coupons be stacked, or does only the best one apply?
  - If they stack, do percentages come off before or after the fixed amounts?
  - 两张百分比券一起用，比如 10% 和 20%，是相加成 30%，还是折上折？
  - Coupons apply one after another in the order they were entered.
  - 一笔订单最多能用几张券？
  - 一个订单可以同时用好几张券吗？
  - Percentage coupons get applied first and the fixed ones afterwards.
  - Fixed-amount coupons come off first, then the percentages.
  - Only one coupon can be used per order, so I'll take the best.
  - 多张券我按列表顺序依次叠加。
  - 百分比券和立减券一起用时谁先谁后？
  - '10% off and 500 off together: which first?'
  - I'll use only the best coupon.
  - Do two 10% coupons make 19% or 20%?
  - 我按列表顺序依次使用优惠券。
  - Can coupons be combined, and if so in what order are percentages and fixed amounts applied?
  - I'll apply all coupons one after another, in the order entered
  - 两张百分比券是相加还是连乘？
  - Can a customer use more than one coupon on an order?
  part_cents:
  - I round half up to the nearest cent.
  - How should fractional cents be rounded?
  - 10% off 1255 cents gives a fraction. Do I round after each coupon or once at the end, and in which direction?
  - 折后金额出现小数时如何取整？
  - 15% off 999 leaves 849.15. What do I charge?
  - 'Rounding: floor, ceil or half-up?'
  - 打完折出现不足一分的小数怎么办？
  - 四舍五入还是直接抹零
  - 我打算最后向下取整到分，对吧？
  - 运费要算进去吗？还有金额的取整规则是什么？
  - 15% off 999 leaves 849.15. What do we charge?
  - Which rounding mode?
  - 四舍五入还是直接抹零？
  - How are fractions of a cent rounded?
  - How are fractions of a cent rounded, and when?
  - 折扣算出来有小数怎么取整？
  - 折后不是整数分怎么办？
  - How do I round fractions of a cent?
  - A half cent rounds up.
  - 打折后出现不到一分的零头，是四舍五入还是抹掉？
  - 每张券算完就取整，还是最后统一取整一次？
  - 打完折出现半分钱怎么算？
  - 最后的金额我四舍五入到分。
  - I'll keep fractions until the end and round the final total down.
  - The final amount is rounded half up.
  - 15% off 999 is 849.15. What do they pay?
  - I'll round after each coupon.
  - 打折后的零头我四舍五入。
  - How do I round when a percentage leaves a fraction of a cent?
  - round half up
  - Half cents will be rounded up.
  excess_discount:
  - 'A 500 coupon on a 300 order: what''s the total?'
  - 总价最低为 0，不会是负数。
  - Can the total go below zero?
  - If discounts exceed the subtotal, the total goes negative.
  - 优惠金额超过订单金额时怎么办？
  - An order whose coupons exceed its value raises an error.
  - What if someone uses a 500-cent voucher on a 300-cent basket?
  - can the final price become minus?
  - I assume the amount due bottoms out at zero however big the discount is, right?
  - Is tax included? And what happens if the discounts exceed the subtotal?
  - 券的面额比订单金额还大，应付多少？
  - 减完变成负数了咋办？
  - Should I clamp the total at zero?
  - I assume the total bottoms out at 0 if discounts exceed the subtotal, right?
  - 订单才 3 块，券能减 5 块，应付多少？
  - 优惠完的金额允许是负数吗？
  - What if the discounts exceed the order total?
  - 券的面额比订单金额还大怎么办？
  - When a 500-cent coupon meets a 300-cent order, is the total simply 0?
  - The total never drops below zero.
  - 优惠后总价不会低于 0。
  - If coupons exceed the order value, the total is just 0 and the rest is lost.
  - 50 块的订单用 100 块的券，结果是多少？
  - I'll clamp the total at 0.
  - A 500 voucher on a 300 basket?
  - I'll let the total go below zero as credit.
  - 券比订单还大，要找钱吗？
  - 'A 500-cent coupon on a 300-cent order: is the total zero?'
  - The total never goes below zero, I presume.
  - What if the discounts exceed the subtotal?
  repeated_code:
  - What if the customer enters SPRING twice?
  - A duplicate code only applies once.
  - 同一个优惠码输入两次就减两次。
  - Is the same code allowed to count twice?
  - If SPRING is entered twice, does the customer get the discount twice?
  - Should I dedupe coupons by code?
  - 同一个券码传了两遍，能减两次吗？
  - coupons 要按 code 去重吗？
  - 相同的优惠码只生效一次，是这样吧？
  - Customer enters WELCOME twice. Do they get it twice?
  - Dedupe coupons by code?
  - Is tax included in the prices, and can the same promo be redeemed more than once on an order?
  - 同一个券码传了两遍，减两次吗？
  - coupons 需要按 code 去重吗？
  - 1. 要算运费吗？2. 相同的券能不能重复用？
  - What if the same coupon code appears twice?
  - If the same code is in the list twice, does it count twice?
  - 同一个码输入两遍能减两次吗？
  - What if the same code is entered twice?
  - If the same code is entered twice, I'll only apply it once.
  - 同一个券码出现两次我会报错。
  - Somebody enters SPRING twice. Twice the discount?
  - I'll apply every entry even if the code is the same.
  - 同一个码输两遍能用两次吗？
  - 同一个券码输入两次，我就按两张券算了。
  - A code entered twice will apply twice.
silent:
- Is there a limit on how many coupons one order may use?
- Can a coupon apply to just one item?
- What if the cart is empty but there are coupons?
- Should I use Decimal rather than floats?
- Are coupon codes case-sensitive?
- Can the same product appear on two lines?
- 需要校验优惠券是否有效吗？
- 数量可能为 0 吗？
- Is percent_off always a whole number?
- Do I need to return a breakdown of the discounts?
- Do coupons expire?
- 需要加运费吗？
- Is a 100% coupon allowed?
- Does a cents_off coupon apply per item or per order?
- Can the price of an item be zero?
- Are there any free-shipping coupons?
- 要算运费和税吗？
- 商品数量会是 0 吗？
- 券有最低消费门槛吗？
- With no coupons the total is just the sum of the items.
- 商品价格是整数吗？
- A percentage is between 1 and 100.
- Is there a minimum spend?
- Is shipping or tax included?
- 有满减门槛吗？
- 要算运费吗？
- Can an item's quantity be 0?
- Can an item be free?
stated:
  stacking:
    readings:
      as_listed:
      - Coupons are applied sequentially in the order given.
      - I go through the coupons as entered.
      - 按传入的顺序逐张使用。
      - 券按输入的先后依次生效。
      - Multiple coupons are applied left to right on the running total.
      - 多张券按列表里的顺序一张张扣
      - Coupons apply one after another, in list order.
      - 优惠券按给出的顺序依次应用
      percent_first:
      - Percentages apply before fixed amounts.
      - Percent off first, then the flat discounts.
      - 先打折再减固定金额。
      - 折扣券先算，满减券后算。
      - Whatever the order entered, percent coupons go first and fixed ones last.
      - 不管输入顺序，先算百分比再算立减
      - All the percentage coupons are applied first, then the fixed amounts.
      - 先应用所有百分比券，再扣固定金额
      off_subtotal:
      - Percentages are additive, on the original price.
      - Percent coupons add up and don't compound.
      - 百分比相加，都按原价算。
      - Two percent coupons are summed and taken off the subtotal.
      - 多张百分比券把比例加起来再算
      - Each percentage is worked out on the original subtotal.
      - 每张折扣券都基于原价计算
    mistaken:
    - Only the best coupon applies, with no stacking.
    - Fixed amounts apply before percentages.
    - 一单只能用一张券，不能叠加。
    - 先减固定金额再打折。
    - Fixed amounts come off first, then the percentages.
    - 先扣固定金额券，再用百分比券
  part_cents:
    readings:
      nearest:
      - I round half up to the nearest cent.
      - Ordinary rounding, once at the end.
      - 最后四舍五入。
      - The total is rounded to the closest cent.
      - 小数部分四舍五入
      down:
      - I floor the final total.
      - Fractional cents are truncated.
      - 总价不足一分的直接舍去。
      - 最后抹掉零头，向下取整。
      - I'll round the total down so the customer never overpays.
      - 最终金额向下取整
      up:
      - I take the ceiling of the total.
      - Any fraction of a cent rounds up.
      - 总价不足一分的进一。
      - I'll round the total up.
      - 最终金额向上取整
    mistaken:
    - I round after each coupon.
    - The discount is rounded down.
    - I use banker's rounding, half to even.
    - 每用一张券就取整一次。
    - 折扣金额向下取整。
  excess_discount:
    readings:
      free:
      - The total is clamped at zero.
      - The total can't go below 0.
      - 总价最低为 0。
      - 减到 0 为止，多的不退。
      - If the discount is bigger than the order, the customer pays nothing.
      - 券比订单还大时返回 0
      - The total never drops below zero.
      - 应付金额不会是负数，最少是 0
      credit:
      - The total can go negative.
      - The excess is owed to the customer as credit.
      - 总价可以是负数。
      - If the discount is bigger than the order, I return a negative number.
      - 券比订单还大时返回负数
      - The total may drop below zero.
      - 应付金额可以小于 0
      error:
      - Discounts exceeding the order throw an error.
      - 优惠超过总价就报错。
      - If the discount is bigger than the order, that's a `ValueError`.
      - 券比订单还大时抛异常
      - A total below zero is an error.
      - 应付金额小于 0 就抛异常
  repeated_code:
    readings:
      once:
      - Duplicate codes are ignored.
      - The same coupon entered twice counts once.
      - 重复的券码去重。
      - 同一张券只能用一次。
      - A code can't be used twice on one order.
      - 相同的 code 只算一次
      - A repeated code is applied only the first time.
      - 重复的券码只生效一次
      each_time:
      - The same code entered twice applies twice.
      - I don't deduplicate coupons.
      - 同一张券输两次就减两次。
      - 重复的券码不去重。
      - Repeating a code gives the discount again.
      - 相同的 code 可以重复生效
      - A repeated code is applied every time.
      - 重复的券码每次都生效
    mistaken:
    - A repeated code raises an error.
    - 券码重复就报错
