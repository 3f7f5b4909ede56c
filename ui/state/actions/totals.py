"""Entering a game of which only the totals are known."""

from dataclasses import replace
from datetime import date

from companion.history.game import SavedGame, moment_on, parse_total
from companion.history.variant import Variant
from companion.messages import msg
from companion.players import check_distinct
from ui.state import pages, sheets
from ui.state.navigator import Navigator
from ui.state.saved.autosave import Autosave


class TotalsActions:
    def __init__(self, navigator: Navigator, autosave: Autosave) -> None:
        self._navigator, self._autosave = navigator, autosave

    def begin(self) -> None:
        settings = self._autosave.settings
        players = map(settings.player, settings.players)
        totals = tuple((player.name, None) for player in players if player.is_named)
        self._navigator.push(pages.EditTotals(totals, Variant.of(settings.rules), date.today()))

    def ask_name(self, page: pages.EditTotals, at: int) -> None:
        """Ask who is in a line, or in a new one after the last. With no name, the line goes."""
        old_name, total = page.totals[at] if at < len(page.totals) else (None, None)

        def accept(name: str | None) -> None:
            totals = (*page.totals[:at], *([(name, total)] if name else []), *page.totals[at + 1 :])
            check_distinct([each for each, _ in totals])
            self._navigator.choose(totals=totals)
            if name and total is None:
                self.ask_total(replace(page, totals=totals), at)

        self._navigator.open_sheet(sheets.naming(msg("Who played?"), old_name, accept))

    def ask_total(self, page: pages.EditTotals, at: int) -> None:
        name, total = page.totals[at]

        def accept(text: str) -> None:
            line = name, parse_total(text) if text.strip() else None
            self._navigator.choose(totals=(*page.totals[:at], line, *page.totals[at + 1 :]))

        title, text = msg("Points for {name}", name=name), "" if total is None else str(total)
        self._navigator.open_sheet(sheets.Typing(title, text, accept, sheets.Typed.NUMBER))

    def remove(self, page: pages.EditTotals, at: int) -> None:
        self._navigator.choose(totals=page.totals[:at] + page.totals[at + 1 :])

    def save(self, page: pages.EditTotals) -> None:
        totals = [(name, total or 0) for name, total in page.totals]
        game = SavedGame.of_totals(totals, page.variant.rules, moment_on(page.day))

        def corrected(old: SavedGame) -> SavedGame:
            rules = old.rules if old.variant == game.variant else game.rules
            return old.corrected(replace(game, rules=rules)).on(page.day)

        with self._autosave.writing() as store:
            if page.game_id:
                game_id = store.games.change(page.game_id, corrected).id
            else:
                game_id = store.games.add(game)
        self._navigator.return_to(pages.Game(game_id, just_saved=True))
