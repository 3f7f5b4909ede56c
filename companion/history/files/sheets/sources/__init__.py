"""Reads a CSV file or a workbook into tables of text."""
