"""Cases to and from the tables that people keep: CSV, TSV, XLSX and JSON Lines."""
