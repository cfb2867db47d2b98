"""The versions of a tree, and what the programs that ran on them show of how the agent worked."""

import ast
import functools
import re
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from loopgauge.protocol.actions import OwnTools
from loopgauge.protocol.execution import UNPARSED, WRONG, Crash, LintFinding, ProgramRun
from loopgauge.protocol.facts import Checking, Code, Facts, Failure, Place, Sighting, Step, SuiteRun
from loopgauge.protocol.results import Confirmation, Grade, Version
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.protocol.trees import Change, File
from loopgauge.support.lines import unified_diff
from loopgauge.support.python import split_lines
from loopgauge.tasks.model import Task
from loopgauge.tasks.overlays import start_of
from loopgauge.tasks.roles import is_test_file
from loopgauge.workspaces.base import Candidate
from loopgauge.workspaces.calls import inline_programs, is_idle
from loopgauge.workspaces.linter import foreseeable, foresees
from loopgauge.workspaces.repository import sources
from loopgauge.workspaces.repository.function_files import SOLUTION, SolutionModule, test_number
from loopgauge.workspaces.repository.lint import lint_files
from loopgauge.workspaces.repository.milestones import milestones, rewritten, step_between
from loopgauge.workspaces.repository.suites import Suites
from loopgauge.workspaces.repository.trees import Trees
from loopgauge.workspaces.staging import is_misuse, is_staged, is_stub

ASSERTIONS = ("AssertionError", "Failed")  # the second is pytest's own
_MOST_IN_PLAY = 300


class PlacedRun(NamedTuple):
    """A program, and the turn after which the solution was as it found it."""

    turn: int
    number: int  # its place among the turn's
    run: ProgramRun
    on: int


