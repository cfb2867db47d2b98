'use strict';

// Inside the program an amount is a number of grams, millilitres or pieces.

const { Refusal } = require('./errors');

const UNITS = {
  g: ['g', 1],
  kg: ['g', 1000],
  ml: ['ml', 1],
  l: ['ml', 1000],
  each: ['each', 1],
  dozen: ['each', 12],
};
const LARGE = { g: 'kg', ml: 'l' };

/** Reads '2.5 kg', or a case such as '40 x 250 g'. */
function measure(text) {
  const match = /^(?:(\d+) ?x ?)?(\d+(?:\.\d+)?) ?([a-z]+)$/.exec(text);
  if (!match || !Object.hasOwn(UNITS, match[3])) {
    throw new Refusal(`${text} is not an amount. Write it like 2.5kg.`);
  }
  const [unit, factor] = UNITS[match[3]];
  return { unit, amount: Math.round(Number(match[1] ?? 1) * Number(match[2]) * factor) };
}

function amountIn(unit, text) {
  const read = measure(text);
  if (read.unit !== unit) throw new Refusal(`${text} cannot be measured in ${unit}.`);
  return read.amount;
}

function showAmount(amount, unit) {
  if (unit === 'each') return String(amount);
  return amount >= 1000 ? `${amount / 1000} ${LARGE[unit]}` : `${amount} ${unit}`;
}

/** Scaling leaves dust such as 3.0000000004, which must not become a fourth egg. */
function roundUp(amount) {
  return Math.ceil(amount - 1e-6);
}

function parseCount(text, least = 1) {
  if (!/^\d+$/.test(text) || Number(text) < least) {
    throw new Refusal(`${text} is not a whole number from ${least} up.`);
  }
  return Number(text);
}

function showMoney(pence) {
  return (pence / 100).toFixed(2);
}

function addTo(totals, key, amount) {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

module.exports = { measure, amountIn, showAmount, roundUp, parseCount, showMoney, addTo };
