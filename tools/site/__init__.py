"""Builds the static site, on which the app runs in a browser with no computer."""
