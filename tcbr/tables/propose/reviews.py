"""Read a review site's export as import reads it into the built-in reviews."""

from collections.abc import Sequence
from dataclasses import replace

from tcbr.tables.columns import heading_key
from tcbr.tables.layouts import REVIEW, review_parts, with_whole_review
from tcbr.tables.propose.columns import Column, profile
from tcbr.tables.table import Table


def joined_columns(table: Table, named: Sequence[str]) -> list[Column]:
    """The table's columns, with the title, liked and disliked parts of a review as one.

    They stay apart if the user has `named` one, or if the table has a whole text of its own.
    """
    if not review_parts(table):
        return profile(table)
    *others, whole = profile(with_whole_review(table))
    parts = {heading_key(table.headings[at]) for at in review_parts(table).values()}
    if parts & set(map(heading_key, named)) or any(each.is_one_of(REVIEW, "action") for each in others):
        return others
    review = replace(whole, heading=REVIEW, name=REVIEW)
    return [*(each for each in others if heading_key(each.heading) not in parts), review]


def hotels_replies(columns: Sequence[Column]) -> list[Column]:
    """The columns in which a review site's export holds the hotel's reply, beside ratings and a review."""
    is_rated = any(each.holds == "rating" for each in columns)
    if not (is_rated and any(each.is_one_of(REVIEW) for each in columns)):
        return []
    return [each for each in columns if each.is_one_of("reply") and not each.like_solution]
