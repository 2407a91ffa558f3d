"""Text to sentences, as people type them: lower case, missing spaces, abbreviations."""

import re

_ABBREVIATIONS = (
    "mr mrs ms dr prof st sr jr vs approx eg ie inc ltd co corp dept fig ext tel ref pt mt ft ave"
)
_NO_END = re.compile(
    rf"(?i:\b(?:{'|'.join(_ABBREVIATIONS.split())}))\.$|\b[A-Za-z]\.[A-Za-z]\.$|[a-z.] [A-Z]\.$"
)
_NUMBERED = re.compile(r"(?:^|: )\(?\d{1,2}\.$")
_END = re.compile(r"""(?<![.!?])[.!?]++["'”’)]*+(?:\s+|(?=[A-Z][a-z]|[AI]\s)(?<=[a-z0-9)\].!?][.!?]))""")


def split_sentences(text: str) -> list[str]:
    """A line break always ends a sentence, and so does the full stop in "stop.Next"."""
    found = []
    for line in text.splitlines():
        start = 0
        for end in _END.finditer(line):
            tail = line[max(start, end.start() - 12) : end.start() + 1]
            if not _continues(tail, line[end.end() : end.end() + 1]):
                found.append(line[start : end.end()].strip())
                start = end.end()
        found.append(line[start:].strip())
    return [sentence for sentence in found if sentence]


def _continues(tail: str, following: str) -> bool:
    if following.isdigit() and tail.lower().endswith((" no.", " nos.")):
        return True
    return bool(_NO_END.search(tail) or _NUMBERED.search(tail))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_stop(text: str) -> str:
    """End a sentence that was left open, or it would run into the next."""
    return f"{text}." if text[-1:].isalnum() or text.endswith((")", "]", "%", "›")) else text
