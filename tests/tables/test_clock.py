from datetime import time

import pytest

from tcbr.tables.clock import read_clocks


@pytest.mark.parametrize(
    "cell",
    ["18:30", "1830", "18.30", "18h30", "1830 hrs", "6:30 PM", "6.30p.m.", "18:30:00", "1830.0", "0.770833"],
)
def test_times_as_people_and_spreadsheets_write_them(cell):
    assert read_clocks([cell]) == {cell: time(18, 30)}


@pytest.mark.parametrize("cell", ["", "night", "15", "6.3", "25:00", "1275", "14:00-15:00"])
def test_anything_else_is_no_time(cell):
    assert read_clocks([cell]) == {cell: None}


def test_the_column_tells_what_a_short_number_is():
    assert read_clocks(["630", "15"]) == {"630": time(6, 30), "15": time(0, 15)}
    assert read_clocks(["0.25", "0.770833"])["0.25"] == time(6)
    assert read_clocks(["0.25", "18.30"])["0.25"] == time(0, 25)


@pytest.mark.parametrize(
    "headings",
    [
        "inc_dincident,inc_time,inc_locactual,inc_notes,inc_actiontaken",
        "Incident date,Time (hh:mm),Location (exact),Description,Action taken",
        "T005 - Event Date,OccurredTime,L004 - Location Within Service,F001_Description,AC001_Actions",
        "Date of Incident,IN02 Time of Incident,IN03 Location (lvl2),IN07 Description,IN10 Actions",
    ],
)
def test_a_column_of_times_completes_the_date(tcbr, write, exported, headings):
    rows = [
        "2024-06-03 00:00:00.000,0630,Ward,Fell,Lifted",
        "2024-01-03T09:15,0630,Ward,Cut,Plaster",
        "2024-01-04,night,Ward,Burn,Cooled",
        ",0630,Ward,Spill,Mopped",
    ]
    table = write("\n".join([headings, *rows]))
    assert "only the date is kept: 'night' in row 4" in tcbr("import", table, "--casebase", "incidents").out
    assert [(row["date"], row["location"]) for row in exported()] == [
        ("2024-06-03T06:30:00+01:00", "Ward"),
        ("2024-01-03T09:15:00+00:00", "Ward"),
        ("2024-01-04", "Ward"),
        ("", "Ward"),
    ]
    assert "Already there: 4." in tcbr("import", table, "--casebase", "incidents").out


@pytest.mark.parametrize(("option", "date"), [("time=", "2024-01-03"), ("time=Seen", "2024-01-03T07:00")])
def test_the_column_can_be_chosen_or_left_out(tcbr, write, exported, option, date):
    table = write("date,time,Seen,description,action\n2024-01-03,06:30,07:00,Fell,Lifted\n")
    tcbr("import", table, "--casebase", "incidents", "--map", option)
    assert exported()[0]["date"][:16] == date
