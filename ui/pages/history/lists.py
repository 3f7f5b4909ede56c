"""The history: its games, the standings and the dynasties."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from typing import Any

from companion.history.deeds import Deed
from companion.history.game import now
from companion.history.records import Record
from companion.history.standings import Period, Standings, most_played, places_of
from companion.history.variant import Variant
from companion.messages import day, msg, n_games, n_points, paragraph, plural
from ui.pages.common.saving import save_picture
from ui.pages.common.storage_warning import storage_warning
from ui.pages.history.bin import Bin, ask_to_delete
from ui.pages.history.dynasty import dynasty_list
from ui.pages.history.game import SavedGamePage
from ui.pages.history.game_item import DAMAGED_ITEM, game_item
from ui.pages.history.importing import HistoryImport
from ui.pages.history.player import PlayerProfile
from ui.pages.history.sending import send_games, tonights_games
from ui.pages.history.totals import begin_totals
from ui.pages.history.transfer import Transfer
from ui.pages.history.versions import GameVersions
from ui.session import Ask, HistoryPage, Option, Page, Session, View
from ui.shared import theme
from ui.shared.wording import one_decimal
from ui.view.controls import Style, button, choice, filter_button, key_button
from ui.view.nodes import Button, Group, ListItem, LongList, Node, Scroll
from ui.view.parts import column, hint, notice, row, spacer
from ui.view.scaffolds import bar, bar_button, undo_button


class Tab(StrEnum):
    GAMES = auto()
    PLAYERS = auto()
    DYNASTIES = auto()


_PLAYERS_OFFERED = 24
_TABS = {Tab.GAMES: msg("Games"), Tab.PLAYERS: msg("Standings"), Tab.DYNASTIES: msg("Dynasties")}
_EVERYONE, _EVERY_VARIANT = msg("Everyone"), msg("All rules")


class History(HistoryPage):
    player: str | None = None
    variant: Variant | None = None
    tab: Tab = Tab.GAMES
    period: Period = Period.EVER

    def show(self, view: View) -> Group:
        session, margin = view.session, view.margin()
        deed = session.history.last_deed if session.owns_history else None
        top = bar(
            view,
            msg("History"),
            [
                deed is not None and undo_button(view.action(_ask_to_undo, deed)),
                bar_button(
                    "add-totals",
                    msg("Add a game with just its points"),
                    view.action(begin_totals),
                    "plus",
                ),
                bar_button("transfer", msg("Backup and export"), view.opening(Transfer()), "save"),
            ],
        )
        tabs = choice("tab", _TABS, self.tab, lambda tab: view.navigator.choose(tab=tab))
        if self.tab is Tab.DYNASTIES:
            return column(top, column(tabs, pad=(margin, 6)), dynasty_list(view), gap=0)
        if not session.history.count:
            return column(top, column(tabs, pad=(margin, 6)), _first_steps(view), gap=0)
        filters = row(*_filters(view, self), gap=6, align="fill")
        controls = (row if view.low else column)(tabs, filters, gap=6, pad=(margin, 6))
        if warning := storage_warning(view, brief=True) or _needs_a_look(view):
            warning = column(warning, pad=(margin, 0, margin, 6))
        listed = _games if self.tab is Tab.GAMES else _players
        return column(top, controls, warning, listed(view, self), gap=0)

    def after_renaming(self, new: str) -> Page:
        return replace(self, player=None)


def _first_steps(view: View) -> Node:
    session = view.session
    choose = HistoryImport.of(session).choose
    start = column(
        storage_warning(view),
        hint(msg("Games show up here once you save them."), centred=True),
        button(
            "first-totals",
            msg("Add a game with just its points"),
            view.action(begin_totals),
            "plus",
        ),
        session.owns_history
        and button(
            "first-import",
            msg("Bring in a backup or a score sheet"),
            choose,
            "folder",
            Style.PRIMARY,
        ),
        session.owns_history
        and bool(session.history.in_the_bin)
        and button("bin", msg("Bin"), view.opening(Bin()), "trash"),
        pad=(view.margin(420), 16),
    )
    return Scroll(start).stretched()


def _needs_a_look(view: View) -> Group | None:
    history = view.session.history
    if count := len(history.damaged):
        words = plural(
            "{count} game is damaged, and is left out. Importing a backup mends it.",
            "{count} games are damaged, and are left out. Importing a backup mends them.",
            count,
        )
        return notice("warning", words, colour=theme.FAULT)
    if (count := len(history.disputed)) and view.session.owns_history:
        words = plural(
            "{count} game was changed on two devices. Choose its version.",
            "{count} games were changed on two devices. Choose their versions.",
            count,
        )
        return button(
            "disputed", words, view.opening(GameVersions(history.disputed[0])), "question"
        )
    return None


def _ask_to_undo(session: Session, deed: Deed) -> None:
    def undo() -> None:
        session.check_owns_history()
        session.autosave.undo(deed.id)
        session.shared.poll()
        session.navigator.choose(player=None)
        session.navigator.toast(msg("That is undone."))

    when = msg("That was on {day} at {time:%H:%M}.", day=day(deed.time), time=deed.time)
    option = Option("undo-it", msg("Undo it"), undo, "undo")
    session.navigator.open(
        Ask(msg("Undo the last change?"), paragraph(deed.description, when), (option,))
    )


def _filters(view: View, here: History) -> Iterator[Button]:
    def offer(title: str, field: str, labels: Mapping[Any, str]) -> None:
        options = (
            Option(f"{field}:{at}", label, partial(view.navigator.choose, **{field: value}))
            for at, (value, label) in enumerate(labels.items())
        )
        view.navigator.open(Ask(title, options=tuple(options)))

    def offer_players() -> None:
        names = {name: name for name in view.session.history.names[:_PLAYERS_OFFERED]}
        offer(msg("Whose games?"), "player", {None: _EVERYONE, **names})

    def offer_variants() -> None:
        variants = {variant: variant.caption for variant in view.session.history.variants}
        anything = {None: _EVERY_VARIANT} if here.tab is Tab.GAMES else {}
        offer(msg("With which rules?"), "variant", {**anything, **variants})

    variant = here.variant
    if here.tab is Tab.GAMES:
        label, is_set = here.player or _EVERYONE, bool(here.player)
        yield filter_button("by-player", label, offer_players, "people", is_set=is_set)
    else:
        variant, periods = _ranked_variant(view, here), {each: each.caption for each in Period}
        offer_periods = partial(offer, msg("For which time?"), "period", periods)
        is_set = here.period is not Period.EVER
        yield filter_button("by-period", here.period.caption, offer_periods, "clock", is_set=is_set)
    label = variant.caption if variant else _EVERY_VARIANT
    yield filter_button("by-variant", label, offer_variants, "sliders", is_set=bool(here.variant))
    if here.tab is Tab.GAMES and view.session.history.in_the_bin and view.session.owns_history:
        yield key_button("bin", msg("Bin"), view.opening(Bin()), "trash")


def _games(view: View, here: History) -> Node:
    cache = view.session.history
    if not (games := cache.select(here.player, here.variant)):
        return _remark(msg("No game fits these filters."))

    def item(at: int) -> ListItem:
        game, above = cache.game_at(games, at), cache.game_at(games, at - 1) if at else None
        if not game:
            return DAMAGED_ITEM
        return game_item(
            game, begins_a_day=not above or above.played_at.date() != game.played_at.date()
        )

    return LongList(
        id="games",
        action=lambda at: _open_game(view.session, games.ids[at]),
        count=len(games),
        item=item,
        margin=view.margin(),
        topic=f"games {here.player} {here.variant}",
    )


def _ranked_variant(view: View, here: History) -> Variant | None:
    """Records are of one variant: the one that is chosen, or else the one most played."""
    records = view.session.history.records(None, here.period.start(now()))
    return here.variant or (most_played(records) if records else None)


def _players(view: View, here: History) -> Node:
    variant, since = _ranked_variant(view, here), here.period.start(now())
    if not variant or not (records := view.session.history.records(None, since).get(variant)):
        if since:
            return _remark(msg("No game with names was saved in this time."))
        return _remark(msg("Players show up here once you save a game with their names."))
    places = places_of(records)
    listed = LongList(
        id="players",
        action=lambda at: view.navigator.open(PlayerProfile(records[at].name, variant)),
        count=len(records),
        item=lambda at: _player(records[at], places[at]),
        margin=view.margin(),
        topic=f"players {variant} {here.period}",
    )
    picture = view.action(save_picture, Standings(here.period.heading(now()), variant, records))
    send = view.action(send_games, tonights_games(view.session))
    sharing = row(
        here.period is Period.TONIGHT
        and view.session.owns_history
        and button("send-tonight", msg("Send the games"), send, "send"),
        button("picture", msg("Share as a picture"), picture, "picture"),
        pad=(view.margin(), 8),
        align="fill",
    )
    return column(listed, sharing, gap=0).stretched()


def _player(record: Record, place: int) -> ListItem:
    wins = plural(
        "{count} win in {games}",
        "{count} wins in {games}",
        record.wins,
        games=n_games(record.games),
    )
    points = msg(
        "{points}, {average} on average",
        points=n_points(record.points),
        average=one_decimal(record.average),
    )
    tint = theme.on_paper(record.colour)
    return ListItem(record.name, wins, "king", tint, remark=points, group=(str(place), ""))


def _remark(words: str) -> Group:
    return column(hint(words, centred=True), spacer(), pad=24).stretched()


def _open_game(session: Session, game_id: int) -> None:
    if session.history.game(game_id):
        session.navigator.open(SavedGamePage(game_id))
        return
    text = msg("It cannot be read. If a backup has it, importing that brings it back.")
    ask_to_delete(session, game_id, msg("This game is damaged"), text)
