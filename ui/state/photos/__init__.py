"""Photos on their way to a table."""
