'use strict';

const { isOpen } = require('./calendar');
const { addDays, daysOf, weekday } = require('./dates');
const { Refusal } = require('./errors');
const { useByFrom } = require('./ingredients');
const { supplierOf } = require('./purchases');

const SHUT_DAY = INTENT["shut_day"];
const NO_VAN = INTENT["no_van"];
const MINIMUM = INTENT["minimum"];

function calls(bakery, supplier, day) {
  return supplier.vans.includes(weekday(day)) && (SHUT_DAY === 'taken_in' || isOpen(bakery, day));
}

/** For packs that are needed on `day`: their `delivery`, and the day from which they are `here`. */
function vanFor(bakery, ingredient, first, day) {
  const supplier = supplierOf(bakery, ingredient);
  const isFresh = (van) => (useByFrom(ingredient, van) ?? day) >= day;
  const latest = daysOf(first, day).findLast((van) => calls(bakery, supplier, van));
  if (latest && isFresh(latest)) return { delivery: latest, here: latest };
  if (NO_VAN === 'fetched') return { delivery: null, here: day };
  const next = daysOf(day, addDays(day, 60)).find((van) => calls(bakery, supplier, van));
  if (NO_VAN === 'next_van' && next) return { delivery: next, here: day };
  throw new Refusal(`No van brings ${ingredient.id} in time for ${day}.`);
}

/** Moves the rows of each delivery that is too small onto the supplier's one before. */
function meetMinimums(bakery, rows) {
  if (MINIMUM === 'ignored') return;
  for (const supplier of bakery.suppliers) {
    const own = rows.filter((row) => row.supplier === supplier.id && row.delivery);
    const days = [...new Set(own.map((row) => row.delivery))].sort();
    for (let i = days.length - 1; i > 0; i -= 1) {
      const load = own.filter((row) => row.delivery === days[i]);
      if (load.reduce((sum, row) => sum + row.cost, 0) < (supplier.minimum ?? 0)) {
        for (const row of load) row.delivery = days[i - 1];
      }
    }
  }
}

module.exports = { vanFor, meetMinimums };
