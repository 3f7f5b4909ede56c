import json
from pathlib import Path

import click

from companion.boxes.catalogue import BASE_GAME, box_named
from companion.coach.bits import BitKingdom
from companion.coach.value.features import Outlook, features, order_features
from companion.coach.value.valuer import WEIGHTS_FOLDER, Weights
from companion.rules.rules import LARGE, SMALL, Rules
from tools.coaching.fit import generations

_GAMES = {SMALL: (200, 200, 400, 800, 3000, 8000), LARGE: (100, 100, 200, 400, 1500, 4000)}
"""In each generation."""


@click.command()
@click.option("--seed", default=0, show_default=True)
@click.option("--box", default=BASE_GAME.name, show_default=True)
@click.option("--out", type=Path, help="Where to write the weights, if not into the project.")
def train_coach(seed: int, box: str, out: Path | None) -> None:
    """Fit the coach's weights by self-play."""
    tables = {}
    for side, games in _GAMES.items():
        rules = Rules(box=box_named(box), size=side)
        fitted = generations(rules, games, _knowing_nothing(rules), seed)
        for played, weights in zip(games, fitted, strict=True):
            click.echo(f"{side}×{side}: fitted after {played} more games")
            tables[side] = ",\n".join(map(json.dumps, weights))
    parts = (f'"{side}": [\n{rows}\n]' for side, rows in tables.items())
    out = out or Path(str(WEIGHTS_FOLDER / f"{box}.json"))
    out.write_text("{\n" + ",\n".join(parts) + "\n}\n")


def _knowing_nothing(rules: Rules) -> Weights:
    described = features(BitKingdom.bare(rules.side), 1, Outlook([], rules))
    return [[0.0] * len(order_features(1) + described)]


if __name__ == "__main__":
    train_coach(prog_name="./run train-coach")
