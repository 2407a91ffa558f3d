"""Kinds and wards of stored cases: inferred, imported, amended and migrated."""

from pathlib import Path

import pytest
from sqlalchemy import select

from tcbr.casebase import open_casebase
from tcbr.cases import Case
from tcbr.errors import TcbrError
from tcbr.retain.records import Records
from tcbr.retain.schema import cases
from tcbr.retain.steps import Steps
from tcbr.retrieve.kinds import SURE
from tcbr.settings import load_settings
from tcbr.site.backup import restore
from tcbr.spec import load_spec
from tcbr.tables.values import read_kind
from tcbr.understand.wards import split_place

SPEC = load_spec("incidents")
HEADINGS = "ref,description,action,Category\n"


def kinds(rows):
    return {row["ref"]: (row["kind"], row["kind_inferred"]) for row in rows}


def test_lay_wording_has_a_kind_and_a_vague_account_is_unsure(home):
    incidents = open_casebase("incidents")
    accounts = {
        "gentleman toppled over by his wardrobe": "fall",
        "she got her sleeping pills twice": "medication",
        "nasty bedsore on his backside": "pressure damage",
        "someone has pinched her purse": "theft or loss",
        "he wandered off down the high street": "absconding",
        "found on the floor with a ligature round her neck": "self-harm",
        "daughter alleges a carer pushed her mum, bruise on arm": "safeguarding",
    }
    assert {text: next(iter(incidents.kinds_of(text))) for text in accounts} == accounts
    assert max(incidents.kinds_of("something happened").values()) < SURE


@pytest.mark.parametrize(
    ("category", "kind"),
    [
        ("Slips, Trips & Falls", "fall"),
        ("PATIENT FALL", "fall"),
        ("03. Medication - wrong dose", "medication"),
        ("Suspected pressure ulcer (category 2)", "pressure damage"),
        ("Violence and aggression", "aggression"),
        ("Self harm", "self-harm"),
        ("Fall / medication", None),
        ("Catering", None),
    ],
)
def test_other_systems_categories(category, kind):
    assert read_kind(category, SPEC) == kind


def test_an_import_keeps_a_category_and_marks_an_inferred_kind(load, exported, tcbr, tmp_path):
    rows = (
        "A,Fell out of bed,Lifted.,Equipment\nB,Fell out of bed again,Lifted.,\nC,Insulin missed,Told.,Z9\n"
    )
    assert "--recode" in load(HEADINGS + rows).out
    first = kinds(exported())
    assert (first["A"], first["B"][1], first["C"]) == (("equipment", ""), "yes", ("medication", "yes"))
    table = (tmp_path / "exported.csv").read_bytes()
    tcbr("imports", "--undo", 1)
    load(table)
    assert kinds(exported()) == first


def test_a_ward_number_and_a_time_do_not_sway_the_kind(load, exported):
    account = "There was a mix up with the paperwork"
    load(
        HEADINGS
        + f"A,{account},Told.,\nB,{account} on ward 7 at 6am,Told.,\nC,Bay 3 06:30 {account},Told.,\n"
    )
    assert set(kinds(exported()).values()) == {("other", "yes")}
    incidents = open_casebase("incidents")
    assert incidents.kinds_of(f"{account} on ward 7 at 6am") == pytest.approx(incidents.kinds_of(account))


def test_a_sites_own_words_are_learned_and_earlier_guesses_are_mended(load, exported):
    load(HEADINGS + "A,Code zebra on nights,Told.,\n")
    assert kinds(exported())["A"][0] != "absconding"
    load(HEADINGS + "".join(f"B{n},Code zebra in bay {n},Told.,Absconded\n" for n in range(8)), name="b.csv")
    assert kinds(exported())["A"] == ("absconding", "yes")


def test_a_large_file_is_labelled_from_the_sample_that_the_encoder_reads(load, exported, monkeypatch):
    monkeypatch.setattr("tcbr.retrieve.kinds._MOST_ENCODED", 26)
    accounts = {
        "fall": "Fell in room",
        "medication": "Dose missed in room",
        "theft or loss": "Cash stolen in room",
    }
    load(HEADINGS + "".join(f"{k}{n},{text} {n},Told.,\n" for k, text in accounts.items() for n in range(34)))
    assert [kind for kind, _ in kinds(exported()).values()] == [kind for kind in accounts for _ in range(34)]


def test_an_inferred_kind_is_confirmed_or_replaced_by_amending(load, store):
    load(HEADINGS + "A,Fell out of bed,Lifted.,\nB,Tripped on a mat,Lifted.,\n")
    records = Records(store, SPEC)
    Steps(records, "A", "manager").amend({"kind": "fall"})
    Steps(records, "B", "manager").amend({"kind": "equipment"})
    stored = [(case.fields["kind"], case.kind_inferred) for case in store.cases(SPEC)]
    assert stored == [("fall", False), ("equipment", False)]
    with pytest.raises(TcbrError, match="kind is one of"):
        open_casebase("incidents").save(Case(text="Fell", solution="Lifted.", fields={"kind": "mishap"}))


def test_a_site_can_replace_the_kinds(home, load, exported):
    (home / "casebases").mkdir(parents=True)
    (home / "casebases" / "repairs.yml").write_text(
        "name: repairs\nkind: text\nprefix: REP\nsolution: {name: action}\nkinds:\n"
        "- {name: plumbing, examples: [The tap drips.]}\n- {name: electrical, examples: [A socket sparks.]}"
    )
    load(HEADINGS + "A,Toilet will not flush,Mended.,\nB,Fuse keeps blowing,Mended.,\n", casebase="repairs")
    assert kinds(exported("repairs")) == {"A": ("plumbing", "yes"), "B": ("electrical", "yes")}


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("W7", ("ward 7", "")),
        ("7", ("ward 7", "")),
        ("Ward 07", ("ward 7", "")),
        ("Ward 7 - Side room 1", ("ward 7", "side room 1")),
        ("ward 7, bay 2", ("ward 7", "bay 2")),
        ("Medicine, Ward 7", ("ward 7", "medicine")),
        ("Ward 17", ("ward 17", "")),
        ("Ward 7B", ("ward 7b", "")),
        ("Oak Ward", ("oak", "")),
        ("bathroom", ("", "bathroom")),
    ],
)
def test_a_place_is_a_ward_and_a_spot(place, expected):
    assert split_place(place) == expected


def test_spellings_count_under_one_ward_and_are_kept_as_typed(load, exported, store):
    places = ["W7", "Ward 7 - Side room 1", "ward 7, bay 2", "Ward 17"]
    load("description,action,location\n" + "".join(f'Fell,Lifted.,"{place}"\n' for place in places))
    assert [row["location"] for row in exported()] == places
    with store.engine.connect() as connection:
        assert connection.scalars(select(cases.c.ward).order_by(cases.c.id)).all() == ["ward 7"] * 3 + [
            "ward 17"
        ]


def test_cases_stored_before_kinds_get_one_and_lose_nothing(home):
    restore(load_settings(), Path(__file__).parents[1] / "upgrade" / "store-0001.zip")
    case = open_casebase("incidents").get("INC-0001")
    assert (case.text[:23], case.solution, case.fields["harm"]) == (
        "pt slid off the commode",
        "Helped up.",
        "low",
    )
    assert (case.fields["kind"], case.kind_inferred) == ("fall", True)
