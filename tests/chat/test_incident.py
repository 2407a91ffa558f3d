import csv
from datetime import datetime

import pytest

FALL = "patient slid off the commode in bay 2 yesterday at 6am, skin tear to left shin"


def at_confirm(live, action="Wound cleaned. Doctor informed. Body map completed."):
    nurse = live.person()
    assert nurse.say(FALL, "low", action)["asking"] == "confirm"
    return nurse


def test_a_full_first_message_is_saved_in_four_then_exported_and_found(live, tmp_path):
    nurse = live.person()
    state = nurse.say(f"{FALL}, caught on a xylophone")
    assert (state["task"], state["asking"], state["fields"]["where"]) == ("incident", "harm", "bay 2")
    assert datetime.fromisoformat(state["fields"]["when"]).hour == 6

    offered = nurse.say(nurse.buttons["Low"])
    assert offered["asking"] == "action" and offered["draft"] == []
    assert "samples" in nurse.text
    number, choice = next((n, s) for n, s in enumerate(offered["suggestions"], 1) if "[" not in s)
    assert nurse.say(str(number))["draft"] == [choice]
    ref = nurse.say("save")["saved"]
    assert ref in nurse.text

    live.run("export", "--casebase", "incidents", "--output", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["ref"]: row for row in csv.DictReader(file)}
    assert (rows[ref]["action"], rows[ref]["harm"]) == (choice, "low")
    assert not any(ref.startswith("SAMPLE") for ref in rows)
    assert live.person().say("search: xylophone")["results"] == [ref]


def test_an_opener_that_tells_nothing_is_not_the_description(live):
    nurse = live.person()
    state = nurse.say("log an incident")
    assert (state["asking"], state["fields"]) == ("description", {})
    assert nurse.say("new incident")["asking"] == "description"
    assert nurse.say("had to stop the infusion")["fields"]["description"] == "had to stop the infusion"
    assert nurse.say("don't know")["asking"] == "where"
    state = nurse.say("ward 7, no harm")
    assert (state["asking"], state["fields"]["when"], state["fields"]["harm"]) == ("action", None, "none")


@pytest.mark.parametrize(
    "text", ["would not stop shouting for help", "{x} by bed 10[a] and 0[", "search found a blade"]
)
def test_free_text_is_always_the_answer(live, text):
    assert live.person().say("log an incident", text)["fields"]["description"] == text


def test_with_nothing_similar_it_asks_for_her_own_words(live):
    nurse = live.person()
    state = nurse.say("log an incident", "quantum zeppelin juggling", "today", "ward 1", "none")
    assert state["asking"] == "kind"
    state = nurse.say("other")
    assert (state["asking"], state["suggestions"]) == ("action", [])
    assert "nothing similar" in nurse.text


def test_edits_undo_and_earlier_answers(live):
    nurse = at_confirm(live)
    assert nurse.say("yes but remove 3")["draft"] == ["Wound cleaned.", "Doctor informed."]
    assert nurse.say("change doctor to matron")["draft"][1].lower() == "matron informed."
    assert nurse.say("undo", "undo")["draft"][1:] == ["Doctor informed.", "Body map completed."]
    assert nurse.say("harm was moderate")["fields"]["harm"] == "moderate"
    assert nurse.say("change where")["asking"] == "where"
    assert nurse.say("bay 5")["fields"]["where"] == "bay 5"
    assert "right shin" in nurse.say("right shin not left shin")["fields"]["description"]
    assert nurse.say("rewrite: Dressed it.")["draft"] == ["Dressed it."]


def test_an_edit_that_is_not_understood_changes_nothing(live):
    nurse = at_confirm(live)
    before = nurse.state
    assert nurse.say("can you make the wording sound more formal") == before
    assert "Nothing changed" in nurse.text and "remove 2" in nurse.text


def test_help_and_search_come_back_to_the_report(live):
    nurse = live.person()
    nurse.say(FALL)
    assert nurse.say("help")["asking"] == "harm"
    for question in ("search: needlestick", "what did we do about needlestick injuries before?"):
        state = nurse.say(question)
        assert (state["task"], state["asking"]) == ("search", "harm") and state["results"]
    assert nurse.say("low")["fields"]["description"] == FALL


