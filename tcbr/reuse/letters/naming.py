"""What a reply calls the things and the people that a guest wrote about."""

import re

from tcbr.reuse.letters.opinions import Opinion, is_lacking
from tcbr.reuse.letters.words import WORDS, finder
from tcbr.safety.identifiers import redact
from tcbr.safety.identifiers.model import read_word
from tcbr.text.english import parts_of_speech

_QUALITIES = {name: finder(its["qualities"]) for name, its in WORDS["points"].items() if "qualities" in its}
_CREDIT, _COMPANION, _SIGN_OFF = (finder(WORDS["review"][n]) for n in ("credits", "companions", "sign_offs"))
_TITLE = re.compile(r"\b(mr|mrs|ms|miss|chef)\W{1,2}$", re.IGNORECASE)
_SIGNED = re.compile(r"(?:[-–!\n]|\w{4}\.)\s*$")
_MOST_STAFF, _REACH, _SURELY_A_PERSON = 3, 40, 0.97


def praise_names(points: list[str], praise: list[Opinion]) -> dict[str, str]:
    """Each point with her own word for it. A lone point may have two."""
    names, used = {}, {"clean", "spotless"} if "cleanliness" in points else set()
    for point in points:
        said = " ".join(each.clause for each in praise if point in each.points)
        found = _QUALITIES[point].findall(said) if point in _QUALITIES else []
        words = [word for word in dict.fromkeys(found) if word not in used][: 2 if len(points) == 1 else 1]
        used.update(words)
        its = WORDS["points"][point]
        names[point] = its["described"].replace("…", " and ".join(words)) if words else its["praised"]
    return names


def fault_names(points: list[str], complaints: list[Opinion]) -> dict[str, str]:
    """ "The lift" would be a wrong name for a complaint that there is none."""
    names = {}
    for point in points:
        its, said = WORDS["points"][point], [each.clause for each in complaints if point in each.points]
        is_absent = "lacked" in its and said and all(is_lacking(clause, point) for clause in said)
        hers = (name for word, name in its.get("called", {}).items() if said and re.search(word, said[0]))
        names[point] = f"the lack of {its['lacked']}" if is_absent else next(hers, its["faulted"])
    return names


def praised_staff(review: str, praise: list[Opinion], complaints: list[Opinion]) -> list[str]:
    """The people whom she names with praise. There are none if there are too many to name them all."""
    found: dict[str, str] = {}
    for name in redact(review).removals:
        word = name.text.split()[0].lower()
        before, after = review[: name.start][-_REACH:], review[name.start + len(word) :][:_REACH]
        # She may also name those she came with, or herself.
        if name.label != "name" or _COMPANION.search(before + after) or _SIGN_OFF.search(before):
            continue
        if name.end >= len(review.rstrip()) and _SIGNED.search(before):
            continue
        title = _TITLE.search(before)
        said = [each for each in praise if word in each.clause]
        is_credited = any(title or "service" in each.points or _CREDIT.search(each.clause) for each in said)
        if (
            is_credited
            and not any(word in each.clause for each in complaints)
            and _is_person(before, word, after)
        ):
            found.setdefault(word, f"{title[1]} {word}".title() if title else word.title())
    return list(found.values()) if len(found) <= _MOST_STAFF else []


def _is_person(before: str, word: str, after: str) -> bool:
    """The screening of names errs on the safe side, and a letter must not thank a town or a brand."""
    return word not in parts_of_speech() and read_word(before, word, after).person > _SURELY_A_PERSON
