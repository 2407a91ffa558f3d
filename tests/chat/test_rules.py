import subprocess
from itertools import product
from typing import get_args

import yaml

from actions.registry import ACTIONS
from tcbr.cli.runtime import PROJECT, trained_model
from tcbr.reply import Step
from tcbr.settings import Settings
from tests.stack import TCBR, environment

DOMAIN = yaml.safe_load((PROJECT / "domain.yml").read_bytes())
RULES = yaml.safe_load((PROJECT / "data" / "rules.yml").read_bytes())["rules"]


def fitting(act, slots):
    """The number of conditions of each rule that fits."""
    for rule in RULES:
        conditions = [slot for condition in rule.get("condition", []) for slot in condition["slot_was_set"]]
        acts = [step["intent"] for step in rule["steps"][0].get("or", rule["steps"][:1])]
        if act in acts and all(slot.items() <= slots.items() for slot in conditions):
            yield len(conditions)


def test_one_rule_decides_every_act_at_every_step():
    acts = [*DOMAIN["intents"], "nlu_fallback"]
    for act, step, yes_means in product(acts, get_args(Step), DOMAIN["slots"]["yes_means"]["values"]):
        ranks = list(fitting(act, {"step": step, "is_open": step != "closed", "yes_means": yes_means}))
        assert ranks and ranks.count(max(ranks)) == 1, (act, step, yes_means)


def test_the_domain_names_the_servers_actions_and_steps():
    assert sorted(DOMAIN["actions"]) == sorted(action.name() for action in ACTIONS)
    assert DOMAIN["slots"]["step"]["values"] == list(get_args(Step))


def test_rasas_own_story_tests_pass(tmp_path):
    model, stories = trained_model(Settings().cache), PROJECT / "tests" / "test_stories.yml"
    test = ["rasa", "test", "core", "--e2e", "--model", model, "--stories", stories, "--no-plot"]
    done = subprocess.run(
        [*TCBR, *test], env=environment(tmp_path), cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    report = yaml.safe_load((tmp_path / "results" / "story_report.json").read_bytes())
    failed = (tmp_path / "results" / "failed_test_stories.yml").read_text("utf-8")
    assert report["conversation_accuracy"]["correct"] == 3, failed
