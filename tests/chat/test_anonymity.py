import pytest

ACCOUNT = "pt fell in bay 2 at 6am"


@pytest.mark.parametrize(
    "message",
    [
        f"I want to report this anonymously. {ACCOUNT}",
        f"{ACCOUNT}, please don't put my name on this",
        f"I'd prefer no one knew I sent this. {ACCOUNT}",
        f"anon please - {ACCOUNT}",
    ],
)
@pytest.mark.parametrize("lead_up", [[], ["new incident"]])
def test_a_wish_inside_an_account_is_granted_and_stays_out_of_the_record(live, lead_up, message):
    state = live.person().say(*lead_up, message)
    assert (state["anonymous"], state["fields"]["description"]) == (True, ACCOUNT)


def test_a_wish_beside_an_action_stays_out_of_the_actions(live):
    state = live.person().say(ACCOUNT, "low", "Helped her up. Can you keep my name out of this?")
    assert (state["anonymous"], state["draft"]) == (True, ["Helped her up."])


def test_the_confirmation_says_whose_name_the_report_will_carry(live):
    nurse = live.person()
    nurse.say(ACCOUNT, "low", "Helped up.")
    assert f"Reporter: {nurse.user.name}" in nurse.text
    nurse.press("Make anonymous")
    assert "Reporter: anonymous" in nurse.text
    assert nurse.say("put my name on it after all")["anonymous"]
    assert not nurse.press("Use my name")["anonymous"]


def test_save_as_anonymous_saves_and_a_repeat_gives_the_reference_again(live):
    nurse = live.person()
    nurse.say(ACCOUNT, "low", "Helped up.")
    ref = nurse.say("save as anonymous", message_id="lost")["saved"]
    assert live.site.records("incidents").get(ref).author_id is None
    assert nurse.say("save as anonymous", message_id="lost")["saved"] == ref


def test_words_about_anonymity_in_another_case_base_are_only_words(live):
    question = "I want to stay anonymous. Can I still join the library?"
    assert live.person().say(f"faq: {question}")["fields"]["question"] == question
