"""No APK is built here, so check what would go into it against python-for-android itself."""

import ast
import shutil
import subprocess
import sys
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path

import pytest
from buildozer import Buildozer

from tests.helpers import ROOT
from ui.shared.language import codes

RECIPES = Path(find_spec("pythonforandroid").origin).parent / "recipes"
REQUIREMENT_OF = {"PIL": "pillow", "bs4": "beautifulsoup4", "cv2": "opencv", "jnius": "pyjnius"}
OPTIONAL = {"pillow_heif"}
IN_BROWSERS_ONLY = {"imagecodecs", "imaging", "pyodide"}
OWN = {"companion", "models", "ui", "vision"}


@pytest.fixture(scope="module")
def buildozer(tmp_path_factory):
    """With the app's sources copied as they would be for a build."""
    folder = tmp_path_factory.mktemp("android")
    shutil.copy(ROOT / "buildozer.spec", folder)
    builder = Buildozer(str(folder / "buildozer.spec"))
    builder.config.set("app", "source.dir", str(ROOT))
    builder.targetname = "android"
    builder._copy_application_sources()
    return builder


def imported(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def runs_as_pure_python(distribution):
    """Whether each compiled module only speeds up one that is there as source too."""
    own = set(map(str, files(distribution)))
    compiled = (file for file in own if file.endswith((".so", ".pyd")))
    return all(f"{file.partition('.')[0]}.py" in own for file in compiled)


def test_every_import_is_required_and_has_a_recipe_or_is_pure_python(buildozer):
    required = {line.partition("==")[0] for line in buildozer.config.getlist("app", "requirements")}
    modules = {name for file in Path(buildozer.app_dir).rglob("*.py") for name in imported(file)}
    foreign = modules - OWN - OPTIONAL - IN_BROWSERS_ONLY - sys.stdlib_module_names
    assert {"cv2", "jnius", "kivy"} < foreign
    needed = {REQUIREMENT_OF.get(name, name) for name in foreign}
    assert needed <= required
    recipes = {recipe.name.lower() for recipe in RECIPES.iterdir()}
    assert all(runs_as_pure_python(name) for name in needed - recipes)


def test_every_catalogue_is_among_its_files(buildozer):
    packed = {file.stem for file in Path(buildozer.app_dir).rglob("*.mo")}
    assert packed == set(codes()) - {"en"} != set()


def test_the_spec_is_valid_and_asks_for_no_permission(buildozer):
    buildozer.check_configuration_tokens()
    assert not buildozer.config.has_option("app", "android.permissions")
    assert buildozer.get_version()[0].isdigit()
    assert Path(buildozer.config.get("app", "icon.filename")).is_file()


SCRIPT = """
import sys

import cv2

# Only the copy may provide the app, and the recipe's cv2 is one bare extension module.
sys.path[:] = [sys.argv[1], *(path for path in sys.path[1:] if path != sys.argv[2])]
del cv2.typing
for absent in ("click", "rich", "starlette", "uvicorn", "segno", "ifaddr", "pillow_heif"):
    sys.modules[absent] = None

from ui.shared.language import codes
from ui import app

app.prepare_kivy()
import ui.platform.android.device, ui.app.app, ui.shared.picture.pillow
from companion import Rules
from ui.platform.late_images import load_images
from ui.pages.photos.samples import SAMPLES
from ui.session.photo_data import FileInput
from companion.coroutines import at_once

assert ui.shared.picture.__file__.startswith(sys.argv[1])
photo = FileInput.of("sample", SAMPLES[0].photo)
print(len(at_once(load_images().read(photo, Rules())).looks))
"""


def test_the_copied_sources_alone_load_every_screen_and_read_a_photo(buildozer, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    command = [sys.executable, "-c", SCRIPT, buildozer.app_dir, ROOT]
    done = subprocess.run(command, capture_output=True, text=True, cwd=buildozer.app_dir)
    assert (done.stderr, done.stdout) == ("", "4\n")
