"""What is known of foods: their kinds, what they are made with, and which can replace which."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache, lru_cache

from tcbr.reuse.recipes.phrases import Mention, Phrases, data, first_name, fold, listed
from tcbr.text.wordnet import NOUN_FOOD, WordNet

_ROOT = "food"
# This is how deep "food" lies in WordNet. Adding it makes the paper's cut at 0.7 fit our taxonomy.
_ROOT_DEPTH = 4
# WordNet's animal, food and plant files. "Cup" and "round" are foods too, but not in their first sense.
_EDIBLE = (5, NOUN_FOOD, 20)
_VAGUE = ("made dishes", "drinks", "condiments", "spices")
_OBJECT = re.compile(r" (?:the|a|an|your|it|them|together)\b")
_BEFORE_VERB = (" it ", " them ", "ly ")


class Foods:
    """Our taxonomy. With WordNet, a food that it lacks joins it under the nearest hypernym that it has."""

    def __init__(self, wordnet: WordNet | None) -> None:
        source = data("foods.yml")
        self._wordnet = wordnet
        self.entries = [entry for entries in source["kinds"].values() for entry in listed(entries)]
        self._parent = {
            first_name(entry): kind for kind, entries in source["kinds"].items() for entry in listed(entries)
        }
        self._listed_parent = dict(self._parent)
        self._made_with: dict[str, list[str]] = defaultdict(list)
        for part, wholes in source["contains"].items():
            for whole in listed(wholes):
                self._made_with[whole].append(part)
        self._alike = set(listed(source["alike"]))
        self._instead = {food: listed(others) for food, others in source["instead"].items()}
        self._fragile = {food: set(map(fold, listed(words))) for food, words in source["fragile"].items()}
        self._made = set(listed(source["made"]))
        self._unspecified = source["unspecified"]
        self._verbs = set(listed(source["verbs"]))
        self.cuts = set(listed(source["cuts"]))
        self.equipment = set(map(fold, listed(source["equipment"])))
        self._names = Phrases(self.graft)
        for entry in listed(source["not_foods"]):
            self._names.add("", entry)
        for entry in self.entries:
            self._names.add("food", entry)
        self.kinds = cache(self._kinds)
        self.traces = cache(self._traces)
        self.find = lru_cache(maxsize=100_000)(self._find)

    def _kinds(self, food: str) -> tuple[str, ...]:
        """The food and all that it is a kind of, nearest first: chicken, poultry, meat."""
        parent = self._parent[food]
        return (food,) if parent == _ROOT else (food, *self.kinds(parent))

    def _traces(self, food: str) -> frozenset[str]:
        """Its kinds and whatever it is made with: pesto has nuts, cheese and dairy."""
        parts = (part for kind in self.kinds(food) for part in self._made_with.get(kind, ()))
        return frozenset(self.kinds(food)).union(*map(self.traces, parts))

    def _find(self, text: str) -> tuple[Mention, ...]:
        """The foods in a text. "Toast the nuts" has no bread, and "garlic, 2 cloves" no spice."""
        found: list[Mention] = []
        for mention in self._names.find(text):
            word = text[mention.start : mention.end].lower()
            if (
                found
                and text[found[-1].end : mention.start] == " "
                and self._extends(found[-1], mention, word)
            ):
                found[-1] = replace(found[-1], end=mention.end)
            elif word in self._verbs and _is_verb(text, mention):
                continue
            elif mention.kind and not (mention.name == "cloves" and "garlic" in text.lower()):
                found.append(mention)
        return tuple(found)

    def _extends(self, last: Mention, mention: Mention, word: str) -> bool:
        """Whether a word only completes the food before it, as in "chicken thighs" and "penne pasta"."""
        cut = fold(word) in self.cuts and self.is_flesh(last.name)
        return cut or (bool(mention.kind) and mention.name in self.kinds(last.name)[1:])

    def named(self, word: str) -> str | None:
        found = self._names.get(word)
        return found[1] if found and found[0] else None

    def is_made(self, food: str) -> bool:
        """Whether this food, in a title, is the dish and not an ingredient.

        Foods known only from WordNet often are.
        """
        return food in self._made or food not in self._listed_parent

    def at_worst(self, food: str, ingredients: Collection[str]) -> str:
        """The food that a vague name could be at worst.

        Plain "stock" may be meat stock, unless the ingredients say.
        """
        specified = any(food in self.kinds(other)[1:] for other in ingredients)
        return food if specified else self._unspecified.get(food, food)

    def is_flesh(self, food: str) -> bool:
        return self.kinds(food)[-1] in ("meat", "seafood")

    def similarity(self, first: str, second: str) -> float:
        """Wu-Palmer: twice the depth of the nearest shared kind over the sum of both depths."""
        above, other = self.kinds(first), self.kinds(second)
        shared = len(set(above) & set(other))
        return 2 * (_ROOT_DEPTH + shared) / (2 * _ROOT_DEPTH + len(above) + len(other)) if shared else 0.0

    def counterparts(self, food: str) -> Iterator[str]:
        """What a cook could use in its place: the usual swaps, then similar foods, nearest first."""
        kinds = self.kinds(food)
        yield from self._instead.get(food, ())
        if alike := self._alike.intersection(kinds):
            groups = set(self._listed_parent.values())
            members = (
                f for f in self._listed_parent if f != food and f not in groups and alike & set(self.kinds(f))
            )
            yield from sorted(members, key=lambda other: -self.similarity(food, other))
        for kind in kinds[1:]:
            yield from self._instead.get(kind, ())

    def are_alike(self, first: str, second: str) -> bool:
        return bool(self._alike.intersection(self.kinds(first), self.kinds(second)))

    def can_replace(self, new: str, old: str, words: Collection[str]) -> bool:
        """Whether the swap suits a recipe that uses these words: tofu has no skin to crisp."""
        fragile = any(not self._fragile.get(kind, set()).isdisjoint(words) for kind in self.kinds(old))
        return self.are_alike(new, old) or (not fragile and new in self.counterparts(old))

    def graft(self, word: str) -> tuple[str, str] | None:
        if not self._wordnet or not (senses := self._wordnet.synsets(word)) or senses[0].topic not in _EDIBLE:
            return None
        # "Roast", "sour" and "delicious" are foods to WordNet, but seldom to a cook.
        if self._wordnet.synsets(word, "v") or self._wordnet.synsets(word, "a"):
            return None
        for sense in (sense for sense in senses if sense.topic == NOUN_FOOD):
            for hypernym in self._wordnet.hypernyms(sense):
                for name in hypernym.words:
                    kind = self.named(name.removeprefix("edible "))
                    if kind and self.kinds(kind)[-1] not in _VAGUE:
                        self._parent.setdefault(fold(word), kind)
                        return "food", fold(word)
        return None


def _is_verb(text: str, mention: Mention) -> bool:
    return bool(_OBJECT.match(text, mention.end)) or text.endswith(_BEFORE_VERB, 0, mention.start)
