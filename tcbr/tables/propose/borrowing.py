"""Borrow from a like case base what a small table cannot teach: the words that people use."""

from collections.abc import Iterable, Sequence

from tcbr.cases import Case
from tcbr.spec import Attribute, Spec
from tcbr.text.glossary import SIGNS_OF
from tcbr.text.keywords import keywords

_MOST_CASES = 5000


def with_borrowed_words(spec: Spec, cases: Sequence[Case], others: Iterable[Spec]) -> Spec:
    """The spec with the aliases, seeds or synonyms of its kin, as far as its own cases use them."""
    used = {stem for case in cases[:_MOST_CASES] for stem in keywords(f"{case.text}\n{case.solution}")}
    kin = [other for other in others if other.kind == spec.kind]
    if spec.kind == "ratings":
        return _with_attribute_words(spec, kin, used)
    # The default method serves any subject, so sharing it says nothing.
    lines = (line for other in kin if other.method == spec.method != "default" for line in other.glossary)
    synonyms = (line for line in lines if not line[0].startswith(SIGNS_OF))
    glossary = dict.fromkeys(line for line in synonyms if any(_is_used(word, used) for word in line))
    return spec.model_copy(update={"glossary": tuple(glossary)})


def _with_attribute_words(spec: Spec, kin: Sequence[Spec], used: set[str]) -> Spec:
    twins = max((_twins(spec, other) for other in kin), key=len, default={})
    # One shared name proves little: a garage's "service" is not a hotel's.
    if len(twins) < 2 or 2 * len(twins) <= len(spec.attributes):
        return spec
    names = {each.name.replace("_", " ") for each in spec.attributes}

    def enriched(attribute: Attribute, twin: Attribute) -> Attribute:
        aliases = tuple(alias for alias in twin.aliases if alias not in names)
        seeds = tuple(seed for seed in twin.seeds if _is_used(seed, used) and seed not in names)
        return attribute.model_copy(update={"seeds": seeds} | ({"aliases": aliases} if aliases else {}))

    attributes = (
        enriched(each, twins[each.name]) if each.name in twins else each for each in spec.attributes
    )
    return spec.model_copy(update={"attributes": tuple(attributes)})


def _twins(spec: Spec, other: Spec) -> dict[str, Attribute]:
    """The other's attribute for each of ours. One that two of ours could be lends to neither."""
    twins = {}
    for twin in other.attributes:
        called = {name.replace(" ", "_") for name in (twin.name, *twin.aliases)}
        if len(ours := [each.name for each in spec.attributes if each.name in called]) == 1:
            twins[ours[0]] = twin
    return twins


def _is_used(word: str, used: set[str]) -> bool:
    stems = keywords(word)
    return bool(stems) and used.issuperset(stems)
