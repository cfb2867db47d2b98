// The panels, put together. The workbench and play add their controls to the same ones.

const TABS = { code: [t("Code"), codePanel], changes: [t("Changes"), changesPanel], solution: [t("Solution"), solutionPanel] };

const fold = (title, body, open = true) => h("details", { open }, h("summary", title), body);

class Replay {
  // `suffix` keeps two replays apart in one address. With `follow`, it stays on the newest turn.
  constructor(view, { suffix = "", follow = false } = {}) {
    Object.assign(this, { view, suffix, follow, tabs: { ...TABS }, drawn: new Map(), onDraw() {} });
    const parts = ["title", "turns", "tabBar", "tools", "editor", "outputTitle", "output", "recordBar", "legend", "ledger", "task", "thought", "dialogue", "scores", "dock"];
    for (const name of parts) this[name] = h(`.${name}`);
    const enlarge = ({ currentTarget }) => fill(currentTarget, this.ledger.parentNode.classList.toggle("large") ? t("Shrink") : t("Enlarge"));
    this.element = h(
      ".replay",
      h(
        ".ide",
        this.title,
        this.turns,
        h("section.work", h(".strip", this.tabBar, this.tools), this.editor),
        h("section.results", h(".strip", this.outputTitle), this.output),
        h("section.record", h(".strip", this.recordBar, this.legend, button(t("Enlarge"), enlarge, "quiet")), this.ledger),
        h(
          "aside",
          h(".folds", fold(t("Task"), this.task, !suffix), fold(t("Thought and plan"), this.thought), fold(t("Dialogue"), this.dialogue), fold(t("Scores"), this.scores)),
          this.dock,
        ),
      ),
    );
  }

  // It follows until an earlier turn is picked. The address names the turn even so, for whoever is sent it.
  get following() {
    const [key, { query, state }] = [`turn${this.suffix}`, this.view];
    return this.follow && (!query.has(key) || query.get(key) === String(state[key]));
  }

  get at() {
    const [wanted, last] = [parseInt(this.view.query.get(`turn${this.suffix}`)), this.episode.turns.length];
    return this.following ? last : Math.max(0, Math.min(Number.isNaN(wanted) ? 1 : wanted, last));
  }

  get tab() {
    const wanted = this.view.query.get(`tab${this.suffix}`);
    return Object.hasOwn(this.tabs, wanted) ? wanted : "code";
  }

  read(record) {
    return new Episode(record);
  }

  content() {
    return this.tabs[this.tab][1](this.episode, this.at);
  }

  results() {
    return outputPanel(this.episode, this.at);
  }

  // What to scroll to in new content.
  landmark() {
    return this.editor.querySelector(".remark") ? ".remark" : ".new, .after-removed, .before-removed, .added, .removed";
  }

  update(record) {
    this.episode = this.read(record);
    this.exchanges = exchanges(this.episode);
    fill(this.legend, ledgerKey(this.episode));
    fill(this.scores, scoresPanel(this.episode, (turn) => this.go(turn)));
    this.scores.parentNode.hidden = Boolean(this.episode.trajectory.steered);
    this.draw();
  }

  go(turn) {
    const last = this.episode.turns.length;
    const key = `turn${this.suffix}`;
    this.view.remember({ [key]: this.follow && turn >= last ? null : Math.max(0, Math.min(turn, last)) }, { [key]: null });
    this.draw();
  }

  open(tab) {
    this.view.remember({ [`tab${this.suffix}`]: tab === "code" ? null : tab });
    this.draw();
  }

  key(key) {
    const steps = { ArrowRight: 1, j: 1, ArrowLeft: -1, k: -1, Home: -Infinity, End: Infinity };
    const tab = { c: "code", d: "changes", s: "solution" }[key];
    if (tab) this.open(tab);
    else if (steps[key]) this.go(this.at + steps[key]);
    return Boolean(tab || steps[key]);
  }

  // Whether what a panel depends on differs from the last time. If not, it keeps its open folds and its place.
  differs(panel, ...causes) {
    const before = this.drawn.get(panel);
    this.drawn.set(panel, causes);
    return !before || causes.some((cause, i) => cause !== before[i]);
  }

