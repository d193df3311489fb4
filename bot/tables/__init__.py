"""What people do to a table: its lobby, play, seats and pace. Nothing here knows Discord."""
