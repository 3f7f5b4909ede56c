"""Measures the coach: its hints against greedy players, and its reviews against the bound."""

import time
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import click

from companion import Entry, Rules, judge, parse_entries
from companion.coach.review.review import review
from companion.coach.thinking import conclude
from companion.scoring.bound import base_bound
from tools.coaching import match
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
            f" score {fmean(scores):.1f},"
            f" margin {fmean(margins):+.1f} ± {1.96 * stdev(margins) / sqrt(games):.1f}"
        )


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
