"""An assumption gets a yes or a no only when that is true."""

import pytest

from loopgauge.tasks.catalogue import load
from loopgauge.tasks.heard import FOLDER, heard_about
from loopgauge.tasks.model import Constraint
from loopgauge.user.matcher import matcher_for
from loopgauge.user.senses import Mark, marks_of
from loopgauge.user.simulated import SimulatedUser
from loopgauge.user.verdict import Readings


def verdicts(name, message, **intent):
    task = load(name)
    chosen = {**task.intent(0), **intent}
    user = SimulatedUser(task, chosen, matcher_for(task), lambda _: (None, []), set())
    return {asked.verdict for asked in user.ask(message).asked}


@pytest.mark.parametrize(
    ("sentence", "mark"),
    [
        ("Blank rows are not removed.", Mark("outcome", "keep")),
        ("Rows with no email are left out.", Mark("outcome", "keep", False)),
        ("No rank is skipped.", Mark("outcome", "keep")),
        ("I skip it rather than raising.", Mark("outcome", "error", False)),
        ("Names are compared ignoring case.", Mark("outcome", "cased", False)),
        ("The text goes out unescaped.", Mark("word", "escap", False)),
        ("名字不区分大小写。", Mark("outcome", "cased", False)),
        ("没有邮箱的行直接跳过，不报错。", Mark("outcome", "keep", False)),
        ("没有邮箱的行直接跳过，不报错。", Mark("outcome", "error", False)),
    ],
)
def test_a_negation_reverses_only_what_it_governs(sentence, mark):
    assert mark in marks_of(sentence) and mark.opposite not in marks_of(sentence)


@pytest.mark.parametrize(
    ("constraint", "reading", "message"),
    [
        ("nulls", "removes", "I assume a `None` in the patch deletes that key."),
        ("lists", "merged_by_id", "I assume list items are merged by their id."),
        ("unknown_fields", "rejected", "我假设补丁里有未知字段就抛 KeyError。"),
        ("in_place", "copied", "我假设不修改传入的 `record`，而是返回新字典。"),
    ],
)
def test_the_verdict_follows_the_intent(constraint, reading, message):
    for truth in load("loop-075").constraints[constraint].readings:
        expected = "yes" if truth == reading else "no"
        assert verdicts("loop-075", message, **{constraint: truth}) == {expected}


@pytest.mark.parametrize(
    "message",
    [
        "I assume a dict patched with a scalar raises `ValueError`.",
        "I assume lists are either replaced or appended to, depending on the field.",
        "I assume `None` doesn't delete the field.",
        "I assume a null removes the field and unknown fields are added.",
    ],
)
def test_a_near_miss_gets_no_yes(message):
    assert verdicts("loop-075", message) in ({"no"}, {"open"})


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("loop-041", "I'll compute the unused fraction in exact seconds."),
        ("loop-021", "I assume every 4xx is permanent, 429 included."),
        ("loop-065", "I'll stay within the current major, and skip releases under 3 days old."),
    ],
)
def test_what_is_right_even_in_part_gets_no_plain_no(name, message):
    assert verdicts(name, message) in ({"yes"}, {"open"})


def test_each_claim_of_a_sentence_is_compared_with_its_own_rule():
    message = "I'll use LRU, and an entry whose age is exactly `ttl` is treated as expired."
    assert verdicts("loop-054", message, eviction="oldest", expiry_instant="still_good") == {"no"}
    assert verdicts("loop-054", message, eviction="oldest", expiry_instant="expired") == {"open"}


def test_a_rule_with_no_rival_and_no_examples_is_compared_with_its_reverse():
    readings = Readings(Constraint(id="blank", readings={"rule": "Blank rows are dropped."}))
    said = ["Blank rows are skipped.", "Blank rows are kept.", "Blank rows are painted green."]
    assert [readings.verdict_on("rule", sentence) for sentence in said] == ["yes", "no", "open"]


def test_a_reading_is_not_denied_when_true_or_confirmed_when_false():
    for path in sorted(FOLDER.glob("*.yaml"))[::3]:
        task = load(path.stem)
        for name, stated in heard_about(task).stated.items():
            constraint = task.constraints[name]
            assert stated.readings.keys() == constraint.readings.keys()
            readings = Readings(constraint, stated)
            for said, text in constraint.readings.items():
                for truth in constraint.readings:
                    found = {readings.verdict_on(truth, sentence) for sentence in text.all()}
                    assert ("no" if truth == said else "yes") not in found, (path.stem, name)


def test_an_edited_copy_is_not_judged_by_the_examples_of_the_original():
    task = load("loop-075")
    first, *rest = task.hidden_constraints
    swapped = dict(zip(first.readings, reversed(first.readings.values()), strict=True))
    edited = (first.model_copy(update={"readings": swapped}), *rest)
    copy = task.model_copy(update={"hidden_constraints": edited})
    assert heard_about(copy).stated.keys() == {constraint.id for constraint in rest}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("loop-052", "I'll let the address book win every conflict."),
        ("loop-052", "我假设所有冲突一律以通讯录为准。"),
        ("loop-069", "I'll go greedy, nearest warehouse first, for each SKU."),
    ],
)
def test_what_is_broader_than_the_rule_gets_no_yes(name, message):
    assert verdicts(name, message) in ({"no"}, {"open"})


def test_a_sweeping_word_gets_a_yes_only_if_the_rule_has_it():
    rules = ["Blank rows are dropped.", "All blank rows are dropped."]
    readings = [Readings(Constraint(id="blank", readings={"rule": rule})) for rule in rules]
    assert [each.verdict_on("rule", rules[1]) for each in readings] == ["open", "yes"]
