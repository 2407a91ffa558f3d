"""An old action made to fit the new problem.

A detail that the old problem and its action share takes the new problem's value. Any other name, dose,
date, time or figure is dropped if the sentence reads well without it, and otherwise becomes a blank.
"""

from collections.abc import Iterator, Sequence

from tcbr.cases import Sentence
from tcbr.reuse.actions.action import PARTIES
from tcbr.reuse.actions.edits import Edit, blank, dropped, rewrite, unknown
from tcbr.reuse.actions.neighbours import Neighbour, Neighbourhood, counted_keywords
from tcbr.reuse.actions.usage import Usage
from tcbr.text.details import Detail, find_details
from tcbr.text.english import parts_of_speech
from tcbr.text.glossary import Glossary
from tcbr.text.keywords import TOKEN, keyword, keywords


class Adapter:
    def __init__(self, near: Neighbourhood, glossary: Glossary, usage: Usage) -> None:
        self._near = near
        self._glossary = glossary
        self._usage = usage
        self._new = [d for d in find_details(near.text) if d.value not in near.denied]

    def adapt(self, text: str, source: Neighbour) -> Sentence:
        details = self._usage.details(text)
        edits = [edit for detail in details if (edit := self._edit(text, detail, source))]
        return rewrite(text, *edits, *self._foreign_words(text, details, source))

    def _edit(self, text: str, detail: Detail, source: Neighbour) -> Edit | None:
        kind, words = detail.kind, text[detail.start : detail.end]
        if kind in ("dose", "removed", "contact"):
            return blank(detail)
        if kind == "name":
            return None if self._is_named(words) else unknown(text, detail)
        options = self._counterparts(text, detail)
        if detail.value in options and kind != "side":
            return None
        if kind in ("time", "date", "number") and not options:
            return unknown(text, detail)
        shared = any((old.kind, old.value) == (kind, detail.value) for old in find_details(source.case.text))
        # A side stays only if both problems name it and the new one names no other, as the other arm may be
        # meant.
        if detail.value in options and shared and len(options) == 1:
            return None
        if kind == "item":
            options = {v: new for v, new in options.items() if self._replaces_item(v, detail.value, source)}
        if shared and len(options) == 1 and kind != "vital part":
            [(value, new)] = options.items()
            new = _styled(_side(value, words) if kind == "side" else new, text, kind)
            return Edit(detail.start, detail.end, new, "adapt" if kind in ("item", "drug") else "")
        if kind == "side" and shared and not options:
            return dropped(text, detail)
        if kind in ("time", "date", "number", "side") or (shared and kind in ("body part", "drug")):
            return unknown(text, detail)
        if kind == "drug" or shared or not self._near.reusable(detail.value):
            return Edit(detail.start, detail.end, words, "adapt")
        return None

    def _is_named(self, name: str) -> bool:
        """Whether the new problem holds this name.

        Ordinary words may be missing: "Acme" matches "Acme Medical".
        """
        first, *rest = TOKEN.findall(name.lower())
        unknown_words = [word for word in rest if word not in parts_of_speech() and len(word) > 3]
        return all(keyword(word) in self._near.problem_keywords for word in [first, *unknown_words])

    def _replaces_item(self, new: str, old: str, source: Neighbour) -> bool:
        """Whether the new problem's item should replace the old one in an action.

        "Back to bed" is written whatever the patient fell from, so "bed" is replaced only where the same word
        follows both items, as in "bed brake" and "chair brake".
        """
        if new in source.problem_keywords:
            return False
        following = {after for _, word, after in _places(source.case.text) if keyword(word) == old and after}
        return self._near.is_foreign(old) or any(
            keyword(word) == new and after in following for _, word, after in _places(self._near.text)
        )

    def _counterparts(self, text: str, detail: Detail) -> dict[str, str]:
        """The wording of each detail of the new problem that could replace this one, by its value."""
        query = self._near.text
        alike = [d for d in self._new if d.kind == detail.kind]
        if detail.kind == "number":
            cues = self._cues(text, detail)
            alike = [d for d in alike if cues & self._cues(query, d)]
        return {d.value: query[d.start : d.end] for d in alike}

    def _cues(self, text: str, number: Detail) -> set[tuple[str, ...]]:
        """The words beside a number, which keep the 4 of "bed 4" from replacing the 2 of "2 staff"."""
        if text[number.start] == "#":
            return {("#",)}
        if text[number.start].isalpha():
            return {("code", text[number.start].lower())}
        before = text[max(0, number.start - 30) : number.start].split()[-1:]
        after = text[number.end : number.end + 30].split()[:1]
        sides = (("before", before), ("after", after))
        return {(side, *terms) for side, word in sides if (terms := self._glossary.terms("".join(word)))}

    def _foreign_words(self, text: str, details: Sequence[Detail], source: Neighbour) -> Iterator[Edit]:
        """Edits that replace or mark the things that the old problem names and the new one does not."""
        foreign = set(
            filter(self._near.is_foreign, counted_keywords(text).keys() & source.problem_keywords.keys())
        )
        for word in TOKEN.finditer(text) if foreign else ():
            term = keyword(word[0])
            if term not in foreign or not _is_thing_noun(word[0]):
                continue
            if not any(detail.start <= word.start() < detail.end for detail in details):
                twins = len(self._near.terms - source.problem) <= max(1, len(self._near.terms) // 4)
                if twins and (new := _in_same_place(term, source.case.text, self._near.text)):
                    yield Edit(*word.span(), _styled(new, text, "item"), "adapt")
                elif self._near.solution_holders[term] == 1:
                    yield Edit(*word.span(), word[0], "adapt")


def _is_thing_noun(word: str) -> bool:
    kinds = parts_of_speech().get(word.lower(), "n")
    noun = "n" in kinds and "a" not in kinds and not word.lower().endswith(("ed", "ing"))
    return noun and word.isalpha() and keyword(word) not in PARTIES


def _places(text: str) -> list[tuple[str, str, str]]:
    """Each word of a text that is not a stop word, with the keywords before and after it."""
    words = [word for word in TOKEN.findall(text) if keyword(word) and word.isalpha()]
    terms = ["", *map(keyword, words), ""]
    return [(terms[at], word, terms[at + 2]) for at, word in enumerate(words)]


def _in_same_place(term: str, old: str, new: str) -> str:
    """The new problem's word that stands between the same two words as the term does in the old."""
    places = {(before, after) for before, word, after in _places(old) if keyword(word) == term}
    found = {
        word for before, word, after in _places(new) if (before, after) in places and _is_thing_noun(word)
    }
    found = {word for word in found if keyword(word) not in keywords(old)}
    return found.pop() if len(found) == 1 else ""


def _side(side: str, like: str) -> str:
    """Write a side the way the old action did, spelling out a bare letter."""
    return f"{side[0]}/h".upper() if "/" in like else side


def _styled(words: str, sentence: str, kind: str) -> str:
    if sentence.isupper():
        return words.upper()
    return words if kind in ("number", "date", "side") else words.lower()
