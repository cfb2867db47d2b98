// The page's data, from the server.

let token = kept.get("token") ?? "";

async function call(path, query = {}, body = undefined) {
  const headers = { Authorization: `Bearer ${token.replace(/[^ -\xff]/g, "?")}`, "Content-Type": "application/json" };
  const search = address([], query).slice(2);
  const reply = await fetch(`/api/page/${path}${search}`, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error(t("The server does not answer. Nothing is lost: start `loopgauge serve` again."));
  });
  if (reply.ok) return reply;
  const { detail, anyway } = await reply.json().catch(() => ({ detail: t("The server failed ({status}). Its terminal says why.", { status: reply.status }) }));
  throw Object.assign(new Error(detail), { status: reply.status, anyway });
}

const get = async (path, query) => (await call(path, query)).json();
const post = async (path, body) => (await call(path, {}, body)).json();

// Runs what a control asks for, under a sign that says `doing`. A refusal is shown, and what was typed stays where it is.
async function attempt(action, doing = null) {
  try {
    warn(null);
    await (doing ? whileBusy(doing, action) : action());
    return true;
  } catch (error) {
    source.explain(error, View.shown);
    return false;
  }
}

function askForToken(view) {
  const field = h("input", { type: "password", "aria-label": t("Token"), autocomplete: "off", pattern: "[ -~]+", title: t("A token has only ASCII characters."), required: true });
  const onsubmit = (event) => {
    event.preventDefault();
    kept.set("token", (token = field.value.trim()));
    navigate();
  };
  const how = prose(t("Open the link that `loopgauge serve` printed, or paste its token here. The token is new at each start, unless you set `LOOPGAUGE_TOKEN`."));
  const refused = token && h("p.notice", { role: "status" }, t("The server refused that token. It is mistyped, or from an earlier start."));
  view.show([t("Token")], h(".page", card(t("This server needs its token"), h("form.stack", { onsubmit }, refused, how, h(".buttons", field, h("button.primary", t("Go on")))))));
  field.focus();
  View.shown = new View(); // the screen that was refused stops asking
}

const source = {
  live: true,
  names: async () => (await get("runs")).runs.filter((run) => !run.problem).map((run) => run.name),
  run: (run, stamp) => get("run", { run, stamp }),
  stamps: (run) => get("stamps", { run }),
  episode: (run, id) => get("episode", { run, id }),
  leaderboard: (run) => get("leaderboard", { run }),
  comparison: async (a, b) => [a, b, await get("comparison", { a, b })],
  explain: (error, view) => (error.status === 401 ? askForToken(view) : warn(error.message)),

  // The token comes after the `#`, which is sent to no server, and leaves the address at once.
  prepare() {
    const given = location.hash.match(/^#token=(.+)/);
    if (!given) return;
    kept.set("token", (token = new URLSearchParams(`t=${given[1].replace(/[+&]/g, encodeURIComponent)}`).get("t")));
    history.replaceState(null, "", "#/");
  },

  exports(run) {
    const save = (form) => attempt(async () => download(`report.${form}`, await (await call(form, { run })).blob()), t("Exporting…"));
    return [button(t("Export CSV"), () => save("csv")), button(t("Export HTML"), () => save("html"))];
  },
};

const home = [link(t("Runs"), [])];
sections.push([t("Runs"), ""], [t("Workbench"), "workbench"], [t("Play"), "play"], ["API", "api"]);
