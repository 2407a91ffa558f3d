"""Where something happened, and whether two ways of writing a place agree."""

from datetime import UTC, datetime
from functools import lru_cache

from spacy.tokens import Doc, Span

from tcbr.text.english import parts_of_speech
from tcbr.text.pipeline import parse
from tcbr.understand.choices import is_unknown, names_a_grade
from tcbr.understand.claims import Claim, Strength
from tcbr.understand.detail_words import Words
from tcbr.understand.place_names import Level, Place, find_places, is_elsewhere, is_introduced, lead_in
from tcbr.understand.times.mentions import find_mentions

_JOINING = frozenset(("the", "in", "on", "at", "of"))
_LONGEST_ANSWER = 12


def read_where(doc: Doc, asked: bool = False, given: str | None = None) -> Claim[str] | None:
    """The place of the event, from the largest part to the smallest: "ward 7, bay 2".

    `asked` means that the message answers "Where?" or corrects it, so a short plausible answer counts.
    The parts of `given` that the message does not replace are kept.
    """
    words = Words(doc)
    strength = Strength.STATED if asked else Strength.INFERRED
    places = find_places(words)
    rejected = [place for place in places if _is_rejected(words, place)]
    scenes = _scenes(words, [place for place in places if place not in rejected], asked)
    chosen, rivals = _choose(words, scenes)
    spans = tuple(_span(words, place) for place in chosen + rivals + rejected)

    def named(parts: list[Place]) -> str:
        name = ", ".join(dict.fromkeys(place.name for place in sorted(parts, key=lambda place: place.level)))
        return _merged(name, given, rejected)

    if rivals:
        others = [[*(place for place in chosen if place.level != rival.level), rival] for rival in rivals]
        candidates = tuple(dict.fromkeys(map(named, [chosen, *others[:3]])))
        return Claim(spans, None, strength, "I read more than one place in that.", candidates)
    if asked and not rejected and (answer := _own_words(words, chosen, correcting=bool(given))):
        return Claim((doc[:],), _merged(answer, given, []), strength)
    return Claim(spans, named(chosen), strength) if chosen else None


def _is_rejected(words: Words, place: Place) -> bool:
    return words.is_rejected(lead_in(words, place), place.end)


def _span(words: Words, place: Place) -> Span:
    return words.doc[lead_in(words, place) : place.end]


def _runs_on(words: Words, last: Place, place: Place) -> bool:
    return all(word in (",", "/", "-") for word in words.all[last.end : lead_in(words, place)])


def _scenes(words: Words, places: list[Place], asked: bool) -> list[Place]:
    """The places where the event may have been, without those where someone was sent or treated."""
    scenes: list[Place] = []
    for place in places:
        start = lead_in(words, place)
        first, _ = words.clause(start, place.end)
        corrected = words[start - 1] in ("to", "for") and words.holds(max(0, start - 9), start, "changing")
        treated = words.holds(max(first, start - 5), start, "treated")
        if (is_elsewhere(words, place) and not corrected) or (
            treated and not words.holds(first, start, "events")
        ):
            continue
        alone = first == place.start and (words.is_stop(place.end) or words[place.end][:1].isdecimal())
        if (
            (asked and (len(words) <= _LONGEST_ANSWER or place.plain))
            or place.kind == "numbered"
            or is_introduced(words, place)
            or words.follows(start, "fell_from")
            or (alone or (place.plain and place.start == 0))
            # A place that runs on from the last one needs no "in" of its own: "ward 7 sluice".
            or (scenes and _runs_on(words, scenes[-1], place))
        ):
            scenes.append(place)
    return scenes


def _choose(words: Words, scenes: list[Place]) -> tuple[list[Place], list[Place]]:
    """The best place at each level, and any others that are just as good."""

    def weight(place: Place) -> tuple[bool, bool, bool]:
        start = lead_in(words, place)
        first, last = words.clause(start, place.end)
        afterwards = words.holds(first, start, "follow_up") or words.starts(place.end, "of_a_place")
        return not afterwards, words.holds(first, last, "events"), not words.starts(start, "beside")

    chosen: list[Place] = []
    rivals: list[Place] = []
    for level in Level:
        ranked = sorted((place for place in scenes if place.level == level), key=weight, reverse=True)
        chosen += ranked[:1]
        for place in ranked[1:]:
            best = ranked[0]
            if place.key == best.key:
                continue
            if place.kind != best.kind and place.start > best.start and _runs_on(words, best, place):
                # "A&E resus" is one place.
                chosen.append(place)
            elif weight(place) == weight(best) and (level <= Level.BAY or words[best.end] == "or"):
                rivals.append(place)
    # A bed named only in what was done afterwards is not where the event was.
    at_the_event = [place for place in chosen if weight(place)[0]]
    return at_the_event or chosen, rivals


