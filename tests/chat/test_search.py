import re
from datetime import date

import pytest

from tcbr.cases import Case
from tcbr.retain.steps import Steps


def test_paging_gives_each_match_once_and_as_many_as_counted(live):
    nurse = live.person()
    refs = nurse.say("what did we do about needlestick injuries")["results"]
    real, samples = re.search(r"Found (?:([1-9]\d*) reports? and )?(\d+) model-written", nurse.text).groups(0)
    while "More" in nurse.buttons:
        refs += nurse.say("more")["results"]
    assert len(refs) == len(set(refs)) == int(real) + int(samples) > 1
    assert nurse.say(f"show {refs[-1]}")["results"] == [refs[-1]]
    assert live.site.casebase("incidents").get(refs[-1]).solution in nurse.text


def test_date_and_place_filters(live):
    refs = live.person().say("search: falls on ward 7 since March 2026")["results"]
    cases = [live.site.casebase("incidents").get(ref) for ref in refs]
    assert cases
    for case in cases:
        assert re.match(r"(?i)ward 7\b", case.fields["where"])
        assert date.fromisoformat(case.fields["when"][:10]) >= date(2026, 3, 1)


def test_no_match_is_said_plainly(live):
    nurse = live.person()
    assert nurse.say("search: zeppelin collision")["results"] == []
    assert "nothing similar" in nurse.text
    assert nurse.say("show INC-9999")["results"] == []


def test_the_command_line_finds_the_same_cases(live):
    refs = live.person().say("search: needlestick")["results"]
    printed = live.run("search", "needlestick", "--casebase", "incidents")
    assert refs and all(ref in printed for ref in refs)
    assert live.run("search", "zeppelin", "--casebase", "incidents") == "Nothing similar.\n"


def test_a_follow_up_keeps_the_rest_of_the_question_and_a_result_opens_by_position(live):
    nurse = live.person()
    nurse.say("search: falls on ward 7 since March 2026")
    refs = nurse.say("what about ward 9?")["results"]
    # On the last day of a month, the period is given in whole months.
    assert re.search("fall · ward 9 · (1 )?Mar 2026 to", nurse.text)
    assert nurse.say("show the second one")["results"] == refs[1:2]
    assert nurse.say("and pressure sores?")["task"] == "search"
    assert "pressure damage · ward 9" in nurse.text.lower()


@pytest.mark.parametrize(
    ("question", "casebase"),
    [
        ("find reviews about the location", "reviews"),
        ("what do guests say about the location", "reviews"),
        ("any past incidents about delayed medical reviews", "incidents"),
    ],
)
def test_a_question_may_name_its_case_base(live, question, casebase):
    state = live.person().say(question)
    assert state["casebase"] == casebase and state["results"]


def test_other_case_bases_are_named_in_their_own_terms(live):
    cook = live.person()
    cook.say("help")
    assert "FAQ" in cook.buttons
    cook.say("search recipes: stir-fry with cashews")
    assert "Cashew Stir-Fry" in cook.text and "Most often" not in cook.text
    cook.say("recipe: something vegan with rosemary")
    assert "Request: something vegan with rosemary" in cook.text


def test_a_large_result_is_counted_whole_and_tallied_over_its_closest(live, tmp_path):
    rows = [f"Kiln {number} cracked,Relined the kiln." for number in range(520)]
    (tmp_path / "kilns.csv").write_text("\n".join(["description,action", *rows]))
    live.run("casebase", "create", "kilns", "--from", tmp_path / "kilns.csv")
    potter = live.person()
    potter.say("search kilns: cracked")
    assert "Found 520 reports" in potter.text
    assert "Most often recorded in the closest 500:\n• Relined the kiln. (500 of 500)" in potter.text


def test_a_count_is_refined_widened_and_listed(live):
    fields = {"kind": "fall", "where": "Ward 41", "when": "2021-03-09T02:00", "harm": "low"}
    ref = live.site.casebase("incidents").save(Case(text="Fell.", solution="Helped up.", fields=fields))
    nurse = live.person()
    answer = nurse.say("how many falls on ward 41 in March 2021?")["answer"]
    period = ["2021-03-01", "2021-03-31"]
    assert answer == {
        "count": 1,
        "filters": {"kinds": ["fall"], "wards": ["ward 41"], "periods": [period]},
        "groups": [],
    }
    assert nurse.say("and on ward 42?")["answer"]["count"] == 0
    assert "Fall · ward 42 · March 2021: 0 reports" in nurse.text
    [off] = (each["payload"] for each in nurse.state["view"]["filters"] if each["title"] == "ward 42")
    assert nurse.say(off, "by ward")["answer"]["groups"] == [["ward 41", 1]]
    assert nurse.press("List them")["results"] == [ref]


def test_a_follow_up_does_not_slip_past_what_was_declined(live):
    nurse = live.person()
    for text in ("how many falls were reported by agency staff", "and on ward 9?"):
        assert nurse.say(text)["answer"] is None and "by agency staff" in nurse.text
    assert nurse.press("Answer the rest")["answer"]["filters"] == {"kinds": ["fall"], "wards": ["ward 9"]}


def test_what_was_done_comes_with_its_lesson(live):
    case = Case(text="The gramophone toppled over.", solution="Moved it.", fields={"kind": "other"})
    ref = live.site.casebase("incidents").save(case)
    Steps(live.site.records("incidents"), ref, "a manager").close(
        "Shelf mended.", "Bolt shelves to the wall."
    )
    nurse = live.person()
    nurse.say("what did we do about the gramophone")
    assert f"• Bolt shelves to the wall. ({ref})" in nurse.text


@pytest.mark.parametrize("text", ["total of 3 doses missed on ward 7", "someone wandered off the ward"])
def test_words_that_may_be_an_account_or_a_search_are_not_lost(live, text):
    nurse = live.person()
    state = nurse.say(text)
    if state["task"] == "search":
        state = nurse.press("Report that")
    assert state["fields"]["description"] == text


def test_a_code_that_is_no_reference_is_searched_for(live):
    nurse = live.person()
    account = "pump AB-90233 stopped with a flat battery on ward 7 yesterday at 6am, no harm"
    ref = nurse.say(account, "Swapped the pump.", "save")["saved"]
    for texts in (["search: AB-90233"], ["show AB-90233"], ["AB-90233", "as a search"]):
        assert live.person().say(*texts)["results"] == [ref]
    nurse.say("search: AB-90234")
    assert "nothing with the reference AB-90234" in nurse.text
