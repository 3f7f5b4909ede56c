"""From the entries of a game to its winner. `result.py` is the way in."""
