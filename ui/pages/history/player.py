"""One player's page, for one variant at a time."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion import Square
from companion.boxes.records import Box
from companion.history.game import SavedGame, has_won
from companion.history.records import Profile, Record, position_of
from companion.history.tables.selection import Selection
from companion.history.variant import Variant
from companion.history.versions.renames import Rename
from companion.messages import day, joined, msg, n_points, plural
from companion.players import name_key, parse_name
from ui.pages.coach.analysis.puzzles import progress_card
from ui.pages.common.typing import Typing
from ui.pages.history.game import SavedGamePage
from ui.pages.kingdom.boards import kingdom_tiles
from ui.session import Ask, HistoryPage, Option, Page, Session, View
from ui.session.saved.history import HistoryCache
from ui.shared import theme
from ui.shared.coach_wording import SHARE_TITLE, share_caption
from ui.shared.wording import one_decimal, percent, terrain_caption
from ui.view.controls import button, key_button, option_button, tappable
from ui.view.grids import Tile
from ui.view.nodes import Button, Group, Meter, Node, Text
from ui.view.parts import Part, card, column, grid, heading, hint, icon, masonry, row
from ui.view.scaffolds import bar_button, page

_RIVALS_SHOWN = 12


class PlayerProfile(HistoryPage):
    name: str
    variant: Variant | None = None
    games_back: int = 0
    """How many games lie after those on the chart."""

    def show(self, view: View) -> Group:
        cache = view.session.history
        records = {variant: own for variant, (own,) in cache.records(self.name).items()}
        variant = self._variant(view.session)
        record = records[variant]

        def offer(each: Variant) -> Button:
            choose = partial(view.navigator.choose, variant=each, games_back=0)
            return option_button(
                f"variant:{each.code}", each.caption, choose, chosen=each == variant
            )

        cards: list[Part] = [
            _chart(view, self.games_back, record, cache, cache.select(self.name, variant))
        ]
        if profile := cache.profile(record, variant):
            best = profile.best_kingdom
            cards += (
                _best(view, record, best) if best else None,
                _rivalries(profile),
                _terrains(profile),
                _share(profile),
            )
        cards.append(progress_card(view, record.name))
        games = view.opening(view.session.landmarks.history(record.name, variant))
        rename = view.action(_ask_new_name, record.name)
        return page(
            view,
            record.name,
            grid(2, map(offer, records), gap=6) if len(records) > 1 else hint(variant.caption),
            card(row(*_figures(record), gap=2, align="top")),
            masonry(view.card_columns, cards),
            button("games", msg("Show these games"), games, "clock"),
            *(_merges(view, record.name) if view.session.owns_history else ()),
            actions=[
                view.session.owns_history
                and bar_button("rename", msg("Rename or merge"), rename, "pencil")
            ],
            widest=900,
        )

    def game_box(self, session: Session) -> Box:
        return self._variant(session).rules.box

    def _variant(self, session: Session) -> Variant:
        played = session.history.records(self.name)
        return self.variant if self.variant in played else min(played)

    def is_stale(self, session: Session) -> bool:
        return not session.history.records(self.name)

    def after_renaming(self, new: str) -> Page:
        return replace(self, name=new)


def _ask_new_name(session: Session, old: str) -> None:
    def rename(new: str) -> None:
        session.check_owns_history()
        session.autosave.rename(old, new)
        session.navigator.pages = [
            each.after_renaming(new) if isinstance(each, HistoryPage) else each
            for each in session.navigator.pages
        ]
        session.shared.poll()

    def accept(text: str) -> None:
        new = parse_name(text)
        if name_key(new) == name_key(old) or not session.history.records(new):
            rename(new)
            return
        session.autosave.store.people.check_mergeable(old, new)
        question = msg("Are {old} and {new} one person?", old=old, new=new)
        effect = msg("All their games will be under {new}. You can part them again.", new=new)
        merge = Option("merge", msg("Yes, merge them"), partial(rename, new), "people")
        session.navigator.open(Ask(question, effect, (merge,)))

    session.navigator.open(Typing(msg("Rename in every game"), old, accept))


def _merges(view: View, name: str) -> Iterator[Button]:
    def separate(merge: Rename) -> None:
        view.session.check_owns_history()
        with view.session.autosave.writing() as store:
            store.people.separate(merge)

    for at, merge in enumerate(view.session.history.merged_into(name)):
        question = msg("Are {old} and {new} two people after all?", old=merge.old, new=name)
        effect = msg(
            "The games that {old} had before the merge go back to that name.", old=merge.old
        )
        option = Option("separate", msg("Yes, part them"), partial(separate, merge), "undo")
        label = msg("Undo the merge with {old}", old=merge.old)
        yield button(f"merge:{at}", label, view.opening(Ask(question, effect, (option,))), "undo")


def _figures(record: Record) -> Iterator[Group]:
    figures = {
        plural("game", "games", record.games): str(record.games),
        plural("win", "wins", record.wins): str(record.wins),
        msg("won"): percent(record.win_rate),
        msg("average"): one_decimal(record.average),
        msg("best"): str(record.best),
    }
    for label, value in figures.items():
        number = Text(value, size=17, bold=True, centred=True, one_line=True)
        yield column(number, Text(label, size=12, colour=theme.MUTED, centred=True), gap=0)


def _best(view: View, record: Record, game: SavedGame) -> Group:
    at = position_of(record.name, game)
    entry, caption = game.entries[at], [n_points(game.finishes[at].total), day(game.played_at)]
    shown = tappable(
        "best",
        view.opening(SavedGamePage(game.id)),
        kingdom_tiles(entry.kingdom, entry.colour).high(190),
        hint(joined(" · ", caption), centred=True),
        vertical=True,
    )
    return card(heading(msg("Best kingdom")), shown)


def _terrains(profile: Profile) -> Part:
    most = max([1, *profile.terrains.values()])
    lines = [
        row(
            Tile(Square(terrain)).square(24),
            Text(terrain.caption, size=14, one_line=True).wide(76),
            Meter(points / most, terrain.colour),
            Text(one_decimal(points), bold=True, centred=True).wide(44),
        )
        for terrain, points in profile.terrains.items()
    ]
    caption = hint(terrain_caption(profile))
    return bool(lines) and card(heading(msg("Points by terrain")), *lines, caption, gap=6)


def _share(profile: Profile) -> Part:
    if profile.share is None:
        return None
    figure = Text(percent(profile.share), bold=True, centred=True).wide(52)
    bar = row(Meter(profile.share, theme.GOOD), figure)
    return card(heading(SHARE_TITLE), bar, hint(share_caption(profile)), gap=6)


def _rivalries(profile: Profile) -> Part:
    def line(front: Text, *cells: Text) -> Group:
        return row(front.share(1.5), *cells, gap=2)

    heads = (hint(each, centred=True) for each in (msg("Ahead"), msg("Level"), msg("Behind")))
    lines = [
        line(
            Text(each.rival, bold=True, one_line=True),
            *(Text(str(count), centred=True) for count in (each.ahead, each.level, each.behind)),
        )
        for each in profile.rivalries[:_RIVALS_SHOWN]
    ]
    top = line(hint(msg("Against")), *heads)
    return bool(lines) and card(heading(msg("Head to head")), top, *lines, gap=6)


_GAMES = 10
_TALLEST = 100


def _chart(
    view: View, games_back: int, record: Record, cache: HistoryCache, games: Selection
) -> Group:
    start = min(games_back, max(0, len(games) - _GAMES))
    found = (cache.game_at(games, at) for at in range(start, min(len(games), start + _GAMES)))
    shown = [game for game in found if game and game.has_player(record.name)][::-1]

    def turn(id: str, name: str, symbol: str, back: int, *, possible: bool) -> Button:
        action = partial(view.navigator.choose, games_back=max(0, back)) if possible else None
        return key_button(id, name, action, symbol)

    has_earlier = start + _GAMES < len(games)
    keys = (
        turn("earlier", msg("Earlier games"), "previous", start + _GAMES, possible=has_earlier),
        turn("later", msg("Later games"), "next", start - _GAMES, possible=start > 0),
    )
    bars: list[Node] = [_bar(game, record) for game in shown]
    bars += [Node()] * (_GAMES - len(bars))
    return card(
        row(heading(msg("Points in each game")), *(keys if len(games) > _GAMES else ()), gap=4),
        column(row(*bars, gap=3, align="bottom"), row().high(2).filled(theme.MUTED), gap=0),
        bool(shown) and hint(_span(shown), centred=True),
    )


def _bar(game: SavedGame, record: Record) -> Group:
    finish = game.finishes[position_of(record.name, game)]
    won = has_won(finish, game.finishes)
    height = max(2, round(_TALLEST * finish.total / max(1, record.best)))
    return column(
        won and icon("crown", 14, theme.DARK_GOLD),
        Text(str(finish.total), size=11, bold=won, centred=True, one_line=True),
        row().high(height).filled(theme.GOLD if won else theme.PLUM, radius=2),
        gap=1,
    )


def _span(games: list[SavedGame]) -> str:
    first, last = day(games[0].played_at), day(games[-1].played_at)
    if first == last:
        return msg("On {day}. A crown marks a win.", day=first)
    return msg("From {first} to {last}. A crown marks a win.", first=first, last=last)
