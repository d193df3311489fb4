"""A chat page on loopback, over the real bot on a simulated Discord. It holds no rule and names no game."""
