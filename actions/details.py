"""The fields beside a problem, such as when, where and harm: hearing them and changing them."""

from collections.abc import Mapping

from actions.drafting import missing_detail, replace_problem
from actions.slots import LastWords, Proposal
from actions.turn import Turn
from actions.unplaced import ask_where_it_belongs, offer_to_record
from actions.wording import detail_text, label, quoted
from tcbr.spec import Detail
from tcbr.text.english import parts_of_speech
from tcbr.text.sentences import capital, with_stop
from tcbr.understand.choices import is_unknown
from tcbr.understand.claims import Claim, Strength
from tcbr.understand.details import DetailsReading, contradicted, read_details, says_nothing
from tcbr.understand.times import choose_time
from tcbr.understand.wards import split_place, wards_named


def take_detail(turn: Turn) -> None:
    """Hear the answer to a field's question. Whatever else the message says joins the problem."""
    field, case = missing_detail(turn), turn.case
    if field is None:
        ask_where_it_belongs(turn)
    elif is_unknown(turn.doc):
        case.details[field.name] = None
    elif field.type == "time" and (chosen := choose_time(turn.doc, turn.offered.candidates)):
        set_details(turn, {field.name: chosen})
    else:
        given = {**case.reopened, **case.details}
        if field.type == "time" and turn.offered.candidates:
            # A new clock time belongs to the day that was just in question.
            given[field.name] = turn.offered.candidates[0][:10]
        reading = read_details(turn.doc, turn.spec, turn.now, given, field, turn.act == "correct")
        if not reading.claims:
            # A bare "low" answers the question about harm, whichever one is waiting.
            other = read_details(turn.doc, turn.spec, turn.now, given, correcting=True)
            reading = other if other.plain and not other.rest else reading
        apply_reading(turn, reading, correcting=turn.act == "correct")
        claim = reading.claims.get(field.name)
        # An answer such as "no injuries, just a bruise" gets a question, but its words belong on record.
        rest = turn.text if claim and claim.value is None and field.type == "choice" else reading.rest
        if not reading.claims and turn.act != "add_detail":
            turn.say("I did not catch that. “Don't know” is an answer too.")
        is_wordless = says_nothing(turn.doc) or not any(word.norm_ in parts_of_speech() for word in turn.doc)
        if not reading.claims and is_wordless:
            turn.say(f"I have not recorded {quoted(turn.text)}.", offer_to_record(turn))
        elif rest and field.type == "kind":
            # That question also asks what was done, so other words may be an action or more of the account.
            ask_where_it_belongs(turn, rest)
        elif rest and turn.spec.kind == "text" and (reading.claims or turn.act != "nlu_fallback"):
            add_to_problem(turn, rest)
        elif rest:
            ask_where_it_belongs(turn, rest)


def set_part(turn: Turn) -> None:
    """Act on "harm: low" and "description: TEXT", or on "change where", which asks the question again."""
    case, text = turn.case, turn.arguments.get("text")
    field = next((field for field in turn.spec.fields if field.name == turn.arguments["part"]), None)
    if field is None:
        replace_problem(turn, text)
    elif text is None:
        if old := case.details.pop(field.name, None):
            case.reopened[field.name] = old
    else:
        turn.reread(text)
        reading = read_details(turn.doc, turn.spec, turn.now, case.details, field, correcting=True)
        if is_unknown(turn.doc):
            set_details(turn, {field.name: None})
        elif reading.claims:
            apply_reading(turn, reading, correcting=True)
        if reading.rest and not is_unknown(turn.doc):
            ask_where_it_belongs(turn, reading.rest)


def take_details_from_prose(turn: Turn, only: Detail | None = None) -> bool:
    """Fill the fields that an account states and that have no value yet, so that they are not asked for."""
    claims = dict(read_details(turn.doc, turn.spec, turn.now).claims)
    if (field := turn.spec.field_of("place")) and field.ask and field.name not in turn.case.details:
        claims |= _on_known_ward(turn, field, claims.get(field.name))
    wanted = {
        name for name in claims if name not in turn.case.details and (only is None or name == only.name)
    }
    apply_reading(turn, DetailsReading({name: claims[name] for name in wanted}, frozenset(), ""))
    return bool(wanted)


