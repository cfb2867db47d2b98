'use strict';

const { daysOf } = require('./dates');
const { arrivedBy, cushion, needsOn, openingLots } = require('./forecast');
const { isStocked, packSize } = require('./ingredients');
const { lotOf } = require('./purchases');
const { onHand, take } = require('./stock');

function combined(rows) {
  const byKey = new Map();
  for (const row of rows) {
    const key = `${row.supplier} ${row.ingredient}`;
    const { packs = 0, cost = 0 } = byKey.get(key) ?? {};
    byKey.set(key, { ...row, packs: packs + row.packs, cost: cost + row.cost });
  }
  return [...byKey.keys()].sort().map((key) => byKey.get(key));
}

/** Plays the days through on a copy of the stock, and buys whenever something would run short. */
function shoppingList(bakery, first, last) {
  const lots = openingLots(bakery, first, last);
  const days = daysOf(first, last).map((day) => [day, needsOn(bakery, day)]);
  const rows = [];
  for (const ingredient of bakery.ingredients.filter(isStocked)) {
    const isUsed = days.some(([, needs]) => needs.get(ingredient) > 0);
    const spare = cushion(ingredient, isUsed);
    for (const [day, needs] of days) {
      const need = needs.get(ingredient) ?? 0;
      const short = need + spare - onHand(arrivedBy(lots, day), ingredient, day);
      if (short > 0) {
        const packs = Math.ceil(short / packSize(ingredient));
        const { id, supplier, price } = ingredient;
        lots.push({ ...lotOf(ingredient, packs, first), useBy: null });
        rows.push({ supplier, ingredient: id, packs, cost: packs * price });
      }
      take(arrivedBy(lots, day), ingredient, need, day);
    }
  }
  return combined(rows);
}

module.exports = { shoppingList };
