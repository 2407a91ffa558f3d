"""What a guest's own turn of phrase asks of her reply."""

import re

import pytest

from tcbr.cases import Case
from tests.applications.test_replies import part, reply


@pytest.mark.parametrize(
    ("review", "is_back"),
    [
        ("This was our third stay. Lovely room.", True),
        ("I have stayed here many times. Lovely room.", True),
        ("I always stay at this hotel.", True),
        ("We are regular guests here, and the room was lovely.", True),
        ("This was our third visit to Bali. Lovely room.", False),
        ("It was my second stay in Paris. Lovely room.", False),
        ("Our friends have stayed here many times. Lovely room.", False),
        ("Lovely room. We would stay here again.", False),
    ],
)
def test_only_a_guest_who_has_come_back_is_welcomed_back(review, is_back):
    assert ("came back" in reply(review, overall="5").text) == is_back


@pytest.mark.parametrize("rated", [[], ["service", "room", "food", "view", "location", "pool"]])
def test_what_she_liked_best_is_named_among_many_points(rated):
    review = (
        "The staff were friendly and always ready to help. The room was big, bright and very comfortable. "
        "The food was delicious and there was plenty of it. The view over the valley was stunning. "
        "The location is perfect for the station. But the best part was the pool."
    )
    assert "pool" in part(reply(review, overall="5", **dict.fromkeys(rated, "5")), "praised")


def test_her_only_complaint_is_answered_though_no_hotel_could_change_it():
    draft = reply("Friendly staff. The only drawback is that it is a bit far from town.", overall="4")
    assert "location" in part(draft, "faulted")


def test_a_price_that_she_found_worth_it_is_no_complaint():
    assert not part(reply("Lovely room. A bit expensive, but worth it.", overall="5"), "faulted")


def test_a_point_found_by_its_words_hides_no_other_in_its_clause():
    draft = reply("The porters kept asking for tips and one of them stole my watch.", overall="1")
    assert part(draft, "faulted").startswith("We take safety and security")


@pytest.mark.parametrize(
    ("remark", "is_ours"),
    [("There is a superb restaurant across the road.", False), ("Their restaurant is superb.", True)],
)
def test_the_hotel_takes_no_credit_for_another_restaurant(remark, is_ours):
    praise = part(reply(f"Friendly staff. {remark}", overall="5"), "praised")
    assert bool(re.search("restaurant|food", praise)) == is_ours


def test_a_pleased_guest_who_praised_nothing_by_name_hears_more_than_an_apology():
    draft = reply("A very good stay on the whole. The Wi-Fi never worked.", overall="4")
    assert "overall" in part(draft, "glad") and "Wi-Fi" in part(draft, "faulted")


def test_one_who_only_found_fault_is_not_said_to_have_enjoyed_it():
    assert "enjoyed" not in reply("The Wi-Fi never worked. The lift needs repair.", overall="4").text


def test_a_dirty_thing_in_a_room_is_not_a_dirty_room():
    answer = part(reply("There was dust on the blanket in the room. Stained sheets.", overall="2"), "faulted")
    assert "linen" in answer and "room" not in answer


def test_a_dirty_room_is_not_lost_behind_a_dirty_bathroom():
    review = "They never cleaned our room, and there was dust everywhere. The bathroom was filthy."
    answer = part(reply(review, overall="1"), "faulted")
    assert re.search("the cleanliness of the (room and bathroom|bathroom and room)", answer)


def test_one_sentence_says_of_the_hotel_once():
    draft = reply("The hotel is spotlessly clean. The building is very well maintained.", overall="5")
    praise = part(draft, "praised")
    assert "cleanliness" in praise and "upkeep" in praise and praise.count("of the hotel") == 1


@pytest.mark.parametrize(
    ("review", "named"),
    [
        ("Special thanks to Mohd. Arif, who was so helpful.", "Mohd. Arif and the team"),
        ("Mr Anil Rao and Mr Anil Gupta were so helpful.", "Mr Anil Rao, Mr Anil Gupta and the team"),
        ("Special thanks to Priya, Anil, Maria, Tom, Sara, Ravi and Elena, who were so helpful.", "everyone"),
    ],
)
def test_nobody_whom_she_thanks_is_split_or_left_out(review, named):
    assert named in part(reply(review, overall="5"), "cheer")


@pytest.mark.parametrize(("name", "is_signer"), [("Mr Kapoor", True), ("Priya", False)])
def test_a_signer_whom_she_praised_says_so(name, is_signer):
    draft = reply(f"Special thanks to {name}, who was so helpful.", overall="5", signature="B.Kapoor")
    assert ("personal mention" in draft.text) == is_signer and "Kapoor" not in part(draft, "cheer")


@pytest.mark.parametrize(
    ("review", "is_hers"),
    [
        ("We came for my 2 year old son's birthday. Lovely room.", True),
        ("We stayed during my cousin's wedding. Lovely room.", False),
    ],
)
def test_only_her_own_familys_occasion_is_named(review, is_hers):
    assert ("choosing us for" in part(reply(review, overall="5"), "thanks")) == is_hers


def test_it_never_says_that_a_complaint_has_been_dealt_with():
    letter = "Dear Guest, We are sorry. We have addressed this with the team. Regards, Astor"
    cases = [Case(f"RPL-{n}", "Noisy", letter, fields={"hotel": "Astor", "overall": "2"}) for n in range(3)]
    assert "addressed" not in reply("Very noisy.", cases, overall="2", hotel="Astor").text
