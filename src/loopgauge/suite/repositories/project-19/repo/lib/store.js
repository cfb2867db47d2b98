'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { Refusal } = require('./errors');

const FILES = [
  'calendar',
  'suppliers',
  'ingredients',
  'recipes',
  'customers',
  'orders',
  'stock',
  'purchases',
];

function read(folder, name) {
  const file = path.join(folder, `${name}.json`);
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch (error) {
    throw new Refusal(`Cannot read ${file}: ${error.message}`);
  }
}

/** The bakery: an object with each file's contents under its name. */
function load(folder) {
  return Object.fromEntries(FILES.map((name) => [name, read(folder, name)]));
}

/** One record to a line, so that the files stay easy to edit by hand. */
function layOut(value, indent = '') {
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    const rows = value.map((record) => `\n${inner}${JSON.stringify(record)}`);
    return `[${rows.join(',')}\n${indent}]`;
  }
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const rows = Object.entries(value).map(([key, v]) => `\n${inner}"${key}": ${layOut(v, inner)}`);
  return `{${rows.join(',')}\n${indent}}`;
}

function save(folder, bakery, names = FILES) {
  for (const name of names) {
    const file = path.join(folder, `${name}.json`);
    fs.writeFileSync(`${file}.new`, `${layOut(bakery[name])}\n`);
    fs.renameSync(`${file}.new`, file);
  }
}

module.exports = { load, save };
