"""Scripts for developers. Not installed with the app."""
