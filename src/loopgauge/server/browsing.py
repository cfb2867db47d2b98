"""The page's routes for reading runs."""

import json
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from loopgauge.grading.episode import ungraded_versions
from loopgauge.protocol.errors import NotFound
from loopgauge.protocol.trajectory import Language
from loopgauge.report import page
from loopgauge.report.comparison import Comparison, compare
from loopgauge.report.leaderboard import Leaderboard, leaderboard
from loopgauge.report.records import Records
from loopgauge.report.spreadsheet import as_csv
from loopgauge.runs.config import Key
from loopgauge.runs.store import Store
from loopgauge.server import editing
from loopgauge.server.run_cache import RunCache, is_live
from loopgauge.server.run_cache import stamp as stamp_of
from loopgauge.support.phrases import phrase
from loopgauge.workspaces.repository.trees import Trees

Names = Annotated[list[str], Query(min_length=1, max_length=50)]


def episode_view(folder: Path, key: Key, *, with_task_files: bool = True) -> dict[str, Any]:
    """An episode as it is stored, less the user's intent, which its player may not know yet."""
    with Store(folder) as store:
        records = Records(store)
        record = records.json(key, with_task_files=with_task_files)
        if record is None:
            raise NotFound(phrase("The episode {key} has not begun.", key=key))
        view: dict[str, Any] = json.loads(record)
        del view["trajectory"]["intent"]
        task = records.task(key)
        if view["grade"] is None and (played := store.trajectory(key)):
            view["grade"] = {"versions": [v.model_dump() for v in ungraded_versions(task, played)]}
    return view | {"actions": task.actions, "max_turns": task.max_turns}


def as_json(value: object) -> Response:
    """FastAPI's own encoder is slow on thousands of rows."""
    return Response(json.dumps(value), media_type="application/json")


def routes(runs: RunCache, language: Language) -> APIRouter:
    router = APIRouter()

    @router.get("/runs")
    def list_runs() -> Response:
        return as_json({"root": str(runs.root), "runs": list(runs.listing(language))})

    @router.get("/profile")
    def profile(run: str) -> Response:
        return as_json(runs.read(run).summary.model_dump(mode="json", include={"metrics"}))

    @router.get("/run")
    def one_run(run: str, stamp: str = "") -> Response:
        """Null if nothing has changed since `stamp`."""
        cached = runs.read(run)
        live = bool(cached.summary.unfinished) and is_live(cached.run.folder, cached.run.config)
        if stamp == (now := cached.stamp + "-live" * live):
            return as_json(None)
        return as_json(
            page.run_view(cached.run, cached.summary, language, live=live) | {"stamp": now}
        )

    @router.get("/stamps")
    def stamps(run: Names) -> list[str]:
        return [stamp_of(runs.folder(name)) for name in run]

    @router.get("/episode")
    def episode(run: str, id: str) -> Response:
        view = episode_view(folder := runs.folder(run), Key.parse(id))
        if view["result"] is None:
            with Store(folder) as store:
                view["live"] = is_live(folder, store.config())
        return as_json(view)

    @router.get("/file")
    def one_file(run: str, id: str, path: str) -> Response:
        """As it stands after the last turn, for the editor."""
        key = Key.parse(id)
        with Store(runs.folder(run)) as store:
            if not (played := store.trajectory(key)):
                raise NotFound(phrase("The episode {key} has not begun.", key=key))
            return as_json(
                editing.opened(Trees(store.task(key.task_id), played).at(), path, language)
            )

    @router.post("/lint")
    def lint(edit: editing.Edit) -> Response:
        return as_json(editing.lint_marks(edit.path, edit.text or ""))

    @router.get("/comparison")
    def comparison(a: str, b: str) -> Comparison:
        return compare(runs.read(a).run, runs.read(b).run, language)

    @router.get("/leaderboard")
    def ranking(run: Names) -> Leaderboard:
        return leaderboard({name: runs.read(name).run for name in run}, language)

    @router.get("/csv")
    def spreadsheet(run: Names) -> Response:
        return Response(as_csv({name: runs.read(name).run for name in run}), media_type="text/csv")

    @router.get("/html")
    def report(run: Names) -> Response:
        read = {name: runs.read(name) for name in run}
        pieces = page.report(
            {name: cached.run for name, cached in read.items()},
            {name: cached.summary for name, cached in read.items()},
            language,
        )
        return StreamingResponse(pieces, media_type="application/octet-stream")

    return router
