"""The interfaces. They present, and decide no rule."""
