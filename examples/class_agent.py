"""loopgauge run --tasks loop-001 --agent examples.class_agent:Careful"""


class Careful:
    """One instance plays one episode. `act` may also be `async`."""

    def __init__(self):
        self.asked = False

    def act(self, observation):
        if not self.asked:
            self.asked = True
            return {"action": "ask_clarification", "question": "What is merge([1, None], [1])?"}
        dropped = "{None}" if "`[1]`" in observation.text else "set()"
        return {"action": "submit", "code": f"def merge(x, y): return list({{*x, *y}} - {dropped})"}
