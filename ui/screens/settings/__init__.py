"""Players and rules."""
