"""The kind of an incident in the chat."""

FALL = "pt slid off the commode on ward 7 yesterday at 6am, low harm"
ODD = "something odd happened with the lady"


def test_a_kind_is_read_back_and_chooses_the_suggestions(live):
    nurse = live.person()
    assert nurse.say(FALL)["fields"]["kind"] == "fall"
    assert "Kind: fall" in nurse.text and "falls risk" in nurse.text
    assert nurse.say("change kind", "equipment")["fields"]["kind"] == "equipment"
    assert "falls risk" not in nurse.text


def test_a_corrected_kind_can_be_undone_and_outlasts_more_description(live):
    nurse = live.person()
    assert nurse.say(FALL, "Helped up.", "sorry, it was an equipment fault")["fields"]["kind"] == "equipment"
    assert nurse.say("undo")["fields"]["kind"] == "fall"
    assert nurse.say("kind: equipment", "oh and she fell on her knee")["fields"]["kind"] == "equipment"


def test_an_unsure_kind_is_asked_for_with_the_likeliest_as_buttons(live):
    nurse = live.person()
    nurse.say("new incidents", ODD, "yesterday at 6am", "ward 7", "none")
    assert "What kind of incident" in nurse.text and len(nurse.buttons) == 4
    assert nurse.say("drug error")["fields"]["kind"] == "medication"


def test_a_saved_kind_is_confirmed_and_can_be_amended(live):
    nurse, records = live.person(), live.site.records("incidents")
    ref = nurse.say(FALL, "Helped up.", "save")["saved"]
    assert not records.get(ref).case.kind_inferred
    nurse.say(f"amend {ref} kind: equipment", "yes")
    assert records.get(ref).case.fields["kind"] == "equipment"


def test_when_and_where_do_not_sway_the_kind(live):
    for account in ("{} on ward 7 yesterday at 6am", "ward 7, yesterday at 6am. {}"):
        state = live.person().say("incident: " + account.format("there was a mix up with the paperwork"))
        assert state["fields"]["kind"] == "other"


def asked_for_the_kind(live):
    nurse = live.person()
    state = nurse.say(f"incident: {ODD}", "yesterday at 6am, ward 7, low harm")
    assert state["asking"] == "kind" and "tell me what you did" in nurse.text
    return nurse


def test_an_action_passes_over_the_question_about_the_kind(live):
    nurse = asked_for_the_kind(live)
    state = nurse.say("Informed the nurse in charge.")
    assert (state["asking"], state["draft"]) == ("confirm", ["Informed the nurse in charge."])
    assert "kind" not in state["fields"] and "kind: other" in nurse.buttons.values()
    assert nurse.press("Move it to description")["draft"] == []
    nurse.say("undo", "Informed the nurse in charge.")
    case = live.site.records("incidents").get(nurse.say("yes")["saved"]).case
    assert (case.text, case.solution, case.kind_inferred) == (ODD, "Informed the nurse in charge.", True)


def test_when_and_where_do_not_sway_a_guessed_kind(live):
    nurse = live.person()
    assert nurse.say(f"incident: ward 7, yesterday at 6am. {ODD}", "low")["asking"] == "kind"
    case = live.site.records("incidents").get(nurse.say("don't know", "Told sister.", "save")["saved"]).case
    assert (case.fields["kind"], case.kind_inferred) == ("other", True)


def test_a_kind_that_was_passed_over_can_still_be_picked(live):
    nurse = asked_for_the_kind(live)
    nurse.say("Informed the nurse in charge.")
    state = nurse.press("Other")
    assert (state["fields"]["kind"], state["draft"]) == ("other", ["Informed the nurse in charge."])


def test_an_answer_that_is_no_kind_is_neither_lost_nor_misfiled(live):
    nurse = asked_for_the_kind(live)
    for text in ("no", "low", "paperwork"):
        state = nurse.say(text)
        assert (state["fields"]["description"], state["draft"], state["asking"]) == (ODD, [], "kind")
    state = nurse.say("leave it out", "it was a fall, helped her up")
    assert (state["fields"]["kind"], state["fields"]["description"]) == ("fall", ODD)
    assert nurse.press("Add to action")["draft"] == ["helped her up."]
