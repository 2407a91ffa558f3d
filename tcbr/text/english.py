"""Ordinary English words, so that a name or a slip of the finger can be told from one."""

import gzip
from functools import cache
from importlib.metadata import distribution
from pathlib import Path


def read_words(path: Path) -> frozenset[str]:
    """A list of words parted by white space, with `#` starting a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


@cache
def parts_of_speech() -> dict[str, str]:
    """Each inflected form that is written in lower case, with its kinds: "n", "v", "a" or several.

    A verb's inflected forms also get "i": "rolled" and "rolls", but not "roll".
    """
    # Importing lemminflect would import spaCy, so only its lexicon is read.
    path = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    kinds: dict[str, str] = {}
    with gzip.open(str(path), "rt", encoding="utf-8") as lines:
        for line in lines:
            word, kind, lemma = line.rstrip().split(",")
            if word.islower():
                inflected = "i" if kind == "verb" and word != lemma else ""
                kinds[word] = kinds.get(word, "") + kind[0] + inflected
    return kinds
