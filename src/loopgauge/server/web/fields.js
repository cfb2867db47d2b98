// Fields that keep what is typed in them across a reload.

function draftField(key, attributes, initial = "") {
  const field = h("textarea", { ...attributes, oninput: () => kept.set(key, field.value) });
  field.value = kept.get(key) ?? initial;
  field.clear = () => {
    field.value = "";
    kept.set(key, null);
  };
  return field;
}

// Ctrl-Enter, or Cmd-Enter, sends.
function sendsOnEnter(field, send) {
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing) send();
  });
}

// Ctrl-S, or Cmd-S, anywhere in `element`.
function savesOnKey(element, save) {
  element.addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    event.preventDefault();
    save();
  });
}

// One line for a command, with the earlier ones under the arrow keys. `run` says whether the server took it.
function shellLine(key, run) {
  const earlier = JSON.parse(kept.get(key) ?? "[]");
  let place = earlier.length;
  const onkeydown = (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    if (place === earlier.length) field.typed = field.value;
    place = Math.max(0, Math.min(place + step, earlier.length));
    field.value = earlier[place] ?? field.typed;
  };
  const field = h("input", { "aria-label": t("Shell command"), placeholder: t("Run a command"), spellcheck: "false", autocapitalize: "off", autocomplete: "off", onkeydown });
  const onsubmit = async (event) => {
    event.preventDefault();
    const command = field.value;
    if (!command.trim() || !(await run(command))) return;
    if (command !== earlier.at(-1)) earlier.push(command);
    kept.set(key, JSON.stringify(earlier.slice(-50)));
    place = earlier.length;
    if (field.value === command) field.value = "";
  };
  return h("form.shell-line", { onsubmit }, field);
}

const labelled = (name, hint, field) => h("label", h("span", name, hint && h("small", ` ${hint}`)), field);
