"""Which of a review's opinions are sure and weighty enough for a reply to name, the weightiest first."""

from collections.abc import Container, Mapping
from typing import Literal

from tcbr.reuse.letters.opinions import Opinion, Opinions
from tcbr.reuse.letters.words import GRAVE, POINTS, WHOLES, WORDS, finder, is_about_dirt

Mood = Literal["unhappy", "mixed", "happy"]

# How sure the reader must be of praise, of her chief complaint, and of any other complaint.
_PRAISE, _CHIEF_COMPLAINT, _COMPLAINT = 0.9, 0.45, 0.65
_DOUBT = 0.5
# What her stars do to the odds of praise. They do the opposite to those of a complaint.
_GOODWILL = {"unhappy": 1 / 2, "mixed": 1, "happy": 2}
# The odds fall with this power of the share of her words on a point that take the same side.
_AGREEMENT = 4
_LUKEWARM, _BARE_VERDICT = finder(WORDS["lukewarm"]), 5


def in_context(opinions: Opinions, mood: Mood) -> Opinions:
    """The reader judges a few sentences at a time. Her stars and the rest of her review may say otherwise."""
    praise, goodwill = opinions.praise, _GOODWILL[mood]
    complaints = {point: its for point, its in opinions.complaints.items() if not _is_lukewarm(its)}
    return Opinions(
        {point: _weighed(its, opinions.complaints.get(point), goodwill) for point, its in praise.items()},
        {point: _weighed(its, praise.get(point), 1 / goodwill) for point, its in complaints.items()},
    )


def _is_lukewarm(complaint: Opinion) -> bool:
    """Whether she says no more than "the food was OK"."""
    verdicts = complaint.said.split("|")
    return complaint.is_mild and all(
        _LUKEWARM.search(v) and len(v.split()) <= _BARE_VERDICT for v in verdicts
    )


def _weighed(opinion: Opinion, contrary: Opinion | None, odds: float) -> Opinion:
    if contrary:
        odds *= (opinion.force / (opinion.force + contrary.force)) ** _AGREEMENT
    return opinion._replace(sure=opinion.sure * odds / (opinion.sure * odds + 1 - opinion.sure))


def main_praise(opinions: Opinions, hers: Container[str]) -> dict[str, Opinion]:
    """A point is left out if she may also have faulted it, its whole or a part of it."""
    doubted = {point: its for point, its in opinions.complaints.items() if its.sure > _DOUBT}
    barred = {*doubted, *map(WHOLES.get, doubted), *(part for part in WHOLES if WHOLES[part] in doubted)}
    if any(is_about_dirt(point, its.said) for point, its in doubted.items()):
        barred.add("cleanliness")
    sure = {p: its for p, its in opinions.praise.items() if its.sure >= _PRAISE and p not in barred}
    return _ranked(_nameable(sure, "praised"), hers, WORDS["personal"])


def main_complaints(opinions: Opinions, hers: Container[str]) -> dict[str, Opinion]:
    """Naming a wrong point spoils a reply, and so does naming none. So the likeliest may be less sure."""
    complaints = opinions.complaints
    chief = max(filter(POINTS.get, complaints), key=lambda point: complaints[point].sure, default=None)
    sure = {
        point: its
        for point, its in complaints.items()
        if its.sure >= (_CHIEF_COMPLAINT if point == chief else _COMPLAINT)
    }
    dirty = [point for point, its in sure.items() if point == "cleanliness" or is_about_dirt(point, its.said)]
    if len(dirty) > 1:
        sure["cleanliness"] = _merged([sure.pop(point) for point in dirty])
    return _ranked(_nameable(sure, "faulted"), GRAVE, hers, WORDS["personal"])


def _nameable(opinions: Mapping[str, Opinion], how: str) -> dict[str, Opinion]:
    """The name of a whole covers its part too, unless the part is what mattered to her."""
    named = {point: its for point, its in opinions.items() if how in WORDS["points"].get(point, ())}
    for part, whole in WHOLES.items():
        if part in named and whole in named:
            is_chief = part in WORDS["personal"] or named[part].weight > 1.5 * named[whole].weight
            kept, dropped = (part, whole) if is_chief else (whole, part)
            named[kept] = _merged([named[kept], named.pop(dropped)])
    return named


def _merged(opinions: list[Opinion]) -> Opinion:
    """It has the words of the first, so that what she said of one thing never describes another."""
    weight, is_mild = sum(its.weight for its in opinions), all(its.is_mild for its in opinions)
    return Opinion(max(its.sure for its in opinions), weight, opinions[0].said, is_mild)


def _ranked(opinions: Mapping[str, Opinion], *firsts: Container[str]) -> dict[str, Opinion]:
    def rank(point: str) -> tuple[float, ...]:
        its = opinions[point]
        return *(point not in each for each in firsts), its.is_mild, -its.weight

    return {point: opinions[point] for point in sorted(opinions, key=rank)}
