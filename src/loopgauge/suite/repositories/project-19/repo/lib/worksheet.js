'use strict';

const { isOpen, nextOpenDay } = require('./calendar');
const { goingOut } = require('./orders');
const { batchSize, linesOf, productOf } = require('./recipes');
const { addTo, roundUp } = require('./units');

/** Whole batches of each product that goes out on a day. */
function batchesFor(bakery, day) {
  const wanted = new Map();
  for (const row of goingOut(bakery, day)) addTo(wanted, row.product, row.quantity);
  return [...wanted].map(([id, quantity]) => {
    const product = productOf(bakery, id);
    return { product, quantity, batches: Math.ceil(quantity / batchSize(product)) };
  });
}

/** All that must be mixed for `amount` of a recipe. `lead` is how many open days before. */
function* steps(bakery, recipe, amount, lead = 0) {
  const lines = linesOf(bakery, recipe, amount);
  yield { recipe, amount, lead, lines };
  for (const line of lines.filter((each) => each.recipe)) {
    yield* steps(bakery, line.recipe, line.amount, lead + (line.recipe.ahead ? 1 : 0));
  }
}

function longestLead(bakery) {
  const leads = bakery.recipes.flatMap((r) => [...steps(bakery, r, 1)].map((step) => step.lead));
  return Math.max(0, ...leads);
}

function rounded(totals) {
  return new Map([...totals].map(([key, amount]) => [key, roundUp(amount)]));
}

/**
 * A day's work: `batches` to bake, `mixes` to make for today and the days after, and the
 * `ingredients` to weigh out for both. The last two are Maps from the record to an amount.
 */
function workSheet(bakery, day) {
  const mixes = new Map();
  const ingredients = new Map();
  const longest = isOpen(bakery, day) ? longestLead(bakery) : -1;
  for (let lead = 0, due = day; lead <= longest; lead += 1, due = nextOpenDay(bakery, due)) {
    for (const { product, batches } of batchesFor(bakery, due)) {
      for (const step of steps(bakery, product, batches * batchSize(product))) {
        if (step.lead !== lead) continue;
        if (step.recipe !== product) addTo(mixes, step.recipe, step.amount);
        for (const line of step.lines) {
          if (line.ingredient) addTo(ingredients, line.ingredient, line.amount);
        }
      }
    }
  }
  return {
    batches: batchesFor(bakery, day),
    mixes: rounded(mixes),
    ingredients: rounded(ingredients),
  };
}

module.exports = { workSheet };
