"""Saved games, as text for people."""

from collections.abc import Mapping, Sequence

from companion.history.dynasty import GAMES, Dynasty
from companion.history.records import Record, SavedGame, Summary, Variant
from companion.messages import joined, msg
from companion.notation.holdings import detail_lines
from companion.notation.writer import name_line
from ui.cli.output.terminal import Terminal
from ui.cli.words import shown


def print_games(games: Sequence[Summary]) -> None:
    none = msg("No game is saved yet. Add --save to score to keep one.")
    Terminal().line("\n".join(map(_summary, games)) or none)


def print_game(game: SavedGame) -> None:
    """Print a game in the notation, so that it can be edited and fed back."""
    terminal = Terminal()
    terminal.comment(msg("Game {id}, {when:%Y-%m-%d %H:%M}", id=game.id, when=game.played_at))
    challenges = (challenge.caption for challenge in game.rules.challenges)
    terminal.comment(joined("; ", [game.rules.game, *challenges]))
    terminal.comment(game.result.announcement)
    for standing in game.result.standings:
        terminal.line(f"\n{name_line(standing.name)}", "bold")
        terminal.line(str(standing.kingdom))
        if standing.entry.holdings:
            terminal.line("\n".join(detail_lines(standing.entry.holdings)))


def print_records(by_variant: Mapping[Variant, Sequence[Record]]) -> None:
    terminal = Terminal()
    if not by_variant:
        terminal.line(msg("No game with names or colours is saved yet."))
    for variant, records in by_variant.items():
        terminal.table(
            [variant.caption, msg("Games"), msg("Wins"), msg("Average"), msg("Best")],
            [[r.name, r.games, r.wins, f"{r.average:.1f}", r.best] for r in records],
        )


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


def _summary(game: Summary) -> str:
    ranked = sorted(game.finishes, key=lambda finish: finish.place)
    scores = ", ".join(f"{f.name} {f.total}{' *' if f.place == 1 else ''}" for f in ranked)
    line = f"{game.id:>4}  {game.played_at:%Y-%m-%d %H:%M}  {scores}"
    is_expanded = game.variant.giants or game.variant.queendomino
    return f"{line}  ({shown(game.variant.caption)})" if is_expanded else line
