"""Hearing a text problem and what was done about it: incidents, and any case base like them."""

from actions.details import add_to_problem, apply_reading, take_detail, take_details_from_prose
from actions.drafting import lacks_problem, may_skip_kind, missing_detail, settle_solution
from actions.instructions import obeyed_instruction
from actions.kinds import offer_kinds
from actions.slots import LastWords
from actions.taps import tapped_solution
from actions.turn import Turn
from actions.unplaced import ask_or_explain, ask_where_it_belongs
from tcbr.revise.sentences import own_sentences
from tcbr.text.keywords import keywords
from tcbr.text.sentences import capital, with_stop
from tcbr.understand.choices import is_unknown
from tcbr.understand.claims import unclaimed_clauses
from tcbr.understand.details import read_details, says_nothing
from tcbr.understand.opener import description_in, topic_in
from tcbr.understand.picks import read_picks

# A message that Rasa is unsure of may be a pause or a question if it is this short.
_LONGEST_ASIDE = 15


def take_problem(turn: Turn) -> None:
    """Take the message as the problem, less any request to report it."""
    case, text = turn.case, turn.text
    if turn.spec.task == "incident":
        text = description_in(turn.doc)
        case.topic = case.topic or ("" if text else topic_in(turn.doc))
    take_details_from_prose(turn)
    if text and not set(keywords(case.topic)) <= set(keywords(text)):
        text = f"{with_stop(capital(case.topic))} {text}"
    case.problem = text or None


def take_text(turn: Turn) -> None:
    """Hear the answer to a question that asks for free text."""
    if not lacks_problem(turn):
        add_own_words(turn)
        return
    if not is_unknown(turn.doc):
        take_problem(turn)
    if not turn.case.problem:
        turn.say("A few words about it are enough, but I do need some.")


def add_detail(turn: Turn) -> None:
    if not obeyed_instruction(turn):
        extend_problem(turn)


def extend_problem(turn: Turn) -> None:
    apply_reading(turn, read_details(turn.doc, turn.spec, turn.now, turn.case.details))
    add_to_problem(turn, turn.text)


def add_own_words(turn: Turn, text: str = "") -> None:
    """Put the person's words in the solution. If that has not been reached, they wait for it."""
    case, sentences = turn.case, own_sentences(text or turn.text)
    if case.solution is not None:
        case.solution += sentences
    elif turn.slots.step in ("actions", "text") and case.problem and not missing_detail(turn):
        settle_solution(turn, [*tapped_solution(turn), *sentences])
    elif turn.slots.step == "details" and may_skip_kind(turn):
        settle_solution(turn, sentences)
        offer_kinds(turn)
    else:
        case.own += [sentence.text for sentence in sentences]
        if turn.act != "tell_action":
            turn.say(f"I will keep those words for the {turn.spec.solution.name}.")


def add_action(turn: Turn) -> None:
    """Something that was done, told before it was asked for or after the draft was shown."""
    field = missing_detail(turn)
    # Any few words can answer "Where?", so only a known place outweighs Rasa's reading.
    asked = field if field and field.type in ("time", "choice", "kind") else None
    if field and field.name in read_details(turn.doc, turn.spec, turn.now, asked=asked).plain:
        take_detail(turn)
        return
    if obeyed_instruction(turn):
        return
    if field and field.type == "kind" and len(turn.doc) == 1:
        # One word, such as "paperwork", may as well be a kind that is not on the list.
        ask_where_it_belongs(turn, lead="That is not one of the kinds.")
        return
    add_own_words(turn)
    if turn.spec.offer == "pick":
        turn.slots.follow_up.words = LastWords(text=turn.text, filed=True)
        move = [(f"Move it to {turn.spec.asked_as}", "as the description")]
        turn.say(f"I added that to the {turn.spec.solution.name}.", move)


def take_actions(turn: Turn) -> None:
    """Hear the answer to "Which did you do?": numbers, the person's own words, or both."""
    case = turn.case
    on_show = [] if case.declined else case.suggestions or []
    claim = read_picks(turn.doc, on_show)
    if claim and claim.value == () and turn.act == "tell_action":
        # "Nothing yet" says what was done. It is not a verdict on the suggestions.
        claim = None
    chooses = claim and any(sentence.origin != "typed" for sentence in claim.value or ())
    details = read_details(turn.doc, turn.spec, turn.now, case.details, correcting=True)
    if claim and claim.value is None and on_show:
        ask_or_explain(turn, claim.doubt)
    elif claim and claim.value == () and on_show and not case.own:
        case.declined = True
    elif not (chooses or (claim and claim.value == ())) and details.plain and not details.rest:
        apply_reading(turn, details)
    elif claim and claim.value is not None:
        ticked = tapped_solution(turn)
        settle_solution(turn, [*ticked, *(sentence for sentence in claim.value if sentence not in ticked)])
        if rest := unclaimed_clauses(turn.doc, [claim]):
            ask_where_it_belongs(turn, rest, "That fits nothing you chose.")
    elif is_unknown(turn.doc):
        settle_solution(turn, tapped_solution(turn))
    elif not says_nothing(turn.doc) and (
        turn.act != "nlu_fallback" or len(turn.text.split()) > _LONGEST_ASIDE
    ):
        add_own_words(turn)
    else:
        ask_where_it_belongs(turn)
