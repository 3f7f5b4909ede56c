"""EXIF orientations: how the image that a file stores is turned upright."""

import numpy as np
from numpy.typing import NDArray

from vision.geometry import Floats, RgbImage

_MATRICES = {
    2: ((-1, 0), (0, 1)),
    3: ((-1, 0), (0, -1)),
    4: ((1, 0), (0, -1)),
    5: ((0, 1), (1, 0)),
    6: ((0, -1), (1, 0)),
    7: ((0, -1), (-1, 0)),
    8: ((0, 1), (-1, 0)),
}


class Orientation:
    def __init__(self, code: int) -> None:
        """An unknown code leaves the image as it is."""
        self._matrix: NDArray[np.int_] = np.array(_MATRICES.get(code, ((1, 0), (0, 1))))

    def upright_size(self, stored: tuple[int, int]) -> tuple[int, int]:
        width, height = np.abs(self._matrix @ stored).tolist()
        return width, height

    def upright(self, stored: RgbImage) -> RgbImage:
        across, down = self._matrix.sum(axis=1)
        turned = stored if self._matrix[0, 0] else stored.swapaxes(0, 1)
        return np.ascontiguousarray(turned[::down, ::across])

    def stored_box(self, upright: Floats) -> Floats:
        """A box is its top left and bottom right corners, from 0 to 1 across the image."""
        return np.sort((upright - 0.5) @ self._matrix + 0.5, axis=0)

    def upright_box(self, stored: Floats) -> Floats:
        return np.sort((stored - 0.5) @ self._matrix.T + 0.5, axis=0)
