"""A game of which only the totals are known, such as one from a paper score pad."""

from dataclasses import field, replace
from datetime import date
from functools import partial

from companion import Rules
from companion.entry import MAX_KINGDOMS
from companion.history.game import SavedGame, moment_on, parse_total, with_most_points
from companion.history.variant import Variant
from companion.messages import day, msg
from companion.players import check_distinct
from companion.rules.rules import SIZES
from ui.pages.common.typing import Typed, Typing, naming
from ui.pages.history.dating import Dating
from ui.pages.settings.expansions import Switches, expansion_toggles, remembering_on_page
from ui.session import Page, Session, View
from ui.session.ask import ask_before_leaving
from ui.shared import theme
from ui.view.controls import Style, button, choice, icon_button, menu_item, option_button, tappable
from ui.view.nodes import Button, Group, Text
from ui.view.parts import Part, card, heading, icon, row
from ui.view.scaffolds import page


class EditTotals(Page):
    """A game of which only the totals are known."""

    passing = True
    totals: tuple[tuple[str, int | None], ...]
    variant: Variant
    day: date
    game_id: int | None = None
    """None for a new one."""
    switches: Switches = field(default_factory=Switches)
    winners: tuple[str, ...] = ()
    """Those who won a tie. It is shared if none of them is in it."""
    untouched: tuple[object, ...] = ()
    """The form as it was opened."""

    @classmethod
    def of(cls, game: SavedGame) -> "EditTotals":
        day, winners = game.played_at.date(), tuple(game.tie_winners)
        form = cls(tuple(game.totals), game.variant, day, game.id, winners=winners)
        return replace(form, untouched=form._form)

    @property
    def _form(self) -> tuple[object, ...]:
        return self.totals, self.variant, self.day, self.winners

    @property
    def _tied(self) -> list[str]:
        """Those who are level at the top, once every total is in."""
        totals = [(name, total) for name, total in self.totals if total is not None]
        best = with_most_points(totals) if len(totals) == len(self.totals) else []
        return best if len(best) > 1 else []

    def may_leave(self, session: Session) -> bool:
        if self._form == self.untouched or all(total is None for _, total in self.totals):
            return True
        ask_before_leaving(session)
        return False

    def show(self, view: View) -> Group:
        navigator = view.navigator

        def line(at: int) -> Group:
            name, total = self.totals[at]
            words = Text(name, size=17, bold=True, one_line=True)
            label, style = (
                (msg("Points"), Style.PRIMARY) if total is None else (str(total), Style.PLAIN)
            )
            remove = view.action(self._remove, at)
            return row(
                tappable(f"name:{at}", view.action(self._ask_name, at), words),
                button(f"total:{at}", label, view.action(self._ask_total, at), style=style).wide(
                    92
                ),
                icon_button(
                    f"remove:{at}",
                    msg("Remove {name}", name=name),
                    remove,
                    "close",
                    ink=theme.MUTED,
                ),
                gap=4,
            )

        count = len(self.totals)
        add = view.action(self._ask_name, count) if count < MAX_KINGDOMS else None
        dating = Dating(self.day, lambda chosen: navigator.choose(day=chosen))
        is_complete = count and all(total is not None for _, total in self.totals)
        save = view.action(self._save) if is_complete else None
        return page(
            view,
            msg("Totals only"),
            card(
                heading(msg("Who played?")),
                *map(line, range(count)),
                button("add-player", msg("Add a player"), add, "plus"),
                gap=6,
            ),
            self._about_tie(view),
            menu_item("date", day(self.day), "", partial(navigator.open, dating), icon("clock")),
            _variant(view, self),
            footer=[button("save", msg("Save the game"), save, "check", Style.PRIMARY)],
        )

    def _about_tie(self, view: View) -> Part:
        def offer(id: object, label: str, winners: tuple[str, ...]) -> Button:
            choose = partial(view.navigator.choose, winners=winners)
            return option_button(f"winner:{id}", label, choose, chosen=winners == chosen)

        chosen = tuple(name for name in self.winners if name in self._tied)
        return bool(self._tied) and card(
            heading(msg("Who won the tie?")),
            *(offer(at, name, (name,)) for at, name in enumerate(self._tied)),
            offer("shared", msg("They share the win"), ()),
            gap=6,
        )

    def _ask_name(self, session: Session, at: int) -> None:
        """Ask who is in a line, or in a new one after the last. With no name, the line goes."""
        old_name, total = self.totals[at] if at < len(self.totals) else (None, None)

        def accept(name: str | None) -> None:
            totals = (*self.totals[:at], *([(name, total)] if name else []), *self.totals[at + 1 :])
            check_distinct([each for each, _ in totals])
            session.navigator.choose(totals=totals)
            if name and total is None:
                replace(self, totals=totals)._ask_total(session, at)

        session.navigator.open(naming(msg("Who played?"), old_name, accept))

    def _ask_total(self, session: Session, at: int) -> None:
        name, total = self.totals[at]

        def accept(text: str) -> None:
            line = name, parse_total(text) if text.strip() else None
            session.navigator.choose(totals=(*self.totals[:at], line, *self.totals[at + 1 :]))

        title, text = msg("Points for {name}", name=name), "" if total is None else str(total)
        session.navigator.open(Typing(title, text, accept, Typed.NUMBER))

    def _remove(self, session: Session, at: int) -> None:
        session.navigator.choose(totals=self.totals[:at] + self.totals[at + 1 :])

    def _save(self, session: Session) -> None:
        totals = [(name, total or 0) for name, total in self.totals]
        winners = [name for name in self.winners if name in self._tied]
        game = SavedGame.of_totals(totals, self.variant.rules, moment_on(self.day), winners)

        def corrected(old: SavedGame) -> SavedGame:
            rules = old.rules if old.variant == game.variant else game.rules
            return old.corrected(replace(game, rules=rules)).on(self.day)

        with session.autosave.writing() as store:
            if self.game_id:
                game_id = store.games.change(self.game_id, corrected).id
            else:
                game_id = store.games.add(game)
        session.navigator.return_to(session.landmarks.saved_game(game_id, True))


def begin_totals(session: Session) -> None:
    settings = session.settings
    totals = tuple((player.name, None) for player in settings.named_players)
    session.navigator.open(EditTotals(totals, Variant.of(settings.rules), date.today()))


def _variant(view: View, here: EditTotals) -> Group:
    def change(changed: Rules) -> None:
        view.navigator.choose(variant=Variant.of(changed))

    rules, sizes = here.variant.rules, {size: f"{size}×{size}" for size in SIZES}
    return card(
        heading(msg("Which game?")),
        choice("size", sizes, rules.side, lambda size: change(replace(rules, size=size))),
        *expansion_toggles(rules, change, here.switches, remembering_on_page(view)),
        gap=6,
    )
