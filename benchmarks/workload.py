"""The five-turn episode that both sides play: write, test, fix, test, submit."""

EPISODES = 200
REFERENCE = "def total(rows):\n    return sum(row for row in rows if row is not None)\n"
VISIBLE = [[1, 2], [3, None]]
HIDDEN = [[], [None], [0, -1], [5, None, 5], list(range(50))]
CHECKS = f"def check_totals(t):\n    for rows in {HIDDEN!r}:\n        t.same(rows)\n"


def drafts(episode: int) -> tuple[str, str]:
    """A wrong and a right solution, different in each episode so that nothing can be cached."""
    head = f"def total(rows):\n    start = {episode}\n    return "
    return head + "sum(rows, start) - start\n", head + "sum(filter(None, rows), start) - start\n"


def actions(episode: int) -> list[dict[str, str]]:
    wrong, right = ({"action": "run_code", "code": code} for code in drafts(episode))
    return [wrong, {"action": "run_tests"}, right, {"action": "run_tests"}, {"action": "submit"}]
