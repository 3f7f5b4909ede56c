"""Learns a box from photos of its dominoes, laid out in rising order."""
