"""Whether a domino fits, a hint, and the review."""
