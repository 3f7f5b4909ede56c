import json
from pathlib import Path

import click

from companion.coach.value.valuer import WEIGHTS_FILE
from companion.rules import LARGE, SMALL
from tools.coaching.fit import generations

_GAMES = {SMALL: (200, 200, 400, 800, 3000, 12000), LARGE: (60, 60, 100, 200, 600, 2000)}
"""In each generation."""


@click.command()
@click.option("--seed", default=0, show_default=True)
@click.option("--out", type=Path, default=str(WEIGHTS_FILE), help="Where to write the weights.")
def train_coach(seed: int, out: Path) -> None:
    """Fit the coach's weights by self-play."""
    tables = {}
    for side, games in _GAMES.items():
        for played, weights in zip(games, generations(side, games, seed), strict=True):
            click.echo(f"{side}×{side}: fitted after {played} more games")
            tables[side] = ",\n".join(map(json.dumps, weights))
    parts = (f'"{side}": [\n{rows}\n]' for side, rows in tables.items())
    out.write_text("{\n" + ",\n".join(parts) + "\n}\n")


if __name__ == "__main__":
    train_coach(prog_name="./run train-coach")
