"""Turns whatever an agent sent into an action, or into a problem that it can act on."""

import functools
import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError

from loopgauge.protocol.actions import ACTIONS, Action, BaseAction, Diagnosis, own_fields
from loopgauge.protocol.replies import ModelReply, ToolCall
from loopgauge.replies.extraction import fenced_code, find_object, without_thinking
from loopgauge.support.phrases import joined, phrase

MAX_TEXT = 1_000_000
_DROPPED_CODE = "ignored code that the action does not take"

# What some actions do where there are files. Their optional fields then go unmentioned.
WITH_FILES = {
    "run_tests": phrase("Run all of the project's tests. For only some, use the shell."),
    "run_linter": phrase("Lint the Python files that you have changed."),
    "ask_clarification": phrase("Ask the user a specific question."),
    "submit": phrase("Finish, and have the files graded as they are."),
}


class Parsed(NamedTuple):
    action: Action | None
    problem: str = ""
    repairs: tuple[str, ...] = ()

    @property
    def dropped_code(self) -> bool:
        """Code was sent with an action that takes none."""
        return _DROPPED_CODE in self.repairs


class _Invalid(Exception):
    pass


def parse(sent: object, offered: Sequence[str] = tuple(ACTIONS)) -> Parsed:
    """Never raises."""
    repairs: list[str] = []
    try:
        return Parsed(
            _validate(_fields(sent, repairs, offered), offered, repairs), "", tuple(repairs)
        )
    except _Invalid as problem:
        return Parsed(None, str(problem), tuple(repairs))
    except (ValueError, RecursionError):
        return Parsed(
            None, phrase("A value in it is too large, or nested too deeply."), tuple(repairs)
        )


def as_sent(sent: object) -> str:
    """For the record. Never raises."""
    try:
        return str(sent)[:MAX_TEXT]
    except (ValueError, RecursionError):
        return f"<a {type(sent).__name__} too large to show>"


def example(name: str) -> str:
    """The smallest JSON for an action, with dots for its values."""
    required = [field for field, needed in own_fields(ACTIONS[name]).items() if needed]
    values = {field: ["...", "..."] if field == "options" else "..." for field in required}
    return json.dumps({"action": name, **values})


def has_files(offered: Sequence[str]) -> bool:
    return "read_file" in offered


def installed(offered: Sequence[str]) -> str:
    """What the agent has to work with."""
    if has_files(offered):
        return phrase(
            "The project's packages, pytest and git are installed, and nothing more can be."
        )
    return phrase("Only Python's standard library and what the task names are installed.")


@functools.cache
def describe(name: str, offered: tuple[str, ...] = ()) -> str:
    """One line that shows an action and says what it does."""
    if has_files(offered) and name in WITH_FILES:
        return joined("  ", [example(name), WITH_FILES[name]])
    optional = [field for field, needed in own_fields(ACTIONS[name]).items() if not needed]
    parts: list[str] = [phrase(ACTIONS[name].__doc__ or "")]
    for field in optional:
        parts.append(phrase('Optional: "{field}".', field=field))
        if description := ACTIONS[name].model_fields[field].description:
            parts.append(phrase(description))
    return joined("  ", [example(name), joined(" ", parts)])


def _fields(sent: object, repairs: list[str], offered: Sequence[str]) -> dict[str, Any]:
    if isinstance(sent, BaseAction):
        return sent.model_dump()
    if isinstance(sent, Mapping):
        return dict(sent)
    if isinstance(sent, str):
        return _from_text(sent, False, repairs, offered)
    if not isinstance(sent, ModelReply):
        raise _Invalid(phrase("An action is a JSON object, not {name}.", name=type(sent).__name__))
    own = {
        key: value
        for key, value in _from_reply(sent, repairs, offered).items()
        if value is not None
    }
    return {**own, **sent.notes}


def _from_reply(sent: ModelReply, repairs: list[str], offered: Sequence[str]) -> dict[str, Any]:
    if sent.action:
        return dict(sent.action)
    if not sent.tool_calls:
        return _from_text(sent.text, sent.cut_off, repairs, offered)
    if len(sent.tool_calls) > 1:
        repairs.append("ran only the first of several tool calls")
    fields = _from_call(sent.tool_calls[0], sent.cut_off, repairs)
    return {"thought": without_thinking(sent.text).strip() or None, **fields}


def _from_call(call: ToolCall, cut_off: bool, repairs: list[str]) -> dict[str, Any]:
    if call.arguments.strip() in ("", "{}", "null") and not cut_off:
        return {"action": call.name}
    found, mended = find_object(call.arguments, (), cut_off=cut_off)
    if found is None:
        raise _Invalid(
            _CUT_OFF if cut_off else phrase("The tool call's arguments are not valid JSON.")
        )
    repairs += mended
    return {**found, "action": call.name}


