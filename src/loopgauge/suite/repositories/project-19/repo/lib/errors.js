'use strict';

/** Something that the person at the keyboard can put right. It is shown without a stack. */
class Refusal extends Error {}

function find(records, id, what) {
  const found = records.find((record) => record.id === id);
  if (!found) throw new Refusal(`There is no ${what} called ${id}.`);
  return found;
}

function numbered(records, number, what) {
  const found = records.find((record) => record.number === number);
  if (!found) throw new Refusal(`There is no ${what} number ${number}.`);
  return found;
}

function nextNumber(records) {
  return Math.max(0, ...records.map((record) => record.number)) + 1;
}

module.exports = { Refusal, find, numbered, nextNumber };
