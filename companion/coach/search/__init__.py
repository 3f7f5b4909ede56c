"""Finds what each move of a turn is worth."""
