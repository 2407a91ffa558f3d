"""Score how ratings and edits are read, and with --chat, openers and descriptions through real Rasa.

python -m benchmarks.understanding --shared tests/revise/messages/independent_b [--chat]
"""

import argparse
import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tcbr.cases import Sentence
from tcbr.revise.edits import apply_edit
from tcbr.revise.ratings import read_ratings
from tcbr.safety.identifiers import redact
from tcbr.spec import load_spec
from tests.stack import Stack, serving

REVIEWS = load_spec("reviews")
Example = dict[str, Any]


def rating_fault(example: Example) -> str | None:
    """What was read, if it is not exactly the expected ratings."""
    reading = read_ratings(
        example["text"], REVIEWS, example.get("asking", "overall"), example.get("known", {})
    )
    return None if reading.ratings == example["ratings"] else f"read {reading.ratings} {reading.error}"


def edit_fault(example: Example) -> str | None:
    """What the draft became, if that is wrong. An example that expects nothing must be refused."""
    edit = apply_edit(example["text"], [Sentence(text) for text in example["draft"]])
    wanted, unwanted = example["must_contain"], example["must_not_contain"]
    if edit is None:
        return "not understood" if wanted or unwanted else None
    result = " ".join(sentence.text for sentence in edit.sentences)
    right = all(part.lower() in result.lower() for part in wanted) and not any(
        part.lower() in result.lower() for part in unwanted
    )
    return None if right and (wanted or unwanted) else f"gave {result!r}"


def opener_fault(stack: Stack, example: Example) -> str | None:
    """The task that a first message began, if wrong. Staff are the hard case: every task is open to them."""
    person = stack.person("staff")
    task = person.say(example["text"])["task"]
    # Help and a refusal both start nothing, and differ only in what is said.
    goal = task or ("help" if "automated assistant" in person.text else "out_of_scope")
    return None if goal == example["goal"] else f"{goal}, not {example['goal']}"


def first_report_fault(stack: Stack, example: Example) -> str | None:
    """The task begun by an account of an incident that asks for nothing, if it is not a report."""
    return opener_fault(stack, example | {"goal": "incident"})


def description_fault(stack: Stack, example: Example) -> str | None:
    """The reply, if an answer to "What happened?" did not become the description."""
    person = stack.person("staff")
    state = person.say("new incident", example["text"])
    return None if state["fields"].get("description") == redact(example["text"]).text else person.text


def score(name: str, path: Path, fault: Callable[[Example], str | None]) -> None:
    examples = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    started = time.perf_counter()
    faults = [(example["text"], found) for example in examples if (found := fault(example))]
    each = (time.perf_counter() - started) / len(examples) * 1000
    right = len(examples) - len(faults)
    print(f"{name}: {right} of {len(examples)} right ({right / len(examples):.1%}), {each:.1f} ms each")
    for text, found in faults:
        print(f"  {text!r}: {found}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True, help="the folder that holds examples/")
    parser.add_argument("--chat", action="store_true", help="start the assistant and score first messages")
    options = parser.parse_args()
    examples = options.shared / "examples"
    score("ratings", examples / "rating_messages.jsonl", rating_fault)
    score("edits", examples / "edit_messages.jsonl", edit_fault)
    if options.chat:
        reports = examples / "incident_messages.jsonl"
        with tempfile.TemporaryDirectory() as home, serving(Path(home)) as stack:
            score("openers", examples / "openers.jsonl", partial(opener_fault, stack))
            score("reports as first messages", reports, partial(first_report_fault, stack))
            score("reports as descriptions", reports, partial(description_fault, stack))


if __name__ == "__main__":
    main()
