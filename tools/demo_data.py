"""Photos, a video and a history for the app to work on, in tests, screenshots and benchmarks."""

from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from companion import Colour, Entry, Rules, Square, parse_domino, parse_kingdom
from companion.boxes.giants import GIANTS_DECK
from models.training.scenes.fake_art import invent_ground
from models.training.scenes.random import SceneRandom
from models.training.scenes.stage import Camera, rectangle
from tools.backstage import watched_game
from tools.drawing.draw_samples import FIXTURES, OWN_ART, Printing, draw_table, lay_domino
from tools.drawing.mosaic import Mosaic, laid_out
from tools.filming.film import Film
from tools.filming.script import mid_round, misplaced, start_of
from tools.play import play_by, play_game, with_box_tokens
from ui.shared.theme import PLUM
from vision.geometry import similarity

NOTE = "From the old score pad"


def film(photo: Path, video: Path) -> Path:
    """A short, lossless video of a photo, to stand in for a camera."""
    frame = cv2.imread(str(photo))
    if frame is None:
        raise FileNotFoundError(photo)
    writer = cv2.VideoWriter(str(video), cv2.VideoWriter.fourcc(*"FFV1"), 10, frame.shape[1::-1])
    for _ in range(3):
        writer.write(frame)
    writer.release()
    return video


def unknown_printing(seed: int = 5) -> Image.Image:
    """A kingdom in the right colours, but in pictures that the reader has never seen."""
    random, kingdom = SceneRandom(seed), play_game(1, 5, Random(seed))[0]
    stage = draw_table([], Camera((1000, 800), square=110, distance=14), random)
    pieces = []
    for (row, column), face in kingdom.filled.items():
        ink = face.terrain.colour if isinstance(face, Square) else PLUM
        art = invent_ground(np.array(ImageColor.getrgb(ink), float), random, lush=True)
        pieces.append((art, rectangle(similarity(column - 2, row - 2), 0.97, 0.97)))
    stage.lay(pieces, 0.08, (90, 70, 50))
    return Image.fromarray(stage.image)


def finished_game(
    rules: Rules, players: int, printing: Printing = OWN_ART, seed: int = 0
) -> tuple[Image.Image, list[Entry]]:
    """A photo of a game in any of the rules' decks, and what it shows."""
    random = Random(players + seed)
    kingdoms = [with_box_tokens(each, rules, random) for each in play_by(rules, players, random)]
    entries = [Entry(k, colour=colour) for k, colour in zip(kingdoms, rules.colours, strict=False)]
    columns = (players + 1) // 2
    seats = [
        (kingdom, colour, similarity((at // 2 - (columns - 1) / 2) * 6.4, at % 2 * 6.4 - 3.2))
        for at, (kingdom, colour) in enumerate(zip(kingdoms, rules.colours, strict=False))
    ]
    camera = Camera((columns * 520 + 100, 1150), square=80, distance=30, tilt=0.15)
    stage = draw_table(
        seats, camera, SceneRandom(1 + seed), reach=14, deck=rules.deck, printing=printing
    )
    return Image.fromarray(stage.image), entries


def stray_domino() -> Image.Image:
    """A small kingdom, and above it a domino that does not touch it but would earn 3 points."""
    kingdom = parse_kingdom("C W0 W0 / F0 F0 F0 / G0 F0 L0")
    camera = Camera((900, 800), square=110, distance=14)
    stage = draw_table([(kingdom, Colour.GREEN, similarity(0, 0.6))], camera, SceneRandom(1))
    lay_domino(stage, parse_domino("W1 F0"), similarity(0.55, -1.85, turn=0.08))
    return Image.fromarray(stage.image)


def near_and_far() -> Image.Image:
    """The two-player sample, with a speck of a copy of it in one corner."""
    table = Image.open(FIXTURES / "table.jpg")
    table.paste(table.crop((60, 160, 800, 860)).reduce(14), (1480, 900))
    return table


def make_photos(folder: Path) -> None:
    """The two-player sample as it is and with several faults, and a few other tables."""
    folder.mkdir(parents=True, exist_ok=True)
    table = Image.open(FIXTURES / "table.jpg")
    table.save(folder / "table.jpg", quality=92)
    table.crop((0, 0, 1150, 1000)).save(folder / "cut-off.jpg", quality=92)
    table.crop((0, 0, 700, 180)).resize((1400, 1000)).save(folder / "bare.jpg")
    smeared = table.crop((0, 0, 800, 1000)).filter(ImageFilter.GaussianBlur(9))
    smeared.save(folder / "blurred.jpg")
    unknown_printing().save(folder / "unknown.jpg", quality=92)
    stray_domino().save(folder / "stray.jpg", quality=92)
    near_and_far().save(folder / "far.jpg", quality=92)
    swapped = (
        *GIANTS_DECK[:3],
        GIANTS_DECK[7],
        *GIANTS_DECK[4:7],
        GIANTS_DECK[3],
        *GIANTS_DECK[8:],
    )
    laid_out(swapped, Mosaic()).save(folder / "giants-swapped.jpg", quality=92)
    moments = watched_game()
    views = {f"round-{round_}": moments[start_of(moments, round_)] for round_ in (2, 5)}
    views["mid-round"] = mid_round(moments, 7)
    views["misplaced"] = misplaced(moments, start_of(moments, 6))[1]
    for name, moment in views.items():
        Image.fromarray(Film(moments, seed=2).photo(moment)).save(
            folder / f"{name}.jpg", quality=92
        )
    ImageDraw.Draw(table).circle((444, 333), 46, "#d8d2c8")
    table.save(folder / "hidden.jpg", quality=92)
