"""How often a question in other words finds its stored answer, beside the best match by keywords.

    uv run python benchmarks/faq.py health_faq.csv [--unseen]

`faq_paraphrases.csv` is model-written and model-labelled. It gives the rows (from 0) that answer each
question, or none. The library's rows are the samples of `faq`. Of the health corpus, even rows are the case
base for development, and odd rows for `--unseen`.
"""

import argparse
import csv
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from tcbr.cases import Case, Problem
from tcbr.retain.samples import load_samples
from tcbr.retrieve.index import Index
from tcbr.reuse.methods import make_method
from tcbr.spec import load_spec

PARAPHRASES = Path(__file__).with_name("faq_paraphrases.csv")


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def measure(base: str, stored: list[Case], asked: list[dict[str, str]]) -> None:
    index = Index(load_spec("faq"), stored)
    for name in ("crn", "prune"):
        method, outcomes, started = make_method(name, index), Counter[str](), time.process_time()
        for row in asked:
            used = {ref for s in method.draft(Problem(row["question"])).sentences for ref in s.sources}
            outcome = "declined" if not used else "right" if used <= set(row["rows"].split()) else "wrong"
            outcomes[f"{'answerable' if row['rows'] else 'unanswerable'}, {outcome}"] += 1
        took = 1000 * (time.process_time() - started) / len(asked)
        print(base, name, dict(sorted(outcomes.items())), f"{took:.0f} ms a question")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--unseen", action="store_true")
    given = parser.parse_args()
    asked = [row for row in read(PARAPHRASES) if row["unseen"] == str(int(given.unseen))]
    health = [Case(str(at), row["question"], row["answer"]) for at, row in enumerate(read(given.corpus))]
    library = [replace(case, ref=str(at)) for at, case in enumerate(load_samples(load_spec("faq")))]
    for base, stored in (("health", health[given.unseen :: 2]), ("library", library)):
        measure(base, stored, [row for row in asked if row["base"] == base])


if __name__ == "__main__":
    main()