def _own_words(words: Words, chosen: list[Place], correcting: bool) -> str:
    """A short answer as typed, if it says more than the known places and is about nothing else."""
    start = 0
    while (end := words.after(start, "answer_lead_ins") + (words[start] == ",")) > start:
        start = end
    introduced = words[start] in ("in", "on", "at") and words.phrase(start + 1, start + 3) != "the way"
    # "Sorry, wrong patient" and "it was dark" tell no place.
    needs_a_sign = (correcting and start > 0) or "was" in words.all[:start]
    if needs_a_sign and not (introduced or chosen or words.starts(start, "beside")):
        return ""
    start += introduced
    start += words[start] == "the"
    own = [at for at in range(start, len(words)) if not any(p.start <= at < p.end for p in chosen)]
    content = [words[at] for at in own if words[at].isalnum() and words[at] not in _JOINING]
    if not content or len(words) - start > _LONGEST_ANSWER or is_unknown(words.doc):
        return ""
    # A verb in the past makes a sentence, unless it comes first as in "assisted bathroom".
    past = any(word.endswith("ed") and "i" in parts_of_speech().get(word, "") for word in content[1:])
    if past or words.holds(start, len(words), "not_a_place") or names_a_grade(words):
        return ""
    # "7" and "7a" answer "Where?" well enough. Any day will do for today, since no time is kept.
    label = len(words) <= 2 and len(words[0]) <= 2 and not correcting
    if find_mentions(words, datetime(2030, 1, 1, tzinfo=UTC), asked=not label):
        return ""
    return " ".join(words.doc[start:].text.split()).rstrip(".!")


def _parts(text: str) -> list[tuple[Level, str, str]]:
    """The level, name and key of each part of a written place. Words on no list are parts too."""
    words = Words(parse(text), mended=False)
    parts, at = [], 0
    for place in [*find_places(words), None]:
        end = lead_in(words, place) if place else len(words)
        if keys := [word for word in words.all[at:end] if word.isalnum() and word not in _JOINING]:
            level = Level.SPOT if at or words.starts(0, "beside") else Level.AREA
            parts.append((level, words.doc[at:end].text.strip(" ,-"), " ".join(keys)))
        if place:
            parts.append((place.level, place.name, place.key))
            at = place.end
    return parts


def _merged(new: str, given: str | None, rejected: list[Place]) -> str:
    if not given:
        return new
    parts, old = _parts(new), _parts(given)
    replaced = {level for level, _, _ in parts}
    words = Words(parse(new), mended=False)
    # The car park and the pharmacy have no bay 2 to keep.
    off_the_ward = any(place.kind in ("grounds", "services") for place in find_places(words))
    if off_the_ward and any(level == Level.AREA for level, _, _ in old):
        return new
    kept = [part for part in old if part[0] not in replaced and part[2] not in {p.key for p in rejected}]
    return ", ".join(name for _, name, _ in sorted(parts + kept, key=lambda part: part[0])) if kept else new


def contradicts(new: str, old: str) -> bool:
    """Whether the two name different places at one level, as "ward 9" and "ward 7, bay 2" do."""
    if same_place(new, old) or same_place(old, new):
        return False
    both = _parts(new), _parts(old)
    for level in (Level.AREA, Level.BAY, Level.ROOM, Level.BED):
        ours, theirs = ({key for at, _, key in parts if at == level} for parts in both)
        if ours and theirs and ours.isdisjoint(theirs):
            return True
    return False


def same_place(wanted: str, stored: str) -> bool:
    """Whether the stored place is, or lies within, the wanted one."""
    keys = _keys(wanted)
    # "Oak ward" is often stored as plain "Oak".
    return bool(keys) and (keys - {"ward", "unit"} or keys) <= _keys(stored)


def _keys(text: str) -> frozenset[str]:
    # A large case base holds thousands of places, but they are made of the same few wards and bays.
    return frozenset().union(*map(_part_keys, text.split(",")))


@lru_cache(maxsize=20_000)
def _part_keys(text: str) -> frozenset[str]:
    """The words of a place, each spelt one way. "Ward 7" counts as one word."""
    words = Words(parse(text), mended=False)
    keys, rest = set(), list(words.all)
    for place in find_places(words):
        if place.kind in ("numbered", "units", "services"):
            rest[place.start : place.end] = [""] * (place.end - place.start)
            # "Theatre 2" lies within "theatres".
            keys |= {place.key} | ({"theatre"} & set(place.key.split()))
    return frozenset(keys | {word for word in rest if word.isalnum()} - _JOINING)
