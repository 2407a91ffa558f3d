"""What a guest takes back stays gone, whichever backup is restored."""

import pytest

from tcbr.gateway.transcripts import Transcripts
from tcbr.reply import Message, Reply, State
from tcbr.retain.requests import of_guest, open_requests
from tcbr.retain.rows import Filing
from tcbr.retain.steps import Steps
from tcbr.site.backup import back_up, restore
from tcbr.tables.changed_cases import withdrawn_refs
from tests.deploy.servers import every_row
from tests.web.conftest import Gateway

PHONE = "07700 900123"
CALL, REFUND = f"Please call me on {PHONE}.", "I want a refund."
NO_CALL, NO_REFUND = "no need to call me", "I no longer want a refund"


class Guest:
    def __init__(self, gateway):
        self.site, self._client = gateway.site, gateway.client("guest", place="Seaview")
        self.id = self.site.users.ensure("a guest", "guest").id

    def say(self, *texts):
        for text in texts:
            assert self._client.post("/api/chat", json={"text": text}).is_success

    def waiting(self):
        return [(r.wants, r.words, r.contacts) for r in open_requests(self.site.engine, of_guest(self.id))]


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.zip"


@pytest.mark.parametrize(
    ("before", "after", "left"),
    [
        ([CALL, REFUND], [NO_CALL], [(["a refund"], [REFUND], [])]),
        ([CALL, REFUND], [NO_REFUND], [(["a call"], [CALL], [PHONE])]),
        ([CALL, REFUND], [f"Don't call me. {REFUND}"], [(["a refund"], [REFUND], [])]),
        (
            [f"Refund me, my number is {PHONE}"],
            [NO_CALL],
            [(["a refund"], ["Refund me, my number is ‹contact›"], [])],
        ),
        ([CALL], [REFUND, NO_CALL], []),
        ([CALL, REFUND], [NO_CALL, NO_REFUND], []),
        ([CALL, REFUND, NO_CALL, CALL], [], [(["a refund", "a call"], [REFUND, CALL], [PHONE])]),
        ([CALL, REFUND, NO_CALL, CALL], [NO_CALL], [(["a refund"], [REFUND], [])]),
    ],
)
def test_a_restore_leaves_only_what_she_still_wants(gateway, backup, before, after, left):
    guest = Guest(gateway)
    guest.say(*before)
    back_up(guest.site.settings, backup)
    guest.say(*after)
    present = guest.waiting()
    replaced = restore(guest.site.settings, backup).replaced
    assert guest.waiting() == left
    assert (PHONE in every_row(guest.site.engine)) == (PHONE in str(left))
    restore(guest.site.settings, replaced)
    assert guest.waiting() == present


def test_she_can_ask_again_after_a_restore_and_the_next_one_keeps_that(database, tmp_path, backup):
    guest = Guest(Gateway(tmp_path / "home", database_url=database[1]))
    guest.say(CALL, REFUND)
    back_up(guest.site.settings, backup)
    guest.say(NO_CALL)
    restore(guest.site.settings, backup)
    assert guest.waiting() == [(["a refund"], [REFUND], [])]
    guest.say(CALL)
    back_up(guest.site.settings, backup)
    restore(guest.site.settings, backup)
    assert guest.waiting() == [(["a refund", "a call"], [REFUND, CALL], [PHONE])]
    guest.site.engine.dispose()


def test_a_withdrawn_review_returns_neither_as_a_draft_nor_by_an_import(gateway, backup):
    site, transcripts = gateway.site, Transcripts(gateway.site.engine)
    for who, words in [("hers", "The quince jam was stale."), ("his", "The damson jam was fine.")]:
        state = State(asking="confirm", draft=[words])
        state.view.draft_id = f"draft-of-{who}"
        transcripts.begin(who, "1", words)
        transcripts.finish(who, "1", Reply(messages=[Message(text=words)], state=state))
    back_up(site.settings, backup)
    ref = gateway.save("reviews", Filing(draft_id="draft-of-hers"), solution="The quince jam was stale.")
    Steps(site.records("reviews"), ref, "its author").withdraw()

    restore(site.settings, backup)
    for user_id in transcripts.to_erase():
        transcripts.erase(user_id)
    assert "quince" not in every_row(site.engine)
    assert transcripts.recent("his")[1].draft == ["The damson jam was fine."]
    assert withdrawn_refs(site.store, site.casebase("reviews").spec) == {ref}
