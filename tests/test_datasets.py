"""Importers and `grade`: first on small problems of our own, then on the public datasets."""

import gzip
import json
import os
from pathlib import Path

import pytest
from helpers import TESTS, cli, code, play, write_lines

from loopgauge.tasks.catalogue import select

PROMPT = (
    'from typing import List\n\ndef unit(): return 1\n\ndef bump(xs: List[int]):\n    """Add one.\n'
)
PROMPT += '    >>> bump([1])\n    [2]\n    """\n'
BODY = "    step = unit()\n    return [x + step for x in xs]\n"
HUMANEVAL = {
    "task_id": "Own/0",
    "prompt": PROMPT,
    "entry_point": "bump",
    "canonical_solution": BODY,
    "test": "def check(candidate):\n    assert candidate([70, 80]) == [70 + unit(), 81]\n",
}
PLUS = HUMANEVAL | {"base_input": [[[70]]], "plus_input": [[[0.1 + 0.2]]], "atol": 0}
FIX = HUMANEVAL | {
    "buggy_solution": BODY.replace("+", "-"),
    "bug_type": "operator misuse",
    "test": HUMANEVAL["test"] + "check(bump)",
    "example_test": "def check(bump):\n    assert bump([1]) == [2]\ncheck(bump)",
}
MBPP = {
    "task_id": 0,
    "prompt": "Add one to each.",
    "code": "def bump(xs): return [x + 1 for x in xs]",
    "test_imports": ["import math"],
    "test_list": ["assert math.isclose(bump([1])[0], 2)", "assert bump([70]) == [71]"],
}
APPS_CALL = {
    "id": 0,
    "question": "Add one to each.",
    "solutions": json.dumps([MBPP["code"]]),
    "input_output": json.dumps(
        {"fn_name": "bump", "inputs": [[[1]], [[70]]], "outputs": [[[2]], [[71]]]}
    ),
}


def grade(samples, dataset, *options):
    ran = cli("grade", write_lines("s.jsonl", *samples), "--tasks", dataset, "--json", *options)
    assert ran.status == 0, ran.err
    return ran.json


def passed(report):
    return [result["passed"] for result in report["results"]]


@pytest.mark.parametrize("record", [HUMANEVAL, PLUS, FIX, MBPP, APPS_CALL], ids=lambda r: [*r][-1])
@pytest.mark.parametrize("imported", [False, True])
def test_a_problem_becomes_a_task_whose_hidden_tests_stay_hidden(record, imported):
    path = write_lines("set.jsonl", record)
    if imported:
        assert cli("tasks", "import", path, "--out=folder").status == 0
        assert select(["folder"])[0].content_hash == select([path])[0].content_hash
        assert "exists" in cli("tasks", "import", path, "--out=folder").err
        path = "folder"
    result, seen = play(path, code("def bump(xs): return [2]"), TESTS)
    assert seen[1].ok and "bump([1])" in seen[1].text and "70" not in seen[1].text
    assert result.outcome == "unsolved"
    assert play(path, code(MBPP["code"])).result.solved


def test_a_repair_problem_knows_its_fault():
    (task,) = select([write_lines("set.jsonl", FIX)])
    assert [task.starter.split("\n")[n - 1] for n in task.fault.lines] == [
        "    return [x - step for x in xs]"
    ]


def test_programs_on_standard_input():
    Path("apps/7").mkdir(parents=True)
    Path("apps/7/question.txt").write_text("Halve it.")
    cases = {"inputs": ["4\n", "5\n"], "outputs": ["2.0\n", "2.5\n"]}
    Path("apps/7/input_output.json").write_text(json.dumps(cases))
    programs = [
        "print(int(input()) / 2)",
        "import sys\n"
        "if __name__ == '__main__': print('%.3f ' % (int(open(0).read()) / 2)); sys.exit()",
        "print(2.0)",
    ]
    report = grade([{"task_id": 7, "solution": program} for program in programs], "apps")
    assert passed(report) == [True, True, False]
    result, seen = play("apps", code("def main(): print(int(input()) / 2)"), TESTS)
    assert seen[1].ok and result.solved


