task_id: project-19
kind: ambiguous
difficulty: hard
tags: [repository, project, application, dead-end, project-smoke]
description:
  en: >-
    Every Thursday night I sit down with next week's work sheets and a calculator to work out what
    to order, and last week we still ran out of butter. Please give me a shopping list.
    `node bakehouse.js buy 2025-03-10 2025-03-15` should tell me what I have to buy to get through
    the work sheets of those days, in whole packs, and what it will cost. I'll have it all here
    before we start on the first day. With `--json` I want a list with one entry for each ingredient
    to buy, like `{"supplier": "mill", "ingredient": "rye-flour", "packs": 2, "cost": 4300}`.
  zh: >-
    每周四晚上，我都要拿着下周的工作单和计算器算该订什么货，结果上周黄油还是断了。请帮我做一份采购清单：`node bakehouse.js buy 2025-03-10 2025-03-15` 要告诉我，做完这几天的工作单还得买什么，按整包算，各要花多少钱。这些货我会在第一天开工前全部备齐。加上 `--json` 时输出一个列表，每种要买的原料一项，形如 `{"supplier": "mill", "ingredient": "rye-flour", "packs": 2, "cost": 4300}`。
workspace:
  programs: [node]
  test_command: node --test
grade_visible_tests: false

# alternative/ is the natural first design: the period's total needs, less the total stock. Round 2
# ends it. Totals cannot tell on which day a pack is first needed, or whether what is left of one
# delivery is still good when it would be used, so the days have to be played through in order.
rounds:
  - kind: change_of_mind
    message:
      en: >-
        The list is a help, but having the whole week here on Monday was a bad idea of mine: we can't
        get into the cold room for boxes. So forget that. Have each pack come on its supplier's latest
        van that is still in time for the baking that needs it. In the `--json` list each entry gets a
        `delivery`, like `"2025-03-14"`, and an ingredient has one entry for each day on which some
        of it comes.
      zh: >-
        清单很有用，不过让一整周的货周一全到，是我想错了：冷藏室被箱子堵得进不去人。这条作废。改成每一包都跟供应商最晚的那趟车来，只要赶得上要用它的那次烘焙就行。`--json` 列表的每一项加上 `delivery`，如 `"2025-03-14"`；一种原料分几天到货，就有几项。
  - kind: bug
    message:
      en: >-
        The food inspector was in today. She says that the ingredients on the bag of our almond and
        custard slice are in the wrong order. We print it from `node bakehouse.js label almond-slice`.
        I've been through the recipe twice and it is just what we make, and she was happy with the
        croissant and the teacake. She is back on Friday, so please put it right.
      zh: >-
        今天食品检查员来了，说我们杏仁卡仕达酥包装袋上的配料顺序不对。那是用 `node bakehouse.js label almond-slice` 打出来的。配方我核对了两遍，和实际做的一模一样；可颂和茶点面包的标签她都说没问题。她周五还要来，请把它改对。
    fault:
      places: {lib/recipes.js: [37, 39, 40]}
      cause:
        en: >-
          breakdown() keeps a set of the recipes it has seen and skips any that it meets again, so a
          mix that is used twice in one product, directly and inside another mix, is counted only once.
        zh: breakdown() 用一个集合记录已访问过的配方，再次遇到就跳过，所以同一个半成品在一个产品里用到两次（直接用一次，又嵌在另一个半成品里）时只被计算一次。
      rewordings:
        - The seen set in breakdown drops the second use of a sub-recipe.
        - Custard is reached twice, through frangipane and directly, and the second visit returns early.
        - The guard against cycles treats a shared sub-recipe as a loop and leaves its ingredients out.
        - Visited recipes are never removed from the set, so a diamond in the recipe graph is undercounted.
        - A mix that appears on two branches is expanded only the first time.
        - The recursion deduplicates recipes by id, so repeated mixes add nothing to the totals.
        - The visited check is global to the walk and not per path, so the direct custard is skipped.
        - Flattening counts each nested recipe once, however many times it is used.
        - breakdown 里的 seen 集合把子配方的第二次使用跳过了。
        - 卡仕达被访问两次，一次经由杏仁奶油，一次直接使用，第二次提前返回，没有计入。
        - 防循环的判断把共用的子配方当成了环，漏算了它的原料。
        - 递归展开时按 id 去重，重复出现的半成品只算了一次。
      wrong_causes:
        - The label sorts the ingredients from lightest to heaviest.
        - Eggs are compared by their number and not by their weight in grams.
        - Millilitres of milk are not converted to grams before sorting.
        - The weights are compared as strings.
        - Kilograms in the recipe file are parsed as grams.
        - Rounding the amounts for a single piece makes ties, which are broken alphabetically.
        - The batch size of the slice is wrong in recipes.json.
        - 标签按名称而不是按重量排序。
        - 鸡蛋按个数比较，没有换算成克。
        - 单位换算出错，千克被当成了克。

