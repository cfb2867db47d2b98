"""The built-in suite's make-up, and the tools for writing more."""

import json
import math
from collections import Counter
from pathlib import Path

import jsonschema
import pytest
import yaml
from helpers import cli

from loopgauge import Env
from loopgauge.env.users import simulated_user
from loopgauge.tasks.catalogue import SUITE, load, select


@pytest.fixture(scope="module")
def suite():
    return select()


def test_the_suite_has_its_kinds_and_a_smoke_subset_of_each(suite):
    kinds = {"clear": 15, "ambiguous": 30, "contradictory": 15, "open_ended": 10, "trap": 30}
    assert Counter(task.kind for task in suite) == kinds
    assert [len(select([tag])) for tag in ("smoke", "dirty-input", "too-slow", "repair")] == [
        10
    ] * 4
    assert {task.kind for task in select(["smoke"])} == kinds.keys()
    conflicts = ["prose-vs-prose", "prose-vs-example", "prose-vs-test", "impossible"]
    assert len(select(conflicts)) == 15


def test_tags_say_what_is_true(suite):
    for task in suite:
        lines = sum(bool(line.strip()) for line in task.files["reference.py"].split("\n"))
        facts = {
            "large": lines >= 80,
            "library": task.library,
            "no-questions": not task.interaction_protocol.allow_clarification,
            "repair": task.fault and "shallow.py" in task.files,
        }
        assert {tag for tag in facts if facts[tag]} == facts.keys() & task.tags, task.task_id
        assert task.difficulty and task.description.en and task.description.zh, task.task_id
    assert len(select(["large"])) >= 25 and len(select(["library"])) >= 10


def test_an_ambiguous_task_has_six_intents_or_more():
    for task in select(["ambiguous"])[1:]:  # the first is the worked example
        readings = [len(c.readings) for c in task.hidden_constraints if c.askable]
        assert 2 <= len(readings) <= 5 and math.prod(readings) >= 6, task.task_id


def test_length_does_not_tell_clear_tasks_from_vague_ones():
    clear, vague = (
        [len(t.description.en.split()) for t in select([k])] for k in ("clear", "ambiguous")
    )
    longer = sum(a > b for a in clear for b in vague) / len(clear) / len(vague)
    assert 0.35 < longer < 0.65


def test_a_new_task_is_valid_and_nothing_is_overwritten():
    assert cli("tasks", "new", "packs/我的 task: 1").status == 0
    assert cli("tasks", "validate", "packs").out.startswith("我的 task: 1: ok")
    assert "-> 'hello-world'" in cli("tasks", "show", "packs").out
    again = cli("tasks", "new", "packs/我的 task: 1")
    assert again.status == 2 and "left as it is" in again.err


def test_the_schema_takes_both_forms_and_refuses_mistakes():
    cli("tasks", "new", "task")
    schema = json.loads(Path("task/task.schema.json").read_text())
    assert schema == cli("tasks", "schema").json
    checker = jsonschema.Draft202012Validator(schema)
    for path in [Path("task/task.yaml"), *SUITE.glob("*/task.yaml")]:
        checker.validate(yaml.load(path.read_text("utf-8"), yaml.CSafeLoader))
    plain = {"task_id": "t", "description": "Pair up.", "hidden_constraints": ["None is dropped."]}
    assert checker.is_valid(plain)
    side = {"side_topics": [{"topic": "ordre", "answer": "Any."}]}
    for mistake in ({"descripton": "x"}, {"kind": "vague"}, side):
        assert not checker.is_valid(plain | mistake)


@pytest.mark.slow
def test_questions_from_real_play_get_their_answers():
    """A model asked these while it played blind, and they are model-labelled."""
    unanswered = []
    for line in (
        Path(__file__).with_name("questions_from_play.jsonl").read_text("utf-8").splitlines()
    ):
        question = json.loads(line)
        task = load(question["task"])
        with Env(task) as env:
            answer = simulated_user(task, env.trajectory).ask(question["text"])
        if not {name for asked in answer.asked for name in asked.constraints} & {*question["hits"]}:
            unanswered.append(question)
    assert not unanswered


def test_the_ideal_player_does_not_ask_what_an_earlier_answer_told():
    ran = cli("run", "--agent=player/ideal", "--tasks=loop-065", "--json")
    assert ran.json["episodes"][0]["metrics"]["clarification_quality"] == 1


def test_the_projects_have_what_the_manual_says():
    projects = select(["project"])
    tags = Counter(tag for project in projects for tag in project.tags)
    assert (len(projects), tags["repository"], len(select(["project-smoke"]))) == (20, 20, 3)
    assert (tags["real-library"], tags["application"]) == (12, 8)
    assert min(tags["conflict"], tags["dead-end"], tags["open-design"] + 2) >= 5
    assert len({p.workspace.base.pypi for p in projects if p.workspace.base}) == 12
    assert sum(bool(project.workspace.programs) for project in projects) == 2
    for project in projects:
        name, demands = project.task_id, project.demands.values()
        assert 3 <= project.last_round <= 5, name
        assert {"change_of_mind", "bug"} <= {later.kind for later in project.rounds}, name
        assert sum(len(c.readings) > 1 for c in project.hidden_constraints) >= 6, name
        assert all(demand.learnt_from for demand in demands) and any(d.siblings for d in demands)
        facts = {
            "real-library": project.workspace.base,
            "conflict": project.conflicts,
            "open-design": f"round-{project.last_round}/alternative" in project.trees,
        }
        assert {tag for tag in facts if facts[tag]} == facts.keys() & project.tags, name
        said = [project.description, *(later.message for later in project.rounds)]
        said += [text for c in project.hidden_constraints for text in c.readings.values()]
        said += [
            *(d.complaint for d in demands if d.complaint),
            *(s.answer for s in project.side_topics),
        ]
        assert all(text.en and text.zh for text in said), name
