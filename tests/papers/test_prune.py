import numpy as np
import pytest

from tcbr.cases import Problem
from tcbr.retain.samples import load_samples
from tcbr.retrieve.index import Index
from tcbr.reuse.letters.passages import split_passages
from tcbr.reuse.letters.prune import EXHAUSTIVE, best_subset
from tcbr.reuse.methods import make_method
from tcbr.spec import load_spec

LOANS = (
    "Books are lent for three weeks. Renew a book online or by phone. "
    "However, a reserved book must come back. "
    "Overdue fines are ten pence a day, payable by card at any desk or kiosk in the main hall."
)
FAQ = [
    ("How do loans, renewing books and fines work?", LOANS),
    ("Is the library open on Sundays?", "No. We close on Sundays."),
    ("What are the fees?", "Membership is free."),
    ("What if I have fees?", "Pay them at the desk."),
    ("Where is the car park?", "Behind the building."),
    ("What must I bring to join?", "Bring:\n\nA photo\nProof of address"),
]


@pytest.fixture
def ask(text_index):
    return lambda text, **options: make_method("prune", text_index(FAQ), **options).draft(Problem(text))


def test_what_was_not_asked_is_cut_but_an_exception_stays_with_its_rule(ask):
    reply = ask("Can I renew a book?").text
    assert "Renew a book online or by phone. However, a reserved book must come back." in reply
    assert "fines" not in reply


def test_a_reply_written_for_this_very_question_stays_whole(ask):
    assert ask(FAQ[0][0]).text == LOANS
    assert ask("Can I renew a book?", caution=1).text == LOANS


def test_the_question_is_found_inside_an_email(ask):
    email = "Hello, my cousin visits from Canada next month with her twins. Where is the car park? Thanks, Jo"
    assert ask(email).text == "Behind the building."


def test_what_leads_up_to_a_question_says_what_it_is_about(text_index):
    faq = [
        ("Is the lift safe?", "It is checked yearly."),
        ("Is the tap water safe to drink?", "It is filtered."),
        ("Where are the lockers?", "Upstairs."),
        ("Where can I fill a bottle with water?", "In the hall."),
    ]
    method = make_method("prune", text_index(faq))
    for email, reply in [
        ("My aunt only ever takes tap water. Is that safe?", "It is filtered."),
        ("I am going skiing. Is it safe?", ""),
        ("I will bring a bottle of water. Where are the lockers?", "Upstairs."),
    ]:
        assert method.draft(Problem(email)).text == reply


@pytest.mark.parametrize(
    "email",
    [
        "Where is the car park? Also are you open on Sundays?",
        "where can I leave my car and are you open on Sundays",
        "Hello, 1. where is the car park 2. are you open on Sundays",
    ],
)
def test_each_question_of_an_email_is_answered(ask, email):
    assert ask(email).text == "Behind the building. No. We close on Sundays."


def test_a_question_with_no_answer_is_left_as_a_blank(ask):
    answered, missing = ask("Where is the car park? And do you sell stamps?").sentences
    assert answered.text == "Behind the building."
    assert [blank.label for blank in missing.blanks] == ["your answer to “do you sell stamps?”"]


@pytest.fixture(scope="module")
def library():
    spec = load_spec("faq")
    method = make_method("prune", Index(spec, load_samples(spec)))
    return lambda text: method.draft(Problem(text))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How many people fit in your meeting room?", "The meeting room seats 20"),
        ("Which day is the archivist in?", "Wednesday afternoons"),
        ("I wear a hearing aid. Do your desks have an induction loop?", "Hearing loops are fitted"),
        ("My husband has a blue badge, are there disabled bays near the door?", "four Blue Badge spaces"),
        ("I'm just visiting and not a member, can I still go on a computer?", "a guest pass"),
    ],
)
def test_a_detail_that_only_an_answer_holds_is_found_and_kept(library, question, answer):
    assert answer in library(question).text


@pytest.mark.parametrize("lead_up", ["How do I renew my books?", "I have lost my library card."])
def test_what_came_before_a_question_does_not_answer_for_it(library, lead_up):
    last = library(f"{lead_up} Do you sell stamps?").sentences[-1]
    assert [blank.label for blank in last.blanks] == ["your answer to “Do you sell stamps?”"]


def test_an_answer_that_was_saved_many_times_is_still_found(text_index):
    method = make_method("prune", text_index(FAQ + [FAQ[1]] * 3))
    assert method.draft(Problem("Can I come in on a Sunday?")).text == "No. We close on Sundays."


def test_stop_words_decide_between_questions_with_the_same_keywords(ask):
    assert ask("what are the fees").text == "Membership is free."
    assert ask("what if I have fees").text == "Pay them at the desk."


@pytest.mark.parametrize(
    "text", ["Who repairs bicycle gears near the park?", "hello", "Can you help?", "a? " * 2600]
)
def test_it_declines_when_nothing_is_close(ask, text):
    assert not ask(text).sentences


def test_yes_or_no_is_marked_when_the_question_differs(ask):
    assert ask("Are you closed on Sundays?").sentences[0].spans[0].kind == "adapt"
    assert not ask("Is the library open on Sundays?").sentences[0].spans


def test_a_list_stays_with_its_lead_in_and_reads_as_sentences(ask):
    assert ask("what to bring to join").text == "Bring: A photo. Proof of address."


def test_another_persons_greeting_and_signature_are_dropped():
    reply = "Dear Sam,\nYour card is ready to collect.\nThe desk opens at nine.\n\nKind regards,\nAlex"
    assert split_passages(reply) == [["Your card is ready to collect."], ["The desk opens at nine."]]


@pytest.mark.parametrize("size", [EXHAUSTIVE, 30])
def test_both_searches_find_the_best_subset(size):
    worth = np.resize([2.0, -1.0, -3.0], size)
    assert list(best_subset(size, lambda subsets: subsets @ worth)) == list(worth > 0)
    assert best_subset(size, lambda subsets: -subsets.sum(axis=1)).sum() == 1