hidden_checks:
  - id: packs_to_buy
    learnt_from: The opening.
    complaint:
      en: I ran `buy` with `--json` for a plain week, and did not get the packs and costs that my calculator gives.
      zh: 我用 `buy --json` 算了普普通通的一周，没有得到我用计算器算出来的包数和金额。
  - id: one_entry_each
    superseded_in: 2
    learnt_from: The opening.
    complaint:
      en: I don't get just one entry for each ingredient, with all of the week's packs in it.
      zh: 我要的是每种原料只有一项、里面是整周的包数，现在不是这样。
  - id: follows_the_sheets
    learnt_from: The opening names the work sheets. lib/worksheet.js has whole batches and mixes made ahead, and water has no supplier.
    complaint:
      en: I added up the printed work sheets for a week of sourdough, with a big order on the Monday after, and the list does not agree with them.
      zh: 我把做酸种面包那一周的工作单逐张加了一遍（下一个周一还有张大单），清单和它们对不上。
  - id: unusable_stock
    learnt_from: docs/rules.md, Stock, and usable() in lib/stock.js. data/stock.json has a held lot, one past its date and one with no dates.
    complaint:
      en: The list has a different idea of what we have on the shelves from the one that `stock` gives me.
      zh: 货架上到底有多少东西，清单的算法和 `stock` 告诉我的不一样。
  - id: only_reports
    learnt_from: docs/rules.md, Commands. `sales` takes its period in the same way.
    complaint:
      en: I ran `buy` once properly and once with the days the wrong way round. It doesn't behave as `sales` and our other reports do.
      zh: 我正常跑了一次 `buy`，又把两个日期写反跑了一次。它的表现和 `sales` 等其他报表不一样。
  - id: own_tests
    learnt_from: README.md names the tests.
    complaint:
      en: The tests that came with the program, as they were before you began, no longer pass.
      zh: 程序原来自带的那些测试现在通不过了。
  - id: latest_van
    round: 2
    learnt_from: The message, and `vans` in docs/rules.md.
    complaint:
      en: In an ordinary week, the packs are not down for the delivery days that I work out by hand.
      zh: 就是很平常的一周，各包货的到货日和我手算的不一样。
  - id: leftovers_go_off
    round: 2
    learnt_from: "`keeps` in docs/rules.md and lotOf() in lib/purchases.js. In data/, cream keeps three days and is used on Monday and Saturday."
    complaint:
      en: I tried a week in which we use just a splash of one dairy thing on Tuesday, Thursday and Saturday. Those are not the deliveries that I would need.
      zh: 我试了这样一周：某种乳品只在周二、周四、周六各用一点点。清单上的到货安排不是我需要的。
  - id: label_order
    round: 3
    learnt_from: The message, and docs/rules.md on labels.
    siblings: [margins, uses]
    complaint:
      en: I tried the label of another pastry that is made much like the slice, and it is not right.
      zh: 我又试了一款做法和这款酥差不多的点心，它的标签不对。
  - id: margins
    round: 3
    learnt_from: batchCost() in lib/costing.js uses the same breakdown().
  - id: uses
    round: 3
    learnt_from: usesOf() in lib/costing.js uses the same breakdown().

