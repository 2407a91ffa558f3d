"""WhatsApp through Twilio, with Twilio's library."""

from collections.abc import Sequence

from aiohttp import ClientError
from fastapi import Request
from twilio.base.exceptions import TwilioRestException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.request_validator import RequestValidator
from twilio.rest import Client

from tcbr.gateway.messengers.provider import Delivery, Limits, SendError, Unread, is_temporary
from tcbr.gateway.messengers.settings import MessengerSettings
from tcbr.reply import Button


class WhatsApp:
    # Twilio sends buttons only as templates stored beforehand, so choices are written out.
    limits = Limits(characters=1600, buttons=0, markup=True)
    acknowledgement = ("<Response></Response>", "text/xml")

    def __init__(self, settings: MessengerSettings) -> None:
        token = settings.twilio_auth_token.get_secret_value()
        # Behind a proxy, the address that we see is not the one that Twilio signed.
        self._url = f"{settings.public_url.rstrip('/')}/messengers/whatsapp"
        self._validator = RequestValidator(token)
        self._http = AsyncTwilioHttpClient()
        client = Client(settings.twilio_account_sid, token, http_client=self._http)
        client.api.base_url = str(settings.twilio_api).rstrip("/")
        self._messages = client.messages

    async def is_authentic(self, request: Request) -> bool:
        url = f"{self._url}?{request.url.query}" if request.url.query else self._url
        signature = request.headers.get("X-Twilio-Signature", "")
        return bool(self._validator.validate(url, await request.form(max_files=0), signature))

    async def read(self, request: Request) -> list[Delivery]:
        form = {name: str(value) for name, value in (await request.form()).items()}
        if form.get("SmsStatus", "received") != "received" or not form["From"].startswith("whatsapp:"):
            return []
        text = form.get("ButtonPayload") or form.get("Body", "")
        unread: Unread | None = "attachment" if form.get("NumMedia", "0") != "0" or not text else None
        return [Delivery(form["MessageSid"], form["From"], text, receiver=form["To"], unread=unread)]

    async def send(self, answering: Delivery, text: str, buttons: Sequence[Button]) -> None:
        try:
            await self._messages.create_async(to=answering.sender, from_=answering.receiver, body=text)
        except TwilioRestException as error:
            reason = f"{error.status}, code {error.code}"
            raise SendError(reason, 0 if is_temporary(error.status) else None) from None
        except ClientError as error:
            raise SendError(type(error).__name__, 0) from None

    async def close(self) -> None:
        await self._http.close()
