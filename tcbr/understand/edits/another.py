"""A request for other wording of a drafted review."""

from collections.abc import Sequence

from spacy.tokens import Doc

from tcbr.cases import Sentence
from tcbr.spec import Spec
from tcbr.text.pipeline import parse
from tcbr.understand.claims import Claim
from tcbr.understand.edits.draft import Draft
from tcbr.understand.edits.forms import Unclear, matches
from tcbr.understand.edits.words import Words, has, openings

_LONGEST_REQUEST = 24


def read_another(doc: Doc, sentences: Sequence[Sentence], spec: Spec) -> Claim[tuple[int, ...]] | None:
    """The indexes of the sentences to reword. Words that she wrote or changed go only if she numbers them."""
    if len(doc) > _LONGEST_REQUEST:
        return None
    picked = [index for index, sentence in enumerate(sentences) if sentence.origin == "picked"]
    *_, request = openings(list(doc))
    found = list(matches("another", request))
    if any("which" not in parts for parts in found):
        return Claim((doc[:],), tuple(picked))
    draft = Draft(sentences, picked)
    try:
        for parts in found:
            # "Another night" is a guest's own remark, though a sentence may speak of a night.
            pointed = "about" in parts or "change" in parts or has(parts["which"], "noun")
            named = pointed or has(parts.get("another", ()), "change")
            indexes = draft.numbered(parts["which"])
            if not indexes and named and "swap" not in parts:
                indexes = _about(parts["which"], sentences, draft, spec)
            # "Swap 1 and 2" changes the order.
            if indexes and ("swap" not in parts or len(indexes) == 1):
                return Claim((doc[:],), tuple(indexes))
    except Unclear as doubt:
        return Claim((doc[:],), None, doubt=str(doubt))
    return None


def _about(words: Words, sentences: Sequence[Sentence], draft: Draft, spec: Spec) -> list[int]:
    said = draft.telling(words)
    aspects = {
        attribute.name
        for attribute in spec.attributes
        if said and any(draft.telling(list(parse(n))) == said for n in (attribute.name, *attribute.aliases))
    }
    on_aspect = [index for index in draft.within if sentences[index].attribute in aspects]
    return on_aspect or [index for index, _ in draft.referred(words) or ()]
