// The tasks that a person can play, and how they have done so far.

const FORMS = { notebook: t("Function"), repository: t("Repository"), project: t("Project") };

screens.push([
  "play",
  async (view) => {
    const { run, begun, tasks } = await get("play");
    const played = begun ? await source.run(run) : null;
    let beginning = false;
    async function begin({ id: task_id }) {
      if (beginning) return;
      const open = async () => {
        const { id } = await post("play", { task_id });
        if (view.current) location.hash = address(["play", run, id]);
      };
      beginning = true;
      beginning = await attempt(open, t("Setting up the task…"));
    }

    function row(task) {
      const tries = (played?.rows ?? []).filter(([id]) => taskOf(id) === task.id);
      return h(
        "tr",
        h("td", button(t("Play"), () => begin(task), "", { "aria-label": t("Play {id}", { id: task.id }) })),
        h("td.mono", task.id),
        h("td.wraps", prose(task.start)),
        h("td.muted", FORMS[task.form] ?? task.form, h("small", term(task.difficulty ?? ""))),
        h("td", tries.map(([id, outcome]) => link(badge(outcome, outcome === "playing" ? t("go on") : term(outcome)), ["play", run, id]))),
      );
    }

    const oninput = () => draw(view.remember({ q: search.value, form: form.value }));
    const search = h("input", { type: "search", placeholder: t("Find a task"), "aria-label": t("Find a task"), value: view.query.get("q"), oninput });
    const option = (name) => h("option", { value: name, selected: name === view.query.get("form") }, FORMS[name] ?? name);
    const form = h("select", { "aria-label": t("Kind"), oninput }, h("option", { value: "" }, t("Every kind")), [...new Set(tasks.map((task) => task.form))].map(option));
    const matching = () => tasks.filter((task) => [task.form, ""].includes(form.value) && `${task.id} ${task.start}`.toLowerCase().includes(search.value.trim().toLowerCase()));
    const surprise = button(t("Play a random task"), () => begin(matching()[Math.floor(Math.random() * matching().length)]), "primary");
    const body = h("");
    function draw() {
      const rows = matching().map(row);
      surprise.disabled = !rows.length;
      fill(body, rows.length ? table(["", t("Task"), t("Begins"), t("Kind"), t("Your tries")], rows) : empty(t("No task matches this search.")));
    }

    draw();
    const about = t("Take a task as an agent would: each action costs a turn, and the task may not say everything.");
    view.show(
      [t("Play")],
      h(
        ".page",
        h(".heading", h("", h("h1", t("Play")), h("p.facts", about)), h(".buttons", surprise)),
        played?.summary.episodes > 0 && [profileTiles(played.summary.metrics), h("p.footnote", t("Your profile so far. "), link(t("See your findings."), ["run", run]))],
        h(".card", h(".filters", search, form), body),
      ),
    );
  },
]);
