"""The Burgundy computer player's weights: `python -m tuning.burgundy`."""
