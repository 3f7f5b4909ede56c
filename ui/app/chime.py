"""The sound for a change of turn."""

from functools import cache
from typing import Any

from ui.shared import theme


def chime() -> None:
    if sound := _sound():
        sound.play()


@cache
def _sound() -> Any:
    """None on a machine without sound."""
    from kivy.core.audio import SoundLoader  # Late, since it opens the sound card.

    return SoundLoader.load(str(theme.CHIME))
