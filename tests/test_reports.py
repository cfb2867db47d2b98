import csv
import math
import re
from pathlib import Path

import pytest
from fake_provider import calls, says
from helpers import GOOD, NAIVE, SUBMIT, cli, code, make_task, play, write_lines
from stored_runs import new_run, store_again

from loopgauge.metrics.statistics import estimate
from loopgauge.report.findings import findings
from loopgauge.runs.config import Key


def test_runs_that_are_not_comparable_get_a_warning():
    base = ["run", "--agent=player/idle", "--tasks=loop-001"]
    cli(*base, "--out=a")
    cli(*base, "--out=b", "--reveal", "--seeds=2")
    warnings = " ".join(cli("compare", "a", "b", "--json").json["warnings"])
    assert "not comparable: reveal" in warnings and "only one run" in warnings


def test_repeats_give_pass_at_k_and_gates_set_the_exit_status(provider):
    sources = iter([GOOD, NAIVE, GOOD, NAIVE])
    provider.answer = lambda request: calls("submit", {"code": next(sources)})
    ran = cli("run", *provider.options, "--tasks=loop-001", "--repeat=4", "--out=run", "--json")
    assert ran.json["summary"]["pass_at_k"]["2"] == pytest.approx(5 / 6)
    assert ran.json["summary"]["pass_all_k"]["2"] == pytest.approx(1 / 6)
    assert ran.json["summary"]["solved_within"] == {"1": 0.5}
    for gate, status in [
        ("--fail-under=final_correctness=0.5", 0),
        ("--fail-under=final_correctness=0.51", 3),
        ("--fail-over=turns_to_solve=1", 0),
        ("--fail-over=turns_to_solve=0.9", 3),
        ("--fail-under=error_diagnosis_score=0", 3),
    ]:
        gated = cli("report", "run", "--json", gate)
        assert (gated.status, gated.json) == (status, ran.json)


def test_open_ended_tasks_get_measured_facts_and_a_judges_rating(provider):
    provider.plays(says('{"correct": false, "design": 4}'))
    run = cli("run", "--agent=player/ideal", "--tasks=loop-005", "--out=run", "--json").json
    assert run["summary"]["details"]["design_functions"] > 3
    assert "design_rating" not in run["summary"]["details"]
    judge = ["--judge-model=openai/judge", "--base-url", provider.url]
    (episode,) = cli("rescore", "run", "--json", *judge).json["episodes"]
    assert episode["details"]["design_rating"] == 0.75
    assert episode["solved"] and not episode["judged"]


def test_intervals_resample_tasks_and_not_episodes():
    once = [(str(task), task % 2) for task in range(10)]
    few, many = estimate(once, (0, 1)), estimate(once * 50, (0, 1))
    assert (few.low, few.high) == (many.low, many.high)
    assert (few.low, few.high) == pytest.approx((0.224, 0.776), abs=0.02)  # Jeffreys
    assert estimate([(str(task), 1) for task in range(10)], (0, 1)).low < 0.85
    assert estimate([("a", 1), ("a", None)]).model_dump(exclude_none=True) == {
        "mean": 1,
        "tasks": 1,
        "episodes": 1,
    }


def test_csv_has_a_row_for_each_episode_and_no_formula(tmp_path):
    task = make_task("task", task_id='=HYPERLINK("x")，金额')
    script = write_lines("s.jsonl", {"action": "submit"})
    cli("run", f"--agent=script:{script}", "--tasks", task, "--tasks=loop-001", "--out=@run")
    assert cli("report", "@run", "--csv=new/folder/out.csv").status == 0
    with open("new/folder/out.csv", encoding="utf-8-sig", newline="") as file:
        own, built_in = csv.DictReader(file)
    assert (own["run"], own["task_id"]) == ("'@run", '\'=HYPERLINK("x")，金额')
    assert (own["final_correctness"], built_in["final_correctness"]) == ("", "0.0")


