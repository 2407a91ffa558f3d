"""Finds people's names by weighing each word against its capitals and its neighbours.

A name starts from a word with enough evidence of its own, then takes in the words beside it.
"""

import re

from tcbr.safety.identifiers.context import (
    acts_as_person,
    has_details,
    has_initial,
    has_role,
    is_ingredient,
    is_initials,
    is_month,
    names_a_thing,
    speaks_of_names,
)
from tcbr.safety.identifiers.lexicon import Word, is_slip, words
from tcbr.safety.identifiers.patterns import Span
from tcbr.safety.identifiers.tokens import Token, follows, spans_of, tokenise

_LONGEST_NAME = 4


def find_names(text: str, kept: set[int]) -> list[Span]:
    tokens = tokenise(text, kept)
    named: set[int] = set()
    for at in range(2, len(tokens) - 2):
        if at not in named and _starts_name(tokens, at):
            named.update(_whole_name(tokens, at))
    # A name given once with its title is often repeated without.
    keys = {tokens[at].word.key for at in named if len(tokens[at].word.key) > 2}
    named.update(
        at
        for at, token in enumerate(tokens)
        if token.word.key in keys
        and not is_month(tokens, at)
        and (token.word.has_no_other_use or (token.capital and token.word.listed and not token.word.term))
    )
    return spans_of(tokens, named)


def _starts_name(tokens: list[Token], at: int) -> bool:
    token, before = tokens[at], tokens[at - 1]
    word = token.word
    if before.word.key in words("titles") and token.gap in (" ", ".", ". ") and _is_titled(tokens, at):
        return True
    if is_initials(tokens, at):
        return True
    if word.key in ("will", "may", "per", "an", "so") and token.capital:
        after = tokens[at + 1]
        return (
            after.capital
            and after.joined
            and (after.word.family or after.word.has_no_other_use)
            and not token.opens
        )
    if word.never or len(word.key) < 2:
        return False
    if _is_short_name(tokens, at):
        return True
    if not (word.listed or word.has_no_other_use or token.capital) or names_a_thing(tokens, at):
        return False
    if _is_full_name(tokens, at):
        return True
    if word.term:
        return False
    if (tokens[at + 1].gap, tokens[at + 1].word.key) == (", ", "‹name›") and word.family and word.familiar:
        return word.key not in words("everyday") and "i" not in word.kinds
    if word.kinds:
        return _is_word_used_as_name(tokens, at)
    return _is_lone_name(tokens, at)


def _is_titled(tokens: list[Token], at: int) -> bool:
    token, title = tokens[at], tokens[at - 1]
    word = token.word
    # Other titles are also ordinary words or abbreviations, as in "near miss", "has MS" and "dr informed".
    sure = title.word.key in ("mr", "mrs", "mx") and not (title.shouted and title.word.key == "mr")
    if title.word.key == "mx" and not token.capital:
        # "Mx" is far more often short for maintenance or management, as in "MX FLIGHT REQUIRED".
        return word.has_no_other_use and (word.listed or (len(word.key) > 5 and _is_name_like(word)))
    if tokens[at - 2].word.key == "near" or (token.opens and not sure and not title.capital and word.kinds):
        return False
    if token.initial:
        return sure or token.shouted or "." in tokens[at + 1].gap or tokens[at + 1].word.has_no_other_use
    if word.never:
        return token.capital and not token.opens and word.key in words("grammar")
    if word.key in words("particles"):
        return tokens[at + 1].joined
    if token.capital:
        return sure or word.listed or not (word.term or "i" in word.kinds)
    if word.has_no_other_use:
        return sure or word.listed or not (is_slip(word.key) and len(word.key) > 5)
    if sure:
        return (
            word.listed
            or word.key.removesuffix("s") in words("family")
            or not (word.term or "i" in word.kinds)
        )
    return word.familiar and word.key not in words("everyday") and "i" not in word.kinds


