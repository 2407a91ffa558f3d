"""One installation: its users, case bases, alerts and backups."""
