"""Runs in Rasa's environment, and parses each line of input with the trained model."""

import asyncio
import json
import sys

# As in addons/launch.py, this must come before TensorFlow.
import skops.io  # noqa: F401

# isort: split
from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage

processor = Agent.load(sys.argv[1]).processor
for line in sys.stdin:
    text, metadata = json.loads(line)
    parsed = asyncio.run(processor.parse_message(UserMessage(text, metadata=metadata)))
    print("parsed", json.dumps(parsed), flush=True)
