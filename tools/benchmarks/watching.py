"""How well hands-free tracking follows generated videos of whole games."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import cv2

from companion import Edition, InputError, Rules
from companion.draft.log import Draft
from companion.watching.follow import follow
from companion.watching.memory import final_entries
from companion.watching.sighting import UnsureError
from models.training.scenes.materials import load_materials
from tools.filming.film import Film
from tools.filming.script import new_draft, play
from tools.filming.verdicts import misrecorded, recorded_picks, same_kingdom
from ui.platform.desktop.video import frames_of
from vision.coroutines import at_once
from vision.pipeline import Pipeline
from vision.sightings import Watch

_GAMES = (
    (4, Rules()),
    (2, Rules()),
    (3, Rules()),
    (4, Rules()),
    (3, Rules(edition=Edition.FIRST)),
    (4, Rules()),
    (2, Rules(size=7)),
)
_materials = cache(load_materials)


@click.command()
@click.argument("photos", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--games", default=20, show_default=True, type=click.IntRange(min=1))
@click.option("--seed", default=1, show_default=True, help="That of the first game.")
def watching(photos: Path | None, games: int, seed: int) -> None:
    """Picks, questions and rulings. PHOTOS holds the real art; without it, ours is used."""
    total, seeds = Counter[str](), range(seed, seed + games)
    with ProcessPoolExecutor(initializer=cv2.setNumThreads, initargs=(1,)) as pool:
        for number, tally in zip(seeds, pool.map(partial(watch_game, photos), seeds), strict=True):
            click.echo(
                f"{number:>4}  " + ", ".join(f"{n} {name}" for name, n in tally.items() if n)
            )
            total.update(tally)
    click.echo()
    for name, count in total.items():
        click.echo(f"{name:<34}{count:7}")
    click.echo(f"{'followed unaided':<34}{total['picks followed'] / total['picks']:7.1%}")


def watch_game(photos: Path | None, seed: int) -> dict[str, int]:
    draft = new_draft(*_GAMES[seed % len(_GAMES)])
    moments, watch = play(draft, Random(seed)), Watch(Pipeline())
    last, drafts = moments[-1], list[Draft]()
    frames = readings = questions = 0
    with TemporaryDirectory() as folder:
        film = Film(moments, seed, _materials(photos) if photos else None)
        film.save(video := Path(folder, "game.avi"))
        for second, frame in frames_of(str(video)):
            frames += 1
            if view := at_once(watch.look(frame, second, draft.rules)):
                readings += 1
                try:
                    drafts.append(draft := follow(draft, view.sighting, live=True))
                except UnsureError:
                    questions += 1
                except InputError:
                    continue
    entries, truth = final_entries(draft) or [], recorded_picks(last.draft)
    right = [same_kingdom(each.kingdom, last.kingdom(at)) for at, each in enumerate(entries)]
    return {
        "picks": len(truth),
        "picks followed": len(truth & recorded_picks(draft)),
        "with their domino": sum(
            s.king is not None and bool(s.domino) for s in draft.position.slots
        ),
        "ever recorded wrongly": len({x for each in drafts for x in misrecorded(each, last.draft)}),
        "false rulings": len({ruling for each in drafts for ruling in each.rulings}),
        "readings with a question": questions,
        "results without a photo": bool(right),
        "wrong results": not all(right),
        "frames": frames,
        "frames read": readings,
    }
