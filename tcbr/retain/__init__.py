"""The case store, with its history and migrations."""
