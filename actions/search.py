"""Asking what was done before. Searching files nothing."""

import re
from dataclasses import replace

from actions.amending import note_shown
from actions.drafting import draft_for
from actions.guests import show_for_copying
from actions.menu import say_with_menu
from actions.results import PAGE, present_cases, present_figures
from actions.slots import LastSearch
from actions.small_talk import in_case_misread
from actions.turn import Turn
from actions.wording import as_request, label, labelled, quoted, summary
from tcbr.cases import Case
from tcbr.errors import NotFoundError
from tcbr.questions.doubts import doubts_topic
from tcbr.questions.telling import not_understood, reading_of
from tcbr.reply import Button
from tcbr.retain.facets import ward_and_spot
from tcbr.retain.search.found import Found
from tcbr.spec import Spec
from tcbr.understand.query import Filters, Query
from tcbr.understand.questions.reader import read_question
from tcbr.understand.search_target import read_target

# The payloads of an answer's buttons, each of which changes the last question in one way.
_CHANGE = re.compile(r"search (without|as): (.+)")


def search(turn: Turn) -> None:
    if turn.user.role == "guest":
        if not show_for_copying(turn):
            say_with_menu(turn, "I cannot look things up for you.", in_case_misread(turn))
        return
    arguments, last = turn.arguments, turn.slots.search
    turn.reply.state.task = "search"
    if "more" in arguments:
        if last and last.next is not None:
            _answer(turn, last, last.next)
        else:
            turn.say("There are no more results.")
    elif "position" in arguments:
        index = int(arguments["position"])
        if last and last.page and index < len(last.page):
            _show(turn, turn.specs, last.page[index])
        else:
            turn.say("There is no such result on show. Search first, or give a reference.")
    elif "ref" in arguments:
        specs, ref = sorted(turn.specs, key=lambda spec: spec.task != "incident"), arguments["ref"]
        as_words = (LastSearch(casebase=spec.name, query=Query(Filters(words=ref))) for spec in specs)
        _show(turn, specs, ref, otherwise=next(as_words, None))
    elif change := _CHANGE.fullmatch(turn.text):
        _change_question(turn, *change.groups())
    else:
        _read_and_answer(turn)
    # Words that were only looked for, or could not be read as a question, may have been an account.
    asked = turn.slots.search
    may_be_account = turn.slots.step in ("account", "actions") or (
        asked and (asked.unread or asked.query.filters.words)
    )
    if turn.act == "search_cases" and may_be_account and "?" not in turn.text:
        turn.reply.messages[-1].buttons += (Button(title=t, payload=p) for t, p in in_case_misread(turn))


def _read_and_answer(turn: Turn) -> None:
    last, case = turn.slots.search, turn.slots.case
    spec, text = read_target(turn.doc, turn.specs, last.casebase if last else None)
    if spec is None:
        turn.say("That case base is not open to you.")
        return
    last = last if last and last.casebase == spec.name else None
    casebase, within = turn.site.casebase(spec.name), turn.readable(spec.name).within
    own = [ward_and_spot(spec, place)[0] for place in turn.access.places(spec)]
    reading = read_question(text, spec, turn.now, casebase.wards(within), last.query if last else None, own)
    asked = LastSearch(casebase=spec.name, query=reading.query, unread=reading.unread)
    if reading.ref:
        _show(turn, [spec, *turn.specs], reading.ref, otherwise=asked)
        return
    if last and reading.follows:
        asked.unread = tuple(dict.fromkeys(last.unread + asked.unread))
    is_bare = reading.query.filters == Filters() and reading.query.ask in ("list", "actions")
    if is_bare and case and case.problem and case.casebase == spec.name and turn.act != "search_command":
        # "Has this happened before?" is about the unfinished case.
        asked.query = Query(Filters(refs=_lenders(turn)))
    found = _find(turn, asked)
    if asked.unread:
        _decline(turn, asked, found)
    elif doubts_topic(reading, found):
        _ask_about_topic(turn, asked, found)
    else:
        _answer(turn, asked, found=found)


def _lenders(turn: Turn) -> tuple[str, ...]:
    draft = draft_for(turn)
    return tuple(dict.fromkeys(ref for sentence in draft.sentences for ref in sentence.sources)) or ("",)


