"""Drafted replies beside what hotels really sent, and beside the reply to the nearest review.

    uv run python benchmarks/replies.py hotel_replies.csv [--unseen] [--read 50]

The even rows are for development: half of them are drafted from the other half. `--unseen` drafts the odd
rows from all the even ones. The checks are written apart from the composer's word lists.
"""

import argparse
import csv
import json
import random
import re
import resource
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from tcbr.cases import Case, Problem
from tcbr.retrieve.index import Index
from tcbr.reuse.methods import make_method
from tcbr.reuse.papers.space import TermSpace, terms
from tcbr.spec import load_spec
from tcbr.text.english import parts_of_speech

GREETING = re.compile(r"\b(?:dear|hello|hi|greetings?)\b", re.IGNORECASE)
APOLOGY = re.compile(r"sorry|apolog|regret", re.IGNORECASE)
GLAD = re.compile(r"\b(?:glad|delighted|pleased|happy|thrilled) (?:to|that|you)|you enjoyed", re.IGNORECASE)
CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][A-Za-z]{2,}")
Row = dict[str, str]


def measure(queries: list[Row], drafts: list[str], cases: list[Row]) -> dict[str, float]:
    space = TermSpace([terms(text) for text in [*drafts, *(row["reply"] for row in queries)]])
    cosines = (space.unit[: len(drafts)] @ space.unit[len(drafts) :].T).toarray()
    others = (cosines.sum() - cosines.trace()) / (cosines.size - len(drafts))
    replies = defaultdict(list)
    for row in cases:
        replies[row["hotel"]].append(row["reply"].lower())

    def is_foreign(word: str, row: Row) -> bool:
        """A name that is not in the review, and that this hotel has used in fewer than two replies."""
        known = word in parts_of_speech() or word in row["review"].lower() or word in ("the", "madam")
        return not known and sum(word in reply for reply in replies[row["hotel"]]) < 2

    pairs = list(zip(drafts, queries, strict=True))
    low = [draft for draft, row in pairs if int(row["overall"]) <= 2]
    figures = {
        "cosine": cosines.diagonal(),
        "lift": cosines.diagonal() - others,
        "answered": [bool(draft) for draft in drafts],
        "blanks": ["[" in draft for draft in drafts],
        "two greetings": [len(GREETING.findall(draft)) > 1 for draft in drafts],
        "foreign name": [any(is_foreign(w.lower(), r) for w in CAPITALISED.findall(d)) for d, r in pairs],
        "1-2 stars: apology": [bool(APOLOGY.search(draft)) for draft in low],
        "1-2 stars: glad": [bool(GLAD.search(draft)) for draft in low],
    }
    return {name: round(float(np.mean(values)), 3) for name, values in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--unseen", action="store_true")
    parser.add_argument("--read", type=int, default=0, help="print this many drafts, chosen at random")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with given.corpus.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    cases, queries = (rows[::2], rows[1::2]) if given.unseen else (rows[::4], rows[2::4])
    index = Index(
        load_spec("replies"), [Case(str(at), r["review"], r["reply"], fields=r) for at, r in enumerate(cases)]
    )
    for name, fields in [("crn", []), ("letter", ["hotel"]), ("letter", ["hotel", "overall"])]:
        method, started = make_method(name, index), time.process_time()
        problems = [Problem(row["review"], fields={f: row[f] for f in fields}) for row in queries]
        drafts = [method.draft(problem).text for problem in problems]
        took = round(1000 * (time.process_time() - started) / len(drafts))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(name, fields, json.dumps(measure(queries, drafts, cases)), f"{took} ms a draft, {peak} MB")
    for at in random.Random(given.seed).sample(range(len(queries)), given.read):
        print(f"\n{at} ({queries[at]['overall']} stars) {queries[at]['review']}\n>>> {drafts[at]}")


if __name__ == "__main__":
    main()
