"""Answers to a choice field, such as the grade of harm, and "don't know"."""

from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Doc

from tcbr.spec import Detail
from tcbr.text.spelling import mend
from tcbr.understand.claims import Claim, Strength
from tcbr.understand.detail_words import Words, listed, meanings, spelling

_LONGEST_DECLINING = 16


@dataclass(frozen=True)
class _Mention:
    start: int
    end: int
    choice: str
    grade: str = ""
    # A choice's own name outranks a word that only suggests it.
    by_name: bool = True


def is_unknown(doc: Doc) -> bool:
    """Whether the whole message declines to answer."""
    if doc.text in ("?", "??", "???", "-", "🤷"):
        return True
    if len(doc) > _LONGEST_DECLINING:
        return False
    words, at, declined = Words(doc), 0, False
    while at < len(words):
        lead = words.after(at, "declining_lead_ins")
        verb = words.after_all(lead, "around_declining")
        end = words.after(at, "declines")
        if lead > at and words.starts(verb, "declining") and words.phrase(at, verb + 1) != "no no":
            end = verb + 1
        declined = declined or end > at
        end = max(end, words.after(at, "around_declining"))
        if end == at and words[at].isalnum():
            return False
        at = max(end, at + 1)
    return declined


def names_a_grade(words: Words) -> bool:
    return any(_harm_at(words, at, asked=True) for at in range(len(words)))


def read_choice(doc: Doc, detail: Detail, asked: bool = False) -> Claim[str] | None:
    """The one choice that the message names. Unless `asked`, it must be stated, as in "low harm"."""
    words = Words(doc)
    strength = Strength.STATED if asked else Strength.INFERRED
    grades = _harm_choices(detail)
    if asked and (choice := _whole_answer(words, detail, grades)):
        return Claim((doc[:],), choice, strength)
    mentions = list(_mentions(words, detail, grades, asked))
    if not mentions or is_unknown(doc):
        return None
    denied = [mention for mention in mentions if _is_denied(words, mention)]
    meant = [mention for mention in mentions if mention not in denied]
    firm = [mention for mention in meant if not _is_hedged(words, mention)]
    firm = [mention for mention in firm if mention.by_name] or firm
    choices = tuple(dict.fromkeys(mention.choice for mention in firm))
    spans = tuple(doc[mention.start : mention.end] for mention in (firm + denied if firm else mentions))
    if not firm:
        doubt = f"I could not be sure of the {detail.name} from that."
    elif len(choices) > 1:
        return Claim(spans, None, strength, f"I read more than one {detail.name} answer in that.", choices)
    elif _is_outweighed(words, firm[0]):
        doubt = f"You also mention an injury, so I want to check the {detail.name}."
    else:
        return Claim(spans, choices[0], strength)
    return Claim(spans, None, strength, doubt)


def _harm_choices(detail: Detail) -> dict[str, str]:
    """The field's choice for each grade of harm. It is empty if the field is not about harm."""
    known = meanings("grades") | {"no": "none"}
    named = {known.get(spelling(choice).removesuffix(" harm"), ""): choice for choice in detail.choices}
    named.pop("", None)
    return named if "harm" in detail.name.lower() or "fatal" in named else {}


def _whole_answer(words: Words, detail: Detail, grades: dict[str, str]) -> str | None:
    """A message that is only a choice's name or its number in the list."""
    names = {spelling(choice): choice for choice in detail.choices}
    answer = words.phrase(0, len(words)).rstrip(" .!")
    if not any(map(str.isdecimal, names)):
        names |= {str(number): choice for number, choice in enumerate(detail.choices, 1)}
    return names.get(mend(answer, names)) or (grades.get("none") if answer in ("no", "nope", "0") else None)


