'use strict';

const { addDays } = require('./dates');
const { find } = require('./errors');
const { amountIn } = require('./units');

function ingredientOf(bakery, id) {
  return find(bakery.ingredients, id, 'ingredient');
}

/** Water comes from the tap. */
function isStocked(ingredient) {
  return Boolean(ingredient.supplier);
}

function packSize(ingredient) {
  return amountIn(ingredient.unit, ingredient.pack);
}

function lowLevel(ingredient) {
  return ingredient.low ? amountIn(ingredient.unit, ingredient.low) : 0;
}

/** The use-by date of a pack that arrives on that day, or null if it keeps. */
function useByFrom(ingredient, day) {
  return ingredient.keeps ? addDays(day, ingredient.keeps) : null;
}

function grams(ingredient, amount) {
  return ingredient.unit === 'each' ? amount * ingredient.gramsEach : amount;
}

module.exports = { ingredientOf, isStocked, packSize, lowLevel, useByFrom, grams };
