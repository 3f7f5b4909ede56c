"""Saved games, as text for people."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import click

from companion.draft.log import Draft
from companion.draft.position import kings_on
from companion.history.dynasty import GAMES, Dynasty
from companion.history.game import SavedGame, has_won
from companion.history.records import Profile, Record, position_of, shares_in
from companion.history.variant import Variant
from companion.messages import Message, joined, msg, n_points
from companion.notation.holdings import detail_lines
from companion.notation.writer import name_line
from ui.cli.output.terminal import Terminal
from ui.cli.words import printable, shown
from ui.shared.coach_wording import SHARE_TITLE, share_caption, share_in_words
from ui.shared.score_sheet import terrain_title
from ui.shared.wording import (
    NOT_TRACKED,
    about,
    describe_game,
    one_decimal,
    percent,
    terrain_caption,
)

_LONGEST_BAR = 40


def print_games(games: Iterable[SavedGame], *, filtered: bool = False) -> None:
    game = None
    for game in games:
        click.echo(printable(shown(_summary(game))))
    if game is None:
        none = msg("No game is saved yet. Add --save to score to keep one.")
        Terminal().line(msg("No game fits these filters.") if filtered else none)


def print_game(game: SavedGame, draft: Draft | None) -> None:
    """Print a game in the notation, so that it can be edited and fed back."""
    terminal = Terminal()
    terminal.comment(msg("Game {id}, {when:%Y-%m-%d %H:%M}", id=game.id, when=game.played_at))
    terminal.comment(joined("; ", [game.rules.game, describe_game(game)]))
    terminal.comment(game.announcement)
    if game.note:
        terminal.comment(game.note)
    for entry, finish, share in zip(game.entries, game.finishes, shares_in(game), strict=False):
        terminal.line(f"\n{name_line(finish.name)}", "bold")
        terminal.line(str(entry.kingdom))
        if entry.holdings:
            terminal.lines(detail_lines(entry.holdings))
        if share is not None:
            terminal.comment(share_in_words(share))
    if not game.entries:
        terminal.lines(f"{finish.name}={finish.total}" for finish in game.finishes)
    if draft:
        terminal.line()
        for line in _rounds(draft):
            terminal.comment(line)


def print_records(by_variant: Mapping[Variant, Sequence[Record]]) -> None:
    terminal = Terminal()
    if not by_variant:
        terminal.line(msg("No game with names or colours is saved yet."))
    for variant, records in by_variant.items():
        terminal.table(
            [variant.caption, msg("Games"), msg("Wins"), msg("Average"), msg("Best"), msg("Won")],
            [
                [r.name, r.games, r.wins, one_decimal(r.average), r.best, percent(r.win_rate)]
                for r in records
            ],
        )


def print_profile(variant: Variant, profile: Profile, latest: Sequence[SavedGame]) -> None:
    terminal, record = Terminal(), profile.record
    print_records({variant: [record]})
    terminal.line()
    terminal.line(msg("Points in the latest games. A * marks a win."), "dim")
    for game in (game for game in latest if game.has_player(record.name)):
        finish = game.finishes[position_of(record.name, game)]
        bar = "#" * round(_LONGEST_BAR * finish.total / max(1, record.best))
        mark = "*" if has_won(finish, game.finishes) else " "
        when = shown(msg("{when:%Y-%m-%d}", when=game.played_at))
        terminal.line(f"{when:>10} {finish.total:>4}{mark} {bar}")
    if best := profile.best_kingdom:
        at = position_of(record.name, best)
        points = n_points(best.finishes[at].total)
        terminal.line()
        terminal.line(
            msg("Best kingdom: {points}, in game {id}.", points=points, id=best.id), "dim"
        )
        terminal.lines([str(best.entries[at].kingdom), ""])
        terminal.table(
            [msg("Terrain"), msg("Points")],
            [
                [terrain_title(each), one_decimal(points)]
                for each, points in profile.terrains.items()
            ],
        )
        terminal.line(terrain_caption(profile), "dim")
    if profile.share is not None:
        terminal.line()
        terminal.line(about(SHARE_TITLE, percent(profile.share)))
        terminal.line(share_caption(profile), "dim")
    if profile.rivalries:
        terminal.line()
        terminal.table(
            [msg("Against"), msg("Ahead"), msg("Level"), msg("Behind")],
            [[each.rival, each.ahead, each.level, each.behind] for each in profile.rivalries],
        )
    terminal.line()


def print_dynasty(dynasty: Dynasty) -> None:
    terminal, unplayed = Terminal(), ["-"] * (GAMES - len(dynasty.games))
    terminal.table(
        ["", *(msg("Game {number}", number=at + 1) for at in range(GAMES)), msg("Total")],
        [
            [each.name, *each.scores, *unplayed, each.total]
            for each in sorted(dynasty.contenders, key=dynasty.place)
        ],
    )
    terminal.line(dynasty.announcement, "bold")


def _summary(game: SavedGame) -> Message:
    scores = (
        joined(" ", [each.name, f"{each.total}{' *' if each.place == 1 else ''}"])
        for each in game.ranking
    )
    when = msg("{when:%Y-%m-%d %H:%M}", when=game.played_at)
    parts = (
        f"{game.id:>4}",
        when,
        joined(", ", scores),
        joined("", ["(", game.variant.caption, ")"]),
        game.note,
    )
    return joined("  ", filter(None, parts))


def _rounds(draft: Draft) -> Iterator[Message]:
    for number, line in enumerate(draft.position.picked_lines, start=1):
        picks = (
            ("-" if slot.king is None else shown(draft.names[slot.king]))
            + (f" ({slot.domino.label})" if slot.domino else "")
            for slot in line
        )
        title = msg("Round {number}", number=number)
        yield about(title, joined(", ", picks) if kings_on(line) else NOT_TRACKED)
