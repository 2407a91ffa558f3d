"""store-0001.zip is a backup made at commit 2577492, with a conversation left at each step."""

from pathlib import Path

import pytest

from tcbr.settings import Settings
from tcbr.site.backup import restore
from tests.stack import serving

BACKUP = Path(__file__).with_name("store-0001.zip")
REPORT = "pt slid off the commode on ward 7 yesterday at 6am"


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    home = tmp_path_factory.mktemp("upgraded")
    restore(Settings(home=home), BACKUP)
    # The backup ages, and a finished conversation would be purged after a day.
    with serving(home, purge_after_hours=50 * 365 * 24) as stack:
        yield stack


def saved(stack, person, *texts):
    state = person.say(*texts)
    return stack.site.records(state["casebase"]).get(state["saved"])


def test_a_report_is_finished_from_each_step(upgraded):
    case = saved(upgraded, upgraded.person(name="at-harm"), "moderate", "Helped up.", "save").case
    assert (case.text, case.fields["where"], case.fields["harm"]) == (REPORT, "ward 7", "moderate")

    record = saved(upgraded, upgraded.person(name="at-action"), "1", "yes")
    assert (record.author_id, record.case.sentences[0].origin) == (None, "picked")

    case = saved(upgraded, upgraded.person(name="at-confirm"), "undo", "looks good").case
    assert case.solution == "Helped up. Doctor told."


def test_a_review_keeps_its_words_stars_and_hotel(upgraded):
    case = saved(upgraded, upgraded.person("guest", name="at-ratings"), "3", "skip the rest", "save").case
    assert (case.ratings, case.fields["hotel"]) == ({"overall": 2, "cleanliness": 3}, "Seaview")
    assert "the shower was cold every morning" in case.solution


def test_an_incident_that_was_waiting_is_parked(upgraded):
    nurse = upgraded.person(name="with-waiting")
    assert nurse.say("save")["parked"] == ["visitor has collapsed and is not breathing"]
    assert (
        "urgent"
        in saved(upgraded, nurse, "resume", "just now", "foyer", "severe", "Called 2222.", "save").alerts
    )


def test_a_finished_conversation_remembers_its_case(upgraded):
    nurse = upgraded.person(name="finished")
    assert nurse.say("save")["saved"] is None and "INC-0001" in nurse.text
