"""Only their own checks outdent a node with later siblings, undo while a group is open, delete a
node with children, or set one node's text twice running.
"""

from copy import deepcopy
from functools import cache

ERRORS = (KeyError, IndexError, ValueError)
MAKE_IDS = {"insert"}
VIEWS = {"lines": lambda lines: list(map(tuple, lines)), "undo": bool, "redo": bool}


class Id:
    """One thing's id in the reference and in the solution. It is only ever handed back."""

    def __init__(self, name, values):
        self.name, self.values = name, values

    def __repr__(self):
        return self.name


class Twin:
    """Makes each call on the reference and on the solution, and demands the same outcome.

    A call gives an `Id`, or the result as `VIEWS` reads it, or None if it raised.
    """

    def __init__(self, t, *args):
        self.apis = [m.OutlineAdapter(*deepcopy(args)) for m in (t.reference, t.solution)]
        self.bound = cache(lambda side, method: getattr(self.apis[side], method))
        self.log = [f"OutlineAdapter{args}"]

    def __getattr__(self, method):
        return lambda *args: self.call(method, args)

    def attempt(self, side, method, args):
        own = [a.values[side] if isinstance(a, Id) else deepcopy(a) for a in args]
        try:
            result = self.bound(side, method)(*own)
        except ERRORS as error:
            return None, next(kind.__name__ for kind in ERRORS if isinstance(error, kind))
        return result, None

    def call(self, method, args):
        self.log.append(f"{method}({', '.join(map(repr, args))})")
        results, errors = zip(*(self.attempt(side, method, args) for side in (0, 1)), strict=True)
        self.expect(*(error or "no error" for error in errors))
        if errors[0]:
            return None
        if method in MAKE_IDS:
            made = Id(f"id{len(self.log)}", results)
            self.log[-1] = f"{made} = {self.log[-1]}"
            return made
        expected, actual = map(VIEWS.get(method, lambda result: None), results)
        self.expect(expected, actual)
        return expected

    def expect(self, expected, actual):
        assert actual == expected, f"expected {expected}, got {actual} after {'; '.join(self.log)}"


def sample(t):
    """p has the children a, b and c; b has x; q follows p."""
    doc = Twin(t)
    p, q = doc.insert(None, 0, "p"), doc.insert(None, 1, "q")
    c, a, b = doc.insert(p, 0, "c"), doc.insert(p, 0, "a"), doc.insert(p, 1, "b")
    return doc, p, q, a, b, c, doc.insert(b, 0, "x")


def travel(doc, back, forward=0):
    for method in ["undo"] * back + ["redo"] * forward:
        doc.call(method, ())
        doc.lines()


def check_edits(t):
    doc, p, q, a, b, c, x = sample(t)
    for method, *args in [
        ("move", a, p, 2),
        ("move", b, p, 1),
        ("move", b, p, 1),
        ("outdent", x),
        ("move", p, q, 0),
        ("outdent", a),
        ("set_text", c, ""),
        ("outdent", a),
        ("set_text", b, "b"),
        ("delete", c),
    ]:
        doc.call(method, args)
        doc.lines()
    travel(doc, 10, 11)
    Twin(t).lines()


def check_errors(t):
    doc, p, q, a, _, c, x = sample(t)
    doc.move(p, p, 0)
    doc.move(p, x, 0)
    doc.move(a, p, 3)
    doc.move(a, q, 1)
    doc.move(c, None, -1)
    doc.insert(p, 4, "gap")
    doc.insert(None, -1, "negative")
    doc.outdent(q)
    doc.commit()
    doc.rollback()
    doc.delete(x)
    doc.set_text(x, "gone")
    doc.insert(x, 0, "gone")
    doc.move(a, x, 0)
    doc.move(x, p, 0)
    doc.outdent(x)
    doc.delete(x)
    doc.lines()
    travel(doc, 2)


def check_groups(t):
    for inner in ("commit", "rollback"):
        for outer in ("commit", "rollback"):
            doc, p, q, a, b, _, _ = sample(t)
            doc.begin()
            doc.set_text(a, "A")
            doc.begin()
            doc.move(b, q, 0)
            doc.insert(p, 9, "gap")
            doc.delete(a)
            doc.call(inner, ())
            doc.insert(q, 0, "new")
            doc.lines()
            doc.call(outer, ())
            doc.lines()
            travel(doc, 2, 3)


