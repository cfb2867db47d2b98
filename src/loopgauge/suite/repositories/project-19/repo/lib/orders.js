'use strict';

const { isOpen, requireUnbaked } = require('./calendar');
const { daysOf, weekday } = require('./dates');
const { Refusal, find, nextNumber, numbered } = require('./errors');
const { productOf } = require('./recipes');
const { addTo } = require('./units');

/** Orders from before 2025 have no status. */
function statusOf(order) {
  return order.status ?? 'firm';
}

function standingOn(customer, day) {
  const wanted = new Map();
  for (const line of customer.standing ?? []) {
    const applies = (line.from ?? day) <= day && day <= (line.until ?? day);
    if (applies) addTo(wanted, line.product, line.days[weekday(day)] ?? 0);
  }
  return wanted;
}

/** What goes out on a day, as rows of customer, product and quantity. */
function goingOut(bakery, day) {
  if (!isOpen(bakery, day)) return [];
  const firm = bakery.orders.filter((order) => order.day === day && statusOf(order) === 'firm');
  return bakery.customers.flatMap((customer) => {
    const wanted = standingOn(customer, day);
    for (const order of firm) {
      if (order.customer === customer.id) wanted.set(order.product, order.quantity);
    }
    return [...wanted]
      .filter(([, quantity]) => quantity > 0)
      .map(([product, quantity]) => ({ customer: customer.id, product, quantity }));
  });
}

function place(bakery, order) {
  find(bakery.customers, order.customer, 'customer');
  productOf(bakery, order.product);
  requireUnbaked(bakery, order.day);
  if (!isOpen(bakery, order.day)) throw new Refusal(`We are shut on ${order.day}.`);
  const placed = { number: nextNumber(bakery.orders), ...order };
  bakery.orders.push(placed);
  return placed;
}

function setStatus(bakery, number, status) {
  const order = numbered(bakery.orders, number, 'order');
  requireUnbaked(bakery, order.day);
  if (statusOf(order) === 'cancelled') throw new Refusal(`Order ${number} was cancelled.`);
  order.status = status;
  return order;
}

/** What each customer owes for a period, in pence. */
function sales(bakery, first, last) {
  const totals = new Map();
  for (const row of daysOf(first, last).flatMap((day) => goingOut(bakery, day))) {
    addTo(totals, row.customer, productOf(bakery, row.product).price * row.quantity);
  }
  return [...totals].map(([customer, pence]) => {
    const { discount = 0 } = find(bakery.customers, customer, 'customer');
    return { customer, owed: Math.round((pence * (100 - discount)) / 100) };
  });
}

module.exports = { statusOf, goingOut, place, setStatus, sales };
