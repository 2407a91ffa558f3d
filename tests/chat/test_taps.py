"""Typed events, as the web chat sends them."""

REPORT = "pt slid off the commode on ward 7 yesterday at 6am, low harm"
TICK = {"kind": "pick", "number": 1}


def test_ticks_are_taken_with_an_answer_and_not_with_a_search(live):
    nurse = live.person()
    first = nurse.say(REPORT)["suggestions"][0]
    assert nurse.tap(TICK, text="show me falls on ward 9 last month")["draft"] == []
    assert nurse.tap(TICK, text="also rang the daughter")["draft"] == [first, "also rang the daughter."]


def test_a_taps_text_is_never_read_as_english_but_is_screened(live):
    nurse = live.person()
    nurse.say(REPORT, "Helped up. Doctor told.")
    state = nurse.tap(
        {"kind": "retype", "number": 1, "text": ""},
        {"kind": "retype", "number": 2, "text": "remove 1"},
        {"kind": "add", "text": "Rang Mrs Quillfeather"},
        label="Edited the draft",
    )
    assert state["draft"] == ["remove 1.", "Rang Mrs ‹name›."]
    assert live.http.get("/api/chat", headers=nurse.headers).json()["turns"][-1]["text"] == "Edited the draft"


def test_a_stale_tap_changes_nothing_and_shows_the_present_draft(live):
    nurse = live.person()
    old = nurse.say(REPORT, "Helped up. Doctor told.")
    present = nurse.say("remove 1")["draft"]
    for stale in ({"button": "save"}, {"button": "cancel"}, {"text": "remove 1"}):
        state = nurse.tap(on=old, **stale)
        assert (state["view"]["stale"], state["saved"], state["draft"]) == (True, None, present)
    assert "not breathing" in nurse.tap(on=old, text="bed 2 is not breathing")["fields"]["description"]


def test_a_save_that_brings_changes_shows_them_first(live):
    nurse = live.person()
    nurse.say(REPORT, "Helped up.")
    state = nurse.tap({"kind": "add", "text": "Doctor told"}, button="save")
    assert (state["saved"], state["draft"]) == (None, ["Helped up.", "Doctor told."])


def test_stars_off_the_scale_and_unknown_sentences_are_ignored(live):
    guest = live.person("guest")
    guest.say("write a review")
    stars = [
        {"kind": "rate", "attribute": name, "rating": n} for name, n in [("room", 2), ("value", 9), ("x", 1)]
    ]
    assert guest.tap(*stars, {"kind": "swap", "number": 40})["fields"] == {"room": 2}


def test_moving_misfiled_words_spares_the_edits_sent_with_them(live):
    nurse = live.person()
    nurse.say(REPORT, "Helped up.")
    nurse.tap({"kind": "retype", "number": 1, "text": "Hoisted up."}, text="I also rang the daughter")
    state = nurse.press("Move it to description")
    assert state["draft"] == ["Hoisted up."] and "rang the daughter" in state["fields"]["description"]
