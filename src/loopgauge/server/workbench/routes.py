"""The page's routes for a person who steers an agent."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from loopgauge.protocol.actions import Code, RunLinter, RunShell, RunTests
from loopgauge.protocol.base import Text
from loopgauge.protocol.errors import InputError, StoreError, WrongMoment
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.protocol.trees import differences
from loopgauge.runs.config import RunConfig
from loopgauge.runs.store import Store
from loopgauge.server import run_cache
from loopgauge.server.api import RequestBody
from loopgauge.server.browsing import as_json, episode_view
from loopgauge.server.editing import Edit
from loopgauge.server.workbench import review
from loopgauge.server.workbench.agents import REFLECT
from loopgauge.server.workbench.bench import Workbench
from loopgauge.server.workbench.checkpoint import KEY, Checkpoint
from loopgauge.server.workbench.project import NotReady, check_ready
from loopgauge.server.workbench.standing import activity, progress, standing
from loopgauge.support.phrases import phrase, say
from loopgauge.tasks.own import own_task, pasted_files
from loopgauge.tasks.working_copy import place_in_repository
from loopgauge.user.person import Person
from loopgauge.workspaces.repository.trees import Trees

Prose = Annotated[Text, Field(max_length=20_000)]


class OwnTask(RequestBody):
    description: Prose
    model: str
    agent: str = REFLECT
    max_turns: int = Field(60, ge=1, le=1000)
    on_project: bool = False  # or else on what is pasted:
    starter: Code = ""
    tests: Code = ""
    path: Prose = ""
    packages: list[Prose] = Field([], max_length=100)
    anyway: bool = False  # though its tests cannot run


class Command(RequestBody):
    do: Literal[
        "pause", "resume", "retry", "answer", "guide", "finish",
        "save", "back", "shell", "test", "lint", "edit",
    ]  # fmt: skip
    text: Prose = ""
    choice: int | None = None
    edits: list[Edit] = Field([], max_length=100)
    turn: int = 0
    code: Code = ""  # for `edit`, which is for notebooks


def routes(bench: Workbench) -> APIRouter:
    router = APIRouter(prefix="/workbench")

    @router.get("")
    def overview() -> Response:
        tasks = []
        for name in bench.names():
            # The list of runs says what is wrong with one that cannot be read.
            with (
                contextlib.suppress(InputError, StoreError, LookupError, ValueError),
                Store(bench.root / name) as store,
            ):
                tasks.append(standing(store, bench.sessions.get(name)))
        offered = {"models": list(bench.agents.models), "agents": bench.agents.names()}
        project = bench.project and str(bench.project.folder)
        return as_json(offered | {"project": project, "tasks": tasks})

    @router.post("", status_code=201)
    def begin(wanted: OwnTask) -> Response:
        bench.agents.model(wanted.model)
        project = bench.project if wanted.on_project else None
        if project:
            tree, settings, _ = project.read(bench.sandbox)
        elif wanted.on_project:
            raise InputError(
                phrase("This server has no project. Start it again with --project DIR.")
            )
        else:
            pasted = wanted.starter, wanted.tests, wanted.path.strip(), wanted.packages
            tree, settings = pasted_files(*pasted)
        task = own_task(wanted.description, tree, settings, wanted.max_turns)
        try:
            check_ready(task, bench.sandbox, is_project=bool(project))
        except NotReady as error:
            if not wanted.anyway:
                return JSONResponse({"detail": say(str(error), bench.lang), "anyway": True}, 400)
        return JSONResponse({"name": bench.begin(task, wanted.agent, wanted.model, project)}, 201)

    @router.get("/{name}")
    def watch(name: str, stamp: str = "") -> Response:
        """With the last reply's `stamp`, the files of the start are left out, and so is all of
        the episode if it has not changed.
        """
        folder, session = bench.folder(name), bench.sessions.get(name)
        view: dict[str, Any] = {"stamp": run_cache.stamp(folder), "activity": activity(session)}
        with Store(folder) as store:
            # The state is read first: once it says "ended", the episode that follows is whole.
            view |= standing(store, session)
            if stamp != view["stamp"] and (played := store.trajectory(KEY)):
                view |= progress(Checkpoint.stored_in(store), played)
                view["episode"] = episode_view(folder, KEY, with_task_files=not stamp)
        return as_json(view)

    @router.post("/{name}", status_code=204)
    def steer(name: str, command: Command) -> None:
        session = bench.session(name)
        commands: dict[str, Callable[[], None]] = {
            "pause": session.pause,
            "resume": session.resume,
            "retry": session.retry,
            "answer": lambda: session.answer(Person(command.text, command.choice)),
            "guide": lambda: session.guide(command.text),
            "finish": session.finish,
            "save": lambda: session.edit_files(command.edits),
            "back": lambda: session.go_back(command.turn),
            "shell": lambda: session.play(RunShell(command=command.text.strip() or "true")),
            "test": lambda: session.play(RunTests()),
            "lint": lambda: session.play(RunLinter()),
            "edit": lambda: session.edit_program(command.code),
        }
        commands[command.do]()

    @contextlib.contextmanager
    def stored(name: str) -> Iterator[tuple[RunConfig, Trees, Trajectory]]:
        with Store(bench.folder(name)) as store:
            task, played = store.task(KEY.task_id), store.trajectory(KEY)
            if not (task.workspace and played):
                raise InputError(phrase("This task has no files."))
            yield store.config(), Trees(task, played), played

    @router.get("/{name}/review")
    def changes(name: str) -> Response:
        """`there` is how a file stands in the project's folder, if this server may write to it."""
        with stored(name) as (config, trees, played):
            folder = bench.own_folder(config)
            there = review.standings(folder, trees) if folder else {}
            paths = {change.path for change in differences(trees.start, trees.at())}
            files = [{"path": p, "there": there.get(p)} for p in sorted(paths | there.keys())]
            tested = review.last_test(trees, played)
            view = {"turn": len(played.turns), "files": files, "tested": tested}
            return as_json(view | {"can_apply": bool(folder)})

    @router.get("/{name}/patch")
    def patch(name: str, turn: int | None = None) -> Response:
        with stored(name) as (config, trees, _):
            folder = bench.own_folder(config)
            prefix = folder and place_in_repository(folder)
            data = review.as_patch(trees.start, trees.at(turn), prefix or "")
            return Response(data, media_type="application/octet-stream")

    @router.get("/{name}/archive")
    def archive(name: str, turn: int | None = None) -> Response:
        with stored(name) as (_, trees, _):
            return Response(review.as_archive(trees.at(turn)), media_type="application/zip")

    @router.post("/{name}/apply")
    def apply(
        name: str, turn: Annotated[int, Body()], paths: Annotated[list[str] | None, Body()] = None
    ) -> dict[str, list[str]]:
        """`turn` is the review's, so that nothing is written that the person has not seen."""
        with stored(name) as (config, trees, _):
            if not (folder := bench.own_folder(config)):
                where = Path(config.project or "DIR")
                raise InputError(
                    phrase("To write there, start the server with --project {where}.", where=where)
                )
            if trees.at(turn) != trees.at():
                raise WrongMoment(
                    phrase("The files have changed since you looked. Review them again.")
                )
            return {"written": review.apply_to(folder, trees, paths)}

    return router
