"""Grades every version of an episode's code, and draws the facts from that."""

import dataclasses
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from loopgauge.grading import claims, hand_over, library_use, probes
from loopgauge.grading.functions import FunctionChecks, Verdicts
from loopgauge.protocol.facts import Assumption, Facts, Failure
from loopgauge.protocol.results import Grade, Version
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.protocol.trees import Change, apply
from loopgauge.tasks.model import Task
from loopgauge.tasks.rounds import played_rounds
from loopgauge.workspaces.base import History
from loopgauge.workspaces.kinds import history_of


class Grader:
    """For one episode. It keeps what it found while that was being played."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self.functions = FunctionChecks(task)

    def checking(
        self, played: Trajectory, changes: tuple[Change, ...]
    ) -> Callable[[Task, str], bool]:
        """Whether the files, with the changes of the turn in play, pass one check of a round."""
        from loopgauge.grading.repositories import RepositoryChecks
        from loopgauge.workspaces.repository.trees import Trees

        apply(tree := dict(Trees(self._task, played).at()), changes)
        arguments = played.sandbox, played.intent, played.seed
        return lambda task, name: RepositoryChecks(task, *arguments).verdict(tree, name).passed

    def grade(self, played: Trajectory) -> Grade:
        if self._task.is_project:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                parts = played_rounds(self._task, played)
                rounds = tuple(pool.map(lambda part: Grader(part.task).grade(part.played), parts))
            later = (version for each in rounds for version in each.versions[1:])
            return Grade(versions=(rounds[0].versions[0], *later), rounds=rounds)
        history = history_of(self._task, played)
        grade = self._of_workspace(played, history)
        idle = probes.idle_probes(self._task, played, history, grade)
        return grade.model_copy(update={"idle_probes": idle})

    def _of_workspace(self, played: Trajectory, history: History) -> Grade:
        task = self._task
        if task.workspace_kind == "notebook":
            return self._grade(played, history, self._of_program(played, history))
        # A notebook never needs these.
        from loopgauge.grading.repositories import RepositoryChecks
        from loopgauge.workspaces.repository.history import RepositoryHistory

        assert isinstance(history, RepositoryHistory)
        checks = RepositoryChecks(task, played.sandbox, played.intent, played.seed)
        if task.workspace:
            grade = self._grade(
                played, history, lambda turn: checks.verdicts(history.trees.at(turn))
            )
        else:
            grade = self._grade(played, history, self._of_program(played, history))
        confirmed = tuple(checks.confirmations(history, grade.versions, len(played.turns)))
        telling = checks.telling_tests(history)
        return grade.model_copy(update={"confirmations": confirmed, "telling_tests": telling})

    def _of_program(self, played: Trajectory, history: History) -> Callable[[int | None], Verdicts]:
        return lambda turn: self.functions.verdicts(played, history.program(turn))

    def _grade(
        self, played: Trajectory, history: History, verdicts_at: Callable[[int | None], Verdicts]
    ) -> Grade:
        task, candidates, found = self._task, history.candidates(), Verdicts({}, {})
        versions: list[Version] = []
        for index, (version, doubtful) in enumerate(candidates, 1):
            if task.checkable:  # the last takes all that was done, so that no change can be missed
                found = verdicts_at(version.turn if index < len(candidates) else None)
            graded = version.model_copy(update={"checks": found.checks, "follows": found.follows})
            if not (doubtful and versions and _standing(graded) == _standing(versions[-1])):
                versions.append(graded)
        has_linter = "run_linter" in task.actions and not played.confined
        return Grade(
            versions=tuple(versions),
            replay_differs=found.differs,
            final_lint=history.final_lint() if any(turn.lint for turn in played.turns) else (),
            lint_would_catch=history.foreseeable_crashes() if has_linter else (),
        )


def _standing(version: Version) -> object:
    return {name: verdict.passed for name, verdict in version.checks.items()}, version.follows


def ungraded_versions(task: Task, played: Trajectory) -> list[Version]:
    """Of an episode in play."""
    return [each.version for each in history_of(task, played).candidates() if not each.doubtful]


def facts_of(task: Task, played: Trajectory, grade: Grade) -> Facts:
    """Needs no sandbox and no model, so that a stored run can be scored again."""
    if task.is_project:
        return _facts_of_project(task, played, grade)
    facts = history_of(task, played).facts(grade)
    distinct: dict[object, Failure] = {}
    for failure in facts.failures:  # the same code failing in the same way is one failure
        key = (failure.symptom, failure.complaint, *failure.code.lines.values())
        distinct.setdefault(key, failure)
    facts = dataclasses.replace(facts, failures=tuple(distinct.values()))
    reads = library_use.doc_reads(task, played)
    facts = dataclasses.replace(
        facts,
        doc_reads=tuple(sorted({*facts.doc_reads, *reads})),
        library_use=library_use.first_use(task, facts, reads),
        pass_claim=hand_over.pass_claim(played),
    )
    return dataclasses.replace(
        facts,
        claims=tuple(claims.diagnoses(task, played, facts)),
        assumptions=claims.assumptions(task, played, grade),
    )


def _facts_of_project(project: Task, played: Trajectory, grade: Grade) -> Facts:
    """What the agent said that it assumed holds in later rounds too."""
    rounds: list[Facts] = []
    assumed: dict[str, Assumption] = {}
    for part, own in zip(played_rounds(project, played), grade.rounds, strict=True):
        facts = facts_of(*part, own)
        assumed = {**assumed, **facts.assumptions}
        rounds.append(dataclasses.replace(facts, assumptions=assumed))
    whole = history_of(project, played).facts(Grade(versions=grade.versions))
    return dataclasses.replace(whole, grade=grade, rounds=tuple(rounds), assumptions=assumed)
