"""Ratings as people type them, and the words about the stay that come with them."""

from tcbr.understand.ratings.reader import RatingsReading, read_ratings

__all__ = ["RatingsReading", "read_ratings"]
