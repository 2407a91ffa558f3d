"""The chat page with a second tab, a lost reply or a shared screen."""

import re

from playwright.sync_api import expect

NEEDLESTICK = "needlestick to my thumb on ward 3 yesterday at 2pm, low harm"


def test_save_in_a_stale_tab_saves_nothing_and_keeps_her_words(at_draft, visit, nurse, scald):
    stale, other = at_draft, visit(f"#token={nurse.token}")
    stale.sentence(2).fill("Cooled the shin.")
    stale.box.fill("Rang the daughter.")
    other.press("Save")
    first = other.saved().case
    other.say(NEEDLESTICK)
    other.say("rewrite: Washed the thumb.")

    stale.press("Save")
    expect(stale.sentence(1)).to_have_value("Washed the thumb.")
    expect(stale.page.locator(".saved")).to_contain_text(first.ref)
    expect(stale.box).to_have_value("Rang the daughter.")
    expect(stale.stranded).to_contain_text("Cooled the shin.")

    stale.box.fill("")
    stale.press("Save")
    second = stale.saved().case
    assert (first.text, second.solution) == (scald, "Washed the thumb.")
    expect(stale.reply).to_contain_text("needlestick")
    expect(stale.reply).not_to_contain_text("shin")


def test_a_stale_tab_with_no_edits_does_not_save_the_newer_draft(at_draft, visit, nurse):
    stale, other = at_draft, visit(f"#token={nurse.token}")
    other.press("Remove sentence 1")
    stale.press("Save")
    expect(stale.sentence(1)).to_have_value("Dressed the shin.")
    expect(stale.page.locator(".saved")).to_have_count(0)


def test_stale_edits_follow_their_sentences_or_stay_in_view(at_draft, visit, nurse):
    stale, other = at_draft, visit(f"#token={nurse.token}")
    stale.sentence(1).fill("Sat her down.")
    stale.sentence(3).fill("Bleeped the doctor.")
    other.press("Remove sentence 1")
    stale.press("Save")
    expect(stale.sentence(2)).to_have_value("Bleeped the doctor.")
    expect(stale.stranded).to_contain_text("Sat her down.")
    stale.press("Dismiss")
    expect(stale.stranded).to_be_hidden()
    stale.press("Save")
    assert stale.saved().case.solution == "Dressed the shin. Bleeped the doctor."


def test_an_emergency_in_a_stale_tab_is_heard_and_her_edit_kept(at_draft, visit, nurse):
    stale, other = at_draft, visit(f"#token={nurse.token}")
    stale.sentence(3).fill("Bleeped the doctor.")
    other.press("Remove sentence 1")
    stale.say("bed 6 on ward 9 is unresponsive")
    expect(stale.reply.locator(".urgent")).to_be_visible()
    stale.page.get_by_role("button", name=re.compile("^Resume: ")).click()
    expect(stale.sentence(2)).to_have_value("Bleeped the doctor.")


def test_text_typed_before_a_reply_arrives_is_not_taken_for_stale(at_draft):
    tab, delayed = at_draft, []
    tab.page.route("**/api/chat", lambda route: delayed.append((route, route.fetch())), times=1)
    tab.page.get_by_role("button", name="Remove sentence 1").click()
    while not delayed:
        tab.page.wait_for_timeout(20)
    tab.box.fill("add: Bed lowered.")
    tab.box.press("Enter")
    expect(tab.reply.get_by_label("Sentence 3", exact=True)).to_have_value("Bed lowered.")
    [(route, response)] = delayed
    route.fulfill(response=response)
    tab.settle()
    tab.press("Save")
    assert tab.saved().case.solution == "Dressed the shin. Told the doctor. Bed lowered."


def test_a_lost_reply_is_fetched_again_and_the_edit_made_once(at_draft):
    tab = at_draft
    tab.lose_next_reply()
    tab.say("remove 1")
    expect(tab.reply.get_by_role("alert")).to_contain_text("could not be reached")
    expect(tab.box).to_have_value("remove 1")
    tab.press("Send again")
    expect(tab.sentence(1)).to_have_value("Dressed the shin.")
    expect(tab.box).to_have_value("")


