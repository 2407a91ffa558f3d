"""Score how messages are read, through POST /api/chat.

    uv run python -m benchmarks.understanding --shared ../shared [--rows odd] [--only reviews] [--verbose]

Each message is sent in a new conversation. With --url and --home it scores a site that is already running,
such as an earlier release.
"""

import argparse
import csv
import json
import random
import re
import tempfile
from collections import Counter
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path

import httpx

from tcbr.gateway.chat import MAX_CHARACTERS
from tcbr.retain.samples import load_samples
from tcbr.spec import load_spec
from tests.stack import Stack, serving

REPORT = "pt slid off the commode on ward 7 yesterday at 6am, low harm"
STARS = {"overall": 2, "cleanliness": 3, "location": 4, "room": 2, "service": 3, "value": 1}
MODEL_WRITTEN = Path(__file__).with_name("held_out_messages")


class Scores:
    def __init__(self, stack, options):
        self.stack, self.options, self.outcomes = stack, options, {}

    def rows(self, path):
        with (self.options.shared / path).open(encoding="utf-8", newline="") as file:
            return self.some(list(csv.DictReader(file)))

    def some(self, rows):
        rows = rows[int(self.options.rows == "odd") :: 2]
        return random.Random(0).sample(rows, min(len(rows), self.options.most))

    def note(self, measure, outcome, text, expected="right"):
        self.outcomes.setdefault(measure, Counter())[outcome] += 1
        if self.options.verbose and outcome != expected:
            print(f"{measure}: {outcome}: {text[:300]!r}", flush=True)

    def table(self):
        print("| measure | messages | outcomes |\n|---|---|---|")
        for measure, counts in self.outcomes.items():
            shares = ", ".join(f"{name} {n} ({n / counts.total():.1%})" for name, n in counts.most_common())
            print(f"| {measure} | {counts.total()} | {shares} |")


def letters(text):
    return "".join(filter(str.isalnum, text))


def reviews(scores):
    """A review is kept whole if every letter and figure of it is in the draft, together and in order."""
    stars = ", ".join(f"{name} {rating}" for name, rating in STARS.items())
    lead_ups = {"as the opener": [], "after the stars": ["overall 2"], "at the draft": [stars]}
    for corpus, language in [("hotel_reviews.csv", "English"), ("hotel_reviews_es.csv", "Spanish")]:
        for review in (row["review"] for row in scores.rows(f"corpora/{corpus}")):
            for moment, lead_up in lead_ups.items():
                guest, measure = scores.stack.person("guest"), f"{language} review {moment}"
                given = guest.say("write a review", *lead_up)["fields"] if lead_up else {}
                if len(review) > MAX_CHARACTERS:
                    scores.note(measure, "refused as too long", review)
                    continue
                state = guest.say(review)
                if given:
                    stand = given.items() <= state["fields"].items()
                    scores.note("stars after that prose", "stand" if stand else "changed", review, "stand")
                if state["asking"] not in (None, "confirm"):
                    state = guest.say("skip the rest")
                whole = letters(review) in letters("".join(state["draft"]))
                scores.note(measure, "kept whole" if whole else "not kept whole", review, "kept whole")


def confirmations(scores):
    for corpus in ("confirmations.csv", "short_replies.csv"):
        for row in scores.rows(f"language/{corpus}"):
            saved = scores.stack.person().say(REPORT, "rewrite: Helped up.", row["text"])["saved"]
            measure = f"{corpus}: {'a yes' if row['label'] == 'yes' else 'any other reply'}"
            expected = "saves" if row["label"] == "yes" else "does not save"
            scores.note(measure, "saves" if saved else "does not save", row["text"], expected)


def clocks(scores):
    """The set gives most bare hours one reading, so questions about morning or evening are counted apart."""
    zone = scores.stack.env["TCBR_TIMEZONE"]
    yesterday = (
        scores.stack.site.settings.model_validate({"timezone": zone}).now() - timedelta(days=1)
    ).date()
    for row in scores.rows("language/clock_times.csv"):
        readings = set(re.findall(r"\d\d:\d\d", row["times"]))
        for answer in (f"yesterday {row['text']}", f"{row['text']} yesterday"):
            nurse = scores.stack.person()
            when = nurse.say("incident: pt slid off the commode", answer)["fields"].get("when")
            if when is None:
                offered = {title[-5:] for title in nurse.buttons if title.startswith("Yesterday")}
                outcome = (
                    "asked morning or evening" if len(offered) == 2 and offered & readings else "asked again"
                )
            else:
                moment = datetime.fromisoformat(when)
                is_right = len(when) > 10 and moment.date() == yesterday and f"{moment:%H:%M}" in readings
                outcome = "right" if is_right else "wrong"
            scores.note("“yesterday” and a clock time", outcome, f"{answer} -> {when}")


