"""What a guest is told when the chat cannot answer her at once."""

import asyncio
from contextlib import contextmanager

import pytest
from fastapi.testclient import TestClient

from tcbr.gateway.app import create_app
from tcbr.gateway.chat import Chat
from tcbr.gateway.messengers.courier import Courier
from tcbr.gateway.messengers.inbox import Inbox
from tcbr.gateway.messengers.provider import Delivery
from tcbr.gateway.rasa import Rasa
from tcbr.settings import Settings
from tcbr.site.installation import Site
from tests.full_disk import room_only_in
from tests.messengers.providers import TelegramGuest


@pytest.fixture
def start(live, variables, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    @contextmanager
    def gateway(urls, secret, **settings):
        site = Site(live.site.settings.model_copy(update=settings))
        with TestClient(create_app(site, Rasa(urls, secret))) as http:
            yield http
        site.engine.dispose()

    return gateway


def test_with_no_rasa_she_is_told_once_and_answered_later(live, api, start):
    with start([api.url + "/no-rasa-here"], "") as http:
        guest = TelegramGuest(api, http)
        guest.deliver(guest.text("new reviews"), guest.text("3"))
        assert "will answer as soon as I can" in guest.hear()
    with start(*live.rasa_line()):
        assert "overall" in guest.hear() and "clean" in guest.hear()


def test_a_message_that_always_fails_does_not_block_the_next(live, api, start):
    # With the wrong secret, Rasa is healthy and yet refuses every turn.
    with start(live.rasa_line()[0], "wrong") as http:
        guest = TelegramGuest(api, http)
        guest.deliver(guest.text("new reviews"), guest.photo())
        assert "could not deal with that message" in guest.hear()
        assert "only read text" in guest.hear()


def test_on_a_full_disk_her_message_waits_for_room(live, api, start):
    with start(*live.rasa_line()) as http:
        guest = TelegramGuest(api, http)
        with room_only_in(live.site.engine, {"inbox", "users"}):
            guest.deliver(guest.text("new reviews"))
            assert "will answer as soon as I can" in guest.hear()
        assert "overall" in guest.hear()


def test_messages_past_the_rate_limit_wait_without_holding_up_others(live, api, start):
    with start(*live.rasa_line(), guest_messages_per_minute=1) as http:
        hasty, other = TelegramGuest(api, http), TelegramGuest(api, http)
        hasty.deliver(hasty.text("new reviews"), hasty.text("cancel"))
        assert "overall" in hasty.hear()
        assert "nothing to cancel" in other.say("cancel")
    assert hasty.replies.empty()
    with start(*live.rasa_line()):
        assert "Cancelled" in hasty.hear()


def test_a_stop_that_comes_with_a_delivery_is_not_lost(tmp_path):
    site = Site(Settings(home=tmp_path, database_url=""))

    async def stop_on_a_delivery():
        courier = Courier({}, Inbox(site.engine, tmp_path), Chat(site, Rasa([], "")), site.users, "")
        job = asyncio.create_task(courier.run())
        await asyncio.sleep(0.2)
        await courier.accept("telegram", [Delivery(id="1", sender="7", text="hello")])
        job.cancel()
        await asyncio.wait([job], timeout=5)
        return job.cancelled()

    assert asyncio.run(stop_on_a_delivery())
    site.engine.dispose()
