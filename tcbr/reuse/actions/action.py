"""One action of one case, and when two actions say the same."""

from collections import Counter
from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import yaml

from tcbr.reuse.actions.split import is_past_tense, split_actions
from tcbr.text.details import Detail, find_details
from tcbr.text.glossary import Glossary
from tcbr.text.keywords import keywords
from tcbr.text.negation import NOT

_WORDS = {
    name: frozenset(keywords(words))
    for name, words in yaml.safe_load(Path(__file__).with_name("words.yml").read_bytes()).items()
}
PARTIES, CLINICIANS = _WORDS["parties"], _WORDS["clinicians"]
GIVING, OBJECTIONS = _WORDS["giving"], _WORDS["objections"]
_VARYING = frozenset({"side", "body part", "number", "time", "date", "dose", "item", "removed", "contact"})
# To match an action of up to this many terms, another must hold them all. A third of a longer one may be
# missing.
_SHORT = 5


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    """`gist` holds the glossary's terms without the details. A match must hold `needs` of them, and
    `may_lack` a few.
    """

    text: str
    keywords: Counter[str]
    gist: frozenset[str]
    verbs: frozenset[str]
    denies: bool
    needs: int
    may_lack: int

    @property
    def only_informs(self) -> bool:
        """Whether it does no more than tell someone, which can do no harm."""
        return bool(self.verbs) and self.verbs <= {"inform", "report", "escal"}

    @property
    def only_observes(self) -> bool:
        return len(self.verbs) == 1 and "observ" in self.gist and self.verbs <= {"record", "start", "repeat"}

    def says(self, other: "Action", problem: Set[str] = frozenset()) -> bool:
        """Whether the writer of this action also did the other one. `problem` holds her problem's terms."""
        leaves = self.leaves_unsaid(other)
        return leaves is not None and len(leaves - problem) <= other.may_lack

    def leaves_unsaid(self, other: "Action") -> frozenset[str] | None:
        """The other's terms that its writer's problem would have to supply, or None if it is another action.

        A short wording omits what the problem makes obvious, as "Replaced gasket" does for a leaking intake
        gasket.
        """
        if self.denies != other.denies:
            return None
        if self.gist == other.gist:
            return frozenset()
        shared = len(self.gist & other.gist)
        # The gist of "Checked the heel" is only its verb, so it must not match every other check.
        if 2 * shared < len(other.gist) or (len(other.gist) == 1 and other.gist <= other.verbs):
            return None
        missing = other.gist - self.gist - _WORDS["vague"]
        if not PARTIES.isdisjoint(missing):
            return None
        if shared == len(self.gist):
            return missing - other.verbs if shared > 1 else missing
        return missing if len(missing) <= other.may_lack else None

    def resembles(self, other: "Action") -> bool:
        """Whether the two act on much the same things.

        If they share under three, their verbs must not differ.
        """
        ours, theirs = self.gist - self.verbs, other.gist - other.verbs
        shared = len(ours & theirs)
        # "Resecured" and "secured" count as the same verb.
        verbs, their_verbs = ({verb.removeprefix("re") for verb in action.verbs} for action in (self, other))
        if shared < 3 and self.gist - ours and other.gist - theirs and verbs.isdisjoint(their_verbs):
            return False
        return shared > 0 and 2 * shared >= min(len(ours), len(theirs))


@lru_cache(maxsize=20_000)
def read_action(glossary: Glossary, text: str) -> Action:
    bare = text
    for detail in reversed(find_details(text)):
        if detail.kind in _VARYING and not _is_fixed(detail, glossary):
            bare = bare[: detail.start] + bare[detail.end :]
    terms = glossary.terms(text)
    core = _with_informing_merged(terms if bare == text else glossary.terms(bare))
    verbs = _with_informing_merged(
        glossary.terms(", ".join(filter(is_past_tense, text.lower().rstrip(".").split())))
    )
    denies = any(term.startswith(NOT) for term in terms)
    gist = core - _WORDS["light"] or core
    may_lack = len(gist) // 3 if len(gist) > _SHORT else 0
    needs = len(gist - _WORDS["vague"]) - may_lack
    return Action(text, Counter(keywords(text)), gist, verbs, denies, needs, may_lack)


def _is_fixed(detail: Detail, glossary: Glossary) -> bool:
    return detail.value in (glossary.words if detail.kind == "number" else _WORDS["fixtures"])


def _with_informing_merged(terms: list[str]) -> frozenset[str]:
    return frozenset("inform" if term in _WORDS["telling"] else term for term in terms)


@lru_cache(maxsize=20_000)
def read_actions(glossary: Glossary, solution: str) -> tuple[Action, ...]:
    return tuple(action for text in split_actions(solution) if (action := read_action(glossary, text)).gist)
