'use strict';

const { Refusal } = require('./errors');
const { requireNoLoops } = require('./recipes');
const store = require('./store');

// A command has `args`, `about`, `run` (which returns plain data) and `show` (which makes text of
// that). If it changes anything, `saves` names the files.
const COMMANDS = {
  ...require('./commands/kitchen'),
  ...require('./commands/counter'),
  ...require('./commands/storeroom'),
};

function usage() {
  const lines = Object.entries(COMMANDS).map(
    ([name, { args, about }]) => `  ${[name, ...args].join(' ').padEnd(40)}${about}`,
  );
  return ['node bakehouse.js COMMAND [--data FOLDER] [--json]', ...lines].join('\n');
}

function parse(argv) {
  const options = { folder: 'data', json: false, words: [] };
  for (let i = 0; i < argv.length; i += 1) {
    if (argv[i] === '--json') options.json = true;
    else if (argv[i] === '--data' && i + 1 < argv.length) options.folder = argv[(i += 1)];
    else if (argv[i].startsWith('--')) throw new Refusal(usage());
    else options.words.push(argv[i]);
  }
  return options;
}

function execute(argv) {
  const { folder, json, words } = parse(argv);
  const [name, ...args] = words;
  if (!Object.hasOwn(COMMANDS, name)) throw new Refusal(usage());
  const command = COMMANDS[name];
  if (args.length !== command.args.length) {
    throw new Refusal(`Write: ${[name, ...command.args].join(' ')}`);
  }
  const bakery = store.load(folder);
  requireNoLoops(bakery);
  const result = command.run(bakery, ...args);
  store.save(folder, bakery, command.saves ?? []);
  return json ? JSON.stringify(result, null, 2) : command.show(result);
}

function main(argv, output) {
  try {
    output.log(execute(argv));
    return 0;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    output.error(error.message);
    return 1;
  }
}

module.exports = { main };
