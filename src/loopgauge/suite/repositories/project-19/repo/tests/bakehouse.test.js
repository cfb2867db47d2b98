'use strict';

const assert = require('node:assert/strict');
const test = require('node:test');
const { withBakery } = require('./bakery');

const scenario = (name, body) => test(name, () => withBakery(body));
const amounts = (rows) => Object.fromEntries(rows.map((r) => [r.id ?? r.ingredient, r.amount]));

scenario('products are baked in whole batches', (run) => {
  assert.deepEqual(run('sheet 2025-03-10').batches, [{ product: 'loaf', quantity: 12, batches: 2 }]);
});

scenario("Monday's sponge is made on Saturday", (run) => {
  assert.deepEqual(amounts(run('sheet 2025-03-15').ingredients), { flour: 1000, water: 1000 });
  assert.deepEqual(run('sheet 2025-03-16').ingredients, []);
});

scenario('a firm order replaces the standing order', (run) => {
  run('order cafe 2025-03-10 loaf 0');
  assert.deepEqual(run('out 2025-03-10'), []);
});

scenario('a pencilled order is not baked until it is confirmed', (run) => {
  const { number } = run('pencil cafe 2025-03-12 loaf 30');
  assert.deepEqual(run('sheet 2025-03-12').batches, []);
  run(`confirm ${number}`);
  assert.equal(run('sheet 2025-03-12').batches[0].batches, 3);
});

scenario('no order is taken for a day that is shut or baked', (run) => {
  assert.throws(() => run('order cafe 2025-03-18 loaf 1'), /shut/);
  assert.throws(() => run('order cafe 2025-03-08 loaf 1'), /baked/);
});

scenario('sales have the discount taken off', (run) => {
  assert.deepEqual(run('sales 2025-03-10 2025-03-11'), [{ customer: 'cafe', owed: 4590 }]);
  assert.throws(() => run('sales 2025-03-11 2025-03-10'), /ends before/);
});

scenario('baking uses the lot that goes off first', (run) => {
  assert.deepEqual(run('bake 2025-03-10'), { next: '2025-03-11' });
  assert.deepEqual(amounts(run('stock')), { flour: 3500, milk: 1500 });
});

scenario('a bake that runs short changes nothing', (run) => {
  run('waste milk 2l');
  assert.throws(() => run('bake 2025-03-10'), /short of milk/);
  assert.deepEqual(amounts(run('stock')), { flour: 12000, milk: 1500 });
});

scenario('a purchase may arrive in parts', (run) => {
  const { number } = run('purchase milk 3 2025-03-10');
  assert.equal(run(`receive ${number} 2 2025-03-10`).useBy, '2025-03-13');
  assert.equal(run('awaited')[0].packs, 1);
});

scenario('a small purchase is warned of', (run) => {
  assert.equal(run('purchase flour 2 2025-03-13').underMinimum, 1000);
});

scenario('labels and costs look inside the mixes', (run) => {
  assert.deepEqual(run('label loaf').ingredients, ['flour', 'milk', 'water']);
  assert.deepEqual(run('margins'), [{ product: 'loaf', cost: 550, takings: 3000, percent: 82 }]);
  assert.equal(run('uses flour')[0].amount, 4500);
});
