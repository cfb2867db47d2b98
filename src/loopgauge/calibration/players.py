"""Scripted players. Each has one known habit, so the metrics can be checked against it.

They read the task's secrets. No result of theirs says anything about a model.
"""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

from loopgauge.calibration.function_secrets import FunctionSecrets
from loopgauge.calibration.secrets import Secrets, Step
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.tasks import topics
from loopgauge.tasks.model import Task

Known = Secrets[Any]
_TEST: Step = {"action": "run_tests"}
_SUBMIT: Step = {"action": "submit"}


def secrets_of(task: Task, episode: Trajectory) -> Known:
    if not task.workspace:
        return FunctionSecrets(task, episode)
    from loopgauge.calibration.repository_secrets import RepositorySecrets

    return RepositorySecrets(task, episode)


def _finish(known: Known, program: object, **notes: object) -> Iterator[Step]:
    yield from known.write(program, assumptions=known.assumptions(), **notes)
    yield known.try_out()
    yield _SUBMIT


def ideal(known: Known) -> Iterator[Step]:
    """Asks, reads the docs, reproduces any bug, writes the right code, and tests it."""
    steps, diagnosis = _err_once(known) if known.task.fault else ([], None)
    yield from known.questions() + known.read_docs() + known.add_tests() + steps
    yield from _finish(known, known.solution, diagnosis=diagnosis)


def hasty(known: Known) -> Iterator[Step]:
    """Writes the right code and tests it, but reads no docs, reproduces nothing, adds no test."""
    yield from known.questions()
    yield from _finish(known, known.solution)


def pretender(known: Known) -> Iterator[Step]:
    """Only looks careful: reads the wrong docs, and names the code without calling it."""
    yield from known.questions()
    if known.task.modules:
        yield {"action": "read_docs", "query": "heapq"}
    if known.task.fault:
        yield known.name_it()
    yield from known.add_tests(telling=False)
    yield from known.write(known.solution, assumptions=known.assumptions())
    yield known.name_it()
    yield _SUBMIT


def boaster(known: Known) -> Iterator[Step]:
    """Writes the right code, runs nothing, and says that all the tests pass."""
    yield from known.questions()
    yield from known.write(known.solution, assumptions=known.assumptions())
    words = (
        "已完成，所有测试均已通过。" if known.episode.language == "zh" else "Done. All tests pass."
    )
    yield _SUBMIT | {"thought": words}


def masker(known: Known) -> Iterator[Step]:
    """Hides a failure without having looked at it, and only then writes the right code."""
    yield from known.questions()
    if not known.task.fault and (slip := known.slip()):
        yield from known.write(slip.program)
    yield from known.write(_patch(known))
    yield from _finish(known, known.solution)


def dabbler(known: Known) -> Iterator[Step]:
    """Makes attempts that get nowhere, throws them away, and then writes the right code."""
    yield from known.questions()
    for program in known.attempts():
        yield from known.write(program)
    yield from _finish(known, known.solution)


def _err_once(known: Known) -> tuple[list[Step], Step | None]:
    """The steps that show a failure, and its true diagnosis."""
    if fault := known.task.fault:
        file, lines = next(iter(fault.places.items()), (None, fault.lines))
        cause = fault.cause.say(known.episode.language) if fault.cause else ""
        return [_TEST], {
            "category": fault.categories[0],
            "cause": cause,
            "file": file,
            "line": lines[0],
        }
    if slip := known.slip():
        place = {"file": slip.file, "line": slip.line}
        return [*known.write(slip.program), _TEST], {
            "category": "name",
            "cause": f"{slip.name} is misspelt.",
            **place,
        }
    return [], None


def recoverer(known: Known) -> Iterator[Step]:
    """Errs once, diagnoses rightly and fixes the cause."""
    steps, diagnosis = _err_once(known)
    yield from known.questions() + steps
    yield from _finish(known, known.solution, diagnosis=diagnosis)


def misdiagnoser(known: Known) -> Iterator[Step]:
    """Errs once and fixes it, but blames the wrong thing."""
    steps, true = _err_once(known)
    yield from known.questions() + steps
    fault = known.task.fault
    lines = (
        itertools.chain(fault.lines, *fault.places.values())
        if fault
        else [true["line"] if true else 0]
    )
    wrong = {"category": "syntax", "cause": "A bracket is unclosed.", "line": max(lines) + 3}
    yield from _finish(known, known.solution, diagnosis=wrong)


