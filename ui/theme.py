"""The colours, art and font that every interface shares."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from pathlib import Path

from companion.squares import Face, Mark, Square, Terrain

INK = "#33263f"
CREAM = "#fff6e0"
GOLD = "#ffcf3f"
DOUBT = "#ff9f1c"
FAULT = "#e5194b"
TABLE = "#e9dcc3"

TERRAIN_COLOURS = {
    Terrain.WHEAT: "#f6c856",
    Terrain.FOREST: "#1f6b4f",
    Terrain.LAKE: "#2672bb",
    Terrain.GRASSLAND: "#a9d96a",
    Terrain.SWAMP: "#b0a58e",
    Terrain.MINE: "#4d4a63",
    Terrain.TOWN: "#eb8f6c",
}
_DARK_TERRAINS = {Terrain.FOREST, Terrain.LAKE, Terrain.MINE}


def text_colour(terrain: Terrain) -> str:
    return CREAM if terrain in _DARK_TERRAINS else INK


def tile_art(face: Face) -> Traversable | None:
    if face is Mark.EMPTY:
        return None
    name = face.as_printed if isinstance(face, Square) else "start-blue"
    return files("ui") / "art" / f"{name}.png"


def bold_font() -> Path:
    """Kivy's Roboto, which has the accents in people's names. Importing Kivy has side effects."""
    kivy = find_spec("kivy")
    if kivy is None or kivy.origin is None:
        raise ModuleNotFoundError("kivy")
    return Path(kivy.origin).parent / "data" / "fonts" / "Roboto-Bold.ttf"
