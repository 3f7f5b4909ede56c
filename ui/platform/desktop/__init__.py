"""The app on Windows, macOS and Linux."""

from companion import InputError
from companion.messages import msg
from ui.platform.desktop.folders import DesktopFolders
from ui.platform.desktop.webcam import OpenCvWebcam
from ui.platform.jobs import ThreadJobs
from ui.platform.late_images import load_images
from ui.platform.system_languages import system_languages
from ui.state.ports import Host, PhoneServer, Platform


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
    )


def _open_link(url: str) -> None:
    import webbrowser  # Late, like the server.

    if not webbrowser.open(url):
        raise InputError(msg("no web browser was found to open the link"))


def _serve(host: Host) -> PhoneServer:
    # Few ever use it, so the launch does not wait for it.
    from ui.platform.desktop.serving import serve_phones

    return serve_phones(host)
