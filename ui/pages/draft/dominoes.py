"""Who has which dominoes, and which are still unseen."""

from collections.abc import Sequence

from companion import Square
from companion.messages import msg, plural
from companion.pieces.deck import Domino
from ui.pages.kingdom.painting import crowned_terrains
from ui.session import DraftPage, View
from ui.view.grids import Tile
from ui.view.nodes import Group, Node, Text
from ui.view.parts import card, column, grid, heading, hint, row
from ui.view.pieces import domino_picture, king
from ui.view.scaffolds import page


class Dominoes(DraftPage):
    def show(self, view: View) -> Group:
        draft = view.session.tracker.require()
        position, columns = draft.position, int(min(view.width - 48, 800) // 76)
        taken = (
            card(
                row(king(player.colour), heading(player.name)),
                _laid_out(position.taken_by(index), columns),
            )
            for index, player in enumerate(draft.players)
        )
        by_terrain = (
            column(
                Tile(Square(terrain)).square(36),
                Text(str(position.unseen_crowns[terrain]), size=18, bold=True, centred=True),
                gap=2,
            )
            for terrain in crowned_terrains(draft.rules)
            if terrain.scores
        )
        crowns = plural(
            "{count} crown unseen", "{count} crowns unseen", position.unseen_crowns.total()
        )
        unseen = plural("{count} domino unseen", "{count} dominoes unseen", len(position.unseen))
        boxed = msg(
            "{count} of them stayed in the box, and will not come up.", count=position.left_in_box
        )
        return page(
            view,
            msg("Which dominoes are left?"),
            card(heading(crowns), row(*by_terrain)),
            card(
                heading(unseen),
                hint(msg("Under each domino are the numbers that it may have.")),
                position.left_in_box > 0 and hint(boxed),
                _laid_out(position.unseen, columns),
            ),
            heading(msg("Taken so far")),
            *taken,
            widest=824,
        )


def _laid_out(shown: Sequence[Domino], columns: int) -> Node:
    def labelled(domino: Domino) -> Group:
        faces = domino_picture(domino.first, domino.second).high(34)
        return column(faces, hint(domino.short_label, centred=True), gap=0)

    return grid(columns, map(labelled, shown), gap=4) if shown else hint(msg("None so far."))
