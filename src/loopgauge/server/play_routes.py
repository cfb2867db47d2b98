"""The page's routes for a person who plays a task by hand."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Response

from loopgauge.runs.config import Key
from loopgauge.runs.store import FILE
from loopgauge.server.browsing import as_json
from loopgauge.server.editing import Edit
from loopgauge.server.play import Play


def routes(play: Play) -> APIRouter:
    router = APIRouter(prefix="/play")

    @router.get("")
    def overview() -> Response:
        tasks = [
            {"id": task.task_id, "difficulty": task.difficulty, "start": play.teaser(task)}
            | {"form": "project" if task.is_project else task.workspace_kind}
            for task in play.tasks.values()
        ]
        begun = (play.folder / FILE).exists()
        return as_json({"run": play.folder.name, "begun": begun, "tasks": tasks})

    @router.post("", status_code=201)
    def begin(task_id: Annotated[str, Body(embed=True)]) -> dict[str, str]:
        return {"id": str(play.begin(task_id))}

    @router.post("/turn", status_code=204)
    def act(id: str, action: dict[str, Any]) -> None:
        play.step(Key.parse(id), action)

    @router.post("/save", status_code=204)
    def save(
        id: str,
        edits: Annotated[list[Edit], Body(min_length=1, max_length=100)],
        notes: dict[str, Any],
    ) -> None:
        play.step(Key.parse(id), notes, edits)

    return router
