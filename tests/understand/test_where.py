import pytest

from tcbr.text.pipeline import parse
from tcbr.understand.places import contradicts, read_where, same_place


def where(text, **options):
    claim = read_where(parse(text), **options)
    assert not (claim and claim.doubt)
    return claim and claim.value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fell in bay 2 on Ward 7", "ward 7, bay 2"),
        ("slipped in the bathroom on W7", "ward 7, bathroom"),
        ("ward 7b bay c - pt found cold", "ward 7B, bay C"),
        ("lying next to bed 6", "bed 6"),
        ("bed 12 slid off her chair", "bed 12"),
        ("fell in A&E, was seen in fracture clinic", "A&E"),
        ("hurt my back on Oak ward", "Oak ward"),
        ("fell on the medical ward", "medical ward"),
        ("absconded from the Elderly Care unit", "Elderly Care unit"),
        ("Sunday, canteen, chef cut finger", "canteen"),
        ("cut her hand, sent to A&E", None),
        ("transferred from ward 5 to ICU", None),
        ("tripped on the way to the toilet", None),
        ("got out of bed 3 times, helped back w 2 staff", None),
        ("leaving the ward one nurse short", None),
        ("in the bay two nurses argued", None),
        ("kept in bed d/t pain", None),
        ("fracture showed on x-ray", None),
        ("short staffed on the ward", None),
        ("fell on ward 7, moved to ward 9", "ward 7"),
        ("fell on ward 7, ward 9 staff came to help", "ward 7"),
        ("low, xray booked for 3pm in radiology", None),
        ("collapsed in A&E resus", "A&E, resus"),
    ],
)
def test_the_place_in_a_narrative(text, expected):
    assert where(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("bathroom", "bathroom"),
        ("it was on ward seven", "ward 7"),
        ("in the Old Chapel.", "Old Chapel"),
        ("Ward 7, by the fire exit", "Ward 7, by the fire exit"),
        ("ward 7 at 6am, no harm", "ward 7"),
        ("not ward 7, ward 8", "ward 8"),
        *[(text, None) for text in ("", "...", "don't know", "yes", "why do you ask", "word " * 30)],
        *[
            (text, None)
            for text in ("6am", "last night", "low", "no harm", "is it needed?", "hang on, call bell")
        ],
        *[(text, None) for text in ("she was trying to stand", "daughter phoned", "pt fell again")],
        ("second floor landing", "second floor landing"),
        ("by her bed", "by her bed"),
        ("outside main entrance", "outside main entrance"),
    ],
)
def test_an_answer(text, expected):
    assert where(text, asked=True) == expected


@pytest.mark.parametrize(
    ("wanted", "stored", "same"),
    [
        ("ward 7", "Ward 7, bay 2", True),
        ("ward 7", "W7", True),
        ("ward 7", "Ward 07", True),
        ("A&E", "Emergency Department", True),
        ("theatres", "Theatre 2", True),
        ("Oak ward", "Oak", True),
        ("ward 7", "Ward 17", False),
        ("ward 7", "Ward 2, bay 7", False),
        ("ward 7, bay 2", "Ward 7", False),
        ("Oak ward", "Elm ward", False),
        ("", "Ward 7", False),
    ],
)
def test_same_place(wanted, stored, same):
    assert same_place(wanted, stored) is same


@pytest.mark.parametrize(
    ("text", "given", "expected"),
    [
        ("bay 3", "ward 7, bay 2", "ward 7, bay 3"),
        ("bay 3 not bay 2", "ward 7, bay 2", "ward 7, bay 3"),
        ("change bay 2 to bay 3", "ward 7, bay 2", "ward 7, bay 3"),
        ("sorry, it was ward 9", "ward 7, bay 2", "ward 9, bay 2"),
        ("ward 3", "bed 4", "ward 3, bed 4"),
        ("in the bathroom, not bay 2", "ward 7, bay 2", "ward 7, bathroom"),
        ("it was in the car park", "ward 7, bay 2", "car park"),
        ("ward 8", "Ward 7, by the fire exit", "ward 8, by the fire exit"),
        ("Old Chapel", "ward 7", "Old Chapel"),
        *[
            (text, "ward 7", None)
            for text in ("sorry, it was 7am", "it was 7", "should be moderate", "sorry, typo")
        ],
    ],
)
def test_a_correction_keeps_the_rest_of_the_place(text, given, expected):
    assert where(text, asked=True, given=given) == expected


@pytest.mark.parametrize(
    ("text", "asked"), [("ward 7 or ward 9", True), ("notes mixed up on ward 7 and ward 9", False)]
)
def test_two_wards_are_a_question(text, asked):
    claim = read_where(parse(text), asked)
    assert (claim.value, claim.candidates) == (None, ("ward 7", "ward 9"))


def test_a_claim_covers_the_lead_in():
    assert [span.text for span in read_where(parse("pt fell in the day room today")).spans] == [
        "in the day room"
    ]


@pytest.mark.parametrize(
    ("new", "old", "expected"),
    [
        ("ward 9", "ward 7, bay 2", True),
        ("ICU", "ward 7", True),
        ("ward 7, bay 3", "ward 7, bay 2", True),
        ("bay 2", "ward 7", False),
        ("W7", "Ward 7, bay 2", False),
        ("ITU, bed 2", "intensive care", False),
    ],
)
def test_contradicts(new, old, expected):
    assert contradicts(new, old) is expected
