"""Saved games, as text for people."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import click

from companion.draft.line import kings_on
from companion.draft.log import Draft
from companion.history.dynasty import GAMES, Dynasty
from companion.history.files.merge import Merge
from companion.history.files.news import (
    changed_games_title,
    first_games_title,
    understood_as,
    what_changes,
)
from companion.history.game import SavedGame, has_won
from companion.history.records import Profile, Record, position_of, shares_in
from companion.history.variant import Variant
from companion.history.versions.past import PastVersion
from companion.messages import Message, about, day, joined, msg, n_points, paragraph
from companion.notation.holdings import detail_lines
from companion.notation.writer import grid_text, name_line
from ui.cli.output.terminal import Terminal
from ui.cli.words import printable, shown, speak_of
from ui.shared import wording
from ui.shared.coach_wording import SHARE_TITLE, share_caption, share_in_words

_LONGEST_BAR = 40


def print_games(games: Iterable[SavedGame], *, filtered: bool = False) -> None:
    game = None
    for game in games:
        click.echo(printable(shown(_summary(game))))
    if game is None:
        none = msg("No game is saved yet. Add --save to score to keep one.")
        Terminal().line(msg("No game fits these filters.") if filtered else none)


def print_game(game: SavedGame, draft: Draft | None, past: Sequence[PastVersion]) -> None:
    """Print a game in the notation, so that it can be edited and fed back."""
    speak_of(game.rules.box)
    terminal = Terminal()
    terminal.comment(msg("Game {id}, {when:%Y-%m-%d %H:%M}", id=game.id, when=game.played_at))
    terminal.comment(joined("; ", [game.rules.game, wording.describe_game(game)]))
    terminal.comment(game.announcement)
    if game.note:
        terminal.comment(game.note)
    if past[1:]:
        terminal.comment(about(wording.version_title(past[0]), paragraph(*past[0].changes)))
    if any(each.is_rival for each in past):
        terminal.comment(
            msg("It was changed on two devices. `history versions {id}` has both.", id=game.id)
        )
    for entry, finish, share in zip(game.entries, game.finishes, shares_in(game), strict=False):
        terminal.line(f"\n{name_line(finish.name)}", "bold")
        terminal.line(grid_text(entry.kingdom))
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


def print_past(past: Sequence[PastVersion]) -> None:
    terminal = Terminal()
    for number, each in enumerate(past, start=1):
        title = joined(". ", [str(number), wording.version_title(each)])
        remark = msg("This is the other change. It does not count.") if each.is_rival else None
        if number == len(past):
            remark = msg("This version counts.")
        terminal.line(title, "bold")
        lines = each.game and understood_as(each.game), paragraph(*each.changes, remark)
        terminal.lines(joined("", ["   ", line]) for line in lines if line)


def print_news(merge: Merge, *, dry_run: bool) -> None:
    terminal, news = Terminal(), merge.news
    if merge.adds_anything:
        terminal.line(msg("This would be imported:") if dry_run else msg("Imported:"))
    terminal.lines(news.summary())
    if news.first_games and any(source.games for source in merge.sources):
        terminal.line(about(first_games_title(news), ""), "dim")
        terminal.lines(joined("", ["  ", understood_as(game)]) for game in news.first_games)
    if news.changed:
        terminal.line(about(changed_games_title(news), ""), "dim")
    for each in news.changed:
        terminal.line(joined("", ["  ", about(each.game.summary, what_changes(each))]))


def print_records(by_variant: Mapping[Variant, Sequence[Record]], *, ranked: bool = True) -> None:
    terminal = Terminal()
    if not by_variant:
        terminal.line(msg("No game with names is saved yet."))
    for variant, records in by_variant.items():
        rows = (
            [
                joined(". ", [place, name]) if ranked else name,
                *figures,
                r.best,
                wording.percent(r.win_rate),
            ]
            for (place, name, *figures), r in zip(
                wording.standings_rows(records), records, strict=True
            )
        )
        terminal.table(
            [variant.caption, *wording.STANDINGS_HEADS, msg("Best"), msg("Won")], list(rows)
        )


def print_profile(variant: Variant, profile: Profile, latest: Sequence[SavedGame]) -> None:
    terminal, record = Terminal(), profile.record
    print_records({variant: [record]}, ranked=False)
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
                [each.caption, wording.one_decimal(points)]
                for each, points in profile.terrains.items()
            ],
        )
        terminal.line(wording.terrain_caption(profile), "dim")
    if profile.share is not None:
        terminal.line()
        terminal.line(about(SHARE_TITLE, wording.percent(profile.share)))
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


def print_dynasties(dynasties: Sequence[Dynasty]) -> None:
    if not dynasties:
        Terminal().line(msg("There is no dynasty yet."))
    for dynasty in dynasties:
        if dynasty.games:
            Terminal().line(day(dynasty.games[-1].played_at), "dim")
        print_dynasty(dynasty)
        Terminal().line()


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
        yield about(title, joined(", ", picks) if kings_on(line) else wording.NOT_TRACKED)
