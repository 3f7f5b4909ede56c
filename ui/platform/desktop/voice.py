"""Reads aloud with the system's own program. The words go through its standard input."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

_SYNTHESIZER = (
    "Add-Type -AssemblyName System.Speech;"
    " $s = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
)
_PATIENCE_SECONDS = 5
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


@dataclass(frozen=True)
class _Program:
    listing: list[str]
    voice: str
    """Finds a `name` and its `language` in each line of the listing."""
    speaking: Callable[[str], list[str]]


def _powershell(script: str) -> list[str]:
    return ["powershell", "-NoProfile", "-Command", f"{_SYNTHESIZER} {script}"]


_PROGRAMS = {
    "darwin": _Program(
        ["say", "-v", "?"],
        r"^(?P<name>.+?) +(?P<language>[a-z]{2})_\w+ +#",
        lambda name: ["say", "-v", name],
    ),
    "win32": _Program(
        _powershell("$s.GetInstalledVoices() | % { $_.VoiceInfo.Culture.Name }"),
        r"^(?P<name>(?P<language>[a-z]{2})-\w+)",
        lambda name: _powershell(
            f"$s.SelectVoiceByHints(0, 0, 0, '{name}');"
            " $s.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())"
        ),
    ),
    "linux": _Program(
        ["espeak-ng", "--voices"],
        r"^ *\d+ +(?P<name>(?P<language>[a-z]{2}))[ -]",
        lambda name: ["espeak-ng", "-v", name, "--stdin"],
    ),
}


class SystemVoice:
    def __init__(self) -> None:
        self._program = _PROGRAMS.get(sys.platform, _PROGRAMS["linux"])
        self._speaking: subprocess.Popen[bytes] | None = None

    def speaks(self, language: str) -> bool:
        return language in self._voices

    def say(self, words: str, language: str) -> None:
        if self._speaking:
            self._speaking.kill()
            self._speaking.wait()
        with suppress(OSError):  # The screen says the same.
            self._speaking = subprocess.Popen(
                self._program.speaking(self._voices[language]),
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                creationflags=_NO_WINDOW,
            )
            assert self._speaking.stdin
            with self._speaking.stdin as pipe:
                pipe.write(words.encode())

    @cached_property
    def _voices(self) -> dict[str, str]:
        """The first that the system lists for each language."""
        if not shutil.which(self._program.listing[0]):
            return {}
        try:
            listing = subprocess.check_output(
                self._program.listing, timeout=_PATIENCE_SECONDS, creationflags=_NO_WINDOW
            ).decode(errors="replace")
        except (OSError, subprocess.SubprocessError):
            return {}
        found = list(re.finditer(self._program.voice, listing, re.MULTILINE))
        return {each["language"]: each["name"] for each in reversed(found)}
