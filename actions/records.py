"""Saved cases in the chat: a person's own list, withdrawing, and a manager's commands."""

from collections import Counter

from actions.amending import MANAGERS_ONLY, amend, amendment_of, find_record
from actions.turn import Turn
from actions.wording import counted, moment, shortened
from tcbr.errors import TcbrError
from tcbr.reply import Button
from tcbr.retain.records import Record, Records
from tcbr.site.managing import waiting
from tcbr.understand.details import read_details

LISTED = 10


def list_records(turn: Turn) -> None:
    every = [turn.site.records(spec.name) for spec in turn.specs]
    if "withdraw" in turn.arguments:
        _offer_withdrawal(turn, every)
    elif "own" in turn.arguments:
        own = [(records, record) for records in every for record in records.by(turn.user.id)]
        own.sort(key=lambda pair: pair[1].created_at, reverse=True)
        _list(turn, own, f"You have saved {_tally(own)}." if own else "You have nothing on record yet.")
        if turn.user.role != "guest":
            buttons = (
                Button(title=f"Correct {ref}", payload=f"correct {ref}") for ref in turn.reply.state.results
            )
            turn.reply.messages[-1].buttons += buttons
    elif turn.user.role == "manager":
        queue = waiting(every)
        _list(
            turn,
            queue,
            f"Waiting for review: {_tally(queue)}." if queue else "Nothing is waiting for review.",
        )
    else:
        turn.say(MANAGERS_ONLY)


def act_on_record(turn: Turn) -> None:
    verb = turn.arguments["verb"].lower()
    try:
        records, record = find_record(turn, turn.arguments["ref"], verb)
        _act(turn, records, record, verb)
    except TcbrError as error:
        turn.say(str(error))


def _tally(found: list[tuple[Records, Record]]) -> str:
    counts = Counter(records.spec.noun for records, _ in found)
    return ", ".join(counted(count, noun) for noun, count in counts.items())


def _list(turn: Turn, found: list[tuple[Records, Record]], heading: str) -> None:
    lines = [heading + (f" The first {LISTED}:" if len(found) > LISTED else "")]
    for _, record in found[:LISTED]:
        status = ["reviewed" if record.reviewed_at else "not reviewed yet"]
        status += record.alerts if turn.user.role == "manager" else ()
        about = ", ".join([moment(record.created_at, turn.now), *status])
        lines.append(
            f"{record.case.ref} ({about}): {shortened(record.case.text or record.case.solution, 80)}"
        )
    turn.say("\n".join(lines))
    turn.reply.state.results = [record.case.ref for _, record in found[:LISTED]]


def _offer_withdrawal(turn: Turn, every: list[Records]) -> None:
    open_to_guests = (records for records in every if "guest" in records.spec.roles)
    own = [record for records in open_to_guests for record in records.by(turn.user.id)][:LISTED]
    if not own:
        turn.say("You have no saved review to withdraw.")
        return
    lines = [f"{record.case.ref}: {shortened(record.case.solution, 80)}" for record in own]
    buttons = [(f"Withdraw {record.case.ref}", f"withdraw {record.case.ref}") for record in own]
    lines.append(f"Withdrawing deletes it for good. To go ahead, say “{buttons[0][1]}”.")
    turn.say("\n".join(lines), buttons)


def _act(turn: Turn, records: Records, record: Record, verb: str) -> None:
    ref, user = record.case.ref, turn.user
    if verb == "history":
        _tell_history(turn, records, record)
    elif verb == "amend":
        _amend_part(turn, records, record)
    elif verb == "withdraw":
        records.withdraw(ref, "its author" if record.author_id == user.id else user.name)
        turn.say(f"{ref} is withdrawn and its text is deleted.")
    elif verb == "approve" and records.spec.needs_approval:
        records.approve(ref, user.name)
        turn.say(f"{ref} is approved: its sentences may be offered to others.")
    elif verb == "retire":
        records.retire(ref, user.name)
        turn.say(f"{ref} is retired from suggestions.")
    elif verb == "reinstate":
        records.retire(ref, user.name, retired=False)
        turn.say(f"{ref} can be suggested again.")
    else:
        records.review(ref, user.name)
        turn.say(f"{ref} is marked as reviewed.")


def _amend_part(turn: Turn, records: Records, record: Record) -> None:
    """Act on "amend REF part: TEXT", which is plain enough to need no yes."""
    spec, case = records.spec, record.case
    part, text = turn.arguments.get("part", spec.solution.name).lower(), turn.arguments.get("text", "")
    if not text:
        raise TcbrError(f"Give the new text too, as in “amend {case.ref} {part}: TEXT”.")
    if field := next((field for field in spec.fields if field.name == part), None):
        turn.reread(text)
        reading = read_details(turn.doc, spec, turn.now, case.fields, field, correcting=True)
        claim = None if reading.rest else reading.claims.get(part)
        if claim and claim.value is None:
            raise TcbrError(f"{claim.doubt} Nothing changed.")
        text = (claim and claim.value) or text
    if amendment := amendment_of(spec, case, {part: text}):
        amend(turn, amendment)
    else:
        turn.say(f"{case.ref} already says that.")


def _tell_history(turn: Turn, records: Records, record: Record) -> None:
    source = (
        "imported"
        if record.imported
        else f"saved by {record.author}"
        if record.author
        else "saved anonymously"
    )
    lines = [f"{record.case.ref}, {source} {moment(record.created_at, turn.now)}"]
    for event in records.history(record.case.ref):
        lines.append(f"{moment(event.at, turn.now)}: {event.event} by {event.by}")
        lines += [f"  {name} was: {old}" for name, old in (event.before or {}).items() if name != "sentences"]
    turn.say("\n".join(lines))
