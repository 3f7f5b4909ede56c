"""Plays games to fit the coach's weights (`./run train-coach`), and to measure it."""
