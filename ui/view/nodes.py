"""The general kinds of node in a view tree. Lengths are in dp, and text sizes in sp."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal, Self, TypeAlias

from ui.shared import theme

Action: TypeAlias = Callable[[], object]
Align: TypeAlias = Literal["top", "centre", "bottom", "fill"]

Points: TypeAlias = tuple[tuple[float, float], ...]
"""Each is right and down, from 0 to 1 across a picture."""

TOUCH = 48
"""The least width and height of anything that can be tapped."""


@dataclass(frozen=True)
class Layout:
    """The room that a node asks of the group that it is in."""

    width: float | None = None
    least_height: float = 0
    weight: float = 1
    """Its share of a row's width, among the nodes that have no width of their own."""
    stretches: bool = False
    """Whether it takes the height that is left over."""
    shrinks: bool = False
    """Whether it gives way in a column that is too low, because it can scroll."""


STRETCHED = Layout(stretches=True)


@dataclass(frozen=True, kw_only=True)
class Node:
    """A part of a screen. By itself, empty room."""

    layout: Layout = Layout()

    @property
    def children(self) -> Sequence["Node"]:
        return ()

    def walk(self) -> Iterator["Node"]:
        """This node and all within it, in reading order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def wide(self, width: float) -> Self:
        return self._laid_out(width=width)

    def high(self, height: float) -> Self:
        return self._laid_out(least_height=height, stretches=False)

    def square(self, side: float) -> Self:
        return self._laid_out(width=side, least_height=side, stretches=False)

    def share(self, weight: float) -> Self:
        return self._laid_out(weight=weight)

    def stretched(self, least: float = 0) -> Self:
        return self._laid_out(least_height=max(least, self.layout.least_height), stretches=True)

    def shrinking(self) -> Self:
        return self._laid_out(shrinks=True)

    def _laid_out(self, **changes: Any) -> Self:
        return replace(self, layout=replace(self.layout, **changes))


@dataclass(frozen=True, kw_only=True)
class Control:
    """A node that the user can work. A renderer sends its id back, and never calls the action."""

    id: str
    """Unique on its screen, and the same whatever the language or the size of the window."""
    action: Callable[..., object] | None = field(repr=False, compare=False)
    """It gets the value that the renderer sent, if any."""
    enabled: bool = field(init=False)
    """False, and so greyed out, without an action."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "enabled", self.action is not None)


@dataclass(frozen=True)
class Fill:
    colour: str
    radius: float = 0
    rim: str | None = None
    """The colour of a line all around."""
    lip: float = 0
    """The height of a darker lower edge, as on a cardboard tile."""


@dataclass(frozen=True)
class Group(Node):
    """A row or a column. Its parts are centred across, and `align` places them from top down."""

    parts: tuple[Node, ...]
    _: KW_ONLY
    vertical: bool = False
    gap: float = 8
    padding: tuple[float, ...] = (0, 0, 0, 0)
    """Left, top, right and bottom."""
    align: Align = "centre"
    fill: Fill | None = None
    opacity: float = 1
    """Below 1 for what is over, or cannot be had."""
    live: bool = False
    """Whether a screen reader says its words whenever they change."""

    @property
    def children(self) -> Sequence[Node]:
        return self.parts

    def filled(
        self, colour: str, *, radius: float = 0, rim: str | None = None, lip: float = 0
    ) -> Self:
        return replace(self, fill=Fill(colour, radius, rim, lip))

    def faded(self, opacity: float) -> Self:
        return replace(self, opacity=opacity)

    def announced(self) -> Self:
        return replace(self, live=True)


@dataclass(frozen=True, kw_only=True)
class Button(Control, Group):
    """A group that can be tapped."""

    name: str = ""
    """What it does, where its text does not say so."""
    chosen: bool | None = None
    """Whether it is on, for one that can be on or off."""
    repeats: bool = False
    """Whether both halves of a double tap count. Else the second is taken for a slip."""

    def repeating(self) -> Self:
        return replace(self, repeats=True)


@dataclass(frozen=True, kw_only=True)
class Modal(Control, Group):
    """Dims the page and keeps touches from it. A tap beside its one part works it."""


@dataclass(frozen=True)
class Toast(Group):
    """A group that fades away after a few seconds."""


@dataclass(frozen=True)
class Cheer(Group):
    """A group that celebrates for a moment when it appears."""


@dataclass(frozen=True)
class Text(Node):
    """Words that wrap, shown just as they are. A width that it is given is in sp."""

    words: str
    _: KW_ONLY
    size: float = 15
    colour: str = theme.INK
    bold: bool = False
    centred: bool = False
    one_line: bool = False
    """Whether what does not fit is cut off with an ellipsis."""
    snug: bool = False
    """Whether it is no wider than its words, so that it can be centred beside an icon."""
    level: int = 0
    """For a screen reader: 1 for the title of a page, and 2 for a heading."""


@dataclass(frozen=True, kw_only=True)
class TextField(Control, Node):
    """A line to type into, which takes the keyboard at once. Enter works it."""

    text: str
    placeholder: str
    selected: bool
    """Whether typing replaces all of the text."""
    keyboard: Literal["name", "note", "number"] = "name"
    typed: Callable[[str], object] = field(repr=False, compare=False)


@dataclass(frozen=True)
class Icon(Node):
    """One of the drawings in `ui/art/icons`."""

    name: str
    tint: str = theme.INK
    layout: Layout = field(default=STRETCHED, kw_only=True)


@dataclass(frozen=True)
class Picture(Node):
    """A picture, as large as fits without distorting it."""

    source: bytes | str = field(repr=False)
    """A JPEG or PNG, or the name of a file in `ui/art`."""
    outline: Points = ()
    """The corners of a part to point out."""
    layout: Layout = field(default=STRETCHED, kw_only=True)


@dataclass(frozen=True)
class Meter(Node):
    """A lying bar."""

    fraction: float
    colour: str = theme.GOLD
    layout: Layout = field(default=Layout(least_height=14), kw_only=True)


@dataclass(frozen=True)
class Curve:
    points: Points
    colour: str
    bold: bool = False


@dataclass(frozen=True)
class Chart(Node):
    """Lines through dots, over rules at the top, the middle and the bottom."""

    curves: tuple[Curve, ...]
    label: str
    """Its figures, for a screen reader."""


@dataclass(frozen=True)
class Scroll(Node):
    """Content that scrolls. It keeps its place from one tree to the next, until `topic` changes."""

    content: Node
    topic: str = ""
    layout: Layout = field(default=Layout(shrinks=True), kw_only=True)

    @property
    def children(self) -> Sequence[Node]:
        return (self.content,)


@dataclass(frozen=True)
class ListItem:
    title: str
    detail: str
    icon: str
    tint: str = theme.MUTED
    fetch_picture: Callable[[Callable[[bytes], object]], Action] | None = None
    """Starts getting a JPEG to show in place of the icon, and returns how to call that off."""
    front: Node | None = None
    """Is shown in place of the icon. It has no words."""
    remark: str = ""
    group: tuple[str, str] | None = None
    """Beside the first item of a group, its name in large and in small letters; beside the
    others, two empty texts. None in a list without groups."""


@dataclass(frozen=True, kw_only=True)
class LongList(Control, Node):
    """Items that scroll, and are described only while in view. A tap sends an item's index."""

    count: int
    item: Callable[[int], ListItem] = field(repr=False, compare=False)
    margin: float
    topic: str
    is_dark: bool = False
    layout: Layout = STRETCHED
