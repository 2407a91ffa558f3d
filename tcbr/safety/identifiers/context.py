"""What the neighbours of the token at `at` say about it."""

import re

from tcbr.safety.identifiers.lexicon import is_slip, words
from tcbr.safety.identifiers.tokens import Token, follows

_AGE = re.compile(r"[1-9]\d(?:yo|yrs?|[mf])?")
_DRUG_VERBS = ("given", "prescribed", "missed", "omitted", "due", "administered", "stopped", "started", "not")
_DETAILS = frozenset(
    ["‹nhs number›", "‹hospital number›", "‹date of birth›", "‹phone›", "dob", "mrn", "nhs", "hosp", "aged"]
)


def names_a_thing(tokens: list[Token], at: int) -> bool:
    """Whether the word names a thing, as in "Nightingale ward", "Graseby pump" and "Tazocin 4.5g"."""
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1]
    if has_role(tokens, at):
        return False
    if before.word.key in ("st", "saint", "mount", "lake", "fort", "san") and token.gap in (" ", ". "):
        return True
    if after.joined and re.fullmatch(r"\d+(?:mg|mcg|g|ml|iu|units?)", after.word.key):
        return not token.word.given
    then = tokens[at + 2]
    if has_details(tokens, at) or (after.word.key == "ward" and then.word.key.isdigit()):
        return False
    if after.joined and after.word.key in words("things"):
        return True
    if after.joined and after.word.key in words("belongings"):
        return not (token.word.given and token.word.familiar)
    if after.word.key in ("disease", "syndrome", "palsy", "sign", "inc", "llc", "ltd"):
        return True
    return (
        after.capital and after.joined and then.capital and then.joined and then.word.key in words("things")
    )


def has_role(tokens: list[Token], at: int) -> bool:
    """Whether a role stands beside the word, as in "nurse Tomasz", "son (Gareth)" and "Priya (HCA)"."""
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1]
    if before.word.key in ("is", "was", "called") and token.joined:
        if tokens[at - 2].word.key in ("name", "names", "surname"):
            return True
        return tokens[at - 2].word.key in words("roles") and (token.capital or token.word.has_no_other_use)
    if before.word.key in words("roles") and token.gap.strip() in ("", ",", "(", ":", "-"):
        # In "gave pt Xatral" and "pts Xatral" the word is the patient's drug.
        owns = before.word.key in ("pts", "patients") or tokens[at - 2].word.key in ("gave", "give", "given")
        return token.word.listed or not owns
    return after.word.key in words("roles") and (
        after.gap.strip() == "(" or (after.gap == ", " and token.capital and not tokens[at + 2].joined)
    )


def has_details(tokens: list[Token], at: int) -> bool:
    """Whether the word stands beside a record number, a date of birth or a bed number."""
    before, after = tokens[at - 1], tokens[at + 1]
    if after.word.key in _DETAILS and not after.opens:
        return True
    if after.word.key in ("unit", "hospital", "date") and tokens[at + 2].word.key in ("no", "number", "of"):
        return True
    if _AGE.fullmatch(after.word.key) and after.gap.strip() in (",", "(") and not tokens[at + 2].joined:
        return True
    if after.word.key == "bed" and tokens[at + 2].word.key[:1].isdigit():
        return not tokens[at].word.kinds
    if after.word.key == "in" and tokens[at + 2].word.key in ("bed", "bay", "side", "room"):
        return tokens[at].word.has_no_other_use and (
            tokens[at].word.listed or not is_slip(tokens[at].word.key)
        )
    return tokens[at - 2].word.key == "bed" and before.word.key.isdigit() and "(" in tokens[at].gap


