"""Iberia: the team researches four diseases before the peninsula is overrun."""
