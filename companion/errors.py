"""The one error that users see."""


class InputError(ValueError):
    """Input that cannot be used. Its message is one sentence that names the cause."""

    @property
    def message(self) -> str:
        """The message as it was raised. Unlike `str(error)`, a `Message` stays one."""
        return next((cause for cause in self.args if isinstance(cause, str)), str(self))
