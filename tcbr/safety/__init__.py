"""Emergencies and identifiers."""
