// What a confined agent did with tools of its own. A reply may make several calls.

const callsOf = (turn) => turn?.action?.calls ?? [];

function namesOfCalls(turn) {
  const names = new Set(callsOf(turn).map((call) => (call.command ? t("Shell") : call.name.slice(0, 60))));
  return names.size > 1 ? count(callsOf(turn).length, "call") : [...names].join("");
}

// [name, text] for each argument. A free-form tool has one, with no name.
function argumentsOf(call) {
  try {
    return Object.entries(JSON.parse(call.arguments)).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);
  } catch {
    return [["", call.arguments]];
  }
}

function gistOfCalls(turn) {
  const changed = (turn.changes ?? []).map((change) => pathName(change.path)).join(", ");
  const named = (call) => argumentsOf(call).find(([name]) => /path|pattern|description/i.test(name))?.[1].replace(/^\/workspace\//, "");
  return [...new Set(callsOf(turn).map((call) => call.command ?? named(call) ?? changed))].join("; ") || changed;
}

function callListing(call) {
  const given = argumentsOf(call).map(([name, text]) => (name ? `${name}: ${text}` : text)).join("\n");
  const asked = call.command ? h("pre.typed-command", call.command.trimEnd()) : h("details.as-sent", h("summary", `${call.name} ${given.split("\n", 1)[0].slice(0, 100)}`), h("pre", given));
  const got = call.result == null ? h("p.muted", t("Its result was not seen.")) : h(`pre.printed.${call.failed ? "bad" : ""}`, call.result.replace(/\r\n?/g, "\n"));
  return [asked, got];
}
