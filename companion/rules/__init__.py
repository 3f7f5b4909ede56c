"""Which rules a game is played by. `rules.py` is the way in."""
