"""The user's files, for the app's own picker."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ui.state.file_input import FileInput
from ui.state.ports import Failure, FolderItem, Folders, Images, Jobs

_LARGEST_PREVIEWED = 30_000_000
"""In bytes. Larger files take too much memory to decode in passing."""
_THUMBNAILS_KEPT = 256


class FileBrowser:
    def __init__(self, folders: Folders, images: Callable[[], Images], jobs: Jobs) -> None:
        self.folders, self._images, self._jobs = folders, images, jobs
        self._thumbnails: dict[FolderItem, bytes] = {}

    def file(self, file: Path) -> FileInput:
        return FileInput.from_file(file.name, partial(self.folders.open, file))

    def fetch_thumbnail(
        self, item: FolderItem, show: Callable[[bytes], object]
    ) -> Callable[[], None]:
        """Have a small JPEG made, and return how to call that off."""

        def done(jpeg: bytes | Failure | None) -> None:
            if isinstance(jpeg, bytes):
                show(jpeg)

        return self._jobs.submit(lambda _: self._thumbnail(item), done).cancel

    def close(self) -> None:
        self._jobs.close()

    async def _thumbnail(self, item: FolderItem) -> bytes | None:
        kept = self._thumbnails
        if item not in kept and item.size <= _LARGEST_PREVIEWED:
            kept[item] = await self._images().thumbnail(self.file(item.path))
            if len(kept) > _THUMBNAILS_KEPT:
                del kept[next(iter(kept))]
        return kept.get(item)
