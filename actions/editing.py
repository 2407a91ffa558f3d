"""Changes to a draft, and corrections of what was said earlier."""

from collections.abc import Sequence

from actions.details import add_to_problem, apply_reading, take_detail
from actions.drafting import draft_for, first_blank, has_title, missing_detail, own_words, replace_problem
from actions.instructions import apply_to_draft, mend_problem
from actions.report import add_own_words, take_actions
from actions.turn import Turn
from actions.unplaced import ask_or_explain, ask_where_it_belongs, offer_to_record
from tcbr.cases import Sentence
from tcbr.revise import sentences as revising
from tcbr.revise.operations import Append, Edit, Remove, Rewrite, Splice
from tcbr.understand.choices import is_unknown
from tcbr.understand.claims import Claim, Strength
from tcbr.understand.details import read_details, read_new_text
from tcbr.understand.edits import read_another, read_edits
from tcbr.understand.picks import read_picks

# A longer message tells of something. It is no value for a blank, and is kept if it cannot be read.
_SHORT_WORDS = 8
_MOST_REMOVE_BUTTONS = 8


def correct(turn: Turn) -> None:
    """Apply the one reading that accounts for the message: new details, an edit, or a mended problem."""
    case, step = turn.case, turn.slots.step
    reading = read_details(turn.doc, turn.spec, turn.now, case.details, correcting=True)
    edits = meant_edits(turn, case.solution) if case.solution is not None else None
    is_request = turn.act == "edit" or (turn.act == "correct" and len(turn.text.split()) <= _SHORT_WORDS)
    picks = read_picks(turn.doc, case.suggestions or []) if step == "actions" else None
    if picks and any(sentence.origin != "typed" for sentence in picks.value or ()):
        take_actions(turn)
    elif reading.plain and not reading.rest and not (turn.act == "edit" and edits and edits.value):
        apply_reading(turn, reading, correcting=True)
    elif named := read_new_text(turn.doc, (turn.spec.problem.name, turn.spec.solution.name)):
        if named[0] == turn.spec.problem.name:
            replace_problem(turn, named[1])
        else:
            apply_to_draft(turn, [Rewrite(named[1])])
    elif edits and edits.value is not None:
        apply_to_draft(turn, edits.value)
    elif mend_problem(turn):
        apply_reading(turn, reading, correcting=True)
    elif step == "details" and (field := missing_detail(turn)) and _answers(turn, field.name):
        take_detail(turn)
    elif is_request and case.solution is not None and not reading.claims:
        cause = edits.doubt if edits else "I could not work out that change."
        turn.say(f"{cause} Nothing changed.", offer_to_record(turn))
        explain_edits(turn)
    else:
        apply_reading(turn, reading, correcting=True)
        ask_where_it_belongs(turn, reading.rest, edits.doubt if edits else "")


def meant_edits(turn: Turn, sentences: Sequence[Sentence]) -> Claim[tuple[Edit, ...]] | None:
    """An edit that is only deduced from a statement counts if Rasa, too, heard a request for a change."""
    claim = read_edits(turn.doc, sentences)
    if claim is None or claim.strength == Strength.STATED or turn.act == "edit":
        return claim
    adds = any(isinstance(edit, Append) for edit in claim.value or ())
    return claim if turn.act == "correct" and not adds else None


def edit(turn: Turn) -> None:
    """Act on a typed form such as "remove 2" or "add: TEXT"."""
    case = turn.case
    if case.solution is None and "own" in turn.arguments:
        add_own_words(turn, turn.arguments["own"])
        return
    claim = read_edits(turn.doc, case.solution or own_words(turn))
    if claim and claim.value is not None:
        apply_to_draft(turn, claim.value)
    elif turn.slots.step == "actions":
        take_actions(turn)
    else:
        ask_or_explain(turn, claim.doubt if claim else "There is no such sentence.")


def revise_draft(turn: Turn) -> None:
    """Change a whole draft. For a recipe, "no garlic" narrows the request instead of deleting steps."""
    case = turn.case
    if not has_title(turn) or case.solution is None:
        correct(turn)
    elif read_another(turn.doc, case.solution, turn.spec):
        case.shown += [sentence.text for sentence in case.solution if sentence.attribute == "title"]
        if other := draft_for(turn, avoid=case.shown).sentences:
            case.solution = list(other)
        else:
            turn.say(f"I have no other {turn.spec.noun} that fits.")
    else:
        claim = read_edits(turn.doc, case.solution)
        edits = claim.value or () if claim and claim.strength == Strength.STATED else ()
        removes_by_name = any(_cuts(edit) for edit in edits) and not any(token.like_num for token in turn.doc)
        if edits and not removes_by_name:
            apply_to_draft(turn, edits)
        else:
            add_to_problem(turn, turn.text)


def fill_blank(turn: Turn) -> None:
    index, sentences = first_blank(turn), turn.case.solution or []
    if index is None:
        turn.say("There is no blank to fill.")
    elif "drop" in turn.arguments or is_unknown(turn.doc):
        del sentences[index]
    elif len(turn.text.split()) > _SHORT_WORDS:
        ask_where_it_belongs(turn)
    else:
        sentences[index] = revising.fill_blank(sentences[index], turn.text)


def explain_edits(turn: Turn) -> None:
    spec, count = turn.spec, len(turn.case.solution or [])
    ways = ["remove 2", "keep only 1 and 3", "change WORD to OTHER", "add: more words", "rewrite: new text"]
    if spec.kind == "ratings":
        ways += ["another 2", f"{spec.attributes[-1].name} {spec.scale.high}"]
    else:
        ways.append(f"{spec.asked_as}: new text")
    buttons = [(f"Remove {n}", f"remove {n}") for n in range(1, min(count, _MOST_REMOVE_BUTTONS) + 1)]
    buttons += [(f"Change {field.name}", f"change {field.name}") for field in spec.fields if field.ask]
    turn.say(
        f"Tell me what to change. You can say {', '.join(f'“{way}”' for way in ways)} or “undo”.", buttons
    )


def _answers(turn: Turn, name: str) -> bool:
    return name in read_details(turn.doc, turn.spec, turn.now, asked=missing_detail(turn)).claims


def _cuts(edit: Edit) -> bool:
    return isinstance(edit, Remove) or (isinstance(edit, Splice) and not edit.words)
