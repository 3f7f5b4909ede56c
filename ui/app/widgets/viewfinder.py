"""The camera's live picture, with the kingdoms outlined and a word on what to change."""

from kivy.clock import Clock
from kivy.graphics import Color, InstructionGroup, SmoothLine
from kivy.graphics.texture import Texture
from kivy.metrics import dp

from companion import Rules
from ui.app.widgets.boxes import row
from ui.app.widgets.paint import Glyph, icon, rgba
from ui.app.widgets.text import Text
from ui.platform.desktop.webcam import Camera
from ui.shared import theme
from ui.state.photo_data import LiveReading
from ui.state.photos.live_reader import LiveReader

_FRAMES_A_SECOND = 30
_WIDEST_HINT = 420


class Viewfinder(Glyph):
    """It updates itself: to rebuild the screen this often would swallow taps."""

    def __init__(self, camera: Camera, live_reader: LiveReader, rules: Rules) -> None:
        super().__init__(None)
        self._camera, self._live_reader, self._rules = camera, live_reader, rules
        self._frame: object = None
        self.reading = live_reader.reading
        self._outlines = InstructionGroup()
        self.canvas.add(self._outlines)
        self._update()
        Clock.schedule_interval(self._tick, 1 / _FRAMES_A_SECOND)

    def arrange(self) -> None:
        super().arrange()
        self._draw_outlines(self.reading)
        self._show_hint(self.reading)

    def _tick(self, _seconds: float) -> bool:
        """Stops itself once off the screen."""
        if on_screen := bool(self.get_root_window()):
            self._update()
        return on_screen

    def _update(self) -> None:
        self._live_reader.look(self._rules)
        if self.reading != self._live_reader.reading:
            self.reading = self._live_reader.reading
            self.arrange()
        frame = self._camera.frame
        if frame is None or frame is self._frame:
            return
        self._frame, size = frame, frame.shape[1::-1]
        if not self.art or self.area.texture.size != size:
            texture = Texture.create(size=size, colorfmt="rgb")
            texture.flip_vertical()
            self.show(texture)
        self.area.texture.blit_buffer(frame.tobytes(), colorfmt="rgb")
        self.canvas.ask_update()

    def _draw_outlines(self, reading: LiveReading) -> None:
        self._outlines.clear()
        for corners, sure in reading.outlines:
            within = ((min(1, max(0, x)), min(1, max(0, y))) for x, y in corners)
            points = [xy for at in map(self.on_screen, within) for xy in (at.real, at.imag)]
            for colour, width in ((theme.INK, 3), (theme.CREAM if sure else theme.DOUBT, 1.8)):
                self._outlines.add(Color(*rgba(colour)))
                self._outlines.add(SmoothLine(points=points, close=True, width=dp(width)))

    def _show_hint(self, reading: LiveReading) -> None:
        symbol = icon("check" if reading.ready else "question", 20, theme.CREAM)
        words = Text(reading.words, size=14, bold=True, colour=theme.CREAM).snug()
        hint = row(symbol, words, pad=(10, 6))
        hint.filled(theme.GOOD if reading.ready else f"{theme.PLUM}e6", radius=12)
        self.clear_widgets()
        self.add_widget(hint)
        width = max(dp(80), min(self.width - dp(12), dp(_WIDEST_HINT)))
        hint.place(self.center_x - width / 2, self.y + dp(6), width, hint.measure(width))
