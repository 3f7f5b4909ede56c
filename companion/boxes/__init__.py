"""The boxes and add-ons, a module for each. `records.py` says what one can hold."""
