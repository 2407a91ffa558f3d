import re
from dataclasses import replace

import numpy as np
import pytest

from scripts.opinions import marked
from tcbr.cases import Case, Problem
from tcbr.errors import TcbrError
from tcbr.retain.samples import load_samples
from tcbr.retrieve.index import Index
from tcbr.reuse.letters.ends import as_letter
from tcbr.reuse.letters.phrases import phrases_of
from tcbr.reuse.letters.points import LISTS, POINTS
from tcbr.reuse.letters.tagger import WEIGHTS, labels
from tcbr.reuse.methods import make_method
from tcbr.spec import load_spec

SPEC = load_spec("replies")
ASTOR = (
    "Dear Mr Okafor, Greetings from Hotel Astor! Thank you so much for writing to us. We are thrilled that "
    "you enjoyed your stay. Your wedding on 4 May was a joy. We will refund your dinner. "
    "We look forward to hosting you again. Warm regards, Priya Nair, General Manager, Tel 020 7946 0000"
)


def reply(review, cases=(), **fields):
    method = make_method("letter", Index(SPEC, [*load_samples(SPEC), *cases]))
    return method.draft(Problem(review, fields=fields))


@pytest.fixture
def astor():
    return [Case("RPL-1", "A lovely stay.", ASTOR, fields={"hotel": "Hotel Astor", "overall": "5"})]


def test_a_letter_answers_each_point_and_every_sentence_has_a_source():
    draft = reply("Great location but noisy at night and the bed was hard.", overall="3", hotel="Seaview")
    parts = [sentence.attribute for sentence in draft.sentences]
    assert parts == ["greeting", "thanks", "praised", "faulted", "act", "close", "signature"]
    assert all(word in draft.text for word in ("location", "noise", "bed"))
    assert all(sentence.sources for sentence in draft.sentences)
    letter = as_letter(draft.sentences)
    assert letter.startswith("Dear Guest,\n\nThank")
    assert letter.endswith(".\n\nKind regards,\nThe Management, Seaview")


@pytest.mark.parametrize("stars", ["1", "2", "2/5", ""])
def test_an_unhappy_guest_gets_an_apology_and_no_gladness(stars):
    text = reply(
        "Breakfast was lovely but the shower was broken and the staff were rude.", overall=stars
    ).text
    assert re.search("sorry|apolog", text)
    assert not re.search("glad|delighted|pleased|enjoyed", text)


@pytest.mark.parametrize(
    ("review", "answer"),
    [
        ("Dirty room, rude staff, bad food, no wifi, and someone stole my watch.", "safety and security"),
        ("A waiter grabbed me in the corridor, and the manager just laughed.", "safety and security"),
        ("Noisy, dirty and overpriced. I got food poisoning.", "sorry to hear of your illness"),
    ],
)
def test_a_grave_complaint_is_answered_first(review, answer):
    assert answer in next(s.text for s in reply(review, overall="1").sentences if s.attribute == "faulted")


def test_a_grave_complaint_that_no_reply_has_answered_is_left_to_the_manager():
    cases = [case for case in load_samples(SPEC) if "illness" not in case.solution]
    draft = make_method("letter", Index(SPEC, cases)).draft(
        Problem("I got food poisoning.", fields={"overall": "1"})
    )
    assert "[your answer about your illness]" in draft.text


def test_a_hotel_keeps_its_voice_and_signature_but_not_another_guests_facts(astor):
    text = reply("Loved it", astor, overall="5", hotel="hotel astor").text
    assert "Thank you so much for writing to us." in text
    assert text.endswith("Warm regards, Priya Nair, General Manager, Hotel Astor")
    assert not re.search(r"Okafor|Greetings|wedding|refund|\d", text)


def test_another_hotel_never_gets_that_signature(astor):
    text = reply("Loved it", astor, overall="5", hotel="Seaview").text
    assert text.endswith("The Management, Seaview")
    assert not re.search("Priya|Astor", text)


