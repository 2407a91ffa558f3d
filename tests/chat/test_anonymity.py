import re

import pytest
from sqlalchemy import inspect, text

from tcbr.cases import Case
from tcbr.retain.numbering import receipt_code
from tcbr.retain.rows import Filing
from tcbr.retain.steps import Steps

ACCOUNT = "pt fell in bay 2 at 6am"


@pytest.mark.parametrize(
    "message",
    [
        f"I want to report this anonymously. {ACCOUNT}",
        f"{ACCOUNT}, please don't put my name on this",
        f"I'd prefer no one knew I sent this. {ACCOUNT}",
        f"anon please - {ACCOUNT}",
        f"anon pls, {ACCOUNT}",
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


def rows_naming(live, user):
    """Every row with her id, but for the account itself."""
    with live.site.engine.connect() as connection:
        tables = set(inspect(connection).get_table_names()) - {"users", "tokens"}
        rows = [
            (name, row._asdict())
            for name in tables
            for row in connection.execute(text(f"SELECT * FROM {name}"))
        ]
    return [(name, row) for name, row in rows if user.id in str(row) or user.name in str(row)]


def test_no_row_ties_her_to_an_anonymous_report_and_its_receipt_tells_the_outcome(live):
    nurse, colleague = live.person(), live.person()
    nurse.say(ACCOUNT, message_id="first")
    nurse.say("low", "Helped up.", "anonymous")
    ref = nurse.say("save", message_id="last")["saved"]
    [code] = re.findall(r"\w{4}-\w{4}-\w{4}", nurse.text)
    assert nurse.say("save")["saved"] == ref
    assert nurse.say(code)["task"] is None and "waiting for a manager" in nurse.text
    # The gateway's memory of the save has now lapsed, as it does in a restart.
    assert nurse.say("save", message_id="last")["saved"] == ref and code in nurse.text
    assert nurse.say(ACCOUNT, message_id="first")["task"] is None
    Steps(live.site.records("incidents"), ref, "matron").close("The floor was relaid.")
    nurse.say(f"any news on {code.lower().replace('-', ' ')}?")
    assert nurse.text == f"{ref} has been closed. Outcome: The floor was relaid."
    nurse.say("AAAA-BBBB-CCCC")
    assert "No report has that receipt code" in nurse.text
    assert rows_naming(live, nurse.user) == []
    assert colleague.say("save", message_id="last")["saved"] is None
    record = live.site.records("incidents").get(ref)
    assert record.id < 0 and len(record.created_at) == len("2026-03-01")


def anonymous_report(live, draft_id):
    """Its reference and its receipt code, which follows from the id."""
    case = Case(text="Slipped by the sink.", solution="Floor dried.")
    ref = live.site.casebase("incidents").save(case, Filing(draft_id=draft_id, anonymous=True))
    return ref, receipt_code(draft_id)


@pytest.mark.parametrize(("draft_id", "looks_like"), [("39", "RR4"), ("209", "K7"), ("1757", "LOC")])
@pytest.mark.parametrize("message", ["{}", "any news on {}?"])
def test_a_receipt_code_that_looks_like_an_emergency_is_only_a_code(live, draft_id, looks_like, message):
    ref, code = anonymous_report(live, draft_id)
    assert looks_like in code
    nurse = live.person()
    state = nurse.say(message.format(code))
    assert (nurse.text, state["urgent"]) == (f"{ref} is waiting for a manager.", False)
    assert rows_naming(live, nurse.user) == []


@pytest.mark.parametrize(
    "typed", ["ZZ7Q-4RR4-M4JX", "is there news of zz7 4rr4 m4jh", "ZZ7Q-4RRR4-M4JH please"]
)
def test_a_receipt_code_with_a_slip_opens_nothing_and_is_not_stored(live, typed):
    anonymous_report(live, "39")
    nurse = live.person()
    nurse.say(typed)
    assert nurse.text == "No report has that receipt code. Check each letter and try again."
    assert rows_naming(live, nurse.user) == []


@pytest.mark.parametrize("gap", ["", " - ", "—", "\N{NON-BREAKING HYPHEN}", ".", "/", "\n"])
def test_each_receipt_code_is_answered_whatever_parts_its_groups(live, gap):
    (first, one), (second, other) = anonymous_report(live, "39"), anonymous_report(live, "209")
    nurse = live.person()
    nurse.say(f"{one} and {other}".replace("-", gap))
    assert set(nurse.text.splitlines()) == {f"{ref} is waiting for a manager." for ref in (first, second)}


def test_an_emergency_beside_a_receipt_code_is_recorded_without_it(live):
    ref, code = anonymous_report(live, "39")
    nurse = live.person()
    state = nurse.say(f"{code} pt in bay 2 is unresponsive")
    assert [each["kind"] for each in nurse.reply["messages"][:3]] == ["urgent", "text", "outcome"]
    assert "raised by: unresponsive." in nurse.text and ref in nurse.text
    assert state["fields"]["description"] == "pt in bay 2 is unresponsive"
    stored = str(rows_naming(live, nurse.user))
    assert code not in stored and ref not in stored


def test_she_is_told_that_other_words_beside_a_receipt_code_were_not_recorded(live):
    ref, code = anonymous_report(live, "39")
    nurse = live.person()
    nurse.say(f"any news on {code}? also {ACCOUNT}")
    assert ref in nurse.text and "send it again without the code" in nurse.text
    assert rows_naming(live, nurse.user) == []


def test_a_cry_in_the_shape_of_a_receipt_code_raises_the_alarm(live):
    nurse = live.person()
    assert nurse.say("SATS-ONLY-70RA")["urgent"] and "receipt" not in nurse.text


def test_a_report_set_aside_outlasts_an_anonymous_save_without_dating_it(live):
    nurse = live.person()
    nurse.say(ACCOUNT, "another patient has a skin tear from the bed rail in bay 3 yesterday at 7am")
    ref = nurse.say("low", "Dressed it.", "save as anonymous")["saved"]
    left = rows_naming(live, nurse.user)
    assert {name for name, _ in left} == {"events", "conversations"}
    assert {row["timestamp"] for name, row in left if name == "events"} == {1}
    assert ref not in str(left) and "skin tear" not in str(left)
    assert nurse.say("resume")["fields"]["description"] == ACCOUNT
