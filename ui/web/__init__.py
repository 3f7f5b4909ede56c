"""A page on the local network that makes any phone the camera. It is off until asked for."""
