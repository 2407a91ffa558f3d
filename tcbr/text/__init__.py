"""Sentences, keywords, negation and spelling."""
