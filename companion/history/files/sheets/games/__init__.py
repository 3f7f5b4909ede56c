"""Finds the games in the rows of a block."""
