"""Counting the points together, one territory at a time."""
