import numpy as np
import pytest

from models.training.targets import detector_targets
from tests.helpers import ROOT
from vision.geometry import UNIT_CORNERS
from vision.squares.detect import STRIDE, decode_places


def test_the_weights_stay_small():
    sizes = [file.stat().st_size for file in (ROOT / "models").glob("*.onnx")]
    assert len(sizes) == 6
    assert sum(sizes) < 6_000_000


@pytest.mark.parametrize("frame", [[[24, 0], [0, 24]], [[30, -5], [8, 18]], [[-3, -20], [25, 3]]])
def test_the_reader_decodes_what_the_detector_is_taught(frame):
    centre, frame = np.array([41.0, 30.0]), np.array(frame, float)
    planes = detector_targets(centre[None], frame[None], 80)
    row, column = np.unravel_index(planes[0].argmax(), planes[0].shape)
    (offset,), (found,) = decode_places(planes[3:10, row, column][None])
    assert np.array([column, row]) * STRIDE + 1.5 + offset == pytest.approx(centre, abs=0.01)

    def corners(frame):
        return sorted((UNIT_CORNERS @ frame.T).round(2).tolist())

    assert corners(found) == corners(frame)


def test_squares_far_too_large_are_taught_as_nothing():
    heat, weight = detector_targets(np.array([[40.0, 40.0]]), np.eye(2)[None] * 90, 80)[:2]
    assert (heat.max(), weight.min()) == (0, 1)


@pytest.mark.parametrize(("side", "tiny"), [(4, 1), (9, 1), (24, 0)])
def test_only_squares_too_small_to_place_are_taught_as_tiny(side, tiny):
    planes = detector_targets(np.array([[41.5, 41.5]]), np.eye(2)[None] * side, 80)
    assert (planes[10].max(), planes[0].max()) == (tiny, 1 - tiny)
