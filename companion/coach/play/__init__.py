"""The coach as a player: on the screen, or in a seat at the real table."""
