'use strict';

const { parseDay, parsePeriod } = require('../dates');
const { goingOut, place, sales, setStatus } = require('../orders');
const { table } = require('../table');
const { parseCount, showMoney } = require('../units');

const showOrder = (order) => `Order ${order.number} is ${order.status}.`;

function placing(status, about) {
  return {
    args: ['CUSTOMER', 'DAY', 'PRODUCT', 'QUANTITY'],
    about,
    saves: ['orders'],
    run: (bakery, customer, day, product, quantity) =>
      place(bakery, {
        customer,
        day: parseDay(day),
        product,
        quantity: parseCount(quantity, 0),
        status,
      }),
    show: showOrder,
  };
}

function marking(status, about) {
  return {
    args: ['ORDER'],
    about,
    saves: ['orders'],
    run: (bakery, number) => setStatus(bakery, parseCount(number), status),
    show: showOrder,
  };
}

exports.order = placing('firm', 'Take an order');
exports.pencil = placing('pencilled', 'Note an order that is not certain yet');
exports.confirm = marking('firm', 'Make a pencilled order firm');
exports.cancel = marking('cancelled', 'Cancel an order');

exports.out = {
  args: ['DAY'],
  about: 'What goes out to whom',
  run: (bakery, day) => goingOut(bakery, parseDay(day)),
  show: (rows) =>
    table(
      ['Customer', 'Product', 'Quantity'],
      rows.map((row) => [row.customer, row.product, row.quantity]),
    ),
};

exports.sales = {
  args: ['FIRST', 'LAST'],
  about: 'What each customer owes for those days',
  run: (bakery, first, last) => sales(bakery, ...parsePeriod(first, last)),
  show: (rows) =>
    table(
      ['Customer', 'Owed'],
      rows.map((row) => [row.customer, showMoney(row.owed)]),
    ),
};