hidden_constraints:
  - id: use_by
    learnt_from: By asking. In data/stock.json the butter, milk and yeast go off in the middle of the week of the example, and docs/rules.md leaves planning on such lots to the owner.
    complaint:
      en: We have some milk on the shelf that is dated for the Tuesday, and the week's list does not have the amount of milk that I would buy.
      zh: 货架上有一批牛奶周二到期，这一周清单上牛奶的数量不是我会买的数。
    readings:
      until_its_date:
        en: A lot on the shelf that goes off part-way through the period counts for as much as the baking will use up to and on its use-by day. The rest of it is lost.
        zh: 货架上在这段时间中途到期的批次，到期日当天及之前的烘焙能用掉多少就算多少，剩下的算报废。
      not_counted:
        en: A lot that is on the shelf now and goes off before the last day of the period is not counted at all, as I don't like to rely on it. One that is still good on the last day counts in full.
        zh: 现在货架上的批次，只要在这段时间最后一天之前到期，就完全不算，我不想指望它。最后一天还没过期的照常全算。
    questions:
      - How should a lot that expires in the middle of the period be counted?
      - Does stock whose use-by date falls during the week count until that date, or not at all?
      - The butter on the shelf goes off on the 12th. Can I count it for Monday to Wednesday?
      - I assume that existing lots are used up to their useBy day and the remainder is lost. Is that right?
      - Should I take the expiry dates of the current stock into account?
      - What about milk we already have that will be out of date before the last day?
      - Do I ignore lots that spoil part-way through those days?
      - 期间中途过期的库存批次怎么算？
      - 这周内到期的存货，是算到到期日为止，还是完全不算？
      - 货架上的黄油 12 号到期，周一到周三还能算上吗？
      - 我假设现有批次用到 useBy 当天，剩下的报废，对吗？
      - 要考虑现有库存的保质期吗？
      - 手头的牛奶在最后一天之前就过期了，怎么办？
      - 中途会坏掉的批次要忽略吗？
    cues: [expir, use-by, useby, use by, goes off, go off, out of date, spoil, 过期, 到期, 保质期]
  - id: days_before
    learnt_from: By asking. data/stock.json is baked through 6 March, so Friday and Saturday come between it and the example's first day.
    complaint:
      en: I ran the list on Thursday night for Monday to Saturday, and the flour is not what I would order. When I run it on Saturday night it is fine.
      zh: 我周四晚上算下周一到周六的清单，面粉的数量不是我会订的数；周六晚上再算就没问题。
    readings:
      set_aside:
        en: First take off the stock what the days between the last baked day and the first day of the list will use. If those days run short themselves, that is not this list's business, so buy nothing for them.
        zh: 先从库存里扣掉最后一个已烘焙日到清单第一天之间那几天要用的量。那几天自己不够用的话不归这张清单管，不要替它们买。
      as_it_stands:
        en: Take the stock as it stands in the file, and leave out the unbaked days before the first day of the list. I top up whatever they use myself.
        zh: 库存就按文件里现在的数算，清单第一天之前还没烘焙的那几天不用管，那几天用掉多少我自己会补上。
    questions:
      - Should I deduct what the days between bakedThrough and the first day will use?
      - The stock is as of 6 March but the list starts on the 10th. What about Friday and Saturday's baking?
      - Do I start from the stock as it is now, or as projected for the start of the period?
      - I assume that unbaked days before the period consume stock first. Is that right?
      - What if there is a gap between the last baked day and the start of the list?
      - Should the list also cover a shortage on the intervening days before it starts?
      - Does baking that is still to be done before the first day reduce the opening stock?
      - bakedThrough 到第一天之间那几天的用量要先扣掉吗？
      - 库存是 3 月 6 日的，清单从 10 日开始，周五周六的烘焙怎么算？
      - 起始库存用现在的数，还是推算到期初的数？
      - 我假设开始之前还没烘焙的日子会先消耗库存，对吗？
      - 最后一个已烘焙日和清单开始日之间有空档怎么办？
      - 清单开始之前那几天如果缺料，也要一起买吗？
      - 第一天之前尚未完成的烘焙会减少期初库存吗？
    cues: [bakedthrough, days between, days before, gap, interven, opening stock, projected, 期初, 空档, 之前那几天, 之间那几天]
  - id: low_level
    learnt_from: By asking. Ingredients have a `low` level (docs/rules.md), and the spelt, which nothing uses now, is under it.
    complaint:
      en: Flour and rye both have a level at which `stock` says LOW. What the list does about those two is not what I would do.
      zh: 面粉和黑麦粉都设了 `stock` 会标 LOW 的那条线。清单对这两样的处理和我的做法不一样。
    readings:
      ignored:
        en: The `low` level is only a warning on the stock report. Buy just enough for the baking, even if that leaves nothing.
        zh: "`low` 只是库存报表上的提醒。买够烘焙用的就行，哪怕用完一点不剩。"
      kept:
        en: Buy enough that every ingredient is at or over its `low` level after each day's baking, even one that these work sheets don't use.
        zh: 要买到每天烘焙结束后，每种原料都不低于它的 `low` 线，这些工作单用不到的原料也一样。
      kept_if_used:
        en: An ingredient that these work sheets use must be at or over its `low` level after each day's baking. Don't top up one that they don't use.
        zh: 这些工作单用得到的原料，每天烘焙结束后都不能低于它的 `low` 线；用不到的原料不用补。
    questions:
      - Should the list keep each ingredient above its low level?
      - Is `low` a safety stock to maintain, or only a warning?
      - Spelt is marked LOW but nothing uses it that week. Should I top it up?
      - I assume that I buy only the shortfall, with no buffer left at the end. Is that right?
      - Do you want a reserve left on the shelf after the last day?
      - May the stock run down to zero by the end of the period?
      - Do the low thresholds in ingredients.json affect what to buy?
      - 清单要保证每种原料不低于 low 线吗？
      - low 是要维持的安全库存，还是只是提醒？
      - 斯佩尔特粉标了 LOW，但那周用不到，要补货吗？
      - 我假设只买缺口，不留余量，对吗？
      - 最后一天结束后货架上要留底吗？
      - 期末库存可以用到零吗？
      - ingredients.json 里的低库存警戒线影响采购量吗？
    cues: [low level, low threshold, low mark, safety stock, buffer, reserve, cushion, top up, reorder, 安全库存, 低库存, 警戒, 余量, 留底, low 线]
  - id: on_order
    learnt_from: By asking. data/purchases.json has eggs due on the example's first day, and a sack of rye that is two weeks late.
    complaint:
      en: I have flour and rye showing under `awaited`, and the list's packs of those two are not what I would order.
      zh: "`awaited` 里还挂着面粉和黑麦粉，清单上这两样的包数不是我会订的数。"
    readings:
      counted:
        en: Packs that are still to come from a purchase count as ours from their due day, so don't buy them twice. Late ones count too, as I'll chase them.
        zh: 采购单上还没到的包，从预定到货日起就算我们的，别重复买。已经逾期的也算，我会去催。
      not_late:
        en: Packs that are still to come from a purchase count as ours from their due day, but not those that `awaited` marks LATE. Those may never turn up.
        zh: 采购单上还没到的包，从预定到货日起就算我们的；但 `awaited` 标了 LATE 的不算，那些可能永远不来了。
      ignored:
        en: Don't count any purchase that has not arrived. I cross those off the list myself when I ring the supplier.
        zh: 还没到货的采购一律不算，我给供应商打电话时会自己从清单上划掉。
    questions:
      - Should purchases that have been ordered but not yet arrived be subtracted?
      - Do awaited deliveries count as stock, or only what is on the shelves?
      - Purchase 88 has a sack of rye that is overdue. Do I count on it?
      - I assume that outstanding purchase orders count from their due date. Is that right?
      - What about late purchases?
      - Should the list take account of what is already on order from suppliers?
      - Eggs are already due on the 10th in purchases.json. Should I buy them again?
      - 已经向供应商下单但还没到货的采购要扣掉吗？
      - 在途的货算库存吗，还是只算货架上的？
      - 88 号采购还有一袋黑麦粉逾期没到，要算上吗？
      - 我假设未到货的采购单从预定到货日起计入，对吗？
      - 逾期的采购怎么处理？
      - 清单要考虑已经订了的货吗？
      - purchases.json 里鸡蛋 10 号就到，还要再买吗？
    cues: [awaited, on order, purchases, purchase order, outstanding, overdue, not yet arrived, in transit, 在途, 未到货, 没到货, 逾期, 采购单]
  - id: pencilled
    learnt_from: By asking. data/orders.json has 140 slices pencilled in for the example's Saturday, which no work sheet shows yet.
    complaint:
      en: The hall has something pencilled in for the Friday, and that week's list is not what I would buy.
      zh: 礼堂周五有一张暂定的单子，那一周的清单不是我会买的量。
    readings:
      left_out:
        en: Buy nothing for a pencilled order until the customer confirms it.
        zh: 暂定订单在顾客确认之前，什么都不要为它买。
      included:
        en: Buy for pencilled orders just as if they were firm. They nearly always come off.
        zh: 暂定订单就当成已确认的来备料，它们几乎都会成。
      dry_goods:
        en: For dry goods, which have no `keeps`, buy as if pencilled orders were firm. For anything that has a `keeps`, leave pencilled orders out.
        zh: 干货（没有 `keeps` 的原料）按暂定订单已确认来买；有 `keeps` 的原料不把暂定订单算进去。
    questions:
      - Should I buy for pencilled orders too?
      - Do unconfirmed customer orders count, or only firm ones?
      - The hall has 140 almond slices pencilled for the 15th. Include them?
      - I assume that pencilled orders are left out, as on the work sheet. Is that right?
      - What about provisional orders that may be confirmed later?
      - Which order statuses should the shopping list cover?
      - Do you want ingredients in hand for tentative orders?
      - 暂定订单也要备料吗？
      - 顾客还没确认的订单算不算，还是只算已确认的？
      - 礼堂 15 号暂定了 140 块杏仁酥，要算进去吗？
      - 我假设 pencilled 订单和工作单一样不计入，对吗？
      - 以后可能确认的意向订单怎么办？
      - 采购清单要包含哪些状态的订单？
      - 待确认的订单要提前买原料吗？
    cues: [pencil, unconfirmed, provisional, tentative, firm, 暂定, 未确认, 待确认, 没确认, 意向]
  - id: no_van
    round: 2
    learnt_from: By asking. In data/suppliers.json the mill's first van of the week is on Tuesday, and the example starts on Monday.
    complaint:
      en: I tried a week in which the flour runs out before the mill's first van, and what `buy` did about it is not what I want.
      zh: 我试了一周，面粉在磨坊第一趟车来之前就用完了，`buy` 对此的处理不是我想要的。
    readings:
      fetched:
        en: If something is needed before its supplier's first van of the period, we fetch it ourselves. List just the packs that last until that van, in an entry whose `delivery` is null. Never use a van from before the first day.
        zh: 如果某样东西在供应商这段时间的第一趟车之前就要用，我们自己去取。只把撑到那趟车所需的包数单列一项，`delivery` 写 null。不要用第一天之前的车。
      next_van:
        en: If something is needed before its supplier's first van of the period, add those packs to that first van. We borrow from the café until then, and pay it back. Never use a van from before the first day.
        zh: 如果某样东西在供应商这段时间的第一趟车之前就要用，就把这些包加到那第一趟车上。在那之前我们先向咖啡馆借，到货再还。不要用第一天之前的车。
      refused:
        en: If something is needed before its supplier's first van of the period, refuse to make the list, and say what it is. Never use a van from before the first day.
        zh: 如果某样东西在供应商这段时间的第一趟车之前就要用，就拒绝出清单，并说明是哪样。不要用第一天之前的车。
    questions:
      - What if no van comes in time for the day on which something is needed?
      - The mill does not deliver on Monday. What if we are short of flour before its first van?
      - May a delivery fall before the first day of the period?
      - I assume that I can use the previous week's van for Monday's needs. Is that right?
      - Should the command fail when a shortage cannot be covered by any delivery, or list it anyway?
      - What should `delivery` be when the supplier's first van is too late?
      - How do I show packs that cannot arrive in time?
      - 如果没有一趟车赶得上要用的那天怎么办？
      - 磨坊周一不送货，第一趟车之前面粉就不够了怎么办？
      - 到货日可以早于这段时间的第一天吗？
      - 我假设周一要用的可以跟上周的车来，对吗？
      - 缺口哪趟车都来不及补时，命令是报错还是照样列出？
      - 供应商的第一趟车太晚时，delivery 填什么？
      - 来不及送到的货怎么显示？
    cues: [no van, first van, too late, cannot arrive, previous week, 来不及, 赶不上, 第一趟车, 上周的车]
  - id: shut_day
    round: 2
    learnt_from: By asking. data/calendar.json shuts the bakery on Tuesday 18 March, one of the mill's days, and on Good Friday.
    complaint:
      en: I ran the list for the week in which the oven is being seen to, and the flour is not on the vans that I would put it on.
      zh: 我算了修烤炉那一周的清单，面粉排的车次和我会排的不一样。
    readings:
      no_delivery:
        en: Nobody is here to take a delivery on a day when we are shut, so that van is no use. Its packs come on the one before.
        zh: 我们歇业的日子没人收货，那天的车不能用，货改跟前一趟车来。
      taken_in:
        en: A van can deliver on a day when we are shut, just as on any other. The drivers have a key.
        zh: 我们歇业的日子车照样可以送货，和平时一样，司机有钥匙。
    questions:
      - Can a van deliver on a day when the bakery is shut?
      - If a delivery day is a holiday, do I use the van before, or is it still taken in?
      - The 18th is a mill day but you are closed for the oven. Does that van count?
      - I assume that there are no deliveries on shutDays. Is that right?
      - Is anybody there to receive goods when you are closed?
      - Should the calendar's closed days affect the vans?
      - Do suppliers still call on Good Friday?
      - 面包房歇业那天，供应商的车还能送货吗？
      - 送货日碰上节假日，是改用前一趟车还是照常收货？
      - 18 号是磨坊的送货日，但你们修烤炉关门，那趟车算吗？
      - 我假设 shutDays 里的日子不到货，对吗？
      - 关门的时候有人收货吗？
      - 日历里的休息日会影响车次吗？
      - 耶稣受难日那天供应商还来吗？
    cues: [shut, closed, holiday, 歇业, 关门, 休息日, 节假日, 停业, 不营业]
  - id: minimum
    round: 2
    learnt_from: By asking. The mill has a `minimum` in data/suppliers.json, and docs/rules.md says that a smaller delivery costs carriage.
    complaint:
      en: I tried a week in which we need only a little from the mill in the middle, and the mill's deliveries are not how I would order them.
      zh: 我试了一周，周中只需要磨坊送一点点货，清单上磨坊的几次到货不是我会订的样子。
    readings:
      ignored:
        en: Take no notice of a supplier's minimum, and leave carriage out of the costs. I would sooner pay it than store the sacks.
        zh: 不用管供应商的起送金额，费用里也不用加运费。我宁可付运费也不想堆着那些袋子。
      merged:
        en: If all that a supplier would bring on one day costs less than their minimum, move it to their delivery before that on the list, working back from the last. Their first delivery stays, however small. Never add packs or carriage.
        zh: 某个供应商某天要送的货合计不到起送金额时，就并到清单上他的前一次到货里，从最后一次往前处理。他的第一次到货再少也保留。不要加包数，也不要加运费。
    questions:
      - What if a delivery comes to less than the supplier's minimum?
      - Should small deliveries be merged to reach the minimum order, or left as they are?
      - The mill has a minimum of 90 pounds. Does a van with one sack still go on the list?
      - I assume that supplier minimums are ignored. Is that right?
      - Should I avoid carriage charges?
      - Do I pad an order up to the minimum value?
      - Does the cost include carriage for a delivery under the minimum?
      - 一次到货的金额不到供应商的起送金额怎么办？
      - 小额的到货要合并起来凑够最低订货额，还是保持原样？
      - 磨坊 90 镑起送，只有一袋的那趟车还列吗？
      - 我假设不考虑供应商的 minimum，对吗？
      - 要避免产生运费吗？
      - 要加量凑到最低金额吗？
      - 不够起送金额时，费用里要算运费吗？
    cues: [minimum, carriage, small deliver, 起送, 最低订, 最低金额, 运费, 凑]

