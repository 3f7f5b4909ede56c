"""Tells what a single cell, word or figure means."""