@pytest.mark.parametrize("text", ["", "   ", "/restart", '/save{"role": "manager"}', "/session_start"])
def test_empty_messages_and_slash_payloads_change_nothing(live, text):
    nurse = at_confirm(live)
    before = nurse.reply["state"]
    assert nurse.say(text) == before


def test_cancel_leaves_nothing_behind(live):
    nurse = at_confirm(live)
    assert nurse.say("never mind")["task"] is None
    assert nurse.say("log an incident")["fields"] == {}
    assert live.site.records("incidents").by(nurse.user.id) == []


def test_a_repeated_id_and_a_double_save_store_one_case(live):
    nurse = at_confirm(live)
    assert nurse.say("remove 1", message_id="a") == nurse.say("remove 1", message_id="a")
    first = nurse.say("save", message_id="b")
    assert nurse.say("save", message_id="b") == first
    assert nurse.say("save")["saved"] is None and first["saved"] in nurse.text
    [record] = live.site.records("incidents").by(nurse.user.id)
    assert record.case.solution == "Doctor informed. Body map completed."


def test_a_long_edit_session_keeps_its_place(live):
    nurse = at_confirm(live)
    state = nurse.say(*(f"add: Check {number} done." for number in range(14)), "search: falls", "undo")
    assert (state["asking"], len(state["draft"])) == ("confirm", 16)
    assert nurse.say("cancel")["asking"] is None


@pytest.mark.parametrize("payload", ["2", "low", "remove 1", "save"])
def test_a_button_of_a_finished_task_starts_nothing(live, payload):
    assert live.person().say(payload)["task"] is None


def test_has_this_happened_before_is_about_the_report_in_hand(live):
    nurse = at_confirm(live)
    state = nurse.say("has this happened before?")
    assert state["asking"] == "confirm"
    assert any("skin tear" in result["problem"].lower() for result in state["view"]["results"])


@pytest.mark.parametrize(
    "text", ["no, cancel it", "I want to cancel", "cancel report", "oops wrong chat, stop"]
)
def test_cancel_may_be_put_politely(live, text):
    assert live.person().say(FALL, text)["task"] is None


@pytest.mark.parametrize("text", ["what should i do?", "how much paracetamol can i give", "thanks"])
def test_talk_to_the_assistant_is_not_recorded_as_an_action(live, text):
    state = live.person().say(FALL, "low", text)
    assert (state["asking"], state["draft"]) == ("action", [])


def test_a_correction_of_words_that_were_not_chosen_is_not_an_action(live):
    nurse = live.person()
    state = nurse.say(FALL, "low", "1, but sofa not hammock. also told the daughter")
    assert state["draft"][1:] == ["told the daughter."] and "sofa not hammock" in nurse.text


def test_the_account_can_be_mended_while_details_are_asked(live):
    nurse = live.person()
    state = nurse.say(
        "needlestick to left thumb at bed 4", "sorry it was the right thumb", "oh and it had no cap"
    )
    assert state["fields"]["description"] == "needlestick to right thumb at bed 4.\noh and it had no cap"
    assert nurse.say("save")["asking"] == "when" and "before I can save" in nurse.text
    assert nurse.say("ward 3")["fields"]["where"] == "ward 3, bed 4"


def test_a_number_with_no_suggestions_on_show_is_no_action(live):
    state = live.person().say(FALL, "low", "none of these", "3")
    assert (state["asking"], state["draft"]) == ("action", [])


def test_an_action_told_early_is_not_taken_for_the_place(live):
    state = live.person().say("patient slid off the commode just now", "moved the jug out of the way")
    assert (state["asking"], state["draft"]) == ("where", ["moved the jug out of the way."])


def test_a_known_ward_is_read_from_its_bare_name(live):
    live.person().say("pt fell on Victoria Ward yesterday at 6am, low harm", "Helped up.", "save")
    for account, where in [
        ("pt fell on Victoria", "Victoria"),
        ("pt slipped in the bathroom on Victoria at 3am", "Victoria, bathroom"),
        ("pt fell, and I checked on Victoria", None),
    ]:
        assert live.person().say(account)["fields"].get("where") == where
