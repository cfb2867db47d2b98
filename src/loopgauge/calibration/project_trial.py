"""Validation of a project: each round under each reading."""

import itertools
from collections.abc import Iterator, Sequence

from loopgauge.calibration.causes import cause_faults
from loopgauge.calibration.players import boaster
from loopgauge.calibration.project_player import ProjectPlayer
from loopgauge.calibration.repository_trial import fault_faults, flaky_faults
from loopgauge.calibration.wording import wording_faults
from loopgauge.env.env import Env
from loopgauge.grading.hidden_tests import HiddenTests, hidden_tests
from loopgauge.grading.repositories import RepositoryChecks
from loopgauge.protocol.trees import Tree
from loopgauge.tasks.model import VISIBLE, Constraint, Intent, Task
from loopgauge.tasks.overlays import layers, solution_of, start_of
from loopgauge.tasks.rounds import in_round
from loopgauge.workspaces.repository.environment import environment_of


def project_faults(project: Task, sandbox: str | None) -> list[str]:
    """The quick proofs come first, and a later one is not tried while they fail."""
    trials = [_RoundTrial(project, n, sandbox) for n in range(1, project.last_round + 1)]
    for proofs in (
        (_RoundTrial.wording,),
        (_RoundTrial.right_solutions,),
        (_RoundTrial.start, _RoundTrial.readings, _RoundTrial.wrong_solutions, _RoundTrial.repeats),
    ):
        if faults := [f"round {t.number}: {x}" for t in trials for p in proofs for x in p(t)]:
            return faults
    return list(_play(project, sandbox))


