task_id: loop-036
kind: ambiguous
difficulty: medium
description:
  en: |-
    Our web shop is getting a coupon box at the checkout. Write a function `order_total(items, coupons)` that returns what a customer pays for an order, as an `int` number of cents. `items` is a list of dicts such as `{"price": 1250, "quantity": 2}`, with the unit price in cents. `coupons` is a list of discounts on the whole order, such as `{"code": "SPRING", "percent_off": 10}` or `{"code": "WELCOME", "cents_off": 500}`. Prices, quantities and discounts are positive integers. Each coupon has exactly one of `percent_off`, which is at most 100, and `cents_off`.

    The checkout looks up each code as the customer enters it, and adds it to the list with no further checks. Marketing hands codes out freely, so regulars often have several, and plenty of orders are for a single cheap item. Coupons have no expiry date, minimum spend or excluded products, and there is no tax or shipping to add.

    Either list may be empty. For example, two items at 1250 cents come to 2500 with no coupons, and to 2250 with `SPRING` alone.
  zh: |-
    我们的网店要在结账页加一个优惠券输入框。请编写函数 `order_total(items, coupons)`，返回顾客为一笔订单应付的金额（`int`，单位为分）。`items` 是字典的列表，例如 `{"price": 1250, "quantity": 2}`，其中单价以分为单位。`coupons` 是针对整笔订单的优惠券列表，例如 `{"code": "SPRING", "percent_off": 10}` 或 `{"code": "WELCOME", "cents_off": 500}`。单价、数量和折扣都是正整数。每张优惠券恰好带有 `percent_off`（最大为 100）和 `cents_off` 中的一个。

    顾客每输入一个券码，结账页就查出对应的券并加进列表，不再做别的检查。市场部发券很大方，老顾客手里常有好几张，而不少订单只买一件便宜的商品。优惠券没有有效期、最低消费或不适用的商品，也不用加税费和运费。

    两个列表都可能为空。例如两件 1250 分的商品，不用券是 2500，只用 `SPRING` 是 2250。
entry_points: [order_total]

hidden_constraints:
  - id: stacking
    readings:
      as_listed:
        en: Coupons stack in the order of the list, each applied to what is left after the ones before it.
        zh: 多张优惠券可以叠加，按列表顺序依次使用，每张都在前面优惠后的余额上计算。
      percent_first:
        en: Coupons stack, with the percentage coupons first, each applied to what is left, and the fixed amounts taken off afterwards.
        zh: 多张优惠券可以叠加，先用百分比券，每张都在优惠后的余额上计算，最后再减固定金额券。
      off_subtotal:
        en: Coupons stack, and every percentage is taken of the original subtotal, so 10% and 20% make 30%. Fixed amounts come off as well.
        zh: 多张优惠券可以叠加，每张百分比券都按原价小计计算，所以 10% 加 20% 就是 30%，固定金额券另外再减。
    questions:
      - In what order are the coupons applied?
      - Can several coupons be stacked?
      - Do percentage coupons come before or after fixed ones?
      - I assume coupons are applied one after another in list order, right?
      - Do two percentages compound or add up?
      - Is a percentage taken of the original subtotal or of the running total?
      - With 10% off and 20% off, does the customer save 28% or 30%?
      - How do multiple coupons combine?
      - Do all the coupons apply, or only the best one?
      - Does the order of the coupons matter?
      - If there is a 500 cent voucher and a 10% one, which do I take off first?
      - Can a customer use more than one coupon at a time?
      - 优惠券按什么顺序使用？
      - 多张优惠券可以叠加吗？
      - 先算百分比券还是先减固定金额？
      - 我理解优惠券按列表顺序依次生效，对吗？
      - 两张百分比券是连乘还是相加？
      - 百分比按原价算，还是按优惠后的余额算？
      - 一张减 10%、一张减 20%，一共省 28% 还是 30%？
      - 有多张券时怎么组合？
      - 所有的券都生效，还是只用最划算的一张？
      - 优惠券的先后顺序有影响吗？
      - 既有立减券又有折扣券，是先打折还是先减？
      - 顾客一次能同时用几张不同的券？
    cues: [stack, compound, combin, sequential, multiple coupons, several coupons, what order,
           which order, list order, order given, order of the coupons, applied first, before fixed,
           叠加, 折上折, 连乘, 多张, 先打折, 先减, 顺序, 依次]
  - id: part_cents
    topic: rounding
    readings:
      nearest:
        en: Fractions of a cent are kept until the end, and the final total is rounded to the nearest cent, with a half rounded up.
        zh: 不足一分的部分保留到最后，最终应付金额四舍五入到分。
      down:
        en: Fractions of a cent are kept until the end, and the final total is rounded down, in the customer's favour.
        zh: 不足一分的部分保留到最后，最终应付金额向下取整，零头让给顾客。
      up:
        en: Fractions of a cent are kept until the end, and the final total is rounded up, in the shop's favour.
        zh: 不足一分的部分保留到最后，最终应付金额向上取整，零头归商家。
    questions:
      - Should I round after each coupon or only at the end?
      - Are fractions of a cent rounded up or down?
      - I assume half a cent rounds up, right?
      - If 15% off 999 leaves 849.15, what does the customer pay?
      - Can I truncate the discount to whole cents?
      - 是每用一张券就取整，还是最后再取整？
      - 不足一分的部分向上还是向下取整？
      - 我理解金额按四舍五入处理，对吗？
      - 999 减掉 15% 是 849.15，顾客付多少？
      - 折扣算出小数可以直接舍去吗？
    cues: [fraction, half a cent, whole cent, 不足一分, 小数, 抹零]
  - id: excess_discount
    topic: negative_numbers
    readings:
      free:
        en: When the coupons are worth more than the order, the total is 0. It never goes negative.
        zh: 优惠金额超过订单金额时，应付金额为 0，不会是负数。
      credit:
        en: When the coupons are worth more than the order, the total is negative, and becomes store credit.
        zh: 优惠金额超过订单金额时，应付金额就是负数，作为返给顾客的余额。
      error:
        en: When the coupons are worth more than the order, raise ValueError. A total of exactly 0 is fine.
        zh: 优惠金额超过订单金额时抛出 ValueError。正好减到 0 是可以的。
    questions:
      - "What happens with a $20 voucher on a $12 basket?"
      - Can the total go negative?
      - If the discount exceeds the subtotal, do I clamp to zero or raise an error?
      - I assume the total is floored at 0, right?
      - What does someone pay who uses a 500 cent coupon on a 300 cent order?
      - What if a coupon is worth more than the order?
      - 应付金额可以是负数吗？
      - 优惠超过订单金额时，是按 0 算还是报错？
      - 我理解总价最低就是 0，对吗？
      - 300 分的订单用了 500 分的券，要付多少？
      - 券的面额比订单还大怎么办？
    cues: [exceed, clamp, worth more, larger than the, more than the order, at zero, at 0,
           超过订单, 大于订单, 超过总, 减成负, 倒贴]
  - id: repeated_code
    topic: duplicates
    readings:
      once:
        en: A coupon code that is listed more than once is applied only once, where it first appears.
        zh: 同一个券码出现多次时只生效一次，以第一次出现为准。
      each_time:
        en: A coupon code that is listed more than once is applied each time that it appears.
        zh: 同一个券码出现多次时，每出现一次就生效一次。
    questions:
      - Can the same coupon code appear twice?
      - Does a repeated code count once or every time?
      - I assume I should deduplicate the coupons by code, right?
      - A customer enters WELCOME and then WELCOME again, so do they save 500 or 1000?
      - Are the codes in the list unique?
      - 同一个券码会出现两次吗？
      - 重复的券算一次还是每次都算？
      - 我理解要按 code 给优惠券去重，对吗？
      - 顾客输了 WELCOME 之后又输了一遍，减 500 还是 1000？
      - 列表里的券码都是唯一的吗？
    cues: [same coupon, same code, twice, 同一张, 同一个券, 相同的券]

