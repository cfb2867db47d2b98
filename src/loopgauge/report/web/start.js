// Draws the screen that the address names. A screen keeps its state in the address's query.

const places = new Map(); // how far each entry of the history was scrolled when it was left

class View {
  constructor() {
    const [path, search] = location.hash.replace(/^#\/?/, "").split("?");
    this.parts = path.split("/").filter(Boolean);
    this.query = new URLSearchParams(search);
    this.onKey = () => false;
    // What outlasts Back and a reload, but is not for whoever is sent the address.
    this.state = { entry: Math.random(), ...history.state };
    history.replaceState(this.state, "");
  }

  get current() {
    return View.shown === this;
  }

  show(trail, ...content) {
    if (!this.current) return;
    const last = trail.at(-1);
    document.title = `${last instanceof Node ? last.textContent : last} · Loopgauge`;
    fill(document.getElementById("trail"), trail.slice(source.live ? 1 : 0).map((step) => h("span", step)));
    const screen = fill(document.getElementById("screen"), content);
    if (!this.drawn) screen.scrollTo(0, places.get(this.state.entry) ?? 0);
    this.drawn = true;
  }

  remember(changes, state = {}) {
    Object.assign(this.state, state);
    for (const [key, value] of Object.entries(changes)) {
      if (value == null || value === "") this.query.delete(key);
      else this.query.set(key, value);
    }
    const search = String(this.query);
    if (this.current) history.replaceState(this.state, "", `#/${this.parts.join("/")}${search && "?"}${search}`);
  }

  // Draws now, and again whenever one of the runs has changed.
  async watch(runs, draw) {
    let seen;
    const refresh = async () => {
      const now = source.live && String(await source.stamps(runs));
      if (now !== seen) await draw();
      seen = now;
    };
    await refresh();
    this.repeat(2000, refresh);
  }

  // For as long as this screen is shown. A server that has gone away may come back. `pause` is in milliseconds, or gives them.
  async repeat(pause, refresh) {
    let failed = false;
    while (source.live) {
      await new Promise((wake) => setTimeout(wake, typeof pause === "function" ? pause() : pause));
      if (!this.current) return;
      try {
        await refresh();
        if (failed) warn(null);
        failed = false;
      } catch (error) {
        failed = true;
        if (this.current) source.explain(error, this);
      }
    }
  }
}

async function navigate() {
  if (View.shown?.drawn) places.set(View.shown.state.entry, document.getElementById("screen").scrollTop);
  source.prepare();
  const view = (View.shown = new View());
  warn(null);
  const section = sections.find(([, first]) => first === view.parts[0]) ?? sections[0];
  fill(
    document.getElementById("sections"),
    sections.map((each) => h("a", { href: `#/${each[1]}`, "aria-current": each === section && "page" }, each[0])),
  );
  try {
    for (const [path, draw] of screens) {
      const pattern = path.split("/").filter(Boolean);
      if (pattern.length === view.parts.length && pattern.every((p, i) => p === "*" || p === view.parts[i])) {
        return await whileBusy(t("Loading…"), () => draw(view, ...view.parts.filter((_, i) => pattern[i] === "*").map(decodeURIComponent)));
      }
    }
    throw new Error(t("There is nothing at this address."));
  } catch (error) {
    view.show([t("Not available")], h(".page", empty(error.message, " ", link(t("Go to the start."), []))));
    if (view.current && error.status === 401) source.explain(error, view);
  }
}

function setTheme(name) {
  if (name) document.documentElement.dataset.theme = name;
  kept.set("theme", name);
}

document.getElementById("theme").addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  setTheme((document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark");
});
addEventListener("keydown", (event) => {
  const typing = event.target.closest?.("input, textarea, select, dialog, .code-editor");
  if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey && View.shown.onKey(event.key)) {
    event.preventDefault();
  }
});
addEventListener("hashchange", navigate);
setTheme(kept.get("theme"));
navigate();
