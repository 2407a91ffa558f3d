"""The columns that questions filter and group by. Each is worked out from a case's fields as typed."""

import hashlib
from datetime import datetime, timedelta, tzinfo

from tcbr.cases import Case
from tcbr.reuse.analysis import analysis_version
from tcbr.spec import KIND, Spec
from tcbr.text.hotel_names import hotel_key

# Raise this whenever a change to the code makes stored facets out of date.
_VERSION = 2


def facets(spec: Spec, case: Case, zone: tzinfo) -> dict[str, str | None]:
    def value(field_type: str) -> str:
        field = spec.field_of(field_type)
        return case.fields.get(field.name, "") if field else ""

    ward, spot = ward_and_spot(spec, value("place"))
    kind = case.fields.get(KIND) if spec.kinds else None
    return {
        # A site may have renamed a kind, and kept the old name as an alias.
        "kind": kind and (spec.kind_called(kind) or kind),
        "ward": ward or None,
        "spot": spot or None,
        "happened": _local(value("time"), zone),
        "grade": value("choice") or None,
    }


def ward_and_spot(spec: Spec, place: str) -> tuple[str, str]:
    """One key for every way of writing a place. Only a ward has spots."""
    if not place or spec.divided_by is None:
        return " ".join(place.casefold().split()), ""
    if spec.divided_by == "hotel":
        return hotel_key(place), ""
    # Reading a place needs spaCy, which is slow to import.
    from tcbr.understand.wards import split_place

    return split_place(place)


def derived_version(spec: Spec) -> str:
    """Changes with anything that a stored analysis, inferred kind or facet depends on."""
    inputs = _VERSION, analysis_version(spec), spec.task, spec.fields, spec.kinds, spec.alerts
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]


def _local(value: str, zone: tzinfo) -> str | None:
    """A day, or a day and the time on the wall. Other systems export UTC, whatever the local time was."""
    try:
        moment = datetime.fromisoformat(value)
    except ValueError:
        return None
    if len(value) <= len("2026-03-01"):
        return moment.date().isoformat()
    is_utc = moment.utcoffset() == timedelta(0) and 1 < moment.year < 9999
    return (moment.astimezone(zone) if is_utc else moment).isoformat()[: len("2026-03-01T06:00")]
