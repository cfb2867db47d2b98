// What the person and the agent have to tell each other: the plan, what has been learnt, questions and guidance.

const ENDINGS = {
  submitted: t("The agent has handed over. Guidance sets it to work again."),
  gave_up: t("The agent gave up. Guidance sets it to work again."),
  turn_limit: t("The agent has used its turns. Guidance sets it to work again."),
};

// What the agent wrote as it handed over, if that is how it last acted.
function accountOf(episode) {
  const { action } = episode.turns.findLast((turn) => !turn.by_person) ?? {};
  return { submit: action?.thought, give_up: action?.reason }[action?.action];
}

function withColouredCode(text) {
  const drawn = prose(text);
  for (const block of drawn.querySelectorAll("pre")) fill(block, highlight(block.textContent).map((line, i) => [i > 0 && "\n", line]));
  return drawn;
}

class BenchAside {
  constructor(bench) {
    const { name, replay } = bench;
    Object.assign(this, { bench, replay, prompt: h(".stack"), plan: h(".bench-plan"), learnt: h(".learnt"), account: h(".bench-account") });
    this.answer = draftField(`${name}:answer`, { rows: 2, "aria-label": t("Your answer") });
    const guidance = draftField(`${name}:guidance`, { rows: 2, "aria-label": t("Guidance"), placeholder: t("Tell the agent something") });
    const guide = async () => (await bench.send({ do: "guide", text: guidance.value })) && guidance.clear();
    sendsOnEnter(guidance, guide);
    sendsOnEnter(this.answer, () => this.reply(null));
    fill(replay.dock, h(".stack", this.prompt, h(".guidance", guidance, button(t("Send"), guide, "", { "aria-label": t("Send guidance"), title: "Ctrl-Enter" }))));
    replay.task.parentNode.after(fold(t("Account of the changes"), this.account), fold(t("Plan"), this.plan), fold(t("Requirements learnt"), this.learnt));
    fill(replay.thought.previousSibling, t("In this turn"));
    replay.dialogue.parentNode.hidden = true; // the requirements have all of it
  }

  async reply(choice) {
    if (await this.bench.send({ do: "answer", text: this.answer.value, choice })) this.answer.clear();
  }

  draw(now, episode) {
    const { replay } = this;
    const account = accountOf(episode);
    if (replay.differs(this.account, account)) fill(this.account, account && prose(account)).parentNode.hidden = !account;
    if (replay.differs(this.plan, now.plan)) fill(this.plan, now.plan ? prose(now.plan) : empty(t("The agent has stated no plan.")));
    if (replay.differs(this.learnt, JSON.stringify(now.requirements))) {
      const item = ({ asked, said }) => h("li", asked && h(".muted", prose(asked)), prose(said));
      fill(this.learnt, now.requirements.length ? h("ul", now.requirements.map(item)) : empty(t("Your answers and guidance will be listed here.")));
    }
    if (replay.differs(this.prompt, JSON.stringify([now.question, now.problem, now.state === "ended"]))) this.drawPrompt(now, episode.trajectory);
  }

  drawPrompt({ question, problem, state, held, rewrite }, { ending, error }) {
    this.answer.placeholder = question?.options ? t("Add a remark, or give another answer") : t("Your answer");
    const title = held || rewrite ? t("The agent asks for approval") : question?.description ? t("The agent sees a conflict") : t("The agent asks");
    fill(
      this.prompt,
      (problem || error) && h(".notice", prose(problem ?? error)),
      state === "ended" && h("p.muted", ENDINGS[ending] ?? t("The task is finished. Guidance sets the agent to work again.")),
      question &&
        h(
          ".question.stack",
          h(".verdict", h("h4", title), (held || rewrite) && button(t("Show the diff"), () => this.replay.open("proposal"), "chip")),
          prose(question.question ?? question.description),
          question.options?.map((text, choice) => button(withColouredCode(text), () => this.reply(choice), "option")),
          this.answer,
          h(".buttons", button(t("Answer"), () => this.reply(null), question.options ? "" : "primary")),
        ),
    );
  }
}