def test_grade_gives_unbiased_pass_at_k_and_a_results_file():
    Path("set.jsonl.gz").write_bytes(gzip.compress(json.dumps(HUMANEVAL).encode()))
    samples = [
        {"completion": BODY + "if __name__ == '__main__': input()", "note": "kept"},
        {"solution": MBPP["code"]},
        {"completion": "    return [70, 81]\ndef unit(): return 0"},
        {"completion": BODY + "raise ValueError('late')"},
        {"completion": "    import time; time.sleep(30)"},
    ]
    samples = [{"task_id": "Own/0", **sample} for sample in samples]
    report = grade(samples, "set.jsonl.gz", "--k=1,2,9", "--timeout=0.5")
    assert passed(report) == [True, True, False, False, False]
    assert (report["pass@1"], report["pass@2"]) == pytest.approx((0.4, 0.7))
    assert "pass@9" not in report
    written = list(map(json.loads, Path("s.jsonl_results.jsonl").read_text().splitlines()))
    assert written[0]["note"] == "kept"
    assert [line["result"] for line in written[3:]] == ["failed: ValueError: late", "timed out"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"task_id": "Own/1", "completion": ""}', "Did you mean 'Own/0'"),
        ('{"task_id": "Own/0", "completion": null}', "needs `completion` or `solution`"),
        ('{"task_id": "Own/0", "comple', "not valid JSON"),
    ],
)
def test_a_bad_sample_is_named_by_its_line(line, cause):
    Path("s.jsonl").write_text(f'{{"task_id": "Own/0", "completion": ""}}\n\n{line}')
    ran = cli("grade", "s.jsonl", "--tasks", write_lines("set.jsonl", HUMANEVAL))
    assert ran.status == 2 and "s.jsonl, line 3" in ran.err and cause in ran.err


def records(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt") as lines:
        return list(map(json.loads, lines))


def reference(problem):
    return problem.get("code") or problem["prompt"] + problem["canonical_solution"]


def completions(path, text):
    return [{"task_id": p["task_id"], "completion": text(p)} for p in records(path)]


@pytest.mark.parametrize("name", ["HumanEval.jsonl.gz", "humanevalfix.jsonl"])
def test_all_164_canonical_solutions_pass(data, name):
    report = grade(completions(data / name, lambda p: p["canonical_solution"]), data / name)
    assert [r for r in report["results"] if not r["passed"]] == [] and len(passed(report)) == 164


@pytest.mark.parametrize("form", ["", "-OriginFmt"])
@pytest.mark.parametrize("name", ["MbppPlus", "HumanEvalPlus"])
@pytest.mark.slow
def test_the_references_of_evalplus_pass(data, name, form):
    """A few, since all of them take minutes; LOOPGAUGE_TEST_ALL=1 runs the rest too."""
    path = data / f"{name}{form}.jsonl.gz"
    samples = [
        {"task_id": p["task_id"], "solution": reference(p)}
        for p in records(path)[:: 1 if os.environ.get("LOOPGAUGE_TEST_ALL") else 40]
    ]
    failed = [r for r in grade(samples, path, "--jobs=1")["results"] if not r["passed"]]
    # In that file its test unpacks a float, so nothing can pass it.
    broken = "Task HumanEval/32 is broken" if form else "none"
    assert [r for r in failed if not r["result"].startswith(f"failed: {broken}")] == []
    print(f"{path.name}: {len(samples) - len(failed)} of {len(samples)}")


def test_an_always_equal_object_passes_no_problem(data):
    liar = "    return type('E', (), {'__eq__': lambda a, b: True, '__ne__': lambda a, b: False})()"
    path = data / "HumanEval.jsonl.gz"
    assert passed(grade(completions(path, lambda p: liar), path)) == [False] * 164


def test_codellama_samples_get_the_official_verdicts(data):
    samples = records(data / "codellama-samples.jsonl")
    assert passed(grade(samples, data / "HumanEval.jsonl.gz")) == [s["passed"] for s in samples]


@pytest.mark.slow
def test_every_mbpp_reference_passes(data):
    path = data / "sanitized-mbpp.json"
    samples = [
        {"task_id": p["task_id"], "solution": p["code"]} for p in json.loads(path.read_text())
    ]
    assert passed(grade(samples, path)) == [True] * 427


def test_every_apps_solution_passes(data):
    samples = [
        {"task_id": path.parent.name, "solution": program}
        for path in data.glob("apps/*/solutions.json")
        for program in json.loads(path.read_text())
    ]
    assert set(passed(grade(samples, data / "apps"))) == {True}
