"""Which of a review's opinions are sure and weighty enough for a reply to name, the weightiest first."""

import re
from collections.abc import Container, Mapping

from tcbr.reuse.letters.opinions import Opinion
from tcbr.reuse.letters.points import GRAVE, LISTS, POINTS, WHOLES, is_about_dirt, points_in

# How sure the reader must be of her first points of praise, and of any later one.
_FIRST_PRAISED, _CHIEF_PRAISE, _PRAISE = 2, 0.8, 0.95
# And of her chief complaint, of any other, and of one that would lengthen a list that is no longer short.
_CHIEF_COMPLAINT, _COMPLAINT, _LONG_LIST = 0.37, 0.6, 0.9
# And of a complaint, to apologise for it by name, under each number of stars.
_GRIEVANCE = {1: 0.8, 2: 0.8, 3: 0.85, 4: 0.9, 5: 0.9}
# And to promise a pleased guest that it will be looked into.
_NO_MERE_REMARK = 0.8
# A whole and its part are both named if each is as sure as this, and the whole has this share of its weight.
_EACH_FAULTED, _OWN_SHARE = 0.75, 0.5
_CLEARLY_MORE = 1.2
# The weight of a few words said in passing.
_ASIDE = 2
_MOST_REGRETTED, _MOST_NOTED, _SHORT_LIST = 3, 4, 4


def main_complaints(complaints: Mapping[str, Opinion], hers: Container[str]) -> dict[str, Opinion]:
    """Naming a wrong point spoils a reply, and so does naming none. So the likeliest may be less sure."""
    firm = [
        point
        for point, its in complaints.items()
        if point in POINTS.keys() - GRAVE and (its.is_singled_out or not its.is_mild)
    ]
    chief = max(firm, key=lambda point: complaints[point].sure, default=None)
    sure = {
        point: its
        for point, its in complaints.items()
        if its.sure >= (_CHIEF_COMPLAINT if point == chief else _COMPLAINT)
    }
    return _ranked(_nameable(_with_dirt_as_one(sure), "faulted"), GRAVE, hers, LISTS["personal"])


def is_grievance(point: str, complaint: Opinion, stars: int) -> bool:
    """Whether it is owed an apology. A point noted by mistake does less harm than one regretted."""
    is_aside = stars > 3 and complaint.weight <= _ASIDE
    return point in GRAVE or (complaint.sure > _GRIEVANCE[stars] and not (complaint.is_mild or is_aside))


def may_be_remark(complaint: Opinion) -> bool:
    return complaint.is_mild or complaint.sure < _NO_MERE_REMARK


def regretted_and_noted(complaints: Mapping[str, Opinion], stars: int) -> tuple[list[str], list[str]]:
    grievances = [point for point, its in complaints.items() if is_grievance(point, its, stars)]
    # A theft or an illness shares its apology with nothing else.
    regretted = [point for point in grievances if point in GRAVE]
    regretted = regretted or [p for p in grievances if p not in LISTS["unregretted"]][:_MOST_REGRETTED]
    rest = enumerate((point for point in complaints if point not in regretted), len(regretted))
    noted = [point for at, point in rest if at < _SHORT_LIST or complaints[point].sure > _LONG_LIST]
    return regretted, noted[:_MOST_NOTED]


def main_praise(
    praise: Mapping[str, Opinion], complaints: Mapping[str, Opinion], hers: Container[str]
) -> dict[str, Opinion]:
    """A point is left out if one of her main `complaints` is about it, its whole or a part of it."""
    parts = [part for part, whole in WHOLES.items() if whole in complaints]
    barred = {*complaints, *map(WHOLES.get, complaints), *parts}
    if any(is_about_dirt(point, its.said) for point, its in complaints.items()):
        barred.add("cleanliness")
    sure = {point: its for point, its in praise.items() if its.sure >= _CHIEF_PRAISE and point not in barred}
    ranked = enumerate(_ranked(_nameable(sure, "praised"), hers, LISTS["personal"]).items())
    return {point: its for at, (point, its) in ranked if at < _FIRST_PRAISED or its.sure >= _PRAISE}


def _with_dirt_as_one(complaints: dict[str, Opinion]) -> dict[str, Opinion]:
    things = [point for point, its in complaints.items() if is_about_dirt(point, its.said)]
    dirt = [complaints[point] for point in ["cleanliness", *things] if point in complaints]
    if len(dirt) < 2:
        return complaints
    # To name only the bathroom would pass over a dirty room.
    places = re.split(r"[|.]", complaints["cleanliness"].said) if "cleanliness" in complaints else []
    if "room" not in things and any(points_in(each) & {*LISTS["cleanable"]} == {"room"} for each in places):
        things.insert(0, "room")
    rest = {point: its for point, its in complaints.items() if point not in things}
    return rest | {"cleanliness": _merged(dirt)._replace(things=tuple(things))}


def _nameable(opinions: Mapping[str, Opinion], how: str) -> dict[str, Opinion]:
    """A whole and its part share one name, unless she plainly faulted each."""
    named = {point: its for point, its in opinions.items() if how in LISTS["points"].get(point, ())}
    for part, whole in WHOLES.items():
        if part in named and whole in named:
            of_part, of_whole = named[part], named[whole]
            is_plain = how == "faulted" and of_part.sure > _EACH_FAULTED
            is_echo = of_whole.sure < _EACH_FAULTED or of_whole.weight < _OWN_SHARE * of_part.weight
            if is_plain and not is_echo and part not in LISTS["never_beside_whole"]:
                continue
            is_chief = (is_plain and is_echo) or of_part.weight > _CLEARLY_MORE * of_whole.weight
            kept, dropped = (part, whole) if is_chief else (whole, part)
            named[kept] = _merged([named[kept], named.pop(dropped)])
    return named


def _merged(opinions: list[Opinion]) -> Opinion:
    """It has the words of the first, so that what she said of one thing never describes another."""
    weight, is_mild = sum(its.weight for its in opinions), all(its.is_mild for its in opinions)
    sure, is_singled_out = max(its.sure for its in opinions), any(its.is_singled_out for its in opinions)
    return Opinion(sure, weight, opinions[0].said, is_mild, (), is_singled_out)


def _ranked(opinions: Mapping[str, Opinion], *firsts: Container[str]) -> dict[str, Opinion]:
    def rank(point: str) -> tuple[float, ...]:
        its = opinions[point]
        return *(point not in each for each in firsts), not its.is_singled_out, its.is_mild, -its.force

    return {point: opinions[point] for point in sorted(opinions, key=rank)}
