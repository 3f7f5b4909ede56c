"""Plays a film to the site, as the camera of a phone that is propped up."""

from pathlib import Path

import cv2
from playwright.sync_api import Playwright

from companion.draft.log import Draft
from companion.history.store import Store
from tools.drivers.chromium import Phone, chromium
from tools.filming.film import FRAMES_A_SECOND, Film
from tools.site.inside import put_stored_file, stored_file

_REST_SECONDS = 8
"""The first and the last picture stay that long: the reader has to load, and the video loops."""


def watch_in_chromium(
    playwright: Playwright, url: str, film: Film, folder: Path
) -> tuple[Draft, list[str]]:
    """The draft as the browser has stored it at the end, and the page's errors."""
    seconds = _write(film, video := folder / "game.y4m")
    (store := Store(folder / "data")).drafts.start(film.moments[0].draft)
    flags = "--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={video}"
    with chromium(playwright, folder / "profile", flags=flags) as browser:
        browser.grant_permissions(["camera"])
        (phone := Phone(browser.pages[0])).open(url)
        put_stored_file(phone.page, store.database.path.read_bytes())
        phone.open(url)
        phone.tap("back-to-draft", "more", "chime", "close", "hands-free")
        phone.page.wait_for_timeout((seconds - 1) * 1000)
        phone.tap("hands-free")
        store.database.path.write_bytes(stored_file(phone.page))
    return store.drafts.require_current().draft, phone.errors


def _write(film: Film, video: Path) -> float:
    """Save a film in the one format whose frame rate Chromium obeys. Returns its seconds."""
    frames = [cv2.cvtColor(frame, cv2.COLOR_RGB2YUV_I420) for _, frame in film.frames()]
    rest = _REST_SECONDS * FRAMES_A_SECOND
    frames = [*[frames[4]] * rest, *frames, *[frames[-1]] * rest]
    height, width = frames[0].shape
    with video.open("wb") as file:
        file.write(
            f"YUV4MPEG2 W{width} H{height * 2 // 3} F{FRAMES_A_SECOND}:1 C420jpeg\n".encode()
        )
        for frame in frames:
            file.write(b"FRAME\n" + frame.tobytes())
    return len(frames) / FRAMES_A_SECOND
