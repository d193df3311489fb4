"""What finished and running games leave behind: replays, exports and statistics."""
