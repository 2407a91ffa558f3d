"""What an open case still lacks, and drafts for it."""

import zlib
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from actions.turn import Turn
from tcbr.cases import Draft, Problem, Sentence
from tcbr.reuse.ratings import whole_sentences
from tcbr.spec import KIND, Attribute, Detail
from tcbr.text.pipeline import parse
from tcbr.understand.details import without_scene


def missing_rating(turn: Turn) -> Attribute | None:
    done = {*turn.case.ratings, *turn.case.skipped}
    return next((attribute for attribute in turn.spec.attributes if attribute.name not in done), None)


def missing_detail(turn: Turn) -> Detail | None:
    case = turn.case
    # A kind chooses the suggestions. Once they are made it holds nothing up, since it can be guessed.
    is_past_kind = (case.suggestions, case.solution) != (None, None) and KIND not in case.reopened
    fields = (f for f in turn.spec.fields if f.ask and not (f.type == "kind" and is_past_kind))
    return next((field for field in fields if field.name not in case.details), None)


def may_skip_kind(turn: Turn) -> bool:
    """The kind chooses the suggestions, so someone who tells her own actions need not give it."""
    lacking = [field.name for field in turn.spec.fields if field.ask and field.name not in turn.case.details]
    is_asked = lacking == [KIND] and missing_detail(turn) is not None
    return is_asked and turn.spec.offer == "pick" and KIND not in turn.case.reopened


def first_blank(turn: Turn) -> int | None:
    return next((index for index, sentence in enumerate(turn.case.solution or []) if sentence.blanks), None)


def lacks_problem(turn: Turn) -> bool:
    return turn.spec.kind == "text" and not turn.case.problem


def is_problem_complete(turn: Turn) -> bool:
    return not (lacks_problem(turn) or missing_rating(turn) or missing_detail(turn))


def unsettled_place(turn: Turn) -> Detail | None:
    """The field that a guest's link fills, if she has opened another link since it was settled."""
    if turn.user.place in ("", turn.case.link_place):
        return None
    return next((field for field in turn.spec.fields if field.type == "place" and not field.ask), None)


def follows_problem(turn: Turn) -> bool:
    """Whether the whole draft is made from the problem's text, as a reply or a recipe is."""
    return turn.spec.kind == "text" and turn.spec.offer == "edit"


def has_title(turn: Turn) -> bool:
    """A titled draft, such as a recipe, is one choice among several. Its sentences do not stand alone."""
    return follows_problem(turn) and any(s.attribute == "title" for s in turn.case.solution or [])


def is_confidential(turn: Turn) -> bool:
    by_kind = any(kind.confidential and kind.name == turn.case.details.get(KIND) for kind in turn.spec.kinds)
    return turn.case.confidential or by_kind


def problem_of(turn: Turn) -> Problem:
    case = turn.case
    return Problem(
        case.problem or "", case.ratings, {name: value for name, value in case.details.items() if value}
    )


def kind_chances(turn: Turn) -> dict[str, float]:
    # A ward's name or a day says nothing of the kind, and only the chat's readers know them.
    return turn.casebase.kinds_of(without_scene(parse(turn.case.problem or ""), turn.spec, turn.now))


def guessed_kind(turn: Turn) -> dict[str, str]:
    """The likeliest kind as a field, if the case has none."""
    is_lacking = turn.spec.kinds and turn.case.problem and not turn.case.details.get(KIND)
    return {KIND: next(iter(kind_chances(turn)))} if is_lacking else {}


def own_words(turn: Turn) -> list[Sentence]:
    """The sentences that the person gave before there was a solution."""
    return [Sentence(text, "typed") for text in turn.case.own]


def settle_solution(turn: Turn, sentences: list[Sentence]) -> None:
    """Take the person's answer as the solution, after any sentences that she gave earlier."""
    turn.case.solution, turn.case.own = [*own_words(turn), *sentences], []


def draft_for(turn: Turn, avoid: Collection[str] = (), **changes: Any) -> Draft:
    """The draft for the open case, with any `changes` to its `Problem`. It is the same on a retry."""
    own = tuple(turn.case.own) if turn.spec.kind == "ratings" else ()
    problem = replace(problem_of(turn), own=own, avoid=frozenset(avoid), **changes)
    problem = replace(problem, fields={**problem.fields, **guessed_kind(turn)})
    return turn.casebase.draft(problem, seed=zlib.crc32(f"{turn.case.id}{len(avoid)}".encode()))


def suggestion_basis(turn: Turn) -> int:
    """Changes with whatever may make a suggestion wrong: "nil by mouth" added, or another kind or harm."""
    graded = [turn.case.details.get(field.name) for field in turn.spec.fields if field.choices]
    return zlib.crc32(ascii((turn.case.problem, graded)).encode())


def propose_solution(turn: Turn) -> None:
    """Offer suggestions to pick from, or a whole draft to edit."""
    case, draft = turn.case, draft_for(turn)
    drafted = [sentence for sentence in whole_sentences(draft.sentences) if sentence.origin != "typed"]
    case.neighbours, case.offered = draft.neighbours, len(drafted)
    if turn.spec.offer == "pick":
        case.suggestions = drafted
    elif drafted or case.own:
        # Her words stay together and in her order, after the drafted verdict if there is one.
        about = {sentence.text: sentence.attribute for sentence in draft.sentences}
        hers = [Sentence(text, "typed", about.get(text)) for text in case.own]
        verdict = drafted[:1] if drafted and drafted[0].attribute == "overall" else []
        case.solution, case.own = [*verdict, *hers, *drafted[len(verdict) :]], []


def replace_problem(turn: Turn, text: str | None) -> None:
    """Change the problem. A draft made for the old one would pass for the new one's answer, so it goes."""
    case = turn.case
    if text == case.problem:
        return
    case.problem = text
    if follows_problem(turn) and case.solution:
        if any(sentence.origin == "edited" for sentence in case.solution):
            turn.say("I drafted it afresh. “undo” brings back your changes.")
        case.own = [sentence.text for sentence in case.solution if sentence.origin == "typed"]
        case.solution, case.shown = None, []
