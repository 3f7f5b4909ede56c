"""`./run bundle` makes `dist/kingdomino`: a folder that runs without Python."""

import os
import sys
from pathlib import Path

from PyInstaller.__main__ import run

from ui.app import QUIET

ROOT = Path(__file__).parent.parent
_DATA = (
    *("companion/coach/value/weights/*.json", "models/*.onnx", "models/labels.json"),
    *("ui/art", "ui/languages/*.mo", "ui/samples", "ui/web/page"),
)
_LEFT_OUT = (
    "pillow_heif",  # Under the GPL.
    "models.training",
    "ui.platform.android",
    "ui.platform.browser",
    "vision.backends.browser",
    "torch",
    "tkinter",
    "docutils",
    "pygments",
    "setuptools",
)
_FOR_MACOS = """\
This app is not signed, so macOS does not load it after a download until you allow that.

1. Open Terminal, and type this, with a space at its end:

   xattr -dr com.apple.quarantine

2. Drag this folder onto the Terminal window, and press Return.
3. From now on, double-click kingdomino in this folder.

It needs a Mac with Apple silicon.
"""


def _data_option(pattern: str) -> str:
    folder = pattern if (ROOT / pattern).is_dir() else Path(pattern).parent
    return f"--add-data={ROOT / pattern}:{folder}"


def main() -> None:
    # PyInstaller imports Kivy to see what it needs, which would report each provider that it lacks.
    os.environ.update(QUIET, KIVY_LOG_MODE="MIXED", KIVY_NO_CONSOLELOG="1")
    if sys.platform == "win32":  # Without OpenGL 2, as on a build server, Kivy waits on a dialog.
        os.environ["KIVY_GL_BACKEND"] = "angle_sdl2"
    run(
        [
            str(ROOT / "ui" / "cli" / "__main__.py"),
            *("--name=kingdomino", "--noconfirm", "--log-level=ERROR", f"--paths={ROOT}"),
            f"--distpath={ROOT / 'dist'}",
            f"--workpath={ROOT / 'build'}",
            f"--specpath={ROOT / 'build'}",
            f"--icon={ROOT / 'ui' / 'art' / 'app-icon.png'}",
            "--copy-metadata=kingdomino-companion",
            # These load their parts by name, where PyInstaller cannot see it.
            *map("--collect-submodules={}".format, ("vision", "ui.cli", "uvicorn", "rich")),
            *map(_data_option, _DATA),
            *(f"--exclude-module={module}" for module in _LEFT_OUT),
        ]
    )
    if sys.platform == "darwin":
        (ROOT / "dist" / "kingdomino" / "Read me first.txt").write_text(_FOR_MACOS, "utf-8")
    print(f"Made {ROOT / 'dist' / 'kingdomino'}")


if __name__ == "__main__":
    main()
