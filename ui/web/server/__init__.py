"""Serves the page to phones on the local network. It is off until asked for."""
