"""Revising a text as a like one was revised, with the new text's own figures and directions.

CR2N only marks what to adapt, and the thesis leaves open what replaces it (8.2). Where a solution is an
edited copy of its problem, as in forecast revision, the past edits can be made to the new problem instead.
"""

import re
from difflib import SequenceMatcher

from tcbr.cases import Draft, Problem, Sentence, Span
from tcbr.reuse.papers.annotate import CR2N
from tcbr.reuse.papers.space import Scores, terms, top
from tcbr.text.sentences import with_stop

_TOKEN = re.compile(r"\w+(?:[-.:/'’]\w+)*|\S")
_COMPASS = re.compile(r"[nsew]{1,3}(?:-[nsew]{1,3})?")
_FIGURE = re.compile(r"\d{1,9}")
_CANDIDATES = 200
_MOST_TOKENS = 200
_CLOSE = 0.6
_SAME_TREND = 0.1


class Reviser(CR2N):
    name = "revise"

    def propose(self, problem: Problem) -> Draft:
        tokens = _tokens(problem.text)
        similarity = self.problems.similarity(terms(problem.text))
        if len(tokens) > _MOST_TOKENS:
            return Draft()
        shape = _shape(tokens)
        # A case that shares no keyword with the problem may still have the same pattern of rises and falls.
        shapes = {int(row): _shape(_tokens(self.cases[row].text)) for row in top(1 + similarity, _CANDIDATES)}
        aligned = {row: SequenceMatcher(None, its, shape) for row, its in shapes.items()}
        if not (close := [row for row in aligned if aligned[row].ratio() >= _CLOSE]):
            return Draft()
        row = max(
            close, key=lambda row: aligned[row].ratio() + _SAME_TREND * (_trend(shapes[row]) == _trend(shape))
        )
        blocks = aligned[row].get_matching_blocks()
        places = {old + step: new + step for old, new, size in blocks for step in range(size)}
        return Draft((self._written(self._revised(row, tokens, places), row, similarity),), neighbours=1)

    def _revised(self, row: int, tokens: list[str], places: dict[int, int]) -> list[tuple[str, bool]]:
        """Each token, and whether an edit brought it. `places` maps the old problem's tokens to the new."""
        old, solution = _tokens(self.cases[row].text), _tokens(self.cases[row].evidence)
        edits = SequenceMatcher(None, [t.lower() for t in old], [t.lower() for t in solution]).get_opcodes()
        revised = [(token, False) for token in tokens]
        for kind, start, end, first, last in reversed(edits):
            # An insertion needs the token that it stood before, or the last one if it ended the text.
            anchors = range(start, end) or [min(start, len(old) - 1)]
            found = [places.get(at, -1) for at in anchors]
            if kind == "equal" or -1 in found or found[-1] - found[0] != len(found) - 1:
                continue
            at = len(tokens) if start == len(old) else found[0]
            same = [t.lower() for t in old[start:end]] == [t.lower() for t in tokens[at : at + end - start]]
            # An edit that changed a value was about that day's weather, so it is not repeated for today's.
            values = any(map(_is_value, solution[first:last])) and kind == "insert"
            if same and not values:
                revised[at : at + end - start] = [(token, True) for token in solution[first:last]]
        return revised

    def _written(self, revised: list[tuple[str, bool]], row: int, similarity: Scores) -> Sentence:
        units, reusable = self.marks(row, similarity)
        doubted = {
            term for unit, fine in zip(units, reusable, strict=True) if not fine for term in unit.weights
        }
        text, spans = "", []
        for token, brought in revised:
            text += " " if text and token not in ",.;:)" and text[-1] != "(" else ""
            if brought and (_is_value(token) or doubted.intersection(terms(token))):
                spans.append(Span(len(text), len(text) + len(token), "adapt"))
            text += token
        return Sentence(with_stop(text), sources=(self.cases[row].ref,), spans=tuple(spans), support=1)


def _tokens(text: str) -> list[str]:
    """The tokens without the final stop, which an edit could otherwise copy into the middle of a text."""
    return _TOKEN.findall(text.rstrip().removesuffix("."))


def _is_value(token: str) -> bool:
    return bool(_FIGURE.match(token) or _COMPASS.fullmatch(token.lower()))


def _trend(shape: list[str]) -> list[str]:
    return [token for token in shape if token in ("#up", "#down")]


def _shape(tokens: list[str]) -> list[str]:
    """The words, with every direction made the same and each figure replaced by whether it rises or falls.

    A word such as "easing" fits a new text only if its figures fall too.
    """
    shape, previous = [], None
    for token in tokens:
        if figure := _FIGURE.match(token):
            value = int(figure[0])
            shape.append("#" if previous in (None, value) else "#up" if value > (previous or 0) else "#down")
            previous = value
        else:
            shape.append("#direction" if _is_value(token) else token.lower())
    return shape