@pytest.mark.parametrize(
    ("given", "signed"),
    [("Sam Lee\nOwner", "Warm regards, Sam Lee, Owner"), ("Best wishes,\nSam", "Best wishes, Sam")],
)
def test_a_given_signature_wins(astor, given, signed):
    draft = reply("Loved it", astor, overall="5", hotel="Hotel Astor", signature=given)
    assert draft.sentences[-1].text == signed


def part(draft, name):
    return " ".join(sentence.text for sentence in draft.sentences if sentence.attribute == name)


def test_praise_is_one_sentence_in_her_own_words():
    draft = reply(
        "Friendly staff. The room was neat and clean. Delicious food, great breakfast.", overall="5"
    )
    [praise] = [sentence.text for sentence in draft.sentences if sentence.attribute == "praised"]
    assert all(name in praise for name in ("our friendly staff", "the clean room", "the delicious food"))


@pytest.mark.parametrize(
    ("review", "stars", "faulted", "spared"),
    [
        ("Lovely stay, but the food is costly.", "4", "value|prices", "food"),
        ("The bed sheets were torn.", "3", "linen", "bed"),
        ("The facilities are good. Breakfast was average.", "3", "breakfast", "facilities"),
        ("Polite staff. Helpful staff. Friendly staff. The service was slow.", "2", "service", "room"),
    ],
)
def test_it_answers_only_what_she_faulted(review, stars, faulted, spared):
    answer = part(reply(review, overall=stars), "faulted")
    assert re.search(faulted, answer) and spared not in answer


@pytest.mark.parametrize(
    ("review", "answer"),
    [
        ("Lovely staff and a great view. The Wi-Fi rarely worked.", "Wi-Fi"),
        ("A good hotel. We could hear every word from next door.", "noise"),
        ("Nice place. My only concern is that you cannot leave your car anywhere.", "parking"),
        ("Pros: friendly staff. Cons: the breakfast.", "breakfast"),
        ("Good food, but the pool was closed.", "pool"),
    ],
)
def test_a_complaint_within_a_good_review_is_answered(review, answer):
    assert answer in part(reply(review, overall="4"), "faulted")


@pytest.mark.parametrize(
    "review",
    [
        "Really cheap, and less noisy than the hotels in town. Friendly staff.",
        "Friendly staff. We did not try the food. Our train was two hours late.",
        "Friendly staff. Hot and cold water all day, and no problems with the Wi-Fi.",
        "Friendly staff. The breakfast used to be poor, but now it is excellent.",
        "Friendly staff. The food is better than average.",
        "Friendly staff. There is a gym, which we had no time for.",
        "Friendly staff. We asked to keep the room till four and they agreed.",
    ],
)
def test_it_does_not_apologise_for_what_she_never_faulted(review):
    draft = reply(review, overall="4")
    assert "staff" in draft.text and not part(draft, "sorry") and not part(draft, "faulted")


def test_a_complaint_about_no_known_point_is_answered_in_general_words():
    draft = reply("Great location. The only drawback was the newspaper.", overall="3")
    assert "some things" in part(draft, "sorry") and not part(draft, "faulted")


def test_more_complaints_than_it_names_are_not_passed_over():
    review = (
        "Rude staff. Filthy bathroom. No Wi-Fi. The lift was broken. The food was awful. Very noisy. "
        "The bed was lumpy. The television did not work. Parking was a nightmare."
    )
    assert "including" in part(reply(review, overall="1"), "faulted")


def test_a_complaint_gets_an_apology_and_a_suggestion_is_noted():
    draft = reply("The shower was broken. It would be nice to have more choice at breakfast.", overall="3")
    sorry, noted = (sentence.text for sentence in draft.sentences if sentence.attribute == "faulted")
    assert re.search("(sorry|apolog).*(bathroom|shower)", sorry)
    assert "breakfast" in noted and not re.search("sorry|apolog", noted)


@pytest.mark.parametrize(
    "review",
    [
        "Friendly staff and a lovely room. The food was ok.",
        "Friendly staff and a lovely room. It is a bit far from the station.",
    ],
)
def test_a_pleased_guests_passing_remark_is_not_taken_for_a_complaint(review):
    draft = reply(review, overall="4")
    assert "staff" in part(draft, "praised") and not part(draft, "faulted")


