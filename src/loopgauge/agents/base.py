"""What an agent is."""

import functools
from typing import TYPE_CHECKING, Protocol

from loopgauge.protocol.actions import Observation
from loopgauge.protocol.parsing import describe

if TYPE_CHECKING:
    import jinja2


class Agent(Protocol):
    """One instance plays one episode."""

    def act(self, observation: Observation) -> object:
        """Return anything that `Env.step` takes."""


class NoMoreActions(Exception):
    """The agent has stopped. Its code is graded as it stands."""


@functools.cache
def _templates() -> "jinja2.Environment":
    import jinja2

    loader = jinja2.PackageLoader("loopgauge.agents", "prompts")
    return jinja2.Environment(loader=loader, undefined=jinja2.StrictUndefined, trim_blocks=True)


def prompt(name: str, **values: object) -> str:
    return _templates().get_template(f"{name}.jinja").render(values, describe=describe).strip()