def check_stable_ids(t):
    doc, _, q, _, _, _, x = sample(t)
    doc.delete(x)
    doc.undo()
    doc.set_text(x, "back")
    undone = doc.insert(q, 0, "undone")
    doc.undo()
    doc.redo()
    doc.set_text(undone, "redone")
    travel(doc, 2)
    doc.begin()
    dropped = doc.insert(q, 0, "dropped")
    doc.rollback()
    for text in ("one", "two"):
        doc.insert(q, 0, text)
        doc.set_text(undone, "stale")
        doc.delete(dropped)
    doc.lines()


def check_redo_survives(t):
    for script in (
        "begin commit",
        "begin edit rollback",
        "begin begin edit rollback commit",
        "begin begin edit commit rollback",
        "begin fail commit",
        "begin edit commit",
        "edit",
    ):
        doc = Twin(t)
        node = doc.insert(None, 0, "first")
        doc.set_text(node, "second")
        doc.undo()
        calls = {"edit": ("set_text", (node, "first")), "fail": ("outdent", (node,))}
        for word in script.split():
            doc.call(*calls.get(word, (word, ())))
        travel(doc, 0, 1)
        travel(doc, 2)


def check_later_siblings(t):
    doc, p, q, a, b, c, _ = sample(t)
    doc.insert(c, 0, "y")
    doc.insert(p, 3, "d")
    doc.outdent(b)
    doc.lines()
    travel(doc, 1, 1)
    doc.undo()
    doc.move(p, q, 0)
    doc.insert(q, 1, "r")
    doc.outdent(a)
    doc.lines()
    travel(doc, 1)


def check_undo_in_group(t):
    for method in ("undo", "redo"):
        for depth, edits in ((1, 2), (2, 1), (1, 0)):
            doc = Twin(t)
            node = doc.insert(None, 0, "first")
            doc.set_text(node, "second")
            doc.undo()
            for _ in range(depth):
                doc.begin()
                for number in range(edits):
                    doc.insert(node, 0, f"child {number}")
            doc.call(method, ())
            doc.lines()
            for _ in range(depth):
                doc.commit()
            travel(doc, 1, 2)


def check_deleted_children(t):
    doc, p, q, a, b, _, x = sample(t)
    doc.insert(b, 1, "y")
    doc.insert(x, 0, "z")
    doc.delete(b)
    doc.lines()
    travel(doc, 1, 1)
    doc.move(x, q, 0)
    doc.lines()
    travel(doc, 2)
    doc.begin()
    doc.delete(p)
    doc.lines()
    doc.rollback()
    doc.set_text(a, "back")
    doc.lines()


def check_typing(t):
    def type_in(doc, node, text, start=0):
        for end in range(start, len(text)):
            doc.set_text(node, text[: end + 1])
            doc.lines()

    doc = Twin(t)
    type_in(doc, doc.insert(None, 0, ""), "to do it")
    travel(doc, 9, 9)
    for script in ("other", "move", "undo", "undo redo", "begin same commit", "fail"):
        doc = Twin(t)
        node, other = doc.insert(None, 0, ""), doc.insert(None, 1, "")
        calls = {
            "other": ("set_text", (other, "x")),
            "same": ("set_text", (node, "aB")),
            "move": ("move", (node, None, 1)),
            "fail": ("outdent", (node,)),
        }
        type_in(doc, node, "ab")
        for word in script.split():
            doc.call(*calls.get(word, (word, ())))
        type_in(doc, node, "abcd", 2)
        travel(doc, 4, 2)


def check_mixed_use(t):
    doc, depth, nodes = Twin(t), 0, {}
    for number in range(30):
        lines, roll = doc.lines(), t.random.random()
        live = [nodes[text] for _, text in lines]
        if roll < 0.3 or not live:
            nodes[f"n{number}"] = doc.insert(t.random.choice([None, *live]), 0, f"n{number}")
        elif roll < 0.5:
            doc.move(t.random.choice(live), t.random.choice([None, *live]), 0)
        elif roll < 0.58:
            depths = [level for level, _ in lines] + [0]
            leaves = [node for at, node in enumerate(live) if depths[at + 1] <= depths[at]]
            doc.delete(t.random.choice(leaves))
        elif roll < 0.7:
            doc.begin()
            depth += 1
        elif depth:
            doc.call(t.random.choice(["commit", "commit", "rollback"]), ())
            depth -= 1
        else:
            travel(doc, t.random.randint(1, 2), t.random.randint(0, 2))
