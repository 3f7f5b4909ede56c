"""The coach: a hint, and the review of a game."""
