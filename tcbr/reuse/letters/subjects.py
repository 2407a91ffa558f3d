"""Which points a clause of a review is about, each with how sure that is."""

from tcbr.reuse.letters.clauses import Clause
from tcbr.reuse.letters.remarks import Remark
from tcbr.reuse.letters.words import GRAVE, IDIOM, POINTS, WORDS, finder, points_in

_DEAR, _SMALL, _FROM = (
    finder(WORDS["review"]["dear"]),
    finder(WORDS["review"]["small"]),
    finder("from, in, to"),
)
_PRAISABLE = {name for name, its in WORDS["points"].items() if "praised" in its}
_CAN_BE_CLEAN = {name for name, its in WORDS["points"].items() if "clean" in its.get("qualities", "")}
_ABSTRACT, _SETTING = frozenset(WORDS["abstract"]), {WORDS["setting"]}
# A clause that names no point is about the likeliest. That must be surer for a complaint under no heading.
_LIKELY, _SURE = 0.45, 0.68
# A point is less sure if the clause does not name it, or names it and is unlikely to be about it.
INFERRED, _IN_PASSING, _UNLIKELY = 0.8, 0.5, 0.04


def praised_points(clause: Clause, remark: Remark) -> dict[str, float]:
    named = points_in(IDIOM.sub(" ", clause.text))
    if named <= _SETTING and remark.likeliest in _PRAISABLE and (guess := _guess(remark, named, _LIKELY)):
        return guess
    # "A clean room" praises the room alone, and "the view from the room" the view.
    if named & _CAN_BE_CLEAN:
        named -= {"cleanliness"}
    if remark.likeliest in named - _SETTING and _FROM.search(clause.text):
        named -= _SETTING
    return dict.fromkeys(sorted(named), 1)


def faulted_points(clause: Clause, remark: Remark) -> dict[str, float]:
    named = points_in(IDIOM.sub(" ", clause.text))
    if named - _ABSTRACT == _SETTING and _SMALL.search(clause.text):
        return dict.fromkeys([WORDS["setting_size"], *sorted(named & _ABSTRACT - {"value"})], 1)
    can_guess = named <= _SETTING and remark.likeliest in POINTS.keys() - GRAVE
    if can_guess and (guess := _guess(remark, named, _LIKELY if clause.lean else _SURE)):
        return guess
    # "The food is costly" finds fault with the price alone, and "dirty towels" with the linen.
    if remark.likeliest in _ABSTRACT & named or _DEAR.search(clause.text):
        named &= _ABSTRACT | GRAVE
    elif remark.likeliest in named - _SETTING:
        named -= {"cleanliness", "upkeep"}
    # "We asked for it in the room" finds no fault with the room.
    if named != _SETTING or remark.likeliest not in (*_SETTING, *WORDS["of_setting"]):
        named -= _SETTING
    # "Dirt on the way to the pool" names the pool, but is not about it.
    return {p: 1 if p in GRAVE or remark.points[p] >= _UNLIKELY else _IN_PASSING for p in sorted(named)}


def _guess(remark: Remark, named: set[str], least: float) -> dict[str, float]:
    point, chance = remark.likeliest, remark.points[remark.likeliest]
    return {point: 1 if point in named else max(INFERRED, chance)} if chance >= least else {}
