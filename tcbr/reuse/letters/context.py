"""How a guest's stars, and the rest of her review, bear on each of her opinions."""

import re

from tcbr.reuse.letters.opinions import Opinion, Opinions
from tcbr.reuse.letters.points import GRAVE, LISTS
from tcbr.reuse.letters.words import any_of, denied, finder

# A complaint as sure as this is plain, and stands however much else she praised of the same thing.
_OUTSPOKEN = 0.85
# What her stars do to the odds of praise, and to those of a complaint.
_ODDS_BY_STARS = {1: (1, 2.5), 2: (1, 2), 3: (1, 1.5), 4: (1.5, 1 / 2), 5: (2, 1 / 5)}
# The odds fall with this power of the share of her words on a point that take the same side.
_AGREEMENT = 4
_PRECAUTION = re.compile(f"{denied(LISTS['watch'])}|{any_of(LISTS['precautions'])}")
_HARM = finder(LISTS["harm"])
_LUKEWARM, _LONGEST_VERDICT = finder(LISTS["lukewarm"]), 5


def in_context(opinions: Opinions, stars: int) -> Opinions:
    """The reader judges a few sentences at a time. Her stars and the rest of her review may say otherwise."""
    praise, complaints = opinions.praise, {_narrowed(*each): each[1] for each in opinions.complaints.items()}
    for_praise, for_complaints = _ODDS_BY_STARS[stars]

    def odds(point: str, complaint: Opinion) -> float:
        # Few stars make an ordinary complaint likelier, but not a grave one or a mere remark.
        return min(1, for_complaints) if point in GRAVE or complaint.is_mild else for_complaints

    def contrary(point: str, complaint: Opinion) -> Opinion | None:
        stands = stars < 3 or (complaint.sure >= _OUTSPOKEN and not complaint.is_mild)
        return None if stands else praise.get(point)

    return Opinions(
        {point: _weighed(its, complaints.get(point), for_praise) for point, its in praise.items()},
        {
            point: _weighed(its, contrary(point, its), odds(point, its))
            for point, its in complaints.items()
            if not _needs_no_answer(point, its, stars)
        },
    )


def _narrowed(point: str, complaint: Opinion) -> str:
    """A want of guards or masks is not grave, as a theft or an injury is."""
    is_worry = point == "safety" and _PRECAUTION.search(complaint.said) and not _HARM.search(complaint.said)
    return "precautions" if is_worry else point


def _needs_no_answer(point: str, complaint: Opinion, stars: int) -> bool:
    """As with "the food was OK", or a pleased guest's remark on what no hotel can change."""
    verdicts = complaint.stretches(least_words=2)
    is_lukewarm = all(_LUKEWARM.search(each) and len(each.split()) <= _LONGEST_VERDICT for each in verdicts)
    return complaint.is_mild and (is_lukewarm or (stars > 3 and point in LISTS["unchangeable"]))


def _weighed(opinion: Opinion, contrary: Opinion | None, odds: float) -> Opinion:
    if contrary:
        odds *= (opinion.force / (opinion.force + contrary.force)) ** _AGREEMENT
    return opinion._replace(sure=opinion.sure * odds / (opinion.sure * odds + 1 - opinion.sure))
