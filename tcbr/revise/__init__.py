"""Typed edits, applied to a draft."""
