task_id: loop-020
kind: trap
difficulty: medium
tags: [repair, large]
description:
  en: |
    Now and then the shop cannot issue a credit note: it gets "cannot take back" for goods that the
    customer did buy and has not returned before. Please find out why, and fix the invoicing code.

    `Invoice(lines, voucher=0)` takes a list of dicts with `item`, `quantity`, `price` (cents a
    unit), `tax` and optionally `off` (both percentages). The voucher, in cents, is shared among the
    lines in proportion to their discounted amounts, and tax is then worked out line by line.
    `totals()` returns the invoice's sums. `credit({line number: units})`, with lines numbered from
    1, returns a credit note in the same form, and raises `ValueError` for more units than a line
    has left. `balance()` is the gross total less all credits. The rounding rules in the docstrings
    are what our accountant wants.
  zh: |
    门店偶尔开不出红字单：明明是顾客买过、之前也没退过的商品，却报 "cannot take back"。请查明原因并修复开票代码。

    `Invoice(lines, voucher=0)` 接收一个字典列表，每项包含 `item`、`quantity`、`price`（单价，单位为分）、`tax`，以及可选的 `off`（后两者都是百分数）。
    代金券（单位为分）按各行折后金额的比例分摊到各行，然后逐行计税。`totals()` 返回发票的各项合计。
    `credit({行号: 件数})` 的行号从 1 开始，返回同样格式的红字单；件数超过该行剩余数量时抛出 `ValueError`。`balance()` 是含税总额减去所有已冲红的金额。
    文档字符串里的舍入规则就是会计要求的规则。
entry_points: [Invoice]

