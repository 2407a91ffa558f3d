from collections import Counter
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]


def examples(*paths):
    return [
        line.removeprefix("- ").lower()
        for path in paths
        for block in yaml.safe_load(path.read_bytes())["nlu"]
        for line in block["examples"].splitlines()
    ]


TRAINING = examples(*(ROOT / "data" / "nlu").glob("*.yml"))


def test_held_out_messages_are_not_trained_on():
    held_out = examples(ROOT / "tests" / "nlu_test.yml")
    assert held_out
    assert set(held_out).isdisjoint(TRAINING)


def test_no_example_is_listed_twice():
    assert [text for text, count in Counter(TRAINING).items() if count > 1] == []


def test_no_example_reads_as_an_entity_annotation():
    assert [text for text in TRAINING if set(text) & set("[]{}")] == []