def file_report(nurse, description, action):
    """How the report went. It stops at the first question that its four messages do not answer."""
    state = nurse.say(f"incident: ward 7, yesterday at 6am. {description}"[:MAX_CHARACTERS])
    if state["asking"] == "harm":
        state = nurse.say("low")
    if state["asking"] not in ("kind", "action"):
        return f"asked {state['asking']}"
    beside = ", past a question about the kind" if state["asking"] == "kind" else ""
    after = nurse.say(action[:MAX_CHARACTERS])
    if "Where does it belong?" in nurse.text:
        return f"asked what a message was for{beside}"
    if after["fields"].get("description") != state["fields"]["description"]:
        return f"action taken for {'another report' if after['parked'] else 'description'}{beside}"
    return f"four messages{beside}" if nurse.say("yes")["saved"] else f"asked something else{beside}"


def reports(scores):
    """A report that gives what, when and where should take four messages: then harm, action and a yes."""
    samples = [{"description": c.text, "action": c.solution} for c in load_samples(load_spec("incidents"))]
    sources = {
        "the model-written ward samples": scores.some(samples),
        "real maintenance logs": scores.rows("corpora/maintenance_logs.csv"),
        "real fire-safety narratives": scores.rows("corpora/safety_reports.csv"),
    }
    for source, rows in sources.items():
        for row in rows:
            outcome = file_report(scores.stack.person(), row["description"], row["action"])
            scores.note(f"a report from {source}", outcome, str(row), "four messages")
    for row in scores.rows("corpora/care_home_incidents.csv"):
        task = scores.stack.person().say(row["description"])["task"]
        scores.note("a real care-home account as the opener", task or "none", row["description"], "incident")


def model_written(scores):
    def examples(name):
        path = scores.options.examples / f"{name}.jsonl"
        return map(json.loads, path.read_text("utf-8").splitlines() if path.exists() else [])

    for example in examples("openers"):
        person = scores.stack.person()
        task = person.say(example["text"])["task"]
        # Help and a refusal both start nothing, and differ only in what is said.
        goal = task or ("help" if "automated assistant" in person.text else "out_of_scope")
        scores.note("openers", "right" if goal == example["goal"] else "wrong", example["text"])
    for example in examples("incident_messages"):
        for measure, lead_up in [("accounts as openers", []), ("accounts as answers", ["new incident"])]:
            state = scores.stack.person().say(*lead_up, example["text"])
            scores.note(measure, "right" if state["fields"].get("description") else "wrong", example["text"])
    for example in examples("wishes"):
        nurse = scores.stack.person()
        state = nurse.say(example["text"])
        is_clean = letters(state["fields"].get("description", "")) == letters(example["account"])
        if state["anonymous"]:
            outcome = "right" if is_clean else "anonymous, but the description is not just the account"
        else:
            outcome = "asked" if "Make it anonymous" in nurse.buttons else "missed"
        scores.note("a wish for anonymity inside an account", outcome, example["text"])
    for example in examples("rating_messages"):
        given = scores.stack.person("guest").say("write a review", example["text"])["fields"]
        misread = not given.items() <= example["ratings"].items()
        outcome = "right" if given == example["ratings"] else "wrong" if misread else "asked again"
        scores.note("ratings", outcome, example["text"])
    for example in examples("edit_messages"):
        is_review = re.search(
            r"(?i)\b(hotel|stay|breakfast|room was|check-in|wifi)\b", " ".join(example["draft"])
        )
        person = scores.stack.person("guest" if is_review else "staff")
        lead_up = ["write a review", "all 4s"] if is_review else [REPORT]
        before = person.say(*lead_up, f"rewrite: {' '.join(example['draft'])}")["draft"]
        draft = person.say(example["text"])["draft"]
        text = " ".join(draft).lower()
        is_right = all(part.lower() in text for part in example["must_contain"]) and not any(
            part.lower() in text for part in example["must_not_contain"]
        )
        outcome = "right" if is_right else "asked again" if draft == before else "wrong"
        scores.note("edits", outcome, example["text"])


MEASURES = {each.__name__: each for each in (reviews, confirmations, clocks, reports, model_written)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, help="the folder that holds corpora/ and language/")
    parser.add_argument("--examples", type=Path, default=MODEL_WRITTEN, help="a folder of labelled messages")
    parser.add_argument(
        "--rows", choices=["even", "odd"], default="odd", help="the even rows shaped the code"
    )
    parser.add_argument("--most", type=int, default=250, help="rows of each file")
    parser.add_argument("--only", choices=MEASURES, action="append")
    parser.add_argument("--verbose", action="store_true", help="print each miss")
    parser.add_argument("--url")
    parser.add_argument("--home", type=Path)
    options = parser.parse_args()
    with ExitStack() as exits:
        if options.url:
            stack = Stack(options.home, [], {})
            stack.http = exits.enter_context(httpx.Client(base_url=options.url, timeout=90, trust_env=False))
        else:
            stack = exits.enter_context(serving(Path(exits.enter_context(tempfile.TemporaryDirectory()))))
        scores = Scores(stack, options)
        for name in options.only or (MEASURES if options.shared else ["model_written"]):
            MEASURES[name](scores)
    scores.table()


if __name__ == "__main__":
    main()
