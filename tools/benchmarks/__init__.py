"""Measurements of time, memory and doubt."""
