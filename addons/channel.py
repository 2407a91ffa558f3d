"""The REST channel that the gateway talks to. It answers each message id once."""

from __future__ import annotations

import hmac
import logging
import os
from typing import Any

from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.core.channels.rest import RestInput
from sanic import Blueprint, response
from sanic.request import Request

# How long a killed server's lock can hold up one conversation.
LOCK_SECONDS = 15
logger = logging.getLogger(__name__)


class GatewayInput(RestInput):
    @classmethod
    def name(cls) -> str:
        return "gateway"

    def blueprint(self, on_new_message: Any) -> Blueprint:
        routes = Blueprint("gateway", __name__)
        routes.add_route(_health, "/", methods=["GET"])
        routes.add_route(_receive, "/webhook", methods=["POST"])
        return routes


async def _health(request: Request) -> response.HTTPResponse:
    agent = request.app.ctx.agent
    try:
        async with agent.action_endpoint.session() as session:
            reached = await session.get(agent.action_endpoint.url.replace("/webhook", "/health"), timeout=2)
        agent.lock_store.get_lock("health")
    except Exception:
        return response.empty(503)
    return response.empty(200 if agent.is_ready() and reached.ok else 503)


async def _receive(request: Request) -> response.HTTPResponse:
    secret = os.environ.get("TCBR_INNER_SECRET", "")
    if not hmac.compare_digest(request.headers.get("X-Tcbr-Secret", "").encode(), secret.encode()):
        return response.empty(403)
    agent, body = request.app.ctx.agent, request.json
    # Rasa's wrapper would hide a database failure by carrying on in memory.
    agent.processor.tracker_store = agent.tracker_store._tracker_store
    try:
        async with agent.lock_store.lock(body["sender"], LOCK_SECONDS, wait_time_in_seconds=0.1):
            return response.json(
                await _answer(agent.processor, body["sender"], body["text"], body["metadata"])
            )
    except Exception:
        logger.exception("A turn failed")
        return response.empty(503)


async def _answer(processor: Any, sender: str, text: str, metadata: dict[str, Any]) -> Any:
    if metadata["retry"]:
        last = (await processor.get_tracker(sender)).get_slot("last_turn")
        if last and last["message_id"] == metadata["message_id"]:
            return last["reply"]
    # Rasa would obey a leading slash, as in `/restart`, and cannot parse an empty message.
    for_nlu = "\\" + text if text.startswith("/") or not text else text
    output = CollectingOutputChannel()
    await processor.handle_message(
        UserMessage(for_nlu, output, sender, input_channel="gateway", metadata=metadata)
    )
    return output.messages[-1]["custom"]
