// An agent at work on a person's task, with that person's controls.

const SENDING = {
  pause: t("Pausing…"),
  finish: t("Finishing…"),
  save: t("Saving…"),
  edit: t("Running your edit…"),
  back: t("Going back…"),
  shell: t("Running the command…"),
  test: t("Running the tests…"),
  lint: t("Linting…"),
};

const DOING = {
  thinking: t("Waiting for the model"),
  run_code: t("Running code"),
  run_shell: t("Running a command"),
  run_tests: t("Running the tests"),
  run_linter: t("Linting"),
  read_file: t("Reading a file"),
  write_file: t("Writing a file"),
  edit_file: t("Editing a file"),
  submit: t("Handing over"),
};

function timeSince(seconds) {
  const past = Math.max(0, Math.floor(Date.now() / 1000 - seconds));
  return past < 60 ? t("{past} s", { past }) : t("{minutes} min {seconds} s", { minutes: Math.floor(past / 60), seconds: past % 60 });
}

function spending(usage) {
  if (!usage) return null;
  const [cost, sent, got] = [usage.cost, usage.input_tokens?.toLocaleString("en"), usage.output_tokens?.toLocaleString("en")];
  const price = cost == null ? h("span.muted", { title: t("This model's price is not known. Start the server with --price.") }, t("cost unknown")) : h("b", dollars(cost));
  return [price, sent && h("span.muted", t("{sent} tokens in, {got} out", { sent, got }))];
}

class Bench {
  static async open(view, name) {
    const route = `workbench/${encodeURIComponent(name)}`;
    const [now] = await Promise.all([get(route), loadEditor()]);
    if (!now.episode) throw new Error(t("This task has not begun."));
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

  // Gives whether the server took the command. While one is out, any other but Pause and Finish is dropped.
  async send(command) {
    const waits = !["pause", "finish"].includes(command.do);
    if (waits && this.sending) return false;
    const markBusy = (busy) => waits && this.replay.element.classList.toggle("sending", (this.sending = busy));
    markBusy(true);
    const taken = await attempt(() => call(this.route, {}, command), SENDING[command.do] ?? t("Sending…"));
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
    if (replay.differs(this.state, state, turns)) fill(this.state, stateBadge(state), h("span.muted", [t("{agent} on {model}", { agent, model }), count(turns, "turn")].join(" · ")));
    const doing = state === "working" && activity && t("{doing}, {time}", { doing: DOING[activity.doing] ?? t("Working"), time: timeSince(activity.since) });
    if (replay.differs(this.activity, doing)) fill(this.activity, doing);
    if (replay.differs(this.spent, usage)) fill(this.spent, spending(usage));
    if (!replay.differs(this.controls, state, problem)) return;
    const control = (label, name, kind = "", more = {}) => button(label, () => this.send({ do: name }), kind, more);
    const toggle = { "data-key": "pause" };
    fill(
      this.controls,
      state === "working" && [control(t("Retry"), "retry", "quiet", { title: t("Give up the request that is out, and make it again.") }), control(t("Pause"), "pause", "", toggle)],
      state === "paused" && control(problem ? t("Retry") : t("Resume"), "resume", "primary", toggle),
      state !== "ended" && control(t("Finish"), "finish", "", { title: t("Stop the agent, and keep the files as they stand.") }),
      this.work.outcome(state === "ended" ? "primary" : ""),
    );
  }
}

screens.push([
  "workbench/*",
  async (view, name) => {
    const bench = await Bench.open(view, name);
    view.onKey = (key) => bench.replay.key(key);
    view.show([link(t("Workbench"), ["workbench"]), bench.now.description.trim().split("\n")[0].slice(0, 400)], bench.replay.element);
    view.repeat(() => (document.hidden ? 5000 : bench.now.state === "working" ? 400 : 2000), () => bench.refresh());
  },
]);
