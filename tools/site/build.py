"""Puts the site together. Two folders, named after their contents, keep versions from mixing."""

import gzip
import json
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import TypeAlias

from companion.messages import msg
from tools.site import python
from tools.site.runtimes import runtime_files
from tools.site.tools import ROOT, node
from ui.shared import theme
from ui.shared.files import MEDIA_TYPES
from ui.shared.wording import APP_NAME
from ui.web import assets

Files: TypeAlias = dict[str, bytes]

_SOURCE = ROOT / "ui" / "web" / "site"
_MANIFEST = "manifest.webmanifest"


def build(target: Path) -> None:
    """Replace the folder `target` with the site."""
    site = site_files()
    shutil.rmtree(target, ignore_errors=True)
    for name, contents in site.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(contents)


def site_files() -> Files:
    runtime_folder, runtime = _in_own_folder("runtime", _runtime())
    app_folder, app = _in_own_folder("app", _app(runtime_folder))
    head = f'<link rel="manifest" href="{_MANIFEST}">'
    site = runtime | app
    site["index.html"] = assets.index("site/start.js", app_folder, head)
    site[_MANIFEST] = _manifest(app_folder)
    site["licences.txt"] = (_SOURCE / "licences.txt").read_bytes()
    listed = [_listed(name, contents) for name, contents in site.items()]
    worker = _bundled("offline/service-worker.js", APP_FOLDER=app_folder, SITE_FILES=listed)
    return site | {"service-worker.js": worker}


def gzipped_size(site: Path) -> int:
    return sum(
        len(gzip.compress(file.read_bytes(), 6)) for file in site.rglob("*") if file.is_file()
    )


def _runtime() -> Files:
    """What seldom changes, and so is not fetched again with each version."""
    networks = {file.name: file.read_bytes() for file in (ROOT / "models").glob("*.onnx")}
    archives = {"python_stdlib.zip": python.standard_library(), "numpy.zip": python.numpy()}
    return runtime_files() | networks | archives


def _app(runtime_folder: str) -> Files:
    page = assets.page_files()
    bundled = {name for name in page if name.endswith(".js")} - {"page/supported.js"}
    return {name: page[name] for name in page.keys() - bundled} | {
        "site/start.js": _bundled("start.js"),
        "site/worker.js": _bundled("worker/worker.js", RUNTIME_FOLDER=f"../../{runtime_folder}"),
        "app.zip": python.app(),
    }


def _in_own_folder(kind: str, files: Files) -> tuple[str, Files]:
    digest = sha256()
    for name in sorted(files):
        digest.update(name.encode() + files[name])
    folder = f"{kind}-{digest.hexdigest()[:12]}/"
    return folder, {folder + name: files[name] for name in sorted(files)}


def _bundled(script: str, **constants: object) -> bytes:
    with TemporaryDirectory() as scratch:
        target = Path(scratch) / "bundle.js"
        node(Path(__file__).with_name("bundle.js"), _SOURCE / script, target, json.dumps(constants))
        return target.read_bytes()


def _manifest(app_folder: str) -> bytes:
    icon = {"src": f"{app_folder}art/app-icon.png", "sizes": "512x512", "type": "image/png"}
    manifest = {
        "name": APP_NAME,
        "short_name": msg("Kingdomino"),
        "start_url": ".",
        "display": "standalone",
        "theme_color": theme.INK,
        "background_color": theme.INK,
        "icons": [icon],
    }
    return json.dumps(manifest).encode()


def _listed(name: str, contents: bytes) -> dict[str, object]:
    """A `SiteFile`, for the service worker."""
    is_index = name == "index.html"
    return {
        "path": "" if is_index else name,
        "type": MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
        "size": len(contents),
        "sha256": None if is_index else b64encode(sha256(contents).digest()).decode(),
    }
