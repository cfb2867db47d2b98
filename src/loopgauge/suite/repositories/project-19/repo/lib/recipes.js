'use strict';

const { Refusal, find } = require('./errors');
const { ingredientOf } = require('./ingredients');
const { addTo, amountIn, measure } = require('./units');

function recipeOf(bakery, id) {
  return find(bakery.recipes, id, 'recipe');
}

function products(bakery) {
  return bakery.recipes.filter((recipe) => recipe.price !== undefined);
}

function productOf(bakery, id) {
  return find(products(bakery), id, 'product');
}

function batchSize(recipe) {
  return measure(recipe.makes).amount;
}

/** What goes into `amount` of a recipe: each line has an `ingredient`, or another `recipe`. */
function linesOf(bakery, recipe, amount) {
  const scale = amount / batchSize(recipe);
  return Object.entries(recipe.lines).map(([id, text]) => {
    const part = bakery.recipes.find((other) => other.id === id);
    if (part) return { recipe: part, amount: amountIn(measure(part.makes).unit, text) * scale };
    const ingredient = ingredientOf(bakery, id);
    return { ingredient, amount: amountIn(ingredient.unit, text) * scale };
  });
}

/** The raw ingredients in `amount` of a recipe, as a Map from ingredient to amount. */
function breakdown(bakery, recipe, amount) {
  const totals = new Map();
  const seen = new Set();
  const visit = (current, wanted) => {
    if (seen.has(current.id)) return;
    seen.add(current.id);
    for (const line of linesOf(bakery, current, wanted)) {
      if (line.recipe) visit(line.recipe, line.amount);
      else addTo(totals, line.ingredient, line.amount);
    }
  };
  visit(recipe, amount);
  return totals;
}

function requireNoLoops(bakery) {
  const visit = (recipe, trail) => {
    if (trail.includes(recipe.id)) {
      throw new Refusal(`A recipe contains itself: ${[...trail, recipe.id].join(' > ')}.`);
    }
    for (const line of linesOf(bakery, recipe, 1)) {
      if (line.recipe) visit(line.recipe, [...trail, recipe.id]);
    }
  };
  for (const recipe of bakery.recipes) visit(recipe, []);
}

module.exports = { recipeOf, products, productOf, batchSize, linesOf, breakdown, requireNoLoops };