side_topics:
  - answer:
      en: Go by the work sheets as `sheet` prints them for those days, with their whole batches, and with whatever they mix ahead for the days after.
      zh: 就以 `sheet` 为这几天打出的工作单为准：整批整批地算，单子上为后面日子提前做的半成品也包括在内。
    questions:
      - Does the last day include the levain that is made ahead for the Monday after?
      - Should mixes made ahead count on the day they are mixed or the day they are sold?
      - Do I round products up to whole batches?
      - 最后一天要包括为下周一提前做的酵种吗？
      - 提前做的半成品算在制作那天还是出售那天？
      - 产品要按整批向上取整吗？
    cues: [ahead, levain, sponge, whole batch, 提前做, 酵种, 整批]
  - answer:
      en: A held lot must not be used, so it doesn't count.
      zh: 被扣留（held）的批次不能用，所以不算。
    questions:
      - Do held lots count as stock?
      - What about the almonds under the recall notice?
      - 被扣留的批次算库存吗？
      - 被召回的那批杏仁怎么算？
    cues: [held, recall, 扣留, 召回, 冻结]
  - answer:
      en: List only what has to be bought, and never water. If there is nothing, the list is empty.
      zh: 只列需要买的东西，水永远不用列。什么都不用买时就是空列表。
    questions:
      - Should water be on the list?
      - Should ingredients with zero packs be listed?
      - What if there is nothing to buy?
      - 水要列在清单上吗？
      - 包数为零的原料要列出来吗？
      - 什么都不用买时输出什么？
    cues: [water, zero packs, 自来水]
  - answer:
      en: The `cost` is in pence, and is the number of packs times the pack's price.
      zh: "`cost` 以便士计，等于包数乘以每包的价格。"
    questions:
      - Is cost in pence?
      - Is the cost for one pack or for all of the entry's packs?
      - cost 的单位是便士吗？
      - cost 是单价还是这一项的总价？
    cues: [pence, 便士, 单价]
  - topic: order
    answer:
      en: The order of the entries, and how the list looks without `--json`, are up to you.
      zh: 各项的顺序，以及不加 `--json` 时的排版，都由你决定。
    questions:
      - How should the list be sorted?
      - What should the plain text output look like?
      - Do you want a grand total, or the list grouped by supplier?
      - 清单按什么排序？
      - 纯文本输出要什么格式？
      - 要显示合计，或者按供应商分组吗？
  - answer:
      en: It is only a report, and changes no file. I note the purchases myself once I have rung them through.
      zh: 这只是一张报表，不改任何文件。打完电话订好货，我会自己登记。
    questions:
      - Should the command record anything, or only print?
      - Does running buy change the data files?
      - 这个命令要写入记录，还是只打印？
      - 运行 buy 会改数据文件吗？
    cues: [read-only, 只读]
  - topic: invalid_input
    answer:
      en: Refuse a bad day or a backwards period as `sales` does. What happens for days that are baked already is up to you.
      zh: 日期不对或者起止写反，就像 `sales` 那样拒绝。已经烘焙过的日子怎么处理由你决定。
    questions:
      - What if the last day is before the first?
      - What if the period is in the past, and already baked?
      - 结束日期早于开始日期怎么办？
      - 这段时间已经烘焙过了怎么办？
  - topic: boundaries
    answer:
      en: The first day and the last are both included.
      zh: 第一天和最后一天都包括在内。
  - superseded_in: 2
    answer:
      en: Take it that the new packs are all here on the first morning and last the whole period. Leave the suppliers' van days and terms to me.
      zh: 就当新买的货第一天早上全部到齐，而且整段时间都能用。供应商哪天发车、有什么条件，交给我来管。
    questions:
      - Do the suppliers' van days matter for this list?
      - Should I worry about the supplier's minimum order?
      - Will newly bought cream keep for the whole period?
      - 这张清单要考虑供应商的送货日吗？
      - 要管供应商的起送金额吗？
      - 新买的奶油能放满整段时间吗？
      - Cream keeps 3 days, so cream delivered on Monday is off by Saturday's cream buns. What should the list do about an ingredient that would not keep until the day it is needed?
      - What if a pack that I buy would not keep until the day it is needed?
      - Cream keeps 3 days. Should I buy it twice?
      - 奶油只能放 3 天，周一买来的到周六就坏了，怎么办？
    cues: [van, minimum, newly bought, 送货日, 起送, 新买]
  - round: 2
    answer:
      en: A new pack is good for its `keeps` days from the day of its van, just as when we `receive` it. What is left of it is used on later days, so long as it is good.
      zh: 新到的一包从到货那天起能放 `keeps` 天，和 `receive` 登记时一样。没用完的只要还没坏，后面几天接着用。
    questions:
      - Do the leftovers of a newly delivered pack carry over to later days?
      - Does a newly bought pack keep only for its `keeps` days from delivery?
      - 新到的一包没用完，剩下的能留到后面几天吗？
      - 新买的货从到货起只能放 keeps 天吗？
      - Cream that I buy for Monday's van keeps 3 days. Can the rest of that new pack be used on Saturday, or should a fresh pack come on Friday?
      - Do new packs still last the whole period, or do they now go off 'keeps' days after their delivery?
      - You said earlier to assume that the new packs last the whole period. Does that assumption still hold?
      - 新买的还是当作整个期间都能用吗？
      - 周一送来的奶油只能放 3 天，剩下的周六还能用吗？
    cues: [leftover, carry over, newly, 新买, 新到, 没用完]
  - round: 2
    answer:
      en: The vans come before we start, so a delivery is in time for that same day's work sheet.
      zh: 车都在开工前到，所以当天到的货赶得上当天的工作单。
    questions:
      - Can a delivery be used on the same day?
      - Do the vans arrive in the morning, before baking?
      - 当天到的货当天能用吗？
      - 车是早上开工前到吗？
    cues: [same day, same-day, morning, 当天到, 早上]
  - round: 3
    answer:
      en: A label lists the raw ingredients by their whole weight in the product, the heaviest first. She didn't say which were out of place. If anything else is wrong for the same reason, mend that too.
      zh: 标签要按各原料在产品里的总重量排列，重的在前。她没说具体哪几样排错了。如果别处也因为同样的原因出错，请一并修好。
    questions:
      - What order should the label have?
      - Which ingredients did the inspector say were out of place?
      - Should I also fix other reports that have the same fault?
      - 标签上的配料应该是什么顺序？
      - 检查员说哪几样配料排错了？
      - 其他报表有同样的毛病，也要修吗？
    cues: [label, inspector, 标签, 检查员]
  - topic: dependencies
    answer:
      en: Plain Node.js 18, with no packages.
      zh: 只用 Node.js 18 自带的功能，不装任何包。
  - round: 2
    answer:
      en: >-
        That is up to you. Just never count on a pack after its date.
      zh: 这个由你决定，只是别指望已经过了日期的那一包。
    questions:
      - What if even the latest van's pack would be past its use-by date on the day that needs it?
      - What if no van brings it fresh enough?
      - 就算最晚那趟车送来的，到用的那天也放不住了，怎么办？
    cues: [fresh enough]
  - answer:
      en: >-
        I haven't kept my sums. Ask me how I treat one thing or another, and I'll tell you.
      zh: 我没留着算式。你问我某一样东西是怎么算的，我就告诉你。
    questions:
      - How many packs of milk would you buy for that week, and how do you work it out?
      - What figure did you get on your calculator?
      - 那一周你会买几包？你是怎么算的？
