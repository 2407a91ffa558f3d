"""What a review asks of its reply: a mood, and the points that were praised and faulted."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from tcbr.reuse.letters.context import in_context
from tcbr.reuse.letters.gloss import glossed
from tcbr.reuse.letters.main_points import (
    is_grievance,
    main_complaints,
    main_praise,
    may_be_remark,
    regretted_and_noted,
)
from tcbr.reuse.letters.naming import fault_names, praise_names
from tcbr.reuse.letters.opinions import Opinion, Opinions, opinions_of
from tcbr.reuse.letters.points import LISTS, POINTS, WHOLES
from tcbr.reuse.letters.staff import praised_staff
from tcbr.reuse.letters.tagger import tag
from tcbr.reuse.letters.visit import Visit, read_visit
from tcbr.text.keywords import keywords, without_redactions
from tcbr.text.language import language_of

Mood = Literal["unhappy", "mixed", "happy"]

_MOODS: dict[int, Mood] = {1: "unhappy", 2: "unhappy", 3: "mixed", 4: "happy", 5: "happy"}
_STARS = re.compile(r"([1-5](?:\.\d+)?) ?(?:/ ?5|(?:out )?of 5|stars?|★)?", re.IGNORECASE)
_MOST_PRAISED = 4
_LIKELY, _PLAINLY_SAID = 0.5, 0.85
# Without stars, these shares of her opinions must be good before a reply is glad, and before it is not sorry.
_SURELY_PLEASED, _LIKELY_PLEASED = 0.85, 0.55
_MOST_CHARACTERS = 10_000
# A rating counts for as much as one short sentence about its point.
_RATING_WEIGHT = 2


@dataclass(frozen=True)
class Review:
    """The main points come weightiest first, each with what to call it. She praised `staff` by name.

    An `aggrieved` guest is owed an apology, which names the `regretted` points. The rest of `faulted` are
    noted, and may be `only_remarks`. One who `has_other_complaints` made yet more.
    `terms` are the keywords said of each point. One who found fault `liked_stay` only if she says so.
    """

    mood: Mood
    praised: dict[str, str]
    faulted: dict[str, str]
    regretted: list[str]
    staff: list[str]
    terms: dict[str, set[str]]
    aggrieved: bool
    has_other_complaints: bool
    only_remarks: bool
    liked_stay: bool
    visit: Visit


def stars_of(text: str) -> int | None:
    """The nearest whole stars, but three and a half is not yet a pleased guest's four."""
    if not (found := _STARS.fullmatch(text.strip())):
        return None
    stars = float(found[1])
    return 3 if 2.5 <= stars < 3.75 else min(5, round(stars))


def mood_of(text: str) -> Mood | None:
    return _MOODS.get(stars_of(text) or 0)


def read_review(text: str, given: int | None, fields: Mapping[str, str]) -> Review | None:
    """`given` is her stars. Without them the words set the mood, and None means they do not.

    A field that is named after a point holds the guest's stars for it, which outweigh her prose. Where the
    text was drafted for her, the field "own words" holds what she wrote herself, whose points come first.
    """
    tags = tag(_readable(text))
    opinions = _with_ratings(opinions_of(tags), fields, given)
    if not (stars := given or _guessed_stars(opinions)):
        return None
    all_praise, opinions, mood = opinions.praise, in_context(opinions, stars), _MOODS[stars]
    own = opinions_of(tag(_readable(fields.get("own words", ""))))
    complaints = main_complaints(opinions.complaints, own.complaints)
    regretted, noted = regretted_and_noted(complaints, stars)
    faulted = fault_names({point: complaints[point] for point in [*regretted, *noted]}, all_praise)
    praised, staff = {}, []
    # Words that seem mixed may have come with one star, and gladness would then offend.
    if mood == "happy" or given == 3:
        # A long list of praise would seem to brush a complaint aside.
        best = islice(
            main_praise(opinions.praise, complaints, own.praise).items(), _MOST_PRAISED - bool(faulted)
        )
        praised, staff = praise_names(dict(best), "cleanliness" in faulted), praised_staff(tags)
    others = [
        its
        for point, its in opinions.complaints.items()
        if its.sure > _LIKELY and point != LISTS["overall"] and {point, WHOLES.get(point)}.isdisjoint(faulted)
        if mood != "happy" or faulted or not may_be_remark(its) or its.is_singled_out
    ]
    # Three stars with praise are no complaint, and neither is a suggestion.
    is_content = mood == "happy" or (
        bool(praised or (given == 3 and not opinions.complaints)) and all(its.is_mild for its in others)
    )
    aggrieved = not is_content or any(is_grievance(*each, stars) for each in complaints.items())
    stay = opinions.praise.get(LISTS["overall"])
    said = opinions.praise | opinions.complaints
    return Review(
        mood=mood,
        praised=praised,
        faulted=faulted,
        regretted=regretted,
        staff=staff,
        terms={point: set(keywords(its.said)) for point, its in said.items()},
        aggrieved=aggrieved,
        has_other_complaints=bool(others),
        only_remarks=not aggrieved and all(map(may_be_remark, complaints.values())),
        liked_stay=mood == "happy" and (not faulted or (stay is not None and stay.sure > _PLAINLY_SAID)),
        visit=read_visit(tags.text, said, faulted),
    )


def _readable(text: str) -> str:
    text = without_redactions(text[:_MOST_CHARACTERS])
    for idiom, plain in LISTS["idioms"].items():
        text = re.sub(rf"\b{idiom}", plain, text, flags=re.IGNORECASE)
    return text if (language := language_of(text)) == "en" else glossed(text, language)


def _with_ratings(opinions: Opinions, fields: Mapping[str, str], given: int | None) -> Opinions:
    rated = {point: mood for point in POINTS if (mood := mood_of(fields.get(point, "")))}
    # Middling stars for a point are its fault only if nothing else explains her stars for the stay.
    is_unexplained = (given or 0) < 4 and "unhappy" not in rated.values()
    praise, complaints = dict(opinions.praise), dict(opinions.complaints)
    for point, mood in rated.items():
        liked, disliked = (side.pop(point, Opinion(0, 0, "", False)) for side in (praise, complaints))
        if mood == "happy":
            praise[point] = _rated(liked, is_mild=False)
        elif mood == "unhappy" or is_unexplained:
            complaints[point] = _rated(disliked, is_mild=mood == "mixed")
    return Opinions(praise, complaints)


def _rated(opinion: Opinion, is_mild: bool) -> Opinion:
    return opinion._replace(sure=1, weight=opinion.weight + _RATING_WEIGHT, is_mild=is_mild)


def _guessed_stars(opinions: Opinions) -> int | None:
    good, bad = (
        sum(its.weight for its in side.values() if its.sure > _LIKELY)
        for side in (opinions.praise, opinions.complaints)
    )
    if not good + bad:
        return None
    pleased = good / (good + bad)
    return 4 if pleased > _SURELY_PLEASED else 3 if pleased > _LIKELY_PLEASED else 2
