"""Leagues: who plays whom, opening their tables, and counting the results."""
