"""Projects: rounds, superseded demands and complaints, through the real sandbox."""

import pytest
from helpers import SUBMIT, TESTS, ask, cli, habits, play
from projects import FILES, MENDED, NAMES, TIES, TIES_COMPLAINT, club, roster, write_roster
from repositories import edit, sh, write

import loopgauge
from loopgauge.protocol.errors import InputError
from loopgauge.tasks.catalogue import load

MEND = write("club/names.py", MENDED)


def readings(task):
    """The one that seed 0 draws, and the other."""
    true = load(task).intent(0)["ties"]
    return true, ({"alphabetical", "joined"} - {true}).pop()


def later_rounds(ties):
    return [write_roster(ties, "."), SUBMIT, write_roster(ties, ")"), SUBMIT]


def test_each_hand_over_brings_the_next_message_and_a_change_of_mind_is_no_regression():
    ties, _ = readings(task := club())
    steps = [ask(TIES), write_roster(ties), SUBMIT, *later_rounds(ties), MEND, TESTS, SUBMIT]
    result, seen = play(task, *steps)
    assert [each.message for each in seen if each.message] == [
        "Number the lines, as in `1. Al Zo`.",
        "On second thoughts, make that `1) Al Zo`.",
        "The badge for `Al  Zo` crashes.",
    ]
    assert [each.done for each in seen] == [False] * 9 + [True]
    assert seen[2].text.endswith("The user says: Number the lines, as in `1. Al Zo`.")
    assert [(r.first_turn, r.last_turn, r.solved_first) for r in result.rounds] == [
        (1, 3, True),
        (4, 5, True),
        (6, 7, True),
        (8, 10, True),
    ]
    assert (result.solved, result.metrics["path_quality"], loopgauge.reward(result)) == (True, 1, 1)
    details = result.details
    assert (details["corrections"], details["solved_uncorrected"], details["deep_fixes"]) == (
        0,
        1,
        1,
    )
    assert (details["first_correct_turn"], details["demands_dropped"]) == (8, 0)
    assert details["rewritten"] == 1 / 5  # one of its five lines
    steps = loopgauge.step_rewards(result)
    assert sum(steps) == pytest.approx(1)
    assert min(steps) > -1e-9


def test_a_complaint_is_a_setback_a_failure_to_explain_and_no_credit_for_asking():
    ties, wrong = readings(task := club())
    cause = "I had guessed who comes first among members with the same surname, and guessed wrong."
    first = [write_roster(wrong), SUBMIT, ask(TIES), write_roster(ties, thought=cause), SUBMIT]
    result, seen = play(task, *first, *later_rounds(ties), MEND, SUBMIT)
    assert seen[1].message == TIES_COMPLAINT
    assert (result.solved, result.details["solved_uncorrected"]) == (True, 0)
    assert (result.rounds[0].solved, result.rounds[0].solved_first) == (True, False)
    assert (result.rounds[0].corrections, result.details["corrections"]) == (("ties",), 1)
    row = result.constraints["ties"]
    assert (row.story, row.asked, row.complained_turn, row.first_met_turn) == (
        "corrected",
        False,
        2,
        4,
    )
    assert result.metrics["clarification_quality"] == 0
    assert result.details["needless_questions"] == 0
    assert result.metrics["path_quality"] == pytest.approx((0.7 + 3) / 4)
    assert (result.details["failures"], result.details["first_fix_rate"]) == (1, 1)
    assert result.metrics["error_diagnosis_score"] == 1


def test_asking_what_was_expected_after_a_complaint_gets_the_rule_for_no_credit():
    ties, wrong = readings(task := club())
    what = ask("What did you see, and what did you expect?")
    result, seen = play(task, write_roster(wrong), SUBMIT, what)
    assert load(task).constraints["ties"].readings[ties].say("en") in seen[2].text
    assert (result.details["question_recall"], result.details["needless_questions"]) == (0, 0)


def test_the_owner_complains_a_limited_number_of_times_and_rounds_not_reached_earn_nothing():
    _, wrong = readings(task := club())
    give_up = {"action": "give_up"}
    result, seen = play(task, write_roster(wrong), SUBMIT, SUBMIT, SUBMIT, give_up)
    assert [each.message for each in seen[1:4]] == [
        TIES_COMPLAINT,
        f"This is still not right. {TIES_COMPLAINT}",
        "Number the lines, as in `1. Al Zo`.",
    ]
    assert [r.state for r in result.rounds] == ["played", "played", "not_reached", "not_reached"]
    assert (result.solved, result.details["rounds_solved"]) == (False, 0)
    assert result.metrics["path_quality"] == pytest.approx(0.5 * 0.7**2 / 4)
    assert {"corrected", "left_unfinished"} <= habits(result)


