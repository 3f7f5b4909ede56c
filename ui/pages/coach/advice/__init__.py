"""“Does it fit?” and hints, for a game at the real table."""
