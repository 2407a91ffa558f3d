"""A reply's parts: greeting, signature, and passages whose sentences make sense only together."""

import re
from typing import NamedTuple

from tcbr.cases import Sentence, Span
from tcbr.reuse.letters.words import WORDS, any_of
from tcbr.text.sentences import split_sentences

_LISTS = WORDS["reply"]
_TITLE = r"(?i:mrs?|ms|dr)\b\.? ?"
_NAME = rf"(?:{_TITLE})?(?:[\w‹›'’-]+ ?){{0,3}}?(?=[,:!\n]| -|\b(?:Thank|We|I|It|Greeting)|\.\s)"
_GREETING = re.compile(
    rf"(?P<hello>{any_of(_LISTS['greetings'])}) ?(?:(?P<anyone>{any_of(_LISTS['anyone'])})|{_NAME})[\s,:!.-]*"
)
# A closing has a capital or its own line, unlike "with regards to", and only a name comes after it.
_CLOSING = re.compile(
    rf"(?:^|(?<=[\s.!,])(?=[A-Z]))(?P<closing>(?:{any_of(_LISTS['before_closing'])} ){{0,3}}"
    rf"{any_of(_LISTS['closings'])}(?!,? for\b| (?:to|hope|apolog|regret|thank|appreciate))"
    r"|^(?i:best|(?:many )?thanks)(?=[,.!]?$))[\s,.!:-]*",
    re.MULTILINE,
)
_BARE_SIGNATURE = re.compile(r"(?<=[.!]\s)(?!Thank)(?:[A-Z]\w+[, ]+){1,8}[A-Z]\w+$")
_LEANS_BACK = re.compile(
    r"(?:this|these|those|that|they|their|he|she|such|however|but|and|or|so|also|instead|therefore|thus"
    r"|otherwise|then|except|unless|nevertheless|in addition|additionally|furthermore|similarly"
    r"|for (?:example|instance|this)|if (?:so|not)|(?:in|after|because of) (?:this|that|these|such)"
    r"|it(?! ?(?:is|['’]s) (?:\w+ ){1,2}(?:to|that|whether|if)\b))\b",
    re.I,
)
_BULLET = re.compile(r"[-*•–]\s|\(?\d{1,2}[.)]\s")
_ENDED = re.compile(r"""[.!?]["'”’)]{0,2}$""")
_SIGNATURE_CHARACTERS = 250
# "No." and "Not yet." need the sentence that explains them.
_TOO_SHORT = 3


class Letter(NamedTuple):
    """`hello` is "Dear", and `anyone` is "Guest", or empty if the greeting named someone."""

    hello: str
    anyone: str
    body: str
    closing: str
    signature: str


def split_letter(text: str) -> Letter:
    """It needs no line breaks, which exported replies have often lost."""
    text = text.strip()
    greeting = _GREETING.match(text)
    start = greeting.end() if greeting else 0
    hello, anyone = (greeting["hello"], greeting["anyone"] or "") if greeting else ("", "")
    if closing := _CLOSING.search(text, max(start + 1, len(text) - _SIGNATURE_CHARACTERS)):
        return Letter(hello, anyone, text[start : closing.start()], closing["closing"], text[closing.end() :])
    name = _BARE_SIGNATURE.search(text, max(start, len(text) - _SIGNATURE_CHARACTERS))
    return Letter(hello, anyone, text[start:], "", name[0] if name else "")


def blank(label: str, part: str | None = None) -> Sentence:
    """A whole sentence that no past case could supply."""
    return Sentence(f"[{label}].", attribute=part, spans=(Span(0, len(label) + 2, "blank", label),))


def split_passages(reply: str) -> list[list[str]]:
    """Each passage's sentences. The greeting and signature were for someone else, and are left out."""
    passages: list[list[str]] = []
    in_list = False
    previous = ""
    for line in map(str.strip, split_letter(reply).body.splitlines()):
        if not line:
            in_list = previous.endswith(":")
            continue
        item = in_list or bool(_BULLET.match(line))
        for sentence in split_sentences(line):
            unfinished = not _ENDED.search(previous) or len(previous.split()) <= _TOO_SHORT
            if previous and (item or unfinished or _LEANS_BACK.match(sentence)):
                passages[-1].append(sentence)
            else:
                passages.append([sentence])
            previous = sentence
        in_list = in_list or not _ENDED.search(line)
    return passages
