"""Puts off importing OpenCV until a job needs it, so that the window opens first."""

from ui.state.ports import Images


def load_images() -> Images:
    from ui.platform import images

    return images
