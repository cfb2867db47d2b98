// The files that are open in the editor. Their tabs and unsaved text outlast a reload.

const NO_FILE = { id: null, text: "", fixed: null };

// `base` is the id of the version that is being edited, and `saved` its text: both null for a new file.
// `theirs` is a later version, which came while there was unsaved text.
class OpenFile {
  constructor(key, path, file, { lints, onChange }) {
    const draft = JSON.parse(kept.get(key));
    Object.assign(this, { key, path, onChange, fixed: file.fixed, base: draft ? draft.base : file.id, saved: draft || !file.id ? null : file.text, theirs: null });
    this.text = new EditedText(path, draft?.text ?? file.text, { lints, onChange: () => this.store() });
    if (draft) this.meet(file);
  }

  get isUnsaved() {
    return this.text.value !== this.saved;
  }

  store() {
    kept.set(this.key, this.isUnsaved ? JSON.stringify({ base: this.base, text: this.text.value }) : null);
    this.onChange();
  }

  // Takes in the file as it now stands. Unsaved text is never replaced.
  meet(file) {
    if (!file.id && !this.base) this.theirs = null;
    else if (!this.isUnsaved) this.take(file);
    else if (file.id === this.base || (file.id && [this.saved, this.text.value].includes(file.text))) this.rebase(file);
    else this.theirs = file;
  }

  rebase(file) {
    Object.assign(this, { base: file.id, saved: file.id ? file.text : null, theirs: null });
    this.store();
  }

  take(file) {
    this.text.value = file.text;
    Object.assign(this, { fixed: file.fixed, isGone: !file.id });
    this.rebase(file);
  }
}

class OpenFiles {
  // `onChange` is called when a tab would look different.
  constructor(run, id, { lints, onChange }) {
    Object.assign(this, { run, id, lints, onChange, key: `${run}:${id}:files`, all: new Map() });
  }

  get unsaved() {
    return [...this.all.values()].filter((file) => file.isUnsaved);
  }

  async fetch(path) {
    try {
      return await get("file", { run: this.run, id: this.id, path });
    } catch (error) {
      if (error.status === 404) return NO_FILE;
      throw error;
    }
  }

  async reopen() {
    const paths = JSON.parse(kept.get(this.key) ?? "[]");
    const files = await Promise.all(paths.map((path) => this.fetch(path)));
    paths.forEach((path, i) => (files[i].id || kept.get(`${this.key}:${path}`)) && this.add(path, files[i]));
  }

  async open(path) {
    const file = this.all.has(path) || (await this.fetch(path));
    if (!this.all.has(path)) this.add(path, file);
  }

  add(path, file) {
    this.all.set(path, new OpenFile(`${this.key}:${path}`, path, file, this));
    kept.set(this.key, JSON.stringify([...this.all.keys()]));
  }

  close(path) {
    const file = this.all.get(path);
    if (!file) return;
    file.store = () => {}; // a change may still be on its way
    this.all.delete(path);
    kept.set(file.key, null);
    kept.set(this.key, this.all.size ? JSON.stringify([...this.all.keys()]) : null);
  }

  // Catches up with the turns of an episode, whose files are `history`.
  async follow(history) {
    const isBehind = (file) => history.touched.has(file.path) && history.idAt(file.path, Infinity) !== (file.theirs ? file.theirs.id : file.base);
    if (!this.saving) await this.update([...this.all.values()].filter(isBehind));
  }

  async update(files) {
    // One after another, so that an old reply cannot overtake a newer one.
    this.updating = Promise.allSettled([this.updating]).then(async () => {
      for (const file of files) {
        file.meet(await this.fetch(file.path));
        if (file.isGone) this.close(file.path);
      }
      if (files.length) this.onChange();
    });
    await this.updating;
  }

  // Saves every unsaved file, or none. `send(edits)` says whether the server took them.
  async save(send) {
    const files = this.unsaved;
    if (!files.length) return true;
    if (this.saving) return false;
    const edits = files.map(({ path, text, base }) => ({ path, text: text.value, base }));
    this.saving = true;
    const taken = await send(edits);
    if (taken) files.forEach((file, i) => file.store((file.saved = edits[i].text)));
    // A refusal has been shown, and so would a server that is away have been.
    await this.update([...this.all.values()]).catch(() => {});
    this.saving = false;
    return taken;
  }
}
