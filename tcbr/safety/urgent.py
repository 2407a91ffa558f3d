"""Tells whether a staff message says that someone may need help now.

The signs are in urgent.yml. A sign counts unless the words around it deny it, make it a thing ("crash
trolley"), ask about past cases or say that it is over. A message with no sign is still urgent if its lesser
hints and its wording add up. Doubt is settled on the side of raising the alarm.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from math import inf, sqrt
from pathlib import Path

import yaml

from tcbr.text.spelling import first_guess

_TOKEN = re.compile(r"\d+(?:[./]\d+)?|c/o|[^\W_]+|[.,;:!?\n()+]")
_MARKS = {"!": ".", "?": ".", "\n": ".", ";": ".", "(": ",", ")": ",", ":": ",", "+": "and"}
_READING = (
    r"(?: (?:,|is|was|are|of|at|now|only|just|still|down|up|to|has|have|dropp\w+|fell|gone|reading|score"
    r"|in|the|about|around|below|under|over|low|high|from \d+|\d+(?= now| to| down))){0,5}"
    r" ?(?P<figure>\d{1,3}(?:\.\d)?)(?:/\d{2,3})?"
    r"(?! (?:hourly|hrly|hours?|hrs?|mins?|minutes|times|days?|am|pm|ml|mg|l)\b)"
)
_LOOK_BACK = 80
_ENOUGH_HINTS = 1.5
_ENOUGH_WORDING = 1.0
_FEWEST_WORDS = 5
_STEM = 5

WEIGHTS = Path(__file__).with_name("urgent_weights.tsv")
BIAS = "<bias>"


@dataclass(frozen=True)
class _Reading:
    """Figures outside `least` to `most` are taken for something else, such as a bed or a time."""

    pattern: re.Pattern[str]
    low: float = -inf
    high: float = inf
    least: float = 0
    most: float = 300

    def alarms(self, figure: float) -> bool:
        return self.least <= figure <= self.most and not self.low < figure < self.high


@dataclass(frozen=True)
class _Hint:
    pattern: re.Pattern[str]
    name: str
    weight: int
    most: int
    danger: bool = False


@dataclass(frozen=True)
class _Rules:
    critical: list[re.Pattern[str]]
    serious: list[re.Pattern[str]]
    together: list[list[re.Pattern[str]]]
    readings: list[_Reading]
    hints: list[_Hint]
    cues: dict[str, re.Pattern[str]]
    vocabulary: frozenset[str]


def is_urgent(text: str) -> bool:
    message = normalise(text)
    return _sign_stands(message) or _hints_add_up(message)


def has_sign(text: str) -> bool:
    """Whether the text names an emergency outright. Hints and wording, tuned to wards, are left out."""
    return _sign_stands(normalise(text))


def _sign_stands(message: str) -> bool:
    critical = (sign for pattern in _rules().critical for sign in pattern.finditer(message))
    return any(_stands(sign, "long_over") for sign in critical) or any(
        _stands(sign, "long_over", "over") for sign in _serious_signs(message)
    )


def normalise(text: str) -> str:
    """Lower-case words and stops parted by single spaces, less what is said of other times."""
    return " . ".join(filter(None, map(_about_now, _sentences(text))))


def _sentences(text: str) -> list[str]:
    tokens = _TOKEN.findall(re.sub("['’`]", "", text.lower()))
    plain = " ".join(_MARKS.get(token) or _mend(token) for token in tokens)
    return [sentence.strip() for sentence in re.split(r"(?<!\S)\.(?!\S)", plain) if sentence.strip()]


@lru_cache(maxsize=5_000)
def _mend(word: str) -> str:
    """Reads "unresponsve" as "unresponsive". A real word is never changed."""
    vocabulary = _rules().vocabulary
    return word if word in vocabulary else first_guess(word, vocabulary.__contains__) or word


def _about_now(sentence: str) -> str:
    """Drops a question about past cases, and each clause about a time long past."""
    cues = _rules().cues
    if cues["asking"].match(sentence) and not cues["present"].search(sentence):
        return ""
    clauses = re.split(r" (?=(?:,|and|but) )", sentence)
    return " ".join(
        clause for clause in clauses if not cues["long_ago"].search(clause) or cues["present"].search(clause)
    )


def _serious_signs(message: str) -> Iterator[re.Match[str]]:
    rules = _rules()
    for pattern in rules.serious:
        yield from pattern.finditer(message)
    for reading in rules.readings:
        yield from (
            sign for sign in reading.pattern.finditer(message) if reading.alarms(float(sign["figure"]))
        )
    for patterns in rules.together:
        signs = [next(filter(_stands, pattern.finditer(message)), None) for pattern in patterns]
        if all(signs):
            yield max(filter(None, signs), key=re.Match.end)


def _hints_add_up(message: str) -> bool:
    score = 0.0
    danger = False
    for hint in _rules().hints:
        found = {sign[0] for sign in hint.pattern.finditer(message) if not hint.danger or _stands(sign)}
        score += hint.weight * min(len(found), hint.most)
        danger = danger or (hint.danger and bool(found))
    wording = _wording_score(message)
    # In a very short message, or one with no hint, the wording score mostly reflects grammar such as "is
    # there".
    telling = score > 0 and wording >= _ENOUGH_WORDING and message.count(" ") + 1 >= _FEWEST_WORDS
    return score + wording >= _ENOUGH_HINTS and (danger or telling)


def _wording_score(message: str) -> float:
    """How much more the wording is like an emergency's than a routine report's, as log odds."""
    weights = _weights()
    found = features(message)
    return weights[BIAS] + sum(weights.get(each, 0) for each in found) / sqrt(len(found) or 1)


def features(message: str) -> set[str]:
    """The cut-down words and word pairs of a normalised message. A denied word is another feature."""
    words = ["0" if word[0].isdigit() else word[:_STEM] for word in message.split()]
    pairs = list(pairwise([".", *words]))
    return {f"no-{word}" if before in ("no", "nil") else word for before, word in pairs} | set(
        map(" ".join, pairs)
    )


@cache
def _weights() -> dict[str, float]:
    lines = WEIGHTS.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {feature: float(weight) for feature, weight in rows}


def _stands(sign: re.Match[str], *endings: str) -> bool:
    """Whether a sign counts: no word beside it cancels it, and no cue named in `endings` follows it."""
    cues = _rules().cues
    message = sign.string
    before = (message, max(0, sign.start() - _LOOK_BACK), sign.start())
    # In "no not breathing" the first word answers a question.
    if cues["denied"].search(*before) and not cues["negative"].match(sign[0]):
        return False
    thing = None if cues["hazard"].search(sign[0]) else cues["thing"].search(*before)
    if thing and not cues["place"].search(message, before[1], thing.start()):
        return False
    if cues["no_event"].match(message, sign.end() + 1):
        return False
    return not any(
        not cues["unless"].search(message, max(0, ending.start() - _LOOK_BACK), ending.start())
        for name in endings
        for ending in cues[name].finditer(message, sign.end())
    )


@cache
def _rules() -> _Rules:
    source = Path(__file__).with_suffix(".yml").read_text(encoding="utf-8")
    data = yaml.safe_load(source)

    parts = data["parts"] | data["cues"]

    def build(pattern: str, end: str = r"(?![\w/]|\.\d)") -> re.Pattern[str]:
        pattern = re.sub(r"(?<!P)<(\w+)>", lambda part: parts[part[1]], pattern).replace("\n", "")
        pattern = pattern.replace(" ~ ", r" (?:[\w,]+ ){0,4}").replace("~ ", r"(?:[\w,]+ ){0,4}")
        return re.compile(rf"\b(?:{pattern}){end}")

    def signs(tier: str) -> list[re.Pattern[str]]:
        return [build(pattern) for patterns in data[tier].values() for pattern in patterns]

    leading = ("denied", "thing", "place", "unless")
    return _Rules(
        critical=signs("critical"),
        serious=signs("serious"),
        together=[[build(pattern) for pattern in line] for line in data["together"]],
        readings=[_Reading(build(f"(?:{line.pop('of')}){_READING}"), **line) for line in data["readings"]],
        hints=[_Hint(build(line.pop("words")), **line) for line in data["hints"]],
        cues={
            name: build(pattern, " $") if name in leading else build(pattern)
            for name, pattern in data["cues"].items()
        },
        vocabulary=frozenset(re.findall(r"[a-z]{5,}", str(data))) | frozenset(data["spellings"].split()),
    )
