import json
import subprocess
from pathlib import Path

import pytest

from tcbr.cli.runtime import rasa_environment, rasa_python, trained_model
from tcbr.settings import load_settings


@pytest.fixture(scope="session")
def parse(tmp_path_factory):
    """Parses a message with the trained pipeline, for a sender at a step."""
    cache = load_settings().cache
    with subprocess.Popen(
        [rasa_python(cache), Path(__file__).with_name("parse.py"), trained_model(cache)],
        cwd=tmp_path_factory.mktemp("parse"),
        env=rasa_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:

        def parsed(text, step, role="staff"):
            print(json.dumps([text, {"step": step, "role": role}]), file=process.stdin, flush=True)
            # Rasa logs to the same stream.
            line = next(line for line in process.stdout if line.startswith("parsed "))
            return json.loads(line.removeprefix("parsed "))

        yield parsed
