"""The actions that a problem's neighbours took, and which of them took each."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from statistics import fmean

from tcbr.reuse.actions.action import Action, read_actions
from tcbr.reuse.actions.neighbours import Neighbour
from tcbr.text.glossary import Glossary

Meaning = tuple[frozenset[str], bool]
# One case's action, after its place among all the takings and the case's reference.
Taking = tuple[int, str, Action, Neighbour]


class Taken:
    """`takings` run from the nearest case's first action to the farthest one's last."""

    def __init__(self, members: Sequence[Neighbour], glossary: Glossary) -> None:
        self._solutions = {
            member.case.ref: read_actions(glossary, member.case.evidence) for member in members
        }
        self.takings: list[Taking] = []
        # Many wordings mean the same, so each meaning is compared once.
        self._by_meaning = defaultdict[Meaning, list[Taking]](list)
        self._saying: dict[tuple[Meaning, frozenset[str]], list[Taking]] = {}
        for member, (ref, actions) in zip(members, self._solutions.items(), strict=True):
            for action in actions:
                self.takings.append(taking := (len(self.takings), ref, action, member))
                self._by_meaning[action.gist, action.denies].append(taking)

    def supporters(self, action: Action, naming: Set[str]) -> dict[str, Action]:
        """The neighbours that took an action and name those keywords, with their wordings, by reference."""
        key = (action.gist, action.denies), action.verbs
        if key not in self._saying:
            self._saying[key] = self._find_saying(action)
        return {
            ref: theirs
            for _, ref, theirs, _ in self._saying[key]
            if not naming or naming <= theirs.keywords.keys()
        }

    def position(self, supporters: Mapping[str, Action]) -> float:
        """Where an action stood in their solutions on average, from 0, done first, to 1."""
        places = []
        for ref, theirs in supporters.items():
            actions = self._solutions[ref]
            # A shortened action starts as its whole did.
            at = [each.text.startswith(theirs.text) for each in actions].index(True)
            places.append((at + 0.5) / len(actions))
        return fmean(places)

    def _find_saying(self, action: Action) -> list[Taking]:
        gist, needs, may_lack = action.gist, action.needs, action.may_lack
        found: list[Taking] = []
        for (theirs, _), takings in self._by_meaning.items():
            if len(theirs & gist) < needs and not theirs <= gist:
                continue
            _, _, one, _ = takings[0]
            unsaid = one.leaves_unsaid(action)
            if unsaid is not None and len(unsaid) <= may_lack:
                found += takings
            elif unsaid:
                found += [each for each in takings if len(unsaid - each[-1].problem) <= may_lack]
        return sorted(found)
