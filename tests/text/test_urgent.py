import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcbr.safety.urgent import has_sign, is_urgent


@pytest.mark.parametrize(
    "text",
    [
        "bed 4 is unresponsive",
        "HE ISN’T BREATHING",
        "pt unresponsve",
        "anaphalaxis in bay 2",
        "she has taken an overdose",
        "the wound is bleeding heavily",
        "there's a fire in the kitchen",
        "the mattress is on fire",
        "battery has exploded",
        "he is waving a knife at us",
        "cant find mrs ‹name› anywhere",
        "no not breathing",
        "found in her chair unresponsive",
        "anaphylaxis protocol started",
        "had surgery last week and is not breathing",
        "admitted last month, found unconscious",
        "no chest pain earlier but now she has chest pain",
        "collapsed in the corridor, was fine earlier",
        "choking and it has not cleared",
        "search for falls. wait, bed 2 has stopped breathing",
        "what did we do about seizures, he is fitting now",
        "banged her head and she is on warfarin",
        "hes gone a horrible colour and keeps sliding down, cant get any sense out of him",
    ],
)
def test_someone_may_need_help_now(text):
    assert is_urgent(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "help",
        "Severe",
        "Save",
        "show INC-0042",
        "overall 4, room 3",
        "pt had a fall",
        "no loss of consciousness",
        "denies chest pain or shortness of breath",
        "search: overdose",
        "what did we do about anaphylaxis last year",
        "a patient had a cardiac arrest last month",
        "anaphylaxis kit is out of date",
        "the printer is not responding",
        "fire door propped open",
        "fainted, came straight round, fine now",
        "history of seizures, dose given late",
        "Is there free wifi, and do I need a password?",
        "10 mins ago",
        "#2 CYLINDER HAS LOW COMPRESSION.",
        "Blood glucose checked every 30 minutes",
    ],
)
def test_other_talk_raises_no_alarm(text):
    assert not is_urgent(text)


@pytest.mark.parametrize(
    ("alarming", "ordinary"),
    [
        ("sats 82", "sats 96"),
        ("resps are 6", "resps are 16"),
        ("bp 72/40", "bp 120/80"),
        ("bm 2.1", "bm 6.1"),
        ("gcs was 15 now 8", "gcs was 15"),
        ("NEWS 9", "NEWS 2"),
        ("temp 40.2", "fridge temp 12"),
    ],
)
def test_readings_are_judged_by_their_figure(alarming, ordinary):
    assert is_urgent(alarming)
    assert not is_urgent(ordinary)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text(max_size=60))
def test_nothing_said_before_hides_an_emergency(text):
    assert is_urgent(f"{text}\nHe is not breathing")


def test_a_sign_is_named_outright_and_wording_is_not_one():
    vague = "hes gone a horrible colour and keeps sliding down, cant get any sense out of him"
    assert has_sign("smoke in the corridor, fire!")
    assert is_urgent(vague) and not has_sign(vague)
