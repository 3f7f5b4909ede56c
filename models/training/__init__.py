"""Rebuilds the networks from tile art and labelled photos. Not installed with the app."""
