"""A review after the game: the decisions of one person where a computer would most have differed."""
