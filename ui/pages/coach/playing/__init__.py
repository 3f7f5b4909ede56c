"""Games against the coach."""
