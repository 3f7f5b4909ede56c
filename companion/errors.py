"""The one error that users see."""


class InputError(ValueError):
    """Input that cannot be used. Its message is one sentence that names the cause."""