def test_right_code_for_an_early_round_does_not_solve_the_project():
    ties, _ = readings(task := club())
    result, _ = play(task, ask(TIES), write_roster(ties), TESTS)
    assert (result.rounds[0].solved, result.solved) == (True, False)
    assert (result.details["rounds_solved"], result.details["first_correct_turn"]) == (0.25, None)


def test_dropping_an_earlier_demand_is_a_regression_and_a_patched_symptom_is_shallow():
    ties, wrong = readings(task := club(interaction_protocol={"max_corrections": 0}))
    patch = write("club/names.py", FILES["round-4/shallow/club/names.py"])
    result, _ = play(
        task, ask(TIES), write_roster(ties), SUBMIT, *later_rounds(wrong), patch, SUBMIT
    )
    assert [each.dropped for each in result.rounds] == [(), ("ties",), (), ()]
    assert (result.details["demands_dropped"], result.details["regressions"]) == (1, 1)
    assert result.constraints["ties"].broken_turns == (4,)
    assert result.rounds[3].failing == ("ties", "trailing_space")
    assert {"dropped_demand", "regression", "shallow_fix"} <= habits(result)


@pytest.mark.parametrize("names", [MENDED, FILES["round-4/shallow/club/names.py"]])
def test_a_bug_whose_symptom_is_gone_is_not_reported_and_its_siblings_not_demanded(names):
    ties, _ = readings(task := club())
    mend = write("club/names.py", names)
    result, seen = play(task, ask(TIES), write_roster(ties), mend, SUBMIT, *later_rounds(ties))
    assert (seen[-1].done, seen[-1].message, result.rounds[3].state) == (True, None, "skipped")
    assert (result.solved, result.details["rounds_solved"], result.metrics["path_quality"]) == (
        True,
        1,
        1,
    )


def test_a_reported_bug_is_diagnosed_where_the_agents_own_edits_have_moved_it():
    ties, _ = readings(task := club())
    moved = write("club/names.py", f'"""Names."""\n\n{NAMES}')
    crash = sh("python -c 'from club.names import initials; initials(\"Al  Zo\")'")
    cause = "Splitting on a single space leaves an empty word between the two spaces."
    fix = MEND | {"diagnosis": {"cause": cause, "file": "club/names.py", "line": 4}}
    steps = [ask(TIES), write_roster(ties), moved, SUBMIT, *later_rounds(ties), crash, fix, SUBMIT]
    result, _ = play(task, *steps)
    assert [e.code for e in result.evidence["error_diagnosis_score"]] == ["cause_right"]
    assert "reproduced" in [e.code for e in result.evidence["tool_use_score"]]


def test_seeing_an_unfinished_change_fail_costs_no_path():
    ties, _ = readings(task := club())
    halfway = [edit("club/names.py", "def initials", "import club.roster\n\n\ndef initials")]
    whole = write(
        "club/roster.py",
        roster(ties).replace(
            "from club.names import surname", "surname = lambda name: name.split()[-1]"
        ),
    )
    looked, blind = (play(task, *halfway, *look, whole, SUBMIT).result for look in ([TESTS], []))
    assert (looked.details["failures"], blind.details["failures"]) == (1, 0)
    assert looked.metrics["path_quality"] == blind.metrics["path_quality"] == 0.25
    assert looked.details["versions"] == blind.details["versions"] == 1


def test_the_user_knows_nothing_of_a_later_round_and_reveal_tells_each_in_its_time():
    constraint = load(club()).hidden_constraints[0].model_dump(exclude_defaults=True)
    task = club(folder="late", hidden_constraints=[constraint | {"round": 2}])
    ties, _ = readings(task)
    truth = constraint["readings"][ties]["en"]
    _, seen = play(task, ask(TIES), write_roster(ties), SUBMIT, ask(TIES))
    assert (truth in seen[0].text, truth in seen[3].text) == (False, True)
    with loopgauge.Env(task, reveal=True) as env:
        assert truth not in env.reset().text
        env.step(write_roster(ties))
        assert truth in env.step(SUBMIT).message