def test_five_stars_do_not_hide_a_plain_complaint():
    assert "Wi-Fi" in part(reply("Lovely staff. The Wi-Fi never worked.", overall="5"), "faulted")


def test_a_plain_complaint_stands_beside_praise_of_the_same_thing():
    review = (
        "The waiters were wonderful. The housekeepers were so kind. The porter could not do enough for us. "
        "The front desk staff were very unhelpful."
    )
    assert "service" in part(reply(review, overall="4"), "faulted")


@pytest.mark.parametrize("review", ["Rooms were dirty. Food was bad.", "Filthy bathroom, stained sheets."])
def test_dirt_is_named_once_as_cleanliness(review):
    assert part(reply(review, overall="1"), "faulted").lower().count("clean") == 1


def test_a_clean_room_with_another_fault_is_not_called_dirty():
    assert "cleanliness" not in part(reply("The rooms are clean but very small.", overall="3"), "faulted")


def test_one_complaint_is_not_answered_under_two_names():
    answer = part(
        reply("Breakfast was awful. The breakfast food was cold and stale.", overall="2"), "faulted"
    )
    assert ("breakfast" in answer) != ("food" in answer)


def test_the_dirty_things_are_named():
    answer = part(reply("The pool was filthy. The bathroom was dirty too.", overall="1"), "faulted")
    assert re.search("the cleanliness of the (pool and bathroom|bathroom and pool)", answer)


def test_each_thing_in_a_list_of_faults_is_answered():
    answer = part(reply("The breakfast, the lift and the Wi-Fi were all dreadful.", overall="1"), "faulted")
    assert all(name in answer for name in ("breakfast", "lift", "Wi-Fi"))


def test_a_mere_remark_is_only_noted_and_a_fault_is_looked_into():
    remark = reply("Lovely staff. A few more TV channels would be nice.", overall="4")
    fault = reply("Lovely staff. The rates are far too high for what you get.", overall="4")
    assert "television" in part(remark, "faulted") and not re.search("look into|improve", remark.text)
    assert re.search("prices.*, and will", part(fault, "faulted"))


def test_three_stars_that_it_cannot_read_get_neither_gladness_nor_an_apology():
    text = reply("Отель хороший, но завтрак мог бы быть лучше.", overall="3").text
    assert "hank" in text and not re.search(r"sorry|apolog|glad|pleased|\[", text)


@pytest.mark.parametrize(
    "review",
    [
        "Le personnel est très aimable. Par contre, le wifi ne fonctionnait pas.",
        "Das Personal war sehr freundlich. Leider hat das WLAN nicht funktioniert.",
        "El personal fue muy amable, pero el wifi no funcionaba.",
        "Personale molto gentile. Purtroppo il wifi non funzionava.",
        "Os funcionários são muito simpáticos, mas o wifi não funcionava.",
        "Het personeel was erg vriendelijk. Helaas werkte de wifi niet.",
    ],
)
def test_a_review_in_another_language_is_answered_point_by_point(review):
    draft = reply(review, overall="3")
    assert re.search("staff|service", part(draft, "praised")) and "Wi-Fi" in part(draft, "faulted")


@pytest.mark.parametrize("review", ["Awful.", "Terrible!"])
def test_one_word_can_set_the_tone(review):
    assert re.search("sorry|apolog", reply(review).text)


def test_another_hotels_sentence_is_put_in_the_plural():
    letter = (
        "Dear Guest, Thank you for your review. I am delighted that you enjoyed your stay. Regards, Astor"
    )
    cases = [Case("RPL-1", "Loved it", letter, fields={"hotel": "Astor", "overall": "5"})]
    problem = Problem("Loved it", fields={"hotel": "Seaview", "overall": "5"})
    assert "We are delighted" in make_method("letter", Index(SPEC, cases)).draft(problem).text


@pytest.mark.parametrize("stars", ["1", "3", "5"])
def test_a_diner_is_not_thanked_for_a_stay(stars):
    verdict = "superb" if stars == "5" else "dreadful"
    for day in ("Monday", "Friday", "Sunday"):
        text = reply(f"We came for lunch on {day}. The food was {verdict}.", overall=stars).text
        assert "food" in text and not re.search(r"stay|\[", text)


