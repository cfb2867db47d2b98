'use strict';

const { nextOpenDay } = require('./calendar');
const { Refusal } = require('./errors');
const { isStocked, lowLevel } = require('./ingredients');
const { showAmount } = require('./units');
const { workSheet } = require('./worksheet');

const NEVER = '9999-12-31';

/** The lots of an ingredient that may be used on a day, in the order in which they are used. */
function usable(lots, ingredient, day) {
  return lots
    .filter((lot) => lot.ingredient === ingredient.id && !lot.held && day <= (lot.useBy ?? NEVER))
    .sort((a, b) => (a.useBy ?? NEVER).localeCompare(b.useBy ?? NEVER));
}

function onHand(lots, ingredient, day) {
  return usable(lots, ingredient, day).reduce((sum, lot) => sum + lot.left, 0);
}

/** Takes from the lots themselves, and returns what could not be found. */
function take(lots, ingredient, amount, day) {
  let missing = amount;
  for (const lot of usable(lots, ingredient, day)) {
    const taken = Math.min(lot.left, missing);
    lot.left -= taken;
    missing -= taken;
  }
  return missing;
}

/** The day that is to be baked next. The program never looks at the clock. */
function today(bakery) {
  return nextOpenDay(bakery, bakery.stock.bakedThrough);
}

function levels(bakery) {
  const day = today(bakery);
  return bakery.ingredients.filter(isStocked).map((ingredient) => {
    const amount = onHand(bakery.stock.lots, ingredient, day);
    const { id, unit } = ingredient;
    return { ingredient: id, amount, unit, low: amount < lowLevel(ingredient) };
  });
}

function draw(bakery, ingredient, amount, day) {
  const missing = take(bakery.stock.lots, ingredient, amount, day);
  if (missing > 0) {
    throw new Refusal(`We are ${showAmount(missing, ingredient.unit)} short of ${ingredient.id}.`);
  }
  bakery.stock.lots = bakery.stock.lots.filter((lot) => lot.left > 0);
}

function bake(bakery, day) {
  if (day !== today(bakery)) throw new Refusal(`The next day to bake is ${today(bakery)}.`);
  for (const [ingredient, amount] of workSheet(bakery, day).ingredients) {
    if (isStocked(ingredient)) draw(bakery, ingredient, amount, day);
  }
  bakery.stock.bakedThrough = day;
}

/** Throws out the lots that are past their date, and returns them. */
function clearOut(bakery) {
  const day = today(bakery);
  const isOff = (lot) => (lot.useBy ?? NEVER) < day;
  const off = bakery.stock.lots.filter(isOff);
  bakery.stock.lots = bakery.stock.lots.filter((lot) => !isOff(lot));
  return off;
}

module.exports = { usable, onHand, take, today, levels, draw, bake, clearOut };
