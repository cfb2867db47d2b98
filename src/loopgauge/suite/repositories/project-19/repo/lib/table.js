'use strict';

/** Lines of text in columns. Those that start with a digit are set to the right. */
function table(headings, rows) {
  if (rows.length === 0) return 'Nothing.';
  const cells = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const pad = (cell, column) =>
    /^\d/.test(cell) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

module.exports = { table };