def _mentions(words: Words, detail: Detail, grades: dict[str, str], asked: bool) -> Iterator[_Mention]:
    names = sorted(
        ((spelling(choice).split(), choice) for choice in detail.choices), key=lambda n: -len(n[0])
    )
    label, at = spelling(detail.name), 0
    while at < len(words):
        mention = None
        if grades and (harm := _harm_at(words, at, asked)) and harm[0] in grades:
            grade, start, end = harm
            by_name = words.holds(start, end, "harm_words") or words[at] == grades[grade].lower()
            mention = _Mention(start, end, grades[grade], grade, by_name)
        for name, choice in names:
            end = at + len(name)
            if mention or words.all[at:end] != name or choice in grades.values():
                continue
            link = words.before_all(at, "harm_links")
            start = link - 1 if link < at and words[link - 1] == label else at
            if asked or start < at or words[end] == label:
                mention = _Mention(start, end + (words[end] == label), choice)
        if mention:
            yield mention
        at = mention.end if mention else at + 1


def _harm_at(words: Words, at: int, asked: bool) -> tuple[str, int, int] | None:
    """The grade that the words here give, with their start and end."""
    noun = words.after_all(words.after(at, "no_words"), "no_harm_links")
    if words.starts(at, "no_words") and words.starts(noun, "harm_words"):
        return "none", at, words.after_all(words.after(noun, "harm_words"), "harm_tails")
    if words.starts(at, "unharmed"):
        return "none", at, words.after(at, "unharmed")
    grade, end = words.meaning(at, "grades")
    if not grade:
        return None
    if words.starts(end, "harm_words") and (asked or words[at] in listed("formal_grades")):
        return grade, at, words.after(end, "harm_words")
    # "Small fracture" and "low blood sugar" grade nothing.
    ends = not words[end].isalpha() or words.starts(end, "after_a_grade", "for_a_time", "was_wrong", "hedges")
    link = words.before_all(at, "harm_links")
    if ends and link < at and words[link - 1] == "harm" and "self" not in words.all[max(0, link - 3) : link]:
        return grade, link - 1, end
    # In "BP was low" and "the battery died" the word is said of something else.
    lead = words.before_all(at, "before_a_grade")
    opens = words.is_stop(lead - 1) or words.is_rejected(at, end) or words.follows(lead, "grades")
    named = words[at] in ("moderate", "fatal", "none") or (lead == 0 and words[at] in listed("formal_grades"))
    runs_on = named and words.starts(end, "after_a_time", "grades", "injuries")
    begins = opens or named or not words[lead - 1].isalpha()
    return (grade, at, end) if asked and begins and (ends or runs_on) else None


def _is_denied(words: Words, mention: _Mention) -> bool:
    start = words.before_all(mention.start, "denial_links")
    # "No low" in answer to a read-back is a correction, but "no serious harm" is a denial.
    corrects = words[start - 1] == "no" and start == 1 and mention.end - mention.start == 1
    return words.is_rejected(start, mention.end) or (words.follows(start, "denials") and not corrects)


def _is_hedged(words: Words, mention: _Mention) -> bool:
    first, last = words.clause(mention.start, mention.end)
    start, end = max(first, mention.start - 7), min(last, mention.end + 5)
    # "No injury to head" leaves the rest of her open.
    in_part = mention.grade == "none" and words.starts(mention.end, "only_in_part")
    in_part = in_part and not words.starts(mention.end + 1, "examination", "grades")
    return (
        in_part
        or words[mention.end] == "?"
        or words.holds(start, mention.start, "hedges")
        or words.starts(mention.end + (words[mention.end] == ","), "unsure_tails")
        or words.holds(start, end, "for_a_time")
    )


def _is_outweighed(words: Words, mention: _Mention) -> bool:
    """Whether the message tells of an injury that is worse than the grade allows."""
    lists = {"none": ("injuries", "serious_injuries"), "low": ("serious_injuries",)}.get(mention.grade, ())
    for at in range(len(words)):
        if words.starts(at, *lists) and not words.starts(at, "units"):
            first, _ = words.clause(at, at + 1)
            if first <= mention.start < at and words[mention.end] not in ("or", "/"):
                first = mention.end
            if not words.holds(first, at, "denials") and not words.holds(first, at, "hedges"):
                return True
    return False