@pytest.mark.parametrize(
    ("review", "stars"),
    [
        ("The prawns were superb and the waiter was charming.", "5"),
        ("We didn’t stay here, but the rooftop has a lovely view.", "4"),
        ("We had a confirmed booking, but they turned us away at night and said there was no room.", "1"),
    ],
)
def test_nothing_is_said_of_a_stay_that_may_not_have_happened(review, stars):
    assert not re.search(r"stay|\[", reply(review, overall=stars).text)


@pytest.mark.parametrize(
    ("review", "stars", "occasion"),
    [
        ("We came for our honeymoon. Lovely room.", "5", "your honeymoon"),
        ("Our tenth wedding anniversary, and a lovely room.", "5", "the anniversary celebration"),
        ("It was our 1st year wedding anniversary. Lovely room.", "5", "the anniversary celebration"),
        ("We held my daughter’s wedding here. Great food.", "4", "such a special occasion"),
        ("We celebrated a birthday here. Lovely staff.", "5", "the birthday celebration"),
        ("Lovely room, and good for honeymoon couples.", "5", None),
        ("A filthy room ruined our honeymoon.", "1", None),
    ],
)
def test_a_pleased_guests_own_occasion_is_named(review, stars, occasion):
    thanks = part(reply(review, overall=stars), "thanks")
    found = re.search("choosing us for (.*?),", thanks)
    assert (found and found[1]) == occasion and thanks.lower().count("thank") == 1


def test_without_stars_it_is_glad_only_when_sure():
    text = reply("Good location. Nice pool. Lovely view. The manager was rude.").text
    assert "sorry" in text or "apolog" in text
    assert not re.search("glad|delighted|pleased|enjoyed", text)


def test_like_reviews_get_different_letters_and_one_review_the_same():
    reviews = [f"We stayed {nights} nights. Friendly staff." for nights in range(2, 8)]
    letters = [reply(review, overall="5").text for review in reviews]
    assert len(set(letters)) >= 4 and letters[0] == reply(reviews[0], overall="5").text


def test_it_declines_with_neither_stars_nor_an_opinion():
    assert not reply("We stayed two nights.").sentences


def test_stars_off_the_scale_are_refused():
    with pytest.raises(TcbrError, match="stars go from 1 to 5"):
        reply("Loved it", overall="9")


def test_it_follows_the_live_case_base(astor):
    index = Index(SPEC, load_samples(SPEC))
    method, problem = make_method("letter", index), Problem("Loved it", fields=astor[0].fields)
    drafts = [method.draft(problem).text]
    for case in (astor[0], replace(astor[0], retired=True)):
        index.add([case])
        drafts.append(method.draft(problem).text)
    assert ["for writing to us" in text for text in drafts] == [False, True, False]


def test_the_shipped_weights_were_learned_from_todays_reviews_which_cover_every_point():
    with np.load(WEIGHTS) as learned:
        assert learned["digest"] == marked.digest(), "See scripts/opinions/README.md"
    assert set(labels()) == {*POINTS, "stay", "other"} - {"precautions", "tips", "selling", "vegetarian menu"}


@pytest.mark.parametrize(
    ("review", "named"),
    [
        ("Lovely stay. Special thanks to Priya, who was so helpful.", "Priya and the team"),
        ("Great hotel. Mr. Okafor at the front desk was very kind.", "Mr Okafor and the team"),
        ("Great job by the waiters Hilton, papai and brijesh.", "Hilton, Papai, Brijesh and the team"),
        ("Mr Anil Rao was so helpful. Thank you, Mr Rao, for the cake.", "Mr Anil Rao and the team"),
        ("Mr Anil Bhat was so helpful. Thank you, Mr Bhatt, for the cake.", "Mr Anil Bhat and the team"),
        ("Special thanks to the manager G.S Rana, who was so helpful.", "Rana and the team"),
        ("Priya was so helpful. Bruno, their dog, was a friendly companion.", "Priya and the team"),
        ("Very helpful staff, thank you all - Priya Nair", None),
        ("Great hotel, and my wife Priya loved the friendly staff.", None),
        ("Lovely stay. We got a great deal, thanks to Expedia.", None),
        ("Nice room, but Daniel at the front desk was very rude.", None),
    ],
)
def test_it_thanks_by_name_only_staff_whom_she_praised(review, named):
    found = re.search(r"kind words (?:to|with) (?!the team)(.*?)\.", reply(review, overall="4").text)
    assert (found and found[1]) == named


