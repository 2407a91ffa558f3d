import pytest

from tcbr.cases import Case, Sentence, Span
from tcbr.revise.operations import Append, Remove, Reorder, Retype, Rewrite, Splice, apply_edits
from tcbr.revise.sentences import fill_blank, own_sentences
from tcbr.text.sentences import split_sentences

OBS = Sentence("Obs taken at [time].", sources=("INC-1",), spans=(Span(13, 19, "blank", "time"),))
DRAFT = (Sentence("Wound cleaned."), Sentence("Assisted back to bed."), OBS)


@pytest.mark.parametrize(
    ("edits", "texts"),
    [
        ([Remove(0), Retype(1, "Door locked")], ["Door locked.", OBS.text]),
        ([Retype(0, " "), Remove(2), Append("told son\nleft")], [DRAFT[1].text, "told son.", "left."]),
        ([Splice(1, 0, 8, "Led"), Splice(1, 17, 20, "chair"), Remove(0)], ["Led back to chair.", OBS.text]),
        ([Reorder((2, 0, 1)), Remove(0)], [OBS.text, DRAFT[1].text]),
        ([Append("First"), Reorder((3,)), Remove(1)], ["First.", DRAFT[0].text, OBS.text]),
        ([Rewrite("All well"), Append("Home")], ["All well.", "Home."]),
    ],
)
def test_indexes_number_the_draft_as_it_was_seen(edits, texts):
    assert [sentence.text for sentence in apply_edits(DRAFT, edits)] == texts


@pytest.mark.parametrize("edit", [Splice(2, 0, 3, "Vital signs"), Retype(2, "Vital signs taken at [time].")])
def test_a_blank_moves_with_its_text(edit):
    changed = apply_edits(DRAFT, [edit])[2]
    assert (changed.origin, changed.sources) == ("edited", ("INC-1",))
    assert fill_blank(changed, "at 6am").text == "Vital signs taken at 6am."


def test_brackets_in_her_text_are_no_blank():
    assert apply_edits(DRAFT, [Retype(2, "Moved to bed 10[a]")])[2].spans == ()


@pytest.mark.parametrize(
    "filled", [fill_blank(OBS, "6am"), apply_edits([OBS], [Retype(0, "Obs taken at 6am")])[0]]
)
def test_filling_a_blank_makes_no_fresh_evidence(filled):
    assert (filled.text, filled.origin, filled.blanks) == ("Obs taken at 6am.", "picked", ())
    assert Case(sentences=(filled,)).evidence == ""


def test_her_own_sentence_stays_hers_when_changed():
    assert apply_edits(own_sentences("Cold room"), [Retype(0, "Damp room")])[0].origin == "typed"


@pytest.mark.parametrize(
    "text", ["lovely 😀", "lovely,", 'she said "no"', "cost 5€", "really?", "(see notes)"]
)
def test_her_sentences_cannot_run_together(text):
    first, second = own_sentences(f"{text}\nnext")
    assert first.text.startswith(text.rstrip(","))
    assert split_sentences(f"{first.text} {second.text}") == [first.text, "next."]
