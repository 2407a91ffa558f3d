"""The NLU component that says what a message is: an answer, a correction, a yes, a pause and so on."""

from __future__ import annotations

import re
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from addons.classifier import TextClassifier, words
from addons.component import TrainedComponent, context, examples_by_act
from addons.mixing import mixed_examples
from addons.wishes import SURE_WISH, WISH

UNSURE = "nlu_fallback"
# A message longer than this has something in it to keep, whatever its opening says.
MOST_CLAUSES = 5
MOST_CHARACTERS = 240
_CLAUSE_END = re.compile(r"[.,;:!?]+(?:\s+|(?=[^\W\d]))|\n| [-–—] |\s(?=(?:but|also|except|though)\b)", re.I)
_COURTESIES = ("greet", "thanks")

Chances = dict[str, float]


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class ActClassifier(TrainedComponent):
    """config.yml explains each setting."""

    def train(self, training_data: TrainingData) -> Resource:
        examples = examples_by_act(training_data)
        written = [(text, act) for act, texts in examples.items() for text in texts]
        texts, acts = zip(*written, *mixed_examples(examples), strict=True)
        return self._store(TextClassifier(texts, acts))

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            act, chances = self._read(message)
            ranking = [{"name": name, "confidence": chances[name]} for name in _likeliest_first(chances)]
            intent = {"name": act, "confidence": chances.get(act, 1 - max(chances.values()))}
            others = [each for each in ranking if each["name"] != act]
            message.set("intent", intent, add_to_output=True)
            message.set("intent_ranking", [intent, *others[:4]], add_to_output=True)
        return messages

    def _read(self, message: Message) -> tuple[str, Chances]:
        wishes = [each for each in message.get("entities", []) if each["confidence"] >= SURE_WISH]
        text = _without(message.get("text", ""), wishes)
        if not words(text):
            act = WISH if wishes else UNSURE
            return act, {act: 1.0}
        role = self._config["roles"].get(context(message, "role"), {})
        step = self._config["steps"].get(context(message, "step"), {})
        chances = self._chances(text, step, role)
        act = _likeliest_first(chances)[0]
        if wishes and act in _COURTESIES and not self._says_more(text, act, step, role):
            return WISH, {WISH: 1.0}
        needed = (self._config["sure"] | role.get("sure", {})).get(act, self._config["sure_otherwise"])
        if chances[act] < needed or (act in self._config["sure"] and self._says_more(text, act, step, role)):
            act = UNSURE
        return role.get("counts_as", {}).get(act, act), chances

    def _chances(self, text: str, step: Chances, role: dict[str, Any]) -> Chances:
        weighed = {
            act: chance * step.get(act, 1) * role.get("weights", {}).get(act, 1)
            for act, chance in self._model.chances(text).items()
        }
        for act, counts_as in role.get("counts_as", {}).items():
            weighed[counts_as] += weighed.pop(act, 0)
        total = sum(weighed.values())
        return {act: chance / total for act, chance in weighed.items()}

    def _says_more(self, text: str, act: str, step: Chances, role: dict[str, Any]) -> bool:
        """Whether any clause, read alone, is something that this act would lose."""
        clauses = [clause for clause in _CLAUSE_END.split(text) if words(clause)]
        if len(text) > MOST_CHARACTERS or len(clauses) > MOST_CLAUSES:
            return True
        if len(clauses) < 2:
            return False
        harmless = {act, *_COURTESIES, *self._config["goes_with"].get(act, [])}
        for clause in clauses:
            chances = self._chances(clause, step, role)
            if sum(chances[each] for each in harmless) < self._config["harmless_clause"]:
                return True
        return False


def _likeliest_first(chances: Chances) -> list[str]:
    return sorted(chances, key=lambda act: -chances[act])


def _without(text: str, spans: list[dict[str, Any]]) -> str:
    for span in sorted(spans, key=lambda each: -each["start"]):
        text = text[: span["start"]] + text[span["end"] :].lstrip(" .,;:!?-")
    return text
