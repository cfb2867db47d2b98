// What the agent got back where there are files: a command with its output, exit status and tests.

function endingOf({ observation, exit_status: status, stop }) {
  if (stop) return [badge("missed", t("stopped")), h("span.aside", stopInWords(stop))];
  return observation.ok ? badge("met", t("exit 0")) : badge("missed", status ? t("exit {status}", { status }) : t("failed"));
}

// The crashes of a program or of its tests, each with its line and its values. The first at a line stands for the rest.
function failureList(episode, turn, show) {
  const byPlace = new Map();
  for (const run of turn.runs ?? []) {
    for (const [test, crash] of Object.entries(run.crashes ?? {})) {
      const place = episode.placesOf(crash, run, turn.number).at(-1);
      const key = String(place ?? test);
      if (byPlace.has(key)) byPlace.get(key).others++;
      else if (key) byPlace.set(key, { test, crash, place, others: 0 });
    }
  }
  const lineAt = ([path, line]) => episode.files.lines(episode.files.idAt(path, turn.number), path).all[line - 1]?.trim().slice(0, 300);
  const rows = [...byPlace.values()].map(({ test, crash, place, others }) =>
    h(
      "li",
      h("b.bad", "✗"),
      h("span", { title: spell(test) }, pathName(test.split("::").at(-1)), others > 0 && h("small", t(" and {others} more at this line", { others }))),
      place && button(`${pathName(place[0].split("/").at(-1))}:${place[1]}`, () => show(...place), "chip", { title: pathName(place[0]) }),
      place && h("pre.muted", lineAt(place)),
      h("pre.bad", crashInWords(crash)),
    ),
  );
  return rows.length > 0 && h("ul.failures", rows);
}

// [title, content], as from outputPanel.
function commandPanel(episode, at, show) {
  const turn = episode.turn(at);
  const { action, command, path, timeout } = turn?.action ?? {};
  if (!path && !command && action !== "run_tests" && action !== "own_tools") return outputPanel(episode, at);
  const { text, ok } = turn.observation;
  const repairs = (turn.repairs ?? []).map((repair) => h("p.notice", t("Repaired: {repair}", { repair: t(repair) })));
  const output = h(`pre.printed.${path && !ok ? "bad" : ""}`, text.replace(/\r\n?/g, "\n"));
  if (path) {
    const seenAbove = ok && episode.readAt(at) && !withoutLines(episode.files, episode.files.idAt(episode.readAt(at), at));
    return [`${ACTION_NAMES[action]} ${pathName(path)}`, [repairs, seenAbove ? h("details.as-sent", h("summary", t("The text as the tool gave it")), output) : output]];
  }
  const counted = (run, place) => {
    const repeated = episode.confirmations.find((each) => each.turn === at && each.run === place);
    if (!testCounts([run]).length) return null;
    return [badge(allPassed(run) ? "met" : "missed", countsInWords([run])), repeated && h(`span.${repeated.holds ? "aside" : "warn"}`, repeated.holds ? t("the same on a fresh copy") : t("not the same on a fresh copy"))];
  };
  if (action === "own_tools") {
    const calls = callsOf(turn).length ? callsOf(turn).map(callListing) : empty(t("The agent's program did this with no tool call."));
    return [h(".command-facts", namesOfCalls(turn) || t("Output"), (turn.runs ?? []).map(counted)), [failureList(episode, turn, show), calls]];
  }
  const title = h(".command-facts", command ? t("Shell") : t("Tests"), (command || !ok) && endingOf(turn), timeout && !turn.stop && h("span.aside", t("limit {timeout} s", { timeout })), (turn.runs ?? []).map(counted));
  return [title, [repairs, command && h("pre.typed-command", command.trimEnd()), failureList(episode, turn, show), output]];
}
