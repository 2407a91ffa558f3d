import random
import re
from dataclasses import replace

import pytest

from tcbr.cases import Case, Point, Problem, Sentence
from tcbr.errors import TcbrError
from tcbr.retrieve.index import Index
from tcbr.reuse.ratings import OpinionComposer, link, whole_sentences
from tcbr.reuse.ratings.analysis import reader
from tcbr.reuse.ratings.joining import join
from tcbr.spec import load_spec
from tcbr.text.language import is_foreign
from tcbr.text.pipeline import parse
from tcbr.understand.edits.clauses import read_removed_clauses
from tcbr.understand.length import read_length

SPEC = load_spec("reviews")
NAMES = [attribute.name for attribute in SPEC.attributes]


def problems(count):
    rng = random.Random(1)
    return [Problem(ratings={name: rng.randint(1, 5) for name in NAMES}) for _ in range(count)]


def clause(text, tone, attribute="room", particular=""):
    return Sentence(text, attribute=attribute, point=Point(text, tone, particular))


def test_any_ratings_make_a_paragraph_that_is_true_to_them(composer, samples):
    for seed, problem in enumerate(problems(150)):
        draft = composer.draft(problem, seed)
        assert draft.sentences[0].attribute == "overall"
        assert sorted(each.attribute for each in draft.sentences) == sorted(NAMES)
        assert draft.text.count("hotel") <= 2
        for sentence in whole_sentences(draft.sentences):
            if {1, -1} <= {part.point.tone for part in sentence.parts}:
                assert re.search(r", (but|although) ", sentence.text)
        assert len(whole_sentences(draft.sentences)) <= 4
        for each in draft.sentences:
            rating = problem.ratings[each.attribute]
            assert each.point.tone == (rating > 3) - (rating < 3) and not each.point.particular
            assert each.sources
            assert all(abs(samples.cases[ref].ratings[each.attribute] - rating) <= 1 for ref in each.sources)


def test_lengths_are_in_order_and_a_short_review_keeps_the_best_and_the_worst(composer):
    for problem in problems(30):
        short, normal, long = (
            composer.draft(replace(problem, length=length)) for length in ("shorter", "normal", "longer")
        )
        assert len(short.sentences) < len(normal.sentences) < len(long.sentences)
        aspects = [problem.ratings[name] for name in NAMES[1:]]
        assert {problem.ratings[each.attribute] for each in short.sentences[1:]} == {
            min(aspects),
            max(aspects),
        }


@pytest.mark.parametrize(
    ("clauses", "text"),
    [
        (
            [clause("The room was poor.", -1), clause("The room was clean.", 1, "cleanliness")],
            "The room was clean, but otherwise it was poor.",
        ),
        (
            [clause("The location was poor.", -1, "location"), clause("It was overpriced.", -1, "value")],
            "It was overpriced and the location was poor.",
        ),
        (
            [
                clause("The room was awful.", -1),
                *(
                    clause(f"The {a} was {b}.", -1, particular=b)
                    for a, b in [("bed", "hard"), ("room", "small")]
                ),
                *(clause(f"The room was {word}.", -1, particular=word) for word in ("dark", "damp")),
            ],
            "The room was awful: it was small, dark and damp, and the bed was hard.",
        ),
        (
            [clause("The room was lovely.", 1), clause("The bed was hard.", -1, particular="hard bed")],
            "The room was lovely, but the bed was hard.",
        ),
    ],
)
def test_joining(clauses, text):
    assert [sentence.text for sentence in join(clauses)] == [text]


@pytest.mark.parametrize(
    ("message", "attributes"),
    [
        ("drop the bit about the staff", ["service"]),
        ("Take out the room", ["room"]),
        ("Skip the room service", []),
        ("remove the sentence about the staff", []),
        ("remove lovely", []),
    ],
)
def test_only_a_plain_request_removes_one_clause(message, attributes):
    sentences = join([clause("The room was lovely.", 1), clause("The staff were kind.", 1, "service")])
    assert [each.attribute for each in read_removed_clauses(parse(message), sentences, SPEC)] == attributes


