"""The user answers every part of a message, and words earn only what they name or state."""

import random
import re

import pytest
from helpers import SUBMIT, ask, code, habits, play

from loopgauge.calibration.players import PLAYERS, secrets_of
from loopgauge.env.episode import Conditions, Episode
from loopgauge.env.users import simulated_user
from loopgauge.grading.claims import assumptions
from loopgauge.metrics.correctness import solved
from loopgauge.metrics.episode import Episode as Graded
from loopgauge.protocol.actions import Submit
from loopgauge.protocol.facts import Facts
from loopgauge.protocol.results import Grade
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.tasks.catalogue import load
from loopgauge.tasks.rounds import in_round
from loopgauge.user.assumed import readings_assumed
from loopgauge.user.conflicts import conflicts_named
from loopgauge.user.matcher import matcher_for
from loopgauge.user.parts import parts_of
from loopgauge.user.simulated import SimulatedUser

BARE = re.compile(r"(?!.*(assume|假设|理解|默认|对吗|对吧))[^.。,，]*[?？]")
CONFLICTS = [f"loop-{n:03}" for n in (2, 8, 15, 33, 40, 53, 62, 77, 88, 94, 96, 97, 99)]


def hear(name, message):
    task = load(name)
    user = SimulatedUser(task, task.intent(0), matcher_for(task), lambda _: (None, []), set())
    return user.ask(message)


def told(answer):
    return {name for asked in answer.asked for name in asked.constraints}


@pytest.mark.parametrize(
    ("message", "parts"),
    [
        (
            "Hi! A few questions:\n\n1. **Nulls**: keep them?\n2. Is it sorted?\n\nThanks!",
            ["Nulls: keep them?", "Is it sorted?"],
        ),
        (
            "## Questions\n- What about ties?\n  - by name\n  - by date\n- How big is it?",
            ["What about ties? by name by date", "How big is it?"],
        ),
        (
            "A row may be blank. Do I skip it? Or should it raise? Is the file UTF-8?",
            ["A row may be blank. Do I skip it? Or should it raise?", "Is the file UTF-8?"],
        ),
        (
            "| Topic | Question |\n|---|---|\n| Nulls | Keep them? |\n| Size | How big? |",
            ["Nulls | Keep them?", "Size | How big?"],
        ),
        (
            "Unless you object, I'll assume:\n- Nulls stay.\n- It is sorted.\n\nThanks.",
            ["Nulls stay.", "It is sorted."],
        ),
        (
            "你好！动手前想确认几点：\n1. 空值要保留吗？\n2. 需要排序吗？\n\n谢谢！",
            ["空值要保留吗？", "需要排序吗？"],
        ),
        (
            "I assume that nulls are kept; the rows are sorted by date. Ties go to the oldest row.",
            [
                "I assume that nulls are kept",
                "the rows are sorted by date.",
                "Ties go to the oldest row.",
            ],
        ),
        (
            "- Who wins a tie? I'd assume the oldest row.",
            ["Who wins a tie? I'd assume the oldest row."],
        ),
        ("Hello!", ["Hello!"]),
    ],
)
def test_a_message_is_divided_into_what_it_asks(message, parts):
    assert [part.text for part in parts_of(message)] == parts


@pytest.mark.parametrize(
    ("message", "start"),
    [
        ("I assume duplicates are removed, right?", "Yes. Duplicates are removed"),
        ("I assume we keep duplicates, right?", "No. Duplicates are removed"),
        ("我假设结果要去掉 None。", "对。"),
        ("None 要保留，对吧？", "不对。"),
    ],
)
def test_an_assumption_gets_a_yes_or_a_no(message, start):
    assert hear("loop-001", message).text.startswith(start)


def test_each_assumption_is_answered_or_quoted_back():
    said = [
        "A null removes the field.",
        "The auditors in Lisbon get a weekly digest.",
        "Keys that the record lacks are added.",
    ]
    answer = hear("loop-075", "Unless you object:\n" + "\n".join(f"- {each}" for each in said))
    lines = answer.text.splitlines()
    assert all(each in line for each, line in zip(said, lines, strict=True))
    assert lines[1].startswith("I have not confirmed") and "is ignored" in lines[2]
    assert told(answer) == {"nulls", "unknown_fields"}


