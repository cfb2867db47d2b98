"""A replay leaves out only the cells that could make no difference."""

import random

from helpers import GOOD, NAIVE, TESTS, code, play

from loopgauge.protocol.execution import Cell, CellResult
from loopgauge.workspaces.notebook.replaced import without_replaced

PIECES = [
    "def f(): return {n}",
    "def f(x=1): return g() + {n}",
    "def g(): return {n}",
    "def g(x: f = None) -> List[int]: return {n}",
    "def g(x=f): return x() + {n}",
    "def g(x: seen.append({n}) = 0): return {n}",
    "@seen.append\ndef f(): return {n}",
    "from typing import List",
    "from math import pi as f",
    "seen.append(f)",
    "h = g",
]


def left_by(cells):
    scope = {"seen": [], "f": lambda: 0, "g": lambda: 0}
    for cell in cells:
        try:
            exec(cell.code, scope)
        except NameError as error:
            return str(error)

    def shown(value, depth=0):
        if isinstance(value, list | tuple):
            return [shown(each, depth) for each in value]
        if hasattr(value, "__code__") and depth < 4:
            held = [*(value.__defaults__ or ()), *value.__annotations__.values()]
            return value.__code__.co_consts, shown(held, depth + 1)
        return None if hasattr(value, "__code__") else value

    return {name: shown(value) for name, value in scope.items() if name != "__builtins__"}


def test_the_rest_leave_the_same_state_as_all():
    rng, left_out = random.Random(0), 0
    for _ in range(3000):
        sources = [
            "\n".join(rng.choice(PIECES).format(n=rng.randrange(999)) for _ in range(size))
            for size in rng.choices((1, 1, 2), k=5)
        ]
        cells = [Cell(turn=n, code=text, result=CellResult()) for n, text in enumerate(sources)]
        if isinstance(expected := left_by(cells), dict):  # a cell that crashed would be kept
            kept = without_replaced(cells)
            assert left_by(kept) == expected, sources
            left_out += len(cells) - len(kept)
    assert left_out > 200


def test_a_draft_that_a_later_cell_kept_hold_of_still_counts():
    steps = code(GOOD), code("old = merge"), code(NAIVE), code("def merge(x, y): return old(x, y)")
    played = play("loop-001", *steps, TESTS)
    assert played.seen[-1].ok and played.result.solved


def test_the_kernel_that_the_checks_ran_in_never_goes_back_to_the_agent():
    spy = "import sys\ndef merge(x, y):\n    sys.seen = open('seen', 'w')\n    return x"
    look = code("import os\nprint(os.listdir(), hasattr(sys, 'seen'), helper(), merge.__name__)")
    played = play("loop-001", code("def helper(): return 7"), code(spy), TESTS, TESTS, look)
    assert played.seen[2].text.startswith(played.seen[3].text[:40])
    assert "[] False 7 merge" in played.seen[-1].text
