from contextlib import closing
from dataclasses import replace

import pytest

from tools.drivers.driver import TreeDriver
from ui.pages.photos.live_reader import LiveReader
from ui.platform.desktop import desktop
from ui.view.files import BrowserFacts


def checked(app, *facts):
    app.tap("preferences", "check-device")
    app.send("check", *facts)
    app.wait(lambda: "Trying" not in app.text)


def test_a_computer_reports_what_works_and_changes_no_game(home, photos):
    copied = []
    with closing(
        TreeDriver(home / "data", platform=replace(desktop(), copy_text=copied.append))
    ) as app:
        app.point_camera_at(photos / "table.jpg")
        app.speak("de")
        app.tap("preferences", "check-device", "check", "try-sharing")
        app.wait(lambda: app.text.count("Funktioniert.") == 4)
        app.tap("copy")
        assert not app.session.open_game.game.seats
        assert not LiveReader.of(app.session).is_open
    (report,) = copied
    version, *lines = report.splitlines()
    assert version.startswith("0.")
    assert [line.split(".")[0] for line in lines] == [
        "Reading a photo: Works",
        "The camera: Works",
        "Saving games: Works",
        "Sharing a file: Works",
        "Keeping the screen on: This device does not offer it",
    ]
    assert " ms." in lines[0]


def test_each_failure_comes_with_its_cause(home):
    def no_reader():
        raise MemoryError

    (home / "blocked").write_text("")
    with closing(
        TreeDriver(home / "blocked", platform=replace(desktop(), images=no_reader))
    ) as app:
        checked(app, BrowserFacts("[b]A browser", True, "NotAllowedError", 0.01))
        assert app.text.count("Does not work.") == 4
        for cause in ("not enough free memory", "No camera was found", "NotAllowedError", "[b]A"):
            assert cause in app.text


@pytest.mark.parametrize("misreading", [slice(0), slice(1, None)])
def test_a_reader_that_misreads_the_sample_fails(home, misreading):
    class Images:
        async def read(self, *arguments):
            result = await desktop().images().read(*arguments)
            return replace(result, looks=result.looks[misreading])

    with closing(TreeDriver(home / "data", platform=replace(desktop(), images=Images))) as app:
        checked(app)
        assert "The sample was misread." in app.text
