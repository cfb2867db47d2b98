'use strict';

const { addDays, weekday } = require('./dates');
const { Refusal } = require('./errors');

function isOpen({ calendar }, day) {
  return !calendar.shutWeekdays.includes(weekday(day)) && !Object.hasOwn(calendar.shutDays, day);
}

function nextOpenDay(bakery, day) {
  for (let ahead = 1; ahead <= 366; ahead += 1) {
    if (isOpen(bakery, addDays(day, ahead))) return addDays(day, ahead);
  }
  throw new Refusal(`The calendar has no open day in the year after ${day}.`);
}

function requireUnbaked({ stock }, day) {
  if (day <= stock.bakedThrough) throw new Refusal(`${day} has been baked already.`);
}

module.exports = { isOpen, nextOpenDay, requireUnbaked };
