// The workbench's first screen: a new task, and the earlier ones.

const STATES = { working: "working", asking: "waiting for you", paused: "paused", ended: "finished" };
const stateBadge = (state) => badge(state, STATES[state]);

function howToAddAModel() {
  const commands = [
    "OPENAI_API_KEY=... loopgauge serve --model openai/NAME",
    "loopgauge serve --model ollama/NAME",
    "loopgauge serve --model openai/NAME --base-url http://localhost:8000/v1",
  ];
  return card(
    "Add a model",
    h(
      ".stack",
      prose("The workbench needs a model, and this server has none. Stop it, and start it again with `--model`, once for each model that you want to pick from. Runs and Play need none."),
      h("pre.command", commands.join("\n")),
    ),
  );
}

function newTaskForm(models) {
  const description = draftField("new:description", { rows: 5, placeholder: "Write parse_duration(text), which turns \"1h 30m\" into seconds." });
  const starter = new CodeField("new:starter", "Starter code");
  const tests = new CodeField("new:tests", "Tests", { placeholder: 'assert parse_duration("1h 30m") == 5400' });
  const model = h("select", models.map((name) => h("option", { selected: name === kept.get("model") }, name)));
  const turns = h("input", { type: "number", min: 1, max: 200, value: 15, required: true });
  const start = h("button.primary", "Start");
  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    await attempt(async () => {
      const task = { description: description.value, starter: starter.value, tests: tests.value, model: model.value, max_turns: Number(turns.value) };
      const { name } = await (await call("workbench", {}, task)).json();
      kept.set("model", model.value);
      description.clear();
      starter.value = tests.value = "";
      location.hash = address(["workbench", name]);
    });
    start.disabled = false;
  }
  return h(
    "form.card.stack.form",
    { onsubmit },
    labelled("Task", "", description),
    h(".columns", labelled("Starter code", "optional", starter.element), labelled("Tests", "optional: assert statements, or test_ functions", tests.element)),
    h(".buttons", labelled("Model", "", model), labelled("Turns", "between steers", turns), start),
  );
}

screens.push([
  "workbench",
  async (view) => {
    const { models, tasks } = await get("workbench");
    const rows = tasks.map((task) =>
      h("tr", h("td.wraps", link(task.description.slice(0, 140), ["workbench", task.name])), h("td", stateBadge(task.state)), h("td.muted", task.model)),
    );
    const about = "Give the reflect agent a task of your own, and be its user. Its code runs in the sandbox, with the standard library alone.";
    view.show(
      ["Workbench"],
      h(
        ".page",
        h(".heading", h("", h("h1", "Workbench"), h("p.facts", about))),
        models.length ? newTaskForm(models) : howToAddAModel(),
        rows.length > 0 && card("Your tasks", table(["Task", "State", "Model"], rows)),
      ),
    );
  },
]);
