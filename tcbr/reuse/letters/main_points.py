"""Which of a review's opinions are sure and weighty enough for a reply to name, the weightiest first."""

from collections.abc import Container, Mapping

from tcbr.reuse.letters.opinions import Opinion, Opinions
from tcbr.reuse.letters.words import GRAVE, POINTS, WHOLES, WORDS, finder, is_about_dirt

# How sure the reader must be of praise, of her chief complaint, and of any other complaint.
_PRAISE, _CHIEF_COMPLAINT, _COMPLAINT = 0.9, 0.45, 0.65
# A complaint as sure as this stands, however much else she praised of the same thing.
_OUTSPOKEN = 0.92
# What her stars do to the odds of praise, and to those of a complaint.
_ODDS_BY_STARS = {4: (2, 1 / 2), 5: (3, 1 / 6)}
# The odds fall with this power of the share of her words on a point that take the same side.
_AGREEMENT = 4
_LUKEWARM, _LONGEST_VERDICT = finder(WORDS["lukewarm"]), 5
_CLEARLY_MORE = 1.5


def in_context(opinions: Opinions, stars: int) -> Opinions:
    """The reader judges a few sentences at a time. Her stars and the rest of her review may say otherwise."""
    praise, complaints = opinions
    for_praise, for_complaints = _ODDS_BY_STARS.get(stars, (1, 1))

    def contrary(point: str, complaint: Opinion) -> Opinion | None:
        return praise.get(point) if complaint.is_mild or complaint.sure < _OUTSPOKEN else None

    return Opinions(
        {point: _weighed(its, complaints.get(point), for_praise) for point, its in praise.items()},
        {
            point: _weighed(its, contrary(point, its), 1 if point in GRAVE else for_complaints)
            for point, its in complaints.items()
            if not _needs_no_answer(point, its, stars)
        },
    )


def _needs_no_answer(point: str, complaint: Opinion, stars: int) -> bool:
    """As with "the food was OK", or a pleased guest's remark on what no hotel can change."""
    verdicts = complaint.said.split("|")
    is_lukewarm = all(_LUKEWARM.search(each) and len(each.split()) <= _LONGEST_VERDICT for each in verdicts)
    return complaint.is_mild and (is_lukewarm or (stars > 3 and point in WORDS["unchangeable"]))


def _weighed(opinion: Opinion, contrary: Opinion | None, odds: float) -> Opinion:
    if contrary:
        odds *= (opinion.force / (opinion.force + contrary.force)) ** _AGREEMENT
    return opinion._replace(sure=opinion.sure * odds / (opinion.sure * odds + 1 - opinion.sure))


def main_complaints(complaints: Mapping[str, Opinion], hers: Container[str]) -> dict[str, Opinion]:
    """Naming a wrong point spoils a reply, and so does naming none. So the likeliest may be less sure."""
    firm = [point for point, its in complaints.items() if point in POINTS.keys() - GRAVE and not its.is_mild]
    chief = max(firm, key=lambda point: complaints[point].sure, default=None)
    sure = {
        point: its
        for point, its in complaints.items()
        if its.sure >= (_CHIEF_COMPLAINT if point == chief else _COMPLAINT)
    }
    dirty = [point for point, its in sure.items() if point == "cleanliness" or is_about_dirt(point, its.said)]
    if len(dirty) > 1:
        sure["cleanliness"] = _merged([sure.pop(point) for point in dirty])
    return _ranked(_nameable(sure, "faulted"), GRAVE, hers, WORDS["personal"])


def main_praise(
    praise: Mapping[str, Opinion], complaints: Mapping[str, Opinion], hers: Container[str]
) -> dict[str, Opinion]:
    """A point is left out if one of her main `complaints` is about it, its whole or a part of it."""
    parts = [part for part, whole in WHOLES.items() if whole in complaints]
    barred = {*complaints, *map(WHOLES.get, complaints), *parts}
    if any(is_about_dirt(point, its.said) for point, its in complaints.items()):
        barred.add("cleanliness")
    sure = {point: its for point, its in praise.items() if its.sure >= _PRAISE and point not in barred}
    return _ranked(_nameable(sure, "praised"), hers, WORDS["personal"])


def _nameable(opinions: Mapping[str, Opinion], how: str) -> dict[str, Opinion]:
    """The name of a whole covers its part too, unless the part is what mattered to her."""
    named = {point: its for point, its in opinions.items() if how in WORDS["points"].get(point, ())}
    for part, whole in WHOLES.items():
        if part in named and whole in named:
            is_chief = part in WORDS["personal"] or named[part].weight > _CLEARLY_MORE * named[whole].weight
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
        return *(point not in each for each in firsts), its.is_mild, -its.force

    return {point: opinions[point] for point in sorted(opinions, key=rank)}
