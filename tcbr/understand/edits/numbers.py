"""Sentences named by their place: "2 and 4", "1-3", "the last two"."""

from tcbr.understand.edits.words import (
    LISTS,
    Words,
    among,
    has,
    in_figure,
    is_figure,
    meaning,
    phrase_ends,
    spelt,
)

_LONGEST_RANGE = 100
_PADDING = {"the", "#", ",", ".", "\n", *LISTS["noun"], *LISTS["list_mark"]}


def read_numbers(words: Words, count: int) -> list[int] | None:
    """The indexes named, which may be out of range. None unless every word helps to name them."""
    found: list[int] = []
    at, in_range = 0, False
    while at < len(words):
        token = words[at]
        # "One" is a number in "one and two", but not in "the last one".
        pronoun = token.norm_ == "one" and at > 0 and not among(words[at - 1], "list_mark", "noun")
        named, end = ([], at + 1) if pronoun else _numbers_at(words, at, count)
        if in_range and named:
            if not 0 < named[0] - found[-1] < _LONGEST_RANGE:
                return None
            named, in_range = list(range(found[-1] + 1, named[-1] + 1)), False
        elif not named and found and among(token, "range_mark"):
            in_range = True
        elif not named and not _is_padding(words, at):
            return None
        found += named
        at = end
    dangling = in_range or not found or among(words[-1], "list_mark") or words[-1].norm_ in ("no", "the")
    return None if dangling else list(dict.fromkeys(found))


def _is_padding(words: Words, at: int) -> bool:
    # "2 lines" counts things and "2 no" declines one, but "the last 2 lines" names sentences.
    counts = has(words[at : at + 1], "noun") and at > 0 and words[at - 1].text.isdecimal()
    if counts and not has(words[max(at - 2, 0) : at - 1], "last", "top"):
        return False
    return not in_figure(words[at]) and spelt(words[at].norm_) in _PADDING


def _numbers_at(words: Words, at: int, count: int) -> tuple[list[int], int]:
    token = words[at]
    following = words[at + 1] if at + 1 < len(words) else None
    size = int(meaning(following.norm_)) if following and _is_number(words, at + 1) else 1
    if ends := phrase_ends(words, "penultimate", at):
        return [count - 2], ends[0]
    if among(token, "last") and size < _LONGEST_RANGE:
        return list(range(count - size, count)), at + 1 + (size > 1)
    if token.norm_ in ("first", "top") and size < _LONGEST_RANGE:
        return list(range(size)), at + 1 + (size > 1)
    if among(token, "ordinal"):
        return [LISTS["ordinal"].index(token.norm_)], at + 1
    if _is_number(words, at):
        return [int(meaning(token.norm_)) - 1], at + 1 + bool(
            following and among(following, "ordinal_ending")
        )
    return [], at + 1


def _is_number(words: Words, at: int) -> bool:
    return is_figure(words[at]) and len(words[at]) <= 6
