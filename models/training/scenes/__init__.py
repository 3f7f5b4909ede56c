"""Renders the synthetic photos that the networks learn from."""
