"""What a reply calls the things that a guest wrote about."""

import re
from collections.abc import Mapping

from tcbr.reuse.letters.opinions import Opinion
from tcbr.reuse.letters.points import LISTS, POINTS, is_about_dirt
from tcbr.reuse.letters.words import any_of, finder

_QUALITIES = {name: finder(its["qualities"]) for name, its in LISTS["points"].items() if "qualities" in its}
_NONE = (
    r"(?:\bno|\bwithout|(?:absence|lack) of|(?:not|n'?t|never) (?:have|had|provide|offer|give))"
    r"(?: an?| any| \w+ own)?(?: in.?house| on.?site| proper| \w+ or)? "
)
_NOT_AT_TIMES = (
    r"(?! (?:a little|a bit|too|after|before|by|from|till|until|early|late"
    r"|(?:in|at) (?:the )?(?:\d|night|morning))\b)"
)
_HOTEL_AGAIN = re.compile(r" of the hotel(?=.* the hotel)")
_ALSO_PRAISED = 0.7


def joined(names: list[str]) -> str:
    # "The size of the room and the food" would be misread.
    names = sorted(names, key=lambda name: (" and " in name, len(name.split()) > 3))
    listed = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    return _HOTEL_AGAIN.sub("", listed)


def praise_names(praise: Mapping[str, Opinion], found_dirt: bool) -> dict[str, str]:
    """Each point with her own word for it. A lone point may have two."""
    names, used = {}, {"clean", "spotless"} if found_dirt or "cleanliness" in praise else set()
    used |= {"quiet", "peaceful"} if "noise" in praise else set()
    for point, opinion in praise.items():
        found = _QUALITIES[point].findall(opinion.said) if point in _QUALITIES else []
        words = [word for word in dict.fromkeys(found) if word not in used][: 2 if len(praise) == 1 else 1]
        used.update(words)
        described = words and LISTS["points"][point]["described"].replace("…", " and ".join(words))
        names[point] = described or _called(point, opinion, "praised")
    return names


def fault_names(complaints: Mapping[str, Opinion], praise: Mapping[str, Opinion]) -> dict[str, str]:
    """A guest who faulted one waiter and praised the rest was not disappointed by "the service"."""
    names = {point: _fault_name(point, complaint) for point, complaint in complaints.items()}
    mixed = [
        point
        for point, name in names.items()
        if point in LISTS["many_sided"] and name == LISTS["points"][point]["faulted"]
        if point in praise and praise[point].sure > _ALSO_PRAISED
    ]
    return names | {point: f"some aspects of {names[point]}" for point in mixed[:1]}


def _fault_name(point: str, complaint: Opinion) -> str:
    its, name = LISTS["points"][point], _called(point, complaint, "faulted")
    # "The lift" would be a wrong name for a complaint that there is none. "No ventilation" lacks no window.
    may_lack = "lacked" in its and (name == its["faulted"] or its["lacked"].split()[-1] in name)
    if may_lack and _is_all_she_says(point, complaint.said, LISTS["absent"], _NONE):
        return f"the lack of {its['lacked']}"
    if may_lack and _is_all_she_says(point, complaint.said, LISTS["shut"]):
        return f"{name} being out of use"
    if complaint.things:
        things = [LISTS["points"][thing]["faulted"].removeprefix("the ") for thing in complaint.things]
        return f"the cleanliness of the {joined(things)}"
    return "the cleanliness of " * is_about_dirt(point, complaint.said) + name


def _is_all_she_says(point: str, complaint: str, states: str, denial: str = "(?!)") -> bool:
    """Whether the thing is denied or in one of these states, and not just at times, as in "shut by six"."""
    thing = POINTS[point].pattern
    said = rf"(?:{denial}{thing}|{thing}(?: \w+)?(?: is| was)?(?: still)? ?{any_of(states)}){_NOT_AT_TIMES}"
    rest, count = re.subn(said, "", complaint)
    return bool(count) and not re.search(rf"{thing}(?: \w+)? (?:is|was) ", rest)


def _called(point: str, opinion: Opinion, how: str) -> str:
    its = LISTS["points"][point]
    stretches = opinion.stretches(least_words=3)
    parts = its.get("faulted_parts", {}) if how == "faulted" else {}
    names = [name for word, name in its.get("called", {}).items() if re.search(word, opinion.said)]
    names += [name for word, name in parts.items() if all(re.search(word, each) for each in stretches)]
    return str([*names, its[how]][0])
