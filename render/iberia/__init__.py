"""Iberia on screen."""
