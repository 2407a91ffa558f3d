"""Reading the fields beside a problem, such as when, where and harm, from one message."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from spacy.tokens import Doc

from tcbr.spec import Detail, Spec
from tcbr.understand.choices import read_choice
from tcbr.understand.claims import Claim, claimed_tokens, says_more, spoken_for, unclaimed_clauses
from tcbr.understand.kinds import read_kind
from tcbr.understand.places import contradicts, read_where
from tcbr.understand.times import read_when

# The words that frame an answer or a correction.
_FRAME = (
    "a about actually ah all am an and apologies around as at be been believe but by can category change "
    "class concern correct correction could down edit er erm file fix for from grade graded had happened "
    "has have i id im in instead is it its just last level like log logged make maybe me mean meant mistake "
    "more my no none nope not now occurred of oh ok okay on one oops please pls probably put rather read "
    "really report right said saved say set should so sorry sry than thanks that thats the think this to "
    "typo um under update wait was well were would wrong yeah yes you "
)
_FRAME_WORDS = frozenset(_FRAME.split())
_LINKS = (["should", "say"], ["should", "read"], ["should", "be"], [":"])


@dataclass(frozen=True, slots=True)
class DetailsReading:
    """`plain` names the claims whose clause says nothing else. `rest` is every other clause, as typed."""

    claims: Mapping[str, Claim[str]]
    plain: frozenset[str]
    rest: str


def read_details(
    doc: Doc,
    spec: Spec,
    now: datetime,
    given: Mapping[str, str | None] | None = None,
    asked: Detail | None = None,
    correcting: bool = False,
) -> DetailsReading:
    """Every field that the message speaks of. A partial value is completed from the `given` one."""
    fields = [field for field in spec.fields if field.ask or field == asked]
    words = {token.norm_ for token in doc}
    claims: dict[str, Claim[str]] = {}
    slight: set[str] = set()
    for field in fields:
        old = (given or {}).get(field.name)
        is_named = correcting and not words.isdisjoint(field.names)
        if field.type == "kind":
            claim = (
                read_kind(doc, spec, field == asked, _FRAME_WORDS.union(field.names))
                if correcting or field == asked
                else None
            )
        else:
            expected = field == asked or (correcting and field.type == "time")
            claim = _read(doc, field, now, old, expected)
        if claim is None and correcting and field.type == "choice":
            # "It was moderate" is a grade, but a bare "none" or the "no" of "no, ward 9" is not.
            loose = _read(doc, field, now, old, expected=True)
            claim = (
                loose if loose and (is_named or (loose.value or "").lower() in words - _FRAME_WORDS) else None
            )
        if claim and field != asked and not is_named and _is_bare_figure(claim):
            # "No, it was 2" may be an hour, but is too slight to change one without a question.
            slight.add(field.name)
            claim = claim if claim.value and not says_more(doc, [claim], _FRAME_WORDS) else None
        if claim:
            claims[field.name] = claim
    claims = _without_overlaps(claims, asked)
    filler = _FRAME_WORDS.union(*(field.names for field in fields if field.name in claims))
    if "not" in words:
        # In "ward 9 not 7" the last figure is the old value.
        old_values = " ".join((given or {}).get(name) or "" for name in claims)
        filler = filler.union(old_values.lower().replace(",", "").split())
    settled = spoken_for(doc, claims.values(), filler)
    plain = frozenset(name for name in claims.keys() - slight if claimed_tokens([claims[name]]) <= settled)
    return DetailsReading(
        claims, plain, unclaimed_clauses(doc, claims.values(), filler) if plain else doc.text
    )


def without_scene(doc: Doc, spec: Spec, now: datetime) -> str:
    """An account less the words that say when and where it happened."""
    scene = [_read(doc, field, now, None, False) for field in spec.fields if field.type in ("time", "place")]
    taken = claimed_tokens(filter(None, scene))
    return "".join(token.text_with_ws for token in doc if token.i not in taken).strip(" ,.")


def read_new_text(doc: Doc, names: Collection[str]) -> tuple[str, str] | None:
    """The part and its new text, in "the action should say…" or "description: …"."""
    words = [token.norm_ for token in doc]
    at = next((index for index, word in enumerate(words) if word not in _FRAME_WORDS and word != ","), 0)
    for link in _LINKS:
        start = at + 1 + len(link)
        if words[at + 1 : start] == link and words[at] in names and words[start:]:
            return words[at], doc[start:].text
    return None


def says_nothing(doc: Doc) -> bool:
    """Whether there is no word here worth keeping, as in "1" or "yes, but"."""
    return not any(token.is_alpha and token.norm_ not in _FRAME_WORDS for token in doc)


def contradicted(spec: Spec, claims: Mapping[str, Claim[str]], given: Mapping[str, str | None]) -> bool:
    """Whether a claim conflicts with a given value. Adding an hour to a day or a bay to a ward does not."""
    for field in spec.fields:
        new, old = field.name in claims and claims[field.name].value, given.get(field.name)
        if new and old and (contradicts(new, old) if field.type == "place" else _differ(field, new, old)):
            return True
    return False


def _is_bare_figure(claim: Claim[str]) -> bool:
    words = [
        token.norm_
        for span in claim.spans
        for token in span
        if token.norm_ not in _FRAME_WORDS - {"am", "at"}
    ]
    return bool(words) and all(word.isdigit() and len(word) <= 2 for word in words)


def _differ(field: Detail, new: str, old: str) -> bool:
    return not (new.startswith(old) or old.startswith(new)) if field.type == "time" else new != old


def _read(doc: Doc, field: Detail, now: datetime, given: str | None, expected: bool) -> Claim[str] | None:
    if field.type == "time":
        return read_when(doc, now, expected, given)
    if field.type == "place":
        return read_where(doc, expected, given)
    if field.type == "choice":
        return read_choice(doc, field, expected)
    return Claim((doc[:],), doc.text) if expected and doc.text else None


def _without_overlaps(claims: dict[str, Claim[str]], asked: Detail | None) -> dict[str, Claim[str]]:
    """A word means one thing. The answer to the question has it, or else the longer claim."""
    kept: dict[str, Claim[str]] = {}
    by_size = sorted(claims, key=lambda name: -len(claimed_tokens([claims[name]])))
    for name in sorted(by_size, key=lambda name: not (asked and name == asked.name and claims[name].value)):
        shared = claimed_tokens([claims[name]]) & claimed_tokens(kept.values())
        if all(claims[name].spans[0].doc[index].norm_ in _FRAME_WORDS for index in shared):
            kept[name] = claims[name]
    return kept
