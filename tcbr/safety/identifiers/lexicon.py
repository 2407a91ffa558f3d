"""What is known of a word by itself, whatever its capitals and neighbours."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path

from tcbr.text.english import parts_of_speech, read_words
from tcbr.text.spelling import may_be_slip_of

_WORDS = Path(__file__).parent / "words"
# These are Faker's name lists in Latin letters. Only the first group is trusted with no other evidence,
# because the second holds many short names that are also abbreviations or typing slips.
_HOME_LOCALES = ("en_GB", "en_US", "en_NZ")
_WORLD_LOCALES = (
    *("en", "en_IE", "en_IN", "en_PK", "en_KE", "en_NG", "yo_NG", "ig_NG", "ha_NG", "tw_GH", "zu_ZA", "sw"),
    *("pl_PL", "ro_RO", "lt_LT", "cs_CZ", "hu_HU", "tr_TR", "pt_PT", "es_ES", "it_IT", "fr_FR", "de_DE"),
)
_CLINICAL = re.compile(
    r""".{2,}(?:cillin|[mr]ycin|micin|oxacin|cycline|azole|[ai]zepam|azolam|olol|alol|pril|sartan|statin|dipine
    |parin|[ai]xaban|semide|thiazide|tidine|setron|oxetine|pram|tyline|[ia]pine|peridol|idone|azine|[cv]aine
    |odone|phine|fentanil|profen|fenac|coxib|[ao]sone|olone|gliptin|flozin|glutide|[iu]mab|tinib|platin|taxel
    |rubicin|penem|vir|terol|tropium|dronate|triptan|[ai]mide|amine|dopa|itis|osis|a?emia|ectomy|[o]s?tomy|scopy
    |plasty|pathy|ology|ologist|graphy|gram|uria|plegia|pno?ea|cardia|phagia|phasia|cytes?|tion|ment|ness|\w{3}(?:ator|utor|ctor|gnee)|ise[ds]?
    |ize[ds]?|ated|ically|[dtmx]ic|ial|ous|ive|ular|tioner|axis|board|able|meter)s?|(?:cef|hypo|hyper|anti|neuro|cardio|haem|hemo|gastro|ortho|micro|intra).{4,}""",
    re.VERBOSE,
)
_AFFIXED = re.compile(r"(?:re|un|de|dis|mis|pre|non|over|under)(.{4,})|(.{4,}?)(?:e?d|ly|ing)")


@dataclass(frozen=True, slots=True)
class Word:
    key: str
    never: bool = False  # a word of grammar, a title or a role
    term: bool = False  # a drug, brand, eponym, abbreviation or place
    kinds: str = ""  # its parts of speech as an ordinary word
    given: bool = False
    family: bool = False
    familiar: bool = False  # a name that is trusted with no other evidence

    @property
    def listed(self) -> bool:
        return self.given or self.family

    @property
    def has_no_other_use(self) -> bool:
        """Whether the word has no known use other than as a name."""
        return not (self.never or self.term or self.kinds)


@cache
def words(name: str) -> frozenset[str]:
    return read_words(_WORDS / f"{name}.txt")


def fold(text: str) -> str:
    """Lower case, without accents or apostrophes."""
    if not text.isascii():
        text = "".join(
            each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)
        )
    return text.lower().replace("'", "").replace("’", "").replace("ł", "l")


@lru_cache(maxsize=20_000)
def look_up(text: str) -> Word:
    key = fold(text)
    if "-" in key and key not in words("terms"):
        return _hyphenated(key)
    if any(key in words(name) for name in ("grammar", "titles", "roles")):
        return Word(key, never=True)
    given = key in words("given") or key in _names(_HOME_LOCALES, "first")
    family = key in words("family") or key in _names(_HOME_LOCALES, "last")
    familiar = given or family
    given = given or key in _names(_WORLD_LOCALES, "first")
    family = family or key in _names(_WORLD_LOCALES, "last")
    term = key in words("terms") or (not (given or family) and key.removesuffix("s") in words("terms"))
    kinds = "" if key in words("given") else parts_of_speech().get(key, "")
    if key in words("ambiguous"):
        given, familiar, kinds = True, True, kinds or "n"
    elif not (kinds or given or family) and _looks_ordinary(key):
        kinds = "?"
    return Word(key, False, term, kinds, given, family, familiar)


@lru_cache(maxsize=5_000)
def is_slip(key: str) -> bool:
    """Whether the word may be a mistyped ordinary word or term."""
    return may_be_slip_of(key, (parts_of_speech(), words("terms"), words("grammar"), words("roles")))


def _hyphenated(key: str) -> Word:
    parts = [look_up(part) for part in key.split("-")]
    if any(part.has_no_other_use and (part.listed or len(part.key) > 4) for part in parts) and all(
        part.listed or part.has_no_other_use or part.key in words("particles") for part in parts
    ):
        return Word(key, given=parts[0].given, family=parts[-1].family, familiar=parts[-1].familiar)
    return Word(key, kinds="?", family=all(part.listed for part in parts))


def _looks_ordinary(key: str) -> bool:
    if _CLINICAL.fullmatch(key):
        return True
    affixed = _AFFIXED.fullmatch(key)
    return affixed is not None and (affixed[1] or affixed[2]) in parts_of_speech()


@cache
def _names(locales: tuple[str, ...], which: str) -> frozenset[str]:
    # Importing Faker loads every locale, which takes 60 MB, so the lists are read from its files.
    folder = Path(str(distribution("faker").locate_file("faker/providers/person")))
    found: set[str] = set()
    for locale in locales:
        source = (folder / locale / "__init__.py").read_text(encoding="utf-8")
        for attribute in re.split(r"\n    (?=\w)", source):
            if re.match(rf"\w*{which}_name", attribute):
                found.update(map(fold, re.findall(r'"([^"\s]+)"', attribute)))
    return frozenset(found)
