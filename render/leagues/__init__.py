"""A league on screen: its announcements, its rules and its standings."""
