"""The members of staff whom a guest thanks by name."""

import re
from difflib import get_close_matches
from itertools import pairwise

from tcbr.reuse.letters.points import LISTS
from tcbr.reuse.letters.tagger import Tags
from tcbr.reuse.letters.words import finder
from tcbr.safety.identifiers.model import read_word

_PET = finder(LISTS["pets"])
_TITLE = re.compile(r"\b(mr|mrs|ms|miss|chef)\W{1,2}$", re.IGNORECASE)
# What may stand between two words of one name, as in "Sajad ul Rahman", "O'Neill" and "Mohd. Ali".
_WITHIN_NAME = re.compile(
    r"[-'’]| (?:(?:ul|al|de|da|van|von|bin) )?|(?:(?<=\bmohd)|(?<=\bmd))\. ?", re.IGNORECASE
)
_BETWEEN_NAMES = re.compile(r" ?[,&] ?|,? and ", re.IGNORECASE)
_REACH, _LIKELY, _SAME_NAME = 40, 0.5, 0.88


def praised_staff(tags: Tags) -> list[str]:
    names = [name for name in _names(tags) if not _is_pet(tags.text, *name)]
    # A letter must not thank a town or a brand, so the name model must agree on one name in each list.
    people = [(start, end) for start, end in names if _is_person(tags.text, start, end)]
    for (start, end), (later, last) in [*pairwise(names), *reversed([*pairwise(names)])]:
        if _BETWEEN_NAMES.fullmatch(tags.text, end, later) and {(start, end), (later, last)} & {*people}:
            people += [(start, end), (later, last)]
    found, met = [], list[list[str]]()
    for start, end in sorted({*people}):
        title, name = _TITLE.search(tags.text[:start][-_REACH:]), tags.text[start:end].title().split()
        if not any(_is_same_person(name, earlier) for earlier in met):
            first_name = name[: 2 if name[0].endswith(".") else 1]
            found.append(" ".join([title[1].title(), *name[:3]] if title else first_name))
        met.append(name)
    return list(dict.fromkeys(found))


def _is_same_person(name: list[str], other: list[str]) -> bool:
    """Mr Anil Rao may come again as Anil or as Mr Rao, and not always spelt alike."""
    shorter, longer = sorted([name, other], key=len)
    return all(get_close_matches(word, longer, cutoff=_SAME_NAME) for word in shorter)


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
