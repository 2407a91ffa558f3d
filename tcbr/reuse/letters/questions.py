"""The questions of a message, each with what led up to it."""

import re
from typing import NamedTuple

from tcbr.reuse.letters.passages import split_letter
from tcbr.reuse.letters.words import WORDS, any_of, finder
from tcbr.text.keywords import keywords
from tcbr.text.sentences import split_sentences

_LISTS = WORDS["questions"]
_COURTESY, _POINTS_BACK, _REQUEST = (finder(_LISTS[name]) for name in ("courtesies", "pointers", "requests"))
_OPENER = rf"(?:{any_of(_LISTS['question_words'])}|{any_of(_LISTS['verbs'])} {any_of(_LISTS['subjects'])})"
_LEADING_JOINER = re.compile(rf"^(?:{any_of(_LISTS['joiners'])}\W+)+")
_ASKS = re.compile(rf"\W*(?:{any_of(_LISTS['joiners'])}\W+)*{_OPENER}")
_NEXT_QUESTION = re.compile(rf",? (?:{any_of(_LISTS['joiners'])},? )+(?={_OPENER})")
_NUMBERED = re.compile(rf"(?<!\S)(?:\(?\d\d?[.)]|\(?[a-f]\)|[-*•]) +(?={_OPENER})")
_CONTEXT_SENTENCES = 2


class Question(NamedTuple):
    """One that is not `asked` is a statement, like "I forgot my PIN", which may still want an answer."""

    text: str
    context: str = ""
    asked: bool = True

    @property
    def leans(self) -> bool:
        """Whether it asks about what was said before, as "Is it safe?" and "What should I do?" do."""
        size = len(keywords(plain := _COURTESY.sub("", self.text)))
        return bool(self.context) and (not size or (size <= 2 and bool(_POINTS_BACK.search(plain))))

    @property
    def follows_another(self) -> bool:
        return "?" in self.context or bool(_ASKS.match(self.context))

    @property
    def gist(self) -> str:
        return _COURTESY.sub("", f"{self.context} {self.text}" if self.leans else self.text)


def split_questions(message: str) -> list[Question]:
    items = _NUMBERED.split(split_letter(message).body.strip() or message)
    sentences = [sentence for item in items for sentence in split_sentences(item)]
    found: list[Question] = []
    for sentence in sentences:
        asked = bool("?" in sentence or _ASKS.match(sentence) or _REQUEST.search(sentence))
        for text in _NEXT_QUESTION.split(sentence) if asked else [sentence]:
            context = " ".join(each.text for each in found[-_CONTEXT_SENTENCES:])
            found.append(Question(_LEADING_JOINER.sub("", text), context, asked))
    if not any(question.asked for question in found):
        found = [Question(" ".join(sentences)), *found[: len(found) if len(found) > 1 else 0]]
    return [question for question in dict.fromkeys(found) if keywords(question.gist)]
