"""Queendomino. `box.py` has its record."""
