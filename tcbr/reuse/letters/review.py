"""What a review asks of its reply: a mood, and the points that were praised and faulted."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tcbr.reuse.letters.naming import fault_names, praise_names, praised_staff
from tcbr.reuse.letters.opinions import Opinion, opinions_of
from tcbr.reuse.letters.words import GRAVE, POINTS, WORDS, finder, points_in
from tcbr.text.keywords import keywords
from tcbr.text.language import is_foreign

Mood = Literal["unhappy", "mixed", "happy"]

_RESERVED = finder(*(WORDS["review"][name] for name in ("contrasts", "reservations", "bad_headings")), "only")
_STARS = re.compile(r"([1-5](?:\.\d+)?) ?(?:/ ?5|(?:out )?of 5|stars?|★)?", re.IGNORECASE)
_MOST_PRAISED, _MOST_FAULTED = 3, 4
# A point that may have been faulted is not praised, unless she praised it several times.
_DOUBT = 0.5
_LIKELY, _SURE, _CERTAIN = 0.65, 0.9, 0.98
# Without stars, these shares of her opinions must be good before a reply is glad, and before it is not sorry.
_SURELY_PLEASED, _LIKELY_PLEASED = 0.82, 0.6
_UNREAD = 0.1
_MOST_CHARACTERS = 10_000


class _Bar(NamedTuple):
    """How sure the reader must be before a reply names a point as praised, or as faulted."""

    praise: float
    complaint: float


_BARS = {5: _Bar(0.7, 0.92), 4: _Bar(0.8, 0.74), 3: _Bar(0.8, 0.7), 2: _Bar(0.9, 0.7), 1: _Bar(0.9, 0.7)}
_BAR_WITHOUT_STARS = _Bar(0.75, 0.85)


@dataclass(frozen=True)
class Review:
    """The main points come weightiest first, each with what to call it. She praised `staff` by name.

    `terms` are the keywords said of each point. An `aggrieved` guest is owed an apology. One who
    `has_other_complaints` found fault with more than the points in `faulted`.
    """

    mood: Mood | None
    praised: dict[str, str]
    faulted: dict[str, str]
    staff: list[str]
    terms: dict[str, set[str]]
    aggrieved: bool
    has_other_complaints: bool


def mood_of(stars: str) -> Mood | None:
    if not (found := _STARS.fullmatch(stars.strip())):
        return None
    return "unhappy" if float(found[1]) < 2.5 else "mixed" if float(found[1]) < 3.75 else "happy"


def read_review(text: str, stars: str, fields: Mapping[str, str]) -> Review:
    """Without stars the words set the mood, and it stays None if they give no opinion.

    A field that is named after a point holds the guest's stars for it, which outweigh her prose. Where the
    text was drafted for her, the field "own words" holds what she wrote herself, whose points come first.
    """
    text, given = text[:_MOST_CHARACTERS], _STARS.fullmatch(stars.strip())
    bar = _BARS[min(5, int(float(given[1]) + 0.5))] if given else _BAR_WITHOUT_STARS
    opinions = [] if is_foreign(text) else opinions_of(text)
    if bar is _BARS[5] and not _RESERVED.search(text):
        # A complaint under five stars nearly always comes with a "but", so one without is likelier misread.
        opinions = [each for each in opinions if each.bad < bar.complaint or GRAVE & each.points.keys()]
    pleased = _share_pleased(opinions)
    mood = mood_of(stars) or _guessed_mood(pleased)
    praise, faults = _weighed(opinions, bar, mood, fields)
    hers = points_in(fields.get("own words", "")[:_MOST_CHARACTERS])
    complaints = [each for each in opinions if each.bad > _DOUBT]
    faulted = fault_names(_main(faults, "faulted", hers)[:_MOST_FAULTED], complaints)
    liked, staff = {}, []
    # Words that seem mixed may have come with one star, and gladness would then offend.
    if mood == "happy" or (mood == "mixed" and given):
        # A long list of praise would seem to brush a complaint aside.
        best = _main(praise, "praised", hers)[: _MOST_PRAISED - bool(faulted)]
        kind_words = [each for each in opinions if each.good > _DOUBT]
        liked, staff = praise_names(best, kind_words), praised_staff(text, kind_words, complaints)
    others = [e for e in opinions if e.bad >= bar.complaint and e.points.keys().isdisjoint(faulted)]
    # Three stars with only praise are no complaint.
    content = mood == "happy" or bool(liked) or (not given and (pleased or 0) > _LIKELY_PLEASED)
    # In a good review, one stray sentence that sounds unhappy is too little to apologise for.
    aggrieved = bool(faulted) or not content or len(others) > (mood == "happy")
    terms = defaultdict[str, set[str]](set)
    for each in opinions:
        for point in each.points:
            terms[point].update(keywords(each.clause))
    has_others = any(not (faulted and each.is_overall) for each in others)
    return Review(mood, liked, faulted, staff, terms, aggrieved, has_others)


def _share_pleased(opinions: list[Opinion]) -> float | None:
    verdicts = [each.good > each.bad for each in opinions if max(each.good, each.bad) > _DOUBT]
    # A kind word or two in a long story is little to go on, since a story can complain without any.
    return sum(verdicts) / (len(verdicts) + _UNREAD * (len(opinions) - len(verdicts))) if verdicts else None


def _guessed_mood(pleased: float | None) -> Mood | None:
    if pleased is None:
        return None
    return "happy" if pleased > _SURELY_PLEASED else "mixed" if pleased > 0.5 else "unhappy"


def _weighed(
    opinions: list[Opinion], bar: _Bar, mood: Mood | None, fields: Mapping[str, str]
) -> tuple[dict[str, float], dict[str, float]]:
    """How much she made of each point that she praised, and of each that she faulted."""
    good, faults, doubts = (defaultdict[str, float](float) for _ in range(3))
    # A guest who has surely found fault twice likely means her other doubtful remarks too.
    is_critical = sum(each.bad >= _SURE for each in opinions) > 1 and bar.complaint < _SURE
    for each in opinions:
        for point, sure in each.points.items():
            if each.good * sure >= bar.praise:
                good[point] += each.good * sure
            elif each.bad * sure >= _least_complaint(bar, point, is_critical and sure == 1):
                faults[point] += each.bad * sure
            if each.bad > _DOUBT:
                doubts[point] += 2 * each.bad
    rated = {point: its for point in POINTS if (its := mood_of(fields.get(point, "")))}
    weights = {point: good.pop(point, 0) + faults.pop(point, 0) + 1 for point in rated}
    praise = {p: weight for p, weight in good.items() if weight > doubts[p]}
    # One doubtful clause among several of praise is likelier to be misread.
    for point in praise.keys() & faults.keys():
        del (praise if faults[point] >= _CERTAIN else faults)[point]
    praise |= {point: weights[point] for point in rated if rated[point] == "happy"}
    faults |= {point: weights[point] for point in rated if rated[point] == "unhappy"}
    if not faults and mood != "happy":
        faults |= {point: weights[point] for point in rated if rated[point] == "mixed"}
    return praise, faults


def _least_complaint(bar: _Bar, point: str, is_expected: bool) -> float:
    return _DOUBT if point in GRAVE else _LIKELY if is_expected else bar.complaint


def _main(weights: Mapping[str, float], how: str, hers: set[str]) -> list[str]:
    said = [point for point in weights if how in WORDS["points"][point]]
    first = (GRAVE, hers, WORDS["personal"] if how == "faulted" else ())
    ranked = sorted(said, key=lambda p: (*(p not in each for each in first), -round(weights[p], 1)))
    return [p for at, p in enumerate(ranked) if not any(_are_akin(p, other) for other in ranked[:at])]


def _are_akin(one: str, other: str) -> bool:
    return one == WORDS["points"][other].get("akin") or other == WORDS["points"][one].get("akin")
