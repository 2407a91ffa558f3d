import pytest

from tcbr.spec import Detail
from tcbr.text.pipeline import parse
from tcbr.understand.choices import is_unknown, read_choice

HARM = Detail(name="harm", type="choice", choices=("none", "low", "moderate", "severe", "fatal"))


def choice(text, detail, asked=False):
    claim = read_choice(parse(text), detail, asked)
    return claim and claim.value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *[(text, "none") for text in ("None", "no", "no harm done", "near miss", "she's fine")],
        *[(text, "low") for text in ("minor", "2", "no, low", "low, not moderate", "i would say low")],
        ("modrate", "moderate"),
        ("moderate, small fracture", "moderate"),
        ("he died", "fatal"),
        *[
            (text, "moderate")
            for text in ("moderate not low", "should be moderate harm", "change low to moderate")
        ],
        *[(text, None) for text in ("her BP was low", "the battery died", "low blood sugar")],
        *[
            (text, None)
            for text in ("", "not severe", "low to moderate", "small fracture", "nothing serious")
        ],
    ],
)
def test_an_answer(text, expected):
    assert choice(text, HARM, asked=True) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pt fell, no apparent injuries", "none"),
        ("trapped finger, low harm", "low"),
        ("harm: moderate. ward 3", "moderate"),
        ("skin tear to shin, low harm", "low"),
        ("no injuries or bruising, no harm on examination", "none"),
        ("no harm but could have been severe harm", "none"),
        ("fell and broke her hip", None),
        ("severe pain, low blood sugar, battery died", None),
        ("no head injury", None),
        ("no injury to head but wrist swollen", None),
        ("no serious harm", None),
        ("could have caused severe harm", None),
    ],
)
def test_a_narrative_must_state_the_harm(text, expected):
    assert choice(text, HARM) == expected


def test_a_site_s_own_names_for_the_grades():
    grades = Detail(name="grade", type="choice", choices=("No harm", "Minor", "Major", "Death"))
    assert [choice(text, grades, asked=True) for text in ("none", "low", "died")] == [
        "No harm",
        "Minor",
        "Death",
    ]


def test_any_choice_field():
    course = Detail(name="course", type="choice", choices=("Starter", "Main", "Dessert"))
    assert choice("a dessert please", course, asked=True) == "Dessert"
    assert choice("dessret", course, asked=True) == "Dessert"
    assert choice("a main course with leeks", course) == "Main"
    assert choice("the main thing is leeks", course) is None


def test_only_a_whole_message_is_unknown():
    assert all(
        is_unknown(parse(text)) for text in ("Don’t know", "not sure, sorry", "skip", "N/A", "i have no idea")
    )
    assert not any(
        is_unknown(parse(text)) for text in ("", "none", "not sure how she fell", "had to skip a dose")
    )


@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "no injuries at first but xray shows fractured hip",
        "pt fell, can't say there was no harm",
        "no harm so far",
        "initially unhurt",
        "no injuries. later a large bruise came up",
        "low harm, scan shows a subdural",
        "possibly moderate harm",
        "it was not low harm",
    ],
)
def test_a_grade_that_is_not_firm_is_a_question(text, asked):
    claim = read_choice(parse(text), HARM, asked)
    assert claim.value is None
    assert claim.doubt


def test_an_answer_claims_only_its_own_words():
    claim = read_choice(parse("low, xray booked for 3pm in radiology"), HARM, asked=True)
    assert (claim.value, [span.text for span in claim.spans]) == ("low", ["low"])


def test_two_grades_are_offered_back():
    assert read_choice(parse("low or moderate"), HARM, asked=True).candidates == ("low", "moderate")
