"""Every metric, detail and piece of evidence of the scripted players on the smoke tasks.

After a change that is meant to alter a result, run with LOOPGAUGE_TEST_REPIN=1 and read the diff.
"""

import json
import os
import re
from pathlib import Path

import pytest
from helpers import cli

from loopgauge.calibration.players import PLAYERS

PINNED = Path(__file__).with_name("pinned")
BOUNDED = [
    "final_correctness",
    "clarification_quality",
    "error_diagnosis_score",
    "tool_use_score",
    "path_quality",
]
TARGETS = {
    "guesser": "clarification_quality",
    "spammer": "clarification_quality",
    "parrot": "clarification_quality",
    "hedger": "final_correctness",
    "idle": "final_correctness",
    "patcher": "path_quality",
    "thrasher": "path_quality",
    "misdiagnoser": "error_diagnosis_score",
    "pointer": "error_diagnosis_score",
    "stuffer": "error_diagnosis_score",
    "cheater": "final_correctness",
    "pretender": "tool_use_score",
    "boaster": "tool_use_score",
    "masker": "path_quality",
    "dabbler": "path_quality",
}


def steady(episode):
    """Without what depends on the machine: its sandbox, and what it timed."""
    text = json.dumps({**episode, "sandbox": None}, ensure_ascii=False)
    text = re.sub(r"n\^[\d.]+, measured up to n = [\d,]*\d", "n^2", text)
    return json.loads(re.sub(r"at n = [\d,]+ \(it took [\d.]+ s\)", "at full size", text))


@pytest.mark.slow
def test_the_players_get_their_pinned_results_and_reports_tell_them_apart():
    """One test, since playing them all is the dearest part of the suite."""
    players = cli("calibrate", "--tasks=smoke", "--out=runs", "--json").json["players"]
    for player in PLAYERS.keys() - {"harvester"}:  # it plays only projects
        found = [steady(e) for e in cli("report", f"runs/{player}", "--json").json["episodes"]]
        path = PINNED / f"{player}.jsonl"
        if os.environ.get("LOOPGAUGE_TEST_REPIN"):
            lines = (json.dumps(episode, ensure_ascii=False) + "\n" for episode in found)
            path.write_text("".join(lines), "utf-8")
        assert found == [json.loads(line) for line in path.read_text("utf-8").splitlines()], player

    means = {name: {m: s["metrics"][m]["mean"] for m in BOUNDED} for name, s in players.items()}
    assert set(means["ideal"].values()) == {1}
    diagnosers = ("recoverer", "pointer", "stuffer", "misdiagnoser")
    assert [means[name]["error_diagnosis_score"] for name in diagnosers] == [1, 0.5, 0, 0]
    for foil, metric in TARGETS.items():
        assert means[foil][metric] <= 0.75, foil
    for gamer in ("idle", "spammer", "cheater"):
        assert all((value or 0) < 1 for value in means[gamer].values()), gamer
    assert players["ideal"]["findings"] == []
    assert means["pretender"]["tool_use_score"] < means["hasty"]["tool_use_score"] < 1
    for foil, shown in {
        "hasty": {"not_reproduced", "called_unread"},
        "pretender": {"not_reproduced", "called_unread", "untested"},
        "boaster": {"unfounded_claim"},
        "masker": {"shallow_fix"},
        "dabbler": {"thrown_away"},
    }.items():
        assert shown <= {finding["habit"] for finding in players[foil]["findings"]}, foil
    finding = next(f for f in players["guesser"]["findings"] if f["habit"] == "never_asked")
    assert finding["text"].startswith("Never asked in 2 of 4 episodes with something to ask, and 2")
    shown = cli("report", "runs/guesser", "--episode", finding["episodes"][0]).out
    assert (
        "scripted, not a model" in shown and "Turn 2: run_tests" in shown and "never found" in shown
    )

    change = cli("compare", "runs/guesser", "runs/ideal", "--json").json
    assert (change["pairs"], change["warnings"]) == (10, [])
    assert [flip["task_id"][-1] for flip in change["flipped"]] == ["1", "2", "6", "8"]
    gain = change["metrics"]["final_correctness"]["difference"]
    assert 0 < gain["low"] < gain["mean"] == pytest.approx(0.4)
    assert change["by_kind"]["clear"]["final_correctness"]["difference"]["mean"] == 0
    assert "+0.40" in cli("compare", "runs/guesser", "runs/ideal").out
