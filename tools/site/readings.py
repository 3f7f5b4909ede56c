"""Reads a photo natively and in the site's worker, by the same few lines, to compare the two."""

import inspect
import json
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from ui.platform.late_images import load_images
from ui.state.ports import Images
from vision.coroutines import at_once

_IN_WORKER = """async ([source, data]) => {
  await loadNumpy();
  const globals = pyodide.toPy({ app, data });
  return pyodide.runPythonAsync(source, { globals }).finally(() => globals.destroy());
}"""


async def _reading(images: "Callable[[], Images]", data: bytes) -> str:
    """What the app makes of a photo, and how long that takes, as JSON."""
    import json
    import time

    from companion import Rules
    from ui.state.photo_data import PhotoInput

    reader, started = images(), time.perf_counter()
    result = await reader.read(PhotoInput.of("photo", lambda: data), Rules())
    seconds = time.perf_counter() - started
    kingdoms = [
        {
            "faces": sorted([*cell, str(face)] for cell, face in found.board.faces.items()),
            "colour": found.colour,
            "sure": found.board.sure,
            "questions": sorted(found.board.unconfirmed),
            "concerns": [concern.name for concern in found.board.concerns],
        }
        for found in result.kingdoms
    ]
    return json.dumps({"kingdoms": kingdoms, "advice": result.advice, "seconds": seconds})


def read_natively(photo: Path) -> dict[str, Any]:
    return dict(json.loads(at_once(_reading(load_images, photo.read_bytes()))))


def read_in_browser(page: Page, photo: Path) -> dict[str, Any]:
    call = "import base64\nawait _reading(app.images, base64.b64decode(data))"
    arguments = [inspect.getsource(_reading) + call, b64encode(photo.read_bytes()).decode()]
    (worker,) = page.workers
    return dict(json.loads(worker.evaluate(_IN_WORKER, arguments)))
