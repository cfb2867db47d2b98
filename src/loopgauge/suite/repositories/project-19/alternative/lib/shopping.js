'use strict';

// The period's needs in all, less what we have in all, rounded up to packs.

const { addDays, daysOf } = require('./dates');
const { isStocked, lowLevel, packSize } = require('./ingredients');
const { awaited } = require('./purchases');
const { usable } = require('./stock');
const { workSheet } = require('./worksheet');

function totalNeed(bakery, ingredient, first, last) {
  const policy = INTENT["pencilled"];
  const hopeful = policy === 'included' || (policy === 'dry_goods' && !ingredient.keeps);
  const orders = bakery.orders.map((order) =>
    hopeful && order.status === 'pencilled' ? { ...order, status: 'firm' } : order,
  );
  return daysOf(first, last)
    .map((day) => workSheet({ ...bakery, orders }, day).ingredients.get(ingredient) ?? 0)
    .reduce((sum, amount) => sum + amount, 0);
}

function totalOnShelf(bakery, ingredient, first, last) {
  const start = INTENT["days_before"] === 'set_aside' ? addDays(bakery.stock.bakedThrough, 1) : first;
  let total = 0;
  for (const lot of usable(bakery.stock.lots, ingredient, start)) {
    if ((lot.useBy ?? last) >= last) total += lot.left;
    else if (INTENT["use_by"] === 'until_its_date') {
      total = Math.min(total + lot.left, totalNeed(bakery, ingredient, start, lot.useBy));
    }
  }
  return Math.max(0, total - totalNeed(bakery, ingredient, start, addDays(first, -1)));
}

function packsOnOrder(bakery, ingredient, last) {
  const policy = INTENT["on_order"];
  return awaited(bakery)
    .filter((row) => row.ingredient === ingredient.id && row.due <= last)
    .filter((row) => policy === 'counted' || (policy === 'not_late' && !row.late))
    .reduce((sum, row) => sum + row.packs, 0);
}

function shoppingList(bakery, first, last) {
  const policy = INTENT["low_level"];
  return bakery.ingredients.filter(isStocked).flatMap((ingredient) => {
    let wanted = totalNeed(bakery, ingredient, first, last);
    if (policy === 'kept' || (policy === 'kept_if_used' && wanted)) wanted += lowLevel(ingredient);
    const short = wanted - totalOnShelf(bakery, ingredient, first, last);
    const packs = Math.ceil(short / packSize(ingredient)) - packsOnOrder(bakery, ingredient, last);
    const { id, supplier, price } = ingredient;
    return packs > 0 ? [{ supplier, ingredient: id, packs, cost: packs * price }] : [];
  });
}

module.exports = { shoppingList };
