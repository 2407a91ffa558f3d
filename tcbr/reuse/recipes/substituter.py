"""RaGoUt's retrieval (4.1) and menu (4.4), over the recipes of a case base."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import Field

from tcbr.cases import Case, Draft, Problem, Sentence
from tcbr.errors import TcbrError
from tcbr.retrieve.index import Index
from tcbr.reuse.papers.method import Method, Options
from tcbr.reuse.papers.space import DIGITS, Scores, TermSpace
from tcbr.reuse.recipes.foods import Foods
from tcbr.reuse.recipes.recipe import HEADINGS, INGREDIENTS, UNUSED, Recipe, RecipeReader
from tcbr.reuse.recipes.request import Request, Vocabulary
from tcbr.reuse.recipes.swaps import Adapted, Adapter
from tcbr.text.wordnet import find_wordnet

COURSES = ("starter", "main", "dessert")
_CONSIDERED = 30
_PLACED = 5
_MOST_TRIED = 500
_MOST_WANTED = 20


class SubstituteOptions(Options):
    weight: float = Field(0.8, ge=0, le=1)
    threshold: float = Field(0.7, ge=0, le=1)
    similarity: Literal["taxonomy", "wordnet"] = "taxonomy"


class Substituter(Method):
    name = "substitute"
    accepts = SubstituteOptions

    def __init__(self, index: Index, cache: Path | None = None, **options: Any) -> None:
        super().__init__(index, cache, **options)
        wordnet = find_wordnet()
        self.foods = Foods(wordnet)
        self.vocabulary = Vocabulary(self.foods)
        self._similarity = self.foods.similarity
        if self.options.similarity == "wordnet":
            if wordnet is None:
                raise TcbrError("WordNet was not found. Set WNSEARCHDIR, or use similarity=taxonomy.")
            self._similarity = lru_cache(maxsize=100_000)(wordnet.similarity)
        self._reader = RecipeReader(self.foods, self.vocabulary)
        self._adapter = Adapter(self.foods, self._similarity)
        self._read: dict[str, tuple[Case, list[Recipe]]] = {}

    def fit(self) -> None:
        # Recipes are reused whole and never counted as votes, so one saved from a draft can safely be offered
        # again.
        self.cases = [case for case in self.index.cases.values() if case.approved and not case.retired]
        known, self._read = self._read, {}
        for case in self.cases:
            unchanged = case.ref in known and known[case.ref][0] is case
            self._read[case.ref] = known[case.ref] if unchanged else (case, self._reader.read(case))
        self.recipes = [r for _, its in self._read.values() for r in its if r.ingredients and r.steps]
        self._space = TermSpace([self._terms(recipe) for recipe in self.recipes])
        self._arcs = self._space.counts.tocsc()
        self._ingredients = {food for recipe in self.recipes for food in recipe.listed}

    def propose(self, problem: Problem) -> Draft:
        request = self.vocabulary.read(problem.text)
        told = request.wanted or request.unwanted or request.menu or any(request.labels.values())
        if not self.recipes or request.unreadable or len(request.wanted) > _MOST_WANTED:
            return Draft()
        menu = request.menu or request.labels["course"].issuperset(COURSES)
        chosen = self._menu(request, problem.avoid) if menu else self._single(request, problem.avoid)
        recipe_words = {
            word for each in chosen.values() for word in each.recipe.words | each.recipe.title_words
        }
        titled = any(request.hints & each.recipe.title_words for each in chosen.values())
        used = {food for each in chosen.values() for food in each.used} | (request.needed & recipe_words)
        asked = [*request.wanted, *sorted(request.needed)]
        if not chosen or not (told or titled or used) or (asked and 2 * len(used) <= len(asked)):
            return Draft()
        sentences = [s for course, each in chosen.items() for s in self._written(each, course)]
        if unused := [food for food in asked if food not in used]:
            sources = tuple(each.recipe.ref for each in chosen.values())
            sentences.append(Sentence(f"{UNUSED}: {', '.join(unused)}.", sources=sources))
        return Draft(tuple(sentences), len(chosen))

    def scores(self, request: Request) -> Scores:
        """`w * R·q + (1 - w) * R'·q`, where q is 1 for each wanted term and -1 for each unwanted one."""
        exact, related = np.zeros(len(self.recipes)), np.zeros(len(self.recipes))
        for food in request.wanted:
            exact += self._holds("food", food)
            related += self._related(food)
        plain = [
            *((1, "label", label) for labels in request.labels.values() for label in labels),
            *((1, "word", word) for word in request.hints | request.needed),
            *((-1, "label", label) for label in request.refused),
            *((-1, "trace", food) for food in request.unwanted),
        ]
        both = sum(sign * self._holds(kind, name) for sign, kind, name in plain)
        return (self.options.weight * exact + (1 - self.options.weight) * related + both).round(DIGITS)

    def _terms(self, recipe: Recipe) -> list[str]:
        """A row of R. An ingredient activates its types: chicken is also poultry and meat."""
        terms = {f"food {kind}" for food in recipe.provides for kind in self.foods.kinds(food)}
        terms |= {f"trace {trace}" for food in recipe.foods for trace in self.foods.traces(food)}
        terms |= {f"label {label}" for label in recipe.labels}
        titled = (mention.name for mention in self.foods.find(recipe.title))
        terms |= {f"title {kind}" for food in titled for kind in self.foods.kinds(food)}
        return [*terms, *(f"word {word}" for word in recipe.title_words)]

    def _holds(self, kind: str, name: str) -> Scores:
        column = self._space.columns.get(f"{kind} {name}")
        return np.zeros(len(self.recipes)) if column is None else self._arcs[:, [column]].toarray()[:, 0]

    def _related(self, food: str) -> Scores:
        """A column of R': each recipe's greatest similarity to the food, if it reaches the threshold."""
        best = self._holds("food", food)
        for other in self._ingredients:
            if (similarity := self._similarity(food, other)) >= self.options.threshold:
                best = np.maximum(best, similarity * self._holds("food", other))
        return best

    def _fitting(self, request: Request, avoid: frozenset[str], course: str = "") -> Iterator[Adapted]:
        """Recipes that can be adapted, best first. Only ingredients are swapped, so labels must match."""
        eligible = np.ones(len(self.recipes), dtype=bool)
        for kind, labels in request.labels.items():
            held = [self._holds("label", label) > 0 for label in labels]
            if held and not (kind == "cuisine" and course in ("starter", "dessert")):
                eligible &= np.all(held, axis=0) if kind == "tag" else np.any(held, axis=0)
        for label in () if course else request.refused:
            eligible &= self._holds("label", label) == 0
        # Dot products tie often. A dish named after what was asked for wins, then a main course.
        starring = sum((self._holds("title", food) for food in request.wanted), np.zeros(len(self.recipes)))
        whole = self._holds("label", "main") - self._holds("label", "sauce")
        ranked = np.lexsort((-whole, -starring, -self.scores(request)))
        for row in ranked[eligible[ranked]][:_MOST_TRIED]:
            adapted = self._adapter.adapt(self.recipes[row], request)
            useful = adapted and (adapted.used or not request.wanted)
            if adapted and useful and self._heading(adapted, course).text not in avoid:
                yield adapted

    def _single(self, request: Request, avoid: frozenset[str]) -> dict[str, Adapted]:
        """The paper lists its best five for the user to choose from. We choose."""

        def merit(adapted: Adapted) -> tuple[int, ...]:
            named = request.hints & adapted.recipe.title_words
            native = self._adapter.has(adapted.recipe, {}, request.wanted)
            return len(named) + len(adapted.used), len(native)

        best = max(islice(self._fitting(request, avoid), _CONSIDERED), key=merit, default=None)
        return {"": best} if best else {}

    def _menu(self, request: Request, avoid: frozenset[str]) -> dict[str, Adapted]:
        """Three queries, each negating the other courses.

        The paper joins the three best matches, which serves salmon twice. We take the combination that uses
        most of the wanted foods with the fewest swaps and repeats.
        """
        options = []
        for course in COURSES:
            dishes = {dish for dish in request.labels["dish"] if self.vocabulary.course_of[dish] == course}
            labels = request.labels | {"course": {course}, "dish": dishes}
            query = replace(request, labels=labels, refused=request.refused | set(COURSES) - {course})
            found: list[Adapted] = []
            # Each food is also tried alone, and so is no food, so that one course can leave a food for
            # another.
            for wanted in (request.wanted, [], *([food] for food in request.wanted[:_PLACED])):
                fitting = self._fitting(replace(query, wanted=wanted), avoid, course)
                allowed = (each for each in fitting if not each.recipe.labels & request.refused)
                found += [self._counted(each, request) for each in islice(allowed, 3)]
            options.append(found)

        def cost(menu: tuple[Adapted, ...]) -> tuple[int, ...]:
            used = [food for each in menu for food in each.used]
            foreign = sum(request.labels["cuisine"].isdisjoint(each.recipe.labels) for each in menu)
            return -len(set(used)), foreign, sum(each.changes for each in menu), len(used)

        menus = (menu for menu in product(*options) if len({each.recipe.title for each in menu}) == len(menu))
        return dict(zip(COURSES, min(menus, key=cost, default=()), strict=False))

    def _counted(self, adapted: Adapted, request: Request) -> Adapted:
        return replace(adapted, used=self._adapter.has(adapted.recipe, adapted.swaps, request.wanted))

    def _heading(self, adapted: Adapted, course: str) -> Sentence:
        """The title, with the labels by which a saved copy will be found again."""
        labels = self.vocabulary.described(adapted.recipe.labels)
        heading = self._adapter.rewrite(adapted.recipe.title, adapted, f"{HEADINGS[course]}: ", "title")
        return replace(heading, text=f"{heading.text.removesuffix('.')} — {labels}.")

    def _written(self, adapted: Adapted, course: str) -> Iterator[Sentence]:
        recipe, rewrite = adapted.recipe, self._adapter.rewrite
        yield self._heading(adapted, course)
        yield rewrite("; ".join(recipe.ingredients), adapted, f"{INGREDIENTS}: ")
        yield from (rewrite(step, adapted) for step in recipe.steps)
