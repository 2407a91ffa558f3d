"""Counts and trends over the stored cases."""
