'use strict';

// What the coming days will use, and what there will be to use. Nothing here changes the bakery.

const { addDays, daysOf } = require('./dates');
const { ingredientOf, lowLevel } = require('./ingredients');
const { statusOf } = require('./orders');
const { awaited, lotOf } = require('./purchases');
const { take } = require('./stock');
const { workSheet } = require('./worksheet');

const PENCILLED = INTENT["pencilled"];
const DAYS_BEFORE = INTENT["days_before"];
const USE_BY = INTENT["use_by"];
const ON_ORDER = INTENT["on_order"];
const LOW_LEVEL = INTENT["low_level"];

function withPencilled(bakery) {
  const firmed = (order) => (statusOf(order) === 'pencilled' ? { ...order, status: 'firm' } : order);
  return { ...bakery, orders: bakery.orders.map(firmed) };
}

/** A Map from each ingredient to what a day needs of it. */
function needsOn(bakery, day) {
  const firm = workSheet(bakery, day).ingredients;
  if (PENCILLED === 'left_out') return firm;
  const hoped = workSheet(withPencilled(bakery), day).ingredients;
  const needOf = (ingredient) => {
    const waits = PENCILLED === 'dry_goods' && ingredient.keeps;
    return (waits ? firm : hoped).get(ingredient) ?? 0;
  };
  return new Map(bakery.ingredients.map((ingredient) => [ingredient, needOf(ingredient)]));
}

function lotsOnOrder(bakery) {
  if (ON_ORDER === 'ignored') return [];
  const soonest = addDays(bakery.stock.bakedThrough, 1);
  return awaited(bakery)
    .filter((row) => !row.late || ON_ORDER === 'counted')
    .map((row) =>
      lotOf(ingredientOf(bakery, row.ingredient), row.packs, row.late ? soonest : row.due),
    );
}

/** The oldest lots have no `received`. */
function arrivedBy(lots, day) {
  return lots.filter((lot) => (lot.received ?? day) <= day);
}

/** Copies of the lots that the list may count on, as they will be on its first morning. */
function openingLots(bakery, first, last) {
  const shelved = bakery.stock.lots.map((lot) => ({ ...lot }));
  const coming = lotsOnOrder(bakery);
  if (DAYS_BEFORE === 'set_aside') {
    for (const day of daysOf(addDays(bakery.stock.bakedThrough, 1), addDays(first, -1))) {
      for (const [ingredient, amount] of needsOn(bakery, day)) {
        take(arrivedBy([...shelved, ...coming], day), ingredient, amount, day);
      }
    }
  }
  const counts = (lot) => USE_BY === 'until_its_date' || (lot.useBy ?? last) >= last;
  return [...shelved.filter(counts), ...coming];
}

/** What must be left of an ingredient at the end of each day. */
function cushion(ingredient, isUsed) {
  const isKept = LOW_LEVEL === 'kept' || (LOW_LEVEL === 'kept_if_used' && isUsed);
  return isKept ? lowLevel(ingredient) : 0;
}

module.exports = { needsOn, arrivedBy, openingLots, cushion };
