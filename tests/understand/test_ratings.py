import json
import random
from pathlib import Path

import pytest

from tcbr.spec import Attribute, Scale, load_spec
from tcbr.text.pipeline import parse
from tcbr.understand.claims import Strength
from tcbr.understand.ratings import RatingsReading, read_ratings

MESSAGES = Path(__file__).parent / "messages"
REVIEWS, COURSEWORK = load_spec("reviews"), load_spec("coursework")
NAMES = {attribute.name[0]: attribute.name for attribute in REVIEWS.attributes}
GIVEN = {"overall": 1, "location": 2}


def read(text, asking=None, given=GIVEN, last="location", spec=REVIEWS):
    return read_ratings(parse(text), spec, asking, given, last)


def values(reading):
    return {name: claim.value for name, claim in reading.ratings.items()}


def strengths(reading):
    return {claim.strength for claim in reading.ratings.values()}


def labelled(label):
    """Ratings by first letter, where * stands for every aspect."""
    ratings = {}
    for letter, value in label.strip("-").split():
        ratings |= dict.fromkeys(NAMES.values() if letter == "*" else [NAMES[letter]], int(value))
    return ratings


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("room 3, 5 for service", "r3 s5"),
        ("room and value both 4", "r4 v4"),
        ("loaction 5", "l5"),
        ("servise 5", "s5"),
        ("location 5 😍 value 2 🤢", "l5 v2"),
        ("4", "r4"),
        ("five", "r5"),
        ("⭐⭐⭐⭐", "r4"),
        ("8/10", "r4"),
        ("80%", "r4"),
        ("3.5", "r4"),
        ("terrible", "r1"),
        ("poor", "r2"),
        ("average", "r3"),
        ("very good", "r4"),
        ("Excellent, thanks!", "r5"),
        ("not great", "r2"),
        ("same", "r2"),
        ("same as overall", "r1"),
        ("all 4s except value 2", "c4 r4 s4 v2"),
        ("all 5s except value", "c5 r5 s5"),
        ("the rest 3", "c3 r3 s3 v3"),
        ("3 4 5 2", "c3 r4 s5 v2"),
        ("room 4, no wait 3", "r3"),
        ("room 4. 5 for service", "r4 s5"),
        ("sorry, I meant 3", "l3"),
        ("3 not 2", "l3"),
        ("change overall to 2", "o2"),
        ("change overall to excellent", "o5"),
        ("i said 3 for cleanliness not 5", "c3"),
        ("hi, I'd like to leave a review, service 4", "s4"),
    ],
)
def test_a_message_that_is_only_ratings_states_them(text, label):
    reading = read(text, "room")
    assert values(reading) == labelled(label)
    assert (strengths(reading), reading.words, reading.doubt) == ({Strength.STATED}, "", "")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("excellent location, terrible value", "l5 v1"),
        ("Great hotel", "o5"),
        ("The room was not very good.", "r2"),
        ("5 star service", "s5"),
        ("cramped", "r2"),
        ("it was awful", "r1"),
    ],
)
def test_a_remark_only_suggests_a_rating_and_is_kept(text, label):
    reading = read(text, "room")
    assert (values(reading), strengths(reading), reading.words) == (
        labelled(label),
        {Strength.INFERRED},
        text,
    )


@pytest.mark.parametrize("asking", [None, "overall", "room"])
@pytest.mark.parametrize(
    "text",
    [
        "It was meant to be a great stay for our anniversary but the room was filthy.",
        "It was meant to be a great stay",
        "It should have been a perfect stay.",
        "Room 5 smelled of damp.",
        "Room 1. It was damp.",
        "Room 5. It was awful.",
        "It was damp. Room 1.",
        "Suite 2. We stayed 3 nights.",
        "I got room 5",
        "Lovely welcome! Room 1",
        "A basic place, 3 star. No lift",
        "too expensive, the room too",
        "We had the annexe, room 5, for a week",
        "Why was there no hot water? Never again. I want a refund. Please call me. "
        "They said it was a good room, it wasn't.",
        "They said it was a good room, it wasn't",
        "The lift was broken all weekend and nobody helped with the bags",
        "The service was slow, so I'd like a refund",
        "5 star hotel my foot",
        "It is a 4 star hotel",
        "5 stars? You must be joking",
        "3 nights",
        "2-3 nights of drilling",
        "2:30 in the morning and still no key",
        "One, the bed was hard. Two, it was damp.",
        "1. Dirty towels 2. Broken lift",
        "the room was ****",
        "The staff said 5",
        "We hated the pool, the staff and the food.",
        "all 5s but the room was filthy",
        "The room rate, however, was steep",
        "Great hotel. Terrible hotel.",
        "La habitación 4 estaba sucia, ¡qué horror!",
        "Zimmer 3 war laut.\nNie wieder.",
        "房间很脏",
        "कमरा गंदा था",
    ],
)
def test_prose_gives_no_rating_and_is_kept_whole(text, asking):
    assert read(text, asking) == RatingsReading(words=text)


