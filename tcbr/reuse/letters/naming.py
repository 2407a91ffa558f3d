"""What a reply calls the things, the people and the occasion that a guest wrote about."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from itertools import pairwise

from tcbr.reuse.letters.opinions import Opinion
from tcbr.reuse.letters.points import LISTS, POINTS, is_about_dirt
from tcbr.reuse.letters.tagger import Tags
from tcbr.reuse.letters.words import any_of, finder
from tcbr.safety.identifiers.model import read_word

_QUALITIES = {name: finder(its["qualities"]) for name, its in LISTS["points"].items() if "qualities" in its}
_NONE = (
    r"(?:\bno|\bwithout|(?:absence|lack) of|(?:not|n'?t|never) (?:have|had|provide|offer|give))"
    r"(?: an?| any| \w+ own)?(?: in.?house| on.?site| proper| \w+ or)? "
)
_NOT_AT_TIMES = (
    r"(?! (?:after|before|by|from|till|until|early|late|(?:in|at) (?:the )?(?:\d|night|morning))\b)"
)
_HERS = r"\b(?:my|our|celebrat(?:e|ed|ing)|organi[sz]ed?|hosted) (?:[\w']+ ){0,2}(?:wedding (?=anniversary))?"
_OCCASION = re.compile(rf"{_HERS}({'|'.join(LISTS['occasions'])})\b(?! anniversary)")
_PET = finder(LISTS["pets"])
_TITLE = re.compile(r"\b(mr|mrs|ms|miss|chef)\W{1,2}$", re.IGNORECASE)
# What may stand between two words of one name, as in "Sajad ul Rahman" and "O'Neill".
_WITHIN_NAME = re.compile(r"[-'’]| (?:(?:ul|al|de|da|van|von|bin) )?", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r" ?[,&] ?|,? and ", re.IGNORECASE)
_ALSO_PRAISED = 0.7
_MOST_STAFF, _REACH, _LIKELY, _SAME_NAME = 6, 40, 0.5, 0.88


def joined(names: list[str]) -> str:
    # "The size of the room and the food" would be misread.
    names = sorted(names, key=lambda name: (" and " in name, len(name.split()) > 3))
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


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


def occasion_name(review: str) -> str | None:
    found = _OCCASION.findall(review.lower().replace("’", "'"))
    return next((name for word, name in LISTS["occasions"].items() if word in found), None)


def praised_staff(tags: Tags) -> list[str]:
    """The people whom she names with praise. There are none if there are too many to name them all."""
    names = [name for name in _names(tags) if not _is_pet(tags.text, *name)]
    # A letter must not thank a town or a brand, so the name model must agree on one name in each list.
    people = [(start, end) for start, end in names if _is_person(tags.text, start, end)]
    for (start, end), (later, last) in [*pairwise(names), *reversed([*pairwise(names)])]:
        if _BETWEEN_NAMES.fullmatch(tags.text, end, later) and {(start, end), (later, last)} & {*people}:
            people += [(start, end), (later, last)]
    found, words = [], set[str]()
    for start, end in sorted({*people}):
        title, name = _TITLE.search(tags.text[:start][-_REACH:]), tags.text[start:end].title().split()
        # "Mr Anil Rao" may come again as "Anil" or as "Mr Rao", and not always spelt alike.
        if not get_close_matches(name[0], words, cutoff=_SAME_NAME):
            found.append(" ".join([title[1].title(), *name[:3]] if title else name[:1]))
        words.update(name)
    return found if len(found) <= _MOST_STAFF else []


def _is_pet(text: str, start: int, end: int) -> bool:
    before, after = text[:start][-_REACH:].rpartition(".")[2], text[end:][:_REACH].partition(".")[0]
    return bool(_PET.search(f"{before} {after}"))


def _is_person(text: str, start: int, end: int) -> bool:
    return read_word(text[:start][-_REACH:], text[start:end], text[end:][:_REACH]).person > _LIKELY


def _names(tags: Tags) -> list[tuple[int, int]]:
    found: list[tuple[int, int]] = []
    for word, chance in zip(tags.words, tags.staff, strict=True):
        if chance > _LIKELY and re.fullmatch(r"[^\W\d_]{2,}", tags.text[word.start : word.end]):
            is_same = found and _WITHIN_NAME.fullmatch(tags.text, found[-1][1], word.start)
            found.append((found.pop()[0] if is_same else word.start, word.end))
    return found


def _called(point: str, opinion: Opinion, how: str) -> str:
    its = LISTS["points"][point]
    stretches = opinion.stretches(least_words=3)
    parts = its.get("faulted_parts", {}) if how == "faulted" else {}
    names = [name for word, name in its.get("called", {}).items() if re.search(word, opinion.said)]
    names += [name for word, name in parts.items() if all(re.search(word, each) for each in stretches)]
    return str([*names, its[how]][0])
