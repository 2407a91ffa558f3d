"""A review cut into clauses that each give one opinion."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tcbr.reuse.letters.words import ANY_POINT, WORDS, any_of, finder
from tcbr.text.english import parts_of_speech
from tcbr.text.keywords import TOKEN, keywords
from tcbr.text.sentences import split_sentences
from tcbr.text.spelling import mend

_LISTS = WORDS["review"]
_TURN = re.compile(
    rf"(?<!last )(?<!nothing ){any_of(_LISTS['contrasts'])}|[;•*!?]|\.\.+|(?<=[a-z]{{4}}) ?\.(?!com)"
    r"|(?<![\w.(])\d ?[).-](?!\d)|\([+-]\)| \+ | - (?=(?:\w+ ){2})|\d/(?:5|10)\b"
)
_JOINT = re.compile(r"(,|(?<!hot )(?:&|\band\b)|\bwith\b)")
_HEADING = re.compile(
    rf"(?:(?P<good>{any_of(_LISTS['good_headings'])})|{any_of(_LISTS['bad_headings'])})"
    r"(?: points?| things?| sides?)?(?: are| were)?\s*(?:[:-]|$)"
)
_RESERVATION = re.compile(
    rf"\b(?:only|one|main) (?:\w+ )?{any_of(_LISTS['reservations'])}|\bonly (?:one )?thing (?:is|was|that)\b"
)
_SUMMING_UP = re.compile(rf"\W*{any_of(_LISTS['summings_up'])}")
_POINTER = finder(_LISTS["pointers"])
_VERDICT = finder(_LISTS["verdicts"])
_OPINION = finder(_LISTS["good"], _LISTS["bad"], "no, ok, old")
_SUBJECT = re.compile(rf"{ANY_POINT.pattern}|{any_of(_LISTS['summings_up'])}")
_LEAD = re.compile(
    rf"(?<!\bis )(?<!\bare )(?<!\bwas )(?<!\bwere )(?<!very )\b(?:no|the|{_OPINION.pattern}) $"
)
_SPELLINGS = parts_of_speech().keys() & set(
    TOKEN.findall(
        " ".join([_LISTS["good"], _LISTS["bad"], *(its["words"] for its in WORDS["points"].values())])
    )
)
_FRAGMENT_WORDS = 3


class Clause(NamedTuple):
    """`lean` is 1 under a heading such as "Pros", -1 under "Cons", and otherwise 0.

    One that `follows` is not the first of its sentence. If it `continues`, it has no subject of its own,
    as in "which was closed" or "but slow".
    """

    text: str
    lean: int
    follows: bool
    continues: bool


def clauses_of(review: str) -> Iterator[Clause]:
    lean = 0
    for sentence in split_sentences(review.replace("’", "'")):
        found: list[tuple[str, int]] = []
        for stretch in _TURN.split(TOKEN.sub(lambda word: mend(word[0], _SPELLINGS), sentence.lower())):
            if _SUMMING_UP.match(stretch):
                lean = 0
            while heading := _HEADING.search(stretch):
                found += [(text, lean) for text in _parted(stretch[: heading.start()])]
                lean, stretch = 1 if heading["good"] else -1, stretch[heading.end() :]
            found += [(text, lean) for text in _parted(stretch)]
        is_reserved = False
        for at, (text, its) in enumerate(found):
            is_reserved |= bool(_RESERVATION.search(text))
            is_bare = _is_fragment(text) or bool(_POINTER.match(text))
            yield Clause(text, -1 if is_reserved else its, at > 0, at > 0 and is_bare)


def _parted(stretch: str) -> list[str]:
    """A bare name goes with what is said next, as in "the food and the view were great", or else last."""
    parts, waiting = [""], ""
    pieces = ["", *_JOINT.split(stretch)]
    for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
        if not keywords(ANY_POINT.sub(_unless_noun, piece)) or (_is_fragment(piece) and not parts[-1]):
            waiting += joint + piece
        elif not waiting and (_is_fragment(piece) or (joint == "with" and not _names_thing(piece))):
            parts[-1] += joint + piece
        else:
            parts.append(waiting + joint + piece if waiting else piece)
            waiting = ""
    parts[-1] += waiting
    return [" ".join(cut.strip(" .,&-:").split()) for part in parts for cut in _cut(part) if keywords(cut)]


def _cut(clause: str) -> list[str]:
    """A clause that runs on with no stops is cut before each new thing that has an opinion of its own."""
    starts = [0]
    for named in _SUBJECT.finditer(clause):
        before = clause[starts[-1] : named.start()]
        # In "good food", the opinion comes first.
        lead = _LEAD.search(before)
        left = before[: lead.start()] if lead else before
        cut = starts[-1] + len(left)
        is_whole = ANY_POINT.search(left) and _OPINION.search(left)
        if is_whole and _OPINION.search(clause, cut) and not _VERDICT.match(named[0]):
            starts.append(cut)
    return [clause[start:end] for start, end in pairwise([*starts, len(clause)])]


def _is_fragment(text: str) -> bool:
    return len(text.split()) <= _FRAGMENT_WORDS and not _names_thing(text)


def _names_thing(text: str) -> bool:
    return not all(map(_VERDICT.match, ANY_POINT.findall(text)))


def _unless_noun(named: re.Match[str]) -> str:
    """A word such as "dirty" names its point, and is an opinion too."""
    return named[0] if _VERDICT.match(named[0]) else ""
