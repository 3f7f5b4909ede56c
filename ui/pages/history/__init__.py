"""Saved games, their players, and moving them between devices."""
