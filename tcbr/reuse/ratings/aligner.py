"""Which attributes a sentence is about: by the spec's seeds, and by further seeds learned from the cases."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice

from tcbr.retrieve.index import Index
from tcbr.reuse.ratings.analysis import reader
from tcbr.reuse.ratings.grammar import OVERALL
from tcbr.reuse.ratings.lexicon import quality_words, word_set
from tcbr.reuse.ratings.seeds import SEED
from tcbr.text.keywords import keywords
from tcbr.text.sentences import split_sentences

# Learning reads only the newest cases, so that it takes the same time at any size.
_CASES_READ = 1500
_RELEARN_AFTER = 0.25
# A word becomes a seed if this share of its sentences hold a seed of the attribute, and that is far above
# chance.
_SHARE, _LIFT = 0.75, 3
_DOUBT = 4


class Aligner:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._reader = reader(index.spec)
        self._judging = quality_words() | word_set("verdict_words")
        self._learned: dict[str, str] = {}
        self._learned_at = 0

    def attributes(self, sentence: str) -> list[str]:
        """The attributes that `sentence` describes, the main one first."""
        named = [opinion.attribute for opinion in self._reader.grammar.opinions(sentence)]
        scores = self._reader.seeds.scores(sentence)
        seeded = sorted((name for name in scores if name != OVERALL), key=lambda name: -scores[name])
        aspects = [name for name in seeded if scores[name] >= SEED] or seeded
        if not named and not aspects:
            learned = self._learned_seeds()
            aspects = [learned[stem] for stem in keywords(sentence) if stem in learned]
        # "We stayed for two nights" and "The staff made our stay" hold a seed but give no overall verdict.
        judges = not self._judging.isdisjoint(re.findall(r"\w+", sentence.lower()))
        whole = [OVERALL] if OVERALL in scores and judges and not named and not aspects else []
        return list(dict.fromkeys([*named, *aspects, *whole]))

    def _learned_seeds(self) -> dict[str, str]:
        size = len(self._index.cases)
        if abs(size - self._learned_at) > _RELEARN_AFTER * self._learned_at:
            newest = filter(None, (case.evidence for case in reversed(list(self._index.cases.values()))))
            self._learned = self._learn(
                s for text in islice(newest, _CASES_READ) for s in split_sentences(text)
            )
            self._learned_at = size
        return self._learned

    def _learn(self, sentences: Iterable[str]) -> dict[str, str]:
        total = 0
        seen: Counter[str] = Counter()
        about: Counter[str] = Counter()
        beside: dict[str, Counter[str]] = defaultdict(Counter)
        for sentence in sentences:
            stems = set(keywords(sentence))
            total += 1
            seen.update(stems)
            for name, score in self._reader.seeds.scores(sentence).items():
                if name != OVERALL and score >= SEED:
                    about[name] += 1
                    beside[name].update(stems)
        shares = sorted(
            (count / (seen[stem] + _DOUBT), stem, name)
            for name in beside
            for stem, count in beside[name].items()
            if not self._reader.seeds.holds(stem)
        )
        # The sort is ascending, so a word found with two attributes ends up with the more closely linked one.
        return {
            stem: name for share, stem, name in shares if share >= max(_SHARE, _LIFT * about[name] / total)
        }
