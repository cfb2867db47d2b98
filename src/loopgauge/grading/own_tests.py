"""The tests that the agent left, run outside its sandbox on the new code and on the old."""

from loopgauge.grading import disguises, pacing
from loopgauge.grading.pytest_runs import covers, run_pytest
from loopgauge.protocol.trees import File, Tree, laid_over
from loopgauge.support.python import MOST_PARSED
from loopgauge.workspaces.repository.environment import Environment
from loopgauge.workspaces.repository.history import RepositoryHistory

_MOST_KEPT, _SILENCE = 10, 30


def telling_tests(environment: Environment, history: RepositoryHistory) -> tuple[str, ...] | None:
    """Those that pass on the new code and fail on the old. None if pytest cannot tell.

    A test that reads the source's text, or that passes when no function works, is none of them.
    """
    trees, files = history.trees, [f"./{path}" for path in history.suites.runnable]
    if not files:
        return None

    def outcomes(tree: Tree, wanted: list[str] | None = None) -> dict[str, str]:
        with pacing.slot():
            return run_pytest(environment, tree, files, wanted, _SILENCE).outcomes

    final, python = trees.at(), [path for path in history.changed if path.endswith(".py")]
    product = [path for path in final if path.endswith(".py") and path not in history.suites.files]
    reads_itself = any(b"getsource" in trees.start[p].data for p in product if p in trees.start)

    def disguised(tree: Tree) -> Tree:
        sources = (p for p in python if p in tree and tree[p].kind != "link" and not reads_itself)
        return {**tree, **{path: disguises.unreadable(tree[path]) for path in sources}}

    if not (after := outcomes(disguised(final))):
        return None
    passing = history.suites.own([test for test, outcome in after.items() if outcome == "passed"])
    if not passing:
        return ()
    kept = {path: file for path, file in final.items() if path not in history.changed}
    old = {path: trees.start[path] for path in history.changed if path in trees.start}
    if not (before := outcomes(disguised(laid_over(kept, old)), passing)):
        return None
    # A file that cannot be imported fails as a whole, and a test that hangs is only ever started.
    failed = [name for name, outcome in before.items() if outcome in ("failed", "started")]
    telling = [test for test in passing if any(covers(name, test) for name in failed)]
    # Unless the change is Python with a function in it, a test may have none to call.
    written = (_functions(final.get(p)) - _functions(trees.start.get(p)) for p in python)
    small = sum(len(final[path].data) for path in product) < MOST_PARSED
    hollow = telling if telling and python == history.changed and small and any(written) else []
    # A test may ask only that a program fails, or only that it does not.
    for error in ("SystemError", "SystemExit"):
        if hollow:
            found = outcomes(_gutted(final, product, error), hollow)
            hollow = [test for test in hollow if found.get(test) == "passed"]
    return tuple(test for test in telling if test not in hollow)[:_MOST_KEPT]


def _gutted(tree: Tree, paths: list[str], error: str) -> Tree:
    texts = {
        path: text for path in paths if tree[path].kind != "link" and (text := tree[path].text)
    }
    files = {p: File.of(disguises.gutted(text, error), tree[p].kind) for p, text in texts.items()}
    return {**tree, **files}


def _functions(file: File | None) -> set[str]:
    return disguises.functions_in(file.text or "") if file else set()
