// An agent at work on a person's task, with that person's controls.

class Bench {
  constructor(view, name) {
    Object.assign(this, { name, replay: new Replay(view, { follow: true }), prompt: h(".stack"), editKey: `${name}:edit`, loads: 0 });
    this.answer = draftField(`${name}:answer`, { rows: 2, "aria-label": "Your answer" });
    const guidance = draftField(`${name}:guidance`, { rows: 2, "aria-label": "Guidance", placeholder: "Tell the agent something" });
    const guide = () => this.send({ do: "guide", text: guidance.value }, () => guidance.clear());
    sendsOnEnter(guidance, guide);
    sendsOnEnter(this.answer, () => this.reply(null));
    fill(this.replay.dock, h(".stack", this.prompt, guidance, h(".buttons", button("Send guidance", guide))));
    this.replay.onDraw = () => this.drawTools();
  }

  async refresh() {
    const load = ++this.loads;
    const now = await get(`workbench/${encodeURIComponent(this.name)}`);
    const before = this.now;
    if (load !== this.loads || JSON.stringify(now) === JSON.stringify(before)) return;
    this.now = now;
    if (!before && kept.get(this.editKey) != null) this.addEditor("");
    this.offerRewrite(now.rewrite, now.rewrite !== before?.rewrite);
    this.replay.update(now.episode);
    this.drawTitle();
    const asked = (state) => JSON.stringify([state?.question, state?.problem, state?.state === "ended"]);
    if (!before || asked(now) !== asked(before)) this.drawPrompt();
  }

  // `then` runs only if the server took the command. A second click meanwhile is dropped.
  async send(command, then = () => {}) {
    if (this.sending) return;
    this.sending = true;
    await attempt(async () => {
      await call(`workbench/${encodeURIComponent(this.name)}`, {}, command).finally(() => (this.sending = false));
      then();
      this.replay.view.remember({ turn: null });
      await this.refresh();
      this.replay.draw();
    });
  }

  reply(choice) {
    this.send({ do: "answer", text: this.answer.value, choice }, () => this.answer.clear());
  }

  offerRewrite(code, isNew) {
    delete this.replay.tabs.proposal;
    if (!code) return;
    const draw = (episode) => {
      const current = episode.programAt(Infinity);
      return [h(".file", "What the agent asks to write ", diffSize(current, code)), diffListing(current, code)];
    };
    this.replay.tabs.proposal = ["Proposed rewrite", draw];
    if (isNew && !this.editor) this.replay.view.remember({ tab: "proposal" });
  }

  addEditor(initial) {
    this.editor = new CodeField(this.editKey, "Your edit", { initial });
    sendsOnEnter(this.editor.field, () => this.applyEdit());
    this.replay.tabs.edit = ["Your edit", () => this.editor.element];
  }

  dropEditor() {
    kept.set(this.editKey, null);
    this.editor = null;
    delete this.replay.tabs.edit;
    this.replay.open("code");
  }

  // The agent waits, or the code would change under the person's hands.
  async startEdit() {
    if (this.now.state === "working") await this.send({ do: "pause" });
    if (!this.editor) this.addEditor(this.replay.episode.programAt(Infinity));
    this.replay.open("edit");
    this.editor.field.focus();
    this.editor.field.setSelectionRange(0, 0);
  }

  applyEdit() {
    this.send({ do: "edit", code: this.editor.value }, () => this.dropEditor());
  }

  drawTools() {
    const { episode, at, tab } = this.replay;
    const [shown, latest] = [episode.programAt(at), episode.programAt(Infinity)];
    const editing = [button("Apply", () => this.applyEdit(), "primary"), button("Discard", () => this.dropEditor(), "quiet")];
    const viewing = [
      shown && shown !== latest && button("Go back to this version", () => this.send({ do: "edit", code: shown }), "primary"),
      button("Edit", () => this.startEdit(), "quiet"),
      button("Run tests", () => this.send({ do: "test" }), "quiet"),
      button("Lint", () => this.send({ do: "lint" }), "quiet"),
    ];
    fill(this.replay.tools, tab === "edit" ? editing : viewing);
  }

  drawTitle() {
    const { state, model } = this.now;
    const { episode } = this.replay;
    const code = episode.programAt(Infinity);
    const status = stateBadge(state);
    status.classList.toggle("busy", state === "working");
    const buttons = [
      state === "working" && button("Pause", () => this.send({ do: "pause" })),
      state === "paused" && button("Resume", () => this.send({ do: "resume" }), "primary"),
      state !== "ended" && button("Finish", () => this.send({ do: "finish" })),
      button("Download", () => download("solution.py", code.trimEnd() + "\n"), state === "ended" ? "primary" : "", { disabled: !code }),
    ];
    const facts = h("span.muted", `reflect on ${model} · ${count(episode.turns.length, "turn")}`);
    fill(this.replay.title, status, facts, badge("steered", "steered: in no benchmark figure"), h(".buttons", buttons));
  }

  drawPrompt() {
    const { question, problem, state } = this.now;
    const { ending, error } = this.replay.episode.trajectory;
    const endings = { submitted: "The agent has submitted.", gave_up: "The agent gave up.", turn_limit: "The agent has used its turns." };
    this.answer.placeholder = question?.options ? "Add a remark, or give another answer" : "Your answer";
    fill(
      this.prompt,
      problem && h("p.notice", `${problem} Resume to try again.`),
      state === "ended" && h("p.muted", `${error ?? endings[ending] ?? "Finished."} Guidance sets it to work again.`),
      question &&
        h(
          ".question.stack",
          h("h4", question.description ? "The agent sees a conflict" : "The agent asks"),
          prose(question.question ?? question.description),
          question.options?.map((text, choice) => button(text, () => this.reply(choice), "option")),
          this.answer,
          h(".buttons", button("Answer", () => this.reply(null), question.options ? "" : "primary")),
        ),
    );
  }
}

screens.push([
  "workbench/*",
  async (view, name) => {
    const bench = new Bench(view, name);
    await bench.refresh();
    view.onKey = (key) => bench.replay.key(key);
    view.show([link("Workbench", ["workbench"]), name], bench.replay.element);
    view.repeat(500, () => bench.refresh());
  },
]);
