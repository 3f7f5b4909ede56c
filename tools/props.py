"""Photos, a video and a history for the app to work on, in tests, screenshots and benchmarks."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import cv2
from PIL import Image, ImageDraw

from companion import Colour, Entry, Rules
from companion.dynasty import Dynasty
from companion.storage import Store
from tools.draw_samples import FIXTURES
from tools.play import play_game

NAMES = {Colour.BLUE: "Ann", Colour.GREEN: "Bob", Colour.PINK: "Zoë", Colour.YELLOW: "Grandpa"}


def film(photo: Path, video: Path) -> Path:
    """A short video of a photo, to stand in for a camera."""
    frame = cv2.imread(str(photo))
    if frame is None:
        raise FileNotFoundError(photo)
    writer = cv2.VideoWriter(str(video), cv2.VideoWriter.fourcc(*"MJPG"), 10, frame.shape[1::-1])
    for _ in range(3):
        writer.write(frame)
    writer.release()
    return video


def make_photos(folder: Path) -> None:
    """The two-player sample as it is, with a square hidden, and cut off; and a bare table."""
    folder.mkdir(parents=True, exist_ok=True)
    table = Image.open(FIXTURES / "table.jpg")
    table.save(folder / "table.jpg", quality=92)
    table.crop((0, 0, 1150, 1000)).save(folder / "cut-off.jpg", quality=92)
    table.crop((0, 0, 700, 180)).resize((1400, 1000)).save(folder / "bare.jpg")
    ImageDraw.Draw(table).circle((444, 333), 46, "#d8d2c8")
    table.save(folder / "hidden.jpg", quality=92)


def fill_history(store: Store, games: int) -> None:
    random, start = Random(3), datetime(2026, 3, 1, 19).astimezone()
    tables = [play_game(4, 5, random) for _ in range(min(games, 8))]
    with store.database.writing():
        for number in range(games):
            if number == games - 2:
                store.dynasties.start(Dynasty.of(list(NAMES.values())))
            seats = zip(random.sample(random.choice(tables), 4), NAMES.items(), strict=True)
            entries = [Entry(kingdom, name, colour=colour) for kingdom, (colour, name) in seats]
            store.games.save(entries, Rules(), start + timedelta(days=number))
