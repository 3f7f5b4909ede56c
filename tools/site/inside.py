"""Looks inside the running site: at its stored file, and at what its reader makes of a photo."""

import inspect
import json
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from companion import Rules
from companion.coroutines import at_once
from companion.storage.codec import encode_rules
from ui.platform.late_images import load_images
from ui.session.ports import Images

IN_WORKER = """async ([source, data]) => {
  await loadNumpy();
  const globals = pyodide.toPy({ app, data });
  return pyodide.runPythonAsync(source, { globals }).finally(() => globals.destroy());
}"""
_WITH_STORE = """(base64) => new Promise((done) => {
  indexedDB.open("kingdomino").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("files", "readwrite");
    const [store, numbers] = [transaction.objectStore("files"), IDBKeyRange.bound(0, Infinity)];
    const file = Uint8Array.fromBase64(base64 ?? "");
    if (base64) store.delete(numbers);
    for (let at = 0; at < file.length; at += 2 ** 16) {
      store.put(file.slice(at, at + 2 ** 16), at / 2 ** 16);
    }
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
    from ui.session.photo_data import FileInput

    reader, started = images(), time.perf_counter()
    result = await reader.read(FileInput.of("photo", lambda: data), Rules())
    seconds = time.perf_counter() - started
    kingdoms = [
        {
            "faces": sorted([*cell, str(face)] for cell, face in look.faces.items()),
            "colour": look.colour,
            "sure": not look.doubts and not look.concerns,
            "questions": sorted(set(look.doubts).union(*look.strays)),
            "concerns": [concern.name for concern in look.concerns],
        }
        for look in result.looks
    ]
    return json.dumps({"kingdoms": kingdoms, "advice": result.advice, "seconds": seconds})


def read_natively(photo: Path) -> dict[str, Any]:
    return dict(json.loads(at_once(_reading(load_images, photo.read_bytes()))))


def read_in_browser(page: Page, photo: Path) -> dict[str, Any]:
    return read_with(partial(run_python, page), photo)


def read_with(run: Callable[[str, str], Any], photo: Path) -> dict[str, Any]:
    """The same in any browser, given its way to run Python."""
    call = "import base64\nawait _reading(app.images, base64.b64decode(data))"
    source = inspect.getsource(_reading) + call
    return dict(json.loads(run(source, b64encode(photo.read_bytes()).decode())))


async def _teaching(images: "Callable[[], Images]", data: str) -> str:
    """The seconds to teach a box, and to read each taught and built-in photo. It runs inside."""
    import base64
    import json
    import time

    from companion import Rules
    from companion.storage.codec import decode_rules
    from companion.taught import named_by
    from ui.session.photo_data import FileInput

    def file(text: str) -> FileInput:
        return FileInput.of("photo", lambda: base64.b64decode(text))

    reader, photos = images(), json.loads(data)
    rules, seconds = decode_rules(photos["rules"]), dict[str, list[float]]()
    for _ in range(2):  # The first time loads the networks.
        started = time.perf_counter()
        found = [await reader.lay_out(file(each)) for each in photos["lessons"]]
        proposal, _ = await reader.propose(found, named_by(rules))
        seconds["lessons"] = [time.perf_counter() - started]
    ways = {"taught": (rules, [proposal.box]), "built-in": (Rules(), [])}
    for turn in range(len(photos["taught"])):
        for kind, (own_rules, boxes) in ways.items():
            started = time.perf_counter()
            await reader.read(file(photos[kind][turn]), own_rules, boxes)
            seconds.setdefault(kind, []).append(time.perf_counter() - started)
    return json.dumps(seconds)


def teach_in_browser(
    page: Page, rules: Rules, photos: Mapping[str, Sequence[bytes]]
) -> dict[str, list[float]]:
    texts = {kind: [b64encode(each).decode() for each in own] for kind, own in photos.items()}
    data = json.dumps({"rules": encode_rules(rules), **texts})
    source = inspect.getsource(_teaching) + "await _teaching(app.images, data)"
    return dict(json.loads(run_python(page, source, data)))


def run_python(page: Page, source: str, data: str = "") -> Any:
    """Run code in the site's worker, with `app` and `data`, and give its last expression."""
    (worker,) = page.workers
    return worker.evaluate(IN_WORKER, [source, data])
