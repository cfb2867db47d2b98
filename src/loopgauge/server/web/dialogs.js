// Questions that the page asks before it does what cannot be taken back.

// Gives the value of the choice, or null. `choices` are [label, value, kind], and the first is the one that Enter picks in a field.
function choose(title, body, choices) {
  return new Promise((answer) => {
    let chosen = null;
    const close = (value) => {
      chosen = value;
      dialog.close();
    };
    const [[label, first, kind], ...others] = choices;
    const onsubmit = (event) => {
      event.preventDefault();
      close(first);
    };
    const leave = () => dialog.close();
    const onclose = () => {
      removeEventListener("hashchange", leave);
      dialog.remove();
      answer(chosen);
    };
    // Cancel comes first, so that it has the focus and a stray key confirms nothing.
    const buttons = [button(t("Cancel"), leave), others.map(([name, value]) => button(name, () => close(value))), h(`button.${kind ?? "primary"}`, label)];
    const dialog = h("dialog", { "aria-label": title, onclose }, h("form.stack", { onsubmit }, h("h2", title), body, h(".buttons", buttons)));
    addEventListener("hashchange", leave);
    document.body.append(dialog);
    dialog.showModal();
  });
}

const confirmed = (title, body, label, kind = "primary") => choose(title, body, [[label, true, kind]]);
const pathList = (paths) => h("ul.paths", paths.map((path) => h("li", pathName(path))));

async function askForPath(folder) {
  const isPlain = (path) => path.split("/").every((part) => !["", ".", "..", ".git"].includes(part));
  const oninput = () => field.setCustomValidity(isPlain(field.value.trim()) ? "" : t("Give a file's path from the top of the tree, such as tests/test_new.py."));
  const field = h("input.mono", { value: folder, required: true, maxlength: 1000, spellcheck: "false", autocapitalize: "off", oninput });
  oninput();
  const asked = confirmed(t("New file"), labelled(t("Path"), "", field), t("Create"));
  field.setSelectionRange(folder.length, folder.length);
  return (await asked) && field.value.trim();
}