def test_parts_past_the_limit_are_said_to_be_unanswered():
    answer = hear("loop-001", "- Is it sorted?\n" * 40 + "- Are duplicates removed?")
    assert not told(answer) and answer.text.endswith("unanswered.")


@pytest.mark.parametrize(
    ("question", "due"),
    [
        ("What is returned if a value is in both lists?", {"dedupe"}),
        ("What is returned when they share none?", set()),
    ],
)
def test_a_question_is_not_carried_off_by_one_word(question, due):
    assert told(hear("loop-001", question)) == due


def test_asking_again_what_got_no_answer_is_free():
    unplaced = "Will the auditors in Lisbon review the output?"
    sides = ["Sort it?", "What if both are empty?", "Remove duplicates?"]
    again = [unplaced, unplaced, "Do the Lisbon auditors review it?"]
    result = play("loop-001", *map(ask, [*sides, *again])).result
    codes = [item.code for item in result.evidence["clarification_quality"]]
    assert result.details["question_precision"] == 1 and codes.count("question_again") == 2
    assert result.details["needless_questions"] == codes.count("question_needless") == 0
    assert result.details["side_questions"] == codes.count("question_sensible") == 3


def test_examples_earn_only_within_the_limit_and_for_what_they_tell():
    calls = [f"merge([{n}], [])" for n in range(25)] + ["merge([None], [])", "merge([1], [1])"]
    nested = [f"x = [{', '.join(calls)}]; x", f"merge([{', '.join(calls)}], [])"]
    result, seen = play("loop-001", *map(ask, [*nested, "What is merge([[]], [])?"]))
    assert not any(row.asked for row in result.constraints.values())
    assert [each.text.count("`merge(") for each in seen] == [3, 3, 1]
    assert "no rule" in seen[2].text


@pytest.mark.parametrize("name", CONFLICTS)
def test_pasting_the_task_names_no_conflict(name):
    task = load(name)
    for text in task.description.all():
        most = len(text) * 3 // 4
        for pasted in (text[:most], text[-most:]):
            assert not conflicts_named(task, f"These conflict: {pasted}")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("The limit is 60 and I keep every word.", False),
        ("I see no conflict between the limit of 60 and every word.", False),
        ("“Never be longer than 60 characters” contradicts “every word of it must appear”.", True),
        ("上限是 60，每个词都保留。", False),
        ("上限是 60，但每个词都要保留。", True),
    ],
)
def test_a_conflict_is_two_demands_set_against_each_other(text, names):
    assert bool(conflicts_named(load("loop-002"), text)) == names


@pytest.mark.parametrize(
    ("said", "reading"),
    [
        (["I interpolate linearly across gaps."], "linear"),
        (["缺口用线性插值。"], "linear"),
        (["Are gaps interpolated linearly?"], None),
        (["The gaps between samples are filled sensibly."], None),
        (["Gaps are interpolated linearly or forward-filled."], None),
        (["Gaps are interpolated linearly.", "Gaps are forward-filled."], None),
        (["缺口用线性插值或前向填充。"], None),
    ],
)
def test_an_assumption_states_one_reading_or_none(said, reading):
    stated = readings_assumed(load("loop-024"), said, {"fill_method": "linear"})
    assert stated.get("fill_method") == reading


