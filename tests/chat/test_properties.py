"""Seeded random conversations, in which nothing that was given is lost or changed unasked."""

import random

import pytest

STEPS = 22
ASIDES = ["help", "hang on", "hello", "search: falls", "my reports", "be right back", "/restart", "thanks"]
# Each marks its message with a word that appears nowhere else.
MARKS = [
    f"{colour} {thing}"
    for colour in ("purple", "golden", "striped")
    for thing in ("cushion", "blanket", "slipper", "towel", "jug", "stool", "mat", "tray")
]
ANSWERS = {"when": "yesterday at 6am", "where": "ward 7", "harm": "low", "blank": "drop it"}
NURSE_WORDS = [
    "moved the {} out of the way",
    "oh and she was holding a {}",
    "add: Took away the {}.",
    "xray is at 3pm in radiology, with the {}",
]
GUEST_WORDS = [
    "The {} in room 5 was great.",
    "Why was there no {}?",
    "It was meant to be an excellent {} but it was not",
]


class Watched:
    """A conversation, with the values and words that it must hold."""

    def __init__(self, person, chance):
        self.person, self.chance = person, chance
        self.marks = chance.sample(MARKS, len(MARKS))
        self.values, self.words = {}, []

    def write(self, templates, by_tap=False):
        self.words.append(self.marks.pop())
        text = self.chance.choice(templates).format(self.words[-1])
        if by_tap:
            self.person.tap({"kind": "add", "text": text})
        else:
            self.person.say(text)
        # Words that the assistant asks about, or offers to record, are put where it suggests.
        offers = [
            payload
            for payload in self.person.buttons.values()
            if payload in ("as typed", "as the description")
        ]
        if self.words[-1] not in self.on_record():
            assert offers, (text, self.person.text)
            self.person.say(offers[0])

    def on_record(self):
        state = self.person.state
        return " ".join([state["fields"].get("description", ""), *state["draft"]])

    def detour(self):
        move = self.chance.choice(["aside", "aside", "cancel", "stale", "park"])
        if move == "aside":
            self.person.say(self.chance.choice(ASIDES))
        elif move == "cancel":
            self.person.say("cancel", "undo")
        elif move == "stale":
            old = {"view": self.person.state["view"] | {"version": -1}}
            self.person.tap({"kind": "retype", "number": 1, "text": ""}, on=old, button="cancel")
        else:
            self.person.say(f"new {self.person.state['view']['casebase']}", "resume")

    def check(self):
        fields = self.person.state["fields"]
        assert {name: fields.get(name) for name in self.values} == self.values
        assert [words for words in self.words if words not in self.on_record()] == []


@pytest.mark.parametrize("seed", range(6))
def test_a_report_keeps_its_values_and_words(live, seed):
    chance = random.Random(seed)
    nurse = live.person()
    nurse.say("patient slid off the commode")
    talk = Watched(nurse, chance)
    for _ in range(STEPS):
        asking, move = (
            nurse.state["asking"],
            chance.choice(["answer", "answer", "write", "detour", "correct"]),
        )
        if move == "answer" and asking in ANSWERS:
            fields = nurse.say(ANSWERS[asking])["fields"]
            talk.values |= {asking: fields[asking]} if asking != "blank" else {}
        elif move == "answer" and asking == "action" and nurse.state["suggestions"]:
            nurse.tap({"kind": "pick", "number": 1})
        elif move == "correct" and "where" in talk.values:
            talk.values["where"] = f"ward {chance.randint(1, 30)}"
            nurse.say(f"sorry, it was {talk.values['where']}")
        elif move == "detour" or asking == "blank":
            talk.detour()
        else:
            talk.write(NURSE_WORDS, by_tap=asking == "confirm" and chance.random() < 0.3)
        talk.check()


@pytest.mark.parametrize("seed", range(6))
def test_a_review_keeps_its_stars_and_words(live, seed):
    chance = random.Random(seed)
    guest = live.person("guest")
    talk = Watched(guest, chance)
    talk.values = dict(guest.say("overall 1")["fields"])
    for _ in range(STEPS):
        asking, move = guest.state["asking"], chance.choice(["answer", "answer", "write", "detour", "stars"])
        name, rating = chance.choice(["overall", "room", "value"]), chance.randint(1, 5)
        if move == "answer" and asking == "confirm":
            guest.say("another")
        elif move == "answer":
            talk.values[asking] = rating
            guest.say(str(rating))
        elif move == "stars":
            talk.values[name] = rating
            guest.tap({"kind": "rate", "attribute": name, "rating": rating})
        elif move == "detour":
            talk.detour()
        else:
            talk.write(GUEST_WORDS)
        talk.check()
