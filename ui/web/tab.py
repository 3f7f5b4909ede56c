"""One browser tab's session: its events come in as JSON, and its screens go out as JSON."""

import json
from collections.abc import Callable
from dataclasses import replace

from companion import InputError
from companion.messages import msg
from companion.pieces.kingdom import Cell
from ui.pages.entry import Arrivals, start_session
from ui.session.photo_data import FileInput
from ui.session.ports import Platform, Post
from ui.session.presenter import Presenter, Screen
from ui.session.shared import SharedState
from ui.shared.language import ENGLISH
from ui.view.files import BrowserFacts, CopyButton, FileButton, ProbeButton
from ui.view.grids import Painter
from ui.view.nodes import Control, LongList
from ui.view.photos import CornerMarker, Viewfinder
from ui.view.translation import translated
from ui.web.encoding import Encoder, all_cells

_SIDES = 200, 10_000
"""A page that reports a size beyond these, in dp, is laid out for the nearest."""
_LONGEST_STROKE = 1000
_MOST_LANGUAGES = 20
_MOST_VOICES = 500
_LONGEST_FACT = 400


class _PageVoice:
    """The browser's voices. What is to be said goes out with the next screen."""

    def __init__(self) -> None:
        self.languages: set[str] = set()
        self.latest = {"count": 0, "words": "", "language": ""}
        self._count = 0

    def speaks(self, language: str) -> bool:
        return language in self.languages

    def say(self, words: str, language: str) -> None:
        self._count += 1
        self.latest = {"count": self._count, "words": words, "language": language}


class BrowserTab:
    def __init__(
        self, shared: SharedState, platform: Platform, post: Post, on_change: Callable[[], object]
    ) -> None:
        """`on_change` is called whenever there is a new screen to fetch."""
        self._on_change, self._keeps_awake, self._size = on_change, False, (360.0, 640.0)
        self._encoder = Encoder(ENGLISH)
        self._screen: Screen | None = None
        """None while it is out of date."""
        self._chimes = self._steps = 0
        self._voice = _PageVoice()
        device = replace(
            platform, keep_awake=self._keep_awake, chime=self._chime, voice=self._voice
        )
        self.session = start_session(shared, device, post, self._changed)
        self._presenter = Presenter(self.session)

    def screen(self) -> str:
        """All that the page is to show."""
        screen = self._current()
        self._encoder = Encoder(screen.language)
        layers = screen.layers.items()
        return json.dumps(
            {
                "language": screen.language.code,
                "revision": screen.revision,
                "steps": self._steps,
                "layers": [{"key": key, "tree": self._encoder.node(tree)} for key, tree in layers],
                "behind": screen.behind,
                "depth": len(screen.behind) + bool(self.session.navigator.sheet),
                "keepAwake": self._keeps_awake,
                "chimes": self._chimes,
                "speech": self._voice.latest,
            },
            separators=(",", ":"),
        )

    def file(self, id: str) -> bytes | None:
        """A picture or a download that the latest screen refers to."""
        return self._encoder.files.get(id)

    def receive(self, file: FileInput, purpose: str) -> None:
        """Take a file that was picked or dropped. It never lapses: a camera stays open long."""
        self._steps += 1
        arrivals = Arrivals.of(self.session)
        (arrivals.history if purpose == "history" else arrivals.photo)(file)

    def handle(self, event: object) -> object:
        """Act on an event, and return the answer if it is a question. It may be anything."""
        presenter, screen = self._presenter, self._current()
        match event:
            case {"type": "tap", "id": str(id), "revision": int(revision), **rest}:
                if control := presenter.control(id, revision):
                    self._steps += 1
                    presenter.send(id, *_values(control, rest.get("value")))
            case {"type": "text", "id": str(id), "text": str(text)}:
                presenter.type(id, text)
            case {"type": "back"}:
                self._steps += 1
                if not presenter.back():
                    self._changed()  # The page's history is one step out, and a screen mends it.
            case {"type": "digit", "digit": int(digit), "revision": int(revision)}:
                if revision == screen.revision:
                    presenter.press_digit(digit)
            case {"type": "resize", "width": int(width), "height": int(height), **rest}:
                self.session.is_dark = rest.get("dark") is True
                self._size = _within(width, *_SIDES), _within(height, *_SIDES)
                self._changed()
            case {"type": "languages", "tags": [*tags]}:
                self.session.device_languages = tuple(map(str, tags[:_MOST_LANGUAGES]))
                self._changed()
            case {"type": "voices", "tags": [*tags]}:
                self._voice.languages = {str(tag)[:2].lower() for tag in tags[:_MOST_VOICES]}
                self._changed()
            case {"type": "items", "id": str(id), "revision": int(revision), "first": int(first)}:
                if isinstance(listed := presenter.control(id, revision), LongList):
                    return self._encoder.items(translated(listed, screen.language), max(0, first))
            case {"type": "preview", "id": str(id), "revision": int(revision), "value": stroke}:
                if isinstance(painter := presenter.control(id, revision), Painter):
                    return self._encoder.cells(painter, painter.preview(_stroke(painter, stroke)))
            case {"type": "overlay"}:
                for node in (node for tree in screen.layers.values() for node in tree.walk()):
                    if isinstance(node, Viewfinder):
                        return self._encoder.overlay(node.overlay())
            case _:
                raise _nonsense()
        return None

    def _current(self) -> Screen:
        if self._screen is None:
            self._screen = self._presenter.present(*self._size)
        return self._screen

    def _changed(self) -> None:
        self._screen = None
        self._on_change()

    def _keep_awake(self, wanted: bool) -> None:
        self._keeps_awake = wanted

    def _chime(self) -> None:
        self._chimes += 1


def _values(control: Control, value: object) -> tuple[object, ...]:
    """What a control's action is to be given, checked against what the control offers."""
    match control, value:
        case Painter() as painter, _:
            return (_stroke(painter, value),)
        case LongList(count=count), int(index) if 0 <= index < count:
            return (index,)
        case CornerMarker(), [first, second, third, fourth]:
            return (tuple(map(_point, (first, second, third, fourth))),)
        case CopyButton() | FileButton(), bool(has_worked):
            return (has_worked,)
        case ProbeButton(), [str(words), bool(can_share), str(lock), int(milliseconds)]:
            seconds = _within(milliseconds, 0, 10**6) / 1000
            return (BrowserFacts(words[:_LONGEST_FACT], can_share, lock[:_LONGEST_FACT], seconds),)
        case LongList() | CornerMarker(), _:
            raise _nonsense()
    return ()


def _stroke(painter: Painter, value: object) -> list[Cell]:
    offered = all_cells(painter)
    if not isinstance(value, list) or not 0 < len(value) <= _LONGEST_STROKE:
        raise _nonsense()
    if not all(isinstance(index, int) and 0 <= index < len(offered) for index in value):
        raise _nonsense()
    return [offered[index] for index in value]


def _point(value: object) -> tuple[float, float]:
    match value:
        case [int(x) | float(x), int(y) | float(y)] if 0 <= x <= 1 and 0 <= y <= 1:
            return x, y
    raise _nonsense()


def _within(value: float, least: float, most: float) -> float:
    return min(most, max(least, value))


def _nonsense() -> InputError:
    return InputError(msg("this is nothing that the page would send"))
