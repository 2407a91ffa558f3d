"""Edits and choices of suggestions, as people type them."""

import json
from pathlib import Path

import pytest

from tcbr.cases import Sentence
from tcbr.revise.operations import apply_edits
from tcbr.spec import load_spec
from tcbr.text.pipeline import parse
from tcbr.understand.claims import Strength, says_more
from tcbr.understand.edits import read_another, read_edits
from tcbr.understand.picks import read_picks

MESSAGES = Path(__file__).parent / "messages"
FALL = [
    "Assisted back to bed.",
    "Cold pack applied to left thumb.",
    "Consultant informed at 03:00.",
    "Next of kin informed.",
    "Checked for injuries.",
]
STAY = ["Staff were helpful.", "The spa was relaxing.", "The free shuttle was a bit slow."]


def lines(path):
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


DRAFT_LINES = [line.split(": ", 1) for line in lines(MESSAGES / "drafts.txt")]
DRAFTS = {name: text.split(" | ") for name, text in DRAFT_LINES}
BATCHES = sorted([*MESSAGES.glob("edits_*.txt"), *MESSAGES.glob("picks_*.txt")])
REFUSED = set(lines(MESSAGES / "refused.txt"))
RELABELLED = dict(line.split(" ⇒ ") for line in lines(MESSAGES / "relabelled.txt"))


def claim_on(reader, message, draft):
    return reader(parse(message), [Sentence(text) for text in draft])


def edited(message, draft):
    claim = claim_on(read_edits, message, draft)
    if claim is None or claim.value is None:
        return None
    return [sentence.text for sentence in apply_edits([Sentence(text) for text in draft], claim.value)]


def picked(message, draft):
    claim = claim_on(read_picks, message, draft)
    if claim is None:
        return [message]
    return None if claim.value is None else [sentence.text for sentence in claim.value]


def labelled(label, draft):
    texts = []
    for part in label.split(" | "):
        numbers = part.replace(" ", "").isdigit()
        texts += [draft[int(number) - 1] for number in part.split()] if numbers else [part]
    return texts


def comparable(texts):
    return " ".join(f"{text.lower().rstrip('.')}." for text in texts)


def outcomes(batch):
    """Each line of a batch, with "right", "refused" or the wrong draft that it gave."""
    read = edited if batch.name.startswith("edits") else picked
    for line, label in (example.split(" ⇒ ") for example in lines(batch)):
        name, message = line.replace("¶", "\n").split(": ", 1)
        label = message if label == "own" else RELABELLED.get(line, label)
        result = read(message, DRAFTS[name])
        if result is None:
            yield line, "right" if label == "-" else "refused"
        else:
            yield line, "right" if comparable(result) == comparable(labelled(label, DRAFTS[name])) else result


def phrase_outcomes(path):
    """The same for examples that list the phrases which the draft must and must not hold."""
    for example in map(json.loads, lines(path)):
        result = edited(example["text"], example["draft"])
        text = " ".join(result or ()).lower()
        held = [phrase.lower() in text for phrase in example["must_contain"]]
        gone = [phrase.lower() not in text for phrase in example["must_not_contain"]]
        yield example["text"], "refused" if result is None else "right" if all(held + gone) else result


@pytest.mark.parametrize("batch", BATCHES, ids=lambda batch: batch.stem)
def test_no_line_is_edited_wrongly(batch):
    found = dict(outcomes(batch))
    assert {line: outcome for line, outcome in found.items() if outcome not in ("right", "refused")} == {}
    assert {line for line, outcome in found.items() if outcome == "refused"} == REFUSED & set(found)


@pytest.mark.parametrize("folder", ["independent_a", "independent_b"])
def test_every_independent_message_is_edited_rightly(folder):
    found = phrase_outcomes(MESSAGES / folder / "examples" / "edit_messages.jsonl")
    assert {line: outcome for line, outcome in found if outcome != "right"} == {}


def test_the_lists_hold_only_lines_that_exist():
    known = {line.split(" ⇒ ")[0] for batch in BATCHES for line in lines(batch)}
    assert REFUSED | set(RELABELLED) <= known
    assert len(DRAFTS) == len(DRAFT_LINES)


@pytest.mark.parametrize(
    ("draft", "message", "label"),
    [
        (FALL, "remove 2-4", "1 5"),
        (FALL, "drop the last one", "1 2 3 4"),
        (FALL, "ran out of cold packs so take that off", "1 3 4 5"),
        (FALL, "take out the next of kin bit, havent rung them yet", "1 2 3 5"),
        (FALL, "only keep the first two", "1 2"),
        (FALL, "all fine except 3", "1 2 4 5"),
        (FALL, "no, chair not bed and save", "Assisted back to chair | 2 3 4 5"),
        (FALL, "change 03:00 to 04:00", "1 2 | Consultant informed at 04:00 | 4 5"),
        (
            FALL,
            "I didn't ring the consultant, it was the registrar",
            "1 2 | Registrar informed at 03:00 | 4 5",
        ),
        (FALL, "2 should say Door locked", "1 | Door locked | 3 4 5"),
        (FALL, 'add "with consent" to 1', "Assisted back to bed with consent | 2 3 4 5"),
        (FALL, "add that I said sorry", "1 2 3 4 5 | I said sorry"),
        (FALL, "move 3 to the top", "3 1 2 4 5"),
        (FALL, "swap 1 and 2", "2 1 3 4 5"),
        (
            FALL,
            "remove 1 and add: remove 2\n3: Door locked, add: x",
            "2 | Door locked, add: x | 4 5 | remove 2",
        ),
        (FALL, "rewrite: chair not bed. 2: no", "chair not bed | 2: no"),
        (STAY, 'take out "a bit"', "1 2 | The free shuttle was slow"),
        (STAY, "remove the word free", "1 2 | The shuttle was a bit slow"),
        (STAY, "remove the spa", "1 3"),
        (STAY, "put very before helpful", "Staff were very helpful | 2 3"),
        (["Porter called."], "control room not porter", "Control room called"),
        (["Leaflet given to the son."], "to the patient not the son", "Leaflet given to the patient"),
        (["Graze to  left shin"], "right shin not left shin", "Graze to  right shin"),
    ],
)
def test_edits(draft, message, label):
    assert comparable(edited(message, draft)) == comparable(labelled(label, draft))


