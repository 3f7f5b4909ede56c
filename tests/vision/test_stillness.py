"""Which of a camera's frames are worth reading."""

import numpy as np

from vision.stillness import Stillness

TABLE = np.random.default_rng(1).integers(90, 130, (400, 640, 3), np.uint8)


def with_patch(left, size=12):
    frame = TABLE.copy()
    frame[200 : 200 + size, left : left + size] = 250, 40, 160
    return frame


def read(*frames):
    """The numbers of the frames that are read, at five a second."""
    stillness = Stillness()
    return [at for at, frame in enumerate(frames) if stillness.look(frame, at / 5)]


def test_a_still_picture_is_read_once():
    assert read(*[TABLE] * 50) == [4]


def test_a_king_is_read_once_it_has_stood_for_a_moment():
    assert read(*[TABLE] * 10, *[with_patch(100)] * 10) == [4, 14]


def test_a_hand_that_passes_is_not_read():
    passing = [with_patch(left, 120) for left in range(0, 500, 125)]
    assert read(*[TABLE] * 10, *passing, *[TABLE] * 10) == [4]


def test_a_dimmer_lamp_is_not_read():
    assert read(*[TABLE] * 10, *[(TABLE * 0.7).astype(np.uint8)] * 10) == [4]
