"""What Rasa asks of a trained component: to create it, store its model and load it again."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import joblib
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from addons.encoder import load_encoder

_SOURCES = sorted(Path(__file__).parent.glob("*.py"))


class TrainedComponent(GraphComponent):
    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource
        self._model: Any = None

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Rasa's cache would otherwise miss a change to the code that a component calls."""
        return "".join(path.read_text("utf-8") for path in _SOURCES)

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> TrainedComponent:
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> TrainedComponent:
        component = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder:
            component._model = joblib.load(folder / "model.joblib")
        # A missing encoder should stop the start, and not the first message.
        load_encoder()
        return component

    def _store(self, model: object) -> Resource:
        with self._storage.write_to(self._resource) as folder:
            joblib.dump(model, folder / "model.joblib")
        return self._resource


def examples_by_act(training_data: TrainingData) -> dict[str, list[str]]:
    """Sorted, so that training gives the same model whatever order the files are read in."""
    examples: dict[str, list[str]] = {}
    for act, text in sorted((each.get("intent"), each.get("text")) for each in training_data.intent_examples):
        examples.setdefault(act, []).append(text)
    return examples


def context(message: Message, key: str) -> str:
    """The sender's `role` or `step`. Both are empty in `rasa shell` and `rasa test`."""
    return (message.get("metadata") or {}).get(key) or ""
