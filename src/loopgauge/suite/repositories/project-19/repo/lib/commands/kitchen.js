'use strict';

const { margins, usesOf } = require('../costing');
const { parseDay } = require('../dates');
const { ingredientOf } = require('../ingredients');
const { label } = require('../labels');
const { productOf } = require('../recipes');
const { table } = require('../table');
const { measure, showAmount, showMoney } = require('../units');
const { workSheet } = require('../worksheet');

function amounts(totals, unitOf) {
  return [...totals].map(([record, amount]) => ({ id: record.id, amount, unit: unitOf(record) }));
}

const amountRow = ({ id, amount, unit }) => [id, showAmount(amount, unit)];

exports.sheet = {
  args: ['DAY'],
  about: "The day's work sheet",
  run(bakery, day) {
    const sheet = workSheet(bakery, parseDay(day));
    return {
      batches: sheet.batches.map((row) => ({ ...row, product: row.product.id })),
      mixes: amounts(sheet.mixes, (recipe) => measure(recipe.makes).unit),
      ingredients: amounts(sheet.ingredients, (ingredient) => ingredient.unit),
    };
  },
  show: ({ batches, mixes, ingredients }) =>
    [
      table(
        ['Bake', 'Ordered', 'Batches'],
        batches.map((row) => [row.product, row.quantity, row.batches]),
      ),
      table(['Mix', 'Amount'], mixes.map(amountRow)),
      table(['Weigh out', 'Amount'], ingredients.map(amountRow)),
    ].join('\n\n'),
};

exports.label = {
  args: ['PRODUCT'],
  about: 'What its bag must say',
  run: (bakery, id) => label(bakery, productOf(bakery, id)),
  show: ({ name, ingredients, allergens }) =>
    `${name}\nIngredients: ${ingredients.join(', ')}\nContains: ${allergens.join(', ')}`,
};

exports.margins = {
  args: [],
  about: 'What a batch of each product costs and takes',
  run: margins,
  show: (rows) =>
    table(
      ['Product', 'Cost', 'Takings', 'Margin'],
      rows.map((r) => [r.product, showMoney(r.cost), showMoney(r.takings), `${r.percent}%`]),
    ),
};

exports.uses = {
  args: ['INGREDIENT'],
  about: 'How much of it is in a batch of each product',
  run(bakery, id) {
    const ingredient = ingredientOf(bakery, id);
    return usesOf(bakery, ingredient).map((use) => ({ ...use, unit: ingredient.unit }));
  },
  show: (rows) =>
    table(
      ['Product', 'In a batch'],
      rows.map((row) => [row.product, showAmount(Math.round(row.amount), row.unit)]),
    ),
};