side_topics:
  - topic: units
    answer:
      en: Amounts are whole cents in one currency, and percent_off is a whole number from 1 to 100, where 10 means 10% off.
      zh: 金额都是同一币种的整数分。percent_off 是 1 到 100 的整数，10 表示减去 10%。
    questions:
      - Is percent_off a whole number between 0 and 100?
      - percent_off 是 0 到 100 的整数吗？
  - answer:
      en: There is no tax or shipping to add.
      zh: 不需要另加税费或运费。
    questions:
      - Do I need to add tax?
      - Is there a shipping fee?
      - 需要计算税费吗？
      - 要加运费吗？
    cues: [tax, shipping, 税, 运费]
  - answer:
      en: Coupons have no expiry date, minimum spend or excluded products.
      zh: 优惠券没有有效期、使用门槛或不适用的商品。
    questions:
      - Do coupons have a minimum spend?
      - Can a coupon be expired, or limited to certain products?
      - 优惠券有满减门槛吗？
      - 优惠券会过期，或者只限某些商品吗？
    cues: [expir, minimum spend, minimum order, 门槛, 过期, 有效期]
  - topic: empty_input
    answer:
      en: Either list may be empty. With no coupons the customer pays the subtotal, which is 0 for no items.
      zh: 两个列表都可能为空。没有优惠券时付原价小计，没有商品时小计为 0。
    questions:
      - What if there are no coupons, or the cart is empty?
      - 没有优惠券或者购物车为空怎么办？
  - topic: invalid_input
    answer:
      en: Prices, quantities and discounts are always positive integers, and each coupon has exactly one of percent_off and cents_off.
      zh: 单价、数量和优惠额一定是正整数，每张券有且只有 percent_off 和 cents_off 中的一个。
    questions:
      - Can a coupon have both percent_off and cents_off?
      - Do I need to validate that prices and quantities are positive?
      - 一张券会同时有 percent_off 和 cents_off 吗？
      - 需要校验单价和数量是正数吗？
  - topic: case
    answer:
      en: Coupon codes are always in capitals.
      zh: 券码一律是大写。
    questions:
      - Are coupon codes case-sensitive?
      - 券码区分大小写吗？

visible_tests:
  - 'order_total([{"price": 1250, "quantity": 2}, {"price": 300, "quantity": 1}], [])'
  - 'order_total([{"price": 2000, "quantity": 2}], [{"code": "SPRING", "percent_off": 10}])'
  - 'order_total([{"price": 900, "quantity": 3}], [{"code": "WELCOME", "cents_off": 500}])'

interaction_protocol:
  max_turns: 13
  available_tools: [code_execution, unit_test, linter]