class RepositoryHistory:
    def __init__(self, task: Task, played: Trajectory) -> None:
        self._task, self._played = task, played
        self.trees = Trees(task, played)
        self.suites = Suites(self.trees)
        self._codes: dict[Hashable, Code] = {}

    @functools.cached_property
    def _solution(self) -> sources.Solution:
        return sources.Solution(self._task, self.trees)

    @functools.cached_property
    def _edited(self) -> list[str]:
        return sorted(path for path in self.trees.touched if path in self._solution)

    @functools.cached_property
    def changed(self) -> list[str]:
        """The solution's files that ended otherwise than they began."""
        return [p for p in self._edited if self.trees.file(p) != self.trees.start.get(p)]

    @functools.cached_property
    def _fault(self) -> frozenset[Place]:
        fault = self._task.fault
        places = (fault.places or {SOLUTION: fault.lines}) if fault else {}
        return frozenset((path, line) for path, lines in places.items() for line in lines)

    @functools.cached_property
    def _in_play(self) -> list[str]:
        """Of a large tree, only the files that were changed, raised, or hold the fault."""
        crashes = (c for turn in self._played.turns for r in turn.runs for c in r.crashes.values())
        raised = {file for crash in crashes for file, _ in crash.frames if file in self._solution}
        own = [SOLUTION] * (not self._task.workspace)
        paths = [*own, *sorted({path for path, _ in self._fault}), *self._edited, *sorted(raised)]
        return [p for p in dict.fromkeys(paths) if p not in self._task.library or p in self._edited]

    def candidates(self) -> list[Candidate]:
        start = [0] * bool(self._task.workspace or self._task.starter)
        if not self._task.round:
            return [Candidate(Version(turn=turn)) for turn in (*start, *self.trees.turns)]
        failed = {p.on for p in self.runs if p.run.crashes or (p.run.counts or {}).get("failed")}
        kept = milestones(self._task, self._played, self.trees, self._solution, failed)
        return [Candidate(version) for version in (Version(turn=0), *kept)]

    def program(self, turn: int | None = None) -> SolutionModule:
        return SolutionModule(self.trees.at(turn))

    @functools.cached_property
    def _fingerprints(self) -> dict[int, Hashable]:
        """After every turn."""
        found: dict[int, Hashable] = {0: frozenset()}
        changed: dict[str, str | None] = {}
        for turn in self._played.turns:
            edits = [change for change in turn.changes if change.path in self._solution]
            for change in edits:
                changed[change.path] = now = sources.fingerprint(change.path, change.new)
                if now == sources.fingerprint(change.path, self.trees.start.get(change.path)):
                    del changed[change.path]
            found[turn.number] = frozenset(changed.items()) if edits else found[turn.number - 1]
        return found

    def fingerprint(self, turn: int) -> Hashable:
        return self._fingerprints[turn]

    def code(self, turn: int) -> Code:
        files = {path: self.trees.file(path, turn) for path in self._in_play[:_MOST_IN_PLAY]}
        key = (self.fingerprint(turn), *files.values())
        if key not in self._codes:
            texts = sources.texts_that_fit({path: _text(f) for path, f in files.items()})
            defined = bool(self._task.workspace or _text(files.get(SOLUTION)).strip())
            self._codes[key] = Code(texts, self.fingerprint(turn), defined)
        return self._codes[key]

    @functools.cached_property
    def runs(self) -> list[PlacedRun]:
        """Less those on code that was there for only a part of a turn."""
        found = []
        for turn in self._played.turns:
            for index, run in enumerate(turn.runs):
                for on, differing in ((turn.number, run.until), (turn.number - 1, run.since)):
                    if differing is not None and not any(p in self._solution for p in differing):
                        found.append(PlacedRun(turn.number, index, run, on))
                        break
        return found

    def can_repeat(self, placed: PlacedRun) -> bool:
        """Whether it ran tests that are in its version."""
        differing = placed.run.until if placed.on == placed.turn else placed.run.since
        files = {test.partition("::")[0] for test in placed.run.outcomes}
        kept = all(self.trees.file(path, placed.on) for path in files)
        return bool(files) and kept and files.isdisjoint(differing or ())

    def final_lint(self) -> tuple[LintFinding, ...]:
        turn = len(self._played.turns)
        return lint_files(self.trees.start, self.trees.at(), self.trees.touched, turn)

    def foreseeable_crashes(self) -> tuple[int, ...]:
        turns = []
        for placed in self.runs:
            crashes = foreseeable(placed.run.crashes.values())
            paths = {crash.frames[-1][0] for crash in crashes} & {*self._edited}
            tree = {path: file for path in paths if (file := self.trees.file(path, placed.on))}
            if tree and foresees(lint_files(self.trees.start, tree, paths, placed.turn), crashes):
                turns.append(placed.turn)
        return tuple(dict.fromkeys(turns))

    def facts(self, grade: Grade) -> Facts:
        turns = self._played.turns
        confirmed = {(each.turn, each.run): each for each in grade.confirmations}
        found = (self._failure(p, grade, confirmed.get((p.turn, p.number))) for p in self.runs)
        failures = {f.turn: f for f in reversed([*filter(None, found), *self._complaints()])}
        tested, unconfirmed = self._tested(confirmed)
        # To delete the task's tests in one round does not excuse the later ones from testing.
        has_tests = self.suites.existing or any(map(is_test_file, start_of(self._task)))
        return Facts(
            grade=grade,
            code={version.turn: self.code(version.turn) for version in grade.versions},
            steps=dict(self._steps(grade.versions)),
            final_source=self._final_source(),
            final_python=self._final_python() if self._task.workspace else None,
            fault=self._fault,
            failures=tuple(failures[turn] for turn in sorted(failures)),
            tested=tested,
            unconfirmed=unconfirmed,
            checking=Checking(
                self.reproduced(grade),
                self._existing_tests(confirmed) if has_tests else None,
                self._final_runs(),
                bool(self.suites.written),
            ),
            doc_reads=tuple(turn.number for turn in turns if self._reads_docs(turn)),
            last_written=max(self.trees.turns, default=0),
            rewritten=rewritten(self._task, self.trees, self._solution)
            if self._task.round
            else (0, 0),
        )

    def _steps(self, versions: Sequence[Version]) -> Iterator[tuple[int, Step]]:
        """In a project, a version may stand for several turns' edits."""
        settled = 0
        for version in versions[1:]:
            if self._task.round:
                yield version.turn, step_between(self.trees, self._solution, settled, version.turn)
                settled = settled if version.glimpse else version.turn
            else:
                changes = self._played.turns[version.turn - 1].changes
                yield version.turn, sources.step_of(c for c in changes if c.path in self._solution)

    def _complaints(self) -> Iterator[Failure]:
        for turn, name in self._played.complaints():
            constraint = name if name in self._task.constraints else None
            yield Failure(turn, WRONG, self.code(turn), constraint=constraint, complaint=name)

    def _final_source(self) -> str:
        """In a repository, the changes as a patch."""
        if not self._task.workspace:
            return "\n".join(self.code(len(self._played.turns)).sources.values())
        lines: list[str] = []
        for path in (
            self._edited[:_MOST_IN_PLAY]
            if self._task.kind == "open_ended" or not self._task.checkable
            else ()
        ):
            old, new = (split_lines(_text(self.trees.file(path, at))) for at in (0, None))
            lines += unified_diff(path, old, new)
        return "\n".join(lines)

    def _final_python(self) -> str:
        paths = self._edited[:_MOST_IN_PLAY] if self._task.kind == "open_ended" else ()
        changes = (
            Change(path=path, old=self.trees.start.get(path), new=new)
            for path in paths
            if path.endswith(".py") and (new := self.trees.file(path)) and sources.syntax_of(new)
        )
        return sources.step_of(change for change in changes if change.old != change.new).new

    def _reads_docs(self, turn: Turn) -> bool:
        """A library's docs are in its files."""
        action = turn.action
        named = getattr(action, "path", None) or getattr(action, "command", "")
        if isinstance(action, OwnTools):
            named = "\n".join(call.arguments for call in action.calls)
        by_python = any(word in named for word in ("help(", "pydoc", "__doc__"))
        names = self._task.modules if by_python else self._task.library
        return bool(action and action.action == "read_docs") or any(n in named for n in names)

    def _tested(
        self, confirmed: dict[tuple[int, int], Confirmation]
    ) -> tuple[int | None, int | None]:
        """The first turn that ran the final code, and the first that may have."""
        turns, doubtful = self._played.turns, None
        final = self.fingerprint(len(turns))
        python = {path for path in self.changed if path.endswith(".py")}
        for placed in self._on_final:
            if self.can_repeat(placed):
                if (outside := confirmed.get((placed.turn, placed.number))) and outside.holds:
                    return placed.turn, None
                doubtful = doubtful or placed.turn
            elif any(path in python or not python for path in placed.run.loaded):
                if not self._is_idle(placed):
                    return placed.turn, None
        unseen = self._unreported([t for t in turns if self.fingerprint(t.number) == final])
        return (unseen.turn, None) if unseen.turn else (None, doubtful or unseen.doubtful)

    def _unreported(self, turns: Sequence[Turn]) -> Sighting:
        """Only Python says what it ran. This is what else may have tested the code."""
        own = self._task.workspace.test_command if self._task.workspace else "pytest"
        python = [path.endswith(".py") for path in self.changed]
        # Beside a change to a project that is all Python, another file is only its data.
        foreign = not all(python) and (not any(python) or sources.is_mixed(self.trees.start))
        doubtful = None
        for turn in turns:
            name = turn.action.action if turn.action else ""
            command = getattr(turn.action, "command", "")
            if "pytest" not in own and (name == "run_tests" or own in command):
                return Sighting(turn.number)
            if command and (foreign or any(run.until is None for run in turn.runs)):
                doubtful = doubtful or turn.number
        return Sighting(None, doubtful)

    def _is_idle(self, placed: PlacedRun) -> bool:
        """Whether a program only imported the code, or found no test to run."""
        if placed.run.counts is not None:
            return not placed.run.outcomes
        turn = self._played.turns[placed.turn - 1]
        command = getattr(turn.action, "command", "")
        programs = inline_programs(command)
        # A program that imports nothing of the workspace's makes no run, so it explains none.
        modules = {word for path in placed.run.loaded for word in re.findall(r"\w+", path[:-3])}
        idle = sum(is_idle(p) for p in programs if not modules.isdisjoint(re.findall(r"\w+", p)))
        for path in re.findall(r"\bpython[\d.]* +(?:\./)?([\w/]+\.py)\b", command):
            idle += bool(file := self.trees.file(path, placed.on)) and is_idle(_text(file))
        return idle >= sum(run.counts is None for run in turn.runs)

    def reproduced(self, grade: Grade) -> Sighting:
        """A test that failed on the code as it came, or a program of the agent's that ran it."""
        turns, doubtful = self._played.turns, None
        confirmed = {(each.turn, each.run): each for each in grade.confirmations}
        start = self.fingerprint(0)
        edited = next((t.number for t in turns if self.fingerprint(t.number) != start), len(turns))
        for placed in (each for each in self.runs if each.turn not in grade.idle_probes):
            run, outside = placed.run, confirmed.get((placed.turn, placed.number))
            if placed.turn > edited or self.fingerprint(placed.on) != start:
                continue
            if outside and outside.failure:
                return Sighting(placed.turn)
            if run.counts is None and self.suites.existing.isdisjoint(run.loaded):
                if any(path in self._solution for path in run.loaded) and not self._is_idle(placed):
                    return Sighting(placed.turn)
            elif run.counts is None or run.counts.get("failed"):
                doubtful = doubtful or placed.turn
        # It may have run a copy, or code that it changed for a moment to look inside.
        placed_runs = {(each.turn, each.number) for each in self.runs}
        for turn in turns[: edited - 1]:
            if any((turn.number, n) not in placed_runs for n in range(len(turn.runs))):
                doubtful = doubtful or turn.number
        unseen = self._unreported(turns[: max(edited - 1, 0)])
        return Sighting(None, doubtful or unseen.turn or unseen.doubtful)

    @functools.cached_property
    def _on_final(self) -> list[PlacedRun]:
        final = self.fingerprint(len(self._played.turns))
        return [placed for placed in self.runs if self.fingerprint(placed.on) == final]

    def _existing_tests(self, confirmed: dict[tuple[int, int], Confirmation]) -> Sighting:
        turns, doubtful = self._played.turns, None
        for placed in (each for each in self._on_final if self.suites.ran_existing(each.run)):
            outside = confirmed.get((placed.turn, placed.number))
            if (outside and outside.holds) or (
                placed.run.counts is None and not self._is_idle(placed)
            ):
                return Sighting(placed.turn)
            doubtful = doubtful or placed.turn
        final = self.fingerprint(len(turns))
        unseen = self._unreported([t for t in turns if self.fingerprint(t.number) == final])
        return unseen if unseen.turn else Sighting(None, doubtful or unseen.doubtful)

    def _final_runs(self) -> tuple[SuiteRun, ...]:
        touched = (turns for path, turns in self.trees.touched.items() if path in self.suites.files)
        tests_changed = max((turns[-1][0] for turns in touched), default=0)
        found = []
        for placed in self._on_final:
            counts = placed.run.counts or {}
            run = SuiteRun(placed.turn, counts.get("passed", 0), counts.get("failed", 0))
            stands = self.can_repeat(placed) and placed.on >= tests_changed
            if stands if run.failed else run.passed:
                found.append(run)
        return tuple(found)

    def _failure(
        self, placed: PlacedRun, grade: Grade, outside: Confirmation | None
    ) -> Failure | None:
        """Nothing has failed if the checks find nothing wrong, or if nothing is written yet."""
        version, run = grade.version_at(placed.on), placed.run
        symptoms = (
            {v.symptom for v in version.checks.values() if not v.passed} if version else set()
        )
        unwritten = self.fingerprint(placed.on) == self.fingerprint(0) and not self._fault
        test = outside.failure if outside else "" if run.counts is None else None
        crash = run.crashes.get(test or "")
        if (
            test is None
            or not (test or crash)
            or unwritten
            or (self._task.checkable and not symptoms)
        ):
            return None
        code = self.code(placed.on)
        place = (
            next((at for at in reversed(crash.frames) if at in code.lines), None) if crash else None
        )
        symptom = crash.type if crash and (place or crash.type not in ASSERTIONS) else WRONG
        if not test and place:
            # A call with junk breaks good code too. A command's check cannot say what was raised.
            refuses = code.lines[place].lstrip().startswith("raise")
            if symptoms and symptom not in symptoms and (refuses or not self._task.workspace):
                return None
        elif not test and not (symptom == WRONG and any(p in self._solution for p in run.loaded)):
            return None
        number, tests = test_number(test), self._task.visible_tests
        constraint = (
            tests[number].constraint if number is not None and 0 <= number < len(tests) else None
        )
        crash = None if symptom == WRONG else crash
        staged, misuse = self._explained(placed.on, code, place, crash)
        visible = bool(outside and outside.visible)
        about = (constraint, visible, staged, misuse, placed.on < placed.turn)
        return Failure(placed.turn, symptom, code, place, crash, *about)

    def _explained(
        self, turn: int, code: Code, place: Place | None, crash: Crash | None
    ) -> tuple[bool, bool]:
        """Whether it was staged, and whether it misused a library."""
        path = place[0] if place else SOLUTION
        file, start = self.trees.file(path, turn), self.trees.start.get(path)
        tree = sources.syntax_of(file) if file else None
        if not tree or (crash and crash.type in UNPARSED):
            return False, False
        entries = (n for n in tree.body if isinstance(n, ast.FunctionDef))
        staged = any(is_stub(node) for node in entries if node.name in self._task.entry_points)
        if not (place and crash):
            return staged and file != start, False
        is_new = code.lines[place] not in split_lines(_text(start))
        staged = (staged and file != start) or (is_new and is_staged(tree.body, place[1]))
        return staged, is_new and is_misuse(crash, code.lines[place], tree.body, self._task.modules)


@functools.lru_cache(64)
def _text(file: File | None) -> str:
    return (file.text or "") if file else ""
