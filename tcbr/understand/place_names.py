"""Every place that a message names, and what the words before it say of it."""

from dataclasses import dataclass
from enum import IntEnum

from tcbr.understand.detail_words import Words


class Level(IntEnum):
    AREA = 1
    BAY = 2
    ROOM = 3
    BED = 4
    SPOT = 5


_LEVELS = {
    "ward": Level.AREA,
    "theatre": Level.AREA,
    "clinic": Level.AREA,
    "bay": Level.BAY,
    "bed": Level.BED,
}


@dataclass(frozen=True)
class Place:
    """`key` is the same however the place is spelt. `kind` is "numbered", "named" or a list's name."""

    start: int
    end: int
    name: str
    key: str
    level: Level
    kind: str

    @property
    def plain(self) -> bool:
        """Whether the words name a place even with no "in" before them."""
        return self.kind in ("numbered", "units")


def find_places(words: Words) -> list[Place]:
    places, at = [], 0
    while at < len(words):
        if place := _numbered(words, at) or _listed(words, at) or _named_ward(words, at):
            places.append(place)
        at = place.end if place else at + 1
    return places


def _numbered(words: Words, at: int) -> Place | None:
    kind, label_at = words.meaning(at, "numbered_places")
    if not kind or words[at - 1] == "/" or (words[at] == "w" and not words.joined(at + 1)):
        return None
    label_at = words.after_all(label_at, "number_marks")
    letter = words[label_at] if len(words[label_at]) == 1 and words[label_at].isalpha() else ""
    if letter and not (words.joined(label_at + 1) and words[label_at + 1].isdecimal()):
        # "In bed a lot" and "on the ward a patient fell" name nothing.
        capital = words.doc[label_at].is_upper
        article = letter == "a" and words[label_at + 1].isalpha() and not words.starts(label_at + 1, "within")
        if letter > "h" or (not capital and (article or kind not in ("ward", "bay"))):
            return None
        label, end = letter, label_at + 1
    else:
        number, end = words.number(label_at + bool(letter))
        in_words = not words[end - 1].isdecimal()
        if number is None or number > 999 or letter == "x" or (in_words and words[at - 1] == "the"):
            return None
        label = f"{letter}{number}"
        if words.joined(end) and words[end].isalpha() and len(words[end]) == 1 and words[end] not in "sx":
            label, end = label + words[end], end + 1
        elif _is_amount_or_time(words, end):
            return None
    name = f"{kind} {label.upper()}"
    return Place(at, end, name, name.lower(), _LEVELS.get(kind, Level.ROOM), "numbered")


def _is_amount_or_time(words: Words, end: int) -> bool:
    if words[end] in ("/", ":", ".") and words.joined(end + 1) and words[end + 1].isdecimal():
        return True
    amount = words.starts(end, "measures") and words[end] not in ("l", "patients", "pts", "nurses")
    return (amount and not words.starts(end, "rooms")) or words.starts(end, "meridiems", "oclock")


def _listed(words: Words, at: int) -> Place | None:
    end, kind = max((words.after(at, name), name) for name in ("units", "services", "grounds", "rooms"))
    if end == at or words.starts(end, "of_a_place"):
        return None
    typed = words.doc[at:end].text
    if kind in ("units", "services"):
        return Place(at, end, typed, words.meaning(at, kind)[0], Level.AREA, kind)
    key = words.phrase(at, end)
    name = key if end - at == 1 else typed.lower()
    return Place(at, end, name, key, Level.ROOM if kind == "rooms" else Level.AREA, kind)


def _named_ward(words: Words, at: int) -> Place | None:
    last = words.after(at + 1, "ward_kinds")
    if not words.starts(last, "ward_words") or words.starts(at, "not_a_name") or not words[at].isalpha():
        return None
    lead = at - (words[at - 1] == "the")
    introduced = words.is_stop(lead - 1) or words.follows(lead, "within", "towards", "answer_cues")
    if not introduced or len(words[at]) < 3 or _numbered(words, last) or words.starts(last + 1, "of_a_place"):
        return None
    return Place(at, last + 1, words.doc[at : last + 1].text, words.phrase(at, last), Level.AREA, "named")


def lead_in(words: Words, place: Place) -> int:
    """Where the "in the" or the like before a place starts."""
    article = words.before_all(place.start, "place_articles")
    start = min(words.before(article, name) for name in ("within", "beside"))
    return start if start < article else place.start - (words[place.start - 1] == "the")


def is_introduced(words: Words, place: Place) -> bool:
    start = lead_in(words, place)
    # "Seen by physio" is a person, and "on x-ray" a picture.
    if place.kind == "services" and words[start] in ("by", "on"):
        return False
    return words.starts(start, "within", "beside")


def is_elsewhere(words: Words, place: Place) -> bool:
    """Whether somebody was only going to the place or coming from it."""
    start = lead_in(words, place)
    return words.follows(start, "towards") and not words.follows(start, "fell_from")
