import re
from pathlib import Path

import pytest
from helpers import GOOD, SUBMIT, TESTS, ask, code, play

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page):
    text = page.read_text("utf-8")
    for example in re.findall(r"^```python\n(.*?)^```", text, re.S | re.M):
        exec(example, {})
    links = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_worked_example_of_the_metrics():
    right = GOOD.replace(" - {None}", "")
    fix = code(right, diagnosis={"category": "name", "line": 2})
    actions = ask("Remove duplicates?"), code(right.replace("list", "lst")), TESTS, fix, TESTS
    result = play("loop-001", *actions, SUBMIT).result
    table = (ROOT / "docs/metrics.md").read_text("utf-8")
    for name, value in result.metrics.items():
        assert f"| `{name}` | {'null' if value is None else f'{value:g}'} |" in table
