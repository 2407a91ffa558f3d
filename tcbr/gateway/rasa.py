"""The gateway's line to the Rasa servers."""

import asyncio
import zlib
from collections.abc import Sequence
from typing import Any

import httpx

from tcbr.gateway.errors import PartDownError
from tcbr.reply import Reply

TURN_SECONDS = 60


class Rasa:
    def __init__(self, urls: Sequence[str], secret: str) -> None:
        self._urls = [f"{url.rstrip('/')}/webhooks/gateway" for url in urls]
        self._client = httpx.AsyncClient(
            headers={"X-Tcbr-Secret": secret},
            timeout=httpx.Timeout(TURN_SECONDS, connect=2),
            # Shorter than Rasa's keep-alive, so a request never meets a closing connection.
            limits=httpx.Limits(keepalive_expiry=2),
            # A proxy from the environment must never see conversations.
            trust_env=False,
        )

    async def send(self, sender: str, text: str, metadata: dict[str, Any]) -> Reply:
        """Each sender keeps to one server, and moves to the next only while that one is down."""
        first = zlib.crc32(sender.encode()) % len(self._urls)
        body = {"sender": sender, "text": text, "metadata": metadata}
        for url in self._urls[first:] + self._urls[:first]:
            try:
                response = await self._client.post(f"{url}/webhook", json=body)
            except (httpx.ConnectError, httpx.ConnectTimeout):
                continue
            except httpx.HTTPError as error:
                raise PartDownError from error
            if response.status_code == 200:
                return Reply.model_validate_json(response.content)
            # That server may have stored the turn before it failed.
            body["metadata"] = metadata | {"retry": True}
        raise PartDownError

    async def ready(self) -> bool:
        """Whether some Rasa server, and its action server, would answer."""

        async def check(url: str) -> bool:
            try:
                return (await self._client.get(f"{url}/", timeout=3)).status_code == 200
            except httpx.HTTPError:
                return False

        return any(await asyncio.gather(*map(check, self._urls)))

    async def close(self) -> None:
        await self._client.aclose()
