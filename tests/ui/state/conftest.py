"""A running app for the tests of its state."""

import pytest

from tests.ui.state.windowless import App


@pytest.fixture
def app():
    app = App()
    yield app
    app.close()
