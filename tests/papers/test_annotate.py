from collections import Counter
from math import hypot
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcbr.cases import Problem
from tcbr.reuse.methods import make_method

FALLS = [
    ("slipped wet floor", "Floor mopped and doctor informed. Bruise dressed."),
    ("slipped wet corridor", "Floor mopped and sign placed."),
    ("slipped wet stairs", "Floor mopped."),
    ("kettle scald", "Doctor informed. Bruise dressed."),
    ("trolley collision", "Doctor informed. Bruise dressed."),
]


def marked(index, method, query, **options):
    draft = make_method(method, index, **options).draft(Problem(query))
    return [
        s.text[span.start : span.end] for s in draft.sentences for span in s.spans if span.kind == "adapt"
    ]


def sim(ours, theirs):
    ours, theirs = Counter(ours), Counter(theirs)
    return round(sum(ours[w] * theirs[w] for w in ours) / hypot(*ours.values()) / hypot(*theirs.values()), 9)


def plain_cr2n(cases, query, k, sigma, by_problem):
    """Algorithm 3.1, line by line. Returns the words to adapt."""

    def retrieve(side, text):
        reached = [at for at in range(len(cases)) if sim(cases[at][side], text) > 0]
        return sorted(reached, key=lambda at: -sim(cases[at][side], text))

    def mean_similarity(group):
        return round(fmean(sim(cases[at][0], query) for at in group), 9)

    if not retrieve(0, query):
        return []
    best = retrieve(0, query)[0]
    by_solution = [best, *(at for at in retrieve(1, cases[best][1]) if at != best)]
    rs1 = set((retrieve(0, query) if by_problem else by_solution)[:k])
    adapt = []
    for word in cases[best][1]:
        rs2 = {at for at in range(len(cases)) if sim(cases[at][1], [word]) > sigma}
        support, against = rs1 & rs2, rs1 - rs2
        if not support or (against and mean_similarity(support) < mean_similarity(against)):
            adapt.append(word)
    return adapt


texts = st.lists(st.sampled_from(["pump", "hoist", "drip", "cot", "ramp", "lamp"]), min_size=1, max_size=5)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    cases=st.lists(st.tuples(texts, texts), min_size=3, max_size=12),
    query=texts,
    k=st.integers(1, 12),
    sigma=st.sampled_from([0, 0, 0.43]),
    method=st.sampled_from(["cr2n", "cr2n-p"]),
)
def test_vectorised_cr2n_is_algorithm_3_1(text_index, cases, query, k, sigma, method):
    index = text_index([(" ".join(problem), " ".join(solution)) for problem, solution in cases])
    expected = plain_cr2n(cases, query, k, sigma, by_problem=method == "cr2n-p")
    assert marked(index, method, " ".join(query), k=k, sigma=sigma) == expected


@pytest.mark.parametrize("method", ["cr2n", "cg"])
@pytest.mark.parametrize(
    ("level", "expected"),
    [
        ("keyword", ["doctor", "informed", "Bruise", "dressed"]),
        ("phrase", ["doctor informed", "Bruise dressed"]),
        ("sentence", ["Bruise dressed."]),
    ],
)
def test_what_only_unlike_problems_led_to_is_marked(text_index, method, level, expected):
    sigma = 0.55 if level == "sentence" else None
    assert marked(text_index(FALLS), method, "slipped on wet floor", level=level, sigma=sigma) == expected


def test_case_grouping_compares_centroids_where_cr2n_compares_means(text_index):
    # The holders of "gauze" are each further from the query than the rest, but together they cover it.
    cases = [
        ("pump hoist", "gauze tape"),
        ("drip", "gauze tape"),
        ("cot", "gauze tape"),
        ("pump hoist", "tape"),
    ]
    assert marked(text_index(cases), "cr2n", "pump hoist drip cot") == ["gauze"]
    assert marked(text_index(cases), "cg", "pump hoist drip cot") == []


def test_naive_marks_rare_words_whatever_the_query(text_index):
    assert marked(text_index(FALLS), "ns", "wet corridor", k=3) == ["sign", "placed"]
    assert marked(text_index(FALLS), "ns", "wet corridor", k=1) == []


def test_a_window_tells_two_uses_of_a_word_apart(text_index):
    cases = [
        ("lunch spilled", "Food plate cleared. Metal plate bolted."),
        ("lunch dropped", "Food plate cleared."),
    ]
    assert marked(text_index(cases), "ns", "lunch spilled", k=2) == ["Metal", "bolted"]
    assert marked(text_index(cases), "ns", "lunch spilled", k=2, window=1) == ["Metal", "plate", "bolted"]


def test_without_its_own_vote_a_best_match_loses_what_no_neighbour_holds(text_index):
    index = text_index(FALLS)
    assert marked(index, "cr2n-p", "slipped wet floor") == []
    assert marked(index, "cr2n-p", "slipped wet floor", itself=False) == [
        "doctor",
        "informed",
        "Bruise",
        "dressed",
    ]


def test_redactions_and_wordless_solutions_get_no_marks(text_index):
    assert marked(text_index([("fell", "‹name› informed")]), "ns", "fell", k=5) == ["informed"]
    assert marked(text_index([("fell", "...")]), "cr2n", "fell") == []


@pytest.mark.parametrize(("alpha", "source"), [(1, "0"), (0.25, "2")])
def test_reuse_guided_retrieval_trades_similarity_for_reusable_words(text_index, alpha, source):
    draft = make_method("rgr", text_index(FALLS), alpha=alpha).draft(Problem("slipped wet floor"))
    assert draft.sentences[0].sources == (source,)
