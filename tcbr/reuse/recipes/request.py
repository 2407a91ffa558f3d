"""What a person asked for, read from free text: "vegetarian italian main with mushrooms, no onion"."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from tcbr.reuse.recipes.foods import Foods
from tcbr.reuse.recipes.phrases import Mention, Phrases, data, first_name, listed
from tcbr.text.keywords import STOP_WORDS

_CUES = ("before_unwanted", "after_unwanted", "before_wanted")
_LABELS = ("course", "dish", "cuisine", "tag")
_OR = re.compile(r"\bn?or\b|/", re.IGNORECASE)
_CLAUSE = re.compile(r"[.;!?\n]")
_SHARED_JOINT = re.compile(r"[-, ]*(?:(and|or|&|/)[ ]*)?")
# "gluten-free pasta" asks for a diet and a food, so such names are not read as one.
_DIET_IN_NAME = re.compile(r"free |^vegan |^vegetarian ")


@dataclass(slots=True)
class Request:
    """`wanted` and `unwanted` hold foods. `labels` and `refused` hold courses, dishes, cuisines and tags.

    Other words are `hints` that a title may match, `needed` after "with", or `banned` after "no".
    """

    wanted: list[str] = field(default_factory=list)
    unwanted: set[str] = field(default_factory=set)
    labels: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    refused: set[str] = field(default_factory=set)
    hints: set[str] = field(default_factory=set)
    needed: set[str] = field(default_factory=set)
    banned: set[str] = field(default_factory=set)
    menu: bool = False
    # An ingredient was redacted as a name (Rosemary, Ginger), so no recipe can be checked against it.
    unreadable: bool = False


class Vocabulary:
    """The words of requests, which are also those of titles and tags."""

    def __init__(self, foods: Foods) -> None:
        source = data("words.yml")
        self._diets = {first_name(entry): listed(ruled_out) for entry, ruled_out in source["diets"].items()}
        self._allergens = set(listed(source["allergens"]))
        self.course_of = {
            first_name(dish): course for course, dishes in source["dishes"].items() for dish in listed(dishes)
        }
        self.typical = {first_name(entry): set(listed(its)) for entry, its in source["cuisines"].items()}
        self.regions = {region: set(listed(cuisines)) for region, cuisines in source["regions"].items()}
        self.savoury = set(listed(source["savoury"]))
        self.sundries = set(listed(source["sundries"]))
        lists = {
            "diet": list(source["diets"]),
            "tag": listed(source["tagged_diets"]),
            "menu": [source["menu"]],
            "course": listed(source["courses"]),
            "dish": [dish for dishes in source["dishes"].values() for dish in listed(dishes)],
            "cuisine": [*source["cuisines"], *listed(source["other_cuisines"])],
            "filler": listed(source["filler"]),
            "food": [entry for entry in foods.entries if not _DIET_IN_NAME.search(first_name(entry))],
        } | {cue: [source[cue]] for cue in _CUES}
        self.phrases = Phrases(foods.graft)
        for kind, entries in lists.items():
            for entry in entries:
                self.phrases.add(kind, entry)

    def described(self, labels: frozenset[str]) -> str:
        """A recipe's cuisines, courses and tagged diets, as in "Italian, main"."""
        kinds = {label: found[0] for label in sorted(labels) if (found := self.phrases.get(label))}
        cuisines = [label for label, kind in kinds.items() if kind == "cuisine"]
        named = [label.title() for label in cuisines if label not in self.regions or len(cuisines) == 1]
        return ", ".join([*named, *(label for label, kind in kinds.items() if kind in ("course", "tag"))])

    def read(self, text: str) -> Request:
        request = Request()
        for clause in _CLAUSE.split(text):
            self._read_clause(clause, request)
        request.wanted = [food for food in dict.fromkeys(request.wanted) if food not in request.unwanted]
        return request

    def _read_clause(self, text: str, request: Request) -> None:
        """A "no" covers a whole list of foods, because leaving out too much is the safer mistake."""
        mentions = [m for m in self.phrases.find(text) if _tells(m, text)]
        ruled_out = self._before_free(mentions, text)
        negated = any_negated = after_with = False
        for at, mention in enumerate(mentions):
            kind, name = mention.kind, mention.name
            gap = text[mentions[at - 1].end : mention.start] if at else ""
            if any_negated and (
                kind == "before_wanted" or (kind not in ("food", "") and not _OR.search(gap))
            ):
                negated = any_negated = False
            against = negated or at in ruled_out
            # "Allergies: nuts" names its foods afterwards.
            if kind == "before_unwanted" or (kind == "after_unwanted" and at - 1 not in ruled_out):
                negated, any_negated = True, False
            elif kind == "before_wanted":
                after_with = text[mention.start : mention.end].lower() in ("with", "using")
            elif kind == "diet":
                denied = negated and text[mentions[at - 1].start : mention.start].lower() in (
                    "not ",
                    "non-",
                    "non ",
                )
                request.unwanted.update(() if denied else self._diets[name])
                negated = negated and not denied
            elif kind == "menu":
                request.menu = True
            elif kind == "food":
                request.unwanted.add(name) if against else request.wanted.append(name)
            elif kind in _LABELS:
                (request.refused if against else request.labels[kind]).add(name)
            elif text[mention.start - 1 : mention.start] == "‹":
                request.unreadable |= against or after_with
            elif not kind:
                last_of_item = at + 1 == len(mentions) or mentions[at + 1].start > mention.end + 1
                needed = after_with and last_of_item and "," not in gap
                (request.banned if against else request.needed if needed else request.hints).add(name)
            any_negated |= negated and kind not in _CUES

    def _before_free(self, mentions: list[Mention], text: str) -> set[int]:
        """The positions of the foods that "nut-free" or "egg, nut and dairy free" rules out."""
        places = set()
        for cue, mention in enumerate(mentions):
            at = cue - 1
            if mention.kind != "after_unwanted" or at < 0 or mentions[at].kind not in ("food", ""):
                continue
            if text[mentions[at].end : mention.start].strip(" -"):
                continue
            places.add(at)
            in_list = False
            while at and mentions[at - 1].name in self._allergens:
                joint = _SHARED_JOINT.fullmatch(text, mentions[at - 1].end, mentions[at].start)
                if not joint or not (in_list := in_list or bool(joint[1])):
                    break
                at -= 1
                places.add(at)
        return places


def _tells(mention: Mention, text: str) -> bool:
    word = text[mention.start : mention.end].lower()
    if mention.kind:
        return mention.kind != "filler"
    return word not in STOP_WORDS and word.isalpha() and len(word) > 2
