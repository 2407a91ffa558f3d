"""Every text of a case that could hold an identifier."""

from collections.abc import Callable
from dataclasses import replace

from tcbr.cases import Case
from tcbr.spec import Spec

# Takes the name of a part of a case and that part's text, and returns the new text.
Reword = Callable[[str, str], str]
SENTENCE = "sentence"


def reworded(spec: Spec, case: Case, prose: Reword, field: Reword) -> Case:
    """The parts are always visited in the same order."""
    texts = [prose(SENTENCE, sentence.text) for sentence in case.sentences]
    return replace(
        case,
        text=prose(spec.problem.name, case.text),
        solution=prose(spec.solution.name, case.solution),
        fields={name: field(name, value) for name, value in case.fields.items()},
        sentences=tuple(
            old if text == old.text else replace(old, text=text, spans=())
            for old, text in zip(case.sentences, texts, strict=True)
        ),
        outcome=prose("outcome", case.outcome),
        lesson=prose("lesson", case.lesson),
    )