@pytest.mark.parametrize(("name", "is_thanked"), [("Shreedhar", False), ("Sreedhar", False), ("Priya", True)])
def test_whoever_signs_does_not_pass_thanks_on_to_himself(name, is_thanked):
    draft = reply(f"Special thanks to {name}, who was so helpful.", overall="5", signature="Shreedhar Rao")
    assert (name in part(draft, "cheer")) == is_thanked


def test_a_name_that_one_guest_praised_is_never_given_to_another():
    letter = "Dear Guest, Thank you. We will pass on your kind words to Priya and the team. Regards, Astor"
    cases = [
        Case(f"RPL-{n}", "Priya was great.", letter, fields={"hotel": "Astor", "overall": "5"})
        for n in range(5)
    ]
    assert "Priya" not in reply("Lovely room.", cases, overall="5", hotel="Astor").text


@pytest.mark.parametrize(
    ("review", "name"),
    [
        ("There is no lift.", "the lack of a lift"),
        ("The lift was very slow.", "the lift"),
        ("Sadly they have no in-house restaurant.", "the lack of a restaurant"),
        ("Sadly room service is not available.", "the lack of room service"),
        ("Sadly the pool was under renovation.", "the pool being out of use"),
        ("The Wi-Fi is hopeless, so expect no Wi-Fi.", "the Wi-Fi"),
        ("There is no ventilation.", "the ventilation"),
        ("Sadly the pool was closed by five each day.", "the pool"),
    ],
)
def test_a_thing_that_is_missing_is_named_as_missing(review, name):
    answer = part(reply(f"Friendly staff. {review}", overall="3"), "faulted")
    assert name in answer and not re.search("lack|out of use", answer.replace(name, ""))


@pytest.mark.parametrize(
    "review", ["\ud800 Nice room.", "😀", "room good " * 3000, "cons: " * 2000, "1. " * 4000]
)
def test_an_odd_review_with_stars_still_gets_a_letter(review):
    assert reply(review, overall="4").text.startswith("Dear Guest, ")


def test_a_theft_is_answered_even_under_five_stars():
    draft = reply("Wonderful hotel. My watch was stolen.", overall="5")
    assert part(draft, "sorry") and part(draft, "faulted").startswith("We take safety and security")


@pytest.mark.parametrize(
    ("review", "stars", "how", "name"),
    [
        ("I left my wallet in the room, and housekeeping returned every rupee.", "5", "praised", "honesty"),
        ("We loved being among the pines, with birdsong and fresh air.", "5", "praised", "natural surr"),
        ("They upgraded us to a suite for nothing, what a treat.", "5", "praised", "your upgrade"),
        ("The staff bent over backwards.", "5", "praised", "staff"),
        ("The beach was covered in litter and seaweed.", "2", "faulted", "the beach"),
        ("Workmen were drilling on our floor all day long.", "2", "faulted", "the building work"),
        ("The cleaners kept walking in without knocking.", "2", "faulted", "privacy"),
        ("The shower was cold on three mornings.", "2", "faulted", "hot water"),
        ("The porters kept asking for tips.", "2", "faulted", "the pressure to tip"),
        ("We were pestered all week by timeshare reps.", "2", "faulted", "the sales approaches"),
        ("Nice room. Sadly they serve only vegetarian food.", "4", "faulted", "the vegetarian menu"),
        ("They followed the covid protocols very well.", "5", "praised", "precautions"),
        ("The room stank of cigarettes.", "2", "faulted", "the smell of smoke"),
    ],
)
def test_it_names_what_the_review_is_about(review, stars, how, name):
    assert name in part(reply(review, overall=stars), how)


