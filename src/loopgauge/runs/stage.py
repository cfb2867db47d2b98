"""What all the episodes of a run share."""

from dataclasses import dataclass, field

from loopgauge.env.hosted import HostedEnv
from loopgauge.models.base import Model
from loopgauge.models.pricing import Price, Priced
from loopgauge.models.providers import connect
from loopgauge.runs.casting import Cast, cast
from loopgauge.runs.config import Key, RunConfig
from loopgauge.tasks.model import Task


@dataclass(frozen=True)
class Stage:
    config: RunConfig
    cast: Cast
    sandbox: str | None = None
    user_model: Model | None = None
    judge_model: Model | None = None

    def env(self, task: Task, key: Key) -> HostedEnv:
        reveal, lang = self.config.reveal, self.config.lang
        return HostedEnv(
            task,
            key.seed,
            key.attempt,
            reveal=reveal,
            lang=lang,
            sandbox=self.sandbox,
            user_model=self.user_model,
            judge_model=self.judge_model,
        )


@dataclass(frozen=True)
class Recipe:
    """A stage as plain data, which can be sent to another machine. It holds no key."""

    config: RunConfig
    base_url: str | None = None
    sandbox: str | None = None
    script: list[object] = field(default_factory=list)
    price: Price | None = None
    agent_timeout: float = 600

    def stage(self) -> Stage:
        config = self.config
        model = connect(config.model, self.base_url, config.settings) if config.model else None
        if model and self.price:
            model = Priced(model, self.price)
        return Stage(
            config,
            cast(config.agent, model, self.script, self.agent_timeout),
            self.sandbox,
            self._helper(config.user_model),
            self._helper(config.judge_model),
        )

    def _helper(self, name: str | None) -> Model | None:
        """--base-url is the agent's server, so a helper from another provider does not use it."""
        if name is None:
            return None
        shared = name.partition("/")[0] == (self.config.model or name).partition("/")[0]
        return connect(name, self.base_url if shared else None)
