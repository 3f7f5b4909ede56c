"""A saved game as an item of a list."""

from companion.history.game import SavedGame
from companion.messages import all_of, joined, msg, plural
from ui.pages.kingdom.boards import tiles_of
from ui.shared import theme
from ui.view.flavouring import flavoured
from ui.view.nodes import ListItem

DAMAGED_ITEM = ListItem(
    msg("A damaged game"), msg("It cannot be read."), "warning", theme.FAULT, group=("", "")
)


def game_item(game: SavedGame, *, begins_a_day: bool) -> ListItem:
    winner, when = game.winners[0], game.played_at
    title: str = all_of(finish.name for finish in game.winners)
    if len(game.finishes) > 1:
        title = plural("{names} wins", "{names} share the win", len(game.winners), names=title)
    entry = game.entries[game.finishes.index(winner)] if game.entries else None
    tiles = tiles_of(entry.kingdom.filled, entry.colour) if entry else None
    time = msg("{time:%H:%M}", time=when) if game.has_a_time else ""
    return ListItem(
        title,
        game.scores,
        "crown",
        theme.on_paper(winner.colour),
        front=tiles and flavoured(tiles, game.rules.box.flavour),
        remark=joined(" · ", filter(None, [time, game.variant.caption, game.note])),
        group=(str(when.day), msg("{when:%b %Y}", when=when)) if begins_a_day else ("", ""),
    )
