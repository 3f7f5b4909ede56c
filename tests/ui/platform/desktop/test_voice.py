"""The system's speaking program, here a stand-in that writes down what it is given."""

import sys
import time

import pytest

from ui.platform.desktop.voice import SystemVoice

PROGRAM = """#!/bin/sh
if [ "$1" = --voices ]; then
  echo "Pty Language Age/Gender VoiceName"
  echo " 5  de  --/M  German"
  echo " 2  en-gb  --/M  English"
else
  { echo "$@"; /bin/cat; } > "$0.part" && /bin/mv "$0.part" "$0.said"
fi
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The stand-in is for espeak-ng")


def test_a_name_is_spoken_and_never_taken_for_an_option(tmp_path, monkeypatch):
    (program := tmp_path / "espeak-ng").write_text(PROGRAM)
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    voice, said = SystemVoice(), tmp_path / "espeak-ng.said"
    assert [voice.speaks(code) for code in ("de", "en", "fr")] == [True, True, False]
    voice.say("--Zoë; du bist dran.", "de")
    for _ in range(3000):
        time.sleep(0 if said.exists() else 0.01)
    assert said.read_text("utf-8") == "-v de --stdin\n--Zoë; du bist dran."


def test_without_the_program_no_language_is_spoken(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not SystemVoice().speaks("en")
