import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from tcbr.errors import TcbrError
from tcbr.safety.identifiers import Removal, redact

REDACTED = [
    ("Mrs Quillfeather fell", "Mrs ‹name› fell"),
    ("mrs green fell", "mrs ‹name› fell"),
    ("gave margaret oddleigh her tea", "gave ‹name› her tea"),
    ("letter for t. brackenridge lost", "letter for ‹name› lost"),
    ("nurse Zsombor saw it", "nurse ‹name› saw it"),
    ("Rose Adeyinka-Clarke slipped", "‹name› slipped"),
    ("Siân O’Rourke's frame broke", "‹name›'s frame broke"),
    ("told Dr van der Berg", "told Dr ‹name›"),
    ("Mx Green and mx quillfeather", "Mx ‹name› and mx ‹name›"),
    ("spoke with rosemary", "spoke with ‹name›"),
    ("sent for Li Na Zhou, Na low", "sent for ‹name›, Na low"),
    ("pt JB refused", "pt ‹name› refused"),
    ("SMITH, John 12/03/1951", "‹name›, ‹name› ‹date of birth›"),
    ("Mr Vantongeren fell. Helped vantongeren up", "Mr ‹name› fell. Helped ‹name› up"),
    ("ETHEL TROTTER NHS 999 000 1234 SENT HOME", "‹name› NHS ‹nhs number› SENT HOME"),
    ("label said 9990001234", "label said ‹nhs number›"),
    ("hosp no: 123456, not Z7654321", "hosp no: ‹hospital number›, not ‹hospital number›"),
    ("d.o.b. 3rd May 2019", "d.o.b. ‹date of birth›"),
    ("band read 4.5.47", "band read ‹date of birth›"),
    ("ring +44 7700 900123 or (0113) 496 0000", "ring ‹phone› or ‹phone›"),
    ("sent to a.b@example.org.", "sent to ‹email›."),
    ("lives at 9 Alder Road, LS1 4AB", "lives at ‹address›, ‹postcode›"),
]


@pytest.mark.parametrize(("text", "expected"), REDACTED)
def test_identifiers_are_replaced(text, expected):
    assert redact(text).text == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "show INC-0042",
        "amend INC-0042: left not right",
        "withdraw REV-0003",
        "SAMPLE-INC-012",
        "1 and 2",
        "Low",
        "overall 4, room 3",
        "2026-03-01",
        "on 12/03/2026 at 14:30, and again on 3 April",
        "doses due 0800 1200 1800, 1000000 units",
        "Tazocin 4.5g and Clexane late, gave pt Entyvio, refused mirabegron",
        "Zimmer frame, Foley catheter, Waterlow 18, Parkinson's, Sara Stedy",
        "Florence ward bay C bed 2",
        "L arm, vit K, c diff, near miss, dr aware, oxycodone MR tablets",
        "she rose from the chair, red mark on arm, frank blood",
        "dr reveiwed pt, nurse infromed, pt asisted to bed",
        "Doctor informed. Next of Kin informed. Tissue Viability Nurse referral.",
        "pump serial 13990456, lot AB123456",
        "REMOVED & REPLACED GASKET P/N 1234567 ON #2 CYL.",
        "MX FLIGHT REQUIRED. MX HAND SPUN PROP. AFT BAFFLE TAB HAS BROKEN RIVETS.",
        "lamb with rosemary, ears softened with olive oil, 300 g gnocchetti",
        "basil, rosemary, ginger and olive oil",
    ],
)
def test_other_text_is_untouched(text):
    assert redact(text).text == text


def test_removals_give_offsets_in_the_original():
    assert redact("9990001234 is Ann Lee, 07700 900123").removals == (
        Removal(0, 10, "nhs number", "9990001234"),
        Removal(14, 21, "name", "Ann Lee"),
        Removal(23, 35, "phone", "07700 900123"),
    )


def test_keep_exempts_words_in_any_case():
    text = "Mrs Quillfeather and Ann Lee, Z7654321"
    assert redact(text, keep=["quillFEATHER", "z7654321", ""]).text == "Mrs Quillfeather and ‹name›, Z7654321"
    assert redact(text, keep=["ann lee"]).text == "Mrs ‹name› and Ann Lee, ‹hospital number›"


PIECES = sorted({word for text, _ in REDACTED for word in text.split()} | {"‹name›", "‹", "\n"})


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14).map(" ".join))
def test_redacting_twice_changes_nothing_and_removals_restore_the_text(text):
    redaction = redact(text)
    assert redact(redaction.text).removals == ()
    restored = redaction.text
    for removal in redaction.removals:
        rest = restored[removal.start :].removeprefix(f"‹{removal.label}›")
        restored = restored[: removal.start] + removal.text + rest
    assert restored == text


def test_a_pipeline_adds_people_but_not_eponyms(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns(
        [{"label": "PERSON", "pattern": name} for name in ("running bear", "Zimmer")]
    )
    nlp.to_disk(tmp_path)
    text = "running bear lost his Zimmer"
    assert redact(text).text == text
    assert redact(text, pipeline=str(tmp_path)).text == "‹name› lost his Zimmer"
    assert redact(text, keep=["running bear"], pipeline=str(tmp_path)).text == text


def test_a_missing_pipeline_names_the_setting(tmp_path):
    with pytest.raises(TcbrError, match="TCBR_NAMES_PIPELINE"):
        redact("hello", pipeline=str(tmp_path / "absent"))
