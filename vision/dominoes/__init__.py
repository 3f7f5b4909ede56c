"""Recognises whole dominoes: their seams, their numbers, and a half that is hidden."""
