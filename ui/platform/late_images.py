"""Puts off importing OpenCV until a job needs it, so that the window opens first."""

from functools import cache

from ui.session.ports import Images


@cache
def load_images() -> Images:
    from ui.platform.images import ReaderImages
    from ui.shared.picture import pillow

    return ReaderImages(pillow)
