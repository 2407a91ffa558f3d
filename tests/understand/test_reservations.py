import pytest

from tcbr.text.pipeline import parse
from tcbr.understand.reservations import has_reservation


@pytest.mark.parametrize(
    ("reply", "is_held"),
    [
        ("No I want to share it with the matron.", True),
        ("nope, send it to ward 9", True),
        ("no changes needed", False),
        ("no worries, that's fine", False),
    ],
)
def test_a_reply_that_opens_with_a_refusal_never_counts_as_a_yes(reply, is_held):
    assert has_reservation(parse(reply)) == is_held
