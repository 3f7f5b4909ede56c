"""Measures the coach: its hints and levels in play, and its reviews against the bound."""

import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import click

from companion import Entry, Rules, judge, parse_entries
from companion.coach.review.review import review
from companion.coach.thinking import conclude
from companion.players import Level
from companion.scoring.bound import base_bound
from tools.coaching import match
from tools.coaching.release import earlier_hints
from tools.play import play_game

_BOTH = Rules(size=5, middle_kingdom=True, harmony=True)
_GAMES = {
    "four": (4, _BOTH),
    "no-bonuses": (4, Rules(size=5)),
    "three": (3, _BOTH),
    "two": (2, _BOTH),
    "mighty-duel": (2, Rules(size=7, middle_kingdom=True, harmony=True)),
}


@click.command()
@click.argument("kinds", nargs=-1, type=click.Choice(list(_GAMES)))
@click.option("--games", default=200, show_default=True, type=click.IntRange(min=2))
@click.option("--seconds", default=0.2, show_default=True)
@click.option("--seed", default=0, show_default=True)
def hints(kinds: Sequence[str], games: int, seconds: float, seed: int) -> None:
    """The hints' margin over the best greedy player. Both bonuses are on, but for no-bonuses."""
    for kind in kinds or _GAMES:
        players, rules = _GAMES[kind]
        scores, margins = [], []
        for game in range(games):
            greedy = match.greedy(rules, Random(game))
            agents = [match.coach(rules, seconds), *[greedy] * (players - 1)]
            own, *others = match.play_match(agents, rules, Random(f"{seed}/{game}"))
            scores.append(own)
            margins.append(own - max(others))
        click.echo(
            f"{kind}: {sum(margin > 0 for margin in margins)} wins of {games},"
            f" score {fmean(scores):.1f}, margin {_interval(margins)}"
        )


@click.command()
@click.option("--commit", default="cce3a7e", show_default=True, help="Whose hints to play against.")
@click.option("--deals", default=40, show_default=True, type=click.IntRange(min=4))
@click.option("--seconds", default=0.5, show_default=True)
@click.option("--seed", default=0, show_default=True)
def duel(commit: str, deals: int, seconds: float, seed: int) -> None:
    """The hints against an earlier commit's in the Mighty Duel, with each deal from both seats."""
    seeds = [f"{seed}/{deal}" for deal in range(deals)]
    with ProcessPoolExecutor() as pool:
        pairs = list(pool.map(partial(_both_seats, commit, seconds), seeds))
    wins = sum(margin > 0 for pair in pairs for margin in pair)
    click.echo(f"{wins} wins of {2 * deals}, margin {_interval(list(map(fmean, pairs)))}")


def _both_seats(commit: str, seconds: float, seed: str) -> tuple[int, int]:
    _, rules = _GAMES["mighty-duel"]
    with earlier_hints(commit, rules, seconds) as earlier:
        agents = [match.coach(rules, seconds), earlier]
        own, rival = match.play_match(agents, rules, Random(seed))
        rival_again, own_again = match.play_match(agents[::-1], rules, Random(seed))
    return own - rival, own_again - rival_again


@click.command()
@click.option("--games", default=200, show_default=True, type=click.IntRange(min=2))
@click.option("--seconds", default=0.05, show_default=True, help="For the best level.")
def levels(games: int, seconds: float) -> None:
    """Each level against the one below, for two players. Then the lowest among greedy players."""
    with ProcessPoolExecutor() as pool:
        for lower, higher in pairwise(Level):
            margins = list(pool.map(partial(_margin, higher, lower, seconds), range(games)))
            wins = sum(margin > 0 for margin in margins)
            click.echo(f"{higher.title}: {wins} wins of {games}, margin {_interval(margins)}")
        lowest, greedy = zip(*pool.map(_among_greedy, range(games)), strict=True)
    click.echo(f"{Level.BEGINNER.title} scores {fmean(lowest):.1f}, greedy {fmean(greedy):.1f}")


def _margin(higher: Level, lower: Level, seconds: float, game: int) -> int:
    agents = [match.at_level(level, _BOTH, seconds) for level in (higher, lower)]
    own, rival = match.play_match(agents, _BOTH, Random(game))
    return own - rival


def _among_greedy(game: int) -> tuple[int, float]:
    agents = [match.at_level(Level.BEGINNER, _BOTH, 0), *[match.greedy(_BOTH, Random(game))] * 3]
    own, *others = match.play_match(agents, _BOTH, Random(game))
    return own, fmean(others)


def _interval(margins: Sequence[float]) -> str:
    return f"{fmean(margins):+.1f} ± {1.96 * stdev(margins) / sqrt(len(margins)):.1f}"


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--games", default=10, show_default=True, type=click.IntRange(min=1))
def reviews(files: Sequence[Path], games: int) -> None:
    """The review's share of the bound, for the legal kingdoms in text FILES or in made-up games."""
    kingdoms = [entry.kingdom for file in files for entry in parse_entries(file.read_bytes())]
    for game in range(0 if files else games):
        kingdoms += play_game(4, 5, Random(game)) + play_game(2, 7, Random(game))
    results = [judge([Entry(kingdom)]) for kingdom in dict.fromkeys(kingdoms)]
    for side in sorted({result.rules.side for result in results}):
        built, found, seconds = [], [], []
        for result in (each for each in results if each.rules.side == side):
            started = time.perf_counter()
            (own,) = conclude(review(result)).kingdoms
            if own.best and (bound := base_bound(own.kingdom.squares.values())):
                seconds.append(time.perf_counter() - started)
                built.append(own.total / bound)
                found.append(own.best.total / bound)
        click.echo(
            f"{side}×{side}, {len(found)} kingdoms: built {fmean(built):.1%}, found"
            f" {fmean(found):.2%}, least {min(found):.1%}, {found.count(1)} proven,"
            f" {fmean(seconds):.2f} s mean, {max(seconds):.2f} s longest"
        )
