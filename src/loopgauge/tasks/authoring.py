"""What an author starts from: a working task to edit, and the task file's JSON Schema."""

import json
from pathlib import Path
from typing import Any

from loopgauge.protocol.base import printable
from loopgauge.protocol.errors import InputError
from loopgauge.tasks import topics
from loopgauge.tasks.model import TaskFile

_TEMPLATE = Path(__file__).parents[1] / "suite" / "template"


def schema() -> dict[str, Any]:
    """The model's own schema, widened by what the plain form may leave out or shorten."""
    made = TaskFile.model_json_schema()
    made["required"].remove("kind")
    made["properties"]["$schema"] = {"type": "string"}
    constraints = made["properties"]["hidden_constraints"]
    constraints["items"] = {"anyOf": [{"type": "string"}, constraints["items"]]}
    for name in ("Constraint", "SideTopic"):
        topic = made["$defs"][name]["properties"]["topic"]
        topic["anyOf"] = [{"enum": sorted(topics.names())}, {"type": "null"}]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **made}


def start_task(folder: Path) -> None:
    """The folder's name is the task's id."""
    files = {p.relative_to(_TEMPLATE): p.read_text("utf-8") for p in _TEMPLATE.rglob("*.py")}
    task_id = json.dumps(printable(folder.resolve().name), ensure_ascii=False)
    document = (_TEMPLATE / "task.yaml").read_text("utf-8")
    files[Path("task.yaml")] = document.replace("TASK_ID", task_id)
    files[Path("task.schema.json")] = json.dumps(schema(), indent=2) + "\n"
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(f"{folder} exists, and was left as it is. Name a new folder.")
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8", newline="\n")
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}.") from None
