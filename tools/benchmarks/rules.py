"""Times the referee on played kingdoms and on the hardest inputs known."""

import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

import click

from companion import AGE_OF_GIANTS, Entry, Kingdom, Rules, judge, parse_entries
from companion.entry import MAX_KINGDOMS
from tools.play import play_game

_HARD = Path(__file__).parents[2] / "fixtures" / "hard"


@click.command()
@click.option("--kingdoms", default=600, show_default=True, type=click.IntRange(min=3))
def rules(kingdoms: int) -> None:
    """Time per verdict, score and explanation included."""
    random = Random(1)
    for size in (5, 7):
        samples = [_any_kingdom(size, number % 3, random) for number in range(kingdoms)]
        timed = [_time([Entry(kingdom)], Rules(size=size)) for kingdom in samples]
        times, legal = [ms for ms, _ in timed], sum(legal for _, legal in timed)
        high = quantiles(times, n=100, method="inclusive")[98]
        click.echo(
            f"{size}×{size}, {legal} legal and {kingdoms - legal} not:"
            f" median {median(times):.1f} ms, 99th percentile {high:.1f} ms"
        )
    for file in sorted(_HARD.glob("*.txt")):
        entries = parse_entries(file.read_bytes())
        table = entries * MAX_KINGDOMS if len(entries) == 1 else entries
        variants = (
            Rules(size=s, boxes=2, add_ons=g) for s in (5, 7) for g in ((), (AGE_OF_GIANTS,))
        )
        slowest = max(_time(table, variant)[0] for variant in variants)
        click.echo(f"{file.stem}, {len(table)} kingdoms: {slowest:.0f} ms")


def _any_kingdom(size: int, fault: int, random: Random) -> Kingdom:
    """Played well, played with dominoes the wrong way round, or with two squares swapped."""
    (kingdom,) = play_game(1, size, random, sloppiness=0.3 if fault == 1 else 0)
    if fault != 2:
        return kingdom
    first, second = random.sample(list(kingdom.squares), 2)
    return Kingdom.from_cells({**kingdom.filled, first: kingdom[second], second: kingdom[first]})


def _time(entries: list[Entry], rules: Rules) -> tuple[float, bool]:
    """Milliseconds, and whether all was legal."""
    started = time.perf_counter()
    result = judge(entries, rules)
    return (time.perf_counter() - started) * 1000, all(s.legal for s in result.standings)
