"""Makes the sound for a change of turn: `python -m tools.drawing.make_chime`."""

import wave

import numpy as np

from ui.shared.theme import CHIME

_RATE = 16_000
_NOTES = (0.0, 659.3), (0.14, 880.0)
"""When each is struck, in seconds, and its pitch."""


def main() -> None:
    seconds = np.arange(int(_RATE * 0.7)) / _RATE
    sound = np.zeros_like(seconds)
    for start, pitch in _NOTES:
        since = (seconds - start).clip(0)
        loudness = np.minimum(1, since / 0.005) * np.exp(-9 * since)
        sound += 0.4 * loudness * np.sin(2 * np.pi * pitch * since)
    with wave.open(str(CHIME), "wb") as file:
        file.setparams((1, 2, _RATE, len(sound), "NONE", ""))
        file.writeframes((sound * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