@pytest.mark.parametrize("point", POINTS)
def test_a_past_reply_about_any_point_is_not_said_to_a_guest_who_never_raised_it(point):
    word = LISTS["points"][point]["words"].split(",")[0].rstrip("*")
    said = f"We are glad that you liked the {word}."
    cases = [Case("RPL-1", "Loved it", f"Dear Guest, {said}", fields={"hotel": "Astor", "overall": "5"})]
    text = reply("Loved it", cases, overall="5", hotel="Astor").text
    assert text.startswith("Dear Guest, ") and said not in text


@pytest.mark.parametrize(
    ("review", "is_grave"),
    [
        ("There is no security, and anybody can walk in at night.", False),
        ("The stairs are slippery and unsafe, with no handrail.", False),
        ("A security guard tried to kiss my daughter.", True),
        ("There is no security, and my bag was stolen.", True),
        ("The stairs are slippery, and my mother fell and broke her wrist.", True),
    ],
)
def test_only_harm_is_left_to_the_manager_and_a_worry_is_answered(review, is_grave):
    cases = [case for case in load_samples(SPEC) if "safety" not in case.solution]
    draft = make_method("letter", Index(SPEC, cases)).draft(Problem(review, fields={"overall": "2"}))
    assert part(draft, "faulted") and ("[" in draft.text) == is_grave


@pytest.mark.parametrize("verdict", ["Would not stay again.", "We won't be back.", "Never again."])
def test_a_guest_who_will_not_return_is_asked_for_another_chance(verdict):
    draft = reply(f"Close to the airport. The room was dirty. {verdict}", overall="3")
    assert re.search("chance|opportunit", part(draft, "close"))


def test_a_review_that_raises_nothing_is_not_told_of_its_concerns():
    letter = "Dear Guest, We will look into the concerns you have highlighted. Regards, Astor"
    cases = [Case("RPL-1", "Bad", letter, fields={"hotel": "Astor", "overall": "2"})]
    assert "concerns" not in reply("Two nights in May.", cases, overall="2", hotel="Astor").text


def test_good_wishes_before_the_signature_are_no_part_of_it():
    letter = "Dear Guest, Thank you for your review. All the best for future!! Regards Astor Inn"
    cases = [Case("RPL-1", "Loved it", letter, fields={"hotel": "Astor", "overall": "5"})]
    assert reply("Loved it", cases, overall="5", hotel="Astor").sentences[-1].text == "Regards, Astor Inn"


@pytest.mark.parametrize(
    ("review", "name"),
    [
        ("The staff were lovely. One porter was useless.", "some aspects of the service"),
        ("The waiters were lovely. The front desk was useless.", "the service at reception"),
        ("The room was big and bright. Our second room was awful.", "some aspects of the room"),
    ],
)
def test_a_thing_both_praised_and_faulted_is_not_condemned_whole(review, name):
    assert name in part(reply(review, overall="2"), "faulted")


def test_a_reservation_that_she_shrugs_off_is_not_answered_but_a_later_one_is():
    review = "Lovely staff. There is some building work, but it did not bother us. The Wi-Fi could be faster."
    answer = part(reply(review, overall="4"), "faulted")
    assert "Wi-Fi" in answer and "building" not in answer


def test_a_part_is_not_named_for_a_wider_complaint():
    review = "The front desk was useless. We came by train on Friday. The porters never did a thing for us."
    answer = part(reply(review, overall="2"), "faulted")
    assert "service" in answer and "reception" not in answer


@pytest.mark.parametrize(
    ("sentence", "is_kept"),
    [
        ("We thank you for the feedback and glad to know you enjoyed your stay.", False),
        ("Thank you for the review and looking forward to hosting you again.", False),
        ("We are grateful for the feedback and glad that you enjoyed your stay.", True),
        ("We thank you for the feedback and are glad that you enjoyed your stay.", True),
    ],
)
def test_a_sentence_that_lacks_a_verb_is_not_passed_on(sentence, is_kept):
    assert (sentence in [phrase.text for phrase in phrases_of(sentence)]) == is_kept