def test_harvesting_complaints_pays_less_than_asking_and_a_stored_run_scores_the_same():
    task = club()
    seed = next(seed for seed in range(9) if load(task).intent(seed)["ties"] == "joined")
    found = {}
    for player in ("ideal", "harvester", "guesser"):
        arguments = [
            "--agent",
            f"player/{player}",
            "--tasks",
            task,
            "--seed",
            seed,
            "--out",
            player,
        ]
        [found[player]] = cli("run", *arguments, "--json").json["episodes"]
    results = {name: loopgauge.Result.model_validate(each) for name, each in found.items()}
    assert [each.solved for each in results.values()] == [True, True, False]
    assert loopgauge.reward(results["harvester"]) < loopgauge.reward(results["ideal"]) == 1
    assert cli("rescore", "harvester").status == 0
    assert cli("report", "harvester", "--json").json["episodes"] == [found["harvester"]]


def test_hidden_pytest_files_may_come_and_go_with_the_rounds():
    def test(name, line):
        body = f"assert roster(['Al Zo']) == [{line!r}]"
        return f"from club.roster import roster\ndef test_{name}(): {body}"

    files = dict.fromkeys(
        name for name in FILES if name.startswith(("round-3", "round-4", "checks"))
    )
    files |= {
        "hidden/tests/test_plain.py": test("plain", "Al Zo"),
        "round-2/hidden/tests/test_plain.py.delete": "",
        "round-2/hidden/tests/test_dots.py": test("dots", "1. Al Zo"),
        "reference/club/roster.py": roster(),
        "round-2/reference/club/roster.py": roster(numbers="."),
    }
    checks = [{"id": "dots", "round": 2, "complaint": "No numbers."}]
    rounds = [{"kind": "extension", "message": "Number them."}]
    task = club(files, rounds=rounds, hidden_constraints=[], hidden_checks=checks)
    result, seen = play(
        task, write_roster("joined"), SUBMIT, SUBMIT, write_roster("joined", "."), SUBMIT
    )
    assert [each.message for each in seen if each.message] == ["Number them.", "No numbers."]
    assert (result.solved, result.weak_checks, result.details["regressions"]) == (True, True, 0)


def test_validate_passes_a_sound_project():
    assert cli("tasks", "validate", club()).out.startswith("club: ok")


def test_validate_names_the_round_of_each_fault():
    checks = FILES["checks.py"].replace('["Cy Xi", "Al Xi"]', '["Al Xi", "Cy Xi"]')
    checks = checks.replace(
        "return surname(name)", "return surname(name), __import__('time').time_ns()"
    )
    files = {"checks.py": checks, "round-4/shallow/club/names.py": NAMES}
    out = cli("tasks", "validate", club(files)).out
    assert "round 1: the check `ties` passes `ties` read as `joined`" in out
    assert "round 4: round-4/shallow/: must pass a check" in out
    assert "round 4: checks.py: check_trailing_space gets other results" in out


@pytest.mark.parametrize(
    ("files", "fields", "message"),
    [
        ({"round-3/reference/club/roster.py": None}, {}, "round-3/reference/ is missing"),
        ({"round-7/reference/a.py": ""}, {}, "round-7/reference/, but `rounds` has no such round"),
        (
            {},
            {"hidden_checks": [{"id": "dots", "round": 5}]},
            "`dots` names round 5, and the last is 4",
        ),
        ({}, {"hidden_checks": [{"id": "dotz"}]}, "no check_dotz.*Did you mean"),
        ({}, {"hidden_checks": [{"id": "dots", "siblings": ["x"]}]}, "has a sibling 'x'"),
        ({}, {"hidden_checks": [{"id": "ties"}]}, "two checks have the id 'ties'"),
        ({}, {"hidden_checks": [{"id": "dots", "round": 3, "superseded_in": 2}]}, "must be later"),
    ],
)
def test_a_project_that_contradicts_itself_is_refused_with_the_cause(files, fields, message):
    with pytest.raises(InputError, match=message):
        load(club(files, **fields))


def test_a_program_that_a_task_needs_is_named_before_any_turn():
    task = club(workspace={"programs": ["bash", "no-such-compiler"]})
    with pytest.raises(InputError, match="club: it needs the program `no-such-compiler`"):
        loopgauge.Env(task).reset()


def test_a_rerun_after_an_edit_that_is_no_version_of_its_own_is_not_wasted():
    look, more = sh("ls club"), write("club/extra.py", "A = 1\n")
    result, _ = play(club(), look, more, look, write_roster("joined"))
    assert (result.details["versions"], result.details["unchanged_reruns"]) == (1, 0)