def apply_reading(turn: Turn, reading: DetailsReading, correcting: bool = False) -> None:
    """Prose only fills a gap, and an answer that was given yields only to a correction."""
    case = turn.case
    taken: dict[str, str] = {}
    disputed: dict[str, str] = {}
    for field in turn.spec.fields:
        claim, is_plain = reading.claims.get(field.name), field.name in reading.plain
        old = case.details.get(field.name)
        if claim is None:
            continue
        if field.name in case.details and not is_plain:
            if turn.act == "correct" and claim.value not in (None, old):
                disputed[field.name] = claim.value or ""
        elif claim.value is None:
            _raise_doubt(turn, field, claim)
        elif (
            correcting
            or field.name in case.inferred
            or not contradicted(turn.spec, {field.name: claim}, {field.name: old})
        ):
            taken[field.name] = claim.value
        else:
            disputed[field.name] = claim.value
    set_details(turn, taken)
    case.inferred += [name for name in taken if name not in reading.plain]
    if disputed:
        old, new = (
            _described(turn, {name: values[name] for name in disputed}) for values in (case.details, disputed)
        )
        turn.slots.follow_up.proposal = Proposal(question=f"Shall I change {old} to {new}?", details=disputed)


def set_details(turn: Turn, values: Mapping[str, str | None]) -> None:
    """Store values, and read them back so that a misreading is seen at once."""
    case = turn.case
    replaced = [
        detail_text(field, old, turn.now)
        for field in turn.spec.fields
        if (old := case.details.get(field.name)) and old not in (values.get(field.name, old) or "")
    ]
    case.details |= values
    case.inferred = [name for name in case.inferred if name not in values]
    if values:
        was = f" (it was {', '.join(replaced)})" if replaced else ""
        turn.say(f"{capital(_described(turn, values))}{was}.")


def add_own_ward(turn: Turn) -> None:
    """For someone who works on one ward, "bay 2" is on that ward, and so reaches its manager."""
    field, wards = turn.spec.field_of("place"), turn.access.places(turn.spec)
    place = field and turn.case.details.get(field.name)
    if field and place and turn.spec.divided_by == "ward" and len(wards) == 1 and not split_place(place)[0]:
        turn.case.details[field.name] = f"{wards[0]}, {place}"
        turn.say(f"I have put that on {wards[0]}, your ward.")


def add_to_problem(turn: Turn, text: str) -> None:
    problem = turn.case.problem
    replace_problem(turn, f"{with_stop(problem)}\n{text}" if problem else text)
    is_whole_message = text == turn.text and turn.spec.offer == "pick"
    if is_whole_message:
        turn.slots.follow_up.words = LastWords(text=text, filed=True)
    move = [(f"Move it to {turn.spec.solution.name}", "as typed")] if is_whole_message else []
    turn.say(f"I added “{text}” to the {turn.spec.asked_as}.", move)


def _on_known_ward(turn: Turn, field: Detail, claim: Claim[str] | None) -> dict[str, Claim[str]]:
    """The place with its ward, where only the site's own list shows that a name is a ward's."""
    if turn.spec.divided_by != "ward" or (claim and (not claim.value or split_place(claim.value)[0])):
        return {}
    wards = wards_named(turn.doc, turn.casebase.scope().wards.values())
    places = tuple(f"{ward}, {claim.value}" if claim else ward for ward in wards)
    if len(places) > 1:
        return {field.name: Claim((), None, Strength.INFERRED, "I read more than one place in that.", places)}
    return {field.name: Claim((), places[0], Strength.INFERRED)} if places else {}


def _raise_doubt(turn: Turn, field: Detail, claim: Claim[str]) -> None:
    follow_up = turn.slots.follow_up
    if field.name in turn.case.details:
        buttons = [(label(detail_text(field, v, turn.now)), f"{field.name}: {v}") for v in claim.candidates]
        turn.ask(
            f"{claim.doubt} Nothing has changed.",
            buttons or [(f"Change {field.name}", f"change {field.name}")],
        )
        return
    if not follow_up.doubted:
        follow_up.doubted, follow_up.candidates = field.name, list(claim.candidates)
    turn.say(claim.doubt)


def _described(turn: Turn, values: Mapping[str, str | None]) -> str:
    """The values in a few words, as in "yesterday 06:00, ward 7, harm: low"."""
    parts = []
    for field in (field for field in turn.spec.fields if field.name in values):
        text = detail_text(field, values[field.name], turn.now)
        speaks_for_itself = field.type in ("time", "place") and values[field.name]
        parts.append(text if speaks_for_itself else f"{label(field.name).lower()}: {text}")
    return ", ".join(parts)