def test_a_link_goes_when_it_stops_being_true():
    good, bad = clause("The room was lovely.", 1), clause("The room was awful.", -1)
    linked = link([good, clause("The staff were kind.", 1, "service")])
    assert linked[1].text == "The staff were kind too."
    assert link([bad, linked[1]], seen=linked)[1].text == "The staff were kind."


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("We had a tiny, dark room and the beds were rock hard.", {"small room", "dark room", "hard bed"}),
        ("The front desk was very helpful.", {"helpful reception"}),
        ("We did not find any bed bugs.", set()),
        ("The room was not small.", set()),
        ("Other reviews said the staff were rude.", set()),
        ("Street noise was not a problem.", set()),
        ("Is the bed hard?", set()),
    ],
)
def test_particulars_are_what_the_writer_says_happened(text, labels):
    assert {found.label for found in reader(SPEC).finder.find(text)} == labels


def test_particulars_come_from_cases_with_that_rating_and_her_hotel_first():
    cases = [Case(f"A{n}", solution="A tiny room.", ratings={"room": 1}) for n in range(3)]
    cases += [
        Case("B", solution="Such a hard bed.", ratings={"room": 2}, fields={"hotel": "Bay"}),
        Case("C", solution="A lovely view, but thin walls.", ratings={"room": 5}),
        Case("D", solution="A damp room.", ratings={"room": 1}, approved=False),
    ]
    composer = OpinionComposer(Index(SPEC, cases))

    def labels(rating, **fields):
        return [each.label for each in composer.particulars(Problem(ratings={"room": rating}, fields=fields))]

    assert (labels(1), labels(5)) == (["small room", "hard bed"], ["lovely view"])
    assert labels(1, hotel="bay") == ["hard bed", "small room"]
    [chosen] = composer.draft(Problem(ratings={"room": 1}, particulars=("hard bed",))).sentences
    assert (chosen.text, chosen.sources) == ("The bed was hard.", ("B",))
    with pytest.raises(TcbrError, match="no particular 'ghosts'"):
        composer.draft(Problem(ratings={"room": 1}, particulars=("ghosts",)))


@pytest.mark.parametrize("name", NAMES[1:])
def test_the_samples_offer_particulars_for_every_rating(composer, name):
    assert all(len(composer.particulars(Problem(ratings={name: rating}))) >= 3 for rating in range(1, 6))


def test_another_language_is_told_from_slang_typos_and_names():
    foreign = ["Hotel limpio y tranquilo.", "Das Zimmer war schmutzig.", "Pokój był brudny.", "房间很脏"]
    foreign += [
        "El check in fue lento y la habitación estaba sucia",
        "Das Bett war hart und die Dusche kalt",
        "De kamer was erg schoon",
        "Buen room service y desayuno",
    ]
    english = [
        "Fab brekkie, comfy bed.",
        "stafff realy freindly",
        "Near Plaza de España.",
        "Thanks José!",
        "Great croissants and café au lait",
        "amazing gelato & pizzeria nearby",
        "Superb crème brûlée!",
        "The spaghetti alle vongole was cold",
        "Lovely quincebad364 jam & café 😀",
        "",
    ]
    assert [text for text in foreign + english if is_foreign(text)] == foreign


@pytest.mark.parametrize(
    ("wish", "messages"),
    [
        (
            "longer",
            ["Longer!", "could you make it a bit longer", "too short", "more detail please", "longger"],
        ),
        (
            "shorter",
            ["shorten it", "it's too long", "more concise", "keep it short", "cut it down", "less wordy"],
        ),
        (
            None,
            ["we should have stayed longer", "the bed was too short", "cut it", "no longer", "more", "long"],
        ),
    ],
)
def test_a_wish_for_another_length(wish, messages):
    assert {message: read_length(parse(message)) for message in messages} == dict.fromkeys(messages, wish)


def test_a_longer_review_keeps_the_clauses_that_it_had_and_marks_those_it_adds(composer):
    for seed, problem in enumerate(problems(30)):
        kept = composer.draft(problem, seed).sentences
        longer = composer.draft(replace(problem, length="longer", kept=kept), seed).sentences
        assert {each.point for each in longer if not each.point.is_extra} == {each.point for each in kept}


def test_a_review_seldom_repeats_the_forms_heading_for_value(composer):
    drafts = [composer.draft(problem, seed).text.lower() for seed, problem in enumerate(problems(100))]
    assert sum("value for money was" in draft for draft in drafts) <= 10