class _RoundTrial:
    def __init__(self, project: Task, number: int, sandbox: str | None) -> None:
        self._project, self.number, self._sandbox = project, number, sandbox
        self._task = in_round(project, number)
        self._usual = {c.id: next(iter(c.readings)) for c in project.hidden_constraints}
        self._new = [name for name, each in self._task.demands.items() if each.round == number]
        self._ending = [
            name
            for name, each in self._task.demands.items()
            if number == (each.superseded_in or project.last_round + 1) - 1
        ]

    def _tests(self, intent: Intent) -> HiddenTests:
        return hidden_tests(self._task, environment_of(self._task, self._sandbox), intent)

    def _checks(self) -> list[str]:
        tested = self._tests(self._usual).checks if self._task.has_hidden_tests else ()
        return [name for name in dict.fromkeys([*tested, *self._task.checks]) if name != VISIBLE]

    def _failing(
        self, tree: Tree, meant: Intent, names: Sequence[str], *, afresh: bool = False
    ) -> dict[str, str]:
        checks = RepositoryChecks(self._task, self._sandbox, meant, 0)
        verdicts = {name: checks.verdict(tree, name, afresh=afresh) for name in names}
        return {name: verdict.detail for name, verdict in verdicts.items() if not verdict.passed}

    def _folder(self, name: str) -> str:
        return f"{layers(name, self.number)[-1]}/"

    def wording(self) -> Iterator[str]:
        task, project = self._task, self._project
        yield from (*wording_faults(task), *cause_faults(task))
        if self.number == 1 and project.rounds:
            for name in (name for name in project.checks if name not in project.demands):
                yield f"task.yaml: list check_{name} under `hidden_checks`, with its round."
        for name in (name for name in self._new if not task.demands[name].learnt_from):
            yield f"task.yaml: `{name}` needs `learnt_from`: where an agent could learn of it."
        is_change = self.number > 1 and project.rounds[self.number - 2].kind == "change_of_mind"
        if is_change and not any(d.superseded_in == self.number for d in project.demands.values()):
            yield f"task.yaml: a change of mind needs a check with `superseded_in: {self.number}`."

    def right_solutions(self) -> Iterator[str]:
        """Under the first reading of every constraint, then under the second, and so on."""
        task, visible = self._task, []
        for index in range(max((len(c.readings) for c in task.hidden_constraints), default=1)):
            drawn = {
                c.id: list(c.readings)[index % len(c.readings)] for c in task.hidden_constraints
            }
            intent = self._usual | drawn
            checks = RepositoryChecks(task, self._sandbox, intent, 0)
            for solution in filter(task.has_solution, ("reference", "alternative")):
                verdicts = checks.verdicts(
                    solution_of(task, intent, solution), follows=False
                ).checks
                for name, verdict in verdicts.items():
                    if not verdict.passed:
                        where = f"{self._folder(solution)}: fails `{name}` under {drawn}"
                        yield f"{where}: {verdict.detail}"
            visible.append(self._tests(intent).checks.get(VISIBLE))
        if any(tests != visible[0] for tests in visible):
            yield from self._given_away()

    def _given_away(self) -> Iterator[str]:
        """A resolution of a conflict may well change what the repository's tests expect."""
        usual = set(self._tests(self._usual).checks.get(VISIBLE, ()))
        for constraint in (c for c in self._task.hidden_constraints if c.found_by == "question"):
            for reading in list(constraint.readings)[1:]:
                other = self._tests(self._usual | {constraint.id: reading}).checks.get(VISIBLE, ())
                for test in sorted(usual.symmetric_difference(other))[:1]:
                    yield f"task.yaml: a visible test gives `{constraint.id}` away: {test}"

    def start(self) -> Iterator[str]:
        task, usual = self._task, self._usual
        earlier = in_round(self._project, self.number - 1) if self.number > 1 else None
        before = solution_of(earlier, usual) if earlier else start_of(task)
        if not any(self._failing(before, usual, [name]) for name in (*self._new, *self._checks())):
            yield "the files pass every check before it begins, so there is nothing to solve."
        for name in (name for name in self._new if name not in (*task.constraints, VISIBLE)):
            if not (task.has_solution(f"wrong/{name}") or self._failing(before, usual, [name])):
                yield f"wrong/{name}/: missing. A check that passes before its round needs it."
        yield from fault_faults(task, solution_of(task, usual))
        if task.has_solution("shallow"):
            tree = solution_of(task, usual, "shallow")
            families = {name: task.demands[name].siblings for name in self._new}
            if not any(
                siblings
                and not self._failing(tree, usual, [name])
                and self._failing(tree, usual, siblings)
                for name, siblings in families.items()
            ):
                yield f"{self._folder('shallow')}: must pass a check and fail one of its siblings."

    def readings(self) -> Iterator[str]:
        for constraint in self._task.hidden_constraints:
            first, *others = constraint.readings
            for written, meant in itertools.permutations(constraint.readings, 2):
                # In its last round, every other check is tried too.
                is_whole = constraint.id in self._ending and meant == first and written in others
                yield from self._misread(constraint, written, meant, is_whole)

    def _misread(
        self, constraint: Constraint, written: str, meant: str, is_whole: bool
    ) -> Iterator[str]:
        name, what = (
            constraint.id,
            f"`{constraint.id}` read as `{written}` where `{meant}` is meant",
        )
        tree = solution_of(self._task, self._usual | {name: written})
        failed = self._failing(
            tree, self._usual | {name: meant}, self._checks() if is_whole else [name]
        )
        if failed.pop(name, None) is None:
            yield f"the check `{name}` passes {what}."
        yield from (
            f"the check `{other}` also fails {what}: {why}" for other, why in failed.items()
        )

    def wrong_solutions(self) -> Iterator[str]:
        task, usual = self._task, self._usual
        for folder in (name for name in task.trees if name.startswith("wrong/")):
            name = folder.removeprefix("wrong/").partition("-")[0]
            if self.number == 1 and name not in self._project.demands:
                yield f"{folder}/: must be named after a constraint, or one of `hidden_checks`."
            elif name in self._new and not self._failing(
                solution_of(task, usual, folder), usual, [name]
            ):
                yield f"{folder}/: the check `{name}` passes this solution."
        for name in (name for name in self._new if name in task.constraints):
            if len(task.constraints[name].readings) == 1 and not task.has_solution(f"wrong/{name}"):
                yield f"wrong/{name}/: missing. A constraint with one reading needs it."

    def repeats(self) -> Iterator[str]:
        """Grading reuses what a check got from the same files, so that must not vary."""
        reference = solution_of(self._task, self._usual)
        names = [name for name in self._ending if name in self._task.checks]
        for name, why in self._failing(reference, self._usual, names, afresh=True).items():
            yield f"checks.py: check_{name} gets other results from one run to the next: {why}"
        if self.number == self._project.last_round:
            yield from flaky_faults(self._task, self._tests(self._usual), reference, repeats=1)


def _play(project: Task, sandbox: str | None) -> Iterator[str]:
    """A player that asks and writes the reference goes through the real protocol."""
    with Env(project, 0, sandbox=sandbox) as env:
        observation = env.reset()
        player = ProjectPlayer(boaster, project, env.trajectory)
        while not observation.done:
            observation = env.step(player.act(observation))
        result = env.result()
    if result.outcome == "error":
        yield result.notes[0]
    scores = {
        name: result.metrics[name]
        for name in ("final_correctness", "clarification_quality", "path_quality")
    }
    if short := {name: round(value, 2) for name, value in scores.items() if value not in (None, 1)}:
        said = [item.text for name in short for item in result.evidence.get(name, ()) if item.habit]
        yield f"task.yaml: a perfect player scores {short}. {' '.join(said)}"
    for each in (each for each in result.rounds if each.state == "skipped"):
        yield f"round {each.number}: an earlier round's reference mends its bug."