def acts_as_person(tokens: list[Token], at: int) -> bool:
    """Whether the word speaks, is told or is hurt, as in "Femi said" and "informed Femi"."""
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1]
    if token.joined and before.word.key in words("done_to"):
        return True
    if _is_in_company(tokens, at):
        return True
    if not after.joined:
        return False
    key, then = after.word.key, tokens[at + 2].word.key
    if key in ("was", "is", "has", "had"):
        if then.endswith("ing"):
            return then not in ("missing", "running", "leaking", "going", "being", "alarming", "lifting")
        return token.word.given or (token.capital and token.word.has_no_other_use and then not in _DRUG_VERBS)
    return (
        key in words("does")
        or (key == "from" and then in words("departments"))
        or (key == "the" and then in words("roles"))
        or (key in ("his", "her") and before.word.key in ("gave", "give", "brought"))
        or (token.capital and "i" in after.word.kinds and key.endswith("ed"))
    )


def is_ingredient(tokens: list[Token], at: int) -> bool:
    """Whether the word is a foodstuff, as in "lamb with rosemary" but not "spoke with rosemary"."""
    return (
        tokens[at].word.key in words("substances")
        and tokens[at - 1].word.key in ("with", "w")
        and tokens[at - 2].word.key not in words("together")
        and not has_role(tokens, at)
        and tokens[at + 1].word.key not in words("does")
    )


def _is_in_company(tokens: list[Token], at: int) -> bool:
    """Whether the word is listed with a person, as in "Femi and me" and "Smith, ‹name›"."""
    token, before, after = tokens[at], tokens[at - 1], tokens[at + 1]
    people = ("i", "me", "myself", "‹name›")
    if after.word.key == "and" and tokens[at + 2].word.key in people:
        return True
    if after.word.key == "‹name›" and after.gap == ", ":
        return token.word.has_no_other_use or token.capital
    listed_after = (before.word.key == "and" and tokens[at - 2].word.key in people) or (
        before.word.key == "‹name›" and token.gap == ", "
    )
    return listed_after and (token.word.listed or token.capital)


def has_initial(tokens: list[Token], at: int) -> bool:
    """Whether an initial comes first, as in "J Okafor" but not "L heel", "a Smith" or "e.g. Tazocin"."""
    token, letter = tokens[at], tokens[at - 1]
    if not letter.initial or not follows(tokens, at) or letter.gap[-1:] in ("/", "&", "-", "'"):
        return False
    before = tokens[at - 2].word.key
    if before in ("bay", "bed", "ward", "room", "hep", "vitamin") or before + letter.word.key in ("eg", "ie"):
        return False
    if not token.joined:
        return True
    if before.isdigit() and letter.word.key in "glm" and not letter.shouted:
        # A letter after a figure is a unit, as in "300 g passata".
        return False
    if letter.shouted and token.capital and not letter.opens:
        return letter.word.key != "i"
    return letter.word.key not in ("aiw" if token.capital else "aiwlrxcuno")


def speaks_of_names(tokens: list[Token], at: int) -> bool:
    """Whether the words nearby are about names, as in "same surname (both Ashdown)"."""
    recent = {each.word.key for each in tokens[max(0, at - 4) : at]}
    return (tokens[at].capital or tokens[at].word.listed) and not recent.isdisjoint(
        ("name", "surname", "called")
    )


def is_initials(tokens: list[Token], at: int) -> bool:
    """Whether the word is a person's initials, as in "pt JB" and "nurse J.B."."""
    token, after = tokens[at], tokens[at + 1]
    if not token.shouted or tokens[at - 1].word.key not in words("roles") or not has_role(tokens, at):
        return False
    if token.initial:
        return after.initial and after.gap == "."
    return len(token.word.key) == 2 and token.word.has_no_other_use


def is_month(tokens: list[Token], at: int) -> bool:
    before, after = tokens[at - 1].word.key, tokens[at + 1].word.key
    return tokens[at].word.key in ("jan", "april", "june") and (
        before in ("in", "of", "last", "next", "since", "until", "early", "late", "this")
        or any(each[:1].isdigit() for each in (before, after))
    )
