// The data of a report file, which is in the file itself.

const index = JSON.parse(document.getElementById("index").textContent);

function embeddedRun(name) {
  const found = index.runs.find((run) => run.name === name);
  if (!found) throw new Error(t("This report has no run named {name}.", { name }));
  return found;
}

// Null if the report has no such block.
function unpack(name) {
  const block = document.getElementById(name);
  if (!block) return null;
  const packed = Uint8Array.from(atob(block.textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const source = {
  live: false,
  prepare() {},
  exports: () => [],
  names: async () => index.runs.map((run) => run.name),
  run: async (name) => embeddedRun(name),
  leaderboard: async () => index.leaderboard,

  // Each pair is compared once, in the order in which the runs were given.
  async comparison(a, b) {
    const found = index.comparisons.find(([x, y]) => (x === a && y === b) || (x === b && y === a));
    if (!found) throw new Error(t("This report does not compare those runs."));
    return found;
  },

  async episode(name, id) {
    const run = embeddedRun(name);
    const place = run.rows.findIndex((row) => row[0] === id);
    if (place < 0) throw new Error(t("The run has no episode {id}.", { id }));
    const batch = await unpack(`replays-${index.runs.indexOf(run)}-${place - (place % index.batch)}`);
    const record = batch[place % index.batch];
    if (!record) throw new Error(t("The episode {id} had not begun.", { id }));
    // The files that a task starts with are held once, for all its episodes.
    if (record.files) record.files.task = (await unpack(`files-${record.trajectory.task_hash}`)) ?? {};
    return record;
  },
};

const home = index.leaderboard ? [link(t("Leaderboard"), [])] : [];
screens.push(["", (view) => (index.leaderboard ? leaderboardScreen(view) : runScreen(view, index.runs[0].name))]);
