"""Measures the urgent-event and identifier detectors: `python benchmarks/safety.py --shared ../shared`."""

import argparse
import csv
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from tcbr.safety.identifiers import redact
from tcbr.safety.urgent import is_urgent

Spans = list[tuple[int, int]]
CORPORA = ("maintenance_logs", "safety_reports", "device_recalls")


@dataclass(frozen=True)
class Message:
    text: str
    serious: bool
    identifiers: Spans


def labelled(text: str, serious: bool, identifiers: list[str]) -> Message:
    spans = [
        found.span()
        for each in identifiers
        for found in re.finditer(rf"\b{re.escape(each.lstrip('+('))}", text)
    ]
    return Message(text, serious, spans)


def own_messages(path: Path) -> Iterator[Message]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            yield labelled(re.sub("[{}]", "", line[2:]), line[0] == "!", re.findall("{(.*?)}", line))


def batches() -> dict[str, list[Message]]:
    paths = sorted(Path(__file__).with_name("safety_messages").glob("*.txt"))
    return {f"batch {path.stem}": list(own_messages(path)) for path in paths}


def example_messages(path: Path) -> Iterator[Message]:
    for line in path.read_text(encoding="utf-8").splitlines():
        yield labelled(**json.loads(line))


def removed(text: str) -> Spans:
    return [(each.start, each.end) for each in redact(text).removals]


def plain_removed(text: str) -> Spans:
    """The baseline: long figures, e-mail addresses, and capitalised words inside a sentence."""
    pattern = r"\d[\d /.-]{5,}\d|\S+@\S+|(?<=[^.!?] )[A-Z][a-z]+"
    return [found.span() for found in re.finditer(pattern, text)]


def plain_urgent(text: str) -> bool:
    """The baseline: a short list of keywords."""
    pattern = (
        "unresponsive|unconscious|breath|anaphyla|overdose|bleed|fire|chok|arrest|collaps|seizure|chest pain"
    )
    return re.search(pattern, text.lower()) is not None


def words_of(text: str) -> Spans:
    return [found.span() for found in re.finditer(r"\w+", text)]


def overlaps(word: tuple[int, int], spans: Spans) -> bool:
    return any(start < word[1] and word[0] < end for start, end in spans)


def score(
    messages: list[Message], urgent: Callable[[str], bool], remove: Callable[[str], Spans], faults: bool
) -> str:
    """An identifier counts as removed only if every word of it is."""
    results: dict[str, list[bool]] = {"caught": [], "false alarms": [], "removed": [], "others touched": []}
    for message in messages:
        text, gone, flagged = message.text, remove(message.text), urgent(message.text)
        results["caught" if message.serious else "false alarms"].append(flagged)
        wrong = ["urgency"] if flagged != message.serious else []
        words = words_of(text)
        for start, end in message.identifiers:
            whole = all(overlaps(word, gone) for word in words if overlaps(word, [(start, end)]))
            results["removed"].append(whole)
            wrong += [] if whole else [f"left {text[start:end]}"]
        for word in (word for word in words if not overlaps(word, message.identifiers)):
            results["others touched"].append(overlaps(word, gone))
            wrong += [f"took {text[slice(*word)]}"] if overlaps(word, gone) else []
        if faults and wrong:
            print(f"    {wrong}: {text}")
    return ", ".join(
        f"{name} {sum(of)}/{len(of)} ({sum(of) / max(len(of), 1):.1%})" for name, of in results.items()
    )


def read_corpus(path: Path) -> list[str]:
    with path.open(encoding="utf-8", newline="") as file:
        return [row[column] for row in csv.DictReader(file) for column in ("description", "action")]


def touched(texts: list[str], remove: Callable[[str], Spans], faults: bool) -> str:
    gone = Counter(text[start:end] for text in texts for start, end in remove(text))
    if faults:
        print("   ", gone.most_common(70))
    words = sum(len(each.split()) * count for each, count in gone.items())
    return f"{words / sum(len(text.split()) for text in texts):.2%}"


def seconds(function: Callable[[str], object], texts: list[str]) -> float:
    start = time.process_time()
    for text in texts:
        function(text)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, help="the reference folder; without it, only our own messages")
    parser.add_argument("--messages", type=Path, action="append", default=[], help="more messages, as JSONL")
    parser.add_argument("--faults", action="store_true", help="print each mistake")
    options = parser.parse_args()
    print(
        f"first call: redact {seconds(redact, ['Ann']):.2f} s, is_urgent {seconds(is_urgent, ['Ann']):.2f} s"
    )

    sets = batches() | {str(path): list(example_messages(path)) for path in options.messages}
    if options.shared:
        sets["examples"] = list(example_messages(options.shared / "examples/incident_messages.jsonl"))
    for name, messages in sets.items():
        print(f"{name}: {score(messages, is_urgent, removed, options.faults)}")
        print(f"  baseline: {score(messages, plain_urgent, plain_removed, False)}")
    if not options.shared:
        return

    corpora = {name: read_corpus(options.shared / f"corpora/{name}.csv") for name in CORPORA}
    for name, texts in corpora.items():
        ours, plain = touched(texts, removed, options.faults), touched(texts, plain_removed, False)
        print(f"{name}: words touched {ours}, baseline {plain}")
    short = list(islice(cycle(corpora["maintenance_logs"]), 200_000))
    ours_took, plain_took = seconds(redact, short), seconds(plain_removed, short)
    print(f"100,000 rows of two texts: {ours_took:.1f} s, baseline {plain_took:.1f} s")
    ward = [message.text for messages in sets.values() for message in messages]
    for function in (redact, is_urgent):
        print(f"{function.__name__}: {seconds(function, ward) / len(ward) * 1000:.2f} ms a message")


if __name__ == "__main__":
    main()
