"""Think, act, observe."""

from loopgauge.agents.base import prompt
from loopgauge.agents.conversation import Conversation
from loopgauge.models.base import Message, Model
from loopgauge.protocol.actions import CATEGORIES, Observation
from loopgauge.protocol.replies import ModelReply


class React:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._conversation: Conversation | None = None

    def act(self, observation: Observation) -> ModelReply:
        if self._conversation is None:
            self._conversation = Conversation(
                self._model, observation.actions, lambda tools: _opening(observation, tools)
            )
        else:
            advice = prompt("react_turn", observation=observation, tools=self._model.takes_tools)
            self._conversation.hear(observation.text, advice, observation.message)
        return self._conversation.reply()


def _opening(first: Observation, tools: bool) -> list[Message]:
    values = {"observation": first, "tools": tools, "categories": CATEGORIES}
    return [
        Message("system", prompt("system", actions=first.actions, **values)),
        Message("user", prompt("react_task", **values)),
    ]
