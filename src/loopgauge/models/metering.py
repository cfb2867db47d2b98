"""Counts what one episode's requests to a shared model take."""

from collections.abc import Sequence

from loopgauge.models.base import Completion, Message, Model, Tool
from loopgauge.models.go_ahead import BEFORE_REQUEST
from loopgauge.protocol.replies import Usage, spent


class Metered:
    def __init__(self, model: Model) -> None:
        self._model, self.name = model, model.name
        self._usages: list[Usage] = []

    @property
    def takes_tools(self) -> bool:
        return self._model.takes_tools

    def complete(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Completion:
        BEFORE_REQUEST.get()()  # a model in this process has no transport to do that
        completion = self._model.complete(messages, tools)
        self._usages.append(completion.reply.usage)
        return completion

    def take(self) -> Usage | None:
        """What has been used since this was last called."""
        usages, self._usages = self._usages, []
        return spent(usages)
