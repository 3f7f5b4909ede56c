"""What the same dominoes could have scored, and what made the difference."""
