"""What a review asks of its reply: a mood, and the points that were praised and faulted."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from tcbr.reuse.letters.main_points import Mood, in_context, main_complaints, main_praise
from tcbr.reuse.letters.naming import fault_names, praise_names, praised_staff
from tcbr.reuse.letters.opinions import Opinion, Opinions, opinions_of
from tcbr.reuse.letters.tagger import tag
from tcbr.reuse.letters.words import GRAVE, POINTS, WHOLES, WORDS
from tcbr.text.keywords import keywords, without_redactions
from tcbr.text.language import is_foreign

_STARS = re.compile(r"([1-5](?:\.\d+)?) ?(?:/ ?5|(?:out )?of 5|stars?|★)?", re.IGNORECASE)
_MOST_PRAISED, _MOST_REGRETTED, _MOST_NOTED = 4, 3, 4
_LIKELY, _VERY_LIKELY, _SURE = 0.5, 0.75, 0.85
# Without stars, these shares of her opinions must be good before a reply is glad, and before it is not sorry.
_SURELY_PLEASED, _LIKELY_PLEASED = 0.85, 0.55
_MOST_CHARACTERS = 10_000
# A rating counts for as much as one short sentence about its point.
_RATING_WEIGHT = 2


@dataclass(frozen=True)
class Review:
    """The main points come weightiest first, each with what to call it. She praised `staff` by name.

    An `aggrieved` guest is owed an apology, which names the `regretted` points. The rest of `faulted` are
    noted, and one who `has_other_complaints` made yet more.
    `terms` are the keywords said of each point.
    """

    mood: Mood
    praised: dict[str, str]
    faulted: dict[str, str]
    regretted: list[str]
    staff: list[str]
    terms: dict[str, set[str]]
    aggrieved: bool
    has_other_complaints: bool


def mood_of(stars: str) -> Mood | None:
    if not (found := _STARS.fullmatch(stars.strip())):
        return None
    return "unhappy" if float(found[1]) < 2.5 else "mixed" if float(found[1]) < 3.75 else "happy"


def read_review(text: str, given: Mood | None, fields: Mapping[str, str]) -> Review | None:
    """`given` is the mood of her stars. Without it the words set the mood, and None means they do not.

    A field that is named after a point holds the guest's stars for it, which outweigh her prose. Where the
    text was drafted for her, the field "own words" holds what she wrote herself, whose points come first.
    """
    tags = tag(_readable(text))
    opinions = _with_ratings(opinions_of(tags), fields, given)
    if not (mood := given or _guessed_mood(opinions)):
        return None
    own = opinions_of(tag(_readable(fields.get("own words", ""))))
    opinions = in_context(opinions, mood)
    complaints = main_complaints(opinions, own.complaints)
    # To note a point that she never faulted does less harm than to apologise for it.
    grievances = [p for p, its in complaints.items() if p in GRAVE or (its.sure > _SURE and not its.is_mild)]
    # A theft or an illness shares its apology with nothing else.
    regretted = [point for point in grievances if point in GRAVE]
    regretted = (
        regretted or [point for point in grievances if point not in WORDS["unregretted"]][:_MOST_REGRETTED]
    )
    noted = [point for point in complaints if point not in regretted][:_MOST_NOTED]
    faulted = fault_names({point: complaints[point] for point in [*regretted, *noted]})
    praised, staff = {}, []
    # Words that seem mixed may have come with one star, and gladness would then offend.
    if mood == "happy" or given == "mixed":
        # A long list of praise would seem to brush a complaint aside.
        best = islice(main_praise(opinions, own.praise).items(), _MOST_PRAISED - bool(faulted))
        praised, staff = praise_names(dict(best), "cleanliness" in faulted), praised_staff(tags)
    others = [
        its
        for point, its in opinions.complaints.items()
        if its.sure > _LIKELY and point != WORDS["overall"] and {point, WHOLES.get(point)}.isdisjoint(faulted)
    ]
    # Three stars with praise are no complaint, and neither is a suggestion.
    is_content = mood == "happy" or (
        bool(praised) and all(its.is_mild or its.sure < _VERY_LIKELY for its in others)
    )
    aggrieved = bool(grievances) or not is_content
    said = opinions.praise | opinions.complaints
    terms = {point: set(keywords(its.said)) for point, its in said.items()}
    return Review(mood, praised, faulted, regretted, staff, terms, aggrieved, bool(others))


def _readable(text: str) -> str:
    return "" if is_foreign(text) else without_redactions(text[:_MOST_CHARACTERS])


def _with_ratings(opinions: Opinions, fields: Mapping[str, str], given: Mood | None) -> Opinions:
    rated = {point: mood for point in POINTS if (mood := mood_of(fields.get(point, "")))}
    # Middling stars for a point are its fault only if nothing else explains her stars for the stay.
    is_unexplained = given != "happy" and "unhappy" not in rated.values()
    praise, complaints = dict(opinions.praise), dict(opinions.complaints)
    for point, mood in rated.items():
        liked, disliked = (side.pop(point, Opinion(0, 0, "", False)) for side in (praise, complaints))
        if mood == "happy":
            praise[point] = Opinion(1, liked.weight + _RATING_WEIGHT, liked.said, False)
        elif mood == "unhappy" or is_unexplained:
            complaints[point] = Opinion(1, disliked.weight + _RATING_WEIGHT, disliked.said, mood == "mixed")
    return Opinions(praise, complaints)


def _guessed_mood(opinions: Opinions) -> Mood | None:
    good, bad = (
        sum(its.weight for its in side.values() if its.sure > _LIKELY)
        for side in (opinions.praise, opinions.complaints)
    )
    if not good + bad:
        return None
    pleased = good / (good + bad)
    return "happy" if pleased > _SURELY_PLEASED else "mixed" if pleased > _LIKELY_PLEASED else "unhappy"
