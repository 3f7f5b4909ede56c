"""Teaches a printing that no network was trained on, and then reads tables in it."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from itertools import product
from random import Random
from statistics import median
from typing import TypeVar

import click
from PIL import Image

from companion import AGE_OF_GIANTS, Colour, Rules
from companion.boxes.catalogue import all_boxes
from companion.coroutines import at_once
from companion.pieces.colours import BASE_COLOURS
from companion.taught import TaughtBox, named_by, with_own_lists
from models.training.scenes import light
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera
from tools.drawing.draw_samples import OWN_ART, FlavouredArt, Printing, draw_table
from tools.drawing.mosaic import Mosaic, laid_out
from tools.play import play_by, with_box_tokens
from vision import load_photo
from vision.geometry import similarity
from vision.pipeline import Pipeline

Value = TypeVar("Value")

_IN_A_PHOTO = 24
CASES: dict[str, tuple[Rules, Printing]] = {
    "A whole box in mosaic": (Rules(), Mosaic()),
    "Twelve among built-in art": (Rules(add_ons=(AGE_OF_GIANTS,)), Mosaic(OWN_ART, ["giants"])),
    **{
        f"{box.title}, with tokens on it": (Rules(box=box), FlavouredArt(box.game))
        for box in all_boxes()
        if box.throws_tokens
    },
}


@click.command()
@click.option("--tables", default=60, show_default=True, type=click.IntRange(min=1))
def teaching(tables: int) -> None:
    """How well and how quickly a taught box is read, against the built-in art."""
    pipeline = Pipeline()
    for name, (rules, printing) in CASES.items():
        photos = lessons(rules, printing)
        _teach(pipeline, photos, rules)  # The first time loads the networks.
        box, to_teach = _timed(partial(_teach, pipeline, photos, rules))
        own = _Tables(pipeline, with_own_lists(rules, [box]), printing, [box])
        usual, unknown = _Tables(pipeline, Rules(), OWN_ART), _Tables(pipeline, rules, printing)
        for seed, each in product(range(tables), (own, usual, unknown)):  # Side by side.
            each.read(seed)
        tally, untaught = own.tally, unknown.tally
        seconds, built_in = median(own.times), median(usual.times)
        click.echo(
            f"{name}: {tally['exact']} of {tables} exact, {tally['sure']} of them sure,"
            f" {tally['silent']} silent errors ({untaught['silent']} before teaching)\n"
            f"  A photo takes {seconds / built_in:.2f} × a built-in one ({seconds * 1000:.0f} ms),"
            f" and teaching {to_teach / built_in:.1f} ×."
            f" The box takes {len(box.pictures) // 1000} kB"
        )


def lessons(rules: Rules, printing: Printing) -> list[bytes]:
    deck = named_by(rules).printed
    *parts, last = (deck[at : at + _IN_A_PHOTO] for at in range(0, len(deck), _IN_A_PHOTO))
    starts = BASE_COLOURS if parts else ()
    return [
        *(_jpeg(laid_out(part, printing)) for part in parts),
        _jpeg(laid_out(last, printing, starts)),
    ]


def table(
    rules: Rules, printing: Printing, seed: int
) -> tuple[bytes, tuple[tuple[object, ...], ...]]:
    """A photo of one kingdom, from any seat and in any light, and its rows."""
    random, (kingdom,) = SceneRandom(seed), play_by(rules, 1, Random(seed))
    camera = Camera(
        (1200, 1000),
        random.uniform(70, 120),
        16,
        tilt=random.uniform(0, 0.7),
        turn=random.gauss(0, 0.15),
    )
    seat = with_box_tokens(kingdom, rules, Random(seed)), Colour.GREEN, similarity()
    stage = draw_table([seat], camera, random, reach=14, deck=rules.deck, printing=printing)
    light.photograph(stage, 0.5, random)
    return _jpeg(Image.fromarray(stage.image)), kingdom.rows


def _teach(pipeline: Pipeline, photos: Sequence[bytes], rules: Rules) -> TaughtBox:
    found = [at_once(pipeline.lay_out(load_photo(each))) for each in photos]
    return at_once(pipeline.propose(found, named_by(rules))).box


@dataclass
class _Tables:
    """How well and how quickly the tables in one art were read."""

    pipeline: Pipeline
    rules: Rules
    printing: Printing
    boxes: Sequence[TaughtBox] = ()
    tally: Counter[str] = field(default_factory=Counter)
    times: list[float] = field(default_factory=list)

    def read(self, seed: int) -> None:
        photo, rows = table(self.rules, self.printing, seed)
        study, seconds = _timed(
            lambda: at_once(self.pipeline.study(load_photo(photo), self.rules, boxes=self.boxes))
        )
        self.times.append(seconds)
        for reading in study.readings:
            is_exact = reading.kingdom.rows == rows
            self.tally.update(
                exact=is_exact, sure=is_exact and reading.sure, silent=reading.sure and not is_exact
            )


def _timed(work: Callable[[], Value]) -> tuple[Value, float]:
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def _jpeg(image: Image.Image) -> bytes:
    image.save(file := BytesIO(), "JPEG", quality=92)
    return file.getvalue()
