'use strict';

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { main } = require('../lib/cli');
const store = require('../lib/store');

function sample() {
  const flour = { unit: 'g', supplier: 'mill', pack: '10 kg', price: 1000, low: '5 kg' };
  const milk = { unit: 'ml', supplier: 'dairy', pack: '2 l', price: 200, keeps: 3 };
  return {
    calendar: { shutWeekdays: ['sun'], shutDays: { '2025-03-18': 'Oven' } },
    suppliers: [
      { id: 'mill', name: 'Mill', vans: ['mon', 'thu'], minimum: 3000 },
      { id: 'dairy', name: 'Dairy', vans: ['mon', 'wed', 'fri'] },
    ],
    ingredients: [
      { id: 'water', name: 'water', unit: 'ml' },
      { id: 'flour', name: 'flour', allergens: ['wheat'], ...flour },
      { id: 'milk', name: 'milk', allergens: ['milk'], ...milk },
    ],
    recipes: [
      { id: 'sponge', makes: '2 kg', ahead: true, lines: { flour: '1 kg', water: '1 l' } },
      {
        id: 'loaf',
        name: 'Loaf',
        makes: '10 each',
        price: 300,
        lines: { sponge: '1 kg', flour: '4 kg', milk: '1 l' },
      },
    ],
    customers: [
      { id: 'cafe', discount: 10, standing: [{ product: 'loaf', days: { mon: 12, tue: 5 } }] },
    ],
    orders: [],
    stock: {
      bakedThrough: '2025-03-08',
      lots: [
        { ingredient: 'flour', left: 12000 },
        { ingredient: 'milk', received: '2025-03-08', useBy: '2025-03-11', left: 2000 },
        { ingredient: 'milk', received: '2025-03-07', useBy: '2025-03-10', left: 1500 },
      ],
    },
    purchases: [],
  };
}

/** Calls `body` with a function that runs a command on the sample, and returns its data. */
function withBakery(body) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'bakehouse-'));
  const run = (line) => {
    let said;
    const hear = (text) => (said = text);
    const argv = [...line.split(' '), '--json', '--data', folder];
    if (main(argv, { log: hear, error: hear }) !== 0) throw new Error(said);
    return JSON.parse(said);
  };
  try {
    store.save(folder, sample());
    body(run);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

module.exports = { withBakery };
