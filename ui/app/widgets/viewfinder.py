"""The webcam's live picture, with outlines and a caption over it."""

from collections.abc import Callable

from kivy.clock import Clock
from kivy.graphics import Color, InstructionGroup, SmoothLine
from kivy.graphics.texture import Texture
from kivy.metrics import dp

from ui.app.widgets.layout import Placeable
from ui.app.widgets.pictures import TextureWidget
from ui.app.widgets.textures import rgba
from ui.shared import theme
from ui.view.nodes import Node
from ui.view.photos import Viewfinder

_FRAMES_A_SECOND = 30
_WIDEST_CAPTION = 420


class ViewfinderWidget(TextureWidget):
    node: Viewfinder

    def __init__(self, node: Viewfinder, widget_for: Callable[[Node], Placeable]) -> None:
        super().__init__(node)
        self._widget_for, self._overlay = widget_for, node.overlay()
        self._frame: object = None
        self._texture: Texture | None = None
        self._outlines = InstructionGroup()
        self.canvas.add(self._outlines)
        Clock.schedule_interval(self._tick, 1 / _FRAMES_A_SECOND)

    def arrange(self) -> None:
        self._show_frame()
        self._draw_outlines()
        self._show_caption()

    def _tick(self, _seconds: float) -> bool:
        """Catch up with the webcam. False, which stops the ticks, once off the screen."""
        if not self.get_root_window():
            return False
        if (overlay := self.node.overlay()) != self._overlay:
            self._overlay = overlay
            self.arrange()
        self._show_frame()
        return True

    def _show_frame(self) -> None:
        frame = self.node.frame()
        if frame is None or frame is self._frame:
            return
        self._frame, size = frame, frame.shape[1::-1]
        if self._texture is None or self._texture.size != size:
            self._texture = Texture.create(size=size, colorfmt="rgb")
            self._texture.flip_vertical()
            self.show(self._texture)
        self._texture.blit_buffer(frame.tobytes(), colorfmt="rgb")
        self.canvas.ask_update()

    def _draw_outlines(self) -> None:
        self._outlines.clear()
        for corners, colour in self._overlay.outlines:
            within = ((min(1, max(0, x)), min(1, max(0, y))) for x, y in corners)
            points = [xy for at in map(self.on_screen, within) for xy in (at.real, at.imag)]
            for paint, width in ((theme.INK, 3), (colour, 1.8)):
                self._outlines.add(Color(*rgba(paint)))
                self._outlines.add(SmoothLine(points=points, close=True, width=dp(width)))

    def _show_caption(self) -> None:
        caption = self._widget_for(self._overlay.caption)
        self.clear_widgets()
        self.add_widget(caption)
        width = max(dp(80), min(self.width - dp(12), dp(_WIDEST_CAPTION)))
        caption.place(self.center_x - width / 2, self.y + dp(6), width, caption.measure(width))
