// Every run in the server's folder, as it is written.

screens.push([
  "",
  async (view) => {
    let found = await get("runs");
    const profiles = new Map(); // name: [stamp, metrics]
    const body = h("");
    const picker = new Picker(view, (run) =>
      button(t("Leaderboard"), () => (location.hash = address(["leaderboard"], { run })), "", { disabled: run.length < 2, title: t("Tick two or more runs") }),
    );
    const oninput = () => draw(view.remember({ q: search.value }));
    const search = h("input", { type: "search", placeholder: t("Run, agent or model"), "aria-label": t("Search"), oninput });
    search.value = view.query.get("q") ?? "";
    const matching = () => {
      const wanted = search.value.trim().toLowerCase();
      return found.runs.filter((run) => `${run.name} ${run.label}`.toLowerCase().includes(wanted)).sort((a, b) => b.changed - a.changed);
    };

    function row({ name, label, counts, problem, changed, live }) {
      if (problem) return h("tr", h("td"), h("td", name), h("td.wraps", { colspan: 8 }, h("span.warn", problem)));
      const [all, done] = [Object.values(counts).reduce((a, b) => a + b), (counts.done ?? 0) + (counts.error ?? 0)];
      const metrics = profiles.get(name)?.[1];
      const when = new Date(changed).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
      return h(
        "tr",
        picker.box(name),
        h("td.wraps", link(name, ["run", name]), h("small", label)),
        h("td.number", done < all ? [badge(live ? "playing" : "unfinished", t("{part} of {whole}", { part: done, whole: all })), h("small", term(live ? "playing" : "unfinished"))] : all, counts.error > 0 && h("small", h("span.warn", t("{error} in error", { error: counts.error })))),
        metrics ? shadedCells(metrics) : h("td.muted", { colspan: 6 }, t("reading…")),
        h("td.muted", when),
      );
    }

    function draw() {
      const headings = ["", t("Run"), h("th.number", t("Episodes")), ...metricHeadings(), t("Changed")];
      const none = [empty(t("There is no run here yet. This makes some, and needs no model:")), h("pre.command", `loopgauge calibrate --tasks smoke --out ${found.root}/players`)];
      const rows = matching().map(row);
      fill(body, rows.length ? table(headings, rows, "runs") : found.runs.length ? empty(t("No run matches this search.")) : none);
    }

    // One at a time, so that the list is there at once however large its runs are.
    async function readProfiles() {
      for (const { name, stamp, problem } of matching()) {
        if (problem || !view.current || profiles.get(name)?.[0] === stamp) continue;
        profiles.set(name, [stamp, (await get("profile", { run: name })).metrics]);
        draw();
      }
    }

    draw();
    const heading = h(".heading", h("", h("h1", t("Runs")), h("p.facts", t("From the folder “{root}”. Tick runs to compare them.", { root: found.root }))), picker.buttons);
    view.show([t("Runs")], h(".page", heading, h(".card", h(".filters", search), body)));
    let ready = false;
    attempt(readProfiles).then(() => (ready = true));
    view.repeat(1500, async () => {
      if (!ready) return;
      const fresh = await get("runs");
      if (JSON.stringify(fresh) !== JSON.stringify(found)) draw((found = fresh));
      await readProfiles();
    });
  },
]);