def test_a_report_never_overwrites_a_run_and_keeps_json_clean():
    cli("run", "--agent=player/idle", "--tasks=loop-001", "--out=run")
    for target in ("run/run.sqlite", "run", "run/run.sqlite/x.html"):
        assert cli("report", "run", "--html", target).status == 2
    assert cli("report", "run", "--json", "--html=page.html").json["summary"]["episodes"] == 1
    assert Path("page.html").read_bytes() == Path("run/report.html").read_bytes()


def test_a_leaderboard_ranks_on_shared_tasks_only():
    cli("run", "--agent=player/guesser", "--tasks=loop-002,loop-004", "--out=a/run")
    cli("run", "--agent=player/ideal", "--tasks=loop-002", "--seed=1", "--out=b/run")
    shown = cli("report", "a/run", "b/run").out
    assert re.search(r"b/run: .* 1\.00 .*\n.*a/run: .*\) +0\.00", shown)
    assert "1 of the tasks" in shown and "different seeds" in shown
    assert cli("report", "a/run", "b/run", "--json").status == 2


def test_an_interval_of_turns_never_goes_below_zero():
    spread = estimate(zip("abc", (2, 3, 30), strict=True), (0, math.inf))
    assert 0 <= spread.low < spread.mean < spread.high < math.inf
    assert estimate(zip("ab", (4, 4), strict=True), (0, math.inf)).high == pytest.approx(4)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Two runs of loop-001, one solved and one not."""
    folder = tmp_path_factory.mktemp("played")
    for name, source in (("good", GOOD), ("bad", NAIVE)):
        script = write_lines(folder / f"{name}.jsonl", code(source), SUBMIT)
        cli("run", f"--agent=script:{script}", "--tasks=loop-001", "--out", folder / name)
    return folder


def test_a_flip_names_attempts_that_differ(played):
    for name, outcomes in {"a": "good bad good", "b": "good good good"}.items():
        with new_run(name) as store:
            for attempt, outcome in enumerate(outcomes.split()):
                store_again(store, played / outcome, "loop-001", attempt=attempt)
    flips = [cli("compare", *names, "--json").json["flipped"] for names in ("ab", "ba")]
    assert [flip["attempts"] for (flip,) in flips] == [[1, 0], [0, 1]]


def test_an_unfinished_run_is_marked_wherever_it_is_compared_or_exported(played):
    with new_run("part") as store:
        store_again(store, played / "good", "loop-001")
        store_again(store, played / "good", "loop-001", seed=1, turns=1)
        store.plan(store.config(), [], [Key("loop-001", 2, 0)])
    warning = "is unfinished: its figures are from 1 of its 3 episodes."
    assert cli("compare", played / "bad", "part", "--json").json["warnings"] == [f"B {warning}"]
    assert f"part {warning}" in cli("report", played / "bad", "part", "--csv=out.csv").out
    with open("out.csv", encoding="utf-8-sig", newline="") as file:
        rows = [(r["seed"], r["outcome"], r["final_correctness"]) for r in csv.DictReader(file)]
    assert rows[1:] == [("0", "solved", "1.0"), ("1", "unfinished", ""), ("2", "planned", "")]


def test_of_runs_with_nothing_in_common_only_that_is_said(played):
    with new_run("other") as store:
        store_again(store, played / "good", "loop-001", seed=1)
    assert cli("compare", played / "good", "other").out.strip().splitlines()[2:] == [
        "Warning: The runs have no task and seed in common, so nothing can be compared."
    ]


def test_giving_up_is_blamed_before_what_it_left_undone_and_ties_share_a_rank(played):
    give_up = {"action": "give_up"}
    at_once = play("loop-001", give_up).result
    assert [(f.habit, f.cost, f.rank) for f in findings([at_once])] == [("gave_up", 2, 1)]
    after_trying = play("loop-001", code(NAIVE), give_up).result
    ranked = [(f.habit, f.cost, f.rank) for f in findings([after_trying])]
    assert ranked == [("gave_up", 2, 1), ("never_asked", 2, 1), ("untested", 2, 1)]
    assert [f.rank for f in findings([at_once, after_trying])] == [1, 2, 2]
    assert re.search(r"1= Never asked .*\(cost\s+2\.00;", cli("report", played / "bad").out, re.S)
