"""The reader as other programs call it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from numpy.typing import ArrayLike

from companion.rules import Rules
from vision.coroutines import at_once
from vision.photo import Photo
from vision.pipeline import Pipeline, Study
from vision.reading import Reading


class Reader:
    """Holds the networks, so make one and keep it. Threads may share it."""

    def __init__(self) -> None:
        self._pipeline = Pipeline()

    def read(self, photo: Photo, rules: Rules | None = None) -> list[Reading]:
        """Every kingdom in the photo, row by row from the top left.

        The rules say which dominoes and castles can occur.
        """
        return self.study(photo, rules).readings

    def study(
        self,
        photo: Photo,
        rules: Rules | None = None,
        *,
        stage: Callable[[str], AbstractContextManager[object]] = nullcontext,
    ) -> Study:
        """Read a photo's kingdoms and its draft lines, and say what is wrong with it.

        Each step runs inside `stage(name)`, for callers that time or report them.
        """
        return at_once(self._pipeline.study(photo, rules or Rules(), stage))

    def read_marked(
        self, photo: Photo, corners: ArrayLike, shape: tuple[int, int], rules: Rules | None = None
    ) -> Reading | None:
        """Read a grid of `shape` rows and columns, for a kingdom that `read` does not find.

        Its four corners run clockwise, in pixels of the upright, full-size photo.
        """
        return at_once(self._pipeline.read_marked(photo, corners, shape, rules or Rules()))
