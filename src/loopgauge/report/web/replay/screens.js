// A stored episode on its own, and two side by side.

const WEAK_CHECKS = t("The hidden tests ran in the solution's own process, which is the weaker kind of check.");

function episodeFacts({ result, trajectory, turns, live }) {
  return [
    result ? badge(result.outcome, term(result.outcome) + (result.judged ? t(" (judged)") : "")) : badge(live ? "playing" : "unfinished"),
    trajectory.steered && badge("steered", t("steered by a person")),
    h("span.muted", [result && term(result.kind), count(turns.length, "turn"), trajectory.ending && term(trajectory.ending)].filter(Boolean).join(" · ")),
    result?.weak_checks && h("small.weak", { title: WEAK_CHECKS }, t("weaker checks")),
  ];
}

async function storedReplay(view, run, id, suffix) {
  let [record, { label, summary }] = await Promise.all([source.episode(run, id), source.run(run)]);
  const replay = new (record.files ? TreeReplay : Replay)(view, { suffix, follow: !record.result });
  const more = h(".buttons");
  const facts = h(".episode-facts");
  const cited = evidenceOf(record.result, view.query.get("habit"));
  if (cited.length && !view.query.has(`turn${suffix}`)) view.remember({ [`turn${suffix}`]: turnCited(cited, record.result) });
  fill(replay.title, h("b.mono", episodeLink(run, id)), h("span.label", label), facts, more, citation(cited, (turn) => replay.go(turn)));
  const draw = () => {
    replay.update({ ...record, player: summary.config.agent === "person" ? t("Player") : t("Agent") });
    fill(facts, episodeFacts(record));
  };
  draw();
  view.repeat(1000, async () => {
    const fresh = record.result ? record : await source.episode(run, id);
    if (fresh !== record && JSON.stringify(fresh) !== JSON.stringify(record)) draw((record = fresh));
  });
  return { replay, more };
}

// Lists, when it is first wanted, the other episodes of this task: in any run, the same seed first.
function besideMenu(run, id) {
  const menu = h("select", { "aria-label": t("Side by side"), onchange: () => (location.hash = menu.value) });
  const open = button(t("Side by side…"), async () => {
    const options = [];
    for (const name of await source.names()) {
      const { rows } = await source.run(name).catch(() => ({ rows: [] }));
      const others = rows.filter((row) => taskOf(row[0]) === taskOf(id) && row[1] !== "planned" && (name !== run || row[0] !== id));
      for (const [other, outcome] of others.sort((a, b) => (b[0] === id) - (a[0] === id)).slice(0, 10)) {
        options.push(h("option", { value: address(["side", run, id, name, other]) }, `${name} · ${other} · ${term(outcome)}`));
      }
    }
    const prompt = options.length ? t("Put beside it…") : t("No other episode has this task");
    open.replaceWith(fill(menu, h("option", { value: location.hash }, prompt), options));
    menu.focus();
  });
  return open;
}

screens.push(
  [
    "run/*/episode/*",
    async (view, run, id) => {
      const { replay, more } = await storedReplay(view, run, id, "");
      fill(more, h("span.keys", h("kbd", "←"), h("kbd", "→"), t(" turns "), h("kbd", "c"), h("kbd", "d"), h("kbd", "s"), t(" tabs"), replay.tree && [" ", h("kbd", "t"), t(" tree "), h("kbd", "/"), t(" find")]), besideMenu(run, id));
      view.onKey = (key) => replay.key(key);
      view.show([...runTrail(run), id], replay.element);
    },
  ],
  [
    "side/*/*/*/*",
    async (view, ...names) => {
      const both = await Promise.all([storedReplay(view, names[0], names[1], "A"), storedReplay(view, names[2], names[3], "B")]);
      view.onKey = (key) => both.map(({ replay }) => replay.key(key))[0];
      view.show([...home, t("{first} beside {second}", { first: names[0], second: names[2] })], h(".pair", both.map(({ replay }) => replay.element)));
    },
  ],
);
