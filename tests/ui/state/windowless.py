"""The app's state, driven with no window."""

from functools import partial
from pathlib import Path
from queue import Queue

from PIL import Image

from companion.storage import Store
from tests.helpers import encoded
from ui.platform.desktop import desktop
from ui.state import pages
from ui.state.session import Session
from ui.state.shared import SharedState


class App(Session):
    def __init__(self):
        self.calls = Queue()
        super().__init__(SharedState(Store()), desktop(), self.calls.put)

    def close(self):
        super().close()
        self.shared.close()

    @property
    def table(self):
        return self.navigator.page.editor.table

    def do(self, action, *arguments):
        self.perform(partial(action, *arguments))

    def drop(self, *photos):
        for photo in photos:
            data = encoded(photo, "JPEG", quality=92) if isinstance(photo, Image.Image) else photo
            if isinstance(data, bytes):
                (photo := Path.home() / f"{hash(data)}.jpg").write_bytes(data)
            super().drop(photo)
        self.finish_reading()

    def finish_reading(self):
        while isinstance(self.navigator.page, pages.Progress):
            self.calls.get(timeout=30)()

    def answer(self, id):
        (option,) = (option for option in self.navigator.sheet.options if option.id == id)
        self.perform(option.action)
        self.finish_reading()

    def go_home(self):
        self.perform(partial(self.navigator.return_to, pages.Home()))
