"""Kingdomino Origins. `modes.py` has its three records."""
