import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from tcbr.errors import TcbrError
from tcbr.safety.identifiers import Removal, redact, redact_all
from tcbr.text.bert import NAME_MODEL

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
    ("OKONEDO, Grace fell in bay 2", "‹name›, ‹name› fell in bay 2"),
    ("pt joost van den berg fell", "pt ‹name› fell"),
    ("Ann Ward fell", "‹name› fell"),
    ("John Smith ward 4", "‹name› ward 4"),
    ("Florence was found on the floor", "‹name› was found on the floor"),
    ("Mrs Иванова fell", "Mrs ‹name› fell"),
    ("Mr\u00a0Quill\u200bfeather and Jose\u0301 fell", "Mr\u00a0‹name› and ‹name› fell"),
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
        "Jackson-Pratt drain; Mallory-Weiss tear; Prader-Willi",
        "jackson pratt drain out, Stevens–Johnson syndrome, frank haematuria",
        "fell on Florence Ward and went to Mary Seacole Ward, Victoria Wing, St Mary's",
        "Patietn found on floor wehn I came in. Informed the nure",
        "a flight from Gatwick, and our next visit to Amsterdam",
        "Отличный отель, всем советую",
    ],
)
def test_other_text_is_untouched(text):
    assert redact(text).text == text


@pytest.mark.parametrize("label", ["", "nhs "])
@pytest.mark.parametrize("gap", ["/", ".", "  ", "\u00a0", "\u202f", " – "])
def test_a_number_is_found_whatever_parts_it(label, gap):
    number = gap.join(["943", "476", "5919"])
    [removal] = redact(f"band  said {label}{number} today").removals
    assert removal.text == number
    assert removal.label == "nhs number" or (gap, label) == (".", "")


def test_a_number_with_en_dashes_is_removed():
    assert redact("943–476–5919, nhs 943–476–5919").text == "‹phone›, nhs ‹nhs number›"


def test_removals_give_offsets_in_the_original_and_the_rule_that_fired():
    assert redact("9990001234  is Ann Lee, 07700 900123").removals == (
        Removal(0, 10, "nhs number", "9990001234", "ten digits", 0.8),
        Removal(15, 22, "name", "Ann Lee", "common name + capital + full name", 1.0),
        Removal(24, 36, "phone", "07700 900123", "phone number", 0.95),
    )


def test_the_model_settles_what_the_rules_leave_in_doubt():
    text = "the tea was for grace"
    [removal] = redact(text).removals
    assert (removal.text, removal.rule) == ("grace", "given name or word + model")
    assert redact("took it with good grace").removals == ()
    assert next(redact_all([text], readings=0)).text == text


def test_a_file_gives_the_results_of_its_texts_in_order():
    texts = [text for text, _ in REDACTED] * 2
    assert [each.text for each in redact_all(texts)] == [expected for _, expected in REDACTED] * 2


def test_a_likely_name_goes_when_the_model_has_no_time_for_it():
    [removal] = next(redact_all(["left by Zsombor"], readings=0)).removals
    assert removal.text == "Zsombor"


def test_a_folder_without_the_name_model_is_refused_with_what_to_fetch(tmp_path):
    (tmp_path / "model.safetensors").write_text("not weights")
    with pytest.raises(TcbrError, match=r"(?s)damaged or another version.*tcbr setup --names FOLDER"):
        NAME_MODEL.prepare(tmp_path / "cache", tmp_path)
    assert list(NAME_MODEL.folder(tmp_path / "cache").iterdir()) == []


def test_keep_exempts_words_in_any_case():
    text = "Mrs Quillfeather and Ann Lee, Z7654321"
    assert redact(text, keep=["quillFEATHER", "z7654321", ""]).text == "Mrs Quillfeather and ‹name›, Z7654321"
    assert redact(text, keep=["ann lee"]).text == "Mrs ‹name› and Ann Lee, ‹hospital number›"


PIECES = sorted({word for text, _ in REDACTED for word in text.split()} | {"‹name›", "‹", "\n"})


@settings(derandomize=True, deadline=None, max_examples=150)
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
