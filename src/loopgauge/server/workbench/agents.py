"""The agents and models that a server offers. The page can name no others."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from loopgauge.bridges.confined.agent import ConfinedAgent
from loopgauge.bridges.confined.setup import PREFIX, Setup, set_up
from loopgauge.bridges.gateway.provider import Provider
from loopgauge.bridges.programs import PROGRAMS
from loopgauge.models.base import Model, Settings
from loopgauge.models.pricing import Price
from loopgauge.models.providers import connect
from loopgauge.protocol.errors import InputError
from loopgauge.support.phrases import phrase

REFLECT = "reflect"
_SILENCE = 1800  # seconds for which a program may ask nothing. A person can see that, and retry.


@dataclass(frozen=True)
class ModelOptions:
    names: Sequence[str]
    base_url: str | None
    settings: Settings
    price: Price | None
    timeout: float


class Agents:
    """`own` are `confined:` commands. No program is shown the `private` folders."""

    def __init__(self, options: ModelOptions, own: Sequence[str], private: Sequence[Path]) -> None:
        self.settings, self._options, self._private = options.settings, options, private
        self.models = {
            name: connect(
                name, options.base_url, self.settings, price=options.price, timeout=options.timeout
            )
            for name in options.names
        }
        self._own = list(own)
        for name in own:
            self._setup(name)

    def names(self) -> list[str]:
        installed = (name for name, each in PROGRAMS.items() if shutil.which(each.command))
        return list(dict.fromkeys([REFLECT, *installed, *self._own]))

    def model(self, name: str) -> Model:
        if name not in self.models:
            what, model = name or phrase("a model"), name or "PROVIDER/NAME"
            raise InputError(
                phrase(
                    "This server does not offer {what}. Start it again with --model {model}.",
                    what=what,
                    model=model,
                )
            )
        return self.models[name]

    def program(self, name: str, model: str) -> ConfinedAgent:
        self.model(model)
        options = self._options
        provider = Provider(model, options.base_url, self.settings, options.price, options.timeout)
        return ConfinedAgent(self._setup(name), provider, _SILENCE)

    def recorded(self, name: str, model: str, sandbox: str | None) -> dict[str, Any]:
        """The fields of a run's configuration. Raises unless that pair can start."""
        self.model(model)
        fields = {"agent": name, "model": model, "settings": self.settings}
        if name == REFLECT:
            return fields
        self.program(name, model)
        return fields | self._setup(name).recorded(sandbox)

    def _setup(self, name: str) -> Setup:
        if not (name in PROGRAMS or (name in self._own and name.startswith(PREFIX))):
            raise InputError(
                phrase(
                    "This server does not offer {name}. It has {reflect}, those of {programs} "
                    "that are installed, and any --agent {prefix}COMMAND.",
                    name=name,
                    reflect=REFLECT,
                    programs=", ".join(PROGRAMS),
                    prefix=PREFIX,
                )
            )
        return set_up(name, [], None, None, False, self._private)
