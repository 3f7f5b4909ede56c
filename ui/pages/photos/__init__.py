"""Getting a photo, and reading it into a game."""
