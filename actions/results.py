"""A page of search results, as text and as a view."""

from actions.turn import Turn
from actions.wording import counted, day_of, detail_text, plural, shortened
from tcbr.casebase import Found
from tcbr.cases import Case
from tcbr.reply import Result
from tcbr.spec import Spec
from tcbr.understand.query import Query

PAGE = 5


def present(turn: Turn, spec: Spec, query: Query, found: Found, start: int) -> None:
    if not found.cases:
        lead = f" to “{query.text}”" if query.text else f": there are no {plural(spec.noun)}"
        turn.say(f"I found nothing similar{lead}{_filters(query)}.")
        return
    real, view = len(found.cases) - found.samples, turn.reply.state.view
    counts = [counted(real, spec.noun)] if real else []
    counts += [counted(found.samples, "model-written sample")] if found.samples else []
    topic = f" about “{query.text}”" if query.text else ""
    view.heading = f"Found {' and '.join(counts)}{topic}{_filters(query)}."
    lines = [view.heading]
    # The steps of a recipe or a reply are not actions that could be tallied.
    if start == 0 and query.text and spec.offer == "pick" and found.actions:
        view.actions, view.neighbours = list(found.actions), found.counted
        among = "" if not found.samples else f" in the {plural(spec.noun) if real else 'samples'}"
        if found.counted < (real or found.samples):
            among = f" in the closest {found.counted}"
        lines.append(f"Most often recorded{among}:")
        lines += [f"• {action.text} ({action.support} of {view.neighbours})" for action in found.actions]
    page = found.cases[start : start + PAGE]
    view.results = [_result(turn, spec, case) for case in page]
    lines.append(f"Showing {_range(start, len(page), len(found.cases))}:")
    for case, result in zip(page, view.results, strict=True):
        about = ", ".join(filter(None, [result.when, result.where]))
        gist = case.fields.get("title") or result.problem or result.solution
        lines.append(f"{result.ref}{f' ({about})' if about else ''}: {shortened(gist)}")
    more = [("More", "more")] if start + PAGE < len(found.cases) else []
    buttons = [(f"Show {case.ref}", f"show {case.ref}") for case in page]
    turn.say("\n".join(lines), [*more, *buttons], "results")
    turn.reply.state.results = [case.ref for case in page]


def _filters(query: Query) -> str:
    place = f" in {query.place}" if query.place else ""
    if not query.last:
        return place
    if not query.first:
        return f"{place} up to {day_of(query.last)}"
    if query.first == query.last:
        return f"{place} on {day_of(query.first)}"
    return f"{place} from {day_of(query.first)} to {day_of(query.last)}"


def _range(start: int, shown: int, total: int) -> str:
    if shown == total:
        return "the only one" if total == 1 else f"all {total}"
    return f"{start + 1}{f' to {start + shown}' if shown > 1 else ''} of {total:,}"


def _result(turn: Turn, spec: Spec, case: Case) -> Result:
    when, where = (
        detail_text(field, case.fields[field.name], turn.now, relative=False)
        if field and field.name in case.fields
        else ""
        for field in (spec.field_of("time"), spec.field_of("place"))
    )
    problem, solution = shortened(case.text, 300), shortened(case.solution, 300)
    return Result(
        ref=case.ref, when=when, where=where, problem=problem, solution=solution, sample=case.sample
    )
