"""Corrections in plain words, on an open report and on a saved one."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

REPORT = "pt slid off the commode on ward 7, bay 2 yesterday at 6am, low harm"


def yesterday(hour, minute=0):
    day = datetime.now(ZoneInfo("Europe/London")) - timedelta(days=1)
    return day.replace(hour=hour, minute=minute, second=0, microsecond=0).isoformat()


@pytest.mark.parametrize("lead_up", [[], ["Helped up."]])
@pytest.mark.parametrize(
    ("correction", "changed"),
    [
        ("sorry, it was 7am", {"when": (7, 0)}),
        ("oops the time should be 06:45", {"when": (6, 45)}),
        ("no, bay 3 not bay 2", {"where": "ward 7, bay 3"}),
        ("actually it was moderate harm", {"harm": "moderate"}),
        ("yes but it was on ward 9 at 7", {"when": (7, 0), "where": "ward 9, bay 2"}),
        ("harm: severe", {"harm": "severe"}),
    ],
)
def test_a_correction_changes_only_what_it_names_and_can_be_undone(live, lead_up, correction, changed):
    nurse = live.person()
    before = nurse.say(REPORT, *lead_up)
    changed = {name: yesterday(*value) if name == "when" else value for name, value in changed.items()}
    state = nurse.say(correction)
    assert (state["fields"], state["draft"]) == (before["fields"] | changed, before["draft"])
    assert nurse.say("undo")["fields"] == before["fields"]


def test_a_field_that_is_asked_again_keeps_the_part_not_given(live):
    assert live.person().say(REPORT, "Helped up.", "change when", "8am")["fields"]["when"] == yesterday(8)


def test_an_answer_is_replaced_only_on_a_yes(live):
    nurse = live.person()
    assert (
        nurse.say("pt slid off the commode yesterday at 6am", "ward 7", "ward 9")["fields"]["where"]
        == "ward 7"
    )
    assert nurse.say("yes")["fields"]["where"] == "ward 9"


def test_a_time_that_may_be_morning_or_evening_is_asked_about(live):
    nurse = live.person()
    assert nurse.say("pt slid off the commode", "yesterday 20 past 7")["asking"] == "when"
    assert nurse.press("Yesterday 19:20")["fields"]["when"] == yesterday(19, 20)
    assert nurse.say("undo", "yesterday 20 past 7", "morning")["fields"]["when"] == yesterday(7, 20)


@pytest.mark.parametrize(
    ("account", "field"),
    [
        ("INR was up at 4.10 and warfarin was still given", "when"),
        ("pt fell, can't say there was no harm", "harm"),
        ("pt fell, no injuries at first but xray shows fractured hip", "harm"),
    ],
)
def test_half_a_reading_fills_nothing(live, account, field):
    fields = live.person().say(account)["fields"]
    assert fields["description"] == account and field not in fields


@pytest.mark.parametrize(
    "reply",
    [
        "yes but it was ward 9",
        "that's right, except the time",
        "no",
        "yep and I rang her son",
        "not sure",
        "i dont think thats correct",
    ],
)
def test_a_reply_that_is_not_a_plain_yes_never_saves(live, reply):
    assert live.person().say(REPORT, "Helped up.", reply)["saved"] is None


def test_a_saved_report_is_corrected_in_plain_words_or_by_command(live):
    nurse = live.person()
    ref = nurse.say(REPORT, "Helped up.", "that all looks right to me")["saved"]

    def fields():
        return live.site.records("incidents").get(ref).case.fields

    nurse.say(f"change {ref} harm to moderate")
    assert "low → moderate" in nurse.text and fields()["harm"] == "low"
    nurse.say("yes", f"{ref} should be severe harm", "no")
    assert fields()["harm"] == "moderate"
    nurse.say(f"amend {ref} when: 7am", f"amend {ref} where: bay 3")
    assert (fields()["when"], fields()["where"]) == (yesterday(7), "ward 7, bay 3")
    nurse.say("undo")
    assert fields()["where"] == "ward 7, bay 2"

    nurse.say("my reports")
    nurse.press(f"Correct {ref}")
    nurse.say("it was ward 8", "yes")
    assert fields()["where"] == "ward 8, bay 2"

    colleague = live.person()
    colleague.say(f"{ref} should be no harm", "yes")
    assert fields()["harm"] == "moderate"

    nurse.say(f"change {ref} harm to low")
    live.person("manager").say(f"amend {ref} harm: severe")
    nurse.say("yes")
    assert fields()["harm"] == "severe" and "just changed" in nurse.text


@pytest.mark.parametrize("reply", ["none", "wrong ward, it's 9", "it was not 7am", "2"])
def test_a_slight_or_denied_value_replaces_nothing(live, reply):
    nurse = live.person()
    before = nurse.say(REPORT, "Helped up.")
    assert nurse.say(reply)["fields"] == before["fields"]


@pytest.mark.parametrize(
    ("edit", "draft"),
    [
        ("right arm not left", ["Right arm dressed.", "Doctor informed."]),
        ("didnt inform the doctor", ["Left arm dressed."]),
        ("the action should say Sling applied", ["Sling applied."]),
    ],
)
def test_an_edit_that_reads_like_prose_is_not_added_as_a_sentence(live, edit, draft):
    assert live.person().say(REPORT, "Left arm dressed. Doctor informed.", edit)["draft"] == draft
