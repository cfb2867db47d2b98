"""What makes a run the run that it is."""

import re
from typing import Literal, NamedTuple

from pydantic import ConfigDict, Field

from loopgauge.models.base import Settings
from loopgauge.protocol.base import Record, Text
from loopgauge.protocol.errors import NotFound
from loopgauge.protocol.replies import Rare
from loopgauge.protocol.results import Result
from loopgauge.protocol.trajectory import Language
from loopgauge.support.phrases import joined, phrase

PERSON = "person"  # the agent of a run that somebody played by hand


class Key(NamedTuple):
    """Names an episode within a run."""

    task_id: str
    seed: int
    attempt: int

    def __str__(self) -> str:
        return f"{self.task_id}:{self.seed}:{self.attempt}"

    @classmethod
    def of(cls, result: Result) -> "Key":
        return cls(result.task_id, result.seed, result.attempt)

    @classmethod
    def parse(cls, text: str) -> "Key":
        if found := re.fullmatch(r"(.+):(\d{1,19}):(\d{1,9})", text, re.S):
            if int(found[2]) < 2**63:
                return cls(found[1], int(found[2]), int(found[3]))
        raise NotFound(f"{text!r} names no episode. The form is TASK:SEED:ATTEMPT.")


class RunConfig(Record):
    """A run is resumed only with the same values. It holds no key and no address."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    agent: Text
    given_label: Text | None = Field(None, alias="label")
    script_hash: str | None = None
    source_hashes: Rare[dict[str, str]] = {}  # of an outside agent's files
    # Of an agent program that ran inside the shell. Its files are given by name and hash.
    confined: bool = False
    agent_version: Text | None = None
    agent_settings: Text | None = None
    agent_instructions: Text | None = None
    provider_tools: bool = False
    model: Text | None = None
    settings: Settings = Settings()
    reveal: bool = False
    lang: Language = "en"
    user_model: str | None = None
    judge_model: str | None = None
    workspace: Literal["notebook", "files"] = "notebook"  # of its function tasks
    test_strength: bool = False
    project: Rare[Text | None] = None  # in the workbench: the folder of which the task is a copy

    @property
    def scripted(self) -> bool:
        return self.agent.startswith(("player/", "script:"))

    @property
    def unconfined(self) -> bool:
        """An outside agent has the user's rights, so it could read the suite."""
        return not (self.scripted or self.model or self.agent == PERSON)

    @property
    def label(self) -> str:
        """The user's own label never hides what played."""
        return f"{self.given_label}: " + self._player if self.given_label else self._player

    @property
    def _player(self) -> str:
        if self.agent == PERSON:
            return phrase("a person")
        if self.scripted:
            return phrase("{agent} (scripted, not a model)", agent=self.agent)
        if self.unconfined:
            return phrase("{agent} (unconfined)", agent=self.agent)
        effort = self.settings.reasoning_effort
        notes = [
            phrase("confined") if self.confined else None,
            effort and phrase("effort {effort}", effort=effort),
        ]
        notes += [phrase("provider's tools") if self.provider_tools else None]
        notes += [self.agent_settings, self.agent_instructions]
        about = joined(", ", filter(None, notes))
        agent = " ".join(filter(None, [self.agent, self.agent_version]))
        return phrase("{agent} on {model}", agent=agent, model=self.model) + (
            " (" + about + ")" if about else ""
        )

    def differences(self, other: "RunConfig") -> list[str]:
        mine, theirs = (
            c.model_dump(exclude={"settings", "source_hashes"}) | dict(c.settings)
            for c in (self, other)
        )
        if self.script_hash and other.script_hash:  # the same script may be reached by another path
            del mine["agent"]
        found = [
            "the script has changed"
            if name == "script_hash"
            else f"{name.replace('_', ' ')} was {value!r}, and is now {theirs[name]!r}"
            for name, value in mine.items()
            if value != theirs[name]
        ]
        now = other.source_hashes
        changed = [name for name, was in self.source_hashes.items() if now.get(name, was) != was]
        return found + [f"the agent's code has changed ({', '.join(changed[:5])})"] * bool(changed)
