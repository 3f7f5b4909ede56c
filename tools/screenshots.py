"""`./run screenshots` redraws the pictures of the app in `docs/`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image, ImageDraw

from tools.demo_data import make_photos
from tools.driver import PHONE, SIZES
from tools.tour import tour
from ui.shared import theme

DOCS = Path(__file__).parent.parent / "docs"
_SHEETS = {
    "app.png": ("home", "results", "territory", "tracker"),
    "app-review.png": ("camera", "doubt", "by-hand", "ruling"),
    "app-draft.png": ("setup", "numbers", "history", "players"),
    "app-expansions.png": ("challenges", "tracker-five", "coins", "sheet"),
}
_GAP = 24


@click.command()
@click.option(
    "--all",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Instead, put every screen at every size into this folder.",
)
def screenshots(folder: Path | None) -> None:
    """Walk through the app with made-up data, and photograph its window."""
    with TemporaryDirectory() as home:
        os.environ.update(HOME=home, KIVY_METRICS_DENSITY="1" if folder else "1.5")
        from tools.robot import Robot  # Kivy reads the density once, on import.

        make_photos(pictures := Path(home) / "Pictures")
        robot, shots = Robot(Path(home) / "data"), {}
        for stop in tour(robot, pictures):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
                for size in (*SIZES, PHONE):
                    robot.resize(size)
                    robot.screenshot().save(folder / f"{stop}-{size[0]}x{size[1]}.png")
            shots[stop] = robot.screenshot()
        robot.close()
    for name, stops in () if folder else _SHEETS.items():
        _side_by_side([shots[stop] for stop in stops]).save(DOCS / name, optimize=True)


def _side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = shots[0].size
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width - 1, height - 1), _GAP, 255)
    sheet = Image.new("RGB", ((width + _GAP) * len(shots) + _GAP, height + 2 * _GAP), theme.MUTED)
    for at, shot in enumerate(shots):
        sheet.paste(shot, (_GAP + at * (width + _GAP), _GAP), rounded)
    return sheet.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


if __name__ == "__main__":
    screenshots(prog_name="./run screenshots")
