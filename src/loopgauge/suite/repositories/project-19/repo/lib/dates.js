'use strict';

// A day is a string such as '2025-03-10', so days compare with < and >.

const { Refusal } = require('./errors');

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];

const midnight = (day) => new Date(`${day}T00:00:00Z`);

function parseDay(text) {
  const date = midnight(text);
  if (Number.isNaN(date.getTime()) || date.toISOString().slice(0, 10) !== text) {
    throw new Refusal(`${text} is not a day. Write it like 2025-03-10.`);
  }
  return text;
}

function addDays(day, count) {
  const date = midnight(day);
  date.setUTCDate(date.getUTCDate() + count);
  return date.toISOString().slice(0, 10);
}

function weekday(day) {
  return WEEKDAYS[midnight(day).getUTCDay()];
}

function daysOf(first, last) {
  const days = [];
  for (let day = first; day <= last; day = addDays(day, 1)) days.push(day);
  return days;
}

function parsePeriod(first, last) {
  if (parseDay(last) < parseDay(first)) throw new Refusal('The period ends before it starts.');
  return [first, last];
}

module.exports = { parseDay, parsePeriod, addDays, weekday, daysOf };
