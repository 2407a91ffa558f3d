"""Replies to letters and questions."""