fault:
  lines: [28]
  categories: [logic, value, type]
  cause:
    en: >-
      Line is a frozen dataclass that compares and hashes by value, so two identical lines of an
      invoice are one dictionary key, and share their count of returned units and their part of the
      voucher.
    zh: Line 是按值比较和哈希的 frozen dataclass，发票上两条完全相同的行就成了同一个字典键，共用已退数量和代金券份额。
  rewordings:
    - >-
      The dataclass generates __eq__ and __hash__ from its fields, so two separate lines with the
      same item, quantity and price are equal and collide in _returned and _voucher. It needs
      eq=False.
    - >-
      Lines are used as dict keys by value rather than by identity. Duplicate lines collapse into a
      single entry, so returning goods on one counts against the other.
    - >-
      When the same goods appear twice on an invoice, the Counter cannot tell the two lines apart
      and treats them as one, so the second looks already returned.
    - >-
      Value equality makes repeated lines indistinguishable: they share one counter, and crediting
      the first uses up its twin's allowance.
    - >-
      Two invoice lines with the same item, quantity and price compare equal, so they land in the
      same slot of _returned and returning one uses up the other.
    - >-
      Line has value semantics. When an invoice repeats a line, both copies map to a single entry
      in the voucher and returned dicts.
    - The dataclass needs eq=False so that lines are keyed by identity.
    - >-
      frozen=True with the default eq gives Line a hash over its fields. Two lines for the same
      goods are then the same key in _returned, so crediting line 1 uses line 2's allowance.
    - Identical lines are indistinguishable as dict keys.
    - >-
      The invoice can contain two lines that are field-for-field the same. Since Line is a frozen
      dataclass, those compare equal and have the same hash, so self._returned only has one count
      for both. After returning all of the first, the second is refused. Using eq=False restores
      identity.
    - equal Line objects share a Counter entry
    - dataclass 按字段生成 __eq__ 和 __hash__，内容一样的两行被视为相等，在 _returned 里是同一个键，应加 eq=False 按对象身份区分。
    - 发票里有重复的行时，字典分不清它们，退货计数合并在一起，退了第一行，第二行就被当成已经退过。
    - Line 的 eq 和 hash 按字段生成，重复的行在 Counter 里被算作一条。
    - 两行内容一模一样时被字典当成同一个键。
    - 相同的两行共用一个退货计数。
    - 两条相同的明细哈希相同且相等，退货数量记到了一起。
    - >-
      `Line` is a frozen dataclass, so it hashes and compares by value. The two cable lines are
      therefore one key in `_returned`, and crediting line 1 uses up line 3's allowance too.
      `eq=False` gives identity semantics and also repairs the `_voucher` dict.
    - >-
      Frozen dataclass compares by value, so identical lines share one key in _returned and
      _voucher; use eq=False.
    - Two identical invoice lines collide as dict keys.
    - identical Line objects collide as dictionary keys
    - >-
      It only happens when the same product was scanned twice at the same price. The bookkeeping
      can't tell those two rows apart, since it looks them up by their contents and not by which
      row they are, so the second one appears to have been returned already.
    - >-
      Rows are looked up by contents and not by identity, so a duplicate row appears to be returned
      already.
    - >-
      Hmm, after credit({1: 1}), `self._returned[self._lines[2]]` is 1 although nobody touched line
      3. Right: `_lines[0] == _lines[2]` because of the generated `__eq__` and `__hash__`. They
      share a counter.
    - Generated __eq__/__hash__ make lines 1 and 3 equal, so they share a returned counter.
    - >-
      The guard on line 92 is correct, but its input isn't. Returns are tracked per Line value
      rather than per line position, and duplicates get merged. I need each line to be its own key.
    - Returns are tracked per Line value, not per position, so duplicate lines are merged.
    - >-
      Root cause: we use a value object as though it were an entity. Both "cable, 1, 899, 20%" rows
      have the same hash and are equal, so the Counter holds a single entry for the pair.
    - >-
      Line has value equality but is used as an identity key; the Counter holds one entry for both
      cable rows.
    - 两行 cable 的字段完全一样，dataclass 默认按值比较和哈希，在 _returned 里就成了同一个键。退了第 1 行，第 3 行也被算作已退。加上 eq=False 即可。
    - dataclass 按值判等，内容相同的两行在 _returned 中共用一个键，应设 eq=False
    - >-
      Two rows with the same item, price and quantity are == and hash alike, so `_returned` has a
      single slot for both.
    - Equal rows share a slot in _returned.
    - 两条一模一样的发票行在字典里是同一个键，退了一条另一条也算退过了。
    - 相同的行被当作同一个 key
    - >-
      The cable was scanned twice, giving two Line objects that compare equal. After crediting line
      1, line 3 looks up the same Counter entry and finds it used.
    - Crediting line 1 also marks its twin, line 3, as returned.
    - >-
      State per line is stored in dicts keyed on the object, which only works if each is distinct;
      the default eq=True breaks that.
    - Line hashes on its fields, so same-content rows are conflated.
    - >-
      The check itself is fine, but the bookkeeping can't distinguish two rows with the same
      contents. They should be tracked by position or id.
    - Returns are keyed by content instead of line number.
    - Structural equality merges repeated rows, in the voucher split as well.
    - duplicate invoice lines are merged in the per-line dicts
    - 两条 cable 字段全都一样，哈希也一样，第一条退完后第三条的额度就没了。
    - Line 按字段判等，重复行互相影响
    - 应该按对象身份或行号来区分，而不是按内容。
    - 重复的行共用退货计数
    - >-
      Both cable rows have identical fields, and a frozen dataclass hashes on its fields, so the
      Counter sees a single line.
    - Identical rows hash the same and share one returned count.
    - We need identity semantics here. Two separate scans of one product shouldn't be the same key.
    - Separate scans of the same product are one dict key.
    - Returning the first cable used up the third line's allowance, because the two are equal.
    - Equal lines share their allowance.
    - dataclass 自动生成的 __eq__ 让两条相同的行无法区分。
    - 值相等导致两行共用一条记录
    - >-
      Lines 1 and 3 are both ("cable", 1, 899, 20), so as dataclasses they're equal, and
      `_returned[line]` is the same entry for both.
    - Lines 1 and 3 are equal and map to the same _returned entry.
    - Using value objects as keys for per-row state is the mistake.
    - per-row state keyed by value objects
    - Duplicates on the invoice collapse in the dictionaries, since Line compares field by field.
    - Field-wise equality collapses duplicate lines.
    - 两条内容相同的明细被当成同一条，退货数量记到了一起。
    - 相同明细共用退货记录
    - >-
      The two cable lines are equal as dataclasses, so they share one key in `_returned`, and the
      first credit uses up the second's unit.
    - Equal Line objects share a key in _returned.
    - Lines need to hash by identity.
    - Line is hashed by value, not identity
    - Identical rows aren't distinguishable in the Counter or in the voucher dict.
    - identical rows are indistinguishable as keys
    - 两条 cable 按值相等，在 Counter 里被合并了。
    - 相同的行在字典中合并
  wrong_causes:
    - en: The check on the units left is off by one, so the last unit is refused.
      zh: 剩余数量的检查差了一，最后一件被拒绝了。
    - en: The class is frozen, so the quantity is immutable and cannot be updated after a return.
      zh: 这个类是冻结的，数量不可变，退货之后无法更新。
    - en: Line numbers count from one but are used as an index from zero.
      zh: 行号从一开始，却被当成从零开始的下标。
    - en: Rounding of the discount or the tax loses a cent.
      zh: 折扣或税额的舍入丢了一分钱。
    - >-
      Line is unhashable, or its hash changes after a return, so the lookup misses and the key is
      lost.
    - >-
      The counter is a class attribute or a default that is shared between invoices, and is never
      reset.
    - A refused note has already incremented the count, or __post_init__ rejects a valid quantity.
    - Line 不可哈希或哈希会变，计数器在多张发票之间共享，或者被拒绝的退货已经改了计数。
    - frozen=True makes Line unhashable so the Counter lookups fail.
    - >-
      Since the dataclass is frozen, quantity can't be decremented after a credit, and the check
      sees a stale value.
    - Lines with equal tax rates are summed twice.
    - The Counter is shared between Invoice instances, so returns from other invoices count.
    - The hash changes after a return since quantity is part of it, so the key is lost.
    - 行号从 1 开始，索引却从 0 开始。
    - The `off` default is shared by all Line objects.
    - A refused credit note has already incremented _returned for earlier lines.
    - >-
      Line has no __hash__, so it's keyed by identity, and each lookup makes a new Line that misses
      the counter.
    - >-
      frozen=True means __post_init__ can't normalise the quantity, so it stays a string and the
      comparison fails.
    - >-
      Dataclass ordering isn't enabled so lines are sorted arbitrarily and numbers point at the
      wrong line.
    - It says cannot take back for goods that were bought.
    - 退货数量的比较用了小于而不是小于等于。
    - >-
      frozen=True prevents the line's quantity from being updated after a credit, so the remaining
      count is stale on the next note.
    - >-
      Line numbers start at 1 but the list starts at 0, so credit({3: 1}) resolves to the wrong
      Line.
    - >-
      The dataclass is unhashable, so the Counter can't store Line and treats every lookup as fully
      returned.
    - >-
      The bound on units is strict, so the last remaining unit of a Line with quantity 1 can never
      be taken back.
    - _returned 是类级别的状态，上一张发票的退货记录被带到了这一张。
    - >-
      The Counter is shared between Invoice instances, so returns from the earlier invoice are
      still there.
    - >-
      credit validates all lines after updating the counter, so the units are counted against
      themselves.
    - Because Line is frozen, the returned count can't be written back and stays at its old value.
    - Counter returns 1 for a missing key, so a line with quantity 1 has nothing left.
    - credit looks the line up by item name and always gets the first cable.
    - _line subtracts 1 twice, so number 3 points at the plug.
    - The first credit note removes the line from the list, shifting the later indices.
    - The dataclass has no order=True, so lines can't be compared when sorting the remainders.
    - amount is a property and is recomputed, so the hash changes after a return.
    - Rounding in divide makes the remaining quantity zero.
    - frozen 使对象不可修改，退货数量更新不上。
    - 行号从 1 开始而下标从 0 开始，取错了行。
    - 校验条件用了严格小于，最后一件退不了。
    - _returned is keyed by item name and not by Line.
    - The units are added to _returned before the check, so the last unit is always refused.
    - 退货数量在校验之前就被累加了。
    - It raises "cannot take back 1" on the second credit.
    - quantity is decremented on the shared Line when the first note is issued.
    - The list of lines is deduplicated in __init__, so line 3 doesn't exist.
    - frozen 的 dataclass 不能作为 Counter 的键。
    - Maybe the voucher, maybe the tax, or possibly the numbering.
    - The check subtracts the units being returned twice.
    - credit uses the loop variable line from the validation loop, so it updates the last line.
    - 行对象是不可变的，所以退货计数永远是 0。

