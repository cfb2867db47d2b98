// The workbench's first screen: a new task, and the earlier ones.

const STATES = { working: t("working"), asking: t("waiting for you"), paused: t("paused"), ended: t("finished") };
const stateBadge = (state) => h(`span.state-${state}`, badge(state, STATES[state]));

function howToAddAModel() {
  const commands = [
    "OPENAI_API_KEY=... loopgauge serve --model openai/NAME",
    "loopgauge serve --model ollama/NAME",
    "loopgauge serve --model openai/NAME --base-url http://localhost:8000/v1",
  ];
  return card(
    t("Add a model"),
    h(
      ".stack",
      prose(t("The workbench needs a model, and this server has none. Stop it, and start it again with `--model`, once for each model that you want to pick from. Runs and Play need none.")),
      h("pre.command", commands.join("\n")),
    ),
  );
}

// A field that keeps what was typed or picked in it, for the next task too.
function keptControl(key, control) {
  const value = kept.get(key);
  if (value != null && (!control.options || [...control.options].some((option) => option.value === value))) control.value = value;
  control.addEventListener("input", () => kept.set(key, control.value));
  return control;
}

function pastedFields() {
  const editor = (key, label, placeholder, lints) => new CodeEditor({ placeholder }).show(draftText(key, "pasted.py", "", lints), label);
  // Tests may use the code's names without importing them.
  const [code, tests] = [editor("new:starter", t("Code"), "", everyFinding), editor("new:tests", t("Tests"), 'assert parse_duration("1h 30m") == 5400', isSyntaxError)];
  const line = (key, placeholder) => keptControl(key, h("input.mono", { placeholder, spellcheck: "false", autocapitalize: "off" }));
  const [path, packages] = [line("new:path", "solution.py"), line("new:packages", "numpy python-dateutil>=2.9")];
  const titled = (name, hint, { element }) => h(".field", h("span", name, h("small", ` ${hint}`)), element);
  return {
    element: h(
      ".columns",
      titled(t("Code"), t("optional: what there is so far"), code),
      titled(t("Tests"), t("optional: a pytest file, or assert statements"), tests),
      labelled(t("File name"), t("optional: of the code, if the tests do not say"), path),
      labelled(t("Packages"), t("optional: from PyPI, with spaces between"), packages),
    ),
    read: () => ({ starter: code.text.value, tests: tests.text.value, path: path.value, packages: packagesIn(packages.value) }),
    clear: () => ["starter", "tests", "path", "packages"].forEach((name) => kept.set(`new:${name}`, null)),
  };
}

// A comma or a space ends a package only where a name follows, so `a >= 1, <2` and `b[x,y]` stay whole.
const packagesIn = (text) => text.trim().split(/(?<![<>=~,\s]|\[[^\]]*)[,\s]+(?=[A-Za-z])/).filter(Boolean);

function newTaskForm({ models, agents, project }) {
  const description = draftField("new:description", { rows: 4, required: true, placeholder: t("Say what you want done. The agent will ask about what is unclear.") });
  const menu = (key, names) => keptControl(key, h("select", names.map((name) => h("option", name))));
  const [agent, model] = [menu("agent", agents), menu("model", models)];
  const turns = keptControl("turns", h("input", { type: "number", min: 1, max: 1000, value: 60, required: true }));
  const [pasted, refusal, start] = [pastedFields(), h(".stack.refusal"), h("button.primary", t("Start"))];
  const workOn = (place) => kept.set("new:on", (pasted.element.hidden = place === "project") ? null : place);
  const place = (value, name, hint) =>
    h("label.place", h("input", { type: "radio", name: "place", checked: pasted.element.hidden === (value === "project"), onchange: () => workOn(value) }), h("span", name, h("small", hint)));
  pasted.element.hidden = Boolean(project) && !kept.get("new:on");

  async function begin(anyway) {
    if (start.disabled) return;
    start.disabled = true;
    fill(refusal);
    const onProject = pasted.element.hidden;
    const task = { description: description.value, agent: agent.value, model: model.value, max_turns: Number(turns.value), on_project: onProject, anyway, ...(!onProject && pasted.read()) };
    try {
      const { name } = await whileBusy(t("Installing packages and collecting the tests…"), () => post("workbench", task));
      description.clear();
      if (!onProject) pasted.clear();
      if (form.isConnected) location.hash = address(["workbench", name]);
    } catch (error) {
      if (error.status === 401) source.explain(error, View.shown);
      fill(refusal, h(".notice.bad.verdict", { role: "alert" }, prose(error.message), error.anyway && button(t("Start anyway"), () => begin(true))));
      refusal.scrollIntoView({ block: "nearest" });
      start.disabled = false;
    }
  }

  const onsubmit = (event) => {
    event.preventDefault();
    begin(false);
  };
  const form = h(
    "form.card.stack.form",
    { onsubmit },
    labelled(t("Task"), "", description),
    project && h(".places", { role: "radiogroup", "aria-label": t("What to work on") }, place("project", t("A copy of your project"), project), place("pasted", t("Pasted code"), t("One file, and its tests"))),
    pasted.element,
    h(".buttons", labelled(t("Agent"), "", agent), labelled(t("Model"), "", model), labelled(t("Turns"), t("between steers"), turns), start),
    refusal,
  );
  sendsOnEnter(form, () => form.requestSubmit());
  return form;
}

screens.push([
  "workbench",
  async (view) => {
    const [offered] = await Promise.all([get("workbench"), loadEditor()]);
    const row = ({ description, name, state, project, agent, model }) =>
      h("tr", h("td.wraps", link(description.length > 140 ? `${description.slice(0, 140)}…` : description, ["workbench", name]), project && h("small", project)), h("td", stateBadge(state)), h("td.muted", t("{agent} on {model}", { agent, model })));
    const about = offered.project
      ? t("An agent works on a copy, in the sandbox, and you steer it. Your folder changes only when you apply the result.")
      : t("An agent works in the sandbox, and you steer it. To have it work on a project of yours, start the server with `--project DIR`.");
    view.show(
      [t("Workbench")],
      h(
        ".page",
        h(".heading", h("", h("h1", t("Workbench")), h(".facts", prose(about)))),
        offered.models.length ? newTaskForm(offered) : howToAddAModel(),
        offered.tasks.length > 0 && card(t("Your tasks"), table([t("Task"), t("State"), t("Agent")], offered.tasks.map(row))),
      ),
    );
  },
]);
