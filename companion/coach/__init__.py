"""The coach: hints during a game, and reviews after it."""
