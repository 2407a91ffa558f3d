"""Ratings as people type them, and the words about the stay that come with them."""

from tcbr.understand.ratings.reader import read_ratings
from tcbr.understand.ratings.scores import RatingsReading

__all__ = ["RatingsReading", "read_ratings"]
