from contextlib import ExitStack, closing

import pytest

from tools.drivers.driver import TreeDriver


@pytest.fixture
def restart(home):
    """Starts the app on the user's data, as after a kill."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(TreeDriver(home / "data")))
