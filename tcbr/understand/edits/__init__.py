"""Edits that a person types, read into the typed edits of `tcbr.revise`."""

from tcbr.understand.edits.another import read_another
from tcbr.understand.edits.message import read_edits

__all__ = ["read_another", "read_edits"]