def _change_question(turn: Turn, how: str, what: str) -> None:
    last = turn.slots.search
    if last is None:
        turn.say("There is no question to change. Ask one first.")
        return
    query, filters = last.query, last.query.filters
    if how == "without":
        query = query.without(what)
    elif what == "list":
        query = replace(query, ask="list", by=None, rank=None)
    elif what == "words":
        words = f"{query.called} {filters.words}".strip()
        query = query.without("kinds") if query.called else query
        query = replace(query, filters=replace(query.filters, words=words))
    elif kind := turn.site.casebase(last.casebase).spec.kind_called(what):
        query = replace(query, filters=replace(filters, words="", kinds=(kind,)), called="")
    else:
        turn.say(f"There is no kind {quoted(what)}.")
        return
    _answer(turn, LastSearch(casebase=last.casebase, query=query))


def _decline(turn: Turn, asked: LastSearch, found: Found) -> None:
    text = f"{not_understood(asked.unread)} The rest I read as: {reading_of(found.real)}."
    turn.say(text, [("Answer the rest", "search without: that")])
    turn.reply.state.casebase, turn.slots.search = asked.casebase, asked


def _ask_about_topic(turn: Turn, asked: LastSearch, found: Found) -> None:
    filters = found.real.filters
    buttons = [("Those that mention it", "search as: words"), ("Leave it out", "search without: words")]
    if not filters.kinds and (kind := found.likely_kind):
        buttons.insert(0, (f"All of the kind {kind}", f"search as: {kind}"))
    turn.say(f"I am not sure how to count {quoted(filters.words)}. Which do you mean?", buttons)
    asked.unread = (filters.words,)
    turn.reply.state.casebase, turn.slots.search = asked.casebase, asked


def _find(turn: Turn, asked: LastSearch) -> Found:
    within = turn.readable(asked.casebase).within
    return turn.site.casebase(asked.casebase).find(asked.query, within)


def _answer(turn: Turn, asked: LastSearch, start: int = 0, found: Found | None = None) -> None:
    if asked.casebase not in (spec.name for spec in turn.specs):
        turn.say(f"The {asked.casebase} case base is not open to you.")
        return
    query, found = asked.query, found or _find(turn, asked)
    buttons = [(f"Only {quoted(query.called)}", "search as: words")] if query.called and not start else []
    if query.filters.words and not (start or query.filters.kinds) and (kind := found.likely_kind):
        buttons.append((f"All of the kind {kind}", f"search as: {kind}"))
    if query.wants_figures:
        present_figures(turn, query, found, buttons)
    else:
        present_cases(turn, turn.readable(asked.casebase), query, found, start, buttons)
    has_more = not query.wants_figures and found.total > start + PAGE
    asked.next, asked.page = start + PAGE if has_more else None, turn.reply.state.results
    turn.reply.state.casebase, turn.slots.search = asked.casebase, asked


def _show(turn: Turn, specs: list[Spec], ref: str, otherwise: LastSearch | None = None) -> None:
    # A bare number belongs to the case base being searched.
    for spec in specs[:1] if ref.isdigit() else specs:
        if case := _look_up(turn, spec, ref):
            notes = [
                note
                for note, holds in [("model-written sample", case.sample), ("retired", case.retired)]
                if holds
            ]
            lines = summary(spec, case, turn.now)
            if any(sentence.attribute == "title" for sentence in case.sentences):
                lines = as_request(spec, lines)
            lines.append((label(spec.solution.name), case.solution or "(none)"))
            turn.say(f"{case.ref}{''.join(f' ({note})' for note in notes)}\n{labelled(lines)}")
            turn.reply.state.casebase, turn.reply.state.results = spec.name, [case.ref]
            return
    # A code that is no case's reference may be a serial or batch number that cases mention.
    if otherwise and (found := _find(turn, otherwise)).total:
        _answer(turn, otherwise, found=found)
    else:
        turn.say(f"I found nothing with the reference {ref.upper()}.")


def _look_up(turn: Turn, spec: Spec, ref: str) -> Case | None:
    if ref.upper().startswith(f"SAMPLE-{spec.prefix}-"):
        try:
            return turn.site.casebase(spec.name).get(ref.upper())
        except NotFoundError:
            return None
    records = turn.readable(spec.name)
    if record := records.find(*spec.spellings(ref)):
        note_shown(turn, records, record)
    return record.case if record else None