_CUT_OFF = phrase("Your reply was cut off at the token limit, so nothing ran. Send a shorter one.")


def _from_text(
    text: str, cut_off: bool, repairs: list[str], offered: Sequence[str]
) -> dict[str, Any]:
    if len(text) > MAX_TEXT:
        raise _Invalid(
            phrase("The reply is longer than {max_text:,} characters.", max_text=MAX_TEXT)
        )
    if (answer := without_thinking(text)) != text:
        repairs.append("skipped the thinking")
        text = answer
    found, mended = find_object(text, ("action", "arguments", "parameters"), cut_off=cut_off)
    code = fenced_code(text, cut_off=cut_off)
    if found is not None:
        repairs += mended
        found = _unwrap(found, repairs)
        if code and found.get("action") == "run_code" and found.get("code") in (None, "", "..."):
            repairs.append("took the code from a code fence")
            found["code"] = code
        return found
    if cut_off:
        raise _Invalid(_CUT_OFF)
    if '"action"' in text:
        raise _Invalid(
            phrase("The JSON is broken or unfinished, so nothing ran. Send it again, whole.")
        )
    if has_files(offered) and "run_code" not in offered:
        raise _Invalid(
            phrase(
                "There is no action in it. Send one JSON object, like {example}.",
                example=example("read_file"),
            )
        )
    if code:
        repairs.append("read a code fence as run_code")
        return {"action": "run_code", "code": code}
    raise _Invalid(
        phrase(
            "There is no action in it. Send one JSON object, like {example}.",
            example=example("run_code"),
        )
    )


def _unwrap(found: dict[str, Any], repairs: list[str]) -> dict[str, Any]:
    """Accept a tool call that was written as text."""
    for key in ("arguments", "parameters"):
        if key in found:
            arguments = found.pop(key) or {}
            if isinstance(arguments, str):
                arguments = find_object(arguments, ())[0] or {}
            if isinstance(arguments, dict):
                repairs.append("read a tool call written as text")
                return {"action": found.pop("name", None), **found, **arguments}
    return found


def _validate(fields: dict[str, Any], offered: Sequence[str], repairs: list[str]) -> Action:
    given = fields.get("action")
    name = given.strip().lower() if isinstance(given, str) else ""
    if name not in offered:
        if name in ACTIONS:
            what = phrase("{name} is not available in this task", name=name)
        else:
            what = (
                phrase("There is no action {name!r}", name=name[:60])
                if name
                else phrase('The "action" field is missing')
            )
        raise _Invalid(
            phrase("{what}. The actions are: {actions}.", what=what, actions=", ".join(offered))
        )
    cls = ACTIONS[name]
    if fields.get("code") and "code" not in cls.model_fields:
        repairs.append(_DROPPED_CODE)
    if unknown := [str(key)[:40] for key in fields if key not in (*cls.model_fields, "code")]:
        repairs.append(phrase("ignored unknown fields: {fields}", fields=", ".join(unknown[:10])))
    known = {key: value for key, value in fields.items() if key in cls.model_fields}
    known |= {"action": name, "diagnosis": read_diagnosis(known.get("diagnosis"))}
    try:
        return cls.model_validate(known)
    except ValidationError as error:
        first = error.errors()[0]
        field, why = first["loc"][0], first["msg"]
        problem = (
            phrase("is missing")
            if first["type"] == "missing"
            else phrase("is wrong: {why}", why=why)
        )
        raise _Invalid(
            phrase(
                '"{field}" {problem}. Send {example}.',
                field=field,
                problem=problem,
                example=example(name),
            )
        ) from None


def read_diagnosis(given: Any) -> Diagnosis | None:
    """A note in a loose shape must not cost the turn that it rides on."""
    if isinstance(given, str):
        return Diagnosis(cause=given) if given.strip() else None
    if not isinstance(given, Mapping):
        return given if isinstance(given, Diagnosis) else None
    category, cause, line = (given.get(key) for key in ("category", "cause", "line"))
    numbered = isinstance(line, int | str) and str(line).isdecimal() and len(str(line)) < 9
    # Several lines stay in the cause, where they are scored as a list.
    extra = f" (lines {line})" if line and not numbered else ""
    return Diagnosis(
        category=str(category).strip().lower() if category else None,
        cause=f"{cause or ''}{extra}",
        line=int(str(line)) if numbered else None,
        file=str(given.get("file") or "").strip()[:1000] or None,
    )