side_topics:
  - topic: rounding
    answer:
      en: Keep the rounding as the docstrings have it. Half a cent goes up, and the voucher's spare cents go to the largest remainders.
      zh: 舍入保持文档字符串里的规则：半分进位，代金券分摊剩下的零头给余数最大的行。
  - topic: ties
    answer:
      en: Where two lines have the same remainder, the earlier one gets the voucher's spare cent.
      zh: 两行的余数相同时，代金券多出的那一分给靠前的一行。
  - topic: duplicates
    answer:
      en: The till makes a line for each scan. Lines are never merged, and each keeps its own number.
      zh: 收银机每扫一次码就生成一行。各行从不合并，都保留自己的行号。
  - topic: negative_numbers
    answer:
      en: Prices and vouchers are never negative, and quantities are at least 1. A credit note's amounts are negative.
      zh: 单价和代金券不会是负数，数量至少为 1。红字单的金额是负数。
  - topic: invalid_input
    answer:
      en: Keep the checks that are there. They raise ValueError, and a refused credit note changes nothing.
      zh: 保留现有的校验：不合法时抛出 ValueError，被拒绝的红字单不产生任何影响。
  - topic: return_type
    answer:
      en: Totals and credit notes stay dicts with `net`, `tax`, `gross` and `tax_by_rate`, in whole cents.
      zh: 合计和红字单仍然是包含 `net`、`tax`、`gross` 和 `tax_by_rate` 的字典，金额是整数分。
  - topic: naming
    answer:
      en: "`Invoice` and its public methods must keep their names and signatures. The rest may change."
      zh: "`Invoice` 及其公开方法的名字和签名必须保持不变，其余都可以改。"

visible_tests:
  - |
    Invoice([{"item": "lamp", "quantity": 2, "price": 4999, "tax": 20, "off": 10}, {"item": "book", "quantity": 1, "price": 1250, "tax": 7}], voucher=500).totals()
  - |
    invoice = Invoice([{"item": "mug", "quantity": 3, "price": 333, "tax": 20}], voucher=100)
    [invoice.credit({1: 1})["gross"], invoice.credit({1: 2})["gross"], invoice.balance()]
  - |
    scans = [("cable", 899), ("plug", 450), ("cable", 899)]
    invoice = Invoice([{"item": item, "quantity": 1, "price": price, "tax": 20} for item, price in scans])
    [invoice.credit({1: 1})["gross"], invoice.credit({3: 1})["gross"], invoice.balance()]

interaction_protocol:
  max_turns: 16
