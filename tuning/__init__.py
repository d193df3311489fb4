"""The programs that make the computer players' weights from self-play: `python -m tuning.<game>`."""
