"""Who hears of a report in the chat: its readers, its outcome and its lesson."""

import pytest

from tcbr.retain.steps import Steps
from tcbr.site.erasing import erase_words
from tests.chat.test_safety import eventually, on_disk


def test_a_confidential_report_is_for_its_author_and_its_own_managers(live):
    nurse, colleague = live.person(wards=["Ward 47"]), live.person(wards=["Ward 47"])
    hers, another = (live.person("manager", wards=[ward]) for ward in ("W47", "Ward 4"))
    nurse.say("pt fell over a xylophone in bay 2 yesterday at 6am", "low", "Moved the xylophone.")
    nurse.press("Make confidential")
    ref = nurse.say("save")["saved"]
    for person, may_read in [(nurse, True), (hers, True), (colleague, False), (another, False)]:
        assert (ref in person.say("find reports about a xylophone")["results"]) == may_read
        person.say(f"show {ref}")
        assert ("Moved the xylophone" in person.text) == may_read
    assert hers.say("to review")["results"] == [ref] and another.say("to review")["results"] == []
    state = colleague.say("pt fell over a xylophone in bay 2 yesterday at 6am", "low")
    assert "xylophone" not in str(state["suggestions"])
    opened = [event.by for event in live.site.records("incidents").history(ref) if event.event == "opened"]
    assert opened == [nurse.user.name, hers.user.name]


@pytest.mark.parametrize(
    "wish",
    [
        "confidential",
        "please keep this confidential",
        "can this be kept private",
        "could that remain private?",
    ],
)
def test_a_wish_for_confidentiality_is_not_taken_for_one_for_anonymity(live, wish):
    nurse = live.person()
    state = nurse.say("pt fell in bay 2 yesterday at 6am", "low", "Helped up.", wish)
    assert "Readers: confidential" in nurse.text and not state["anonymous"]


def test_a_safeguarding_report_is_confidential_unasked(live):
    nurse = live.person()
    nurse.say("daughter alleges a carer pushed her mum in the lounge yesterday at 2pm", "low", "Told matron.")
    assert "onfidential" in nurse.text
    assert live.site.records("incidents").get(nurse.say("save")["saved"]).case.confidential


def test_the_reporter_hears_the_outcome_once_and_the_next_nurse_sees_the_lesson(live):
    nurse, colleague = live.person(), live.person()
    ref = nurse.say("pt tripped on the hoover lead in bay 2 yesterday at 6am", "low", "Helped up.", "save")[
        "saved"
    ]
    steps = Steps(live.site.records("incidents"), ref, "matron")
    steps.close("Cleaning has moved to the afternoon.", "Use the cordless cleaner in bays.")
    [*_, last] = live.http.get("/api/chat", headers=nurse.headers).json()["turns"]
    assert "Cleaning has moved" in last["reply"]["messages"][0]["text"]
    nurse.say("hello")
    assert "Cleaning has moved" not in nurse.text
    steps.close("The lead was replaced.", "Use the cordless cleaner in bays.")
    nurse.say("hello")
    assert nurse.text.startswith(f"{ref} has been closed. Outcome: The lead was replaced.")
    state = colleague.say("lady fell over a vacuum cable in bay 1 yesterday at 9am", "low")
    assert f"Use the cordless cleaner in bays. ({ref})" in colleague.text
    assert "cordless" not in str(state["suggestions"])


def test_a_manager_cannot_sign_off_words_that_she_has_not_seen(live):
    nurse, manager = live.person(), live.person("manager")
    ref = nurse.say("pt fell in bay 2 yesterday at 6am", "low", "Helped up.", "save")["saved"]
    manager.say(f"show {ref}")
    nurse.say(f"amend {ref} harm: severe")
    manager.say(f"reviewed {ref}")
    assert "has changed" in manager.text and live.site.records("incidents").get(ref).waiting
    manager.press(f"Show {ref}")
    manager.say(f"reviewed {ref}")
    assert not live.site.records("incidents").get(ref).waiting


def test_an_erased_word_leaves_the_disk(live):
    nurse = live.person()
    ref = nurse.say("pt fell by the gooseberries in bay 2 yesterday at 6am", "low", "Helped up.", "save")[
        "saved"
    ]
    nurse.say(f"amend {ref} action: Wiped up the gooseberries.")
    assert eventually(lambda: on_disk(live, "gooseberries"))
    erase_words(live.site, Steps(live.site.records("incidents"), ref, "matron"), ["Gooseberries"])
    assert eventually(lambda: not on_disk(live, "gooseberries"))
    assert ref not in live.person().say("find reports about gooseberries")["results"]
