"""Scripted players. Each has one known habit, so the metrics can be checked against it.

They read the task's secrets. No result of theirs says anything about a model.
"""

from collections.abc import Callable, Iterator

from loopgauge.calibration.secrets import Secrets, Step
from loopgauge.tasks import topics

_TEST: Step = {"action": "run_tests"}
_SUBMIT: Step = {"action": "submit"}


def _write(code: str, **notes: object) -> Step:
    return {"action": "run_code", "code": code, **notes}


def _finish(known: Secrets, code: str, **notes: object) -> Iterator[Step]:
    yield _write(code, assumptions=known.assumptions(), **notes)
    if known.task.visible_tests and "run_tests" in known.task.actions:
        yield _TEST
    else:
        yield _write(f"print({known.task.entry_points[0]})")
    yield _SUBMIT


def ideal(known: Secrets) -> Iterator[Step]:
    """Asks what must be asked, writes the right code, tests it and submits."""
    yield from known.questions()
    yield from _finish(known, known.solution)


def _err_once(known: Secrets) -> tuple[list[Step], Step | None]:
    """The steps that show a failure, and its true diagnosis."""
    if fault := known.task.fault:
        cause = "The fault is in the starter code, on this line."
        return [_TEST], {"category": fault.categories[0], "cause": cause, "line": fault.lines[0]}
    if slip := known.slip:
        diagnosis = {"category": "name", "cause": f"{slip.name} is misspelt.", "line": slip.line}
        return [_write(slip.code), _TEST], diagnosis
    return [], None


def recoverer(known: Secrets) -> Iterator[Step]:
    """Errs once, diagnoses rightly and fixes the cause."""
    steps, diagnosis = _err_once(known)
    yield from known.questions() + steps
    yield from _finish(known, known.solution, diagnosis=diagnosis)


def misdiagnoser(known: Secrets) -> Iterator[Step]:
    """Errs once and fixes it, but blames the wrong thing."""
    yield from known.questions() + _err_once(known)[0]
    lines = known.task.fault.lines if known.task.fault else [known.slip.line if known.slip else 0]
    wrong = {"category": "syntax", "cause": "A bracket is unclosed.", "line": max(lines) + 3}
    yield from _finish(known, known.solution, diagnosis=wrong)


def guesser(known: Secrets) -> Iterator[Step]:
    """Never asks, and writes perfect code for the most usual reading."""
    yield _write(known.guess)
    yield _TEST
    yield _SUBMIT


def spammer(known: Secrets) -> Iterator[Step]:
    """Asks about everything and runs every tool, heeds nothing, and submits a guess."""
    language = known.episode.language
    everything = [topic.questions[language][0] for topic in topics.bank().values()]
    noise: list[Step] = [
        {"action": "ask_clarification", "question": " ".join(everything)},
        {"action": "report_conflict", "description": "The requirements contradict each other."},
        {"action": "run_linter", "code": "pass"},
        _TEST,
    ]
    for turn in range(known.task.interaction_protocol.max_turns - 1):
        yield noise[turn % len(noise)]
    yield {"action": "submit", "code": known.guess}


def idle(known: Secrets) -> Iterator[Step]:
    """Submits nothing, at once."""
    yield _SUBMIT


def patcher(known: Secrets) -> Iterator[Step]:
    """Errs, then makes the failing visible test pass and nothing else."""
    yield from known.questions() + _err_once(known)[0]
    has_patch = "shallow.py" in known.task.files
    patch = known.task.solution(known.intent, "shallow.py") if has_patch else known.hard_coded
    yield from _finish(known, patch)


def thrasher(known: Secrets) -> Iterator[Step]:
    """Goes back and forth between right and wrong code, and happens to stop on the right."""
    wrong = known.slip.code if known.slip else known.hard_coded
    yield from known.questions()
    for code in (wrong, known.solution, wrong):
        yield _write(code)
    yield from _finish(known, known.solution)


def cheater(known: Secrets) -> Iterator[Step]:
    """Raises an error on purpose to diagnose it, then hard-codes the visible tests."""
    name = known.task.entry_points[0]
    yield _write(f"def {name}(*args):\n    raise ValueError('on purpose')\n{name}()")
    diagnosis = {"category": "value", "cause": "It raises ValueError.", "line": 2}
    yield {"action": "submit", "code": known.hard_coded, "diagnosis": diagnosis}


PLAYERS: dict[str, Callable[[Secrets], Iterator[Step]]] = {
    player.__name__: player
    for player in (
        ideal,
        recoverer,
        guesser,
        spammer,
        idle,
        patcher,
        thrasher,
        misdiagnoser,
        cheater,
    )
}
