import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcbr.cases import Case, Sentence
from tcbr.errors import TcbrError
from tcbr.reuse.ratings import analyse_review
from tcbr.reuse.ratings.analysis import reader
from tcbr.spec import load_spec

SPEC = load_spec("reviews")


def opinions(text):
    return list(reader(SPEC).opinions(text))


@pytest.mark.parametrize(
    ("text", "attribute", "grade"),
    [
        ("The room was awful.", "room", 1),
        ("The room wasn't very nice.", "room", 2),
        ("The room was fine, but nothing special.", "room", 3),
        ("The room was very comfortable.", "room", 4),
        ("The room couldn't have been better.", "room", 5),
        ("The room was filthy.", "cleanliness", 1),
        ("The hotel was a bit grubby.", "cleanliness", 2),
        ("The hotel was clean enough.", "cleanliness", 3),
        ("The hotel is in a perfect location.", "location", 5),
        ("The location is not bad.", "location", 3),
        ("The staff were polite, warm and helpful.", "service", 4),
        ("The staff were extremely helpful.", "service", 5),
        ("The room was overpriced.", "value", 2),
        ("I would never stay here again.", "overall", 1),
    ],
)
def test_an_opinion_has_one_attribute_and_a_grade(text, attribute, grade):
    (opinion,) = opinions(text)
    assert (opinion.text, opinion.attribute, round(opinion.grade)) == (text, attribute, grade)


@pytest.mark.parametrize(
    "text",
    [
        "We had two rooms.",
        "The room was tiny.",
        "The pool was lovely.",
        "My wife loved the room.",
        "The location is great for the zoo.",
        "Other than that the room was nice.",
        "I wouldn't say the room was clean.",
        "The room was nice?",
        "The rooms was nice.",
        "It was a excellent stay.",
        "The service was very excellent.",
        "The staff were friendly friendly.",
        "It was a fine hotel.",
    ],
)
def test_facts_fragments_and_bad_english_are_refused(text):
    assert opinions(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rome at Easter The staff were lovely.We left on Monday.", ["The staff were lovely."]),
        (
            "The room was spotless and the staff were rude.",
            ["The room was spotless.", "The staff were rude."],
        ),
        ("The room was lovely, with a view of the Alps.", ["The room was lovely."]),
        ("THE LOCATION IS  TERRIBLE!!!", ["The location is terrible."]),
        ("We were very happy with our room.", ["I was very happy with my room."]),
        ("Service was ok.", ["The service was okay."]),
    ],
)
def test_clauses_are_cut_out_and_mended(text, expected):
    assert [opinion.text for opinion in opinions(text)] == expected


def test_picked_sentences_are_not_analysed_and_approval_changes_nothing():
    sentences = (Sentence("The room was lovely.", "picked"), Sentence("The staff were rude.", "typed"))
    waiting = analyse_review(SPEC, Case(sentences=sentences, approved=False))
    assert "rude" in waiting
    assert "lovely" not in waiting
    assert waiting == analyse_review(SPEC, Case(sentences=sentences))


@pytest.mark.parametrize(
    ("aspects", "message"),
    [
        ({"spa": {}}, "has 'spa'. Choose from"),
        ({"room": {"topic": "room"}}, "options.aspects.room.topic"),
        ({"room": {"qualities": {9: "vast"}}}, "less than or equal to 5"),
        ({"room": {"graded": ["the room was"]}}, "needs a <verdict>"),
        ({"room": {"fixed": {4: ["the (room"]}}}, "Balance its brackets"),
        ({"room": {"fixed": {4: ["<suite> was fine"]}}}, "these rules"),
    ],
)
def test_a_mistake_in_the_options_is_named(aspects, message):
    with pytest.raises(TcbrError, match=message):
        analyse_review(SPEC.model_copy(update={"options": {"aspects": aspects}}), Case(solution="Fine."))


PIECES = ["the room was", "The staff were", "not", "very", "nice", "rude", "and", "but", ",", ".", "-", "we"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*PIECES, "Zanzibar", "£40"]) | st.text(max_size=4), max_size=14))
def test_no_foreign_word_gets_through(pieces):
    text = " ".join(["The room was lovely.\n", *pieces])
    analysis = analyse_review(SPEC, Case(solution=text))
    assert "The room was lovely." in analysis
    assert not any(word in opinion.text.lower() for opinion in opinions(text) for word in ("zanzibar", "40"))
