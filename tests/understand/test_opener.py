import pytest

from tcbr.text.pipeline import parse
from tcbr.understand.opener import description_in, topic_in


@pytest.mark.parametrize(
    "text",
    [
        "",
        "log an incident",
        "i ned to reprot an incidnet",
        "matron told me to fill in a form about yesterday",
        "the nic wants me to write up this morning's fall",
        "there was an incident involving a patient on ward 7 last night",
        "report a fall",
        "report broken equipment",
        "can i do a datix for a missed dose",
        "hi, something went wrong",
    ],
)
def test_an_opener_that_tells_nothing(text):
    assert description_in(parse(text)) == ""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I need to report that ‹name› fell in Bay 2", "‹name› fell in Bay 2"),
        ("hi, can you log this: hoist died mid lift", "hoist died mid lift"),
        ("Incident - visitor fainted", "visitor fainted"),
        ("pt fell in the shower, need to log it", "pt fell in the shower"),
        ("pt fell, sister says to datix it", "pt fell"),
        ("pt fell at 6 and I was told to fill in a form", "pt fell at 6"),
        ("lady fell, where do I report this?", "lady fell"),
        ("Needlestick. Need to report it. Stuck my thumb", "Needlestick. Stuck my thumb"),
        ("I want to report a fall on ward 7 at 6am", "a fall on ward 7 at 6am"),
    ],
)
def test_the_request_is_stripped(text, expected):
    assert description_in(parse(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "pt fell",
        "needlestick",
        "Doctor would not come, family want to complain",
        "pt had a fall",
        "wet floor in corridor",
        "had to stop the infusion",
        "Incident occurred when pt stood up",
        "Report from lab was filed in the wrong notes",
        "nurse failed to record the dose",
        "staff need to record fluids but chart was blank",
        "I had to report him to security as he was hitting staff",
        "bed 10[a] rang {x} times,\nno one came",
    ],
)
def test_a_plain_description_is_unchanged(text):
    assert description_in(parse(text)) == text


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("report a fall", "a fall"),
        ("help me write up a skin tear", "a skin tear"),
        ("can i do a datix for a missed dose?", "a missed dose"),
        ("log an incident", ""),
        ("sister says i have to put a form in about last night", ""),
    ],
)
def test_a_topic_is_kept(text, topic):
    assert (description_in(parse(text)), topic_in(parse(text))) == ("", topic)


def test_a_greeting_is_cut():
    assert description_in(parse("Good morning, pt fell")) == "pt fell"
