"""The calls into Android, and nothing else. None of them needs a permission, from Android 10 on."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from android import activity
from android.runnable import run_on_ui_thread
from jnius import JavaException, autoclass, cast

from companion import InputError
from companion.messages import msg

_REQUEST = 0x4B44
_RESULT_OK = -1
_GRANT_READ, _GRANT_WRITE = 1, 2
_KEEP_SCREEN_ON = 128
_NIGHT_MASK, _NIGHT = 0x30, 0x20
_FIRST_WITH_PICKER = 33


class System:
    """Java classes are looked up here, on the main thread, where the app's own can be found."""

    def __init__(self) -> None:
        self._activity = autoclass("org.kivy.android.PythonActivity").mActivity
        self._resolver = self._activity.getContentResolver()
        self._intent, self._uri = autoclass("android.content.Intent"), autoclass("android.net.Uri")
        self._values = autoclass("android.content.ContentValues")
        self._clip_data = autoclass("android.content.ClipData")
        self._awake = False
        self.languages = tuple(
            autoclass("android.os.LocaleList").getDefault().toLanguageTags().split(",")
        )
        self._collections = {
            "Pictures": autoclass("android.provider.MediaStore$Images$Media").EXTERNAL_CONTENT_URI,
            "Download": autoclass("android.provider.MediaStore$Downloads").EXTERNAL_CONTENT_URI,
        }

    def listen(self, returned: Callable[[str | None], object]) -> None:
        """Pass on the URI that another app returns, or None, on a thread of Java's."""

        def on_result(request: int, result: int, intent: Any) -> None:
            if request == _REQUEST:
                uri = intent.getData() if intent and result == _RESULT_OK else None
                returned(uri.toString() if uri else None)

        activity.bind(on_activity_result=on_result)

    def create(self, folder: str, name: str, mime_type: str, *, pending: bool = False) -> str:
        """Make an empty file. One that is `pending` is hidden until `publish`, or else expires."""
        values = self._values()
        values.put("is_pending", str(int(pending)))
        values.put("_display_name", name)
        values.put("mime_type", mime_type)
        values.put("relative_path", f"{folder}/Kingdomino")
        with _explained(msg("no file can be made on this phone")):
            if uri := self._resolver.insert(self._collections[folder], values):
                return str(uri.toString())
        raise InputError(msg("no file can be made on this phone, so check whether it is full"))

    def publish(self, uri: str) -> None:
        values = self._values()
        values.put("is_pending", "0")
        with _explained(msg("the file cannot be written")):
            self._resolver.update(self._uri.parse(uri), values, None, None)

    def own_files(self, folder: str) -> list[tuple[str, str]]:
        """The name and URI of each file that this install of the app has made, oldest first."""
        collection, found = self._collections[folder], []
        with _explained(msg("the file cannot be opened")):
            rows = self._resolver.query(collection, ["_id", "_display_name"], None, None, "_id")
            while rows and rows.moveToNext():
                found.append((rows.getString(1), f"{collection.toString()}/{rows.getLong(0)}"))
            if rows:
                rows.close()
        return found

    def describe(self) -> str:
        build, name = autoclass("android.os.Build"), self._activity.getPackageName()
        version = self._activity.getPackageManager().getPackageInfo(name, 0).versionName
        release = autoclass("android.os.Build$VERSION").RELEASE
        return f"{version}, Android {release}, {build.MANUFACTURER} {build.MODEL}"

    def delete(self, uri: str) -> None:
        with _explained(msg("the unused file cannot be removed")):
            self._resolver.delete(self._uri.parse(uri), None, None)

    def open_camera(self, uri: str) -> None:
        intent = self._intent("android.media.action.IMAGE_CAPTURE")
        output = self._uri.parse(uri)
        intent.putExtra("output", cast("android.os.Parcelable", output))
        # From Android 18 the camera gets no access unasked. A grant covers the clip, not extras.
        intent.setClipData(self._clip_data.newRawUri("", output))
        intent.addFlags(_GRANT_READ | _GRANT_WRITE)
        with _explained(msg("this phone has no camera app")):
            self._activity.startActivityForResult(intent, _REQUEST)

    def open_picker(self) -> None:
        modern = autoclass("android.os.Build$VERSION").SDK_INT >= _FIRST_WITH_PICKER
        action = "provider.action.PICK_IMAGES" if modern else "intent.action.GET_CONTENT"
        intent = self._intent(f"android.{action}")
        intent.setType("image/*")
        with _explained(msg("this phone has no app to choose a photo with")):
            self._activity.startActivityForResult(intent, _REQUEST)

    def open_file_picker(self) -> None:
        intent = self._intent("android.intent.action.GET_CONTENT")
        intent.setType("*/*")  # Apps that pass a backup on do not agree on its type.
        intent.addCategory("android.intent.category.OPENABLE")
        with _explained(msg("this phone has no app to choose a file with")):
            self._activity.startActivityForResult(intent, _REQUEST)

    def open_link(self, url: str) -> None:
        intent = self._intent("android.intent.action.VIEW")
        intent.setData(self._uri.parse(url))
        with _explained(msg("this phone has no app to open the link with")):
            self._activity.startActivity(intent)

    def share(self, uri: str, media_type: str) -> None:
        intent, stream = self._intent("android.intent.action.SEND"), self._uri.parse(uri)
        intent.setType(media_type)
        intent.putExtra("android.intent.extra.STREAM", cast("android.os.Parcelable", stream))
        intent.setClipData(self._clip_data.newRawUri("", stream))
        intent.addFlags(_GRANT_READ)
        with _explained(msg("this phone has no app to share the file with")):
            self._activity.startActivity(self._intent.createChooser(intent, None))

    def open(self, uri: str) -> BinaryIO:
        with _explained(msg("the file cannot be opened")):
            file: BinaryIO = self._open(uri, "r")
        return file

    @contextmanager
    def writing(self, uri: str) -> Iterator[BinaryIO]:
        with _explained(msg("the file cannot be written")), self._open(uri, "w") as file:
            yield file

    def is_dark(self) -> bool:
        mode = self._activity.getResources().getConfiguration().uiMode
        return bool(mode & _NIGHT_MASK == _NIGHT)

    def keep_awake(self, wanted: bool) -> None:
        def apply() -> None:
            self._activity.getWindow().setFlags(_KEEP_SCREEN_ON if wanted else 0, _KEEP_SCREEN_ON)

        if wanted != self._awake:
            self._awake = wanted
            run_on_ui_thread(apply)()

    def _open(self, uri: str, mode: str) -> Any:
        descriptor = self._resolver.openFileDescriptor(self._uri.parse(uri), mode)
        return os.fdopen(descriptor.detachFd(), f"{mode}b")


@contextmanager
def _explained(cause: str) -> Iterator[None]:
    try:
        yield
    except (JavaException, OSError):
        raise InputError(cause) from None
