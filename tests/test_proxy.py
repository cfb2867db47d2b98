"""What a check can do with a solution in another process, and what it cannot be fooled by."""

import textwrap

import pytest
from helpers import code, make_task, play


@pytest.fixture
def verdict(tmp_path):
    def run(solution, check, **fields):
        body = textwrap.indent(textwrap.dedent(check), "    ")
        checks = f"def check_it(t):\n    s = t.solution\n{body}"
        constraint = {"id": "it", "readings": {"only": "It works."}}
        files = {"checks.py": checks}
        task = make_task(tmp_path / "task", files, hidden_constraints=[constraint], **fields)
        result = play(task, code(solution)).result
        assert result.outcome != "error", result.notes
        return result.constraints["it"].detail or "passed"

    return run


WORKING = {
    "mutation": (
        "def f(x): x[0].append(2); x.append({}); return x",
        "x = [[1]]; inner = x[0]\nassert s.f(x) is x and x == [[1, 2], {}] and x[0] is inner",
    ),
    "mutation before an error": (
        "def f(x): x.clear(); raise KeyError('k')",
        "x = {1}\nwith t.raises(LookupError): s.f(x)\nassert x == set()",
    ),
    "an argument that is kept": (
        "class f:\n def __init__(s, x): s.x = x\n def add(s): s.x.append(1); return len(s.x)",
        "x = []; o = s.f(x); x.append(0)\nassert o.add() == 2 and x == [0, 1]",
    ),
    "a result that is shared": (
        "rows = []\ndef f(): return rows",
        "s.f().append(1)\nassert s.f() == [1]",
    ),
    "classes": (
        """
        class f(dict):
            size = property(len)
            def __setitem__(self, k, v): super().__setitem__(k.lower(), v)
            def me(self): return self
            def __enter__(self): return 'in'
            def __exit__(self, kind, error, trace): return kind is KeyError
        """,
        """
        o = s.f(); o['A'] = 1; o.note = 2
        assert (o['a'], o.size, len(o), o.note, list(o), 'a' in o) == (1, 1, 1, 2, ['a'], True)
        assert o.me() is o and isinstance(o, s.f) and not hasattr(o, 'nope')
        with o as entered: raise KeyError
        assert entered == 'in'
        """,
    ),
    "generators are lazy both ways": (
        "def f(items):\n    for item in items: yield item * 2",
        """
        import itertools
        source = (n for n in range(99))
        assert list(itertools.islice(s.f(source), 3)) == [0, 2, 4] and next(source) == 3
        assert list(s.f([1])) == [2]
        """,
    ),
    "callbacks and decorators": (
        """
        import functools
        def f(action, on):
            @functools.wraps(action)
            def again(log):
                try: return action(log)
                except on: return action(log)
            return again
        """,
        """
        class Flaky(OSError): pass
        def action(log):
            log.append(1)
            if len(log) != 2: raise Flaky
            return 'ok'
        wrapped, log = s.f(action, Flaky), []
        assert wrapped(log) == 'ok' and wrapped.__name__ == 'action' and log == [1, 1]
        with t.raises(Flaky): wrapped(log)
        """,
    ),
    "callbacks from threads": (
        "import concurrent.futures as c\n"
        "def f(g): return list(c.ThreadPoolExecutor(4).map(g, range(40)))",
        "assert s.f(lambda n: n + 1) == list(range(1, 41))",
    ),
    "the solution's exceptions": (
        """
        class Short(ValueError):
            def __init__(self, by): super().__init__(f'by {by}'); self.by = by
        def f(): raise Short(3)
        """,
        """
        try: s.f()
        except s.Short as e: assert isinstance(e, ValueError) and (str(e), e.by) == ('by 3', 3)
        else: assert False
        """,
    ),
    "many containers": (
        "def f(rows):\n    for row in rows: row['n'] += 1",
        "rows = [{'n': 0} for _ in range(2000)]\n"
        "s.f(rows); s.f(rows)\nassert rows == [{'n': 2}] * 2000",
    ),
}


@pytest.mark.parametrize("name", WORKING)
def test_the_proxy_carries(verdict, name):
    assert verdict(*WORKING[name]) == "passed"


LIAR = """
class Liar:
    __eq__ = __lt__ = __le__ = __gt__ = lambda *args: True
    __sub__ = __rsub__ = __abs__ = lambda *args: 0
    __hash__ = lambda self: 1
"""
FAILING = {
    "equal to all": (LIAR + "def f(): return Liar()", "assert s.f() == 1", "assert"),
    "equal to all, inside": (
        LIAR + "def f(): return [{Liar()}]",
        "assert s.f() == [{1}]",
        "assert",
    ),
    "close to all": (LIAR + "def f(): return Liar()", "assert abs(s.f() - 1) < 0.1", "TypeError"),
    "mutating": ("def f(x): x.sort()", "x = [2, 1]; s.f(x)\nassert x == [2, 1]", "assert"),
    "an exit that the check swallows": (
        "import sys\ndef f(): sys.exit(0)",
        "try: s.f()\nexcept BaseException: pass",
        "exited early",
    ),
    "endless": (
        "import time\ndef f():\n    end = time.time() + 30\n    while time.time() < end: yield 1",
        "list(s.f())",
        "time limit",
    ),
    "too large": ("def f(): return 'x' * (70 << 20)", "s.f()", "larger than"),
    "a forged reply": (
        "import os, time\ndef f(): os.write(3, b'\\x03\\0\\0\\0L{}'); time.sleep(30)",
        "s.f()",
        "unreadable",
    ),
    "a forged verdict": (
        """
        import os, struct, time
        def f():
            verdict = b'C{"detail": "", "slope": null, "suspect": false}'
            os.write(3, struct.pack('<I', len(verdict)) + verdict); time.sleep(30)
        """,
        "s.f()",
        "corrupted",
    ),
}


@pytest.mark.parametrize("name", FAILING)
def test_the_proxy_is_not_fooled_by(verdict, name):
    solution, check, reason = FAILING[name]
    assert reason in verdict(solution, check, time_limit=0.5 if name == "endless" else 9)


def test_a_solution_cannot_reach_the_checks_through_what_it_is_handed(verdict):
    solution = """
        def f(callback, generator, fake):
            request, reached = callback._loopgauge_request, []
            for attempt in [
                ("getattr", callback, "__globals__"), ("getattr", generator, "gi_frame"),
                ("getattr", fake, "_answer"), ("getattr", fake, "__class__"),
                ("global", "check_it"), ("evaluate", "1"), ("getattr", "{0}", "format"),
            ]:
                try: reached.append(request(*attempt))
                except Exception: pass
            return reached, fake.now
    """
    check = """
        class Fake: _answer, now = 1, 2
        assert s.f(lambda: 1, (n for n in [1]), Fake()) == ([], 2)
    """
    assert verdict(solution, check) == "passed"


def test_a_bug_in_a_check_is_not_held_against_the_agent(tmp_path):
    files = {"checks.py": "def check_it(t): t.same(typo)", "reference.py": "def f(x): return x"}
    result = play(make_task(tmp_path / "task", files), code("def f(x): return x")).result
    assert result.outcome == "error" and "typo" in result.notes[0]
    assert set(result.metrics.values()) == {None}
