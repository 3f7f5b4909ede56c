"""The colours, art and font that every interface shares."""

from functools import cache
from pathlib import Path

from companion.pieces.colours import Colour
from companion.pieces.squares import MAX_CROWNS, Face, Mark, Square, Token
from companion.pieces.terrains import Terrain

ART = Path(__file__).parents[1] / "art"
CHIME = ART / "chime.wav"
ICON_PIXELS = 40, 96

INK = "#33263f"
CREAM = "#fff6e0"
GOLD = "#ffcf3f"
DARK_GOLD = "#d9a400"
DOUBT = "#ff9f1c"
FAULT = "#e5194b"
TABLE = "#e9dcc3"
PAGE = "#f7ecd4"
CARD = "#fffcf3"
MUTED = "#685a73"
PLUM = "#4d3b5e"
GOOD = "#1f7a48"
HOLLOW = "#8a7f9440"
"""For an empty cell or track, on any ground."""
ROSE, WINE = "#fbdde0", "#a80f35"

# What the light grounds, the inks on them and the other fills become in the dark.
DARK_PAPERS = {PAGE: "#15111b", CARD: "#28212f", TABLE: "#3d3449", ROSE: "#521c2b"}
DARK_INKS = {
    INK: "#f3ecdf",
    MUTED: "#c5b9d1",
    PLUM: "#c9b0f0",
    GOOD: "#6fd39a",
    FAULT: "#ff8fa6",
    WINE: "#ffc2cd",
}
DARK_PAINTS = {PLUM: "#5b4088", f"{INK}99": "#000000b3"}

# Each is dark enough for small white text, or light enough for ink.
PLAYER_COLOURS = {
    Colour.BLUE: "#2f74d0",
    Colour.GREEN: "#23853f",
    Colour.PINK: "#d12f74",
    Colour.YELLOW: "#f2bd16",
    Colour.BROWN: "#86552d",
    Colour.RED: "#cf2b2b",
    Colour.ORANGE: "#f28a1e",
    Colour.PURPLE: "#7b47b5",
    Colour.WHITE: "#e9e6e0",
    Colour.BLACK: "#4a4a52",
}


def text_colour(terrain: Terrain) -> str:
    return CREAM if terrain.is_dark else INK


def text_colour_on(player: Colour) -> str:
    return INK if player in (Colour.YELLOW, Colour.ORANGE, Colour.WHITE) else "#ffffff"


def on_paper(player: Colour | None) -> str:
    """A player's colour for a figure or a bar on the page, where white would not show."""
    if player is None:
        return MUTED
    return "#aaa5a0" if player is Colour.WHITE else PLAYER_COLOURS[player]


@cache
def tile_art(face: Face, castle: Colour | None = None, folder: str = "") -> Path | None:
    """A face's picture: the one in a box's own folder, if that has one."""
    if face is Mark.EMPTY:
        return None
    name = f"start-{castle or 'plain'}.png"
    if isinstance(face, Square):
        name = f"{face.terrain.letter}{min(MAX_CROWNS, _crowns_on_tile(face))}.png"
    return ART / folder / name if (ART / folder / name).exists() else ART / name


def _crowns_on_tile(square: Square) -> int:
    return square.all_crowns - sum(token.crowns for token in square.tokens if token.shows_crowns)


@cache
def token_art(token: Token, terrain: Terrain | None = None) -> Path:
    """A token's picture: the one for that terrain, if it has several."""
    own = ART / "tokens" / f"{token.name}-{terrain}.png"
    return own if own.exists() else ART / "tokens" / f"{token.name}.png"


def tokens_on(face: Face) -> list[tuple[Path, float, float]]:
    """Each token's picture, left edge and width, as shares of the tile. They line its top."""
    if not isinstance(face, Square) or not face.tokens:
        return []
    count = len(face.tokens)
    width = min(0.62 if _crowns_on_tile(face) else 0.74, 0.96 / count)
    return [
        (token_art(token, face.terrain), 0.5 + (at - count / 2) * width, width)
        for at, token in enumerate(face.tokens)
    ]


def shows_crowns(face: Face) -> bool:
    """Whether crowns show along a tile's foot and its top is free, so that a label goes there."""
    return isinstance(face, Square) and face.crowns > 0 and not face.tokens
