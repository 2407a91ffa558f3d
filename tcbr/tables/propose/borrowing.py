"""Borrow people's words from a similar case base, as a small table has too few cases to teach them."""

from collections.abc import Iterable, Sequence

from tcbr.cases import Case
from tcbr.spec import Attribute, Spec
from tcbr.text.glossary import SIGNS_OF
from tcbr.text.keywords import keywords

_MOST_CASES = 5000


def with_borrowed_words(spec: Spec, cases: Sequence[Case], others: Iterable[Spec]) -> Spec:
    """The spec with the aliases, seeds or synonyms of similar specs, as far as its own cases use them."""
    used = {stem for case in cases[:_MOST_CASES] for stem in keywords(f"{case.text}\n{case.solution}")}
    same_kind = [other for other in others if other.kind == spec.kind]
    if spec.kind == "ratings":
        return _with_attribute_words(spec, same_kind, used)
    # The default method serves any subject, so two specs that share it may still be unrelated.
    lines = (
        line for other in same_kind if other.method == spec.method != "default" for line in other.glossary
    )
    synonyms = (line for line in lines if not line[0].startswith(SIGNS_OF))
    glossary = dict.fromkeys(line for line in synonyms if any(_is_used(word, used) for word in line))
    return spec.model_copy(update={"glossary": tuple(glossary)})


def _with_attribute_words(spec: Spec, same_kind: Sequence[Spec], used: set[str]) -> Spec:
    matches = max((_matching_attributes(spec, other) for other in same_kind), key=len, default={})
    # One shared name is not enough, because a garage's "service" is not a hotel's.
    if len(matches) < 2 or 2 * len(matches) <= len(spec.attributes):
        return spec
    names = {each.name.replace("_", " ") for each in spec.attributes}

    def enriched(attribute: Attribute, twin: Attribute) -> Attribute:
        aliases = tuple(alias for alias in twin.aliases if alias not in names)
        seeds = tuple(seed for seed in twin.seeds if _is_used(seed, used) and seed not in names)
        return attribute.model_copy(update={"seeds": seeds} | ({"aliases": aliases} if aliases else {}))

    attributes = (
        enriched(each, matches[each.name]) if each.name in matches else each for each in spec.attributes
    )
    return spec.model_copy(update={"attributes": tuple(attributes)})


def _matching_attributes(spec: Spec, other: Spec) -> dict[str, Attribute]:
    """The other spec's attribute for each of ours. One that matches two of ours is used for neither."""
    matches = {}
    for twin in other.attributes:
        called = {name.replace(" ", "_") for name in (twin.name, *twin.aliases)}
        if len(ours := [each.name for each in spec.attributes if each.name in called]) == 1:
            matches[ours[0]] = twin
    return matches


def _is_used(word: str, used: set[str]) -> bool:
    stems = keywords(word)
    return bool(stems) and used.issuperset(stems)
