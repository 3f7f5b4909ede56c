"""What a photo cannot tell, and a box has its players enter: coins, for instance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion import Game, Kingdom, Mark, Square
from companion.boxes.ledger import (
    MAX_COUNT,
    Claim,
    Count,
    Emblem,
    Hand,
    Holdings,
    Item,
    Ledger,
    Pile,
)
from companion.game.seat import Seat
from companion.messages import msg, n_crowns
from companion.pieces.squares import Token
from ui.pages.kingdom.boards import game_undo, points_and_name
from ui.pages.kingdom.tokens import open_tokens
from ui.session import SeatPage, Session, View
from ui.shared import theme
from ui.view.controls import Style, button, stepper, tappable, toggle
from ui.view.grids import Tile
from ui.view.nodes import Action, Button, Group, Node, Text
from ui.view.parts import Part, card, grid, heading, hint, icon, masonry, row
from ui.view.scaffolds import page

_SIDE = 32


class EditHoldings(SeatPage):
    ledger: Ledger

    def show(self, view: View) -> Group:
        def done() -> None:
            """Leave, and take a page left untouched to mean that the player has nothing."""
            if self.ledger.ask:
                self.editor.edit(replace(self._seat, holdings=self._holdings_of(self._seat)))
            view.back()

        inputs = self.ledger.inputs
        counts = [part for e in inputs if isinstance(e, Count) for part in self._count(e)]
        counts += map(self._claim, self.ledger.claims)
        piles = (card(*self._pile(view, each)) for each in inputs if isinstance(each, Pile))
        return page(
            view,
            points_and_name(view, self.editor, self.seat_id),
            masonry(view.card_columns, [bool(counts) and card(*counts), *piles]),
            footer=[button("done", msg("Done"), done, "check", Style.PRIMARY)],
            actions=[game_undo(self.editor)],
            widest=1000,
        )

    def is_stale(self, session: Session) -> bool:
        return super().is_stale(session) or self.editor.game.rules.box.ledger is not self.ledger

    @property
    def _seat(self) -> Seat:
        return self.editor.game.seat(self.seat_id)

    def _count(self, count: Count) -> Iterator[Part]:
        value = self._holdings_of(self._seat)[count.name]

        def step(by: int) -> Action | None:
            if not 0 <= value + by <= MAX_COUNT:
                return None
            return partial(self._set, self.editor.game, count.name, value + by)

        yield stepper(count.name, count.caption, str(value), step(-1), step(1))
        if count.steps:
            symbol = self.ledger.icon
            larger = (button(f"{count.name}:+{n}", f"+{n}", step(n), symbol) for n in count.steps)
            yield row(*(each.repeating() for each in larger), gap=6)

    def _claim(self, claim: Claim) -> Button:
        standing = self.editor.game.standing(self.seat_id)
        has_it = bool(standing and claim.name in standing.score.claims)

        def flip() -> None:
            game = self.editor.game
            for seat in (s for s in game.seats if self._holdings_of(s)[claim.name] and not has_it):
                game = self._with(game, seat, claim.name, None)
            self._set(game, claim.name, not has_it)

        return toggle(claim.name, claim.caption, claim.explanation, flip, on=has_it)

    def _pile(self, view: View, pile: Pile) -> Iterator[Part]:
        own = self._holdings_of(self._seat)
        kingdom = self._seat.kingdom or Kingdom(((Mark.CASTLE,),))
        prefix = pile.name.removesuffix("s")

        def tap(item: Item) -> None:
            game = self.editor.game
            for seat in game.seats if pile.is_shared else ():
                if item.name in (names := self._holdings_of(seat)[pile.name]):
                    others = tuple(name for name in names if name != item.name)
                    game = self._with(game, seat, pile.name, others)
            boxes = 1 if pile.is_shared else game.rules.boxes
            self._set(game, pile.name, pile.tapped(own[pile.name], item, boxes))

        entries = self.editor.game.entries
        table, seats = [entry.hand for entry in entries.values()], list(entries)
        foregone = pile.foregone(table, seats.index(self.seat_id)) if self.seat_id in seats else {}

        def offer(item: Item) -> Button:
            count = own[pile.name].count(item.name)
            if item.name in foregone and not count:
                return _offer(prefix, item, foregone[item.name], None)
            return _offer(prefix, item, count, partial(tap, item))

        offers = list(map(offer, pile.items))
        if token := pile.token:
            place = open_tokens(view, self.editor, self.seat_id, self.editor.game.rules.box)
            count = sum(token in square.tokens for square in kingdom.with_tokens.values())
            offers.append(_offer(prefix, _as_item(token), count, place))
        yield heading(pile.caption)
        yield hint(pile.advice(Hand(kingdom, own)))
        yield grid(2, offers, gap=6)

    def _holdings_of(self, seat: Seat) -> Holdings:
        own = seat.holdings
        return own if own and self.ledger.owns(own) else self.ledger.blank

    def _set(self, game: Game, name: str, value: object) -> None:
        self.editor.change(self._with(game, game.seat(self.seat_id), name, value))

    def _with(self, game: Game, seat: Seat, name: str, value: object) -> Game:
        """Change a player's holdings. Anything odd about them is then asked about afresh."""
        changed = replace(seat, holdings=self._holdings_of(seat).having(name, value))
        return game.with_seat(changed.confirming_holdings(game.rules.box, confirmed=False))


def _as_item(token: Token) -> Item:
    square = Square(token.terrains[0], tokens=(token,))
    return Item(token.name, token.title, n_crowns(token.crowns), (square,))


def _offer(prefix: str, item: Item, count: int, action: Action | None) -> Button:
    fill, ink = (Style.CHOSEN if count else Style.PLAIN).value
    title = msg("{item} ×{count}", item=item.caption, count=count) if count > 1 else item.caption
    shown = tappable(
        f"{prefix}:{item.name}",
        action,
        row(*map(_emblem, item.picture), gap=2, pad=4).filled(theme.CARD, radius=9),
        Text(title, size=14, bold=True, colour=ink, centred=True),
        Text(item.explanation, size=12, colour=ink if count else theme.MUTED, centred=True),
        vertical=True,
        gap=1,
        pad=(5, 5, 5, 7),
        chosen=count > 0,
    )
    return shown.filled(fill, radius=12, lip=3).repeating()


def _emblem(emblem: Emblem) -> Node:
    match emblem:
        case int():
            number = row(Text(str(emblem), size=16, bold=True, centred=True)).square(_SIDE)
            return number.filled(theme.GOLD, radius=_SIDE / 2, rim=theme.INK)
        case Square():
            return Tile(emblem).square(_SIDE)
        case "×":
            return Text("×", size=16, bold=True, centred=True).wide(16)
    return icon(emblem, 22)
