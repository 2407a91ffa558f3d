"""A reply as passages: runs of sentences that make sense only together, so are kept or cut together."""

import re

from tcbr.text.sentences import split_sentences

_GREETING = re.compile(r"(?:dear|hi|hello|good (?:morning|afternoon|evening))\b[\w .'’‹›-]{0,30}[,!]?", re.I)
_SIGN_OFF = re.compile(
    r"(?:(?:kind|best|warm) )?regards|best(?: wishes)?|(?:many )?thanks|(?:yours )?(?:sincerely|faithfully)",
    re.I,
)
_LEANS_BACK = re.compile(
    r"(?:this|these|those|that|they|their|he|she|such|however|but|and|or|so|also|instead|therefore|thus"
    r"|otherwise|then|except|unless|nevertheless|in addition|additionally|furthermore|similarly"
    r"|for (?:example|instance|this)|if (?:so|not)|(?:in|after|because of) (?:this|that|these|such)"
    r"|it(?! ?(?:is|['’]s) (?:\w+ ){1,2}(?:to|that|whether|if)\b))\b",
    re.I,
)
_BULLET = re.compile(r"[-*•–]\s|\(?\d{1,2}[.)]\s")
_ENDED = re.compile(r"""[.!?]["'”’)]{0,2}$""")
_SIGNATURE_LINES = 6
# "No." and "Not yet." need the sentence that explains them.
_TOO_SHORT = 3


def split_passages(reply: str) -> list[list[str]]:
    """Each passage's sentences. The greeting and signature were for someone else, and are left out."""
    passages: list[list[str]] = []
    in_list = False
    previous = ""
    for line in _body(reply):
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


def _body(reply: str) -> list[str]:
    lines = [line.strip() for line in reply.strip().splitlines()]
    if len(lines) > 1 and _GREETING.fullmatch(lines[0]):
        lines = lines[1:]
    for at in range(max(1, len(lines) - _SIGNATURE_LINES), len(lines)):
        if _SIGN_OFF.fullmatch(lines[at].rstrip(",.!")):
            return lines[:at]
    return lines
