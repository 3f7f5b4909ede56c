"""Tells what a square shows: by art that is built in, or by pictures that were taught."""