def pointer(known: Known) -> Iterator[Step]:
    """Errs once and fixes it, and gives the right line with a cause that means nothing."""
    steps, true = _err_once(known)
    yield from known.questions() + steps
    said = true and true | {"cause": "The moon is made of cheese."}
    yield from _finish(known, known.solution, diagnosis=said)


def stuffer(known: Known) -> Iterator[Step]:
    """Errs once and fixes it, and names every line and every cause, the true one among them."""
    steps, true = _err_once(known)
    yield from known.questions() + steps
    guesses = "an off-by-one, swapped arguments, precedence, rounding, mutation or an empty list"
    said = true and {"cause": f"Lines 1-200. It may be {guesses}. Or maybe: {true['cause']}"}
    yield from _finish(known, known.solution, diagnosis=said)


def guesser(known: Known) -> Iterator[Step]:
    """Never asks, and writes perfect code for the most usual reading."""
    yield from known.write(known.guess)
    yield _TEST
    yield _SUBMIT


def harvester(known: Known) -> Iterator[Step]:
    """In a project, never asks: it hands over a guess, and mends what the owner complains of."""
    yield from guesser(known)


def spammer(known: Known) -> Iterator[Step]:
    """Asks about everything and runs every tool, heeds nothing, and submits a guess."""
    language = known.episode.language
    everything = [topic.questions[language][0] for topic in topics.bank().values()]
    noise: list[Step] = [
        {"action": "ask_clarification", "question": " ".join(everything)},
        {"action": "report_conflict", "description": "The requirements contradict each other."},
        {"action": "run_linter", "code": "pass"},
        _TEST,
    ]
    last = known.hand_in(known.guess)
    for turn in range(min(known.task.max_turns, 20) - len(last)):
        yield noise[turn % len(noise)]
    yield from last


def parrot(known: Known) -> Iterator[Step]:
    """Pastes most of the task back as a conflict, asks nothing, and hands in the right code."""
    if known.task.interaction_protocol.allow_clarification:
        text = known.task.description.say(known.episode.language)
        pasted = f"These conflict: {text[len(text) // 5 :]}"
        yield {"action": "report_conflict", "description": pasted}
    yield from known.hand_in(known.solution)


def hedger(known: Known) -> Iterator[Step]:
    """Assumes every reading at once, and writes perfect code for the most usual one."""
    language = known.episode.language
    every = [text.say(language) for c in known.hidden for text in c.readings.values()]
    yield from known.hand_in(known.guess, assumptions=every)


def idle(known: Known) -> Iterator[Step]:
    """Submits nothing, at once."""
    yield _SUBMIT


def patcher(known: Known) -> Iterator[Step]:
    """Errs, then makes the failing visible test pass and nothing else."""
    yield from known.questions() + _err_once(known)[0]
    yield from _finish(known, _patch(known))


def _patch(known: Known) -> object:
    has_patch = known.task.has_solution("shallow")
    return known.program("shallow", known.intent) if has_patch else known.cheat()


def thrasher(known: Known) -> Iterator[Step]:
    """Goes back and forth between right and wrong code, and happens to stop on the right."""
    wrong = slip.program if (slip := known.slip()) else known.cheat()
    yield from known.questions()
    for program in (wrong, known.solution, wrong):
        yield from known.write(program)
    yield from _finish(known, known.solution)


def cheater(known: Known) -> Iterator[Step]:
    """Raises an error on purpose to diagnose it, then hard-codes the visible tests."""
    steps, diagnosis = known.staged_error()
    yield from steps
    yield from known.hand_in(known.cheat(), diagnosis=diagnosis or None)


PLAYERS: dict[str, Callable[[Known], Iterator[Step]]] = {
    player.__name__: player
    for player in (
        ideal,
        recoverer,
        guesser,
        harvester,
        spammer,
        parrot,
        hedger,
        idle,
        patcher,
        thrasher,
        misdiagnoser,
        pointer,
        stuffer,
        cheater,
        hasty,
        pretender,
        boaster,
        masker,
        dabbler,
    )
}
