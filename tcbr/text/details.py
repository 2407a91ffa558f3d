"""The details of a text that belong to one case: names, doses, dates, figures, sides, body parts."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml

from tcbr.text.english import parts_of_speech
from tcbr.text.keywords import STOP_WORDS, keyword


@dataclass(frozen=True, slots=True)
class Detail:
    """`kind` is what a blank would ask for. Two details with one `value` say the same thing."""

    start: int
    end: int
    kind: str
    value: str


_LISTS = {
    name: words.split()
    for name, words in yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes()).items()
}
_KINDS = {
    keyword(word): kind for kind in ("body part", "vital part", "item", "drug") for word in _LISTS[kind]
}
CIRCUMSTANCES = frozenset(map(keyword, _LISTS["circumstances"]))
_DRUG_ENDINGS = tuple(_LISTS["drug endings"])
_PART = "|".join([*_LISTS["body part"], *_LISTS["vital part"], "side", "sided"])
_WHICH = "(?:upper|lower|index|middle|ring|little|big)"
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,? ?\d{4}\b)"
_AMOUNT = r"(?:\d{1,6}(?:[.,/-]\d{1,4}){0,2}|half an?|one|two|three|four|five|six|eight|ten|twenty)"
_PATTERNS = {
    "removed": r"‹[^‹›]{1,40}›|\[[a-z][a-z ]{2,20}\]",
    "contact": r"[\w.+-]{1,64}+@[\w.-]{1,64}\w|(?:https?://|www\.)\S{0,200}[\w/]"
    r"|(?:1-)?\(?\d{3}[)-] ?\d{3}-\d{4}\b",
    "dose": rf"{_AMOUNT} ?(?:{'|'.join(_LISTS['dose units'])})(?:/(?:h|hr|hour|kg|min|day|\d*ml))?(?![\w/])",
    "date": r"\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b|(?<=on )\d\d?/\d\d?\b"
    rf"|{_DAY}[ -](?:of )?{_MONTH}{_YEAR}?|{_MONTH}\.? {_DAY}{_YEAR}?|{_MONTH}{_YEAR}"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day\b",
    "time": r"\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b|\d\d?:\d\d(?: ?h(?:ou)?rs)?|[0-2]\d[0-5]\d ?h(?:ou)?rs\b"
    r"|(?:(?<=at )|(?<=until ))[0-2]?\d\.?[0-5]\d\b(?! ?(?:rpm|psi|f|ft|feet|degrees)\b)(?![.,]\d|%)"
    r"|0\d[0-5]\d\b",
    "number": r"# ?\d{1,3}(?:(?:, ?|,? ?& ?|,? and |/)#?\d\b){0,6}(?![\w-])"
    r"|[$£€#]?(?:[a-z]{1,12}+-?)?\d[^\W_]{0,40}(?:[-.,/:][^\W_]{0,12}\d[^\W_]{0,40}){0,6}%?",
    "side": rf"[lr]/h\b|(?:left|right|[lr]t?)(?= (?:{_WHICH} )?(?:{_PART})s?\b)",
    "word": r"[^\W\d_]+(?:-[^\W\d_]+)*(?![^\W_])",
}
_DETAIL = re.compile(
    r"(?<![^\W_])(?:" + "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()) + r")|\d+",
    re.IGNORECASE,
)
_CAPITALISED = re.compile(r"(?<![\w‹\[/&'’-])[A-ZÀ-Þ][^\W\d_]*(?:[-'’&][^\W\d_]{2,})*(?![\w/&])")
_AFTER_TITLE = re.compile(rf"(?i:\b(?:{'|'.join(_LISTS['titles'])}))\.? $")
_AFTER_HONORIFIC = re.compile(r"(?i:\b(?:dr|mr|mrs|ms|prof))\.? $")
_ACTS = re.compile(
    r",? (?:sent|issued|[a-z]+ed) (?:an?|the|their|its|all|out|letters?|customers|consignees)\b"
    r"| will [a-z]"
)
_FIRM = re.compile(r",? (?:Inc|Ltd|LLC|Corp|Corporation|Co|GmbH)\b(?:\.(?!$))?")
_NEXT_CAPITALISED = re.compile(r"(?: &| and)? [A-Z][\w-]*")


@lru_cache(maxsize=20_000)
def find_details(text: str) -> tuple[Detail, ...]:
    """Every detail but names, in order. No digit of the text is left outside one."""
    found = []
    for match in _DETAIL.finditer(text):
        kind, value = match.lastgroup or "number", match[0].lower()
        if kind == "word":
            kind = (
                "drug"
                if value.endswith(_DRUG_ENDINGS) and value != "april"
                else _KINDS.get(keyword(value), "")
            )
            # "Hoisted" is an action and "bed 4" is a place, so neither names an item.
            numbered = kind == "item" and text[match.end() : match.end() + 2].strip().isdigit()
            if numbered or (value.endswith(("ed", "ing")) and value not in _LISTS["item"]):
                continue
            value = keyword(value)
        elif kind == "removed":
            value = value[1:-1]
        elif kind == "side":
            value = "left" if value[0] == "l" else "right"
        elif kind == "number":
            value = " ".join(re.findall(r"[^\W_]+", value.replace("and", "")))
        if kind:
            found.append(Detail(match.start(), match.end(), kind, value))
    return tuple(found)


def find_names(sentence: str, ordinary: Container[str]) -> Iterator[Detail]:
    """Names of people, firms and places. `ordinary` holds lower-case words that the dictionary lacks."""
    shouted = sentence.isupper()
    end = 0
    for match in _CAPITALISED.finditer(sentence):
        if match.start() >= end and _is_name(match, ordinary, shouted):
            end = match.end() if shouted else _end_of_name(sentence, match.end())
            yield Detail(match.start(), end, "name", sentence[match.start() : end].lower())


def find_actor(sentence: str, proper: Container[str]) -> Iterator[Detail]:
    """An ordinary word that names whoever acts, as in "Arrow sent a letter". `proper` is in lower case."""
    match = _CAPITALISED.match(sentence)
    if (
        match
        and match[0].lower() in proper
        and _ACTS.match(sentence, end := _end_of_name(sentence, match.end()))
    ):
        yield Detail(0, end, "name", sentence[:end].lower())


def _is_name(match: re.Match[str], ordinary: Container[str], shouted: bool) -> bool:
    sentence, word = match.string, match[0].lower()
    before = sentence[max(0, match.start() - 8) : match.start()]
    if (
        word in STOP_WORDS
        or word in _LISTS["titles"]
        or word in _LISTS["offices"]
        or _KINDS.get(keyword(word))
        or word.endswith(_DRUG_ENDINGS)
    ):
        return False
    english = parts_of_speech()
    if _AFTER_HONORIFIC.search(before):
        return "i" not in english.get(word, "") or word.endswith("s")
    if shouted or word in ordinary or len(word) == 1:
        return False
    if _AFTER_TITLE.search(before):
        return not match[0].isupper() and "i" not in english.get(word, "")
    known = all(part in english or part in STOP_WORDS or len(part) < 3 for part in word.split("-"))
    if not match.start() and word.endswith(("ed", "ing")):
        return False
    abbreviation = match[0].isupper() and len(word) <= 4
    if not (known or abbreviation):
        return True
    # These are names only as the one who acts: "BD sent a letter", "Abbott Point Care issued a notice".
    end = _end_of_name(sentence, match.end())
    acts = _ACTS.match(sentence, end)
    # "OT will review" and "Ward Clerk will ring" name nobody. Before "will", a name must be both an
    # abbreviation and longer than one word.
    signs = abbreviation + (end > match.end())
    return not match.start() and acts is not None and signs > acts[0].startswith(" will")


def _end_of_name(sentence: str, end: int) -> int:
    """ "Acme Medical Systems, Inc." is one name."""
    while more := _FIRM.match(sentence, end) or _NEXT_CAPITALISED.match(sentence, end):
        if more[0].split()[-1].lower() in _LISTS["offices"]:
            break
        end = more.end()
    return end
