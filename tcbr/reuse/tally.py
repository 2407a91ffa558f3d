"""The actions most often taken in a set of cases."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tcbr.cases import Case, Sentence
from tcbr.retrieve.index import problem_terms
from tcbr.reuse.actions.action import Action, read_actions
from tcbr.reuse.actions.edits import generalise
from tcbr.reuse.actions.wording import awkwardness, stands_alone
from tcbr.spec import Spec
from tcbr.text.glossary import Glossary, load_glossary

Takers = list[tuple[Action, Case]]
# Merging wordings can lift an action past others, so more are counted in full than are asked for.
_SPARE = 5


def common_actions(spec: Spec, cases: Sequence[Case], limit: int = 5) -> list[Sentence]:
    """The commonest actions, each in its commonest wording, with `support` counting cases.

    This is a record of what was done, so picked sentences and retired cases count.
    """
    glossary = load_glossary(spec.glossary)
    by_gist: dict[frozenset[str], Takers] = defaultdict(list)
    for case in cases:
        solution = "\n".join(sentence.text for sentence in case.sentences) or case.solution
        for action in read_actions(glossary, solution):
            by_gist[action.gist].append((action, case))
    groups = sorted(by_gist.values(), key=len, reverse=True)
    wordings = [action for action in map(_commonest, groups[: limit * _SPARE]) if stands_alone(action)]
    wordings = [action for action in wordings if not awkwardness(action) or len(action.gist) > 1] or wordings
    counted = [(action, _supporters(action, groups, glossary)) for action in wordings]
    chosen: list[tuple[Action, dict[str, Action]]] = []
    for action, supporters in sorted(counted, key=lambda pair: (-len(pair[1]), -len(pair[0].gist))):
        if not any(action.says(other) or other.says(action) for other, _ in chosen):
            chosen.append((action, supporters))
    return [_summary(action, supporters, glossary) for action, supporters in chosen[:limit]]


def _commonest(group: Takers) -> Action:
    counts = Counter(action.text for action, _ in group)
    return max((action for action, _ in group), key=lambda action: (counts[action.text], -len(action.text)))


def _supporters(action: Action, groups: list[Takers], glossary: Glossary) -> dict[str, Action]:
    """The cases that took an action, each with its own wording, by reference."""
    found: Takers = []
    for group in groups:
        theirs = group[0][0]
        if theirs.says(action):
            found += group
        elif theirs.gist < action.gist:
            found += (pair for pair in group if theirs.says(action, set(problem_terms(glossary, pair[1]))))
    return {case.ref: theirs for theirs, case in found}


def _summary(action: Action, supporters: dict[str, Action], glossary: Glossary) -> Sentence:
    common = set(action.keywords).intersection(*(theirs.keywords for theirs in supporters.values()))
    return replace(
        generalise(action.text, glossary, common), sources=tuple(supporters), support=len(supporters)
    )
