"""One episode in the terminal: its turns, its ledger, and the evidence for each score."""

from collections.abc import Sequence

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from loopgauge.protocol.actions import OwnCall, OwnTools, Recorded, Restore, own_fields
from loopgauge.protocol.results import ConstraintResult, Result, RoundResult
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.report.changes import changes_in_words, cut, one_line
from loopgauge.report.findings import episode_id
from loopgauge.report.terminal import STYLES
from loopgauge.report.text import number, plain, table

_HEAD, _TAIL = 15, 35  # the lines that are shown of a long text, where there are files
_WRITTEN = ("content", "old", "new", "code")  # fields that the turn's diff shows
_RESTORES = {"back": "go back", "held": "rewrite held", "approved": "rewrite approved"}


def show_episode(out: Console, label: str, trajectory: Trajectory, result: Result) -> None:
    heading = plain(f"{episode_id(result)} ({result.kind}), {label}: ", "bold")
    weak = plain(" (weaker checks)" * result.weak_checks, "dim")
    out.print(heading + plain(result.outcome, STYLES[result.outcome]) + weak)
    out.print(plain(trajectory.statement + "\n"))
    edits = {edit.turn: " ".join(filter(None, (edit.scope, edit.fix))) for edit in result.edits}
    openings = {each.first_turn: each for each in result.rounds}
    for turn in trajectory.turns:
        if opening := openings.get(turn.number):
            out.rule(f"Round {opening.number}: {opening.kind.replace('_', ' ')}", align="left")
        action: str = turn.action.action if turn.action else "invalid"
        if isinstance(turn.action, Restore):
            action = _RESTORES[turn.action.why]
        edit = f"  [version: {edits[turn.number]}]" if turn.number in edits else ""
        out.print(plain(f"Turn {turn.number}: {action}", "bold") + plain(edit, "dim"))
        for part in _parts(turn, result.workspace != "notebook"):
            out.print(Padding(part, (0, 0, 0, 2), expand=False))
        out.print()
    if result.rounds:
        _show_rounds(out, result.rounds)
    if result.constraints:
        rows = table("Ledger", "constraint", "intent", "story", "asked", "met", "broken", left=3)
        for name, row in result.constraints.items():
            story = plain(row.story.replace("_", " "), STYLES[row.story])
            turns = (
                row.asked_turn,
                row.first_met_turn,
                ",".join(map(str, row.broken_turns)) or None,
            )
            held = f"\n{_held(row)}" * bool(row.round)
            rows.add_row(
                plain(name) + plain(held, "dim"),
                plain(row.text),
                story,
                *("-" if t is None else str(t) for t in turns),
            )
        out.print(rows)
    for metric in dict.fromkeys([*result.metrics, *result.evidence]):
        out.print(f"{metric}: {number(result.metrics.get(metric))}", style="bold")
        for item in result.evidence.get(metric, ()):
            where = f"turn {', '.join(map(str, item.turns))}: " if item.turns else ""
            out.print(plain(f"  {where}{item.text}", "red" if item.habit else ""))
    for note in result.notes:
        out.print(plain(note, "yellow"))


def _held(row: ConstraintResult) -> str:
    until = f", superseded in {row.superseded_in}" if row.superseded_in else ""
    return f"from round {row.round}{until}"


def _show_rounds(out: Console, rounds: Sequence[RoundResult]) -> None:
    headings = (
        "round",
        "outcome",
        "complaints",
        "not met",
        "dropped",
        "turns",
        "own lines rewritten",
    )
    rows = table("Rounds", *headings, left=5)
    for each in rounds:
        rows.add_row(
            f"{each.number} {each.kind.replace('_', ' ')}",
            plain(each.outcome.replace("_", " "), STYLES.get(each.outcome, "dim")),
            *(
                plain(", ".join(names) or "-")
                for names in (each.corrections, each.failing, each.dropped)
            ),
            f"{each.first_turn}-{each.last_turn}" if each.first_turn else "-",
            f"{each.rewritten_lines} of {each.own_lines}" if each.own_lines else "-",
        )
    out.print(rows)


def _parts(turn: Turn, has_files: bool) -> list[Text]:
    parts = []
    if action := turn.action:
        notes = action.model_dump(exclude_defaults=True, exclude=set(own_fields(type(action))))
        for name, note in notes.items():
            text = ", ".join(f"{k} {v}" for k, v in note.items()) if name == "diagnosis" else note
            text = " ".join(text) if isinstance(text, tuple) else text
            parts.append(plain(f"{name}: {text}", "italic"))
        if isinstance(action, OwnTools):
            parts += [plain(_bounded(_call(call)), "cyan") for call in action.calls]
        for name in () if isinstance(action, OwnTools | Restore) else own_fields(type(action)):
            if not (turn.changes and name in _WRITTEN) and (text := _field(action, name)):
                parts.append(plain(_bounded(text) if has_files else text, "cyan"))
    else:
        reply = turn.reply
        parts.append(plain(turn.raw or (reply and (reply.text or reply.tool_calls)), "cyan"))
    parts += [plain(f"repaired: {repair}", "dim") for repair in turn.repairs]
    back = _bounded(turn.observation.text) if has_files else turn.observation.text
    parts.append(plain(_marked("> ", back), "" if turn.observation.ok else "red"))
    for counts in (run.counts for run in turn.runs if run.counts):
        told = ", ".join(f"{count:,} {one_line(outcome)}" for outcome, count in counts.items())
        parts.append(plain(f"tests: {told}", "red" if counts.get("failed") else "green"))
    return [*parts, *changes_in_words(turn.changes)]


def _call(call: OwnCall) -> str:
    """What it wrote is in the turn's diff."""
    first, more, _ = call.arguments.partition("\n")
    return (
        _typed(call.command)
        if call.command
        else one_line(f"{call.name} {first}{' ...' * bool(more)}")
    )


def _typed(command: str) -> str:
    return "$ " + command.rstrip("\n").replace("\n", "\n  ")


def _field(action: Recorded, name: str) -> str:
    match name, getattr(action, name):
        case _, None | "":
            return ""
        case "code", str(code):
            return "\n".join(f"{n:>3} {line}" for n, line in enumerate(code.splitlines(), 1))
        case "command", str(command):
            return _typed(command)
        case "path", str(path):
            return one_line(path)
        case "old" | "new" | "content", str(text):
            return _marked("- " if name == "old" else "+ ", text.removesuffix("\n"))
        case _, str(text):
            return text
        case _, tuple(options):
            return "\n".join(f"{n}. {option}" for n, option in enumerate(options, 1))
        case _, amount:
            return f"{name}: {amount:.10g}"


def _marked(mark: str, text: str) -> str:
    return "\n".join(mark + line for line in text.split("\n"))


def _bounded(text: str) -> str:
    """The end is kept, as that is where a command says how it went."""
    lines = text.replace("\r\n", "\n").removesuffix("\n").split("\n")
    if (more := len(lines) - _HEAD - _TAIL) > 1:
        lines[_HEAD:-_TAIL] = [f"[... {more:,} more lines]"]
    return "\n".join(map(cut, lines))
