"""Backups of a SQLite file, restoring one, and the record of forgotten people that outlasts a restore."""
