"""The rules in short, and those that people misremember."""

from companion import Colour, Rules, parse_kingdom
from companion.messages import msg
from ui.screens.boards import tiles_of
from ui.screens.context import View
from ui.shared.how_to_play import Topic, easy_to_forget, how_to_play
from ui.state.table.board import Board
from ui.view.boxes import card, column, masonry, row
from ui.view.grids import Marks
from ui.view.nodes import Box, Text
from ui.view.scaffolds import page
from ui.view.text import heading


def rules_in_short(view: View, rules: Rules) -> Box:
    return page(
        view,
        msg("How to play"),
        masonry(view.card_columns, map(_card, how_to_play(rules))),
        heading(msg("Easy to forget")),
        masonry(view.card_columns, map(_card, easy_to_forget())),
        widest=960,
    )


def _card(topic: Topic) -> Box:
    sentences = (Text(sentence, size=14) for sentence in topic.sentences)
    words = column(Text(topic.title, size=16, bold=True, level=2), *sentences, gap=4)
    if not topic.example:
        return card(words)
    tiles = tiles_of(Board.of(parse_kingdom(topic.example)), Colour.GREEN, Marks(lit=topic.lit))
    return card(row(tiles.square(114), words, gap=12))
