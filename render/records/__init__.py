"""Looking back at games: replays, animations, charts and statistics."""
