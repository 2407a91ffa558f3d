"""Whether a past sentence may be said to this guest."""

from tcbr.reuse.letters.phrases import SLOT, Phrase
from tcbr.reuse.letters.points import GRAVE, LISTS
from tcbr.reuse.letters.review import Review
from tcbr.reuse.letters.words import WORDS, finder
from tcbr.text.keywords import keywords

# words.yml says what each of these lists is for.
CUES = {name: finder(words) for name, words in WORDS["reply"]["cues"].items()}


def suits_mood(phrase: Phrase, review: Review) -> bool:
    is_happy, is_unhappy = review.mood == "happy", review.mood == "unhappy"
    has_complaints = bool(review.faulted) or review.has_other_complaints
    barred = {
        "effusive": not is_happy,
        "abject": is_happy and not phrase.points,
        "partial": is_unhappy,
        "slight": is_unhappy,
        "stayed": review.visit.may_be_visitor,
        "on_the_whole": not has_complaints,
        "returned": not review.visit.has_been_before,
        "pointed": not has_complaints,
        "profuse": not is_unhappy,
        "grim": not is_unhappy and len(review.faulted) < 2 and GRAVE.isdisjoint(review.faulted),
    }
    if any(is_barred and CUES[name].search(phrase.text) for name, is_barred in barred.items()):
        return False
    is_noting = "note" in phrase.acts and "sorry" not in phrase.acts and has_complaints
    if phrase.contrite and not (review.aggrieved or is_noting):
        return False
    if phrase.text.endswith("!") and not is_happy:
        return False
    if not phrase.warm:
        return True
    if "thanks" in phrase.acts and (review.aggrieved or has_complaints):
        return False
    if "glad" in phrase.acts and review.faulted and not (phrase.points or SLOT in phrase.text):
        return is_happy and bool(CUES["on_the_whole"].search(phrase.text))
    return is_happy or bool(review.praised and (phrase.points or SLOT in phrase.text))


def is_borne_out(phrase: Phrase, review: Review, house: frozenset[str]) -> bool:
    """Whether it states only what this review says, or what this hotel says to all kinds of guest."""
    said = set[str]()
    for point in phrase.points:
        name = LISTS["points"][point].get("faulted", "")
        said |= {*review.terms.get(point, ()), *keywords(f"{point} {name}")}
    # A hotel's usual words may describe the hotel, but not how this guest felt.
    usual = house & phrase.names if phrase.acts & {"glad", "sorry"} else house
    return phrase.needs <= said | usual
