"""Propose a case base spec from a table of its cases."""
