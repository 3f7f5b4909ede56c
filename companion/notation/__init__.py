"""Kingdoms as text that people type. `docs/notation.md` gives the forms."""
