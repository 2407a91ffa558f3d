import pytest

from tcbr.cases import Case, Problem
from tcbr.errors import TcbrError
from tcbr.retrieve.index import Index
from tcbr.reuse.methods import make_method
from tcbr.reuse.papers.align import Aligner
from tcbr.spec import Spec

SPEC = Spec(
    name="stays",
    kind="ratings",
    prefix="STY",
    solution={"name": "review"},
    attributes=[
        {"name": "room", "weight": 3, "seeds": ["room", "bed"]},
        {"name": "value", "seeds": ["price"]},
    ],
)
STAYS = [
    (5, 3, "We came by train. The room was huge. A fair price."),
    (4, 1, "A decent room. The price was absurd."),
    (2, 1, "The bed sagged. An absurd price for parking."),
    (1, 1, "Damp room. Price hurt, and parking too."),
]


def draft(name, ratings, stays=STAYS, avoid=(), own=(), **options):
    cases = [
        Case(str(at), "", text, {"room": room, "value": value})
        for at, (room, value, text) in enumerate(stays)
    ]
    problem = Problem(ratings=ratings, avoid=frozenset(avoid), own=own)
    return make_method(name, Index(SPEC, cases), **options).draft(problem)


def test_a_sentence_belongs_to_each_attribute_whose_seed_it_holds():
    aligner = Aligner({"room": ["bed", "waiting area"], "value": ["price"]})
    text = "Beds at a low price. A nice area. The waiting area was cold."
    assert aligner.align(text) == {
        "room": ["Beds at a low price.", "The waiting area was cold."],
        "value": ["Beds at a low price."],
    }
    assert "nice" not in aligner.aligned_text(text)


def test_base_keeps_the_best_matchs_aligned_sentences():
    found = draft("base", {"room": 5, "value": 1})
    assert [(s.attribute, s.text) for s in found.sentences] == [
        ("room", "The room was huge."),
        ("value", "A fair price."),
    ]


def test_xfrm_swaps_in_the_first_neighbour_with_the_closest_value():
    assert draft("xfrm", {"room": 5, "value": 1}).text == "The room was huge. The price was absurd."
    assert draft("xfrm", {"room": 5, "value": 1}, k=1).text == "The room was huge. A fair price."


def test_comp_n_takes_the_sentence_nearest_the_centroid():
    assert draft("comp-n", {"room": 5, "value": 1}).text == "The room was huge. An absurd price for parking."


def test_comp_k_offers_less_when_no_neighbour_has_the_rating():
    assert draft("comp-k", {"room": 5, "value": 1}, k=1).text == "The room was huge."
    assert draft("comp-k", {"room": 5, "value": 1}, k=2).text == "The room was huge. The price was absurd."


def test_own_words_stay_and_a_refused_sentence_gives_way():
    found = draft("comp-n", {"value": 1}, own=("Never again.",), avoid=["An absurd price for parking."])
    assert [(s.origin, s.text) for s in found.sentences] == [
        ("typed", "Never again."),
        ("picked", "The price was absurd."),
    ]


def test_a_sentence_of_two_attributes_is_offered_once():
    assert (
        draft("base", {"room": 3, "value": 3}, [(3, 3, "A room worth its price.")]).text
        == "A room worth its price."
    )


def test_named_entities_become_blanks():
    stays = [(3, 3, "On 26 April our room in Ljubljana cost 90 euros, said Susanne at 5pm.")]
    (sentence,) = draft("base", {"room": 3}, stays, entities=True).sentences
    assert sentence.text == "On [date] our room in [place] cost [price], said [name] at [time]."
    assert [sentence.text[b.start + 1 : b.end - 1] for b in sentence.blanks] == [
        b.label for b in sentence.blanks
    ]


def test_seeds_can_be_given_and_are_checked():
    assert draft("base", {"room": 5}, seeds={"room": ["train"]}).text == "We came by train."
    with pytest.raises(TcbrError, match="seeds for 'pool'"):
        draft("base", {"room": 5}, seeds={"pool": ["swim"]})
    with pytest.raises(TcbrError, match="needs seeds"):
        draft("base", {"room": 5}, seeds={"room": []})
