// An agent at work on a person's task, with that person's controls.

const SENDING = {
  pause: "Pausing…",
  finish: "Finishing…",
  save: "Saving…",
  edit: "Running your edit…",
  back: "Going back…",
  shell: "Running the command…",
  test: "Running the tests…",
  lint: "Linting…",
};

const DOING = {
  thinking: "Waiting for the model",
  run_code: "Running code",
  run_shell: "Running a command",
  run_tests: "Running the tests",
  run_linter: "Linting",
  read_file: "Reading a file",
  write_file: "Writing a file",
  edit_file: "Editing a file",
  submit: "Handing over",
};

function timeSince(seconds) {
  const past = Math.max(0, Math.floor(Date.now() / 1000 - seconds));
  return past < 60 ? `${past} s` : `${Math.floor(past / 60)} min ${past % 60} s`;
}

function spending(usage) {
  if (!usage) return null;
  const [cost, sent, got] = [usage.cost, usage.input_tokens?.toLocaleString("en"), usage.output_tokens?.toLocaleString("en")];
  const price = cost == null ? h("span.muted", { title: "This model's price is not known. Start the server with --price." }, "cost unknown") : h("b", dollars(cost));
  return [price, sent && h("span.muted", `${sent} tokens in, ${got} out`)];
}

class Bench {
  static async open(view, name) {
    const route = `workbench/${encodeURIComponent(name)}`;
    const [now] = await Promise.all([get(route), loadEditor()]);
    if (!now.episode) throw new Error("This task has not begun.");
    const bench = new Bench(view, name, route, now.episode);
    await bench.work.reopen();
    bench.take(now);
    return bench;
  }

  constructor(view, name, route, { files }) {
    Object.assign(this, { view, name, route, taskFiles: files?.task, loads: 0, taken: 0 });
    this.work = new (files ? BenchFiles : BenchNotebook)(this);
    const replay = (this.replay = this.work.replay);
    for (const part of ["state", "activity", "spent", "controls"]) this[part] = h(`.bench-${part}`);
    this.aside = new BenchAside(this);
    fill(replay.title, this.state, this.activity, this.spent, this.controls);
    replay.element.classList.add("bench");
  }

  // An unchanged episode is not sent again, and neither are the files that it started with.
  async refresh() {
    const load = ++this.loads;
    const fresh = await get(this.route, { stamp: this.now.stamp });
    if (load < this.taken) return;
    this.taken = load;
    this.take(fresh);
  }

  take(fresh) {
    const { replay } = this;
    const now = (this.now = { ...this.now, ...fresh });
    if (now.episode.files) now.episode.files.task = this.taskFiles;
    now.episode.trajectory.statement = now.description; // without what was added for the agent
    if (replay.differs(this, now.episode, now.state)) this.work.update(now);
    this.drawTitle();
    this.aside.draw(now, replay.episode);
  }

  // Gives whether the server took the command. While one is out, any other but Pause is dropped.
  async send(command) {
    const waits = command.do !== "pause";
    if (waits && this.sending) return false;
    const markBusy = (busy) => waits && this.replay.element.classList.toggle("sending", (this.sending = busy));
    markBusy(true);
    const taken = await attempt(() => call(this.route, {}, command), SENDING[command.do] ?? "Sending…");
    if (taken) this.view.remember({ turn: null });
    await this.refresh().catch(() => {}); // the next poll says what is wrong
    this.replay.draw();
    markBusy(false);
    return taken;
  }

  drawTitle() {
    const { state, agent, model, activity, usage, problem } = this.now;
    const { replay } = this;
    const turns = replay.episode.turns.length;
    if (replay.differs(this.state, state, turns)) fill(this.state, stateBadge(state), h("span.muted", `${agent} on ${model} · ${count(turns, "turn")}`));
    const doing = state === "working" && activity && `${DOING[activity.doing] ?? "Working"}, ${timeSince(activity.since)}`;
    if (replay.differs(this.activity, doing)) fill(this.activity, doing);
    if (replay.differs(this.spent, usage)) fill(this.spent, spending(usage));
    if (!replay.differs(this.controls, state, problem)) return;
    const control = (label, name, kind = "", more = {}) => button(label, () => this.send({ do: name }), kind, more);
    const toggle = { "data-key": "pause" };
    fill(
      this.controls,
      state === "working" && [control("Retry", "retry", "quiet", { title: "Give up the request that is out, and make it again." }), control("Pause", "pause", "", toggle)],
      state === "paused" && control(problem ? "Retry" : "Resume", "resume", "primary", toggle),
      state !== "ended" && control("Finish", "finish", "", { title: "Stop the agent, and keep the files as they stand." }),
      this.work.outcome(state === "ended" ? "primary" : ""),
    );
  }
}

screens.push([
  "workbench/*",
  async (view, name) => {
    const bench = await Bench.open(view, name);
    view.onKey = (key) => bench.replay.key(key);
    view.show([link("Workbench", ["workbench"]), bench.now.description.trim().split("\n")[0].slice(0, 100)], bench.replay.element);
    view.repeat(() => (document.hidden ? 5000 : bench.now.state === "working" ? 400 : 2000), () => bench.refresh());
  },
]);
