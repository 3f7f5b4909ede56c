"""`./run bundle` makes `dist/kingdomino`: a folder that runs without Python."""

import os
from pathlib import Path

from PyInstaller.__main__ import run

from ui.app import QUIET

ROOT = Path(__file__).parent.parent
_DATA = (
    *("companion/coach/value/weights.json", "models/*.onnx", "models/labels.json"),
    *("ui/art", "ui/languages", "ui/samples", "ui/web/page"),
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


def _data_option(pattern: str) -> str:
    folder = pattern if (ROOT / pattern).is_dir() else Path(pattern).parent
    return f"--add-data={ROOT / pattern}:{folder}"


def main() -> None:
    # PyInstaller imports Kivy to see what it needs, which would report each provider that it lacks.
    os.environ.update(QUIET, KIVY_LOG_MODE="MIXED", KIVY_NO_CONSOLELOG="1")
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
            *(f"--collect-submodules={package}" for package in ("vision", "uvicorn", "rich")),
            *map(_data_option, _DATA),
            *(f"--exclude-module={module}" for module in _LEFT_OUT),
        ]
    )
    print(f"Made {ROOT / 'dist' / 'kingdomino'}")


if __name__ == "__main__":
    main()
