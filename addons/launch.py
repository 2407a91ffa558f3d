"""Rasa's command line: `python -m addons.launch ARGUMENTS`."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any


def defer(name: str) -> None:
    """Import a module only once it is used. `LazyLoader` would load it at the next `import` statement."""

    def load(attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(import_module(name), attribute)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in)["__getattr__"] = load
    package, _, module = name.rpartition(".")
    setattr(import_module(package), module, stand_in)


def leave_training_out() -> None:
    """A server trains nothing, yet Rasa's code for training would load TensorFlow, which takes 300 MB."""
    defer("rasa.utils.train_utils")
    from rasa.engine.storage.storage import ModelMetadata

    # Reading how a model was trained imports every component that Rasa has.
    read = ModelMetadata.from_dict
    ModelMetadata.from_dict = lambda stored: read({**stored, "train_schema": {"nodes": {}}})


def launch() -> None:
    if sys.argv[1:2] == ["run"]:
        leave_training_out()
    else:
        # skops inspects every loaded module, which takes most of a minute once TensorFlow is among them.
        import_module("skops.io")

    from jsonschema import Draft202012Validator
    from rasa.__main__ import main
    from rasa.core.actions.action import RemoteAction

    # Rasa checks this constant schema itself after every action, which is half the time of a turn.
    RemoteAction._validate_action_result = Draft202012Validator(
        RemoteAction.action_response_format_spec()
    ).validate
    main()


launch()