@pytest.mark.parametrize(
    ("draft", "message"),
    [
        (FALL, "rang the daughter"),
        (FALL, "remove 2, gave paracetamol"),
        (FALL, "remove 2 because I used a wet flannel"),
        (FALL, "I didn't ring the consultant, I rang the registrar"),
        (FALL, "the consultant didn't come"),
        (FALL, "consultant not happy"),
        (FALL, "no injuries"),
        (FALL, "do not remove 2"),
        (FALL, "remove 2, no 3"),
        (FALL, "remove 2, not 3"),
        (FALL, "remove 2-4 except 3"),
        (FALL, "remove 2, she didnt vomit"),
        (FALL, "gave codeine so remove 2"),
        (FALL, "we took the cold pack off"),
        (FALL, "change consultant to registrar she is on call"),
        (FALL, "remove 2 and change thumb to finger"),
        (STAY, "the spa should be free"),
        (STAY, "The shuttle was slow, so I'd like a refund"),
    ],
)
def test_what_is_not_read_whole_is_no_edit(draft, message):
    assert claim_on(read_edits, message, draft) is None


@pytest.mark.parametrize(
    ("draft", "message", "strength"),
    [
        (FALL, "yes but remove 2", Strength.STATED),
        (FALL, "chair not bed", Strength.STATED),
        (FALL, "no cold pack so take that off", Strength.STATED),
        (FALL, "sorry it was the right thumb", Strength.INFERRED),
        (FALL, "also told the son", Strength.INFERRED),
        (STAY, "we didn't use the spa", Strength.INFERRED),
    ],
)
def test_a_statement_is_weaker_than_an_instruction(draft, message, strength):
    claim = claim_on(read_edits, message, draft)
    assert claim.value and claim.strength == strength
    assert not says_more(claim.spans[0].doc, [claim])


@pytest.mark.parametrize(
    ("reader", "message", "doubt"),
    [
        (read_edits, "remove 9", "There is no sentence 9."),
        (read_edits, "change informed to told", "That could mean sentence 3 or 4."),
        (read_picks, "1 and 9", "There is no suggestion 9."),
        (read_picks, "1, 2 and 3 were refused", "I cannot tell which suggestions you mean."),
        (read_picks, "1 or 2", "I cannot tell which suggestions you mean."),
    ],
)
def test_doubts(reader, message, doubt):
    claim = claim_on(reader, message, FALL)
    assert (claim.value, claim.doubt) == (None, doubt)


@pytest.mark.parametrize(
    ("message", "label"),
    [
        (
            "1 and 3 but she refused 5, and I rang the son",
            "1 3 | she refused “Checked for injuries”, and I rang the son",
        ),
        ("all but she declined 1", "2 3 4 5 | she declined “Assisted back to bed”"),
        ("1, couldn't do number 4 as it was late", "1 | couldn't do “Next of kin informed” as it was late"),
        ("1, she refused 3 times", "1 | she refused 3 times"),
        ("1 2, didn't do 3", "1 2"),
        ("1-5 apart from 3 and 4", "1 2 5"),
        ("1. sat her up 2. rang the son\nadd: obs fine", "1. sat her up 2. rang the son | obs fine"),
        ("5 - no injuries", "5 | no injuries"),
        ("1, 3\n3: Obs fine.\nadd: remove 1", "1 | Obs fine | remove 1"),
    ],
)
def test_picks(message, label):
    assert comparable(picked(message, FALL)) == comparable(labelled(label, FALL))


@pytest.mark.parametrize("message", ["none", "no", "None of these, thanks"])
def test_choosing_none(message):
    assert claim_on(read_picks, message, FALL).value == ()


def test_a_contrast_that_fits_nothing_chosen_is_left_unclaimed():
    doc = parse("1, but sofa not hammock. also told the daughter")
    claim = read_picks(doc, [Sentence(text) for text in FALL])
    assert [(s.text, s.origin) for s in claim.value] == [(FALL[0], "picked"), ("told the daughter.", "typed")]
    assert [span.text for span in claim.spans] == ["1", ". also told the daughter"]


def test_a_long_message_keeps_every_word():
    story = "She was settled and the night team will watch her closely. " * 135
    assert " ".join(picked(f"1. {story}", FALL)[1:]) == story.strip()
    assert " ".join(edited(f"add: {story}", FALL)[5:]) == story.strip()
    assert picked("please " * 1100, FALL) == ["please " * 1100]


@pytest.mark.parametrize(
    ("message", "indexes"),
    [
        ("another", (0, 1)),
        ("Another wording", (0, 1)),
        ("another 2", (1,)),
        ("different one for the room", (1,)),
        ("another night", None),
        ("swap 1 and 2", None),
        ("remove 1", None),
    ],
)
def test_another(message, indexes):
    draft = [
        Sentence("Lovely night."),
        Sentence("We slept well.", attribute="room"),
        Sentence("The room smelled.", "typed", attribute="room"),
        Sentence("Kind porters.", "edited"),
    ]
    claim = read_another(parse(message), draft, load_spec("reviews"))
    assert (claim and claim.value) == indexes
