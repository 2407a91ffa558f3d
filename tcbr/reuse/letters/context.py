"""How a guest's stars, and the rest of her review, bear on each of her opinions."""

import re

from tcbr.reuse.letters.opinions import Opinion, Opinions
from tcbr.reuse.letters.points import GRAVE, LISTS, WHOLES
from tcbr.reuse.letters.words import any_of, denied, finder

# A complaint as sure as this is plain, and stands however much else she praised of the same thing.
_OUTSPOKEN = 0.85
# What her stars do to the odds of praise, and to those of a complaint.
_ODDS_BY_STARS = {1: (1, 2.5), 2: (1, 2), 3: (1, 1.5), 4: (1.5, 1 / 2), 5: (2, 1 / 5)}
_ODDS_BY_POINT = dict.fromkeys(LISTS["broad"], 1.3) | dict.fromkeys(LISTS["often_misread"], 1 / 2)
# The odds of a complaint with a word of fault, with none, and beside another that she singles out.
_PLAIN_FAULT, _BARE_FACT, _LESSER_FAULT = 1.4, 0.7, 0.4
# Praise is doubted if she may also have faulted the thing, or a part of it, with this force.
_CONTESTED, _CONTESTING = 0.25, 1
_FAULT_WORD = finder(LISTS["fault_words"])
# The odds fall with this power of the share of her words on a point that take the same side.
_AGREEMENT = 4
_PRECAUTION = re.compile(f"{denied(LISTS['watch'])}|{any_of(LISTS['precautions'])}")
_HARM = finder(LISTS["harm"])
_LUKEWARM, _LONGEST_VERDICT = finder(LISTS["lukewarm"]), 5


def in_context(opinions: Opinions, stars: int) -> Opinions:
    """The reader judges a few sentences at a time. Her stars and the rest of her review may say otherwise."""
    praise, complaints = opinions.praise, {_narrowed(*each): each[1] for each in opinions.complaints.items()}
    for_praise, for_complaints = _ODDS_BY_STARS[stars]

    has_chief = stars > 3 and any(its.is_singled_out for its in complaints.values())
    contested = {
        name
        for point, its in complaints.items()
        for name in (point, WHOLES.get(point))
        if its.force > _CONTESTING
    }

    def odds(point: str, complaint: Opinion) -> float:
        # Few stars make an ordinary complaint likelier, but not a grave one or a mere remark.
        by_stars = min(1, for_complaints) if point in GRAVE or complaint.is_mild else for_complaints
        by_words = _PLAIN_FAULT if _FAULT_WORD.search(complaint.said) else _BARE_FACT
        by_rank = _LESSER_FAULT if has_chief and not complaint.is_singled_out else 1
        # A theft is told as a bare fact, and matters whatever else she singles out.
        return by_stars * (1 if point in GRAVE else by_words * by_rank * _ODDS_BY_POINT.get(point, 1))

    def contrary(point: str, complaint: Opinion) -> Opinion | None:
        is_outspoken = complaint.sure >= _OUTSPOKEN and not complaint.is_mild
        return None if stars < 3 or is_outspoken or complaint.is_singled_out else praise.get(point)

    return Opinions(
        {
            point: _weighed(
                its, complaints.get(point), for_praise * (_CONTESTED if point in contested else 1)
            )
            for point, its in praise.items()
        },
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
    is_remark = complaint.is_mild and not complaint.is_singled_out
    return is_remark and (is_lukewarm or (stars > 3 and point in LISTS["unchangeable"]))


def _weighed(opinion: Opinion, contrary: Opinion | None, odds: float) -> Opinion:
    if contrary:
        odds *= (opinion.force / (opinion.force + contrary.force)) ** _AGREEMENT
    return opinion._replace(sure=opinion.sure * odds / (opinion.sure * odds + 1 - opinion.sure))
