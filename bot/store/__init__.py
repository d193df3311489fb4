"""The database: its schema, migrations and queries. No other package speaks SQL."""
