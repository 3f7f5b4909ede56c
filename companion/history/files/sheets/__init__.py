"""Reads spreadsheets: a family's own scores, and the cells of our export.

`text` and `workbook` give tables. `packed` gives each name and score a cell, `blocks` finds the
heads, `columns` says what each column holds, `game_rows` and `score_rows` find the games, `dating`
their dates, and `reading` joins these steps.
"""
