"""The work of one turn: screening a message, asking Rasa, and storing what may be stored."""

import asyncio
from dataclasses import asdict, dataclass, replace
from typing import Any

from tcbr.gateway.guest_screening import screen_guest
from tcbr.gateway.outcomes import telling_outcomes
from tcbr.gateway.rasa import Rasa
from tcbr.gateway.receipts import Receipts
from tcbr.gateway.screening import Screen, Screened
from tcbr.gateway.transcripts import Seen, Transcripts
from tcbr.reply import Message, Reply
from tcbr.retain.receipt_codes import UNKNOWN_CODE, Enquiry, looks_like_a_code, read_enquiry
from tcbr.safety.urgent import urgent_signs
from tcbr.settings import Settings
from tcbr.site.access import Access
from tcbr.site.installation import Site
from tcbr.site.users import User
from tcbr.taps import Tap
from tcbr.understand.command_words import command_words

_MOST_SIGNS = 4
_REST_NOT_RECORDED = (
    "I have not recorded the rest of that message, as it could show that the report is yours. "
    "If it is about something else, send it again without the code."
)


@dataclass(frozen=True, slots=True)
class Said:
    """`text` is what was typed, or the payload of the button that was pressed. `signs` raise the alarm."""

    text: str
    tap: Tap | None
    message_id: str
    token: str
    signs: list[str]


class Turns:
    """Callers hold the conversation's lock."""

    def __init__(self, site: Site, rasa: Rasa, transcripts: Transcripts) -> None:
        self._site, self._rasa, self._transcripts = site, rasa, transcripts
        self.screen = Screen(site)
        self.receipts = Receipts(site.engine)

    async def answer(self, user: User, said: Said) -> Reply:
        seen, enquiry = await asyncio.to_thread(self._look_up, user, said)
        if not enquiry:
            return seen.reply or await self._converse(user, said, seen)
        # A stored code would tie her to the anonymous report, and so might the words beside it.
        # Only her taps and an emergency go on. The letters of a code can look like a reading, such as "RR4".
        signs = said.signs and urgent_signs(all_typed(enquiry.rest, said.tap))
        if signs or (said.tap and said.tap.changes):
            rest = replace(said, text=enquiry.rest if signs else "", signs=signs)
            reply = seen.reply or await self._converse(user, rest, seen)
        else:
            reply = await asyncio.to_thread(self._transcripts.standing, user.id)
        told = [Message(text=enquiry.answer, kind="outcome")]
        if enquiry.says_more and not signs:
            told.append(Message(text=_REST_NOT_RECORDED))
        self._tell_first(reply, told, signs)
        return reply

    def _look_up(self, user: User, said: Said) -> tuple[Seen, Enquiry | None]:
        """What is known of this message, and the answer to any receipt code in it."""
        seen = self._transcripts.look_up(user.id, said.message_id)
        if user.role == "guest":
            return seen, None
        repeat = self.receipts.repeat(user.id, said.token, said.message_id, said.text)
        enquiry = read_enquiry(self._site.engine, said.text)
        if not enquiry and not said.signs and looks_like_a_code(said.text):
            enquiry = Enquiry(UNKNOWN_CODE, rest="")
        return replace(seen, reply=seen.reply or repeat), enquiry

    def _tell_first(self, reply: Reply, messages: list[Message], signs: list[str]) -> None:
        """Only an emergency instruction and its reason come before these."""
        after_alarm = len(alarm(self._site.settings, signs)) if signs else 0
        reply.messages[after_alarm:after_alarm] = messages

    async def _converse(self, user: User, said: Said, seen: Seen) -> Reply:
        screened, metadata = await asyncio.to_thread(self._prepare, user, said, seen)
        reply = await self._rasa.send(user.id, screened.text, metadata)
        if screened.tap and screened.tap.hidden and not reply.state.view.stale:
            await asyncio.to_thread(self._transcripts.remove_words, user.id, screened.tap.hidden)
        if said.signs:
            reply.messages[:0] = alarm(self._site.settings, said.signs)
            reply.state.urgent = True
        if reply.state.asking is None and not reply.state.parked:
            self.screen.forget(user.id)
        await asyncio.to_thread(self._finish, user, said, reply)
        return reply

    def _finish(self, user: User, said: Said, reply: Reply) -> None:
        if reply.state.anonymous and reply.state.saved:
            with self._transcripts.finishing_anonymously(user.id, reply.state.parked) as (connection, ids):
                self.receipts.keep(connection, said.token, ids, said.message_id, reply)
            self.receipts.remember(user.id, said.text, reply)
            return
        with telling_outcomes(self._site.engine, user.id) as outcomes:
            self._tell_first(reply, outcomes, said.signs)
            if self._transcripts.finish(user.id, said.message_id, reply):
                self._transcripts.erase(user.id)

    def _prepare(self, user: User, said: Said, seen: Seen) -> tuple[Screened, dict[str, Any]]:
        """Screen and log the message, and gather what Rasa needs to know about it."""
        state = seen.state
        if user.role == "guest":
            screened = screen_guest(self._site, user, said.text, said.tap)
        else:
            screened = self.screen.check(user.id, said.text, said.tap, state)
        if not seen.attempted:
            self._transcripts.begin(user.id, said.message_id, _logged(screened))
        return screened, asdict(screened) | {
            "tap": screened.tap and screened.tap.model_dump(),
            "user": asdict(user),
            "role": user.role,
            "step": state.view.step,
            "words": command_words(
                Access(self._site, user).specs, state.view.casebase, state.asking, state.view.answers
            ),
            "message_id": said.message_id,
            "retry": seen.attempted,
            "urgent": bool(said.signs),
        }


def all_typed(text: str, tap: Tap | None) -> str:
    return "\n".join(filter(None, [text, *(tap.texts if tap else [])]))


def alarm(settings: Settings, signs: list[str], note: str = "") -> list[Message]:
    """The site's instruction, word for word, and then why it is given."""
    reason = f"The alarm was raised by: {'; '.join(signs[:_MOST_SIGNS])}. {note}".strip()
    return [Message(text=settings.emergency_instruction, kind="urgent"), Message(text=reason)]


def _logged(said: Screened) -> str:
    """What the log shows that the person did: a tap's label, and anything typed."""
    if said.tap and said.tap.button:
        return said.tap.label or said.text
    return "\n".join(filter(None, [said.tap.label if said.tap else "", said.shown or said.text]))
