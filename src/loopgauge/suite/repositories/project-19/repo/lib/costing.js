'use strict';

const { isStocked, packSize } = require('./ingredients');
const { batchSize, breakdown, products } = require('./recipes');

/** In pence, at today's pack prices. */
function batchCost(bakery, recipe) {
  let pence = 0;
  for (const [ingredient, amount] of breakdown(bakery, recipe, batchSize(recipe))) {
    if (isStocked(ingredient)) pence += (amount / packSize(ingredient)) * ingredient.price;
  }
  return Math.round(pence);
}

function margins(bakery) {
  return products(bakery).map((product) => {
    const cost = batchCost(bakery, product);
    const takings = product.price * batchSize(product);
    const percent = Math.round(((takings - cost) / takings) * 100);
    return { product: product.id, cost, takings, percent };
  });
}

/** How much of an ingredient goes into a batch of each product that has any. */
function usesOf(bakery, ingredient) {
  return products(bakery)
    .map((product) => {
      const amount = breakdown(bakery, product, batchSize(product)).get(ingredient) ?? 0;
      return { product: product.id, amount: Math.round(amount * 10) / 10 };
    })
    .filter((use) => use.amount > 0);
}

module.exports = { batchCost, margins, usesOf };