def _is_short_name(tokens: list[Token], at: int) -> bool:
    """Whether a short word starts a name, as in "Li Na Zhou" and "Ng Wei" but not "Na low" or "NG tube"."""
    token, after = tokens[at], tokens[at + 1]
    if not (token.capital and token.word.key in words("syllables") and after.capital and after.joined):
        return False
    return after.word.key in words("syllables") or (after.word.has_no_other_use and after.word.listed)


def _is_full_name(tokens: list[Token], at: int) -> bool:
    first, last = tokens[at], tokens[at + 1]
    if not last.joined or last.word.never or len(last.word.key) < 2:
        return False
    if first.word.term and not (first.word.given and first.word.familiar):
        return False
    vouched = has_role(tokens, at) or has_details(tokens, at + 1)
    if first.capital and last.capital:
        if first.word.given and first.word.familiar and (last.word.family or last.word.has_no_other_use):
            return True
        if last.word.term:
            return False
        if first.word.has_no_other_use and (last.word.has_no_other_use or last.word.listed):
            return not first.camel
        if first.word.has_no_other_use and has_role(tokens, at + 1):
            return True
        return vouched and any(each.word.has_no_other_use or each.word.listed for each in (first, last))
    if first.word.kinds or first.word.term:
        if not (first.word.given and first.word.familiar):
            return False
        if first.word.key in words("everyday"):
            return vouched and last.word.has_no_other_use and _is_name_like(last.word)
        if last.word.has_no_other_use:
            return last.word.listed or (len(last.word.key) > 4 and not is_slip(last.word.key))
        vouched = vouched or (last.word.familiar and first.word.key in words("ambiguous"))
        return vouched and last.word.family and last.word.key not in words("everyday")
    if not last.word.has_no_other_use or min(len(first.word.key), len(last.word.key)) < 3:
        return False
    if first.word.given and last.word.listed:
        return True
    if first.shouted and last.shouted:
        return vouched and len(first.word.key + last.word.key) > 9
    if vouched or all(_is_name_like(each.word) for each in (first, last)):
        return True
    # One of the two may look like a slip, where a person would be expected: "referral for mohsin raza".
    return tokens[at - 1].word.key in ("for", "to", "from") and any(
        _is_name_like(each.word) for each in (first, last)
    )


def _is_word_used_as_name(tokens: list[Token], at: int) -> bool:
    """Whether an ordinary word such as Rose or Mark is a listed name and stands where a person would."""
    token, before = tokens[at], tokens[at - 1]
    word = token.word
    if not word.listed or is_month(tokens, at):
        return False
    if before.word.key in ("surname", "named") or (
        has_details(tokens, at) and word.key in words("ambiguous")
    ):
        return word.key not in words("everyday") or token.capital
    if token.capital and not token.opens:
        if has_role(tokens, at) or has_details(tokens, at) or has_initial(tokens, at):
            return word.familiar
        alone = not before.capital and not (tokens[at + 1].capital and tokens[at + 1].joined)
        usually_a_name = word.key in words("ambiguous") and word.key not in words("everyday")
        return alone and (usually_a_name or (word.familiar and acts_as_person(tokens, at)))
    if word.key in words("everyday") or (before.word.key in words("determiners") and token.joined):
        return False
    if word.family and word.familiar and before.initial and token.gap in (".", ". "):
        return has_initial(tokens, at)
    return (
        word.key in words("ambiguous")
        and not is_ingredient(tokens, at)
        and (has_role(tokens, at) or acts_as_person(tokens, at))
    )


