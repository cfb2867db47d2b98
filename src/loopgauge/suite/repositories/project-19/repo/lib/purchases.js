'use strict';

const { requireUnbaked } = require('./calendar');
const { Refusal, find, nextNumber, numbered } = require('./errors');
const { ingredientOf, isStocked, packSize, useByFrom } = require('./ingredients');

function supplierOf(bakery, ingredient) {
  if (!isStocked(ingredient)) throw new Refusal(`We do not buy ${ingredient.id}.`);
  return find(bakery.suppliers, ingredient.supplier, 'supplier');
}

function stillToCome(purchase) {
  return purchase.packs - (purchase.arrived ?? 0);
}

/** What has been ordered from suppliers, and has not come yet. */
function awaited(bakery) {
  return bakery.purchases
    .filter((purchase) => stillToCome(purchase) > 0)
    .map((purchase) => ({
      number: purchase.number,
      ingredient: purchase.ingredient,
      packs: stillToCome(purchase),
      due: purchase.due,
      late: purchase.due <= bakery.stock.bakedThrough,
    }));
}

/** How many pence a supplier's delivery on a day is under their minimum. */
function underMinimum(bakery, supplier, day) {
  let worth = 0;
  for (const purchase of bakery.purchases.filter((each) => each.due === day)) {
    const ingredient = ingredientOf(bakery, purchase.ingredient);
    if (ingredient.supplier === supplier.id) worth += purchase.packs * ingredient.price;
  }
  return Math.max(0, (supplier.minimum ?? 0) - worth);
}

function purchase(bakery, ingredient, packs, due) {
  const supplier = supplierOf(bakery, ingredient);
  requireUnbaked(bakery, due);
  const number = nextNumber(bakery.purchases);
  bakery.purchases.push({ number, ingredient: ingredient.id, packs, due, arrived: 0 });
  return { number, underMinimum: underMinimum(bakery, supplier, due) };
}

function lotOf(ingredient, packs, day) {
  return {
    ingredient: ingredient.id,
    received: day,
    useBy: useByFrom(ingredient, day),
    left: packs * packSize(ingredient),
  };
}

function receive(bakery, number, packs, day) {
  const bought = numbered(bakery.purchases, number, 'purchase');
  if (packs > stillToCome(bought)) {
    throw new Refusal(`Only ${stillToCome(bought)} packs of purchase ${number} are to come.`);
  }
  const lot = lotOf(ingredientOf(bakery, bought.ingredient), packs, day);
  bought.arrived = (bought.arrived ?? 0) + packs;
  bakery.stock.lots.push(lot);
  return lot;
}

module.exports = { supplierOf, awaited, purchase, lotOf, receive };
