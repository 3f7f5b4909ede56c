"""Saved games, the people in them, the dynasty, and moving it all to another device."""