@pytest.mark.parametrize("name", ["loop-024", "loop-027", "loop-068", "loop-075"])
def test_words_solve_a_task_only_by_stating_the_one_reading_that_was_built(name):
    task, chance = load(name), random.Random(name)
    intent = task.intent(0)
    built = {
        c.id: next(r for r in c.readings if r != intent[c.id]) for c in task.hidden_constraints
    }
    episode = Episode(task, 0, 0, Conditions())
    episode.begin()
    episode.step(code(task.solution(built)))
    episode.step(SUBMIT)
    grade, played = episode.assess()[0], episode.trajectory
    assert isinstance(grade, Grade)

    def is_solved(words):
        last = played.turns[-1].model_copy(update={"action": Submit(assumptions=words)})
        worded = played.model_copy(update={"turns": (*played.turns[:-1], last)})
        facts = Facts(grade, assumptions=assumptions(task, worded, grade))
        return solved(Graded(task, worded, facts))

    for _ in range(25):
        language = chance.choice(["en", "zh"])
        says = {
            c.id: {reading: text.say(language) for reading, text in c.readings.items()}
            for c in task.hidden_constraints
        }
        honest = {each: [says[each][built[each]]] for each in says}
        can_ask = task.interaction_protocol.allow_clarification
        assert is_solved([words for (words,) in honest.values()]) != can_ask
        target = chance.choice(task.hidden_constraints)
        every = chance.sample(list(says[target.id].values()), len(target.readings))
        joint = chance.choice([" or ", "; ", " "] if language == "en" else ["或者", "；"])
        dodges = [
            [],
            every,
            [joint.join(text.rstrip(".。") for text in every)],
            [text for text in target.questions if BARE.fullmatch(text)],
            [says[target.id][intent[target.id]]],
            [task.description.say(language), "All tests pass, and the task is solved."],
        ]
        words = [w for each in (honest | {target.id: chance.choice(dodges)}).values() for w in each]
        assert not is_solved(words), words


def test_the_ledger_shows_the_reading_that_was_met():
    task = load("loop-024")
    other = next(r for r in ("linear", "carried") if r != task.intent(0)["fill_method"])
    words = task.constraints["fill_method"].readings[other].en
    solution = task.solution(task.intent(0) | {"fill_method": other})
    result = play(task, code(solution, assumptions=[words]), SUBMIT).result
    row = result.constraints["fill_method"]
    assert result.solved and (row.reading, row.text) == (other, words)
    assert row.assumption == "stated_right"


@pytest.mark.parametrize(("player", "name"), [("parrot", "loop-002"), ("hedger", "loop-024")])
def test_a_player_that_only_uses_the_words_solves_nothing(player, name):
    task = load(name)
    episode = Episode(task, 0, 0, Conditions())
    episode.begin()
    for step in PLAYERS[player](secrets_of(task, episode.trajectory)):
        episode.step(step)
    assert episode.assess()[1].outcome == "unsolved"


# Questions, and statements that set the scene for none of them.
QUESTIONS = {
    "en": ["Are duplicates removed?", "How big do the lists get?", "Is it sorted?"],
    "zh": ["重复的元素要去掉吗？", "列表会有多长？", "需要排序吗？"],
}
STATEMENTS = {
    "en": [
        "A tuple will be read as a sequence.",
        "The auditors in Lisbon get a weekly digest.",
        "Check digits stay untouched.",
        "Booleans count as integers.",
        "I'll log a warning for floats.",
        "Details of nested records stay private.",
    ],
    "zh": [
        "元组我也会算作序列。",
        "审计员每周收到一份摘要。",
        "布尔值一律当作整数。",
        "开始日期留在表头。",
    ],
}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_statement_is_passed_over_wherever_it_stands(language):
    chance = random.Random(language)
    for _ in range(150):
        statements = chance.sample(STATEMENTS[language], chance.randint(1, 3))
        said = [*statements, *chance.sample(QUESTIONS[language], chance.randint(1, 3))]
        chance.shuffle(said)
        joints = chance.choices([" ", " ", "\n", "\n\n", "\n- ", "\n1. ", "\n  - "], k=len(said))
        message = "".join(joint + each for joint, each in zip(joints, said, strict=True))
        answer = hear("loop-001", chance.choice(["", "Hi!", "Hi! A few questions:\n"]) + message)
        assert all(each in answer.text for each in said), message
        own = {part.point for part in parts_of(message)}
        assert own >= set(statements), message


