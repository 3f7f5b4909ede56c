"""The one error that users see, and words for those of the system."""

import errno

from companion.messages import msg

_SYSTEM_CAUSES = {
    errno.EACCES: msg("Permission denied"),
    errno.EPERM: msg("Permission denied"),
    errno.ENOENT: msg("No such file or directory"),
    errno.EISDIR: msg("Is a directory"),
    errno.ENOTDIR: msg("Not a directory"),
    errno.ENOSPC: msg("No space left on device"),
    errno.EROFS: msg("Read-only file system"),
    errno.ENAMETOOLONG: msg("File name too long"),
    errno.EADDRINUSE: msg("address already in use"),
    errno.EADDRNOTAVAIL: msg("this computer has no such address"),
}


class InputError(ValueError):
    """Input that cannot be used. Its message is one sentence that names the cause."""

    @property
    def message(self) -> str:
        """The message as it was raised. Unlike `str(error)`, a `Message` stays one."""
        return next((cause for cause in self.args if isinstance(cause, str)), str(self))


class DeviceError(InputError):
    """The input may be fine, but the device has failed at it. Another try may work."""


def system_cause(error: OSError) -> str:
    """Why the system refused. Only the usual causes are messages, and so translated."""
    return _SYSTEM_CAUSES.get(error.errno or 0, error.strerror or str(error))


OUT_OF_MEMORY = msg(
    "there is not enough free memory, so close other programs or use a smaller photo"
)


def refusal_at(line: int, cause: str) -> InputError:
    return InputError(msg("line {line}: {cause}", line=line, cause=cause))
