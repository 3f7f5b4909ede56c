"""What the app knows and does, in plain objects. Nothing here needs a window."""
