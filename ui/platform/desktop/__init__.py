"""The app on Windows, macOS and Linux."""

import darkdetect

from companion import InputError
from companion.messages import msg
from ui.platform.desktop.folders import DesktopFolders
from ui.platform.desktop.voice import SystemVoice
from ui.platform.desktop.webcam import OpenCvWebcam
from ui.platform.jobs import ThreadJobs
from ui.platform.late_images import load_images
from ui.platform.system_languages import system_languages
from ui.session.ports import PhoneServer, Platform, Post
from ui.session.shared import SharedState


def desktop() -> Platform:
    folders = DesktopFolders()
    return Platform(
        jobs=ThreadJobs,
        images=load_images,
        files=folders,
        folders=folders,
        webcam=OpenCvWebcam(),
        serve=_serve,
        open_link=_open_link,
        languages=system_languages(),
        describe=_describe,
        voice=SystemVoice(),
        is_dark=lambda: bool(darkdetect.isDark()),
    )


def _describe() -> str:
    import platform
    from importlib.metadata import version  # Late, for a quick launch.

    python = f"Python {platform.python_version()}"
    return f"{version('kingdomino-companion')}, {platform.platform()}, {python}"


def _open_link(url: str) -> None:
    import webbrowser  # Late, like the server.

    if not webbrowser.open(url):
        raise InputError(msg("no web browser was found to open the link"))


def _serve(shared: SharedState, post: Post) -> PhoneServer:
    # Few ever use it, so the launch does not wait for it.
    from ui.platform.desktop.serving import PHONE
    from ui.web.server.listener import Server

    return Server(shared, post, PHONE)
