"""Run the thesis's hotel and incident protocols, and print the results beside its own, as Markdown.

uv run python benchmarks/thesis.py --shared ../shared [--only hotel|incident]
"""

import argparse
import csv
import random
import re
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from tcbr.cases import Case
from tcbr.evaluate.experiment import Candidate, Report, evaluate
from tcbr.evaluate.protocols import Protocol
from tcbr.evaluate.summary import figure
from tcbr.reuse.papers.align import Aligner
from tcbr.spec import Spec, load_spec

TEN_FOLDS = Protocol(folds=10, queries=0, seed=0)
REVIEWS = 641

# Adeyanju (2011), table 7.2: cosine.
THESIS_HOTEL = {
    "base": 0.2245,
    "xfrm": 0.2271,
    "comp-k, k=3": 0.1803,
    "comp-k, k=25": 0.2418,
    "comp-n": 0.2969,
}
# Tables 6.4, 6.5 and 6.10: the options, annotation accuracy, and cosine with adapt words deleted.
THESIS_INCIDENT = [
    ("crn", {}, 0.341, 0.315),
    ("rgr", {}, None, 0.331),
    ("ibm1", {}, None, None),
    ("cr2n", {"k": 3}, 0.355, 0.315),
    ("cr2n", {"k": 101}, 0.435, 0.272),
    ("cr2n-p", {"k": 3}, 0.576, 0.220),
    ("cr2n-p", {"k": 3, "itself": False}, None, None),
    ("cr2n-p", {"k": 101}, 0.514, 0.288),
    ("cg", {"k": 3}, 0.386, 0.302),
    ("cg", {"k": 101}, 0.442, 0.271),
    ("ns", {"k": 3}, 0.405, 0.317),
    ("ns", {"k": 101}, 0.692, 0.193),
]


def read_cases(path: Path, spec: Spec) -> list[Case]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Case(
                ref=str(number),
                text=row.get(spec.problem.name, ""),
                solution=row[spec.solution.name],
                ratings={attribute.name: int(row[attribute.name]) for attribute in spec.attributes},
            )
            for number, row in enumerate(csv.DictReader(file))
        ]


def thesis_seeds(shared: Path) -> dict[str, list[str]]:
    """The hotel seeds, read from the thesis's appendix A.1."""
    thesis = next((shared / "papers").glob("000_*.txt")).read_text(encoding="utf-8")
    appendix = thesis.rpartition("A.1 Hotel reviews")[2].partition("A.2 ")[0]
    _, *parts = re.split(r"- \d\. (\w+) rating:", appendix)
    lists = zip(parts[::2], parts[1::2], strict=True)
    return {name.lower(): [seed.strip() for seed in seeds.split(",")] for name, seeds in lists}


def candidate(method: str, options: dict[str, object], **shared: object) -> Candidate:
    return Candidate(method, options | shared, ", ".join([method, *(f"{k}={v}" for k, v in options.items())]))


def hotel(shared: Path) -> None:
    spec, seeds = load_spec("reviews"), thesis_seeds(shared)
    aligner = Aligner(seeds)
    reviews = read_cases(shared / "corpora" / "hotel_reviews.csv", spec)
    whole = [case for case in reviews if len(aligner.align(case.solution)) == len(seeds)]
    cases = random.Random(0).sample(whole, REVIEWS)
    runs: list[tuple[str, dict[str, object]]] = [
        ("base", {}),
        ("xfrm", {}),
        ("comp-k", {"k": 3}),
        ("comp-k", {"k": 25}),
        ("comp-n", {}),
        ("comp-n", {"entities": True}),
    ]
    candidates = [Candidate("default"), *(candidate(name, options, seeds=seeds) for name, options in runs)]
    report = evaluate(
        spec,
        cases,
        candidates,
        TEN_FOLDS,
        sweep=(),
        reference=lambda case: aligner.aligned_text(case.solution),
    )
    print(f"Hotel protocol: {REVIEWS} of the {len(whole):,} reviews with all five aspects aligned.\n")
    measures = ("cosine", "lift", "precision", "recall", "f", "words")
    rows = (
        [name, figure("cosine", THESIS_HOTEL.get(name)), *cells(report, name, measures)]
        for name in report.scores
        if name != "all-adapt"
    )
    print_table(["method", "thesis's cosine", "cosine", "lift", "precision", "recall", "F", "words"], rows)
    print_health(report, "alignment 0.464, cohesion 0.002")


def incident(shared: Path) -> None:
    spec = load_spec("incidents")
    cases = read_cases(shared / "corpora" / "maintenance_logs.csv", spec)
    candidates = [candidate(name, options) for name, options, *_ in THESIS_INCIDENT]
    theirs = {c.name: row[2:] for c, row in zip(candidates, THESIS_INCIDENT, strict=True)}
    theirs["all-adapt"] = (0.659, 0.0)
    report = evaluate(spec, cases, [Candidate("default"), *candidates], TEN_FOLDS, sweep=())
    print(f"Incident protocol: {report.queries:,} maintenance logs.\n")
    rows = []
    for name in report.scores:
        accuracy, cosine = (figure("cosine", value) for value in theirs.get(name, (None, None)))
        ours = cells(report, name, ("accuracy", "reuse_cosine", "cosine", "lift", "bleu", "answered"))
        rows.append([name, accuracy, ours[0], cosine, *ours[1:]])
    headings = ["thesis's accuracy", "accuracy", "thesis's reuse cosine", "reuse cosine", "cosine", "lift"]
    print_table(["method", *headings, "BLEU", "answered"], rows)
    print_health(report, "alignment 0.305, cohesion 0.018, global alignment 0.377")


def cells(report: Report, name: str, measures: Sequence[str]) -> list[str]:
    """Bold is the best, or no worse by Kruskal-Wallis."""
    found = []
    for key in measures:
        text = figure(key, report.scores[name][key])
        found.append(
            f"**{text}**" if key in report.comparisons and name in report.comparisons[key].best else text
        )
    return found


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in [headings, ["---"] * len(headings), *rows]:
        print(f"| {' | '.join(row)} |")


def print_health(report: Report, theirs: str) -> None:
    if health := report.health:
        print(
            f"\nAlignment {health.alignment:.3f}, cohesion {health.cohesion:.3f}, "
            f"global alignment {health.global_alignment:.3f} (the thesis: {theirs})."
        )


def main() -> None:
    protocols = {"hotel": hotel, "incident": incident}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True, help="the folder with corpora/ and papers/")
    parser.add_argument("--only", choices=protocols)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else protocols:
        wall, cpu = time.perf_counter(), time.process_time()
        protocols[name](arguments.shared)
        print(f"It took {time.perf_counter() - wall:.0f} s ({time.process_time() - cpu:.0f} s of CPU).\n")


if __name__ == "__main__":
    main()
