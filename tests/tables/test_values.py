from zoneinfo import ZoneInfo

import pytest

from tcbr.errors import TcbrError
from tcbr.spec import Scale, load_spec
from tcbr.tables.dates import day_comes_first, read_date
from tcbr.tables.values import CellError, read_choice, read_rating

LONDON = ZoneInfo("Europe/London")
HARM = load_spec("incidents").field_of("choice")


@pytest.mark.parametrize(
    "cell",
    ["4", "4.0", "4,0", "4/5", "4.0 / 5.0", "4 out of 5", "4 stars", "４", "4E+00", "★★★★☆", "4 - Good"],
)
def test_ratings(cell):
    assert read_rating(cell, Scale()) == 4


@pytest.mark.parametrize("cell", ["0", "6", "4.5", "4/10", "5-Apr", "4,000.5", "inf", "about 4", "★★☆"])
def test_what_is_not_a_rating_on_this_scale(cell):
    with pytest.raises(CellError):
        read_rating(cell, Scale())


@pytest.mark.parametrize("cell", ["", "N/A", "NaN", "-", "NULL"])
def test_no_rating(cell):
    assert read_rating(cell, Scale()) is None


@pytest.mark.parametrize(
    ("cell", "harm"),
    [
        ("None", "none"),
        ("No physical harm", "none"),
        ("Near miss", "none"),
        ("Low/Minor", "low"),
        ("3. Moderate harm", "moderate"),
        ("Death (caused by the incident)", "fatal"),
        ("Not known", None),
    ],
)
def test_harm_in_words(cell, harm):
    assert read_choice(cell, HARM, "Grade of harm") == harm


def test_harm_codes_count_only_where_their_meaning_is_defined():
    codes = [read_choice(code, HARM, "OT001_PhysicalHarm") for code in ("1", "2", "3", "4.0", "5")]
    assert codes == ["fatal", "severe", "moderate", "low", "none"]
    for cell in ("1", "Low/Moderate", "Amber"):
        with pytest.raises(CellError):
            read_choice(cell, HARM, "Grade of harm")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        *[
            (cell, "2024-07-02")
            for cell in (
                "2024-07-02",
                "2024/7/2",
                "20240702",
                "02/07/2024",
                "2.7.24",
                "02-Jul-24",
                "Tuesday, July 2nd, 2024",
                "45475",
                "02/07/2024 00:00",
            )
        ],
        ("Tue 02/07/2024 6:30 PM", "2024-07-02T18:30:00+01:00"),
        ("02/07/2024 0630", "2024-07-02T06:30:00+01:00"),
        ("45475.25", "2024-07-02T06:00:00+01:00"),
        ("2024-07-02T06:30:00Z", "2024-07-02T06:30:00+00:00"),
        ("2024-01-02 06:30", "2024-01-02T06:30:00+00:00"),
        ("unknown", None),
    ],
)
def test_dates(cell, expected):
    assert read_date(cell, True, LONDON) == expected


@pytest.mark.parametrize(
    "cell", ["07/13/2024", "31/02/2024", "July 2024", "2 July", "2024", "1719900000", "soon", "2/7/24 25:00"]
)
def test_what_is_not_a_whole_date(cell):
    with pytest.raises(CellError):
        read_date(cell, True, LONDON)


def order(*cells):
    return day_comes_first((f"row {number}", cell) for number, cell in enumerate(cells, 2))


def test_a_column_proves_its_own_order():
    assert order("01/02/2024", "13/02/2024") is True
    assert order("01/02/2024", "2/13/2024 09:00") is False
    assert order("2024-01-02", "03/03/2024", "") is None


def test_an_order_in_doubt_is_not_guessed():
    with pytest.raises(TcbrError, match=r"'01/02/2024' in row 3.*--dayfirst"):
        order("2024-01-02", "01/02/2024")
    with pytest.raises(TcbrError, match="mix two orders"):
        order("13/02/2024", "02/13/2024")
