"""How likely each clause of a review is to be praise or a complaint.

The tone model learned from film reviews, where "cheap" is a fault. So a hotel's words have a say too.
"""

import re
from itertools import islice
from math import exp
from typing import NamedTuple

from tcbr.reuse.letters.clauses import Clause, clauses_of
from tcbr.reuse.letters.remarks import Remark, read_remark
from tcbr.reuse.letters.subjects import INFERRED, faulted_points, praised_points
from tcbr.reuse.letters.words import ANY_POINT, IDIOM, POINTS, WORDS, finder, points_in

_LISTS = WORDS["review"]
_GOOD, _BAD, _LUKEWARM = (finder(_LISTS[name]) for name in ("good", "bad", "lukewarm"))
_UNTRIED, _FORMERLY, _EXCUSE = (finder(_LISTS[name]) for name in ("untried", "formerly", "excuses"))
_DENIAL = finder(_LISTS["denials"], "n't")
_NONE = r"(?:\bno|\bwithout|(?:not|n't|never) (?:have|had|provide|offer))(?: an?| any| \w+ own)? "
_MISSING = re.compile(rf"{_NONE}(?:\w+ )?{ANY_POINT.pattern}")
# Under a heading such as "Cons", this share of what seems a plain fact has the heading's tone.
_HEADED = 0.98
# A complaint that she takes back, as in "dear but worth it", is no surer than this.
_EXCUSED = 0.7
# Guests seldom speak of noise or a smell but to complain, so such a point adds this to the log odds.
_GRIEVANCE = 3
_DENIAL_REACH = 22
_MOST_CLAUSES = 150


class Opinion(NamedTuple):
    """`points` has how sure it is that the clause is about each. One that `is_overall` judges the stay."""

    clause: str
    points: dict[str, float]
    good: float
    bad: float
    is_overall: bool


def opinions_of(review: str) -> list[Opinion]:
    found: list[Opinion] = []
    for clause in islice(clauses_of(review), _MOST_CLAUSES):
        remark = read_remark(clause.text)
        good, bad = _chances(clause, remark)
        points = (praised_points if good > bad else faulted_points)(clause, remark)
        if clause.continues and not points_in(clause.text):
            points = dict.fromkeys(found[-1].points, INFERRED) or points
        if clause.follows and _EXCUSE.search(clause.text) and bad < _EXCUSED:
            found[-1] = found[-1]._replace(bad=min(found[-1].bad, _EXCUSED))
        found.append(
            Opinion(clause.text, points, good, bad, not points and remark.likeliest == WORDS["overall"])
        )
    return found


def is_lacking(clause: str, point: str) -> bool:
    return bool(re.search(_NONE + POINTS[point].pattern + r"(?! (?:in|after|before|at|for)\b)", clause))


def _chances(clause: Clause, remark: Remark) -> tuple[float, float]:
    for_good, for_bad = _log_odds(IDIOM.sub(" ", clause.text))
    if not _GOOD.search(clause.text) and not _DENIAL.search(clause.text):
        for_bad += _GRIEVANCE * sum(remark.points[point] for point in WORDS["grievances"])
    for_good += clause.lean
    for_bad -= clause.lean
    good, bad, plain = remark.good * exp(for_good), remark.bad * exp(for_bad), 1 - remark.good - remark.bad
    total = good + bad + plain
    good += _HEADED * plain * (clause.lean > 0)
    bad += _HEADED * plain * (clause.lean < 0)
    return good / total, bad / total


def _log_odds(clause: str) -> tuple[float, float]:
    """What its words add to the case for praise, and for a complaint."""
    denial, bad, good = _DENIAL.search(clause), _BAD.search(clause), _GOOD.search(clause)

    def is_denied(word: re.Match[str] | None) -> bool:
        return bool(denial and word and 0 <= word.start() - denial.end() <= _DENIAL_REACH)

    if is_denied(_UNTRIED.search(clause)) or _FORMERLY.search(clause):
        return -10, -10
    if is_denied(good) or (bad and not is_denied(bad)):
        return -1.5, 1.5
    if denial:
        return (0, -2.5) if bad else (-1.5, 1) if _MISSING.search(clause) else (-1, -0.5)
    if _LUKEWARM.search(clause):
        return -1.5, -0.5
    return (2, -3) if good else (0, -1)