def test_a_reload_after_a_lost_reply_does_not_repeat_the_edits(at_draft):
    tab = at_draft
    tab.sentence(1).fill("Sat her down.")
    tab.page.get_by_label("Add a sentence").fill("Bed lowered")
    tab.lose_next_reply()
    tab.press("Apply changes")
    tab.page.reload()
    tab.press("Save")
    assert tab.saved().case.solution == "Sat her down. Dressed the shin. Told the doctor. Bed lowered."
    expect(tab.stranded).to_be_hidden()


def test_edits_outlast_a_part_being_down(at_draft):
    tab = at_draft
    tab.sentence(1).fill("")
    tab.sentence(3).fill("Bleeped the doctor.")
    tab.page.route("**/api/chat", lambda route: route.fulfill(status=503, json={"detail": "Down."}), times=1)
    tab.press("Save")
    expect(tab.reply.get_by_role("alert")).to_have_text("Down.")
    tab.press("Send again")
    assert tab.saved().case.solution == "Dressed the shin. Bleeped the doctor."


def test_a_redaction_is_seen_before_an_anonymous_save_which_leaves_no_trace(at_draft, nurse):
    tab = at_draft
    expect(tab.reply.locator(".facts")).to_contain_text(nurse.user.name)
    tab.press("Make anonymous")
    tab.sentence(3).fill("Told Dr Okafor.")
    tab.press("Save")
    expect(tab.reply.get_by_role("alert")).to_contain_text("Not saved yet")
    expect(tab.sentence(3)).to_have_value(re.compile("‹name›"))
    tab.press("Save")
    assert tab.saved().author is None
    assert not re.search("scald|Dressed", tab.page.content())
    assert tab.storage() == {"tcbr.token": nurse.token}


def test_send_again_gives_the_reference_of_an_anonymous_save(at_draft):
    tab = at_draft
    tab.press("Make anonymous")
    tab.lose_next_reply()
    tab.press("Save")
    tab.press("Send again")
    record = tab.saved()
    assert record.author is None and record.case.solution.startswith("Helped her up.")
    assert not re.search("scald|Dressed", tab.page.content())


def test_a_report_set_aside_is_still_offered_after_an_anonymous_save(at_draft):
    tab = at_draft
    tab.press("Make anonymous")
    tab.say("bed 6 on ward 9 is unresponsive")
    tab.page.get_by_role("button", name=re.compile("^Resume: ")).click()
    tab.press("Save")
    assert tab.saved().author is None
    tab.page.reload()
    expect(tab.page.get_by_role("list", name="Set aside")).to_contain_text("unresponsive")
    expect(tab.bubbles).to_have_count(0)


def test_unsent_words_are_not_shown_to_the_next_person_in_the_tab(at_draft, live):
    tab, colleague = at_draft, live.person()
    tab.box.fill("half a thought")
    tab.page.goto("about:blank")
    tab.page.goto(f"{live.url}/#token={colleague.token}")
    expect(tab.box).to_be_empty()
    assert tab.storage() == {"tcbr.token": colleague.token}


def test_a_guest_who_opens_another_hotels_link_is_asked_which_she_means(visit, live):
    tab = visit(f"#guest={live.site.users.link('Alder Lodge')}")
    tab.press("Write a review")
    tab.stars("Overall", 2).check()
    tab.press("Continue")
    tab.page.goto("about:blank")
    tab.page.goto(f"{live.url}/#guest={live.site.users.link('Birch Court')}")
    tab.page.get_by_label("Add a sentence").fill("The lift was broken.")
    tab.press("Save")
    tab.reply.get_by_role("button", name="Birch Court").click()
    tab.press("Save")
    case = tab.saved("reviews").case
    assert case.fields["hotel"] == "Birch Court" and case.solution.count("The lift was broken.") == 1