def _is_lone_name(tokens: list[Token], at: int) -> bool:
    """Whether a word with no other known use is a name, and not a brand, a place or a slip."""
    token, before = tokens[at], tokens[at - 1]
    word = token.word
    strong = any(test(tokens, at) for test in (has_role, has_details, has_initial, speaks_of_names))
    if token.camel and not (strong or word.listed):
        return False
    if token.shouted and len(word.key) < 5:
        return strong and word.familiar and len(word.key) > 3
    if before.word.key in words("determiners") and token.joined and not strong:
        return False
    if word.key in words("given") or (
        len(word.key) > 4 and word.key[:-1] in words("given") and word.key[-1] == "s"
    ):
        return True
    if word.familiar and (token.capital or len(word.key) > 3 or (word.given and len(word.key) == 3)):
        return True
    personal = strong or acts_as_person(tokens, at) or tokens[at + 1].gap.startswith(("'s", "’s"))
    if not token.capital:
        if word.listed and len(word.key) > 2:
            return personal or (len(word.key) > 4 and (word.given or not is_slip(word.key)))
        if has_role(tokens, at) and acts_as_person(tokens, at) and not is_slip(word.key):
            return not token.shouted
        return personal and _is_name_like(word) and (strong or not token.shouted)
    if token.opens:
        return word.listed or (personal and not is_slip(word.key))
    if strong or word.given:
        return True
    after = tokens[at + 1]
    in_title = (before.capital and not before.opens and token.joined) or (after.capital and after.joined)
    if in_title or before.word.key in ("in", "on", "at", "of", "near"):
        return False
    return personal or word.listed or before.word.key in ("for", "and", "but", "that", "when")


def _is_name_like(word: Word) -> bool:
    if word.listed:
        return len(word.key) > 3
    return (
        len(word.key) > 4 and not is_slip(word.key) and re.search("[aeiouy].*[aeiouy]", word.key) is not None
    )


def _whole_name(tokens: list[Token], at: int) -> range:
    first = last = at
    while last - first < _LONGEST_NAME and follows(tokens, last + 1) and _continues(tokens, last + 1):
        last += 1
    while at - first < 2 and _precedes(tokens, first - 1):
        first -= 1
    return range(first, last + 1)


def _continues(tokens: list[Token], at: int) -> bool:
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1]
    word = token.word
    if (
        word.key in words("particles")
        and after.joined
        and (after.word.has_no_other_use or after.capital or after.word.key in words("particles"))
    ):
        return True
    if token.initial:
        if after.word.key == "‹date of birth›" and word.key == "b":
            return False
        if word.key in "aiwlrx":
            return token.shouted and (after.gap.startswith(".") or (after.capital and after.word.listed))
        return after.gap[:1] not in ("/", "&", "-")
    if word.never:
        return word.key in ("may", "will", "day") and token.capital and before.capital
    if token.opens and not word.listed and not word.has_no_other_use:
        return False
    expected = before.word.given or before.initial
    if token.capital:
        if word.key in words("syllables"):
            return before.capital
        if word.term:
            return expected and word.family
        return word.has_no_other_use or word.listed or (expected and before.capital and "i" not in word.kinds)
    if token.shouted:
        return (
            (word.has_no_other_use and len(word.key) > 3)
            or (has_details(tokens, at) and not word.term)
            or (word.family and word.familiar and not word.term)
        )
    if before.capital:
        return word.has_no_other_use and word.listed
    if word.has_no_other_use:
        return word.listed or _is_name_like(word) or (expected and len(word.key) > 2)
    if word.key in words("everyday"):
        return has_details(tokens, at)
    return (
        expected
        and (has_details(tokens, at) or (word.family and word.familiar))
        and not (word.term and not word.family)
    )


def _precedes(tokens: list[Token], at: int) -> bool:
    token, name = tokens[at], tokens[at + 1]
    word = token.word
    if token.initial:
        return has_initial(tokens, at + 1)
    if not name.joined:
        return False
    if word.never:
        return word.key in ("will", "may") and token.capital and not token.opens
    if word.key in words("particles"):
        return True
    if word.term:
        return False
    if token.capital:
        return word.has_no_other_use or word.given
    if name.capital and not token.shouted:
        return False
    if word.key in words("ambiguous"):
        return word.key not in words("everyday") or tokens[at - 1].word.key in ("called", "named", "is")
    return word.has_no_other_use and (word.given or _is_name_like(word))
