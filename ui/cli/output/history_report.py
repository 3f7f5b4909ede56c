"""Saved games, as text for people."""

from collections.abc import Mapping, Sequence

from companion.history.dynasty import GAMES, Dynasty
from companion.history.records import Record, SavedGame, Summary, Variant
from companion.notation.holdings import detail_lines
from ui.cli.output.terminal import Terminal

_NO_GAMES = "No game is saved yet. Add --save to score to keep one."


def print_games(games: Sequence[Summary]) -> None:
    lines = []
    for game in games:
        ranked = sorted(game.finishes, key=lambda finish: finish.place)
        scores = ", ".join(f"{f.name} {f.total}{' *' * (f.place == 1)}" for f in ranked)
        variant = f"  ({game.variant})" * (game.variant.giants or game.variant.queendomino)
        lines.append(f"{game.id:>4}  {game.played_at:%Y-%m-%d %H:%M}  {scores}{variant}")
    Terminal().line("\n".join(lines) or _NO_GAMES)


def print_game(game: SavedGame) -> None:
    terminal = Terminal()
    terminal.line(f"# Game {game.id}, {game.played_at:%Y-%m-%d %H:%M}", "dim")
    challenges = "".join(f"; {challenge.caption}" for challenge in game.rules.challenges)
    terminal.line(f"# {game.rules.game}{challenges}", "dim")
    terminal.line(f"# {game.result.announcement}", "dim")
    for standing in game.result.standings:
        terminal.line(f"\n{standing.name}:", "bold")
        terminal.line(str(standing.kingdom))
        if standing.entry.holdings:
            terminal.line("\n".join(detail_lines(standing.entry.holdings)))


def print_records(by_variant: Mapping[Variant, Sequence[Record]]) -> None:
    terminal = Terminal()
    if not by_variant:
        terminal.line("No game with names or colours is saved yet.")
    for variant, records in by_variant.items():
        terminal.table(
            [str(variant), "Games", "Wins", "Average", "Best"],
            [[r.name, r.games, r.wins, f"{r.average:.1f}", r.best] for r in records],
        )


def print_dynasty(dynasty: Dynasty) -> None:
    terminal, unplayed = Terminal(), "-" * (GAMES - len(dynasty.games))
    terminal.table(
        ["", *(f"Game {number + 1}" for number in range(GAMES)), "Total"],
        [
            [c.name, *c.scores, *unplayed, c.total]
            for c in sorted(dynasty.contenders, key=dynasty.place)
        ],
    )
    terminal.line(dynasty.announcement, "bold")
