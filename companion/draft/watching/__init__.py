"""Follows a draft by what is seen on the table. `follow.py` is the way in."""
