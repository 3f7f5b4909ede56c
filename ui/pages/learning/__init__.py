"""Learning the game: a lesson, and the same steps for looking up."""
