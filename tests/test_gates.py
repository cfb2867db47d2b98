"""Gates between two runs, and the summary for a pull request."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from fake_provider import calls, says
from helpers import cli
from markdown_it import MarkdownIt

from loopgauge.metrics.statistics import interval, tasks_to_tell
from loopgauge.report.gates import regressions

EXAMPLES = Path(__file__).parents[1] / "examples"
LABEL = "@all | <b>x</b> `` [a](http://site.example)"


def test_a_drop_fails_and_a_gain_or_an_equal_run_passes():
    tasks = "--tasks=loop-001,loop-004,loop-005,loop-006,loop-007,loop-008,loop-009"
    cli("run", "--agent=player/ideal", tasks, "--out=good", "--label", LABEL)
    cli("run", "--agent=player/idle", tasks, "--out=bad")
    cli("run", "--agent=player/idle", "--tasks=loop-002", "--out=other")
    dropped = cli("compare", "good", "bad", "--fail-on-regression", "--markdown=pr.md", "--json")
    assert dropped.status == 3 and "final_correctness is worse: -1.00" in dropped.err
    assert dropped.json["pairs"] == 7
    page = MarkdownIt().enable("table").render(Path("pr.md").read_text("utf-8"))
    assert "a gate was missed" in page and "<strong>-1.000</strong>" in page
    assert "<code>@all | &lt;b&gt;" in page and "<a " not in page
    for first, second, status in [("bad", "good", 0), ("good", "good", 0), ("good", "other", 3)]:
        assert cli("compare", first, second, "--fail-on-regression").status == status
    assert cli("compare", "good", "bad").status == 0


def test_the_gate_allows_for_the_number_of_metrics():
    near = [-1.0] * 9 + [1.0] * 2 + [0.0] * 19
    assert regressions({"final_correctness": near}).missed
    others = {f"other_{n}": [0.0] * 30 for n in range(5)}
    verdict = regressions({"final_correctness": near, **others})
    assert not verdict.missed and "It would take about" in verdict.doubts[0]
    more_turns = [2.0, 3.0] * 10
    assert regressions({"turns_to_solve": more_turns}).missed
    assert regressions({"turns_to_solve": [-each for each in more_turns]}) == ([], [])


@pytest.mark.parametrize("seen", [[-1.0] * 2, [-1.0, 0.0, 0.0, 1.0, -1.0], [0.1] * 4])
def test_the_tasks_that_are_said_to_be_needed_do_tell(seen):
    needed = tasks_to_tell(seen, (-1, 1))
    low, high = interval(seen * -(-needed // len(seen)), (-1, 1))
    assert len(seen) < needed < 200 and low * high > 0
    assert tasks_to_tell([1.0, -1.0], (-1, 1)) is None


def test_gates_on_cost_and_tokens(provider):
    for name, usage in (("lean", (100, 0)), ("fat", (150, 0))):
        provider.plays(calls("submit", usage=usage))
        cli("run", *provider.options, "--tasks=loop-001", "--price=10,10", "--out", name)
    for gate, status in [("cost=49%", 3), ("tokens=49%", 3), ("cost=50%", 0), ("cost=1.5", 2)]:
        assert cli("compare", "lean", "fat", "--fail-on-growth", gate).status == status
    for gate, status in [
        ("cost=0.001", 3),
        ("cost=0.002", 0),
        ("tokens=149", 3),
        ("tokens=150", 0),
    ]:
        assert cli("report", "fat", "--fail-over", gate, "--markdown=pr.md").status == status
    assert "no gate was missed" in Path("pr.md").read_text("utf-8")
    cli("run", "--agent=player/idle", "--tasks=loop-001", "--out=free")
    assert cli("compare", "lean", "free", "--fail-on-growth=cost=9%").status == 3


def test_the_recipe_plays_both_sides_and_gates(provider):
    for side in ("before", "after"):
        Path(side).mkdir()
        shutil.copy(EXAMPLES / "confined_agent.py", f"{side}/agent.py")
    provider.answer = lambda request: says("Done.", usage=(100 * len(provider.requests), 0))
    steps = yaml.safe_load((EXAMPLES / "agent-ci.yml").read_text("utf-8"))["jobs"]["loop"]["steps"]
    script = "".join(step["run"] for step in steps if step.get("name") in ("Play", "Compare"))
    given = {"MODEL": "openai/fake", "OPENAI_BASE_URL": provider.url, "TASKS": "loop-001"}
    given |= {
        "GITHUB_STEP_SUMMARY": "summary",
        "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
    }
    assert subprocess.run(["bash", "-ec", script], env=os.environ | given).returncode == 3
    assert "from 100 to 200" in Path("summary").read_text("utf-8")