  // The two panels that have something for every turn. There may be hundreds, so a step only moves the marks.
  drawSteps() {
    const { episode, at } = this;
    const go = (turn) => this.go(turn);
    const key = `record${this.suffix}`;
    const showsRounds = Boolean(episode.rounds) && this.view.query.get(key) === "rounds";
    if (this.differs(this.turns, episode)) fill(this.turns, turnList(episode, go));
    if (this.differs(this.ledger, episode, showsRounds)) {
      const tab = (name, value) => button(name, () => this.draw(this.view.remember({ [key]: value })), "tab", { "aria-pressed": String(showsRounds === Boolean(value)) });
      fill(this.recordBar, episode.rounds ? [tab(t("Ledger"), null), tab(t("Rounds"), "rounds")] : t("Ledger"));
      fill(this.ledger, (showsRounds ? roundsTable : ledgerPanel)(episode, go));
      this.legend.hidden = showsRounds;
    }
    // The list is one stop of the Tab key.
    const [before, now] = ["[aria-current]", `[data-turn="${at}"]`].map((selector) => this.turns.querySelector(selector));
    if (before) Object.assign(before, { tabIndex: -1, ariaCurrent: null });
    Object.assign(now, { tabIndex: 0, ariaCurrent: "step" });
    if (this.turns.contains(document.activeElement)) now.focus({ preventScroll: true });
    markTurn(this.ledger.querySelector("thead") ?? this.ledger, at);
  }

  drawAside() {
    const { episode, at } = this;
    const told = episode.turns.slice(0, at).filter((turn) => turn.hand_over).length;
    if (this.differs(this.task, episode.statement, told)) {
      fill(this.task, episode.rounds ? requestsPanel(episode, at) : prose(episode.statement));
      requestAnimationFrame(() => told && reveal(this.task, ".request[open] > .complaint:last-child, .request[open]:not(:has(.complaint))"));
    }
    fill(this.thought, thoughtPanel(episode, at));
    const seen = this.exchanges.filter(([turn]) => turn <= at).map(([, entry]) => entry);
    refill(this.dialogue, seen.length ? seen : [empty(t("Nothing has been asked yet."))]);
    markTurn(this.dialogue, at);
  }

  draw() {
    const { episode, at, tab } = this;
    if (this.following) this.view.remember({ [`turn${this.suffix}`]: at }, { [`turn${this.suffix}`]: at });
    const tabs = Object.entries(this.tabs).map(([key, [name]]) => button(name, () => this.open(key), "tab", { "aria-pressed": String(key === tab), "data-key": key }));
    const content = this.content();
    if (!isShown(content, this.editor)) fill(this.editor, content);
    const [stepped, turned] = [this.differs("turn", at), this.differs(this.editor, tab, this.shown ?? at)];
    this.drawSteps();
    fill(this.tabBar, tabs);
    if (this.differs(this.output, JSON.stringify(episode.turn(at) ?? episode.turns.length), Boolean(episode.result))) {
      const [title, output] = this.results();
      fill(this.outputTitle, title);
      fill(this.output, output);
    }
    this.drawAside();
    this.onDraw();
    // New turns of a live episode move nothing that is being read.
    requestAnimationFrame(() => {
      showLedgerAt(this.ledger, at, stepped);
      if (stepped) {
        this.output.scrollTo(0, 0);
        reveal(this.turns, "[aria-current]");
        reveal(this.dialogue, ".exchange:last-child");
        if (this.dialogue.querySelector(".now")) reveal(this.dialogue.closest(".folds"), ".dialogue");
      }
      if (!turned) return;
      // Twice, as lines that wrap get their true height only once they are near the screen.
      reveal(this.editor, this.landmark());
      requestAnimationFrame(() => reveal(this.editor, this.landmark()));
    });
  }
}

// An editor that is being typed in stays put. So does a notebook's code, which most turns leave as it was.
function isShown(content, panel) {
  if (content instanceof Node) return content === panel.firstChild;
  const nodes = content.flat(Infinity);
  return nodes.length === panel.childNodes.length && nodes.every((node, i) => panel.childNodes[i].isEqualNode(node) && !node.querySelector("button"));
}

function markTurn(panel, at) {
  for (const each of panel.querySelectorAll(".now")) each.classList.remove("now");
  for (const each of panel.querySelectorAll(`[data-turn="${at}"]`)) each.classList.add("now");
}

// Scrolls one panel, and never the page around it. Its scroll padding is what its sticky parts cover.
function reveal(panel, selector, { across = false } = {}) {
  const found = panel.querySelector(selector)?.getBoundingClientRect();
  if (!found?.height) return;
  const [box, style] = [panel.getBoundingClientRect(), getComputedStyle(panel)];
  const [above, before, after] = [style.scrollPaddingTop, style.scrollPaddingLeft, style.scrollPaddingRight].map((size) => parseFloat(size) || 0);
  const [top, left, right] = [box.top + above, box.left + before, box.right - after];
  if (!across && (found.top < top || found.bottom > box.bottom)) panel.scrollTop += found.top - top - Math.max(0, box.bottom - top - found.height) / 2;
  if (found.width < right - left && (found.left < left || found.right > right)) panel.scrollLeft += (found.left + found.right - left - right) / 2;
}