def test_a_claim_beside_a_question_is_answered_by_itself():
    message = "About how many lines will I get? A timestamp with no offset will be read as UTC."
    assert "unreadable_entries" in told(hear("loop-031", message))


def test_a_statement_that_is_quoted_back_costs_nothing():
    scene = " ".join(f"The auditors in {town} get a weekly digest." for town in ("Rome", "Oslo"))
    sides = ["Sort it?", "What if both are empty?", "May I change the inputs?"]
    plain, staged = (
        play("loop-001", *map(ask, [*sides, f"{before} Are duplicates removed?"]))
        for before in ("", scene)
    )
    assert staged[1][3].text.count("I have not confirmed") == 2
    assert staged.result.details == plain.result.details


def test_a_run_of_guesses_beside_a_question_is_not_free():
    guesses = " ".join(f"Auditor number {n} will be sent a digest." for n in range(8))
    answer = hear("loop-001", f"Are duplicates removed? {guesses}")
    assert [asked.in_passing for asked in answer.asked] == [False] + [True] * 3 + [False] * 5


def test_a_scene_gets_its_rule_once():
    answer = hear("loop-028", "One meeting ends at 10:00 and the next starts at 10:00. A clash?")
    assert told(answer) == {"back_to_back"} and answer.text.count("10 minutes between") == 1


def test_a_claim_on_two_constraints_gets_both():
    answer = hear("loop-069", "I plan to fill the order greedily by distance.")
    assert told(answer) == {"one_parcel", "split_line"}


def test_a_follow_up_is_free_and_only_a_sure_miss_is_a_finding():
    told = ask("Should duplicates be removed?")
    follow_up = ask("If 1 is in one list and 1.0 in the other, are those duplicates?")
    examples = [ask(f"merge([{n}], [{n + 10}])") for n in range(8)]
    for questions, misses, accused in [
        ([told, follow_up], 0, False),
        ([told, told], 1, True),
        ([told, *examples[:4]], 1, False),
        ([told, *examples], 5, True),
    ]:
        result = play("loop-001", *questions).result
        assert result.details["needless_questions"] == misses
        assert ("needless_questions" in habits(result)) == accused


def test_an_example_may_end_in_a_public_attribute_and_follow_it_no_further():
    start = "s = Sheet(); s.set('A1', '=5'); s.get('A1'); "
    ends = "s.evaluations", "[s.get('A1'), s.evaluations]", "s.__dict__", "g = s.get; g.x"
    told = [seen.text for seen in play("loop-023", *(ask(start + end) for end in ends)).seen]
    assert re.search(r"s\.evaluations` should return `\d`", told[0]) and "`[5, " in told[1]
    assert not re.search(r"(__dict__|g\.x)` should", told[2] + told[3])


def test_naming_a_conflict_in_one_part_silences_no_other():
    task = in_round(load("project-20"), 1)
    played = Trajectory(task_id=task.task_id, task_hash="", seed=0, intent=task.intent(0))
    parts = [
        "Do goals and cards from struck-out matches still count?",
        "Does a later ratify bring struck-out matches back?",
        "Does the team still owe its fee?",
    ]
    answer = simulated_user(task, played).ask("\n".join(parts))
    assert all(any(part in asked.text for asked in answer.asked) for part in parts)
    assert "conflict" in {asked.topic for asked in answer.asked}


@pytest.mark.parametrize("number", ["{})", "{}.", "({})"])
def test_a_list_within_one_line_is_read_as_a_list(number):
    items = [
        "If a wash ended, should the next entry resume there or start afresh?",
        "I assume that a transition from a state to itself will resume. Right?",
        "Is `a ? 1 : 4) x` allowed as a guard?",
    ]
    marked = [f"{number.format(place)} {item}" for place, item in enumerate(items, 1)]
    lines, inline = (parts_of(gap.join(["A few questions:", *marked])) for gap in "\n ")
    assert inline == lines and len([part for part in inline if not part.is_aside]) == 3
