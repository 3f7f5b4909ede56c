"""Packs Python code for Pyodide: its standard library, numpy, and the app."""

import pickle
import shutil
from collections.abc import Callable, Iterable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.site.tools import NODE_MODULES, ROOT, node, pip
from ui.shared.language import codes

_HERE = Path(__file__).parent
_CACHE = ROOT / "build" / "site"
_PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"

_APP = "companion", "vision", *(f"ui/{part}" for part in ("pages", "session", "shared", "view"))
_APP_FILES = (
    "companion/coach/value/weights/*.json",
    "models/__init__.py",
    "models/labels.json",
    "ui/__init__.py",
    "ui/languages/*.mo",
    "ui/platform/*.py",
    "ui/platform/browser/*.py",
    "ui/samples/*.jpg",
    "ui/web/*.py",
)
_LIBRARIES = "babel", "bs4", "et_xmlfile", "openpyxl", "platformdirs", "soupsieve"

# The whole site is to stay under 22 MB.
_UNUSED_STDLIB = """
    _pydatetime _pyio _pyrepl argparse bdb cProfile compileall doctest email/_header_value_parser
    email/headerregistry email/mime filecmp fileinput ftplib http/cookiejar http/cookies http/server
    imaplib logging/config logging/handlers mailbox modulefinder multiprocessing optparse pdb
    pickletools plistlib poplib profile pstats pyclbr pydoc pydoc_data smtplib socketserver symtable
    tabnanny tarfile tomllib trace unittest wave wsgiref xml/dom xml/sax xmlrpc zipapp
"""
_UNUSED_ENCODINGS = "big5", "cp", "euc", "gb", "iso", "koi8", "mac", "shift_jis"
_USED_CODE_PAGES = "cp437", "cp1252"
"""That of the names in a zip file, and that of text from Windows."""
_UNUSED_NUMPY = "f2py", "fft", "include", "polynomial", "random", "testing", "tests"
_USED_CODECS = "__init__.py", "imagecodecs.py", "_jpeg.", "_shared."
_UNUSED_BABEL = "messages support"
_UNUSED_LOCALE_DATA = "currency_", "date_fields", "meta_zones", "time_zones", "unit_"


def standard_library() -> bytes:
    def make(folder: Path) -> None:
        shutil.unpack_archive(NODE_MODULES / "pyodide" / "python_stdlib.zip", folder)
        _remove_modules(folder, _UNUSED_STDLIB)
        encodings = [e for e in (folder / "encodings").iterdir() if e.stem not in _USED_CODE_PAGES]
        _remove(each for each in encodings if each.name.startswith(_UNUSED_ENCODINGS))

    return _cached("stdlib", make)


def numpy() -> bytes:
    """numpy, and the JPEG decoder that fills its arrays."""

    def make(folder: Path) -> None:
        wanted = "--no-deps", "--only-binary=:all:", "-r", _HERE / "wheels.txt"
        pip("download", f"--dest={folder.parent}", *_PLATFORM, *wanted)
        for wheel in folder.parent.glob("*.whl"):
            shutil.unpack_archive(wheel, folder, "zip")
        codecs = (folder / "imagecodecs").iterdir()
        _remove([file for file in codecs if not file.name.startswith(_USED_CODECS)])
        for pattern in (*_UNUSED_NUMPY, "*.pyi", "*.pxd", "*.a", "*_tests.*.so"):
            _remove(list((folder / "numpy").rglob(pattern)))
        _remove([*folder.glob("*.dist-info/RECORD"), *folder.glob("imagecodecs-*/METADATA")])

    return _cached("numpy", make)


def app() -> bytes:
    files = {file.relative_to(ROOT): file for part in _APP for file in (ROOT / part).rglob("*.py")}
    files |= {file.relative_to(ROOT): file for each in _APP_FILES for file in ROOT.glob(each)}
    # The page fetches the art. Python only asks which pictures there are.
    pictures = [file.relative_to(ROOT) for file in (ROOT / "ui" / "art").rglob("*.png")]
    for package in map(_folder_of, _LIBRARIES):
        files |= {file.relative_to(package.parent): file for file in package.rglob("*.py")}
    files[Path("typing_extensions.py")] = _folder_of("typing_extensions") / "typing_extensions.py"
    babel = _folder_of("babel")
    files |= {Path("babel", name): babel / name for name in _babel_data()}

    def make(folder: Path) -> None:
        for name, file in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, folder / name)
        for name in pictures:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).touch()
        _remove_modules(folder / "babel", _UNUSED_BABEL)
        for file in (folder / "babel" / "locale-data").iterdir():
            _trim_locale(file)

    return _cached("app", make, [*files.values(), *(ROOT / name for name in pictures)])


def _babel_data() -> list[str]:
    """Of Babel's 30 MB, the files for the app's languages."""
    locales = {"root", *codes(), *(code.partition("_")[0] for code in codes())}
    return ["global.dat", *(f"locale-data/{name}.dat" for name in sorted(locales))]


def _trim_locale(file: Path) -> None:
    data = pickle.loads(file.read_bytes())
    used = {key: value for key, value in data.items() if not key.startswith(_UNUSED_LOCALE_DATA)}
    file.write_bytes(pickle.dumps(used))


def _cached(name: str, make: Callable[[Path], None], sources: Iterable[Path] = ()) -> bytes:
    """A zip of what `make` puts into a folder, compiled. It is made again if its sources change."""
    recipe = Path(__file__), _HERE / "compile.js", _HERE / "wheels.txt", ROOT / "package-lock.json"
    contents = b"".join(bytes(file) + file.read_bytes() for file in (*recipe, *sorted(sources)))
    cached = _CACHE / f"{name}-{sha256(contents).hexdigest()[:16]}.zip"
    if not cached.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=_CACHE) as scratch:
            make(folder := Path(scratch) / "files")
            node(_HERE / "compile.js", folder)
            _remove(old for old in _CACHE.glob(f"{name}-*.zip") if old != cached)
            _zip(folder, Path(scratch) / "made.zip").replace(cached)
    return cached.read_bytes()


def _zip(folder: Path, target: Path) -> Path:
    """Without dates, so that the same files give the same bytes, and nobody fetches them again."""
    with ZipFile(target, "w") as archive:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            entry = ZipInfo(file.relative_to(folder).as_posix())
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED, compresslevel=9)
    return target


def _remove_modules(folder: Path, names: str) -> None:
    _remove(folder / f"{name}{suffix}" for name in names.split() for suffix in ("", ".py"))


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent
