"""Looks inside the running site: at its stored file, and at what its reader makes of a photo."""

import inspect
import json
from base64 import b64decode, b64encode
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
_WITH_STORE = """(base64) => new Promise((done) => {
  indexedDB.open("kingdomino").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("files", "readwrite");
    const [store, numbers] = [transaction.objectStore("files"), IDBKeyRange.bound(0, Infinity)];
    if (base64) store.delete(numbers), store.put(Uint8Array.fromBase64(base64), 0);
    const blocks = store.getAll(numbers);
    transaction.oncomplete = async () => done((await new Blob(blocks.result).bytes()).toBase64());
    database.close();
  };
})"""


def stored_file(page: Page) -> bytes:
    return b64decode(page.evaluate(_WITH_STORE, None))


def put_stored_file(page: Page, file: bytes) -> None:
    page.evaluate(_WITH_STORE, b64encode(file).decode())


async def _reading(images: "Callable[[], Images]", data: bytes) -> str:
    """What the app makes of a photo, and how long that takes. Its source runs in both places."""
    import json
    import time

    from companion import Rules
    from ui.state.file_input import FileInput

    reader, started = images(), time.perf_counter()
    result = await reader.read(FileInput.of("photo", lambda: data), Rules())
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
