"""The gateway's line to the Rasa servers."""

import asyncio
import zlib
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import aiohttp

from tcbr.gateway.errors import PartDownError
from tcbr.reply import Reply

TURN_SECONDS = 60


class Rasa:
    def __init__(self, urls: Sequence[str], secret: str) -> None:
        self._urls = [f"{url.rstrip('/')}/webhooks/gateway" for url in urls]
        self._secret = secret

    @cached_property
    def _client(self) -> aiohttp.ClientSession:
        """It needs a running event loop. It ignores the proxy variables, so no proxy sees a conversation."""
        return aiohttp.ClientSession(
            headers={"X-Tcbr-Secret": self._secret},
            timeout=aiohttp.ClientTimeout(TURN_SECONDS, sock_connect=2),
            # Shorter than Rasa's keep-alive, so a request never meets a closing connection.
            connector=aiohttp.TCPConnector(keepalive_timeout=2),
        )

    async def send(self, sender: str, text: str, metadata: dict[str, Any]) -> Reply:
        """Each sender keeps to one server, and moves to the next only while that one is down."""
        first = zlib.crc32(sender.encode()) % len(self._urls)
        body = {"sender": sender, "text": text, "metadata": metadata}
        for url in self._urls[first:] + self._urls[:first]:
            try:
                async with self._client.post(f"{url}/webhook", json=body) as response:
                    if response.status == 200:
                        return Reply.model_validate_json(await response.read())
            except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
                continue
            except (aiohttp.ClientError, TimeoutError) as error:
                raise PartDownError from error
            # That server may have stored the turn before it failed.
            body["metadata"] = metadata | {"retry": True}
        raise PartDownError

    async def ready(self) -> bool:
        """Whether some Rasa server, and its action server, would answer."""

        async def check(url: str) -> bool:
            try:
                async with self._client.get(f"{url}/", timeout=aiohttp.ClientTimeout(3)) as response:
                    return response.status == 200
            except (aiohttp.ClientError, TimeoutError):
                return False

        return any(await asyncio.gather(*map(check, self._urls)))

    async def close(self) -> None:
        await self._client.close()
