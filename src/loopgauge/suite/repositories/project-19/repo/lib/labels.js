'use strict';

const { grams } = require('./ingredients');
const { breakdown } = require('./recipes');

/** What the bag of one piece must say. */
function label(bakery, product) {
  const parts = [...breakdown(bakery, product, 1)]
    .map(([ingredient, amount]) => ({ ingredient, weight: grams(ingredient, amount) }))
    .sort((a, b) => b.weight - a.weight || a.ingredient.name.localeCompare(b.ingredient.name));
  const allergens = new Set(parts.flatMap(({ ingredient }) => ingredient.allergens ?? []));
  return {
    name: product.name,
    ingredients: parts.map(({ ingredient }) => ingredient.name),
    allergens: [...allergens].sort(),
  };
}

module.exports = { label };
