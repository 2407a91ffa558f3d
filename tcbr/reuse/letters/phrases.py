"""The sentences of past replies that could be said to another guest, and what each one does."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from tcbr.cases import Case
from tcbr.reuse.letters.passages import split_letter
from tcbr.reuse.letters.points import LISTS, points_in
from tcbr.reuse.letters.words import WORDS, finder
from tcbr.reuse.papers.space import terms
from tcbr.text.keywords import keywords
from tcbr.text.sentences import capital, split_sentences

SLOT = "{points}"

_REPLY = WORDS["reply"]
_ACTS = {act: finder(words) for act, words in _REPLY["acts"].items()}
_WARM, _CONTRITE, _PARTICULAR = (finder(_REPLY[name]) for name in ("warm", "contrite", "particular"))
SINGULAR = finder(*_REPLY["plurals"])
_SLIP = finder(*_REPLY["slips"])
_CUES = [*_REPLY["acts"].values(), _REPLY["warm"], _REPLY["contrite"]]
_STEM_CUE = finder(*(cue for words in _CUES for cue in words.split(",") if cue.endswith("*")))
_COURTESY = frozenset(keywords(" ".join([_REPLY["courtesy"], *_CUES])))
_OPENINGS = {re.compile(rf"(?:{opening})\b"): endings for opening, endings in _REPLY["openings"].items()}
_SUBJECT = finder(_REPLY["subjects"])
_PLAIN = re.compile(r"[A-Z](?:[^\W\d_]|[ ,'&-])+[.!]")
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_RUN_ON = re.compile(
    r"(?<!\band)(?<!\bthat)(?:, (?:[Ww]e|I|[Yy]our|[Ii]t|[Tt]hank|[Hh]ope)| (?:We|Thank|Your?|It|Our))\b"
)
_FAULTY_VERB = re.compile(r"that you an?\b|forwards|forward to (?!\w+ing\b|your|the|a\b|another|many)")
# As in "We thank you and glad to know".
_MISSING_VERB = re.compile(
    r"^(?:(?!\b(?:are|am|is|were|was|re|m)\b).)* and (?:\w+ly |very |so )?"
    r"(?:glad|happy|pleased|delighted|thrilled|sorry|looking|hoping) (?:to|that|you|for)"
)
_STRAY_CAPITAL = re.compile(
    r"(?<=[a-z] )(?:For|To|With|And|Of|In|At|Us|Team|Feedback|Review|Stay)\b(?! [A-Z])"
)
_WORDS_ALLOWED = range(4, 36)
_COMMON = 3


@dataclass(frozen=True)
class Phrase:
    """`needs` are its keywords beyond courtesy, which must hold for the new case. A frame has a `SLOT`."""

    text: str
    acts: frozenset[str]
    points: frozenset[str]
    needs: frozenset[str]
    names: frozenset[str]
    warm: bool
    contrite: bool


@lru_cache(maxsize=20_000)
def phrases_of(reply: str) -> tuple[Phrase, ...]:
    found = []
    for text in map(_tidied, split_sentences(split_letter(reply).body)):
        for opening, endings in _OPENINGS.items():
            if words := opening.match(text):
                found += [_phrase(words[0] + ending) for ending in endings]
        whole = len(text.split()) in _WORDS_ALLOWED and _PLAIN.fullmatch(text) and _SUBJECT.match(text)
        flawed = any(flaw.search(text) for flaw in (_RUN_ON, _FAULTY_VERB, _MISSING_VERB, _PARTICULAR))
        if whole and len(terms(text)) > 1 and not flawed:
            found.append(_phrase(text))
    return tuple(found)


def house_words(replies: list[Case]) -> frozenset[str]:
    """What a hotel says to all kinds of guest, such as its own name. A guest's name is never this common."""
    counts = Counter(term for reply in replies for term in set(terms(reply.solution)))
    return frozenset(term for term, count in counts.items() if count >= max(3, len(replies) / 5))


def oddities(by_sender: Iterable[Iterable[Phrase]]) -> Counter[Phrase]:
    """How often each puts side by side two common words that no other hotel does, as in "you has"."""
    senders = [{phrase: _WORD.findall(phrase.text.lower()) for phrase in its} for its in by_sender]
    words = Counter(word for its in senders for word in {w for text in its.values() for w in text})
    pairs = Counter(pair for its in senders for pair in {p for text in its.values() for p in pairwise(text)})
    return Counter(
        phrase
        for its in senders
        for phrase, text in its.items()
        for pair in pairwise(text)
        if pairs[pair] == 1 and min(words[word] for word in pair) >= _COMMON and SLOT not in phrase.text
    )


def _tidied(text: str) -> str:
    text = " ".join(text.replace("’", "'").split()).replace(" ,", ",")
    text = re.sub(r" ?([.!])[.! ]*$", r"\1", re.sub(r",(?=\w)", ", ", text))
    text = capital(_SLIP.sub(lambda slip: _REPLY["slips"][slip[0].lower()], text))
    text = _STRAY_CAPITAL.sub(lambda word: word[0].lower(), text)
    subject = _REPLY["missing_subject"].get(text.partition(" ")[0])
    return f"{subject} {text[0].lower()}{text[1:]}" if subject else text


def _phrase(text: str) -> Phrase:
    wording = text.replace(SLOT, "")
    acts = {act for act, cue in _ACTS.items() if cue.search(wording)}
    contrite = "sorry" in acts or bool(_CONTRITE.search(wording))
    denied = contrite and " not " in wording
    warm = bool(acts & {"glad", "cheer"} or (_WARM.search(wording) and not denied)) and "sorry" not in acts
    points = points_in(wording)
    if points == {LISTS["in_passing"]} and not acts & {"glad", "sorry", "thanks"} and not contrite:
        points = set()
    words = _WORD.findall(wording)
    # Within a sentence, a capital may make a name of any word, as in "the Comfort Hotel".
    names = frozenset(keywords(" ".join(word for word in words[1:] if word[0].isupper())))
    needs = frozenset(keywords(_STEM_CUE.sub("", wording))) - _COURTESY | names
    return Phrase(text, frozenset(acts), frozenset(points), needs, names, warm, contrite)


def phrase_sources(cases: list[Case], in_plural: bool = False) -> dict[Phrase, list[Case]]:
    found = defaultdict(list)
    for case in cases:
        phrases = phrases_of(case.solution)
        for phrase in dict.fromkeys(map(_plural, phrases) if in_plural else phrases):
            found[phrase].append(case)
    return dict(found)


def _plural(phrase: Phrase) -> Phrase:
    text = capital(SINGULAR.sub(lambda word: _REPLY["plurals"][word[0].lower()], phrase.text))
    return replace(phrase, text=text)
