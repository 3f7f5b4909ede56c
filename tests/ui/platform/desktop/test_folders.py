"""The file browser on a system with drives."""

from pathlib import Path

from ui.platform.desktop import folders


def test_the_top_of_a_drive_leads_to_the_other_drives(app, photos, monkeypatch):
    monkeypatch.setattr(folders, "drives", lambda: [Path(photos.anchor), photos])
    app.tap("open-photo")
    while "up" in app.buttons:
        app.tap("up")
    app.tap_item(0)
    assert "table.jpg" in app.items
