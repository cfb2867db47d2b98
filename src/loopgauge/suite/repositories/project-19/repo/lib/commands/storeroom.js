'use strict';

const { parseDay } = require('../dates');
const { ingredientOf } = require('../ingredients');
const { awaited, purchase, receive } = require('../purchases');
const { bake, clearOut, draw, levels, today } = require('../stock');
const { table } = require('../table');
const { amountIn, parseCount, showAmount, showMoney } = require('../units');

exports.stock = {
  args: [],
  about: 'What is on the shelves',
  run: levels,
  show: (rows) =>
    table(
      ['Ingredient', 'Amount', ''],
      rows.map((row) => [row.ingredient, showAmount(row.amount, row.unit), row.low ? 'LOW' : '']),
    ),
};

exports.bake = {
  args: ['DAY'],
  about: "Take the day's work sheet out of stock",
  saves: ['stock'],
  run(bakery, day) {
    bake(bakery, parseDay(day));
    return { next: today(bakery) };
  },
  show: ({ next }) => `Done. The next day to bake is ${next}.`,
};

exports.waste = {
  args: ['INGREDIENT', 'AMOUNT'],
  about: 'Write off what was spilt or spoilt',
  saves: ['stock'],
  run(bakery, id, text) {
    const ingredient = ingredientOf(bakery, id);
    const amount = amountIn(ingredient.unit, text);
    draw(bakery, ingredient, amount, today(bakery));
    return { ingredient: id, amount, unit: ingredient.unit };
  },
  show: (row) => `Wrote off ${showAmount(row.amount, row.unit)} of ${row.ingredient}.`,
};

exports.clear = {
  args: [],
  about: 'Throw out what is past its date',
  saves: ['stock'],
  run: clearOut,
  show: (lots) =>
    table(
      ['Thrown out', 'Use by'],
      lots.map((lot) => [lot.ingredient, lot.useBy]),
    ),
};

exports.purchase = {
  args: ['INGREDIENT', 'PACKS', 'DUE'],
  about: 'Note what has been ordered from a supplier',
  saves: ['purchases'],
  run: (bakery, id, packs, due) =>
    purchase(bakery, ingredientOf(bakery, id), parseCount(packs), parseDay(due)),
  show({ number, underMinimum }) {
    const warning = ` That delivery is still ${showMoney(underMinimum)} under their minimum.`;
    return `Purchase ${number}.${underMinimum ? warning : ''}`;
  },
};

exports.awaited = {
  args: [],
  about: 'Purchases that have not come yet',
  run: awaited,
  show: (rows) =>
    table(
      ['Purchase', 'Ingredient', 'Packs', 'Due', ''],
      rows.map((row) => [row.number, row.ingredient, row.packs, row.due, row.late ? 'LATE' : '']),
    ),
};

exports.receive = {
  args: ['PURCHASE', 'PACKS', 'DAY'],
  about: 'Put a delivery on the shelves',
  saves: ['purchases', 'stock'],
  run: (bakery, number, packs, day) =>
    receive(bakery, parseCount(number), parseCount(packs), parseDay(day)),
  show: (lot) => `Received ${lot.ingredient}${lot.useBy ? `, to use by ${lot.useBy}` : ''}.`,
};
