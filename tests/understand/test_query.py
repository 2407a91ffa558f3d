from datetime import UTC, date, datetime

import pytest

from tcbr.understand.query import Query, read_query

NOW = datetime(2026, 6, 12, 15, 30, tzinfo=UTC)
MAY = (date(2026, 5, 1), date(2026, 5, 31))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("what did we do about scalds on ward 7 last month", Query("scalds", *MAY, "ward 7")),
        ("last month's drug errors", Query("drug errors", *MAY)),
        ("falls before June", Query("falls", None, MAY[1])),
        ("any incidents in May?", Query("", *MAY)),
        ("has anyone fallen in the shower before?", Query("fallen in the shower")),
        ("hoist stuck, has this happened before? what did staff do", Query("hoist stuck")),
        ("search: no wristband", Query("no wristband")),
        ("find staff injuries", Query("staff injuries")),
        ("search open wound", Query("open wound")),
        ("wrong time", Query("wrong time")),
        ("ICU falls", Query("falls", place="ICU")),
        ("errors in pharmacy", Query("errors", place="pharmacy")),
        ("reports from A&E", Query("", place="A&E")),
        ("pharmacy errors", Query("pharmacy errors")),
        ("bathroom falls", Query("bathroom falls")),
        ("transfers to ICU", Query("transfers to ICU")),
        ("covid-19", Query("covid-19")),
        ("show inc-0042", Query("", ref="INC-0042")),
        ("open SAMPLE-INC-007", Query("", ref="SAMPLE-INC-007")),
        ("look up incident 2025", Query("", ref="2025")),
        ("show W48211", Query("", ref="W48211")),
        ("i want to search old cases", Query("")),
        ("show me falls on ward 9 last month", Query("falls", *MAY, "ward 9")),
        ("serach x-ray delays in bay 2 on ward 7", Query("x-ray delays", place="ward 7, bay 2")),
        ("slow check-in", Query("slow check-in")),
        ("", Query("")),
    ],
)
def test_read_query(text, expected):
    assert read_query(text, NOW) == expected
