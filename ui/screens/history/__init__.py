"""Saved games, records and the dynasty."""