@pytest.mark.parametrize(
    ("text", "label", "words"),
    [
        ("2, the shower was cold every morning", "r2", "the shower was cold every morning"),
        ("room 2, the window would not shut", "r2", "the window would not shut"),
        ("4 but the bed was hard", "r4", "the bed was hard"),
        ("2 stars because of the noise", "r2", "because of the noise"),
        ("overall 1, so disappointed!", "o1", "so disappointed!"),
        ("value 2, service 3. The lift was broken.", "v2 s3", "The lift was broken."),
        ("1, la ducha estaba fría", "r1", "la ducha estaba fría"),
    ],
)
def test_an_answer_that_opens_the_message_is_cut_from_her_words(text, label, words):
    reading = read(text, "room")
    assert (values(reading), strengths(reading), reading.words) == (labelled(label), {Strength.STATED}, words)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Great hotel. 5 stars. Will be back", "o5"),
        ("5 stars overall. Great hotel", "o5"),
        ("Service 1. Nobody came.", "s1"),
        ("Overall 2. Value 1. The lift was broken.", "o2 v1"),
        ("Room 2/5. It was damp.", "r2"),
        ("waited 45 mins to check in. service 1", "s1"),
        ("bed was hard, value 2. Never again!", "v2"),
    ],
)
def test_a_score_in_a_short_review_is_read_and_the_review_is_kept_whole(text, label):
    reading = read(text, "room")
    assert (values(reading), strengths(reading), reading.words) == (labelled(label), {Strength.STATED}, text)


@pytest.mark.parametrize("sentences", [4, 200])
def test_nothing_is_cut_from_a_longer_review(sentences):
    text = "2, " + " ".join(["The kettle leaked over the carpet every morning."] * sentences)
    assert read(text, "room") == RatingsReading(words=text)
    assert read(f"Hello, I'd like to leave a review. {text}") == RatingsReading(words=text)


@pytest.mark.parametrize(
    "text",
    [
        "hi",
        "write a review",
        "I'd like to leave a review, please",
        "can u write a review for me im rubbish with words",
        "scanned the qr at reception to rate you",
        "my wife says i should rate the hotel",
        "Good morning! Where do I leave feedbak?",
    ],
)
def test_a_greeting_or_a_request_is_not_part_of_the_review(text):
    assert read(text, "overall") == RatingsReading()
    assert read(f"{text}. The lift was broken.", "overall") == RatingsReading(words="The lift was broken.")


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("skip", ("room",)),
        ("n/a", ("room",)),
        ("no opinion on value", ("value",)),
        ("that's all", ("cleanliness", "room", "service", "value")),
    ],
)
def test_skipping(text, skipped):
    assert read(text, "room") == RatingsReading(skipped=skipped)


@pytest.mark.parametrize("text", ["change room", "can I change my room rating?", "go back to the room"])
def test_an_aspect_named_with_no_score_is_reopened(text):
    assert read(text) == RatingsReading(reopened=("room",))


@pytest.mark.parametrize(
    ("text", "asking", "doubt"),
    [
        ("room 412", "room", "Ratings go from 1 to 5, so I can't use 412 for room."),
        ("0 stars", "room", "I can't use 0 stars for room"),
        ("4", None, "which rating"),
        ("3-4", "room", "which rating"),
        ("5 5 4", "room", "which rating"),
        ("sorry, 1", "room", "which rating"),
    ],
)
def test_a_score_that_cannot_be_used_is_asked_about(text, asking, doubt):
    reading = read(text, asking)
    assert (reading.ratings, reading.words) == ({}, "")
    assert doubt in reading.doubt


def test_only_a_plain_all_covers_aspects_that_are_already_rated():
    everything = labelled("*1")
    assert values(read("all 4s", given=everything)) == labelled("*4")
    assert values(read("the rest 4", given=everything)) == {}


def test_coursework_grades():
    names = [attribute.name for attribute in COURSEWORK.attributes]
    sweeping = read("all 4s except grammar 1", "prompt", {}, None, COURSEWORK)
    assert values(sweeping) == dict.fromkeys(names, 4) | {"conventions": 1}
    row = read("4 3 2 1 4 3 2 1 4 3", "prompt", {}, None, COURSEWORK)
    assert values(row) == dict(zip(names, [4, 3, 2, 1, 4, 3, 2, 1, 4, 3], strict=True))
    assert values(read("thesis 3/4", spec=COURSEWORK, given={})) == {"thesis": 3}


def test_a_sites_own_attributes_and_scale():
    attributes = (Attribute(name="waiting_time"), Attribute(name="food", aliases=("meals",)))
    spec = REVIEWS.model_copy(update={"attributes": attributes, "scale": Scale(low=0, high=10)})
    assert values(read("waiting time 0, meals 4/5", given={}, spec=spec)) == {"waiting_time": 0, "food": 8}


def test_a_word_that_is_no_part_of_a_rating_always_reaches_her_words_in_order():
    chance = random.Random(9)
    rating_words = (
        "room service all 4 5 2/5 ⭐ great not for and but so , . - ( ) ? sorry skip same hi review"
    )
    own_words = ["kettle", "leaked", "ducha", "fría"]
    for _ in range(2000):
        typed = chance.choices([*rating_words.split(), *own_words], k=chance.randint(1, 9))
        kept = parse(read(" ".join(typed), chance.choice([None, "room"])).words)
        assert [token.text for token in kept if token.text in own_words] == [
            word for word in typed if word in own_words
        ], typed


def lines(path):
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def model_written_messages():
    for path in sorted(MESSAGES.glob("ratings_[0-9].txt")):
        for message, label in (line.split(" ⇒ ") for line in lines(path)):
            asking, text = message[1:].split(" ", 1) if message.startswith("@") else ("overall", message)
            yield message, text.replace("¶", "\n"), asking, labelled(label)
    for path in sorted(MESSAGES.glob("independent_*/examples/rating_messages.jsonl")):
        for example in map(json.loads, lines(path)):
            yield example["text"].replace("\n", "¶"), example["text"], "overall", example["ratings"]


def test_no_model_written_message_is_misread_and_only_the_listed_ones_are_unread():
    misread, unread = {}, set()
    for message, text, asking, expected in model_written_messages():
        found = values(read(text, asking, {}, None))
        if not found.items() <= expected.items():
            misread[message] = found
        elif found != expected:
            unread.add(message)
    assert misread == {}
    assert unread == set(lines(MESSAGES / "ratings_unread.txt"))
