"""A Save that the database refuses for lack of space, through Rasa and the action server."""

import pytest

from tests.full_disk import room_only_in


@pytest.mark.parametrize(
    ("roomy", "stored", "next_id"),
    [({"turns", "events"}, 0, "first"), ({"turns", "cases", "counters", "changes"}, 1, "second")],
    ids=["the case", "the tracker"],
)
def test_she_is_told_keeps_her_draft_and_saves_it_once(live, roomy, stored, next_id):
    nurse, records = live.person(), live.site.records("incidents")
    nurse.say("patient fell beside the bed in bay 1 yesterday at 2pm", "low", "Helped up. Doctor told.")
    with room_only_in(live.site.engine, roomy):
        refused = nurse.post("save", "first")
        assert refused.status_code == 503 and "disk is full" in refused.json()["detail"]
        assert len(records.by(nurse.user.id)) == stored
    ref = nurse.say("save", message_id=next_id)["saved"]
    [record] = records.by(nurse.user.id)
    assert (record.case.ref, record.case.solution) == (ref, "Helped up. Doctor told.")
