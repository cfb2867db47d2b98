"""Where a steered episode stands, as the page shows it beside the replay."""

import contextlib
import json
from typing import Any

from loopgauge.agents.recall import question_in
from loopgauge.protocol.actions import OwnTools
from loopgauge.protocol.replies import spent
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.runs.store import Store
from loopgauge.server.workbench.checkpoint import KEY, Checkpoint
from loopgauge.server.workbench.session import Session

# The tools with which agent programs keep a plan, and the field that has its steps.
_PLAN_TOOLS = {"update_plan": "plan", "todowrite": "todos", "write_todos": "todos"}


def standing(store: Store, session: Session | None) -> dict[str, Any]:
    checkpoint, config = Checkpoint.stored_in(store), store.config()
    question = checkpoint.question(config.lang)
    state = "asking" if question else "paused" if not session or session.paused else "working"
    return {
        "name": store.folder.name,
        "description": store.task(KEY.task_id, contents=False).description.say("en"),
        "agent": config.agent,
        "model": config.model,
        "project": config.project,
        "state": "ended" if store.statuses()[KEY] in ("done", "error") else state,
        "question": question and question.model_dump(mode="json"),
        "rewrite": checkpoint.rewrite,
        "held": checkpoint.held and checkpoint.held.model_dump(),
        "problem": checkpoint.problem,
    }


def activity(session: Session | None) -> dict[str, Any] | None:
    stint = session and not session.paused and session.stint
    return {"doing": stint.doing, "since": stint.since} if stint else None


def progress(checkpoint: Checkpoint, played: Trajectory) -> dict[str, Any]:
    """The plan, the requirements that have been learnt, and the cost."""
    pending = checkpoint.pending
    notes = (pending[1] if pending else checkpoint.agent).memory.notes
    said = [(each.after_turn, 1, None, each.text) for each in played.guidance]
    answered = [
        (t.number, 0, question_in(t.action), t.answer.text) for t in played.turns if t.answer
    ]
    usage = spent([played.usage, pending and pending[0].usage])
    return {
        "plan": notes.plan if notes else _own_plan(played),
        "requirements": [
            {"turn": turn, "asked": asked, "said": text}
            for turn, _, asked, text in sorted([*said, *answered], key=lambda each: each[:2])
        ],
        "usage": usage and usage.model_dump(),
    }


def _own_plan(played: Trajectory) -> str:
    actions = (turn.action for turn in reversed(played.turns))
    for call in (c for each in actions if isinstance(each, OwnTools) for c in each.calls):
        with contextlib.suppress(
            ValueError, LookupError, TypeError, AttributeError, RecursionError
        ):
            steps = json.loads(call.arguments)[_PLAN_TOOLS[call.name.lower()]]
            return "\n".join(
                f"{'✓' if step.get('status') == 'completed' else '-'} "
                f"{step.get('step') or step.get('content') or step['description']}"
                for step in steps
            )
    return ""
