"""Makes the project's own art, samples and sound."""
