"""Where to place, what to pick, and why."""
