"""The files that make up the page, for the server and for the static site alike."""

import json
from html import escape
from importlib.metadata import version
from pathlib import Path
from string import Template

from companion.history.files.importing import MAX_HISTORY_BYTES
from companion.messages import msg
from ui.shared import fonts, theme
from ui.shared.files import TAKEN_FOR_HISTORY
from ui.shared.language import Language, codes, language_for
from ui.shared.wording import APP_NAME

PAGE = Path(__file__).parent / "page"
MAX_PHOTO_BYTES = 50_000_000
MAX_FILES_AT_ONCE = 12
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
    " font-src 'self'; media-src 'self'; connect-src 'self'; manifest-src 'self';"
    " base-uri 'none'; form-action 'none'"
)

_NEEDS_SCRIPTS = msg("This app needs JavaScript.")
_UNSUPPORTED = msg(
    "This browser cannot run the app. Update it, or use Safari 17, Chrome 112, Firefox 121 or"
    " a later one."
)
_LIMITS = {"photos": MAX_PHOTO_BYTES, "history": MAX_HISTORY_BYTES}
_WORDS = {
    "title": APP_NAME,
    "unsupported": _UNSUPPORTED,
    "starting": msg("Starting …"),
    "downloading": msg("Fetching the app. This happens once; afterwards it needs no network."),
    "failed": msg("The app could not be started. On a first visit, check the connection."),
    "crashed": msg("Something went wrong. Your game is kept as it was last shown."),
    "slow": msg("This is taking longer than it should. Check the connection, or try again."),
    "stuck": msg("The app has stopped answering. Your game is kept as it was last shown."),
    "stoppedUnsaved": msg(
        "The app has stopped. If you try again, the steps that could not be saved are lost."
    ),
    "otherTab": msg("The app has been opened in another tab or window, and your game is there."),
    "useHere": msg("Go on here"),
    "notShared": msg("This browser could not share the file, so it is in your downloads."),
    "tooMany": msg("Choose at most {count} files at once.", count=MAX_FILES_AT_ONCE),
    "retry": msg("Try again"),
    "sending": msg("Sending the file …"),
    "notSent": msg("That did not reach the computer."),
    "noAnswer": msg(
        "No word from the computer. The game is kept there. If it was restarted, scan its new code."
    ),
    "cancel": msg("Cancel"),
    "close": msg("Close"),
    **{
        f"{purpose}TooLarge": msg(
            "This file is over the limit of {megabytes} MB.", megabytes=limit // 10**6
        )
        for purpose, limit in _LIMITS.items()
    },
}
"""What the page says while it cannot ask Python."""

_COLOURS = {
    "ink": theme.INK,
    "cream": theme.CREAM,
    "gold": theme.GOLD,
    "doubt": theme.DOUBT,
    "fault": theme.FAULT,
    "page": theme.PAGE,
    "muted": theme.MUTED,
    "table": theme.TABLE,
    "hollow": theme.HOLLOW,
    "night": theme.DARK_PAPERS[theme.PAGE],
}


def page_files() -> dict[str, bytes]:
    """All but the index, by their paths in a URL."""
    sources = {f"page/{name}": file for name, file in files_in(PAGE, ".js", ".css").items()}
    art = {f"art/{name}": file for name, file in files_in(theme.ART, ".png", ".wav").items()}
    faces = {"fonts/regular.ttf": fonts.usual(), "fonts/bold.ttf": fonts.usual(bold=True)}
    colours = "".join(f"--{name}: {colour};" for name, colour in _COLOURS.items())
    files = {name: file.read_bytes() for name, file in (sources | art | faces).items()}
    return files | {"page/theme.css": f":root {{{colours}}}".encode()}


def index(script: str, folder: str = "", head: str = "") -> bytes:
    """The HTML that starts a script. `folder` leads to the files, and `head` is more markup."""
    languages = {
        code: {name: language_for(code).words(each) for name, each in _WORDS.items()}
        for code in codes()
    }
    settings: dict[str, object] = {
        "words": languages,
        "limits": _LIMITS,
        "historySuffixes": sorted(TAKEN_FOR_HISTORY),
    }
    settings |= {"mostFiles": MAX_FILES_AT_ONCE, "version": version("kingdomino-companion")}
    words = {"title": APP_NAME, "needs_scripts": _NEEDS_SCRIPTS, "unsupported": _UNSUPPORTED}
    values = words | {"script": script, "folder": folder, "ink": theme.INK}
    values |= {"policy": CONTENT_POLICY, "settings": json.dumps(settings)}
    template = Template((PAGE / "index.html").read_text("utf-8"))
    return template.substitute({k: escape(v) for k, v in values.items()}, head=head).encode()


def notice_page(language: Language, sentence: str) -> str:
    """A page that says one thing, and needs no other file."""
    title, words = (escape(language.words(each)) for each in (APP_NAME, sentence))
    return (
        f'<!doctype html><html lang="{language.code.replace("_", "-")}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><main><h1>{title}</h1><p>{words}</p></main></html>"
    )


def files_in(folder: Path, *suffixes: str) -> dict[str, Path]:
    files = sorted(file for file in folder.rglob("*") if file.suffix in suffixes)
    return {file.relative_to(folder).as_posix(): file for file in files}
